#include "views/render/writers/worksheet.h"

#include "model/games/description.h"
#include "model/games/rules.h"
#include "model/text/tr.h"
#include "views/render/layout/typesetting.h"

#include <QPagedPaintDevice>
#include <QPainter>

namespace boardmark {

namespace {

/// Merges consecutive texts, and attaches a short one to the diagram before it, or else after it.
std::vector<Answer> joined(const std::vector<Answer>& answers) {
    constexpr int longestCaption = 200;
    std::vector<Answer> texts;
    for (const Answer& answer : answers) {
        auto* last = texts.empty() ? nullptr : std::get_if<QString>(&texts.back());
        if (const auto* text = std::get_if<QString>(&answer); text && last)
            *last += u' ' + *text;
        else
            texts.push_back(answer);
    }
    std::vector<Answer> result;
    for (size_t index = 0; index < texts.size(); ++index) {
        const auto* text = std::get_if<QString>(&texts[index]);
        const bool isShort = text && text->size() <= longestCaption;
        if (isShort && !result.empty() && std::holds_alternative<Diagram>(result.back()))
            result.back() = withRemark(std::get<Diagram>(result.back()), *text);
        else if (isShort && index + 1 < texts.size())
            result.emplace_back(withRemark(std::get<Diagram>(texts[++index]), *text));
        else
            result.push_back(texts[index]);
    }
    return result;
}

/// Every diagram as it is.
WorksheetItems plainItems(const DiagramSource& diagrams) {
    WorksheetItems items;
    const auto shared = std::make_shared<const DiagramSource>(diagrams);
    for (int index = 0; index < diagrams.count; ++index) {
        items.push_back({QString::number(index + 1), [shared, index] {
                             const SourcedDiagram item = shared->at(index);
                             return item.name.isEmpty() ? item.diagram : withCaption(item.diagram, item.name);
                         }});
    }
    return items;
}

/// The problem of each exercise.
WorksheetItems problemItems(const std::vector<Exercise>& exercises) {
    WorksheetItems items;
    for (const Exercise& exercise : exercises)
        items.push_back({QString::number(items.size() + 1), [problem = exercise.problem] { return problem; }});
    return items;
}

/// Crops Go diagrams to their content, and turns a short text into the caption of the preceding diagram.
WorksheetItems solutionItems(const std::vector<Exercise>& exercises) {
    constexpr int letters = 26;
    WorksheetItems items;
    for (size_t index = 0; index < exercises.size(); ++index) {
        const std::vector<Answer> answers = joined(croppedToContent(exercises[index]).answers);
        const bool several = std::ranges::count_if(answers, [](const Answer& answer) {
                                 return std::holds_alternative<Diagram>(answer);
                             }) > 1;
        int letter = 0;
        for (const Answer& answer : answers) {
            QString number = QString::number(index + 1);
            if (const auto* text = std::get_if<QString>(&answer)) {
                items.push_back({number, nullptr, *text});
                continue;
            }
            if (several)
                number += QString(letter / letters + 1, QChar(u'a' + letter % letters));
            ++letter;
            items.push_back({number, [diagram = std::get<Diagram>(answer)] { return diagram; }});
        }
    }
    return items;
}

constexpr int pageMargin = paperPixels(15);
constexpr int gutter = paperPixels(6);
constexpr int titleSize = 56;
constexpr int titleSpacing = titleSize * 4 / 3;
constexpr int numberSize = 38;
constexpr int numberHeight = numberSize * 3 / 2;
/// Small diagrams are not enlarged beyond the stone size of a book.
constexpr int largestFittedCell = paperPixels(8.5);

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
    using Moves = WorksheetOptions::Moves;
    std::vector<Exercise> exercises = m_options.moves == Moves::Shown ? std::vector<Exercise>() : diagrams.exercises();
    if (m_options.orientsForSideToMove)
        std::ranges::transform(exercises, exercises.begin(), orientedForSideToMove);
    m_problems.items = m_options.moves == Moves::Shown ? plainItems(diagrams) : problemItems(exercises);
    if (m_options.moves == Moves::SolutionsAtEnd)
        m_solutions.items = solutionItems(exercises);

