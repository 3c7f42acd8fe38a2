#include "model/mentions/go_references.h"

#include <algorithm>

namespace boardmark::go {
namespace {

using TokenKind = Token::Kind;

constexpr int mostDigits = 3;

/// How likely a number is to be a move, in ascending order.
enum class Verdict { No, Doubtful, Yes };

class ReferenceReader {
public:
    ReferenceReader(const MappedParagraph& paragraph, const Vocabulary& vocabulary)
        : m_paragraph(paragraph), m_vocabulary(vocabulary), m_tokens(vocabulary.tokensOf(paragraph.text)) {}

    std::vector<Reference> read() && {
        for (int at = 0; at < std::ssize(m_tokens); ++at) {
            if (m_paragraph.isStoneAt(token(at).range.begin) && token(at).kind == TokenKind::Word)
                readMarkedStone(at);
            else if (token(at).kind == TokenKind::Number || token(at).kind == TokenKind::Code)
                at = readNumbers(at);
            else if (token(at).kind == TokenKind::Letter)
                readLetter(at);
            else if (token(at).has(MarkWord))
                readMarks(at);
            else if (token(at).has(ColorWord))
                add(at, at, withColor({.kind = Reference::Kind::Color}, at));
        }
        linkToDiagrams();
        return std::move(m_references);
    }

private:
    const Token& token(int at) const {
        static const Token none;
        return at >= 0 && at < std::ssize(m_tokens) ? m_tokens[at] : none;
    }
    QStringView text(int at) const { return m_paragraph.at(token(at).range); }
    bool isSign(int at, QStringView signs) const {
        return token(at).kind == TokenKind::Sign && signs.contains(text(at).front());
    }
    /// Whether no space follows a token.
    bool touchesNext(int at) const {
        return at >= 0 && token(at + 1).kind != TokenKind::End && token(at).range.end == token(at + 1).range.begin;
    }
    bool isUnknownWord(int at) const { return token(at).kind == TokenKind::Word && token(at).roles == 0; }
    bool isDash(int at) const { return isSign(at, u"-–—−－"); }

    static int valueOf(QStringView digits) {
        int value = 0;
        for (const QChar digit : digits.left(mostDigits + 1))
            value = value * 10 + digit.digitValue();
        return value;
    }

    Reference withColor(Reference reference, int at) const {
        reference.colorWord = token(at).range;
        reference.color = token(at).has(BlackWord) ? Stone::Black : Stone::White;
        return reference;
    }

    void add(int first, int last, Reference reference) {
        reference.words = {token(first).range.begin, token(last).range.end};
        // A colour is part of the move or letter after it.
        if (!m_references.empty() && m_references.back().words.end > reference.words.begin) {
            m_references.pop_back();
            m_extents.pop_back();
        }
        m_references.push_back(reference);
        m_extents.push_back({first, last + 1});
    }

    /// `:bt:`, or `BT` on Sensei's Library.
    void readMarkedStone(int at) {
        constexpr std::array shapes{Mark::Circle, Mark::Square, Mark::Triangle, Mark::Cross};
        const qsizetype shape = QStringView(u"CSTX").indexOf(text(at).back());
        if (shape < 0)
            return;
        Reference reference{.kind = Reference::Kind::Marks, .mark = shapes[shape]};
        reference.color = Vocabulary::all().front().colorOfInitial(text(at).front());
        if (reference.color != Stone::None)
            reference.colorWord = {token(at).range.begin, token(at).range.begin + 1};
        add(at, at, reference);
    }

    void readMarks(int at) {
        const Token& word = token(at);
        Reference reference{.kind = Reference::Kind::Marks,
                            .mark = word.has(TriangleWord) ? Mark::Triangle
                                    : word.has(SquareWord) ? Mark::Square
                                    : word.has(CircleWord) ? Mark::Circle
                                                           : Mark::None};
        for (const int beside : {at - 1, at + 1}) {
            if (token(beside).has(ColorWord) && (beside > at || touchesNext(beside)))
                reference.color = token(beside).has(BlackWord) ? Stone::Black : Stone::White;
        }
        add(at, at, reference);
    }

