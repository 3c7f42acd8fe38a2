#include "parsers/markup/pgn_position/finder.h"

#include "model/chess/notation.h"
#include "model/chess/piece_letters.h"
#include "model/post/lines.h"
#include "model/text/pattern.h"
#include "model/text/searching.h"
#include "parsers/notation/games/common.h"
#include "parsers/notation/pgn/lexer.h"
#include "parsers/prose/markdown/fences.h"

namespace boardmark::pgn_position {

namespace {

constexpr int longestTag = 600;

/// The end of the well-formed tag that starts at `at`, or 0.
int endOfTag(QStringView text, int at) {
    const QStringView line = text.mid(at, longestTag);
    qsizetype quote = 1;
    while (quote < line.size() &&
           (isAsciiLetter(line[quote]) || (quote > 1 && (isAsciiDigit(line[quote]) || line[quote] == u'_'))))
        ++quote;
    if (!line.startsWith(u'[') || quote == 1 || !line.sliced(quote).startsWith(u" \""))
        return 0;
    const qsizetype close = line.indexOf(u"\"]", quote + 2);
    return close < 0 || lineEnd(line, 0) < close ? 0 : at + static_cast<int>(close) + 2;
}

/// The start of the run of tags that leads up to the one at `at`, but not before `limit`.
int startOfTags(QStringView text, int at, int limit) {
    while (true) {
        const Gap gap = gapBefore(text, at);
        const int earliest = std::max(limit, gap.reach - longestTag);
        if (gap.lineBreaks > 1 || gap.reach <= limit || !text.first(gap.reach).endsWith(u"\"]"))
            return at;
        int open = gap.reach - 2;
        while (open >= earliest && (text[open] != u'[' || endOfTag(text, open) != gap.reach))
            --open;
        if (open < earliest)
            return at;
        at = open;
    }
}

/// Without `[pgn]` tags, a game ends at its result, at an empty line, or before the first word that is not a move.
int endOfMoves(QStringView text, int start) {
    using Kind = pgn::Lexeme::Kind;
    pgn::Lexer lexer(text, start);
    int end = start;
    int reached = start;
    int depth = 0;
    bool numbered = false;
    while (true) {
        const pgn::Lexeme lexeme = lexer.next();
        const Gap gap = gapAfter(text, reached);
        const bool isComment = lexeme.kind == Kind::Comment && text[lexeme.start] == u'{' &&
                               !hasAt(text, lexeme.start, u"{{") && !hasAt(text, lexeme.start, u"{|");
        const bool isMove = lexeme.kind == Kind::Word && numbered && chess::resemblesMove(lexeme.range.in(text));
        const bool isSkipped = gap.reach < lexeme.start && reached == start;
        const bool continues = isComment || isMove || lexeme.kind == Kind::Number ||
                               (lexeme.kind == Kind::Open && numbered) || (lexeme.kind == Kind::Close && depth > 0) ||
                               lexeme.kind == Kind::Result;
        // "* " opens an item of a list.
        const bool isBullet = lexeme.kind == Kind::Result && text[lexeme.start] == u'*' && gap.lineBreaks > 0 &&
                              !endsLine(text, lexeme.range.end);
        const bool isApart = gapBefore(text, lexeme.start).lineBreaks > (reached == start ? 2 : 1);
        if (!continues || isSkipped || isBullet || isApart)
            return end;
        numbered = numbered || lexeme.kind == Kind::Number;
        depth += lexeme.kind == Kind::Open ? 1 : 0;
        depth -= lexeme.kind == Kind::Close ? 1 : 0;
        reached = lexeme.range.end + (isComment ? 1 : 0);
        if (depth == 0 && lexeme.kind != Kind::Number)
            end = reached;
        if (depth == 0 && lexeme.kind == Kind::Result)
            return end;
    }
}

/// A tag, shortcode or element that is made for a game.
struct Opener {
    int begin = 0;
    QString name;

