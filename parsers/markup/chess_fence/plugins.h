// Which plugin a chess fence is meant for, and what its keys mean there.
#pragma once

#include "parsers/notation/fen/settings.h"
#include "parsers/prose/markdown/fences.h"

namespace boardmark::chess_fence {

/// All but the first use the fence name `chess`, so only the keys tell them apart.
enum class Plugin {
    Chessboard,
    Chesser,
    Unknown, ///< no key tells
    Logseq,  ///< Obsidian Chess has the same keys, or fewer
    Caissa,
};

Plugin pluginOf(const prose::Fence& fence, QStringView text);
const fen::KeySchema& schemaOf(Plugin plugin);

} // namespace boardmark::chess_fence
