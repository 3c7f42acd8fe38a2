#include "app/window/page/page_input.h"

#include "app/editor/writing/clipboard.h"
#include "parsers/editing/writing/typing.h"
#include "views/page/page_edit.h"

#include <QDrag>

namespace boardmark {

PageInput::PageInput(PageEdit& page, ProseEditor& prose, Editor& editor)
    : QObject(&page), m_page(page), m_prose(prose), m_editor(editor) {
    connect(&page, &PageEdit::selectionRequested, &prose, &ProseEditor::select);
    connect(&page, &PageEdit::typed, &prose, &ProseEditor::type);
    connect(&page, &PageEdit::composed, &prose, &ProseEditor::compose);
    connect(&page, &PageEdit::erasePressed, &prose, &ProseEditor::erase);
    connect(&page, &PageEdit::enterPressed, &prose, [&prose] { prose.run(Tr::tr("Typing"), writing::enter); });
    connect(&page, &PageEdit::dragRequested, this, &PageInput::drag);
    connect(&page, &PageEdit::dropped, this, &PageInput::drop);
    const auto showSelection = [this](bool isEdit) {
        m_page.setSelection(m_prose.anchor(), m_prose.caret(), m_prose.composition());
        if (isEdit && m_page.hasFocus())
            m_page.revealCaret();
    };
    connect(&prose, &ProseEditor::selectionChanged, this, showSelection);
    connect(&editor.document().history(), &QUndoStack::indexChanged, this, [this, showSelection] {
        if (m_prose.isApplying())
            return;
        if (m_page.hasFocus() && !m_editor.isApplying())
            m_prose.findBlank();
        else
            showSelection(false);
    });
    showSelection(false);
}

void PageInput::drag() {
    if (std::unique_ptr<QMimeData> data = mimeDataOf(m_prose, m_editor.document())) {
        auto* drag = new QDrag(&m_page);
        drag->setMimeData(data.release());
        // Only a drop on this page moves it, which that does itself.
        drag->exec(Qt::CopyAction | Qt::MoveAction, Qt::CopyAction);
    }
}

void PageInput::drop(const QMimeData* data, int position, bool isMove) {
    if (isMove)
        return m_prose.moveSelectionTo(position);
    m_prose.select(position, position);
    if (const ProseEditor::Change paste = pasteOf(*data))
        m_prose.run(Tr::tr("Paste"), paste);
    else
        emit otherDataDropped(data);
}

} // namespace boardmark
