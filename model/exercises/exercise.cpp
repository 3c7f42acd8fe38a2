#include "model/exercises/exercise.h"

#include "model/games/description.h"
#include "model/games/shaping.h"
#include "model/text/tr.h"

namespace boardmark {
namespace {

using exercises::Verdict;

std::vector<Diagram*> diagramsOf(Exercise& exercise) {
    std::vector<Diagram*> diagrams{&exercise.problem};
    for (AnswerLine& line : exercise.lines) {
        for (Answer& answer : line.answers) {
            if (auto* diagram = std::get_if<Diagram>(&answer))
                diagrams.push_back(diagram);
        }
    }
    return diagrams;
}

QString joinedLines(QStringList lines) {
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace

Words Words::plain(const QString& text) {
    return {std::make_shared<const MappedParagraph>(article::Block{.runs = {{text}}}, text),
            {0, static_cast<int>(text.size())}};
}

void appendWords(std::vector<Words>& words, const Words& more) {
    if (!words.empty() && words.back().paragraph == more.paragraph && words.back().offsets.end == more.offsets.begin)
        words.back().offsets.end = more.offsets.end;
    else
        words.push_back(more);
}

QString textOf(const std::vector<Words>& words) {
    QStringList lines;
    for (const Words& each : words)
        lines += each.text().trimmed().toString();
    return joinedLines(lines);
}

bool AnswerLine::hasDiagram() const {
    return std::ranges::any_of(answers, [](const Answer& answer) { return std::holds_alternative<Diagram>(answer); });
}

QString AnswerLine::text() const {
    QStringList lines;
    for (const Answer& answer : answers) {
        const auto* words = std::get_if<Words>(&answer);
        lines += words ? words->text().trimmed().toString() : captionTextOf(std::get<Diagram>(answer));
    }
    return joinedLines(lines);
}

QString AnswerLine::heading() const {
    const Verdict said = exercises::labelOf(text()).verdict();
    if (role == Role::Failure && said != Verdict::Wrong)
        return Tr::tr("Failure");
    return role == Role::Variation && said != Verdict::Sideline ? Tr::tr("Variation") : QString();
}

const AnswerLine* Exercise::solution() const {
    return !lines.empty() && lines.front().role == AnswerLine::Role::Solution ? &lines.front() : nullptr;
}

bool Exercise::hasRivalSolutions() const {
    const AnswerLine* own = solution();
    return own && own->verdict < Verdict::Right && std::ranges::any_of(lines, [&](const AnswerLine& other) {
               return other.verdict == own->verdict && !other.moves.isEmpty() &&
                      other.moves.front() != own->moves.value(0);
           });
}

QString Exercise::turnText() const {
    if (!isWhiteToPlay)
        return {};
    if (gameOf(problem) == Game::Go)
        return *isWhiteToPlay ? Tr::tr("White to play") : Tr::tr("Black to play");
    return *isWhiteToPlay ? Tr::tr("White to move") : Tr::tr("Black to move");
}

QString Exercise::caption() const {
    const QString words = joinedLines({name, textOf(question)});
    return exercises::taskIn(words).statesTurn ? words : joinedLines({words, turnText()});
}

QString Exercise::answerText() const {
    QStringList texts;
    for (const AnswerLine& line : lines)
        texts << line.heading() << line.text();
    return joinedLines(texts);
}

void rankLines(std::vector<AnswerLine>& lines) {
    using Role = AnswerLine::Role;
    const auto isPlayed = [](const AnswerLine& line) { return !line.moves.isEmpty() || line.hasDiagram(); };
    // Mere words are the solution only if no line of play is.
    const auto best = std::ranges::max_element(lines, {}, [&](const AnswerLine& line) {
        return std::tuple(line.verdict > Verdict::Wrong, isPlayed(line) && line.verdict > Verdict::Sideline,
                          line.verdict, !line.moves.isEmpty());
    });
    for (AnswerLine& line : lines)
        line.role = line.verdict <= Verdict::LikelyWrong ? Role::Failure
                    : isPlayed(line)                     ? Role::Variation
                                                         : Role::Remark;
    if (best == lines.end() || best->verdict == Verdict::Wrong)
        return;
    best->role = Role::Solution;
    std::rotate(lines.begin(), best, best + 1);
}

Exercise orientedForSideToMove(Exercise exercise) {
    for (Diagram* diagram : exercise.isWhiteToPlay == false ? diagramsOf(exercise) : std::vector<Diagram*>()) {
        if (auto* position = std::get_if<chess::Diagram>(diagram))
            position->reversed = true;
    }
    return exercise;
}

Exercise croppedToContent(Exercise exercise) {
    cropToCommonArea(diagramsOf(exercise));
    return exercise;
}

} // namespace boardmark
