#include "model/chess/overlays.h"

#include "model/chess/position.h"
#include "model/text/tr.h"

#include <algorithm>

namespace boardmark::chess {

namespace {

/// In the order of `Hue`. PGN has no black.
constexpr QStringView hueLetters = u"GRBYG";

/// The wiki marks that approximate an overlay, with their squares. Empty for an arrow that is not straight.
std::vector<std::pair<Cell, Code>> marksFor(const Diagram& diagram, const Overlay& overlay) {
    if (!overlay.isArrow())
        return {
            {overlay.from, Code::of(overlay.hue == Hue::Red || overlay.shape == Overlay::Shape::Cross ? "xx" : "oo")}};
    return arrowMarks(diagram, overlay.from, overlay.to);
}

bool drawAsMarks(Diagram& diagram, const Overlay& overlay) {
    bool drawn = false;
    for (const auto& [cell, mark] : marksFor(diagram, overlay)) {
        Code& code = diagram.squares[cell];
        const bool boxes = !overlay.isArrow() && code.pieceType();
        drawn = drawn || code.empty() || boxes || (overlay.isArrow() && code == mark);
        code = code.empty() ? mark : code.boxed(boxes || code.isBoxed());
    }
    return drawn;
}

/// Removes the wiki marks for an overlay. Returns false, and changes nothing, unless all of them are there.
bool eraseMarksOf(Diagram& diagram, const Overlay& overlay) {
    const Grid<Code> before = diagram.squares;
    for (const auto& [cell, mark] : marksFor(diagram, overlay)) {
        Code& code = diagram.squares[cell];
        if (code.empty()) {
            diagram.squares = before;
            return false;
        }
        code = code == mark ? Code() : code.boxed(overlay.isArrow() && code.isBoxed());
    }
    return diagram.squares != before;
}

} // namespace

std::vector<std::pair<Cell, Code>> arrowMarks(const Diagram& diagram, Cell from, Cell to, bool bothWays) {
    const Cell way = to - from;
    const int length = std::max(std::abs(way.x()), std::abs(way.y()));
    const Cell step(way.x() / length, way.y() / length);
    const Board& board = diagram.board;
    if (step * length != way || (board.levels() > 1 && from.y() / board.ranks != to.y() / board.ranks))
        return {};
    // Arrow codes name a direction on the screen.
    const Code arrow = arrowCode(diagram.reversed ? -step : step, bothWays).value_or(Code());
    std::vector<std::pair<Cell, Code>> marks;
    for (int index = 0; index <= length; ++index) {
        if (const Cell cell = from + step * index; board.hasSquare(cell))
            marks.emplace_back(cell, arrow);
    }
    return marks;
}

QChar letterOf(Hue hue) {
    return hueLetters[static_cast<qsizetype>(hue)];
}

std::optional<Hue> hueOf(QChar letter) {
    const qsizetype index = hueLetters.indexOf(letter.toUpper());
    return index < 0 ? std::nullopt : std::optional(static_cast<Hue>(index));
}

std::optional<Cell> squareAt(QStringView text, qsizetype at) {
    if (at < 0 || at + 2 > text.size())
        return std::nullopt;
    const Cell cell(text[at].toLower().unicode() - u'a', u'8' - text[at + 1].unicode());
    return isOnBoard(cell) ? std::optional(cell) : std::nullopt;
}

QString squareText(Cell cell) {
    return Board().squareName(cell);
}

std::optional<Overlay> overlayNamed(QStringView item) {
    const bool colored = item.size() % 2 == 1;
    const std::optional<Hue> hue = colored ? hueOf(item.front()) : Hue::Green;
    const QStringView squares = item.sliced(colored ? 1 : 0);
    const std::optional<Cell> from = squareAt(squares, 0);
    const std::optional<Cell> to = squareAt(squares, squares.size() - 2);
    return hue && from && to && squares.size() <= 4 ? std::optional(Overlay{*hue, *from, *to}) : std::nullopt;
}

QString nameOf(const Overlay& overlay, const Board& board) {
    return letterOf(overlay.hue) + board.squareName(overlay.from) +
           (overlay.from == overlay.to ? QString() : board.squareName(overlay.to));
}

QString describe(const Overlay& overlay, const Board& board) {
    const QString from = board.squareName(overlay.from);
    const QString to = board.squareName(overlay.to);
    if (overlay.shape == Overlay::Shape::LastMove)
        return Tr::tr("last move from %1 to %2").arg(from, to);
    if (!overlay.isArrow() && overlay.from != overlay.to)
        return Tr::tr("frame from %1 to %2").arg(from, to);
    const std::array arrows{Tr::tr("green arrow from %1 to %2"), Tr::tr("red arrow from %1 to %2"),
                            Tr::tr("blue arrow from %1 to %2"), Tr::tr("yellow arrow from %1 to %2"),
                            Tr::tr("black arrow from %1 to %2")};
    const std::array highlights{Tr::tr("green highlight on %1"), Tr::tr("red highlight on %1"),
                                Tr::tr("blue highlight on %1"), Tr::tr("yellow highlight on %1"),
                                Tr::tr("black highlight on %1")};
    const auto hue = static_cast<size_t>(overlay.hue);
    return overlay.isArrow() ? arrows[hue].arg(from, to) : highlights[hue].arg(from);
}

Diagram withOverlayToggled(Diagram diagram, const Overlay& overlay) {
    std::vector<Overlay>& items = diagram.overlays.items;
    const auto liesThere = [&](const Overlay& other) {
        return other.from == overlay.from && other.to == overlay.to && other.isArrow() == overlay.isArrow();
    };
    if (std::erase_if(items, [&](const Overlay& other) { return liesThere(other) && other.hue == overlay.hue; }) > 0)
        return diagram;
    if (const auto other = std::ranges::find_if(items, liesThere); other != items.end())
        other->hue = overlay.hue;
    else if (!eraseMarksOf(diagram, overlay))
        items.push_back(overlay);
    return diagram;
}

Diagram withLastMove(Diagram diagram, std::optional<Overlay> move) {
    std::vector<Overlay>& items = diagram.overlays.items;
    // Most markups can only store a last move as two yellow squares.
    const auto isYellowSquare = [](const Overlay& item) { return item == Overlay{Hue::Yellow, item.from, item.from}; };
    if (move && std::ranges::count_if(items, isYellowSquare) == 2)
        std::erase_if(items, isYellowSquare);
    std::erase_if(items, [](const Overlay& item) { return item.shape == Overlay::Shape::LastMove; });
    if (move)
        items.push_back(*move);
    return diagram;
}

std::vector<Overlay> convertOverlaysToMarks(Diagram& diagram) {
    std::vector<Overlay> items = std::exchange(diagram.overlays.items, {});
    // Highlights come first, since an arrow can still be read with one square missing.
    std::stable_partition(items.begin(), items.end(), [](const Overlay& overlay) { return !overlay.isArrow(); });
    std::erase_if(items, [&](const Overlay& overlay) {
        return (overlay.isArrow() || overlay.from == overlay.to) && drawAsMarks(diagram, overlay);
    });
    return items;
}

std::vector<Overlay> overlaysForMarks(const Diagram& diagram) {
    std::vector<Overlay> overlays;
    for (const Cell cell : CellsOf(diagram.squares)) {
        const Code code = diagram.squares[cell];
        const MarkType* mark = code.markType();
        if (code.pieceType() && code.isBoxed())
            overlays.push_back({Hue::Green, cell, cell, Overlay::Shape::Box});
        if (!mark || QChar::isDigit(code.second) || mark->bothWays)
            continue;
        const Cell step = diagram.reversed ? -mark->direction : mark->direction;
        const auto holds = [&](Cell at) {
            return !step.isNull() && diagram.squares.contains(at) && diagram.squares[at] == code;
        };
        if (holds(cell - step))
            continue;
        Overlay overlay{code.second == 'x' ? Hue::Red : Hue::Green, cell, cell};
        while (holds(overlay.to + step))
            overlay.to += step;
        // An arrow starts at the piece behind it, and needs two squares in any case.
        if (const Cell behind = cell - step;
            diagram.squares.contains(behind) && (diagram.squares[behind].pieceType() || overlay.to == cell))
            overlay.from = behind;
        overlays.push_back(overlay);
    }
    return overlays;
}

} // namespace boardmark::chess
