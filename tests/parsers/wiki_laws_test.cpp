#include "model/chess/shaping.h"
#include "tests/support/fixtures.h"
#include "tests/support/laws.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

namespace boardmark::testing::wiki_laws_test {
using chess::Board;

namespace {

const Format& wiki() {
    return *formatNamed(u"chess");
}

QStringList pieceCodes() {
    return QString("kl kd ql rd bl nd pl pd cl ad").split(' ');
}

QStringList allCodes() {
    return pieceCodes() + QString("__ __ __ __ __ __ __ __ __ __ __ __ kL Ud ZD xx x7 ra dl").split(' ');
}

QString randomCaption(QRandomGenerator& random) {
    QString caption;
    for (int i = random.bounded(6); i > 0; --i) {
        caption += pick(random, {"Mate",      " ",
                                 "\n",        "1.e8=Q",
                                 "|",         "{",
                                 "}",         "{{",
                                 "}}",        "[[",
                                 "]]",        "-{",
                                 "}-",        "-",
                                 "<!--",      "-->",
                                 "<ref>",     "<ref",
                                 "</ref>",    "<nowiki>",
                                 "</nowiki>", "<pre ",
                                 "/>",        "[[a|b]]",
                                 "{{x|y=z}}", "<ref name=n/>",
                                 "é",         "x\n{{Chess diagram|a}}"});
    }
    return caption;
}

Board randomBoard(QRandomGenerator& random) {
    return chance(random, 30) ? Board::sized(random.bounded(1, 13), random.bounded(1, 13))
                              : Board::of(pick(random, chess::boardTypes()).family);
}

chess::Diagram filled(chess::Diagram diagram, const QStringList& codes, QRandomGenerator& random) {
    diagram.squares = {diagram.board.columns(), diagram.board.rows()};
    for (const Cell cell : diagram.board.squares()) {
        if (const QString code = pick(random, codes); code != "__" && chance(random, 40))
            diagram.squares[cell] = chess::Code::of(qPrintable(code));
    }
    return diagram;
}

Diagram reshapeFreely(Diagram any, QRandomGenerator& random) {
    chess::Diagram diagram = std::get<chess::Diagram>(std::move(any));
    switch (random.bounded(9)) {
    case 0: diagram.header = randomCaption(random); break;
    case 1: diagram.footer = randomCaption(random); break;
    case 2: diagram.alignment = pick(random, {"", "tleft", "tright"}); break;
    case 3: diagram.reversed = !diagram.reversed; break;
    case 4: diagram.labels = Qt::Edges::fromInt(random.bounded(16)); break;
    case 5: diagram.size = pick<std::optional<int>>(random, {std::nullopt, 18, 40}); break;
    case 6: diagram.board = randomBoard(random); return filled(diagram, pieceCodes(), random);
    case 7: return filled(diagram, pieceCodes(), random);
    default: return chess::mirrored(diagram, Qt::Horizontal);
    }
    return diagram;
}

Diagram reshape(Diagram any, QRandomGenerator& random) {
    auto diagram = std::get<chess::Diagram>(reshapeFreely(std::move(any), random));
    diagram.reversed = diagram.reversed && diagram.board.family != chess::Family::Bughouse;
    return diagram;
}

Diagram randomGrid(QRandomGenerator& random) {
    Diagram diagram = filled(chess::Diagram::empty(randomBoard(random)), allCodes(), random);
    for (int i = 0; i < 5; ++i)
        diagram = reshape(diagram, random);
    return diagram;
}

Diagram randomFenCall(QRandomGenerator& random) {
    chess::Diagram diagram = filled(std::get<chess::Diagram>(randomGrid(random)), pieceCodes(), random);
    diagram.fenArgument = true;
    diagram.fenFields = pick(random, {"", "b - - 3 20"});
    return diagram;
}

QString restyle(QString text, QRandomGenerator& random) {
    const QRegularExpression dummy(R"(\|-?\w*=[ \w\n]*(?=\|))");
    const qsizetype grid = text.indexOf(QRegularExpression(R"(\n\|-?=)"));
    if (grid > 0) {
        const qsizetype end = text.indexOf(QRegularExpression(R"(=\n +A?B?[ah][ \w]*\n\|)"), grid);
        const qsizetype length = text.indexOf('|', end) + 1 - grid;
        QString cells = text.mid(grid, length);
        if (chance(random, 70))
            cells.replace(dummy, pick(random, {"|=\n ", "\n", "", "<!-- rank | -->\n"}));
        cells.replace("|  ", pick(random, {"|  ", "|__", "| ", "|", "|\u00a0\u00a0", "|\t"}));
        if (chance(random, 20))
            cells.replace(QRegularExpression(R"(\|(\w\w)(?=[|\n]))"), "| \\1 ");
        text.replace(grid, length, cells);
    }
    if (chance(random, 30))
        text.insert(text.size() - 2, "| style = a=b <!-- kept -->\n");
    if (chance(random, 30))
        text[2] = text[2].toLower();
    return text.insert(2, pick(random, {"", "", " ", "Template:", "\n"}));
}

} // namespace

class WikiLawsTest : public QObject {
    Q_OBJECT

private slots:
    void grids() { checkLaws({&wiki(), randomGrid, restyle, allCodes(), reshape}); }
    void fenArguments() { checkLaws({&wiki(), randomFenCall, restyle, pieceCodes(), reshape}); }

    void anyCaptionIsEscapedOnceAndMovesNothing() {
        QRandomGenerator random(1);
        for (int i = 0; i < 3000; ++i) {
            const QString caption = randomCaption(random) + randomCaption(random);
            const QString text = pick(random, {"{{Chess diagram 1x1|tright|old|kl|old}}",
                                               "{{Chess diagram 1x1|tright|o<!--1-->ld|kl|ol<!--2-->d}}",
                                               "{{Chess diagram 1x1|fen=K|header=old}}"});
            chess::Diagram wanted = chessDiagram(text);
            wanted.header = wanted.footer = caption;
            const Diagram fitted = wiki().fit(wanted).diagram;
            QVERIFY2(wiki().fit(fitted).diagram == fitted, qPrintable(caption));
            const QString after =
                edited(text + "\n\n]] }- </ref> </nowiki> </pre> --> }}", [&](auto) { return wanted; });
            QVERIFY2(!after.startsWith("refused"), qPrintable(text + caption));
            QCOMPARE(after.contains("<!--2-->"), text.contains("<!--2-->"));
        }
    }

    void whateverIsReadFitsUnchanged() {
        QRandomGenerator random(2);
        for (int i = 0; i < 2000; ++i) {
            QString text = pick(random, {"{{Chess diagram 2x2", "{{Omega Chess diagram", "{{Chess diagram 2x2|fen="});
            for (int j = random.bounded(12); j > 0; --j)
                text += pick<QString>(random, {"|", "|", "kl", "xU/D1", "2=", "size=0", randomCaption(random)});
            text += "}}";
            for (const Span& span : wiki().scan(text)) {
                const Diagram diagram = wiki().parse(span.range.in(text)).diagram;
                const Fitted fitted = wiki().fit(diagram);
                QVERIFY2(fitted.diagram == diagram && fitted.losses.empty(), qPrintable(text));
            }
        }
    }
};

BOARDMARK_SUITE(WikiLawsTest)

} // namespace boardmark::testing::wiki_laws_test

#include "wiki_laws_test.moc"
