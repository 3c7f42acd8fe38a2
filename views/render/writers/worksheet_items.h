// The diagrams and texts of a worksheet, in order.
#pragma once

#include "views/render/writers/diagram_source.h"

namespace boardmark {

/// A numbered diagram, or a numbered line of text.
struct WorksheetItem {
    QString number;
    /// Null for text.
    std::function<Diagram()> diagram;
    QString text;
};

using WorksheetItems = std::vector<WorksheetItem>;

/// Every diagram as it is.
WorksheetItems plainItems(const DiagramSource& diagrams);
WorksheetItems problemItems(const std::vector<Exercise>& exercises);
/// Go diagrams show only the part of the board that matters, and a short text is the caption of the one before it.
WorksheetItems solutionItems(const std::vector<Exercise>& exercises);

} // namespace boardmark
