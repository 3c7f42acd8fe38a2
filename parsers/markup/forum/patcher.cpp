#include "parsers/markup/forum/patcher.h"

#include "model/go/coordinates.h"
#include "parsers/markup/forum/site_quirks.h"
#include "parsers/markup/forum/symbols.h"
#include "parsers/markup/forum/syntax.h"
#include "parsers/markup/forum/writer.h"

#include <algorithm>

namespace boardmark::forum {
namespace {

RowStyle styleOf(QStringView source, const Syntax& syntax) {
    RowStyle style;
    const auto row = std::ranges::find_if(syntax.rows, [](const RowSyntax& r) { return !r.isEdge; });
    if (row == syntax.rows.end())
        return style;
    const auto between = [&](int begin, int end) { return TextRange{begin, end}.in(source).toString(); };
    style.lead = between(syntax.block.lines[row->line].body.begin, row->extent.begin);
    if (row->cells.size() > 1)
        style.gap = between(row->cells[0].end, row->cells[1].begin);
    style.leftEdge = row->leftEdge ? between(row->leftEdge->begin, row->cells.front().begin) : u'|' + style.gap;
    style.rightEdge = row->rightEdge ? between(row->cells.back().end, row->rightEdge->end) : style.gap + u'|';
    return style;
}

class Patcher {
public:
    Patcher(QStringView source, const Syntax& syntax, const go::Diagram& wanted)
        : m_source(source), m_syntax(syntax), m_old(syntax.diagram), m_new(wanted), m_style(styleOf(source, syntax)),
          m_separator(lineSeparator(source, syntax.block)) {}

    Replacements run() && {
        if (m_syntax.header)
            patchHeader(*m_syntax.header);
        patchBoard();
        patchLines();
        patchLinks();
        return std::move(m_out);
    }

private:
    const BlockLine& lineAt(int line) const { return m_syntax.block.lines[line]; }
    void replace(TextRange range, QStringView text) { replaceMinimally(m_out, m_source, range, text); }
    void insert(int at, const QString& text) { replace({at, at}, text); }
    // Lines are added and removed at line ends, so that a tag on the first or last line stays in place.
    void insertAfter(int line, const QString& body) { insert(lineAt(line).body.end, m_separator + "$$" + body); }
    void removeLine(int line) {
        const int previous = m_syntax.block.strayLines.empty() ? lineAt(line - 1).body.end : lineAt(line).body.begin;
        replace({previous, lineAt(line).body.end}, {});
    }

    void patchHeader(const HeaderSyntax& header) {
        const size_t changesBefore = m_out.size();
        const QString caption = captionText(m_new);
        const bool captionChanged = m_new.caption != m_old.caption;
        const bool hasOtherFlags = m_new.coordinates || m_new.size != go::defaultSize || m_new.firstNumber != 1;
        const bool mustBeHeader =
            header.color.empty() && !hasOtherFlags && resemblesRow(QString(u' ' + caption)) &&
            (captionChanged || m_new.points.area() != m_old.points.area() || !header.flags().empty());
        if (m_new.firstColor != m_old.firstColor || mustBeHeader)
            replace(header.color, m_new.firstColor == go::Stone::White ? u"W" : u"B");
        if (m_new.coordinates != m_old.coordinates)
            replace(header.coordinates, m_new.coordinates ? u"c" : u"");
        if (m_new.size != m_old.size)
            replace(header.size, m_new.size == go::defaultSize ? QString() : QString::number(m_new.size));
        if (m_new.firstNumber != m_old.firstNumber)
            replace(header.firstNumber, m_new.firstNumber == 1 ? QString() : u'm' + QString::number(m_new.firstNumber));
        if (!captionChanged && m_out.size() == changesBefore)
            return;

        const int flagsEnd = header.flags().end;
        if (caption.isEmpty())
            replace({flagsEnd, header.caption.end}, {});
        else
            replace(header.caption, header.caption.begin == flagsEnd ? u' ' + caption : caption);
    }

    void patchBoard() {
        const std::vector<RowSyntax>& rows = m_syntax.rows;
        const int topLine = m_syntax.topEdge ? m_syntax.topEdge->line : 0;
        const int beforeRows = rows.empty() ? topLine : rows.front().line - 1;
        const int lastRow = rows.empty() ? beforeRows : rows.back().line;

        patchEdgeRow(m_syntax.topEdge, Qt::TopEdge, beforeRows);
        for (int y = 0; y < std::max(m_old.rows(), m_new.rows()); ++y) {
            if (y >= m_new.rows())
                removeLine(rows[y].line);
            else if (y >= m_old.rows())
                insertAfter(lastRow, rowBody(m_new, y, m_style));
            else
                patchRow(rows[y], y);
        }
        patchEdgeRow(m_syntax.bottomEdge, Qt::BottomEdge, lastRow);
    }

    void patchEdgeRow(const std::optional<RowSyntax>& row, Qt::Edge side, int after) {
        const std::optional<RowSyntax>& other = side == Qt::TopEdge ? m_syntax.bottomEdge : m_syntax.topEdge;
        if (!m_new.edges.testFlag(side)) {
            if (row)
                removeLine(row->line);
        } else if (row) {
            if (m_new.columns() != m_old.columns())
                replace(row->extent, resizedEdge(*row));
        } else if (other) {
            const TextRange lead{lineAt(other->line).body.begin, other->extent.begin};
            insertAfter(after, lead.in(m_source).toString() + resizedEdge(*other));
        } else {
            insertAfter(after, edgeBody(m_new, m_style));
        }
    }

