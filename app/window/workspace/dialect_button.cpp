#include "app/window/workspace/dialect_button.h"

#include "model/text/tr.h"

#include <QMenu>

namespace boardmark {

void addDialectsTo(QMenu& menu, Document& document) {
    for (const Dialect* dialect : allDialects()) {
        QAction* action =
            menu.addAction(dialect->title(), &document, [dialect, &document] { document.chooseDialect(*dialect); });
        action->setCheckable(true);
        action->setChecked(dialect == &document.dialect());
    }
}

DialectButton::DialectButton(Document& document) {
    setAutoRaise(true);
    setFocusPolicy(Qt::NoFocus);
    setToolTip(Tr::tr("The markup that the text between the diagrams is read in"));
    setAccessibleName(Tr::tr("Text markup"));
    connect(this, &QToolButton::clicked, this, [this, &document] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addDialectsTo(*menu, document);
        menu->popup(mapToGlobal(QPoint(0, -menu->sizeHint().height())));
    });
    const auto showDialect = [this, &document] { setText(document.dialect().title()); };
    connect(&document, &Document::dialectChanged, this, showDialect);
    showDialect();
}

} // namespace boardmark
