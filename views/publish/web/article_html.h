// Writes the blocks of a post as HTML, which is XHTML too. Nothing of the source's own markup passes through.
#pragma once

#include "views/publish/post/prepared_blocks.h"

namespace boardmark {

/// What differs between a web page, an e-book and the clipboard.
struct HtmlParts {
    /// The element of a diagram, by its index.
    std::function<Result<QString>(int)> diagram;
    /// The element of a stone or figurine.
    std::function<QString(const article::Run&)> symbol;
    /// The address of a picture. If it is null, pictures are data URLs.
    std::function<QString(const EmbeddedPicture&)> addressOf;
    /// In an e-book, the file of the footnotes. Nothing folds there.
    std::optional<QString> notesFile;
};

/// Also escapes "[", "{" and "$", so that the text cannot be read as the markup of a diagram.
QString escapedHtml(const QString& text);
/// The opening tag of a cell, without its brackets.
QString htmlCellOf(const article::Frame& cell);
/// The `id` of a heading's element.
QString anchorOf(const article::Block& heading);
/// The CSS that sets the text in a font, without any character of its name that could end the rule.
QString fontRule(QString family);
/// The size of a diagram among text, in CSS pixels.
QSize cssSizeOf(const Diagram& diagram, const Scene& scene, const ImageMaker& maker);

/// Parts in which diagrams and symbols are <img> elements of that type, PNG or SVG. `post` must outlive them.
HtmlParts imageParts(const WholePost& post, const ImageOptions& options, ImageType type,
                     const std::function<QString(const EmbeddedPicture&)>& addressOf = {});

/// A fragment with inline styles, which mail programs and word processors preserve.
Result<QString> htmlBody(std::span<const article::Block> blocks, const PictureFolder& pictures, const HtmlParts& parts);

} // namespace boardmark
