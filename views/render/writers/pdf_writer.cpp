#include "views/render/writers/pdf_writer.h"

#include "model/games/description.h"

#include <QIODevice>
#include <QPainter>
#include <QPdfWriter>

namespace boardmark {

Result<> writePdf(QIODevice& device, const DiagramSource& diagrams, const ImageOptions& image,
                  const std::optional<WorksheetOptions>& worksheet, const Progress& progress) {
    QPdfWriter pdf(&device);
    pdf.setCreator(QString::fromLatin1("Boardmark " + image.originMark).trimmed());
    pdf.setPageMargins({});
    if (worksheet) {
        pdf.setTitle(worksheet->title);
        pdf.setPageSize(QPageSize(worksheet->paper));
        Worksheet sheet(diagrams, image, *worksheet);
        return sheet.checkFit().and_then(
            [&] { return sheet.print(pdf, progress) ? Result<>() : failure(device.errorString()); });
    }

    ImageMaker maker(image);
    QPainter painter;
    for (int i = 0; i < diagrams.count && progress(i); ++i) {
        const Diagram diagram = diagrams.at(i).diagram;
        const Scene scene = maker.scene(diagram);
        if (Result<> allowed = ImageMaker::checkSize(scene.size); !allowed)
            return allowed;
        // Qt rounds a page to whole points. The scene is scaled to that width, unless the cell size is fixed.
        const qreal pointsPerPixel =
            image.cellMillimetres > 0
                ? image.cellMillimetres / millimetresPerPoint / scene.cell
                : std::max(1.0, std::round(scene.size.width() * pointsPerInch / image.dpi)) / scene.size.width();
        const QSizeF size = QSizeF(scene.size) * pointsPerPixel - QSizeF(0.01, 0.01);
        pdf.setPageSize(QPageSize(QSize(qCeil(size.width()), qCeil(size.height())), {}, QPageSize::ExactMatch));
        if (i == 0)
            pdf.setTitle(titleOf(diagram));
        if (!(i == 0 ? painter.begin(&pdf) : pdf.newPage()))
            return failure(device.errorString());
        const qreal scale = pointsPerPixel * pdf.resolution() / pointsPerInch;
        painter.setTransform(QTransform::fromScale(scale, scale));
        paintScene(painter, scene);
    }
    return {};
}

} // namespace boardmark
