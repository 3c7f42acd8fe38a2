#include "views/render/writers/pages.h"

#include "model/description.h"
#include "model/sequence.h"
#include "model/tr.h"
#include "views/render/layout/typesetting.h"

#include <QIODevice>
#include <QPainter>
#include <QPdfWriter>

namespace boardmark {
namespace {

// A page is laid out this many units wide, whatever the paper.
constexpr int pageWidth = 2100;
constexpr int pageMargin = 150;
constexpr int titleSize = 56;
constexpr int numberSize = 38;
constexpr int gutter = 60;

void paintText(QPainter& painter, const QString& text, QPointF centre, int pixelSize, bool bold) {
    Scene line;
    line.shapes.emplace_back(centredLabel(centre, text, pixelSize, Qt::black, bold));
    paintScene(painter, line);
}

} // namespace

Worksheet::Worksheet(DiagramSource diagrams, const ImageOptions& image, WorksheetOptions options)
    : m_diagrams(std::move(diagrams)), m_image(image), m_options(std::move(options)), m_artwork(image.style) {
    for (int i = 0; m_options.moves == WorksheetOptions::Moves::SolutionsAtEnd && i < m_diagrams.count; ++i) {
        if (const Diagram diagram = m_diagrams.at(i).diagram; withoutSolution(diagram) != diagram)
            m_solutions.push_back(i);
    }
}

int Worksheet::pagesFor(size_t diagrams) const {
    const int perPage = m_options.columns * m_options.rows;
    return (static_cast<int>(diagrams) + perPage - 1) / perPage;
}

int Worksheet::pageCount() const {
    return pagesFor(m_diagrams.count) + pagesFor(m_solutions.size());
}

void Worksheet::paintPage(QPainter& painter, const QRectF& paper, int page) {
    const bool solutions = page >= pagesFor(m_diagrams.count);
    const qreal scale = paper.width() / pageWidth;
    QRect body = QRect(0, 0, pageWidth, qRound(paper.height() / scale))
                     .adjusted(pageMargin, pageMargin, -pageMargin, -pageMargin);
    painter.save();
    painter.translate(paper.topLeft());
    painter.scale(scale, scale);

    paintText(painter, QStringLiteral("%1 / %2").arg(page + 1).arg(pageCount()),
              QPointF(pageWidth / 2.0, body.bottom() + 40), 32, false);
    QString title = m_options.title;
    if (solutions)
        title = title.isEmpty() ? Tr::tr("Solutions") : Tr::tr("%1: solutions").arg(title);
    for (const Paragraph& line :
         wrapped(title.isEmpty() ? StyledText() : StyledText{{{title.simplified(), true}}}, titleSize, body.width())) {
        paintText(painter, unstyled({line}), QPointF(pageWidth / 2.0, body.top()), titleSize, true);
        body.setTop(std::min(body.top() + titleSize * 4 / 3, body.bottom() / 2));
    }

    const QSize slot(body.width() / m_options.columns, body.height() / m_options.rows);
    const int count = solutions ? static_cast<int>(m_solutions.size()) : m_diagrams.count;
    int next = (solutions ? page - pagesFor(m_diagrams.count) : page) * m_options.columns * m_options.rows;
    for (const Cell place : CellsOf(QRect(0, 0, m_options.columns, m_options.rows))) {
        const QRect area(body.topLeft() + QPoint(place.x() * slot.width(), place.y() * slot.height()), slot);
        if (next < count)
            paintDiagram(painter, area.adjusted(gutter / 2, 0, -gutter / 2, -gutter / 2),
                         solutions ? m_solutions[next] : next, solutions);
        ++next;
    }
    painter.restore();
}

void Worksheet::paintDiagram(QPainter& painter, const QRect& slot, int index, bool solution) {
    Diagram diagram = m_diagrams.at(index).diagram;
    if (!solution && m_options.moves != WorksheetOptions::Moves::Shown)
        diagram = withoutSolution(diagram);
    paintText(painter, QString::number(index + 1),
              QRectF(slot).center() + QPointF(0, numberSize * 0.7 - slot.height() / 2.0), numberSize, true);

    // Small diagrams are not blown up beyond the stones of a book.
    constexpr int largestCell = 85;
    const QRect space = slot.adjusted(0, numberSize * 3 / 2, 0, 0);
    LayoutOptions layout{.captions = m_image.captions,
                         .captionSize = std::clamp(space.width() / 24, 16, 40),
                         .coordinates = m_image.coordinates,
                         .chess = m_image.chess};
    layout.cell = std::min(cellToFit(diagram, layout, space.size(), m_image.captions ? 1 : 0), largestCell);
    const Scene scene = layOut(diagram, m_artwork, layout);
    const qreal shrink = std::min(1.0, static_cast<qreal>(space.height()) / scene.size.height());
    painter.save();
    painter.translate(QRectF(space).center().x() - scene.size.width() * shrink / 2, space.top());
    painter.scale(shrink, shrink);
    paintScene(painter, scene);
    painter.restore();
}

bool Worksheet::print(QPagedPaintDevice& device, const Progress& progress) {
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    const int pages = pageCount();
    for (int page = 0; page < pages && progress(page * m_diagrams.count / pages); ++page) {
        if (page > 0)
            device.newPage();
        paintPage(painter, QRectF(0, 0, device.width(), device.height()), page);
    }
    return painter.end();
}

Result<> writePdf(QIODevice& device, const DiagramSource& diagrams, const ImageOptions& image,
                  const std::optional<WorksheetOptions>& worksheet, const Progress& progress) {
    QPdfWriter pdf(&device);
    pdf.setCreator(QStringLiteral("Boardmark"));
    pdf.setPageMargins({});
    if (worksheet) {
        pdf.setTitle(worksheet->title);
        pdf.setPageSize(QPageSize(worksheet->paper));
        return Worksheet(diagrams, image, *worksheet).print(pdf, progress) ? Result<>() : failure(device.errorString());
    }

    ImageMaker maker(image);
    QPainter painter;
    for (int i = 0; i < diagrams.count && progress(i); ++i) {
        const Diagram diagram = diagrams.at(i).diagram;
        const Scene scene = maker.scene(diagram);
        if (Result<> allowed = ImageMaker::checkSize(scene.size); !allowed)
            return allowed;
        // Qt rounds a page to whole points, so the scene is scaled to the rounded width.
        const int points = std::max(1, qRound(scene.size.width() * 72.0 / image.dpi));
        const qreal pointsPerPixel = static_cast<qreal>(points) / scene.size.width();
        pdf.setPageSize(
            QPageSize(QSize(points, qCeil(scene.size.height() * pointsPerPixel - 0.01)), {}, QPageSize::ExactMatch));
        if (i == 0)
            pdf.setTitle(titleOf(diagram));
        if (!(i == 0 ? painter.begin(&pdf) : pdf.newPage()))
            return failure(device.errorString());
        const qreal scale = pointsPerPixel * pdf.resolution() / 72;
        painter.setTransform(QTransform::fromScale(scale, scale));
        paintScene(painter, scene);
    }
    return {};
}

} // namespace boardmark
