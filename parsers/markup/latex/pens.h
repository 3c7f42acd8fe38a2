// The styles and colours in which the chessboard package draws marks, and the overlays that they stand for.
#pragma once

#include "model/chess/diagram.h"
#include "parsers/markup/latex/square_keys.h"

namespace boardmark::latex {

/// What the keys so far have chosen for the marks to come.
struct Pen {
    QString markStyle;
    QString backStyle;
    QString color = QStringLiteral("black");

    /// False if the key is not about the pen.
    bool take(QStringView key, const QString& value);
};

/// A key that lists marks, as the pen before it draws them.
struct MarkList {
    enum class Target { Moves, Fields, Regions };

    static std::optional<MarkList> of(QStringView name, const Pen& pen);

    SquareKey key;
    /// Areas, ranks and files are marked field by field.
    Target target = Target::Moves;
    /// Nothing if we do not show its style.
    std::optional<chess::Overlay::Shape> shape;
    chess::Hue hue = chess::Hue::Black;
    /// LaTeX draws nothing either.
    bool lacksStyle = false;
    /// It would paint over the pieces.
    bool covers = false;

    /// None for an item that is not on the board.
    std::vector<chess::Overlay> read(QStringView item, const chess::Board& board) const;
    bool takes(const chess::Overlay& overlay) const;
};

/// "e4" or "e2-e4"
QString itemOf(const chess::Overlay& overlay, const chess::Board& board);
/// The keys that draw an overlay after `pen`.
QStringList keysFor(const chess::Overlay& overlay, const chess::Board& board, const Pen& pen);

} // namespace boardmark::latex
