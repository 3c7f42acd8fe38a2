// The game that the commands of skak and xskak set up and play, from the top of a text down.
#pragma once

#include "model/chess/position.h"
#include "parsers/markup/latex/reader.h"

#include <QHash>

namespace boardmark::latex {

class RunningGame {
public:
    static bool isCommand(QStringView name);

    /// `text` starts with one of its commands, and ends before the next.
    void take(QStringView text, const Context& context);
    void setUp(const chess::Diagram& diagram, const QString& fault = {});

    /// Empty before any game has started.
    QString fen() const;
    const QString& fault() const { return m_game.fault; }

private:
    struct Game {
        /// The start, and the position after each move.
        QList<chess::Position> positions;
        /// The moves stop here.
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
