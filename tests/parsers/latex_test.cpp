#include "model/chess/fields.h"
#include "model/chess/overlays.h"
#include "model/chess/shaping.h"
#include "parsers/editing/diagram_edits.h"
#include "parsers/editing/rewriting.h"
#include "parsers/registry/conversion.h"
#include "parsers/registry/dialects.h"
#include "parsers/registry/registry.h"
#include "tests/support/fixtures.h"
#include "tests/support/laws.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

namespace boardmark::testing::latex_test {

namespace {

const Format& latex() {
    return *formatNamed(u"latex");
}

const QStringList codes{"kl", "kd", "ql", "rd", "nl", "pd", "pl", "__"};

Cell anySquare(const chess::Diagram& diagram, QRandomGenerator& random) {
    return {random.bounded(diagram.columns()), random.bounded(diagram.rows())};
}

Diagram reshape(Diagram any, QRandomGenerator& random) {
    auto diagram = std::get<chess::Diagram>(std::move(any));
    const auto hue = static_cast<chess::Hue>(random.bounded(5));
    const Cell square = anySquare(diagram, random);
    switch (random.bounded(8)) {
    case 0: diagram.reversed = !diagram.reversed; return diagram;
    case 1: return chess::withOverlayToggled(diagram, {hue, square, anySquare(diagram, random)});
    case 2:
        return chess::withOverlayToggled(diagram,
                                         {hue, square, square, static_cast<chess::Overlay::Shape>(random.bounded(4))});
    case 3: return chess::withField(diagram, chess::Turn, pick(random, {"w", "b"}));
    case 4: return chess::mirrored(diagram, Qt::Vertical);
    case 5: diagram.overlays = {}; return diagram;
    case 6: return chess::withView(diagram, areaBetween(square, anySquare(diagram, random)));
    default: return latex().withCode(diagram, square, pick(random, codes)).value();
    }
}

Diagram randomBoard(QRandomGenerator& random) {
    const chess::Board board =
        chance(random, 70) ? chess::Board() : chess::Board::sized(random.bounded(2, 13), random.bounded(2, 13));
    Diagram diagram = latex().fit(chess::Diagram::empty(board)).diagram;
    for (int change = 0; change < 30; ++change)
        diagram = reshape(diagram, random);
    return diagram;
}

QString restyle(QString text, QRandomGenerator& random) {
    text.replace(", ", pick(random, {", ", ",", ",\n    ", ", % why, [not]\n  "}));
    if (chance(random, 40))
        text.replace(QRegularExpression("setfen=([^,\\]]*)"), "setfen = {\\1}");
    if (chance(random, 40))
        text.replace("\\chessboard[", "\\chessboard[smallboard,\n");
    return chance(random, 30) ? text.insert(text.size() - 1, ",\n") : text;
}

/// A FEN counts empty squares together, and its castling rights go with the pieces.
QString withoutRank(const QString& source, const Diagram& /*diagram*/, Cell cell) {
    const QRegularExpressionMatch fen = QRegularExpression(R"(setfen ?= ?\{?([\w/]+)[\w -]*)").match(source);
    QStringList ranks = fen.captured(1).split('/');
    ranks.removeAt(cell.y());
    return source.first(fen.capturedStart(1)) + ranks.join('/') + source.sliced(fen.capturedEnd());
}

/// The placement, turn and overlays of each diagram, with "!" before one that is read-only.
QStringList readings(const QString& text) {
    const std::vector<Span> spans = scanAll(text);
    QStringList all;
    for (int index = 0; index < std::ssize(spans); ++index) {
        const Parsed parsed = Post{text, spans}.parse(index);
        const auto& diagram = std::get<chess::Diagram>(parsed.diagram);
        QString brief = (parsed.editable ? "" : "!") + chess::fenOf(diagram).value_or("").section(' ', 0, 1);
        for (const chess::Overlay& overlay : diagram.overlays.items)
            brief += u' ' + chess::nameOf(overlay);
        all += brief + (diagram.reversed ? " inverse" : "");
    }
    return all;
}

const QString kings = "k7/8/8/8/8/8/8/K7";
const QString afterE4 = "!rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b";

} // namespace

class LatexTest : public QObject {
    Q_OBJECT

private slots:
    void laws() { checkLaws({&latex(), randomBoard, restyle, codes, reshape, withoutRank}); }

    void listsOfPiecesStayLists() {
        for (int seed = 1; seed <= rounds(100); ++seed) {
            QRandomGenerator random(seed);
            QString text =
                pick(random, {"\\chessboard[setwhite={Ke1}, addblack={ke8,Pa7}]", "\\chessboard[setpieces=Ke1]"});
            for (int edit = 0; edit < 12; ++edit) {
                text = edited(text, [&](const Diagram& diagram) { return reshape(diagram, random); });
                QVERIFY2(text.startsWith("\\chessboard[set") && !text.contains("fen"), qPrintable(text));
            }
        }
    }

