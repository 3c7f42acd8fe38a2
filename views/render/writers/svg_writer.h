// Writes a scene as SVG.
#pragma once

#include "views/render/art/scene.h"

#include <map>

namespace boardmark {

struct SvgDetails {
    QString title;
    QString description;
    /// The content of a `metadata` element, or nothing.
    QByteArray metadata;
    bool textAsOutlines = false;
    /// The printed width; 0 gives the size in pixels.
    qreal millimetres = 0;
};

/// Writes scenes as small SVG files that stay within what `QSvgRenderer` reads. Not for sharing between threads.
class SvgWriter {
public:
    QByteArray write(const Scene& scene, const SvgDetails& details);

private:
    struct Definition {
        QByteArray gradients;
        QByteArray paths;
    };

    const Definition& definitionOf(const StampPointer& stamp);

    std::map<StampPointer, Definition> m_definitions;
};

} // namespace boardmark
