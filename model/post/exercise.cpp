#include "model/post/exercise.h"

#include "model/chess/fields.h"
#include "model/chess/marks.h"
#include "model/games/description.h"
#include "model/games/rules.h"
#include "model/games/shaping.h"
#include "model/go/notes.h"
#include "model/go/sequence.h"
#include "model/post/labels.h"
#include "model/text/tr.h"

#include <QRegularExpression>

namespace boardmark {
namespace {

QRegularExpression wordPattern(const char* pattern) {
    return QRegularExpression(QString::fromUtf8(pattern), QRegularExpression::CaseInsensitiveOption |
                                                              QRegularExpression::UseUnicodePropertiesOption);
}

bool namesTurn(const QString& text) {
    static const QRegularExpression turn = wordPattern(
        R"(\b(?:black|white|[BW])(?:'s turn| first| to (?:play|move|live|kill|win|draw|mate|capture|connect))"
        R"(| (?:plays|moves) and)|\b(?:am Zug|zieht|trait aux|jouent|à jouer)|[黑黒白][先番方]|[흑백]선)");
    return text.contains(turn);
}

bool setsTask(const QString& phrase) {
    static const QRegularExpression task =
        wordPattern(R"(\b(?:problem|exercise|puzzle|tsumego|aufgabe|problème|exercice)\s*#?\d*\W*$|\bmate in \w+\W*$)"
                    R"(|^\W*(?:find|save|kill|capture)\b|\w\w\s?\?$|？$|問題|问题)");
    return namesTurn(phrase) || phrase.contains(task);
}

/// Splits a text into sentences, and further at colons and dashes. Phrases keep their closing punctuation.
QStringList phrasesOf(const QString& text) {
    static const QRegularExpression end(
        QStringLiteral(R"((?<=[^\d.]\.|[:;!?]) +|(?<=\d\.) +(?=\p{Lu}\p{Ll}{2})|\n+| +[-–—] +|(?<=[。！？：])(?=.))"));
    return text.split(end, Qt::SkipEmptyParts);
}

bool mentionsMarks(const QString& text) {
    static const QRegularExpression mark = wordPattern(
        R"(\b(?:marked|highlighted|triangle|squared|circle|shaded|markiert|marqué)|\bthe (?:square|cross)\b|[△▲□■○×])");
    return text.contains(mark);
}

bool mentionsLetter(const go::Point& point, const QString& text) {
    const QString letter = point.labelText();
    return letter.size() == 1 && !(placesOfLabel(letter.front().toLower(), text).empty() &&
                                   placesOfLabel(letter.front().toUpper(), text).empty());
}

/// Whether a phrase names a move or where to play it. A question may list candidate points, so those do not count.
bool revealsAnswer(const go::Diagram& diagram, const QString& phrase) {
    static const QRegularExpression point(QStringLiteral(R"(\b[A-HJ-T]\d\d?\b)"));
    static const QRegularExpression move =
        wordPattern(R"((?<!problem |exercise |puzzle |tsumego |aufgabe |problème |exercice |#|\d)\d)");
    if (go::moveCount(diagram) > 0 && phrase.contains(move))
        return true;
    const auto isMentioned = [&](const go::Point& at) { return mentionsLetter(at, phrase); };
    return !phrase.endsWith(u'?') && (phrase.contains(point) || (mentionsMarks(phrase) && !setsTask(phrase)) ||
                                      std::any_of(diagram.points.begin(), diagram.points.end(), isMentioned));
}

bool revealsAnswer(const chess::Diagram& /*diagram*/, const QString& phrase) {
    static const QRegularExpression move(QStringLiteral(R"([a-h][1-8](?![\d])|\b[O0]-[O0]\b)"));
    static const QRegularExpression history =
        wordPattern(R"(^(?:position |stellung )?(?:after|nach|après) \S+(?: \S+)?$)");
    return phrase.contains(move) && !phrase.contains(history);
}

/// `nullopt` if unknown.
std::optional<bool> isWhiteToPlay(const go::Diagram& diagram, const std::vector<Answer>& answers) {
    std::vector<go::Move> moves = go::movesOf(diagram);
    for (const Answer& answer : answers) {
        const auto* shown = std::get_if<Diagram>(&answer);
        if (const auto* own = shown ? std::get_if<go::Diagram>(shown) : nullptr; own && moves.empty())
            moves = go::movesOf(*own);
    }
    return (moves.empty() ? diagram.firstColor : moves.front().color) == go::Stone::White;
}

std::optional<bool> isWhiteToPlay(const chess::Diagram& diagram, const std::vector<Answer>& answers) {
    static const QRegularExpression firstMove(QStringLiteral(R"(\b\d+ ?(\. ?\.\.|\.\.\.|…|\.) ?[a-hKQRBNO♔-♟])"));
    std::optional<bool> white = chess::isWhitesTurn(diagram);
    for (const Answer& answer : answers) {
        const auto* text = std::get_if<QString>(&answer);
        if (const QRegularExpressionMatch match = firstMove.match(text ? *text : QString()); !white && match.hasMatch())
            white = match.capturedView(1) == u".";
    }
    return white;
}

go::Diagram withoutHints(const go::Diagram& diagram, const QString& question, std::optional<bool> /*white*/) {
    go::Diagram start = go::withoutMoves(diagram);
    start.links.clear();
    go::Diagram bare = go::withoutMarks(go::Diagram(start));
    const bool keepsMarks = mentionsMarks(question);
    for (const Cell cell : CellsOf(bare.points)) {
        if (const go::Point& point = start.points[cell]; point.label ? mentionsLetter(point, question) : keepsMarks)
            bare.points[cell] = point;
    }
    return bare;
}

chess::Diagram withoutHints(const chess::Diagram& diagram, const QString& question, std::optional<bool> white) {
    chess::Diagram bare = mentionsMarks(question) ? chess::withoutSolution(diagram) : chess::withoutMarks(diagram);
    return white && bare.fenFields.isEmpty() ? chess::withField(bare, chess::Turn, *white ? "w" : "b") : bare;
}

QString turnWords(Game game, bool white) {
    if (game == Game::Go)
        return white ? Tr::tr("White to play") : Tr::tr("Black to play");
    return white ? Tr::tr("White to move") : Tr::tr("Black to move");
}

/// Collects the phrases that may be shown with the problem.
struct QuestionFilter {
    QStringList kept;
    bool dropsAny = false;

