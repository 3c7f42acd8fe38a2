// Writes diagrams as a PDF.
#pragma once

#include "views/render/writers/worksheet.h"

class QIODevice;

namespace boardmark {

/// A PDF of a worksheet or, without one, with a page the size of each diagram.
Result<> writePdf(QIODevice& device, const DiagramSource& diagrams, const ImageOptions& image,
                  const std::optional<WorksheetOptions>& worksheet, const Progress& progress);

} // namespace boardmark
