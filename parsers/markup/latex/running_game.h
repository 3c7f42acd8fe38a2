// Tracks the game that skak and xskak commands set up and play through a text.
#pragma once

#include "model/chess/position.h"
#include "parsers/markup/latex/reader.h"

#include <QHash>

namespace boardmark::latex {

class RunningGame {
public:
    static bool isCommand(QStringView name);

    /// Executes the command at the start of `text`, which ends before the next command.
    void take(QStringView text, const Context& context);
    void setUp(const chess::Diagram& diagram, const QString& fault = {});

    /// Empty before any game has started.
    QString fen() const;
    const QString& fault() const { return m_game.fault; }

    struct Lookup {
        QMap<QString, QString> values;
        /// If not empty, why a value is missing.
        QString fault;
    };
    /// Evaluates each `\xskakget` and `\xskakgetgame` in `text`, for a board that has `keys`.
    Lookup lookUp(QStringView text, const QString& keys) const;

private:
    struct Game {
        /// The start, and the position after each move.
        QList<chess::Position> positions;
        /// If not empty, why the later moves could not be played.
        QString fault;
    };
    /// The move that `\xskakget` speaks of. Plies are counted from White's first, which is 0.
    struct Cursor {
        QString id;
        int ply = 0;
    };

    Game gameNamed(const QString& id) const;
    Cursor moved(Cursor cursor, const QString& keys) const;
    void start(const QString& keys, const Context& context);
    void resume(const QString& keys);
    void play(QStringView moves);

    Game m_game;
    QString m_id;
    Cursor m_cursor;
    /// By the ids of xskak, and by the names of `\storegame`.
    QHash<QString, Game> m_games;
    QHash<QString, Game> m_stored;
};

} // namespace boardmark::latex
