#include "views/render/layout/layout.h"

#include "model/description.h"
#include "views/render/layout/board_layouts.h"
#include "views/render/layout/typesetting.h"

namespace boardmark {
namespace {

constexpr qreal lineSpacing = 1.3;

int captionSize(const Diagram& diagram, const LayoutOptions& options) {
    const int cell = options.cell;
    if (options.captionSize > 0)
        return options.captionSize;
    return std::max(qRound(cell * metricsOf(diagram).captionScale), std::min(11, cell / 2 + 1));
}

int captionHeight(size_t lines, int pixelSize) {
    return lines == 0 ? 0 : qRound(pixelSize * (lineSpacing * static_cast<qreal>(lines) + 0.6));
}

void addCaption(Scene& scene, const std::vector<Paragraph>& lines, int top, int pixelSize, const QColor& color) {
    qreal baseline = top + pixelSize * 1.3;
    for (const Paragraph& line : lines) {
        if (!line.empty())
            scene.shapes.emplace_back(Label{{scene.size.width() / 2.0, std::round(baseline)}, pixelSize, color, line});
        baseline += pixelSize * lineSpacing;
    }
}

} // namespace

BoardMetrics metricsOf(const Diagram& diagram) {
    return std::visit([](const auto& own) { return metricsOf(own); }, diagram);
}

QSize boardExtent(const Diagram& diagram, const LayoutOptions& options) {
    return std::visit([&](const auto& value) { return boardExtent(value, options); }, diagram);
}

int cellToFit(const Diagram& diagram, LayoutOptions options, QSize space, int captionLines) {
    int low = 1;
    int high = std::max(1, std::min(space.width(), space.height()));
    while (low < high) {
        options.cell = (low + high + 1) / 2;
        const QSize needed =
            boardExtent(diagram, options) + QSize(0, captionHeight(captionLines, captionSize(diagram, options)));
        if (needed.boundedTo(space) == needed)
            low = options.cell;
        else
            high = options.cell - 1;
    }
    return low;
}

Scene layOut(const Diagram& diagram, Artwork& artwork, const LayoutOptions& options) {
    const QSize extent = boardExtent(diagram, options);
    const int textSize = captionSize(diagram, options);
    const Captions captions = options.captions ? captionsOf(diagram) : Captions();
    const bool captioned = !unstyled(captions.header).isEmpty() || !unstyled(captions.footer).isEmpty();
    const int textWidth = std::max(extent.width(), captioned ? options.captionWidth : 0);
    const int width = std::max(textWidth, options.width);
    const auto linesOf = [&](const StyledText& text) { return wrapped(text, textSize, textWidth - textSize); };
    const std::vector<Paragraph> header = linesOf(captions.header);
    const std::vector<Paragraph> footer = linesOf(captions.footer);

    Scene scene;
    scene.cell = options.cell;
    scene.cells = {areaOf(diagram).width(), areaOf(diagram).height()};
    // Growing would copy every shape, since a path cannot be moved.
    scene.shapes.reserve((scene.cells.columns() + 2) * (scene.cells.rows() + 2));
    scene.board = {{(width - extent.width()) / 2, captionHeight(header.size(), textSize)}, extent};
    const int footerTop = scene.board.bottom() + 1;
    scene.size = {width, footerTop + captionHeight(footer.size(), textSize)};
    if (!options.transparent && !options.textOnOwnPaper)
        scene.shapes.emplace_back(Boxes{{QRect({0, 0}, scene.size)}, artwork.theme().paper});
    std::visit([&](const auto& value) { layOutBoard(value, artwork, options, scene); }, diagram);
    const QColor ink = options.textOnOwnPaper.value_or(artwork.theme().text);
    addCaption(scene, header, 0, textSize, ink);
    addCaption(scene, footer, footerTop, textSize, ink);
    return scene;
}

} // namespace boardmark
