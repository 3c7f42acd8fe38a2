// Converts diagrams and records to another notation, and reports what is lost.
#pragma once

#include "parsers/api/format.h"
#include "parsers/api/post.h"

namespace boardmark {

/// A message for each item of `before` that is missing from `after`. See `Format::extras`.
QStringList lostExtras(const QStringList& before, const QStringList& after = {});

/// Converts one diagram's source. `writer` must be for the same game.
Markup markupOf(QStringView source, const Format& format, const Writer& writer);

/// Converts all the diagrams of an excerpt, with their prose between them.
Markup markupOf(const Excerpt& excerpt, const Writer& writer);

/// The same, with a writer for each game, and for a document in `dialect` if that is given.
Markup markupOf(const Excerpt& excerpt, const std::vector<const Writer*>& writers, const Dialect* dialect = nullptr);
/// The same for a post, whose prose becomes plain text. Empty if it has no diagram of the writer's game.
Markup markupOf(const Post& post, const Writer& writer);
/// Whether a writer makes one unit of a post, and so should be given all of it.
bool writesWholePost(const Writer& writer);
/// Escapes plain text so that none of it is parsed as markup or as a diagram.
QString escapedProse(const QString& text, const Dialect& dialect);
/// The same as a paragraph. Without a dialect it is in the writer's.
QString proseOf(const Prose::Part& part, const Writer& writer, const Dialect* dialect = nullptr);

/// Writes a diagram in the first notation that can express it without loss.
QString losslessMarkup(const Diagram& diagram);

} // namespace boardmark
