// Turns a diagram with its captions into a scene.
#pragma once

#include "views/render/art/artwork.h"

namespace boardmark {

/// What a picture of a chess diagram can show that its markup does not hold.
struct ChessPicture {
    /// A white or black triangle beside the board, where the turn is known.
    bool turnSign = false;
    /// "(6+2)" under the board.
    bool pieceCount = false;
    /// Only these squares, with their true names. An empty rectangle stands for those round the pieces.
    std::optional<QRect> part;

    bool operator==(const ChessPicture&) const = default;
};

struct LayoutOptions {
    /// The side of a point or square, in pixels.
    int cell = 40;
    /// The scene is padded to at least this width.
    int width = 0;
    bool captions = true;
    /// In pixels. 0 is in proportion to the cell.
    int captionSize = 0;
    /// A caption may make the scene this wide where the board is narrower.
    int captionWidth = 0;
    /// Empty for the diagram's own font.
    QString captionFamily;
    /// Nothing leaves it to the diagram.
    std::optional<bool> coordinates;
    /// Leaves out the paper and the Go board's colour.
    bool transparent = false;
    /// Leaves out the paper alone and writes on it in this colour, as the window does.
    std::optional<QColor> textOnOwnPaper;
    /// "7 at 1" at the end of a Go caption is set in small stones. The window shows it as it is typed.
    bool notesAsStones = true;
    /// The cells without any margin or frame, for tiles and icons.
    bool bare = false;
    ChessPicture chess;

    bool operator==(const LayoutOptions&) const = default;
};

/// The proportions that suit a game.
struct BoardMetrics {
    /// The side of a cell in pixels: in an exported image unless the user says otherwise, and at most in the window.
    int usualCell;
    int largestCell;
    /// The size of captions against that of a cell.
    qreal captionScale;
    /// The window keeps room for this many lines of caption, so that the board holds still while one is typed.
    int captionLines;
    /// The window lifts the board off centre by about half this many lines, where all captions are below it.
    int lift;
};

BoardMetrics metricsOf(const Diagram& diagram);

Scene layOut(const Diagram& diagram, Artwork& artwork, const LayoutOptions& options);

/// The size of the board with its coordinates, without captions. Cheap.
QSize boardExtent(const Diagram& diagram, const LayoutOptions& options);

/// In pixels.
int captionSize(const Diagram& diagram, const LayoutOptions& options);
/// What the captions add above and below the board.
QMargins captionMargins(const Diagram& diagram, const LayoutOptions& options);

/// The largest cell at which `boardExtent`, with room for `captionLines`, fits the space. At least 1.
int cellToFit(const Diagram& diagram, LayoutOptions options, QSize space, int captionLines = 0);

} // namespace boardmark
