#include "app/window/runner.h"

namespace boardmark {

bool Runner::run(const Command& command, const QString& goAhead, Document::MergeKey key) {
    return finish(m_editor.plan(command), command.title, goAhead, key);
}

void Runner::runDespiteLosses(const Command& command) {
    if (const Result<Patch> patch = m_editor.plan(command))
        m_editor.apply(*patch, command.title);
    else
        m_feedback.say(patch.error());
}

bool Runner::finish(const Result<Patch>& patch, const QString& title, const QString& goAhead, Document::MergeKey key) {
    if (!patch) {
        m_feedback.say(patch.error());
        return false;
    }
    QStringList losses;
    for (const Problem& loss : patch->losses)
        losses += loss.message;
    m_feedback.confirmLosses(losses, goAhead.isEmpty() ? Tr::tr("Do it anyway") : goAhead,
                             [this, accepted = *patch, title, key] { m_editor.apply(accepted, title, key); });
    return losses.isEmpty();
}

bool Runner::change(const Diagram& changed, const QString& title, Document::MergeKey key) {
    const Result<Patch> patch = m_editor.plan(commands::changeTo(title, changed));
    if (const std::optional<Suggestion> other = patch ? std::nullopt : m_editor.format().otherForm(changed)) {
        offer(*other);
        return false;
    }
    return finish(patch, title, {}, key);
}

void Runner::move(int from, int to) {
    if (to < 0 || to >= m_editor.document().count())
        return;
    m_editor.select(from);
    const Command command = commands::moveWithProse(to);
    if (const Result<Patch> patch = m_editor.plan(command))
        m_editor.apply(*patch, command.title);
    else
        m_feedback.offer(patch.error(),
                         {{Tr::tr("Move the diagram alone"), [=, this] { run(commands::moveAlone(to)); }}});
}

void Runner::offer(const Suggestion& suggestion) {
    m_feedback.offer(suggestion.question,
                     {{suggestion.title, [=, this] { change(suggestion.diagram, suggestion.title); }}});
}

} // namespace boardmark
