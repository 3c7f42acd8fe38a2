#include "app/editor/document/document.h"

#include "app/editor/document/rescanning.h"
#include "model/games/rules.h"
#include "model/go/sequence.h"
#include "model/text/tr.h"
#include "parsers/editing/distant_effects.h"
#include "parsers/editing/revising.h"
#include "parsers/registry/registry.h"

#include <QCryptographicHash>
#include <QtConcurrentRun>
#include <algorithm>

namespace boardmark {
namespace {

/// Scanning this much takes about a millisecond.
constexpr int largestScannedAtOnce = 200'000;

/// Replaces [first, end) with `others`. Later items move only if the count changes.
template <typename Item>
void splice(std::vector<Item>& items, int first, int end, std::vector<Item> others) {
    if (std::ssize(others) == end - first)
        std::ranges::move(others, items.begin() + first);
    else
        items.insert(items.erase(items.begin() + first, items.begin() + end), std::make_move_iterator(others.begin()),
                     std::make_move_iterator(others.end()));
}

} // namespace

class Document::Edit final : public QUndoCommand {
public:
    Edit(Document& document, Replacements replacements, const QString& title, MergeKey key,
         std::optional<FileFormat> format = {})
        : QUndoCommand(title), m_document(document), m_key(key), m_steps{ChangeSet(std::move(replacements))},
          m_format(std::move(format)) {}

    // Applying the steps returns their inverse, so undo and redo are the same operation.
    void redo() override {
        if (m_format)
            std::swap(*m_format, m_document.m_content.format);
        m_steps = m_document.applySteps(m_steps);
    }
    void undo() override { redo(); }

    int id() const override { return 0; }
    bool mergeWith(const QUndoCommand* command) override {
        const auto* later = static_cast<const Edit*>(command);
        if (later->m_key != amending && (m_key == noMerge || later->m_key != m_key))
            return false;
        m_steps.insert(m_steps.begin(), later->m_steps.begin(), later->m_steps.end());
        setObsolete(later->m_key == amending && changesNothing());
        return true;
    }

private:
    bool changesNothing() const {
        constexpr size_t mostSteps = 4;
        if (m_format || m_steps.size() > mostSteps)
            return false;
        QString text = m_document.text();
        for (const ChangeSet& step : m_steps)
            text = applied(text, step.replacements());
        return text == m_document.text();
    }

    Document& m_document;
    MergeKey m_key;
    std::vector<ChangeSet> m_steps;
    /// The format says how line feeds are saved, so it is undone together with the text.
    std::optional<FileFormat> m_format;
};

void Document::enableBackgroundScans() {
    constexpr int pauseMilliseconds = 150;
    m_scansInBackground = true;
    m_rescanTimer.setSingleShot(true);
    m_rescanTimer.setInterval(pauseMilliseconds);
    connect(&m_rescanTimer, &QTimer::timeout, this, [this] {
        if (m_isScanPending)
            m_rescan.setFuture(QtConcurrent::run([textMirror = m_textMirror, dialect = m_dialect] {
                return findDiagrams(textMirror->text(), *dialect);
            }));
    });
    connect(this, &Document::replaced, &m_rescan, &QFutureWatcherBase::cancel);
    connect(&m_rescan, &QFutureWatcherBase::finished, this, [this] {
        if (m_isScanPending && !m_rescan.isCanceled())
            applyFullScan(m_rescan.result());
    });
}

void Document::finishPendingScan() {
    if (m_isScanPending)
        applyFullScan(findDiagrams(text(), dialect()));
}

void Document::applyFullScan(std::vector<Span> spans) {
    m_isScanPending = false;
    if (spans == m_spans)
        return;
    applyRescan({0, count(), std::move(spans)}, {});
    emit changed(ChangeSet(Replacements{{{m_lastChange.end, m_lastChange.end}, {}}}));
}

void Document::setPath(const QString& path) {
    m_path = path;
    if (const Dialect* implied = dialectOfFile(path); implied && !m_isDialectChosen)
        setDialect(*implied);
    emit pathChanged();
}

void Document::setDiskDigest(const QByteArray& digest) {
    m_diskDigest = digest;
    emit diskDigestChanged();
}

QByteArray Document::digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex();
}

Result<QByteArray> Document::bytes() const {
    if (const std::optional<QByteArray> encoded = encodeText(text(), m_content.format))
        return *encoded;
    return failure(
        Tr::tr("The text has characters that %1 cannot hold.").arg(QString::fromLatin1(m_content.format.encoding)));
}

