// Runs the editor's commands for the user: it says why one is refused, and asks before one loses anything.
#pragma once

#include "app/editor/editor.h"
#include "app/editor/feedback.h"
#include "app/io/settings.h"

namespace boardmark {

class Runner {
public:
    Runner(Editor& editor, Feedback& feedback, const Settings& settings)
        : m_editor(editor), m_feedback(feedback), m_settings(settings) {}

    /// True if it was done at once. A change that the markup cannot hold brings the offer of one that can.
    /// `goAhead` labels the button that accepts its losses.
    bool run(const Command& command, const QString& goAhead = {}, Document::MergeKey key = Document::noMerge);

    void runDespiteLosses(const Command& command);

    bool change(const Diagram& changed, const QString& title, Document::MergeKey key = Document::noMerge);
    /// Moves the selected diagrams with their prose. Where that cannot be done, it offers to move a single one alone.
    void moveSelection(int before);
    /// By one place: -1 or 1.
    void shiftSelection(int step);
    /// They all have the same question.
    void offer(const std::vector<Suggestion>& suggestions, const std::function<Command(const Diagram&)>& commandFor);
    /// Says that the current markup cannot hold a tool's work, and offers one that can.
    void offerMarkupFor(const Diagram& sample);

private:
    bool finish(const Result<Patch>& patch, const Command& command, const QString& goAhead, Document::MergeKey key);

    /// After a click, offers to renumber the line or to change the related diagrams.
    void offerCorrection();
    /// False if there is nothing to offer.
    bool offerWayOut(const Diagram& changed, const QString& title);

    Editor& m_editor;
    Feedback& m_feedback;
    const Settings& m_settings;
};

} // namespace boardmark
