// Draws a scene with a `QPainter`.
#pragma once

#include "views/render/art/scene.h"

#include <QImage>

#include <map>

class QPainter;

namespace boardmark {

/// Draws a scene as vectors, for paper and PDF.
void paintScene(QPainter& painter, const Scene& scene);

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
    /// The stamp or text, then its size, colour, weight and position within a pixel.
    using Key = std::tuple<StampPointer, QString, int, QRgb, bool, int, int>;

    using Drawing = std::function<void(QPainter&)>;

    /// Null if there is not enough memory. The pointer is valid until the next call.
    const Sprite* spriteOf(const Key& key, QPointF anchor, const QRectF& reach, const Drawing& draw);
    const Sprite* spriteOf(const Placement& placement, int cell);
    static void paintSprite(QPainter& painter, const Sprite* sprite, QPointF anchor, const Drawing& draw);

    std::map<Key, Sprite> m_sprites;
    qsizetype m_spriteBytes = 0;
};

} // namespace boardmark
