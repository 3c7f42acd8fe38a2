// Places the tools and options: round the board, or on the page beside the chosen diagram.
#pragma once

#include <QObject>
#include <QRect>

class QGridLayout;
class QScrollArea;
class QStackedWidget;

namespace boardmark {

class PageEdit;

class DiagramPanels : public QObject {
public:
    /// `grid` has the board in row 0 of `column`, and room for the tools on its left and the options below.
    DiagramPanels(QGridLayout& grid, int column, QScrollArea& tools, QStackedWidget& options);

    /// Null puts them round the board.
    void setPage(PageEdit* page);
    /// On the page they are shown only while a diagram is chosen.
    void setChosen(bool isChosen);
    /// Call when the options of another game are shown.
    void place();

private:
    void dockOptions(bool isDocked);

    QGridLayout& m_grid;
    int m_column;
    QScrollArea& m_tools;
    QStackedWidget& m_options;
    PageEdit* m_page = nullptr;
    QMetaObject::Connection m_following;
    QRect m_board;
    bool m_isChosen = false;
};

} // namespace boardmark
