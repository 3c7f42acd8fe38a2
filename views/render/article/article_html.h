// Writes a whole post as HTML. Nothing of the source's own markup passes through.
#pragma once

#include "views/render/article/whole_post.h"

namespace boardmark {

/// The HTML of a diagram, by its index.
using FigureWriter = std::function<Result<QString>(int)>;

/// An <img> with a data URL and alternative text, and the captions as text. `type` is PNG or SVG.
Result<QString> embeddedFigure(const SourcedDiagram& diagram, const ImageOptions& options, ImageMaker& bareMaker,
                               ImageType type);

/// The opening tag of a cell, without its brackets.
QString htmlCellOf(const article::Frame& cell);

/// An HTML fragment with inline styles, which mail programs and word processors preserve.
Result<QString> htmlBody(const WholePost& post, const FigureWriter& figure);
QString htmlPage(const QString& title, const QString& body);

} // namespace boardmark
