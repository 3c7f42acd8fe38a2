#include "parsers/records/csv/rows.h"

#include <QScopeGuard>

#include <algorithm>
#include <csv.h>

namespace boardmark::csv {
namespace {

struct Row {
    QStringList cells;
    bool isWhole = false;
};

void addCell(void* bytes, size_t size, void* row) {
    static_cast<Row*>(row)->cells +=
        QString::fromUtf8(static_cast<const char*>(bytes), static_cast<qsizetype>(size)).trimmed();
}

void endRow(int /*terminator*/, void* row) {
    static_cast<Row*>(row)->isWhole = true;
}

} // namespace

void forEachRow(QStringView text, char separator, const std::function<bool(TextRange, const QStringList&)>& take) {
    csv_parser parser{};
    csv_init(&parser, 0);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, separator);
    csv_set_space_func(&parser, [](unsigned char byte) { return byte == ' ' ? 1 : 0; });
    Row row;
    // It is fed a line at a time, since it does not tell where a row is.
    for (int begin = 0, at = 0; at < text.size();) {
        const auto end = static_cast<int>(std::find_if(text.begin() + at, text.end(), isLineEnd) - text.begin());
        const int next = std::min(end + 1, static_cast<int>(text.size()));
        const QByteArray line = TextRange{at, next}.in(text).toUtf8();
        csv_parse(&parser, line.constData(), line.size(), addCell, endRow, &row);
        if ((at = next) == text.size())
            csv_fini(&parser, addCell, endRow, &row);
        if (!row.isWhole)
            continue;
        const QStringList cells = std::exchange(row, {}).cells;
        const TextRange range{std::exchange(begin, next), end};
        const auto* start = std::find_if_not(text.begin() + range.begin, text.begin() + end, isLineEnd);
        if (!std::ranges::all_of(cells, &QString::isEmpty) &&
            !take({static_cast<int>(start - text.begin()), end}, cells))
            return;
    }
}

} // namespace boardmark::csv
