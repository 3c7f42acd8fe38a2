#include "model/games/description.h"
#include "model/games/shaping.h"
#include "model/go/coordinates.h"
#include "parsers/pictures/image_source.h"
#include "parsers/prose/wikitext/wikitext.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/support/window/program.h"
#include "views/render/layout/typesetting.h"
#include "views/render/writers/palette_image.h"
#include "views/render/writers/pdf_writer.h"
#include "views/render/writers/svg_writer.h"

#include <QBuffer>
#include <QPainter>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QTest>
#include <QXmlStreamReader>
#include <QtEndian>

namespace boardmark::testing::rendering_test {

namespace {

constexpr int cell = 48;

Diagram everyGoSymbol() {
    go::Diagram diagram = board("Wcm95 All of them/ ---/ | X B # Y Z 1 . |/ | O W @ Q P 2 . |/ | . C S T M 0 . |/ | * "
                                "A V , ? ~ . |/ | _ a g - . . . |/"
                                " | . . . . . . . |/ | . . . . . . . |/ {AR 1:7 4:7}/ {LN 5:7 7:7}/ [g|Page]");
    int x = 0;
    for (const go::Mark mark : {go::Mark::Diamond, go::Mark::Up, go::Mark::Down, go::Mark::Left, go::Mark::Right})
        diagram.points[{x++, 5}].mark = mark;
    diagram.points[{5, 5}] = {.stone = go::Stone::Black, .label = U'K'};
    diagram.points[{6, 5}].number = 12;
    return diagram;
}

Diagram everyChessSymbol() {
    auto diagram = chess::Diagram::empty(chess::Board::sized(11, 11));
    diagram.header = "'''Bold''' and ''italic''";
    diagram.styledCaptions.value[diagram.header] = prose::styledWikitext(diagram.header);
    auto square = diagram.squares.begin();
    for (const chess::PieceType& piece : chess::pieceTypes()) {
        for (const char color : {'l', 'd', 'L', 'D'})
            *square++ = {piece.letter, color};
    }
    for (const chess::MarkType& mark : chess::markTypes())
        *square++ = chess::Code::of(mark.code);
    *square = chess::Code::of("qq");
    return diagram;
}

/// The share of an area's pixels that are clearly wrong. Renderers smooth edges differently, so a pixel is right if its
/// channels lie within those of the pixels around it in the other picture.
double mismatch(const QImage& a, const QImage& b, const QRect& area) {
    constexpr int tolerance = 48;
    const auto fits = [&](QRgb pixel, const QImage& other, QPoint at) {
        for (const int shift : {0, 8, 16}) {
            int low = 255;
            int high = 0;
            for (const QPoint near : CellsOf(QRect(at - QPoint(1, 1), QSize(3, 3)) & other.rect())) {
                low = std::min<int>(low, other.pixel(near) >> shift & 0xff);
                high = std::max<int>(high, other.pixel(near) >> shift & 0xff);
            }
            if (const int value = static_cast<int>(pixel >> shift & 0xff);
                value < low - tolerance || value > high + tolerance)
                return false;
        }
        return true;
    };
    int wrong = 0;
    for (const QPoint at : CellsOf(area & a.rect() & b.rect()))
        wrong += a.pixel(at) == b.pixel(at) || (fits(a.pixel(at), b, at) && fits(b.pixel(at), a, at)) ? 0 : 1;
    return static_cast<double>(wrong) / (area.width() * area.height());
}

QImage drawnByQt(const QByteArray& svg) {
    QSvgRenderer renderer(svg);
    QImage image(renderer.defaultSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    renderer.render(&painter);
    return image;
}

QStringList textsIn(const QByteArray& svg, QStringView element) {
    QStringList texts;
    QXmlStreamReader xml(svg);
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == element)
            texts += xml.readElementText(QXmlStreamReader::IncludeChildElements);
    }
    return xml.hasError() ? QStringList{"not well-formed: " + xml.errorString()} : texts;
}

QByteArray encoded(const Diagram& diagram, ImageType type, const ImageOptions& options = {}) {
    return ImageMaker(options).encode({diagram, {}}, type).value();
}

} // namespace

