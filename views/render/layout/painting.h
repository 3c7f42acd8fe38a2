// Draws a scene with a `QPainter`.
#pragma once

#include "views/render/art/scene.h"

#include <QImage>

#include <map>

class QPainter;

namespace boardmark {

/// Draws a scene as vectors, for paper and PDF.
void paintScene(QPainter& painter, const Scene& scene);
/// The same, scaled to the width of `area`.
void paintScene(QPainter& painter, const Scene& scene, const QRectF& area);

/// Draws scenes in pixels, and caches a sprite of each stamp and short label. Not thread-safe.
class Rasterizer {
public:
    /// One unit of the painter must be one pixel of its device. Shapes outside `area` are skipped.
    void paint(QPainter& painter, const Scene& scene, const QRect& area);
    /// Null if there is not enough memory.
    QImage image(const Scene& scene);

private:
    struct Sprite {
        QImage image;
        QPoint offset;
    };
    /// The stamp or text, then its size, colour and weight.
    using Key = std::tuple<StampPointer, QString, int, QRgb, bool>;

    void paintSprite(QPainter& painter, const Key& key, QPointF anchor, const QRectF& reach,
                     const std::function<void(QPainter&)>& draw);

    /// By key and position within a pixel, in quarters.
    std::map<std::tuple<Key, int, int>, Sprite> m_sprites;
    qsizetype m_spriteBytes = 0;
};

} // namespace boardmark
