#include "parsers/markup/forum/syntax.h"

#include "model/go/coordinates.h"
#include "model/text/searching.h"
#include "model/text/tr.h"
#include "parsers/markup/forum/site_quirks.h"
#include "parsers/markup/forum/symbols.h"

#include <algorithm>
#include <map>
#include <set>

namespace boardmark::forum {
namespace {

char32_t symbolAt(QStringView source, TextRange range) {
    return range.length() == 2 ? QChar::surrogateToUcs4(source[range.begin], source[range.begin + 1])
                               : source[range.begin].unicode();
}

TextRange symbolFrom(QStringView source, int at, int end) {
    const bool pair = source[at].isHighSurrogate() && at + 1 < end && source[at + 1].isLowSurrogate();
    return {at, at + (pair ? 2 : 1)};
}

/// The symbol that an author most likely meant by one we do not know.
QString lookAlike(QStringView symbol) {
    if (QStringView(u"●⚫⬤").contains(symbol))
        return QStringLiteral("X");
    if (QStringView(u"○⚪◯О").contains(symbol))
        return QStringLiteral("O");
    if (QStringView(u"·•・").contains(symbol))
        return QStringLiteral(".");
    for (const QString& other :
         {symbol.toString().normalized(QString::NormalizationForm_KC), symbol.toString().toLower()}) {
        if (other.size() == 1 && isKnownSymbol(other[0].unicode()))
            return other;
    }
    return {};
}

class Reader {
public:
    explicit Reader(QStringView source) : m_source(source) { m_syntax.block = readBlock(source); }

    Syntax read() && {
        const std::vector<BlockLine>& lines = m_syntax.block.lines;
        std::vector<int> extras;
        for (int line = 0; line < static_cast<int>(lines.size()) && m_syntax.editable; ++line) {
            const TextRange body = trimmed(m_source, lines[line].body);
            if (line == 0 && !firstLineIsRow())
                readHeader(lines[line].body);
            else if (!body.empty() && (m_source[body.begin] == u'{' || m_source[body.begin] == u'['))
                extras.push_back(line);
            else if (!body.empty())
                readRow(line, body);
        }
        takeOuterEdges();
        fillPoints();
        for (const int line : extras)
            readExtra(line);
        checkWhole();
        return std::move(m_syntax);
    }

private:
    void warn(TextRange range, const QString& message, std::optional<Fix> fix = {}) {
        m_syntax.problems.push_back({range, Severity::Warning, message, std::move(fix)});
    }

    static Fix insertion(const QString& title, int at, const QString& text) { return {title, {{{at, at}, text}}}; }

    int symbolCount(const BlockLine& line) const {
        const QStringView body = line.body.in(m_source);
        return static_cast<int>(std::ranges::count_if(body, [](QChar c) { return !isBlank(c); }));
    }

    bool firstLineIsRow() const {
        const std::vector<BlockLine>& lines = m_syntax.block.lines;
        const QStringView body = lines.front().body.in(m_source);
        if (!resemblesRow(body))
            return false;
        const auto isEdge = [](QChar c) { return isEdgeSymbol(c.unicode()); };
        if (std::ranges::count_if(body, isEdge) + body.count(u'.') >= 2 || body.contains(u'|'))
            return true;
        return lines.size() > 1 && symbolCount(lines[0]) == symbolCount(lines[1]);
    }

    void readHeader(TextRange body) {
        int at = body.begin;
        const auto digitsFrom = [&](int from, int most) {
            int end = from;
            while (end < body.end && end - from < most && isAsciiDigit(m_source[end]))
                ++end;
            return end;
        };
        const auto is = [&](char16_t wanted) { return at < body.end && m_source[at] == wanted; };
        const auto take = [&](int end) { return TextRange{std::exchange(at, end), end}; };

        HeaderSyntax header;
        header.color = take(at + (is(u'B') || is(u'W') ? 1 : 0));
        header.coordinates = take(at + (is(u'c') ? 1 : 0));
        header.size = take(digitsFrom(at, 3));
        header.firstNumber = take(is(u'm') && digitsFrom(at + 1, 6) > at + 1 ? digitsFrom(at + 1, 6) : at);
        header.caption = trimmed(m_source, {at, body.end});
        m_syntax.header = header;

        go::Diagram& diagram = m_syntax.diagram;
        diagram.firstColor = header.color.in(m_source) == u"W" ? go::Stone::White : go::Stone::Black;
        diagram.coordinates = !header.coordinates.empty();
        if (!header.size.empty())
            diagram.size = std::clamp(header.size.in(m_source).toInt(), 1, maxBoardSide);
        if (!header.firstNumber.empty())
            diagram.firstNumber = header.firstNumber.in(m_source).sliced(1).toInt();
        diagram.caption = header.caption.in(m_source).toString().split(QStringLiteral("\\n")).join(u'\n');

        const TextRange flags = header.flags();
        if (!flags.empty() && !header.caption.empty() && header.caption.begin == flags.end) {
            const bool oneWord = m_source[flags.end - 1].isLetter() && m_source[flags.end].isLower();
            warn({flags.begin, flags.end + 1},
                 Tr::tr("There is no space before the caption, so “%1” is read as options.").arg(flags.in(m_source)),
                 insertion(Tr::tr("Add the space"), oneWord ? flags.begin : flags.end, QStringLiteral(" ")));
        }
    }

