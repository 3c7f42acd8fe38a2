#pragma once

#include "model/tool.h"

namespace boardmark {

struct ToolEntry {
    Tool tool;
    QString name;
    /// Typed on the board. Go's letters work in either case; in chess a capital is White, as in FEN.
    QChar key;
};

struct ToolGroup {
    QString title;
    std::vector<ToolEntry> entries;
};

/// The first tool is the one a game starts with.
std::vector<ToolGroup> toolsFor(Game game);

/// A key as the user has to press it: "B", "Shift+K".
QString keyName(QChar key, Game game);

} // namespace boardmark
