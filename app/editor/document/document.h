// The text that is being edited, with its undo history.
#pragma once

#include "app/editor/document/text_replica.h"
#include "model/text/change_set.h"
#include "model/tree/post_tree.h"
#include "parsers/editing/patch.h"
#include "parsers/encoding/encoding.h"

#include <QFutureWatcher>
#include <QTimer>
#include <QUndoStack>

namespace boardmark {

struct Rescan;

/// One exact text, the diagrams found in it, and the one undo history for typing and clicking alike.
class Document : public QObject {
    Q_OBJECT

public:
    /// Neighbouring edits with the same key undo as one.
    using MergeKey = quint64;
    static constexpr MergeKey noMerge = 0;

    const QString& text() const { return m_content.text; }
    const DecodedText& content() const { return m_content; }
    /// For work on another thread. It follows the edits until the next reset.
    const std::shared_ptr<TextReplica>& replica() const { return m_replica; }
    /// As the file is to hold them.
    Result<QByteArray> bytes() const;
    void setFileFormat(const FileFormat& format) { m_content.format = format; }
    /// Empty while untitled.
    const QString& path() const { return m_path; }
    void setPath(const QString& path);

    /// Stands for the file's bytes as they were last read or written. Empty if those are not known.
    const QByteArray& diskDigest() const { return m_diskDigest; }
    void setDiskDigest(const QByteArray& digest);
    static QByteArray digestOf(const QByteArray& bytes);

    /// In a long text, an edit whose effect may reach far then scans only its neighbourhood. The whole is scanned in
    /// the background once the edits pause, and `changed` is signalled again if that finds otherwise.
    void scanLongTextsLater();
    /// Makes the spans exact now.
    void settle();
    const std::vector<Span>& spans() const { return m_spans; }
    int count() const { return static_cast<int>(m_spans.size()); }
    /// It holds until the next change.
    Post post() const { return {text(), m_spans}; }
    /// Stays the same for as long as the diagram's text does.
    quint64 revisionOf(int index) const { return m_entries[index].revision; }
    /// Stays the same through edits of the prose alone.
    quint64 revisionOfDiagrams() const { return m_revisionOfDiagrams; }
    /// Stays the same through edits of that diagram alone, wherever others come and go.
    quint64 identityOf(int index) const { return m_entries[index].identity; }
    /// Counted from the start of the span, with repeats merged.
    const std::vector<Problem>& problemsOf(int index) const;
    /// Brought up to date when asked for.
    const PostTree& moveTree() const;
    /// The markup of its prose.
    article::Dialect dialect() const;
    Parsed parse(int index) const { return post().parse(index); }
    /// A diagram without moves, in a markup that cannot say whose turn it is, learns that from the one it follows.
    Diagram readyToPlay(int index, Diagram diagram) const;

    /// The first diagram that ends at or after `position`; `count()` if there is none.
    int firstReaching(int position) const;
    std::optional<int> diagramAt(int position) const;

    QUndoStack& history() { return m_history; }
    bool isModified() const { return !m_history.isClean(); }

    /// Starts afresh, without history.
    void reset(DecodedText content, const QString& path = {});
    /// The same for content that has been scanned already.
    void reset(DecodedText content, std::vector<Span> spans, const QString& path);
    void apply(const Patch& patch, const QString& title, MergeKey key = noMerge);
    /// One undo step that takes over the text with its encoding and line ends.
    void replaceContent(const DecodedText& content, const QString& title);
    MergeKey newMergeKey() { return ++m_lastMergeKey; }

signals:
    void wasReset();
    /// For a mirror of the text: applied in the order they are signalled, these keep it equal.
    void replaced(const boardmark::Replacement& replacement);
    /// After an edit, undo or redo, when the spans are up to date.
    void changed(const boardmark::ChangeSet& changes);
    void pathChanged();
    void diskDigestChanged();

private:
    class Edit;

    struct Findings {
        SharedHistory history;
        /// With a continuity error, the last of them is about that.
        std::vector<Problem> problems;
        std::optional<ContinuityError> error;
        /// The revision of the diagram that it should follow from.
        quint64 parentRevision = 0;
    };

    /// What is known about the span of the same index.
    struct Entry {
        quint64 revision = 0;
        quint64 identity = revision;
        /// Found when first asked for.
        mutable std::optional<Findings> findings;
    };

    Findings& findingsOf(int index) const;
    /// Applies steps one after another, and returns the steps that undo them.
    std::vector<ChangeSet> applySteps(const std::vector<ChangeSet>& steps);
    void confirm(std::vector<Span> spans);
    /// Takes the new spans, and keeps the entries of those that the change did not touch.
    void adopt(Rescan rescan, const ChangeSet& changes);

    DecodedText m_content;
    std::shared_ptr<TextReplica> m_replica = std::make_shared<TextReplica>(QString());
    QString m_path;
    QByteArray m_diskDigest;
    std::vector<Span> m_spans;
    std::vector<Entry> m_entries;
    /// Found when first asked for.
    mutable std::optional<article::Dialect> m_dialect;
    mutable PostTree m_tree;
    mutable quint64 m_revisionOfTree = 0;
    quint64 m_revisionOfDiagrams = 0;
    quint64 m_lastRevision = 0;
    MergeKey m_lastMergeKey = noMerge;
    bool m_scansLater = false;
    /// The spans far from the last edits may be out of date.
    bool m_isGuess = false;
    TextRange m_lastChange;
    QTimer m_rescanDue;
    QFutureWatcher<std::vector<Span>> m_rescan;
    QUndoStack m_history;
};

} // namespace boardmark
