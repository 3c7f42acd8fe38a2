// Takes one excerpt from several games, or from several lines of one game.
#pragma once

#include "parsers/api/record.h"

#include <span>

namespace boardmark {

struct RecordPart {
    std::shared_ptr<const Record> record;
    RecordSelection selection;
    /// Go diagrams are cut down to the part of the board in which any of them has something.
    bool cropped = false;

    Excerpt excerpt() const;
    bool operator==(const RecordPart&) const = default;
};

/// The parts one after another. Each problem is placed in the text of its own record.
Excerpt collected(std::span<const RecordPart> parts);

} // namespace boardmark
