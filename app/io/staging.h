// Names the files in which new content waits until it is whole, and clears those that a killed process left.
#pragma once

#include <QMutex>
#include <QSet>
#include <QString>

namespace boardmark {

/// The staging files of one batch. Their names say which process owns them. Threads may share it.
class Staging {
public:
    Staging();
    ~Staging();
    Q_DISABLE_COPY_MOVE(Staging)

    /// Call before staging in `folder`. Clears what others left there, and notes it for `clearAbandonedStaging`.
    void enter(const QString& folder);
    QString pathOf(const QString& folder, int index) const;

private:
    QString m_stem;
    QMutex m_mutex;
    QSet<QString> m_folders;
    QString m_notePath;
};

/// Removes the staging files of processes that have died, from every folder that they noted.
void clearAbandonedStaging();

} // namespace boardmark
