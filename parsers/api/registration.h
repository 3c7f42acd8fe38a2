// What one markup or kind of record offers to the registry.
#pragma once

#include "parsers/api/format.h"

namespace boardmark {

struct Registration {
    std::vector<const Format*> formats;
    /// Besides the formats.
    std::vector<const Writer*> writers;
    std::vector<const Importer*> importers;
    std::vector<Snippet> snippets;
};

} // namespace boardmark
