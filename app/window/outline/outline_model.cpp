#include "app/window/outline/outline_model.h"

#include "app/editor/document/surroundings.h"
#include "model/games/description.h"
#include "model/games/shaping.h"
#include "model/text/tr.h"
#include "views/render/layout/layout.h"

#include <QWidget>

namespace boardmark {

OutlineModel::OutlineModel(const Document& document, const MentionIndex& mentions, QWidget* view)
    : QAbstractListModel(view), m_document(document), m_mentions(mentions), m_view(view) {
    connect(&mentions, &MentionIndex::updated, this, [this] {
        if (rowCount() > 0 && m_mentions.known() && m_mentions.known()->lines.count() > 1)
            emit dataChanged(index(0), index(rowCount() - 1));
    });
}

const MoveTree& OutlineModel::treeAt(int row) const {
    const Mentions* mentions = m_mentions.latest();
    return mentions && mentions->diagramNodes[row].node != Mention::none ? mentions->chessDiagrams
                                                                         : m_document.moveTree();
}

/// The number of the first move in which a variation differs from its parent's line.
int OutlineModel::branchNumberAt(int row) const {
    const ParentLink branch = treeAt(row).branchOf(row).value_or(ParentLink());
    if (&treeAt(row) == &m_document.moveTree())
        return m_document.moveTree().historyOf(branch.parent)->numberAfter(branch.after);
    const Mentions& mentions = *m_mentions.latest();
    int node = mentions.diagramNodes[branch.parent].node;
    while (mentions.lines.nextOf(node) != Mention::none &&
           mentions.lines.leadsTo(mentions.lines.nextOf(node), mentions.diagramNodes[row].node))
        node = mentions.lines.nextOf(node);
    return mentions.lines.positionOf(node).moveNumber();
}

void OutlineModel::setStyle(const Style& style) {
    m_artwork = Artwork(style);
    m_cache.clear();
}

void OutlineModel::sync(TextRange changed) {
    const int count = m_document.count();
    if (count > rowCount()) {
        beginInsertRows({}, rowCount(), count - 1);
        m_rowStates.resize(count);
        endInsertRows();
    } else if (count < rowCount()) {
        beginRemoveRows({}, count, rowCount() - 1);
        m_rowStates.resize(count);
        endRemoveRows();
    }
    // A row shows the prose after its diagram, and the heading before it.
    const int reached = m_document.firstEndingAtOrAfter(changed.begin);
    const bool inProse = reached == count || changed.begin < m_document.spans()[reached].range.begin;
    const PostTree& tree = m_document.moveTree();
    std::vector<int> rows;
    if (inProse && reached > 0)
        rows.push_back(reached - 1);
    if (inProse && reached < count)
        rows.push_back(reached);
    const bool anyChanged =
        std::exchange(m_revision, m_document.revisionOfDiagrams()) != m_document.revisionOfDiagrams();
    for (int row = 0; anyChanged && row < count; ++row) {
        const ParentLink branch = tree.branchOf(row).value_or(ParentLink());
        const bool isVariation = tree.branchOf(row) && !tree.previousOf(row);
        const RowState state{m_document.revisionOf(row),
                             tree.depthOf(row),
                             branch.parent,
                             branch.after,
                             isVariation ? tree.historyOf(branch.parent)->numberAfter(branch.after) : 0,
                             tree.continuityErrorOf(row).has_value()};
        if (std::exchange(m_rowStates[row], state) != state)
            rows.push_back(row);
    }
    // Signalling a range repaints the whole view, so a few rows are signalled one by one.
    constexpr size_t mostReportedSingly = 4;
    if (rows.size() > mostReportedSingly) {
        emit dataChanged(index(std::ranges::min(rows)), index(std::ranges::max(rows)));
        return;
    }
    for (const int row : rows)
        emit dataChanged(index(row), index(row));
}

int OutlineModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rowStates.size());
}