    void readRow(int line, TextRange body) {
        constexpr int mostSymbols = maxBoardSide + 2;
        RowSyntax row{.line = line, .extent = body};
        const QStringView text = body.in(m_source);
        row.isEdge = std::ranges::all_of(text, [](QChar c) { return isBlank(c) || isEdgeSymbol(c.unicode()); });
        for (int at = body.begin; at < body.end; ++at) {
            if (isBlank(m_source[at]))
                continue;
            row.cells.push_back(symbolFrom(m_source, at, body.end));
            at = row.cells.back().end - 1;
            if (static_cast<int>(row.cells.size()) > mostSymbols)
                break;
        }
        m_syntax.rows.push_back(std::move(row));
        if (static_cast<int>(m_syntax.rows.size()) > mostSymbols)
            refuseSize(body);
    }

    void refuseSize(TextRange where) {
        if (!m_syntax.editable)
            return;
        m_syntax.editable = failure(Tr::tr("The diagram is larger than %1 by %1 cells.").arg(maxBoardSide));
        m_syntax.problems.push_back({where, Severity::Error, m_syntax.editable.error()});
    }

    void takeOuterEdges() {
        std::vector<RowSyntax>& rows = m_syntax.rows;
        if (!rows.empty() && rows.front().isEdge) {
            m_syntax.topEdge = std::move(rows.front());
            rows.erase(rows.begin());
        }
        if (!rows.empty() && rows.back().isEdge) {
            m_syntax.bottomEdge = std::move(rows.back());
            rows.pop_back();
        }
        std::vector<RowSyntax*> cellRows;
        for (RowSyntax& row : rows) {
            if (!row.isEdge)
                cellRows.push_back(&row);
        }
        if (cellRows.empty())
            rows.clear();
        const bool rectangular = std::ranges::all_of(
            cellRows, [&](const RowSyntax* row) { return row->cells.size() == cellRows.front()->cells.size(); });
        go::Edges& edges = m_syntax.diagram.edges;
        edges.setFlag(Qt::TopEdge, m_syntax.topEdge.has_value());
        edges.setFlag(Qt::BottomEdge, m_syntax.bottomEdge.has_value());
        edges.setFlag(Qt::LeftEdge, takeSideEdge(cellRows, true, rectangular));
        edges.setFlag(Qt::RightEdge, takeSideEdge(cellRows, false, rectangular));
    }

    /// If only some rows end in an edge symbol, those are inner edges when the rows line up, and otherwise typos.
    bool takeSideEdge(const std::vector<RowSyntax*>& rows, bool left, bool rectangular) {
        const auto outer = [&](const RowSyntax* row) { return left ? row->cells.front() : row->cells.back(); };
        const auto hasEdge = [&](const RowSyntax* row) { return isEdgeSymbol(symbolAt(m_source, outer(row))); };
        const auto count = static_cast<size_t>(std::ranges::count_if(rows, hasEdge));
        if (count == 0 || (count < rows.size() && (rectangular || count * 2 < rows.size())))
            return false;
        for (RowSyntax* row : rows) {
            if (hasEdge(row)) {
                (left ? row->leftEdge : row->rightEdge) = outer(row);
                row->cells.erase(left ? row->cells.begin() : row->cells.end() - 1);
            } else {
                warn(outer(row),
                     left ? Tr::tr("This row lacks its left edge.") : Tr::tr("This row lacks its right edge."),
                     insertion(Tr::tr("Add the edge"), left ? outer(row).begin : outer(row).end,
                               left ? QStringLiteral("| ") : QStringLiteral(" |")));
            }
        }
        return true;
    }

