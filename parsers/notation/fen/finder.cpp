#include "parsers/notation/fen/finder.h"

#include "model/text/searching.h"
#include "parsers/notation/fen/fields.h"
#include "parsers/notation/fen/placement.h"
#include "parsers/notation/games/elements.h"

#include <algorithm>

namespace boardmark::fen {
namespace {

constexpr int longestAddress = 200;

bool isAlphanumeric(QChar character) {
    return isAsciiDigit(character) || isAsciiLetter(character);
}

bool isOneOf(QChar character, std::u16string_view characters) {
    return characters.find(character.unicode()) != std::u16string_view::npos;
}

bool isInUrl(QChar character) {
    return isAlphanumeric(character) || isOneOf(character, u"/_-%+?&=#.:;~");
}

bool endsWord(QChar character) {
    return character.isSpace() || character.isNull();
}

bool isPocketPiece(QChar character) {
    return isOneOf(character, u"PNBRQpnbrq");
}

/// lichess writes a pocket as a ninth rank. Returns where its slash is, or else the length of `word`.
int ninthRankPocket(QStringView word) {
    const int size = static_cast<int>(word.size());
    const int pocket =
        size - static_cast<int>(std::find_if_not(word.rbegin(), word.rend(), isPocketPiece) - word.rbegin());
    const int slash = pocket - (word.first(pocket).endsWith(u'/') ? 1 : 3);
    if (slash < 0 || slash + slashAt(word, slash) != pocket)
        return size;
    const QStringView board = word.first(slash);
    const Shape shape = shapeOf(board);
    const bool standard = shape.ranks == 8 && shape.regularRanks == 8 && shape.files == 8;
    // Eight pieces could also be a rank, unless the board above them is complete with both kings.
    return standard && (size - pocket != 8 || (board.contains(u'k') && board.contains(u'K'))) ? slash : size;
}

/// Whether a placement without tags or fields is more likely a position than a path, date or score.
bool looksLikePosition(QStringView placement) {
    const Shape shape = shapeOf(placement);
    if (shape.ranks < 3 || shape.files < 3)
        return false;
    int digits = 0;
    int pieces = 0;
    int fairies = 0;
    int strangers = 0;
    for (const QChar character : placement) {
        if (isAsciiDigit(character))
            ++digits;
        else if (isAlphanumeric(character) && isOneOf(QChar(character.unicode() | 0x20), u"pnbrqk"))
            ++pieces;
        else if (character != u'/' && character != u'~')
            ++(codeOfLetter(character).pieceType() ? fairies : strangers);
    }
    const bool regular = shape.regularRanks == shape.ranks;
    if (regular && fairies + strangers == 0 && placement.contains(u'k') && placement.contains(u'K'))
        return true;
    // Accept an oversized board, so that the parser can report its size as an error.
    if (regular && shape.files > maxBoardSide && fairies + strangers == 0 && (pieces > 0 || shape.ranks >= 8))
        return true;
    if (shape.ranks < (pieces > 0 ? 5 : 6) || shape.files < 5 || shape.files > shape.ranks + 4 ||
        (digits == 0 && fairies + strangers > 0))
        return false;
    if (regular)
        return strangers == 0 || shape.ranks >= 8;
    return shape.ranks >= 7 && strangers <= 2 && shape.regularRanks * 2 >= shape.ranks;
}

/// Whether a word is one rank of the usual board.
bool isUsualRank(QStringView word) {
    int files = 0;
    for (const QChar character : word.left(9))
        files += isOneOf(character, u"12345678") ? character.digitValue() : isOneOf(character, u"PNBRQKpnbrqk") ? 1 : 9;
    return files == 8;
}

/// Identifies the site from the part of the URL before the FEN.
std::optional<Form> formOfAddress(QStringView address) {
    const auto has = [&](QStringView part) { return address.contains(part, Qt::CaseInsensitive); };
    if (has(u"lichess.org/export/fen.gif?") || has(u"lichess1.org/export/fen.gif?"))
        return Form::LichessImage;
    if (has(u"lichess.org/"))
        return Form::Lichess;
    if (has(u"/board.svg?") || has(u"/board.png?"))
        return Form::BoardImage;
    return has(u"chess.com/") ? std::optional(Form::ChessCom) : std::nullopt;
}

/// Every form has a slash after its first rank or its host name, so only slashes are looked at.
class Finder {
public:
    explicit Finder(QStringView text, bool hasLines = true)
        : m_text(text), m_size(static_cast<int>(text.size())), m_hasLines(hasLines) {}

