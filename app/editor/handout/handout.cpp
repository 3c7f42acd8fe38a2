#include "app/editor/handout/handout.h"

#include "model/games/description.h"

#include <QRandomGenerator>

namespace boardmark {
namespace {

/// All that an engine's verdict depends on.
QString fingerprintOf(const Exercise& exercise) {
    QStringList parts{describe(exercise.problem), exercise.caption()};
    for (const AnswerLine& line : exercise.lines)
        parts << QString::number(static_cast<int>(line.role)) << line.moves;
    return parts.join(u'\n');
}

} // namespace

Handout::Handout(std::unique_ptr<ExerciseSource> source)
    : m_source(std::move(source)), m_range(m_source->range()), m_most(m_range.usualCount) {}

const std::vector<Handout::Entry>& Handout::entries() {
    if (!m_isRead)
        reload();
    return m_entries;
}

std::vector<Exercise> Handout::chosen() {
    std::vector<Exercise> exercises;
    for (const Entry& entry : entries()) {
        if (entry.isChosen)
            exercises.push_back(entry.exercise);
    }
    // The introduction stays at the top, whatever becomes of the first problem.
    for (const Entry& entry : m_entries) {
        if (!exercises.empty() && !entry.exercise.introduction.isEmpty())
            exercises.front().introduction = entry.exercise.introduction;
    }
    return exercises;
}

bool Handout::isArranged() const {
    return !std::ranges::all_of(m_entries, &Entry::isChosen) || !std::ranges::is_sorted(m_entries, {}, &Entry::key);
}

void Handout::setFilter(const GameFilter& filter, int most) {
    m_filter = filter;
    m_most = most;
    reload();
    sort(m_order);
}

void Handout::reload() {
    std::map<Entry::Key, std::pair<size_t, bool>> earlier;
    for (size_t place = 0; place < m_entries.size(); ++place)
        earlier[m_entries[place].key()] = {place, m_entries[place].isChosen};
    // A new problem goes after the one before it in the source.
    std::multimap<size_t, Entry> placed;
    size_t place = 0;
    for (Exercise& exercise : m_source->read(m_filter, m_most, m_hasMore)) {
        Entry entry{std::move(exercise)};
        if (const auto known = earlier.find(entry.key()); known != earlier.end())
            std::tie(place, entry.isChosen) = known->second;
        placed.emplace(place, std::move(entry));
    }
    m_entries.clear();
    for (auto& entry : placed)
        m_entries.push_back(std::move(entry.second));
    m_isRead = true;
}

void Handout::sort(Order order) {
    m_order = order;
    std::ranges::sort(m_entries, {}, &Entry::key);
    if (order == Order::ByRating)
        std::ranges::stable_sort(m_entries, {}, [](const Entry& entry) { return entry.exercise.rating; });
    else if (order == Order::Shuffled)
        std::shuffle(m_entries.begin(), m_entries.end(), *QRandomGenerator::global());
}

std::optional<QStringList> Handout::faultsOf(const Exercise& exercise) const {
    const auto found = m_faults.isEmpty() ? m_faults.constEnd() : m_faults.constFind(fingerprintOf(exercise));
    return found == m_faults.constEnd() ? std::nullopt : std::optional(*found);
}

void Handout::setFaults(const Exercise& exercise, const QStringList& faults) {
    m_faults[fingerprintOf(exercise)] = faults;
}

} // namespace boardmark
