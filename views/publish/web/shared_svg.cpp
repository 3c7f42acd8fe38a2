#include "views/publish/web/shared_svg.h"

#include "views/render/writers/svg_shapes.h"

namespace boardmark {
namespace {

constexpr size_t fewestRepeats = 3;

QString referenceTo(const QString& id) {
    return "<use href=\"#" + id + "\"/>";
}

QString placed(const QString& id, QPointF place) {
    return QStringLiteral(R"(<use href="#%1" x="%2" y="%3"/>)")
        .arg(id, svg::rounded(place.x()), svg::rounded(place.y()));
}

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
        return placed(idOf(placement->stamp, cell), placement->topLeft);
    if (std::holds_alternative<Label>(shape))
        return labelsOf({&shape, 1});
    return xmlOf([&](QXmlStreamWriter& xml) {
        if (const auto* boxes = std::get_if<Boxes>(&shape))
            svg::writeBoxes(xml, *boxes);
        else
            svg::writePath(xml, std::get<PaintedPath>(shape));
    });
}

/// The places are the corners of an invisible path, with the element as its marker: about four bytes each.
QString SharedSvg::repeated(const QString& element, const std::vector<QPointF>& places) {
    QString data;
    QPointF last;
    for (const QPointF place : places) {
        const QPointF step = place - std::exchange(last, place);
        if (step.y() == 0 && !data.isEmpty())
            data += u'h' + svg::rounded(step.x());
        else if (step.x() == 0 && !data.isEmpty())
            data += u'v' + svg::rounded(step.y());
        else
            data += (data.isEmpty() ? u'm' : u'l') + svg::rounded(step.x()) + u' ' + svg::rounded(step.y());
    }
    return QStringLiteral("<path d=\"%1\" style=\"fill:none;marker:url(#%2)\"/>")
        .arg(data, define("marker", R"( overflow="visible")", element));
}

QString SharedSvg::placementsOf(std::span<const Shape> shapes, int cell) {
    // By how many stamps lie under them.
    std::map<std::pair<int, QString>, std::vector<QPointF>> groups;
    const Placement* previous = nullptr;
    int depth = 0;
    for (const Shape& shape : shapes) {
        const auto& placement = std::get<Placement>(shape);
        depth = previous && previous->topLeft == placement.topLeft ? depth + 1 : 0;
        groups[{depth, idOf(placement.stamp, cell)}].push_back(placement.topLeft);
        previous = &placement;
    }
    QString text;
    for (const auto& [key, places] : groups) {
        if (places.size() >= fewestRepeats) {
            text += repeated(referenceTo(key.second), places);
            continue;
        }
        for (const QPointF place : places)
            text += placed(key.second, place);
    }
    return text;
}

/// A letter on the board cuts the grid, which then cannot be shared. Its whole lines still are.
QString SharedSvg::boxesOf(const Boxes& boxes) {
    // Tints that touch would show seams if they were drawn one by one.
    if (boxes.color.alpha() < 255)
        return elementOf(boxes, 0);
    std::map<std::pair<int, int>, std::vector<QPointF>> bySize;
    for (const QRect& rect : boxes.rects)
        bySize[{rect.width(), rect.height()}].emplace_back(rect.topLeft());
    QString text;
    Boxes rest{{}, boxes.color};
    for (const auto& [key, places] : bySize) {
        const QSize size(key.first, key.second);
        if (places.size() >= fewestRepeats) {
            text += repeated(elementOf(Boxes{{QRect({0, 0}, size)}, boxes.color}, 0), places);
            continue;
        }
        for (const QPointF place : places)
            rest.rects.emplace_back(place.toPoint(), size);
    }
    return text + elementOf(rest, 0);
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
            for (const Shape& shape : alike) {
                const auto* boxes = std::get_if<Boxes>(&shape);
                text += boxes ? boxesOf(*boxes) : elementOf(shape, scene.cell);
            }
        }
        content += text.size() < shortestShared ? text : referenceTo(define("g", "", text));
    }
    return content;
}

} // namespace boardmark
