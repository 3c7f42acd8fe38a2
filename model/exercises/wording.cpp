#include "model/exercises/wording.h"

#include "model/chess/piece_letters.h"
#include "model/text/word_list.h"

#include <algorithm>
#include <span>

namespace boardmark::exercises {
namespace {

enum Role : quint32 {
    Black = 1 << 0,
    White = 1 << 1,
    ProblemWord = 1 << 2,
    SolutionWord = 1 << 3,
    Announce = 1 << 4,
    RightWord = 1 << 5,
    WrongWord = 1 << 6,
    VariationWord = 1 << 7,
    HintWord = 1 << 8,
    Alone = 1 << 9,
    Not = 1 << 10,
    NotAfter = 1 << 11,
    Filler = 1 << 12,
    OtherWord = 1 << 13,
    TurnAfter = 1 << 14,
    TurnBefore = 1 << 15,
    AskBefore = 1 << 16,
    Played = 1 << 17,
    TaskWord = 1 << 18,
    Choice = 1 << 19,
    Mate = 1 << 20,
    MateAfter = 1 << 21,
    NumberWord = 1 << 22,
    Draw = 1 << 23,
    MarkWord = 1 << 24,
    Arrow = 1 << 25,
    Check = 1 << 26,
    Instead = 1 << 27,

    Color = Black | White,
    LabelWord = ProblemWord | SolutionWord | RightWord | WrongWord | VariationWord | HintWord,
};

/// In the order of the roles' bits.
constexpr std::array<QStringView, 28> roleKeys{
    u"black",      u"white",       u"problem",    u"solution", u"announce",  u"right",  u"wrong",
    u"variation",  u"hint",        u"alone",      u"not",      u"not after", u"filler", u"other",
    u"turn after", u"turn before", u"ask before", u"played",   u"task",      u"choice", u"mate",
    u"mate after", u"number",      u"draw",       u"mark",     u"arrow",     u"check",  u"instead"};
/// In the order of `Column`.
constexpr std::array<QStringView, 7> columnKeys{
    u"", u"name column", u"question column", u"move column", u"rating column", u"theme column", u"turn column"};

struct Dictionary {
    WordList words;
    QHash<QString, int> numbers;
    QHash<QString, Column> columns;

    Dictionary() {
        for (const char* language : {"en", "de", "fr", "es", "ru", "ja", "zh", "ko"}) {
            for (const WordLine& line : wordLinesOf(QStringLiteral("problems/") + language))
                add(line);
        }
    }

    void add(const WordLine& line) {
        const auto role = std::ranges::find(roleKeys, line.key) - roleKeys.begin();
        const auto column = std::ranges::find(columnKeys, line.key) - columnKeys.begin();
        for (int index = 0; index < line.items.size(); ++index) {
            if (role < std::ssize(roleKeys))
                words.add(line.items[index], 1U << role);
            else if (column < std::ssize(columnKeys))
                columns[line.items[index]] = static_cast<Column>(column);
            if (line.key == u"number")
                numbers[line.items[index]] = index + 1;
        }
    }
};

const Dictionary& dictionary() {
    static const Dictionary all;
    return all;
}

struct Token {
    TextRange range;
    quint32 roles = 0;
    /// Its value if it is a number, in digits or in words.
    int number = 0;
    bool isSign = false;

