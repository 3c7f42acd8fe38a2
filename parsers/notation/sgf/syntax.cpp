#include "parsers/notation/sgf/syntax.h"

#include "model/text/tr.h"
#include "parsers/notation/games/common.h"

namespace boardmark::sgf {
namespace {

struct Lexeme {
    enum class Kind { Open, Close, Node, Value, Stray, End };

    Kind kind = Kind::End;
    TextRange range;
    Key key = 0;
};

using Kind = Lexeme::Kind;

bool isMove(Key property) {
    return property == key("B") || property == key("W");
}

int skipLetters(QStringView text, int position) {
    while (position < text.size() && isAsciiLetter(text[position]))
        ++position;
    return position;
}

/// Before FF[4], lower-case letters were ignored: "AddBlack" is "AB". A name without capitals is upper-cased.
Key keyOf(QStringView name) {
    const bool hasCapitals = std::ranges::any_of(name, [](QChar letter) { return letter <= u'Z'; });
    std::array<char, 3> letters{};
    size_t count = 0;
    for (const QChar letter : name) {
        if (count < letters.size() && (letter <= u'Z' || !hasCapitals))
            letters[count++] = static_cast<char>(letter.unicode() & ~0x20);
    }
    return key({letters.data(), count});
}

class Lexer {
public:
    Lexer(QStringView text, int start) : m_text(text), m_at(start) {}

    Lexeme next() {
        m_at = skipFiller(m_text, m_at);
        const int begin = m_at;
        if (begin == m_text.size())
            return {Kind::End, {begin, begin}};
        if (m_text[begin] == u'[')
            return value();
        if (const int end = skipLetters(m_text, begin); end > begin) {
            m_key = keyOf(TextRange{begin, end}.in(m_text));
            m_at = skipFiller(m_text, end);
            if (m_at == m_text.size())
                return {Kind::End, {begin, end}};
            return m_text[m_at] == u'[' ? value() : Lexeme{Kind::Stray, {begin, end}};
        }
        m_key = 0;
        const TextRange symbol{begin, ++m_at};
        switch (m_text[begin].unicode()) {
        case u';': return {Kind::Node, symbol};
        case u'(': return {Kind::Open, symbol};
        case u')': return {Kind::Close, symbol};
        default: return {Kind::Stray, symbol};
        }
    }

private:
    Lexeme value() {
        const int begin = ++m_at;
        int opened = 0;
        for (; m_at < m_text.size(); ++m_at) {
            const QChar character = m_text[m_at];
            if (character == u'\\')
                ++m_at;
            else if (character == u'[')
                ++opened;
            else if (character == u']' && (opened-- == 0 || syntaxResumes(m_at + 1)))
                return {Kind::Value, {begin, m_at++}, m_key};
        }
        m_at = static_cast<int>(m_text.size());
        return {Kind::End, {begin - 1, begin}};
    }

    /// Tells the end of a value from a bracket that its writer failed to escape, as in `C[Kim [3d]: hello]`.
    bool syntaxResumes(int position) const {
        const int start = skipFiller(m_text, position);
        const int end = skipFiller(m_text, skipLetters(m_text, start));
        return end == m_text.size() || m_text[end] == u'[' || QStringView(u"();").contains(m_text[start]);
    }

