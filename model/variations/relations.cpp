#include "model/variations/relations.h"

#include <algorithm>

namespace boardmark::go {

namespace {

/// The dearer and less certain comparisons are made only with this many diagrams before.
constexpr int neighbourhood = 12;

} // namespace

SharedFootprint footprintOf(const boardmark::Diagram& diagram) {
    const auto* own = std::get_if<Diagram>(&diagram);
    return own ? std::make_shared<const Footprint>(*own) : nullptr;
}

void Relations::tryParents(int index, int first, int end) {
    Entry& entry = m_entries[index];
    for (int parent = end - 1; entry.footprint && parent >= std::max(first, index - reach); --parent) {
        const std::optional<Descent>& best = entry.descent;
        if (best ? best->explained == entry.footprint->stoneCount() && best->parent > parent
                 : entry.footprint->stoneCount() == 0)
            return;
        const bool sliding = index - parent <= neighbourhood;
        if (!footprint(parent) || !(sliding || footprint(parent)->mayLeadTo(*entry.footprint)))
            continue;
        std::optional<Descent> found = go::descentOf(*entry.footprint, *footprint(parent), sliding);
        if (found && (!best || std::pair(found->explained, parent) > std::pair(best->explained, best->parent))) {
            found->parent = parent;
            entry.descent = found;
        }
    }
}

void Relations::findStrayStones(int index) {
    Entry& entry = m_entries[index];
    entry.strayStones.reset();
    if (entry.descent || !entry.footprint)
        return;
    for (int parent = index - 1; parent >= std::max(index - neighbourhood, 0) && !entry.strayStones; --parent) {
        entry.strayStones = footprint(parent) ? strayStonesOf(*entry.footprint, *footprint(parent)) : std::nullopt;
        if (entry.strayStones)
            entry.strayStones->descent.parent = parent;
    }
}

void Relations::derive(int index) {
    Entry& entry = m_entries[index];
    entry.branch = entry.descent;
    entry.missedNumber.reset();
    entry.next.reset();
    entry.head = index;
    entry.depth = 0;
    if (!entry.descent)
        return;
    Entry& parent = m_entries[entry.descent->parent];
    if (entry.descent->after == 0 && parent.branch) {
        entry.branch->parent = parent.branch->parent;
        entry.branch->after = parent.branch->after;
        entry.branch->offset += parent.branch->offset;
    }
    if (entry.descent->after == parent.footprint->moveCount() && !parent.next) {
        parent.next = index;
        entry.head = parent.head;
    }
    // One that is numbered like the diagram whose start it shares leaves any fault to that.
    if (entry.descent->after > 0 || parent.footprint->moveCount() == 0 ||
        entry.footprint->numberAfter(0) != parent.footprint->numberAfter(0))
        entry.missedNumber = missedNumberOf(*entry.footprint, *footprint(entry.branch->parent), *entry.branch);
    const int above = entry.head == index ? m_entries[entry.branch->parent].head : entry.head;
    entry.depth = m_entries[above].depth + 1;
}

void Relations::append(SharedFootprint footprint) {
    m_entries.push_back({std::move(footprint)});
    const int index = count() - 1;
    tryParents(index, 0, index);
    findStrayStones(index);
    derive(index);
}

void Relations::assign(int newCount, const std::function<const SharedFootprint&(int)>& footprintAt) {
    int first = 0;
    int oldEnd = count();
    int end = newCount;
    while (first < std::min(end, oldEnd) && footprint(first) == footprintAt(first))
        ++first;
    for (; first < std::min(end, oldEnd) && footprint(oldEnd - 1) == footprintAt(end - 1); --oldEnd)
        --end;
    if (first == oldEnd && first == end)
        return;

    if (end > oldEnd)
        m_entries.insert(m_entries.begin() + oldEnd, end - oldEnd, Entry());
    else if (end < oldEnd)
        m_entries.erase(m_entries.begin() + end, m_entries.begin() + oldEnd);
    const auto shift = [&](int& parent) { parent += parent >= oldEnd ? end - oldEnd : 0; };
    const int affected = end == oldEnd ? std::min(count(), end + reach) : count();
    for (int index = first; index < affected; ++index) {
        Entry& entry = m_entries[index];
        const bool hadParent = entry.descent.has_value();
        const bool lostParent = hadParent && entry.descent->parent >= first && entry.descent->parent < oldEnd;
        const bool near = index < end + neighbourhood;
        if (index < end)
            entry.footprint = footprintAt(index);
        // Diagrams that come or go also move others into or out of the neighbourhood.
        if (index < end || lostParent || (near && end != oldEnd)) {
            entry.descent.reset();
            tryParents(index, 0, index);
        } else {
            if (hadParent)
                shift(entry.descent->parent);
            tryParents(index, first, end);
        }
        if (near || hadParent != entry.descent.has_value())
            findStrayStones(index);
        else if (entry.strayStones)
            shift(entry.strayStones->descent.parent);
    }
    for (int index = 0; index < count(); ++index)
        derive(index);
}

std::optional<int> Relations::previousOf(int index) const {
    const Entry& entry = m_entries[index];
    return entry.descent && entry.head != index ? std::optional(entry.descent->parent) : std::nullopt;
}

std::vector<int> Relations::lineOf(int index) const {
    std::vector<int> line;
    for (std::optional<int> next = m_entries[index].head; next; next = nextOf(*next))
        line.push_back(*next);
    return line;
}

Family Relations::familyOf(int index) const {
    Family family;
    for (const int member : lineOf(index))
        family.line.push_back(
            {member, family.line.empty() ? Cell() : family.line.back().origin + descentOf(member)->offset});
    const int head = m_entries[index].head;
    for (int later = head + 1; later < count(); ++later) {
        const Entry& entry = m_entries[later];
        if (entry.head == later && entry.branch && m_entries[entry.branch->parent].head == head)
            family.variations.push_back(later);
    }
    return family;
}

std::vector<int> Relations::followersOf(int index) const {
    std::vector<int> followers;
    for (int later = index + 1; later < count(); ++later) {
        const std::optional<Descent>& descent = descentOf(later);
        if (descent &&
            (descent->parent == index || std::binary_search(followers.begin(), followers.end(), descent->parent)))
            followers.push_back(later);
    }
    return followers;
}

std::vector<Relative> Relations::relativesOf(int index) const {
    while (descentOf(index))
        index = descentOf(index)->parent;
    std::vector<Relative> relatives{{.index = index, .footprint = footprint(index)}};
    for (const int follower : followersOf(index)) {
        Descent descent = *descentOf(follower);
        descent.parent = static_cast<int>(std::ranges::lower_bound(relatives, descent.parent, {}, &Relative::index) -
                                          relatives.begin());
        relatives.push_back(
            {follower, descent, relatives[descent.parent].origin + descent.offset, footprint(follower)});
    }
    return relatives;
}

std::optional<Slip> Relations::slipOf(int index) const {
    const Entry& entry = m_entries[index];
    return entry.missedNumber ? Slip{*entry.branch, {}, entry.missedNumber} : entry.strayStones;
}

} // namespace boardmark::go
