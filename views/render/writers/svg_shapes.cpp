#include "views/render/writers/svg_shapes.h"

#include "views/render/layout/typesetting.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace boardmark::svg {
namespace {

using namespace Qt::StringLiterals;

QString pathData(const QPainterPath& path) {
    // In the order of `QPainterPath::ElementType`.
    constexpr std::array letters{u'M', u'L', u'C', u' '};
    QString data;
    QPointF start;
    for (int i = 0; i < path.elementCount(); ++i) {
        const QPainterPath::Element element = path.elementAt(i);
        const bool closes = !element.isMoveTo() && QPointF(element) == start &&
                            (i + 1 == path.elementCount() || path.elementAt(i + 1).isMoveTo());
        if (element.isMoveTo())
            start = element;
        const QPointF previous = path.elementAt(std::max(i - 1, 0));
        if (element.isLineTo() && !closes && element.y == previous.y())
            data.append(u'H').append(rounded(element.x));
        else if (element.isLineTo() && !closes && element.x == previous.x())
            data.append(u'V').append(rounded(element.y));
        else if (!(closes && element.isLineTo()))
            data.append(letters[element.type]).append(rounded(element.x)).append(u' ').append(rounded(element.y));
        if (closes)
            data.append(u'Z');
    }
    return data;
}

void writeColor(QXmlStreamWriter& xml, const QString& property, const QColor& color) {
    xml.writeAttribute(property, hexColor(color));
    if (color.alpha() < 255)
        xml.writeAttribute(property + u"-opacity"_s, QString::number(qRound(color.alphaF() * 100) / 100.0));
}

void writeGradient(QXmlStreamWriter& xml, const QBrush& brush, const QString& id) {
    const QGradient& gradient = *brush.gradient();
    const bool radial = gradient.type() == QGradient::RadialGradient;
    xml.writeStartElement(radial ? u"radialGradient"_s : u"linearGradient"_s);
    xml.writeAttribute(u"id"_s, id);
    xml.writeAttribute(u"gradientUnits"_s, u"userSpaceOnUse"_s);
    if (radial) {
        const auto& circle = static_cast<const QRadialGradient&>(gradient);
        xml.writeAttribute(u"cx"_s, QString::number(circle.center().x()));
        xml.writeAttribute(u"cy"_s, QString::number(circle.center().y()));
        xml.writeAttribute(u"r"_s, QString::number(circle.radius()));
    } else {
        const auto& line = static_cast<const QLinearGradient&>(gradient);
        xml.writeAttribute(u"x1"_s, QString::number(line.start().x()));
        xml.writeAttribute(u"y1"_s, QString::number(line.start().y()));
        xml.writeAttribute(u"x2"_s, QString::number(line.finalStop().x()));
        xml.writeAttribute(u"y2"_s, QString::number(line.finalStop().y()));
    }
    if (const QTransform t = brush.transform(); !t.isIdentity()) {
        QStringList matrix;
        for (const qreal value : {t.m11(), t.m12(), t.m21(), t.m22(), t.dx(), t.dy()})
            matrix += QString::number(value);
        xml.writeAttribute(u"gradientTransform"_s, u"matrix(%1)"_s.arg(matrix.join(u' ')));
    }
    for (const auto& [offset, color] : gradient.stops()) {
        xml.writeEmptyElement(u"stop"_s);
        xml.writeAttribute(u"offset"_s, QString::number(offset));
        xml.writeAttribute(u"stop-color"_s, hexColor(color));
        xml.writeAttribute(u"stop-opacity"_s, QString::number(color.alphaF()));
    }
    xml.writeEndElement();
}

/// Round caps and joins are left out, since the outermost group sets them.
void writeStroke(QXmlStreamWriter& xml, const QPen& pen) {
    const QGradient* gradient = pen.brush().gradient();
    writeColor(xml, u"stroke"_s, gradient ? gradient->stops().constFirst().second : pen.color());
    xml.writeAttribute(u"stroke-width"_s, rounded(pen.widthF()));
    if (pen.capStyle() != Qt::RoundCap)
        xml.writeAttribute(u"stroke-linecap"_s, pen.capStyle() == Qt::FlatCap ? u"butt"_s : u"square"_s);
    if (pen.joinStyle() != Qt::RoundJoin)
        xml.writeAttribute(u"stroke-linejoin"_s, pen.joinStyle() == Qt::BevelJoin ? u"bevel"_s : u"miter"_s);
}

void writeTextRun(QXmlStreamWriter& xml, const TextRun& run) {
    if (run.bold)
        xml.writeAttribute(u"font-weight"_s, u"bold"_s);
    if (run.italic)
        xml.writeAttribute(u"font-style"_s, u"italic"_s);
    xml.writeCharacters(validInXml(run.text));
}

} // namespace

QString rounded(qreal value) {
    const int tenths = qRound(value * 10);
    return tenths % 10 == 0 ? QString::number(tenths / 10) : QString::number(tenths / 10.0, 'f', 1);
}

