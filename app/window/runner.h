// Runs the editor's commands for the window: it says why one is refused, and asks before one loses anything.
#pragma once

#include "app/editor/editor.h"
#include "app/window/feedback.h"

namespace boardmark {

class Runner {
public:
    Runner(Editor& editor, Feedback& feedback) : m_editor(editor), m_feedback(feedback) {}

    /// True if it was done at once. `goAhead` labels the button that accepts its losses.
    bool run(const Command& command, const QString& goAhead = {}, Document::MergeKey key = Document::noMerge);

    void runDespiteLosses(const Command& command);

    /// Changes the current diagram. Where its markup has another form that would hold the change, that is offered.
    bool change(const Diagram& changed, const QString& title, Document::MergeKey key = Document::noMerge);

    /// Moves a diagram with its prose, or offers to move it alone where that cannot be done.
    void move(int from, int to);

    void offer(const Suggestion& suggestion);

private:
    bool finish(const Result<Patch>& patch, const QString& title, const QString& goAhead, Document::MergeKey key);

    Editor& m_editor;
    Feedback& m_feedback;
};

} // namespace boardmark
