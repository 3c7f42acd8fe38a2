// Draws the notes that end a Go caption, such as "7 at 1", with small stones, as books do.
#pragma once

#include "model/games/diagram.h"
#include "views/render/art/artwork.h"

namespace boardmark {

/// A stone for use in a sentence, from a code such as "B1", "WT" or "EX". `ink` is for a mark on an empty point.
Scene smallStone(QStringView code, int size, const QColor& ink);

class StoneNotes {
public:
    /// A word, or a stone with its number or mark.
    struct Item {
        QString text;
        go::Stone stone = go::Stone::None;
        go::Mark mark = go::Mark::None;
        qreal width = 0;

        /// For a stone: "B7" or "WT".
        QString code() const;
    };

    StoneNotes() = default;
    /// Empty unless this is a Go diagram whose caption ends in a separate list of notes.
    StoneNotes(const Diagram& diagram, int pixelSize, int width);

    bool empty() const { return m_lines.empty(); }
    /// The caption without the notes.
    const QString& words() const { return m_words; }
    /// With a width of 0, there is one for each note.
    std::vector<std::vector<Item>> lines() const;
    int height() const;
    /// `model` supplies the font and the colour of the words.
    void addTo(Scene& scene, int top, const Label& model) const;

private:
    struct Line {
        std::vector<Item> items;
        qreal width = 0;
    };

    QString m_words;
    std::vector<Line> m_lines;
    int m_pixelSize = 0;
};

} // namespace boardmark
