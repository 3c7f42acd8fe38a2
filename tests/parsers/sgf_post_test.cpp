#include "model/games/shaping.h"
#include "model/go/coordinates.h"
#include "model/go/sequence.h"
#include "model/go/shaping.h"
#include "model/go/tools.h"
#include "parsers/registry/classify.h"
#include "parsers/registry/registry.h"
#include "tests/support/fixtures.h"
#include "tests/support/laws.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

namespace boardmark::testing::sgf_post_test {
namespace {

using Kind = go::Tool::Kind;

QString tagged(const QString& game) {
    return "[sgf]" + game + "[/sgf]";
}

Cell randomCell(const go::Diagram& diagram, QRandomGenerator& random) {
    return {random.bounded(diagram.columns()), random.bounded(diagram.rows())};
}

go::Diagram clicked(const go::Diagram& diagram, const go::Tool& tool, Cell cell) {
    return click(diagram, tool, cell, {.stars = true}).diagram.value_or(diagram);
}

QString randomCaption(QRandomGenerator& random) {
    return pick(random, {"", "Black to play", "a: b] \\ c", "黒先 <b>&", "[/sgf] (;B[aa])", "Figure 2 (51-100)"});
}

go::Tool randomTool(QRandomGenerator& random) {
    return pick<go::Tool>(random, {{Kind::Move},
                                   {Kind::Move},
                                   {Kind::Move},
                                   {Kind::Letter},
                                   {Kind::Mark, {.mark = go::Mark::Triangle}},
                                   {Kind::Mark, {.mark = go::Mark::WhiteTerritory}},
                                   {Kind::Ground, {.ground = go::Ground::Shaded}}});
}

Diagram randomDiagram(QRandomGenerator& random) {
    go::Diagram diagram = go::emptyBoard(pick<QSize>(random, {{3, 3}, {4, 4}, {9, 9}, {19, 19}, {7, 4}, {30, 30}}));
    if (chance(random, 50))
        diagram = go::reframed(diagram, areaBetween(randomCell(diagram, random), randomCell(diagram, random)));
    diagram.caption = randomCaption(random);
    diagram.coordinates = chance(random, 50);
    diagram.firstNumber = pick(random, {1, 1, 51, 298});
    diagram.firstColor = pick(random, {go::Stone::Black, go::Stone::White});
    for (int count = random.bounded(8); count > 0; --count)
        diagram = clicked(diagram, {Kind::Stone, {.stone = pick(random, {go::Stone::Black, go::Stone::White})}},
                          randomCell(diagram, random));
    for (int count = random.bounded(40); count > 0; --count)
        diagram = clicked(diagram, randomTool(random), randomCell(diagram, random));
    return diagram;
}

/// With properties that mean nothing to us, comments, and other spacing and quoting.
QString restyle(QString text, QRandomGenerator& random) {
    text.replace("GM[1]", pick(random, {"GM[1]", "GM[1]PB[Kim]XY[a][b]", "GM[1]\nKM[6.5]\n"}));
    text.replace(QRegularExpression(R"((\n;[BW]\[\w*\]))"), pick(random, {"\\1", "\\1C[good]", "\\1 BL[12]"}));
    text.replace("];W[", pick(random, {"];W[", "]\n;W[", "] ; W ["}));
    if (text.startsWith("[sgf]") && chance(random, 40))
        text = "[SGF-full]\n" + text.sliced(5).chopped(6) + "\n[/SGF-full]";
    const QString prefix = pick(random, {"", "", "> ", "  "});
    return prefix + text.replace("\n", "\n" + prefix);
}

Diagram reshape(Diagram any, QRandomGenerator& random) {
    go::Diagram diagram = std::get<go::Diagram>(std::move(any));
    const Cell a = randomCell(diagram, random);
    const Cell b = randomCell(diagram, random);
    switch (random.bounded(13)) {
    case 0: diagram.caption = randomCaption(random); break;
    case 1: diagram.coordinates = !diagram.coordinates; break;
    case 2: return go::withFirstNumber(diagram, random.bounded(1, 200));
    case 3: return go::withFirstColor(diagram, go::opposite(diagram.firstColor));
    case 4: return go::reframed(diagram, areaBetween(a, b));
    case 5: return go::reframed(diagram, diagram.points.area().adjusted(-1, -2, 2, 1));
    case 6: return go::rotatedClockwise(diagram);
    case 7: return go::withColorsSwapped(diagram);
    case 8: return stroke(diagram, {pick(random, {Kind::Arrow, Kind::Line})}, a, b, {}).diagram.value_or(diagram);
    case 9: return clicked(diagram, {Kind::Erase}, a);
    default: return clicked(diagram, randomTool(random), a);
    }
    return diagram;
}

/// Every value with its property, but for those that name the cell and those that count the moves.
QString withoutCell(const QString& source, const Diagram& any, Cell cell) {
    const auto& diagram = std::get<go::Diagram>(any);
    // Taking a move away renames the notes at it, and so changes what is a note.
    if (diagram.points[cell].isMove() || diagram.caption.contains(" at "))
        return {};
    const auto letter = [](int line) { return QChar(line < 26 ? 'a' + line : 'A' + line - 26); };
    const Cell point = cell - diagram.anchors.value.front();
    const QString name = QString(letter(point.x())) + letter(point.y());
    QString rest = source;
    rest.remove(QRegularExpression("(?<!VW)\\[" + name + "(:.)?\\]"));
    return rest.remove(QRegularExpression(R"([\s>]*(AB|AW|TR|SQ|CR|MA|TB|TW|DD|LB)(?!\[))"));
}

} // namespace

class SgfPostTest : public QObject {
    Q_OBJECT

private slots:
    void keepsTheLaws_data() {
        QTest::addColumn<QString>("id");
        QTest::newRow("tags") << "sgf-post";
        QTest::newRow("fence") << "sgf-fence";
    }
    void keepsTheLaws() {
        QFETCH(QString, id);
        checkLaws({formatNamed(id), randomDiagram, restyle, QString(". X O B W # @ Y Q Z C S T M ? a z").split(' '),
                   reshape, withoutCell});
    }

