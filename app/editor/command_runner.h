// Runs commands interactively: reports why one fails, and asks for confirmation before one loses anything.
#pragma once

#include "app/editor/editor.h"
#include "app/editor/feedback.h"
#include "app/io/settings.h"

namespace boardmark {

class CommandRunner {
public:
    CommandRunner(Editor& editor, Feedback& feedback, const Settings& settings)
        : m_editor(editor), m_feedback(feedback), m_settings(settings) {}

    /// True if the command was applied immediately. If the format cannot hold the change, offers one that can.
    /// `confirmLabel` labels the button that accepts any losses.
    bool run(const Command& command, const QString& confirmLabel = {}, Document::MergeKey key = Document::noMerge);

    void runIgnoringLosses(const Command& command);

    bool change(const Diagram& changed, const QString& title, Document::MergeKey key = Document::noMerge);
    /// Moves the selected diagrams with their prose. If that fails for a single diagram, offers to move it alone.
    void moveSelection(int before);
    /// Moves the selection by one place. `step` is -1 or 1.
    void shiftSelection(int step);
    /// Offers the suggestions as choices, under the first one's question.
    void offer(const std::vector<Suggestion>& suggestions, const std::function<Command(const Diagram&)>& commandFor);
    /// If the current format cannot hold a tool's `sample` diagram, says so and offers a format that can.
    void offerFormatFor(const Diagram& sample);

private:
    bool finish(const Result<Patch>& patch, const Command& command, const QString& confirmLabel,
                Document::MergeKey key);

    void reviewSentences(const Patch& patch, const Command& command);
    /// After a click, offers to renumber the line or to change the related diagrams.
    void offerCorrection();
    /// Offers another form or format, or the closest diagram that fits. False if there is nothing to offer.
    bool offerAlternatives(const Diagram& changed, const QString& title);

    Editor& m_editor;
    Feedback& m_feedback;
    const Settings& m_settings;
};

} // namespace boardmark
