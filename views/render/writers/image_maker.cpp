#include "views/render/writers/image_maker.h"

#include "model/games/description.h"
#include "model/images/stored_source.h"
#include "model/text/tr.h"
#include "views/render/writers/palette_image.h"
#include "views/render/writers/svg_writer.h"

#include <QBuffer>
#include <QImageWriter>
#include <QPainter>

namespace boardmark {
namespace {

/// How far a colour channel may change to fit the palette. This much is invisible on the edge of a shape.
constexpr int paletteTolerance = 8;
/// Qt's value for zlib's level 3. The default level takes longer than drawing the diagram.
constexpr int pngCompression = 35;

constexpr std::array<std::pair<const char*, ImageType>, 6> suffixes{{{"png", ImageType::Png},
                                                                     {"jpg", ImageType::Jpeg},
                                                                     {"jpeg", ImageType::Jpeg},
                                                                     {"svg", ImageType::Svg},
                                                                     {"pdf", ImageType::Pdf},
                                                                     {"gif", ImageType::Gif}}};

QImage onPaper(const QImage& image, const QColor& paper) {
    QImage opaque(image.size(), QImage::Format_RGB32);
    opaque.fill(paper);
    QPainter(&opaque).drawImage(0, 0, image);
    return opaque;
}

} // namespace

std::optional<ImageType> imageTypeOf(const QString& fileName) {
    for (const auto& [suffix, type] : suffixes) {
        if (fileName.endsWith(u'.' + QString(suffix), Qt::CaseInsensitive))
            return type;
    }
    return std::nullopt;
}

QString suffixOf(ImageType type) {
    return std::ranges::find(suffixes, type, &std::pair<const char*, ImageType>::second)->first;
}

LayoutOptions ImageMaker::layoutOf(const Diagram& diagram) const {
    const auto pixelsOf = [&](qreal millimetres) {
        return std::max(1, qRound(millimetres / millimetresPerInch * m_options.dpi));
    };
    LayoutOptions layout{.width = m_options.millimetres > 0 ? pixelsOf(m_options.millimetres) : m_options.width,
                         .captions = m_options.captions,
                         .captionFamily = m_options.captionFamily,
                         .coordinates = m_options.coordinates,
                         .shortNumbers = m_options.shortNumbers,
                         .transparent = m_options.transparent,
                         .chess = m_options.chess};
    if (layout.width > 0)
        layout.cell = cellToFit(diagram, layout, {layout.width, layout.width * maxBoardSide});
    else if (m_options.cellMillimetres > 0)
        layout.cell = pixelsOf(m_options.cellMillimetres);
    else
        layout.cell = m_options.cell > 0 ? m_options.cell : metricsOf(diagram).defaultCell;

    if (m_options.captionPoints > 0)
        layout.captionSize = pixelsOf(m_options.captionPoints * millimetresPerPoint);
    else if (m_options.isSizedForPaper())
        layout.captionSize =
            std::max(captionSize(diagram, layout), pixelsOf(smallestCaptionPoints * millimetresPerPoint));
    return layout;
}

qreal ImageMaker::millimetresAcross(const Scene& scene) const {
    return m_options.millimetres > 0 ? m_options.millimetres
                                     : m_options.cellMillimetres * scene.size.width() / scene.cell;
}

Result<> ImageMaker::checkSize(QSize size) {
    if (size.width() <= maxImageSide && size.height() <= maxImageSide)
        return {};
    return failure(Tr::tr("The image would be %1 by %2 pixels; the limit is %3 a side.")
                       .arg(size.width())
                       .arg(size.height())
                       .arg(maxImageSide));
}

QImage ImageMaker::image(const Scene& scene) {
    return checkSize(scene.size) ? m_rasterizer.image(scene) : QImage();
}

Result<QByteArray> ImageMaker::encode(const SourcedDiagram& item, ImageType type) {
    const Scene laidOut = scene(item.diagram);
    if (const Result<> size = checkSize(laidOut.size); !size)
        return failure(size.error());
    const QString source = m_options.embedSource && !item.source.isEmpty() ? packedSource(item.source) : QString();
    const QString originMark = QString::fromLatin1(m_options.originMark);
    if (type == ImageType::Svg)
        return toSvg(laidOut, {.title = titleOf(item.diagram),
                               .description = describe(item.diagram),
                               .packedSource = source,
                               .comment = originMark,
                               .textAsOutlines = m_options.textAsOutlines,
                               .millimetres = millimetresAcross(laidOut)});

    QImage pixels = image(laidOut);
    if (pixels.isNull())
        return failure(Tr::tr("There is not enough memory for an image of this size."));
    if (type == ImageType::Jpeg)
        pixels = onPaper(pixels, m_options.style.theme->paper);
    else if (QImage indexed = toPaletteImage(pixels, paletteTolerance); !indexed.isNull())
        pixels = std::move(indexed);
    if (!source.isEmpty() && type == ImageType::Png)
        pixels.setText(sourcePngKey, source);
    if (!originMark.isEmpty())
        pixels.setText(QStringLiteral("Comment"), originMark);
    pixels.setDotsPerMeterX(qRound(m_options.dpi * 1000 / millimetresPerInch));
    pixels.setDotsPerMeterY(pixels.dotsPerMeterX());
    QBuffer buffer;
    QImageWriter writer(&buffer, suffixOf(type).toLatin1());
    if (type == ImageType::Jpeg)
        writer.setQuality(92);
    else
        writer.setCompression(pngCompression);
    if (!writer.write(pixels))
        return failure(writer.errorString());
    return buffer.data();
}

} // namespace boardmark
