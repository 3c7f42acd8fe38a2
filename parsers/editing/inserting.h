// The edits that add diagrams to a post.
#pragma once

#include "parsers/editing/patch.h"
#include "parsers/editing/spacing.h"

#include <functional>

namespace boardmark {

/// The user's position, which decides where a new diagram goes.
struct Cursor {
    int caret = 0;
    /// The current diagram, if the post has any.
    int diagram = 0;
};

struct FormatPreference {
    /// If set, use this format, and imitate only diagrams that are in it.
    const Format* required = nullptr;
    /// The format for a game that has no diagram in the text yet. May return null.
    std::function<const Format*(Game)> usual = [](Game) -> const Format* { return nullptr; };
};

/// `usual` if it is not null and can express the diagram, otherwise the game's default format.
const Format& formatFor(const Diagram& diagram, const Format* usual);

/// The splice that inserts `markup`, which has line feeds and at least one diagram.
Splice insertionOf(const Post& post, const InsertionPoint& point, const QString& markup);

/// Inserts text that contains diagrams, without converting it.
Result<Patch> insertText(const Post& post, Cursor cursor, const QString& text);

/// Writes an excerpt in the style of the diagram of each game that is nearest to `position`. Without one, it uses
/// `formatFor` with the `usual` format.
Markup markupNear(const Post& post, int position, const Excerpt& excerpt, const FormatPreference& preference);
/// Inserts an excerpt, written as by `markupNear`.
Result<Patch> insertExcerpt(const Post& post, Cursor cursor, const Excerpt& excerpt,
                            const FormatPreference& preference = {});
/// Inserts a follow-up of diagram `example`, in its style. It goes after the passage of diagram `index`, or at `caret`
/// if that is in a spoiler after the example.
Result<Patch> insertFollowUp(const Post& post, int index, const Diagram& diagram, int example, int caret = 0);
/// Whether a diagram is inside a quotation.
bool isQuoted(const Post& post, int index);
/// Copies diagrams with their wrappers, but without their prose.
Result<Patch> duplicateDiagrams(const Post& post, const Selection& selection);

} // namespace boardmark