    const auto titleHeight = static_cast<int>(titleLines(!m_solutions.items.empty()).size()) * titleSpacing;
    m_body.setTop(std::min(m_body.top() + titleHeight, m_body.center().y()));
    for (Part* part : {&m_problems, &m_solutions}) {
        part->cells = m_problems.cells;
        if (m_image.cellMillimetres > 0)
            fitColumnsToCells(*part);
        else
            fitCellsToSlots(*part);
        addPages(*part);
    }
}

bool WorksheetOptions::lacksSolutions(const DiagramSource& diagrams) const {
    return moves == Moves::SolutionsAtEnd &&
           std::ranges::all_of(diagrams.exercises(), [](const Exercise& exercise) { return exercise.answers.empty(); });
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
    return {m_body.width() / part.columns, m_body.height() / part.rows};
}

QSize Worksheet::roomIn(QSize slot) {
    return slot - QSize(gutter, numberHeight + gutter / 2);
}

int Worksheet::textSize() const {
    return pixelsOfPoints(m_image.captionPoints > 0 ? m_image.captionPoints : 10);
}

LayoutOptions Worksheet::layoutOf(const Part& part, const Diagram& diagram) const {
    const int width = roomIn(slotOf(part)).width();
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
    const QSize page = roomIn(m_body.size());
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
    QSize room = roomIn(slotOf(part));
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
    return numberHeight + row.header + belowHeader;
}

void Worksheet::addPages(const Part& part) {
    int top = m_body.top();
    const auto place = [&](Row row, int height, int advance) {
        const bool opens = m_pages.empty() || m_pages.back().part != &part;
        if (opens || top + height > m_body.bottom() ||
            (!part.solutions && std::ssize(m_pages.back().rows) == part.rows)) {
            m_pages.push_back({&part});
            top = m_body.top();
        }
        row.top = top;
        m_pages.back().rows.push_back(std::move(row));
        top += advance;
    };
    for (size_t next = 0; next < part.items.size();) {
        Row row;
        if (part.items[next].diagram) {
            const int height = fillRow(part, next, row);
            // Problems are spread over the page, and solutions packed.
            place(row, height, std::max(part.solutions ? 0 : slotOf(part).height(), height + gutter / 2));
            continue;
        }
        row.items.push_back(static_cast<int>(next));
        const int height = textSize() * 4 / 3;
        for (const Paragraph& line : wrapped(styledPlainText(part.items[next++].text), textSize(),
                                             m_body.width() - listIndent * textSize(), m_image.captionFamily)) {
            row.line = line;
            place(std::exchange(row, {}), height, height);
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
    for (const Row& row : m_pages[page].rows) {
        if (!row.line.empty())
            paintLine(painter, part, row);
        for (int column = 0; row.line.empty() && column < std::ssize(row.items); ++column)
            paintDiagram(painter, part, row, column);
    }
    painter.restore();
}

void Worksheet::paintLine(QPainter& painter, const Part& part, const Row& row) const {
    const int size = textSize();
    const int left = m_body.left() + listIndent * size;
    painter.setPen(Qt::black);
    if (!row.items.empty()) {
        const QString& number = part.items[row.items.front()].number;
        painter.setFont(diagramFont(size, true, false, m_image.captionFamily));
        painter.drawText(left - size * 2 / 3 - painter.fontMetrics().horizontalAdvance(number), row.top + size, number);
    }
    painter.setFont(diagramFont(size, false, false, m_image.captionFamily));
    painter.drawText(left, row.top + size, unstyled({row.line}));
}

void Worksheet::paintDiagram(QPainter& painter, const Part& part, const Row& row, int column) {
    const WorksheetItem& item = part.items[row.items[column]];
    const qreal centre = m_body.left() + (column + 0.5) * slotOf(part).width();
    paintText(painter, item.number, {centre, row.top + numberSize * 0.7}, numberSize, true);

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
