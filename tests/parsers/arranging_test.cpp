#include "model/go/coordinates.h"
#include "parsers/editing/inserting.h"
#include "parsers/editing/moving.h"
#include "parsers/editing/rewriting.h"
#include "parsers/editing/splicer.h"
#include "tests/support/fixtures.h"
#include "tests/support/laws.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

namespace boardmark::testing::arranging_test {
namespace {

/// "@X" is a diagram in [go] tags with that symbol, "%K" a FEN with that piece, and "&K" a link to it.
QString expanded(QString text) {
    text.replace(QRegularExpression("@(\\w)"), "[go]$$B\n$$ \\1[/go]");
    text.replace(QRegularExpression("%(\\w)"), "\\17/8/8/8/8/8/8/8 w - - 0 1");
    return text.replace(QRegularExpression("&([A-Z])"), "https://lichess.org/editor/\\17/8/8/8/8/8/8/8_w_-_-_0_1");
}

/// An action is a word and the diagram's number, then a second number or a format. A "^" in the text is the caret.
Result<Patch> planned(const Post& post, const QString& action, int caret) {
    const QStringList words = action.split(' ');
    Selection selection{words[1].toInt() - 1};
    if (words[1] == "all") {
        selection.resize(post.count());
        std::iota(selection.begin(), selection.end(), 0);
    }
    const int index = selection.empty() ? 0 : selection.front();
    const Cursor cursor{caret >= 0 ? caret : post.spans[index].range.begin, index};
    if (words[0] == "tidy")
        return tidyDiagrams(post, selection);
    if (words[0] == "convert")
        return convertDiagrams(post, selection, *formatNamed(words[2]));
    if (words[0] == "delete")
        return removeDiagrams(post, selection);
    if (words[0] == "duplicate")
        return duplicateDiagrams(post, selection);
    if (words[0] == "move")
        return movePassage(post, index, words[2].toInt() - 1);
    if (words[0] == "swap")
        return moveDiagram(post, index, words[2].toInt() - 1);
    if (words[0] == "paste")
        return insertText(post, cursor, words.mid(2).join(' '));
    if (words[0] == "follow")
        return insertFollowUp(post, index, board("/ a"), index);
    const Diagram diagram = words[0] == "go" ? Diagram(board("/ a")) : Diagram(chessDiagram(expanded("%Q")));
    return insertExcerpt(post, cursor, {.passages = {{diagram}}});
}

QString after(QString text, const QString& action) {
    const int caret = static_cast<int>(text.indexOf('^'));
    text.remove('^');
    const std::vector<Span> spans = scanAll(text);
    const Result<Patch> patch = planned({text, spans}, action, caret);
    return patch ? applied(text, patch->replacements()) : "refused: " + patch.error();
}

void addColumns() {
    QTest::addColumn<QString>("before");
    QTest::addColumn<QString>("action");
    QTest::addColumn<QString>("result");
}

void row(const char* name, const QString& before, const QString& action, const QString& result) {
    QTest::newRow(name) << expanded(before) << expanded(action) << expanded(result);
}

void compareRow() {
    QFETCH(QString, before);
    QFETCH(QString, action);
    QTEST(after(before, action), "result");
}

} // namespace

/// Each row reads: text before, action, text after.
class ArrangingTest : public QObject {
    Q_OBJECT

private slots:
    void neighboursStay() { checkNeighboursStay(); }

    void aMovedAddressMakesNoCommentOfTheRestOfItsLine() {
        const QString address = "https://lichess1.org/export/fen.gif?fen=8/3P4/8/8/8/8/8/8%20w%20-%20-%200%201";
        const QString first = expanded("[fen]%K[/fen]");
        const QString rest = expanded("[fen]%Q[/fen] \\chessboard[setfen=%R]\n");
        QCOMPARE(after(address + "\n\n" + first + u' ' + rest, "move 1 2"), first + "\n\n" + address + u'\n' + rest);
    }