class RenderingTest : public QObject {
    Q_OBJECT

private slots:
    void everyRendererShowsWhatThePngShows_data() {
        QTest::addColumn<QString>("theme");
        QTest::addColumn<bool>("isGo");
        for (const Theme& theme : allThemes()) {
            QTest::addRow("Go, %s", theme.name) << theme.name << true;
            QTest::addRow("chess, %s", theme.name) << theme.name << false;
        }
    }
    void everyRendererShowsWhatThePngShows() {
        QFETCH(QString, theme);
        QFETCH(bool, isGo);
        constexpr double allowed = 0.004;
        const Diagram diagram = isGo ? everyGoSymbol() : everyChessSymbol();
        ImageOptions options{.style = {themeNamed(theme)}, .cell = cell, .dpi = 72};
        const Scene scene = ImageMaker(options).scene(diagram);
        const QImage png =
            QImage::fromData(encoded(diagram, ImageType::Png, options)).convertToFormat(QImage::Format_RGB32);
        const QByteArray svg = encoded(diagram, ImageType::Svg, options);
        QBuffer pdf;
        pdf.open(QIODevice::WriteOnly);
        QVERIFY(writePdf(pdf,
                         {1,
                          [&](int) {
                              return SourcedDiagram{diagram, {}};
                          }},
                         options, {}, [](int) { return true; }));
        options.textAsOutlines = true;
        const QByteArray outlined = encoded(diagram, ImageType::Svg, options);
        QCOMPARE(textsIn(outlined, u"text"), QStringList());

        const Sandbox box;
        // Poppler widens thin lines to whole pixels, so it draws larger.
        const QImage printed = QImage::fromData(box.runTool("pdftoppm", {"-r", "288", "-"}, pdf.data()).out);
        const QMap<QString, QImage> pictures{
            {"QSvgRenderer", drawnByQt(svg)},
            {"outlines", drawnByQt(outlined)},
#ifndef Q_OS_WIN // It is not packaged there.
            {"rsvg-convert", QImage::fromData(box.runTool("rsvg-convert", {}, svg).out)},
#endif
            {"pdftoppm", printed.scaled(printed.size() / 4, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)}};
        for (const QString& name : pictures.keys()) {
            const QImage picture = pictures[name].convertToFormat(QImage::Format_RGB32);
            QVERIFY2(picture.size() == png.size(), qPrintable(name));
            QVERIFY2(mismatch(png, picture, png.rect()) < allowed, qPrintable(name));
            for (const Cell place : CellsOf(scene.cells)) {
                const double wrong = mismatch(png, picture, scene.cells[place].toRect());
                QVERIFY2(wrong < allowed,
                         qPrintable(QString("%1 at %2: %3").arg(name, describeCell(diagram, place)).arg(wrong)));
            }
        }

        // The measure is fine enough to notice any one symbol missing.
        const Diagram bare = withRegionCleared(diagram, areaOf(diagram), false);
        const QImage empty = ImageMaker(options).image(ImageMaker(options).scene(bare));
        for (const Cell place : CellsOf(scene.cells)) {
            const bool faint = isGo && std::get<go::Diagram>(diagram).points[place].ground == go::Ground::Shaded;
            if (isOccupied(diagram, place) && !faint)
                QVERIFY2(mismatch(png, empty, scene.cells[place].toRect()) > allowed,
                         qPrintable(describeCell(diagram, place)));
        }
    }

    void everyPieceHasADrawingOfItsOwn() {
        ImageMaker maker({.cell = 22, .coordinates = false});
        std::vector<QImage> seen;
        for (const chess::PieceType& piece : chess::pieceTypes()) {
            for (const bool white : {true, false}) {
                auto diagram = chess::Diagram::empty(chess::Board::sized(1, 1));
                diagram.squares[{0, 0}] = chess::Code::piece(piece.letter, white);
                const QImage image = maker.image(maker.scene(diagram));
                // The wiki has two codes for the inverted knight.
                QCOMPARE(std::count(seen.begin(), seen.end(), image), piece.letter == 'N' ? 1 : 0);
                seen.push_back(image);
            }
        }
    }

    void usesTheUsersPiecesAndFallsBackToOurs() {
        const Sandbox box;
        box.write("wK.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 45 45'><g "
                            "transform='translate(5)'><rect width='35' height='20' fill='#f00'/></g></svg>");
        box.write("Chess_qdt45.svg",
                  "<svg xmlns='http://www.w3.org/2000/svg' width='45' height='45'><linearGradient id='a'><stop "
                  "stop-color='#00f'/> <stop offset='1' stop-color='#0f0'/></linearGradient><rect width='45' "
                  "height='45' fill='url(#a)'/></svg>");
        box.write("wN.svg", "not a drawing");
        const chess::Diagram diagram = chessDiagram("{{Chess diagram 1x4|||kl|qd|fl|nl}}");
        const ImageOptions options{.style = {.pieceFolder = box.path(".")}, .cell = cell};
        const Scene scene = ImageMaker(options).scene(diagram);
        const QImage png = QImage::fromData(encoded(diagram, ImageType::Png, options));
        const auto colorAt = [&](int x, QPoint offset) {
            return png.pixelColor(scene.cells[{x, 0}].center().toPoint() + offset);
        };
        QCOMPARE(colorAt(0, {0, -12}), Qt::red);
        QVERIFY(colorAt(1, {-20, 0}).blue() > 200 && colorAt(1, {20, 0}).green() > 200);
        QCOMPARE(colorAt(2, {0, 12}), Qt::red);
        QCOMPARE(mismatch(png, QImage::fromData(encoded(diagram, ImageType::Png, {.cell = cell})),
                          scene.cells[{3, 0}].toRect()),
                 0);
        QCOMPARE(mismatch(png, drawnByQt(encoded(diagram, ImageType::Svg, options)), scene.board), 0);
    }

