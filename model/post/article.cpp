#include "model/post/article.h"

namespace boardmark::article {

QString Block::text() const {
    QString all;
    for (const Run& run : runs)
        all += run.text;
    return all;
}

std::vector<Run> Block::mergedRuns() const {
    std::vector<Run> merged;
    for (const Run& run : runs) {
        if (!merged.empty() && merged.back().style == run.style && !run.style.placeholder)
            merged.back().text += run.text;
        else
            merged.push_back(run);
    }
    return merged;
}

int Block::positionAt(int offset) const {
    for (const Run& run : runs) {
        if (offset < run.text.size() || &run == &runs.back())
            return run.position + (run.style.placeholder || kind == Kind::Label ? 0 : offset);
        offset -= static_cast<int>(run.text.size());
    }
    return position;
}

} // namespace boardmark::article
