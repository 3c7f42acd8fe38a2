#include "model/go/coordinates.h"
#include "model/go/sequence.h"
#include "model/go/shaping.h"
#include "parsers/encoding/encoding.h"
#include "parsers/registry/conversion.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace boardmark::testing::forum_test {

namespace {

QString changed(const QString& text, const std::function<void(go::Diagram&)>& change) {
    return edited(text, [&](Diagram diagram) {
        change(std::get<go::Diagram>(diagram));
        return diagram;
    });
}

} // namespace

class ForumTest : public QObject {
    Q_OBJECT

private slots:
    void findsDiagrams_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("found");
        const auto whole = [](const char* name, const QString& text) {
            QTest::newRow(name) << "Before\n" + text + "\nAfter" << QStringList{text};
        };
        whole("glued tags", "[go]$$\n$$ X O[/go]");
        whole("tags on their own lines", "[GO]\n$$\n$$ X O\n[/Go]");
        whole("diagram tags", "[diagram]$$\n$$ X[/diagram]");
        whole("baduk tags", "[baduk]$$\n$$ X[/baduk]");
        whole("angle tags", "<go>\n$$\n$$ X\n</go>");
        whole("empty", "[go][/go]");
        whole("unclosed", "[go]$$\n$$ X O");
        whole("bare", "$$B Caption\n$$ X O");
        whole("quoted", "> > $$\n> > $$ X O");
        whole("indented", "\t$$\n\t$$ X O");
        whole("copied from a web page", "$$\u00a0Caption\n\n$$\u00a0X\u00a0O\n\n$$\u00a0.\u00a0.");
        QTest::newRow("within a line") << "See [go]$$\n$$ X[/go] here" << QStringList{"[go]$$\n$$ X[/go]"};
        QTest::newRow("abutting") << "[go][/go][go]$$\n$$ X[/go]" << QStringList{"[go][/go]", "[go]$$\n$$ X[/go]"};
        QTest::newRow("unclosed before another")
            << "[go]$$\n$$ X\nText\n[go]$$\n$$ O[/go]" << QStringList{"[go]$$\n$$ X", "[go]$$\n$$ O[/go]"};
        QTest::newRow("two bare runs") << "$$\n$$ X\n\n$$\n$$ O" << QStringList{"$$\n$$ X", "$$\n$$ O"};
        QTest::newRow("a header straight after a row")
            << "$$\n$$ X\n$$W Next\n$$ O" << QStringList{"$$\n$$ X", "$$W Next\n$$ O"};
        QTest::newRow("display formula") << "$$\nx + y\n$$" << QStringList();
        QTest::newRow("formulas on two lines") << "$$ a + b $$\n$$ c - d $$" << QStringList();
        QTest::newRow("prose about the markup")
            << "Start with [go] and then '$$'.\n$$ {AR C3 C5}\n$$ {LN 1:1 2:2}" << QStringList();
    }
    void findsDiagrams() {
        QFETCH(QString, text);
        QFETCH(QStringList, found);
        QStringList sources;
        for (const Span& span : scanAll(text))
            sources += span.range.in(text).toString();
        QCOMPARE(sources, found);
    }

    void readsAsTheStandardLayout_data() {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("standard");
        QTest::newRow("defaults") << "/ X"
                                  << "B/ X";
        QTest::newRow("every option") << "Wc13m21   Caption  / X"
                                      << "Wc13m21 Caption/ X";
        QTest::newRow("no space before the caption") << "Black to play/ X"
                                                     << "B lack to play/ X";
        QTest::newRow("a caption of small letters") << " black to play/ X"
                                                    << "B black to play/ X";
        QTest::newRow("no header") << " -----/ | X O"
                                   << "B/ -----/ | X O";
        QTest::newRow("no header or edge") << " X O/ . ."
                                           << "B/ X O/ . .";
        QTest::newRow("corner signs") << "/ +--+/ + X O -/ | - - - |"
                                      << "B/ -------/ | X O |/ -------";
        QTest::newRow("tabs and no spaces") << "/|X\tO/ |..//"
                                            << "B/ | X O/ | . .";
        QTest::newRow("boards side by side") << "/ - X - O/ - . - ."
                                             << "B/ | X | O/ | . | .";
        QTest::newRow("one above another") << "/ X O/ --/ . ."
                                           << "B/ X O/ ---/ . .";
        QTest::newRow("lines") << "/ ---/ | . ./ | . ./ {ar a19 2:2}/ {LN 1:2 B19}"
                               << "B/ -----/ | . ./ | . ./ {AR A19 2:2}/ {LN 1:2 B19}";
        QTest::newRow("link") << "/ a ./ [ a | Some page ]"
                              << "B/ a ./ [a|Some page]";
    }
    void readsAsTheStandardLayout() {
        QFETCH(QString, lines);
        QFETCH(QString, standard);
        QCOMPARE(linesOf(board(lines)), standard);
    }

    void readsEverySymbol() {
        using namespace go;
        const go::Diagram diagram = board("/ X B # Y Z/ O W @ Q P/ . C S T M/ * A V , ?/ _ a z 1 ~");
        for (int mark = 0; mark < 5; ++mark) {
            QCOMPARE((diagram.points[{mark, 0}]), (Point{Stone::Black, static_cast<Mark>(mark)}));
            QCOMPARE((diagram.points[{mark, 1}]), (Point{Stone::White, static_cast<Mark>(mark)}));
            QCOMPARE((diagram.points[{mark, 2}]), (Point{Stone::None, static_cast<Mark>(mark)}));
        }
        const std::vector<Point> rest{{Stone::Half},
                                      {Stone::HalfBlack},
                                      {Stone::HalfWhite},
                                      {.ground = Ground::Star},
                                      {.ground = Ground::Shaded},
                                      {.ground = Ground::Blank},
                                      {.label = U'a'},
                                      {.label = U'z'},
                                      {.stone = Stone::Black, .number = 1},
                                      {.ground = Ground::Unknown, .label = U'~'}};
        QCOMPARE(std::vector(diagram.points.begin() + 15, diagram.points.end()), rest);
    }

    void headerColourBelongsToDigitOne() {
        using go::Stone;
        QCOMPARE(go::movesOf(board("W/ X 1/ 2 .")),
                 (std::vector<go::Move>{{1, Stone::White, Cell(1, 0)}, {2, Stone::Black, Cell(0, 1)}}));
        QCOMPARE(go::movesOf(board("m2/ 1 0")),
                 (std::vector<go::Move>{{2, Stone::Black, Cell(0, 0)}, {11, Stone::White, Cell(1, 0)}}));
        QCOMPARE(go::movesOf(board("m95/ 9")).front().number, 103);
    }

    void namesPoints_data() {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("lastPoint");
        QTest::newRow("upper left") << "/ --/ | . ./ | . ."
                                    << "B18";
        QTest::newRow("lower right") << "/ . . |/ . . |/ --"
                                     << "T1";
        QTest::newRow("upper right of 13") << "13/ --/ . . |/ . . |"
                                           << "N12";
        QTest::newRow("framed 9x9") << "c/ --" + QString("/ | . . . . . . . . . |").repeated(9) + "/ --"
                                    << "J1";
        QTest::newRow("no corner") << "/ --/ . ./ . ."
                                   << "2:2";
    }
    void namesPoints() {
        QFETCH(QString, lines);
        QFETCH(QString, lastPoint);
        const Diagram diagram = board(lines);
        QCOMPARE(cellName(diagram, areaOf(diagram).bottomRight()), lastPoint);
        QCOMPARE(cellNamed(diagram, lastPoint.toLower()), areaOf(diagram).bottomRight());
    }

    void namesAndMendsProblems_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("mended");
        QTest::newRow("glued caption") << "$$Black to play\n$$ X"
                                       << "Bl"
                                       << "$$ Black to play\n$$ X";
        QTest::newRow("glued after a number") << "$$Wm5Next\n$$ X"
                                              << "Wm5N"
                                              << "$$Wm5 Next\n$$ X";
        QTest::newRow("no header") << "> $$ ---\r\n> $$ X O"
                                   << "---"
                                   << "> $$\r\n> $$ ---\r\n> $$ X O";
        QTest::newRow("short row") << "$$\n$$ . . .\n$$ X\n$$ . . ."
                                   << "X"
                                   << "$$\n$$ . . .\n$$ X . .\n$$ . . .";
        QTest::newRow("long row") << "$$\n$$ . .\n$$ O1 .\n$$ . ."
                                  << "O1 ."
                                  << "";
        QTest::newRow("missing edge") << "$$\n$$ | . . |\n$$ | . X"
                                      << "X"
                                      << "$$\n$$ | . . |\n$$ | . X |";
        QTest::newRow("look-alike") << "$$\n$$ . .\n$$ ● ."
                                    << "●"
                                    << "$$\n$$ . .\n$$ X .";
        QTest::newRow("unclosed tag") << "[baduk]$$\n$$ X\nText"
                                      << "[baduk]"
                                      << "[baduk]$$\n$$ X[/baduk]\nText";
        QTest::newRow("row without dollars") << "[go]$$\nO\n$$ X[/go]"
                                             << "O"
                                             << "[go]$$\n$$ O\n$$ X[/go]";
        QTest::newRow("unclosed arrow") << "$$\n$$ . .\n$$ {AR 1:1 2:1"
                                        << "{AR 1:1 2:1"
                                        << "$$\n$$ . .\n$$ {AR 1:1 2:1}";
        QTest::newRow("arrow off the board") << "$$\n$$ . .\n$$ {AR 1:1 3:1}"
                                             << "3:1"
                                             << "";
        QTest::newRow("name without a corner") << "$$\n$$ . .\n$$ {LN A1 2:1}"
                                               << "A1"
                                               << "";
        QTest::newRow("coordinates without a corner") << "$$Wc\n$$ . ."
                                                      << "c"
                                                      << "";
        QTest::newRow("twenty rows on the forum") << "[go]$$" + QString("\n$$ .").repeated(19) + "\n$$ X[/go]"
                                                  << "X"
                                                  << "";
    }
    void namesAndMendsProblems() {
        QFETCH(QString, text);
        QFETCH(QString, place);
        QFETCH(QString, mended);
        const std::vector<Problem> problems = parseFirst(text).problems;
        QCOMPARE(problems.size(), 1);
        QCOMPARE(problems[0].range.in(text).toString(), place);
        QCOMPARE(fixed(text), mended.isEmpty() ? text : mended);
        QCOMPARE(parseFirst(fixed(text)).problems.empty(), !mended.isEmpty());
    }

    void refusesABoardPastTheLimit() {
        const auto rowOf = [](int cells) { return "$$\n$$ |" + QString(" .").repeated(cells) + " |"; };
        QCOMPARE(goDiagram(rowOf(100)).columns(), 100);
        for (const QString& text : {rowOf(101), "$$" + QString("\n$$ .").repeated(101)}) {
            QCOMPARE(parseFirst(text).problems.at(0).severity, Severity::Error);
            QVERIFY(parseFirst(text).editable.error().contains("100 by 100"));
        }
    }

    void setsOneCell() {
        QCOMPARE(withCode("[go]$$W\n$$ X 1\n$$ 2 .[/go]", "2:2", "Q"), "[go]$$W\n$$ X 1\n$$ 2 Q[/go]");
        QCOMPARE(withCode("$$ x\r\n$$|\t.~\u00a0.  \r\n$$|...", "3:1", "O"), "$$ x\r\n$$|\t.~\u00a0O  \r\n$$|...");
        QCOMPARE(withCode("$$\n$$ . . .\n$$ .", "3:2", "X"), "$$\n$$ . . .\n$$ . . X");
        QCOMPARE(withCode("$$\n$$ . .\n$$ -\n$$ . .", "2:2", "X"), "$$\n$$ . .\n$$ | X\n$$ . .");
    }

    void refusesWhatWouldReadBackDifferently() {
        QVERIFY(withCode("$$\n$$ . .", "1:1", "|").startsWith("refused: "));
        QVERIFY(changed("[go]$$\n$$ X[/go]", [](auto& d) { d.caption = "a [/GO] b"; }).startsWith("refused: "));
        QVERIFY(changed("<go>$$\n$$ X</go>", [](auto& d) { d.caption = "a </go> b"; }).startsWith("refused: "));
        QCOMPARE(changed("$$\n$$ X",
                         [](auto& d) {
                             d.points[{0, 0}].label = U'a';
                         }),
                 "refused: $$ markup cannot put a letter on a stone or mark.");
    }

    void patchesTheHeaderAlone() {
        const QString text = "$$  Old   caption \n$$ 1 2";
        QCOMPARE(changed(text, [](auto& d) { d = go::withFirstNumber(go::withFirstColor(d, go::Stone::White), 31); }),
                 "$$Wm31  Old   caption \n$$ 1 2");
        QCOMPARE(changed(text, [](auto& d) { d.caption = "New\n$$ X"; }), "$$  New\\n$$ X \n$$ 1 2");
        QCOMPARE(changed("$$\n$$ 1 2", [](auto& d) { d.caption = "X O"; }), "$$B X O\n$$ 1 2");
        QCOMPARE(changed("$$ ---\n$$ X O", [](auto& d) { d.caption = "Hi"; }), "$$ Hi\n$$ ---\n$$ X O");
    }

    void reshapesInTheAuthorsStyle() {
        const QString text = "> $$\n> $$ +----+\n> $$ |....\n> $$ |.X..\n> $$ |....\n> $$ {AR B18 3:3}";
        QCOMPARE(changed(text,
                         [](auto& d) {
                             d = go::reframed(d, {1, 0, 3, 3});
                         }),
                 "> $$\n> $$ +--+\n> $$ ...\n> $$ X..\n> $$ ...\n> $$ {AR 1:2 2:3}");
        QCOMPARE(changed(text, [](auto& d) { d = go::mirrored(d, Qt::Horizontal); }),
                 "> $$\n> $$ +----+\n> $$ ....|\n> $$ ..X.|\n> $$ ....|\n> $$ {AR 3:2 2:3}");
        QCOMPARE(changed("[go]$$\n$$ X O[/go]", [](auto& d) { d.edges = Qt::BottomEdge | Qt::RightEdge; }),
                 "[go]$$\n$$ X O |\n$$ -----[/go]");
        QCOMPARE(changed("[go][/go]",
                         [](auto& d) {
                             d = go::emptyBoard({2, 1});
                         }),
                 "[go]$$\n$$ -------\n$$ | . . |\n$$ -------[/go]");
    }

    void namesWhatItCannotHold() {
        go::Diagram diagram = board("/ --/ | X 1 .");
        diagram.points[{0, 0}].label = U'A';
        diagram.points[{1, 0}].mark = go::Mark::Circle;
        diagram.points[{2, 0}].mark = go::Mark::Diamond;
        const Conversion conversion = formatNamed(u"go")->fitAll(diagram);
        QCOMPARE(linesOf(conversion.diagrams.at(0)), "B/ -------/ | X 1 .");
        QCOMPARE(conversion.losses.size(), 3);
        QVERIFY(conversion.losses[0].startsWith("A19: ") && conversion.losses[2].startsWith("C19: "));
    }

    void proseStaysProse() {
        const QString hostile = "[go]$$\n$$ X[/go] {{Chess diagram|||kl}} <img src=B__.gif><img src=W__.gif>";
        for (const char16_t* id : {u"go", u"sl"})
            QVERIFY(scanAll(proseOf({hostile}, *formatNamed(id))).empty());
        QCOMPARE(proseOf({"Lee [9d] won $5"}, *formatNamed(u"go")), "Lee [9d] won $5");
        QCOMPARE(proseOf({"{{a}} ''b'' it's\n* c"}, *formatNamed(u"chess")),
                 "&#123;&#123;a&#125;&#125; &#39;'b&#39;' it's\n&#42; c");
        QCOMPARE(proseOf({"<b>&"}, *formatNamed(u"tiles")), "<p>&lt;b&gt;&amp;</p>");
    }
};

BOARDMARK_SUITE(ForumTest)

} // namespace boardmark::testing::forum_test

#include "forum_test.moc"
