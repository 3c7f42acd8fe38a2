// Names the temporary files that new content is written to, and removes those left by a killed process.
#pragma once

#include <QMutex>
#include <QSet>
#include <QString>

namespace boardmark {

/// The temporary files of one batch. Their names identify the owning process. Thread-safe.
class Staging {
public:
    Staging();
    ~Staging();
    Q_DISABLE_COPY_MOVE(Staging)

    /// Call before staging in `folder`. Removes abandoned files there, and records it for `clearAbandonedStaging`.
    void addFolder(const QString& folder);
    QString pathOf(const QString& folder, int index) const;

private:
    QString m_stem;
    QMutex m_mutex;
    QSet<QString> m_folders;
    QString m_notePath;
};

/// Removes the temporary files of dead processes from every folder that they recorded.
void clearAbandonedStaging();

} // namespace boardmark
