// Recognises a sheet of chess problems, and what its columns hold.
#pragma once

#include "model/exercises/wording.h"

#include <QStringList>

namespace boardmark::csv {

struct Sheet {
    char separator = ',';
    /// Where the first row after the headings starts.
    int start = 0;
    QStringList headings;
    std::vector<exercises::Column> columns;
    qsizetype fenColumn = 0;
    /// It has the columns of lichess's puzzles, or only their name for the moves.
    bool isFromLichess = false;
    bool hasLichessMoves = false;

    /// Nothing unless a column is headed "FEN" and holds one, or the rows are lichess's without headings.
    static std::optional<Sheet> of(QStringView text);

    /// The cells of a row that hold such a thing, and are not empty.
    QStringList cellsOf(const QStringList& row, exercises::Column column) const;
};

/// "e2e4 e7e8q"
bool isUciLine(const QString& moves);

} // namespace boardmark::csv
