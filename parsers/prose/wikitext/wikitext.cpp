#include "parsers/prose/wikitext/wikitext.h"

#include "model/post/article_reader.h"
#include "model/text/pattern.h"
#include "model/text/tr.h"
#include "parsers/prose/html/html.h"
#include "parsers/prose/wikitext/wikitext_parser.h"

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
    bool mayHaveComments(QStringView text) const override { return mayHaveHtmlComments(text); }
    QString commentPattern() const override { return QStringLiteral("(?s)<!--.*?-->|<includeonly>.*?</includeonly>"); }

    const Patterns& patterns() const override {
        static const Patterns all{
            .lineBreak = "<br>",
            .bold = {"'''%1'''", "<b>%1</b>"},
            .italic = {"''%1''", "<i>%1</i>"},
            .link = {"[%2 %1]"},
            .pageLink = "[[%2|%1]]",
            .headings = {{"== %1 ==", "==%1=="}, {"=== %1 ===", "===%1==="}, {"==== %1 ====", "====%1===="}},
            .bullets = {"* %1", "*%1"},
            .numbers = {"# %1", "#%1"},
            .quote = {"<blockquote>\n%1\n</blockquote>"},
            .hidden = {"{{collapse top|%2}}\n%1\n{{collapse bottom}}"},
            .picture = "[[File:%1|thumb]]",
            .separator = "<nowiki/>",
            .signs = u"&}]|'_=!",
            .leadingSigns = u"*#:;-",
            .sectionLevel = 0};
        return all;
    }

    QString table(const TableCells& rows) const override {
        QString text = QStringLiteral("{| class=\"wikitable\"\n");
        for (const QStringList& row : rows)
            text += (&row == &rows.front() ? "! " + row.join(u" !! ") : "|-\n| " + row.join(u" || ")) + u'\n';
        return text + "|}";
    }

    QString escape(const QString& text) const override {
        static const Pattern markup(QStringLiteral(R"([<&{}\[\]|]|'(?=')|~(?=~)|_(?=_)|^[*#:;= -])"),
                                    Pattern::MultilineOption);
        Replacements entities;
        for (const QRegularExpressionMatch& match : markup.globalMatch(text))
            entities.push_back({rangeOf(match, 0), entityOf(text[match.capturedStart()])});
        return applied(text, entities);
    }

    QString escapeCharacter(QStringView text, int at) const override { return entityOf(text[at]); }
    /// The wiki replaces three tildes by a signature when the page is saved.
    bool isReserved(QStringView text, int at) const override {
        return text[at] == u'~' && text.mid(std::max(at - 2, 0), 5).contains(u"~~~");
    }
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