    void findsPassages_data() {
        QTest::addColumn<QString>("marked");
        const auto passages = [](const char* name, const char* marked) { QTest::newRow(name) << expanded(marked); };
        passages("comments", "Intro.\n\n«@X\nOne.\n\nTwo.»\n\n«@O\n\nThree.»\n");
        passages("lead-ins", "Intro.\n\n«Like\nthis:\n@X\n\nGood.»\n\n«[b]Or:[/b]\n\n@O»");
        passages("a comment that leads on", "«@X\nGood.»\n«次は：\n@O»");
        passages("a remark that leads nowhere", "«@X so:»\n«@O»");
        passages("a wiki's headings", "«@X\nOne.»\n== Two ==\nTwo.\n«@O»");
        passages("Markdown's headings", "«@O»\n\n## Three\n«@a»\n<h2>Four</h2>\n«@b»\n\nFive\n====\n");
        passages("no heading on a forum", "«@X\n\n# of liberties\n\nMore.»\n\n«@O»");
        passages("a wiki's numbered list", "«@X\n# one\n# two»");
        passages("sentences", "Intro.\n«See [fen]%K[/fen] and» «[this](&Q) too.»");
        passages("an infobox", "Hatnote\n«{{Infobox|a = b\n|image = @X\n|c = d}}\nLead.»\n==Next==");
        passages("a quotation of one", "«[quote=a]Hi @X there[/quote]\nYes.»\n\n«> Hi\n> $$\n> $$ X\n\nNo.»");
        passages("a quotation of two", "[quote]Hi.\n«@X one» «@O two»[/quote]\nMine.");
        passages("cells", "{|\n|-\n| valign=top | «Left @X one» || «@O»\n|}\n<table><tr><td>«@a»<td>«@b»</table>");
        passages("a web page", "<body><h1>T</h1><p>Intro.</p>\n«<p>So:</p>\n<div>@X</div>\n<p>One.</p>»\n</body>");
        passages("a fence", "- Hane\n\n«```go\n$$\n$$ X\n```\nOne.»");
        passages("what is never closed", "[quote] {{ [[ <div>\n«@X one»\n«@O two»");
    }
    void findsPassages() {
        QFETCH(QString, marked);
        const QString text = QString(marked).remove(u'«').remove(u'»');
        const std::vector<Span> spans = scanAll(text);
        const Outline outline = outlineOf({text, spans});
        Replacements marks;
        for (int index = 0; index < outline.count(); ++index) {
            const TextRange range = outline.passageOf(index).range;
            marks.push_back({{range.begin, range.begin}, "«"});
            marks.push_back({{range.end, range.end}, "»"});
        }
        QCOMPARE(applied(text, marks), marked);
    }

    void knowsEachSetting() {
        const QString text = expanded("See [it](&K).\n\n>  ```\n>  $$\n>  $$ X\n>  ```\n\n<table><tr><td>@O</table>");
        const std::vector<Span> spans = scanAll(text);
        const Outline outline = outlineOf({text, spans});
        const DiagramContext link = outline.contextOf(0);
        QCOMPARE(link.wrapper.in(text), expanded("[it](&K)"));
        QCOMPARE(link.placement, DiagramContext::Placement::Inline);
        const DiagramContext fenced = outline.contextOf(1);
        QCOMPARE(fenced.wrapper.in(text), u"```\n>  $$\n>  $$ X\n>  ```");
        QCOMPARE(fenced.prefix, ">  ");
        QCOMPARE(fenced.placement, DiagramContext::Placement::Block);
        QCOMPARE(outline.nesting()[fenced.enclosure].kind, Enclosure::Kind::Quote);
        QCOMPARE(outline.nesting()[outline.contextOf(2).enclosure].range.in(text), expanded("@O"));
    }

