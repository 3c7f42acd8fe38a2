// The kinds of site that a new post can be written for.
#pragma once

#include "parsers/api/post.h"

namespace boardmark {

struct Destination {
    QString title;
    const Dialect* dialect = nullptr;
    /// By game. Null if the site shows no diagrams of it.
    std::array<const Format*, 2> formats{};

    const Format* formatOf(Game game) const { return formats[static_cast<size_t>(game)]; }
};

std::vector<Destination> allDestinations();

} // namespace boardmark