    std::vector<Location> findAll() {
        std::vector<Location> locations;
        NextOccurrence slashes(m_text, u'/');
        NextOccurrence escapes(m_text, u'%');
        for (int at = 0; (at = std::min(slashes.from(at), escapes.from(at))) < m_size; at = std::max(at + 1, m_read)) {
            const int word =
                slashAt(m_text, at) > 0 ? backOver(at, [](QChar c) { return isAlphanumeric(c) || c == u'~'; }) : at;
            if (const std::optional<Location> location = word < at ? locationAt(word) : std::nullopt) {
                locations.push_back(*location);
                m_read = location->range.end;
            }
        }
        return locations;
    }

    Location within(int begin) const {
        const auto [placement, pocket] = boardAndPocket(begin, [&](int at) { return endsWord(m_text[at]); });
        return {Form::Within, {begin, m_size}, placement, pocket, {pocket.end, m_size}};
    }

private:
    template <typename Matches>
    int backOver(int at, Matches matches) const {
        while (at > m_read && matches(m_text[at - 1]))
            --at;
        return at;
    }

    template <typename Matches>
    int over(int at, Matches matches) const {
        while (at < m_size && matches(m_text[at]))
            ++at;
        return at;
    }

    bool follows(int at, QStringView word) const {
        return at - word.size() >= m_read && hasAt(m_text, at - word.size(), word);
    }

    /// WordPress puts "<br />" at the ends of lines, even inside a shortcode.
    int backOverBreaks(int at) const {
        at = backOver(at, [](QChar c) { return c.isSpace(); });
        return follows(at, u"<br />") ? backOver(at - 6, [](QChar c) { return c.isSpace(); }) : at;
    }

    /// The start of a "[fen …]" that ends at `end`. PGN's tag of that name has its value in quotation marks.
    std::optional<int> shortcodeBefore(int end) const {
        if (!follows(end, u"]"))
            return std::nullopt;
        const int name = backOver(end - 1, [](QChar c) { return !isOneOf(c, u"[]") && !isLineEnd(c); });
        const int rest = name + (hasAt(m_text, name, u"fen_compat") ? 10 : 3);
        const bool isTag = follows(name, u"[") && hasAt(m_text, name, u"fen") &&
                           (rest == end - 1 || isBlank(m_text[rest])) && !hasAt(m_text, rest + 1, u"\"");
        return isTag ? std::optional(name - 1) : std::nullopt;
    }

    std::optional<Location> talkChess(int tag, int begin) const {
        const auto [placement, pocket] =
            boardAndPocket(begin, [&](int at) { return !isAlphanumeric(m_text[at]) && !isOneOf(m_text[at], u"/~"); });
        const TextRange rest{pocket.end, over(pocket.end, [](QChar c) { return !isLineEnd(c) && !isOneOf(c, u"[<"); })};
        const TextRange fields{rest.begin, rest.begin + fieldsIn(rest.in(m_text)).end};
        if (shapeOf(placement.in(m_text)).ranks < 3)
            return std::nullopt;
        return Location{Form::TalkChess, {tag, fields.end}, placement, pocket, fields};
    }

