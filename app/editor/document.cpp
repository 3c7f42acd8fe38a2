#include "app/editor/document.h"

#include "app/editor/rescanning.h"
#include "parsers/registry.h"

#include <algorithm>

namespace boardmark {

class Document::Edit final : public QUndoCommand {
public:
    Edit(Document& document, Replacements replacements, const QString& title, MergeKey key)
        : QUndoCommand(title), m_document(document), m_key(key), m_steps{std::move(replacements)} {}

    // Each run leaves behind the steps for the other.
    void redo() override { m_steps = m_document.applySteps(m_steps); }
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
};

void Document::setPath(const QString& path) {
    m_path = path;
    emit pathChanged();
}

std::vector<Span> Document::spans() const {
    std::vector<Span> spans;
    spans.reserve(m_entries.size());
    for (const Entry& entry : m_entries)
        spans.push_back(entry.span);
    return spans;
}

Parsed Document::parse(int index) const {
    const Span& span = m_entries[index].span;
    return span.format->parse(span.range.in(text()));
}

int Document::firstReaching(int position) const {
    const auto found = std::partition_point(m_entries.begin(), m_entries.end(),
                                            [&](const Entry& entry) { return entry.span.range.end < position; });
    return static_cast<int>(found - m_entries.begin());
}

std::optional<int> Document::diagramAt(int position) const {
    // Where two abut, the position belongs to the one that starts there.
    for (const int index : {firstReaching(position + 1), firstReaching(position)}) {
        if (index < count() && m_entries[index].span.range.touches(position))
            return index;
    }
    return std::nullopt;
}

void Document::reset(DecodedText content, const QString& path) {
    m_content = std::move(content);
    m_entries.clear();
    adopt(scanAll(text()), {}, 0);
    m_history.clear();
    emit wasReset();
    setPath(path);
}

void Document::apply(Replacements replacements, const QString& title, MergeKey key) {
    if (replacements.empty())
        return;
    sortReplacements(replacements);
    // Each replacement moves the rest of the text, so very many become one.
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
    const auto nearby = reachesFar ? std::nullopt : rescanNearby(text, spans(), range, size - sizeBefore);
    adopt(nearby ? *nearby : scanAll(text), range, size - sizeBefore);
    emit changed(range);
    return inverse;
}

void Document::adopt(const std::vector<Span>& spans, TextRange changed, int growth) {
    std::vector<Entry> old = std::exchange(m_entries, {});
    m_entries.reserve(spans.size());
    auto candidate = old.begin();
    for (const Span& span : spans) {
        const bool after = span.range.begin >= changed.end;
        const bool untouched = after || span.range.end <= changed.begin;
        const Span former{span.range.shifted(after ? -growth : 0), span.format};
        while (untouched && candidate != old.end() && candidate->span.range.begin < former.range.begin)
            ++candidate;
        if (untouched && candidate != old.end() && candidate->span == former)
            m_entries.push_back({span, std::move(candidate->problems), candidate->revision});
        else
            m_entries.push_back({span, span.format->parse(span.range.in(text())).problems, ++m_lastRevision});
    }
}

} // namespace boardmark
