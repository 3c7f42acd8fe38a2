// Connects the keys, clicks and drops on the page to the prose editor.
#pragma once

#include "app/editor/writing/prose_editor.h"
#include <QMimeData>

namespace boardmark {

class PageEdit;

class PageInput : public QObject {
    Q_OBJECT

public:
    PageInput(PageEdit& page, ProseEditor& prose, Editor& editor);

signals:
    /// Something other than words was dropped. The caret is where it landed.
    void otherDataDropped(const QMimeData* data);

private:
    void drag();
    void drop(const QMimeData* data, int position, bool isMove);

    PageEdit& m_page;
    ProseEditor& m_prose;
    Editor& m_editor;
};

} // namespace boardmark