    void tidies_data() {
        addColumns();
        row("an inline FEN", "See [FEN] K1111111/8/8/8/8/8/8/8 w - - 0 1[/FEN] here.", "tidy 1",
            "See [FEN] %K[/FEN] here.");
        row("an EPD", "K1111111/8/8/8/8/8/8/8  w - -  bm Ka7;", "tidy 1", "K7/8/8/8/8/8/8/8 w - - bm Ka7;");
        row("a link", "[a](https://www.chess.com/analysis?fen=K7/8/8/8/8/8/8/8&flip=true)", "tidy 1",
            "[a](https://www.chess.com/analysis?fen=K7/8/8/8/8/8/8/8&flip=true)");
        row("quoted lines", "> Hi\n> $$\n> $$ |X.\n> Bye", "tidy 1", "> Hi\n> $$B\n> $$ | X .\n> Bye");
        row("quoted tags", ">> [go]$$\n>> $$X[/go]", "tidy 1", ">> [go]$$B\n>> $$ X[/go]");
        row("indented lines", "- a\n    $$\n    $$X\n", "tidy 1", "- a\n    $$B\n    $$ X\n");
        row("other tags", "a [DIAGRAM]\n$$ [/go]\n$$X\n[/DIAGRAM] b", "tidy 1",
            "a [diagram]$$B [/go]\n$$ X[/diagram] b");
        row("mixed line ends", "a\n\r\n$$\r\n$$X\r\nb", "tidy 1", "a\n\r\n$$B\r\n$$ X\r\nb");
        const QString grid = "|-= a  b\n 2 |kl|  |-2=\n 1 |  |  |-1=\n    a  b\n|Foot\n";
        row("a template's name and extras", "{{Шаблон:Шахматная диаграмма 2x2||<!--a-->|kl||||Foot|clear=both}}",
            "tidy 1", "{{Шаблон:Шахматная диаграмма 2x2||<!--a-->\n" + grid + "|clear=both\n}}");
        row("a quoted template", "> {{Chess diagram 2x2||\n> |kl|||\n> |Foot}}", "tidy 1",
            QString("> {{Chess diagram 2x2||\n" + grid + "}}").replace("\n", "\n> "));
        row("a broken diagram", "k6/K7/8/8/8/8/8/8", "tidy 1", "refused: Rank 8 has 7 squares instead of 8.");
    }
    void tidies() { compareRow(); }

    void converts_data() {
        addColumns();
        row("to lines of its own", "See @X here.", "convert 1 sl", "See\n$$B\n$$ X\nhere.");
        row("in a quotation", "> See [go]$$\n> $$X[/go] here.", "convert 1 sl", "> See\n> $$B\n> $$ X\n> here.");
        row("apart from each other", "@X@O\n@a", "convert all sl", "$$B\n$$ X\n$$B\n$$ O\n$$B\n$$ a");
        row("a FEN in a sentence", "See {{Chess diagram|fen=K7/8/8/8/8/8/8/8}} here.", "convert 1 fen", "See %K here.");
        row("a FEN on its line", "a\n{{Chess diagram|fen=K7/8/8/8/8/8/8/8}}\nb", "convert 1 fen", "a\n%K\nb");
        row("what is there already", "[fen]%K[/fen]\n\n@X [a](&Q)", "convert all fen", "[fen]%K[/fen]\n\n@X [a](&Q)");
        row("with the tags of its neighbour", "<go>$$\n$$ X</go>\n\n$$\n$$ O", "convert 2 go",
            "<go>$$\n$$ X</go>\n\n<go>$$B\n$$ O</go>");
        row("a table of tiles",
            "a\n<table>\n<tr><td><img src=B__.gif><td><img src=GMD.gif></tr>\n<tr><td><img src=GMD.gif><td><img "
            "src=GMD.gif></tr></table>\nb",
            "convert 1 go", "a\n[go]$$B\n$$ X .\n$$ . .[/go]\nb");
        row("the address of a link", "[a](&K)", "convert 1 chess",
            "refused: This diagram is the address of a link, so it cannot be converted.");
        row("a row of a Markdown table", "| a | [fen]%K[/fen] |\n|-|-|", "convert 1 chess",
            "refused: That markup cannot be placed in inline code or in a one-line table row.");
    }
    void converts() { compareRow(); }

