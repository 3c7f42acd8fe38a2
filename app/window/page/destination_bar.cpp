#include "app/window/page/destination_bar.h"

#include "model/text/tr.h"
#include "parsers/registry/destinations.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace boardmark {

DestinationBar::DestinationBar(Editor& editor, QWidget* page) : QWidget(page), m_editor(editor) {
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    setCursor(Qt::ArrowCursor);
    auto* row = new QHBoxLayout(this);
    row->addStretch();
    auto* label = new QLabel(Tr::tr("This post is for"));
    label->setForegroundRole(QPalette::PlaceholderText);
    row->addWidget(label);
    for (const Destination& destination : allDestinations()) {
        auto* button = new QToolButton;
        button->setObjectName("for-" + destination.dialect->id());
        button->setText(destination.title);
        button->setCheckable(true);
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, destination, page] {
            m_editor.startFor(*destination.dialect, m_editor.diagram(),
                              destination.formatOf(gameOf(m_editor.diagram())));
            refresh();
            page->setFocus();
        });
    }
    row->addStretch();
    connect(&editor.document(), &Document::changed, this, &DestinationBar::refresh);
    connect(&editor.document(), &Document::pathChanged, this, &DestinationBar::refresh, Qt::QueuedConnection);
    refresh();
}

void DestinationBar::refresh() {
    setVisible(m_editor.isUntouched() && m_editor.hasDiagram());
    for (const Destination& destination : isHidden() ? std::vector<Destination>() : allDestinations()) {
        auto* button = findChild<QToolButton*>("for-" + destination.dialect->id());
        button->setChecked(destination.dialect == &m_editor.document().dialect());
        button->setVisible(destination.formatOf(gameOf(m_editor.diagram())));
    }
}

} // namespace boardmark
