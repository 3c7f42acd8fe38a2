#include "app/editor/command_runner.h"

#include "parsers/api/capabilities.h"
#include "parsers/registry/registry.h"

namespace boardmark {

namespace {

/// Of the other formats that can represent the change from `old` to `changed`, the one with the fewest losses.
const Format* bestFormatForChange(const Diagram& changed, const Diagram& old, const Format& own, const Format* usual,
                                  const Dialect* dialect) {
    const Format* best = nullptr;
    size_t fewest = 0;
    for (const Format* format : allFormats()) {
        if (format->game() != own.game() || format->id() == own.id())
            continue;
        const Fitted fitted = format->fit(changed);
        const Fitted before = format->fit(old);
        const bool holds =
            fitted.diagram != before.diagram && (fitted.acceptable() || fitted.losses.size() <= before.losses.size());
        const size_t cost =
            4 * fitted.losses.size() + (format == usual ? 0 : 2) + (format->nativeDialect() == dialect ? 0 : 1);
        if (holds && (!best || cost < fewest)) {
            best = format;
            fewest = cost;
        }
    }
    return best;
}

/// Whether `command` fails with `error` only because a selected position is given by moves.
bool needsExplicitPosition(const Editor& editor, const Command& command, const QString& error) {
    const Post post = editor.document().post();
    const Selection selection =
        command.currentOnly && editor.hasDiagram() ? Selection{editor.current()} : editor.selection();
    Replacements edits;
    for (const int index : selection) {
        if (const std::optional<Replacements> edit = post.parse(index).explicitPositionEdit)
            std::ranges::copy(shifted(*edit, post.spans[index].range.begin), std::back_inserter(edits));
    }
    if (edits.empty())
        return false;
    const QString text = applied(post.text, edits);
    const std::vector<Span> spans = scanAll(text);
    return spans.size() == post.spans.size() &&
           command.plan({text, spans}, selection).map([](const Patch&) {}) != failure(error);
}

QString refusalMessage(const Fitted& fitted) {
    if (const Result<> acceptable = fitted.acceptable(); !acceptable)
        return acceptable.error();
    return fitted.losses.empty() ? Tr::tr("This markup cannot hold that.") : fitted.losses.front().message;
}

} // namespace

bool CommandRunner::run(const Command& command, const QString& confirmLabel, Document::MergeKey key) {
    const Result<Patch> patch = m_editor.plan(command);
    if (!patch && needsExplicitPosition(m_editor, command, patch.error())) {
        const Command expandToPosition = commands::expandToPosition();
        m_feedback.offer(patch.error(), {{expandToPosition.title, [=, this] {
                                              if (run(expandToPosition))
                                                  run(command, confirmLabel);
                                          }}});
        return false;
    }
    const bool single = command.currentOnly || m_editor.selection().size() == 1;
    if (command.change && single && (!patch || patch->replacements().empty())) {
        const Result<Diagram> changed = command.change(m_editor.diagram());
        if (changed && *changed != m_editor.diagram() && offerAlternatives(*changed, command.title))
            return false;
    }
    return finish(patch, command, confirmLabel, key);
}

bool CommandRunner::offerAlternatives(const Diagram& changed, const QString& title) {
    const Format& format = m_editor.format();
    const Fitted fitted = fitInPlace(format, m_editor.source(), changed);
    const bool ignored = fitted.diagram == m_editor.diagram();
    if (fitted.acceptable() && !ignored)
        return false;
    const auto* forms = format.as<AlternativeForms>();
    if (const std::optional<Suggestion> other = forms ? forms->otherForm(m_editor.source(), changed) : std::nullopt) {
        offer({*other},
              [title = other->title](const Diagram& diagram) { return commands::changeForm(title, diagram); });
        return true;
    }
    std::vector<Feedback::Choice> choices;
    if (const Format* other =
            bestFormatForChange(changed, m_editor.diagram(), format, m_settings.preferredFormat(format.game()),
                                &m_editor.document().dialect())) {
        choices.push_back({Tr::tr("Convert to: %1").arg(other->title()),
                           [=, this] { run(commands::convertChanged(*other, changed), Tr::tr("Convert anyway")); }});
    }
    if (!ignored)
        choices.push_back({Tr::tr("Use the closest match"), [=, this] { change(fitted.diagram, title); }});
    if (!choices.empty())
        m_feedback.offer(refusalMessage(fitted), choices);
    return !choices.empty();
}

void CommandRunner::offerFormatFor(const Diagram& sample) {
    const Format& format = m_editor.format();
    const Result<> usable = format.fit(sample).acceptable();
    if (usable)
        return;
    const Format* other = nullptr;
    for (const Format* candidate : allFormats()) {
        const bool isBetter = !other || (candidate->nativeDialect() == &m_editor.document().dialect() &&
                                         other->nativeDialect() != candidate->nativeDialect());
        if (isBetter && candidate->game() == format.game() && candidate->fit(sample).acceptable())
            other = candidate;
    }
    if (!other)
        return m_feedback.showStatus(usable.error());
    const Format& target = *other;
    m_feedback.offer(usable.error(), {{Tr::tr("Convert to: %1").arg(target.title()), [this, &target] {
                                           run(commands::convertChanged(target, m_editor.diagram()),
                                               Tr::tr("Convert anyway"));
                                       }}});
}

void CommandRunner::runIgnoringLosses(const Command& command) {
    Result<Patch> patch = m_editor.plan(command);
    if (patch && patch->sentences.empty())
        patch->losses.clear();
    finish(patch, command, {}, Document::noMerge);
}

bool CommandRunner::finish(const Result<Patch>& patch, const Command& command, const QString& confirmLabel,
                           Document::MergeKey key) {
    if (!patch) {
        m_feedback.showStatus(patch.error());
        return false;
    }
    const QStringList losses = patch->lossMessages();
    if (!patch->sentences.empty()) {
        reviewSentences(*patch, command);
        return false;
    }
    m_feedback.confirmLosses(losses, confirmLabel.isEmpty() ? Tr::tr("Do it anyway") : confirmLabel,
                             [this, accepted = *patch, command, key] {
                                 m_editor.apply(accepted, command, key);
                                 offerCorrection();
                             });
    return losses.isEmpty();
}

void CommandRunner::reviewSentences(const Patch& patch, const Command& command) {
    QStringList changes;
    for (const SentenceChange& sentence : patch.sentences)
        changes += sentence.before + "\n→ " + sentence.after;
    m_feedback.review(Tr::tr("These sentences change too. Untick any that should stay."), changes, patch.lossMessages(),
                      Tr::tr("Apply"), [=, this](const std::vector<bool>& ticked) {
                          Patch accepted = patch;
                          for (size_t index = 0; index < ticked.size(); ++index) {
                              if (!ticked[index])
                                  accepted.sentences[index].replacements.clear();
                          }
                          m_editor.apply(accepted, command);
                      });
    m_feedback.focusOffer();
}

void CommandRunner::offerCorrection() {
    const Correction* correction = m_editor.correction();
    if (const std::optional<Correction::Offer> offer =
            correction ? correction->offerFor(m_editor.diagram()) : std::nullopt)
        m_feedback.offer(offer->question, {{offer->title, [this, command = offer->command] { run(command); }}});
}

bool CommandRunner::change(const Diagram& changed, const QString& title, Document::MergeKey key) {
    return run(commands::changeTo(title, changed), {}, key);
}

void CommandRunner::moveSelection(int before) {
    const Command command = commands::moveBefore(before);
    const Result<Patch> moved = m_editor.plan(command);
    if (moved || m_editor.selection().size() > 1) {
        finish(moved, command, {}, Document::noMerge);
        return;
    }
    const int to = before > m_editor.current() ? before - 1 : before;
    m_feedback.offer(moved.error(), {{Tr::tr("Move the diagram alone"), [=, this] { run(commands::moveAlone(to)); }}});
}

void CommandRunner::shiftSelection(int step) {
    const Selection selection = m_editor.selection();
    moveSelection(step < 0 ? std::max(selection.front() - 1, 0)
                           : std::min(selection.back() + 2, m_editor.document().count()));
}

void CommandRunner::offer(const std::vector<Suggestion>& suggestions,
                          const std::function<Command(const Diagram&)>& commandFor) {
    std::vector<Feedback::Choice> choices;
    choices.reserve(suggestions.size());
    for (const Suggestion& suggestion : suggestions)
        choices.push_back({suggestion.title, [=, this] { run(commandFor(suggestion.diagram)); }});
    m_feedback.offer(suggestions.front().question, choices);
}

} // namespace boardmark