    void deletes_data() {
        addColumns();
        row("between quotations", "> One.\n\n@X\n>\n> Two.", "delete 1", "> One.\n\n> Two.");
        row("before a FEN on its line", "@X%K w - - 0 1\nOne.", "delete 1", "%K w - - 0 1\nOne.");
        row("a paragraph", "a\n\n@X\n\nb\n", "delete 1", "a\n\nb\n");
        row("the first", "@X\n\nb", "delete 1", "b");
        row("the last", "a\n\n@X", "delete 1", "a");
        row("on both sides of the end of a quotation", "> a\n> [fen]%K[/fen]\n\n[fen]%Q[/fen] b\n", "delete all",
            "> a\n\nb\n");
        row("all", "@X\n\n@O\n\nb\n\n@a\n", "delete all", "b\n");
        row("in a sentence", "See [fen]%K[/fen] here, and @X.", "delete all", "See here, and.");
        row("between two bare runs", "$$\n$$ X\n@O\n$$\n$$ a", "delete 2", "$$\n$$ X\n\n$$\n$$ a");
        row("between double-spaced runs", "$$\n\n$$ X\n\n@O\n\n$$\n\n$$ a", "delete 2", "$$\n\n$$ X\n\n\n$$\n\n$$ a");
        row("quoted", "> a\n>\n> $$\n> $$ X\n>\n> b", "delete 1", "> a\n>\n> b");
        row("with its fence", "a\n\n```go\n$$\n$$ X\n```\n\nb", "delete 1", "a\n\nb");
        row("a link's words stay", "See [this](&K) ![image](&R).", "delete all", "See this.");
        row("a forum link's words", "See [url=&Q]that[/url].", "delete all", "See that.");
        row("a link that shows its address", "See [&K](&K).", "delete 2", "See &K.");
        row("both halves of such a link", "See [&K](&K) now.", "delete all", "See now.");
        row("an argument", "{{Box\n|image = @X\n|b = c}}", "delete 1", "{{Box\n|image =\n|b = c}}");
        row("prose that would become a diagram", "@Xk4/5/5/5/4K", "delete 1",
            "refused: This change would turn the text in line 2 into a diagram.");
    }
    void deletes() { compareRow(); }

    void duplicates_data() {
        addColumns();
        row("after its comment", "@X\nOne.\n\n@O", "duplicate 1", "@X\nOne.\n\n@X\n\n@O");
        row("a link", "See [this](&K) here.\n", "duplicate 1", "See [this](&K) here.\n\n[this](&K)\n");
        row("out of its quotation", "> $$\n> $$ X\n> Hi", "duplicate 1", "> $$\n> $$ X\n> Hi\n\n$$\n$$ X\n");
        row("not past a later one", "[quote]@X one\n\n@O[/quote]", "duplicate 1", "[quote]@X one\n\n@X\n\n@O[/quote]");
        row("hidden", "[hide]@X[/hide]", "duplicate 1", "[hide]@X\n\n@X\n\n[/hide]");
        row("igo in a quotation", "> \\cleargoban\n> \\black{a1}\n> \\showgoban\n> One.", "duplicate 1",
            "> \\cleargoban\n> \\black{a1}\n> \\showgoban\n> One.\n\n\\cleargoban\n\\black{a1}\n\\showgoban\n");
        row("a list of FENs", "%K\n%Q\n", "duplicate all", "%K\n%K\n%Q\n%Q\n");
        row("a cell", "{|\n| @X || @O\n|}", "duplicate 1", "{|\n| @X @X || @O\n|}");
    }
    void duplicates() { compareRow(); }

