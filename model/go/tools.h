#pragma once

#include "model/tool.h"

namespace boardmark::go {

bool clickRemoves(const Diagram& diagram, const Tool& tool, Cell cell, const ToolContext& context);
ToolResult click(const Diagram& diagram, const Tool& tool, Cell cell, const ToolContext& context);
ToolResult stroke(const Diagram& diagram, const Tool& tool, Cell from, std::optional<Cell> to,
                  const ToolContext& context);

/// Links the symbol at `cell`, giving a bare point a letter first. An empty target removes the link.
Diagram withLink(Diagram diagram, Cell cell, const QString& target);

} // namespace boardmark::go