    void reads_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("boards");
        const auto row = [](QString text, const QStringList& boards) {
            QTest::newRow(qPrintable(text)) << text.replace("@", kings) << boards;
        };
        const QString white = kings + " w";
        row("\\chessboard[setfen=@ b, pgfstyle=straightmove, color=red!50, markmove=h1-h8]", {kings + " b Rh1h8"});
        row("\\chessboard[setfen={k/8}, addwhite={ka1}, mover=b, inverse]", {kings + " b inverse"});
        row("\\chessboard[setwhite={Qd1}, setblack={Ka8}, addpieces={Ka1}]", {white});
        row("\\chessboard[setfen=@, markmoves={a1-a2}, pgfstyle=color, color=yellow, backregions={a1-a2}]",
            {white + " Ya2 Ya1"});
        row("% \\chessboard\n\\verb|\\chessboard| \\begin{verbatim}\\chessboard\\end{verbatim} 5\\% "
            "\\chessboard[setfen=@]",
            {white});
        row("{\\setchessboard{inverse}\\chessboard[setfen=@]}\\chessboard[setfen=@]", {white + " inverse", white});
        row("\\fenboard{@ w - - 0 1}\n$$\\showinverseboard$$", {white + " inverse"});
        row("\\fenboard{@ w - - 0 1} See:\n\n\\showboard", {white});
        row("\\fenboard{@ w - - 0 1}\\mainline{1.Kb1}\\showboard", {white, "!k7/8/8/8/8/8/8/1K6 b"});
        row("\\newchessgame\\mainline[level=1]{1.e4! $1 \\xskakcomment{ not 1.d4}}\\variation{1...e5}\\chessboard",
            {afterE4});
        row("\\newgame\\hidemoves{1.e4}\\chessboard[setfen=@]\\chessboard", {white, afterE4});
        row("\\newchessgame[setfen=@, moveid=9b]\\mainline{9...Kb8}\\chessboard", {"!1k6/8/8/8/8/8/8/K7 w"});
        row("\\newchessgame[id=a]\\mainline{1.e4 e5}\\newchessgame\\resumechessgame[id=a,moveid=1b]\\chessboard",
            {afterE4});
        row("\\newgame\\mainline{1.e4}\\storegame{x}\\mainline{1...e5}\\restoregame{x}\\showboard", {afterE4});
        const QString unknown = "!8/8/8/8/8/8/8/8 w";
        const QString whiteKing = "8/8/8/8/8/8/8/K7 w";
        const QString blackKing = "k7/8/8/8/8/8/8/8 w";
        row("\\chessboard[setfen=\\mine]", {unknown});
        row("\\newgame\\chessboard[loadfen=a]", {unknown});
        row("\\chessboard[startfen=c3, setfen=k]", {unknown});
        row("\\newgame\\mainline{1.e4}\\savegame{a}\\loadgame{a}\\showboard\\newgame\\mainline{1.e4}\\showboard",
            {unknown, afterE4});
        row("\\newgame\\restoregame{elsewhere}\\showboard", {unknown});
        row("\\chessboard[style=elsewhere, setfen=@]", {u'!' + white});
        row("\\chessboard[setfen=@, hidefields=\\mine]", {u'!' + white});

        row("\\chessboard[language=german, setpieces={Be2,se8}]", {"4n3/8/8/8/8/8/4P3/8 w"});
        row("\\setchessboard{language=german}\\chessboard[setfen=dtlsb, language=english, addwhite=Ba1]",
            {"qrbnp3/8/8/8/8/8/8/B7 w"});
        row("\\setchessboard{language=german}\\fenboard{b7/8/8/8/8/8/8/8 w - - 0 1}\\chessboard",
            {"b7/8/8/8/8/8/8/8 w"});
        row("\\setchessboard{language=german}\\newchessgame[setwhite=Ba2]\\chessboard", {"!8/8/8/8/8/8/P7/8 w"});
        row("\\storechessboardstyle{a}{maxfield=b2}\\storechessboardstyle{b}{style=a,inverse}\\chessboard[style=b,"
            "setwhite=Ka1]",
            {"2/K1 w inverse"});
        row("\\storechessboardstyle{a}{inverse}\\setchessboard{style=a}\\chessboard[setfen=@]", {white + " inverse"});