    void inserts_data() {
        addColumns();
        row("into nothing", "^", "go 1", "@a\n");
        row("from a tag before a diagram", "<det^ails>@X One.</details>", "go 1", "<details>@X One.</details>\n\n@a\n");
        row("on an empty line", "@X\n\nOne.\n^\nTwo.", "go 1", "@X\n\nOne.\n\n@a\n\nTwo.");
        row("before all", "^One.\n@X", "go 1", "@a\n\nOne.\n@X");
        row("after the sentence", "@X\nOne t^wo. Three.", "go 1", "@X\nOne two.\n\n@a\n\nThree.");
        row("after a reference", "One.<ref>{{cite|a=^b}}</ref>\nTwo @X", "go 1",
            "One.<ref>{{cite|a=b}}</ref>\n\n@a\n\nTwo @X");
        row("after a heading", "== O^ne ==\nTwo @X", "go 1", "== One ==\n\n@a\n\nTwo @X");
        row("in quoted prose", "> One.^\n> Two.", "go 1", "> One.\n>\n> [go]$$B\n> $$ a[/go]\n>\n> Two.");
        row("after the comment", "@X\nOne.\n\nNext:\n@O", "go 1", "@X\nOne.\n\n@a\n\nNext:\n@O");
        row("outside an infobox", "{{Box|a=@X|b=^c}}\nLead.\n==H==", "go 1", "{{Box|a=@X|b=c}}\nLead.\n\n@a\n\n==H==");
        row("outside a quotation of two", "[quote]@X @O[/quote]", "go 1", "[quote]@X @O[/quote]\n\n@a\n");
        row("inside a web page", "<body><p>@X</p></body>", "go 1", "<body><p>@X</p>\n\n@a\n\n</body>");
        row("in its neighbour's style", "[baduk]\n$$\n$$|X\n[/baduk]", "go 1",
            "[baduk]\n$$\n$$|X\n[/baduk]\n\n[baduk]\n$$B\n$$a\n[/baduk]\n");
        row("in a fence", "```go\n$$\n$$ X\n```\n", "go 1", "```go\n$$\n$$ X\n```\n\n```go\n$$B\n$$ a\n```\n");
        row("like its own game", "[fen]K7/8/8/8/8/8/8/8 b - - 3 9[/fen]\n\n@X", "chess 2",
            "[fen]K7/8/8/8/8/8/8/8 b - - 3 9[/fen]\n\n@X\n\n[fen]%Q[/fen]\n");
        const QString french =
            "{{Diagramme d'échecs petit|=\n| tleft\n|\n|=\n |%1" + QString("|__").repeated(63) + "|=\n| %2\n%3}}";
        const QString first = french.arg("kd", "Foot<!--a-->", "|clear=both");
        QTest::newRow("a template's name and layout")
            << first + first << "chess 1" << first + french.arg("ql", "", "") + first;
        row("a follow-up", "[quote]@X And now?[/quote]", "follow 1", "[quote]@X And now?[/quote]\n\n@a\n");
        row("pasted text", "@X\nOne.", "paste 1 \r\nTwo\r\n@O\r\n", "@X\nOne.\n\nTwo\n@O\n");
        row("text that would hide a neighbour", "@X\n\n{{Chess diagram|fen=K7/8/8/8/8/8/8/8}}", "paste 1 @O <!--",
            "refused: This change would disturb the diagram in line 4.");
        row("text that would end a quotation", "[quote]One.^ Two.[/quote]", "paste 1 @O[/quote]",
            "refused: This change would break the quotation, link, template, table or heading in line 1.");
    }
    void inserts() { compareRow(); }

