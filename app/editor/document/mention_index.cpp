#include "app/editor/document/mention_index.h"

#include "app/editor/document/document.h"
#include "parsers/registry/dialects.h"
#include "parsers/registry/mentions.h"

#include <QtConcurrentRun>

namespace boardmark {

MentionIndex::MentionIndex(const Document& document) : m_document(document) {
    const auto forget = [this] {
        m_mentions.reset();
        m_problems.clear();
        invalidate();
    };
    connect(&document, &Document::wasReset, this, forget);
    connect(&document, &Document::dialectChanged, this, &MentionIndex::invalidate);
    connect(&document, &Document::changed, this, &MentionIndex::follow);
}

void MentionIndex::enableBackgroundUpdates() {
    constexpr int pauseMilliseconds = 250;
    m_updatesInBackground = true;
    m_timer.setSingleShot(true);
    m_timer.setInterval(pauseMilliseconds);
    connect(&m_timer, &QTimer::timeout, this, &MentionIndex::start);
    connect(&m_job, &QFutureWatcherBase::finished, this, [this] {
        if (m_isJobStale && !m_timer.isActive())
            start();
        else if (!m_isJobStale && !m_isCurrent)
            take(m_job.result());
    });
}

void MentionIndex::start() {
    // A longer text would take seconds and hundreds of megabytes at every pause, so it waits for `current`.
    constexpr int largestInBackground = 2'000'000;
    if (m_isCurrent || m_job.isRunning() || m_document.text().size() > largestInBackground)
        return;
    m_isJobStale = false;
    m_job.setFuture(QtConcurrent::run([textMirror = m_document.textMirror(), dialect = &m_document.dialect()] {
        const QString text = textMirror->text();
        const std::vector<Span> spans = findDiagrams(text, *dialect);
        return std::make_shared<const Mentions>(mentionsOf({text, spans, dialect}));
    }));
}

void MentionIndex::invalidate() {
    m_isCurrent = false;
    m_isJobStale = true;
    if (m_updatesInBackground)
        m_timer.start();
}

void MentionIndex::follow(const ChangeSet& changes) {
    std::erase_if(m_problems, [&](const Problem& problem) {
        return !changes.keeps(problem.range) ||
               (problem.fix && !std::ranges::all_of(problem.fix->replacements, [&](const Replacement& replacement) {
                    return changes.keeps(replacement.range);
                }));
    });
    for (Problem& problem : m_problems) {
        problem.range = changes.map(problem.range);
        for (Replacement& replacement : problem.fix ? std::span(problem.fix->replacements) : std::span<Replacement>())
            replacement.range =
                replacement.range.shifted(changes.map(replacement.range.begin) - replacement.range.begin);
    }
    invalidate();
}

void MentionIndex::take(SharedMentions mentions) {
    // More would slow down typing.
    constexpr size_t mostProblems = 500;
    m_mentions = std::move(mentions);
    // A long text's own scan may still be to come.
    m_isCurrent = latest() != nullptr;
    const std::span problems =
        std::span(m_mentions->problems).first(std::min(m_mentions->problems.size(), mostProblems));
    m_problems.assign(problems.begin(), problems.end());
    emit updated();
}

const SharedMentions& MentionIndex::current() {
    if (!m_isCurrent)
        take(std::make_shared<const Mentions>(mentionsOf(m_document.post())));
    return m_mentions;
}

const Mentions* MentionIndex::latest() const {
    return m_mentions && std::ssize(m_mentions->diagramNodes) == m_document.count() ? m_mentions.get() : nullptr;
}

} // namespace boardmark
