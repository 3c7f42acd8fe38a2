// The gestures and results of editing tools, for any game.
#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace boardmark {

/// How a tool responds to the pointer.
enum class Gesture {
    Click,  ///< acts where the button goes down
    Ask,    ///< like `Click`, after prompting for `ToolContext::answer`
    Paint,  ///< acts on every cell that the drag crosses
    Place,  ///< paints empty cells, but a drag from an occupied cell moves its content
    Stroke, ///< acts once, on the first and last cell of a drag
    Sketch, ///< like `Stroke`, but also acts on a click
    Pick,   ///< like `Stroke`, or by a click on each of the two cells
    Select, ///< drags out a rectangle, or moves the selected one
    Crop,   ///< drags out a rectangle and crops to it
};

/// An edit that the user must confirm or choose first.
template <typename Diagram>
struct BasicSuggestion {
    QString question;
    QString title;
    Diagram diagram;
};

template <typename Diagram>
struct BasicToolResult {
    /// `nullopt` if the tool refused, in which case `hint` says why, or had nothing to do.
    std::optional<Diagram> diagram;
    QString hint;
    /// `diagram` is to be inserted after the current one, which is full or inside a quotation.
    bool followsUp = false;
    /// The hover preview, if it differs from `diagram`.
    std::optional<Diagram> preview;
    std::optional<int> placedMove;
    /// Alternatives for the user to choose from, in place of `diagram`.
    std::vector<BasicSuggestion<Diagram>> choices;
};

} // namespace boardmark
