// Shows the document's dialect in the status bar, and lets the user change it.
#pragma once

#include "app/editor/document/document.h"

#include <QToolButton>

namespace boardmark {

/// Adds an entry for each dialect, with the document's own ticked.
void addDialectsTo(QMenu& menu, Document& document);

class DialectButton : public QToolButton {
public:
    explicit DialectButton(Document& document);
};

} // namespace boardmark
