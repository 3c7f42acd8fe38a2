#include "app/window/outline/outline_list.h"

#include "app/window/outline/outline_model.h"
#include "model/text/tr.h"
#include "views/controls/appearance.h"
#include "views/controls/line_icon.h"

#include <QDrag>
#include <QDropEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QTextLayout>

namespace boardmark {
namespace {

constexpr int side = OutlineModel::thumbnailSide;
constexpr int inset = 6;
constexpr int indent = 11;

class RowDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {side, std::max(side, 3 * option.fontMetrics.height()) + 2 * inset};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int depth = depthOf(index);
        const QRect row = option.rect.adjusted(4 + depth * indent, 1, -4, -1);
        const QColor accent = option.palette.color(QPalette::Active, QPalette::Highlight);
        painter->save();
        paintBranches(*painter, option, index);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(accent) : QPen(Qt::NoPen));
        painter->setBrush(faded(accent, option.state.testFlag(QStyle::State_Selected) ? 0.18 : 0));
        painter->drawRoundedRect(QRectF(row).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

        const auto picture = index.data(Qt::DecorationRole).value<QImage>();
        const QSize size = picture.deviceIndependentSize().toSize();
        painter->drawImage(row.left() + inset + (side - size.width()) / 2,
                           row.top() + (row.height() - size.height()) / 2, picture);

        QRect words = row.adjusted(side + 2 * inset + 2, inset, -4, -inset / 2);
        const int line = option.fontMetrics.height();
        const QVariant severity = index.data(OutlineModel::severityRole);
        paintTopLine(*painter, option, words.adjusted(0, 0, severity.isValid() ? -line : 0, 0), index);
        if (severity.isValid()) {
            const QColor color(static_cast<Severity>(severity.toInt()) == Severity::Error ? 0xe5322dU : 0xd07f00U);
            painter->drawImage(QRect(words.right() - line, words.top(), line, line),
                               lineImage("warning", qRound(line * picture.devicePixelRatio()), color));
        }
        painter->setPen(option.palette.color(QPalette::WindowText));
        words.setTop(words.top() + line);
        paintTwoLines(*painter, option, words, index.data().toString());
        painter->restore();
    }

private:
    static int depthOf(const QModelIndex& index) {
        constexpr int deepestShown = 3;
        return std::min(index.data(OutlineModel::depthRole).toInt(), deepestShown);
    }

    static void paintBranches(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) {
        const QRect area = option.rect;
        const int depth = depthOf(index);
        const int below = depthOf(index.siblingAtRow(index.row() + 1));
        painter.setPen(faded(option.palette.color(QPalette::WindowText), 0.3));
        for (int level = 1; level <= depth; ++level) {
            const int x = area.left() + level * indent;
            painter.drawLine(x, area.top(), x, level <= below ? area.bottom() : area.center().y());
            if (level == depth)
                painter.drawLine(x + 1, area.center().y(), x + indent - 2, area.center().y());
        }
    }

    /// The diagram's number with its heading, or else with what it follows.
    static void paintTopLine(QPainter& painter, const QStyleOptionViewItem& option, const QRect& area,
                             const QModelIndex& index) {
        const QString heading = index.data(OutlineModel::sectionRole).toString();
        QFont font = option.font;
        font.setBold(!heading.isEmpty());
        const QString text = heading.isEmpty() ? index.data(OutlineModel::numberRole).toString()
                                               : QString::number(index.row() + 1) + "  " + heading;
        painter.setFont(font);
        painter.setPen(option.palette.color(heading.isEmpty() ? QPalette::PlaceholderText : QPalette::WindowText));
        painter.drawText(area, Qt::AlignTop, QFontMetrics(font).elidedText(text, Qt::ElideRight, area.width()));
        painter.setFont(option.font);
    }

    static void paintTwoLines(QPainter& painter, const QStyleOptionViewItem& option, const QRect& area,
                              const QString& text) {
        constexpr int mostShown = 120;
        QTextLayout layout(text.left(mostShown), option.font);
        layout.beginLayout();
        QTextLine first = layout.createLine();
        first.setLineWidth(area.width());
        layout.endLayout();
        const auto elided = [&](const QString& part) {
            return option.fontMetrics.elidedText(part.trimmed(), Qt::ElideRight, area.width());
        };
        painter.drawText(area, Qt::AlignTop,
                         elided(text.left(first.textLength())) + u'\n' +
                             elided(text.mid(first.textLength(), mostShown)));
    }
};

} // namespace