    std::optional<Location> locationAt(int word) {
        if (const std::optional<Location> known = inKnownWrapper(word))
            return known;
        return follows(word, u"/") || follows(word, u"=") ? otherLink(word) : inSentence(word);
    }

    std::optional<Location> inKnownWrapper(int word) {
        if (follows(word, u"lichess.") && hasAt(m_text, word, u"org/"))
            return lichessPath(word + 3);
        if (follows(word, u"?fen=") || follows(word, u"&fen=") || follows(word, u"&amp;fen="))
            return link(word);
        const int before = backOverBreaks(word);
        if (follows(before, u"<fen>"))
            return tagged(before - 5, word, Form::Tagged, u"</fen>");
        if (const std::optional<int> tag = shortcodeBefore(before))
            return tagged(*tag, word, Form::Shortcode, hasAt(m_text, *tag, u"[fen_") ? u"[/fen_compat]" : u"[/fen]");
        const int indent = backOver(word, isBlank);
        if (follows(indent, u"[d]"))
            return talkChess(indent - 3, word);
        return m_hasLines && (indent == 0 || isLineEnd(m_text[indent - 1])) ? line(word) : std::nullopt;
    }

    /// The end of the eight ranks of a usual board, which nothing but a position looks like.
    std::optional<int> endOfUsualBoard(int at) const {
        for (int rank = 1;; ++rank) {
            const int end = over(at, isAlphanumeric);
            if (!isUsualRank(TextRange{at, end}.in(m_text)) || (rank < 8 && slashAt(m_text, end) == 0))
                return std::nullopt;
            if (rank == 8)
                return end;
            at = end + slashAt(m_text, end);
        }
    }

    std::optional<Location> inSentence(int begin) {
        // Only the first rank of a run of them can start a position, so this takes linear time.
        if (begin < m_triedUpTo)
            return std::nullopt;
        const auto [placement, pocket] =
            boardAndPocket(begin, [&](int at) { return !isAlphanumeric(m_text[at]) && !isOneOf(m_text[at], u"/~"); });
        m_triedUpTo = pocket.end;
        const QStringView board = placement.in(m_text);
        if (board.count(u'/') < 2)
            return std::nullopt;
        constexpr int longestFields = 40;
        const auto mayBeField = [](QChar c) { return isAlphanumeric(c) || c == u'-' || c == u' '; };
        const QStringView after = m_text.mid(pocket.end, longestFields);
        const Fields fields = fieldsIn(after.first(std::ranges::find_if_not(after, mayBeField) - after.begin()));
        if (endOfUsualBoard(begin) != placement.end && !(fields.count >= 3 && looksLikePosition(board)))
            return std::nullopt;
        const TextRange fen{begin, pocket.end + fields.end};
        Location location{Form::Element, fen, placement, pocket, {pocket.end, fen.end}};
        std::optional<TextRange> element = elementWithAttribute(m_text, fen, m_read);
        if (element = element ? element : elementWithContent(m_text, fen, m_read); element) {
            location.range = *element;
            return location;
        }
        if (isInProgram(begin))
            return std::nullopt;
        location.form = Form::Inline;
        for (const auto& [open, close] : {std::pair<QStringView, QStringView>(u"`", u"`"), {u"<code>", u"</code>"}}) {
            if (follows(begin, open) && hasAt(m_text, fen.end, close))
                location.range = {begin - static_cast<int>(open.size()), fen.end + static_cast<int>(close.size())};
        }
        return location;
    }

    /// Whether the FEN at `at` is a value in program code, JSON or PGN, or an argument in LaTeX.
    bool isInProgram(int at) const {
        if (const int key = backOver(at, [](QChar c) { return isBlank(c) || isOneOf(c, u"={"); });
            follows(at, u"{") || follows(key, u"setfen") || follows(key, u"addfen"))
            return true;
        if (!follows(at, u"\"") && !follows(at, u"'"))
            return false;
        const int before = backOver(at - 1, isBlank);
        return before > 0 &&
               (isOneOf(m_text[before - 1], u"=([,") || follows(before, u"\":") || follows(before, u"[fen"));
    }

