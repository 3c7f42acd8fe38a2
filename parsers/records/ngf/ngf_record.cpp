#include "parsers/records/ngf/ngf_record.h"

#include "model/text/pattern.h"
#include "model/text/searching.h"
#include "model/text/tr.h"
#include "parsers/records/sgf/transcript.h"

#include <QDate>

#include <cmath>

namespace boardmark::ngf {
namespace {

using sgf::Transcript;

/// The index of the header's line for each field, or -1.
struct Header {
    int white, black, size, handicap, komi, date, result, moveCount;
    /// What starts each line.
    QStringView prefix;
};

constexpr Header usualHeader{2, 3, 1, 5, 7, 8, 10, 11};
/// That of the Chinese server's broadcasts.
constexpr Header broadcastHeader{1, 2, 6, 7, 9, 5, -1, 10, u"GI"};

/// "PM", the move's number in two letters, its colour, and its point twice, with B for the first line.
bool isMove(QStringView line) {
    return line.size() >= 7 && line.size() <= 9 && hasAt(line, 0, u"pm") && std::ranges::all_of(line, isAsciiLetter) &&
           QStringView(u"BW").contains(line[4].toUpper());
}

/// The first line is the game's title, which may be empty.
std::vector<TextRange> linesOf(QStringView text) {
    std::vector<TextRange> lines = sgf::trimmedLinesOf(text);
    const bool lacksTitle = lines.size() > 1 && lines[0].in(text).toInt() > 0 && lines[1].in(text).toInt() == 0;
    if (lacksTitle)
        lines.insert(lines.begin(), TextRange());
    return lines;
}

const Header& headerOf(QStringView text, const std::vector<TextRange>& lines) {
    return lines.size() > 1 && lines[0].in(text).startsWith(u"GI") && lines[1].in(text).startsWith(u"GI")
               ? broadcastHeader
               : usualHeader;
}

QString resultOf(const QString& words) {
    const QRegularExpressionMatch match = Pattern(R"(^(?:(B)lack|(W)hite) win\D*([\d.]*))").match(words);
    if (!match.hasMatch())
        return words;
    return match.captured(1) + match.captured(2) + u'+' +
           (words.contains(u"resign") ? "R"
            : words.contains(u"time") ? "T"
                                      : match.captured(3));
}

class NgfImporter final : public sgf::TranscribingImporter {
public:
    QString id() const override { return QStringLiteral("ngf"); }
    QString title() const override { return Tr::tr("WBaduk game record"); }

    bool mayOpenRecord(QStringView opening) const override {
        constexpr int longestHeader = 2000;
        const QStringView text = opening.left(longestHeader);
        const std::vector<TextRange> lines = linesOf(text);
        const Header& header = headerOf(text, lines);
        const auto isNumber = [&](int index) {
            const QStringView line = lines[index].in(text).mid(header.prefix.size());
            return !line.isEmpty() && std::ranges::all_of(line, isAsciiDigit);
        };
        if (std::ssize(lines) <= header.moveCount || !isNumber(header.size) || !isNumber(header.handicap) ||
            !isNumber(header.moveCount))
            return false;
        const auto next =
            std::find_if_not(lines.begin() + header.moveCount + 1, lines.end(), std::mem_fn(&TextRange::empty));
        return next == lines.end() ? lines[header.date].in(text).mid(header.prefix.size(), 4).toInt() > 1000
                                   : hasAt(text, next->begin, u"pm");
    }

    QByteArray declaredEncoding(const QByteArray& bytes) const override {
        return sgf::encodingOr(bytes.startsWith("GI") ? "GB18030" : "windows-949", bytes);
    }

private:
    void transcribe(QStringView text, Transcript& transcript) const override {
        const std::vector<TextRange> lines = linesOf(text);
        const Header& header = headerOf(text, lines);
        const auto field = [&](int index) {
            return index < 0 ? QString() : lines[index].in(text).mid(header.prefix.size()).toString();
        };
        transcript.set("EV", field(0));
        transcript.setPlayer(go::Stone::White, field(header.white));
        transcript.setPlayer(go::Stone::Black, field(header.black));
        transcript.setSize(field(header.size).toInt(), lines[header.size]);
        transcript.placeHandicap(field(header.handicap).toInt(), lines[header.handicap]);
        // The half point of an even game is not written.
        if (const qreal komi = field(header.komi).toDouble(); komi > 0)
            transcript.set("KM", QString::number(transcript.hasStones() ? komi : std::floor(komi) + 0.5));
        const QString date = field(header.date);
        transcript.set("DT", QDate::fromString(date.contains(u'-') ? date : date.left(8),
                                               date.contains(u'-') ? u"yyyy-M-d" : u"yyyyMMdd")
                                 .toString(Qt::ISODate));
        transcript.set("RE", resultOf(field(header.result)));

        std::vector<int> nodes{Transcript::root};
        for (const TextRange range : std::span(lines).subspan(header.moveCount + 1)) {
            const QString line = range.in(text).toString();
            static const Pattern remark(QStringLiteral(R"(^IDB\[(\d{1,6})\]\s*(.*?)(?:\[EndTxt\])?$)"));
            if (const QRegularExpressionMatch match =
                    line.startsWith(u"IDB") ? remark.match(line) : QRegularExpressionMatch();
                match.hasMatch())
                transcript.addComment(nodes[std::min<size_t>(match.capturedView(1).toInt(), nodes.size() - 1)],
                                      match.captured(2));
            if (!hasAt(line, 0, u"pm") || nodes.back() == Transcript::none)
                continue;
            if (!isMove(line)) {
                nodes.push_back(range == lines.back() ? transcript.endsEarly(range, nodes.back())
                                                      : transcript.cannotRead(range, text));
                continue;
            }
            const Cell cell(line[5].toUpper().unicode() - u'B', line[6].toUpper().unicode() - u'B');
            const bool passes =
                cell == Cell(-1, -1) || (cell.x() >= transcript.size() && cell.y() >= transcript.size());
            nodes.push_back(transcript.addMove(nodes.back(),
                                               line[4].toUpper() == u'B' ? go::Stone::Black : go::Stone::White,
                                               passes ? std::nullopt : std::optional(cell), range));
        }
        if (std::ssize(nodes) - 1 < field(header.moveCount).toInt())
            transcript.endsEarly(lines.back(), nodes.back());
    }
};

} // namespace

Registration registration() {
    static const NgfImporter importer;
    return {.importers = {&importer}};
}

} // namespace boardmark::ngf
