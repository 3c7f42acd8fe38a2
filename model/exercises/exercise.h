// A problem as a handout prints it: the position and the question, with the answer kept apart.
#pragma once

#include "model/exercises/wording.h"
#include "model/games/diagram.h"
#include "model/mentions/mapped_paragraph.h"

#include <QStringList>

#include <memory>

namespace boardmark {

/// A part of a paragraph.
struct Words {
    std::shared_ptr<const MappedParagraph> paragraph;
    TextRange offsets;
    /// Whether the paragraph's positions are those of a post.
    bool isInPost = false;

    static Words plain(const QString& text);

    QStringView text() const { return paragraph->at(offsets); }
    /// `range` is relative to `text`.
    Words part(TextRange range) const { return {paragraph, range.shifted(offsets.begin), isInPost}; }
    TextRange sourceRange() const { return paragraph->sourceRangeOf(trimmed(paragraph->text, offsets)); }
};

/// Adds to the last words if `more` directly follows them.
void appendWords(std::vector<Words>& words, const Words& more);
/// A line for each.
QString textOf(const std::vector<Words>& words);

using Answer = std::variant<Diagram, Words>;

/// One line of play in an answer, with the diagrams and words that go with it.
struct AnswerLine {
    enum class Role : quint8 { Solution, Variation, Failure, Remark };
    static constexpr int none = -1;

    std::vector<Answer> answers;
    /// From the problem's position on: points for Go, SAN for chess.
    QStringList moves;
    std::optional<bool> isWhiteFirst;
    exercises::Verdict verdict = exercises::Verdict::None;
    Role role = Role::Remark;
    /// The words that give the verdict, if a label does.
    std::optional<Words> label;
    /// That label is a heading or a title, which may stand over several lines.
    bool isTitled = false;

    /// The variation of a record, or else the first of its diagrams in a post.
    int source = none;
    /// All that it takes up in a post, outside the problem's own diagram.
    TextRange range;
    bool isHidden = false;

    bool hasDiagram() const;
    /// Its words and captions, a line for each.
    QString text() const;
    /// "Failure" or "Variation", unless its own words say so.
    QString heading() const;
};

struct Exercise {
    /// Its diagram in a post, or its game in a record.
    int source = 0;
    /// Which of a game's problems it is.
    int branch = 0;

    /// Without captions, and without what gives the answer away.
    Diagram problem;
    /// What a post says before its first problem.
    QString introduction;
    /// What a record calls it.
    QString name;
    std::optional<int> rating;
    std::vector<Words> question;
    std::optional<bool> isWhiteToPlay;
    /// The solution comes first, if there is one.
    std::vector<AnswerLine> lines;
    /// Why the author should look at it.
    QStringList doubts;

    /// Null if there is none.
    const AnswerLine* solution() const;
    /// Whether another first move has as good a claim.
    bool hasRivalSolutions() const;
    /// "Black to play". Empty if that is not known.
    QString turnText() const;
    /// The name and the question, and whose turn it is unless they say so.
    QString caption() const;
    QString answerText() const;
};

/// Puts the best line first as the solution, unless it is wrong, and gives the others their roles.
void rankLines(std::vector<AnswerLine>& lines);

/// Flips the chess diagrams of an exercise in which Black is to move.
Exercise orientedForSideToMove(Exercise exercise);
/// Crops the exercise's Go diagrams to one area that holds the content of all.
Exercise croppedToContent(Exercise exercise);

} // namespace boardmark