    QStringView m_text;
    int m_at;
    Key m_key = 0;
};

int endOfGame(QStringView text, int start) {
    Lexer lexer(text, start);
    int depth = 0;
    int lastOpen = start;
    int nodesSinceOpen = 0;
    bool movesBeforeOpen = false;
    bool moves = false;
    for (Lexeme lexeme = lexer.next(); lexeme.kind != Kind::End; lexeme = lexer.next()) {
        if (lexeme.kind == Kind::Open) {
            ++depth;
            lastOpen = lexeme.range.begin;
            nodesSinceOpen = 0;
            movesBeforeOpen = moves;
        } else if (lexeme.kind == Kind::Close && --depth == 0) {
            return lexeme.range.end;
        } else if (lexeme.kind == Kind::Node) {
            ++nodesSinceOpen;
        } else if (movesBeforeOpen && nodesSinceOpen == 1 && (lexeme.key == key("GM") || lexeme.key == key("FF"))) {
            // These properties stand only in a root node, so this game is unclosed and the next has begun.
            return lastOpen;
        }
        moves = moves || isMove(lexeme.key);
    }
    return static_cast<int>(text.size());
}

} // namespace

bool opensGame(QStringView text, int position) {
    if (position >= text.size() || text[position] != u'(')
        return false;
    int name = skipFiller(text, position + 1);
    const bool hasNode = text.sliced(name).startsWith(u';');
    while (text.sliced(name).startsWith(u';'))
        name = skipFiller(text, name + 1);
    const int nameEnd = skipLetters(text, name);
    const QStringView rest = text.sliced(skipFiller(text, nameEnd));
    if (nameEnd == name)
        return hasNode && (rest.startsWith(u')') || rest.startsWith(u'('));
    if (!rest.startsWith(u'[') || hasNode)
        return rest.startsWith(u'[');
    // Some old programs leave out the first semicolon. Prose has such brackets too, so a game must follow.
    constexpr int longestRoot = 8000;
    constexpr std::array telling{key("GM"), key("FF"), key("SZ"), key("AB"), key("AW"), key("B"), key("W")};
    Lexer lexer(text.left(name + longestRoot), name);
    for (Lexeme lexeme = lexer.next(); lexeme.kind == Kind::Value || lexeme.kind == Kind::Node; lexeme = lexer.next()) {
        if (std::ranges::find(telling, lexeme.key) != telling.end())
            return true;
    }
    return false;
}

std::vector<TextRange> splitGames(QStringView text, int start) {
    std::vector<TextRange> games;
    for (int at = start; at < text.size();) {
        if (opensGame(text, at)) {
            games.push_back({at, endOfGame(text, at)});
            at = games.back().end;
        } else {
            ++at;
        }
    }
    return games;
}

Tree::Tree(QStringView text, TextRange game, Extent extent) : m_text(text) {
    Lexer lexer(text.first(game.end), game.begin);
    std::vector<int> forks;
    int node = GameTree::none;
    bool inNode = false;
    bool hasMove = false;
    Lexeme lexeme = lexer.next();
    for (; lexeme.kind != Kind::End; lexeme = lexer.next()) {
        const bool isValue = lexeme.kind == Kind::Value;
        if (lexeme.kind == Kind::Node || (isValue && (!inNode || (hasMove && isMove(lexeme.key))))) {
            if (extent == Extent::Root && !m_values.empty())
                return;
            // Empty nodes before the first property would hide the board size.
            const int start = isValue ? nameOf({0, lexeme.range}).begin : lexeme.range.begin;
            node = m_values.empty() && forks.size() == 1 && node == 0 ? 0 : addNode(node, start);
            inNode = true;
            hasMove = false;
        }
        // A value without a name is harmless, unless its bracket was left open and has swallowed a property.
        const bool swallows = isValue && lexeme.key == 0 && lexeme.range.in(text).contains(u'[');
        if ((lexeme.kind == Kind::Stray || swallows) && m_problems.empty()) {
            const TextRange stray = isValue ? TextRange{lexeme.range.begin - 1, lexeme.range.end + 1} : lexeme.range;
            m_problems.push_back({stray, Severity::Warning,
                                  Tr::tr("“%1” is not SGF and is skipped.").arg(shortenedForMessage(stray.in(text)))});
        }
        if (isValue) {
            m_values.push_back({lexeme.key, lexeme.range});
            hasMove = hasMove || isMove(lexeme.key);
        } else if (lexeme.kind == Kind::Open) {
            forks.push_back(node);
            inNode = false;
        } else if (lexeme.kind == Kind::Close && !forks.empty()) {
            node = forks.back();
            forks.pop_back();
            inNode = false;
        }
    }
    if (m_firstValues.empty())
        addNode(GameTree::none, game.begin);
    if (!forks.empty()) {
        const int end = trimmed(text, game).end;
        m_problems.push_back({lexeme.range.empty() ? TextRange{end - 1, end} : lexeme.range, Severity::Error,
                              Tr::tr("The record is cut off after move %1.").arg(movesUpTo(m_shape.size() - 1))});
    }
}

int Tree::addNode(int parent, int start) {
    m_starts.push_back(start);
    m_firstValues.push_back(static_cast<int>(m_values.size()));
    return m_firstValues.size() == 1 ? 0 : m_shape.add(std::max(parent, 0));
}

int Tree::movesUpTo(int node) const {
    int moves = 0;
    for (; node != GameTree::none; node = m_shape.parent(node))
        moves += moveOf(node) ? 1 : 0;
    return moves;
}

std::span<const Value> Tree::values(int node) const {
    const auto end = node + 1 < m_shape.size() ? m_values.begin() + m_firstValues[node + 1] : m_values.end();
    return {m_values.begin() + m_firstValues[node], end};
}

const Value* Tree::find(int node, std::string_view name) const {
    for (const Value& value : values(node)) {
        if (value.key == key(name))
            return &value;
    }
    return nullptr;
}

const Value* Tree::moveOf(int node) const {
    const Value* black = find(node, "B");
    return black ? black : find(node, "W");
}

TextRange Tree::rangeOf(int node) const {
    const int last = values(node).empty() ? m_starts[node] : values(node).back().range.end;
    // The root of a missing game can stand at the end of the text.
    return {m_starts[node], std::min(last + 1, static_cast<int>(m_text.size()))};
}

TextRange Tree::nameOf(const Value& value) const {
    const int bracket = value.range.begin - 1;
    int end = bracket;
    while (end > 0 && isFiller(m_text[end - 1]))
        --end;
    int begin = end;
    while (begin > 0 && isAsciiLetter(m_text[begin - 1]))
        --begin;
    return begin == end ? TextRange{bracket, bracket} : TextRange{begin, end};
}

QString Tree::textOf(int node, std::string_view name) const {
    QString text;
    for (const Value& value : values(node)) {
        if (value.key == key(name))
            addParagraph(text, plainText(raw(value)));
    }
    return text;
}

QString plainText(QStringView raw) {
    QString text;
    text.reserve(raw.size());
    for (qsizetype at = 0; at < raw.size(); ++at) {
        const bool escaped = raw[at] == u'\\' && at + 1 < raw.size();
        const QChar character = raw[escaped ? ++at : at];
        if (!isLineEnd(character)) {
            text += character < u' ' ? QChar(u' ') : character;
            continue;
        }
        if (at + 1 < raw.size() && isLineEnd(raw[at + 1]) && raw[at + 1] != character)
            ++at;
        if (!escaped)
            text += u'\n';
    }
    return text.trimmed();
}

Composed composed(QStringView raw) {
    const qsizetype colon = raw.indexOf(u':');
    return colon < 0 ? Composed{raw.trimmed()} : Composed{raw.first(colon).trimmed(), raw.sliced(colon + 1)};
}

QString pointText(Cell cell) {
    const auto letter = [](int line) { return QChar(line < 26 ? u'a' + line : u'A' + line - 26); };
    return QString(letter(cell.x())) + letter(cell.y());
}

QString areaText(QRect area) {
    return pointText(area.topLeft()) + (area.size() == QSize(1, 1) ? QString() : u':' + pointText(area.bottomRight()));
}

std::optional<Cell> pointOn(QSize board, QStringView raw) {
    constexpr int letters = 26;
    // Capitals are lines 27 to 52. On a smaller board they can only mean the lower-case letters.
    const int firstCapital = std::max(board.width(), board.height()) > letters ? letters : 0;
    const auto line = [&](QChar letter) { return letter.unicode() - (letter >= u'a' ? u'a' : u'A' - firstCapital); };
    raw = raw.trimmed();
    if (raw.size() < 2 || !isAsciiLetter(raw.front()) || !isAsciiLetter(raw.back()) ||
        !raw.sliced(1, raw.size() - 2).trimmed().isEmpty())
        return std::nullopt;
    const Cell cell(line(raw.front()), line(raw.back()));
    return cell.x() < board.width() && cell.y() < board.height() ? std::optional(cell) : std::nullopt;
}

QRect areaOn(QSize board, QStringView raw) {
    const Composed corners = composed(raw);
    const std::optional<Cell> first = pointOn(board, corners.first);
    const std::optional<Cell> second = corners.second ? pointOn(board, *corners.second) : first;
    return first && second ? areaBetween(*first, *second) : QRect();
}

} // namespace boardmark::sgf
