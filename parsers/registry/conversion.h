// Writes diagrams and records in another notation, and names what that loses.
#pragma once

#include "parsers/api/format.h"
#include "parsers/api/post.h"

namespace boardmark {

/// A message for each extra of `before` that `after` lacks.
QStringList lostExtras(const QStringList& before, const QStringList& after = {});

/// A diagram of a text, which is of the writer's game.
Markup markupOf(QStringView source, const Format& format, const Writer& writer);

/// A whole post or article: the diagrams with their prose between them.
Markup markupOf(const Excerpt& excerpt, const Writer& writer);

/// The same with a writer for each game.
Markup markupOf(const Excerpt& excerpt, const std::vector<const Writer*>& writers);
/// The same from a post, whose prose becomes plain text. Empty if it has no diagram of the writer's game.
Markup markupOf(const Post& post, const Writer& writer);
/// Plain text, written so that none of it acts as markup or is found as a diagram.
QString proseOf(const QString& text, const Writer& writer);

/// A diagram in the first notation that holds it whole.
QString fullestMarkup(const Diagram& diagram);

} // namespace boardmark
