#include "parsers/prose/wikitext/template_finder.h"

#include "model/post/lines.h"
#include "model/text/searching.h"

#include <algorithm>

namespace boardmark::prose {
namespace {

struct Start {
    int at;
    qint64 lastCellSlot;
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

Starts findStarts(QStringView text, const Recogniser& recognise) {
    Starts starts;
    NextOccurrence braces(text, u'{');
    NextOccurrence angles(text, u'<');
    OpaqueTagFinder inNames(text);
    OpaqueTagFinder hidden(text);
    // Comments and tags are scanned only up to the last call, so they cost nothing in a text without one.
    int followed = 0;
    for (int at = braces.from(0); at < text.size(); at = braces.from(std::max(at + 1, followed))) {
        const std::optional<TemplateName> name =
            hasAt(text, at, u"{{") ? TemplateName::at(text, at + 2, inNames) : std::nullopt;
        const std::optional<qint64> lastCellSlot = name ? recognise(*name, at) : std::nullopt;
        if (!lastCellSlot)
            continue;
        for (int angle = angles.from(followed); angle < at; angle = angles.from(followed)) {
            const std::optional<OpaqueTagFinder::Match> match = hidden.at(angle);
            followed = match && match->kind != OpaqueTagFinder::Kind::Ref ? match->range.end : angle + 1;
            if (match && match->kind == OpaqueTagFinder::Kind::Comment && !match->closed && !starts.unclosedComment)
                starts.unclosedComment = angle;
        }
        if (followed <= at)
            starts.calls.push_back({at, *lastCellSlot, beginsLine(text, at)});
    }
    return starts;
}

/// Extends `end` over the next line if that has only file letters: "a b c".
int withFileLetters(QStringView text, int end) {
    const int begin = trimmed(text, {end, static_cast<int>(text.size())}).begin;
    const TextRange line{begin, lineEnd(text, begin)};
    const QStringView letters = line.in(text);
    const auto isWord = [](QChar a, QChar b) { return !a.isSpace() && b.isLower(); };
    const bool plain = std::adjacent_find(letters.begin(), letters.end(), isWord) == letters.end();
    return plain && letters.startsWith(u"a ") ? line.end : end;
}

/// The end of the line on which an unclosed call has its footer or runs into prose.
int likelyEnd(QStringView text, const Start& start) {
    constexpr int longestCell = 100;
    const std::vector<TextRange> unclosed = unclosedBrackets(text, start.at + 2);
    if (const CallScanner::Stop stop =
            CallScanner(text, start.at + 2, CallScanner::Separators::Skip, unclosed).finish();
        stop.kind != CallScanner::Kind::End)
        return stop.kind == CallScanner::Kind::Close ? stop.range.end : lineEnd(text, stop.range.end);

    CallScanner scanner(text, start.at + 2, CallScanner::Separators::Report, unclosed);
    int bar = -1;
    int filled = 0;
    bool named = false;
    for (CallScanner::Stop stop = scanner.next(); stop.kind != CallScanner::Kind::End; stop = scanner.next()) {
        named = named || stop.kind == CallScanner::Kind::Equals;
        if (stop.kind != CallScanner::Kind::Bar)
            continue;
        filled += bar >= 0 && !named ? 1 : 0;
        if (filled > start.lastCellSlot || (filled > 2 && stop.range.begin - bar > longestCell))
            break;
        bar = stop.range.begin;
        named = false;
    }
    const int end = withFileLetters(text, lineEnd(text, std::max(bar, start.at)));
    return trimmed(text, {start.at, end}).end;
}

} // namespace

std::optional<TemplateName> TemplateName::at(QStringView text, int at, OpaqueTagFinder& hidden) {
    // Bounds the work for each call, whatever follows its braces.
    constexpr int mostSteps = 200;
    TemplateName name;
    QVarLengthArray<char16_t, usualLength>& letters = name.m_letters;
    bool gap = false;
    for (int step = 0; at < text.size() && text[at] != u'|' && text[at] != u'}'; ++step, ++at) {
        const QChar character = text[at];
        if (step == mostSteps || character == u'{')
            return std::nullopt;
        if (character == u'<') {
            const std::optional<OpaqueTagFinder::Match> comment = hidden.at(at);
            if (!comment || !comment->closed || comment->kind != OpaqueTagFinder::Kind::Comment)
                return std::nullopt;
            at = comment->range.end - 1;
        } else if (character == u':' && !name.isFunction()) {
            letters.clear();
        } else if (character == u'_' || character.isSpace()) {
            gap = true;
        } else {
            if (std::exchange(gap, false) && !letters.empty() && letters.back() != u':')
                letters.push_back(u' ');
            name.range = {letters.empty() ? at : name.range.begin, at + 1};
            letters.push_back(character == u'’' ? u'\'' : character.unicode());
        }
    }
    name.end = at;
    return letters.empty() ? std::nullopt : std::optional(name);
}

std::optional<QStringView> TemplateName::after(QStringView stem) const {
    const QStringView name = text();
    if (name.size() < stem.size() || name[0].toUpper() != stem[0].toUpper() ||
        !name.sliced(1).startsWith(stem.sliced(1)))
        return std::nullopt;
    if (name.size() == stem.size())
        return QStringView();
    return name[stem.size()] == u' ' ? std::optional(name.sliced(stem.size() + 1)) : std::nullopt;
}

std::optional<std::pair<int, int>> dimensionsIn(QStringView size) {
    const auto* times = std::find_if_not(size.begin(), size.end(), isAsciiDigit);
    if (times == size.end() || (*times != u'x' && *times != u'×') || !std::all_of(times + 1, size.end(), isAsciiDigit))
        return std::nullopt;
    const std::pair sides(QStringView(size.begin(), times).toInt(), QStringView(times + 1, size.end()).toInt());
    return sides.first > 0 && sides.second > 0 ? std::optional(sides) : std::nullopt;
}

std::vector<TextRange> findCalls(QStringView text, const Recogniser& recognise) {
    const Starts starts = findStarts(text, recognise);
    const auto textBefore = [&](auto start) { return start == starts.calls.end() ? text : text.first(start->at); };
    std::vector<TextRange> calls;
    auto nextLine = starts.calls.begin();
    // An unclosed call was searched for its end up to here. Searching that stretch again would take quadratic time.
    int searched = 0;
    int end = 0;
    // Each unclosed call is an error. More than this many would be slow to parse and tell the user nothing new.
    constexpr int mostUnclosed = 1000;
    int unclosed = 0;
    NextOccurrence closers(text, u'}');
    for (auto start = starts.calls.begin(); start != starts.calls.end(); ++start) {
        if (start->at < end)
            continue;
        // An unclosed comment hides the rest of the page, unless it is inside a diagram, which reports it.
        if (starts.unclosedComment >= end && starts.unclosedComment < start->at)
            break;
        if (nextLine <= start)
            nextLine = std::find_if(start + 1, starts.calls.end(), [](const Start& s) { return s.beginsLine; });
        const QStringView reach = textBefore(start->at < searched ? start + 1 : nextLine);
        if (unclosed >= mostUnclosed && closers.from(start->at) >= reach.size())
            continue;
        const CallScanner::Stop stop = CallScanner(reach, start->at + 2, CallScanner::Separators::Skip).finish();
        if (stop.kind != CallScanner::Kind::Close) {
            searched = std::max(searched, static_cast<int>(reach.size()));
            if (++unclosed > mostUnclosed)
                continue;
        }
        end = stop.kind == CallScanner::Kind::Close ? stop.range.end : likelyEnd(textBefore(start + 1), *start);
        const bool isParameter = start->at > 0 && text[start->at - 1] == u'{' && hasAt(text, end, u"}");
        if (!isParameter)
            calls.push_back({start->at, end});
    }
    return calls;
}

std::vector<TextRange> callsBeginningLines(QStringView text, const Recogniser& recognise) {
    std::vector<TextRange> braces;
    for (const Start& start : findStarts(text, recognise).calls) {
        if (start.beginsLine)
            braces.push_back({start.at, start.at + 2});
    }
    return braces;
}

} // namespace boardmark::prose