    bool has(quint32 any) const { return (roles & any) != 0; }
};

Token tokenAt(QStringView text, int at) {
    const auto isDigit = [](QChar character) { return character.isDigit(); };
    const WordList::Match known = dictionary().words.longestAt(text, at);
    // "a" is a word, but "a5" is a square.
    const bool startsSquare =
        known.range.length() == 1 && isSpacedLetter(text[at]) && at + 1 < text.size() && text[at + 1].isDigit();
    if (!known.range.empty() && !startsSquare) {
        const QString word = known.roles & NumberWord ? known.range.in(text).toString().toLower() : QString();
        return {known.range, known.roles, dictionary().numbers.value(word)};
    }
    if (isDigit(text[at])) {
        constexpr int mostDigits = 6;
        Token token{{at, endOfAll(text, at, isDigit)}};
        for (const QChar digit : token.range.in(text).left(mostDigits))
            token.number = token.number * 10 + digit.digitValue();
        return token;
    }
    const int end = endOfAll(text, at, [](QChar c) { return c.isDigit() || isSpacedLetter(c); });
    return {.range = {at, std::max(end, at + 1)}, .isSign = !text[at].isLetter()};
}

/// A line end is a sign.
std::vector<Token> tokensOf(QStringView text, size_t most = SIZE_MAX) {
    std::vector<Token> tokens;
    for (int at = 0; tokens.size() < most && (at = endOfAll(text, at, isBlank)) < text.size();
         at = tokens.back().range.end)
        tokens.push_back(tokenAt(text, at));
    return tokens;
}

bool isMoveWord(QStringView word) {
    return std::ranges::any_of(word, [](QChar c) { return c.isDigit() || c == u'-'; }) && chess::resemblesMove(word);
}

/// Whether a chess move follows a number that ends at `at`, as in "1. Rd8" or "1...Rd1".
bool leadsToMove(QStringView text, int at) {
    const int begin = endOfAll(text, at, [](QChar c) { return c == u'.' || c == u'…' || isBlank(c); });
    const int end = endOfAll(text, begin, [](QChar c) { return c.isLetterOrNumber() || c == u'-' || c.isSymbol(); });
    return end > begin && isMoveWord(TextRange{begin, end}.in(text));
}

/// Reads the known words from the start of a clause on.
class LabelReader {
public:
    explicit LabelReader(QStringView text) : m_text(text), m_tokens(tokensOf(text, mostTokens)) {}

    /// "Problem 3: Solution" is one label.
    Label read() {
        Label label = readClause();
        if (label.kind != Label::Kind::Problem)
            return label;
        const Label next = readClause();
        return next.isVerdict() && !hasLineEnd({label.range.end, next.range.begin})
                   ? Label{next.kind, next.range, label.number, true}
                   : label;
    }

private:
    static constexpr size_t mostTokens = 20;

    bool hasLineEnd(TextRange range) const { return range.in(m_text).contains(u'\n'); }
    bool isNumberSign(const Token& token) const {
        return token.isSign && QStringView(u"#№").contains(m_text[token.range.begin]);
    }

    /// Whether a label may end before the next token.
    bool mayEnd(const Token& last, quint32 roles) const {
        if (m_next == m_tokens.size())
            return m_tokens.size() < mostTokens;
        const Token& next = m_tokens[m_next];
        const QChar first = m_text[next.range.begin];
        const bool isApart = next.range.begin > last.range.end;
        if (next.isSign)
            return isApart || !QStringView(u"-'’").contains(first);
        return isApart && !first.isLower() && (last.number > 0 || !(last.has(Filler) || (roles & Alone)));
    }

    Label readClause() {
        while (m_next < m_tokens.size() && m_tokens[m_next].isSign)
            ++m_next;
        const size_t first = m_next;
        if (first < m_tokens.size() && m_tokens[first].has(Announce))
            return {Label::Kind::Right, m_tokens[first].range};
        Label label;
        quint32 roles = 0;
        for (; m_next < m_tokens.size(); ++m_next) {
            const Token& token = m_tokens[m_next];
            const bool countsNext = m_next + 1 < m_tokens.size() && m_tokens[m_next + 1].has(ProblemWord | Filler) &&
                                    isUnspaced(m_text[m_tokens[m_next + 1].range.begin]);
            if (token.has(LabelWord | Not | NotAfter | Filler) && !token.has(OtherWord | Instead))
                // "No. 3" is not a negation.
                roles |= token.roles & (token.has(Filler) ? ~Not : ~0U);
            else if (token.number > 0 && label.number == 0 && ((roles & LabelWord) || countsNext) &&
                     !leadsToMove(m_text, token.range.end))
                label.number = token.number;
            else if (!isNumberSign(token))
                break;
        }
        if (!(roles & LabelWord) || !mayEnd(m_tokens[m_next - 1], roles))
            return {};
        label.range = {m_tokens[first].range.begin, m_tokens[m_next - 1].range.end};
        // "Is this right?" is no verdict, but "Solution?" is a title.
        if ((roles & (RightWord | WrongWord)) &&
            endsInQuestionMark(m_text.left(endOfAll(m_text, label.range.end, isBlank) + 1)))
            return {};
        label.namesProblem = (roles & ProblemWord) != 0;
        label.kind = kindOf(roles);
        return label;
    }

    static Label::Kind kindOf(quint32 roles) {
        const bool isNegated = (roles & (Not | NotAfter)) != 0;
        if (roles & WrongWord)
            return isNegated ? Label::Kind::None : Label::Kind::Wrong;
        if (roles & VariationWord)
            return Label::Kind::Variation;
        if (roles & (RightWord | SolutionWord))
            return isNegated ? Label::Kind::Wrong : Label::Kind::Right;
        return isNegated ? Label::Kind::None : roles & HintWord ? Label::Kind::Hint : Label::Kind::Problem;
    }

