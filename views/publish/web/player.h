// The board of a page that plays: its controls, and every position as a list of ready-made SVG elements.
#pragma once

#include "model/playing/post_moves.h"
#include "views/publish/web/shared_svg.h"

namespace boardmark {

/// Gives each run that names a move its node.
void linkMoves(article::Article& blocks, const std::vector<PostMoves::Link>& links);

/// The elements that resources/publish/player.js works with. `sceneOf` returns nothing to cancel.
std::optional<QString> playerHtml(const PostMoves& moves, SharedSvg& shared,
                                  const std::function<std::optional<Scene>(const Diagram&)>& sceneOf);

} // namespace boardmark
