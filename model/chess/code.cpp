#include "model/chess/code.h"

#include "model/text/tr.h"

#include <array>

namespace boardmark::chess {
namespace {

constexpr std::array<PieceType, 23> pieces{{
    {'k', "king", false, QT_TRANSLATE_NOOP("Tr", "king")},
    {'q', "queen", false, QT_TRANSLATE_NOOP("Tr", "queen")},
    {'r', "rook", false, QT_TRANSLATE_NOOP("Tr", "rook")},
    {'b', "bishop", false, QT_TRANSLATE_NOOP("Tr", "bishop")},
    {'n', "knight", false, QT_TRANSLATE_NOOP("Tr", "knight")},
    {'p', "pawn", false, QT_TRANSLATE_NOOP("Tr", "pawn")},
    {'c', "chancellor", false, QT_TRANSLATE_NOOP("Tr", "chancellor")},
    {'a', "archbishop", false, QT_TRANSLATE_NOOP("Tr", "archbishop")},
    {'U', "unicorn", false, QT_TRANSLATE_NOOP("Tr", "unicorn")},
    {'Z', "zebra", false, QT_TRANSLATE_NOOP("Tr", "zebra")},
    {'G', "giraffe", false, QT_TRANSLATE_NOOP("Tr", "giraffe")},
    {'e', "elephant", false, QT_TRANSLATE_NOOP("Tr", "elephant")},
    {'t', "fool", false, QT_TRANSLATE_NOOP("Tr", "fool")},
    {'w', "wizard", false, QT_TRANSLATE_NOOP("Tr", "wizard")},
    {'z', "champion", false, QT_TRANSLATE_NOOP("Tr", "champion")},
    {'M', "mann", false, QT_TRANSLATE_NOOP("Tr", "mann")},
    {'f', "king", true, QT_TRANSLATE_NOOP("Tr", "inverted king")},
    {'g', "queen", true, QT_TRANSLATE_NOOP("Tr", "inverted queen")},
    {'m', "rook", true, QT_TRANSLATE_NOOP("Tr", "inverted rook")},
    {'B', "bishop", true, QT_TRANSLATE_NOOP("Tr", "inverted bishop")},
    {'s', "knight", true, QT_TRANSLATE_NOOP("Tr", "inverted knight")},
    {'h', "pawn", true, QT_TRANSLATE_NOOP("Tr", "inverted pawn")},
    {'N', "knight", true, QT_TRANSLATE_NOOP("Tr", "nightrider")},
}};

constexpr const char* digitName = QT_TRANSLATE_NOOP("Tr", "number");

constexpr std::array<MarkType, 27> marks{{
    {"xx", QT_TRANSLATE_NOOP("Tr", "black cross")},
    {"ox", QT_TRANSLATE_NOOP("Tr", "white cross")},
    {"xo", QT_TRANSLATE_NOOP("Tr", "black disc")},
    {"oo", QT_TRANSLATE_NOOP("Tr", "white disc")},
    {"xw", QT_TRANSLATE_NOOP("Tr", "white dot")},
    {"x0", digitName},
    {"x1", digitName},
    {"x2", digitName},
    {"x3", digitName},
    {"x4", digitName},
    {"x5", digitName},
    {"x6", digitName},
    {"x7", digitName},
    {"x8", digitName},
    {"x9", digitName},
    {"ul", QT_TRANSLATE_NOOP("Tr", "arrow up and left"), {-1, -1}},
    {"ua", QT_TRANSLATE_NOOP("Tr", "arrow up"), {0, -1}},
    {"ur", QT_TRANSLATE_NOOP("Tr", "arrow up and right"), {1, -1}},
    {"la", QT_TRANSLATE_NOOP("Tr", "arrow left"), {-1, 0}},
    {"ra", QT_TRANSLATE_NOOP("Tr", "arrow right"), {1, 0}},
    {"dl", QT_TRANSLATE_NOOP("Tr", "arrow down and left"), {-1, 1}},
    {"da", QT_TRANSLATE_NOOP("Tr", "arrow down"), {0, 1}},
    {"dr", QT_TRANSLATE_NOOP("Tr", "arrow down and right"), {1, 1}},
    {"lr", QT_TRANSLATE_NOOP("Tr", "horizontal double arrow"), {1, 0}, true},
    {"ud", QT_TRANSLATE_NOOP("Tr", "vertical double arrow"), {0, 1}, true},
    {"db", QT_TRANSLATE_NOOP("Tr", "rising double arrow"), {1, -1}, true},
    {"dw", QT_TRANSLATE_NOOP("Tr", "falling double arrow"), {1, 1}, true},
}};

} // namespace

std::span<const PieceType> pieceTypes() {
    return pieces;
}

std::span<const MarkType> markTypes() {
    return marks;
}

QString Code::text() const {
    return empty() ? QString() : QString(QLatin1Char(first)) + QLatin1Char(second);
}

const MarkType* Code::markType() const {
    for (const MarkType& mark : marks) {
        if (of(mark.code) == *this)
            return &mark;
    }
    return nullptr;
}

const PieceType* Code::pieceType() const {
    if (!isWhite() && second != 'd' && second != 'D')
        return nullptr;
    for (const PieceType& piece : pieces) {
        if (piece.letter == first)
            return &piece;
    }
    return nullptr;
}

Code Code::otherColor() const {
    if (pieceType())
        return piece(first, !isWhite()).boxed(isBoxed());
    if ((first == 'x' || first == 'o') && (second == 'x' || second == 'o'))
        return {first == 'x' ? 'o' : 'x', second};
    return *this;
}

Code Code::boxed(bool box) const {
    if (!pieceType())
        return *this;
    return box ? Code{first, isWhite() ? 'L' : 'D'} : piece(first, isWhite());
}

QString Code::description() const {
    if (empty())
        return Tr::tr("empty");
    if (const MarkType* mark = markType())
        return mark->name == digitName ? Tr::tr("number %1").arg(second) : Tr::tr(mark->name);
    const PieceType* type = pieceType();
    if (!type)
        return Tr::tr("unknown symbol %1").arg(text());
    const QString name = (isWhite() ? Tr::tr("white %1") : Tr::tr("black %1")).arg(Tr::tr(type->name));
    return isBoxed() ? Tr::tr("%1, boxed").arg(name) : name;
}

std::optional<Code> arrowCode(QPoint direction, bool bothWays) {
    for (const MarkType& mark : marks) {
        const bool along = mark.direction == direction || (bothWays && mark.direction == -direction);
        if (!direction.isNull() && along && mark.bothWays == bothWays)
            return Code::of(mark.code);
    }
    return std::nullopt;
}

} // namespace boardmark::chess