        for (const QString keys :
             {"hideranks={8}", "clearrank=8", "hidearea=a7-b8", "clearareas={a8-a8,c1-d2}", "hideblack",
              "hidefields=a8", "hidepieces={k}", "hideboard, showrank=1", "clearfile=a, addwhite=Ka1"})
            row("\\chessboard[setfen=@, " + keys + u']', {whiteKing});
        row("\\chessboard[setfen=9/9/9/9/9/8r/9/5k3/9/9 w, maxfield=i10]", {"9/9/9/9/9/8r/9/5k3/9/9 w"});
        row("\\chessboard[hiderank=1, clearrank=8, setfen=@]", {blackKing});
        row("{\\showonlywhite\\fenboard{@ w - - 0 1}\\showboard}\\showboard", {whiteKing, u'!' + white});
        for (const QString board : {"\\showallbut{k}\\showboard", "\\showonlywhite See: \\showboard",
                                    "See: \\chessboard[hideblack]", "\\setchessboard{hiderank=8} See: \\chessboard",
                                    "\\setchessboard{language=german} See: \\chessboard[hideall, showpieces=K]"})
            row("\\fenboard{@ w - - 0 1}" + board, {whiteKing});
        row("\\fenboard{@ w - - 0 1}{\\showonlywhite\\showboard}\\showboard", {whiteKing, u'!' + white});
        row("\\fenboard{@ w - - 0 1} See: \\chessboard[clearrank=8]", {whiteKing, u'!' + whiteKing});
        row("\\fenboard{@ w - - 0 1}\\hidemoves{1.Kb1}\\showonlywhite\\showboard", {whiteKing, "!8/8/8/8/8/8/8/1K6 b"});
        row("\\def\\blind{\\showonlywhite\\showboard}\\fenboard{@ w - - 0 1}\\blind", {whiteKing, u'!' + whiteKing});
        row("\\fenboard{@ w - - 0 1}\\chessboard[setfen=@, hideblack]", {white, whiteKing});
        row("\\chessboard[setfen=@, color=red, colorbackarea=a1-b1, pgfstyle=circle, color=blue, markfiles={h}]",
            {white + " Ra1 Rb1 Bh8 Bh7 Bh6 Bh5 Bh4 Bh3 Bh2 Bh1"});
    }
    void reads() {
        QFETCH(QString, text);
        QTEST(readings(text), "boards");
    }

