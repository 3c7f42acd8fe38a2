// Iterates over the blocks of a long text, and parses sections only on demand.
#pragma once

#include "model/post/article.h"
#include "model/text/change_set.h"

#include <functional>
#include <map>
#include <memory>
#include <set>

namespace boardmark {

class PageBlocks {
public:
    /// A reference to a block, which keeps its section alive.
    struct Place {
        std::shared_ptr<const article::Section> section;
        size_t sectionIndex = 0;
        size_t index = 0;

        const article::Block& block() const { return section->blocks[index]; }
    };

    /// `text` must outlive this object.
    PageBlocks(const QString& text, std::function<article::Section(int start)> read)
        : m_text(text), m_read(std::move(read)) {}

    /// These skip folded blocks. `at` returns the last block that starts at or before a position, or else the first.
    std::optional<Place> at(int position);
    std::optional<Place> next(Place place);
    std::optional<Place> previous(Place place);

    bool isFolded(const article::Block& label) const { return !m_opened.contains(label.frames.back().position); }
    void toggle(const article::Block& label);
    void unfoldAround(int position);

    void follow(const ChangeSet& changes);
    /// Drops the parsed sections, but remembers which spoilers are unfolded.
    void forgetSections();
    void reset();

private:
    struct Extent {
        TextRange range;
        int reach = 0;
    };

    /// Null past the last section.
    std::shared_ptr<const article::Section> section(size_t index);
    std::optional<Place> anyAt(int position);
    bool isShown(const article::Block& block) const;

    const QString& m_text;
    std::function<article::Section(int)> m_read;
    /// The sections from the start of the text, as far as it has been read.
    std::vector<Extent> m_extents;
    std::map<size_t, std::shared_ptr<const article::Section>> m_recent;
    /// The positions of the unfolded spoilers.
    std::set<int> m_opened;
};

} // namespace boardmark
