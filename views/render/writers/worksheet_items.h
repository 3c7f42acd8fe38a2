// What a worksheet prints: numbered diagrams and lines of text.
#pragma once

#include "views/render/writers/diagram_source.h"

namespace boardmark {

struct WorksheetItem {
    /// Empty for text that goes on under the last number.
    QString number;
    /// Null for text.
    std::function<Diagram()> diagram;
    QString text;
    /// The index of its exercise.
    int exercise = 0;
};

using WorksheetItems = std::vector<WorksheetItem>;

/// Every diagram as it is.
WorksheetItems plainItems(const DiagramSource& diagrams);
WorksheetItems problemItems(const std::vector<Exercise>& exercises);
/// Go diagrams are cropped to their content, and a short text becomes the caption of the diagram that it goes with.
WorksheetItems solutionItems(const std::vector<Exercise>& exercises);

} // namespace boardmark
