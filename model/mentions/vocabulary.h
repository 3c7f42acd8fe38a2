// The words that surround Go moves in one language, from the files in resources/words.
#pragma once

#include "model/go/diagram.h"
#include "model/text/word_list.h"

#include <QHash>

#include <span>

namespace boardmark::go {

/// What a word says about a number or letter beside it. A word may have several roles.
enum Role : quint32 {
    BlackWord = 1 << 0,
    WhiteWord = 1 << 1,
    MoveWord = 1 << 2,     ///< "move 12"
    MoveAfter = 1 << 3,    ///< "12手目"
    PointWord = 1 << 4,    ///< "at 12", "at a"
    PointAfter = 1 << 5,   ///< "A位"
    Cue = 1 << 6,          ///< "with 12"
    Counter = 1 << 7,      ///< "page 12"
    Unit = 1 << 8,         ///< "12 points"
    Adjective = 1 << 9,    ///< "12 extra points"
    Verb = 1 << 10,        ///< "12 is slow"
    Follower = 1 << 11,    ///< any other word that is no noun
    RangeWord = 1 << 12,   ///< "12 to 16"
    ListWord = 1 << 13,    ///< "12 and 14"
    LinkWord = 1 << 14,    ///< "12 in Dia. 2"
    DiagramWord = 1 << 15, ///< "Dia. 2"
    FigureWord = 1 << 16,  ///< "Figure 2", which is counted apart
    DiagramAfter = 1 << 17,
    OtherDiagram = 1 << 18, ///< "the previous diagram"
    Marked = 1 << 19,
    TriangleWord = 1 << 20,
    SquareWord = 1 << 21,
    CircleWord = 1 << 22,
    Other = 1 << 23, ///< merely contains a word that has a role

    ColorWord = BlackWord | WhiteWord,
    MarkWord = Marked | TriangleWord | SquareWord | CircleWord,
};

struct Token {
    enum class Kind : quint8 {
        End, ///< before the first token and after the last
        Word,
        Number,
        Letter,   ///< one that stands alone
        Code,     ///< one letter and a number: "W12", "Q16"
        Compound, ///< any other mix of letters and digits: "9th", "19x19"
        Sign,
    };

    Kind kind = Kind::End;
    TextRange range;
    quint32 roles = 0;

    bool has(quint32 any) const { return (roles & any) != 0; }
};

class Vocabulary {
public:
    /// English comes first.
    static std::span<const Vocabulary> all();
    /// The one that knows most of the text's first words. `usual` wins a tie.
    static const Vocabulary& of(QStringView text, const Vocabulary& usual);

    explicit Vocabulary(const QString& language);

    std::vector<Token> tokensOf(QStringView text) const;
    bool capitalizesNouns() const { return m_capitalizesNouns; }
    /// Whether a letter is also a word, like the English "a".
    bool isWord(QChar letter) const { return m_letterWords.contains(letter); }
    /// The colour that a letter stands for in "W12", or `Stone::None`.
    Stone colorOfInitial(QChar letter) const;

    /// "Black 5"
    QString nameOf(Stone color, int number) const;
    /// The other colour in the same form and case, for a colour's word or initial.
    QString otherColor(QStringView word) const;
    /// The edit that makes the particle at `offset` agree with a new number before it, if one is needed.
    std::optional<Replacement> particleFor(int number, QStringView text, int offset) const;

private:
    void add(QStringView key, const QString& item);

    WordList m_words;
    QHash<QString, QString> m_otherColors;
    QString m_initials;
    QString m_letterWords;
    QStringList m_names;
    /// Two forms, and the last digits that take the first.
    std::vector<QStringList> m_particles;
    bool m_capitalizesNouns = false;
};

} // namespace boardmark::go
