#include "parsers/editing/moves/sentence_edits.h"

#include "model/text/tr.h"
#include "parsers/registry/dialects.h"
#include "parsers/registry/mentions.h"

namespace boardmark {

SentenceEdits::SentenceEdits(const Post& post, const Mentions& mentions, Patch patch)
    : m_post(post), m_mentions(mentions), m_patch(std::move(patch)), m_changes(m_patch.replacements()),
      m_dialect(&dialectOf(post)), m_text(applied(post.text, m_patch.replacements())),
      m_spans(findDiagrams(m_text, *m_dialect)), m_diagrams(post.spans.size(), Mention::none) {
    pairDiagrams();
}

void SentenceEdits::pairDiagrams() {
    std::vector<bool> isTaken(m_spans.size());
    const auto pair = [&](int old, int now) {
        if (now < std::ssize(m_spans) && !isTaken[now]) {
            isTaken[now] = true;
            m_diagrams[old] = now;
        }
    };
    const auto firstEndingAfter = [&](int position) {
        return static_cast<int>(
            std::ranges::partition_point(m_spans, [&](const Span& span) { return span.range.end <= position; }) -
            m_spans.begin());
    };
    if (!m_patch.newOrder.empty()) {
        for (int now = 0; now < std::ssize(m_patch.newOrder); ++now)
            pair(m_patch.newOrder[now], now);
        return;
    }
    // Untouched diagrams come first, and then later ones, so that a removed one finds its place taken.
    for (const bool kept : {true, false}) {
        for (int old = m_post.count() - 1; old >= 0; --old) {
            const TextRange range = trimmed(m_post.text, m_post.spans[old].range);
            if (m_changes.keeps(range) == kept)
                pair(old, firstEndingAfter(
                              m_changes.map(range.begin, kept ? ChangeSet::Bias::After : ChangeSet::Bias::Before)));
        }
    }
}

bool SentenceEdits::isKept(const Mention& mention) const {
    // A moved passage may share its first and last characters with the one that was there.
    const TextRange changed = m_changes.oldRange();
    if (!m_patch.newOrder.empty()) {
        const MappedParagraph& paragraph = m_mentions.paragraphOf(mention);
        const TextRange whole = paragraph.sourceRangeOf({0, static_cast<int>(paragraph.text.size())});
        return !paragraph.isInDiagram() && (whole.end < changed.begin || whole.begin > changed.end);
    }
    return m_changes.keeps(mention.range);
}

std::optional<SentenceEdits::Counterpart> SentenceEdits::counterpartOf(const Mention& mention) {
    if (!m_paragraphs) {
        m_paragraphs = wordsOf(patched()).paragraphs;
        QHash<QString, QList<int>> byText;
        for (int index = 0; index < std::ssize(*m_paragraphs); ++index) {
            if (!(*m_paragraphs)[index].isInDiagram())
                byText[(*m_paragraphs)[index].text] += index;
        }
        for (const MappedParagraph& old : m_mentions.paragraphs) {
            QList<int>& equal = byText[old.text];
            m_equalParagraphs.push_back(equal.isEmpty() || old.isInDiagram() ? Mention::none : equal.takeFirst());
        }
    }
    const MappedParagraph& old = m_mentions.paragraphOf(mention);
    if (!old.isInDiagram()) {
        const int equal = m_equalParagraphs[mention.paragraph];
        return equal == Mention::none ? std::nullopt : std::optional(Counterpart(&(*m_paragraphs)[equal], 0));
    }
    // A caption's notes may have changed round the mention.
    const int diagram = diagramAfter(old.diagramsBefore - 1);
    const QStringView words = old.at(mention.words);
    const qsizetype earlier = old.at({0, mention.words.begin}).count(words);
    const std::span near(std::ranges::lower_bound(*m_paragraphs, diagram + 1, {}, &MappedParagraph::diagramsBefore),
                         std::ranges::upper_bound(*m_paragraphs, diagram + 1, {}, &MappedParagraph::diagramsBefore));
    for (const MappedParagraph& caption : near) {
        if (diagram == Mention::none || !caption.isInDiagram() ||
            caption.text.count(words.toString()) != old.text.count(words.toString()))
            continue;
        qsizetype at = -1;
        for (qsizetype skipped = 0; skipped <= earlier; ++skipped)
            at = caption.text.indexOf(words, at + 1);
        return Counterpart(&caption, static_cast<int>(at) - mention.words.begin);
    }
    return std::nullopt;
}

std::optional<int> SentenceEdits::positionAfter(const Mention& mention) {
    if (isKept(mention))
        return m_changes.map(mention.range).begin;
    const std::optional<Counterpart> other = counterpartOf(mention);
    return other ? std::optional(other->first->sourceRangeOf(mention.words.shifted(other->second)).begin)
                 : std::nullopt;
}

void SentenceEdits::change(const Mention& mention, const Replacements& changes) {
    const MappedParagraph& old = m_mentions.paragraphOf(mention);
    const bool kept = isKept(mention);
    const std::optional<Counterpart> other = kept ? Counterpart(&old, 0) : counterpartOf(mention);
    if (!other && old.isInDiagram())
        return;
    Replacements edits;
    for (const Replacement& change : changes) {
        const std::optional<Replacement> edit =
            other ? other->first->inSource({change.range.shifted(other->second), change.text},
                                           kept ? m_post.text : m_text)
                  : std::nullopt;
        if (!edit)
            return name(mention, Tr::tr("“%1” should change, but its markup is in the way."));
        edits.push_back(
            {edit->range.shifted(kept ? m_changes.map(mention.range).begin - mention.range.begin : 0), edit->text});
    }
    const TextRange offsets = old.sentenceAround(mention.words);
    Sentence& sentence = m_sentences[{mention.paragraph, offsets.begin}];
    sentence.offsets = {offsets.begin, std::max(sentence.offsets.end, offsets.end)};
    sentence.changes.insert(sentence.changes.end(), changes.begin(), changes.end());
    sentence.edits.insert(sentence.edits.end(), edits.begin(), edits.end());
}

void SentenceEdits::name(const Mention& mention, const QString& message) {
    const MappedParagraph& paragraph = m_mentions.paragraphOf(mention);
    const TextRange sentence = paragraph.sentenceAround(mention.words);
    const QString text = message.arg(paragraph.at(sentence).toString().simplified());
    if (const QString key = QString::number(mention.paragraph) + text; !m_named.contains(key)) {
        m_named += key;
        m_patch.losses.push_back({mention.range, Severity::Warning, text});
    }
}

Replacements SentenceEdits::edits() const {
    Replacements all;
    for (const auto& [place, sentence] : m_sentences)
        all.insert(all.end(), sentence.edits.begin(), sentence.edits.end());
    return all;
}

Patch SentenceEdits::finish() && {
    for (auto& [place, sentence] : m_sentences) {
        const MappedParagraph& paragraph = m_mentions.paragraphs[place.first];
        for (const Replacement& change : sentence.changes)
            sentence.offsets.end = std::max(sentence.offsets.end, change.range.end);
        const QStringView before = paragraph.at(sentence.offsets);
        // Blanked notes are left out.
        const auto shown = [](QString text) { return text.remove(QStringLiteral("__")).simplified(); };
        m_patch.sentences.push_back({paragraph.positionOf(sentence.offsets.begin), shown(before.toString()),
                                     shown(applied(before, shifted(sentence.changes, -sentence.offsets.begin))),
                                     std::move(sentence.edits)});
    }
    return std::move(m_patch);
}

} // namespace boardmark