    QStringView m_text;
    std::vector<Token> m_tokens;
    size_t m_next = 0;
};

/// The word that ends at `end`, without annotation symbols.
QStringView wordBefore(QStringView text, int end) {
    while (end > 0 && QStringView(u"!?+#").contains(text[end - 1]))
        --end;
    int begin = end;
    while (begin > 0 && (text[begin - 1].isLetterOrNumber() || text[begin - 1] == u'-'))
        --begin;
    return TextRange{begin, end}.in(text);
}

bool endsPhrase(QStringView text, int at) {
    const QChar sign = text[at];
    const QChar next = at + 1 < text.size() ? text[at + 1] : QChar(u' ');
    if (QStringView(u"\n。！？：；").contains(sign) || QStringView(u"(（").contains(next))
        return true;
    if (!next.isSpace())
        return false;
    if (QStringView(u"-–—").contains(sign))
        return at > 0 && text[at - 1].isSpace();
    if (sign == u'.')
        return at == 0 || !(text[at - 1].isDigit() || text[at - 1] == u'.') || !leadsToMove(text, at);
    if (sign == u'!' || sign == u'?') {
        const int following = endOfAll(text, at + 1, isBlank);
        // French puts a space before the sign.
        const int end = at > 0 && text[at - 1].isSpace() ? at - 1 : at;
        return !isMoveWord(wordBefore(text, end)) || following == text.size() ||
               (text[following].isUpper() && !leadsToMove(text, following));
    }
    return sign == u':' || sign == u';';
}

void readTurn(Task& task, std::span<const Token> tokens, size_t index) {
    const bool isWhite = tokens[index].has(White);
    const auto has = [&](size_t at, quint32 roles) { return at < tokens.size() && tokens[at].has(roles); };
    if (has(index + 1, Played) || has(index - 1, Played)) {
        task.isWhiteToPlay = task.isWhiteToPlay.value_or(!isWhite);
    } else if (has(index + 1, TurnAfter) || has(index - 1, TurnBefore)) {
        if (!std::exchange(task.statesTurn, true))
            task.isWhiteToPlay = isWhite;
    } else if (has(index - 1, AskBefore)) {
        task.isWhiteAsked = task.isWhiteAsked.value_or(isWhite);
    }
}

void readPhrase(Task& task, QStringView phrase) {
    const std::vector<Token> tokens = tokensOf(phrase);
    const auto first = std::ranges::find(tokens, false, &Token::isSign);
    quint32 roles = 0;
    bool orders = false;
    for (size_t index = 0; index < tokens.size(); ++index) {
        const Token& token = tokens[index];
        const int after = index + 1 < tokens.size() ? tokens[index + 1].number : 0;
        roles |= token.roles;
        if (token.has(Color))
            readTurn(task, tokens, index);
        if (task.mateIn == 0 && (token.has(Mate) || (&token == &tokens.front() && token.range.in(phrase) == u"#")))
            task.mateIn = after;
        else if (task.mateIn == 0 && token.has(MateAfter) && index > 0)
            task.mateIn = tokens[index - 1].number;
        orders =
            orders || (token.has(TaskWord | AskBefore) && (&token == &*first || isUnspaced(phrase[token.range.begin])));
    }
    const auto mark = static_cast<int>(std::max(phrase.lastIndexOf(u'?'), phrase.lastIndexOf(u'？')));
    const bool endsInMark = mark >= 0 && std::none_of(phrase.begin() + mark, phrase.end(), isSpacedLetter);
    const bool asks = orders || (endsInMark && ((roles & Choice) || !isMoveWord(wordBefore(phrase, mark))));
    task.asks = task.asks || asks;
    task.offersChoice = task.offersChoice || (asks && (roles & Choice));
    task.tellsLastMove = task.tellsLastMove || (roles & Played);
    task.wantsDraw = task.wantsDraw || (roles & Draw);
    task.speaksOfArrows = task.speaksOfArrows || (roles & Arrow);
    task.speaksOfMarks = task.speaksOfMarks || (roles & MarkWord) ||
                         std::ranges::any_of(phrase, [](QChar c) { return QStringView(u"△▲□■○◯×").contains(c); });
}

} // namespace

Verdict Label::verdict() const {
    return kind == Kind::Right       ? Verdict::Right
           : kind == Kind::Wrong     ? Verdict::Wrong
           : kind == Kind::Variation ? Verdict::Sideline
                                     : Verdict::None;
}

Label labelOf(QStringView text) {
    return LabelReader(text).read();
}

Verdict verdictOf(QStringView text, std::optional<bool> isWhiteToPlay) {
    constexpr int longestText = 600;
    constexpr int reachOfNegation = 3;
    text = text.left(longestText);
    const std::vector<TextRange> phrases = phrasesOf(text);
    for (const TextRange phrase : phrases) {
        if (const Label label = labelOf(text.sliced(phrase.begin));
            label.isVerdict() && label.range.end <= phrase.end && !tokenAt(text, phrase.begin).has(Announce))
            return label.verdict();
    }
    if (phrases.empty() || endsInQuestionMark(phrases.front().in(text)))
        return Verdict::None;
    const std::vector<Token> tokens = tokensOf(phrases.front().in(text));
    bool isOfOpponent = false;
    for (auto token = tokens.begin(); token != tokens.end() && !token->has(OtherWord | Instead); ++token) {
        if (token->has(Color) && isWhiteToPlay)
            isOfOpponent = token->has(White) != *isWhiteToPlay;
        if (!token->has(RightWord | WrongWord) || token->has(Alone) || isOfOpponent)
            continue;
        const bool isNegated = (token + 1 != tokens.end() && token[1].has(NotAfter)) ||
                               std::any_of(token - std::min<qsizetype>(reachOfNegation, token - tokens.begin()), token,
                                           [](const Token& before) { return before.has(Not); });
        if (token->has(RightWord))
            return isNegated ? Verdict::LikelyWrong : Verdict::LikelyRight;
        return isNegated ? Verdict::None : Verdict::LikelyWrong;
    }
    return Verdict::None;
}

bool endsInQuestionMark(QStringView text) {
    text = text.trimmed();
    return text.endsWith(u'？') ||
           (text.endsWith(u'?') && !isMoveWord(wordBefore(text, static_cast<int>(text.size()))));
}

bool hasNumberedMove(QStringView text) {
    return std::ranges::any_of(
        tokensOf(text), [&](const Token& token) { return token.number > 0 && leadsToMove(text, token.range.end); });
}

bool announcesRightMove(QStringView text) {
    return std::ranges::any_of(tokensOf(text), [](const Token& token) { return token.has(Instead); });
}

std::vector<TextRange> phrasesOf(QStringView text) {
    std::vector<TextRange> phrases;
    for (int begin = 0, at = 0; at < text.size(); ++at) {
        if (at + 1 < text.size() && !endsPhrase(text, at))
            continue;
        const int end = endOfAll(text, at + 1, [](QChar c) { return c.isSpace(); });
        phrases.push_back({std::exchange(begin, end), end});
        at = end - 1;
    }
    return phrases;
}

Task taskIn(QStringView text) {
    Task task;
    for (const TextRange phrase : phrasesOf(text))
        readPhrase(task, phrase.in(text));
    return task;
}

bool announcesCheck(QStringView text) {
    const std::vector<Token> tokens = tokensOf(text, 1);
    return !tokens.empty() && tokens.front().has(Check);
}

bool endsInNegation(QStringView text) {
    constexpr int longestWord = 12;
    const std::vector<Token> tokens = tokensOf(text.right(longestWord));
    return !tokens.empty() && tokens.back().has(Not);
}

Column columnHeaded(QStringView heading) {
    const QString name = heading.toString().toLower().replace(u'_', u' ').section(u'(', 0, 0).simplified();
    if (const Column column = dictionary().columns.value(name); column != Column::Other)
        return column;
    const Label label = labelOf(name);
    if (label.range.length() < name.size())
        return Column::Other;
    return label.kind == Label::Kind::Right                                        ? Column::Moves
           : label.kind == Label::Kind::Problem || label.kind == Label::Kind::Hint ? Column::Question
                                                                                   : Column::Other;
}

std::optional<bool> isWhiteNamed(QStringView word) {
    const std::vector<Token> tokens = tokensOf(word, 1);
    if (!tokens.empty() && tokens.front().has(Color))
        return tokens.front().has(White);
    const qsizetype letter = word.size() == 1 ? QStringView(u"bw").indexOf(word.front().toLower()) : -1;
    return letter < 0 ? std::nullopt : std::optional(letter == 1);
}

} // namespace boardmark::exercises
