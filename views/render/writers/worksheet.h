// Lays numbered diagrams out on pages, for PDF and printing.
#pragma once

#include "views/render/writers/diagram_source.h"

#include <map>

class QPagedPaintDevice;

namespace boardmark {

struct WorksheetOptions {
    enum class Moves { Shown, Hidden, SolutionsAtEnd };
    static constexpr int mostPerSide = 8;

    QString title;
    QPageSize::PageSizeId paper = QPageSize::A4;
    /// A page holds fewer where a chosen size of cell or a long caption needs the room.
    int columns = 2;
    int rows = 3;
    Moves moves = Moves::Shown;

    /// Solutions are asked for, and no diagram has one.
    bool lacksSolutions(const DiagramSource& diagrams) const;
};

/// Pages of numbered diagrams under a title, with page numbers. All diagrams of a game have one size of cell.
class Worksheet {
public:
    Worksheet(DiagramSource diagrams, ImageOptions image, WorksheetOptions options);

    /// Fails if a board with the chosen size of cell is larger than the page.
    const Result<>& checkFit() const { return m_fit; }
    static QString noSolutionsMessage();

    int pageCount() const { return static_cast<int>(m_pages.size()); }
    /// Draws a page, counted from 0, into a rectangle of the painter with the paper's proportions.
    void paintPage(QPainter& painter, const QRectF& paper, int page);
    /// Returns false if the device cannot be painted on.
    bool print(QPagedPaintDevice& device, const Progress& progress);

private:
    struct Row {
        std::vector<int> diagrams;
        int top = 0;
        /// The height of its tallest header, below which all its boards start.
        int header = 0;
    };
    struct Page {
        bool solutions = false;
        std::vector<Row> rows;
    };

    Diagram shown(int index, bool solution) const;
    std::vector<Paragraph> titleLines(bool solutions) const;
    QSize slot() const;
    /// The room for a diagram in a slot of that size.
    static QSize roomIn(QSize slot);
    LayoutOptions layoutOf(const Diagram& diagram) const;

    void fitColumnsToCells();
    void fitCellsToSlots();
    void addPages(const std::vector<int>& diagrams, bool solutions);
    void paintDiagram(QPainter& painter, const Row& row, int column, bool solution);

    DiagramSource m_diagrams;
    ImageOptions m_image;
    WorksheetOptions m_options;
    Artwork m_artwork;
    /// The part of a page below the title.
    QRect m_body;
    std::map<Game, int> m_cells;
    std::vector<Page> m_pages;
    Result<> m_fit;
};

} // namespace boardmark
