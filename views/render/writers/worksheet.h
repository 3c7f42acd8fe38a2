// Lays numbered diagrams out on pages, for PDF and printing.
#pragma once

#include "views/render/writers/worksheet_items.h"

#include <map>

class QPagedPaintDevice;

namespace boardmark {

struct WorksheetOptions {
    enum class Moves { Shown, Hidden, SolutionsAtEnd };
    static constexpr int mostPerSide = 8;
    static constexpr int mostAnswerLines = 6;

    QString title;
    QPageSize::PageSizeId paper = QPageSize::A4;
    /// The maximum. A page holds fewer if a fixed cell size or a long caption needs the room.
    int columns = 2;
    int rows = 3;
    Moves moves = Moves::Shown;
    /// Chess problems are seen from the side that is to move.
    bool orientsForSideToMove = false;
    /// Go problems show only the area that they use.
    bool crops = false;
    bool showsFailures = true;
    bool hasNameLine = false;
    /// Ruled lines under each problem.
    int answerLines = 0;

    bool hasProblems() const { return moves != Moves::Shown; }
    /// Whether solutions are asked for although no diagram has one.
    bool lacksSolutions(const DiagramSource& diagrams) const;
};

/// Pages of numbered diagrams under a title, with page numbers. All diagrams of a game have the same cell size.
/// Solutions get a smaller one if they would not fit.
class Worksheet {
public:
    Worksheet(const DiagramSource& diagrams, ImageOptions image, WorksheetOptions options);

    Q_DISABLE_COPY_MOVE(Worksheet)

    /// Fails if a board with the chosen cell size is larger than the page.
    const Result<>& checkFit() const { return m_fit; }
    static QString noSolutionsMessage();

    int pageCount() const { return static_cast<int>(m_pages.size()); }
    /// The page, from 0, on which an exercise's problem is, or its solution starts.
    std::optional<int> pageOf(int exercise, bool solution) const;
    /// Draws a page, counted from 0, into a rectangle of the painter with the paper's proportions.
    void paintPage(QPainter& painter, const QRectF& paper, int page);
    /// Returns false if the device cannot be painted on.
    bool print(QPagedPaintDevice& device, const Progress& progress);

private:
    /// A section of the worksheet: the problems, or the solutions.
    struct Part {
        WorksheetItems items;
        bool solutions = false;
        int columns = 1;
        int rows = 1;
        std::map<Game, int> cells;
        /// The height that is kept for the ruled lines under each diagram, and for what opens the first page.
        int ruledHeight = 0;
        int openingHeight = 0;
    };
    /// Diagrams side by side, or one line of a text.
    struct Row {
        std::vector<int> items;
        int top = 0;
        /// The height of its tallest header, below which all its boards start.
        int header = 0;
        /// Without its ruled lines.
        int height = 0;
        /// For a row of text. `items` is empty in all but its first line.
        Paragraph line;
    };
    struct Page {
        const Part* part = nullptr;
        std::vector<Row> rows;
    };

    std::vector<Paragraph> titleLines(bool solutions) const;
    QSize slotOf(const Part& part) const;
    /// The room for a diagram in a slot of that size.
    static QSize roomIn(QSize slot, const Part& part);
    int textSize() const;
    LayoutOptions layoutOf(const Part& part, const Diagram& diagram) const;
    void fitColumnsToCells(Part& part);
    void fitCellsToSlots(Part& part) const;
    void addExercises(std::vector<Exercise> exercises);
    void addPages(const Part& part);
    /// Adds diagrams to the row from `next` on until it is full, and returns its height.
    int fillRow(const Part& part, size_t& next, Row& row) const;
    void paintDiagram(QPainter& painter, const Part& part, const Row& row, int column);
    void paintLine(QPainter& painter, const Part& part, const Row& row) const;
    void paintNameLine(QPainter& painter) const;

    ImageOptions m_image;
    WorksheetOptions m_options;
    int m_diagramCount;
    Artwork m_artwork;
    /// The part of a page below the title.
    QRect m_body;
    /// The lines of text above the first problem.
    std::vector<Paragraph> m_introduction;
    Part m_problems;
    Part m_solutions;
    std::vector<Page> m_pages;
    Result<> m_fit;
};

} // namespace boardmark
