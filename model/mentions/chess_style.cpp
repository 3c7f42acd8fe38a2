#include "model/mentions/chess_style.h"

#include "model/chess/notation.h"
#include "model/mentions/chess_lines.h"

namespace boardmark::chess {

void MoveStyle::learn(const MappedParagraph& paragraph, const MoveWords& move, int ply, QStringView source) {
    const QStringView text = paragraph.at(move.move);
    if (move.isNumbered()) {
        const QStringView number = paragraph.at({move.words.begin, move.move.begin});
        const QString after = QStringView(std::ranges::find_if_not(number, isAsciiDigit), number.end()).toString();
        if (ply % 2 == 1) {
            afterBlacksNumber = after;
        } else {
            afterWhitesNumber = after;
            if (afterBlacksNumber.trimmed() == u"...")
                afterBlacksNumber = after.back().isSpace() ? "... " : "...";
        }
    }
    if (QStringView(u"O0").contains(text.front()))
        castling = text.front();
    else if (!text.front().isLower())
        // A figurine may have been written as a macro.
        usesFigurines =
            !text.front().isLetter() && source.mid(paragraph.positionOf(move.move.begin)).startsWith(text[0]);
    for (const QChar sign : QStringView(u"x:×")) {
        if (text.contains(sign))
            capture = sign;
    }
    if (text.front().isLower() && std::ranges::any_of(text, [](QChar c) { return c.isUpper(); }))
        promotion = text.contains(u'=') ? "=" : "";
}

QString MoveStyle::numberOf(int ply) const {
    return QString::number(ply / 2 + 1) + (ply % 2 == 0 ? afterWhitesNumber : afterBlacksNumber);
}

QString MoveStyle::textOf(const Position& position, const std::optional<Move>& move) const {
    QString text;
    for (const QChar character : moveText(position, move)) {
        if (const qsizetype piece = allPieceLetters().front().letters.indexOf(character); piece >= 0)
            text += (text.isEmpty() ? QString() : promotion) +
                    (usesFigurines ? QChar(u'♔' + static_cast<int>(piece)) : letters->letterOf(piece));
        else
            text += character == u'x' ? capture : character == u'O' ? castling : character;
    }
    return text;
}

QString MoveStyle::lineOf(Position position, const std::vector<Move>& moves, bool followsOn) const {
    QStringList texts;
    for (const Move& move : moves) {
        const bool isNumbered = position.whiteToMove() || (texts.isEmpty() && !followsOn);
        texts += (isNumbered ? numberOf(plyOf(position)) : QString()) + textOf(position, move);
        position.play(move);
    }
    return texts.join(u' ');
}

} // namespace boardmark::chess