QString hexColor(const QColor& color) {
    const QString name = color.name();
    const bool hasShortForm = name[1] == name[2] && name[3] == name[4] && name[5] == name[6];
    return hasShortForm ? u"#"_s + name[1] + name[3] + name[5] : name;
}

QString validInXml(const QString& text) {
    const auto isPlain = [](QChar unit) { return unit >= u' ' && unit.unicode() < 0xd800; };
    if (std::ranges::all_of(text, isPlain))
        return text;
    std::u32string characters;
    for (const uint character : text.toUcs4())
        characters += character < u' ' || character == 0xfffe || character == 0xffff ? U'\ufffd' : character;
    return QString::fromStdU32String(characters);
}

void writePath(QXmlStreamWriter& xml, const PaintedPath& painted, const QString& gradientId) {
    const QRectF box = painted.path.controlPointRect();
    QPainterPath circle;
    circle.addEllipse(box.center(), box.width() / 2, box.width() / 2);
    circle.setFillRule(painted.path.fillRule());
    const bool isCircle = painted.path == circle;
    if (isCircle) {
        xml.writeEmptyElement(u"circle"_s);
        xml.writeAttribute(u"cx"_s, rounded(box.center().x()));
        xml.writeAttribute(u"cy"_s, rounded(box.center().y()));
        xml.writeAttribute(u"r"_s, rounded(box.width() / 2));
    } else {
        xml.writeEmptyElement(u"path"_s);
        xml.writeAttribute(u"d"_s, pathData(painted.path));
    }
    if (painted.fill.gradient())
        xml.writeAttribute(u"fill"_s, u"url(#%1)"_s.arg(gradientId));
    else if (painted.fill.style() == Qt::NoBrush)
        xml.writeAttribute(u"fill"_s, u"none"_s);
    else if (painted.fill.color() != Qt::black)
        writeColor(xml, u"fill"_s, painted.fill.color());
    if (!isCircle && painted.fill.style() != Qt::NoBrush && painted.path.fillRule() == Qt::OddEvenFill)
        xml.writeAttribute(u"fill-rule"_s, u"evenodd"_s);
    if (painted.stroke.style() != Qt::NoPen)
        writeStroke(xml, painted.stroke);
}

void writeBoxes(QXmlStreamWriter& xml, const Boxes& boxes) {
    if (boxes.rects.empty())
        return;
    QString data;
    for (const QRect& rect : boxes.rects) {
        const QString left = QString::number(rect.x());
        data.append(u'M').append(left).append(u' ').append(QString::number(rect.y()));
        data.append(u'h').append(QString::number(rect.width())).append(u'v').append(QString::number(rect.height()));
        data.append(u'H').append(left);
    }
    xml.writeEmptyElement(u"path"_s);
    xml.writeAttribute(u"d"_s, data);
    writeColor(xml, u"fill"_s, boxes.color);
}

void writeLabel(QXmlStreamWriter& xml, const Label& label, const QColor& groupColor) {
    xml.writeStartElement(u"text"_s);
    xml.writeAttribute(u"x"_s, rounded(label.baseline.x()));
    xml.writeAttribute(u"y"_s, rounded(label.baseline.y()));
    if (label.color != groupColor)
        xml.writeAttribute(u"fill"_s, hexColor(label.color));
    if (!label.family.isEmpty()) {
        static const QRegularExpression endsQuoting(uR"(["'\\])"_s);
        xml.writeAttribute(u"font-family"_s, u"'%1',%2"_s.arg(validInXml(label.family).remove(endsQuoting),
                                                              QLatin1String(diagramFontFamily)));
    }
    if (label.runs.size() == 1) {
        writeTextRun(xml, label.runs.front());
    } else {
        xml.writeAttribute(u"xml:space"_s, u"preserve"_s);
        for (const TextRun& run : label.runs) {
            xml.writeStartElement(u"tspan"_s);
            writeTextRun(xml, run);
            xml.writeEndElement();
        }
    }
    xml.writeEndElement();
}

void writeStamp(QXmlStreamWriter& xml, const Stamp& stamp, const QString& id, int cell) {
    const auto gradientId = [&](size_t index) {
        return stamp.paths[index].fill.gradient() ? u"%1-%2"_s.arg(id).arg(index + 1) : QString();
    };
    for (size_t index = 0; index < stamp.paths.size(); ++index) {
        if (stamp.paths[index].fill.gradient())
            writeGradient(xml, stamp.paths[index].fill, gradientId(index));
    }
    const bool needsGroup = stamp.paths.size() != 1;
    if (needsGroup)
        xml.writeStartElement(u"g"_s);
    else
        writePath(xml, stamp.paths.front(), gradientId(0));
    xml.writeAttribute(u"id"_s, id);
    const QString scale = QString::number(cell / stampUnits);
    xml.writeAttribute(u"transform"_s, u"scale(%1)"_s.arg(scale.startsWith(u"0.") ? scale.sliced(1) : scale));
    if (!needsGroup)
        return;
    for (size_t index = 0; index < stamp.paths.size(); ++index)
        writePath(xml, stamp.paths[index], gradientId(index));
    xml.writeEndElement();
}

} // namespace boardmark::svg
