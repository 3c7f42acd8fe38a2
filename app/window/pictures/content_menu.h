// The menu from which a misread cell gets its right content.
#pragma once

#include "parsers/pictures/common/detection.h"

#include <QMenu>

namespace boardmark {

struct Style;

class ContentMenu : public QMenu {
    Q_OBJECT

public:
    /// It deletes itself when it closes.
    ContentMenu(const pictures::CellContent& old, const Style& style, QWidget* parent);

    /// What a key on the board stands for: a piece's letter, or "X", "O" and the other symbols of `$$` markup.
    static std::optional<pictures::CellContent> contentOfKey(QChar key, Game game);

signals:
    void chosen(const boardmark::pictures::CellContent& content);

private:
    void addChoice(const QString& title, const pictures::CellContent& content, const Style& style);
    void addPoints(const go::Point& old, const Style& style);
    void askForLabel(go::Point point);
};

} // namespace boardmark