    void add(const Diagram& diagram, const QString& text, bool onlyTasks) {
        constexpr int longestPhrase = 160;
        bool answering = false;
        for (const QString& written : phrasesOf(text)) {
            const QString phrase = written.trimmed();
            // Everything after the word "Solution" is part of the answer, unless it clearly sets the task.
            answering = answering || announcesSolution(phrase);
            const bool keeps = phrase.size() <= longestPhrase && !announcesSolution(phrase) &&
                               !std::visit([&](const auto& own) { return revealsAnswer(own, phrase); }, diagram) &&
                               (!(onlyTasks || answering) || setsTask(phrase));
            if (keeps && !phrase.isEmpty() && !kept.join(u' ').contains(phrase.chopped(1)))
                kept += phrase;
            dropsAny = dropsAny || !keeps;
        }
    }

    QString text() const {
        QString joined;
        for (const QString& phrase : kept)
            joined += (joined.isEmpty() || !joined.back().isLetterOrNumber() ? " " : ". ") + phrase;
        joined = joined.trimmed();
        return joined.endsWith(u':') || joined.endsWith(u';') ? joined.chopped(1) : joined;
    }
};

template <typename Change>
void forEachDiagramOf(Exercise& exercise, Change change) {
    change(exercise.problem);
    for (Answer& answer : exercise.answers) {
        if (auto* diagram = std::get_if<Diagram>(&answer))
            change(*diagram);
    }
}

} // namespace

bool announcesSolution(const QString& text) {
    static const QRegularExpression word = wordPattern(
        R"(^\W*(?:the )?(?:solution|answer|correct|wrong|failure|lösung|antwort|réponse|key\b)|正解|答案|失敗|失败|정해)");
    return text.contains(word);
}

bool containsTask(const QString& text) {
    const QStringList phrases = phrasesOf(text);
    return std::any_of(phrases.begin(), phrases.end(),
                       [](const QString& phrase) { return setsTask(phrase.trimmed()); });
}

bool haveSameStart(const Diagram& a, const Diagram& b) {
    const auto start = [](const Diagram& diagram) { return withoutMarks(withoutSolution(diagram)); };
    if (!sameShape(a, b))
        return false;
    const Diagram first = start(a);
    const Diagram second = start(b);
    for (const Cell cell : CellsOf(areaOf(a))) {
        if (!sameCell(first, second, cell))
            return false;
    }
    return true;
}

Exercise makeExercise(const Diagram& diagram, const ProblemText& words, std::vector<Answer> answers) {
    const bool showsAnswer = withoutSolution(diagram) != diagram;
    const Captions captions = captionsOf(withoutSolution(diagram));
    QuestionFilter question;
    for (const Paragraph& paragraph : captions.header)
        question.add(diagram, unstyled({paragraph}), showsAnswer);
    for (const Paragraph& paragraph : captions.footer)
        question.add(diagram, unstyled({paragraph}), showsAnswer);
    const bool captionAnswers = question.dropsAny;
    // A long statement is filtered like prose.
    constexpr int longestStatement = 300;
    question.add(diagram, words.statement, words.statement.size() > longestStatement);
    question.add(diagram, words.prose, true);

    const std::optional<bool> white = std::visit([&](const auto& own) { return isWhiteToPlay(own, answers); }, diagram);
    if (white && !namesTurn(question.text()) && !question.text().contains(turnWords(gameOf(diagram), *white)))
        question.kept += turnWords(gameOf(diagram), *white);
    const QString text = question.text();
    const Diagram problem =
        std::visit([&](const auto& own) { return Diagram(withoutHints(own, text, white)); }, diagram);

    const bool marksAnswer = withoutCaptions(withoutMarks(diagram)) != withoutCaptions(diagram) &&
                             !mentionsMarks(text) && (answers.empty() || captionAnswers) && !text.contains(u'?');
    if (showsAnswer || marksAnswer)
        answers.insert(answers.begin(), diagram);
    else if (captionAnswers)
        answers.insert(answers.begin(), titleOf(diagram));
    return {withCaption(problem, QString(words.name + u'\n' + text).trimmed()), std::move(answers)};
}

Exercise orientedForSideToMove(Exercise exercise) {
    const auto* position = std::get_if<chess::Diagram>(&exercise.problem);
    if (position && chess::isWhitesTurn(*position) == false) {
        forEachDiagramOf(exercise, [](Diagram& diagram) {
            if (auto* own = std::get_if<chess::Diagram>(&diagram))
                own->reversed = true;
        });
    }
    return exercise;
}

Exercise croppedToContent(Exercise exercise) {
    std::vector<Diagram*> diagrams;
    forEachDiagramOf(exercise, [&](Diagram& diagram) { diagrams.push_back(&diagram); });
    cropToCommonArea(diagrams);
    return exercise;
}

} // namespace boardmark
