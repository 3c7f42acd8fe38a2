#include "app/window/page/diagram_panels.h"

#include "views/controls/options_panel.h"
#include "views/page/page_edit.h"

#include <QGridLayout>
#include <QScrollArea>
#include <QStackedWidget>

namespace boardmark {
namespace {

constexpr int panelGap = 10;
constexpr int leastDockedWidth = 480;

} // namespace

DiagramPanels::DiagramPanels(QGridLayout& grid, int column, QScrollArea& tools, QStackedWidget& options)
    : QObject(&grid), m_grid(grid), m_column(column), m_tools(tools), m_options(options) {
    options.setAutoFillBackground(true);
    setPage(nullptr);
}

void DiagramPanels::setPage(PageEdit* page) {
    disconnect(m_following);
    m_page = page;
    m_grid.removeWidget(&m_tools);
    if (page) {
        page->reserveLeft(m_tools.width() + 2 * panelGap);
        m_following = connect(page, &PageView::boardPlaced, this, [this](QRect board) {
            m_board = board;
            place();
        });
    } else {
        m_grid.addWidget(&m_tools, 0, m_column - 1);
    }
    place();
}

void DiagramPanels::setChosen(bool isChosen) {
    if (std::exchange(m_isChosen, isChosen) != isChosen)
        place();
}

void DiagramPanels::dockOptions(bool isDocked) {
    for (int index = 0; index < m_options.count(); ++index)
        static_cast<OptionsPanel*>(m_options.widget(index))->setUpright(!isDocked);
    if (isDocked == (m_grid.indexOf(&m_options) >= 0))
        return;
    m_options.setMinimumWidth(isDocked ? leastDockedWidth : 0);
    m_options.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    isDocked ? m_grid.addWidget(&m_options, 1, m_column - 1, 1, 2) : m_grid.removeWidget(&m_options);
}

void DiagramPanels::place() {
    constexpr int uprightWidth = 220;
    const QRect column = m_page ? m_page->column().toRect() : QRect();
    const int room = m_page ? m_page->viewport()->width() - column.right() - 2 * panelGap : 0;
    const bool isUpright = room >= uprightWidth;
    dockOptions(!isUpright);
    m_tools.setVisible(!m_page || m_isChosen);
    m_options.setVisible(!m_page || m_isChosen);
    if (!m_page || !m_isChosen)
        return;
    // They stay level with the diagram as far as they fit, and leave with it.
    const QPoint origin = m_page->viewport()->mapTo(m_tools.parentWidget(), QPoint());
    const int height = m_page->viewport()->height();
    const auto put = [&](QWidget& panel, int left, QSize size) {
        size.setHeight(std::min(size.height(), height - 2 * panelGap));
        const int top = std::max(std::min(m_board.top(), height - panelGap - size.height()), panelGap);
        panel.setGeometry({origin + QPoint(left, m_board.isNull() ? -2 * height - origin.y() : top), size});
        panel.raise();
    };
    const QWidget* content = m_tools.widget();
    put(m_tools, column.left() - panelGap - m_tools.width(),
        {m_tools.width(), content ? content->sizeHint().height() : 0});
    if (isUpright)
        put(m_options, column.right() + panelGap, {uprightWidth, m_options.currentWidget()->sizeHint().height()});
}

} // namespace boardmark
