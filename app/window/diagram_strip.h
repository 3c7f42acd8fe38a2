// The list of a document's diagrams beside the board.
#pragma once

#include "app/editor/editor.h"
#include "views/render/art/artwork.h"

#include <QListView>

namespace boardmark {

/// Thumbnails of a document's diagrams, to choose and reorder them. It shows only when there are several.
class DiagramStrip : public QListView {
    Q_OBJECT

public:
    explicit DiagramStrip(Editor& editor, QWidget* parent = nullptr);

    void setDiagramStyle(const Style& style);

signals:
    void chosen(int index);
    void dragged(int from, int to);

private:
    class Model;

    void follow();

    Editor& m_editor;
    Model* m_model;
    bool m_following = false;
};

} // namespace boardmark