    std::optional<Location> otherLink(int begin) {
        const std::optional<int> end = endOfUsualBoard(begin);
        if (!end)
            return std::nullopt;
        const int start = startOfAddress(begin);
        const auto isRank = [&](int first, int last) { return isUsualRank(TextRange{first, last}.in(m_text)); };
        const bool isLonger = (slashAt(m_text, *end) == 1 && isRank(*end + 1, over(*end + 1, isAlphanumeric))) ||
                              (follows(begin, u"/") && isRank(backOver(begin - 1, isAlphanumeric), begin - 1));
        if (isLonger || !TextRange{start, begin}.in(m_text).contains(u'/') || start == begin - 1)
            return isLonger || follows(begin, u"/") ? std::nullopt : inSentence(begin);
        const int fieldsEnd = over(*end, [](QChar c) { return isInUrl(c) && !isOneOf(c, u"/?&#.:;"); });
        const int last = backOver(over(*end, isInUrl), [](QChar c) { return isOneOf(c, u".:;?&"); });
        return Location{Form::OtherLink, {start, last}, {begin, *end}, {*end, *end}, {*end, fieldsEnd}};
    }

    /// A pocket in brackets at `at`, or an empty range.
    TextRange bracketedPocket(int at) const {
        const bool escaped = hasAt(m_text, at, u"%5b");
        const int end =
            over(std::min(at + (escaped ? 3 : 1), m_size), [](QChar c) { return c == u'-' || isPocketPiece(c); });
        const bool closed = (escaped || hasAt(m_text, at, u"[")) && hasAt(m_text, end, escaped ? u"%5d" : u"]");
        return {at, closed ? end + (escaped ? 3 : 1) : at};
    }

    /// Splits the word at `begin` into the board and any pocket. The board ends where `ends` first matches.
    template <typename Ends>
    std::pair<TextRange, TextRange> boardAndPocket(int begin, Ends ends) const {
        int end = begin;
        while (end < m_size && bracketedPocket(end).empty() && !ends(end))
            end += std::max(slashAt(m_text, end), 1);
        if (const TextRange pocket = bracketedPocket(end); !pocket.empty())
            return {{begin, end}, pocket};
        const int split = begin + ninthRankPocket(TextRange{begin, end}.in(m_text));
        return {{begin, split}, {split, end}};
    }

    std::optional<Location> line(int begin) const {
        const auto [placement, pocket] = boardAndPocket(begin, [&](int at) { return endsWord(m_text[at]); });
        const int lineEnd = over(pocket.end, [](QChar c) { return !isLineEnd(c) && !c.isNull(); });
        const TextRange rest{pocket.end, trimmed(m_text, {pocket.end, lineEnd}).end};
        const int fields = fieldsIn(rest.in(m_text)).count;
        const bool mayBeFields = rest.empty() || fields > 0 || rest.in(m_text).contains(u" - ");
        // A sentence may start with a whole FEN.
        const QStringView more = operationsIn(rest.in(m_text)).trimmed();
        if (fields == 5 && !more.isEmpty() && !more.contains(u';') && !isAmong(more.left(2), u"bm am dm pv id") &&
            endOfUsualBoard(begin))
            return std::nullopt;
        if (fields >= 3 || (mayBeFields && looksLikePosition(placement.in(m_text))))
            return Location{Form::Line, {begin, rest.end}, placement, pocket, rest};
        return std::nullopt;
    }

