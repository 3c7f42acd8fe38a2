#include "parsers/prose/latex/vocabulary.h"

#include "model/text/searching.h"

#include <QHash>

#include <span>

namespace boardmark::prose {
namespace {

using Meaning = std::pair<QStringView, LatexCommand>;
using NodeKind = SyntaxNode::Kind;

std::optional<LatexCommand> lookUp(std::span<const Meaning> meanings, QStringView name) {
    const auto found = std::ranges::find_if(meanings, [&](const Meaning& m) { return isAmong(name, m.first); });
    return found == meanings.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

std::optional<LatexCommand> latexCommandNamed(QStringView name) {
    static constexpr std::array<Meaning, 27> meanings{{
        {u"textbf", {NodeKind::Bold}},
        {u"mainline", {NodeKind::Bold, 0, 1}},
        {u"emph textit textsl", {NodeKind::Italic}},
        {u"underline uline ul", {NodeKind::Underline}},
        {u"sout st", {NodeKind::Strike}},
        {u"texttt", {NodeKind::Code}},
        {u"textsuperscript", {NodeKind::Superscript}},
        {u"textsubscript", {NodeKind::Subscript}},
        {u"footnote", {NodeKind::Footnote}},
        {u"caption", {NodeKind::Caption}},
        {u"captionof", {NodeKind::Caption, 1}},
        {u"title part chapter section", {NodeKind::Heading, 0, 1}},
        {u"subsection", {NodeKind::Heading, 0, 2}},
        {u"subsubsection", {NodeKind::Heading, 0, 3}},
        {u"paragraph subparagraph", {NodeKind::Heading, 0, 4}},
        {u"author date centerline", {NodeKind::Group}},
        {u"textcolor colorbox parbox raisebox scalebox rotatebox contour foreignlanguage", {NodeKind::Span, 1}},
        {u"resizebox fcolorbox multirow", {NodeKind::Span, 2}},
        {u"phantom hphantom vphantom todo", {NodeKind::Comment, 1}},
        {u"noindent indent centering raggedright raggedleft newpage clearpage cleardoublepage pagebreak nopagebreak "
         u"columnbreak bigskip medskip smallskip vfill hline toprule midrule bottomrule maketitle tableofcontents "
         u"newgame newchessgame relax protect selectfont frontmatter mainmatter backmatter appendix fi normalfont "
         u"normalsize rm sf rmfamily sffamily scshape upshape left right leavevmode null sloppy showboard "
         u"showall showonlywhite showonlyblack showonlypawns",
         {NodeKind::Marker}},
        {u"documentclass usepackage label index setchessboard xskakset hidemoves storegame restoregame savegame vspace "
         u"hspace pagestyle thispagestyle pagenumbering cline cmidrule color fontfamily selectlanguage linespread "
         u"graphicspath hyphenation bibliographystyle fenboard resumechessgame showonly showallbut",
         {NodeKind::Marker, 1}},
        {u"newcommand renewcommand providecommand def setlength addtolength setcounter addtocounter fontsize rule "
         u"markboth storechessboardstyle",
         {NodeKind::Marker, 2}},
        {u"newenvironment renewenvironment addcontentsline definecolor", {NodeKind::Marker, 3}},
        {u"input include ref pageref eqref autoref bibliography", {NodeKind::Unknown, 1}},
        {u"newline linebreak", {NodeKind::LineBreak}},
        {u"hrule hrulefill", {NodeKind::Rule}},
        {u"par", {NodeKind::ParagraphBreak}},
    }};
    return lookUp(meanings, name);
}

std::optional<LatexCommand> latexDeclarationNamed(QStringView name) {
    static constexpr std::array<Meaning, 7> meanings{{
        {u"bfseries bf", {NodeKind::Bold}},
        {u"itshape slshape it em", {NodeKind::Italic}},
        {u"ttfamily tt", {NodeKind::Code}},
        {u"tiny scriptsize", {NodeKind::Size, 0, 70}},
        {u"footnotesize small", {NodeKind::Size, 0, 85}},
        {u"large Large", {NodeKind::Size, 0, 130}},
        {u"LARGE huge Huge", {NodeKind::Size, 0, 180}},
    }};
    return lookUp(meanings, name);
}

LatexCommand latexEnvironmentNamed(QStringView name) {
    static constexpr std::array<Meaning, 10> meanings{{
        {u"document", {NodeKind::Page}},
        {u"quote quotation verse", {NodeKind::Quote}},
        {u"itemize enumerate description", {NodeKind::List, 0, 1}},
        {u"tabular longtable array", {NodeKind::Table, 1}},
        {u"tabular* tabularx", {NodeKind::Table, 2}},
        {u"figure figure* table table*", {NodeKind::Figure}},
        {u"wrapfigure", {NodeKind::Figure, 2}},
        {u"minipage multicols multicols* subfigure otherlanguage", {NodeKind::Group, 1}},
        {u"solution", {NodeKind::Hidden}},
        {u"tikzpicture pspicture picture", {NodeKind::Unknown}},
    }};
    return lookUp(meanings, name).value_or(LatexCommand{NodeKind::Group});
}

QString latexSymbolNamed(QStringView name) {
    static const QHash<QString, QString> symbols = [] {
        QHash<QString, QString> all;
        for (const QString& pair :
             QStringLiteral(
                 "ldots=… dots=… textellipsis=… textbackslash=\\ textasciitilde=~ textasciicircum=^ textless=< "
                 "textgreater=> textbar=| textendash=– textemdash=— textonehalf=½ textdegree=° slash=/ ss=ß ae=æ AE=Æ "
                 "oe=œ OE=Œ o=ø O=Ø aa=å AA=Å l=ł L=Ł i=i S=§ P=¶ dag=† copyright=© pounds=£ euro=€ LaTeX=LaTeX "
                 "TeX=TeX infty=∞ pm=± mp=∓ times=× to=→ rightarrow=→ leftarrow=← cdot=· le=≤ ge=≥ glqq=„ grqq=“ "
                 "symking=♔ symqueen=♕ symrook=♖ symbishop=♗ symknight=♘ sympawn=♙ quad=\u2003 qquad=\u2003 "
                 "hfill=\u2003 and=\u2003")
                 .split(u' '))
            all[pair.section(u'=', 0, 0)] = pair.section(u'=', 1);
        return all;
    }();
    return symbols.value(name.toString());
}

QChar latexAccentNamed(QStringView name) {
    constexpr QStringView accents = u"\"'`^~=.cvuHkr";
    constexpr QStringView combining = u"\u0308\u0301\u0300\u0302\u0303\u0304\u0307\u0327\u030c\u0306\u030b\u0328\u030a";
    const qsizetype index = name.size() == 1 ? accents.indexOf(name.front()) : -1;
    return index < 0 ? QChar() : combining[index];
}

} // namespace boardmark::prose
