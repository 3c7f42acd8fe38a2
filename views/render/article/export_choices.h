// What the user has chosen for an export, and the values that the settings store for it.
#pragma once

#include "views/render/article/whole_post.h"
#include "views/render/writers/worksheet.h"

#include <QVariantMap>

namespace boardmark {

struct ExportChoices {
    ImageType type = ImageType::Png;
    bool allDiagrams = false;
    ImageOptions image;
    std::optional<WorksheetOptions> worksheet;
    /// The whole post, in place of `type`.
    std::optional<PostType> post;
    QPageSize::PageSizeId paper = QPageSize::A4;
    int frameMilliseconds = 900;
};

/// The choices that the dialog's stored values stand for. Missing values take their defaults, and `style` is the
/// window's.
/// `selection` is the rectangle of cells that is selected on the board.
ExportChoices exportChoicesOf(const QVariantMap& values, const Style& style, QRect selection = {});

/// These keys and values, but for the title, are stored in the user's settings, so they keep their meaning.
QVariantMap withExportDefaults(const QVariantMap& values);

} // namespace boardmark
