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
/// Crops Go diagrams to their content, and turns a short text into the caption of the preceding diagram.
WorksheetItems solutionItems(const std::vector<Exercise>& exercises);

} // namespace boardmark