    Location tagged(int tag, int begin, Form form, QStringView closing) const {
        const auto [placement, pocket] = boardAndPocket(begin, [&](int at) {
            return endsWord(m_text[at]) || m_text[at] == closing[0] || hasAt(m_text, at, u"<br />");
        });
        const int placementEnd = pocket.end;
        const int lineEnd = over(placementEnd, [&](QChar c) { return !isLineEnd(c) && c != closing[0] && c != u'<'; });
        const int close =
            over(lineEnd + (hasAt(m_text, lineEnd, u"<br />") ? 6 : 0), [](QChar c) { return c.isSpace(); });
        Location location{form, {}, placement, pocket, {placementEnd, lineEnd}};
        if (hasAt(m_text, close, closing)) {
            location.range = {tag, close + static_cast<int>(closing.size())};
        } else {
            location.fields.end = placementEnd + fieldsIn(location.fields.in(m_text)).end;
            location.range = {tag, location.fields.end};
            location.missingTag = closing;
        }
        return location;
    }

    std::optional<Location> lichessPath(int path) {
        if (hasAt(m_text, path, u"/editor/"))
            return link(path + 8);
        if (!hasAt(m_text, path, u"/analysis/"))
            return std::nullopt;
        const TextRange word{path + 10, over(path + 10, isAlphanumeric)};
        const bool variant =
            hasAt(m_text, word.end, u"/") &&
            isAmong(word.in(m_text).toString().toLower(), u"standard chess960 fromposition crazyhouse atomic antichess "
                                                          u"horde kingofthehill racingkings threecheck");
        return link(variant ? word.end + 1 : word.begin);
    }

    /// Whether the comma at `at` separates two squares or arrows, and so is part of the URL.
    bool isListComma(int at) const {
        return at > 0 && at + 1 < m_size && m_text[at] == u',' && isAsciiDigit(m_text[at - 1]) &&
               isAlphanumeric(m_text[at + 1]) && !hasAt(m_text, at + 1, u"http");
    }

    int startOfAddress(int begin) const {
        const int earliest = std::max(m_read, begin - longestAddress);
        int start = begin;
        while (start > earliest && (isInUrl(m_text[start - 1]) || isListComma(start - 1)) &&
               !hasAt(m_text, start, u"https://") && !hasAt(m_text, start, u"http://"))
            --start;
        return start;
    }

    std::optional<Location> link(int begin) {
        const int start = std::max(startOfAddress(begin), std::exchange(m_lastLink, begin));
        const std::optional<Form> form = formOfAddress(TextRange{std::min(start, begin), begin}.in(m_text));
        if (!form)
            return std::nullopt;
        const auto [placement, pocket] = boardAndPocket(begin, [&](int at) {
            return !isAlphanumeric(m_text[at]) && m_text[at] != u'~' && slashAt(m_text, at) == 0;
        });
        const int placementEnd = pocket.end;
        // Other pages have such paths too: /analysis/pgn/e4_e5.
        if (shapeOf(placement.in(m_text)).ranks < (follows(begin, u"/editor/") ? 2 : 3))
            return std::nullopt;
        int end = over(placementEnd, isInUrl);
        while (form == Form::BoardImage && isListComma(end))
            end = over(end + 1, isInUrl);
        end = backOver(end, [](QChar c) { return isOneOf(c, u".:;?&"); });
        const int fieldsEnd = over(placementEnd, [](QChar c) { return isInUrl(c) && !isOneOf(c, u"?&#.:;"); });
        return Location{*form, {start, end}, placement, pocket, {placementEnd, fieldsEnd}};
    }

    QStringView m_text;
    int m_size;
    bool m_hasLines;
    /// The end of the last FEN found.
    int m_read = 0;
    /// Where the placement of the last link began, whether or not it was valid.
    int m_lastLink = 0;
    int m_triedUpTo = 0;
};

} // namespace

std::vector<Location> findFens(QStringView text) {
    return Finder(text).findAll();
}

std::vector<Location> findInlineFens(QStringView text) {
    return Finder(text, false).findAll();
}

Location locationIn(QStringView text, TextRange fen) {
    return Finder(text.first(fen.end)).within(fen.begin);
}

} // namespace boardmark::fen
