// Imports diagrams from a game record, plain text or a picture into the window's document.
#pragma once

#include "app/io/picture_file.h"

namespace boardmark {

class Workspace;

/// Inserts diagrams at the caret, or replaces an untouched document. `format` overrides that of the neighbouring
/// diagrams. False if it failed or is waiting for confirmation.
bool importExcerpt(Workspace& workspace, const Excerpt& excerpt, const Format* format = nullptr);

/// Opens the dialog that recognises and inserts a picture's diagrams. A pasted picture has no `name`.
void importPicture(Workspace& workspace, const Result<PictureFile>& file, const QString& name = {});

} // namespace boardmark
