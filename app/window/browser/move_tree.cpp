#include "app/window/browser/move_tree.h"

#include "model/tr.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QScopedValueRollback>

namespace boardmark {
namespace {

constexpr int variationRole = Qt::UserRole;
constexpr int moveRole = Qt::UserRole + 1;

QTreeWidgetItem* newRow(QTreeWidgetItem* parent, const QStringList& texts, Browsing::Place place) {
    auto* item = new QTreeWidgetItem(parent, texts);
    item->setData(0, variationRole, place.variation);
    item->setData(0, moveRole, place.move);
    return item;
}

Browsing::Place placeOfRow(const QTreeWidgetItem& item) {
    return {item.data(0, variationRole).toInt(), item.data(0, moveRole).toInt()};
}

} // namespace

MoveTree::MoveTree(QWidget* parent) : QTreeWidget(parent) {
    setAccessibleName(Tr::tr("Moves and variations"));
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(12);
    setAllColumnsShowFocus(true);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item && !m_following)
            emit placeChosen(placeOfRow(*item), QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier));
    });
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        if (!m_following)
            emit ticked(placeOfRow(*item), item->checkState(0) == Qt::Checked);
    });
    connect(this, &QTreeWidget::itemExpanded, this,
            [this](const QTreeWidgetItem* item) { load(placeOfRow(*item).variation); });
}

void MoveTree::setGame(const Browsing* browsing) {
    const QScopedValueRollback following(m_following, true);
    clear();
    m_browsing = browsing;
    m_children.clear();
    m_moves.clear();
    m_loaded.clear();
    m_headers = {{0, invisibleRootItem()}};
    if (!browsing)
        return;
    for (int variation = 1; variation < std::ssize(browsing->variations()); ++variation)
        m_children.emplace(browsing->variations()[variation].parent.value_or(0), variation);
    load(0);
}

void MoveTree::load(int variation) {
    if (!m_loaded.insert(variation).second)
        return;
    const QScopedValueRollback following(m_following, true);
    const std::vector<Variation>& variations = m_browsing->variations();
    if (const std::optional<int> parent = variations[variation].parent)
        load(*parent);
    constexpr int longestExcerpt = 120;
    const std::vector<Ply> plies = m_browsing->record().plies(m_browsing->game(), variation);
    for (int move = variation == 0 ? 0 : variations[variation].branch + 1; move < std::ssize(plies); ++move) {
        const QString comment = plies[move].comment.left(longestExcerpt).simplified();
        QTreeWidgetItem* row =
            newRow(m_headers[variation],
                   {comment.isEmpty() ? plies[move].title : plies[move].title + "  –  " + comment}, {variation, move});
        row->setCheckState(0, m_browsing->ticks().contains({variation, move}) ? Qt::Checked : Qt::Unchecked);
        m_moves[{variation, move}] = row;
    }
    QFont italic = font();
    italic.setItalic(true);
    const auto [first, last] = m_children.equal_range(variation);
    for (auto child = first; child != last; ++child) {
        // A variation hangs below the move that it replaces.
        const Variation& other = variations[child->second];
        const auto replaced = m_moves.find({variation, other.branch + 1});
        QTreeWidgetItem* above = replaced == m_moves.end() ? m_headers[variation] : replaced->second;
        QTreeWidgetItem* header =
            newRow(above, {other.title}, {child->second, std::min(other.branch + 1, other.moveCount)});
        header->setFont(0, italic);
        if (other.moveCount > other.branch || m_children.contains(child->second))
            header->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
        m_headers[child->second] = header;
        if (replaced != m_moves.end())
            above->setExpanded(true);
    }
}

QTreeWidgetItem* MoveTree::itemAt(Browsing::Place place) {
    load(place.variation);
    const auto row = m_moves.find(place);
    return row == m_moves.end() ? m_headers[place.variation] : row->second;
}

void MoveTree::follow(bool marksSelection) {
    if (!m_browsing)
        return;
    const QScopedValueRollback following(m_following, true);
    const Browsing::Place place = m_browsing->place();
    QTreeWidgetItem* row = itemAt(place);
    // A variation's title stands for its first move, and the keys must be able to pass over it.
    if (!currentItem() || placeOfRow(*currentItem()) != place) {
        setCurrentItem(row);
        scrollToItem(row);
    }
    QColor tint = palette().color(QPalette::Highlight);
    tint.setAlpha(45);
    for (const auto& [at, item] : m_moves) {
        const bool selected = marksSelection && at.variation == place.variation &&
                              at.move >= m_browsing->firstSelected() && at.move <= place.move;
        item->setData(0, Qt::BackgroundRole, selected ? QVariant(tint) : QVariant());
        item->setCheckState(0, m_browsing->ticks().contains(at) ? Qt::Checked : Qt::Unchecked);
    }
}

} // namespace boardmark
