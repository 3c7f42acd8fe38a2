// A copy of a document's text for other threads to read.
#pragma once

#include "model/text/change_set.h"
#include "parsers/editing/patch.h"

#include <QMutex>

namespace boardmark {

/// Sharing the document's `QString` with a thread would make the next edit copy all of it. This class queues the edits
/// instead, and replays them on the thread that calls `text`.
class TextMirror {
public:
    explicit TextMirror(QString text) : m_text(std::move(text)) {}

    /// Queues an edit. Does not wait for a running replay.
    void enqueue(const ChangeSet& changes);
    QString text();

private:
    QMutex m_pendingMutex;
    std::vector<ChangeSet> m_pending;
    QMutex m_textMutex;
    QString m_text;
};

} // namespace boardmark
