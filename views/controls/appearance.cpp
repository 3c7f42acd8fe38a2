#include "views/controls/appearance.h"
#include "views/controls/line_icon.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleHints>
#include <QStyleOption>

namespace boardmark {
namespace {

/// Fusion without its gradients and bevels, so that the board is the only thing that stands out.
class FlatStyle final : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle(QStringLiteral("fusion")) {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const QColor ink = option->palette.color(QPalette::WindowText);
        const QRect area = option->rect;
        switch (element) {
        case PE_PanelButtonTool: return paintToolButton(*option, *painter);
        case PE_IndicatorButtonDropDown:
        case PE_FrameStatusBarItem: return;
        case PE_IndicatorToolBarSeparator:
            return painter->fillRect(area.center().x(), area.top() + 7, 1, area.height() - 14, faded(ink, 0.16));
        case PE_PanelStatusBar: return painter->fillRect(area.left(), area.top(), area.width(), 1, faded(ink, 0.14));
        default: QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
        // Fusion derives the outline from the window's colour, which makes it invisible in a dark palette.
        if (element == PE_IndicatorCheckBox && isDark(option->palette)) {
            painter->save();
            painter->setPen(faded(ink, 0.45));
            painter->drawRect(area.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        const QRect area = option->rect;
        const QColor line = faded(option->palette.color(QPalette::WindowText), 0.14);
        if (element == CE_ToolBar)
            painter->fillRect(area.left(), area.bottom(), area.width(), 1, line);
        else if (element == CE_Splitter)
            painter->fillRect(area, line);
        else if (element != CE_MenuBarEmptyArea)
            QProxyStyle::drawControl(element, option, painter, widget);
        if (element == CE_MenuBarItem && !option->state.testFlag(State_Sunken))
            painter->fillRect(area.left(), area.bottom() - 1, area.width(), 2, option->palette.window());
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override {
        if (hint == SH_Slider_AbsoluteSetButtons)
            return Qt::LeftButton;
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, answer);
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override {
        // Every menu bar asks for this one, and Qt would load all image plugins to read its own.
        if (icon == SP_ToolBarHorizontalExtensionButton)
            return lineIcon(QStringLiteral("more"));
        return QProxyStyle::standardIcon(icon, option, widget);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        switch (metric) {
        case PM_SplitterWidth: return 1;
        case PM_ToolBarItemSpacing: return 2;
        case PM_ToolBarItemMargin: return 3;
        case PM_ToolBarSeparatorExtent: return 11;
        case PM_ScrollBarExtent: return 12;
        default: return QProxyStyle::pixelMetric(metric, option, widget);
        }
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override {
        if (control != CC_ScrollBar)
            return QProxyStyle::drawComplexControl(control, option, painter, widget);
        const auto& bar = static_cast<const QStyleOptionSlider&>(*option);
        painter->fillRect(bar.rect, bar.palette.brush(groundOf(widget)));
        if (bar.maximum == bar.minimum)
            return;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(
            faded(bar.palette.color(QPalette::WindowText), bar.state.testFlag(State_MouseOver) ? 0.45 : 0.26));
        painter->drawRoundedRect(
            QRectF(subControlRect(control, option, SC_ScrollBarSlider, widget)).adjusted(3, 3, -3, -3), 3, 3);
        painter->restore();
    }

private:
    /// A scroll bar takes the background of the area that it scrolls.
    static QPalette::ColorRole groundOf(const QWidget* bar) {
        for (; bar; bar = bar->parentWidget()) {
            if (const auto* area = qobject_cast<const QAbstractScrollArea*>(bar))
                return area->viewport()->backgroundRole();
        }
        return QPalette::Window;
    }

    static void paintToolButton(const QStyleOption& option, QPainter& painter) {
        const QColor ink = option.palette.color(QPalette::WindowText);
        QColor fill = faded(ink, option.state.testFlag(State_Sunken) ? 0.16 : 0.08);
        if (option.state.testFlag(State_On))
            fill = faded(option.palette.color(QPalette::Active, QPalette::Highlight), 0.22);
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(fill);
        painter.drawRoundedRect(option.rect, 5, 5);
        painter.restore();
    }
};

QPalette paletteFor(bool dark) {
    const auto pick = [&](QRgb inLight, QRgb inDark) { return QColor(dark ? inDark : inLight); };
    QPalette palette(pick(0xfbfbfc, 0x34373c), pick(0xf4f5f6, 0x282a2e));
    const QColor text = pick(0x24272b, 0xe3e5e8);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, pick(0xa2a6ac, 0x72777e));
    }
    palette.setColor(QPalette::Base, pick(0xffffff, 0x1d1f22));
    palette.setColor(QPalette::AlternateBase, pick(0xf7f8f9, 0x232528));
    palette.setColor(QPalette::ToolTipBase, pick(0xffffff, 0x3a3d42));
    palette.setColor(QPalette::PlaceholderText, pick(0x6c7178, 0x9a9fa6));
    palette.setColor(QPalette::Highlight, pick(0x2f6fd0, 0x5b97ee));
    palette.setColor(QPalette::HighlightedText, pick(0xffffff, 0x101214));
    palette.setColor(QPalette::Midlight, pick(0xd7d8da, 0x424448));
    palette.setColor(QPalette::Link, pick(0x1a5fb4, 0x8ab8ff));
    return palette;
}

} // namespace

void applyAppearance(Appearance appearance) {
    // Setting our palette replaces the system's, so remember whether that was dark.
    constexpr const char* systemIsDark = "systemIsDark";
    if (!qApp->property(systemIsDark).isValid()) {
        qApp->setProperty(systemIsDark, isDark(QApplication::palette()));
        QApplication::setStyle(new FlatStyle);
    }
    bool dark = qApp->property(systemIsDark).toBool();
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    dark = dark || QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark;
#endif
    const QPalette palette = paletteFor(appearance == Appearance::System ? dark : appearance == Appearance::Dark);
    if (palette.window() != QApplication::palette().window())
        QApplication::setPalette(palette);
}

} // namespace boardmark
