// Brings the diagrams of a game record or of plain text boards into the window's document.
#pragma once

#include "app/io/picture_file.h"
#include "parsers/registry/classify.h"

namespace boardmark {

class Workspace;

/// Adds diagrams at the caret, or makes an untouched document of them. `format` overrides that of their neighbours.
/// True if it was done at once.
bool importExcerpt(Workspace& workspace, const Excerpt& excerpt, const Format* format = nullptr);

/// Shows a picture beside what is read from it, from where that can be inserted. A pasted one has no `name`.
void importPicture(Workspace& workspace, const Result<PictureFile>& file, const QString& name = {});

} // namespace boardmark
