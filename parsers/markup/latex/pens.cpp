#include "parsers/markup/latex/pens.h"

#include "parsers/text/searching.h"

#include <array>

namespace boardmark::latex {
namespace {

using Shape = chess::Overlay::Shape;

struct Ink {
    /// The colours of xcolor that are nearest to it.
    QStringView names;
    QStringView line;
    QStringView fill;
};

/// In the order of `Hue`.
constexpr std::array<Ink, 5> inks{{
    {u"green lime olive teal", u"green!60!black", u"green!40"},
    {u"red magenta pink purple", u"red", u"red!40"},
    {u"blue cyan violet", u"blue", u"blue!30"},
    {u"yellow orange brown", u"yellow!70!orange", u"yellow!70"},
    {u"black", u"black", u"black!25"},
}};

chess::Hue hueNamed(const QString& color) {
    const QString name = color.section(u'!', 0, 0).trimmed().toLower();
    for (size_t index = 0; index < inks.size(); ++index) {
        // "ForestGreen" is one too.
        if (isAmong(name, inks[index].names) || name.endsWith(inks[index].names.left(inks[index].names.indexOf(u' '))))
            return static_cast<chess::Hue>(index);
    }
    return chess::Hue::Black;
}

/// In the order of `Shape`.
constexpr std::array<QStringView, 4> fieldStyles{u"color", u"circle", u"border", u"cross"};

bool isMoveStyle(QStringView style) {
    return isAmong(style, u"straightmove knightmove curvemove");
}

MarkList::Target targetOf(const chess::Overlay& overlay) {
    if (overlay.from == overlay.to)
        return MarkList::Target::Fields;
    return overlay.isArrow() ? MarkList::Target::Moves : MarkList::Target::Regions;
}

} // namespace

bool Pen::take(QStringView key, const QString& value) {
    if (key == u"pgfstyle" || key == u"markstyle")
        markStyle = value;
    if (key == u"pgfstyle" || key == u"backstyle")
        backStyle = value;
    if (key == u"color" || key == u"pgfcolor")
        color = value;
    return isAmong(key, u"pgfstyle markstyle backstyle color pgfcolor");
}

std::optional<MarkList> MarkList::of(QStringView key, const Pen& pen) {
    QString style = key.startsWith(u"mark") ? pen.markStyle : pen.backStyle;
    if (key.startsWith(u"colorback")) {
        key = key.sliced(qstrlen("color"));
        style = QStringLiteral("color");
    }
    const QStringView noun = key.mid(qstrlen("mark")).chopped(key.size() > 4 && key.endsWith(u's') ? 1 : 0);
    if (!(key.startsWith(u"mark") || key.startsWith(u"back")) || !isAmong(noun, u"move field region"))
        return std::nullopt;
    MarkList list{.hue = hueNamed(pen.color), .covers = key.startsWith(u"mark") && style == u"color"};
    if (noun != u"move")
        list.target = noun == u"field" ? Target::Fields : Target::Regions;
    const auto* field = std::find(fieldStyles.begin(), fieldStyles.end(), style);
    if (list.target == Target::Moves && isMoveStyle(style))
        list.shape = Shape::Plain;
    else if (field != fieldStyles.end() &&
             (list.target == Target::Fields || (list.target == Target::Regions && isAmong(style, u"color border"))))
        list.shape = static_cast<Shape>(field - fieldStyles.begin());
    else
        list.lacksStyle = style.isEmpty() || isMoveStyle(style) || field != fieldStyles.end();
    return list;
}

std::vector<chess::Overlay> MarkList::read(QStringView item, const chess::Board& board) const {
    std::vector<chess::Overlay> overlays;
    if (!shape)
        return overlays;
    if (const std::optional<Cell> square = target == Target::Fields ? squareOf(item, board) : std::nullopt)
        return {{hue, *square, *square, *shape}};
    const auto ends = target == Target::Fields ? std::nullopt : cornersOf(item, board);
    if (!ends || (target == Target::Moves && ends->first == ends->second))
        return overlays;
    if (target == Target::Moves || shape == Shape::Box)
        return {{hue, ends->first, ends->second, *shape}};
    for (const Cell square : CellsOf(areaBetween(ends->first, ends->second)))
        overlays.push_back({hue, square, square});
    return overlays;
}

bool MarkList::takes(const chess::Overlay& overlay) const {
    return target == targetOf(overlay) && shape == overlay.shape && hue == overlay.hue && !covers;
}

QString itemOf(const chess::Overlay& overlay, const chess::Board& board) {
    return board.squareName(overlay.from) +
           (overlay.from == overlay.to ? QString() : u'-' + board.squareName(overlay.to));
}

QStringList keysFor(const chess::Overlay& overlay, const chess::Board& board, const Pen& pen) {
    const bool fills = !overlay.isArrow() && overlay.shape == Shape::Plain;
    const Ink& ink = inks[static_cast<size_t>(overlay.hue)];
    const QString style =
        overlay.isArrow() ? QStringLiteral("straightmove") : fieldStyles[static_cast<size_t>(overlay.shape)].toString();
    const QString color = (fills ? ink.fill : ink.line).toString();
    QStringList keys;
    if (overlay.isArrow() ? !isMoveStyle(pen.markStyle) : style != (fills ? pen.backStyle : pen.markStyle))
        keys += "pgfstyle=" + style;
    if (color != pen.color)
        keys += "color=" + color;
    constexpr std::array<QStringView, 3> nouns{u"moves", u"fields", u"regions"};
    return keys << QStringLiteral("%1%2={%3}")
                       .arg(QLatin1String(fills ? "back" : "mark"), nouns[static_cast<size_t>(targetOf(overlay))],
                            itemOf(overlay, board));
}

std::optional<Cell> squareOf(QStringView name, const chess::Board& board) {
    name = name.trimmed();
    if (name.size() < 2 || name.size() > 4 || !std::all_of(name.begin() + 1, name.end(), isAsciiDigit))
        return std::nullopt;
    const Cell square(name[0].unicode() - u'a', board.ranks - name.sliced(1).toInt());
    return board.hasSquare(square) ? std::optional(square) : std::nullopt;
}

std::optional<std::pair<Cell, Cell>> cornersOf(QStringView name, const chess::Board& board) {
    const qsizetype dash = name.indexOf(u'-');
    const std::optional<Cell> first = squareOf(name.left(dash), board);
    const std::optional<Cell> second = squareOf(name.mid(dash + 1), board);
    return dash > 0 && first && second ? std::optional(std::pair(*first, *second)) : std::nullopt;
}

} // namespace boardmark::latex
