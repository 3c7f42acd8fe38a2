// A chess engine as a child process that speaks UCI. It is told nothing but possible positions.
#pragma once

#include "model/chess/position.h"
#include "model/text/result.h"

#include <QDeadlineTimer>
#include <QProcess>

#include <functional>
#include <memory>

namespace boardmark {

/// From the view of the side to move.
struct Score {
    int centipawns = 0;
    /// In that many moves. Negative if that side is mated, and 0 without a mate.
    int mate = 0;

    /// The share of the point that is to be expected, from 0 to 1.
    double expectation() const;
    /// The score before the move that led here, for the side that made it.
    Score beforeMove() const { return {-centipawns, mate < 0 ? 1 - mate : -mate}; }
    /// "+1.3" or "#2"
    QString text() const;
};

struct EngineLine {
    Score score;
    /// Legal, and at least one.
    std::vector<chess::Move> moves;
};

struct Search {
    int lines = 1;
    int depth = 20;
    int milliseconds = 1000;
};

/// Its calls block, so the window makes and uses it on another thread.
class UciEngine {
public:
    /// Asked often while it waits. False cancels.
    using GoesOn = std::function<bool()>;

    /// `name` is a path or a program's name. An empty one means Stockfish.
    static Result<QString> find(const QString& name);
    static Result<std::unique_ptr<UciEngine>> start(const QString& name, GoesOn goesOn);

    UciEngine(QString path, GoesOn goesOn) : m_path(std::move(path)), m_goesOn(std::move(goesOn)) {}
    Q_DISABLE_COPY_MOVE(UciEngine)
    ~UciEngine();

    /// The best lines first. None if there is no legal move. Fails for an impossible position.
    Result<std::vector<EngineLine>> analyse(const chess::Position& position, Search search);

private:
    void send(const QString& command);
    /// Passes the words of each line to `take`, until one starts with `last`.
    Result<> readUntil(const QString& last, QDeadlineTimer deadline,
                       const std::function<void(const QStringList&)>& take = {});
    Result<> waitUntilReady();
    tl::unexpected<QString> fault(const QString& cause) const;

    QString m_path;
    GoesOn m_goesOn;
    QProcess m_process;
    bool m_hasSeveralLines = false;
};

} // namespace boardmark
