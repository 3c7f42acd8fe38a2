#include "parsers/prose/markdown/markdown.h"

#include "model/text/styled_text.h"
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
    bool mayHaveComments(QStringView text) const override { return text.contains(u'<') || text.contains(u"%%"); }
    QString bold(const QString& paragraph) const override { return "**" + paragraph + "**"; }
    QString heading(const QString& paragraph) const override { return "## " + paragraph; }

    QString escape(const QString& text) const override {
        QStringList paragraphs = text.split(QStringLiteral("\n\n"), Qt::SkipEmptyParts);
        for (QString& paragraph : paragraphs)
            paragraph = escapedMarkdown(paragraph.trimmed());
        return paragraphs.join(u"\n\n");
    }

    QString escapeCharacter(QChar character) const override { return u'\\' + QString(character); }
};

} // namespace

const Dialect& markdownDialect() {
    static const MarkdownDialect dialect;
    return dialect;
}

} // namespace boardmark::prose
