#include "app/window/browser/excerpt_preview.h"

#include "model/text/tr.h"
#include "parsers/registry/dialects.h"
#include "parsers/registry/registry.h"
#include "views/page/page_view.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>

namespace boardmark {

ExcerptPreview::ExcerptPreview(QWidget* parent)
    : QWidget(parent), m_page(new PageView(m_text, [this](int position) { return m_prose.sectionAt(post(), position); },
                                           {[this](int index) { return post().parse(index).diagram; },
                                            [this](int index) { return m_firstRevision + index; }})),
      m_count(new QLabel), m_notes(new QPlainTextEdit) {
    m_page->setAccessibleName(Tr::tr("Preview"));
    m_page->setFrameShape(QFrame::StyledPanel);
    m_page->setCurrent(-1);
    m_page->setCompact();
    m_count->setForegroundRole(QPalette::PlaceholderText);
    m_notes->setReadOnly(true);
    m_notes->setTabChangesFocus(true);
    m_notes->setAccessibleName(Tr::tr("Warnings"));
    m_notes->setFixedHeight(fontMetrics().lineSpacing() * 3 + 10);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(m_page, 1);
    column->addWidget(m_notes);
    column->addWidget(m_count);
}

/// The page refers to the text, so it must be destroyed first.
ExcerptPreview::~ExcerptPreview() {
    delete m_page;
}

void ExcerptPreview::setDiagramStyle(const Style& style) {
    m_page->setDiagramStyle(style);
}

void ExcerptPreview::present(const QString& markup, const QStringList& notes) {
    m_firstRevision += m_spans.size();
    m_text = markup;
    m_spans = scanAll(m_text);
    m_dialect = &dialectOf({m_text, m_spans});
    m_prose.clear();
    m_page->reset();
    m_count->setText(Tr::tr("Diagrams to insert: %1").arg(m_spans.size()));
    m_notes->setPlainText(notes.join(u'\n'));
    m_notes->setVisible(!notes.isEmpty());
}

} // namespace boardmark
