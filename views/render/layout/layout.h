// Turns a diagram with its captions into a scene.
#pragma once

#include "views/render/art/artwork.h"

namespace boardmark {

/// Options for a chess diagram's image that its markup does not store.
struct ChessImageOptions {
    /// A white or black triangle beside the board, where the turn is known.
    bool turnIndicator = false;
    /// "(6+2)" under the board.
    bool pieceCount = false;
    /// Shows only these squares, with their real coordinates. An empty rectangle means the area round the pieces.
    std::optional<QRect> part;

    bool operator==(const ChessImageOptions&) const = default;
};

struct LayoutOptions {
    /// The side of a point or square, in pixels.
    int cell = 40;
    /// The scene is padded to at least this width.
    int width = 0;
    bool captions = true;
    /// In pixels. 0 scales with the cell.
    int captionSize = 0;
    /// A caption may make the scene this wide where the board is narrower.
    int captionWidth = 0;
    /// Empty for the diagram's own font.
    QString captionFamily;
    /// If unset, the diagram's own setting applies.
    std::optional<bool> coordinates;
    /// Go moves from 100 on show their last two digits.
    bool shortNumbers = false;
    /// Leaves out the paper and the Go board's colour.
    bool transparent = false;
    /// If set, leaves out only the paper, and draws the text outside the board in this colour, as the window does.
    std::optional<QColor> textColorWithoutPaper;
    /// Draws "7 at 1" at the end of a Go caption with small stones. The window shows it as typed.
    bool notesAsStones = true;
    /// The cells without any margin or frame, for tiles and icons.
    bool bare = false;
    ChessImageOptions chess;

    bool operator==(const LayoutOptions&) const = default;
};

/// The proportions that suit a game.
struct BoardMetrics {
    /// The side of a cell in pixels: the default for exported images, and the maximum in the window.
    int defaultCell;
    int largestCell;
    /// The caption's font size relative to the cell size.
    qreal captionScale;
    /// The window keeps room for this many lines of caption, so that the board holds still while one is typed.
    int captionLines;
    /// The window raises the board by about half this many lines, to balance captions that are all below it.
    int lift;
    /// Among text, a diagram is drawn smaller or larger if its markup says so.
    qreal scaleInText = 1;
};

BoardMetrics metricsOf(const Diagram& diagram);
/// The side of a cell that suits a diagram among text, in ems.
qreal cellEmsOf(const Diagram& diagram);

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
