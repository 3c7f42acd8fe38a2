#include "parsers/markup/chess_fence/chess_fence.h"

#include "parsers/markup/chess_fence/fence_format.h"

namespace boardmark::chess_fence {

const Format& formatOf(Plugin plugin) {
    static const FenceFormat logseq(Plugin::Logseq);
    static const FenceFormat caissa(Plugin::Caissa);
    switch (plugin) {
    case Plugin::Chessboard: return chessboardFormat();
    case Plugin::Logseq: return logseq;
    case Plugin::Caissa: return caissa;
    default: return chesserFormat(plugin);
    }
}

Registration registration() {
    return {.formats = {&formatOf(Plugin::Chessboard), &formatOf(Plugin::Chesser)}};
}

} // namespace boardmark::chess_fence
