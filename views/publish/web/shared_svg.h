// Writes the scenes of one web page as inline SVG. Stones, pieces and grids are defined once for all.
#pragma once

#include "views/render/art/scene.h"

#include <QHash>

#include <map>
#include <span>

namespace boardmark {

class SharedSvg {
public:
    /// Text of this colour is written as having that of the page, which may be dark.
    static constexpr QRgb pageText = 0xff202021U;

    /// The content of an <svg> element whose view box is the scene.
    QString contentOf(const Scene& scene);
    /// One shape as one element.
    QString elementOf(const Shape& shape, int cell);
    /// The content of the page's <defs>, once all scenes are written.
    const QString& definitions() const { return m_definitions; }

private:
    QString idOf(const StampPointer& stamp, int cell);
    /// The `id` of an element with that name, attributes and content, which is defined when it is first asked for.
    QString define(const char* element, const char* attributes, const QString& content);
    QString repeated(const QString& element, const std::vector<QPointF>& places);
    QString placementsOf(std::span<const Shape> shapes, int cell);
    QString boxesOf(const Boxes& boxes);

    std::map<std::pair<StampPointer, int>, QString> m_stamps;
    QHash<QString, QString> m_defined;
    QString m_definitions;
};

} // namespace boardmark
