#pragma once

#include "app/editor/document.h"
#include "app/window/feedback.h"
#include "model/board_model.h"
#include "model/tool.h"

namespace boardmark {

/// Keeps the board model on the current diagram of a document, and turns changed diagrams into changed text.
class DiagramEditor : public QObject {
    Q_OBJECT

public:
    DiagramEditor(Document& document, BoardModel& model, Feedback& feedback);

    Document& document() const { return m_document; }
    BoardModel& model() const { return m_model; }

    /// These need a current diagram, which there is unless the document has none.
    bool hasDiagram() const { return m_document.count() > 0; }
    int current() const { return m_current; }
    const Span& span() const { return m_document.entries()[m_current].span; }
    const Format& format() const { return *span().format; }
    const Diagram& diagram() const { return m_parsed.diagram; }
    QString source() const { return span().range.in(m_document.text()).toString(); }
    /// In the document.
    TextRange rangeOf(Cell cell) const { return m_parsed.cells[cell].shifted(span().range.begin); }
    std::optional<Cell> cellAt(int position) const;

    void select(int index);
    ToolContext toolContext(bool alternate = false) const;
    void setLastMove(int number) { m_lastMove = number; }

    /// Patches the text, or says why not.
    bool commit(const Diagram& changed, const QString& title, Document::MergeKey key = Document::noMerge);
    /// Puts markup after the current diagram and goes to it.
    void insert(const QString& markup, const QString& title);
    /// Like `insert`, except that it takes the place of a new document that has not been touched.
    void add(const QString& markup, const QString& title);
    /// Takes the place of the current diagram's text.
    void substitute(const QString& markup, const Format& format, const QString& title);
    void move(int from, int to);

    /// Makes the document a new one that holds only an empty diagram.
    void startWith(const Diagram& diagram);
    bool isUntouched() const { return m_fresh; }

signals:
    /// The current diagram's text changed, or another became current.
    void refreshed();
    /// Another diagram became current.
    void moved();

private:
    void follow(TextRange changed);
    void show(int index, bool another);

    Document& m_document;
    BoardModel& m_model;
    Feedback& m_feedback;
    int m_current = 0;
    Parsed m_parsed;
    /// Where the current diagram begins, kept up to date through edits.
    int m_anchor = 0;
    quint64 m_revision = 0;
    bool m_fresh = false;
    bool m_usesStars = false;
    int m_lastMove = 0;
};

} // namespace boardmark
