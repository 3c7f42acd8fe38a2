// A change to a document's text. All changes take this form.
#pragma once

#include "parsers/api/post.h"

namespace boardmark {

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

private:
    friend class Splicer;
    explicit Patch(Replacements replacements) : m_replacements(std::move(replacements)) {}

    Replacements m_replacements;
};

} // namespace boardmark