    void isFound_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("count");
        QTest::newRow("alone") << "[sgf](;B[aa])[/sgf]" << 1;
        QTest::newRow("on lines of its own") << "[sgf]\n(;B[aa])\n[/sgf]\n" << 1;
        QTest::newRow("a fence") << "```sgf\n(;B[aa])\n```\n" << 1;
        QTest::newRow("tildes, quoted") << "> ~~~ SGF\r\n> (;B[aa]\r\n> ;W[bb])\r\n> ~~~" << 1;
        QTest::newRow("attributes") << "[sgf width=300](;B[aa])[/sgf] [sgf-problem](;B[bb])[/sgf-problem]" << 2;
        QTest::newRow("named in prose") << "Use [sgf] tags: [sgf](;B[aa])[/sgf]" << 1;
        QTest::newRow("an address") << "[sgf]https://example.org/a.sgf[/sgf]" << 0;
        QTest::newRow("unclosed") << "See [sgf](;B[aa]) and [sgf](;B[bb])[/sgf]" << 1;
        QTest::newRow("another fence") << "```sgfx\n(;B[aa])\n```\n" << 0;
    }
    void isFound() {
        QFETCH(QString, text);
        QFETCH(int, count);
        const Input input = classifyText(text).value();
        QVERIFY(!input.record);
        QCOMPARE(std::ssize(input.spans), count);
        for (const Span& span : input.spans)
            QCOMPARE(messagesOf(span.format->parse(span.range.in(input.document.text)).problems), {});
    }

