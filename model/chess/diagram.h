// A chess diagram as a plain value.
#pragma once

#include "model/chess/board.h"
#include "model/chess/code.h"
#include "model/text/styled_text.h"

#include <algorithm>
#include <map>

namespace boardmark::chess {

/// The alignment of a new diagram. Some wikis require one.
constexpr const char* usualAlignment = "tright";

enum class Hue : std::uint8_t { Green, Red, Blue, Yellow, Black };

/// An arrow, or a highlighted square if `from == to`. A box may span several squares.
struct Overlay {
    /// The first four are highlight styles. `LastMove` tints both `from` and `to`.
    enum class Shape : std::uint8_t { Plain, Ring, Box, Cross, LastMove };

    Hue hue = Hue::Green;
    Cell from;
    Cell to;
    Shape shape = Shape::Plain;

    bool isArrow() const { return from != to && shape == Shape::Plain; }
    bool operator==(const Overlay&) const = default;
};

/// A list of overlays that compares equal in any order.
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
    /// The alignment and the captions, as raw markup.
    QString alignment;
    QString header;
    QString footer;
    /// The rendered form of each caption that contains markup. Captions not listed here are plain text.
    IgnoredInEquality<std::map<QString, StyledText>> styledCaptions;
    /// Seen from Black's side. The squares keep their places in the grid.
    bool reversed = false;
    /// The sides that show file letters (top, bottom) and rank numbers (left, right).
    Qt::Edges labels = Qt::TopEdge | Qt::RightEdge | Qt::BottomEdge | Qt::LeftEdge;
    /// The visible part, if not the whole board. Unlike cropping, this keeps the names of the squares.
    std::optional<QRect> view;
    /// Light and dark squares are swapped.
    bool swapsShades = false;
    /// The size of a square on the wiki in pixels, if not the template's default.
    std::optional<int> size;
    /// The template gives its position as `fen=` instead of square by square.
    bool fenArgument = false;
    /// The FEN fields after the piece placement: "b KQkq - 0 1". May be incomplete or empty.
    QString fenFields;

    static Diagram empty(Board board) { return {.board = board, .squares = {board.columns(), board.rows()}}; }

    StyledText styled(const QString& caption) const {
        const auto found = styledCaptions.value.find(caption);
        return found == styledCaptions.value.end() ? styledPlainText(caption) : found->second;
    }

    int columns() const { return squares.columns(); }
    int rows() const { return squares.rows(); }

    /// Omitted FEN fields compare equal to their defaults; see `completeFields`.
    bool operator==(const Diagram& other) const;
};

} // namespace boardmark::chess
