#include "app/window/browser/move_tree_view.h"

#include "model/text/tr.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QScopedValueRollback>

namespace boardmark {
namespace {

constexpr int variationRole = Qt::UserRole;
constexpr int moveRole = Qt::UserRole + 1;

QTreeWidgetItem* newRow(QTreeWidgetItem* parent, const QStringList& texts, BrowserState::Place place) {
    auto* item = new QTreeWidgetItem(parent, texts);
    item->setData(0, variationRole, place.variation);
    item->setData(0, moveRole, place.move);
    return item;
}

BrowserState::Place placeOfRow(const QTreeWidgetItem& item) {
    return {item.data(0, variationRole).toInt(), item.data(0, moveRole).toInt()};
}

} // namespace

MoveTreeView::MoveTreeView(QWidget* parent) : QTreeWidget(parent) {
    setAccessibleName(Tr::tr("Moves and variations"));
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(12);
    setAllColumnsShowFocus(true);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item && !m_updating)
            emit placeChosen(placeOfRow(*item), QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier));
    });
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        if (!m_updating)
            emit ticked(placeOfRow(*item), item->checkState(0) == Qt::Checked);
    });
    connect(this, &QTreeWidget::itemExpanded, this,
            [this](const QTreeWidgetItem* item) { load(placeOfRow(*item).variation); });
}

void MoveTreeView::setGame(const BrowserState* browserState) {
    const QScopedValueRollback following(m_updating, true);
    clear();
    m_state = browserState;
    m_moves.clear();
    m_loaded.clear();
    m_headers = {{0, invisibleRootItem()}};
    if (browserState)
        load(0);
}

void MoveTreeView::load(int variation) {
    if (!m_loaded.insert(variation).second)
        return;
    const QScopedValueRollback following(m_updating, true);
    const MoveTree& tree = m_state->tree();
    if (const std::optional<ParentLink>& parentLink = tree.parentLinkOf(variation))
        load(parentLink->parent);
    constexpr int longestExcerpt = 120;
    const std::vector<Ply> plies = m_state->record().plies(m_state->game(), variation);
    for (int move = variation == 0 ? 0 : tree.movesBefore(variation) + 1; move < std::ssize(plies); ++move) {
        const QString comment = plies[move].comment.left(longestExcerpt).simplified();
        QTreeWidgetItem* row =
            newRow(m_headers[variation],
                   {comment.isEmpty() ? plies[move].title : plies[move].title + "  –  " + comment}, {variation, move});
        row->setCheckState(0, m_state->ticks().contains({variation, move}) ? Qt::Checked : Qt::Unchecked);
        m_moves[{variation, move}] = row;
    }
    QFont italic = font();
    italic.setItalic(true);
    for (const int child : tree.childrenOf(variation)) {
        // A variation is a child of the move that it replaces.
        const int shared = tree.movesBefore(child);
        const auto replaced = m_moves.find({variation, shared + 1});
        QTreeWidgetItem* above = replaced == m_moves.end() ? m_headers[variation] : replaced->second;
        QTreeWidgetItem* header =
            newRow(above, {m_state->titleOf(child)}, {child, shared + std::min(tree.moveCount(child), 1)});
        header->setFont(0, italic);
        if (tree.moveCount(child) > 0 || tree.hasChildren(child))
            header->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
        m_headers[child] = header;
        if (replaced != m_moves.end())
            above->setExpanded(true);
    }
}

QTreeWidgetItem* MoveTreeView::itemAt(BrowserState::Place place) {
    load(place.variation);
    const auto row = m_moves.find(place);
    return row == m_moves.end() ? m_headers[place.variation] : row->second;
}

void MoveTreeView::refresh(bool marksSelection) {
    if (!m_state)
        return;
    const QScopedValueRollback following(m_updating, true);
    const BrowserState::Place place = m_state->place();
    QTreeWidgetItem* row = itemAt(place);
    // A variation's header has the same place as its first move. Leave it current, or arrow keys would stick there.
    if (!currentItem() || placeOfRow(*currentItem()) != place) {
        setCurrentItem(row);
        scrollToItem(row);
    }
    QColor tint = palette().color(QPalette::Highlight);
    tint.setAlpha(45);
    for (const auto& [at, item] : m_moves) {
        const bool selected = marksSelection && at.variation == place.variation &&
                              at.move >= m_state->firstSelected() && at.move <= place.move;
        item->setData(0, Qt::BackgroundRole, selected ? QVariant(tint) : QVariant());
        item->setCheckState(0, m_state->ticks().contains(at) ? Qt::Checked : Qt::Unchecked);
    }
}

} // namespace boardmark
