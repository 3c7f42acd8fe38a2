// Keeps the mentions of a document resolved, off the window's thread once editing pauses.
#pragma once

#include "model/mentions/mention.h"
#include "model/text/change_set.h"

#include <QFutureWatcher>
#include <QTimer>

#include <memory>

namespace boardmark {

class Document;

using SharedMentions = std::shared_ptr<const Mentions>;

class MentionIndex : public QObject {
    Q_OBJECT

public:
    explicit MentionIndex(const Document& document);
    void enableBackgroundUpdates();

    /// Resolves them now, if the text has changed.
    const SharedMentions& current();
    /// Null while the text has changed since.
    const Mentions* known() const { return m_isCurrent ? m_mentions.get() : nullptr; }
    /// The last ones, as long as the text has as many diagrams. Their ranges may be out of date.
    const Mentions* latest() const;
    /// Those of the last ones that no edit has touched, at their places in the text as it is.
    const std::vector<Problem>& problems() const { return m_problems; }

signals:
    void updated();

private:
    void invalidate();
    void follow(const ChangeSet& changes);
    void start();
    void take(SharedMentions mentions);

    const Document& m_document;
    SharedMentions m_mentions;
    bool m_isCurrent = false;
    std::vector<Problem> m_problems;

    bool m_updatesInBackground = false;
    QTimer m_timer;
    QFutureWatcher<SharedMentions> m_job;
    /// The text has changed since the running job began.
    bool m_isJobStale = false;
};

} // namespace boardmark
