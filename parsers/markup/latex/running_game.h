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

private:
    struct Game {
        /// The start, and the position after each move.
        QList<chess::Position> positions;
        /// If not empty, why the later moves could not be played.
        QString fault;
    };

    void start(const QString& keys, const Context& context);
    void resume(const QString& keys);
    void play(QStringView moves);

    Game m_game;
    QString m_id;
    /// By the ids of xskak, and by the names of `\storegame`.
    QHash<QString, Game> m_games;
    QHash<QString, Game> m_stored;
};

} // namespace boardmark::latex
