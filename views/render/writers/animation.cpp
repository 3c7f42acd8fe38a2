#include "views/render/writers/animation.h"

#include "model/games/rules.h"
#include "views/render/writers/gif_writer.h"

#include <QIODevice>
#include <QPainter>

namespace boardmark {

Result<> writeAnimation(QIODevice& device, const DiagramSource& diagrams, ImageOptions options, int frameMilliseconds,
                        const Progress& progress) {
    constexpr int lastFrameFactor = 3;
    // A transparent frame could not cover a stone of the frame before.
    options.transparent = false;
    ImageMaker maker(options);

    // Boards stay in one place, whatever the height of their headers.
    int above = 0;
    QSize below;
    for (int i = 0; i < diagrams.count; ++i) {
        const Scene scene = maker.scene(diagrams.at(i).diagram);
        above = std::max(above, scene.board.top());
        below = below.expandedTo(scene.size - QSize(0, scene.board.top()));
    }
    const QSize size = below + QSize(0, above);
    if (Result<> allowed = ImageMaker::checkSize(size); !allowed)
        return allowed;

    GifWriter gif(device, size, true);
    if (!options.originMark.isEmpty())
        gif.addComment(options.originMark);
    const auto addFrame = [&](const Diagram& diagram, bool last) {
        const Scene scene = maker.scene(diagram);
        QImage frame(size, QImage::Format_ARGB32_Premultiplied);
        frame.fill(options.style.theme->paper);
        QPainter(&frame).drawImage((size.width() - scene.size.width()) / 2, above - scene.board.top(),
                                   maker.image(scene));
        gif.addFrame(frame, frameMilliseconds * (last ? lastFrameFactor : 1));
    };
    for (int i = 0; i < diagrams.count && progress(i); ++i) {
        const Diagram diagram = diagrams.at(i).diagram;
        const bool lastDiagram = i + 1 == diagrams.count;
        const int moves = moveCount(diagram);
        if (moves == 0)
            addFrame(diagram, lastDiagram);
        for (int step = i == 0 ? 0 : 1; moves > 0 && step <= moves && progress(i); ++step)
            addFrame(rulesOf(diagram).stepOf(diagram, step), lastDiagram && step == moves);
    }
    return gif.finish() ? Result<>() : failure(device.errorString());
}

} // namespace boardmark
