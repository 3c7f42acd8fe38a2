// Writes diagrams to image files.
#pragma once

#include "app/io/checked_output.h"
#include "views/render/writers/worksheet.h"

namespace boardmark {

/// In a path, this stands for each diagram's number.
constexpr QStringView numberPlaceholder = u"{n}";

struct ImageExport {
    QString path;
    ImageType type = ImageType::Png;
    ImageOptions image;
    std::optional<WorksheetOptions> worksheet;
    int frameMilliseconds = 900;
    /// The index of each diagram in its document, for the placeholder.
    std::vector<int> indexes;
    /// The user has agreed that numbered files replace whatever has their names, and not only earlier drawings.
    bool overwrites = false;

    bool isNumbered() const { return path.contains(numberPlaceholder); }
    QString pathOf(int index) const;
};

/// Whether one file of that type can hold several diagrams.
bool holdsSeveral(ImageType type);

/// The content of one file that holds all the diagrams.
Producer imageProducer(const DiagramSource& diagrams, const ImageExport& job, const Progress& progress);

/// Writes one file or, if the path has the placeholder, a file for each diagram on all cores. After an error or
/// cancelling, no file is left or changed.
Result<> exportImages(const DiagramSource& diagrams, const ImageExport& job, const Progress& progress);

} // namespace boardmark
