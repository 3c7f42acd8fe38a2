#include "views/page/page_blocks.h"

#include <algorithm>

namespace boardmark {

using article::Block;

std::shared_ptr<const article::Section> PageBlocks::section(size_t index) {
    constexpr size_t mostKept = 24;
    if (const auto known = m_recent.find(index); known != m_recent.end())
        return known->second;
    const int start = index == 0 ? 0 : m_extents[index - 1].range.end;
    if (start >= m_text.size())
        return nullptr;
    auto read = std::make_shared<const article::Section>(m_read(start));
    if (index == m_extents.size())
        m_extents.push_back({read->range, read->reach});
    if (m_recent.size() >= mostKept)
        m_recent.erase(index > m_recent.begin()->first ? m_recent.begin() : std::prev(m_recent.end()));
    return m_recent[index] = read;
}

bool PageBlocks::isShown(const Block& block) const {
    const auto end = block.frames.end() - (block.isSpoilerTitle() ? 1 : 0);
    return std::none_of(block.frames.begin(), end, [&](const article::Frame& frame) {
        return frame.kind == article::Frame::Kind::Hidden && !m_opened.contains(frame.position);
    });
}

std::optional<PageBlocks::Place> PageBlocks::anyAt(int position) {
    while ((m_extents.empty() || m_extents.back().range.end <= position) && section(m_extents.size())) {
    }
    auto index =
        static_cast<size_t>(std::partition_point(m_extents.begin(), m_extents.end(),
                                                 [&](const Extent& extent) { return extent.range.begin <= position; }) -
                            m_extents.begin());
    while (index-- > 0) {
        const auto found = section(index);
        const auto later = std::partition_point(found->blocks.begin(), found->blocks.end(),
                                                [&](const Block& block) { return block.position <= position; });
        if (later != found->blocks.begin())
            return Place{found, index, static_cast<size_t>(later - found->blocks.begin() - 1)};
    }
    for (index = 0; const auto found = section(index); ++index) {
        if (!found->blocks.empty())
            return Place{found, index, 0};
    }
    return std::nullopt;
}

std::optional<PageBlocks::Place> PageBlocks::at(int position) {
    const std::optional<Place> place = anyAt(position);
    return !place || isShown(place->block()) ? place : previous(*place);
}

std::optional<PageBlocks::Place> PageBlocks::next(Place place) {
    for (++place.index; place.section; place.index = 0, place.section = section(++place.sectionIndex)) {
        for (; place.index < place.section->blocks.size(); ++place.index) {
            if (isShown(place.block()))
                return place;
        }
    }
    return std::nullopt;
}

std::optional<PageBlocks::Place> PageBlocks::previous(Place place) {
    while (place.index > 0 || place.sectionIndex > 0) {
        if (place.index == 0) {
            place.section = section(--place.sectionIndex);
            place.index = place.section->blocks.size();
        } else if (--place.index; isShown(place.block())) {
            return place;
        }
    }
    return std::nullopt;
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
    const auto stale = std::find_if(m_extents.begin(), m_extents.end(),
                                    [&](const Extent& extent) { return extent.reach >= changes.oldRange().begin; });
    m_recent.erase(m_recent.lower_bound(stale - m_extents.begin()), m_recent.end());
    m_extents.erase(stale, m_extents.end());
    std::set<int> opened;
    for (const int frame : m_opened)
        opened.insert(changes.map(frame));
    m_opened = std::move(opened);
}

void PageBlocks::forgetSections() {
    m_extents.clear();
    m_recent.clear();
}

void PageBlocks::reset() {
    forgetSections();
    m_opened.clear();
}

} // namespace boardmark
