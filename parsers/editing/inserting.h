// The edits that add diagrams to a post.
#pragma once

#include "parsers/editing/patch.h"
#include "parsers/editing/spacing.h"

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
    const Format* usual = nullptr;
};

/// `usual`, unless that is null or cannot hold the diagram.
const Format& formatFor(const Diagram& diagram, const Format* usual);

/// A part of a larger edit. `markup` has line feeds, and at least one diagram.
Splice insertionOf(const Post& post, const Spot& spot, const QString& markup);

/// Adds text that holds diagrams, as it is written.
Result<Patch> insertText(const Post& post, Cursor cursor, const QString& text);

/// Adds diagrams with their prose, in the style of the nearest diagram of their game. Without one, they are in the
/// `usual` format if that holds them.
Result<Patch> insertExcerpt(const Post& post, Cursor cursor, const Excerpt& excerpt, FormatWish wish = {});

/// Adds a diagram that carries on from diagram `example`, in its style, after the passage of diagram `index`.
Result<Patch> insertSequel(const Post& post, int index, const Diagram& diagram, int example);

/// Copies diagrams with their wrappers, but without their prose.
Result<Patch> duplicateDiagrams(const Post& post, const Selection& selection);

} // namespace boardmark
