#include "app/window/handout/exercise_tree.h"

#include "model/text/tr.h"

#include <QScrollBar>
#include <QStyledItemDelegate>

namespace boardmark {
namespace {

enum PlaceRole : quint16 { EntryRole = Qt::UserRole, WordsRole, LineRole };

/// A tree wraps its rows' text, but does not make them higher for it.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeView* tree) : QStyledItemDelegate(tree), m_tree(tree) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyleOptionViewItem narrowed = option;
        narrowed.rect = {
            0, 0, m_tree->width() - 2 * m_tree->indentation() - m_tree->verticalScrollBar()->sizeHint().width() - 8, 1};
        return {1, QStyledItemDelegate::sizeHint(narrowed, index).height() + (index.parent().isValid() ? 4 : 8)};
    }

private:
    QTreeView* m_tree;
};

QTreeWidgetItem* addRow(QTreeWidgetItem* problem, const QString& text) {
    constexpr int longest = 300;
    const QString shown = text.simplified();
    auto* row = new QTreeWidgetItem(problem, {shown.size() > longest ? shown.left(longest) + u'…' : shown});
    row->setData(0, EntryRole, problem->data(0, EntryRole));
    return row;
}

QString summaryOf(const AnswerLine& line, Game game) {
    using Role = AnswerLine::Role;
    const QString text = line.text();
    const exercises::Label label = exercises::labelOf(text);
    const QString role = line.role == Role::Solution    ? Tr::tr("Solution")
                         : line.role == Role::Failure   ? Tr::tr("Failure")
                         : line.role == Role::Variation ? Tr::tr("Variation")
                                                        : Tr::tr("Remark");
    // The role says what a label would.
    const bool isLabel = label.isVerdict() && (label.range.in(text) == role || text.size() <= label.range.end + 1);
    QString words = isLabel ? text.sliced(label.range.end) : text;
    while (!words.isEmpty() && (words.front().isSpace() || words.front() == u':' || words.front() == u'.'))
        words.remove(0, 1);
    // Chess moves are in the words, unless only a diagram shows them.
    const bool listsMoves = !line.moves.isEmpty() && (game == Game::Go || words.isEmpty());
    return role + ": " + (listsMoves ? line.moves.join(u' ') + (words.isEmpty() ? "" : " – ") : QString()) + words;
}

} // namespace

ExerciseTree::ExerciseTree(Handout& handout) : m_handout(handout) {
    setObjectName("problems");
    setAccessibleName(Tr::tr("Problems"));
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setWordWrap(true);
    setTextElideMode(Qt::ElideNone);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setItemDelegate(new WrappingDelegate(this));
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        m_handout.setChosen(item->data(0, EntryRole).toInt(), item->checkState(0) == Qt::Checked);
        emit choiceChanged();
    });
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item)
            m_current = m_handout.entries()[item->data(0, EntryRole).toInt()].key();
    });
}

ExerciseTree::Place ExerciseTree::currentPlace() const {
    const auto indexIn = [item = currentItem()](PlaceRole role) {
        return item && item->data(0, role).isValid() ? item->data(0, role).toInt() : Place::none;
    };
    return {indexIn(EntryRole), indexIn(WordsRole), indexIn(LineRole)};
}

void ExerciseTree::rebuild() {
    const QSignalBlocker blocker(this);
    const int scrolled = verticalScrollBar()->value();
    clear();
    const std::vector<Handout::Entry>& entries = m_handout.entries();
    for (const bool takesDoubtful : {true, false}) {
        for (int index = 0, number = 0; index < std::ssize(entries); ++index) {
            const Exercise& exercise = entries[index].exercise;
            const QStringList doubts = m_handout.faultsOf(exercise).value_or(QStringList()) + exercise.doubts;
            number += entries[index].isChosen ? 1 : 0;
            if (doubts.isEmpty() != takesDoubtful)
                addProblem(index, entries[index].isChosen ? number : 0, doubts);
        }
    }
    expandAll();
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    for (int row = 0; row < topLevelItemCount(); ++row) {
        if (row == 0 || entries[topLevelItem(row)->data(0, EntryRole).toInt()].key() == m_current)
            selectionModel()->setCurrentIndex(model()->index(row, 0), QItemSelectionModel::ClearAndSelect);
    }
}

void ExerciseTree::addProblem(int index, int number, const QStringList& doubts) {
    const Exercise& exercise = m_handout.entries()[index].exercise;
    const std::optional<QStringList> faults = m_handout.faultsOf(exercise);
    QStringList title{number > 0 ? QString::number(number) : QString(), exercise.turnText(), exercise.name,
                      exercise.rating ? QString::number(*exercise.rating) : QString(),
                      faults && faults->isEmpty() && exercise.solution() && !exercise.solution()->moves.isEmpty()
                          ? Tr::tr("sound")
                          : QString()};
    title.removeAll(QString());
    auto* problem = new QTreeWidgetItem(this, {title.join(u" · ")});
    QFont bold = font();
    bold.setBold(true);
    problem->setFont(0, bold);
    problem->setCheckState(0, number > 0 ? Qt::Checked : Qt::Unchecked);
    problem->setData(0, EntryRole, index);
    for (const QString& doubt : doubts)
        addRow(problem, doubt)->setIcon(0, style()->standardIcon(QStyle::SP_MessageBoxWarning));
    for (int words = 0; words < std::ssize(exercise.question); ++words)
        addRow(problem, exercise.question[words].text().toString())->setData(0, WordsRole, words);
    for (int line = 0; line < std::ssize(exercise.lines); ++line)
        addRow(problem, summaryOf(exercise.lines[line], gameOf(exercise.problem)))->setData(0, LineRole, line);
}

} // namespace boardmark