    void readLetter(int at) {
        const QStringView quotes = u"'\"‘’“”„«»<>「」";
        const bool isQuoted = isSign(at - 1, quotes) && isSign(at + 1, quotes);
        const int before = at - (isQuoted ? 2 : 1);
        const int after = at + (isQuoted ? 2 : 1);
        const bool endsPhrase = token(after).kind == TokenKind::End || token(after).kind == TokenKind::Sign ||
                                token(after).has(ListWord | Verb);
        if ((m_vocabulary.isWord(text(at).front()) && !isQuoted && !endsPhrase) ||
            (touchesNext(at) && isSign(at + 1, u"+-/")))
            return;
        const bool goesOn = !m_references.empty() && m_references.back().kind == Reference::Kind::Letter &&
                            !m_references.back().isDoubtful && m_extents.back().end >= before - 1 &&
                            (token(before).has(ListWord) || isSign(before, u","));
        const bool isPoint = token(before).has(PointWord) || token(after).has(PointAfter) || goesOn ||
                             (token(before).has(ColorWord) && touchesNext(before));
        add(at, at, {.kind = Reference::Kind::Letter, .value = token(at).range, .isDoubtful = !isPoint});
    }

    /// "move 24" or "move #24".
    bool followsMoveWord(int at) const { return token(at - (isSign(at - 1, u"#№") ? 2 : 1)).has(MoveWord); }

    /// Whether digits are part of a decimal, a time, a score or the like.
    bool isInFormula(int at) const {
        const auto joins = [&](int sign, int other) {
            return isSign(sign, u".:/×*") && token(other).kind >= TokenKind::Number && text(other).front().isDigit() &&
                   touchesNext(sign - 1) && touchesNext(sign);
        };
        const bool startsLine = at == 0 || isSign(at - 1, u"\n");
        return text(at).size() > mostDigits || joins(at + 1, at + 2) || joins(at - 1, at - 2) ||
               isSign(at + 1, u"%％°½+=€$") || (isSign(at - 1, u"#№$€£+=") && !followsMoveWord(at)) ||
               (isDash(at - 1) && touchesNext(at - 1) && !touchesNext(at - 2)) ||
               (startsLine && isSign(at + 1, u".)") && token(at + 2).kind != TokenKind::End);
    }

    /// The word after a number that makes it a quantity. Null if there is none.
    const Token* unitAfter(int at, bool hasColor) const {
        int next = at + 1;
        if ((isDash(next) && touchesNext(at)) || (isSign(next, u".") && m_vocabulary.capitalizesNouns()))
            ++next;
        else if (token(next).has(Adjective | ColorWord | MarkWord) ||
                 (!hasColor && isUnknownWord(next) && !isUnspaced(text(next).front())))
            next += token(next).has(Unit) ? 0 : 1;
        const bool isApart =
            token(next).has(Unit) && isUnspaced(text(next).front()) &&
            (next > at + 1 || (hasColor && !touchesNext(at) && text(next).front().script() == QChar::Script_Hangul));
        return token(next).has(Unit) && !isApart ? &token(next) : nullptr;
    }

    /// The number that a list or range goes on with, or `at` if it ends there.
    int nextInList(int at) const {
        int next = at + 1;
        next += isSign(next, u",") || isDash(next) ? 1 : 0;
        next += token(next).has(ListWord | RangeWord) ? 1 : 0;
        return next > at + 1 && token(next).kind == TokenKind::Number ? next : at;
    }
    bool isRangeEnd(int at) const { return isDash(at - 1) || token(at - 1).has(RangeWord); }

    /// From the words before the first of some numbers, and those after the last.
    Verdict verdictOnBare(int first, int last) const {
        const Token& before =
            token(token(first - 1).has(LinkWord) && !token(first - 1).has(Cue) ? first - 2 : first - 1);
        const Token& after = token(last + 1);
        if (before.has(Counter) && !before.has(MoveWord | Cue))
            return Verdict::No;
        if (before.has(MoveWord) || followsMoveWord(first) || after.has(MoveAfter))
            return Verdict::Yes;
        const bool hasCue = before.has(Cue | PointWord);
        if (isUnknownWord(last + 1)) {
            const QChar initial = text(last + 1).front();
            if (!hasCue || (m_vocabulary.capitalizesNouns() && initial.isUpper()))
                return Verdict::No;
            return before.has(PointWord) || m_vocabulary.capitalizesNouns() ? Verdict::Yes : Verdict::Doubtful;
        }
        // "Reduces its liberties to 3."
        if (hasCue)
            return before.has(RangeWord) && token(first - 2).has(Unit | Counter) && !token(first - 2).has(MoveWord)
                       ? Verdict::Doubtful
                       : Verdict::Yes;
        const bool startsClause = !isUnknownWord(first - 1) || isUnspaced(text(first - 1).front());
        const bool isAside = isSign(first - 1, u"(（") && isSign(last + 1, u")）") && last > first;
        const bool isLabel = first == 0 && isSign(last + 1, u":");
        return (startsClause && after.has(Verb)) || isAside || isLabel ? Verdict::Yes : Verdict::Doubtful;
    }

