// The middle of the window: the board alone, or the page with the board in it.
#pragma once

#include "app/editor/writing/prose_editor.h"

#include <QMimeData>
#include <QWidget>

class QBoxLayout;

namespace boardmark {

class BoardView;
class PageEdit;
class TextPane;
struct Style;

/// Keeps the page in sync with the document and the text pane.
class CentralView : public QWidget {
    Q_OBJECT

public:
    CentralView(Editor& editor, ProseEditor& prose, TextPane& pane, QWidget* parent = nullptr);

    BoardView& board() { return *m_board; }
    /// Null while only the board is shown.
    PageEdit* page() { return m_showsPage ? m_page : nullptr; }
    bool isWriting() const;
    void showPage(bool on);
    void setDiagramStyle(const Style& style);
    /// Zooms in or out by `steps`. 0 resets the zoom.
    void zoom(int steps);
    /// These do nothing unless the page is shown.
    void setLitRanges(const std::vector<TextRange>& ranges);
    void revealCurrent();

signals:
    /// Once, before the page is first shown.
    void pageMade(boardmark::PageEdit* page);
    void switched(bool showsPage);
    void diagramChosen(int index);
    /// See `PageInput`.
    void otherDataDropped(const QMimeData* data);

private:
    void makePage();
    void connectPage();
    /// The text position at which the page shows the current diagram.
    int currentStart() const;

    Editor& m_editor;
    ProseEditor& m_prose;
    TextPane& m_pane;
    BoardView* m_board;
    QBoxLayout* m_layout;
    /// Created on first use, to keep start-up fast.
    PageEdit* m_page = nullptr;
    bool m_showsPage = false;
    /// Set while handling a click on the page, which must then not scroll.
    bool m_fromPage = false;
};

} // namespace boardmark
