#include "model/chess/shaping.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace boardmark::testing::wiki_test {
using chess::Board;
using chess::Family;

namespace {

QString squaresOf(const chess::Diagram& diagram) {
    QStringList squares;
    for (const Cell cell : diagram.board.squares()) {
        if (!diagram.squares[cell].empty())
            squares += diagram.board.squareName(cell) + '=' + diagram.squares[cell].text();
    }
    return squares.join(' ');
}

template <typename Change>
QString changed(const QString& text, Change change) {
    return edited(text, [&](Diagram diagram) {
        change(std::get<chess::Diagram>(diagram));
        return diagram;
    });
}

QString onBoard(const QString& text, Board board) {
    return changed(text, [&](chess::Diagram& diagram) { diagram = chess::withBoard(diagram, board).value(); });
}

void addColumns(std::initializer_list<const char*> names) {
    for (const char* name : names)
        QTest::addColumn<QString>(name);
}

} // namespace

class WikiTest : public QObject {
    Q_OBJECT

private slots:
    void theFixForABareEqualsSignNamesIt() {
        const Problem problem = parseFirst("{{Chess diagram 1x1|tright|e8=Q|kl|Foot}}").problems.at(0);
        QCOMPARE(problem.fix.value().title, "Show “=” as text");
    }

    void splitsAsMediaWikiDoes_data() {
        addColumns({"text", "squares"});
        const auto header = [](const char* text, const char* squares = "a8=kd") {
            QTest::newRow(text) << "{{Chess diagram|tright|" + QString(text) + "|kd}}" << squares;
        };
        for (const char* hiding : {"[[a|b=c]]", "{{a|b=c}}", "{{{a|b}}}", "-{a|b=}-", "<!-- | }} -->", "<PRE>|</pre >",
                                   "<nowiki>=}}</nowiki>", "<ref name=n/>", "<ref n=1>a|b</ref>", "[[a}}b]]",
                                   "{{a|{{b}}}}", "-{{a|b}}", "{{Chess diagram small|a|b|ql}}"})
            header(hiding);
        header("<b a=c>", "");
        header("[http://a|ql]", "a8=ql b8=kd");
        header("<ref>|ql", "a8=ql b8=kd");
        QTest::newRow("one line") << "{{Diagramme d'échecs|tright||kd}}"
                                  << "a8=kd";
        QTest::newRow("a line each") << "{{Diagramme d'échecs\n|tright\n|\n|kd}}"
                                     << "a8=kd";
        QTest::newRow("later wins") << "{{Chess diagram|4=ql|||kd|pd|3= kl }}"
                                    << "a8=kl b8=pd";
        QTest::newRow("first pair") << "{{Chess diagram|||a Zq9|k<!-- x -->l}}"
                                    << "a8=Zq b8=kl";
        QTest::newRow("reversed") << "{{Chess diagram|tright||kl|ra|reverse=true}}"
                                  << "a8=kl b8=ra";
        QTest::newRow("name") << "{{ Шаблон : шахматная__диаграмма 8x10 <!-- c -->\n|||12=kl}}"
                              << "j8=kl";
        QTest::newRow("omega") << "{{Omega Chess diagram|||wd|wl|zd|106=kl}}"
                               << "w4=wd w3=wl a9=zd w2=kl";
        QTest::newRow("levels") << "{{Raumschach diagram|||Ud|127=kl}}"
                                << "Ea5=Ud Ae1=kl";
        QTest::newRow("fen") << "{{Chess diagram 2x10|||ql|fen=55/54K w}}"
                             << "j1=kl";
    }
    void splitsAsMediaWikiDoes() {
        QFETCH(QString, text);
        QCOMPARE(scanAll(text), (std::vector<Span>{{{0, static_cast<int>(text.size())}, formatNamed(u"chess")}}));
        QTEST(squaresOf(chessDiagram(text)), "squares");
        QCOMPARE(changed(text, [](chess::Diagram&) {}), text);
    }

