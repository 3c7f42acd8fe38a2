// Writes diagrams to image files.
#pragma once

#include "app/io/checked_output.h"
#include "views/render/writers/worksheet.h"

namespace boardmark {

/// Replaced in an output path by each diagram's number.
constexpr QStringView numberPlaceholder = u"{n}";

struct ImageExport {
    QString path;
    ImageType type = ImageType::Png;
    ImageOptions image;
    std::optional<WorksheetOptions> worksheet;
    int frameMilliseconds = 900;
    /// The index of each diagram in its document, for the placeholder.
    std::vector<int> indexes;
    /// Numbered files may replace any existing file, not only earlier exports.
    bool overwrites = false;

    bool isNumbered() const { return path.contains(numberPlaceholder); }
    QString pathOf(int index) const;
};

/// Reports `done`, and fails if the user has cancelled or the program is being terminated.
Result<> checkNotCancelled(const Progress& progress, int done);

/// Whether one file of that type can hold several diagrams.
bool holdsSeveralDiagrams(ImageType type);

/// Writes all the diagrams as one file.
ContentWriter imageContentWriter(const DiagramSource& diagrams, const ImageExport& job, const Progress& progress);

/// Writes one file or, if the path has the placeholder, one file per diagram in parallel. After an error or
/// cancellation, no file is created or changed.
Result<> exportImages(const DiagramSource& diagrams, const ImageExport& job, const Progress& progress);

} // namespace boardmark
