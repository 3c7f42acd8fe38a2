// Lays diagrams out on pages, for PDF and printing.
#pragma once

#include "views/render/writers/diagram_source.h"

#include <QPageSize>

class QIODevice;
class QPagedPaintDevice;

namespace boardmark {

struct WorksheetOptions {
    enum class Moves { Shown, Hidden, SolutionsAtEnd };
    static constexpr int mostPerSide = 8;

    QString title;
    QPageSize::PageSizeId paper = QPageSize::A4;
    int columns = 2;
    int rows = 3;
    Moves moves = Moves::Shown;
};

/// Pages of numbered diagrams under a title, with page numbers.
class Worksheet {
public:
    Worksheet(DiagramSource diagrams, const ImageOptions& image, WorksheetOptions options);

    int pageCount() const;
    /// Draws a page, counted from 0, into a rectangle of the painter with the paper's proportions.
    void paintPage(QPainter& painter, const QRectF& paper, int page);
    /// Returns false if the device cannot be painted on.
    bool print(QPagedPaintDevice& device, const Progress& progress);

private:
    int pagesFor(size_t diagrams) const;
    void paintDiagram(QPainter& painter, const QRect& slot, int index, bool solution);

    DiagramSource m_diagrams;
    ImageOptions m_image;
    WorksheetOptions m_options;
    Artwork m_artwork;
    /// The diagrams that have something to hide, where solutions are asked for.
    std::vector<int> m_solutions;
};

/// A PDF of a worksheet or, without one, with a page the size of each diagram.
Result<> writePdf(QIODevice& device, const DiagramSource& diagrams, const ImageOptions& image,
                  const std::optional<WorksheetOptions>& worksheet, const Progress& progress);

} // namespace boardmark
