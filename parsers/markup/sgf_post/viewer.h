// What the sites' SGF viewers show of a figure: the forum's player for `[sgf]` tags, and Obsidian's for a fence.
#pragma once

#include "parsers/api/format.h"
#include "parsers/markup/sgf_post/content.h"

namespace boardmark::sgf_post {

enum class Viewer { None, Forum, Obsidian };

/// A longer run of moves is a game to step through rather than a figure.
constexpr int mostMovesInFigure = 100;

/// Both viewers open at the root and never number moves, so this writes the moves as labelled set-up stones. Nothing if
/// the result would parse as a different diagram.
std::optional<Content> labelledFigureOf(const go::Diagram& diagram);

/// The features of a fitted diagram that SGF can express, but the viewer does not show.
std::vector<Loss> lossesIn(Viewer viewer, const go::Diagram& diagram);

/// The forum pairs the first `[go]` of a post with the next `[/go]`, even if it is the point G5 in SGF.
std::optional<Problem> pointTakenForTag(QStringView source);

} // namespace boardmark::sgf_post
