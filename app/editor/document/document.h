// The text that is being edited, with its undo history.
#pragma once

#include "app/editor/document/prose_index.h"
#include "app/editor/document/text_mirror.h"
#include "model/text/change_set.h"
#include "model/tree/post_tree.h"
#include "parsers/editing/patch.h"
#include "parsers/encoding/encoding.h"
#include "parsers/registry/dialects.h"

#include <QFutureWatcher>
#include <QTimer>
#include <QUndoStack>

namespace boardmark {

struct Rescan;

/// The text, the diagrams found in it, and one undo history for both text and board edits.
class Document : public QObject {
    Q_OBJECT

public:
    /// Consecutive edits with the same key are one undo step.
    using MergeKey = quint64;
    static constexpr MergeKey noMerge = 0;

    const QString& text() const { return m_content.text; }
    const DecodedText& content() const { return m_content; }
    /// A copy of the text for other threads. It tracks edits until the next reset.
    const std::shared_ptr<TextMirror>& textMirror() const { return m_textMirror; }
    /// The text encoded for saving.
    Result<QByteArray> bytes() const;
    void setFileFormat(const FileFormat& format) { m_content.format = format; }
    /// Empty while untitled.
    const QString& path() const { return m_path; }
    void setPath(const QString& path);

    /// A hash of the file as last read or written. Empty if unknown.
    const QByteArray& diskDigest() const { return m_diskDigest; }
    void setDiskDigest(const QByteArray& digest);
    static QByteArray digestOf(const QByteArray& bytes);

    /// From now on, an edit in a long text rescans only its surroundings. If it may affect distant diagrams, a full
    /// scan runs in the background once editing pauses, and emits `changed` again if the spans differ.
    void enableBackgroundScans();
    /// Runs any pending full scan now, so that the spans are exact.
    void finishPendingScan();
    const std::vector<Span>& spans() const { return m_spans; }
    int count() const { return static_cast<int>(m_spans.size()); }
    /// Valid until the next change.
    Post post() const { return {text(), m_spans, m_dialect}; }
    /// Changes whenever that diagram's text does.
    quint64 revisionOf(int index) const { return m_entries[index].revision; }
    /// Changes when any diagram is added, removed or edited, but not when only prose is.
    quint64 revisionOfDiagrams() const { return m_revisionOfDiagrams; }
    /// An ID that survives edits of the diagram and the insertion or removal of others.
    quint64 identityOf(int index) const { return m_entries[index].identity; }
    /// Ranges are relative to the span. Repeated problems are merged.
    const std::vector<Problem>& problemsOf(int index) const;
    /// Updated on demand.
    const PostTree& moveTree() const;
    /// Unless the user or the file's name has said, it is guessed when a text is opened or pasted, and never while
    /// typing.
    const Dialect& dialect() const { return *m_dialect; }
    void chooseDialect(const Dialect& dialect);
    bool isDialectChosen() const { return m_isDialectChosen; }
    /// See `ProseIndex`.
    std::shared_ptr<const ProseIndex::Part> proseAt(int position) const { return m_prose.partAt(post(), position); }
    std::shared_ptr<const article::Section> sectionAt(int position, std::optional<int> caret = {}) const {
        return m_prose.sectionAt(post(), position, caret);
    }
    ProseIndex::Surroundings surroundingsOf(TextRange range, bool changesBlocks) const {
        return m_prose.surroundingsOf(post(), range, changesBlocks);
    }
    Parsed parse(int index) const { return post().parse(index); }
    /// Sets whose turn it is from the parent diagram, if `diagram` has no moves and its format cannot store that.
    Diagram withInheritedTurn(int index, Diagram diagram) const;

    /// The first diagram that ends at or after `position`; `count()` if there is none.
    int firstEndingAtOrAfter(int position) const;
    std::optional<int> diagramAt(int position) const;

    QUndoStack& history() { return m_history; }
    bool isModified() const { return !m_history.isClean(); }

    /// Replaces the content and clears the history.
    void reset(DecodedText content, const QString& path = {});
    /// The same for content that has been scanned already.
    void reset(DecodedText content, std::vector<Span> spans, const QString& path, const Dialect* dialect = nullptr);
    void apply(const Patch& patch, const QString& title, MergeKey key = noMerge);
    /// Adds to the last undo step, which is dropped if nothing is left of it.
    void amend(const Patch& patch, const QString& title) { apply(patch, title, amending); }
    /// Replaces the text, encoding and line ends in one undo step.
    void replaceContent(const DecodedText& content, const QString& title);
    MergeKey newMergeKey() { return ++m_lastMergeKey; }

signals:
    void wasReset();
    /// Applying these in the order emitted keeps a copy of the text in sync.
    void replaced(const boardmark::Replacement& replacement);
    /// After an edit, undo or redo, when the spans are up to date.
    void changed(const boardmark::ChangeSet& changes);
    void dialectChanged();
    void pathChanged();
    void diskDigestChanged();

private:
    class Edit;
    static constexpr MergeKey amending = std::numeric_limits<MergeKey>::max();

    struct Analysis {
        SharedHistory history;
        /// Ends with the problem for `error`, if that is set.
        std::vector<Problem> problems;
        std::optional<ContinuityError> error;
        /// The parent diagram's revision when `error` was found.
        quint64 parentRevision = 0;
    };

    /// Cached data for the span with the same index.
    struct Entry {
        quint64 revision = 0;
        quint64 identity = revision;
        /// Computed on demand.
        mutable std::optional<Analysis> analysis;
    };

    Analysis& analysisOf(int index) const;
    /// Applies steps one after another, and returns the steps that undo them.
    std::vector<ChangeSet> applySteps(const std::vector<ChangeSet>& steps);
    void setDialect(const Dialect& dialect);
    void applyFullScan(std::vector<Span> spans);
    /// Installs the rescanned spans, keeping the entries of those that the change did not touch.
    void applyRescan(Rescan rescan, const ChangeSet& changes);

    DecodedText m_content;
    std::shared_ptr<TextMirror> m_textMirror = std::make_shared<TextMirror>(QString());
    QString m_path;
    QByteArray m_diskDigest;
    std::vector<Span> m_spans;
    std::vector<Entry> m_entries;
    const Dialect* m_dialect = allDialects().front();
    bool m_isDialectChosen = false;
    mutable ProseIndex m_prose;
    mutable PostTree m_tree;
    mutable quint64 m_revisionOfTree = 0;
    quint64 m_revisionOfDiagrams = 0;
    quint64 m_lastRevision = 0;
    MergeKey m_lastMergeKey = noMerge;
    bool m_scansInBackground = false;
    /// A full scan is pending, so spans far from the last edits may be stale.
    bool m_isScanPending = false;
    TextRange m_lastChange;
    QTimer m_rescanTimer;
    QFutureWatcher<std::vector<Span>> m_rescan;
    QUndoStack m_history;
};

} // namespace boardmark
