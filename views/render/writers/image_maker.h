// Makes the PNG, JPEG or SVG of one diagram.
#pragma once

#include "model/text/result.h"
#include "views/render/layout/layout.h"
#include "views/render/layout/painting.h"
#include "views/render/layout/paper.h"

namespace boardmark {

constexpr int maxImageSide = 16384;

enum class ImageType { Png, Jpeg, Svg, Pdf, Gif };

std::optional<ImageType> imageTypeOf(const QString& fileName);
/// Without the dot.
QString suffixOf(ImageType type);

struct ImageOptions {
    Style style;
    /// The size is the first of these that is not 0, or else the game's default cell size.
    qreal millimetres = 0;
    int width = 0;
    qreal cellMillimetres = 0;
    int cell = 0;
    int dpi = 96;
    bool transparent = false;
    bool captions = true;
    /// Empty for the diagram's own font.
    QString captionFamily;
    /// 0 scales captions with the cell size.
    qreal captionPoints = 0;
    /// If unset, the diagram's own setting applies.
    std::optional<bool> coordinates;
    bool shortNumbers = false;
    ChessImageOptions chess;
    bool textAsOutlines = false;
    bool embedSource = true;
    /// A comment that tells a later export which input the file was drawn from. Letters, digits and single hyphens.
    QByteArray originMark;

    bool isSizedForPaper() const { return millimetres > 0 || cellMillimetres > 0; }
};

/// A diagram with the exact text it was read from, in UTF-8.
struct SourcedDiagram {
    Diagram diagram;
    QByteArray source;
    /// The name that its markup gives it apart from a caption, if any.
    QString name;
};

/// Turns diagrams into images, and caches the drawings of stones and pieces. Not thread-safe.
class ImageMaker {
public:
    explicit ImageMaker(ImageOptions options) : m_options(std::move(options)), m_artwork(m_options.style) {}

    const ImageOptions& options() const { return m_options; }

    LayoutOptions layoutOf(const Diagram& diagram) const;
    Scene scene(const Diagram& diagram) { return layOut(diagram, m_artwork, layoutOf(diagram)); }
    /// The width on paper, or 0 if the size is in pixels.
    qreal millimetresAcross(const Scene& scene) const;
    /// Fails if no image can be made of that size.
    static Result<> checkSize(QSize size);
    /// Null if it is too large.
    QImage image(const Scene& scene);
    /// `type` is PNG, JPEG or SVG.
    Result<QByteArray> encode(const SourcedDiagram& item, ImageType type);

private:
    ImageOptions m_options;
    Artwork m_artwork;
    Rasterizer m_rasterizer;
};

} // namespace boardmark
