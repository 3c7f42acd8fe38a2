// What one markup or record type adds to the registry.
#pragma once

#include "parsers/api/format.h"

namespace boardmark {

struct Registration {
    std::vector<const Format*> formats;
    /// Writers other than `formats`.
    std::vector<const Writer*> writers;
    std::vector<const Importer*> importers;
    std::vector<Snippet> snippets;
};

} // namespace boardmark