    /// Reads a number with the list or range that it starts, and returns its last token.
    int readNumbers(int first) {
        std::vector<int> numbers{first};
        for (int next = 0; (next = nextInList(numbers.back())) != numbers.back();)
            numbers.push_back(next);
        const int wordBefore = first - (isDash(first - 1) || isSign(first - 1, u".") ? 2 : 1);
        if (token(first).kind == TokenKind::Number && token(wordBefore).has(DiagramWord | FigureWord) &&
            (wordBefore == first - 1 || isDash(first - 1)))
            return readDiagrams(wordBefore, numbers);
        if (token(first).kind == TokenKind::Number && token(first + 1).has(DiagramAfter)) {
            add(first, first + 1, diagramAt(first));
            return first + 1;
        }
        // In "at 6, 10 points are lost" the list ends before the quantity, but "5 to 10 points" is all one.
        while (numbers.size() > 1 &&
               (unitAfter(numbers.back(), false) || token(numbers.back() + 1).has(DiagramAfter)) &&
               !isRangeEnd(numbers.back()) && text(numbers.back() - 1) != u"or" && !isDecimalComma(numbers.back() - 1))
            numbers.pop_back();
        readMoves(numbers);
        return numbers.back();
    }

    bool isDecimalComma(int at) const { return isSign(at, u",") && touchesNext(at - 1) && touchesNext(at); }

    Reference diagramAt(int at) const {
        return {.kind = Reference::Kind::Diagram, .value = token(at).range, .number = valueOf(text(at))};
    }

    int readDiagrams(int word, const std::vector<int>& numbers) {
        // "Diagram 5-61" is numbered by chapter, and in "Dia. 2, 5 is slow" the 5 is a move.
        const bool isCompound = isInFormula(numbers.front()) || (numbers.size() > 1 && isDash(numbers[1] - 1));
        int last = numbers.front();
        for (const int at : isCompound ? std::vector<int>() : numbers) {
            if (at != numbers.front() && !token(numbers.back() - 1).has(ListWord | RangeWord))
                break;
            Reference reference = diagramAt(last = at);
            reference.isFigure = token(word).has(FigureWord);
            add(at == numbers.front() ? word : at, at, reference);
        }
        return isCompound ? numbers.back() : last;
    }

    void readMoves(const std::vector<int>& numbers) {
        const int first = numbers.front();
        const int last = numbers.back();
        Reference lead{.value = token(first).range};
        int start = first;
        if (token(first).kind == TokenKind::Code) {
            const bool isStone = m_paragraph.isStoneAt(lead.value.begin);
            lead.colorWord = {lead.value.begin, lead.value.begin + 1};
            lead.value.begin = lead.colorWord.end;
            lead.color = (isStone ? Vocabulary::all().front() : m_vocabulary).colorOfInitial(text(first).front());
            lead.resemblesPoint = !isStone && QStringView(u"BNS").contains(text(first).front().toUpper());
            if (lead.color == Stone::None || lead.value.length() > mostDigits)
                return;
        } else if (token(first - 1).has(ColorWord)) {
            lead = withColor(lead, --start);
        } else if (token(first - 1).kind == TokenKind::Letter && QStringView(u"BW").contains(text(first - 1).front())) {
            lead.colorWord = token(--start).range;
            lead.color = m_vocabulary.colorOfInitial(text(start).front());
        } else if (token(first - 1).has(MoveWord) && token(first - 2).has(ColorWord)) {
            lead = withColor(lead, start -= 2);
        }
        const bool isNamed = lead.color != Stone::None || followsMoveWord(first);
        Verdict verdict = lead.color != Stone::None ? Verdict::Yes : verdictOnBare(first, last);
        // "Black 5 moves out" may be no quantity, and "move 5 wins" is none.
        if (const Token* unit = token(last).kind == TokenKind::Code ? nullptr : unitAfter(last, isNamed))
            verdict = followsMoveWord(first) && unit->has(Verb)                ? verdict
                      : followsMoveWord(first) || (isNamed && unit->has(Verb)) ? Verdict::Doubtful
                                                                               : Verdict::No;
        for (size_t index = 0; index < numbers.size(); ++index)
            verdict = std::min(verdict, verdictOnShape(numbers, index, isNamed));
        for (const int at : verdict == Verdict::No ? std::vector<int>() : numbers) {
            Reference reference = at == first ? lead : Reference{.value = token(at).range};
            reference.number = valueOf(m_paragraph.at(reference.value));
            reference.isDoubtful = verdict == Verdict::Doubtful;
            reference.resemblesPoint = lead.resemblesPoint;
            reference.endsRange = at != first && isRangeEnd(at);
            add(at == first ? start : at, at, reference);
        }
    }

