// Finds FENs on lines of their own, in sentences, in tags and in web addresses.
#pragma once

#include "model/text/text.h"

namespace boardmark::fen {

enum class Form {
    Line,
    Inline,    ///< in a sentence, with any backticks
    Element,   ///< in any other element or shortcode
    Tagged,    ///< <fen>
    Shortcode, ///< [fen], with any attributes
    TalkChess, ///< [d]
    Within,    ///< a value in another markup
    Lichess,
    ChessCom,
    LichessImage,
    BoardImage,
    OtherLink,
};

/// The location of a FEN and its parts in a text.
struct Location {
    Form form = Form::Line;
    TextRange range;
    TextRange placement;
    /// The pieces in hand of crazyhouse, with their brackets or leading slash.
    TextRange pocket;
    /// The rest, up to the line end, the closing tag or the URL's next parameter.
    TextRange fields;
    /// The closing tag, where it is missing.
    QStringView missingTag;

    /// Whether the placement is empty, which means the start position.
    bool meansStart = false;

    bool isLink() const { return form >= Form::Lichess; }
};

/// Every FEN in a text, in order.
std::vector<Location> findFens(QStringView text);

/// The same for a text that stands inside a sentence.
std::vector<Location> findInlineFens(QStringView text);

/// Splits the FEN in a known range into its parts.
Location locationIn(QStringView text, TextRange fen);

} // namespace boardmark::fen