    /// The author's edge row, lengthened or shortened in its middle as the rows are.
    QString resizedEdge(const RowSyntax& row) const {
        QString text = row.extent.in(m_source).toString();
        if (m_new.columns() == m_old.columns())
            return text;
        const bool spaced = row.cells.size() > 1 && row.cells[0].end != row.cells[1].begin;
        const QString unit = spaced ? QStringLiteral(" -") : QStringLiteral("-");
        const qsizetype units = (edgeBody(m_new, m_style).size() - edgeBody(m_old, m_style).size()) / unit.size();
        if (units >= 0)
            return text.insert(1, unit.repeated(units));
        return text.remove(1, std::min(-units, std::max<qsizetype>(text.size() - 3, 0) / unit.size()) * unit.size());
    }

    void patchRow(const RowSyntax& row, int y) {
        bool same = m_new.columns() == m_old.columns();
        bool keepsItsCells = same && !row.isEdge;
        for (int x = 0; x < m_new.columns() && m_new.columns() == m_old.columns(); ++x) {
            same = same && m_new.points[{x, y}] == m_old.points[{x, y}];
            if (m_new.points[{x, y}].ground == go::Ground::Missing && x < static_cast<int>(row.cells.size()))
                keepsItsCells = false;
        }
        if (keepsItsCells)
            patchCells(row, y);
        else if (!same)
            replace(row.extent, QStringView(rowBody(m_new, y, m_style)).sliced(m_style.lead.size()));
    }

    void patchCells(const RowSyntax& row, int y) {
        const auto changed = [&](Qt::Edge side) { return m_new.edges.testFlag(side) != m_old.edges.testFlag(side); };
        if (changed(Qt::LeftEdge))
            replace({row.extent.begin, row.cells.front().begin},
                    m_new.edges.testFlag(Qt::LeftEdge) ? m_style.leftEdge : QString());
        for (int x = 0; x < m_new.columns(); ++x) {
            const go::Point& point = m_new.points[{x, y}];
            if (x >= static_cast<int>(row.cells.size())) {
                if (point.ground != go::Ground::Missing)
                    insert(row.cells.back().end, m_style.gap + symbolText(point, m_new));
            } else if (point.isMove() || point != m_old.points[{x, y}]) {
                // A move's digit depends on the header as well as on the point.
                replace(row.cells[x], symbolText(point, m_new));
            }
        }
        if (changed(Qt::RightEdge))
            replace({row.cells.back().end, row.extent.end},
                    m_new.edges.testFlag(Qt::RightEdge) ? m_style.rightEdge : QString());
    }

    /// Pairs old entries with new ones in order. While old entries are in surplus, those that differ are removed.
    template <typename Entry, typename Value, typename Rewrite, typename Body>
    void patchList(const std::vector<Entry>& entries, const std::vector<Value>& old, const std::vector<Value>& wanted,
                   Rewrite rewrite, Body body) {
        size_t next = 0;
        for (size_t i = 0; i < entries.size(); ++i) {
            const bool surplus = entries.size() - i > wanted.size() - next;
            if (next == wanted.size() || (surplus && old[i] != wanted[next]))
                removeLine(entries[i].line);
            else
                rewrite(entries[i], old[i], wanted[next++]);
        }
        for (; next < wanted.size(); ++next)
            insertAfter(static_cast<int>(m_syntax.block.lines.size()) - 1, body(m_new, wanted[next], m_style));
    }

    void patchLines() {
        const auto rewrite = [&](const LineSyntax& entry, const go::Line& old, const go::Line& line) {
            if (line.kind != old.kind)
                replace(entry.command, commandText(line));
            for (size_t end = 0; end < 2; ++end) {
                const bool misplaced =
                    old.named.value[end] && forumMisplacesNames(m_new) && !forumMisplacesNames(m_old);
                if (misplaced ||
                    go::placeNamed(m_new, entry.ends[end].in(m_source)) != (end == 0 ? line.from : line.to))
                    replace(entry.ends[end], endText(m_new, line, end));
            }
        };
        patchList(m_syntax.lines, m_old.lines, m_new.lines, rewrite, lineBody);
    }

    void patchLinks() {
        const auto rewrite = [&](const LinkSyntax& entry, const go::Link& old, const go::Link& link) {
            if (link.symbol.isMove() || link.symbol != old.symbol)
                replace(entry.symbol, symbolText(link.symbol, m_new));
            replace(entry.target, link.target);
        };
        patchList(m_syntax.links, m_old.links, m_new.links, rewrite, linkBody);
    }

    QStringView m_source;
    const Syntax& m_syntax;
    const go::Diagram& m_old;
    const go::Diagram& m_new;
    RowStyle m_style;
    QString m_separator;
    Replacements m_out;
};

/// Whether a diagram without a header line can be changed to `wanted` without adding one.
bool fitsWithoutHeader(const go::Diagram& old, const go::Diagram& wanted) {
    return headerBody(old) == headerBody(wanted) && old.points.area() == wanted.points.area() &&
           old.edges == wanted.edges && !old.points.empty();
}

} // namespace

Replacements patch(QStringView source, const go::Diagram& wanted) {
    const Syntax syntax = readSyntax(source);
    if (syntax.header || fitsWithoutHeader(syntax.diagram, wanted))
        return Patcher(source, syntax, wanted).run();

    const Block& block = syntax.block;
    const int at = block.lines.empty() ? block.openTag.end : block.lines.front().dollars();
    const QString header = block.lines.empty() ? QStringLiteral("$$") : "$$" + lineSeparator(source, block);
    const QString headed = applied(source, {{{at, at}, header}});
    const Syntax headedSyntax = readSyntax(headed);
    Replacements whole;
    if (headedSyntax.header)
        replaceMinimally(whole, source, {0, static_cast<int>(source.size())},
                         applied(headed, Patcher(headed, headedSyntax, wanted).run()));
    return whole;
}

} // namespace boardmark::forum
