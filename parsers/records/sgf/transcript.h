// A Go record of another format. It is transcribed to SGF for reading, and its faults keep their own lines.
#pragma once

#include "model/go/position.h"
#include "parsers/api/notation.h"

namespace boardmark::sgf {

/// The lines of a text without their line ends and outer blanks. Empty ones are there too.
std::vector<TextRange> trimmedLinesOf(QStringView text);

class Transcript {
public:
    static constexpr int root = 0;
    static constexpr int none = -1;

    /// Sets a property of the root, unless the value is blank.
    void set(const char* name, const QString& value);
    /// Splits "heron (3K)" or "heron 3K*" into name and rank.
    void setPlayer(go::Stone color, const QString& nameAndRank);
    /// Before any stone. A wrong size is a fault.
    void setSize(int size, TextRange line);
    int size() const { return m_size; }
    /// Puts the stones where Tygem and WBaduk do, which have the third in the upper left.
    void placeHandicap(int stones, TextRange line);
    void addStone(go::Stone color, Cell cell);
    bool hasStones() const { return !m_stones.empty(); }

    /// Returns the new node. `nullopt` is a pass. After a fault in its line, a move is left out and gives `none`.
    int addMove(int parent, go::Stone color, std::optional<Cell> cell, TextRange line);
    /// The colour of a move after that node, if colours alternate.
    go::Stone nextColorAfter(int node) const;
    void addComment(int node, const QString& words);
    void addProblem(TextRange line, const QString& message, Severity severity = Severity::Error);
    /// These return `none`, for the line of play ends there.
    int cannotRead(TextRange line, QStringView text);
    int endsEarly(TextRange lastLine, int lastNode);

    std::unique_ptr<Record> finish(const QString& text) &&;

private:
    struct Node {
        int parent = none;
        go::Stone color = go::Stone::None;
        std::optional<Cell> cell;
        int moveCount = 0;
        QString comment;
        std::vector<int> children;
    };

    go::Position positionAfter(int node);
    QString sgf() const;

    int m_size = go::defaultSize;
    QString m_properties;
    std::vector<std::pair<go::Stone, Cell>> m_stones;
    std::vector<Node> m_nodes{Node()};
    /// The position after the node that was added last.
    std::optional<std::pair<int, go::Position>> m_latest;
    /// How many more moves may be played again to reach a variation's start.
    int m_budget = 5'000'000;
    std::vector<Problem> m_problems;
};

/// For a file that names no encoding: `usual`, unless its text shows another of East Asia. Two names are too little
/// text for that, and would be taken for a Western one.
QByteArray encodingOr(const char* usual, const QByteArray& bytes);

/// An importer of one game a file. A subclass says how its files start, and transcribes them.
class TranscribingImporter : public Importer {
public:
    Game game() const override { return Game::Go; }
    std::unique_ptr<Record> readRecord(const QString& text, const DiagramTest& hasDiagrams) const override;

private:
    virtual void transcribe(QStringView text, Transcript& transcript) const = 0;
};

} // namespace boardmark::sgf
