#include "parsers/prose/wikitext/wikitext.h"

#include "model/post/article_reader.h"
#include "model/text/tr.h"
#include "parsers/prose/html/html.h"
#include "parsers/prose/wikitext/wikitext_parser.h"

#include <QRegularExpression>

namespace boardmark::prose {
namespace {

class WikitextDialect final : public Dialect {
public:
    QString id() const override { return QStringLiteral("wikitext"); }
    QString title() const override { return Tr::tr("Wikitext"); }
    QStringView fileSuffixes() const override { return u"wiki wikitext mediawiki"; }

    Signs signs() const override {
        return {
            .strong =
                R"(^=+[^=\n]+=+ *$|\{\{[^<%\s]|'''[^'\n]+'''|<ref|^\{\||\[(?:https?://\S+|\x{fffc}) [^\]\n]+\](?!\()|)"
                R"(\[\[(?:File|Image|Category):)",
            .weak = R"(\[\[|''\w|^[*#]{2}|^:+ |<!--)",
            .ownDiagram = 5};
    }

    SyntaxTree parse(const ProseSource& source) const override { return WikitextParser(source).parse(); }
    bool mayHaveComments(QStringView text) const override { return text.contains(u'<'); }
    QString commentPattern() const override { return QStringLiteral("(?s)<!--.*?-->|<includeonly>.*?</includeonly>"); }

    QString bold(const QString& paragraph) const override { return "'''" + paragraph + "'''"; }
    QString heading(const QString& paragraph) const override { return "== " + paragraph + " =="; }

    QString escape(const QString& text) const override {
        static const QRegularExpression markup(QStringLiteral(R"([<&{}\[\]|]|'(?=')|~(?=~)|_(?=_)|^[*#:;= -])"),
                                               QRegularExpression::MultilineOption);
        Replacements entities;
        for (const QRegularExpressionMatch& match : markup.globalMatch(text))
            entities.push_back({rangeOf(match, 0), entityOf(text[match.capturedStart()])});
        return applied(text, entities);
    }

    QString escapeCharacter(QChar character) const override { return entityOf(character); }
};

} // namespace

const Dialect& wikitextDialect() {
    static const WikitextDialect dialect;
    return dialect;
}

Replacement escapedInWiki(QStringView source, TextRange range) {
    const QStringView text = range.in(source);
    if (text.startsWith(u'<'))
        return {{range.begin, range.begin + 1}, QStringLiteral("&lt;")};
    if (text == u"|" && !source.first(range.begin).endsWith(u'{'))
        return {range, QStringLiteral("{{!}}")};
    return {range, "<nowiki>" + text.toString() + "</nowiki>"};
}

StyledText styledWikitext(QStringView wikitext) {
    // Far more than a picture can show.
    constexpr qsizetype longestCaption = 8000;
    if (wikitext.isEmpty())
        return {};
    const ProseSource source{wikitext.left(longestCaption)};
    return article::styledTextOf(WikitextParser(source, WikitextParser::Mode::Caption).parse(), source.text);
}

} // namespace boardmark::prose
