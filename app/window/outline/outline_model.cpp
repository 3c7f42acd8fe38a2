#include "app/window/outline/outline_model.h"

#include "model/description.h"
#include "model/shaping.h"
#include "model/tr.h"
#include "views/render/layout/layout.h"

#include <QWidget>

namespace boardmark {

OutlineModel::OutlineModel(const Document& document, QWidget* view)
    : QAbstractListModel(view), m_document(document), m_view(view) {}

void OutlineModel::setStyle(const Style& style) {
    m_artwork = Artwork(style);
    m_known.clear();
}

void OutlineModel::sync(TextRange changed) {
    const int count = m_document.count();
    if (count > rowCount()) {
        beginInsertRows({}, rowCount(), count - 1);
        m_revisions.resize(count);
        endInsertRows();
    } else if (count < rowCount()) {
        beginRemoveRows({}, count, rowCount() - 1);
        m_revisions.resize(count);
        endRemoveRows();
    }
    // The words of a row may come from the prose after its diagram.
    const int reached = m_document.firstReaching(changed.begin);
    const bool inProse = reached == count || changed.begin < m_document.spans()[reached].range.begin;
    int first = inProse && reached > 0 ? reached - 1 : count;
    int last = inProse ? reached - 1 : -1;
    for (int row = 0; row < count; ++row) {
        if (std::exchange(m_revisions[row], m_document.revisionOf(row)) != m_document.revisionOf(row)) {
            first = std::min(first, row);
            last = std::max(last, row);
        }
    }
    if (first <= last)
        emit dataChanged(index(first), index(last));
}

int OutlineModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_revisions.size());
}

const OutlineModel::Known& OutlineModel::known(int row) const {
    const quint64 revision = m_document.revisionOf(row);
    if (const Known* cached = m_known.object(revision))
        return *cached;
    const Diagram whole = m_document.parse(row).diagram;
    const Diagram diagram = closeUpOf(whole);
    const int side = qRound(thumbnailSide * m_view->devicePixelRatioF());
    LayoutOptions options{.captions = false, .coordinates = false};
    // A large Go board is drawn larger and scaled down, or its lines would be all there is to see.
    const int factor = cellToFit(diagram, options, {side, side}) < 14 ? 2 : 1;
    options.cell = cellToFit(diagram, options, QSize(side, side) * factor);
    QImage image = m_rasterizer.image(layOut(diagram, m_artwork, options));
    image = image.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    image.setDevicePixelRatio(m_view->devicePixelRatioF());
    const Captions captions = captionsOf(whole);
    m_known.insert(revision,
                   new Known{image, QString(unstyled(captions.header) + u' ' + unstyled(captions.footer)).simplified(),
                             titleOf(whole)});
    return *m_known.object(revision);
}

QString OutlineModel::titleAt(int row) const {
    if (!known(row).caption.isEmpty())
        return known(row).caption;
    const int end = row + 1 < m_document.count() ? m_document.spans()[row + 1].range.begin
                                                 : static_cast<int>(m_document.text().size());
    const QString words =
        article::firstWords(m_document.text(), {m_document.spans()[row].range.end, end}, m_document.dialect());
    return words.isEmpty() ? known(row).kind : words;
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const {
    const int row = index.row();
    if (row < 0 || row >= m_document.count())
        return {};
    const std::vector<Problem>& problems = m_document.problemsOf(row);
    const auto worst = std::max_element(problems.begin(), problems.end(),
                                        [](const Problem& a, const Problem& b) { return a.severity < b.severity; });
    const QString problem = problems.empty() ? QString() : worst->message;
    switch (role) {
    case Qt::DisplayRole: return titleAt(row);
    case Qt::DecorationRole: return known(row).thumbnail;
    case Qt::ToolTipRole:
        return "<p>" + titleAt(row).toHtmlEscaped() + (problems.empty() ? "" : "<p>") + problem.toHtmlEscaped();
    case Qt::AccessibleTextRole: return Tr::tr("Diagram %1: %2").arg(row + 1).arg(titleAt(row));
    case Qt::AccessibleDescriptionRole: return problem;
    case severityRole: return problems.empty() ? QVariant() : static_cast<int>(worst->severity);
    default: return {};
    }
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index) | (index.isValid() ? Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled);
}

} // namespace boardmark
