// A Go or chess game record, and the diagrams that can be extracted from it.
#pragma once

#include "model/games/diagram.h"
#include "model/text/text.h"
#include "model/tree/move_tree.h"
#include "parsers/api/prose.h"

#include <QStringList>

#include <memory>

namespace boardmark {

/// The header data of a game. Each field is one line or empty.
struct GameInfo {
    QString firstPlayer;
    QString secondPlayer;
    QString name;
    QString event;
    QString date;
    QString result;
    QString place;
    QString annotator;
    /// Such as the komi.
    QStringList conditions;
    /// For a problem.
    std::optional<int> rating;
    QStringList themes;

    /// The players, name, event, date and result on one line. Empty if none is known.
    QString summary() const;
    /// For the top of an article: a title, and the rest as a byline.
    Prose heading() const;
};

/// Chooses problems by their rating and theme.
struct GameFilter {
    /// The lowest and the highest.
    std::optional<std::pair<int, int>> ratings;
    /// Case and spaces do not matter.
    QString theme;

    bool isEmpty() const { return !ratings && theme.isEmpty(); }
    bool accepts(const GameInfo& info) const;
};

/// A line of play from the start of a game to the end of one branch. Moves are plies in chess.
struct Variation {
    QString title;
    /// Counts only the moves before the first illegal one.
    int moveCount = 0;
    /// The variation that it branches from, and the number of moves that the two share. The main line has neither.
    std::optional<int> parent;
    int branch = 0;
    /// The moves after which the record asks for a diagram, from the branch on.
    std::vector<int> ticks;
};

/// With a node for each variation.
MoveTree moveTreeOf(const std::vector<Variation>& variations);

/// A move with its comment.
struct Ply {
    enum class Judgement : quint8 { None, Good, Bad };

    QString title;
    QString comment;
    bool isBlack = false;
    /// "Q16" or "Nf3"
    QString move;
    /// What the author has called its node.
    QString name;
    /// From "!" and "?", or their like in SGF.
    Judgement judgement = Judgement::None;
};

/// What to extract from a record. Games and variations count from 0, and variation 0 is the main line.
struct RecordSelection {
    enum class Kind {
        Position, ///< the plain position after `last` moves
        Moves,    ///< moves `first` to `last`, numbered
        Branch,   ///< the moves of a variation from where it leaves its parent
        Ticked,   ///< the positions after the moves in `ticks`
        Figures,  ///< moves `first` to `last` in captioned figures, which no comment cuts short
        /// The same for print: a Go figure also ends where its comments need that, and chess gets fewer diagrams.
        Commentary,
    };
    /// A value for `variation`: the main line, and then every other from where it branches.
    static constexpr int allVariations = -1;

    int game = 0;
    int variation = 0;
    Kind kind = Kind::Moves;
    int first = 1;
    /// If not set, the end of the variation.
    std::optional<int> last;
    /// A Go diagram ends after this many moves or where the colours stop alternating. 0 makes one figure of them all.
    int moveLimit = 0;
    /// A diagram also ends at each comment, which follows it as prose.
    bool withComments = false;
    /// Whether the comments start with the players and the event.
    bool withGameInfo = true;
    /// Whether chess moves and variations are written as prose between the diagrams, rather than one diagram a move.
    bool movesAsProse = false;
    /// Overrides `Variation::ticks`, in ascending order. If there are any, chess comments get no diagrams.
    std::optional<std::vector<int>> ticks;
    /// Whether to number the first selected Go move 1.
    bool numberFromOne = false;
    /// Whether a Go position shows its territory.
    bool withTerritory = false;

    /// A whole game with its comments and variations, as an article.
    static RecordSelection commentary(int game = 0) {
        constexpr int mostMovesInFigure = 50;
        return {.game = game,
                .variation = allVariations,
                .kind = Kind::Commentary,
                .moveLimit = mostMovesInFigure,
                .withComments = true,
                .movesAsProse = true};
    }

    bool operator==(const RecordSelection&) const = default;
};

/// A diagram and the text that follows it.
struct CommentedDiagram {
    Diagram diagram;
    Prose prose;
    /// Text that introduces the diagram, such as the header of another game.
    Prose leadIn;
    /// Whether Boardmark generated the caption, such as "Figure 2", so that dropping it is not a loss.
    bool hasGeneratedCaption = false;
    /// It belongs to a side line of the prose round it.
    bool isSideLine = false;

    struct Origin {
        /// How many diagrams earlier that one is, and how many of its moves come first.
        int distance = 0;
        int after = 0;
    };
    /// The diagram that a Go commentary's diagram goes on from.
    std::optional<Origin> follows;
    /// In a combined excerpt, the index of its part.
    int part = 0;
};

struct Excerpt {
    /// Players, event and the comment before the first move. Set only with `withComments`.
    Prose introduction;
    std::vector<CommentedDiagram> passages;
    /// What the record shows and the diagrams do not, each with its move and place.
    QStringList losses;
    /// Problems in the selected game, with ranges in `Record::text`.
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
    virtual bool showsNumberedMoves() const = 0;
    /// Whether its games are known to be problems, and so are shown at their start.
    virtual bool holdsProblems() const { return false; }
    virtual const QString& text() const = 0;
    virtual int gameCount() const = 0;
    /// In `text`. The game must exist.
    virtual TextRange rangeOf(int game) const = 0;
    virtual GameInfo info(int game) const = 0;
    /// The summary of the game's info, or else its number, with any rating and themes.
    QString gameTitle(int game) const;
    /// Always includes the main line.
    virtual std::vector<Variation> variations(int game) const = 0;
    /// The start position, and then each move of the variation.
    virtual std::vector<Ply> plies(int game, int variation) const = 0;
    /// If a game holds several problems as branches, a record with a game for each. Otherwise null.
    virtual std::unique_ptr<Record> problemsIn(int /*game*/) const { return nullptr; }
    /// Move numbers are clamped to the variation's length. No passages if the game cannot be shown at all.
    virtual Excerpt excerpt(const RecordSelection& selection) const = 0;
};

} // namespace boardmark
