#include "model/go/coordinates.h"
#include "model/go/sequence.h"
#include "model/go/shaping.h"
#include "model/go/tools.h"
#include "tests/support/fixtures.h"
#include "tests/support/laws.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

namespace boardmark::testing::forum_laws_test {

namespace {

QStringList cellCodes() {
    return QString(". . . . , X O B W # @ Y Q Z P C S T M * A V ? _ a k z 1 2 5 9 0").split(' ');
}

Cell randomCell(const go::Diagram& diagram, QRandomGenerator& random) {
    return {random.bounded(diagram.columns()), random.bounded(diagram.rows())};
}

QString randomCaption(QRandomGenerator& random) {
    return pick(random, {"", "Black to play", "a b c", "X O", ". . .", "Two\nlines", "黒先 <b>&", "costs $$",
                         "[go] here", "m5"});
}

Diagram randomDiagram(QRandomGenerator& random) {
    go::Diagram diagram{.points = {random.bounded(2, 12), random.bounded(2, 12)},
                        .edges = go::Edges::fromInt(random.bounded(16)),
                        .caption = randomCaption(random),
                        .firstColor = pick(random, {go::Stone::Black, go::Stone::White}),
                        .firstNumber = pick(random, {1, 1, 2, 31, 98}),
                        .coordinates = chance(random, 50),
                        .size = pick(random, {19, 19, 13})};
    const QStringList codes = cellCodes();
    for (const Cell cell : CellsOf(diagram.points))
        diagram = std::get<go::Diagram>(formatNamed(u"go")->withCode(diagram, cell, pick(random, codes)).value());
    for (int i = random.bounded(3); i > 0; --i)
        diagram.lines.push_back({pick(random, {go::Line::Kind::Arrow, go::Line::Kind::Plain}),
                                 randomCell(diagram, random),
                                 randomCell(diagram, random),
                                 {{chance(random, 50), chance(random, 50)}}});
    if (chance(random, 30))
        diagram.links.push_back({diagram.points[randomCell(diagram, random)], "Page|with [odd] name"});
    return diagram;
}

QString restyle(QString text, QRandomGenerator& random) {
    const bool tagged = text.startsWith("[go]");
    QStringList lines = text.sliced(tagged ? 4 : 0).chopped(tagged ? 5 : 0).split('\n');
    const QString gap = pick(random, {" ", " ", "", "\t", "\u00a0", "  "});
    const QString edge = pick(random, {"-----", "+--+", "- - - -", "| - - - |"});
    const QString side = pick(random, {"|", "|", "-", "+"});
    for (QString& line : lines) {
        if (line.startsWith("$$ --"))
            line = "$$ " + edge;
        else if (line.startsWith("$$ ") && !line.contains(QRegularExpression("[[{]")))
            line = "$$ " + line.sliced(3).replace(" ", gap).replace("|", side) + pick(random, {"", "", " "});
    }
    const QString prefix = pick(random, {"", "", "> ", "    "});
    text = lines.join(pick(random, {"\n", "\n", "\n\n"}) + prefix);
    if (!tagged)
        return prefix + text;
    const QString open = pick(random, {"[go]", "[GO]", "[diagram]", "[Baduk]", "<go>"});
    return open + pick(random, {"", "\n"}) + text + pick(random, {"", "\n"}) + QString(open).insert(1, '/');
}

Diagram reshape(Diagram any, QRandomGenerator& random) {
    go::Diagram diagram = std::get<go::Diagram>(std::move(any));
    const Cell a = randomCell(diagram, random);
    const Cell b = randomCell(diagram, random);
    switch (random.bounded(12)) {
    case 0: diagram.caption = randomCaption(random); break;
    case 1: diagram.edges ^= pick(random, go::sides); break;
    case 2: diagram.coordinates = !diagram.coordinates; break;
    case 3: return go::withFirstNumber(diagram, random.bounded(1, 200));
    case 4: return go::withFirstColor(diagram, go::opposite(diagram.firstColor));
    case 5: return go::reframed(diagram, areaBetween(a, b));
    case 6: return go::reframed(diagram, diagram.points.area().adjusted(-1, -2, 2, 1));
    case 7: return go::rotatedClockwise(diagram);
    case 8: return go::withColorsSwapped(go::mirrored(diagram, Qt::Horizontal));
    case 9: return go::withLink(diagram, a, pick(random, {"", "https://example.org/?a=1"}));
    case 10: return stroke(diagram, {go::Tool::Kind::Arrow}, a, b, {}).diagram.value_or(diagram);
    default:
        if (!diagram.lines.empty())
            diagram.lines.erase(diagram.lines.begin());
    }
    return diagram;
}

} // namespace

class ForumLawsTest : public QObject {
    Q_OBJECT

private slots:
    void inTags() { checkLaws({formatNamed(u"go"), randomDiagram, restyle, cellCodes(), reshape}); }
    void bare() { checkLaws({formatNamed(u"sl"), randomDiagram, restyle, cellCodes(), reshape}); }
};

BOARDMARK_SUITE(ForumLawsTest)

} // namespace boardmark::testing::forum_laws_test

#include "forum_laws_test.moc"
