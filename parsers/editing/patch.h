// The only form in which a document's text can be changed.
#pragma once

#include "parsers/api/post.h"

namespace boardmark {

/// Either an edit that has been read back, which only `Splicer` makes, or text that is taken as it comes.
class Patch {
public:
    /// What the user types, pastes or replaces in the text itself, or a file brings. It may mean anything.
    static Patch verbatim(Replacements replacements) { return Patch(std::move(replacements)); }

    /// In the whole text.
    const Replacements& replacements() const { return m_replacements; }

    /// What the edit drops, each placed at its diagram in the old text.
    std::vector<Problem> losses;
    QStringList lossMessages() const {
        QStringList messages;
        for (const Problem& loss : losses)
            messages += loss.message;
        return messages;
    }
    /// The diagrams that it made, changed or moved, as the new text counts them.
    Selection subjects;

private:
    friend class Splicer;
    explicit Patch(Replacements replacements) : m_replacements(std::move(replacements)) {}

    Replacements m_replacements;
};

} // namespace boardmark
