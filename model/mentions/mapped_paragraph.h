// A paragraph as plain text that still knows where each character is in the source.
#pragma once

#include "model/post/article.h"

namespace boardmark {

/// An *offset* is into `text`, and a *position* is into the source.
class MappedParagraph {
public:
    enum class Kind : quint8 {
        Prose,
        Heading,
        Code,
        Footnote,
        Caption,
        Game, ///< the moves and comments inside a diagram
    };

    MappedParagraph(const article::Block& block, QStringView source);

    QString text;
    Kind kind = Kind::Prose;
    bool isQuoted = false;
    /// How many diagrams start before it. A caption or game belongs to the last of them.
    int diagramsBefore = 0;
    /// How many headings there are up to and including it.
    int section = 0;

    bool isInDiagram() const { return kind == Kind::Caption || kind == Kind::Game; }
    QStringView at(TextRange offsets) const { return offsets.in(text); }
    bool isBoldAt(int offset) const { return pieceAt(offset).isBold; }
    /// Whether the site shows a picture of a stone for the word that starts there.
    bool isStoneAt(int offset) const { return pieceAt(offset).isStone && pieceAt(offset).offset == offset; }

    int positionOf(int offset) const;
    int offsetOf(int position) const;
    /// Includes the colons of a stone such as `:b3:`.
    TextRange sourceRangeOf(TextRange offsets) const;
    /// The offsets of the sentence round some words, cut short if it is very long.
    TextRange sentenceAround(TextRange offsets) const;
    /// The smallest edit of the source for a change to `text`. Nothing if markup stands among the changed characters.
    std::optional<Replacement> inSource(const Replacement& change, QStringView source) const;

private:
    struct Piece {
        int offset = 0;
        int position = 0;
        bool isBold = false;
        bool isStone = false;
        bool hasColons = false;
    };

    const Piece& pieceAt(int offset) const;

    std::vector<Piece> m_pieces;
};

/// A warning about some words. Its fix makes the `changes` to the paragraph, if none is empty and the source allows it.
Problem warningAbout(const MappedParagraph& paragraph, TextRange words, const QString& message,
                     const Replacements& changes, QStringView source);

/// Whether a sentence ends with the character at `offset`.
bool endsSentence(QStringView text, int offset);

} // namespace boardmark
