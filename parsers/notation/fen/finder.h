// Finds FENs on lines of their own, in tags and in web addresses.
#pragma once

#include "model/text/text.h"

namespace boardmark::fen {

enum class Form {
    Line,
    Tagged,    ///< <fen>
    Shortcode, ///< [fen], with any attributes
    TalkChess, ///< [d]
    Within,    ///< a value in another markup
    Lichess,
    ChessCom,
    LichessImage,
    BoardImage,
};

/// Where a FEN and its parts stand in a text.
struct Site {
    Form form = Form::Line;
    TextRange range;
    TextRange placement;
    /// The pieces in hand of crazyhouse, with the brackets or slash that set them off.
    TextRange pocket;
    /// All that follows those, up to the line end, the closing tag or the URL's next parameter.
    TextRange fields;
    /// The closing tag, where it is missing.
    QStringView missingTag;

    /// Its placement is left empty for the start position.
    bool meansStart = false;

    bool isLink() const { return form >= Form::Lichess; }
};

/// Every FEN in a text, in order.
std::vector<Site> findSites(QStringView text);

/// The parts of a FEN whose place is known.
Site siteIn(QStringView text, TextRange fen);

} // namespace boardmark::fen
