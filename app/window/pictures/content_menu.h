// The menu that corrects a misread cell.
#pragma once

#include "app/window/pictures/game_corrections.h"

#include <QMenu>

namespace boardmark {

struct Style;

class ContentMenu : public QMenu {
    Q_OBJECT

public:
    /// It deletes itself when it closes.
    ContentMenu(const GameCorrections& corrections, const pictures::CellContent& current, const Style& style,
                QWidget* parent);

signals:
    void chosen(const boardmark::pictures::CellContent& content);

private:
    void askForLabel(const GameCorrections& corrections, const pictures::CellContent& current);
};

} // namespace boardmark
