#include "views/panels/tool_palette.h"

#include "model/tr.h"
#include "views/controls/tool_icon.h"
#include "views/games.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QScrollBar>
#include <QStyle>
#include <QToolButton>

namespace boardmark {
namespace {

constexpr int toolsWidth = 192;
constexpr int margin = 6;

/// Styles mark a checked button too faintly to be seen around a picture.
class ToolButton final : public QToolButton {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(isChecked() ? palette().brush(QPalette::Active, QPalette::Highlight) : palette().mid());
        if (isChecked() || (underMouse() && isEnabled()))
            painter.drawRoundedRect(rect(), 4, 4);
        painter.setOpacity(isEnabled() ? 1 : 0.3);
        icon().paint(&painter, QStyle::alignedRect(layoutDirection(), Qt::AlignCenter, iconSize(), rect()));
        if (hasFocus()) {
            painter.setPen(QPen(palette().windowText(), 1, Qt::DotLine));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
        }
    }
};

} // namespace

ToolPalette::ToolPalette(QWidget* parent) : QScrollArea(parent) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAccessibleName(Tr::tr("Tools"));
    setFixedWidth(toolsWidth + margin + verticalScrollBar()->sizeHint().width());
}

void ToolPalette::setTools(Game game, Check check) {
    m_check = std::move(check);
    if (std::exchange(m_game, game) != game || !m_buttons)
        rebuild();
    updateAvailability();
}

void ToolPalette::setDiagramStyle(const Style& style) {
    if (std::exchange(m_style, style) == style || !m_buttons)
        return;
    rebuild();
    updateAvailability();
}

void ToolPalette::rebuild() {
    const GameView& view = viewOf(m_game);
    const int columns = view.paletteColumns;
    const int side = toolsWidth / columns;
    const int iconSide = side - view.iconPadding;
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(margin, 0, 0, margin);
    grid->setSpacing(0);
    m_buttons = new QButtonGroup(content);
    m_entries.clear();
    Artwork artwork(m_style);
    for (const ToolGroup& group : view.tools()) {
        auto* heading = new QLabel(group.title);
        heading->setContentsMargins(3, 7, 0, 2);
        grid->addWidget(heading, grid->rowCount(), 0, 1, columns);
        const int firstRow = grid->rowCount();
        int place = 0;
        for (const ToolEntry& entry : group.entries) {
            QImage icon = toolIcon(entry, view, artwork, qRound(iconSide * devicePixelRatioF()));
            icon.setDevicePixelRatio(devicePixelRatioF());
            auto* button = new ToolButton;
            button->setIcon(QPixmap::fromImage(icon));
            button->setIconSize({iconSide, iconSide});
            button->setText(entry.name);
            button->setCheckable(true);
            button->setFixedSize(side, side);
            button->setAttribute(Qt::WA_Hover);
            button->setFocusPolicy(Qt::TabFocus);
            m_buttons->addButton(button, static_cast<int>(m_entries.size()));
            grid->addWidget(button, firstRow + place / columns, place % columns);
            m_entries.push_back(entry);
            ++place;
        }
    }
    setWidget(content);
    connect(m_buttons, &QButtonGroup::idClicked, this, [this](int index) { choose(m_entries[index].tool); });
}

void ToolPalette::updateAvailability() {
    for (int index = 0; index < static_cast<int>(m_entries.size()); ++index) {
        const ToolEntry& entry = m_entries[index];
        const Result<> usable = m_check(entry.tool);
        const QString obstacle = usable ? QString() : usable.error();
        QAbstractButton* button = m_buttons->button(index);
        button->setEnabled(usable.has_value());
        button->setAccessibleDescription(obstacle);
        button->setToolTip(QStringLiteral("<nobr>%1 (<b>%2</b>)</nobr>%3")
                               .arg(entry.name.toHtmlEscaped(), keyName(entry.key, viewOf(m_game)).toHtmlEscaped(),
                                    usable ? QString() : "<br>" + obstacle.toHtmlEscaped()));
    }
    if (!m_buttons->button(chosenIndex())->isEnabled())
        m_chosen[m_game] = 0;
    m_buttons->button(chosenIndex())->setChecked(true);
    setFocusProxy(m_buttons->checkedButton());
}

const ToolEntry* ToolPalette::entryForKey(QChar key) const {
    for (const QChar wanted : {key, key.toLower()}) {
        for (const ToolEntry& entry : m_entries) {
            if (entry.key == wanted)
                return &entry;
        }
    }
    return nullptr;
}

Result<> ToolPalette::choose(const Tool& tool) {
    Result<> usable = m_check(tool);
    for (int index = 0; usable && index < static_cast<int>(m_entries.size()); ++index) {
        if (m_entries[index].tool != tool)
            continue;
        m_chosen[m_game] = index;
        m_buttons->button(index)->setChecked(true);
        setFocusProxy(m_buttons->checkedButton());
        emit toolChosen();
    }
    return usable;
}

} // namespace boardmark
