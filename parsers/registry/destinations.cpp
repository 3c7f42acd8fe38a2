#include "parsers/registry/destinations.h"

#include "model/text/tr.h"
#include "parsers/registry/dialects.h"
#include "parsers/registry/registry.h"

namespace boardmark {

std::vector<Destination> allDestinations() {
    const auto destination = [](const QString& title, QStringView dialect, const char* go, const char* chess) {
        return Destination{title,
                           dialectNamed(dialect),
                           {formatNamed(QString::fromLatin1(go)), formatNamed(QString::fromLatin1(chess))}};
    };
    return {destination(Tr::tr("A forum"), u"bbcode", "go", "shortcode"),
            destination(Tr::tr("Sensei's Library"), u"senseis", "sl", ""),
            destination(Tr::tr("Wikipedia"), u"wikitext", "goban", "chess"),
            destination(QStringLiteral("Markdown"), u"markdown", "sgf-fence", "markdown"),
            destination(Tr::tr("A web page"), u"html", "tiles", "shortcode"),
            destination(QStringLiteral("LaTeX"), u"latex", "", "latex")};
}

} // namespace boardmark
