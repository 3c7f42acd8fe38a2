// The problems of a handout: which of them are printed, in what order, and what an engine has found in them.
#pragma once

#include "app/editor/handout/exercise_source.h"

namespace boardmark {

/// It reads its source when it is first asked. Uses no widgets.
class Handout {
public:
    enum class Order : quint8 { AsWritten, ByRating, Shuffled };

    struct Entry {
        Exercise exercise;
        bool isChosen = true;

        using Key = std::pair<int, int>;
        Key key() const { return {exercise.source, exercise.branch}; }
    };

    explicit Handout(std::unique_ptr<ExerciseSource> source);

    ExerciseSource& source() { return *m_source; }
    const ExerciseSource::Range& range() const { return m_range; }

    /// In the order of print.
    const std::vector<Entry>& entries();
    std::vector<Exercise> chosen();
    /// Whether any is left out or has changed its place.
    bool isArranged() const;
    /// Whether the source has further problems that the filter accepts.
    bool hasMore() const { return m_hasMore; }

    void setFilter(const GameFilter& filter, int most);
    /// Reads the source again after a correction. The order and the choice stay.
    void reload();
    void setChosen(int index, bool isChosen) { m_entries[index].isChosen = isChosen; }
    void swap(int first, int second) { std::swap(m_entries[first], m_entries[second]); }
    void sort(Order order);

    /// Nothing unless an engine has checked the problem as it is now.
    std::optional<QStringList> faultsOf(const Exercise& exercise) const;
    void setFaults(const Exercise& exercise, const QStringList& faults);

private:
    std::unique_ptr<ExerciseSource> m_source;
    ExerciseSource::Range m_range;
    GameFilter m_filter;
    int m_most;
    Order m_order = Order::AsWritten;
    std::vector<Entry> m_entries;
    bool m_isRead = false;
    bool m_hasMore = false;
    QHash<QString, QStringList> m_faults;
};

} // namespace boardmark
