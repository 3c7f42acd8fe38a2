#include "parsers/registry.h"

#include "parsers/markup/fen/fen_format.h"
#include "parsers/markup/forum/forum_format.h"
#include "parsers/markup/tiles/tile_format.h"
#include "parsers/markup/wiki_chess/wiki_format.h"

#include <algorithm>
#include <array>

namespace boardmark {

std::span<const Format* const> allFormats() {
    static const auto formats = std::to_array<const Format*>({
        &forum::taggedFormat(),
        &forum::bareFormat(),
        &tiles::format(),
        &wiki::format(),
        &fen::format(),
    });
    return formats;
}

const Format* formatNamed(QStringView id) {
    for (const Format* format : allFormats()) {
        if (format->id() == id)
            return format;
    }
    return nullptr;
}

const Format& defaultFormat(Game game) {
    const auto formats = allFormats();
    return **std::find_if(formats.begin(), formats.end(), [&](const Format* format) { return format->game() == game; });
}

std::vector<Span> scanAll(QStringView text) {
    std::vector<Span> found;
    for (const Format* format : allFormats()) {
        const std::vector<Span> spans = format->scan(text);
        const auto added = found.insert(found.end(), spans.begin(), spans.end());
        std::inplace_merge(found.begin(), added, found.end(),
                           [](const Span& a, const Span& b) { return a.range.begin < b.range.begin; });
    }
    int end = 0;
    std::erase_if(found, [&](const Span& span) {
        const bool overlaps = span.range.begin < end;
        end = overlaps ? end : span.range.end;
        return overlaps;
    });
    return found;
}

} // namespace boardmark
