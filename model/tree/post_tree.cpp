#include "model/tree/post_tree.h"

#include <algorithm>

namespace boardmark {
namespace {

/// The slower and less certain comparisons are made only with this many preceding diagrams.
constexpr int neighbourhood = 12;

} // namespace

bool PostTree::areComparable(int index, int other) const {
    const PositionHistory* a = historyOf(index).get();
    const PositionHistory* b = historyOf(other).get();
    return a && b && typeid(*a) == typeid(*b);
}

void PostTree::tryParents(int index, int first, int end) {
    Entry& entry = m_entries[index];
    const int most = entry.history ? entry.history->initialStoneCount() : 0;
    for (int parent = end - 1; most > 0 && parent >= std::max(first, index - searchDistance); --parent) {
        const std::optional<ParentLink>& best = entry.parentLink;
        if (best && best->matchedStones == most && best->parent > parent)
            return;
        if (!areComparable(index, parent))
            continue;
        std::optional<ParentLink> found =
            entry.history->findParentLink(*historyOf(parent), index - parent <= neighbourhood);
        if (found &&
            (!best || std::pair(found->matchedStones, parent) > std::pair(best->matchedStones, best->parent))) {
            found->parent = parent;
            entry.parentLink = found;
        }
    }
}

void PostTree::findNearMiss(int index) {
    Entry& entry = m_entries[index];
    entry.nearMiss.reset();
    for (int parent = index - 1; !entry.parentLink && !entry.nearMiss && parent >= std::max(index - neighbourhood, 0);
         --parent) {
        entry.nearMiss = areComparable(index, parent) ? entry.history->nearMissOf(*historyOf(parent)) : std::nullopt;
        if (entry.nearMiss)
            entry.nearMiss->parentLink.parent = parent;
    }
}

void PostTree::addNodeOf(const Entry& entry) {
    addNode(entry.history ? entry.history->moveCount() : 0, entry.parentLink);
}

void PostTree::append(SharedHistory history) {
    const int index = count();
    m_entries.push_back({std::move(history)});
    tryParents(index, 0, index);
    findNearMiss(index);
    addNodeOf(m_entries.back());
}

void PostTree::assign(int newCount, const std::function<const SharedHistory&(int)>& historyAt) {
    int first = 0;
    int oldEnd = count();
    int end = newCount;
    while (first < std::min(end, oldEnd) && historyOf(first) == historyAt(first))
        ++first;
    for (; first < std::min(end, oldEnd) && historyOf(oldEnd - 1) == historyAt(end - 1); --oldEnd)
        --end;
    if (first == oldEnd && first == end)
        return;

    if (end > oldEnd)
        m_entries.insert(m_entries.begin() + oldEnd, end - oldEnd, Entry());
    else if (end < oldEnd)
        m_entries.erase(m_entries.begin() + end, m_entries.begin() + oldEnd);
    const auto shift = [&](int& parent) { parent += parent >= oldEnd ? end - oldEnd : 0; };
    const int affected = end == oldEnd ? std::min(newCount, end + searchDistance) : newCount;
    for (int index = first; index < affected; ++index) {
        Entry& entry = m_entries[index];
        const bool hadParent = entry.parentLink.has_value();
        const bool lostParent = hadParent && entry.parentLink->parent >= first && entry.parentLink->parent < oldEnd;
        const bool near = index < end + neighbourhood;
        if (index < end)
            entry.history = historyAt(index);
        // Inserting or removing diagrams also moves others into or out of the neighbourhood.
        if (index < end || lostParent || (near && end != oldEnd)) {
            entry.parentLink.reset();
            tryParents(index, 0, index);
        } else {
            if (hadParent)
                shift(entry.parentLink->parent);
            tryParents(index, first, end);
        }
        if (near || hadParent != entry.parentLink.has_value())
            findNearMiss(index);
        else if (entry.nearMiss)
            shift(entry.nearMiss->parentLink.parent);
    }
    clear();
    for (const Entry& entry : m_entries)
        addNodeOf(entry);
}

std::optional<ContinuityError> PostTree::continuityErrorOf(int index) const {
    const std::optional<ParentLink>& parentLink = parentLinkOf(index);
    const std::optional<ParentLink>& branch = branchOf(index);
    if (!parentLink || !branch)
        return m_entries[index].nearMiss;
    // If it has the same start and first number as its parent, any error is reported for the parent alone.
    const PositionHistory& own = *historyOf(index);
    if (parentLink->after == 0 && moveCount(parentLink->parent) > 0 &&
        own.numberAfter(0) == historyOf(parentLink->parent)->numberAfter(0))
        return std::nullopt;
    const std::optional<int> number = own.expectedNumber(*historyOf(branch->parent), *branch);
    return number ? std::optional(ContinuityError{*branch, {}, number}) : std::nullopt;
}

} // namespace boardmark
