// A post or a record's problem as a flat list of diagrams and pieces of text, with what its structure says of each.
#pragma once

#include "model/exercises/exercise.h"
#include "model/tree/move_tree.h"

namespace boardmark::exercises {

struct Part {
    /// A `Title` is that of a hidden part. Captions directly follow their diagram.
    enum class Kind : quint8 { Diagram, Caption, Prose, Heading, Title, Rule };
    static constexpr int none = -1;

    Kind kind = Kind::Prose;
    /// In a post.
    TextRange range;
    /// The positions of the hidden parts round it, outermost first.
    std::vector<int> hidden;
    /// The position of the cell, list item or figure that it is directly in.
    int unit = none;
    /// It stands apart from its problem, among the solutions of several.
    bool isAnswer = false;

    // For text. A paragraph is cut before each label.
    Words words;
    Label label;
    bool startsBlock = true;
    /// A heading's level, from 1.
    int level = 0;
    /// The number that it starts with, as an item of a list does.
    int itemNumber = 0;
    /// It is about the diagram after it. `withLeadIns` sets this.
    bool leadsIn = false;
    /// The paragraphs of the footnotes that it refers to.
    QStringList footnotes;

    // For a diagram
    int index = none;
    std::shared_ptr<const Diagram> diagram;
    /// The earlier diagram whose position leads to this one.
    std::optional<ParentLink> link;
    /// It goes on from the end of the moves of that.
    bool isFollowUp = false;
    /// From a record or a puzzle inside its source.
    QString name;
    std::vector<AnswerLine> lines;

    bool isText() const { return kind != Kind::Diagram && kind != Kind::Rule; }
    bool isHeadingOrTitle() const { return kind == Kind::Heading || kind == Kind::Title; }
    QStringView text() const { return isText() ? words.text() : QStringView(); }
    bool endsInColon() const;
    /// It has no words but its label.
    bool isBareLabel() const;
    /// Together they are the whole of `text`. A label's own words are never cut.
    std::vector<TextRange> sentences() const;
    /// Whether it is hidden from someone who can see `other`.
    bool isHiddenFrom(const Part& other) const;
};

using Parts = std::vector<Part>;

/// Adds a paragraph as one or more parts like `sample`.
void addText(Parts& parts, const Words& words, const Part& sample = {});
/// Cuts the last part in two, at an offset in its text.
void cutLast(Parts& parts, int offset);
/// Adds a diagram. Its captions are added as text, unless the caller does that.
void addDiagram(Parts& parts, const Diagram& diagram, Part sample, bool addsCaptions);

/// A problem's diagram with all that belongs to it, in the order of the text.
struct ProblemPassage {
    Parts parts;
    /// The index of the problem's own diagram.
    size_t problem = 0;
    QString introduction;
};

} // namespace boardmark::exercises
