#include "parsers/markup/tiles/web_page.h"

#include "parsers/markup/tiles/tile_names.h"
#include "parsers/markup/tiles/writer.h"

#include <set>

namespace boardmark::tiles {
namespace {

constexpr QStringView page = uR"(<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%1</title>
<style>
body { font-family: sans-serif; }
td { padding: 12px; vertical-align: top; }
.go-diagram { width: min-content; min-width: 10em; }
.go-caption { margin-top: 0.5em; }
</style>
</head>
<body>
<table>
%2</table>
</body>
</html>
)";

/// Entities for the characters that would make a title read as another markup.
QString escapedTitle(const QString& title) {
    QString html;
    for (const QChar character : title.simplified().toHtmlEscaped()) {
        if (QStringView(u"[{$/").contains(character))
            html += "&#" + QString::number(character.unicode()) + u';';
        else
            html += character;
    }
    return html;
}

} // namespace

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

WebPage webPage(const std::vector<Diagram>& fitted, const QString& title) {
    QString rows;
    std::set<QString> needed;
    for (size_t i = 0; i < fitted.size(); ++i) {
        const auto& diagram = std::get<go::Diagram>(fitted[i]);
        rows += (i % 2 == 0 ? "<tr>\n<td>" : "<td>") + write(diagram) + "</td>\n";
        if (i % 2 == 1 || i + 1 == fitted.size())
            rows += u"</tr>\n";
        for (const Cell cell : CellsOf(diagram.points)) {
            for (const QString& name : namesAt(diagram, cell)) {
                if (tileNamed(name))
                    needed.insert(name);
            }
        }
    }
    WebPage result{page.arg(escapedTitle(title), rows)};
    for (const QString& name : needed)
        result.tiles.push_back(*tileNamed(name));
    return result;
}

} // namespace boardmark::tiles