    void aNineByNineBoardEndsInGHJ() {
        const QStringList texts = textsIn(
            encoded(board("c/ --" + QString("/ | . . . . . . . . . |").repeated(9) + "/ --"), ImageType::Svg), u"text");
        QCOMPARE(texts.mid(0, 18).join(""), "ABCDEFGHJ987654321");
    }

    void aLongCaptionIsWrappedUnderTheBoard_data() {
        QTest::addColumn<QString>("header");
        QTest::newRow("words") << "B " + QString("Black lives here. ").repeated(12);
        QTest::newRow("with coordinates") << "Bc " + QString("Black lives here. ").repeated(12);
        QTest::newRow("one long word") << "B " + QString(90, 'W');
        QTest::newRow("Russian") << "B " + QString("Чёрные живут в углу. ").repeated(9);
    }
    void aLongCaptionIsWrappedUnderTheBoard() {
        QFETCH(QString, header);
        const Scene scene = ImageMaker({}).scene(board(header + "/ --/ | . . . . . . ./ | . . . . . . ."));
        QString shown;
        for (const Shape& shape : scene.shapes) {
            const auto* label = std::get_if<Label>(&shape);
            if (!label || label->baseline.y() < scene.board.bottom())
                continue;
            const QRectF ink = outlineOf(*label).boundingRect();
            QVERIFY(QRectF(QPointF(), scene.size).contains(ink));
            QVERIFY(std::abs(ink.center().x() - QRectF(scene.board).center().x()) < 3);
            shown += label->runs.at(0).text;
        }
        QCOMPARE(shown.remove(' '), header.section(' ', 1).remove(' '));
    }

    void svgIsWellFormedWhateverTheCaptionHolds() {
        go::Diagram diagram = board("/" + QString(" .").repeated(19));
        diagram.caption =
            QString("</text>&amp;]]> 碁😀") + QChar(1) + QChar(0xdc80) + QChar(0xffff) + QChar(0xd800) + "\"!";
        const QByteArray svg = encoded(diagram, ImageType::Svg);
        const QStringList expected{"</text>&amp;]]> 碁😀\ufffd\ufffd\ufffd\ufffd\"!"};
        QCOMPARE(textsIn(svg, u"title"), expected);
        QCOMPARE(textsIn(svg, u"text"), expected);
        QCOMPARE(textsIn(svg, u"desc"), QStringList{"Go diagram, 19 by 1 points. The board is empty."});
    }

    void optionsLeaveThingsOut() {
        const go::Diagram diagram = board("c Caption/ --/ | . .");
        QCOMPARE(textsIn(encoded(diagram, ImageType::Svg, {.captions = false}), u"text").join(' '), "A B 19");
        QCOMPARE(textsIn(encoded(diagram, ImageType::Svg, {.coordinates = false}), u"text").join(' '), "Caption");
        QCOMPARE(QImage::fromData(encoded(diagram, ImageType::Png)).pixel(1, 1), 0xffdcb35c);
        QCOMPARE(qAlpha(QImage::fromData(encoded(diagram, ImageType::Png, {.transparent = true})).pixel(1, 1)), 0);
        QVERIFY(encoded(diagram, ImageType::Svg, {.millimetres = 80}).contains(R"(width="80mm")"));
    }

    void theBookThemeHasNoColourOrTint() {
        for (const Diagram& diagram : {everyGoSymbol(), everyChessSymbol()}) {
            QString svg = encoded(diagram, ImageType::Svg, {.style = {themeNamed(u"book")}});
            // Only the placeholder for an unknown symbol is red.
            QVERIFY(!svg.remove("#c01818").contains(QRegularExpression("opacity|(fill|stroke)=\"#(?!(000|fff)\")")));
        }
    }

