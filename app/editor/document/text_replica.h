// A document's text for other threads to read.
#pragma once

#include "model/text/change_set.h"
#include "parsers/editing/patch.h"

#include <QMutex>

namespace boardmark {

/// A thread that shared the text itself would make the next edit copy all of it. This copy repeats the edits instead,
/// on the thread that asks for it.
class TextReplica {
public:
    explicit TextReplica(QString text) : m_text(std::move(text)) {}

    /// It never waits for a reader.
    void follow(const ChangeSet& changes);
    QString text();

private:
    QMutex m_pendingMutex;
    std::vector<ChangeSet> m_pending;
    QMutex m_textMutex;
    QString m_text;
};

} // namespace boardmark
