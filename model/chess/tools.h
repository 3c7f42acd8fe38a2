#pragma once

#include "model/tool.h"

namespace boardmark::chess {

bool clickRemoves(const Diagram& diagram, const Tool& tool, Cell cell, const ToolContext& context);
ToolResult click(const Diagram& diagram, const Tool& tool, Cell cell, const ToolContext& context);
ToolResult stroke(const Diagram& diagram, const Tool& tool, Cell from, std::optional<Cell> to,
                  const ToolContext& context);

} // namespace boardmark::chess
