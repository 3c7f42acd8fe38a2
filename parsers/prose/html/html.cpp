#include "parsers/prose/html/html.h"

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
    bool mayHaveComments(QStringView text) const override { return text.contains(u'<'); }
    QString commentPattern() const override { return QStringLiteral("(?s)<!--.*?-->"); }
    QString bold(const QString& paragraph) const override { return "<p><b>" + contentOf(paragraph) + "</b></p>"; }
    QString heading(const QString& paragraph) const override { return "<h2>" + contentOf(paragraph) + "</h2>"; }

    QString escape(const QString& text) const override { return "<p>" + escapedForHtml(text) + "</p>"; }
    QString escapeCharacter(QChar character) const override { return entityOf(character); }

private:
    /// Without the tags that `escape` adds.
    static QString contentOf(const QString& paragraph) { return paragraph.sliced(3).chopped(4); }
};

} // namespace

const Dialect& htmlDialect() {
    static const HtmlDialect dialect;
    return dialect;
}

QString escapedForHtml(const QString& text) {
    return text.toHtmlEscaped().split(u'\n').join(u"<br>");
}

QString entityOf(QChar character) {
    return QStringLiteral("&#%1;").arg(static_cast<int>(character.unicode()));
}

} // namespace boardmark::prose
