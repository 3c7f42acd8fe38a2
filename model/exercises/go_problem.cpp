#include "model/exercises/go_problem.h"

#include "model/go/coordinates.h"
#include "model/go/sequence.h"
#include "model/mentions/vocabulary.h"
#include "model/post/labels.h"
#include "model/text/tr.h"

namespace boardmark::exercises {
namespace {

using go::Stone;

bool mentionsLetter(const go::Point& point, QStringView text) {
    const QString letter = point.labelText();
    return letter.size() == 1 && !(placesOfLabel(letter.front().toLower(), text).empty() &&
                                   placesOfLabel(letter.front().toUpper(), text).empty());
}

struct Named {
    /// As in "W2" or "White 2", and alone.
    std::vector<int> moves;
    std::vector<int> numbers;
    bool hasPoint = false;
};

Named namedIn(QStringView text, const go::Diagram& diagram) {
    using Kind = go::Token::Kind;
    const go::Vocabulary& vocabulary = go::Vocabulary::of(text, go::Vocabulary::all().front());
    const std::vector<go::Token> tokens = vocabulary.tokensOf(text);
    Named named;
    for (size_t index = 0; index < tokens.size(); ++index) {
        const QStringView word = tokens[index].range.in(text);
        const go::Token before = index > 0 ? tokens[index - 1] : go::Token();
        const bool isCounted =
            before.has(go::Counter | go::DiagramWord) || (index + 1 < tokens.size() && tokens[index + 1].has(go::Unit));
        if (tokens[index].kind == Kind::Code && vocabulary.colorOfInitial(word.front()) != Stone::None)
            named.moves.push_back(word.sliced(1).toInt());
        else if (tokens[index].kind == Kind::Number && !isCounted)
            (before.has(go::ColorWord) ? named.moves : named.numbers).push_back(word.toInt());
        named.hasPoint = named.hasPoint || (tokens[index].kind == Kind::Code && go::pointNamed(diagram, word));
    }
    return named;
}

bool startsWith(const std::vector<go::Move>& moves, const std::vector<go::Move>& first) {
    return moves.size() >= first.size() && std::equal(first.begin(), first.end(), moves.begin(), [](auto& a, auto& b) {
               return a.color == b.color && a.cell == b.cell;
           });
}

class GoBoard final : public ProblemBoard {
public:
    GoBoard(const go::Diagram& diagram, bool isLedTo)
        : m_diagram(diagram), m_leading(isLedTo ? go::movesOf(diagram) : std::vector<go::Move>()) {}

    std::optional<bool> isWhiteToPlay() const override {
        return (m_leading.empty() ? m_diagram.firstColor : go::opposite(m_leading.back().color)) == Stone::White;
    }
    bool statesTurn() const override { return !m_leading.empty(); }

    bool namesMove(QStringView phrase, std::optional<bool> /*isWhite*/, bool byPlace) const override {
        const Named named = namedIn(phrase, m_diagram);
        const auto isLater = [&](int number) { return m_leading.empty() || number > m_leading.back().number; };
        const auto isMentioned = [&](const go::Point& point) { return mentionsLetter(point, phrase); };
        return std::ranges::any_of(named.moves, isLater) ||
               (m_leading.empty() && !named.numbers.empty() && go::moveCount(m_diagram) > 0) ||
               (byPlace &&
                (named.hasPoint || std::any_of(m_diagram.points.begin(), m_diagram.points.end(), isMentioned)));
    }

    PlayedLine lineOf(const std::vector<Answer>& answers, std::optional<bool> /*isWhite*/) const override {
        PlayedLine line;
        for (const Answer& answer : answers) {
            const auto* diagram = std::get_if<go::Diagram>(std::get_if<Diagram>(&answer));
            if (!diagram)
                continue;
            std::vector<go::Move> moves = go::movesOf(*diagram);
            if (line.moves.isEmpty() && startsWith(moves, m_leading))
                moves.erase(moves.begin(), moves.begin() + std::ssize(m_leading));
            if (line.moves.isEmpty() && moves.empty())
                moves = addedStoneOf(*diagram);
            for (const go::Move& move : moves) {
                line.isWhiteFirst = line.isWhiteFirst.value_or(move.color == Stone::White);
                line.moves += move.cell ? go::placeName(*diagram, *move.cell) : QStringLiteral("pass");
            }
        }
        return line;
    }

