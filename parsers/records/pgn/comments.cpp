#include "parsers/records/pgn/comments.h"

#include "model/chess/position.h"
#include "model/tr.h"
#include "parsers/records/common.h"
#include "parsers/text/searching.h"

#include <algorithm>

namespace boardmark::pgn {
namespace {

using chess::Code;

/// Lines are wrapped at any blank, so only an empty line is a break.
void addProse(QString& prose, const QString& comment) {
    QString paragraph;
    for (const QString& line : withLineFeeds(comment).split(u'\n')) {
        if (line.trimmed().isEmpty())
            addParagraph(prose, std::exchange(paragraph, {}).simplified());
        else
            paragraph += line + u' ';
    }
    addParagraph(prose, paragraph.simplified());
}

std::optional<Cell> squareAt(QStringView entry, int at) {
    if (at + 2 > entry.size())
        return std::nullopt;
    const Cell cell(entry[at].toLower().unicode() - u'a', u'8' - entry[at + 1].unicode());
    return chess::isOnBoard(cell) ? std::optional(cell) : std::nullopt;
}

bool drawSquare(chess::Diagram& diagram, Cell cell, bool red) {
    Code& code = diagram.squares[cell];
    if (code.markType())
        return false;
    const Code mark = Code::of(red ? "xx" : "oo");
    code = code.empty() ? mark : code.boxed(true);
    return true;
}

/// An arrow mark on every free square of a straight path.
bool drawArrow(chess::Diagram& diagram, Cell from, Cell to) {
    const Cell way = to - from;
    const int length = std::max(std::abs(way.x()), std::abs(way.y()));
    const Cell step = way / length;
    if (step * length != way)
        return false;
    const Code arrow = chess::arrowCode(step, false).value();
    bool drawn = false;
    for (Cell cell = from; cell != to + step; cell += step) {
        if (Code& code = diagram.squares[cell]; code.empty() || code == arrow) {
            code = arrow;
            drawn = true;
        }
    }
    return drawn;
}

} // namespace

Commentary Commentary::of(QStringView text, const std::vector<TextRange>& comments) {
    Commentary commentary;
    for (const TextRange range : comments) {
        QStringView rest = range.in(text);
        QString prose;
        while (true) {
            const qsizetype open = rest.indexOf(u"[%");
            const qsizetype close = open < 0 ? open : rest.indexOf(u']', open);
            if (close < 0)
                break;
            const QStringView command = rest.sliced(open, close - open);
            if (hasAt(command, 0, u"[%csl") || hasAt(command, 0, u"[%cal"))
                commentary.marks +=
                    command.sliced(5).toString().replace(u',', u' ').simplified().split(u' ', Qt::SkipEmptyParts);
            prose += rest.first(open);
            prose += u'\t';
            rest = rest.sliced(close + 1);
        }
        addProse(commentary.prose, prose + rest.toString());
    }
    commentary.marks.removeDuplicates();
    return commentary;
}

QStringList drawMarks(chess::Diagram& diagram, const QStringList& marks) {
    constexpr int squareLength = 3;
    constexpr int arrowLength = 5;
    // Highlights are drawn before arrows, since an arrow can still be read with one square missing.
    QStringList ordered = marks;
    std::stable_partition(ordered.begin(), ordered.end(),
                          [](const QString& mark) { return mark.size() == squareLength; });
    QStringList losses;
    for (const QString& mark : ordered) {
        const std::optional<Cell> from = squareAt(mark, 1);
        const std::optional<Cell> to = mark.size() == squareLength ? from : squareAt(mark, squareLength);
        const bool red = mark.front().toUpper() == u'R';
        const bool valid = from && to && (mark.size() == squareLength || mark.size() == arrowLength);
        if (valid && (from == to ? drawSquare(diagram, *from, red) : drawArrow(diagram, *from, *to)))
            continue;
        if (valid && from != to) {
            losses += Tr::tr("The arrow from %1 to %2 is not shown.")
                          .arg(diagram.board.squareName(*from), diagram.board.squareName(*to));
        } else {
            losses += Tr::tr("The mark “%1” is not shown.").arg(quotable(mark));
        }
    }
    return losses;
}

} // namespace boardmark::pgn
