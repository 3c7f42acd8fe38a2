// A chess diagram as a plain value.
#pragma once

#include "model/chess/board.h"
#include "model/chess/code.h"
#include "model/text/styled_text.h"

#include <algorithm>
#include <map>

namespace boardmark::chess {

/// For a diagram that has none of its own yet: some wikis require one.
constexpr const char* usualAlignment = "tright";

enum class Hue : std::uint8_t { Green, Red, Blue, Yellow, Black };

/// An arrow, or the highlight of a square where both its ends are the same. A box may lie round several squares.
struct Overlay {
    /// The first four are those of a highlight. A last move tints both its ends.
    enum class Shape : std::uint8_t { Plain, Ring, Box, Cross, LastMove };

    Hue hue = Hue::Green;
    Cell from;
    Cell to;
    Shape shape = Shape::Plain;

    bool isArrow() const { return from != to && shape == Shape::Plain; }
    bool operator==(const Overlay&) const = default;
};

/// Their order means nothing.
struct Overlays {
    std::vector<Overlay> items;

    bool operator==(const Overlays& other) const {
        return std::is_permutation(items.begin(), items.end(), other.items.begin(), other.items.end());
    }
};

struct Diagram {
    Board board;
    Grid<Code> squares{8, 8};
    Overlays overlays;
    /// The alignment and the captions are as their markup writes them.
    QString alignment;
    QString header;
    QString footer;
    /// What a reader sees of a caption that is written in a markup. Any other is plain text.
    Incidental<std::map<QString, StyledText>> styledCaptions;
    /// Seen from Black's side. The squares keep their places in the grid.
    bool reversed = false;
    /// The sides that show file letters (top, bottom) and rank numbers (left, right).
    Qt::Edges labels = Qt::TopEdge | Qt::RightEdge | Qt::BottomEdge | Qt::LeftEdge;
    /// The part that is shown, if not all. Unlike cropping, this keeps the names of the squares.
    std::optional<QRect> view;
    /// Light and dark squares have changed places.
    bool swapsShades = false;
    /// The size of a square on the wiki, in pixels, where it is not the template's own.
    std::optional<int> size;
    /// A template that gives its position as `fen=` instead of square by square.
    bool fenArgument = false;
    /// What followed the placement in a FEN: "b KQkq - 0 1". It may stop early, or be empty.
    QString fenFields;

    static Diagram empty(Board board) { return {.board = board, .squares = {board.columns(), board.rows()}}; }

    StyledText styled(const QString& caption) const {
        const auto found = styledCaptions.value.find(caption);
        return found == styledCaptions.value.end() ? styledPlainText(caption) : found->second;
    }

    int columns() const { return squares.columns(); }
    int rows() const { return squares.rows(); }

    /// Fields that are left out equal those that the pieces imply.
    bool operator==(const Diagram& other) const;
};

} // namespace boardmark::chess
