#include "parsers/markup/wiki_chess/cells.h"

#include <QMap>

#include <algorithm>

namespace boardmark::wiki {
namespace {

constexpr QStringView standIn = u"kl";
constexpr QStringView twoBlanks = u"  ";
/// A wider field is padded for alignment, so it does not show the author's usual style.
constexpr int widestUnpaddedField = 4;

/// Calls `visit` with the positions of every two adjacent code characters until it returns false.
template <typename Visit>
void forEachPair(const Call& call, TextRange value, Visit visit) {
    std::span<const TextRange> comments = call.commentsIn(value);
    int previous = -1;
    for (int at = value.begin; at < value.end; ++at) {
        if (!comments.empty() && comments.front().begin == at) {
            at = comments.front().end - 1;
            comments = comments.subspan(1);
        } else if (!isCodeCharacter(call.source[at])) {
            previous = -1;
        } else if (const int first = std::exchange(previous, at); first >= 0 && !visit(first, at)) {
            return;
        }
    }
}

/// The field of a full cell with other text in place of its code.
QString withCodeAs(QStringView source, const CellSyntax& cell, QStringView text) {
    const int begin = cell.letters[0] - cell.field.begin;
    return applied(cell.field.in(source), {{{begin, std::min(begin + 2, cell.field.length())}, text.toString()}});
}

QString withStandInAs(const QString& field, chess::Code code) {
    return QString(field).replace(standIn.toString(), code.text());
}

std::optional<QString> commonest(const QMap<QString, int>& counts) {
    const auto most = std::max_element(counts.begin(), counts.end());
    return most == counts.end() ? std::nullopt : std::optional(most.key());
}

} // namespace

bool isCodeCharacter(QChar character) {
    return character.unicode() < 0x80 && character.isLetterOrNumber();
}

CellSyntax readCell(const Call& call, TextRange value) {
    CellSyntax cell;
    forEachPair(call, value, [&](int first, int second) {
        cell = {{call.source[first].toLatin1(), call.source[second].toLatin1()}, {first, second}};
        return false;
    });
    cell.field = call.fieldAround(value, cell.code.empty() ? value.begin : cell.letters[0]);
    cell.endsLine = cell.field.end < value.end && isLineEnd(call.source[cell.field.end]);
    return cell;
}

CellStyle::CellStyle(const Call& call, int squareCount) : m_call(call) {
    std::array<QMap<QString, int>, 2> empty;
    std::array<QMap<QString, int>, 2> full;
    for (int slot = firstCellSlot; slot < firstCellSlot + squareCount; ++slot) {
        const Argument* argument = call.atSlot(slot);
        if (!argument || argument->name)
            continue;
        const CellSyntax cell = readCell(call, argument->value);
        const QStringView field = cell.field.in(call.source);
        if (cell.code.empty() &&
            std::ranges::all_of(field, [](QChar c) { return c.isSpace() || c == u'_' || c == u'.' || c == u'-'; }))
            ++empty[cell.endsLine][field.toString()];
        else if (!cell.code.empty() && field.size() <= widestUnpaddedField && field.trimmed().size() == 2)
            ++full[cell.endsLine][withCodeAs(call.source, cell, standIn)];
    }
    for (size_t kind = 0; kind < m_fieldStyles.size(); ++kind)
        m_fieldStyles[kind] = {commonest(empty[kind]), commonest(full[kind])};
}

QString CellStyle::emptyField(bool endsLine) const {
    return m_fieldStyles[endsLine].empty.value_or(m_fieldStyles[!endsLine].empty.value_or(twoBlanks.toString()));
}

QString CellStyle::textOf(chess::Code code) const {
    return code.empty() ? emptyField(false) : withStandInAs(m_fieldStyles[0].full.value_or(standIn.toString()), code);
}

QString CellStyle::filled(const CellSyntax& cell, chess::Code code) const {
    const QStringView field = cell.field.in(m_call.source);
    const std::optional<QString>& full = m_fieldStyles[cell.endsLine].full;
    if (full && field == emptyField(cell.endsLine))
        return withStandInAs(*full, code);
    const int length = cell.field.length();
    TextRange place = trimmed(field, {0, length});
    if (place.empty()) {
        const bool indented = length > 2 && m_fieldStyles[0].full.value_or(QStringLiteral(" ")).front().isSpace();
        place = TextRange{0, std::min(length, 2)}.shifted(indented ? 1 : 0);
    }
    return applied(field, {{place, code.text()}});
}

QString CellStyle::cleared(const CellSyntax& cell) const {
    QString empty = emptyField(cell.endsLine);
    if (m_fieldStyles[cell.endsLine].full == withCodeAs(m_call.source, cell, standIn))
        return empty;
    const QStringView filler = QStringView(empty).trimmed();
    return withCodeAs(m_call.source, cell, filler.isEmpty() ? twoBlanks : filler);
}

void CellStyle::patch(Replacements& replacements, const Argument& argument, chess::Code code) const {
    const QStringView source = m_call.source;
    const CellSyntax cell = readCell(m_call, argument.value);
    if (cell.code.empty()) {
        const TextRange visible = m_call.visiblePart(cell.field);
        if (argument.name && visible.empty())
            replacements.push_back({visible, code.text()});
        else
            replaceMinimally(replacements, source, cell.field, filled(cell, code));
        return;
    }
    const auto [first, second] = cell.letters;
    if (!code.empty()) {
        if (second == first + 1)
            return replaceMinimally(replacements, source, {first, second + 1}, code.text());
        replacements.push_back({{first, first + 1}, code.text()});
        replacements.push_back({{second, second + 1}, {}});
        return;
    }
    // Any further pair of characters in the argument would become its code, so remove them all.
    Replacements pairs;
    forEachPair(m_call, argument.value, [&](int a, int b) {
        if (pairs.empty() || pairs.back().range.begin != a)
            pairs.push_back({{a, a + 1}, {}});
        pairs.push_back({{b, b + 1}, {}});
        return true;
    });
    if (pairs.size() == 2 && second == first + 1 && !argument.name)
        replaceMinimally(replacements, source, cell.field, cleared(cell));
    else
        replacements.insert(replacements.end(), pairs.begin(), pairs.end());
}

} // namespace boardmark::wiki
