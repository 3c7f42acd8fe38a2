#include "tests/support/problems.h"

#include "parsers/exercises/post_exercises.h"
#include "parsers/exercises/record_exercises.h"
#include "parsers/registry/dialects.h"
#include "tests/support/fixtures.h"

#include <QRegularExpression>

namespace boardmark::testing {

QString problemPost(const QString& text) {
    static const QRegularExpression go(QStringLiteral("<([BW][^/<>]*)/([^/<>]*)(/[^<>]*)?>"));
    QString post = QString(text).replace(" ¶ ", "\n\n");
    for (QRegularExpressionMatch match; (match = go.match(post)).hasMatch();) {
        const QString top = match.captured(2) + QString(" .").repeated(6 - match.capturedLength(2) / 2);
        // A third part tells positions apart.
        const QString rest = match.hasCaptured(3) ? " X X O . . .\n$$ | O O O . . O\n$$ | . . . . O ."
                                                  : " . . . O X .\n$$ | O O O O X .\n$$ | X X X X X .";
        post.replace(match.capturedStart(), match.capturedLength(),
                     "[go]$$" + match.captured(1) + "\n$$ -------------\n$$ |" + top + "\n$$ |" + rest + "[/go]");
    }
    for (const auto& [name, fen] : {std::pair("<rook>", "6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1"),
                                    {"<other rook>", "7k/6pp/8/8/8/8/PP6/K1R5 w - - 0 1"},
                                    {"<black rook>", "r5k1/5ppp/8/8/8/8/5PPP/6K1"},
                                    {"<two moves>", "6k1/5ppp/8/8/8/8/3r1PPP/R5K1 w - - 1 31"}})
        post.replace(name, QString("```chessboard\nfen: %1\n```").arg(fen));
    return post;
}

std::vector<Exercise> exercisesOfText(const QString& text, const QString& dialect) {
    std::vector<Exercise> exercises;
    const std::shared_ptr<const Record> record = readRecord(text);
    for (int game = 0; record && game < record->gameCount(); ++game)
        std::ranges::move(exercisesOf({record, {.game = game}}), std::back_inserter(exercises));
    const std::vector<Span> spans = scanAll(text);
    return record ? exercises : exercisesIn({text, spans, dialectNamed(dialect)});
}

QString briefOf(const Exercise& exercise) {
    const AnswerLine* solution = exercise.solution();
    const QStringList parts{!exercise.isWhiteToPlay   ? "?"
                            : *exercise.isWhiteToPlay ? "white"
                                                      : "black",
                            textOf(exercise.question), solution ? solution->moves.join(u' ') : QString(),
                            exercise.answerText()};
    return parts.join(" | ").simplified();
}

QStringList briefsOf(const std::vector<Exercise>& exercises) {
    QStringList briefs;
    for (const Exercise& exercise : exercises)
        briefs += briefOf(exercise);
    return briefs;
}

} // namespace boardmark::testing
