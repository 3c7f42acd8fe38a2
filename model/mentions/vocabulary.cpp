#include "model/mentions/vocabulary.h"

#include <QFile>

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

bool isSpacedLetter(QChar character) {
    return character.isLetter() && !isUnspaced(character);
}

template <typename Test>
int endOfAll(QStringView text, int at, Test test) {
    return static_cast<int>(std::find_if_not(text.begin() + at, text.end(), test) - text.begin());
}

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
    QFile file(":/words/" + language + ".txt");
    const QString content = file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : "";
    for (const QString& line : content.split(u'\n')) {
        if (line.isEmpty() || line.startsWith(u'#'))
            continue;
        for (const QString& item : line.section(QStringLiteral(": "), 1).split(QStringLiteral(", ")))
            add(line.section(u':', 0, 0), item);
    }
}

void Vocabulary::add(QStringView key, const QString& item) {
    const QStringList forms = item.split(u'/');
    if (key == u"color" || key == u"initial") {
        for (const int side : {0, 1})
            m_otherColors.insert(forms[side], m_otherColors.value(forms[side], forms[1 - side]));
    }
    if (key == u"color") {
        addWord(forms[0], BlackWord);
        addWord(forms[1], WhiteWord);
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
        addWord(item, role->second);
    }
}

void Vocabulary::addWord(QString word, quint32 role) {
    const bool isStem = word.endsWith(u'*');
    word.chop(isStem ? 1 : 0);
    m_entries[word.front()].push_back({word, isStem, role});
}

Token Vocabulary::knownAt(QStringView text, int at) const {
    Token best{Token::Kind::Word, {at, at}};
    const auto entries = m_entries.constFind(text[at].toLower());
    if (entries == m_entries.constEnd())
        return best;
    for (const Entry& entry : *entries) {
        int end = at + static_cast<int>(entry.word.size());
        if (end > text.size() || text[end - 1].toLower() != entry.word.back() ||
            !text.sliced(at).startsWith(entry.word, Qt::CaseInsensitive))
            continue;
        if (entry.isStem)
            end = endOfAll(text, end, isSpacedLetter);
        else if (end < text.size() && isSpacedLetter(text[end - 1]) && isSpacedLetter(text[end]))
            continue;
        if (end >= best.range.end)
            best = {Token::Kind::Word, {at, end}, entry.roles | (end == best.range.end ? best.roles : 0)};
    }
    return best;
}

std::vector<Token> Vocabulary::tokensOf(QStringView text) const {
    std::vector<Token> tokens;
    for (int at = 0; (at = endOfAll(text, at, isBlank)) < text.size(); at = tokens.back().range.end) {
        Token token = shapeAt(text, at);
        const Token known = knownAt(text, at);
        // "Black5" is two tokens, but "a5" is one.
        if (known.range.end > token.range.end || (token.kind == Token::Kind::Compound && known.range.length() > 1))
            token = known;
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
        if (text.sliced(offset).startsWith(wrong) && knownAt(text, offset).range.end <= end)
            return Replacement{{offset, end}, particle[takesFirst ? 0 : 1]};
    }
    return std::nullopt;
}

} // namespace boardmark::go