    void fillPoints() {
        std::vector<RowSyntax>& rows = m_syntax.rows;
        std::map<int, int> rowsOfWidth;
        for (size_t y = 0; y < rows.size(); ++y) {
            RowSyntax& row = rows[y];
            if (y >= maxBoardSide || (!row.isEdge && row.cells.size() > maxBoardSide)) {
                refuseSize(row.extent);
                rows.clear();
                return;
            }
            if (!row.isEdge)
                ++rowsOfWidth[static_cast<int>(row.cells.size())];
        }
        if (rowsOfWidth.empty())
            return;
        const int usual = std::max_element(rowsOfWidth.rbegin(), rowsOfWidth.rend(), [](const auto& a, const auto& b) {
                              return a.second < b.second;
                          })->first;
        go::Diagram& diagram = m_syntax.diagram;
        static constexpr go::Point missing{.ground = go::Ground::Missing};
        diagram.points = {rowsOfWidth.rbegin()->first, static_cast<int>(rows.size()), missing};
        std::set<char32_t> unknown;
        for (int y = 0; y < diagram.rows(); ++y) {
            const RowSyntax& row = rows[y];
            const int width = row.isEdge ? diagram.columns() : static_cast<int>(row.cells.size());
            bool reported = false;
            for (int x = 0; x < width; ++x) {
                go::Point& point = diagram.points[{x, y}];
                point = pointOf(row.isEdge ? U'|' : symbolAt(m_source, row.cells[x]), diagram);
                // Warn once a row, but also at every repeat of a reported symbol, so that all are counted.
                if (point.ground == go::Ground::Unknown &&
                    (!std::exchange(reported, true) || unknown.contains(point.label.character()))) {
                    unknown.insert(point.label.character());
                    warnOfUnknown(row.cells[x]);
                }
            }
            if (!row.isEdge && width != usual)
                warnOfWidth(row, usual);
        }
    }

    void warnOfUnknown(TextRange symbol) {
        std::optional<Fix> fix;
        if (const QString meant = lookAlike(symbol.in(m_source)); !meant.isEmpty())
            fix = Fix::write(symbol, meant);
        warn(symbol, Tr::tr("“%1” is not a diagram symbol.").arg(symbol.in(m_source)), fix);
    }

    void warnOfWidth(const RowSyntax& row, int usual) {
        const int width = static_cast<int>(row.cells.size());
        std::optional<Fix> fix;
        if (width < usual)
            fix = insertion(Tr::tr("Fill the row"), row.cells.back().end, QStringLiteral(" .").repeated(usual - width));
        warn(row.extent, Tr::tr("This row is %1 wide, but the others are %2.").arg(width).arg(usual), fix);
    }

    void readExtra(int line) {
        const TextRange body = trimmed(m_source, m_syntax.block.lines[line].body);
        const bool isLine = m_source[body.begin] == u'{';
        const QChar closer = isLine ? u'}' : u']';
        const bool closed = m_source[body.end - 1] == closer;
        const TextRange inside{body.begin + 1, body.end - (closed ? 1 : 0)};
        if (!(isLine ? readLine(line, body, inside) : readLink(line, body, inside)))
            m_syntax.unreadLines.push_back(body);
        else if (!closed)
            m_syntax.problems.push_back(missingCloser(body, closer, body.end));
    }

    bool readLine(int line, TextRange body, TextRange inside) {
        std::vector<TextRange> words;
        for (int at = inside.begin; at < inside.end; ++at) {
            if (isBlank(m_source[at]))
                continue;
            if (words.empty() || words.back().end != at)
                words.push_back({at, at});
            words.back().end = at + 1;
        }
        const auto commandIs = [&](QStringView name) {
            return words[0].length() == 2 && hasAt(m_source, words[0].begin, name);
        };
        if (words.size() != 3 || !(commandIs(u"ar") || commandIs(u"ln"))) {
            warn(body, Tr::tr("An arrow is written {AR 1:1 3:3} and a line {LN A1 C3}."));
            return false;
        }
        go::Diagram& diagram = m_syntax.diagram;
        go::Line drawn{commandIs(u"ar") ? go::Line::Kind::Arrow : go::Line::Kind::Plain};
        for (size_t end = 0; end < 2; ++end) {
            const QStringView place = words[end + 1].in(m_source);
            const std::optional<Cell> cell = go::placeNamed(diagram, place);
            drawn.named.value[end] = !place.contains(u':');
            if (!cell) {
                warn(words[end + 1], drawn.named.value[end] && !go::isAnchored(diagram)
                                         ? Tr::tr("“%1” needs a corner in the diagram. Write X:Y instead.").arg(place)
                                         : Tr::tr("“%1” is not on this board.").arg(place));
                return false;
            }
            (end == 0 ? drawn.from : drawn.to) = *cell;
        }
        diagram.lines.push_back(drawn);
        m_syntax.lines.push_back({line, words[0], {words[1], words[2]}});
        return true;
    }