    void moves_data() {
        addColumns();
        row("a Markdown link into raw HTML", "<details>@X One.</details>\n\n[Two](&K)", "swap 1 2",
            "<details>\n\n[Two](&K) One.</details>\n\n@X");
        row("into a quotation", "@X\n\n> @O\n>\n> @W", "move 1 2", "> @O\n\n@X\n\n> @W");
        row("with its prose", "Intro.\n\nFirst:\n@X\nOne.\n\n@O\n\nTwo.\n", "move 1 2",
            "Intro.\n\n@O\n\nTwo.\n\nFirst:\n@X\nOne.\n");
        row("alone", "@X\nOne.\n\n@O\nTwo.", "swap 1 2", "@O\nOne.\n\n@X\nTwo.");
        row("before a fence that shares its tags", "[hide]@X One.\n\n```sgf\n(;SZ[3])\n```\n\n[/hide]\n\n@O",
            "move 3 2", "[hide]@X One.\n\n[/hide]\n\n@O\n\n[hide]\n```sgf\n(;SZ[3])\n```\n\n[/hide]");
        row("bare markup out of its tags", "@O\n\n[hide]@X One.\n\n$$B\n$$ a .\n$$ . .\n\n[/hide]", "move 3 1",
            "[hide]\n$$B\n$$ a .\n$$ . .\n\n[/hide]\n\n@O\n\n[hide]@X One.\n\n[/hide]");
        row("past others", "@X\nOne.\n\n@O\n\n@a\nThree.\n", "move 3 1", "@a\nThree.\n\n@X\nOne.\n\n@O\n");
        row("to another section", "==A==\n@X\nOne.\n\n==B==\n@O\nTwo.\n\n==C==", "move 1 2",
            "==A==\n\n==B==\n@O\nTwo.\n\n@X\nOne.\n\n==C==");
        row("an inline and a bare FEN", "See [fen]%K[/fen] here.\n\n%Q\n", "move 1 2",
            "%Q\n\nSee [fen]%K[/fen] here.\n");
        row("the same alone", "See [fen]%K[/fen] here.\n\n%Q\n", "swap 1 2", "See %Q here.\n\n[fen]%K[/fen]\n");
        row("alone into a quotation", "> $$\n> $$ X\n\n@O", "swap 1 2", "> [go]$$B\n> $$ O[/go]\n\n$$\n$$ X");
        row("cells", "{|\n| @X one\n| @O two\n| @a\n|}", "move 1 3", "{|\n| @O two\n| @a\n| @X one\n|}");
        row("out of a quotation", "[quote=a]@X one\n\n@O two[/quote]\n\n@a", "move 1 3",
            "[quote=a]@O two[/quote]\n\n@a\n\n[quote=a]@X one[/quote]\n");
        row("bare markup out of a spoiler", "[hide]@X one\n\n%Q\n\n[/hide]\n\n@a", "move 2 3",
            "[hide]@X one\n\n[/hide]\n\n@a\n\n[hide]%Q\n\n[/hide]\n");
        row("into a quotation", "@a mine\n\n[quote=a]@X\n\n@O[/quote]", "move 1 2",
            "[quote=a]@X[/quote]\n\n@a mine\n\n[quote=a]@O[/quote]");
        row("out of a template", "{{Box|a=@X|b=@O}}\n\n@a", "move 1 3",
            "refused: Diagram 1 cannot leave the template, link or comment that it shares with another.");
        row("into a template", "@a\n\n{{Box|a=@X|b=@O}}", "move 1 2",
            "refused: That place is inside the template, link or comment that holds diagram 2.");
    }
    void moves() { compareRow(); }

    void movingBackGivesTheSameText() {
        const QString text = expanded("Intro.\n\nFirst:\n@X\nOne.\n\n\n[quote]@O[/quote]\nTwo.\n");
        QCOMPARE(after(after(text, "move 1 2"), "move 2 1"), text);
    }

    void aCaptionCannotHideADistantDiagram() {
        const QString text =
            expanded("@X" + QString("Prose.\n").repeated(2000) + "{{Chess diagram|fen=K7/8/8/8/8/8/8/8}}");
        const auto open = [](Diagram diagram) {
            std::get<go::Diagram>(diagram).caption = "<!--";
            return diagram;
        };
        QCOMPARE(edited(text, open), "refused: This change would disturb the diagram in line 2002.");
    }
};

BOARDMARK_SUITE(ArrangingTest)

} // namespace boardmark::testing::arranging_test

#include "arranging_test.moc"
