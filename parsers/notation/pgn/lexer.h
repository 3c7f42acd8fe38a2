// Splits PGN into tokens: tags, moves, comments and brackets.
#pragma once

#include "model/text/text.h"

namespace boardmark::pgn {

struct Lexeme {
    enum class Kind {
        Tag,      ///< its range is what stands between the brackets
        Comment,  ///< its range is its text
        Unclosed, ///< the bracket of a tag or comment that has no end
        Number,
        Word, ///< a move, or something in a move's place
        Open,
        Close,
        Result,
        End,
    };

    Kind kind = Kind::End;
    TextRange range;
    /// Where it starts, with any bracket.
    int start = 0;
};

/// Skips NAGs, evaluation signs and escaped lines.
class Lexer {
public:
    Lexer(QStringView text, int start) : m_text(text), m_at(start) {}

    Lexeme next();
    /// The text that was skipped just before the last token.
    TextRange skipped() const { return m_skipped; }

private:
    std::optional<Lexeme> read();
    Lexeme tag();
    Lexeme comment();
    std::optional<Lexeme> word();
    void skipLine();

    QStringView m_text;
    int m_at;
    TextRange m_skipped;
};

struct Tag {
    QStringView name;
    /// Still escaped. An unquoted value is accepted only for a well-known tag.
    std::optional<QStringView> value;
    bool quoted = true;

    static Tag of(QStringView content);
    bool is(QStringView wanted) const { return name.compare(wanted, Qt::CaseInsensitive) == 0; }
    bool isFamiliar() const;
    QString text() const;
};

} // namespace boardmark::pgn
