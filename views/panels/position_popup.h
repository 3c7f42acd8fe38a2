// A small board that appears beside the pointer.
#pragma once

#include "model/games/diagram.h"
#include "views/render/art/artwork.h"

#include <QLabel>

namespace boardmark {

class PositionPopup : public QLabel {
    Q_OBJECT

public:
    explicit PositionPopup(QWidget* parent);

    /// `cells` are ringed. `pointer` is in global coordinates.
    void showAt(QPoint pointer, const Diagram& diagram, const std::vector<Cell>& cells, const Style& style);
};

} // namespace boardmark
