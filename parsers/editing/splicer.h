// Turns the parts of an edit into a patch, and refuses it unless the text reads back as intended.
#pragma once

#include "model/post/outline.h"
#include "parsers/editing/patch.h"

namespace boardmark {

Outline outlineOf(const Post& post);

/// What a diagram must read as.
struct Reading {
    const Format* format = nullptr;
    /// Nothing for any diagram.
    std::optional<Diagram> diagram;
};

/// One part of an edit: new text for a range, which takes the place of any diagrams in it.
struct Splice {
    TextRange range;
    /// The ways to write it, the best first. The first that reads back among its neighbours is used.
    QStringList wordings;
    /// The diagrams in the new text.
    std::vector<Reading> diagrams;
    /// Where the edit is this small, what turns the range into its one wording.
    std::optional<Replacements> steps;
    /// The diagram of the old text whose quotes, links and templates must enclose the first new one.
    std::optional<int> heirOf;
};

class Splicer {
public:
    /// How much of the result is read back.
    enum class Check {
        Nearby,   ///< the neighbours, and the whole text only if those seem to differ
        Whole,    ///< every diagram
        Revealing ///< the same, but text may become a diagram
    };

    /// For changes inside diagrams, which cannot alter what encloses what.
    Splicer(const Post& post, Check check) : m_post(post), m_check(check) {}
    /// For changes to the prose as well. It also checks that all text stays in its quotes, links, templates and tables.
    Splicer(const Post& post, const Outline& outline) : m_post(post), m_check(Check::Whole), m_outline(&outline) {}

    /// Splices come in text order.
    void add(Splice splice);
    void addLosses(int diagram, const QStringList& losses);

    void checkAllDiagrams() { m_check = std::max(m_check, Check::Whole); }

    Result<Patch> finish();

private:
    /// A diagram that the new text must hold.
    struct Expected {
        /// Its span if that is `exact`, and otherwise the range of the splice that holds it.
        TextRange range;
        Reading reading;
        bool exact = false;
        bool kept = false;
        std::shared_ptr<const Format> situated;
    };

    /// A stretch that the edit leaves alone.
    struct Kept {
        TextRange before;
        TextRange after;
    };

    int builtEnd() const { return m_base + static_cast<int>(m_built.size()); }
    /// In the new text, up to the end of the last splice.
    int diagramCount() const { return m_passedOver + static_cast<int>(m_expected.size()); }
    void keepUpTo(int position);
    std::vector<Expected> expectedIn(const Splice& splice, const QString& wording) const;
    /// `text` starts at `offset` in the new text.
    static bool matches(QStringView text, const Span& found, const Expected& expected, int offset);
    bool readsBackNearby(const Splice& splice, const QString& wording) const;
    Result<> checkDiagrams(const Post& result) const;
    Result<> checkNesting(const Post& result) const;
    int oldLineOf(int position) const;

    const Post& m_post;
    Check m_check;
    const Outline* m_outline = nullptr;

    /// The new text from `m_base` to the end of the last splice. Before that it is the old text.
    QString m_built;
    int m_base = 0;
    /// How far the old text and its spans are dealt with.
    int m_taken = 0;
    int m_nextSpan = 0;
    /// So many diagrams before the first splice are not in `m_expected` unless the whole text is checked.
    int m_passedOver = 0;
    bool m_started = false;
    bool m_inDoubt = false;

    std::vector<Expected> m_expected;
    std::vector<Kept> m_kept;
    /// The index of a diagram before, and of its heir after.
    std::vector<std::pair<int, int>> m_heirs;
    Patch m_patch{{}};
};

} // namespace boardmark