    /// "3-3" and "6,5" look like a range and a list.
    Verdict verdictOnShape(const std::vector<int>& numbers, size_t index, bool isNamed) const {
        const int at = numbers[index];
        if (token(at).kind == TokenKind::Number && isInFormula(at))
            return Verdict::No;
        if (index == 0 || !(isDash(at - 1) || isDecimalComma(at - 1)))
            return Verdict::Yes;
        constexpr int highestLine = 6;
        const int number = valueOf(text(at));
        const QStringView previous = text(numbers[index - 1]);
        if (number <= valueOf(previous.front().isDigit() ? previous : previous.sliced(1)))
            return Verdict::No;
        const bool isLabel = m_paragraph.kind == MappedParagraph::Kind::Caption && isSign(numbers.front() - 1, u"(（");
        if (isNamed || isLabel || token(numbers.back() + 1).has(MoveAfter) || numbers.size() > 2)
            return Verdict::Yes;
        if (number <= highestLine)
            return Verdict::No;
        return isDash(at - 1) && token(numbers.front() - 1).has(Cue) ? Verdict::Yes : Verdict::Doubtful;
    }

    /// A diagram's name governs the references that are linked to it, and what follows if it starts a sentence.
    void linkToDiagrams() {
        std::optional<size_t> standing;
        size_t first = 0;
        int begin = 0;
        bool namesOther = false;
        for (int at = 0; at < std::ssize(m_tokens); ++at) {
            namesOther = namesOther || token(at).has(OtherDiagram);
            if (at + 1 < std::ssize(m_tokens) && !endsSentence(m_paragraph.text, token(at).range.end - 1))
                continue;
            size_t end = first;
            while (end < m_references.size() && m_extents[end].begin <= at)
                ++end;
            if (first < end && m_references[first].kind == Reference::Kind::Diagram &&
                m_extents[first].begin <= begin + 1 && !(first + 1 < end && isLinked(first)))
                standing = first;
            linkSentence(std::exchange(first, end), end, standing, std::exchange(namesOther, false));
            begin = at + 1;
        }
    }

    /// Whether a reference and the next have only "in" or "of" between them.
    bool isLinked(size_t index) const {
        const int gap = m_extents[index + 1].begin - m_extents[index].end;
        return gap == 1 && token(m_extents[index].end).has(LinkWord);
    }

    void linkSentence(size_t first, size_t end, std::optional<size_t> standing, bool namesOther) {
        const auto isDiagram = [&](size_t index) { return m_references[index].kind == Reference::Kind::Diagram; };
        const auto areListed = [&](size_t index) {
            const int joint = m_extents[index].end;
            return !isDiagram(index) && !isDiagram(index + 1) && m_extents[index + 1].begin == joint + 1 &&
                   (token(joint).kind == TokenKind::Sign || token(joint).has(ListWord | RangeWord));
        };
        std::optional<size_t> passing;
        for (size_t index = first; index < end; ++index) {
            Reference& reference = m_references[index];
            if (!isDiagram(index) && !reference.diagram) {
                reference.diagram = passing ? passing : standing;
                reference.isDiagramDoubtful = passing.has_value();
                reference.isDoubtful = reference.isDoubtful || namesOther;
            }
            if (!isDiagram(index) || index == standing)
                continue;
            const auto govern = [&](size_t other) {
                m_references[other].diagram = index;
                m_references[other].isDiagramDoubtful = false;
            };
            // The name comes first in Chinese, Japanese and Korean, and last elsewhere.
            const bool leads = isUnspaced(m_paragraph.text[reference.words.begin]) ||
                               isUnspaced(m_paragraph.text[reference.words.end - 1]);
            if (leads && index + 1 < end && isLinked(index)) {
                for (size_t next = index + 1; next == index + 1 || (next < end && areListed(next - 1)); ++next)
                    govern(next);
            } else if (!leads && index > first && isLinked(index - 1)) {
                for (size_t next = index; next == index || (next > first && areListed(next - 1));)
                    govern(--next);
            } else {
                passing = index;
            }
        }
    }

    const MappedParagraph& m_paragraph;
    const Vocabulary& m_vocabulary;
    std::vector<Token> m_tokens;
    std::vector<Reference> m_references;
    /// For each reference, its range of tokens.
    std::vector<TextRange> m_extents;
};

} // namespace

std::vector<Reference> referencesIn(const MappedParagraph& paragraph, const Vocabulary& vocabulary) {
    return ReferenceReader(paragraph, vocabulary).read();
}

} // namespace boardmark::go
