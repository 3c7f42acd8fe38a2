#include "parsers/notation/moves/other_games.h"

#include "model/text/pattern.h"
#include "model/text/searching.h"
#include "model/text/tr.h"

#include <algorithm>

namespace boardmark {
namespace {

constexpr int xiangqiFiles = 9;
constexpr int xiangqiRanks = 10;
constexpr int shogiSide = 9;
constexpr int minishogiSide = 5;

/// The leading ranks of a placement that have equal length.
struct Ranks {
    /// A letter or a blank for each square.
    QString squares;
    int files = 0;
    int count = 0;
    /// Shogi writes "+" before a promoted piece.
    bool hasPromoted = false;
    int end = 0;

    Ranks(QStringView text, int at) : end(at) {
        while (count <= xiangqiRanks && readRank(text, at)) {
            at = end + (hasAt(text, end, u"/") ? 1 : 0) + (hasAt(text, end, u"%2f") ? 3 : 0);
            if (at == end)
                break;
        }
    }

    bool hasOnly(QStringView letters) const {
        return std::ranges::all_of(squares, [&](QChar c) { return c == u' ' || letters.contains(c.toLower()); });
    }
    bool has(QChar letter) const { return squares.contains(letter, Qt::CaseInsensitive); }

private:
    bool readRank(QStringView text, int at) {
        const qsizetype start = squares.size();
        const auto isFull = [&] { return squares.size() - start >= (count > 0 ? files : xiangqiFiles + 1); };
        while (at < text.size() && !isFull()) {
            const int plus = (text[at] == u'+' ? 1 : 0) + (hasAt(text, at, u"%2b") ? 3 : 0);
            if (at + plus < text.size() && isAsciiLetter(text[at + plus]))
                squares += text[at + plus];
            else if (isAsciiDigit(text[at]) && text[at] != u'0')
                squares.resize(squares.size() + text[at].digitValue(), u' ');
            else
                break;
            hasPromoted = hasPromoted || plus > 0;
            at += plus + 1;
        }
        files = count > 0 ? files : static_cast<int>(squares.size());
        if (files == 0 || squares.size() - start != files) {
            squares.truncate(start);
            return false;
        }
        ++count;
        end = at;
        return true;
    }
};

/// Fairy chess uses the same letters, so this also checks that the kings and advisors are in the palace.
bool isXiangqi(const Ranks& ranks) {
    if (ranks.files != xiangqiFiles || ranks.count != xiangqiRanks || !ranks.hasOnly(u"kabenhrcp") || !ranks.has(u'k'))
        return false;
    if (ranks.hasOnly(u"kbnrp") && !(ranks.squares.contains(u'k') && ranks.squares.contains(u'K')))
        return false;
    for (int index = 0; index < ranks.squares.size(); ++index) {
        const int file = index % xiangqiFiles;
        const int rank = index / xiangqiFiles;
        const bool inPalace = file >= 3 && file <= 5 && (rank <= 2 || rank >= 7);
        if (QStringView(u"kaKA").contains(ranks.squares[index]) && !inPalace)
            return false;
    }
    return true;
}

/// `rest` follows the placement. In SFEN it has the side to move, the pieces in hand and the move number.
bool isShogi(const Ranks& ranks, QStringView rest) {
    static const Pattern ending(QStringLiteral(
        R"(^(?<gap> +|[_+]|%20)[bw](?&gap)(?:-(?&gap)\d|(?:\d{0,2}[RBGSNLPrbgsnlp])+(?:(?&gap)\d|$|[^\w +%])))"));
    if (ranks.files != ranks.count || (ranks.files != shogiSide && ranks.files != minishogiSide) ||
        !ranks.hasOnly(u"krbgsnlp") || ranks.squares.trimmed().isEmpty())
        return false;
    // In fairy chess G is a grasshopper and S an inverted knight.
    const bool hasGenerals = ranks.has(u'g') && ranks.has(u's');
    static const Pattern fenFields(QStringLiteral(R"(^(?<gap> +|[_+]|%20)[bw](?&gap)[-KQkq]+(?&gap)[-a-i])"));
    const QString fields = rest.left(80).toString();
    if (ranks.hasPromoted || ending.foundIn(fields))
        return true;
    return ranks.has(u'k') &&
           ((ranks.files == shogiSide && ranks.has(u'l')) || (hasGenerals && !fenFields.foundIn(fields)));
}

} // namespace

std::vector<Problem> findOtherGames(QStringView text) {
    std::vector<Problem> found;
    NextOccurrence slashes(text, u'/');
    NextOccurrence escapes(text, u'%');
    int read = 0;
    for (int at = 0; (at = std::min(slashes.from(at), escapes.from(at))) < text.size(); at = std::max(at + 1, read)) {
        if (text[at] == u'%' && !hasAt(text, at, u"%2f"))
            continue;
        int begin = at;
        while (begin > read) {
            const QChar before = text[begin - 1];
            if (begin - 3 >= read && hasAt(text, begin - 3, u"%2b"))
                begin -= 3;
            else if (isAsciiLetter(before) || isAsciiDigit(before) || before == u'+')
                --begin;
            else
                break;
        }
        const Ranks ranks(text, begin);
        // Part of a URL can look like a rank, so skip ahead only after a whole board.
        read = ranks.count >= minishogiSide ? std::max(ranks.end, at + 1) : at + (text[at] == u'/' ? 1 : 3);
        if (isXiangqi(ranks))
            found.push_back(
                {{begin, ranks.end}, Severity::Warning, Tr::tr("This is a position of xiangqi, not of chess.")});
        else if (isShogi(ranks, text.sliced(ranks.end)))
            found.push_back(
                {{begin, ranks.end}, Severity::Warning, Tr::tr("This is a position of shogi, not of chess.")});
    }
    return found;
}

std::vector<Span> withoutOtherGames(QStringView text, std::vector<Span> spans) {
    std::erase_if(spans, [&](const Span& span) { return !findOtherGames(span.range.in(text)).empty(); });
    return spans;
}

} // namespace boardmark