    void aPaletteMovesNoColourFar() {
        ImageMaker maker({.style = {themeNamed(u"shaded")}, .cell = cell});
        const QImage full = maker.image(maker.scene(everyGoSymbol()));
        const QImage indexed = toPaletteImage(full, 16);
        QCOMPARE(indexed.format(), QImage::Format_Indexed8);
        int farthest = 0;
        for (const QPoint at : CellsOf(full.rect()))
            farthest = std::max(farthest, std::abs(qBlue(full.pixel(at)) - qBlue(indexed.pixel(at))));
        QVERIFY(farthest > 0 && farthest <= 16);
        QVERIFY(toPaletteImage(full, 0).isNull());
    }

    void aPalettePngOfAnySizeHasThePixelsItWasGiven() {
        QRandomGenerator random(1);
        for (int round = 0; round < 100; ++round) {
            QImage image(1 + round * round / 40, random.bounded(1, 60), QImage::Format_ARGB32_Premultiplied);
            const std::array<QRgb, 4> colors{0xff000000U, 0xffdcb35cU, 0xffffffffU, round % 2 == 0 ? 0U : 0xff123456U};
            QRgb color = colors[0];
            for (const QPoint at : CellsOf(image.rect())) {
                color = random.bounded(12) == 0 ? colors[random.bounded(4)] : color;
                image.setPixel(at, at.y() % 3 == 2 ? image.pixel(at - QPoint(0, 1)) : color);
            }
            QBuffer png;
            QVERIFY(toPaletteImage(image, 0).save(&png, "png"));
            const QImage read = QImage::fromData(png.data(), "png");
            QCOMPARE(read.convertToFormat(image.format()), image);
        }
    }

    void aPngHasAPaletteItsResolutionAndAPlainOriginMark() {
        const QByteArray mark = "boardmark-origin-0123456789abcdef";
        const QByteArray png = encoded(everyGoSymbol(), ImageType::Png, {.dpi = 254, .originMark = mark});
        const QImage image = QImage::fromData(png);
        QCOMPARE(image.format(), QImage::Format_Indexed8);
        QCOMPARE(image.dotsPerMeterX(), 10000);
        QVERIFY(png.contains(mark));
    }

    void svgCoordinatesAreRoundedToATenth() {
        QPainterPath path({-0.04, -0.06});
        path.lineTo(42.5, 999.96);
        path.lineTo(16384.3, 7);
        const QByteArray svg = toSvg({.size = {1, 1}, .shapes = {PaintedPath{path, Qt::black}}}, {});
        QVERIFY2(svg.contains(R"(d="M0 -0.1L42.5 1000L16384.3 7")"), svg);
    }

    void pointsAreNamedBeyondTheAlphabet() {
        const go::Diagram diagram = go::emptyBoard({27, 27});
        QCOMPARE(go::pointName(diagram, {0, 26}), "A1");
        QCOMPARE(go::pointName(diagram, {8, 17}), "J10");
        QCOMPARE(go::pointName(diagram, {24, 2}), "Z25");
        QCOMPARE(go::pointName(diagram, {24, 1}), "Z26");
        QCOMPARE(go::pointName(diagram, {25, 18}), "AA9");
        for (int y = 0; y < diagram.rows(); ++y)
            QCOMPARE(go::rowName(diagram, y), QString::number(27 - y));
    }

    /// These bytes stand for what users have stored, and must never be changed to suit the code.
    void readsVersionOneOfTheEmbeddedSource() {
        const auto svgWith = [](const QByteArray& payload) {
            return "<svg xmlns='http://www.w3.org/2000/svg'><metadata><source xmlns='urn:boardmark:source'>" + payload +
                   "</source></metadata></svg>";
        };
        const QByteArray payload = "1:AAAACHicU1Hh5VJRUYgAAAQ4ASA=";
        QImage image(1, 1, QImage::Format_RGB32);
        image.fill(Qt::white);
        image.setText("Boardmark-Source", payload);
        QBuffer png;
        image.save(&png, "png");
        QCOMPARE(sourceInImage(png.data()).value(), "$$\r\n$$ X");
        QCOMPARE(sourceInImage(svgWith(payload)).value(), "$$\r\n$$ X");
        QVERIFY(sourceInImage(svgWith("3:abcd")).error().contains("newer version"));
        QVERIFY(sourceInImage(svgWith("1:!!")).error().contains("damaged"));
        QVERIFY(!isImage("<html><svg/></html>"));
    }

