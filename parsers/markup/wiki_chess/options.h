// The arguments of a chess diagram template that are not squares.
#pragma once

#include "model/chess/diagram.h"

#include <array>
#include <span>

namespace boardmark::wiki {

constexpr int largestSize = 9999;

/// A named argument that changes how the board is shown.
struct Option {
    QStringView name;
    QString (*get)(const chess::Diagram&);
    /// False if the value is invalid.
    bool (*set)(chess::Diagram&, const QString& value);

    bool isDefaultIn(const chess::Diagram& diagram) const { return get(diagram) == get({}); }
};

std::span<const Option> options();

/// The alignment, the header or the footer.
struct TextField {
    /// The name of its argument in a call with `fen=`.
    QStringView name;
    QString chess::Diagram::*member;

    bool isCaption() const { return member != &chess::Diagram::alignment; }
};

constexpr std::array<TextField, 3> textFields{{{u"align", &chess::Diagram::alignment},
                                               {u"header", &chess::Diagram::header},
                                               {u"footer", &chess::Diagram::footer}}};

/// Whether the template takes `fen=`.
inline bool takesFen(const chess::Board& board) {
    return board.rim() == 0 && board.family != chess::Family::Bughouse;
}

} // namespace boardmark::wiki
