#pragma once

#include "model/go/diagram.h"

#include <QStringList>

namespace boardmark {

struct WrittenSgf {
    /// Ends in a line feed, and is to be stored as UTF-8.
    QString text;
    /// Each names its place.
    QStringList losses;
};

namespace sgf {

/// One FF[4] game tree. A partial diagram becomes a view of its whole board.
WrittenSgf write(const go::Diagram& diagram);

} // namespace sgf
} // namespace boardmark
