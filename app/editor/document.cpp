#include "app/editor/document.h"

#include "app/editor/rescanning.h"
#include "model/go/sequence.h"
#include "model/tr.h"
#include "parsers/editing/reach.h"
#include "parsers/editing/revising.h"
#include "parsers/registry.h"

#include <QCryptographicHash>
#include <QtConcurrentRun>
#include <algorithm>

namespace boardmark {

/// Scanning this much takes about a millisecond.
constexpr int largestScannedAtOnce = 200'000;

class Document::Edit final : public QUndoCommand {
public:
    Edit(Document& document, Replacements replacements, const QString& title, MergeKey key,
         std::optional<FileFormat> format = {})
        : QUndoCommand(title), m_document(document), m_key(key), m_steps{std::move(replacements)},
          m_format(std::move(format)) {}

    // Applying the steps yields those that reverse them, so undoing and redoing are the same.
    void redo() override {
        if (m_format)
            std::swap(*m_format, m_document.m_content.format);
        m_steps = m_document.applySteps(m_steps);
    }
    void undo() override { redo(); }

    int id() const override { return m_key == noMerge ? -1 : 0; }
    bool mergeWith(const QUndoCommand* command) override {
        const auto* later = static_cast<const Edit*>(command);
        if (later->m_key != m_key)
            return false;
        m_steps.insert(m_steps.begin(), later->m_steps.begin(), later->m_steps.end());
        return true;
    }

private:
    Document& m_document;
    MergeKey m_key;
    std::vector<Replacements> m_steps;
    /// A text's line feeds mean nothing without its format, so the two change together.
    std::optional<FileFormat> m_format;
};

void Document::scanLongTextsLater() {
    constexpr int pauseMilliseconds = 150;
    m_scansLater = true;
    m_rescanDue.setSingleShot(true);
    m_rescanDue.setInterval(pauseMilliseconds);
    connect(&m_rescanDue, &QTimer::timeout, this, [this] {
        if (m_isGuess)
            m_rescan.setFuture(QtConcurrent::run([copy = text()] { return scanAll(copy); }));
    });
    connect(this, &Document::replaced, &m_rescan, &QFutureWatcherBase::cancel);
    connect(&m_rescan, &QFutureWatcherBase::finished, this, [this] {
        if (m_isGuess && !m_rescan.isCanceled())
            confirm(m_rescan.result());
    });
}

void Document::settle() {
    if (m_isGuess)
        confirm(scanAll(text()));
}

void Document::confirm(std::vector<Span> spans) {
    m_isGuess = false;
    if (spans == m_spans)
        return;
    adopt(std::move(spans), {}, 0);
    emit changed({m_lastChange.end, m_lastChange.end});
}

void Document::setPath(const QString& path) {
    m_path = path;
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

Document::Findings& Document::findingsOf(int index) const {
    std::optional<Findings>& findings = m_entries[index].findings;
    if (!findings) {
        const Parsed parsed = parse(index);
        findings = {go::footprintOf(parsed.diagram), withRepeatsMerged(parsed.problems)};
    }
    return *findings;
}

const go::Relations& Document::relations() const {
    if (std::exchange(m_relationsAreStale, false)) {
        std::vector<go::SharedFootprint> footprints;
        footprints.reserve(m_entries.size());
        for (int index = 0; index < count(); ++index)
            footprints.push_back(findingsOf(index).footprint);
        m_relations.assign(footprints);
    }
    return m_relations;
}

const std::vector<Problem>& Document::problemsOf(int index) const {
    Findings& findings = findingsOf(index);
    if (!findings.slip && !relations().hasSlip(index))
        return findings.problems;
    if (const std::optional<go::Slip> slip = relations().slipOf(index); slip != findings.slip) {
        if (std::exchange(findings.slip, slip))
            findings.problems.pop_back();
        if (slip)
            findings.problems.push_back(problemOf(*slip, post(), index));
    }
    return findings.problems;
}

article::Dialect Document::dialect() const {
    if (!m_dialect)
        m_dialect = article::dialectOf(post().prose());
    return *m_dialect;
}

Diagram Document::readyToPlay(int index, Diagram diagram) const {
    const go::Numbering numbering = m_spans[index].format->numbering();
    auto* figure = std::get_if<go::Diagram>(&diagram);
    if (!figure || numbering.statesFirstMove || go::moveCount(*figure) > 0)
        return diagram;
    if (const std::optional<go::Descent>& descent = relations().descentOf(index); descent && descent->after > 0) {
        const go::Footprint& parent = *relations().footprint(descent->parent);
        figure->firstColor = parent.colorAfter(descent->after);
        figure->firstNumber = numbering.opening(parent.numberAfter(descent->after), figure->firstColor);
    }
    return diagram;
}

int Document::firstReaching(int position) const {
    const auto found = std::partition_point(m_spans.begin(), m_spans.end(),
                                            [&](const Span& span) { return span.range.end < position; });
    return static_cast<int>(found - m_spans.begin());
}

std::optional<int> Document::diagramAt(int position) const {
    // Where two abut, the position belongs to the one that starts there.
    for (const int index : {firstReaching(position + 1), firstReaching(position)}) {
        if (index < count() && m_spans[index].range.touches(position))
            return index;
    }
    return std::nullopt;
}

void Document::reset(DecodedText content, const QString& path) {
    std::vector<Span> spans = scanAll(content.text);
    reset(std::move(content), std::move(spans), path);
}

void Document::reset(DecodedText content, std::vector<Span> spans, const QString& path) {
    m_content = std::move(content);
    m_diskDigest.clear();
    m_isGuess = false;
    m_spans.clear();
    adopt(std::move(spans), {}, 0);
    m_history.clear();
    emit wasReset();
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
    // Where line feeds stand for other line ends, a carriage return beside one would be saved twice.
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

std::vector<Replacements> Document::applySteps(const std::vector<Replacements>& steps) {
    QString& text = m_content.text;
    const int sizeBefore = static_cast<int>(text.size());
    int keptStart = sizeBefore;
    int keptEnd = sizeBefore;
    bool reachesFar = false;
    std::vector<Replacements> inverse;
    for (const Replacements& step : steps) {
        Replacements undoing;
        int growth = 0;
        for (const Replacement& given : step) {
            const Replacement replacement{given.range.shifted(growth), given.text};
            const TextRange range = replacement.range;
            const int length = static_cast<int>(replacement.text.size());
            reachesFar = reachesFar || mayReachFar(text, replacement);
            keptStart = std::min(keptStart, range.begin);
            keptEnd = std::min(keptEnd, static_cast<int>(text.size()) - range.end);
            undoing.push_back({{range.begin, range.begin + length}, range.in(text).toString()});
            text.replace(range.begin, range.length(), replacement.text);
            growth += length - range.length();
            emit replaced(replacement);
        }
        inverse.push_back(std::move(undoing));
    }
    std::reverse(inverse.begin(), inverse.end());

    const int size = static_cast<int>(text.size());
    const TextRange range{keptStart, std::max(keptStart, size - keptEnd)};
    auto nearby = reachesFar ? std::nullopt : rescanNearby(text, m_spans, range, size - sizeBefore);
    const bool guesses = m_scansLater && size > largestScannedAtOnce && (!nearby || m_isGuess);
    if (guesses) {
        m_rescanDue.start();
        if (!nearby)
            nearby = guessNearby(text, m_spans, range, size - sizeBefore);
    } else if (m_isGuess) {
        nearby.reset();
    }
    m_isGuess = guesses;
    m_lastChange = range;
    adopt(nearby ? std::move(*nearby) : scanAll(text), range, size - sizeBefore);
    emit changed(range);
    return inverse;
}

void Document::adopt(std::vector<Span> spans, TextRange changed, int growth) {
    m_relationsAreStale = true;
    if (changed.begin < article::dialectReach)
        m_dialect.reset();
    const std::vector<Span> oldSpans = std::exchange(m_spans, std::move(spans));
    std::vector<Entry> oldEntries = std::exchange(m_entries, {});
    m_entries.reserve(m_spans.size());
    size_t old = 0;
    std::vector<size_t> fresh;
    for (const Span& span : m_spans) {
        const bool after = span.range.begin >= changed.end;
        const bool untouched = after || span.range.end <= changed.begin;
        const Span former{span.range.shifted(after ? -growth : 0), span.format, span.situated};
        while (untouched && old < oldSpans.size() && oldSpans[old].range.begin < former.range.begin)
            ++old;
        if (untouched && old < oldSpans.size() && oldSpans[old] == former)
            m_entries.push_back(std::move(oldEntries[old++]));
        else {
            fresh.push_back(m_entries.size());
            m_entries.push_back({++m_lastRevision});
        }
    }
    if (fresh.size() == 1 && oldSpans.size() == m_spans.size() && oldSpans[fresh[0]].range.touches(changed.begin))
        m_entries[fresh[0]].identity = oldEntries[fresh[0]].identity;
}

} // namespace boardmark
