// Writes problems for tests, and reads exercises back as one line each.
#pragma once

#include "model/exercises/exercise.h"

namespace boardmark::testing {

/// Replaces "<B Caption/ . 1>" by a Go diagram of one corner whose top row starts like that, "<rook>" and the like by a
/// chess diagram in a fence, and " ¶ " by an empty line.
QString problemPost(const QString& text);

/// The exercises of a post, or of all games of a record.
std::vector<Exercise> exercisesOfText(const QString& text, const QString& dialect = {});

/// "black | Black to kill. | D19 C19 | It dies.", for the turn, question, moves and answer.
QString briefOf(const Exercise& exercise);
QStringList briefsOf(const std::vector<Exercise>& exercises);

} // namespace boardmark::testing