Document::Analysis& Document::analysisOf(int index) const {
    std::optional<Analysis>& analysis = m_entries[index].analysis;
    if (!analysis) {
        const Parsed parsed = parse(index);
        analysis = {historyOf(parsed.diagram), withRepeatsMerged(parsed.problems)};
    }
    return *analysis;
}

const PostTree& Document::moveTree() const {
    if (std::exchange(m_revisionOfTree, m_revisionOfDiagrams) != m_revisionOfDiagrams)
        m_tree.assign(
            count(), [this](int index) -> const auto& { return analysisOf(index).history; });
    return m_tree;
}

const std::vector<Problem>& Document::problemsOf(int index) const {
    Analysis& analysis = analysisOf(index);
    const std::optional<ContinuityError> error = moveTree().continuityErrorOf(index);
    const quint64 parentRevision = error ? revisionOf(error->parentLink.parent) : 0;
    if (std::exchange(analysis.parentRevision, parentRevision) != parentRevision || error != analysis.error) {
        if (std::exchange(analysis.error, error))
            analysis.problems.pop_back();
        if (error)
            analysis.problems.push_back(problemOf(*error, post(), index));
    }
    return analysis.problems;
}

void Document::chooseDialect(const Dialect& dialect) {
    m_isDialectChosen = true;
    setDialect(dialect);
}

void Document::setDialect(const Dialect& dialect) {
    if (std::exchange(m_dialect, &dialect) == &dialect)
        return;
    m_prose.clear();
    m_rescan.cancel();
    applyFullScan(findDiagrams(text(), dialect));
    emit dialectChanged();
}

Diagram Document::withInheritedTurn(int index, Diagram diagram) const {
    const auto numbering = m_spans[index].format->numbering();
    if (numbering.statesFirstMove || moveCount(diagram) > 0)
        return diagram;
    const std::optional<ParentLink>& parentLink = moveTree().parentLinkOf(index);
    return parentLink && parentLink->after > 0
               ? rulesOf(diagram).continuing(diagram, *moveTree().historyOf(parentLink->parent), parentLink->after,
                                             numbering)
               : diagram;
}

int Document::firstEndingAtOrAfter(int position) const {
    const auto found = std::partition_point(m_spans.begin(), m_spans.end(),
                                            [&](const Span& span) { return span.range.end < position; });
    return static_cast<int>(found - m_spans.begin());
}

std::optional<int> Document::diagramAt(int position) const {
    // Where two spans touch, the position belongs to the one that starts there.
    for (const int index : {firstEndingAtOrAfter(position + 1), firstEndingAtOrAfter(position)}) {
        if (index < count() && m_spans[index].range.touches(position))
            return index;
    }
    return std::nullopt;
}

void Document::reset(DecodedText content, const QString& path) {
    const std::vector<Span> all = scanAll(content.text);
    const Dialect& dialect = dialectOf({content.text, all, dialectOfFile(path)});
    std::vector<Span> spans = uncommentedSpans({content.text, all, &dialect});
    reset(std::move(content), std::move(spans), path, &dialect);
}

void Document::reset(DecodedText content, std::vector<Span> spans, const QString& path, const Dialect* dialect) {
    m_dialect = &dialectOf({content.text, spans, dialect});
    m_isDialectChosen = false;
    m_lastChange = {};
    m_prose.clear();
    m_content = std::move(content);
    m_diskDigest.clear();
    m_isScanPending = false;
    m_textMirror = std::make_shared<TextMirror>(text());
    m_spans.clear();
    m_entries.clear();
    ++m_revisionOfDiagrams;
    applyRescan({0, 0, std::move(spans)}, {});
    m_history.clear();
    emit wasReset();
    emit dialectChanged();
    setPath(path);
}

void Document::replaceContent(const DecodedText& content, const QString& title) {
    Replacements change;
    replaceMinimally(change, text(), {0, static_cast<int>(text().size())}, content.text);
    if (!change.empty() || content.format != m_content.format)
        m_history.push(new Edit(*this, std::move(change), title, noMerge, content.format));
}

