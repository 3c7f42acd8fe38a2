#include "model/post/run_editing.h"

namespace boardmark::article {

std::vector<Run> withChangedParts(const Run& run, const std::vector<TextRange>& ranges,
                                  const std::function<void(Run&, size_t)>& change) {
    std::vector<Run> parts;
    const auto addPart = [&](TextRange range) -> Run& {
        Run& part = parts.emplace_back(run);
        part.text = range.in(run.text).toString();
        part.position += run.sourceLength ? 0 : range.begin;
        return part;
    };
    int done = 0;
    for (size_t index = 0; index < ranges.size(); done = ranges[index++].end) {
        if (done < ranges[index].begin)
            addPart({done, ranges[index].begin});
        change(addPart(ranges[index]), index);
    }
    if (done < run.text.size() || parts.empty())
        addPart({done, static_cast<int>(run.text.size())});
    return parts;
}

} // namespace boardmark::article
