// A document with its current diagram, which the window and the command line both work through.
#pragma once

#include "app/editor/commands.h"
#include "app/editor/correction.h"
#include "app/editor/document/document.h"
#include "model/board/tool_use.h"
#include "model/games/board_model.h"

namespace boardmark {

/// Keeps the board model on the current diagram, and runs commands on the selected ones. It shows nothing itself.
class Editor : public QObject {
    Q_OBJECT

public:
    Editor();

    Document& document() { return m_document; }
    const Document& document() const { return m_document; }
    BoardModel& model() { return m_model; }

    bool hasDiagram() const { return m_document.count() > 0; }
    int current() const { return m_current; }

    // These need a current diagram.
    const Span& span() const { return m_document.spans()[m_current]; }
    const Format& format() const { return *span().format; }
    const Diagram& diagram() const { return *m_model.diagram(); }
    QString source() const { return span().range.in(m_document.text()).toString(); }
    /// In the document.
    TextRange rangeOf(Cell cell) const { return m_cells[cell].shifted(span().range.begin); }
    std::optional<Cell> cellAt(int position) const;
    ToolContext toolContext(bool alternate = false) const;
    /// Whether it is in a quotation, where moves must not be played.
    bool isQuoted() const;

    /// For a game's first diagram in this document: the one that its kind of prose has, and otherwise `usual`.
    const Format* formatForNew(Game game, const Format* usual) const;

    /// Makes a diagram the current and only selected one.
    void select(int index);
    /// `current` is among `several`, or else the first of them becomes it.
    void select(const Selection& several, int current);
    void selectAll();
    /// The diagrams that commands act on.
    Selection selection() const;
    void setLastMove(int number) { m_lastMove = number; }

    /// What a command would do, so that its losses can be shown first.
    Result<Patch> plan(const Command& command) const;
    /// As one undo step. The patch's subjects become the selection.
    void apply(const Patch& patch, const Command& command, Document::MergeKey key = Document::noMerge);

    bool isApplying() const { return m_applying; }
    /// It is not null while the latest edits were all clicks on the current diagram.
    const Correction* correction() const { return m_correction.get(); }
    /// Moves the selected diagrams with their prose to just before another, or with `count()` to the end, as one undo
    /// step.
    Result<> moveSelection(int before);

    /// Makes the document a new one that holds only an empty diagram.
    void startWith(const Diagram& diagram, const Format* usual = nullptr);
    bool isUntouched() const { return m_untouched; }
    /// Puts other content in the place of the whole text, as one undo step.
    void replaceContent(const DecodedText& content, const QString& title);

signals:
    /// The current diagram's text changed, or another became current.
    void refreshed();
    /// Another diagram became current.
    void moved();
    void selectionChanged();

private:
    void follow(const ChangeSet& changes);
    void show(int index, bool another);

    Document m_document;
    BoardModel m_model;
    /// The characters of the current diagram's cells, counted from its start.
    Grid<TextRange> m_cells;
    int m_current = 0;
    /// Empty while only the current diagram is selected.
    Selection m_several;
    /// Where the current diagram begins, kept up to date through edits.
    int m_anchor = 0;
    quint64 m_revision = 0;
    bool m_untouched = false;
    bool m_usesStars = false;
    bool m_applying = false;
    int m_lastMove = 0;
    /// Found when first asked for, since that reads the whole text.
    mutable std::optional<bool> m_quoted;
    std::shared_ptr<const Correction> m_correction;
};

} // namespace boardmark
