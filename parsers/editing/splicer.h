// Combines the parts of an edit into a patch, and rejects it unless the new text parses as intended.
#pragma once

#include "model/post/outline.h"
#include "parsers/editing/patch.h"

namespace boardmark {

Outline outlineOf(const Post& post);
Outline outlineOf(const Post& post, const SyntaxTree& tree);

/// What a diagram must parse as after the edit.
struct ExpectedDiagram {
    const Format* format = nullptr;
    /// If not set, any diagram is accepted.
    std::optional<Diagram> diagram;
};

/// One part of an edit: new text for a range, replacing any diagrams in it.
struct Splice {
    TextRange range;
    /// Candidate texts, the best first. The first that parses correctly among its neighbours is used.
    QStringList candidates;
    /// The diagrams in the new text.
    std::vector<ExpectedDiagram> diagrams;
    /// Optionally, the exact replacements that turn the range into its only candidate.
    std::optional<Replacements> steps;
    /// The old diagram that the first new one replaces. Both must be in the same kinds of quotes, links and templates.
    std::optional<int> replacedDiagram;
};

class Splicer {
public:
    /// How much of the result is parsed again for verification.
    enum class Check {
        Nearby,          ///< the neighbours, and the whole text only if those seem to differ
        Whole,           ///< every diagram
        AllowNewDiagrams ///< the same, but text may become a diagram
    };

    /// For changes inside diagrams, which cannot alter the nesting of the prose.
    Splicer(const Post& post, Check check) : m_post(post), m_check(check) {}
    /// For changes to the prose as well. It also checks that all text stays in its quotes, links, templates and tables.
    Splicer(const Post& post, const Outline& outline) : m_post(post), m_check(Check::Whole), m_outline(&outline) {
        m_patch.affectsMentions = true;
    }

    /// Splices must be added in text order.
    void add(Splice splice);
    void addLosses(int diagram, const QStringList& losses);

    /// Notes that a diagram's moves get other numbers or colours, or that its board is transformed.
    void noteRenamedMoves(int diagram, bool swapsColors) {
        m_patch.affectsMentions = true;
        if (swapsColors)
            m_patch.swappedDiagrams.push_back(diagram);
    }
    void checkAllDiagrams() { m_check = std::max(m_check, Check::Whole); }

    Result<Patch> finish();
    /// In the new text so far, and after a whole check in all of it.
    int diagramCount() const { return m_skippedDiagrams + static_cast<int>(m_expected.size()); }

private:
    /// A diagram that the new text must contain.
    struct ExpectedSpan {
        /// Its span if `exact` is set, and otherwise the range of the splice that contains it.
        TextRange range;
        ExpectedDiagram expectation;
        bool exact = false;
        bool kept = false;
        std::shared_ptr<const Format> formatInContext;
    };

    /// Unchanged text, with its range before and after the edit.
    struct Kept {
        TextRange before;
        TextRange after;
    };

    int builtEnd() const { return m_base + static_cast<int>(m_built.size()); }
    /// The number of diagrams in the new text, up to the end of the last splice.
    void keepUpTo(int position);
    std::vector<ExpectedSpan> expectedIn(const Splice& splice, const QString& candidate) const;
    /// `text` starts at `offset` in the new text.
    static bool matches(QStringView text, const Span& found, const ExpectedSpan& expected, int offset);
    bool readsBackNearby(const Splice& splice, const QString& candidate) const;
    Result<> checkDiagrams(const Post& result) const;
    Result<> checkNesting(const Post& result) const;
    int oldLineOf(int position) const;

    const Post& m_post;
    Check m_check;
    const Outline* m_outline = nullptr;

    /// The new text from `m_base` to the end of the last splice. The text before `m_base` is unchanged.
    QString m_built;
    int m_base = 0;
    /// How much of the old text, and how many of its spans, have been consumed.
    int m_taken = 0;
    int m_nextSpan = 0;
    /// The number of leading diagrams that are left out of `m_expected` unless the whole text is checked.
    int m_skippedDiagrams = 0;
    bool m_started = false;
    bool m_needsFullCheck = false;

    std::vector<ExpectedSpan> m_expected;
    std::vector<Kept> m_kept;
    /// The index of an old diagram, and of the new one that replaces it.
    std::vector<std::pair<int, int>> m_replacedDiagrams;
    Patch m_patch{{}};
};

} // namespace boardmark
