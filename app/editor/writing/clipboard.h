// Carries words and diagrams through the clipboard and through drags.
#pragma once

#include "app/editor/writing/prose_editor.h"

#include <QMimeData>

namespace boardmark {

/// The selection as markup, which other programs get as plain text. Null if nothing is selected.
std::unique_ptr<QMimeData> mimeDataOf(const ProseEditor& prose, const Document& document);
/// The edit that pastes words, with any diagrams among them. Null for anything else, such as a picture or a game.
ProseEditor::Change pasteOf(const QMimeData& data);

} // namespace boardmark
