// The styles and colours in which the chessboard package draws marks, and the overlays that they stand for.
#pragma once

#include "model/chess/diagram.h"
#include "parsers/markup/latex/square_keys.h"

namespace boardmark::latex {

/// The style and colour that the keys so far have set for later marks.
struct Pen {
    QString markStyle;
    QString backStyle;
    QString color = QStringLiteral("black");

    /// Applies a key. False if it is not a pen key.
    bool take(QStringView key, const QString& value);
};

/// A key that lists marks, with the pen that is in force for it.
struct MarkList {
    enum class Target { Moves, Fields, Regions };

    static std::optional<MarkList> of(QStringView name, const Pen& pen);

    SquareKey key;
    /// Areas, ranks and files are marked field by field.
    Target target = Target::Moves;
    /// Nothing if we do not show its style.
    std::optional<chess::Overlay::Shape> shape;
    chess::Hue hue = chess::Hue::Black;
    /// Whether it has no suitable style, so that LaTeX draws nothing either.
    bool lacksStyle = false;
    /// Whether it paints over the pieces.
    bool covers = false;

    /// Empty for an item that is not on the board.
    std::vector<chess::Overlay> read(QStringView item, const chess::Board& board) const;
    bool takes(const chess::Overlay& overlay) const;
};

/// "e4" or "e2-e4"
QString itemOf(const chess::Overlay& overlay, const chess::Board& board);
/// The keys that draw an overlay when `pen` is in force.
QStringList keysFor(const chess::Overlay& overlay, const chess::Board& board, const Pen& pen);

} // namespace boardmark::latex
