// The caret on the page, and the edits that are made at it.
#pragma once

#include "app/editor/command_runner.h"
#include "parsers/editing/draft/read_back.h"

namespace boardmark {

/// Every edit is read back, and goes into the document's one undo history. Uses no widgets.
class ProseEditor : public QObject {
    Q_OBJECT

public:
    using Change = std::function<Result<writing::Edit>(const writing::Place&)>;

    ProseEditor(Editor& editor, CommandRunner& runner, Feedback& feedback);

    int anchor() const { return m_anchor; }
    int caret() const { return m_caret; }
    TextRange selection() const { return {std::min(m_anchor, m_caret), std::max(m_anchor, m_caret)}; }
    /// What an input method has not yet committed.
    TextRange composition() const { return m_composition; }
    /// Set if bold or italic has been switched for what is typed next.
    const std::optional<writing::Styles>& styles() const { return m_styles; }
    bool isApplying() const { return m_isApplying; }
    /// The document's sections, with the empty paragraph or the last space that the caret may be in.
    std::shared_ptr<const article::Section> sectionAt(int position) const;

    /// Moves the caret. An empty paragraph or a spare space that it leaves is taken back.
    void select(int anchor, int caret);
    /// The same for a caret that has moved in the text pane, where the text stays as it is.
    void follow(int anchor, int caret);

    /// After an undo, shows the empty paragraph that the caret may be in again.
    void findBlank();

    void type(const QString& text);
    /// Replaces the last uncommitted text of an input method.
    void compose(const QString& committed, const QString& uncommitted);
    void erase(int direction);
    /// One undo step of its own. False if it is refused, or waits for the user's consent.
    bool run(const QString& title, const Change& change);
    /// Inserts markup at `position`, and removes the selection in the same step.
    void moveSelectionTo(int position);

    /// Asks about the selection.
    template <typename Query>
    auto ask(Query query) const {
        return query(placeAt(selection()));
    }

signals:
    /// `isEdit` is unset if only the caret has moved.
    void selectionChanged(bool isEdit);

private:
    writing::Place placeAt(TextRange selection, bool changesBlocks = true) const;
    /// Whether the caret's block has words on that side of it, so that a key there leaves the blocks as they are.
    bool hasWordsBeside(int direction) const;
    bool apply(const QString& title, const Change& change, Document::MergeKey key, bool changesBlocks = true);
    Document::MergeKey typingKey(bool erases);
    void leaveBlank();
    void onDocumentChanged(const ChangeSet& changes);
    void moveTo(TextRange selection);

    Editor& m_editor;
    CommandRunner& m_runner;
    Feedback& m_feedback;
    int m_anchor = 0;
    int m_caret = 0;
    TextRange m_composition;
    std::optional<writing::Styles> m_styles;
    /// Where the last edit left a place that readers would not see.
    std::optional<int> m_blank;
    int m_typedFrom = 0;
    /// The key of the last edit, while that is the last in the history.
    Document::MergeKey m_key = Document::noMerge;
    /// Whether more of the same kind joins that edit: typing or erasing.
    std::optional<bool> m_isErasing;
    bool m_isApplying = false;
};

} // namespace boardmark
