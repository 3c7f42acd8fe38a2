// Finds the words in one paragraph that may refer to Go moves, points or diagrams, from the wording alone.
#pragma once

#include "model/mentions/mapped_paragraph.h"
#include "model/mentions/vocabulary.h"

namespace boardmark::go {

/// All ranges are offsets in the paragraph.
struct Reference {
    enum class Kind : quint8 { Move, Letter, Marks, Color, Diagram };

    Kind kind = Kind::Move;
    TextRange words;
    /// The digits or the letter.
    TextRange value;
    /// Empty if it names no colour.
    TextRange colorWord;
    Stone color = Stone::None;
    int number = 0;
    /// For marks: the shape, or `Mark::None` for any.
    Mark mark = Mark::None;
    /// The wording allows another meaning.
    bool isDoubtful = false;
    /// It may be the name of a point, like "B5".
    bool resemblesPoint = false;
    /// It is the end of a range that starts with the reference before it.
    bool endsRange = false;
    /// A diagram that is counted with the figures.
    bool isFigure = false;
    /// The index of the reference to the diagram that it is in, if the wording names one.
    std::optional<size_t> diagram;
    /// That diagram is only named somewhere in its sentence.
    bool isDiagramDoubtful = false;
};

std::vector<Reference> referencesIn(const MappedParagraph& paragraph, const Vocabulary& vocabulary);

} // namespace boardmark::go
