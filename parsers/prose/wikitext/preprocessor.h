// Reads the comments, links and nested templates of wikitext.
#pragma once

#include "model/text/searching.h"
#include "model/text/text.h"

#include <QVarLengthArray>

#include <array>
#include <span>

namespace boardmark::prose {

constexpr int deepestNesting = 1000;

/// Finds the ends of comments and of tags whose content is not parsed. Queries in text order take linear time.
class OpaqueTagFinder {
public:
    enum class Kind { Comment, Nowiki, Pre, Ref };

    struct Match {
        Kind kind;
        /// If it is not closed, only its opener: "<!--", "<ref".
        TextRange range;
        bool closed;
    };

    explicit OpaqueTagFinder(QStringView text) : m_text(text), m_tagEnds(text, u'>') {}

    /// What the "<" at `at` opens, if anything.
    std::optional<Match> at(int at);

private:
    /// The end of the first closer that starts at or after `from`, or -1.
    int closerEnd(Kind kind, int from);

    QStringView m_text;
    NextOccurrence m_tagEnds;
    struct Search {
        int from = 0;
        TextRange found{-1, -1};
    };
    std::array<Search, 4> m_searches;
};

/// Scans the inside of a call as MediaWiki's preprocessor does, and stops at that call's own separators and end.
class CallScanner {
public:
    enum class Kind { Bar, Equals, Close, Comment, UnclosedTag, TooDeep, End };
    enum class Separators { Skip, Report };

    struct Stop {
        Kind kind;
        TextRange range;
    };

    /// `plain` lists openers, in text order, to treat as ordinary text. With "]" as `closer` it scans a link.
    CallScanner(QStringView text, int from, Separators separators, std::span<const TextRange> plain = {},
                char16_t closer = u'}')
        : m_text(text), m_at(from), m_separators(separators), m_plain(plain), m_closer(closer), m_hidden(text) {}

    Stop next();
    /// Skips to the next `Close`, `TooDeep` or `End`.
    Stop finish();
    /// The brackets that are open at this point, in text order.
    std::vector<TextRange> openBrackets() const;

private:
    struct Bracket {
        TextRange range;
        char16_t closer;
        bool converter; ///< "-{", which is closed by "}-"

        int levels() const { return range.length() / 2; }
    };

    int runLength(int at, int most) const;
    void open(int at, char16_t closer);
    void close(int at);

    QStringView m_text;
    int m_at;
    Separators m_separators;
    std::span<const TextRange> m_plain;
    char16_t m_closer;
    OpaqueTagFinder m_hidden;
    QVarLengthArray<Bracket, 16> m_open;
    int m_depth = 0;
    /// The end of the last closer. The hyphen of "}-" cannot also begin "-{".
    int m_closed = 0;
};

/// The unmatched brackets after `from` that prevent a call from closing.
std::vector<TextRange> unclosedBrackets(QStringView text, int from);

} // namespace boardmark::prose
