#include "views/render/layout/layout.h"

#include "model/games/description.h"
#include "views/render/layout/chess_layout.h"
#include "views/render/layout/go_layout.h"
#include "views/render/layout/go_notes.h"
#include "views/render/layout/typesetting.h"

namespace boardmark {
namespace {

constexpr qreal lineSpacing = 1.3;

int captionHeight(size_t lines, int pixelSize) {
    return lines == 0 ? 0 : qRound(pixelSize * (lineSpacing * static_cast<qreal>(lines) + 0.6));
}

struct CaptionLayout {
    std::vector<Paragraph> header;
    std::vector<Paragraph> footer;
    int pixelSize = 0;
    /// The width of the board, or of the captions if they may be wider.
    int width = 0;
    StoneNotes notes;

    QMargins margins() const {
        const int lead = footer.empty() && !notes.empty() ? pixelSize / 3 : 0;
        return {0, captionHeight(header.size(), pixelSize), 0,
                captionHeight(footer.size(), pixelSize) + lead + notes.height()};
    }
};

CaptionLayout layOutCaptions(const Diagram& diagram, const LayoutOptions& options) {
    const Captions captions = options.captions ? captionsOf(diagram) : Captions();
    const bool captioned = !unstyled(captions.header).isEmpty() || !unstyled(captions.footer).isEmpty();
    const int size = captionSize(diagram, options);
    const int width = std::max(boardExtent(diagram, options).width(), captioned ? options.captionWidth : 0);
    const auto linesOf = [&](const StyledText& text) {
        return wrapped(text, size, width - size, options.captionFamily);
    };
    const StoneNotes notes =
        captioned && options.notesAsStones ? StoneNotes(diagram, size, width - size) : StoneNotes();
    return {linesOf(captions.header), linesOf(notes.empty() ? captions.footer : styledPlainText(notes.words())), size,
            width, notes};
}

/// `model` supplies the font and the colour.
void addCaption(Scene& scene, const std::vector<Paragraph>& lines, int top, Label model) {
    qreal baseline = top + model.pixelSize * 1.3;
    for (const Paragraph& line : lines) {
        model.baseline = {scene.size.width() / 2.0, std::round(baseline)};
        model.runs = {line.begin(), line.end()};
        if (!line.empty())
            scene.shapes.emplace_back(model);
        baseline += model.pixelSize * lineSpacing;
    }
}

} // namespace

int captionSize(const Diagram& diagram, const LayoutOptions& options) {
    const int cell = options.cell;
    if (options.captionSize > 0)
        return options.captionSize;
    return std::max(qRound(cell * metricsOf(diagram).captionScale), std::min(11, cell / 2 + 1));
}

QMargins captionMargins(const Diagram& diagram, const LayoutOptions& options) {
    return layOutCaptions(diagram, options).margins();
}

BoardMetrics metricsOf(const Diagram& diagram) {
    return std::visit([](const auto& own) { return metricsOf(own); }, diagram);
}

qreal cellEmsOf(const Diagram& diagram) {
    constexpr qreal emsPerPixel = 0.052;
    const BoardMetrics metrics = metricsOf(diagram);
    return metrics.defaultCell * metrics.scaleInText * emsPerPixel;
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
    const CaptionLayout captions = layOutCaptions(diagram, options);
    const int width = std::max(captions.width, options.width);

    Scene scene;
    scene.cell = options.cell;
    scene.cells = {areaOf(diagram).width(), areaOf(diagram).height()};
    // Growing would copy every shape, since a path cannot be moved.
    scene.shapes.reserve((scene.cells.columns() + 2) * (scene.cells.rows() + 2));
    scene.board = {{(width - extent.width()) / 2, captions.margins().top()}, extent};
    const int footerTop = scene.board.bottom() + 1;
    scene.size = {width, footerTop + captions.margins().bottom()};
    if (!options.transparent && !options.textColorWithoutPaper)
        scene.shapes.emplace_back(Boxes{{QRect({0, 0}, scene.size)}, artwork.theme().paper});
    std::visit([&](const auto& value) { layOutBoard(value, artwork, options, scene); }, diagram);
    const Label model{.pixelSize = captions.pixelSize,
                      .color = options.textColorWithoutPaper.value_or(artwork.theme().text),
                      .family = options.captionFamily};
    addCaption(scene, captions.header, 0, model);
    addCaption(scene, captions.footer, footerTop, model);
    captions.notes.addTo(scene, scene.size.height() - captions.notes.height(), model);
    return scene;
}

} // namespace boardmark
