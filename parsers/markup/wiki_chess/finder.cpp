#include "parsers/markup/wiki_chess/finder.h"

#include "parsers/markup/wiki_chess/names.h"

#include <algorithm>

namespace boardmark::wiki {
namespace {

using Kind = Walker::Kind;

struct Start {
    int at;
    chess::Board board;
    bool beginsLine;
};

struct Starts {
    std::vector<Start> calls;
    std::optional<int> unclosedComment;
};

bool beginsLine(QStringView text, int at) {
    while (at > 0 && isBlank(text[at - 1]))
        --at;
    return at > 0 && isLineEnd(text[at - 1]);
}

Starts findStarts(QStringView text) {
    Starts starts;
    NextOccurrence braces(text, u'{');
    NextOccurrence angles(text, u'<');
    HiddenText inNames(text);
    HiddenText hidden(text);
    // Comments and tags are followed only up to the last call, so they cost nothing in a text without one.
    int followed = 0;
    for (int at = braces.from(0); at < text.size(); at = braces.from(std::max(at + 1, followed))) {
        const std::optional<Name> name = hasAt(text, at, u"{{") ? nameAt(text, at + 2, inNames) : std::nullopt;
        if (!name)
            continue;
        for (int angle = angles.from(followed); angle < at; angle = angles.from(followed)) {
            const std::optional<HiddenText::Stretch> stretch = hidden.at(angle);
            followed = stretch && stretch->kind != HiddenText::Kind::Ref ? stretch->range.end : angle + 1;
            if (stretch && stretch->kind == HiddenText::Kind::Comment && !stretch->closed && !starts.unclosedComment)
                starts.unclosedComment = angle;
        }
        if (followed <= at)
            starts.calls.push_back({at, name->board, beginsLine(text, at)});
    }
    return starts;
}

int endOfLine(QStringView text, int at) {
    return static_cast<int>(std::find_if(text.begin() + at, text.end(), isLineEnd) - text.begin());
}

/// Takes in the line after `end` if it only names the files: "a b c".
int withFileLetters(QStringView text, int end) {
    const int begin = trimmed(text, {end, static_cast<int>(text.size())}).begin;
    const TextRange line{begin, endOfLine(text, begin)};
    const QStringView letters = line.in(text);
    const auto isWord = [](QChar a, QChar b) { return !a.isSpace() && b.isLower(); };
    const bool plain = std::adjacent_find(letters.begin(), letters.end(), isWord) == letters.end();
    return plain && letters.startsWith(u"a ") ? line.end : end;
}

/// The end of the line on which an unclosed call has its footer or runs into prose.
int likelyEnd(QStringView text, const Start& start) {
    constexpr int longestCell = 100;
    const std::vector<TextRange> unclosed = prose::unclosedBrackets(text, start.at + 2);
    if (const Walker::Stop stop = Walker(text, start.at + 2, Walker::Separators::Skip, unclosed).finish();
        stop.kind != Kind::End)
        return stop.kind == Kind::Close ? stop.range.end : endOfLine(text, stop.range.end);

    const chess::Board& board = start.board;
    const qint64 lastCell = 2 + qint64{board.files} * board.ranks * board.levels() + 4 * board.rim();
    Walker walker(text, start.at + 2, Walker::Separators::Report, unclosed);
    int bar = -1;
    int filled = 0;
    bool named = false;
    for (Walker::Stop stop = walker.next(); stop.kind != Kind::End; stop = walker.next()) {
        named = named || stop.kind == Kind::Equals;
        if (stop.kind != Kind::Bar)
            continue;
        filled += bar >= 0 && !named ? 1 : 0;
        if (filled > lastCell || (filled > 2 && stop.range.begin - bar > longestCell))
            break;
        bar = stop.range.begin;
        named = false;
    }
    const int end = withFileLetters(text, endOfLine(text, std::max(bar, start.at)));
    return trimmed(text, {start.at, end}).end;
}

} // namespace

std::vector<TextRange> findCalls(QStringView text) {
    const Starts starts = findStarts(text);
    const auto textBefore = [&](auto start) { return start == starts.calls.end() ? text : text.first(start->at); };
    std::vector<TextRange> calls;
    calls.reserve(starts.calls.size());
    auto nextLine = starts.calls.begin();
    // An unclosed call was searched for its end up to here. Searching that stretch again would take quadratic time.
    int searched = 0;
    int end = 0;
    // Each unclosed call is an error, and a flood of them would take long to read and tell nothing more.
    constexpr int mostUnclosed = 1000;
    int unclosed = 0;
    NextOccurrence closers(text, u'}');
    for (auto start = starts.calls.begin(); start != starts.calls.end(); ++start) {
        if (start->at < end)
            continue;
        // A comment left open hides the rest of the page, unless it is the reported fault of a diagram.
        if (starts.unclosedComment >= end && starts.unclosedComment < start->at)
            break;
        if (nextLine <= start)
            nextLine = std::find_if(start + 1, starts.calls.end(), [](const Start& s) { return s.beginsLine; });
        const QStringView reach = textBefore(start->at < searched ? start + 1 : nextLine);
        if (unclosed >= mostUnclosed && closers.from(start->at) >= reach.size())
            continue;
        const Walker::Stop stop = Walker(reach, start->at + 2, Walker::Separators::Skip).finish();
        if (stop.kind != Kind::Close) {
            searched = std::max(searched, static_cast<int>(reach.size()));
            if (++unclosed > mostUnclosed)
                continue;
        }
        end = stop.kind == Kind::Close ? stop.range.end : likelyEnd(textBefore(start + 1), *start);
        const bool isParameter = start->at > 0 && text[start->at - 1] == u'{' && hasAt(text, end, u"}");
        if (!isParameter)
            calls.push_back({start->at, end});
    }
    return calls;
}

std::vector<TextRange> callsBeginningLines(QStringView text) {
    std::vector<TextRange> braces;
    for (const Start& start : findStarts(text).calls) {
        if (start.beginsLine)
            braces.push_back({start.at, start.at + 2});
    }
    return braces;
}

} // namespace boardmark::wiki
