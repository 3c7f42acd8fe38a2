// The user's export options, and their form in the settings.
#pragma once

#include "views/publish/post_formats.h"
#include "views/render/writers/worksheet.h"

#include <QVariantMap>

namespace boardmark {

struct ExportChoices {
    ImageType type = ImageType::Png;
    bool allDiagrams = false;
    ImageOptions image;
    std::optional<WorksheetOptions> worksheet;
    /// If set, the whole post is exported and `type` is ignored.
    const PostFormat* post = nullptr;
    QPageSize::PageSizeId paper = QPageSize::A4;
    int frameMilliseconds = 900;
    /// Without `image` and `paper`.
    PostOptions look;

    PostOptions postOptions() const {
        PostOptions options = look;
        options.image = image;
        options.paper = paper;
        return options;
    }
};

/// Converts the dialog's stored values, with defaults for missing ones. `style` is the window's, and `selection` the
/// cells selected on the board.
ExportChoices exportChoicesOf(const QVariantMap& values, const Style& style, QRect selection = {});

/// Fills in missing values. All but the title are stored in the user's settings, so their meaning must not change.
QVariantMap withExportDefaults(const QVariantMap& values);

} // namespace boardmark
