#include "views/page/page_accessibility.h"

#include "views/page/page_edit.h"
#include "views/page/text_geometry.h"

#include <QAccessibleWidget>

namespace boardmark {
namespace {

/// The text is that of the blocks round the caret, each on a line, which for all but very long posts is all of it. A
/// diagram is its description.
class AccessiblePage final : public QAccessibleWidget, public QAccessibleTextInterface {
public:
    explicit AccessiblePage(PageEdit& page) : QAccessibleWidget(&page, QAccessible::EditableText), m_page(page) {
        refresh();
    }

    void announce() {
        const QString old = m_text;
        refresh();
        Replacements change;
        replaceMinimally(change, old, {0, static_cast<int>(old.size())}, m_text);
        for (const Replacement& replacement : change) {
            QAccessibleTextRemoveEvent removed(&m_page, replacement.range.begin, replacement.range.in(old).toString());
            QAccessibleTextInsertEvent inserted(&m_page, replacement.range.begin, replacement.text);
            if (!replacement.range.empty())
                QAccessible::updateAccessibility(&removed);
            if (!replacement.text.isEmpty())
                QAccessible::updateAccessibility(&inserted);
        }
        QAccessibleTextCursorEvent moved(&m_page, cursorPosition());
        QAccessible::updateAccessibility(&moved);
        if (QAccessibleTextSelectionEvent selected(&m_page, offsetOf(m_page.anchor()), cursorPosition());
            std::exchange(m_hadSelection, selectionCount() > 0) || m_hadSelection)
            QAccessible::updateAccessibility(&selected);
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::TextInterface ? static_cast<QAccessibleTextInterface*>(this)
                                                  : QAccessibleWidget::interface_cast(type);
    }
    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Value ? m_text : QAccessibleWidget::text(kind);
    }
    QAccessible::State state() const override {
        QAccessible::State state = QAccessibleWidget::state();
        state.editable = state.multiLine = state.selectableText = true;
        return state;
    }

    QString text(int begin, int end) const override { return m_text.mid(begin, end < 0 ? -1 : end - begin); }
    int characterCount() const override { return static_cast<int>(m_text.size()); }
    int cursorPosition() const override { return offsetOf(m_page.caret()); }
    void setCursorPosition(int offset) override { setSelection(0, offset, offset); }
    int selectionCount() const override { return m_page.selection().empty() ? 0 : 1; }
    void selection(int /*index*/, int* begin, int* end) const override {
        *begin = offsetOf(m_page.selection().begin);
        *end = offsetOf(m_page.selection().end);
    }
    void addSelection(int begin, int end) override { setSelection(0, begin, end); }
    void removeSelection(int /*index*/) override { setCursorPosition(cursorPosition()); }
    void setSelection(int /*index*/, int begin, int end) override {
        emit m_page.selectionRequested(positionOf(begin), positionOf(end));
        m_page.revealCaret();
    }
    void scrollToSubstring(int begin, int /*end*/) override { m_page.reveal(positionOf(begin)); }

    QRect characterRect(int offset) const override {
        const std::optional<CaretStops::Stop> stop = m_page.stops().stopAt(positionOf(offset));
        const std::optional<QPointF> origin = stop ? m_page.originOf(stop->place) : std::nullopt;
        if (!origin)
            return {};
        QRectF rect = m_page.stops().rectOf(*stop);
        rect.setWidth(m_page.fontMetrics().horizontalAdvance(m_text.mid(offset, 1)));
        return rect.translated(*origin).toRect().translated(m_page.viewport()->mapToGlobal(QPoint()));
    }
    int offsetAtPoint(const QPoint& point) const override {
        return offsetOf(m_page.caretNear(m_page.viewport()->mapFromGlobal(point)));
    }

    QString attributes(int offset, int* begin, int* end) const override {
        *begin = *end = offset;
        const Line* line = lineAt(offset);
        int start = line ? line->offset : 0;
        for (const article::Run& run : line ? line->place.block().mergedRuns() : std::vector<article::Run>()) {
            *begin = start;
            *end = start += static_cast<int>(run.text.size());
            const bool isBold = run.style.bold || line->place.block().kind == article::Block::Kind::Heading;
            if (offset < start)
                return QString(isBold ? "font-weight:bold;" : "") + (run.style.italic ? "font-style:italic;" : "");
        }
        return {};
    }

private:
    struct Line {
        PageBlocks::Place place;
        int offset = 0;
    };

    void refresh() {
        constexpr int surroundings = 100'000;
        m_text.clear();
        m_lines.clear();
        const int from = std::max(m_page.caret() / surroundings - 1, 0) * surroundings;
        for (std::optional<PageBlocks::Place> place = m_page.blocks().at(from);
             place && place->block().position < from + 3 * surroundings; place = m_page.blocks().next(*place)) {
            m_lines.push_back({*place, static_cast<int>(m_text.size())});
            m_text += m_page.describe(place->block()) + u'\n';
        }
    }

    const Line* lineAt(int offset) const {
        const auto after = std::ranges::upper_bound(m_lines, offset, {}, &Line::offset);
        return after == m_lines.begin() ? nullptr : &after[-1];
    }

    int offsetOf(int position) const {
        const auto after = std::ranges::upper_bound(m_lines, position, {},
                                                    [](const Line& line) { return line.place.block().position; });
        if (after == m_lines.begin())
            return 0;
        const article::Block& block = after[-1].place.block();
        if (!block.isFigure())
            return after[-1].offset + block.offsetOf(position);
        return position == block.position ? after[-1].offset
                                          : (after == m_lines.end() ? characterCount() : after->offset) - 1;
    }

    int positionOf(int offset) const {
        const Line* line = lineAt(offset);
        if (!line)
            return 0;
        const article::Block& block = line->place.block();
        return block.isFigure()
                   ? (offset == line->offset ? block.position : block.end)
                   : std::min(block.caretAt(offset - line->offset), static_cast<int>(m_page.text().size()));
    }

    PageEdit& m_page;
    QString m_text;
    std::vector<Line> m_lines;
    bool m_hadSelection = false;
};

QAccessibleInterface* createPageInterface(const QString& /*className*/, QObject* object) {
    auto* page = qobject_cast<PageEdit*>(object);
    return page ? new AccessiblePage(*page) : nullptr;
}

} // namespace

void makePagesAccessible() {
    QAccessible::installFactory(createPageInterface);
}

void announceCaret(PageEdit& page) {
    if (auto* accessible = QAccessible::isActive()
                               ? dynamic_cast<AccessiblePage*>(QAccessible::queryAccessibleInterface(&page))
                               : nullptr)
        accessible->announce();
}

} // namespace boardmark
