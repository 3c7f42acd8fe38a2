#include "views/controls/tool_icon.h"

#include "views/controls/line_icon.h"
#include "views/render/layout/layout.h"
#include "views/render/layout/painting.h"

#include <QPainter>

namespace boardmark {

QImage toolIcon(const ToolEntry& entry, const GameView& view, Artwork& artwork, int side, const QColor& ink) {
    QImage icon(side, side, QImage::Format_ARGB32_Premultiplied);
    icon.fill(Qt::transparent);
    QPainter painter(&icon);
    if (entry.icon) {
        const int inset = side / 8;
        painter.drawImage(inset, inset, lineImage(entry.icon, side - 2 * inset, ink));
        return icon;
    }
    const Diagram sample = view.iconSample(entry);
    Scene scene =
        layOut(sample, artwork,
               {.cell = qCeil(side * view.iconFill) / areaOf(sample).width(), .transparent = true, .bare = true});
    // A sample of one cell is there for its symbol, not for its square or lines.
    if (areaOf(sample).width() == 1 && !entry.showsGround)
        std::erase_if(scene.shapes, [](const Shape& shape) { return std::holds_alternative<Boxes>(shape); });
    const int inset = (side - scene.size.width()) / 2;
    painter.translate(inset, inset);
    paintScene(painter, scene);
    return icon;
}

} // namespace boardmark