const OutlineModel::RowCache& OutlineModel::cachedRow(int row) const {
    const quint64 revision = m_document.revisionOf(row);
    if (const RowCache* cached = m_cache.object(revision))
        return *cached;
    const Diagram whole = m_document.parse(row).diagram;
    const Diagram diagram = thumbnailOf(whole);
    const int side = qRound(thumbnailSide * m_view->devicePixelRatioF());
    LayoutOptions options{.captions = false, .coordinates = false};
    // A large Go board is rendered larger and scaled down, or its grid lines would hide the stones.
    constexpr int clearCell = 14;
    const int factor = (clearCell - 1) / cellToFit(diagram, options, {side, side}) + 1;
    options.cell = cellToFit(diagram, options, QSize(side, side) * factor);
    QImage image = m_rasterizer.image(layOut(diagram, m_artwork, options));
    image = image.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    image.setDevicePixelRatio(m_view->devicePixelRatioF());
    const Captions captions = captionsOf(whole);
    m_cache.insert(revision,
                   new RowCache{image,
                                QString(unstyled(captions.header) + u' ' + unstyled(captions.footer)).simplified(),
                                titleOf(whole)});
    return *m_cache.object(revision);
}

QString OutlineModel::titleAt(int row) const {
    const Surroundings around = surroundingsOf(m_document, row);
    if (around.isHidden)
        return Tr::tr("Hidden");
    if (!cachedRow(row).caption.isEmpty())
        return cachedRow(row).caption;
    const QString& words = around.words;
    if (const SharedHistory& moves = m_document.moveTree().historyOf(row);
        words.isEmpty() && moves && moves->moveCount() > 1)
        return Tr::tr("Moves %1–%2").arg(moves->numberAfter(0)).arg(moves->numberAfter(moves->moveCount()) - 1);
    return words.isEmpty() ? cachedRow(row).kind : words;
}

QString OutlineModel::descentAt(int row, bool brief) const {
    const MoveTree& tree = treeAt(row);
    if (const std::optional<int> previous = tree.previousOf(row))
        return (brief ? Tr::tr("continues %1") : Tr::tr("A follow-up of diagram %1.")).arg(*previous + 1);
    const std::optional<ParentLink>& branch = tree.branchOf(row);
    if (!branch)
        return {};
    const int number = branchNumberAt(row);
    return brief ? Tr::tr("from move %1").arg(number)
                 : Tr::tr("A variation of diagram %1 at move %2.").arg(branch->parent + 1).arg(number);
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const {
    const int row = index.row();
    if (row < 0 || row >= m_document.count())
        return {};
    const std::vector<Problem>& problems = m_document.problemsOf(row);
    const auto worst = std::max_element(problems.begin(), problems.end(),
                                        [](const Problem& a, const Problem& b) { return a.severity < b.severity; });
    const QString notes =
        QString(descentAt(row, false) + u' ' + (problems.empty() ? QString() : worst->message)).trimmed();
    switch (role) {
    case Qt::DisplayRole: return titleAt(row);
    case Qt::DecorationRole: return cachedRow(row).thumbnail;
    case Qt::ToolTipRole:
        return "<p><b>" + data(index, sectionRole).toString().toHtmlEscaped() + "</b><p>" +
               titleAt(row).toHtmlEscaped() + (notes.isEmpty() ? "" : "<p>") + notes.toHtmlEscaped();
    case Qt::AccessibleTextRole: return Tr::tr("Diagram %1: %2").arg(row + 1).arg(titleAt(row));
    case Qt::AccessibleDescriptionRole: return QString(data(index, sectionRole).toString() + u' ' + notes).trimmed();
    case depthRole: return treeAt(row).depthOf(row);
    case sectionRole: return surroundingsOf(m_document, row).heading;
    case numberRole: return QString(QString::number(row + 1) + "  " + descentAt(row, true)).trimmed();
    case severityRole: return problems.empty() ? QVariant() : static_cast<int>(worst->severity);
    default: return {};
    }
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index) | (index.isValid() ? Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled);
}

} // namespace boardmark
