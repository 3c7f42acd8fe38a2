// The row at the foot of a new document's page, in which the user can say where the post will go.
#pragma once

#include "app/editor/editor.h"

#include <QWidget>

namespace boardmark {

/// It is shown until the first edit. A choice sets the dialect and the diagram's markup together.
class DestinationBar : public QWidget {
public:
    DestinationBar(Editor& editor, QWidget* page);

private:
    void refresh();

    Editor& m_editor;
};

} // namespace boardmark
