#include "parsers/markup/tiles/writer.h"

#include "model/go/description.h"
#include "parsers/markup/tiles/rows.h"
#include "parsers/markup/tiles/tile_names.h"
#include "parsers/prose/html/html.h"

namespace boardmark::tiles {

QString write(const go::Diagram& fitted) {
    return write(fitted, prose::escapedForHtml(fitted.caption), [](const QString& name) { return name + ".gif"; });
}

QString write(const go::Diagram& fitted, const QString& caption,
              const std::function<QString(const QString&)>& addressOf) {
    // Without a line height of 0, browsers leave room for descenders under each row.
    QString html = QStringLiteral(R"(<div class="%1" style="line-height:0;white-space:nowrap">)").arg(diagramClass);
    for (const Cell cell : CellsOf(fitted.points)) {
        if (cell.x() == 0 && cell.y() > 0)
            html += u"<br>";
        QString alt = altText(fitted, cell).toHtmlEscaped();
        for (const QString& name : namesAt(fitted, cell)) {
            html += QStringLiteral("<img\nsrc=\"%1\" width=\"%2\" height=\"%3\" alt=\"%4\">")
                        .arg(addressOf(name), QString::number(widthOf(name, tileSize)), QString::number(tileSize),
                             std::exchange(alt, {}));
        }
    }
    return html + captionElement(caption) + "</div>";
}

QString captionElement(const QString& caption) {
    if (caption.isEmpty())
        return {};
    return QStringLiteral(R"(<span class="%1" style="display:block;line-height:normal;white-space:normal">%2</span>)")
        .arg(captionClass, caption);
}

QString altText(const go::Diagram& fitted, Cell cell) {
    const go::Point& point = fitted.points[cell];
    if (!point.hasGrid())
        return {};
    if (!point.hasContent())
        return point.ground == go::Ground::Star ? QStringLiteral(",") : QStringLiteral(".");
    // Without the point's name, which would go stale when the board is cropped.
    return go::describePoint(point);
}

QString inlineTag(const go::Diagram& fitted, Cell cell) {
    QString html;
    QString alt = altText(fitted, cell).toHtmlEscaped();
    const QStringList names = namesAt(fitted, cell);
    for (const QString& name : names) {
        html +=
            QStringLiteral(R"(<img src="inline/%1.gif" width="%2" height="%3" alt="%4" style="vertical-align:middle">)")
                .arg(name, QString::number(widthOf(name, inlineTileSize)), QString::number(inlineTileSize),
                     std::exchange(alt, {}));
    }
    // A line may break between two images.
    return names.size() > 1 ? R"(<span style="white-space:nowrap">)" + html + "</span>" : html;
}

} // namespace boardmark::tiles