    bool readLink(int line, TextRange body, TextRange inside) {
        const int bar = static_cast<int>(inside.in(m_source).indexOf(u'|', 1));
        const TextRange symbol = trimmed(m_source, {inside.begin, inside.begin + std::max(bar, 0)});
        if (symbol.empty() || symbol != symbolFrom(m_source, symbol.begin, symbol.end)) {
            warn(body, Tr::tr("A link is written [a|target]."));
            return false;
        }
        const TextRange target = trimmed(m_source, {inside.begin + bar + 1, inside.end});
        go::Diagram& diagram = m_syntax.diagram;
        diagram.links.push_back({pointOf(symbolAt(m_source, symbol), diagram), target.in(m_source).toString()});
        m_syntax.links.push_back({line, symbol, target});
        return true;
    }

    void checkWhole() {
        const Block& block = m_syntax.block;
        const go::Diagram& diagram = m_syntax.diagram;
        if (!m_syntax.header && !block.lines.empty())
            warn(trimmed(m_source, block.lines[0].body),
                 Tr::tr("There is no header line, so sites will show this line as the caption."),
                 insertion(Tr::tr("Add a header line"), block.lines[0].dollars(),
                           "$$" + lineSeparator(m_source, block)));
        if (m_syntax.header && diagram.coordinates && !diagram.points.empty() && !go::isAnchored(diagram))
            warn(m_syntax.header->coordinates, Tr::tr("Coordinates need one horizontal and one vertical edge."));
        if (m_syntax.header && m_syntax.editable && diagram.points.empty())
            warn({block.lines[0].dollars(), block.lines[0].body.end}, Tr::tr("The diagram has a header, but no rows."));
        if (block.expectedClose == u"[/go]")
            checkForForum(m_source, m_syntax);
        for (const TextRange stray : block.strayLines)
            warn(stray, Tr::tr("This line does not start with $$, so it is left out."),
                 insertion(Tr::tr("Add “%1”").arg(u"$$"), stray.begin, QStringLiteral("$$ ")));
        if (block.tagged() && block.closeTag.empty())
            m_syntax.problems.push_back(missingCloser(block.openTag, block.expectedClose.toString(), block.range.end));
        std::ranges::stable_sort(m_syntax.problems, {}, [](const Problem& problem) { return problem.range.begin; });
    }

    QStringView m_source;
    Syntax m_syntax;
};

} // namespace

Syntax readSyntax(QStringView source) {
    return Reader(source).read();
}

bool resemblesRow(QStringView body) {
    if (body.trimmed().isEmpty() || QStringView(u"BWcm").contains(body.front()) || isAsciiDigit(body.front()))
        return false;
    // Lower-case letters are cells too, but two adjacent letters make a word.
    for (qsizetype at = 0; at < body.size(); ++at) {
        const bool inWord = body[at].isLower() && at > 0 && body[at - 1].isLetter() && !body.contains(u'|');
        if (inWord || !(isBlank(body[at]) || isKnownSymbol(body[at].unicode())))
            return false;
    }
    return true;
}

QString lineSeparator(QStringView source, const Block& block) {
    const std::vector<BlockLine>& lines = block.lines;
    if (lines.size() >= 2 && block.strayLines.empty())
        return TextRange{lines[lines.size() - 2].body.end, lines.back().dollars()}.in(source).toString();
    const TextRange prefix = lines.empty() ? TextRange{} : TextRange{lines.back().begin, lines.back().dollars()};
    return lineEndOf(source) + prefix.in(source).toString();
}

} // namespace boardmark::forum
