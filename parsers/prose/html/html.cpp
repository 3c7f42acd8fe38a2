#include "parsers/prose/html/html.h"

#include "model/text/pattern.h"
#include "parsers/prose/html/html_parser.h"

namespace boardmark::prose {
namespace {

class HtmlDialect final : public Dialect {
public:
    QString id() const override { return QStringLiteral("html"); }
    QString title() const override { return QStringLiteral("HTML"); }
    QStringView fileSuffixes() const override { return u"html htm xhtml"; }

    Signs signs() const override {
        return {.certain = "(?i)<!doctype|<html|<body",
                .strong = "(?i)<p>|</(?:h[1-6]|li|td|a)>",
                .weak = "(?i)</\\w+>",
                .ownDiagram = 3};
    }

    SyntaxTree parse(const ProseSource& source) const override { return HtmlParser(source).parse(); }
    bool mayHaveComments(QStringView text) const override { return mayHaveHtmlComments(text); }
    QString commentPattern() const override { return QStringLiteral("(?s)<!--.*?-->"); }

    const Patterns& patterns() const override {
        static const Patterns all{.paragraph = "<p>%1</p>",
                                  .lineBreak = "<br>",
                                  .bold = {"<b>%1</b>", "<strong>%1</strong>"},
                                  .italic = {"<i>%1</i>", "<em>%1</em>"},
                                  .link = {"<a href=\"%2\">%1</a>"},
                                  .headings = {{"<h1>%1</h1>"}, {"<h2>%1</h2>"}, {"<h3>%1</h3>"}},
                                  .bullets = {"<ul>\n<li>%1</li>\n</ul>"},
                                  .numbers = {"<ol>\n<li>%1</li>\n</ol>"},
                                  .quote = {"<blockquote>\n%1\n</blockquote>"},
                                  .hidden = {"<details>\n<summary>%2</summary>\n%1\n</details>"},
                                  .figure = "<figure>\n%1\n<figcaption>%2</figcaption>\n</figure>",
                                  .picture = "<p><img src=\"%1\" alt=\"\"></p>",
                                  .signs = u"&>"};
        return all;
    }

    QString table(const TableCells& rows) const override {
        QString text = QStringLiteral("<table>\n");
        for (const QStringList& row : rows) {
            const QString tag = &row == &rows.front() ? "th" : "td";
            text += QStringLiteral("<tr><%1>%2</%1></tr>\n").arg(tag, row.join(QStringLiteral("</%1><%1>").arg(tag)));
        }
        return text + "</table>";
    }

    QString escape(const QString& text) const override { return escapedForHtml(text); }
    QString escapeCharacter(QStringView text, int at) const override { return entityOf(text[at]); }
    bool isReserved(QStringView text, int at) const override { return QStringView(u"<>&").contains(text[at]); }
};

} // namespace

const Dialect& htmlDialect() {
    static const HtmlDialect dialect;
    return dialect;
}

QString escapedForHtml(const QString& text) {
    return text.toHtmlEscaped().split(u'\n').join(u"<br>");
}

bool mayHaveHtmlComments(QStringView text) {
    // One pass with a regular expression takes a fraction of the time of six without case.
    static const Pattern sign(QStringLiteral("<(?:!--|template|includeonly)|hidden|display|&#"),
                              Pattern::CaseInsensitiveOption);
    return sign.foundIn(QString::fromRawData(text.data(), text.size()));
}

QString entityOf(QChar character) {
    return QStringView(u"<>&").contains(character) ? QString(character).toHtmlEscaped()
                                                   : QStringLiteral("&#%1;").arg(static_cast<int>(character.unicode()));
}

} // namespace boardmark::prose