    void aClickKeepsTheAuthorsKeys_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("result");
        const auto row = [](const char* keys, const char* place, const char* code, const char* result) {
            QTest::addRow("%s %s=%s", keys, place, code) << keys << place << code << result;
        };
        row("tiny, setwhite={Ka1, Pa2}, addblack={Ka8}", "b8", "qd", "tiny, setwhite={Ka1, Pa2}, addblack={Ka8, Qb8}");
        row("setwhite={Ka1, Pa2, Pb2}", "a2", "__", "setwhite={Ka1, Pb2}");
        row("setwhite={ka1,pa2}", "a2", "ql", "setwhite={ka1,qa2}");
        row("setwhite=Ka1", "a8", "kd", "setwhite=Ka1, addblack={ka8}");
        row("setfen=k/8", "b7", "pd", "setfen=k/1p6");
        row("setfen=k7/8/8/8/8/8/8/8, addpieces={Ka8}", "a8", "__", "setfen=8/8/8/8/8/8/8/8, addpieces={}");
        row("language=german, setpieces={Ke1}", "e2", "pl", "language=german, setpieces={Ke1, Be2}");
        row("language=german, setfen=b7/8/8/8/8/8/8/8", "b8", "bd", "language=german, setfen=bl6/8/8/8/8/8/8/8");
        row("setfen=k, clearrank=8", "a8", "ql", "setfen=k, clearrank=8, addwhite={Qa8}");
        row("setwhite={Ka1}, hidefile=a", "a1", "ql", "setwhite={Qa1}, hidefile=a, showarea=a1-a1");
        row("tiny", "a1", "kl", "tiny, setfen=8/8/8/8/8/8/8/K7");
    }
    void aClickKeepsTheAuthorsKeys() {
        QFETCH(QString, keys);
        QFETCH(QString, place);
        QFETCH(QString, code);
        QFETCH(QString, result);
        QCOMPARE(withCode("\\chessboard[" + keys + u']', place, code), "\\chessboard[" + result + u']');
    }

    void anArrowComesAndGoesWithItsPen() {
        const auto toggled = [](const QString& text, QStringView arrow) {
            return edited(text, [&](const Diagram& diagram) {
                return chess::withOverlayToggled(std::get<chess::Diagram>(diagram), chess::overlayNamed(arrow).value());
            });
        };
        const QString text = "\\chessboard[\n  setfen=" + kings + ",\n]";
        const QString one = toggled(text, u"Ra1a2");
        QCOMPARE(one,
                 QString(text).replace(",\n", ",\n  pgfstyle=straightmove,\n  color=red,\n  markmoves={a1-a2},\n"));
        QVERIFY(toggled(one, u"Ra1b1").contains("markmoves={a1-a2,a1-b1}"));
        QCOMPARE(toggled(one, u"Ra1a2"), text);
        QVERIFY(toggled("\\fenboard{" + kings + " w - - 0 1}\\showboard", u"Ra1a2")
                    .startsWith("refused: \\fenboard holds"));
    }

    void aBoardOfTheGameCanBeWrittenOut() {
        const QString text = "\\newgame\\mainline{1.e4}\\chessboard[tiny] \\mainline{1...e5} \\showboard";
        const std::vector<Span> spans = scanAll(text);
        const QString result = applied(text, writeOutDiagrams({text, spans}, {0}).value().replacements());
        QCOMPARE(readings(result), (QStringList{afterE4.mid(1), readings(text).at(1)}));
    }

    void anEditKeepsTheHiddenPiecesOfAFenboard() {
        const QString end = " w - - 0 1} See: \\showonlywhite\\showboard";
        QCOMPARE(withCode("\\fenboard{" + kings + end, "h1", "rl"), "\\fenboard{k7/8/8/8/8/8/8/K6R" + end);
        const QString masked = "\\fenboard{" + kings + " w - - 0 1} See: \\chessboard[hiderank=8]";
        QVERIFY2(withCode(masked, "h8", "rl").startsWith("refused"), qPrintable(withCode(masked, "h8", "rl")));
    }

    void noEditTakesTheGameFromALaterBoard() {
        const QString text = "\\newgame \\fenboard{" + kings + " w - - 0 1}\n\n\\mainline{1.Kb1}\\showboard";
        const std::vector<Span> spans = scanAll(text);
        QVERIFY(!removeDiagrams({text, spans}, {0}));
        QCOMPARE(readings(withCode(text, "h8", "qd")).at(1), "!k6q/8/8/8/8/8/8/1K6 b");
    }

    void faultsAreNamed() {
        const auto problem = [](const QString& text) {
            const std::vector<Span> spans = scanAll(text);
            return Post{text, spans}.parse(0).problems.at(0).message;
        };
        QVERIFY(problem("\\newgame\\mainline{1.e4 e4}\\chessboard").contains("1...e4"));
        QVERIFY(problem("\\chessboard[setwhite={e4}]").contains("“e4”"));
        QVERIFY(problem("\\chessboard[markmoves={e2-e4}]").contains("draws nothing"));
        QVERIFY(problem("\\chessboard[language=german, setwhite={Pe4}]").contains("“Pe4”"));
        QVERIFY(problem("\\chessboard[loadfen=a]").contains("read-only"));
        QVERIFY(problem("\\newgame\\showboard\\printarrow{e2}{e4}").contains("\\printarrow{e2}{e4}"));
        QVERIFY(problem("\\newgame\\showboard \\highlight[x]{e2,e4}").contains("\\highlight"));
        QVERIFY(problem("\\chessboard[pgfstyle=text, text=A, markfields=a1]").contains("markfields=a1"));
        QCOMPARE(fixed("\\chessboard[setfen=k,\n inverse\nProse"), "\\chessboard[setfen=k,\n inverse]\nProse");
        QCOMPARE(fixed("\\fenboard{" + kings + u'}'), "\\fenboard{" + kings + " w - - 0 1}");
    }

    void proseStaysProse() {
        const QString words = "50% of $1 & #2_a {b} [c] \\chessboard ~^<>|";
        const QString written = "\\section{A}\n" + proseOf({words}, latex());
        QCOMPARE(scanAll(written).size(), 0);
        QCOMPARE(articleOf({written, {}, dialectNamed(u"latex")}).at(1).text(), words);
    }

    void thePageShowsTheProse() {
        const article::Article blocks = articleOf({u"\\documentclass{book}\n\\section{One}\nA \\emph{b}~c % no\n\\\"a"
                                                   u"\\begin{itemize}\\item D\\end{itemize}"});
        QCOMPARE(blocks.size(), 3);
        QCOMPARE(blocks[0].kind, article::Block::Kind::Heading);
        QCOMPARE(blocks[1].text().simplified(), "A b c ä");
        QCOMPARE(blocks[2].frames.size(), 2);
    }
};

BOARDMARK_SUITE(LatexTest)

} // namespace boardmark::testing::latex_test

#include "latex_test.moc"
