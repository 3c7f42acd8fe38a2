#pragma once

#include "model/diagram.h"

class QWidget;

namespace boardmark {

/// A corner or a side of an empty board: the part that has exactly these edges.
go::Diagram emptyBoardPart(QSize board, go::Edges edges);

/// An empty chess diagram as it is usually set in an article.
chess::Diagram emptyChessDiagram(chess::Board board);

/// Asks for the game, size and part of an empty diagram. Nothing if the user cancels.
std::optional<Diagram> askForNewDiagram(QWidget* parent, Game game);

} // namespace boardmark
