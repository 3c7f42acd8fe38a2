#include "parsers/notation/moves/square_names.h"

#include "model/text/pattern.h"

namespace boardmark::chess {
namespace {

Board boardOfSize(QSize size) {
    return Board::sized(size.width(), size.height());
}

} // namespace

std::optional<Cell> squareOn(QSize size, QStringView name) {
    if (name.size() < 2 || !std::all_of(name.begin() + 1, name.end(), isAsciiDigit) || !name.front().isLower())
        return std::nullopt;
    const Cell square(name.front().unicode() - u'a', size.height() - name.sliced(1).toUShort());
    return QRect({}, size).contains(square) ? std::optional(square) : std::nullopt;
}

std::optional<QString> renamedSquare(QStringView name, const Transform& transform) {
    const Board after = boardOfSize(transform.after);
    const std::optional<Cell> square = squareOn(transform.before, name);
    if (!square || !after.hasSquare(transform.map(*square)))
        return std::nullopt;
    return after.squareName(transform.map(*square));
}

std::optional<QString> renamedLine(QStringView name, const Transform& transform) {
    const bool isRank = !name.isEmpty() && isAsciiDigit(name.front());
    const std::optional<Cell> square =
        squareOn(transform.before, isRank ? u'a' + name.toString() : name.toString() + u'1');
    if (!square)
        return std::nullopt;
    const Board after = boardOfSize(transform.after);
    const Cell moved = transform.map(*square);
    if (isRank != transform.transposes)
        return after.hasSquare({0, moved.y()}) ? std::optional(after.rankName(moved.y())) : std::nullopt;
    return after.hasSquare({moved.x(), 0}) ? std::optional(after.fileName(moved.x())) : std::nullopt;
}

void renameSquares(ReferenceUpdate& update, QStringView source, TextRange list, const Transform& transform) {
    // Skip hex colours and URL escapes, which can look like squares.
    static const Pattern name(QStringLiteral(R"((?:#|%23)[[:xdigit:]]{6}|%[[:xdigit:]]{2}|([a-h][1-8]))"));
    for (const QRegularExpressionMatch& match : name.globalMatch(list.in(source).toString())) {
        if (!match.hasCaptured(1))
            continue;
        if (const std::optional<QString> renamed = renamedSquare(match.capturedView(1), transform))
            replaceMinimally(update.replacements, source, rangeOf(match, 1).shifted(list.begin), *renamed);
        else
            update.notUpdated += match.captured(1);
    }
}

void renameMove(ReferenceUpdate& update, QStringView source, TextRange word, const Transform& transform) {
    // The origin, as far as it is given, and the destination. A pawn capture may be just two files.
    static const Pattern parts(
        QStringLiteral(R"(^[^a-h1-8]*(?|([a-h]?[1-8]?)[xX×:–-]?([a-h][1-8])|([a-h])[xX×:]?([a-h])))"));
    if (!transform.movesCells())
        return;
    const QString written = word.in(source).toString();
    const QRegularExpressionMatch match = parts.match(written);
    QString renamed = written;
    for (const int group : {2, 1}) {
        const QString old = match.captured(group);
        if (old.isEmpty())
            continue;
        const std::optional<QString> name =
            old.size() == 1 ? renamedLine(old, transform) : renamedSquare(old, transform);
        if (!name) {
            update.notUpdated += written;
            return;
        }
        renamed.replace(match.capturedStart(group), old.size(), *name);
    }
    // Castling has no mirror image, but the null move needs none.
    if (!match.hasMatch() && std::ranges::any_of(written, [](QChar c) { return c.isLetter() || c == u'0'; }))
        update.notUpdated += written;
    replaceMinimally(update.replacements, source, word, renamed);
}

void reportReferencesInText(ReferenceUpdate& update, QStringView words, const Transform& transform) {
    static const Pattern place(QStringLiteral(
        R"((?<![\w/%])(?:[^\s\w[:punct:]]|[A-Z])?[a-h]?[1-8]?[x-]?([a-z]\d\d?)(?:=?[QRBN])?(?!\w)|\b[O0]-[O0](?:-[O0])?\b|)"
        R"(\b[a-h]-(?:file|pawn)|\b(?:[Kk]ing|[Qq]ueen)-?side)"));
    static const Pattern side(QStringLiteral(R"(\b(?:[Ww]hite|[Bb]lack)\b)"));
    for (const QRegularExpressionMatch& match : (transform.swapsColors ? side : place).globalMatch(words.toString())) {
        const QString square = match.captured(1);
        const bool movesFiles = transform.flipsX || transform.transposes || transform.origin.x() > 0;
        if (square.isEmpty() ? transform.swapsColors || movesFiles
                             : squareOn(transform.before, square) && renamedSquare(square, transform) != square)
            update.notUpdated += match.captured();
    }
}

QString withCaseSwapped(QStringView letters) {
    QString swapped;
    for (const QChar letter : letters)
        swapped += letter.isUpper() ? letter.toLower() : letter.toUpper();
    return swapped;
}

} // namespace boardmark::chess
