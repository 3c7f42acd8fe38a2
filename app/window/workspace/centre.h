// The middle of the window: the board alone, or the page with the board in it.
#pragma once

#include "app/editor/editor.h"

#include <QWidget>

class QBoxLayout;

namespace boardmark {

class BoardView;
class PageView;
class TextPane;
struct Style;

/// Keeps the page in step with the document and the text pane.
class Centre : public QWidget {
    Q_OBJECT

public:
    Centre(Editor& editor, TextPane& pane, QWidget* parent = nullptr);

    BoardView& board() { return *m_board; }
    /// Null while the board shows alone.
    PageView* page() { return m_showsPage ? m_page : nullptr; }
    void showPage(bool on);
    void setDiagramStyle(const Style& style);
    /// In steps. 0 goes back to the usual size.
    void zoom(int steps);

signals:
    void switched(bool showsPage);
    void diagramChosen(int index);

private:
    void makePage();
    void connectPage();
    /// Where the page has the current diagram.
    int currentStart() const;

    Editor& m_editor;
    TextPane& m_pane;
    BoardView* m_board;
    QBoxLayout* m_layout;
    /// Made when first needed, which keeps it out of the start-up time.
    PageView* m_page = nullptr;
    bool m_showsPage = false;
    /// The page is the source of a change, and must hold still.
    bool m_fromPage = false;
    int m_count = 0;
    article::Dialect m_dialect{};
};

} // namespace boardmark
