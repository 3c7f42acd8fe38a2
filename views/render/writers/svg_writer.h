// Writes a scene as SVG.
#pragma once

#include "views/render/art/scene.h"

namespace boardmark {

struct SvgOptions {
    QString title;
    QString description;
    /// From `packedSource`. Empty if the file carries no markup.
    QString packedSource;
    /// Written as an XML comment, unless it is empty.
    QString comment;
    bool textAsOutlines = false;
    /// The printed width; 0 gives the size in pixels.
    qreal millimetres = 0;
};

/// A small SVG file that uses only what `QSvgRenderer` can read.
QByteArray toSvg(const Scene& scene, const SvgOptions& options);

} // namespace boardmark
