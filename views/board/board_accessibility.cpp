#include "views/board/board_accessibility.h"

#include "model/games/description.h"
#include "views/board/board_view.h"

#include <QAccessibleWidget>

namespace boardmark {
namespace {

class AccessibleCell final : public QAccessibleInterface, public QAccessibleTableCellInterface {
public:
    AccessibleCell(BoardView& view, int index) : m_view(view), m_index(index) {}

    bool isValid() const override { return m_index < model().rowCount() * model().columnCount(); }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return m_view.window()->windowHandle(); }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(&m_view); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::Cell; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Name
                   ? model().index(rowIndex(), columnIndex()).data(Qt::AccessibleTextRole).toString()
                   : QString();
    }
    QRect rect() const override { return m_view.rectOf(cell()).toRect().translated(m_view.mapToGlobal(QPoint())); }
    QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = state.selectable = true;
        state.focused = m_view.hasFocus() && model().cursor() == cell();
        state.selected = isSelected();
        state.invisible = rect().isEmpty();
        return state;
    }
    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::TableCellInterface ? static_cast<QAccessibleTableCellInterface*>(this) : nullptr;
    }

    bool isSelected() const override { return model().selection().contains(cell()); }
    QList<QAccessibleInterface*> columnHeaderCells() const override { return {}; }
    QList<QAccessibleInterface*> rowHeaderCells() const override { return {}; }
    int columnIndex() const override { return m_index % std::max(model().columnCount(), 1); }
    int rowIndex() const override { return m_index / std::max(model().columnCount(), 1); }
    int columnExtent() const override { return 1; }
    int rowExtent() const override { return 1; }
    QAccessibleInterface* table() const override { return parent(); }

    int index() const { return m_index; }

private:
    const BoardModel& model() const { return m_view.model(); }
    Cell cell() const { return {columnIndex(), rowIndex()}; }

    BoardView& m_view;
    int m_index;
};

class AccessibleBoard final : public QAccessibleWidget, public QAccessibleTableInterface {
public:
    explicit AccessibleBoard(BoardView& view) : QAccessibleWidget(&view, QAccessible::Table), m_view(view) {}
    ~AccessibleBoard() override {
        for (const QAccessible::Id id : std::as_const(m_cells))
            QAccessible::deleteAccessibleInterface(id);
    }
    Q_DISABLE_COPY_MOVE(AccessibleBoard)

    QString text(QAccessible::Text kind) const override {
        const std::optional<Diagram>& diagram = m_view.model().shown();
        return kind == QAccessible::Description && diagram ? describe(*diagram) : QAccessibleWidget::text(kind);
    }
    int childCount() const override { return rowCount() * columnCount(); }
    QAccessibleInterface* child(int index) const override {
        if (index < 0 || index >= childCount())
            return nullptr;
        if (!m_cells.contains(index))
            m_cells[index] = QAccessible::registerAccessibleInterface(new AccessibleCell(m_view, index));
        return QAccessible::accessibleInterface(m_cells[index]);
    }
    int indexOfChild(const QAccessibleInterface* child) const override {
        const auto* cell = dynamic_cast<const AccessibleCell*>(child);
        return cell ? cell->index() : -1;
    }
    QAccessibleInterface* childAt(int x, int y) const override {
        return at(m_view.cellAt(m_view.mapFromGlobal(QPoint(x, y))));
    }
    QAccessibleInterface* focusChild() const override { return at(m_view.model().cursor()); }
    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface*>(this)
                                                   : QAccessibleWidget::interface_cast(type);
    }

    int rowCount() const override { return m_view.model().rowCount(); }
    int columnCount() const override { return m_view.model().columnCount(); }
    QAccessibleInterface* cellAt(int row, int column) const override {
        return column >= 0 && column < columnCount() ? child(row * columnCount() + column) : nullptr;
    }
    int selectedCellCount() const override { return static_cast<int>(selectedCells().size()); }
    QList<QAccessibleInterface*> selectedCells() const override {
        QList<QAccessibleInterface*> cells;
        for (const Cell cell : CellsOf(m_view.model().selection()))
            cells += at(cell);
        return cells;
    }

    // A board has no headers, and is not selected by whole rows or columns.
    QAccessibleInterface* caption() const override { return nullptr; }
    QAccessibleInterface* summary() const override { return nullptr; }
    QString columnDescription(int /*column*/) const override { return {}; }
    QString rowDescription(int /*row*/) const override { return {}; }
    int selectedColumnCount() const override { return 0; }
    int selectedRowCount() const override { return 0; }
    QList<int> selectedColumns() const override { return {}; }
    QList<int> selectedRows() const override { return {}; }
    bool isColumnSelected(int /*column*/) const override { return false; }
    bool isRowSelected(int /*row*/) const override { return false; }
    bool selectRow(int /*row*/) override { return false; }
    bool selectColumn(int /*column*/) override { return false; }
    bool unselectRow(int /*row*/) override { return false; }
    bool unselectColumn(int /*column*/) override { return false; }
    void modelChange(QAccessibleTableModelChangeEvent* /*event*/) override {}

private:
    QAccessibleInterface* at(std::optional<Cell> cell) const { return cell ? cellAt(cell->y(), cell->x()) : nullptr; }

    BoardView& m_view;
    mutable QHash<int, QAccessible::Id> m_cells;
};

QAccessibleInterface* createInterface(const QString& /*className*/, QObject* object) {
    auto* view = qobject_cast<BoardView*>(object);
    return view ? new AccessibleBoard(*view) : nullptr;
}

void announce(BoardView& view, QAccessible::Event kind, const QModelIndex& index) {
    if (!QAccessible::isActive() || !index.isValid() || !view.hasFocus())
        return;
    QAccessibleEvent event(&view, kind);
    event.setChild(index.row() * view.model().columnCount() + index.column());
    QAccessible::updateAccessibility(&event);
}

} // namespace

void makeAccessible(BoardView& view) {
    QAccessible::installFactory(createInterface);
    QObject::connect(&view.model().selectionModel(), &QItemSelectionModel::currentChanged, &view,
                     [&view](const QModelIndex& index) { announce(view, QAccessible::Focus, index); });
    QObject::connect(&view.model(), &BoardModel::dataChanged, &view,
                     [&view](const QModelIndex& index) { announce(view, QAccessible::NameChanged, index); });
}

} // namespace boardmark
