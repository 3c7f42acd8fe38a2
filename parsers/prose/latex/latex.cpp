#include "parsers/prose/latex/latex.h"

#include "parsers/prose/latex/latex_parser.h"

namespace boardmark::prose {
namespace {

class LatexDialect final : public Dialect {
public:
    QString id() const override { return QStringLiteral("latex"); }
    QString title() const override { return QStringLiteral("LaTeX"); }
    QStringView fileSuffixes() const override { return u"tex ltx"; }

    Signs signs() const override {
        return {.certain = R"(^\\documentclass|^\\begin\{document)",
                .strong = R"(\\(?:(?:sub)*section|chapter|begin\{|item|textbf|emph|mainline|new[a-z]+))",
                .ownDiagram = 5};
    }

    SyntaxTree parse(const ProseSource& source) const override { return LatexParser(source).parse(); }
    bool mayHaveComments(QStringView /*text*/) const override { return true; }
    QString commentPattern() const override { return QStringLiteral(R"((?m)^[ \t]*%.*\n|(?<!\\)%\K[^\r\n]+)"); }

    QString bold(const QString& paragraph) const override { return "\\textbf{" + paragraph + u'}'; }
    QString heading(const QString& paragraph) const override { return "\\section*{" + paragraph + u'}'; }

    QString escape(const QString& text) const override {
        static const QHash<QChar, QString> commands{{u'\\', "textbackslash{}"},    {u'~', "textasciitilde{}"},
                                                    {u'^', "textasciicircum{}"},   {u'<', "textless{}"},
                                                    {u'>', "textgreater{}"},       {u'|', "textbar{}"},
                                                    {u'∞', "ensuremath{\\infty}"}, {u'∓', "ensuremath{\\mp}"}};
        QString escaped;
        for (qsizetype at = 0; at < text.size(); ++at) {
            const QChar character = text[at];
            const bool breaksLine =
                character == u'\n' && at > 0 && at + 1 < text.size() && text[at - 1] != u'\n' && text[at + 1] != u'\n';
            if (const QString command = commands.value(character); !command.isEmpty())
                escaped += u'\\' + command;
            else if (QStringView(u"{}#$%&_").contains(character))
                escaped += u'\\' + QString(character);
            else if (character == u'[' || character == u']') // It would be an argument of the command before.
                escaped += u'{' + QString(character) + u'}';
            else
                escaped += breaksLine ? QStringLiteral("\\\\{}\n") : QString(character);
        }
        return escaped;
    }

    QString escapeCharacter(QChar character) const override {
        return character == u'/' ? QStringLiteral("\\slash{}") : character + QStringLiteral("{}");
    }
};

} // namespace

const Dialect& latexDialect() {
    static const LatexDialect dialect;
    return dialect;
}

} // namespace boardmark::prose
