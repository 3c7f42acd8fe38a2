// A document with its current diagram and selection, used by both the window and the command line.
#pragma once

#include "app/editor/commands.h"
#include "app/editor/correction.h"
#include "app/editor/document/document.h"
#include "app/editor/document/mention_index.h"
#include "model/games/board_model.h"
#include "model/mentions/chess_walk.h"

namespace boardmark {

/// Keeps the board model on the current diagram, and runs commands on the selected ones. Uses no widgets.
class Editor : public QObject {
    Q_OBJECT

public:
    Editor();

    Document& document() { return m_document; }
    const Document& document() const { return m_document; }
    BoardModel& model() { return m_model; }
    const BoardModel& model() const { return m_model; }
    MentionIndex& mentions() { return m_mentions; }
    const MentionIndex& mentions() const { return m_mentions; }

    bool hasDiagram() const { return m_document.count() > 0; }
    int current() const { return m_current; }

    // These need a current diagram.
    const Span& span() const { return m_document.spans()[m_current]; }
    const Format& format() const { return *span().format; }
    const Diagram& diagram() const { return *m_model.diagram(); }
    QString source() const { return span().range.in(m_document.text()).toString(); }
    /// The cell's range in the document's text.
    TextRange rangeOf(Cell cell) const { return m_cells[cell].shifted(span().range.begin); }
    std::optional<Cell> cellAt(int position) const;
    ToolContext toolContext(bool alternate = false) const;
    /// Whether the current diagram is in a quotation, where moves must not be played.
    bool isQuoted() const;

    /// The format for a game's first diagram: one that is native to the document's dialect, or else `usual`.
    const Format* formatForNew(Game game, const Format* usual) const;

    /// Makes a diagram the current and only selected one.
    void select(int index);
    /// If `current` is not in `several`, the first of them becomes current.
    void select(const Selection& several, int current);
    void selectAll();
    /// The diagrams that commands act on.
    Selection selection() const;
    void setLastMove(int number) { m_lastMove = number; }

    /// Null unless the board shows a position from the chess moves in the text.
    const chess::Walk* walk() const { return m_walk ? &*m_walk : nullptr; }
    /// Shows the walk's place until the next step, edit or choice of a diagram.
    void showWalk(const chess::Walk& walk, const Diagram& picture);

    /// Whether edits leave the mentions in the prose as they are.
    void setKeepsProse(bool keeps) { m_keepsProse = keeps; }
    /// Computes a command's patch without applying it, so that its losses and sentences can be shown first.
    Result<Patch> plan(const Command& command) const;
    /// Applies the patch as one undo step, and selects its subjects.
    void apply(const Patch& patch, const Command& command, Document::MergeKey key = Document::noMerge);

    bool isApplying() const { return m_applying; }
    /// Null unless the latest edits were cell edits of the current diagram.
    const Correction* correction() const { return m_correction.get(); }

    /// Resets the document to a new one that contains only `diagram`.
    void startWith(const Diagram& diagram, const Format* usual = nullptr);
    /// The same for a text in that dialect.
    void startFor(const Dialect& dialect, const Diagram& diagram, const Format* usual);
    bool isUntouched() const { return m_untouched; }
    /// Replaces the whole text in one undo step.
    void replaceContent(const DecodedText& content, const QString& title);

signals:
    /// The current diagram's text changed, or another became current.
    void diagramChanged();
    /// Another diagram became current.
    void currentChanged();
    void selectionChanged();
    /// Stepping or playing has reached that place in the text.
    void caretRequested(int position);

private:
    void onDocumentChanged(const ChangeSet& changes);
    void show(int index, bool another);

    Document m_document;
    MentionIndex m_mentions{m_document};
    BoardModel m_model;
    std::optional<chess::Walk> m_walk;
    bool m_isShowingWalk = false;
    bool m_keepsProse = false;
    /// The text range of each cell of the current diagram, relative to its start.
    Grid<TextRange> m_cells;
    int m_current = 0;
    /// Empty while only the current diagram is selected.
    Selection m_multiSelection;
    /// Where the current diagram begins, kept up to date through edits.
    int m_anchor = 0;
    quint64 m_revision = 0;
    bool m_untouched = false;
    bool m_usesStars = false;
    bool m_applying = false;
    int m_lastMove = 0;
    /// Computed on demand, since it reads the whole text.
    mutable std::optional<bool> m_quoted;
    std::shared_ptr<const Correction> m_correction;
};

} // namespace boardmark
