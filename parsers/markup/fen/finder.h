// Finds FENs on lines of their own, in tags and in web addresses.
#pragma once

#include "model/text.h"

namespace boardmark::fen {

enum class Form { Line, Tagged, Lichess, ChessCom };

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

    bool isLink() const { return form == Form::Lichess || form == Form::ChessCom; }
};

/// Every FEN in a text, in order.
std::vector<Site> findSites(QStringView text);

} // namespace boardmark::fen
