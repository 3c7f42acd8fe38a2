#include "app/window/diagram_strip.h"

#include "model/description.h"
#include "model/tr.h"
#include "views/render/layout/layout.h"
#include "views/render/layout/painting.h"

#include <QCache>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace boardmark {
namespace {

constexpr int thumbnailSide = 84;
constexpr int inset = 4;

/// The picture with its number below. The title is left to the tooltip and to screen readers.
class ThumbnailDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {thumbnailSide + 2 * inset, thumbnailSide + inset + option.fontMetrics.height() + 2};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        if (selected)
            painter->fillRect(option.rect, option.palette.highlight());
        const auto picture = index.data(Qt::DecorationRole).value<QImage>();
        const QSize size = picture.deviceIndependentSize().toSize();
        painter->drawImage(option.rect.left() + (option.rect.width() - size.width()) / 2,
                           option.rect.top() + inset + (thumbnailSide - size.height()) / 2, picture);
        painter->setPen(option.palette.color(selected ? QPalette::HighlightedText : QPalette::WindowText));
        painter->drawText(option.rect.adjusted(0, 0, 0, -1), Qt::AlignHCenter | Qt::AlignBottom,
                          index.data().toString());
    }
};

} // namespace

class DiagramStrip::Model final : public QAbstractListModel {
public:
    Model(Editor& editor, DiagramStrip* view) : QAbstractListModel(view), m_editor(editor), m_view(view) {}

    void setStyle(const Style& style) {
        m_artwork = Artwork(style);
        m_thumbnails.clear();
    }

    /// Catches up with the document, reporting only the rows that differ.
    void sync() {
        const Document& document = m_editor.document();
        const int count = document.count();
        if (count > rowCount()) {
            beginInsertRows({}, rowCount(), count - 1);
            m_revisions.resize(count);
            endInsertRows();
        } else if (count < rowCount()) {
            beginRemoveRows({}, count, rowCount() - 1);
            m_revisions.resize(count);
            endRemoveRows();
        }
        int first = count;
        int last = -1;
        for (int row = 0; row < count; ++row) {
            if (std::exchange(m_revisions[row], document.revisionOf(row)) != document.revisionOf(row)) {
                first = std::min(first, row);
                last = row;
            }
        }
        if (first <= last)
            emit dataChanged(index(first), index(last));
    }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_revisions.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const int row = index.row();
        if (row < 0 || row >= m_editor.document().count())
            return {};
        switch (role) {
        case Qt::DisplayRole: return QString::number(row + 1);
        case Qt::DecorationRole: return thumbnail(row);
        case Qt::ToolTipRole: return "<p>" + titleOf(m_editor.document().parse(row).diagram).toHtmlEscaped();
        case Qt::AccessibleTextRole:
            return Tr::tr("Diagram %1: %2").arg(row + 1).arg(titleOf(m_editor.document().parse(row).diagram));
        default: return {};
        }
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractListModel::flags(index) | (index.isValid() ? Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled);
    }
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    bool moveRows(const QModelIndex& /*from*/, int row, int /*count*/, const QModelIndex& /*to*/, int before) override {
        emit m_view->dragged(row, before > row ? before - 1 : before);
        return true;
    }

private:
    QImage thumbnail(int row) const {
        const quint64 revision = m_editor.document().revisionOf(row);
        if (const QImage* known = m_thumbnails.object(revision))
            return *known;
        const Diagram diagram = m_editor.document().parse(row).diagram;
        const int side = qRound(thumbnailSide * m_view->devicePixelRatioF());
        LayoutOptions options{.captions = false, .coordinates = false};
        // A full Go board is drawn larger and scaled down, or its lines would be all there is to see.
        const int factor = cellToFit(diagram, options, {side, side}) < 8 ? 2 : 1;
        options.cell = cellToFit(diagram, options, QSize(side, side) * factor);
        QImage image = m_rasterizer.image(layOut(diagram, m_artwork, options));
        image = image.scaled(image.size() / factor, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        image.setDevicePixelRatio(m_view->devicePixelRatioF());
        m_thumbnails.insert(revision, new QImage(image));
        return image;
    }

    Editor& m_editor;
    DiagramStrip* m_view;
    std::vector<quint64> m_revisions;
    mutable Artwork m_artwork;
    mutable Rasterizer m_rasterizer;
    mutable QCache<quint64, QImage> m_thumbnails{64};
};

DiagramStrip::DiagramStrip(Editor& editor, QWidget* parent)
    : QListView(parent), m_editor(editor), m_model(new Model(editor, this)) {
    setModel(m_model);
    setItemDelegate(new ThumbnailDelegate(this));
    setAccessibleName(Tr::tr("Diagrams"));
    setUniformItemSizes(true);
    setFrameShape(QFrame::NoFrame);
    setDragDropMode(InternalMove);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setBackgroundRole(QPalette::Window);
    setFixedWidth(thumbnailSide + 2 * inset + verticalScrollBar()->sizeHint().width());
    // Its space is kept while it is hidden, so that the board does not move when a second diagram is typed.
    QSizePolicy policy = sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
    hide();

    connect(&editor.document(), &Document::changed, this, &DiagramStrip::follow);
    connect(&editor, &Editor::moved, this, &DiagramStrip::follow);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (!m_following)
            emit chosen(index.row());
    });
}

void DiagramStrip::setDiagramStyle(const Style& style) {
    m_model->setStyle(style);
    viewport()->update();
}

void DiagramStrip::follow() {
    const QScopedValueRollback following(m_following, true);
    m_model->sync();
    if (isHidden() == (m_model->rowCount() > 1))
        setVisible(isHidden());
    if (currentIndex().row() != m_editor.current())
        setCurrentIndex(m_model->index(m_editor.current()));
}

} // namespace boardmark
