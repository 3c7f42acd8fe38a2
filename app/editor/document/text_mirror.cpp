#include "app/editor/document/text_mirror.h"

namespace boardmark {

void TextMirror::enqueue(const ChangeSet& changes) {
    const QMutexLocker lock(&m_pendingMutex);
    m_pending.push_back(changes);
}

QString TextMirror::text() {
    const QMutexLocker textLock(&m_textMutex);
    QMutexLocker pendingLock(&m_pendingMutex);
    const std::vector<ChangeSet> pending = std::exchange(m_pending, {});
    pendingLock.unlock();
    for (const ChangeSet& changes : pending) {
        for (const Replacement& replacement : changes.inSequence())
            m_text.replace(replacement.range.begin, replacement.range.length(), replacement.text);
    }
    return m_text;
}

} // namespace boardmark
