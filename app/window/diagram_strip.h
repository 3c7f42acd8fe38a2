#pragma once

#include "app/window/diagram_editor.h"
#include "views/render/art/artwork.h"

#include <QListView>

namespace boardmark {

/// Thumbnails of a document's diagrams, to choose and reorder them. It shows only when there are several.
class DiagramStrip : public QListView {
    Q_OBJECT

public:
    explicit DiagramStrip(DiagramEditor& editor, QWidget* parent = nullptr);

    void setDiagramStyle(const Style& style);

signals:
    void chosen(int index);

private:
    class Model;

    void follow();

    DiagramEditor& m_editor;
    Model* m_model;
    bool m_following = false;
};

} // namespace boardmark
