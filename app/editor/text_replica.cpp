#include "app/editor/text_replica.h"

namespace boardmark {

void TextReplica::follow(const Replacements& replacements) {
    const QMutexLocker lock(&m_pendingMutex);
    m_pending.insert(m_pending.end(), replacements.begin(), replacements.end());
}

QString TextReplica::text() {
    const QMutexLocker textLock(&m_textMutex);
    QMutexLocker pendingLock(&m_pendingMutex);
    const Replacements pending = std::exchange(m_pending, {});
    pendingLock.unlock();
    for (const Replacement& replacement : pending)
        m_text.replace(replacement.range.begin, replacement.range.length(), replacement.text);
    return m_text;
}

} // namespace boardmark
