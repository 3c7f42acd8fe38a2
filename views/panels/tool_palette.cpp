#include "views/panels/tool_palette.h"

#include "model/text/tr.h"
#include "views/controls/appearance.h"
#include "views/controls/line_icon.h"
#include "views/controls/tool_icon.h"
#include "views/games.h"

#include <QButtonGroup>
#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QScrollBar>
#include <QToolButton>

namespace boardmark {
namespace {

constexpr int toolsWidth = 132;
constexpr int margin = 10;
constexpr int largeColumns = 3;
constexpr int smallColumns = 4;

class ToolButton final : public QToolButton {
public:
    /// The markup does not support the tool. It can still be selected, and using it then offers another markup.
    bool unsupported = false;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
        // Black stones and pieces need something lighter behind them in the dark.
        const qreal tint = (isDark(palette()) ? 0.2 : 0.055) + (underMouse() ? 0.08 : 0);
        const QRectF tile = QRectF(rect()).adjusted(2, 2, -2, -2);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(palette().color(QPalette::Active, QPalette::WindowText), tint));
        painter.drawRoundedRect(tile, 6, 6);
        if (isChecked() || hasFocus()) {
            painter.setPen(QPen(accent, 2, hasFocus() ? Qt::DotLine : Qt::SolidLine));
            painter.setBrush(faded(accent, isChecked() ? 0.16 : 0));
            painter.drawRoundedRect(tile, 6, 6);
        }
        painter.setOpacity(isEnabled() && !unsupported ? 1 : 0.35);
        icon().paint(&painter, QStyle::alignedRect(layoutDirection(), Qt::AlignCenter, iconSize(), rect()));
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
    else
        updateButtons();
}

void ToolPalette::setDiagramStyle(const Style& style) {
    if (std::exchange(m_style, style) != style && m_buttons)
        rebuild();
}

void ToolPalette::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && m_buttons)
        QMetaObject::invokeMethod(this, &ToolPalette::rebuild, Qt::QueuedConnection);
    QScrollArea::changeEvent(event);
}

void ToolPalette::rebuild() {
    const int scrolled = verticalScrollBar()->value();
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(margin, 2, 0, margin);
    column->setSpacing(0);
    column->setSizeConstraint(QLayout::SetFixedSize);
    m_buttons = new QButtonGroup(content);
    m_entries.clear();
    Theme theme = allThemes().front();
    theme.goInk = palette().color(QPalette::Active, QPalette::WindowText);
    Artwork artwork({&theme, m_style.pieceFolder});
    for (const ToolGroup& group : viewOf(m_game).tools()) {
        addHeading(*column, group);
        if (!group.collapseKey || m_openGroups.contains(group.collapseKey))
            addButtons(*column, group, static_cast<int>(m_entries.size()), artwork);
        m_entries.insert(m_entries.end(), group.entries.begin(), group.entries.end());
    }
    // Deleted later, since one of the old buttons may have triggered this call.
    if (QWidget* old = takeWidget())
        old->deleteLater();
    setWidget(content);
    verticalScrollBar()->setValue(scrolled);
    connect(m_buttons, &QButtonGroup::idClicked, this, [this](int index) { choose(m_entries[index].tool); });
    updateButtons();
}

void ToolPalette::addHeading(QBoxLayout& column, const ToolGroup& group) {
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.92);
    column.addSpacing(group.collapseKey ? 4 : 7);
    if (!group.collapseKey) {
        auto* label = new QLabel(group.title);
        label->setFont(small);
        label->setForegroundRole(QPalette::PlaceholderText);
        label->setContentsMargins(3, 0, 0, 2);
        return column.addWidget(label);
    }
    const QString name = group.collapseKey;
    const bool open = m_openGroups.contains(name);
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setFont(small);
    button->setText(group.title);
    button->setAccessibleDescription(open ? Tr::tr("Expanded") : Tr::tr("Collapsed"));
    button->setIcon(lineIcon(open ? "unfolded" : "folded"));
    button->setIconSize({14, 14});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setMaximumWidth(toolsWidth);
    column.addWidget(button);
    connect(button, &QToolButton::clicked, this, [=, this] {
        const bool focused = button->hasFocus();
        if (!m_openGroups.removeOne(name))
            m_openGroups += name;
        rebuild();
        if (focused)
            widget()->findChild<QToolButton*>(name)->setFocus();
        emit openGroupsChanged(m_openGroups);
    });
}

void ToolPalette::addButtons(QBoxLayout& column, const ToolGroup& group, int firstIndex, Artwork& artwork) {
    const int columns = group.collapseKey || group.compact ? smallColumns : largeColumns;
    const int side = toolsWidth / columns;
    const int iconSide = side - (columns == smallColumns ? 8 : 12);
    auto* grid = new QGridLayout;
    grid->setAlignment(Qt::AlignLeft);
    column.addLayout(grid);
    int place = 0;
    for (const ToolEntry& entry : group.entries) {
        QImage icon =
            toolIcon(entry, viewOf(m_game), artwork, qRound(iconSide * devicePixelRatioF()), artwork.theme().goInk);
        icon.setDevicePixelRatio(devicePixelRatioF());
        auto* button = new ToolButton;
        button->setIcon(QPixmap::fromImage(icon));
        button->setIconSize({iconSide, iconSide});
        button->setText(entry.name);
        button->setCheckable(true);
        button->setFixedSize(side, side);
        button->setAttribute(Qt::WA_Hover);
        button->setFocusPolicy(Qt::TabFocus);
        m_buttons->addButton(button, firstIndex + place);
        grid->addWidget(button, place / columns, place % columns);
        ++place;
    }
}

void ToolPalette::updateButtons() {
    // No button is down while the chosen tool is folded away.
    m_buttons->setExclusive(false);
    for (QAbstractButton* button : m_buttons->buttons()) {
        const ToolEntry& entry = m_entries[m_buttons->id(button)];
        const Result<> usable = m_check(entry.tool);
        const QString obstacle = usable ? QString() : usable.error();
        static_cast<ToolButton*>(button)->unsupported = !usable;
        button->setChecked(m_buttons->id(button) == chosenIndex());
        const QString remark = usable ? entry.remark : obstacle;
        button->setAccessibleDescription(remark);
        button->setToolTip(QStringLiteral("<nobr>%1 (<b>%2</b>)</nobr>%3")
                               .arg(entry.name.toHtmlEscaped(), keyName(entry.key, viewOf(m_game)).toHtmlEscaped(),
                                    remark.isEmpty() ? QString() : "<br>" + remark.toHtmlEscaped()));
        button->update();
    }
    m_buttons->setExclusive(true);
    setFocusProxy(m_buttons->checkedButton() ? m_buttons->checkedButton() : m_buttons->button(0));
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

void ToolPalette::choose(const Tool& tool) {
    const auto found = std::ranges::find(m_entries, tool, &ToolEntry::tool);
    if (found == m_entries.end())
        return;
    m_chosen[m_game] = static_cast<int>(found - m_entries.begin());
    updateButtons();
    emit toolChosen();
}

} // namespace boardmark