void Document::apply(const Patch& patch, const QString& title, MergeKey key) {
    Replacements replacements = patch.replacements();
    if (replacements.empty())
        return;
    // If line feeds are converted on saving, an inserted CRLF would be saved with two carriage returns.
    if (m_content.format.lineEnd != u"\n") {
        for (Replacement& replacement : replacements)
            replacement.text = withLineFeeds(replacement.text);
    }
    sortReplacements(replacements);
    // Each replacement shifts the rest of the text in memory, so a large number are merged into one.
    constexpr size_t mostSeparate = 64;
    if (replacements.size() > mostSeparate) {
        const TextRange hull{replacements.front().range.begin, replacements.back().range.end};
        replacements = {{hull, applied(hull.in(text()), shifted(replacements, -hull.begin))}};
    }
    m_history.push(new Edit(*this, std::move(replacements), title, key));
}

std::vector<ChangeSet> Document::applySteps(const std::vector<ChangeSet>& steps) {
    QString& text = m_content.text;
    bool reachesFar = false;
    bool redefinesLinks = false;
    std::vector<ChangeSet> inverse;
    for (const ChangeSet& step : steps) {
        inverse.push_back(step.inverted(text));
        for (const Replacement& replacement : step.inSequence()) {
            reachesFar = reachesFar || mayAffectDistantText(text, replacement);
            redefinesLinks = redefinesLinks || ProseIndex::mayRedefineLinks(text, replacement);
            text.replace(replacement.range.begin, replacement.range.length(), replacement.text);
            emit replaced(replacement);
        }
    }
    std::ranges::reverse(inverse);
    const ChangeSet changes = steps.size() == 1 ? steps.front() : ChangeSet::combined(steps, text);
    m_textMirror->enqueue(changes);

    m_prose.follow(changes, redefinesLinks);
    // When most of the text is new, as after pasting a post, so may its dialect be.
    constexpr int longestTyped = 20;
    const Dialect* const oldDialect = m_dialect;
    if (changes.newRange().length() > std::max<qsizetype>(longestTyped, text.size() / 2) && !m_isDialectChosen)
        m_dialect = &dialectOf({text, scanAll(text), dialectOfFile(m_path)});
    Rescan rescan = rescanNearby({text, m_spans, m_dialect}, changes);
    const bool isCertain = rescan.isCertain && m_dialect == oldDialect && !reachesFar && !m_isScanPending;
    m_isScanPending = !isCertain && m_scansInBackground && text.size() > largestScannedAtOnce;
    if (m_isScanPending)
        m_rescanTimer.start();
    else if (!isCertain)
        rescan = {0, count(), findDiagrams(text, dialect())};
    m_lastChange = changes.newRange();
    if (m_dialect != oldDialect)
        m_prose.clear();
    applyRescan(std::move(rescan), changes);
    emit changed(changes);
    if (m_dialect != oldDialect)
        emit dialectChanged();
    return inverse;
}

void Document::applyRescan(Rescan rescan, const ChangeSet& changes) {
    const TextRange changed = changes.newRange();
    std::vector<Entry> entries;
    entries.reserve(rescan.found.size());
    int old = rescan.first;
    std::vector<int> fresh;
    for (const Span& span : rescan.found) {
        while (old < rescan.end &&
               (!changes.keeps(m_spans[old].range) || changes.map(m_spans[old].range.begin) < span.range.begin))
            ++old;
        if (old < rescan.end &&
            span == Span{changes.map(m_spans[old].range), m_spans[old].format, m_spans[old].formatInContext}) {
            entries.push_back(std::move(m_entries[old++]));
        } else {
            fresh.push_back(static_cast<int>(entries.size()));
            entries.push_back({++m_lastRevision});
        }
    }

    const bool sameCount = std::ssize(entries) == rescan.end - rescan.first;
    if (fresh.size() == 1 && sameCount && m_spans[rescan.first + fresh[0]].range.touches(changed.begin))
        entries[fresh[0]].identity = m_entries[rescan.first + fresh[0]].identity;
    if (!sameCount || std::ranges::any_of(fresh, [&](int index) {
            return rescan.found[index].range.end < changed.begin || rescan.found[index].range.begin > changed.end;
        }))
        m_prose.clear();
    if (!fresh.empty() || !sameCount)
        ++m_revisionOfDiagrams;
    for (int later = rescan.end; changed != changes.oldRange() && later < count(); ++later)
        m_spans[later].range = changes.map(m_spans[later].range);
    splice(m_spans, rescan.first, rescan.end, std::move(rescan.found));
    splice(m_entries, rescan.first, rescan.end, std::move(entries));
}

} // namespace boardmark
