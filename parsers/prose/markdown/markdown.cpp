#include "parsers/prose/markdown/markdown.h"

#include "model/text/styled_text.h"
#include "parsers/prose/html/html.h"
#include "parsers/prose/markdown/markdown_parser.h"

namespace boardmark::prose {
namespace {

class MarkdownDialect final : public Dialect {
public:
    QString id() const override { return QStringLiteral("markdown"); }
    QString title() const override { return QStringLiteral("Markdown"); }
    QStringView fileSuffixes() const override { return u"md markdown mdx"; }

    Signs signs() const override {
        return {
            .strong =
                R"(\]\(|\A# |^#{2,6} |^[> ]*(?:```|~~~)|\*\*[^\s*][^*\n]*\*\*|^\|? ?:?-+:? ?\||\A---\n\w+:|>![^\n]*!<|)"
                R"(\[\^\w+\]|^> \[!|(?<!%)%%[^%]+%%(?!%)|<details|^={3,}$)",
            .weak = R"(^# |^ *[-+] |\*\w+\*|`[^`\n]+`|<!--|\|\||\[\[|^> |__\w|^\|.*\|$)",
            .ownDiagram = 6};
    }

    SyntaxTree parse(const ProseSource& source) const override { return MarkdownParser(source).parse(); }
    bool mayHaveComments(QStringView text) const override { return mayHaveHtmlComments(text) || text.contains(u"%%"); }

    const Patterns& patterns() const override {
        static const Patterns all{.lineBreak = "  \n",
                                  .bold = {"**%1**", "__%1__", "<b>%1</b>"},
                                  .italic = {"*%1*", "_%1_", "<i>%1</i>"},
                                  .link = {"[%1](%2)"},
                                  .pageLink = "[[%2|%1]]",
                                  .headings = {{"# %1"}, {"## %1"}, {"### %1"}},
                                  .bullets = {"- %1", "* %1", "+ %1"},
                                  .numbers = {"1. %1", "1) %1"},
                                  .quote = {"> %1"},
                                  .hidden = {"<details>\n<summary>%2</summary>\n\n%1\n\n</details>",
                                             "[details=\"%2\"]\n%1\n[/details]", "[spoiler]\n%1\n[/spoiler]",
                                             "> [!note]- %2\n> %1", ">!%1!<", "||%1||"},
                                  .picture = "![](%1)",
                                  .indentsItems = true,
                                  .separator = "<!---->",
                                  .signs = u"\\`*_]>|~&^%!#",
                                  .leadingSigns = u"-+=.)"};
        return all;
    }

    QString table(const TableCells& rows) const override {
        QStringList lines;
        for (const QStringList& row : rows)
            lines += "| " + row.join(u" | ") + " |";
        lines.insert(1, QStringLiteral("| --- ").repeated(rows.front().size()) + u'|');
        return lines.join(u'\n');
    }

    QString escape(const QString& text) const override {
        QStringList paragraphs = text.split(QStringLiteral("\n\n"), Qt::SkipEmptyParts);
        for (QString& paragraph : paragraphs)
            paragraph = escapedMarkdown(paragraph.trimmed());
        return paragraphs.join(u"\n\n");
    }

    QString escapeCharacter(QStringView text, int at) const override { return u'\\' + QString(text[at]); }
};

} // namespace

const Dialect& markdownDialect() {
    static const MarkdownDialect dialect;
    return dialect;
}

} // namespace boardmark::prose
