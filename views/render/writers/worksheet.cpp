#include "views/render/writers/worksheet.h"

#include "model/sequence.h"
#include "model/tr.h"
#include "views/render/layout/typesetting.h"

#include <QPagedPaintDevice>
#include <QPainter>

#include <numeric>

namespace boardmark {
namespace {

constexpr int pageMargin = paperPixels(15);
constexpr int gutter = paperPixels(6);
constexpr int titleSize = 56;
constexpr int titleSpacing = titleSize * 4 / 3;
constexpr int numberSize = 38;
constexpr int numberHeight = numberSize * 3 / 2;
/// Small diagrams are not blown up beyond the stones of a book.
constexpr int largestFittedCell = paperPixels(8.5);

bool showsSolution(const Diagram& diagram) {
    return withoutSolution(diagram) != diagram;
}

void paintText(QPainter& painter, const QString& text, QPointF centre, int pixelSize, bool bold) {
    Scene line;
    line.shapes.emplace_back(centredLabel(centre, text, pixelSize, Qt::black, bold));
    paintScene(painter, line);
}

} // namespace

Worksheet::Worksheet(DiagramSource diagrams, ImageOptions image, WorksheetOptions options)
    : m_diagrams(std::move(diagrams)), m_image(std::move(image)), m_options(std::move(options)),
      m_artwork(m_image.style), m_body(QRect({0, 0}, paperPixels(m_options.paper)) - (QMargins() + pageMargin)) {
    std::vector<int> all(m_diagrams.count);
    std::iota(all.begin(), all.end(), 0);
    std::vector<int> solved;
    if (m_options.moves == WorksheetOptions::Moves::SolutionsAtEnd)
        std::ranges::copy_if(all, std::back_inserter(solved),
                             [&](int i) { return showsSolution(m_diagrams.at(i).diagram); });

    const auto titleHeight = static_cast<int>(titleLines(!solved.empty()).size()) * titleSpacing;
    m_body.setTop(std::min(m_body.top() + titleHeight, m_body.center().y()));
    if (m_image.cellMillimetres > 0)
        fitColumnsToCells();
    else
        fitCellsToSlots();
    addPages(all, false);
    addPages(solved, true);
}

bool WorksheetOptions::lacksSolutions(const DiagramSource& diagrams) const {
    for (int index = 0; moves == Moves::SolutionsAtEnd && index < diagrams.count; ++index) {
        if (showsSolution(diagrams.at(index).diagram))
            return false;
    }
    return moves == Moves::SolutionsAtEnd;
}

QString Worksheet::noSolutionsMessage() {
    return Tr::tr("No diagram shows a solution, so there are no pages of solutions.");
}

Diagram Worksheet::shown(int index, bool solution) const {
    const Diagram diagram = m_diagrams.at(index).diagram;
    return solution || m_options.moves == WorksheetOptions::Moves::Shown ? diagram : withoutSolution(diagram);
}

std::vector<Paragraph> Worksheet::titleLines(bool solutions) const {
    QString title = m_options.title.simplified();
    if (solutions)
        title = title.isEmpty() ? Tr::tr("Solutions") : Tr::tr("%1: solutions").arg(title);
    return wrapped(title.isEmpty() ? StyledText() : StyledText{{{title, true}}}, titleSize, m_body.width());
}

QSize Worksheet::slot() const {
    return {m_body.width() / m_options.columns, m_body.height() / m_options.rows};
}

QSize Worksheet::roomIn(QSize slot) {
    return slot - QSize(gutter, numberHeight + gutter / 2);
}

LayoutOptions Worksheet::layoutOf(const Diagram& diagram) const {
    const int width = roomIn(slot()).width();
    const auto pixelsOf = [](qreal points) { return paperPixels(points * millimetresPerPoint); };
    const auto fitted = m_cells.find(gameOf(diagram));
    const int cell = fitted == m_cells.end() ? largestFittedCell : fitted->second;
    return {.cell = m_image.cellMillimetres > 0 ? paperPixels(m_image.cellMillimetres) : cell,
            .captions = m_image.captions,
            .captionSize = m_image.captionPoints > 0
                               ? pixelsOf(m_image.captionPoints)
                               : std::clamp(width / 24, pixelsOf(smallestCaptionPoints), pixelsOf(11)),
            .captionWidth = width,
            .captionFamily = m_image.captionFamily,
            .coordinates = m_image.coordinates,
            .chess = m_image.chess};
}

void Worksheet::fitColumnsToCells() {
    const QSize page = roomIn(m_body.size());
    for (int index = 0; index < m_diagrams.count; ++index) {
        const Diagram diagram = shown(index, true);
        const QSize extent = boardExtent(diagram, layoutOf(diagram));
        m_options.columns = std::clamp(m_body.width() / (extent.width() + gutter), 1, m_options.columns);
        if (m_fit && extent.boundedTo(page) != extent)
            m_fit = failure(Tr::tr("Diagram %1 is larger than the page. It fits with points or squares of %2 mm.")
                                .arg(index + 1)
                                .arg(cellToFit(diagram, layoutOf(diagram), page) / qreal(paperPixels(1))));
    }
}

void Worksheet::fitCellsToSlots() {
    QMargins captions;
    for (int index = 0; index < m_diagrams.count; ++index) {
        const Diagram diagram = shown(index, true);
        captions = captions | captionMargins(diagram, layoutOf(diagram));
    }
    // One long caption makes its row taller, and not every board smaller.
    QSize room = roomIn(slot());
    room.rheight() -= std::min(captions.top() + captions.bottom(), room.height() / 3);
    for (int index = 0; index < m_diagrams.count; ++index) {
        const Diagram diagram = shown(index, true);
        const LayoutOptions layout = layoutOf(diagram);
        m_cells[gameOf(diagram)] = std::min(layout.cell, cellToFit(diagram, layout, room));
    }
}

void Worksheet::addPages(const std::vector<int>& diagrams, bool solutions) {
    int top = m_body.top();
    for (size_t next = 0; next < diagrams.size();) {
        const bool opens = next == 0;
        Row row;
        int belowHeader = 0;
        for (; next < diagrams.size() && std::ssize(row.diagrams) < m_options.columns; ++next) {
            const Diagram diagram = shown(row.diagrams.emplace_back(diagrams[next]), solutions);
            const LayoutOptions layout = layoutOf(diagram);
            const QMargins captions = captionMargins(diagram, layout);
            row.header = std::max(row.header, captions.top());
            belowHeader = std::max(belowHeader, boardExtent(diagram, layout).height() + captions.bottom());
        }
        const int height = numberHeight + row.header + belowHeader;
        if (opens || top + height > m_body.bottom() || std::ssize(m_pages.back().rows) == m_options.rows) {
            m_pages.push_back({.solutions = solutions});
            top = m_body.top();
        }
        row.top = top;
        m_pages.back().rows.push_back(std::move(row));
        top += std::max(slot().height(), height + gutter / 2);
    }
}

void Worksheet::paintPage(QPainter& painter, const QRectF& paper, int page) {
    const qreal width = paperPixels(m_options.paper).width();
    painter.save();
    painter.translate(paper.topLeft());
    painter.scale(paper.width() / width, paper.width() / width);
    paintText(painter, QStringLiteral("%1 / %2").arg(page + 1).arg(pageCount()),
              QPointF(width / 2, m_body.bottom() + 40), 32, false);
    const bool solutions = m_pages[page].solutions;
    int top = pageMargin;
    for (const Paragraph& line : titleLines(solutions)) {
        if (top < m_body.top())
            paintText(painter, unstyled({line}), QPointF(width / 2, top), titleSize, true);
        top += titleSpacing;
    }
    for (const Row& row : m_pages[page].rows) {
        for (int column = 0; column < std::ssize(row.diagrams); ++column)
            paintDiagram(painter, row, column, solutions);
    }
    painter.restore();
}

void Worksheet::paintDiagram(QPainter& painter, const Row& row, int column, bool solution) {
    const int index = row.diagrams[column];
    const qreal centre = m_body.left() + (column + 0.5) * slot().width();
    paintText(painter, QString::number(index + 1), {centre, row.top + numberSize * 0.7}, numberSize, true);

    const Diagram diagram = shown(index, solution);
    const Scene scene = layOut(diagram, m_artwork, layoutOf(diagram));
    const int lowered = row.header - scene.board.top();
    // Only captions that are longer than a page shrink a diagram.
    const qreal room = m_body.bottom() - row.top - numberHeight;
    const qreal shrink = std::min(1.0, room / (lowered + scene.size.height()));
    painter.save();
    painter.translate(centre - scene.size.width() * shrink / 2, row.top + numberHeight + lowered * shrink);
    painter.scale(shrink, shrink);
    paintScene(painter, scene);
    painter.restore();
}

bool Worksheet::print(QPagedPaintDevice& device, const Progress& progress) {
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    const int pages = pageCount();
    for (int page = 0; page < pages && progress(static_cast<int>(qint64(page) * m_diagrams.count / pages)); ++page) {
        if (page > 0)
            device.newPage();
        paintPage(painter, QRectF(0, 0, device.width(), device.height()), page);
    }
    return painter.end();
}

} // namespace boardmark
