#include "parsers/markup/pgn_position/finder.h"

#include "model/post/lines.h"
#include "model/text/searching.h"
#include "parsers/notation/games/common.h"
#include "parsers/notation/moves/piece_letters.h"
#include "parsers/notation/pgn/lexer.h"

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

/// `text` ends before the next game's `FEN` tag.
Parts partsAround(QStringView text, int fenTag, int limit) {
    Parts parts;
    int end = 0;
    for (int at = startOfTags(text, fenTag, limit); (end = endOfTag(text, at)) > 0;) {
        parts.tags.push_back({at, end});
        const Gap gap = gapAfter(text, end);
        at = gap.lineBreaks > 1 ? end : gap.reach;
    }
    const int begin = parts.tags.front().begin;
    const int tagsEnd = parts.tags.back().end;

    const int before = gapBefore(text, begin).reach;
    const QStringView lead =
        TextRange{std::clamp(before - longestTag, limit, std::max(before, limit)), std::max(before, limit)}.in(text);
    const int opener = before - static_cast<int>(lead.size() - lead.lastIndexOf(u'['));
    const bool opens =
        lead.endsWith(u']') && lead.contains(u'[') && (hasAt(text, opener, u"[pgn]") || hasAt(text, opener, u"[pgn "));
    const int closer = opens ? static_cast<int>(text.indexOf(u"[/pgn]", tagsEnd, Qt::CaseInsensitive)) : -1;
    const int movesEnd = closer < 0 ? endOfMoves(text, tagsEnd) : std::max(gapBefore(text, closer).reach, tagsEnd);
    parts.moves = {std::min(gapAfter(text, tagsEnd).reach, movesEnd), movesEnd};
    parts.range = closer < 0 ? TextRange{begin, movesEnd} : TextRange{opener, closer + 6};
    return parts;
}

} // namespace

std::vector<Parts> findGames(QStringView text) {
    std::vector<int> fenTags;
    NextOccurrence brackets(text, u'[');
    for (int at = 0; (at = brackets.from(at)) < text.size(); ++at) {
        if (const int end = hasAt(text, at, u"[fen \"") ? endOfTag(text, at) : 0; end > 0) {
            const QStringView tag = TextRange{at, end}.in(text);
            if (tag.count(u'/') > 1 || tag.endsWith(u" \"\"]"))
                fenTags.push_back(at);
            at = end - 1;
        }
    }
    std::vector<Parts> games;
    for (size_t index = 0; index < fenTags.size(); ++index) {
        const int limit = games.empty() ? 0 : games.back().range.end;
        games.push_back(
            partsAround(index + 1 < fenTags.size() ? text.first(fenTags[index + 1]) : text, fenTags[index], limit));
    }
    return games;
}

} // namespace boardmark::pgn_position
