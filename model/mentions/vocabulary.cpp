#include "model/mentions/vocabulary.h"

#include <algorithm>

namespace boardmark::go {
namespace {

constexpr std::array<std::pair<QStringView, Role>, 22> roleKeys{{
    {u"move", MoveWord},
    {u"move after", MoveAfter},
    {u"point", PointWord},
    {u"point after", PointAfter},
    {u"cue", Cue},
    {u"counter", Counter},
    {u"unit", Unit},
    {u"adjective", Adjective},
    {u"verb", Verb},
    {u"follower", Follower},
    {u"range", RangeWord},
    {u"list", ListWord},
    {u"link", LinkWord},
    {u"diagram", DiagramWord},
    {u"figure", FigureWord},
    {u"diagram after", DiagramAfter},
    {u"other diagram", OtherDiagram},
    {u"marked", Marked},
    {u"triangle", TriangleWord},
    {u"square", SquareWord},
    {u"circle", CircleWord},
    {u"other", Other},
}};

/// A token by its characters alone.
Token shapeAt(QStringView text, int at) {
    const auto isDigit = [](QChar character) { return character.isDigit(); };
    const int end = endOfAll(text, at, [](QChar c) { return c.isDigit() || isSpacedLetter(c); });
    if (end == at)
        return {text[at].isLetter() ? Token::Kind::Word : Token::Kind::Sign, {at, at + 1}};
    const QStringView word = TextRange{at, end}.in(text);
    const auto digits = std::ranges::count_if(word, isDigit);
    // "I'm", "e.g."
    const bool goesOn =
        end + 1 < text.size() && QStringView(u"'’.").contains(text[end]) && isSpacedLetter(text[end + 1]);
    const bool goesBack = at > 1 && QStringView(u"'’.").contains(text[at - 1]) && isSpacedLetter(text[at - 2]);
    if (digits == 0)
        return {word.size() == 1 && !goesOn && !goesBack ? Token::Kind::Letter : Token::Kind::Word, {at, end}};
    if (digits == word.size())
        return {Token::Kind::Number, {at, end}};
    return {digits == word.size() - 1 && word.front().isLetter() ? Token::Kind::Code : Token::Kind::Compound,
            {at, end}};
}

} // namespace

std::span<const Vocabulary> Vocabulary::all() {
    static const std::array vocabularies{Vocabulary("en"), Vocabulary("de"), Vocabulary("fr"), Vocabulary("ru"),
                                         Vocabulary("zh"), Vocabulary("ja"), Vocabulary("ko")};
    return vocabularies;
}

const Vocabulary& Vocabulary::of(QStringView text, const Vocabulary& usual) {
    constexpr qsizetype sampleLength = 200;
    const auto knownLength = [sample = text.left(sampleLength)](const Vocabulary& vocabulary) {
        int length = 0;
        for (const Token& token : vocabulary.tokensOf(sample))
            length += token.roles != 0 && token.kind == Token::Kind::Word ? token.range.length() : 0;
        return length;
    };
    std::pair<const Vocabulary*, int> best{&usual, knownLength(usual)};
    for (const Vocabulary& other : all()) {
        if (const int length = &other == &usual ? 0 : knownLength(other); length > best.second)
            best = {&other, length};
    }
    return *best.first;
}

Vocabulary::Vocabulary(const QString& language) {
    for (const WordLine& line : wordLinesOf(language)) {
        for (const QString& item : line.items)
            add(line.key, item);
    }
}

void Vocabulary::add(QStringView key, const QString& item) {
    const QStringList forms = item.split(u'/');
    if (key == u"color" || key == u"initial") {
        for (const int side : {0, 1})
            m_otherColors.insert(forms[side], m_otherColors.value(forms[side], forms[1 - side]));
    }
    if (key == u"color") {
        m_words.add(forms[0], BlackWord);
        m_words.add(forms[1], WhiteWord);
    } else if (key == u"initial") {
        m_initials = forms.join(QString());
    } else if (key == u"name") {
        m_names = forms;
    } else if (key == u"particle") {
        m_particles.push_back(forms);
    } else if (key == u"letter word") {
        m_letterWords += item;
    } else if (key == u"nouns") {
        m_capitalizesNouns = true;
    } else if (const auto* role = std::ranges::find(roleKeys, key, &std::pair<QStringView, Role>::first);
               role != roleKeys.end()) {
        m_words.add(item, role->second);
    }
}

std::vector<Token> Vocabulary::tokensOf(QStringView text) const {
    std::vector<Token> tokens;
    for (int at = 0; (at = endOfAll(text, at, isBlank)) < text.size(); at = tokens.back().range.end) {
        Token token = shapeAt(text, at);
        const WordList::Match known = m_words.longestAt(text, at);
        // "Black5" is two tokens, but "a5" is one.
        if (known.range.end > token.range.end || (token.kind == Token::Kind::Compound && known.range.length() > 1))
            token = {Token::Kind::Word, known.range, known.roles};
        else if (known.range == token.range)
            token.roles = known.roles;
        tokens.push_back(token);
    }
    return tokens;
}

Stone Vocabulary::colorOfInitial(QChar letter) const {
    const qsizetype side = m_initials.contains(letter.toLower()) ? m_initials.indexOf(letter.toLower())
                                                                 : QStringView(u"BW").indexOf(letter);
    return side < 0 ? Stone::None : side == 0 ? Stone::Black : Stone::White;
}

QString Vocabulary::nameOf(Stone color, int number) const {
    return m_names[color == Stone::Black ? 0 : 1].arg(number);
}

QString Vocabulary::otherColor(QStringView word) const {
    const QString lower = word.toString().toLower();
    QString other = m_otherColors.value(lower, all().front().m_otherColors.value(lower, lower));
    if (word.size() > 1 && word[1].isUpper())
        return other.toUpper();
    if (word.front().isUpper())
        other.front() = other.front().toUpper();
    return other;
}

std::optional<Replacement> Vocabulary::particleFor(int number, QStringView text, int offset) const {
    for (const QStringList& particle : m_particles) {
        const bool takesFirst = particle[2].contains(QString::number(number % 10));
        const QString& wrong = particle[takesFirst ? 1 : 0];
        const int end = offset + static_cast<int>(wrong.size());
        // The same syllable may start a longer word, such as the copula.
        if (text.sliced(offset).startsWith(wrong) && m_words.longestAt(text, offset).range.end <= end)
            return Replacement{{offset, end}, particle[takesFirst ? 0 : 1]};
    }
    return std::nullopt;
}

} // namespace boardmark::go
