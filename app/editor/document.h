#pragma once

#include "parsers/format.h"
#include "parsers/text/encoding.h"

#include <QUndoStack>

namespace boardmark {

/// One exact text, the diagrams found in it, and the one undo history for typing and clicking alike.
class Document : public QObject {
    Q_OBJECT

public:
    struct Entry {
        Span span;
        /// Counted from the start of the span.
        std::vector<Problem> problems;
        /// Stays the same for as long as the diagram's text does.
        quint64 revision = 0;
    };

    /// Neighbouring edits with the same key undo as one.
    using MergeKey = quint64;
    static constexpr MergeKey noMerge = 0;

    const QString& text() const { return m_content.text; }
    const DecodedText& content() const { return m_content; }
    void setFileFormat(const FileFormat& format) { m_content.format = format; }
    /// Empty while untitled.
    const QString& path() const { return m_path; }
    void setPath(const QString& path);

    const std::vector<Entry>& entries() const { return m_entries; }
    int count() const { return static_cast<int>(m_entries.size()); }
    std::vector<Span> spans() const;
    Parsed parse(int index) const;
    /// The first diagram that ends at or after `position`; `count()` if there is none.
    int firstReaching(int position) const;
    std::optional<int> diagramAt(int position) const;

    QUndoStack& history() { return m_history; }
    bool isModified() const { return !m_history.isClean(); }

    /// Starts afresh, without history.
    void reset(DecodedText content, const QString& path = {});
    void apply(Replacements replacements, const QString& title, MergeKey key = noMerge);
    MergeKey newMergeKey() { return ++m_lastMergeKey; }

signals:
    void wasReset();
    /// For a mirror of the text: applied in the order they are signalled, these keep it equal.
    void replaced(const boardmark::Replacement& replacement);
    /// After an edit, undo or redo, when the entries are up to date. `range` holds all that is new.
    void changed(boardmark::TextRange range);
    void pathChanged();

private:
    class Edit;

    /// Applies steps one after another, and returns the steps that undo them.
    std::vector<Replacements> applySteps(const std::vector<Replacements>& steps);
    /// Takes the new spans, and parses those that the change touched.
    void adopt(const std::vector<Span>& spans, TextRange changed, int growth);

    DecodedText m_content;
    QString m_path;
    std::vector<Entry> m_entries;
    quint64 m_lastRevision = 0;
    MergeKey m_lastMergeKey = noMerge;
    QUndoStack m_history;
};

} // namespace boardmark
