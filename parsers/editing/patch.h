// A change to a document's text. All changes take this form.
#pragma once

#include "model/go/variations/revision.h"
#include "model/text/tr.h"
#include "parsers/api/post.h"

namespace boardmark {

/// A sentence that changes along with the diagrams.
struct SentenceChange {
    /// In the old text.
    int position = 0;
    /// As plain text.
    QString before;
    QString after;
    /// In the text after the rest of the patch.
    Replacements replacements;

    QString summary() const { return Tr::tr("“%1” becomes “%2”").arg(before, after); }
};

/// Either an edit that `Splicer` has verified by reparsing, or unchecked text from `verbatim`.
class Patch {
public:
    /// An unchecked edit: text that the user types, pastes or replaces, or that is loaded from a file.
    static Patch verbatim(Replacements replacements) { return Patch(std::move(replacements)); }

    /// Their ranges are relative to the whole text.
    const Replacements& replacements() const { return m_replacements; }

    /// What the edit loses, each with the range of its diagram in the old text.
    std::vector<Problem> losses;
    QStringList lossMessages() const {
        QStringList messages;
        for (const Problem& loss : losses)
            messages += loss.message;
        return messages;
    }
    /// The diagrams that it adds, changes or moves, by their indexes in the new text.
    Selection changedDiagrams;

    /// Applied after `replacements`, in the same undo step. The user may drop any.
    std::vector<SentenceChange> sentences;
    /// What the prose says about moves or diagrams may no longer hold. The next three tell more, by old indexes.
    bool affectsMentions = false;
    std::vector<go::RenumberedMove> renumberedMoves;
    Selection swappedDiagrams;
    /// Empty unless diagrams are moved.
    std::vector<int> newOrder;

private:
    friend class Splicer;
    explicit Patch(Replacements replacements) : m_replacements(std::move(replacements)) {}

    Replacements m_replacements;
};

} // namespace boardmark
