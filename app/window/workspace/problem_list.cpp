#include "app/window/workspace/problem_list.h"

#include "model/text/tr.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace boardmark {

class ProblemList::Model final : public QAbstractTableModel {
public:
    Model(const Document& document, const MentionIndex& mentions, std::function<int(int)> lineOf, QWidget* view)
        : QAbstractTableModel(view), m_document(document), m_mentions(mentions), m_lineOf(std::move(lineOf)),
          m_view(view) {}

    void sync() {
        if (std::exchange(m_revision, m_document.revisionOfDiagrams()) != m_document.revisionOfDiagrams() ||
            m_proseCount != m_mentions.problems().size())
            list();
        if (rowCount() > 0)
            emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    }

    int diagramOf(int row) const { return m_places[row].first; }
    const Problem& problem(int row) const {
        return (diagramOf(row) < 0 ? m_mentions.problems()
                                   : m_document.problemsOf(diagramOf(row)))[m_places[row].second];
    }
    /// Relative to the whole text.
    TextRange rangeOf(int row) const {
        return problem(row).range.shifted(diagramOf(row) < 0 ? 0 : m_document.spans()[diagramOf(row)].range.begin);
    }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_places.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid())
            return {};
        const Problem& shown = problem(index.row());
        if (role == Qt::ToolTipRole)
            return "<p>" + (index.column() == FixTitle && shown.fix ? shown.fix->title : shown.message).toHtmlEscaped();
        if (index.column() == Line && role == Qt::DecorationRole)
            return m_view->style()->standardIcon(shown.severity == Severity::Error ? QStyle::SP_MessageBoxCritical
                                                                                   : QStyle::SP_MessageBoxWarning);
        if (index.column() == FixTitle && role == Qt::ForegroundRole)
            return m_view->palette().link();
        if (index.column() == FixTitle && role == Qt::FontRole) {
            QFont font;
            font.setUnderline(true);
            return font;
        }
        if (role != Qt::DisplayRole)
            return {};
        if (index.column() == Line)
            return QString::number(m_lineOf(rangeOf(index.row()).begin));
        return index.column() == Message ? shown.message : shown.fix.value_or(Fix()).title;
    }

private:
    void list() {
        // Only this many problems are listed, since a longer list would slow down typing.
        constexpr size_t mostListed = 500;
        std::vector<std::pair<int, int>> places;
        for (int entry = 0; entry < m_document.count() && places.size() < mostListed; ++entry) {
            for (size_t i = 0; i < m_document.problemsOf(entry).size() && places.size() < mostListed; ++i)
                places.emplace_back(entry, i);
        }
        m_proseCount = m_mentions.problems().size();
        for (size_t i = 0; i < m_proseCount; ++i)
            places.emplace_back(-1, i);
        const bool recounted = places.size() != m_places.size();
        if (recounted)
            beginResetModel();
        m_places = std::move(places);
        if (recounted)
            endResetModel();
    }

    const Document& m_document;
    const MentionIndex& m_mentions;
    quint64 m_revision = 0;
    size_t m_proseCount = 0;
    std::function<int(int)> m_lineOf;
    QWidget* m_view;
    /// For each row, the diagram's index, or -1 for the prose, and the problem's index within it.
    std::vector<std::pair<int, int>> m_places;
};

ProblemList::ProblemList(const Document& document, const MentionIndex& mentions, std::function<int(int)> lineOf,
                         QWidget* parent)
    : QTableView(parent), m_model(new Model(document, mentions, std::move(lineOf), this)) {
    setModel(m_model);
    setAccessibleName(Tr::tr("Errors and warnings"));
    setAccessibleDescription(Tr::tr("Space shows the place in the text; Enter applies the fix."));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setTabKeyNavigation(false);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    // Room for two lines of message in every row, since measuring each would slow down typing.
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 2 + 4);
    verticalHeader()->hide();
    horizontalHeader()->setResizeContentsPrecision(0);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setSectionResizeMode(Message, QHeaderView::Stretch);
    horizontalHeader()->hide();
    hide();

    const auto sync = [this] {
        m_model->sync();
        if (isHidden() == (m_model->rowCount() > 0))
            setVisible(isHidden());
    };
    connect(&document, &Document::changed, this, sync);
    connect(&document, &Document::wasReset, this, sync);
    connect(&mentions, &MentionIndex::updated, this, sync);
    connect(this, &QTableView::clicked, this,
            [this](const QModelIndex& index) { act(index.row(), index.column() == FixTitle); });
}

QSize ProblemList::sizeHint() const {
    return {200, verticalHeader()->defaultSectionSize() * 3 + 2 * frameWidth()};
}

void ProblemList::act(int row, bool fix) {
    const Problem problem = m_model->problem(row);
    emit chosen(m_model->rangeOf(row));
    if (fix && problem.fix)
        emit fixChosen(m_model->diagramOf(row), *problem.fix);
}

void ProblemList::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (currentIndex().isValid() && (enter || event->key() == Qt::Key_Space))
        act(currentIndex().row(), enter);
    else
        QTableView::keyPressEvent(event);
}

} // namespace boardmark