    void readsVersionTwoOfTheEmbeddedSource() {
        const auto svgWith = [](const QByteArray& text) {
            return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:dc='http://purl.org/dc/elements/1.1/'><metadata><RDF "
                   "xmlns='http://www.w3.org/1999/02/22-rdf-syntax-ns#'><Description><dc:source>" +
                   text + "</dc:source></Description></RDF></metadata></svg>";
        };
        QCOMPARE(sourceInImage(svgWith("boardmark:2:AAAACHicU1Hh5VJRUYgAAAQ4ASA=")).value(), "$$\r\n$$ X");
        QVERIFY(sourceInImage(svgWith("https://example.org")).error().contains("does not carry"));
    }

    /// Version 0.2.0 wrote this file and this element, with another compressor than zlib.
    void readsTheImagesOfVersion020() {
        const QByteArray png = QByteArray::fromBase64(
            "iVBORw0KGgoAAAANSUhEUgAAABQAAAAMCAMAAABV0m3JAAAAWlBMVEX///8AAAD8/Pz7+/sDAwNTU1P5+fny8vLt7e3f39/b29vT09O6"
            "urq4uLj4+Pjg4ODe3t7S0tLPz8+5ublSUlIjIyMEBATc3Nza2trU1NS3t7e2trasrKxUVFSJycTuAAAACXBIWXMAAA7EAAAOxAGVKw4b"
            "AAAAR3RFWHRCb2FyZG1hcmstU291cmNlADE6QUFBQUdYZ0JpMDdQajFWUmNWSndUa3c3dkpKTFJVVWhRc0UvV2o4OVB4WUFaRG9IcFE9"
            "PawN5NIAAACJSURBVHgBYyANMHMzCjIzMDAwc4lKgGgQYGdlYWQRYWdg4+Hn4BRmAwkxMLMygoAsHw+Ix8DDBCIFWUBijGLS/CAeAycX"
            "iASJgIAoB4jHwCEEIrmhKqU4QTwGAbBKZhGQGCMrHy+Ix8ALNpMBbDsrOwObMCeHAC/EdgYGJm4ZSZA8E5eQOIjGCgCIHAN1rIgKHQAA"
            "AABJRU5ErkJggg==");
        const QByteArray svg =
            R"(<svg xmlns="http://www.w3.org/2000/svg"><metadata><RDF xmlns="http://www.w3.org/1999/02/22-rdf-syntax-ns#">)"
            R"(<Description><source xmlns="http://purl.org/dc/elements/1.1/">boardmark:2:AAAAGXgBi07Pj1VRcVJwTkw7vJJL)"
            "RUUhQsE/Wj89PxYAZDoHpQ==</source></Description></RDF></metadata></svg>";
        QCOMPARE(sourceInImage(png).value(), "[go]$$B Café\n$$ X O[/go]");
        QCOMPARE(sourceInImage(svg).value(), "[go]$$B Café\n$$ X O[/go]");
    }

    /// Version 0.1.0 left the chunk to Qt, which compresses a long one.
    void readsACompressedChunkOfVersionOne() {
        QImage image(1, 1, QImage::Format_RGB32);
        image.fill(Qt::white);
        image.setText("Boardmark-Source", "1:AAAAGXici07Pj1VRcVJwTkw7vJJLRUUhQsE/Wh8oCABkOgel");
        QBuffer png;
        image.save(&png, "png");
        QVERIFY(png.data().contains("zTXtBoardmark-Source"));
        QCOMPARE(sourceInImage(png.data()).value(), "[go]$$B Café\n$$ X O[/go]");
    }

    void svgUsesOnlyTheNamespacesThatMediaWikiAllows() {
        const QByteArray svg = ImageMaker({}).encode({board("/ X"), "$$\n$$ X"}, ImageType::Svg).value();
        QSet<QString> used;
        for (QXmlStreamReader xml(svg); !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::StartElement)
                used += xml.namespaceUri().toString();
        }
        QCOMPARE(used, (QSet<QString>{"http://www.w3.org/2000/svg", "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
                                      "http://purl.org/dc/elements/1.1/"}));
    }

    void findsTheSourceBehindThePixels() {
        QByteArray png = ImageMaker({}).encode({board("/ X"), "$$\n$$ X"}, ImageType::Png).value();
        constexpr qsizetype framing = 12;
        const qsizetype chunk = png.indexOf("Boardmark-Source") - 8;
        const QByteArray text = png.sliced(chunk, qFromBigEndian<quint32>(png.constData() + chunk) + framing);
        png.remove(chunk, text.size());
        png.insert(png.size() - framing, text);
        QCOMPARE(sourceInImage(png).value(), "$$\n$$ X");
    }
};

BOARDMARK_SUITE(RenderingTest)

} // namespace boardmark::testing::rendering_test

#include "rendering_test.moc"
