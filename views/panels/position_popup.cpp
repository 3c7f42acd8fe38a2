#include "views/panels/position_popup.h"

#include "model/games/description.h"
#include "model/text/tr.h"
#include "views/render/layout/layout.h"
#include "views/render/layout/painting.h"

#include <QPainter>
#include <QScreen>

namespace boardmark {

PositionPopup::PositionPopup(QWidget* parent) : QLabel(parent, Qt::ToolTip) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setFrameShape(QFrame::Box);
    setAccessibleName(Tr::tr("Position"));
}

void PositionPopup::showAt(QPoint pointer, const Diagram& diagram, const std::vector<Cell>& cells, const Style& style) {
    constexpr int largestCell = 30;
    constexpr int distance = 18;
    const qreal ratio = devicePixelRatioF();
    LayoutOptions options{.captions = false, .coordinates = false};
    options.cell = std::min(cellToFit(diagram, options, QSize(320, 320) * ratio), qRound(largestCell * ratio));
    Artwork artwork(style);
    const Scene scene = layOut(diagram, artwork, options);
    QImage image = Rasterizer().image(scene);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(0x1565d8U), 2.5 * ratio));
    for (const Cell cell : cells)
        painter.drawEllipse(scene.cells[cell]);
    painter.end();
    image.setDevicePixelRatio(ratio);
    setPixmap(QPixmap::fromImage(image));
    setAccessibleDescription(describe(diagram));
    adjustSize();

    // It never covers the words that the pointer is on.
    const QRect room = parentWidget()->screen()->availableGeometry();
    const bool fitsBelow = pointer.y() + distance + height() <= room.bottom();
    move(std::max(room.left(), std::min(pointer.x(), room.right() - width())),
         fitsBelow ? pointer.y() + distance : pointer.y() - distance - height());
    show();
}

} // namespace boardmark
