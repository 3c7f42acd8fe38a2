// Collects, by sentence, what an edit of diagrams changes in the prose and what it cannot keep true.
#pragma once

#include "model/mentions/mention.h"
#include "model/text/change_set.h"
#include "parsers/api/post.h"
#include "parsers/editing/patch.h"

#include <QSet>

#include <map>

namespace boardmark {

class SentenceEdits {
public:
    /// `mentions` are those of `post`, before the patch.
    SentenceEdits(const Post& post, const Mentions& mentions, Patch patch);

    /// The post after the patch, with its prose unchanged.
    Post patched() const { return {m_text, m_spans, m_dialect}; }
    const Patch& patch() const { return m_patch; }
    /// The index of a diagram after the patch, or `Mention::none` if it is removed.
    int diagramAfter(int index) const { return m_diagrams[index]; }
    /// Where a mention starts after the patch. Nothing if it is gone.
    std::optional<int> positionAfter(const Mention& mention);

    /// The changes are to offsets of the mention's paragraph. If they cannot be written, the mention is named.
    void change(const Mention& mention, const Replacements& changes);
    /// Adds a loss, unless the sentence has that one already. The message has "%1" for the sentence.
    void name(const Mention& mention, const QString& message);

    Patch finish() &&;
    /// All the changes so far, in the text after the patch.
    Replacements edits() const;

private:
    struct Sentence {
        TextRange offsets;
        Replacements changes;
        Replacements edits;
    };
    /// A paragraph after the patch, and how far a mention has shifted in it.
    using Counterpart = std::pair<const MappedParagraph*, int>;

    void pairDiagrams();
    bool isKept(const Mention& mention) const;
    std::optional<Counterpart> counterpartOf(const Mention& mention);

    Post m_post;
    const Mentions& m_mentions;
    Patch m_patch;
    ChangeSet m_changes;
    const Dialect* m_dialect;
    QString m_text;
    std::vector<Span> m_spans;
    std::vector<int> m_diagrams;
    /// Read only if a mention has moved or its caption was rewritten.
    std::optional<std::vector<MappedParagraph>> m_paragraphs;
    /// For each old paragraph, the new one with the same text.
    std::vector<int> m_equalParagraphs;
    /// By paragraph and first offset.
    std::map<std::pair<int, int>, Sentence> m_sentences;
    QSet<QString> m_named;
};

} // namespace boardmark