    std::optional<TextRange> closerIn(QStringView text, int from) const {
        for (qsizetype at = from; (at = text.indexOf(u'/', at)) >= 0; ++at) {
            const int end = static_cast<int>(at + 1 + name.size());
            if (!hasAt(text, at + 1, name) || end == text.size())
                continue;
            const qsizetype start = text.mid(at - 4, 4).indexOf(u"{{");
            const qsizetype stop = text.mid(end, 4).indexOf(u"}}");
            if (text[begin] == u'{' && start >= 0 && stop >= 0)
                return TextRange{static_cast<int>(at - 4 + start), static_cast<int>(end + stop + 2)};
            if (text[at - 1] == text[begin] && (text[end] == u']' || text[end] == u'>'))
                return TextRange{static_cast<int>(at) - 1, end + 1};
        }
        return std::nullopt;
    }
};

std::optional<Opener> openerEndingAt(QStringView text, int end, int limit) {
    static const Pattern opener(
        QStringLiteral(R"((?|\[(pgn)(?: [^\[]*)?\]|\{\{[<%] *(%1)\b[^{}]*[>%]\}\}|<(%1)\b[^<>]*>)$)")
            .arg(R"([\w-]*(?:pgn|chess|game)[\w-]*)"),
        Pattern::CaseInsensitiveOption);
    const int begin = std::max(limit, end - longestTag);
    if (begin >= end || !QStringView(u"]}>").contains(text[end - 1]))
        return std::nullopt;
    const QRegularExpressionMatch match = opener.match(TextRange{begin, end}.in(text).toString());
    return match.hasMatch()
               ? std::optional(Opener{begin + static_cast<int>(match.capturedStart()), match.captured(1).toLower()})
               : std::nullopt;
}

std::vector<TextRange> tagsFrom(QStringView text, int at) {
    std::vector<TextRange> tags;
    for (int end = 0; (end = endOfTag(text, at)) > 0;) {
        tags.push_back({at, end});
        const Gap gap = gapAfter(text, end);
        at = gap.lineBreaks > 1 ? end : gap.reach;
    }
    return tags;
}

int endOfTextBefore(QStringView text, int at) {
    const int before = gapBefore(text, at).reach;
    // The end of "<pgn>" is no quote sign.
    return before + (before < at && text[before] == u'>' ? 1 : 0);
}

/// `start` is a tag of the game, or else its first move. `text` ends before the next game's.
Parts partsAround(QStringView text, int start, int limit) {
    Parts parts{.tags = endOfTag(text, start) > 0 ? tagsFrom(text, startOfTags(text, start, limit))
                                                  : std::vector<TextRange>()};
    const int begin = parts.tags.empty() ? start : parts.tags.front().begin;
    const int tagsEnd = parts.tags.empty() ? start : parts.tags.back().end;
    const int before = endOfTextBefore(text, begin);

    if (const auto opener = openerEndingAt(text, before, limit)) {
        if (const std::optional<TextRange> closer = opener->closerIn(text, tagsEnd)) {
            parts.opener = {opener->begin, before};
            parts.closer = *closer;
        }
    }
    const int movesEnd =
        parts.closer.empty() ? endOfMoves(text, tagsEnd) : std::max(gapBefore(text, parts.closer.begin).reach, tagsEnd);
    parts.moves = {std::min(gapAfter(text, tagsEnd).reach, movesEnd), movesEnd};
    parts.range = parts.closer.empty() ? TextRange{begin, movesEnd} : TextRange{parts.opener.begin, parts.closer.end};
    return parts;
}

/// Without a `FEN` tag, only a legal first move shows that it is a game of chess.
bool opensGame(QStringView text, TextRange moves) {
    pgn::Lexer lexer(text.first(moves.end), moves.begin);
    pgn::Lexeme first = lexer.next();
    while (first.kind == pgn::Lexeme::Kind::Comment || first.kind == pgn::Lexeme::Kind::Number)
        first = lexer.next();
    return first.kind == pgn::Lexeme::Kind::Word &&
           std::ranges::any_of(chess::allPieceLetters(), [&](const chess::PieceLetters& letters) {
               return readMove(chess::Position::start(), letters.inEnglish(first.range.in(text))).move.has_value();
           });
}

struct Start {
    int position = 0;
    bool isFenTag = false;
};

/// Each `FEN` tag of chess, and the first of any other run of tags that has a well-known one or an opener.
void addTagStarts(std::vector<Start>& starts, QStringView text) {
    NextOccurrence brackets(text, u'[');
    for (int at = 0; (at = brackets.from(at)) < text.size(); ++at) {
        const std::vector<TextRange> tags = tagsFrom(text, at);
        bool isFamiliar = false;
        bool isOrdinary = true;
        for (const TextRange range : tags) {
            const QStringView written = range.in(text);
            const pgn::Tag tag = pgn::Tag::of(written.sliced(1).chopped(1));
            if (tag.is(u"FEN") && (written.count(u'/') > 1 || written.endsWith(u" \"\"]")))
                starts.push_back({range.begin, true});
            isFamiliar = isFamiliar || tag.isFamiliar();
            isOrdinary = isOrdinary && !tag.is(u"FEN") &&
                         (!tag.is(u"Variant") || isAmong(tag.text().toLower(), u"standard chess"));
        }
        if (isOrdinary && (isFamiliar || (!tags.empty() && openerEndingAt(text, endOfTextBefore(text, at), 0))))
            starts.push_back({at});
        at = tags.empty() ? at : tags.back().end - 1;
    }
}

/// The moves that directly follow an opener with `name` in it.
void addBareStarts(std::vector<Start>& starts, QStringView text, QStringView name) {
    for (qsizetype at = 0; (at = text.indexOf(name, at)) >= 0; at += 3) {
        const QStringView rest = text.mid(at, longestTag);
        const auto* sign =
            std::ranges::find_if(rest, [](QChar c) { return c == u']' || c == u'>' || c == u'}' || isLineEnd(c); });
        int end = static_cast<int>(sign - text.begin());
        while (end < text.size() && QStringView(u"]>}").contains(text[end]) && end - at < longestTag)
            ++end;
        const int first = gapAfter(text, end).reach;
        if (first < text.size() && (text[first] == u'1' || text[first] == u'{') && openerEndingAt(text, end, 0))
            starts.push_back({first});
        at = std::max<qsizetype>(at, end - 3);
    }
}

/// A fence that is needed to tell its game from prose, or that has settings, is part of the diagram.
std::optional<Parts> partsOfFence(QStringView text, const prose::Fence& fence) {
    static const Pattern setting(QStringLiteral("^[a-z-]+:"));
    const auto first = std::ranges::find_if(fence.lines, [&](const prose::Fence::Line& line) {
        return !line.text.empty() && !setting.foundIn(line.text.in(text).toString());
    });
    const auto isTelling = [&](TextRange range) {
        const pgn::Tag tag = pgn::Tag::of(range.in(text).sliced(1).chopped(1));
        return tag.isFamiliar() || tag.is(u"FEN") || tag.is(u"Variant");
    };
    if (first == fence.lines.end() ||
        (fence.name == u"pgn" && std::ranges::any_of(tagsFrom(text, first->text.begin), isTelling)))
        return std::nullopt;
    const auto last = std::find_if(first, fence.lines.end(), [&](const prose::Fence::Line& line) {
        return setting.foundIn(line.text.in(text).toString()) && fence.name != u"pgn";
    });
    const int end = gapBefore(text, last[-1].whole.end).reach;
    Parts parts{{fence.start, fence.end}, tagsFrom(text.first(end), first->text.begin)};
    const int tagsEnd = parts.tags.empty() ? first->text.begin : parts.tags.back().end;
    parts.moves = {std::min(gapAfter(text, tagsEnd).reach, end), end};
    parts.opener = {fence.start, gapBefore(text, first->text.begin).reach};
    parts.closer = {gapAfter(text, end).reach, fence.end};
    const bool hasFen =
        std::ranges::any_of(parts.tags, [&](TextRange tag) { return hasAt(text, tag.begin, u"[fen "); });
    return hasFen || opensGame(text, parts.moves) ? std::optional(parts) : std::nullopt;
}

} // namespace

std::vector<Parts> findGames(QStringView text) {
    std::vector<Parts> fenced;
    for (const QStringView name : {u"pgn", u"chessboard-pgn"}) {
        for (const prose::Fence& fence : prose::findFences(text, name)) {
            if (const std::optional<Parts> parts = fence.name == name ? partsOfFence(text, fence) : std::nullopt)
                fenced.push_back(*parts);
        }
    }
    std::ranges::sort(fenced, {}, [](const Parts& parts) { return parts.range.begin; });
    std::vector<Start> starts;
    addTagStarts(starts, text);
    for (const QStringView name : {u"pgn", u"PGN"})
        addBareStarts(starts, text, name);
    std::ranges::sort(starts, {}, &Start::position);
    std::vector<Parts> games;
    auto fence = fenced.begin();
    for (size_t index = 0; index < starts.size(); ++index) {
        const Start& start = starts[index];
        for (; fence != fenced.end() && fence->range.begin < start.position; ++fence)
            games.push_back(*fence);
        const int limit = games.empty() ? 0 : games.back().range.end;
        int end = index + 1 < starts.size() ? starts[index + 1].position : static_cast<int>(text.size());
        end = fence == fenced.end() ? end : std::min(end, fence->range.begin);
        if (start.position < limit)
            continue;
        Parts parts = partsAround(text.first(end), start.position, limit);
        if (start.isFenTag || (opensGame(text, parts.moves) && (!parts.tags.empty() || !parts.closer.empty())))
            games.push_back(std::move(parts));
    }
    games.insert(games.end(), fence, fenced.end());
    return games;
}

} // namespace boardmark::pgn_position
