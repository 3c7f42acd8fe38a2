#include "views/page/page_blocks.h"

#include <algorithm>

namespace boardmark {

using article::Block;

std::span<const Block> PageBlocks::Place::group() const {
    size_t first = index;
    while (first > 0 && section->blocks[first].joinsPrevious)
        --first;
    const std::span rest = std::span(section->blocks).subspan(first);
    return rest.first(article::countInGroup(rest));
}

bool PageBlocks::isShown(const Block& block) const {
    const auto end = block.frames.end() - (block.isSpoilerTitle() ? 1 : 0);
    return std::none_of(block.frames.begin(), end, [&](const article::Frame& frame) {
        return frame.kind == article::Frame::Kind::Hidden && !m_opened.contains(frame.position);
    });
}

std::optional<PageBlocks::Place> PageBlocks::anyAt(int position) const {
    for (auto section = m_sections(position); section;
         section = section->range.begin > 0 ? m_sections(section->range.begin - 1) : nullptr) {
        const auto later = std::ranges::partition_point(section->blocks,
                                                        [&](const Block& block) { return block.position <= position; });
        if (later != section->blocks.begin())
            return Place{section, static_cast<size_t>(later - section->blocks.begin() - 1)};
    }
    for (auto section = m_sections(0); section; section = m_sections(section->range.end)) {
        if (!section->blocks.empty())
            return Place{section, 0};
    }
    return std::nullopt;
}

std::optional<PageBlocks::Place> PageBlocks::at(int position) const {
    const std::optional<Place> place = anyAt(position);
    return !place || isShown(place->block()) ? place : previous(*place);
}

std::optional<PageBlocks::Place> PageBlocks::next(Place place) const {
    for (++place.index; place.section; place = {m_sections(place.section->range.end)}) {
        for (; place.index < place.section->blocks.size(); ++place.index) {
            if (isShown(place.block()))
                return place;
        }
    }
    return std::nullopt;
}

std::optional<PageBlocks::Place> PageBlocks::previous(Place place) const {
    while (place.index > 0 || place.section->range.begin > 0) {
        if (place.index == 0) {
            place.section = m_sections(place.section->range.begin - 1);
            place.index = place.section->blocks.size();
        } else if (--place.index; isShown(place.block())) {
            return place;
        }
    }
    return std::nullopt;
}

std::optional<PageBlocks::Place> PageBlocks::nextGroup(Place place) const {
    place.index = &place.group().back() - place.section->blocks.data();
    return next(place);
}

std::optional<PageBlocks::Place> PageBlocks::previousGroup(Place place) const {
    place.index = place.group().data() - place.section->blocks.data();
    return previous(place);
}

void PageBlocks::toggle(const Block& label) {
    if (const int position = label.frames.back().position; m_opened.erase(position) == 0)
        m_opened.insert(position);
}

void PageBlocks::unfoldAround(int position) {
    const std::optional<Place> place = anyAt(position);
    if (!place || place->block().isSpoilerTitle())
        return;
    for (const article::Frame& frame : place->block().frames) {
        if (frame.kind == article::Frame::Kind::Hidden)
            m_opened.insert(frame.position);
    }
}

void PageBlocks::follow(const ChangeSet& changes) {
    std::set<int> opened;
    for (const int frame : m_opened)
        opened.insert(changes.map(frame));
    m_opened = std::move(opened);
}

} // namespace boardmark
