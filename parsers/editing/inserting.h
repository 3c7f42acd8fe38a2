// The edits that add diagrams to a post.
#pragma once

#include "parsers/editing/patch.h"
#include "parsers/editing/spacing.h"

#include <functional>

namespace boardmark {

/// Where the user is, which decides where something new goes.
struct Cursor {
    int caret = 0;
    /// The current diagram, if the post has any.
    int diagram = 0;
};

struct FormatWish {
    /// Only a diagram in this format sets the style.
    const Format* required = nullptr;
    /// For a game that has no diagram in the text yet. It may give null.
    std::function<const Format*(Game)> usual = [](Game) -> const Format* { return nullptr; };
};

/// `usual`, unless that is null or cannot hold the diagram.
const Format& formatFor(const Diagram& diagram, const Format* usual);

/// A part of a larger edit. `markup` has line feeds, and at least one diagram.
Splice insertionOf(const Post& post, const Spot& spot, const QString& markup);

/// Adds text that holds diagrams, as it is written.
Result<Patch> insertText(const Post& post, Cursor cursor, const QString& text);

/// Diagrams with their prose, each in the style of the diagram of its game that is nearest to `position`. Without one,
/// they are in the `usual` format if that holds them.
Markup markupNear(const Post& post, int position, const Excerpt& excerpt, const FormatWish& wish);
/// Adds that markup.
Result<Patch> insertExcerpt(const Post& post, Cursor cursor, const Excerpt& excerpt, const FormatWish& wish = {});
/// Adds a diagram that carries on from diagram `example`, in its style. It goes after the passage of diagram `index`,
/// unless `caret` is in a hidden part after the example.
Result<Patch> insertSequel(const Post& post, int index, const Diagram& diagram, int example, int caret = 0);
/// Whether a diagram is in a quotation, and so is someone else's.
bool isQuoted(const Post& post, int index);
/// Copies diagrams with their wrappers, but without their prose.
Result<Patch> duplicateDiagrams(const Post& post, const Selection& selection);

} // namespace boardmark
