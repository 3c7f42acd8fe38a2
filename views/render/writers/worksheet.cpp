#include "views/render/writers/worksheet.h"

#include "model/text/tr.h"
#include "views/render/layout/typesetting.h"

#include <QPagedPaintDevice>
#include <QPainter>

namespace boardmark {

namespace {

constexpr int pageMargin = paperPixels(15);
constexpr int gutter = paperPixels(6);
constexpr int titleSize = 56;
constexpr int titleSpacing = titleSize * 4 / 3;
constexpr int numberSize = 38;
constexpr int numberHeight = numberSize * 3 / 2;
/// Small diagrams are not enlarged beyond the stone size of a book.
constexpr int largestFittedCell = paperPixels(8.5);

/// For handwriting.
constexpr int ruleSpacing = paperPixels(8);
constexpr int nameLineHeight = paperPixels(12);

/// In ems, from the margin to the text of a numbered line.
constexpr int listIndent = 3;

int pixelsOfPoints(qreal points) {
    return paperPixels(points * millimetresPerPoint);
}

void paintText(QPainter& painter, const QString& text, QPointF centre, int pixelSize, bool bold) {
    Scene line;
    line.shapes.emplace_back(centredLabel(centre, text, pixelSize, Qt::black, bold));
    paintScene(painter, line);
}

} // namespace

Worksheet::Worksheet(const DiagramSource& diagrams, ImageOptions image, WorksheetOptions options)
    : m_image(std::move(image)), m_options(std::move(options)), m_diagramCount(diagrams.count),
      m_artwork(m_image.style), m_body(QRect({0, 0}, paperPixels(m_options.paper)) - (QMargins() + pageMargin)),
      m_problems{.columns = m_options.columns, .rows = m_options.rows}, m_solutions{.solutions = true,
                                                                                    .columns = m_options.columns + 1,
                                                                                    .rows = m_options.rows + 1} {
    if (m_options.moves == WorksheetOptions::Moves::Shown)
        m_problems.items = plainItems(diagrams);
    else
        addExercises(diagrams.exercises());
    const auto titleHeight = static_cast<int>(titleLines(!m_solutions.items.empty()).size()) * titleSpacing;
    m_body.setTop(std::min(m_body.top() + titleHeight, m_body.center().y()));
    // A long introduction takes pages of its own, and does not make every board smaller.
    const int introduction =
        m_introduction.empty() ? 0 : static_cast<int>(m_introduction.size() + 1) * textSize() * 4 / 3;
    m_problems.openingHeight =
        (m_options.hasNameLine ? nameLineHeight : 0) + (introduction < m_body.height() / 6 ? introduction : 0);
    for (Part* part : {&m_problems, &m_solutions}) {
        part->cells = m_problems.cells;
        if (m_image.cellMillimetres > 0)
            fitColumnsToCells(*part);
        else
            fitCellsToSlots(*part);
        addPages(*part);
    }
}

void Worksheet::addExercises(std::vector<Exercise> exercises) {
    for (Exercise& exercise : exercises) {
        if (!m_options.showsFailures)
            std::erase_if(exercise.lines,
                          [](const AnswerLine& line) { return line.role == AnswerLine::Role::Failure; });
        if (m_options.crops)
            exercise = croppedToContent(std::move(exercise));
        if (m_options.orientsForSideToMove)
            exercise = orientedForSideToMove(std::move(exercise));
    }
    m_problems.items = problemItems(exercises);
    m_problems.ruledHeight = m_options.answerLines * ruleSpacing;
    if (m_options.moves == WorksheetOptions::Moves::SolutionsAtEnd)
        m_solutions.items = solutionItems(exercises);
    if (!exercises.empty() && !exercises.front().introduction.isEmpty())
        m_introduction =
            wrapped(styledPlainText(exercises.front().introduction), textSize(), m_body.width(), m_image.captionFamily);
}

std::optional<int> Worksheet::pageOf(int exercise, bool solution) const {
    for (int page = 0; page < pageCount(); ++page) {
        const Part& part = *m_pages[page].part;
        const auto isWanted = [&](int item) { return part.items[item].exercise == exercise; };
        if (part.solutions == solution && std::ranges::any_of(m_pages[page].rows, [&](const Row& row) {
                return std::ranges::any_of(row.items, isWanted);
            }))
            return page;
    }
    return std::nullopt;
}

bool WorksheetOptions::lacksSolutions(const DiagramSource& diagrams) const {
    return moves == Moves::SolutionsAtEnd &&
           std::ranges::all_of(diagrams.exercises(), [](const Exercise& exercise) { return exercise.lines.empty(); });
}

QString Worksheet::noSolutionsMessage() {
    return Tr::tr("No diagram shows a solution, so there are no pages of solutions.");
}

std::vector<Paragraph> Worksheet::titleLines(bool solutions) const {
    QString title = m_options.title.simplified();
    if (solutions)
        title = title.isEmpty() ? Tr::tr("Solutions") : Tr::tr("%1: solutions").arg(title);
    return wrapped(title.isEmpty() ? StyledText() : StyledText{{{title, true}}}, titleSize, m_body.width());
}

QSize Worksheet::slotOf(const Part& part) const {
    return {m_body.width() / part.columns, (m_body.height() - part.openingHeight) / part.rows};
}

QSize Worksheet::roomIn(QSize slot, const Part& part) {
    // Many ruled lines put fewer rows on a page, and do not shrink the boards to nothing.
    return slot - QSize(gutter, numberHeight + gutter / 2 + std::min(part.ruledHeight, slot.height() / 4));
}

int Worksheet::textSize() const {
    return pixelsOfPoints(m_image.captionPoints > 0 ? m_image.captionPoints : 10);
}

LayoutOptions Worksheet::layoutOf(const Part& part, const Diagram& diagram) const {
    const int width = roomIn(slotOf(part), part).width();
    const auto fitted = part.cells.find(gameOf(diagram));
    const int cell = fitted == part.cells.end() ? largestFittedCell : fitted->second;
    return {.cell = m_image.cellMillimetres > 0 ? paperPixels(m_image.cellMillimetres) : cell,
            .captions = m_image.captions,
            .captionSize = m_image.captionPoints > 0
                               ? textSize()
                               : std::clamp(width / 24, pixelsOfPoints(smallestCaptionPoints), pixelsOfPoints(11)),
            .captionWidth = width,
            .captionFamily = m_image.captionFamily,
            .coordinates = m_image.coordinates,
            .chess = m_image.chess};
}

void Worksheet::fitColumnsToCells(Part& part) {
    const QSize page = roomIn(m_body.size(), part);
    for (const WorksheetItem& item : part.items) {
        if (!item.diagram)
            continue;
        const Diagram diagram = item.diagram();
        const QSize extent = boardExtent(diagram, layoutOf(part, diagram));
        part.columns = std::clamp(m_body.width() / (extent.width() + gutter), 1, part.columns);
        if (m_fit && extent.boundedTo(page) != extent)
            m_fit = failure(Tr::tr("Diagram %1 is larger than the page. It fits with points or squares of %2 mm.")
                                .arg(item.number)
                                .arg(cellToFit(diagram, layoutOf(part, diagram), page) / qreal(paperPixels(1))));
    }
}

void Worksheet::fitCellsToSlots(Part& part) const {
    QMargins captions;
    for (const WorksheetItem& item : part.items) {
        if (!item.diagram)
            continue;
        const Diagram diagram = item.diagram();
        captions = captions | captionMargins(diagram, layoutOf(part, diagram));
    }
    // One long caption makes its row taller, and not every board smaller.
    QSize room = roomIn(slotOf(part), part);
    room.rheight() -= std::min(captions.top() + captions.bottom(), room.height() / (part.solutions ? 8 : 3));
    for (const WorksheetItem& item : part.items) {
        if (!item.diagram)
            continue;
        const Diagram diagram = item.diagram();
        const LayoutOptions layout = layoutOf(part, diagram);
        part.cells[gameOf(diagram)] = std::min(layout.cell, cellToFit(diagram, layout, room));
    }
}

int Worksheet::fillRow(const Part& part, size_t& next, Row& row) const {
    int belowHeader = 0;
    for (; next < part.items.size() && part.items[next].diagram && std::ssize(row.items) < part.columns; ++next) {
        const Diagram diagram = part.items[row.items.emplace_back(next)].diagram();
        const LayoutOptions layout = layoutOf(part, diagram);
        const QMargins captions = captionMargins(diagram, layout);
        row.header = std::max(row.header, captions.top());
        belowHeader = std::max(belowHeader, boardExtent(diagram, layout).height() + captions.bottom());
    }
    row.height = numberHeight + row.header + belowHeader;
    return row.height + part.ruledHeight;
}

void Worksheet::addPages(const Part& part) {
    int top = m_body.top();
    int diagramRows = 0;
    const auto place = [&](Row row, int height, int advance) {
        const bool opens = m_pages.empty() || m_pages.back().part != &part;
        if (opens || top + height > m_body.bottom() || (!part.solutions && diagramRows == part.rows)) {
            top = m_body.top() + (m_pages.empty() && m_options.hasNameLine ? nameLineHeight : 0);
            m_pages.push_back({&part});
            diagramRows = 0;
        }
        row.top = top;
        diagramRows += row.height > 0 ? 1 : 0;
        m_pages.back().rows.push_back(std::move(row));
        top += advance;
    };
    const int lineHeight = textSize() * 4 / 3;
    for (const Paragraph& line : part.solutions ? std::vector<Paragraph>() : m_introduction)
        place({.line = line}, lineHeight, lineHeight);
    top += m_introduction.empty() ? 0 : lineHeight;
    for (size_t next = 0; next < part.items.size();) {
        Row row;
        if (part.items[next].diagram) {
            const int height = fillRow(part, next, row);
            // Problems are spread over the page, and solutions packed.
            place(row, height, std::max(part.solutions ? 0 : slotOf(part).height(), height + gutter / 2));
            continue;
        }
        row.items.push_back(static_cast<int>(next));
        for (const Paragraph& line : wrapped(styledPlainText(part.items[next++].text), textSize(),
                                             m_body.width() - listIndent * textSize(), m_image.captionFamily)) {
            row.line = line;
            place(std::exchange(row, {}), lineHeight, lineHeight);
        }
        top += textSize() / 3;
    }
}

void Worksheet::paintPage(QPainter& painter, const QRectF& paper, int page) {
    const qreal width = paperPixels(m_options.paper).width();
    painter.save();
    painter.translate(paper.topLeft());
    painter.scale(paper.width() / width, paper.width() / width);
    paintText(painter, QStringLiteral("%1 / %2").arg(page + 1).arg(pageCount()),
              QPointF(width / 2, m_body.bottom() + 40), 32, false);
    const Part& part = *m_pages[page].part;
    int top = pageMargin;
    for (const Paragraph& line : titleLines(part.solutions)) {
        if (top < m_body.top())
            paintText(painter, unstyled({line}), QPointF(width / 2, top), titleSize, true);
        top += titleSpacing;
    }
    if (page == 0 && m_options.hasNameLine)
        paintNameLine(painter);
    for (const Row& row : m_pages[page].rows) {
        if (row.height == 0)
            paintLine(painter, part, row);
        for (int column = 0; row.height > 0 && column < std::ssize(row.items); ++column)
            paintDiagram(painter, part, row, column);
    }
    painter.restore();
}

void Worksheet::paintLine(QPainter& painter, const Part& part, const Row& row) const {
    const int size = textSize();
    const int left = m_body.left() + (part.solutions ? listIndent * size : 0);
    painter.setPen(Qt::black);
    if (!row.items.empty()) {
        const QString& number = part.items[row.items.front()].number;
        painter.setFont(diagramFont(size, true, false, m_image.captionFamily));
        painter.drawText(left - size * 2 / 3 - painter.fontMetrics().horizontalAdvance(number), row.top + size, number);
    }
    painter.setFont(diagramFont(size, false, false, m_image.captionFamily));
    painter.drawText(left, row.top + size, unstyled({row.line}));
}

void Worksheet::paintNameLine(QPainter& painter) const {
    const QString label = Tr::tr("Name") + u' ';
    const int baseline = m_body.top() + nameLineHeight / 2;
    painter.setPen(QPen(Qt::black, 2));
    painter.setFont(diagramFont(textSize(), false, false, m_image.captionFamily));
    painter.drawText(m_body.left(), baseline, label);
    painter.drawLine(m_body.left() + painter.fontMetrics().horizontalAdvance(label), baseline, m_body.center().x(),
                     baseline);
}

void Worksheet::paintDiagram(QPainter& painter, const Part& part, const Row& row, int column) {
    const WorksheetItem& item = part.items[row.items[column]];
    const qreal centre = m_body.left() + (column + 0.5) * slotOf(part).width();
    paintText(painter, item.number, {centre, row.top + numberSize * 0.7}, numberSize, true);

    const qreal halfRule = roomIn(slotOf(part), part).width() / 2.0 - gutter / 2.0;
    painter.setPen(QPen(Qt::gray, 2));
    for (int below = ruleSpacing; below <= part.ruledHeight; below += ruleSpacing) {
        const qreal y = row.top + row.height + below;
        painter.drawLine(QPointF(centre - halfRule, y), QPointF(centre + halfRule, y));
    }

    const Diagram diagram = item.diagram();
    const Scene scene = layOut(diagram, m_artwork, layoutOf(part, diagram));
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
    for (int page = 0; page < pages && progress(static_cast<int>(qint64(page) * m_diagramCount / pages)); ++page) {
        if (page > 0)
            device.newPage();
        paintPage(painter, QRectF(0, 0, device.width(), device.height()), page);
    }
    return painter.end();
}

} // namespace boardmark
