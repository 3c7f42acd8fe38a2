#include "parsers/markup/forum/writer.h"

#include "model/go/coordinates.h"
#include "parsers/markup/forum/site_quirks.h"
#include "parsers/markup/forum/symbols.h"

namespace boardmark::forum {

QString captionText(const go::Diagram& diagram) {
    return diagram.caption.split(u'\n').join(u"\\n");
}

QString headerBody(const go::Diagram& diagram) {
    QString body = diagram.firstColor == go::Stone::White ? QStringLiteral("W") : QStringLiteral("B");
    if (diagram.coordinates)
        body += u'c';
    if (diagram.size != go::defaultSize)
        body += QString::number(diagram.size);
    if (diagram.firstNumber != 1)
        body += u'm' + QString::number(diagram.firstNumber);
    return diagram.caption.isEmpty() ? body : body + u' ' + captionText(diagram);
}

QString rowBody(const go::Diagram& diagram, int y, const RowStyle& style) {
    bool allEdge = true;
    for (int x = 0; x < diagram.columns(); ++x)
        allEdge = allEdge && diagram.points[{x, y}].ground == go::Ground::Edge;
    if (allEdge)
        return edgeBody(diagram, style);

    QString body = style.lead;
    if (diagram.edges.testFlag(Qt::LeftEdge))
        body += style.leftEdge;
    for (int x = 0; x < diagram.columns() && diagram.points[{x, y}].ground != go::Ground::Missing; ++x) {
        if (x > 0)
            body += style.gap;
        body += symbolText(diagram.points[{x, y}], diagram);
    }
    return diagram.edges.testFlag(Qt::RightEdge) ? body + style.rightEdge : body;
}

QString edgeBody(const go::Diagram& diagram, const RowStyle& style) {
    qsizetype width = diagram.columns() * (1 + style.gap.size()) - style.gap.size();
    width += diagram.edges.testFlag(Qt::LeftEdge) ? style.leftEdge.size() : 0;
    width += diagram.edges.testFlag(Qt::RightEdge) ? style.rightEdge.size() : 0;
    return style.lead + QString(std::max<qsizetype>(width, 2), u'-');
}

QString commandText(const go::Line& line) {
    return line.kind == go::Line::Kind::Arrow ? QStringLiteral("AR") : QStringLiteral("LN");
}

QString endText(const go::Diagram& diagram, const go::Line& line, size_t end) {
    const Cell cell = end == 0 ? line.from : line.to;
    return line.named.value[end] && !forumMisplacesNames(diagram) ? go::placeName(diagram, cell) : cellNumbers(cell);
}

QString lineBody(const go::Diagram& diagram, const go::Line& line, const RowStyle& style) {
    return style.lead +
           QStringLiteral("{%1 %2 %3}").arg(commandText(line), endText(diagram, line, 0), endText(diagram, line, 1));
}

QString linkBody(const go::Diagram& diagram, const go::Link& link, const RowStyle& style) {
    return style.lead + QStringLiteral("[%1|%2]").arg(symbolText(link.symbol, diagram), link.target);
}

QString writeLines(const go::Diagram& diagram) {
    const RowStyle style;
    QStringList bodies{headerBody(diagram)};
    if (diagram.edges.testFlag(Qt::TopEdge))
        bodies += edgeBody(diagram, style);
    for (int y = 0; y < diagram.rows(); ++y)
        bodies += rowBody(diagram, y, style);
    if (diagram.edges.testFlag(Qt::BottomEdge))
        bodies += edgeBody(diagram, style);
    for (const go::Line& line : diagram.lines)
        bodies += lineBody(diagram, line, style);
    for (const go::Link& link : diagram.links)
        bodies += linkBody(diagram, link, style);
    return "$$" + bodies.join(u"\n$$");
}

} // namespace boardmark::forum
