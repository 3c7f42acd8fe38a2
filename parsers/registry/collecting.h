// Combines excerpts from several games, or from several variations of one game.
#pragma once

#include "parsers/api/record.h"

#include <span>

namespace boardmark {

/// A file of more games is a database, and not the chapters of one article.
constexpr int mostGamesInArticle = 100;

struct RecordPart {
    std::shared_ptr<const Record> record;
    RecordSelection selection;
    /// Whether to crop all Go diagrams to the smallest common area that has their content.
    bool cropped = false;

    Excerpt excerpt() const;
    bool operator==(const RecordPart&) const = default;
};

/// Concatenates the parts. Each problem's range refers to the text of its own record.
Excerpt combinedExcerpt(std::span<const RecordPart> parts);

} // namespace boardmark
