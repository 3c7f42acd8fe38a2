#include "views/render/layout/painting.h"

#include "model/games/diagram.h"
#include "views/render/layout/typesetting.h"

#include <QPainter>

namespace boardmark {
namespace {

constexpr qsizetype spriteBudget = 8 << 20;
constexpr qsizetype longestSpriteText = 3;

void paintPath(QPainter& painter, const PaintedPath& painted) {
    painter.setPen(painted.stroke);
    painter.setBrush(painted.fill);
    painter.drawPath(painted.path);
}

void paintShape(QPainter& painter, const Shape& shape, int cell) {
    std::visit(Overloaded{
                   [&](const Boxes& boxes) {
                       for (const QRect& rect : boxes.rects)
                           painter.fillRect(rect, boxes.color);
                   },
                   [&](const PaintedPath& painted) { paintPath(painter, painted); },
                   [&](const Placement& placement) {
                       const QTransform before = painter.transform();
                       painter.translate(placement.topLeft);
                       painter.scale(cell / stampUnits, cell / stampUnits);
                       for (const PaintedPath& painted : placement.stamp->paths)
                           paintPath(painter, painted);
                       painter.setTransform(before);
                   },
                   [&](const Label& label) {
                       painter.setPen(label.color);
                       forEachRun(label, [&](QPointF start, const QFont& font, const QString& text) {
                           painter.setFont(font);
                           painter.drawText(start, text);
                       });
                   },
               },
               shape);
}

QPoint pixelOf(QPointF point) {
    return {static_cast<int>(std::floor(point.x())), static_cast<int>(std::floor(point.y()))};
}

QRectF reachOf(const Placement& placement, int cell) {
    const qreal overhang = cell * 0.04 + 1;
    return QRectF(placement.topLeft, QSizeF(cell, cell)).adjusted(-overhang, -overhang, overhang, overhang);
}

int quarterOf(qreal coordinate) {
    return qRound((coordinate - std::floor(coordinate)) * 4);
}

} // namespace

void paintScene(QPainter& painter, const Scene& scene) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Shape& shape : scene.shapes)
        paintShape(painter, shape, scene.cell);
    painter.restore();
}

void paintScene(QPainter& painter, const Scene& scene, const QRectF& area) {
    const qreal scale = area.width() / scene.size.width();
    painter.save();
    painter.translate(area.topLeft());
    painter.scale(scale, scale);
    paintScene(painter, scene);
    painter.restore();
}

void Rasterizer::paint(QPainter& painter, const Scene& scene, const QRect& area) {
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Shape& shape : scene.shapes) {
        const auto draw = [&](QPainter& target) { paintShape(target, shape, scene.cell); };
        const auto* label = std::get_if<Label>(&shape);
        if (const auto* placement = std::get_if<Placement>(&shape)) {
            if (const QRectF reach = reachOf(*placement, scene.cell); reach.intersects(area))
                paintSprite(painter, {placement->stamp, {}, scene.cell, 0, false}, placement->topLeft, reach, draw);
        } else if (label && label->runs.size() == 1 && !label->runs[0].italic &&
                   label->runs[0].text.size() <= longestSpriteText) {
            const TextRun& run = label->runs[0];
            const QPointF at = label->baseline;
            const qreal width = label->pixelSize * 1.2 * static_cast<qreal>(run.text.size());
            const QRectF reach(at.x() - width / 2, at.y() - label->pixelSize * 1.1, width, label->pixelSize * 1.45);
            if (reach.intersects(area))
                paintSprite(painter, {nullptr, run.text, label->pixelSize, label->color.rgba(), run.bold}, at, reach,
                            draw);
        } else if (!label ||
                   std::abs(label->baseline.y() - area.center().y()) < area.height() / 2.0 + label->pixelSize * 1.5) {
            draw(painter);
        }
    }
}

void Rasterizer::paintSprite(QPainter& painter, const Key& key, QPointF anchor, const QRectF& reach,
                             const std::function<void(QPainter&)>& draw) {
    if (m_spriteBytes > spriteBudget) {
        m_sprites.clear();
        m_spriteBytes = 0;
    }
    Sprite& sprite = m_sprites[{key, quarterOf(anchor.x()), quarterOf(anchor.y())}];
    if (sprite.image.isNull()) {
        const QRect box = reach.toAlignedRect();
        sprite = {QImage(box.size(), QImage::Format_ARGB32_Premultiplied), box.topLeft() - pixelOf(anchor)};
        // There may not be enough memory for it.
        if (sprite.image.isNull())
            return draw(painter);
        sprite.image.fill(Qt::transparent);
        QPainter target(&sprite.image);
        target.setRenderHint(QPainter::Antialiasing);
        target.translate(-box.topLeft());
        draw(target);
        m_spriteBytes += sprite.image.sizeInBytes();
    }
    painter.drawImage(pixelOf(anchor) + sprite.offset, sprite.image);
}

QImage Rasterizer::image(const Scene& scene) {
    QImage image(scene.size, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return image;
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paint(painter, scene, image.rect());
    return image;
}

} // namespace boardmark