OutlineList::OutlineList(Editor& editor, QWidget* parent)
    : QListView(parent), m_editor(editor), m_model(new OutlineModel(editor.document(), editor.mentions(), this)) {
    setModel(m_model);
    setItemDelegate(new RowDelegate(this));
    setAccessibleName(Tr::tr("Outline"));
    setUniformItemSizes(true);
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(ExtendedSelection);
    setDragDropMode(InternalMove);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportMargins(0, 4, 0, 0);
    viewport()->setBackgroundRole(QPalette::Window);
    setFixedWidth(side + 4 * inset + fontMetrics().averageCharWidth() * 19);

    const auto follow = [this](const ChangeSet& changes) {
        const QScopedValueRollback following(m_updating, true);
        m_model->sync(changes.newRange());
        showSelection();
    };
    connect(&editor.document(), &Document::changed, this, follow);
    connect(&editor.document(), &Document::dialectChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&editor.document(), &Document::wasReset, this, [follow] { follow({}); });
    connect(&editor, &Editor::selectionChanged, this, [this] {
        if (!m_updating)
            showSelection();
    });
}

void OutlineList::setDiagramStyle(const Style& style) {
    m_model->setStyle(style);
    viewport()->update();
}

void OutlineList::showSelection() {
    const QScopedValueRollback following(m_updating, true);
    QItemSelection rows;
    const Selection selection = m_editor.selection();
    for (auto first = selection.begin(); first != selection.end();) {
        const auto gap = std::adjacent_find(first, selection.end(), [](int a, int b) { return b != a + 1; });
        const auto last = gap == selection.end() ? gap - 1 : gap;
        rows.select(m_model->index(*first), m_model->index(*last));
        first = last + 1;
    }
    if (currentIndex().row() != m_editor.current())
        selectionModel()->setCurrentIndex(m_model->index(m_editor.current()), QItemSelectionModel::NoUpdate);
    if (selectedRows() != selection)
        selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
}

Selection OutlineList::selectedRows() const {
    Selection rows;
    for (const QModelIndex& index : selectionModel()->selectedIndexes())
        rows.push_back(index.row());
    std::sort(rows.begin(), rows.end());
    return rows;
}

void OutlineList::report() {
    const QScopedValueRollback following(m_updating, true);
    emit chosen(selectedRows(), currentIndex().row());
}

void OutlineList::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QListView::selectionChanged(selected, deselected);
    if (!m_updating)
        report();
}

/// With the keyboard, the current row changes after the selection, so report again.
void OutlineList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    if (!m_updating && selectionModel()->isSelected(current))
        report();
}

/// Skips `QListView`'s relayout of all rows, since their size is fixed.
void OutlineList::dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) {
    QAbstractItemView::dataChanged(first, last, roles); // NOLINT(bugprone-parent-virtual-call)
}

void OutlineList::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Delete))
        emit deleteRequested();
    else
        QListView::keyPressEvent(event);
}

/// The base class would remove the rows after a move, but the editor reorders them itself.
void OutlineList::startDrag(Qt::DropActions /*actions*/) {
    auto* drag = new QDrag(this);
    drag->setMimeData(m_model->mimeData({currentIndex()}));
    drag->setPixmap(QPixmap::fromImage(currentIndex().data(Qt::DecorationRole).value<QImage>()));
    drag->exec(Qt::MoveAction);
}

void OutlineList::dropEvent(QDropEvent* event) {
    const QPoint point = event->position().toPoint();
    const QModelIndex below = indexAt(point);
    stopAutoScroll();
    setState(NoState);
    viewport()->update();
    event->accept();
    emit dropped(below.isValid() ? below.row() + (point.y() > visualRect(below).center().y() ? 1 : 0)
                                 : m_model->rowCount());
}

} // namespace boardmark
