#include "views/publish/web/shared_svg.h"

#include "views/render/writers/svg_shapes.h"

namespace boardmark {
namespace {

template <typename Write>
QString xmlOf(Write write) {
    QString text;
    QXmlStreamWriter xml(&text);
    write(xml);
    // This closes an empty element.
    xml.writeCharacters({});
    return text;
}

/// Grouped by how they look. They do not overlap, so their order does not matter.
QString labelsOf(std::span<const Shape> shapes) {
    std::map<std::tuple<int, QRgb, bool>, std::vector<Label>> groups;
    for (const Shape& shape : shapes) {
        Label label = std::get<Label>(shape);
        const bool isBold = label.runs.size() == 1 && std::exchange(label.runs.front().bold, false);
        groups[{label.pixelSize, label.color.rgba(), isBold}].push_back(std::move(label));
    }
    return xmlOf([&](QXmlStreamWriter& xml) {
        for (const auto& [look, labels] : groups) {
            const auto [size, color, isBold] = look;
            xml.writeStartElement("g");
            xml.writeAttribute("font-size", QString::number(size));
            if (QColor(color) != Qt::black)
                xml.writeAttribute("fill", color == SharedSvg::pageText ? "currentColor" : svg::hexColor(color));
            if (isBold)
                xml.writeAttribute("font-weight", "bold");
            for (const Label& label : labels)
                svg::writeLabel(xml, label, label.color);
            xml.writeEndElement();
        }
    });
}

} // namespace

QString SharedSvg::idOf(const StampPointer& stamp, int cell) {
    QString& id = m_stamps[{stamp, cell}];
    if (id.isEmpty()) {
        id = u's' + QString::number(m_stamps.size());
        m_definitions += xmlOf([&](QXmlStreamWriter& xml) { svg::writeStamp(xml, *stamp, id, cell); }) + u'\n';
    }
    return id;
}

QString SharedSvg::define(const char* element, const char* attributes, const QString& content) {
    QString& id = m_defined[element + content];
    if (id.isEmpty()) {
        id = u'd' + QString::number(m_defined.size());
        m_definitions += QStringLiteral("<%1 id=\"%2\"%3>%4</%1>\n").arg(element, id, attributes, content);
    }
    return id;
}

QString SharedSvg::elementOf(const Shape& shape, int cell) {
    if (const auto* placement = std::get_if<Placement>(&shape))
        return QStringLiteral(R"(<use href="#%1" x="%2" y="%3"/>)")
            .arg(idOf(placement->stamp, cell), svg::rounded(placement->topLeft.x()),
                 svg::rounded(placement->topLeft.y()));
    if (std::holds_alternative<Label>(shape))
        return labelsOf({&shape, 1});
    return xmlOf([&](QXmlStreamWriter& xml) {
        if (const auto* boxes = std::get_if<Boxes>(&shape))
            svg::writeBoxes(xml, *boxes);
        else
            svg::writePath(xml, std::get<PaintedPath>(shape));
    });
}

/// Many places of one stamp are the corners of an invisible path, with the stamp as its marker: four bytes a stone.
QString SharedSvg::placementsOf(std::span<const Shape> shapes, int cell) {
    constexpr size_t fewestForPath = 3;
    // By how many stamps lie under them.
    std::map<std::pair<int, QString>, std::vector<const Placement*>> groups;
    const Placement* previous = nullptr;
    int depth = 0;
    for (const Shape& shape : shapes) {
        const auto& placement = std::get<Placement>(shape);
        depth = previous && previous->topLeft == placement.topLeft ? depth + 1 : 0;
        groups[{depth, idOf(placement.stamp, cell)}].push_back(previous = &placement);
    }
    QString text;
    for (const auto& [key, places] : groups) {
        if (places.size() < fewestForPath) {
            for (const Placement* placement : places)
                text += elementOf(*placement, cell);
            continue;
        }
        QString data;
        QPointF last;
        for (const Placement* placement : places) {
            const QPointF step = placement->topLeft - std::exchange(last, placement->topLeft);
            if (step.y() == 0 && !data.isEmpty())
                data += u'h' + svg::rounded(step.x());
            else
                data += (data.isEmpty() ? u'm' : u'l') + svg::rounded(step.x()) + u' ' + svg::rounded(step.y());
        }
        const QString marker = define("marker", R"( overflow="visible")", "<use href=\"#" + key.second + "\"/>");
        text += QStringLiteral("<path d=\"%1\" style=\"fill:none;marker:url(#%2)\"/>").arg(data, marker);
    }
    return text;
}

QString SharedSvg::contentOf(const Scene& scene) {
    // Anything shorter costs little more than a reference to it.
    constexpr qsizetype shortestShared = 60;
    QString content;
    for (std::span<const Shape> rest = scene.shapes, alike; !rest.empty(); rest = rest.subspan(alike.size())) {
        const auto differs = [&](const Shape& shape) { return shape.index() != rest.front().index(); };
        alike = {rest.begin(), std::ranges::find_if(rest, differs)};
        QString text;
        if (std::holds_alternative<Placement>(alike.front())) {
            text = placementsOf(alike, scene.cell);
        } else if (std::holds_alternative<Label>(alike.front())) {
            text = labelsOf(alike);
        } else {
            for (const Shape& shape : alike)
                text += elementOf(shape, scene.cell);
        }
        content += text.size() < shortestShared ? text : "<use href=\"#" + define("g", "", text) + "\"/>";
    }
    return content;
}

} // namespace boardmark
