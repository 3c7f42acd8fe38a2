#include "app/window/pictures/content_menu.h"

#include "model/text/tr.h"
#include "views/controls/tool_icon.h"
#include "views/games.h"
#include "views/render/art/artwork.h"

#include <QInputDialog>

namespace boardmark {

ContentMenu::ContentMenu(const GameCorrections& corrections, const pictures::CellContent& current, const Style& style,
                         QWidget* parent)
    : QMenu(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    Artwork artwork(style);
    constexpr int iconSide = 48;
    for (const std::vector<CellChoice>& group : corrections.choices(current)) {
        if (!isEmpty())
            addSeparator();
        for (const CellChoice& choice : group) {
            QAction* action = addAction(choice.title, this, [this, content = choice.content] { emit chosen(content); });
            if (choice.iconTool)
                action->setIcon(QPixmap::fromImage(toolIcon({*choice.iconTool}, viewOf(corrections.game), artwork,
                                                            iconSide, palette().color(QPalette::Text))));
        }
    }
    if (corrections.labelOf)
        addAction(Tr::tr("Number or letter…"), this, [=, this] { askForLabel(corrections, current); });
}

void ContentMenu::askForLabel(const GameCorrections& corrections, const pictures::CellContent& current) {
    bool accepted = false;
    const QString text =
        QInputDialog::getText(parentWidget(), Tr::tr("Correct the diagram"), Tr::tr("Number or letter:"),
                              QLineEdit::Normal, corrections.labelOf(current), &accepted);
    if (accepted)
        emit chosen(corrections.withLabel(current, text.trimmed()));
}

} // namespace boardmark