    Diagram posed(const QString& question, std::optional<bool> isWhite) const override {
        const Task task = taskIn(question);
        const Named named = namedIn(question, m_diagram);
        const auto isLeading = [&](int number) { return std::ranges::count(m_leading, number, &go::Move::number) > 0; };
        const bool keepsNumbers = task.tellsLastMove || std::ranges::any_of(named.moves, isLeading) ||
                                  std::ranges::any_of(named.numbers, isLeading);
        go::Diagram start = m_leading.empty() ? go::withoutMoves(m_diagram)
                            : keepsNumbers    ? go::stepOf(m_diagram, go::moveCount(m_diagram))
                                              : go::withoutNumbers(m_diagram);
        start.links.clear();
        // "A to D" speaks of B and C too.
        const auto isMentioned = [&](const go::Point& point) { return mentionsLetter(point, question); };
        const auto letters = std::count_if(start.points.begin(), start.points.end(), isMentioned);
        const bool keepsLetters = letters > 1 || task.offersChoice || (letters == 0 && task.speaksOfMarks);
        go::Diagram bare = go::withoutMarks(start);
        for (const Cell cell : CellsOf(bare.points)) {
            const go::Point& point = start.points[cell];
            if (point.label ? keepsLetters || isMentioned(point)
                            : task.speaksOfMarks || (task.tellsLastMove && point.stone != Stone::None))
                bare.points[cell] = point;
        }
        if (task.speaksOfArrows)
            bare.lines = m_diagram.lines;
        if (isWhite && go::moveCount(bare) == 0)
            bare.firstColor = *isWhite ? Stone::White : Stone::Black;
        return bare;
    }

private:
    /// A solution may show its one move as a marked stone.
    std::vector<go::Move> addedStoneOf(const go::Diagram& answer) const {
        const go::Position start = go::positionAfter(m_diagram, static_cast<int>(m_leading.size()));
        std::vector<go::Move> added;
        for (const Cell cell : CellsOf(sameShape(m_diagram, answer) ? answer.points.area() : QRect())) {
            if (const Stone stone = answer.points[cell].stone; stone != Stone::None && stone != start.at(cell))
                added.push_back({1, stone, cell});
        }
        return added.size() == 1 ? added : std::vector<go::Move>();
    }

    go::Diagram m_diagram;
    /// The moves that lead to the position.
    std::vector<go::Move> m_leading;
};

} // namespace

bool leadsToProblem(const go::Diagram& diagram, const Task& task, const go::Diagram* answer) {
    const std::vector<go::Move> moves = go::movesOf(diagram);
    if (moves.empty())
        return false;
    const bool isWhiteNext = moves.back().color == Stone::Black;
    const std::optional<bool> said = task.isWhiteToPlay ? task.isWhiteToPlay : task.isWhiteAsked;
    if (answer) {
        const std::vector<go::Move> later = go::movesOf(*answer);
        const bool goesOn = later.size() > moves.size() && startsWith(later, moves);
        const bool followsUp = haveSameStart(go::followUp(diagram), *answer);
        if ((goesOn || followsUp) && said.value_or(isWhiteNext) == isWhiteNext)
            return true;
    }
    const bool isWhiteFirst = moves.front().color == Stone::White;
    return said ? said == isWhiteNext && (said != isWhiteFirst || task.tellsLastMove)
                : task.tellsLastMove || (task.asks && moves.size() == 1 && !answer);
}

std::unique_ptr<ProblemBoard> problemBoardOf(const go::Diagram& diagram, bool isLedTo) {
    return std::make_unique<GoBoard>(diagram, isLedTo);
}

} // namespace boardmark::exercises