    void findsCalls_data() {
        addColumns({"text", "found"});
        const auto row = [](const char* text, const char* found) {
            QTest::newRow(text) << QString(text).replace("@", "{{Schachbrett")
                                << QString(found).replace("@", "{{Schachbrett");
        };
        row("<!-- @}} --><nowiki>@}}</nowiki><PRE a>@}}</pre>", "");
        row("<!-- @}}", "");
        row("{@|a}}} {{4pc diagram|a}} {{Chess Diagram|a}} {{Chess diagram 0x3}}", "");
        row("<nowiki>@|1}}@|2}}<ref>@|3}}</ref>{{box|@|4}}}}", "@|1}};@|2}};@|3}};@|4}}");
        row("@|a||kl\n\nProse [[b|c]].\n@|d}} }}", "@|a||kl;@|d}}");
        row("@|a @|b @|c}}", "@|a;@|b;@|c}}");
        row("@|[[a||kl}} Prose. @|d}}", "@|[[a||kl}};@|d}}");
        row("@|<!--||kl}} Prose. @|d}}", "@|<!--||kl}};@|d}}");
        row("@|||kl|=\n a  b\nProse", "@|||kl|=\n a  b");
    }
    void findsCalls() {
        QFETCH(QString, text);
        QStringList found;
        for (const Span& span : scanAll(text))
            found += span.range.in(text).toString();
        QTEST(found.join(';'), "found");
    }

