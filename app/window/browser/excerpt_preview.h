// A rendered preview of the markup that is about to be inserted, with its losses.
#pragma once

#include "app/editor/document/prose_index.h"
#include "parsers/editing/patch.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace boardmark {

class PageView;
struct Style;

class ExcerptPreview : public QWidget {
    Q_OBJECT

public:
    explicit ExcerptPreview(QWidget* parent = nullptr);
    ~ExcerptPreview() override;

    void setDiagramStyle(const Style& style);
    void present(const QString& markup, const QStringList& notes);
    const QString& text() const { return m_text; }

private:
    Post post() const { return {m_text, m_spans, m_dialect}; }

    QString m_text;
    std::vector<Span> m_spans;
    const Dialect* m_dialect = nullptr;
    ProseIndex m_prose;
    /// Higher than every revision used before, so that the page's cache is not reused.
    quint64 m_firstRevision = 0;
    PageView* m_page;
    QLabel* m_count;
    QPlainTextEdit* m_notes;
};

} // namespace boardmark
