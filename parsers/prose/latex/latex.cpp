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

    const Patterns& patterns() const override {
        static const Patterns all{
            .lineBreak = "\\\\{}\n",
            .bold = {"\\textbf{%1}"},
            .italic = {"\\emph{%1}", "\\textit{%1}"},
            .link = {"\\href{%2}{%1}"},
            .headings = {{"\\section*{%1}", "\\section{%1}"},
                         {"\\subsection*{%1}", "\\subsection{%1}"},
                         {"\\subsubsection*{%1}", "\\subsubsection{%1}"}},
            .bullets = {"\\begin{itemize}\n\\item %1\n\\end{itemize}"},
            .numbers = {"\\begin{enumerate}\n\\item %1\n\\end{enumerate}"},
            .quote = {"\\begin{quote}\n%1\n\\end{quote}", "\\begin{quotation}\n%1\n\\end{quotation}"},
            .figure = "\\begin{figure}[h]\n\\centering\n%1\n\\caption{%2}\n\\end{figure}",
            .picture = "\\includegraphics[width=0.6\\linewidth]{%1}",
            .separator = "{}",
            .signs = u"-`']",
            .sectionLevel = 0};
        return all;
    }

    QString table(const TableCells& rows) const override {
        QString text = "\\begin{tabular}{" + QString(rows.front().size(), u'l') + "}\n";
        for (const QStringList& row : rows)
            text += row.join(u" & ") + (&row == &rows.front() ? " \\\\ \\hline\n" : " \\\\\n");
        return text + "\\end{tabular}";
    }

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

    QString escapeCharacter(QStringView text, int at) const override {
        const QString character = text[at];
        const QString escaped = character == u"/" ? QStringLiteral("\\slash{}") : escape(character);
        return escaped == character ? character + "{}" : escaped;
    }

    bool isReserved(QStringView text, int at) const override {
        return QStringView(u"\\{}#$%&_~^<>|∞∓").contains(text[at]);
    }
};

} // namespace

const Dialect& latexDialect() {
    static const LatexDialect dialect;
    return dialect;
}

} // namespace boardmark::prose