    void isRead_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("lines");
        QTest::newRow("moves and marks") << "(;SZ[3]C[Look]AB[aa];W[bb];B[cb]TR[aa]LB[cc:a])"
                                         << "W Look/ -------/ | Y . . |/ | . 1 2 |/ | . . a |/ -------";
        QTest::newRow("the main line") << "(;SZ[2];B[aa](;W[bb])(;W[ab]))"
                                       << "/ -----/ | 1 . |/ | . 2 |/ -----";
        QTest::newRow("a view") << "(;VW[aa:ba]FG[1:Top]AB[aa][dd])"
                                << "c Top/ -----/ | X .";
        QTest::newRow("a note by its point") << "(;SZ[2]AW[aa]AB[ab];B[ba];W[];B[aa])"
                                             << " 2 passes, 3 at A2/ -----/ | O 1 |/ | X . |/ -----";
    }
    void isRead() {
        QFETCH(QString, game);
        QFETCH(QString, lines);
        QCOMPARE(linesOf(goDiagram(tagged(game))), linesOf(board(lines)));
    }

    void holdsWhatOtherMarkupsCannot() {
        QString moves;
        for (int index = 0; index < 150; ++index)
            moves += QString(";%1[%2%3]")
                         .arg(index % 2 == 0 ? 'B' : 'W')
                         .arg(QChar('a' + index % 19))
                         .arg(QChar('a' + index / 19 * 2));
        const go::Diagram figure = goDiagram(tagged("(;AW[ss]DD[ss][rs]" + moves + "LB[ss:A]TB[qs]TR[aa])"));
        QCOMPARE(go::moveCount(figure), 150);
        QCOMPARE(figure.points[Cell(18, 18)], (go::Point{.stone = go::Stone::White, .dimmed = true, .label = U'A'}));
        QCOMPARE(figure.points[Cell(17, 18)].ground, go::Ground::Shaded);
        QCOMPARE(figure.points[Cell(16, 18)].mark, go::Mark::BlackTerritory);
        QCOMPARE(figure.points[Cell(0, 0)],
                 (go::Point{.stone = go::Stone::Black, .mark = go::Mark::Triangle, .number = 1}));
        QVERIFY(formatNamed(u"go")->fitAll(figure).losses.contains("T1: This markup cannot dim stones or marks."));
    }

    void aClickChangesOnlyItsPoint_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("setting");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* name, const char* before, const char* setting, const char* after) {
            QTest::newRow(name) << before << setting << after;
        };
        row("a stone", "(;SZ[3]XY[1]AB[aa] ZZ[2])", "B2=X", "(;SZ[3]XY[1]AB[aa][bb] ZZ[2])");
        row("the first white", "(;SZ[3]\nAB[aa])", "B2=O", "(;SZ[3]\nAB[aa]\nAW[bb])");
        row("the last black", "(;SZ[3]\nAB[aa]\nAW[bb])", "A3=.", "(;SZ[3]\nAW[bb])");
        row("no first semicolon", "(AB[aa][bb])", "A19=.", "(AB[bb])");
        row("the last sign of such a game", "(AB[aa])", "A19=.", "(;)");
        row("long names", "(;SiZe[3]AddBlack[aa][bb])", "A3=.", "(;SiZe[3]AddBlack[bb])");
        row("a rectangle", "(;SZ[3]AB[aa:cc])", "B2=O", "(;SZ[3]AB[aa:ca][ab][cb][ac:cc]AW[bb])");
        row("a marked stone", "(;SZ[3];B[aa]C[hm])", "B2=Q", "(;SZ[3]AW[bb];B[aa]C[hm]TR[bb])");
        row("a move takes the marks along", "(;SZ[3];B[aa]TR[cc]C[hm])", "B2=2", "(;SZ[3];B[aa]C[hm];W[bb]TR[cc])");
        row("a move out of sequence", "(;SZ[3];B[aa])", "B2=5", "(;SZ[3];B[aa];B[bb]MN[5])");
        row("the last move", "(;SZ[3];B[aa];W[bb]TR[cc])", "B2=.", "(;SZ[3];B[aa]TR[cc])");
        row("a commented move", "(;SZ[3];B[aa];W[bb]C[hm];B[cc])", "B2=.", "(;SZ[3];B[aa];C[hm];B[cc]MN[3])");
        row("the start of a variation", "(;SZ[3](;B[aa])(;B[bb]))", "A3=.", "(;SZ[3](;)(;B[bb]))");
        row("the first move leaves its number free", "(;SZ[3];B[aa];W[bb])", "A3=.", "(;SZ[3]MN[1];W[bb]MN[2])");
        row("and takes it again", "(;SZ[3]MN[1];W[bb]MN[2])", "A3=1", "(;SZ[3]MN[1];B[aa];W[bb]MN[2])");
        row("earlier marks stay hidden", "(;SZ[3];B[aa]SQ[cc];W[bb])", "B2=.", "(;SZ[3];B[aa]SQ[cc];)");
        row("a long label stays", "(;SZ[3]LB[aa:seki])", "A3=X", "(;SZ[3]LB[aa:seki]AB[aa])");
        row("outside the view", "(;VW[aa:bb]AB[pd])", "A19=O", "(;VW[aa:bb]AB[pd]AW[aa])");
        row("numbers as labels", "(;SZ[3]AB[aa]LB[aa:1])", "B2=2", "(;SZ[3]AB[aa]LB[aa:1][bb:2]AW[bb])");
        row("the first move of a figure", "(;SZ[3]AB[aa])", "B2=1", "(;SZ[3]AB[aa][bb]LB[bb:1])");
        row("the first label leaves its number free", "(;SZ[3]AB[aa]AW[bb]LB[aa:1][bb:2])", "A3=.",
            "(;SZ[3]AW[bb]LB[bb:2]MN[1])");
        row("the mark of a note", "(;SZ[2]AW[aa]AB[ab];B[ba];W[];B[aa]TR[aa])", "A2=@",
            "(;SZ[2]AW[aa]AB[ab];B[ba];W[];B[aa]SQ[aa])");
    }
    void aClickChangesOnlyItsPoint() {
        QFETCH(QString, before);
        QFETCH(QString, setting);
        QFETCH(QString, after);
        QCOMPARE(withCode(tagged(before), setting.section('=', 0, 0), setting.section('=', 1)), tagged(after));
    }

    void aFigureIsWrittenAsTheViewerShowsIt_data() { keepsTheLaws_data(); }
    void aFigureIsWrittenAsTheViewerShowsIt() {
        QFETCH(QString, id);
        const go::Diagram figure = goDiagram(tagged("(;SZ[9]AW[aa]AB[ab];B[ba];W[cc];B[aa]TR[ab]LB[dd:A])"));
        const Markup markup = formatNamed(id)->convert(figure);
        QVERIFY2(QString(markup.text)
                     .remove('\n')
                     .contains("(;FF[4]GM[1]SZ[9]AB[ba][ab]AW[aa][cc]TR[ab]LB[ba:1][cc:2][dd:A]C[3 at A9])"),
                 qPrintable(markup.text));
        QCOMPARE(markup.losses, QStringList());
        QCOMPARE(goDiagram(markup.text), figure);
    }

    void whatTheViewerCannotShowIsNamed_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("loss");
        QTest::newRow("an arrow") << "(;AR[aa:bb])"
                                  << "sgf-post"
                                  << "draws no arrows";
        QTest::newRow("a view") << "(;VW[aa:bb])"
                                << "sgf-fence"
                                << "shows the whole board";
        QTest::newRow("a size") << "(;SZ[5])"
                                << "sgf-post"
                                << "as 19×19";
        QTest::newRow("an oblong") << "(;SZ[5:7])"
                                   << "sgf-fence"
                                   << "only square";
        QTest::newRow("territory") << "(;TB[aa])"
                                   << "sgf-fence"
                                   << "no shading or territory";
        QTest::newRow("a letter on a move") << "(;B[aa]LB[aa:A])"
                                            << "sgf-post"
                                            << "show no numbers";
        QTest::newRow("a whole game") << "(" + QString(";B[];W[]").repeated(51) + ")"
                                      << "sgf-post"
                                      << "show no numbers";
    }
    void whatTheViewerCannotShowIsNamed() {
        QFETCH(QString, game);
        QFETCH(QString, id);
        QFETCH(QString, loss);
        const QStringList losses = formatNamed(id)->convert(goDiagram(tagged(game))).losses;
        QVERIFY2(losses.size() == 1 && losses.front().contains(loss), qPrintable(losses.join('\n')));
        QCOMPARE(figureFormat().convert(goDiagram(tagged(game))).losses, QStringList());
    }

    void aFenceOpensAtItsMove_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("setting");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* name, const QString& before, const char* setting, const QString& after) {
            const auto fenced = [](const QString& text) {
                return QString("```sgf-edit\n<!-- move=" + text.first(1) + " -->\n" + text.sliced(1) + "\n```");
            };
            QTest::newRow(name) << fenced(before) << setting << fenced(after);
        };
        row("a mark", "1(;SZ[3];B[aa];W[bb])", "C1=T", "1(;SZ[3];B[aa]TR[cc];W[bb])");
        row("a move is taken back", "2(;SZ[3];B[aa];W[bb];B[cc])", "B2=.", "1(;SZ[3];B[aa];W[bb];B[cc])");
        row("a move at the end", "1(;SZ[3];B[aa])", "B2=2", "2(;SZ[3];B[aa];W[bb])");
        row("another move", "1(;SZ[3];B[aa];W[bb](;B[ab])(;B[ac]))", "C1=2",
            "2(;SZ[3];B[aa](;W[cc])(;W[bb](;B[ab])(;B[ac])))");
        row("a third line", "1(;SZ[3];B[aa](;W[ab])(;W[ac]))", "C1=2", "2(;SZ[3];B[aa](;W[cc])(;W[ab])(;W[ac]))");
    }
    void aFenceOpensAtItsMove() {
        QFETCH(QString, before);
        QFETCH(QString, setting);
        QTEST(withCode(before, setting.section('=', 0, 0), setting.section('=', 1)), "after");
    }

    void thePointG5IsNoTagUnlessOneClosesIt() {
        const QString game = tagged("(;B[go])");
        const QString figure = "\n\n[go]$$\n$$ X .[/go]\n\n";
        const auto problemsIn = [](const QString& text, int index) {
            return Post{text, scanAll(text)}.parse(index).problems;
        };
        QCOMPARE(problemsIn(game + figure, 0).size(), 1);
        QCOMPARE(problemsIn(game + figure, 0).front().range.in(game), u"[go]");
        QVERIFY(problemsIn(figure + game, 1).empty());
    }

    void turningTakesTheVariationsAlong() {
        const QString game = tagged("(;SZ[3]AB[aa]SQ[ab](;W[ba]C[yes])(;W[ca]LB[cc:a]))");
        QCOMPARE(edited(game, [](const Diagram& diagram) { return mirrored(diagram, Qt::Horizontal); }),
                 tagged("(;SZ[3]AB[ca]SQ[cb](;W[ba]C[yes])(;W[aa]LB[ac:a]))"));
        QCOMPARE(edited(game, [](const Diagram& diagram) { return withColorsSwapped(diagram); }),
                 tagged("(;SZ[3]AW[aa]SQ[ab](;B[ba]C[yes])(;B[ca]LB[cc:a]))"));
    }

    void aViewInTheMiddleKeepsItsPlace() {
        const auto crop = [](const Diagram& diagram) { return cropped(diagram, {4, 5, 3, 2}).value(); };
        QCOMPARE(edited(tagged("(;AB[ff])"), crop), tagged("(;AB[ff]VW[ef:gg])"));
    }

    void whatIsNoSingleFigureIsReadOnly() {
        QCOMPARE(withCode(tagged("(;SZ[3];B[aa];AE[aa];W[bb])"), "A1", "X"),
                 "refused: Stones are set up after move 1, so this cannot be edited as one diagram.");
        QCOMPARE(withCode(tagged("(;VW[aa:cc];B[pd])"), "A19", "X"), "refused: Move 1 is outside the view.");
        QCOMPARE(withCode(tagged("(;SZ[3];B[aa];W[bb]"), "A1", "X"), "refused: The record is cut off after move 2.");
    }

    void namesWhatConvertingWouldLose() {
        const QString source = tagged("(;SZ[3]PB[Kim]C[Look];B[aa]TR[cc]C[good](;W[bb])(;W[cb]))");
        QCOMPARE(formatNamed(u"sgf-post")->extras(source), QStringList({"PB[Kim]", "TR[…]", "C[good]", "A variation"}));
    }

    void tidyingKeepsEverything() {
        QCOMPARE(formatNamed(u"sgf-post")
                     ->tidied(tagged("( ;SZ[3] XY[a] [b] AB[cc] ;B[aa]\nC[two\nlines] (;W[bb]) (;W[cb]) )")),
                 tagged("(;SZ[3]XY[a][b]\nAB[cc]\n;B[aa]C[two\nlines]\n(;W[bb])\n(;W[cb]))"));
    }
};

BOARDMARK_SUITE(SgfPostTest)

} // namespace boardmark::testing::sgf_post_test

#include "sgf_post_test.moc"
