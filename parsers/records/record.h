// A game record of either game, and the diagrams that can be taken from it.
#pragma once

#include "model/diagram.h"
#include "model/text.h"

#include <QStringList>

#include <memory>

namespace boardmark {

/// A line of play from the start of a game to the end of one branch.
struct Variation {
    QString title;
    /// Moves in Go, plies in chess. It stops short of a fault.
    int moveCount = 0;
};

/// What to take from a record. Games and variations count from 0, and variation 0 is the main line.
struct RecordSelection {
    enum class Kind {
        Position, ///< the plain position after `last` moves
        Moves,    ///< moves `first` to `last`, numbered
    };

    /// The main line, and then every other from where it branches.
    static constexpr int allVariations = -1;

    int game = 0;
    int variation = 0;
    Kind kind = Kind::Moves;
    int first = 1;
    /// Nothing for the end of the variation.
    std::optional<int> last;
    /// A Go diagram ends after this many moves or where the colours stop alternating. 0 makes one figure of them all.
    int moveLimit = 0;
    /// A diagram also ends at each comment, which follows it as prose.
    bool withComments = false;
};

/// A diagram and the plain text that follows it.
struct CommentedDiagram {
    Diagram diagram;
    QString prose;
};

struct Excerpt {
    /// Players, event and the comment before the first move, as plain text. Only `withComments`.
    QString introduction;
    std::vector<CommentedDiagram> passages;
    /// What the record shows and the diagrams do not, each with its move and place.
    QStringList losses;
    /// Faults in the chosen game, placed in `Record::text`.
    std::vector<Problem> problems;
};

/// A file of games: a source of diagrams, never edited.
class Record {
public:
    Record() = default;
    Q_DISABLE_COPY_MOVE(Record)
    virtual ~Record() = default;

    virtual Game game() const = 0;
    /// Whether one diagram can show a run of numbered moves, rather than a position alone.
    virtual bool numbersMoves() const = 0;
    virtual const QString& text() const = 0;
    virtual int gameCount() const = 0;
    virtual QString gameTitle(int game) const = 0;
    /// At least the main line.
    virtual std::vector<Variation> variations(int game) const = 0;
    /// Move numbers beyond the variation are cut back to it. No passages if the game cannot be shown at all.
    virtual Excerpt excerpt(const RecordSelection& selection) const = 0;
};

} // namespace boardmark
