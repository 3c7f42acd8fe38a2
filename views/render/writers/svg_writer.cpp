#include "views/render/writers/svg_writer.h"

#include "model/diagram.h"
#include "views/render/layout/typesetting.h"
#include "views/render/writers/xml.h"

#include <QRegularExpression>
#include <algorithm>
#include <array>

namespace boardmark {
namespace {

void writePathData(Xml& out, const QPainterPath& path) {
    // In the order of `QPainterPath::ElementType`.
    constexpr std::array letters{'M', 'L', 'C', ' '};
    QPointF start;
    for (int i = 0; i < path.elementCount(); ++i) {
        const QPainterPath::Element element = path.elementAt(i);
        const bool closes = !element.isMoveTo() && QPointF(element) == start &&
                            (i + 1 == path.elementCount() || path.elementAt(i + 1).isMoveTo());
        if (element.isMoveTo())
            start = element;
        const QPointF previous = path.elementAt(std::max(i - 1, 0));
        if (element.isLineTo() && !closes && element.y == previous.y())
            out << 'H' << element.x;
        else if (element.isLineTo() && !closes && element.x == previous.x())
            out << 'V' << element.y;
        else if (!(closes && element.isLineTo()))
            out << letters[element.type] << element.x << ' ' << element.y;
        if (closes)
            out << 'Z';
    }
}

void writeColor(Xml& out, const char* property, const QColor& color) {
    out.attribute(property, color);
    if (color.alpha() < 255)
        out << ' ' << property << "-opacity=\"" << Precise{qRound(color.alphaF() * 100) / 100.0} << '"';
}

void writeGradient(Xml& out, const QBrush& brush, const QByteArray& id) {
    const QGradient& gradient = *brush.gradient();
    const bool radial = gradient.type() == QGradient::RadialGradient;
    const char* const element = radial ? "radialGradient" : "linearGradient";
    out << '<' << element;
    out.attribute("id", id).attribute("gradientUnits", "userSpaceOnUse");
    if (radial) {
        const auto& circle = static_cast<const QRadialGradient&>(gradient);
        out.attribute("cx", Precise{circle.center().x()}).attribute("cy", Precise{circle.center().y()});
        out.attribute("r", Precise{circle.radius()});
    } else {
        const auto& line = static_cast<const QLinearGradient&>(gradient);
        out.attribute("x1", Precise{line.start().x()}).attribute("y1", Precise{line.start().y()});
        out.attribute("x2", Precise{line.finalStop().x()}).attribute("y2", Precise{line.finalStop().y()});
    }
    if (const QTransform t = brush.transform(); !t.isIdentity()) {
        out << " gradientTransform=\"matrix(";
        for (const qreal value : {t.m11(), t.m12(), t.m21(), t.m22(), t.dx()})
            out << Precise{value} << ' ';
        out << Precise{t.dy()} << ")\"";
    }
    out << '>';
    for (const auto& [offset, color] : gradient.stops()) {
        (out << "<stop").attribute("offset", Precise{offset}).attribute("stop-color", color);
        out.attribute("stop-opacity", Precise{color.alphaF()}) << "/>";
    }
    out << "</" << element << '>';
}

/// Strokes are round unless they say otherwise: the root element sets that.
void writePath(Xml& out, const PaintedPath& painted, const QByteArray& gradientId = {}) {
    const QRectF box = painted.path.controlPointRect();
    QPainterPath circle;
    circle.addEllipse(box.center(), box.width() / 2, box.width() / 2);
    circle.setFillRule(painted.path.fillRule());
    const bool isCircle = painted.path == circle;
    if (isCircle) {
        (out << "<circle")
            .attribute("cx", box.center().x())
            .attribute("cy", box.center().y())
            .attribute("r", box.width() / 2);
    } else {
        out << "<path d=\"";
        writePathData(out, painted.path);
        out << '"';
    }
    if (painted.fill.gradient())
        out << " fill=\"url(#" << gradientId << ")\"";
    else if (painted.fill.style() == Qt::NoBrush)
        out << " fill=\"none\"";
    else if (painted.fill.color() != Qt::black)
        writeColor(out, "fill", painted.fill.color());
    if (!isCircle && painted.fill.style() != Qt::NoBrush && painted.path.fillRule() == Qt::OddEvenFill)
        out << " fill-rule=\"evenodd\"";
    if (const QPen& pen = painted.stroke; pen.style() != Qt::NoPen) {
        const QGradient* gradient = pen.brush().gradient();
        writeColor(out, "stroke", gradient ? gradient->stops().constFirst().second : pen.color());
        out.attribute("stroke-width", pen.widthF());
        if (pen.capStyle() != Qt::RoundCap)
            out.attribute("stroke-linecap", pen.capStyle() == Qt::FlatCap ? "butt" : "square");
        if (pen.joinStyle() != Qt::RoundJoin)
            out.attribute("stroke-linejoin", pen.joinStyle() == Qt::BevelJoin ? "bevel" : "miter");
    }
    out << "/>";
}

void writeBoxes(Xml& out, const Boxes& boxes) {
    if (boxes.rects.empty())
        return;
    out << "<path d=\"";
    for (const QRect& rect : boxes.rects)
        out << 'M' << rect.x() << ' ' << rect.y() << 'h' << rect.width() << 'v' << rect.height() << 'H' << rect.x();
    out << '"';
    writeColor(out, "fill", boxes.color);
    out << "/>\n";
}

void writeEmphasis(Xml& out, const TextRun& run) {
    if (run.bold)
        out << " font-weight=\"bold\"";
    if (run.italic)
        out << " font-style=\"italic\"";
}

void writeLabel(Xml& out, const Label& label, const QColor& groupColor) {
    (out << "<text").attribute("x", label.baseline.x()).attribute("y", label.baseline.y());
    if (label.color != groupColor)
        out.attribute("fill", label.color);
    if (!label.family.isEmpty()) {
        static const QRegularExpression endsQuoting(QStringLiteral(R"(["'\\])"));
        out << " font-family=\"'" << QString(label.family).remove(endsQuoting) << "'," << diagramFontFamily << '"';
    }
    if (label.runs.size() == 1) {
        writeEmphasis(out, label.runs.front());
        out << '>' << label.runs.front().text;
    } else {
        out << " xml:space=\"preserve\">";
        for (const TextRun& run : label.runs) {
            writeEmphasis(out << "<tspan", run);
            out << '>' << run.text << "</tspan>";
        }
    }
    out << "</text>";
}

void writeRoot(Xml& out, const Scene& scene, const SvgDetails& details) {
    const QSize size = scene.size;
    out << R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink")";
    if (details.millimetres > 0)
        out << " width=\"" << Precise{details.millimetres} << "mm\" height=\""
            << Precise{details.millimetres * size.height() / size.width()} << "mm\"";
    else
        out.attribute("width", size.width()).attribute("height", size.height());
    out << " viewBox=\"0 0 " << size.width() << ' ' << size.height() << "\" role=\"img\">\n<title>" << details.title
        << "</title>\n<desc>" << details.description << "</desc>\n";
    if (!details.metadata.isEmpty())
        out << "<metadata>" << details.metadata << "</metadata>\n";
    out << R"(<g stroke-linecap="round" stroke-linejoin="round" text-anchor="middle")";
    out.attribute("font-family", diagramFontFamily) << ">\n";
}

} // namespace

const SvgWriter::Definition& SvgWriter::definitionOf(const StampPointer& stamp) {
    const auto [entry, isNew] = m_definitions.try_emplace(stamp);
    if (isNew) {
        Xml gradients;
        Xml paths;
        int count = 0;
        for (const PaintedPath& painted : stamp->paths) {
            const QByteArray id = stamp->name + '-' + QByteArray::number(++count);
            if (painted.fill.gradient())
                writeGradient(gradients, painted.fill, id);
            writePath(paths, painted, id);
        }
        entry->second = {gradients.take(), paths.take()};
    }
    return entry->second;
}

QByteArray SvgWriter::write(const Scene& scene, const SvgDetails& details) {
    Xml out;
    writeRoot(out, scene, details);

    std::vector<const Stamp*> defined;
    const QByteArray scale = QByteArray::number(scene.cell / stampUnits).mid(scene.cell < stampUnits ? 1 : 0);
    out << "<defs>";
    for (const Shape& shape : scene.shapes) {
        const auto* placement = std::get_if<Placement>(&shape);
        if (!placement || std::find(defined.begin(), defined.end(), placement->stamp.get()) != defined.end())
            continue;
        defined.push_back(placement->stamp.get());
        const Definition& definition = definitionOf(placement->stamp);
        // A lone path needs no group: it takes the attributes before its closing "/>".
        const bool lone = placement->stamp->paths.size() == 1;
        out << definition.gradients << (lone ? definition.paths.chopped(2) : "<g");
        out << " id=\"" << placement->stamp->name << scene.cell << "\" transform=\"scale(" << scale << ")\"";
        if (lone)
            out << "/>";
        else
            out << '>' << definition.paths << "</g>";
    }
    out << "</defs>\n";

    // Neighbouring labels of one size share a group, which has the colour of the first.
    const Label* group = nullptr;
    for (const Shape& shape : scene.shapes) {
        const Label* label = details.textAsOutlines ? nullptr : std::get_if<Label>(&shape);
        if (group && !(label && label->pixelSize == group->pixelSize)) {
            out << "</g>";
            group = nullptr;
        }
        if (label && !group) {
            group = label;
            (out << "<g").attribute("font-size", label->pixelSize);
            if (label->color != Qt::black)
                out.attribute("fill", label->color);
            out << '>';
        }
        std::visit(Overloaded{
                       [&](const Boxes& boxes) { writeBoxes(out, boxes); },
                       [&](const PaintedPath& painted) { writePath(out, painted); },
                       [&](const Placement& placement) {
                           out << "<use xlink:href=\"#" << placement.stamp->name << scene.cell << '"';
                           out.attribute("x", placement.topLeft.x()).attribute("y", placement.topLeft.y()) << "/>";
                       },
                       [&](const Label& text) {
                           label ? writeLabel(out, text, group->color) : writePath(out, {outlineOf(text), text.color});
                       },
                   },
                   shape);
    }
    out << (group ? "</g>" : "") << "</g></svg>\n";
    return out.take();
}

} // namespace boardmark