    void namesProblemsAtTheirPlace_data() {
        addColumns({"text", "place", "message", "repaired"});
        const auto row = [](const char* name, const QString& arguments, const char* place, const char* message,
                            const char* repaired = nullptr) {
            const QString start = "{{Chess diagram 3x3|tright|";
            QTest::newRow(name) << start + arguments << place << message << start + (repaired ? repaired : arguments);
        };
        row("header", "1.e8=Q|kl||||||||}}", "=", "shifts every square", "1.e8<nowiki>=</nowiki>Q|kl||||||||}}");
        row("header like a name", "score=1||||||||||Text}}", "=", "shifts", "score<nowiki>=</nowiki>1||||||||||Text}}");
        row("footer", "||||||||||a=b=c}}", "=", "hides the footer",
            "||||||||||a<nowiki>=</nowiki>b<nowiki>=</nowiki>c}}");
        row("too few", "|kl|__|__|__|__|__|__}}", "}}", "7 of the 9", "|kl|__|__|__|__|__|__|__|__}}");
        row("too many", "||||||||||a|b}}", "|b", "not shown");
        row("short rank", "\n|||\n|kl|kd\n|||\n|\n}}", "|kl|kd", "Rank 2 has 2 squares");
        row("code", "|KL||||||||}}", "KL", "not a piece", "|kl||||||||}}");
        row("half a code", "|k||||||||}}", "k", "not a piece");
        row("unclosed", "\n|kl||||||||", "{{Chess diagram 3x3", "“}}” is missing", "\n|kl||||||||\n}}");
        row("open link", "[[a|kl||||||||}}", "[[", "not closed", "<nowiki>[[</nowiki>a|kl||||||||}}");
        row("option", "||||||||||size=big}}", "big", "ignored");
        row("fen", "|fen=3/k1/3}}", "k1", "Rank 2 has 2 squares");
        row("deep", QString("{{a|").repeated(1001) + QString("}}").repeated(1002), "{{", "nested more than");
        QTest::newRow("ten") << "{{Chess diagram 1x10|fen=10}}"
                             << "10"
                             << "Rank 1"
                             << "{{Chess diagram 1x10|fen=55}}";
        QTest::newRow("huge") << "{{Chess diagram 1x101}}"
                              << "Chess diagram 1x101"
                              << "larger"
                              << "{{Chess diagram 1x101}}";
    }
    void namesProblemsAtTheirPlace() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        const Problem problem = parseFirst(text).problems.at(0);
        QVERIFY2(problem.message.contains(message), qPrintable(problem.message));
        QTEST(problem.range.in(text).toString(), "place");
        QTEST(fixed(text), "repaired");
        if (problem.fix)
            QCOMPARE(messagesOf(parseFirst(fixed(text)).problems), QStringList());
    }

    void anUnclosedCallIsReadButNotEdited() {
        const QString text = "{{Chess diagram|tright|[[a|kl|qd}}";
        QCOMPARE(squaresOf(chessDiagram(text)), "a8=kl b8=qd");
        QCOMPARE(withCode(text, "a8", "__"), "refused: “[[” is not closed.");
    }

    void survivesFloodsOfOpeners() {
        for (const char* opener : {"{{", "[[", "-{", "<!--", "<ref>", "<nowiki ", "|", "{{Schachbrett|", "{{<!--"}) {
            const QString text = "{{Chess diagram|a|" + QString(opener).repeated(100'000);
            QVERIFY2(!parseFirst(text).editable, opener);
        }
    }

    void placingThenClearingRestoresTheText_data() {
        addColumns({"text"});
        for (const char* empty : {"  ", "__", " ", "", "_", "    ", " __ ", "\t"}) {
            for (const char* rowEnd : {"|=\n", "\n", "", "\r\n "}) {
                for (const char* piece : {"kd", " kd ", empty}) {
                    const QString row = ('|' + QString(empty)).repeated(3) + rowEnd;
                    QTest::addRow("'%s' '%s' %d", empty, rowEnd, piece == empty ? 0 : int(strlen(piece)))
                        << "{{Chess diagram 4x3||" + row + row + row + '|' + piece + row.sliced(1 + strlen(empty)) +
                               "}}";
                }
            }
        }
        QTest::newRow("stripped line ends") << "{{Chess diagram 4x3||\n|  |  |\n|  |  |\n|  |  |\n|kd|  |\n}}";
    }
    void placingThenClearingRestoresTheText() {
        QFETCH(QString, text);
        for (const char* square : {"a4", "b3", "c3", "c1"}) {
            const QString placed = withCode(text, square, "ql");
            QVERIFY2(squaresOf(chessDiagram(placed)).contains(square + QString("=ql")), qPrintable(placed));
            QCOMPARE(withCode(placed, square, "__"), text);
        }
    }

    void editsOneCell_data() {
        addColumns({"before", "square", "code", "after"});
        QTest::newRow("reversed") << "|tright||kl|ra|reverse=true"
                                  << "a8"
                                  << "qd"
                                  << "|tright||qd|ra|reverse=true";
        QTest::newRow("later") << "|||kl|3=kd"
                               << "a8"
                               << "ql"
                               << "|||kl|3=ql";
        QTest::newRow("numbered") << "|5=kd"
                                  << "a8"
                                  << "ql"
                                  << "|5=kd|3=ql";
        QTest::newRow("missing") << "|||__\n"
                                 << "d8"
                                 << "ql"
                                 << "|||__|__|__|ql\n";
        QTest::newRow("bare") << ""
                              << "a8"
                              << "ql"
                              << "|||ql";
        QTest::newRow("comment") << "|||kl<!--ab-->|"
                                 << "a8"
                                 << "__"
                                 << "|||<!--ab-->|";
        QTest::newRow("more letters") << "|||kl king|"
                                      << "a8"
                                      << "__"
                                      << "||| |";
        QTest::newRow("label") << "|||  \n 7 |  "
                               << "a8"
                               << "ql"
                               << "|||ql\n 7 |  ";
        QTest::newRow("fen") << "|fen=44/8/8/8/8/8/8/8 b"
                             << "a8"
                             << "ql"
                             << "|fen=Q34/8/8/8/8/8/8/8 b";
    }
    void editsOneCell() {
        QFETCH(QString, before);
        QFETCH(QString, square);
        QFETCH(QString, code);
        QFETCH(QString, after);
        QCOMPARE(withCode("{{Chess diagram" + before + "}}", square, code), "{{Chess diagram" + after + "}}");
    }

    void escapesCaptions_data() {
        addColumns({"typed", "written"});
        QTest::newRow("equals") << "After 1.e8=Q"
                                << "After 1.e8<nowiki>=</nowiki>Q";
        QTest::newRow("bar") << " a|b "
                             << "a{{!}}b";
        QTest::newRow("markup") << "[[a|b]] {{c|d=e}}<ref n=1>|</ref>"
                                << "[[a|b]] {{c|d=e}}<ref n=1>|</ref>";
        QTest::newRow("brackets") << "}} [[a"
                                  << "<nowiki>}}</nowiki> <nowiki>[[</nowiki>a";
        QTest::newRow("tags") << "<!-- <nowiki>="
                              << "&lt;!-- &lt;nowiki><nowiki>=</nowiki>";
    }
    void escapesCaptions() {
        QFETCH(QString, typed);
        QFETCH(QString, written);
        QCOMPARE(changed("{{Chess diagram|| old <!-- c -->|kl}}", [&](chess::Diagram& d) { d.header = typed; }),
                 "{{Chess diagram|| " + written + " <!-- c -->|kl}}");
    }

    void keepsACommentInsideACaption() {
        const QString text = "{{Chess diagram||White <!-- or not --> wins}}";
        QCOMPARE(chessDiagram(text).header, "White  wins");
        QCOMPARE(changed(text, [](chess::Diagram& d) { d.header = "Red  wins"; }),
                 "{{Chess diagram||Red <!-- or not --> wins}}");
    }

    void addsAndRemovesArguments() {
        const QString text = "{{Chess diagram 1x2|tright|\r\n|kl\r\n}}";
        QCOMPARE(changed(text, [](chess::Diagram& d) { d.footer = "End"; }),
                 "{{Chess diagram 1x2|tright|\r\n|kl|  \r\n|End\r\n}}");
        const QString flipped = changed(text, [](chess::Diagram& d) { d.reversed = true; });
        QCOMPARE(flipped, "{{Chess diagram 1x2|tright|\r\n|kl\r\n|reverse=true\r\n}}");
        QCOMPARE(changed(flipped, [](chess::Diagram& d) { d.reversed = false; }), text);
    }

    void readsOptions() {
        const chess::Diagram diagram = chessDiagram("{{Chess diagram|size=30|letters=Top|numbers=neither|header=x}}");
        QCOMPARE(diagram.size, 30);
        QCOMPARE(diagram.labels, Qt::TopEdge);
        QCOMPARE(diagram.header, "");
    }

    void changesTheTemplate() {
        QCOMPARE(onBoard("{{Modèle:diagramme d'échecs |||kl}}", Board::of(Family::Small)),
                 "{{Modèle:diagramme d'échecs petit |||kl}}");
        QCOMPARE(onBoard("{{Schachbrett|||kl}}", Board::of(Family::Chaturanga)), "{{Chaturanga diagram|||kl}}");
        QVERIFY(onBoard("{{Шахматная диаграмма}}", Board::sized(10, 8)).startsWith("{{Шахматная диаграмма 8x10|"));
        QCOMPARE(onBoard("{{Chess diagram 1x1|tleft|Top<!--a-->|kl<!--b-->|End|id=7}}", Board::sized(2, 1)),
                 "{{#invoke:chessboard mxn|board|cols=2|rows=1|tleft|Top<!--a-->\n|-= a  b\n 1 |kl|  |-1=\n    a  "
                 "b\n|End\n|id=7\n<!--b-->\n}}");
    }

    void aMarkNeedsAGrid() {
        const QString text = "{{Chess diagram 1x2|fen=K1|header=a=b|align=tleft|reverse=true}}";
        QCOMPARE(withCode(text, "b1", "xx"), "refused: FEN holds pieces only, not marks.");
        QCOMPARE(withCode(text, "b1", "Ul"), "refused: FEN has no letter for this piece.");
        QCOMPARE(
            changed(text, [](chess::Diagram& d) { d.fenArgument = false; }),
            "{{Chess diagram 1x2|tleft|a<nowiki>=</nowiki>b\n|-= a  b\n 1 |kl|  |-1=\n    a  b\n|\n|reverse=true\n}}");
    }

    void everyBoardIsWrittenWithoutProblems() {
        for (const chess::BoardType& type : chess::boardTypes()) {
            const auto start = chess::withStartPosition(chess::Diagram::empty(Board::of(type.family))).value();
            QCOMPARE(messagesOf(parseFirst(formatNamed(u"chess")->write(start)).problems), QStringList());
        }
    }
};

BOARDMARK_SUITE(WikiTest)

} // namespace boardmark::testing::wiki_test

#include "wiki_test.moc"
