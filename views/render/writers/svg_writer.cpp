#include "views/render/writers/svg_writer.h"

#include "model/games/diagram.h"
#include "model/images/stored_source.h"
#include "views/render/layout/typesetting.h"
#include "views/render/writers/svg_shapes.h"

#include <QXmlStreamWriter>

namespace boardmark {
namespace {

using namespace Qt::StringLiterals;
using namespace svg;

using StampLinks = QHash<const Stamp*, QString>;

/// Returns the `href` of each stamp.
StampLinks writeDefinitions(QXmlStreamWriter& xml, const Scene& scene) {
    StampLinks links;
    xml.writeStartElement(u"defs"_s);
    for (const Shape& shape : scene.shapes) {
        const auto* placement = std::get_if<Placement>(&shape);
        if (!placement || links.contains(placement->stamp.get()))
            continue;
        const QString id = QString::fromLatin1(placement->stamp->name) + QString::number(scene.cell);
        writeStamp(xml, *placement->stamp, id, scene.cell);
        links.insert(placement->stamp.get(), u'#' + id);
    }
    xml.writeEndElement();
    return links;
}

void writeShapes(QXmlStreamWriter& xml, const Scene& scene, bool textAsOutlines) {
    const StampLinks links = writeDefinitions(xml, scene);
    // Neighbouring labels of one size share a group, which has the colour of the first.
    const Label* group = nullptr;
    for (const Shape& shape : scene.shapes) {
        const Label* label = textAsOutlines ? nullptr : std::get_if<Label>(&shape);
        if (group && !(label && label->pixelSize == group->pixelSize)) {
            xml.writeEndElement();
            group = nullptr;
        }
        if (label && !group) {
            group = label;
            xml.writeStartElement(u"g"_s);
            xml.writeAttribute(u"font-size"_s, QString::number(label->pixelSize));
            if (label->color != Qt::black)
                xml.writeAttribute(u"fill"_s, hexColor(label->color));
        }
        std::visit(Overloaded{
                       [&](const Boxes& boxes) { writeBoxes(xml, boxes); },
                       [&](const PaintedPath& painted) { writePath(xml, painted); },
                       [&](const Placement& placement) {
                           xml.writeEmptyElement(u"use"_s);
                           xml.writeAttribute(u"xlink:href"_s, links.value(placement.stamp.get()));
                           xml.writeAttribute(u"x"_s, rounded(placement.topLeft.x()));
                           xml.writeAttribute(u"y"_s, rounded(placement.topLeft.y()));
                       },
                       [&](const Label& text) {
                           label ? writeLabel(xml, text, group->color) : writePath(xml, {outlineOf(text), text.color});
                       },
                   },
                   shape);
    }
    if (group)
        xml.writeEndElement();
}

/// RDF and Dublin Core are the only namespaces that MediaWiki accepts here.
void writeMetadata(QXmlStreamWriter& xml, const QString& source) {
    xml.writeStartElement(u"metadata"_s);
    xml.writeStartElement(u"RDF"_s);
    xml.writeDefaultNamespace(u"http://www.w3.org/1999/02/22-rdf-syntax-ns#"_s);
    xml.writeStartElement(u"Description"_s);
    xml.writeStartElement(u"source"_s);
    xml.writeDefaultNamespace(QString::fromLatin1(dublinCoreNamespace));
    xml.writeCharacters(sourceSvgPrefix + source);
    for (int open = 4; open > 0; --open)
        xml.writeEndElement();
}

void writeSize(QXmlStreamWriter& xml, QSize size, qreal millimetres) {
    const auto length = [&](int pixels) {
        return millimetres > 0 ? QString::number(millimetres * pixels / size.width()) + u"mm"_s
                               : QString::number(pixels);
    };
    xml.writeAttribute(u"width"_s, length(size.width()));
    xml.writeAttribute(u"height"_s, length(size.height()));
    xml.writeAttribute(u"viewBox"_s, u"0 0 %1 %2"_s.arg(size.width()).arg(size.height()));
}

} // namespace

QByteArray toSvg(const Scene& scene, const SvgOptions& options) {
    QByteArray file;
    QXmlStreamWriter xml(&file);
    xml.writeStartElement(u"svg"_s);
    xml.writeDefaultNamespace(u"http://www.w3.org/2000/svg"_s);
    xml.writeNamespace(u"http://www.w3.org/1999/xlink"_s, u"xlink"_s);
    writeSize(xml, scene.size, options.millimetres);
    xml.writeAttribute(u"role"_s, u"img"_s);
    xml.writeTextElement(u"title"_s, validInXml(options.title));
    xml.writeTextElement(u"desc"_s, validInXml(options.description));
    if (!options.packedSource.isEmpty())
        writeMetadata(xml, options.packedSource);

    xml.writeStartElement(u"g"_s);
    xml.writeAttribute(u"stroke-linecap"_s, u"round"_s);
    xml.writeAttribute(u"stroke-linejoin"_s, u"round"_s);
    xml.writeAttribute(u"text-anchor"_s, u"middle"_s);
    xml.writeAttribute(u"font-family"_s, QString::fromLatin1(diagramFontFamily));
    writeShapes(xml, scene, options.textAsOutlines);
    xml.writeEndElement();
    if (!options.comment.isEmpty())
        xml.writeComment(options.comment);
    xml.writeEndElement();
    return file + '\n';
}

} // namespace boardmark
