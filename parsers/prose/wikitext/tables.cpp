// The part of the wikitext parser that reads "{| … |}".
#include "parsers/prose/wikitext/wikitext_parser.h"

namespace boardmark::prose {

/// The end of the line before the next one of the same table that starts with one of `stops`. With none, the end of
/// the table.
int WikitextParser::endOfHidden(int at, QStringView stops) const {
    int depth = 0;
    for (int end = 0; (end = boardmark::lineEnd(ahead(), at)) < m_end;) {
        at = pastLineEnd(ahead(), end);
        const QStringView start = ahead().mid(at + runLength(at, u": \t"), 2);
        if (depth == 0 && start == u"|}")
            return stops.isEmpty() ? at + runLength(at, u": \t") + 2 : end;
        if (depth == 0 && (isAmong(start, stops) || isAmong(start.left(1), stops)))
            return end;
        depth += start == u"{|" ? 1 : start == u"|}" ? -1 : 0;
    }
    return m_end;
}

bool WikitextParser::readTableLine(TextRange lineEnd) {
    const QString tag = QStringLiteral("{|");
    const int at = m_at + runLength(m_at, u": \t");
    const TextRange previousEnd{lineEnd.begin, lineEnd.begin};
    // A diagram may follow on the line, but is not among the attributes.
    const auto attributesFrom = [&](int begin) {
        return TextRange{begin, std::min(boardmark::lineEnd(ahead(), begin), m_tree.nextDiagram().begin)};
    };
    const auto addAttributes = [&](TextRange attributes) { take(Kind::Marker, attributes.end); };

    if (hasAt(ahead(), at, tag)) {
        readListPrefix(lineEnd, {});
        const TextRange attributes = attributesFrom(at + 2);
        if (hides(attributes))
            return take(Kind::Comment, endOfHidden(at, {}));
        SyntaxNode table{.kind = Kind::Table, .range = {at, attributes.end}};
        applyAttributes(table, attributes);
        m_tree.open(table, tag);
        addAttributes(attributes);
        return true;
    }
    const std::optional<int> table =
        hasAt(ahead(), at, u"|") || hasAt(ahead(), at, u"!") ? m_tree.find(tag) : std::nullopt;
    if (!table)
        return false;
    m_tree.closeTo(std::max(m_tree.find(Kind::Row), table).value_or(0) + 1, previousEnd);
    if (hasAt(ahead(), at, u"|}")) {
        m_tree.closeTo(*table + 1, previousEnd);
        m_tree.closeTo(*table, {at, at + 2});
        m_at = at + 2;
    } else if (hasAt(ahead(), at, u"|-")) {
        const TextRange attributes = attributesFrom(at + 2);
        if (hides(attributes)) {
            m_tree.closeTo(*table + 1, previousEnd);
            return take(Kind::Comment, endOfHidden(at, u"|-"));
        }
        m_tree.open({.kind = Kind::Row, .range = {at, attributes.end}});
        addAttributes(attributes);
    } else if (hasAt(ahead(), at, u"|+")) {
        openCell(Kind::Caption, {at, at + 2}, false);
    } else {
        openCell(Kind::Cell, {at, at + 1}, m_text[at] == u'!');
    }
    return true;
}

bool WikitextParser::readCellSeparator() {
    const std::optional<int> cell = isAt(u"||") || isAt(u"!!") ? m_tree.find(u"cell") : std::nullopt;
    if (!cell || (isAt(u"!!") && !m_tree.nodeAt(*cell).isHeader))
        return false;
    openCell(Kind::Cell, {m_at, m_at + 2}, m_tree.nodeAt(*cell).isHeader);
    return true;
}

void WikitextParser::openCell(Kind kind, TextRange marker, bool isHeader) {
    // Attributes end at a single bar, unless a link comes first.
    int bar = marker.end;
    const auto isAhead = [&](QStringView sign) { return hasAt(ahead(), bar, sign); };
    while (bar < m_end && !isLineEnd(m_text[bar]) && !isAhead(u"|") && !isAhead(u"[[") && !isAhead(u"\ufffc") &&
           !(isHeader && isAhead(u"!!")))
        bar = skipNested(bar);
    const bool hasAttributes = isAhead(u"|") && !isAhead(u"||");
    SyntaxNode cell{.kind = kind, .range = {marker.begin, hasAttributes ? bar + 1 : marker.end}, .isHeader = isHeader};
    applyAttributes(cell, {marker.end, hasAttributes ? bar : marker.end});
    m_tree.open(cell, kind == Kind::Cell ? QStringLiteral("cell") : QString());
    take(Kind::Marker, cell.range.end);
    if (!hasAttributes || !hides({marker.end, bar}))
        return;
    int end = m_at;
    while (end < m_end && !isLineEnd(m_text[end]) && !hasAt(ahead(), end, u"||") &&
           !(isHeader && hasAt(ahead(), end, u"!!")))
        end = skipNested(end);
    if (end < m_end && isLineEnd(m_text[end]))
        end = endOfHidden(end, u"| !");
    if (end > m_at)
        take(Kind::Comment, end);
}

} // namespace boardmark::prose
