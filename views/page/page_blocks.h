// Iterates over the blocks of a long text, and knows which spoilers are unfolded.
#pragma once

#include "model/post/article.h"
#include "model/text/change_set.h"

#include <functional>
#include <memory>
#include <set>

namespace boardmark {

class PageBlocks {
public:
    /// Gives the section that holds a position, or null past the last.
    using Sections = std::function<std::shared_ptr<const article::Section>(int position)>;

    /// A reference to a block, which keeps its section alive.
    struct Place {
        std::shared_ptr<const article::Section> section;
        size_t index = 0;

        const article::Block& block() const { return section->blocks[index]; }
        /// The blocks that are laid out together with it.
        std::span<const article::Block> group() const;
    };

    explicit PageBlocks(Sections sections) : m_sections(std::move(sections)) {}

    /// These skip folded blocks. `at` returns the last block that starts at or before a position, or else the first.
    std::optional<Place> at(int position) const;
    std::optional<Place> next(Place place) const;
    std::optional<Place> previous(Place place) const;
    std::optional<Place> nextGroup(Place place) const;
    std::optional<Place> previousGroup(Place place) const;

    bool isShown(const article::Block& block) const;
    bool isFolded(const article::Block& label) const { return !m_opened.contains(label.frames.back().position); }
    void toggle(const article::Block& label);
    void unfoldAround(int position);
    void follow(const ChangeSet& changes);
    void foldAll() { m_opened.clear(); }

private:
    std::optional<Place> anyAt(int position) const;

    Sections m_sections;
    /// The positions of the unfolded spoilers.
    std::set<int> m_opened;
};

} // namespace boardmark
