#include "parsers/markup/latex/pens.h"

#include "model/text/searching.h"

#include <array>

namespace boardmark::latex {
namespace {

using Shape = chess::Overlay::Shape;

struct Ink {
    /// The xcolor names that map to this hue.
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
        // Also match names such as "ForestGreen".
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

std::optional<MarkList> MarkList::of(QStringView name, const Pen& pen) {
    const std::optional<SquareKey> key = SquareKey::of(name);
    if (!key || !isAmong(key->verb, u"mark back colorback"))
        return std::nullopt;
    const bool isOnTop = key->verb == u"mark";
    QString style = isOnTop ? pen.markStyle : pen.backStyle;
    if (key->verb == u"colorback")
        style = QStringLiteral("color");
    MarkList list{.key = *key, .hue = hueNamed(pen.color), .covers = isOnTop && style == u"color"};
    if (key->noun != SquareKey::Noun::Move)
        list.target = key->noun == SquareKey::Noun::Region ? Target::Regions : Target::Fields;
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
    const auto ends = target == Target::Fields ? std::nullopt : cornersOf(item, board);
    if (target == Target::Moves && (!ends || ends->first == ends->second))
        return overlays;
    if (ends && (target == Target::Moves || shape == Shape::Box))
        return {{hue, ends->first, ends->second, *shape}};
    for (const Cell square : CellsOf(key.areaOf(item, board).value_or(QRect())))
        overlays.push_back({hue, square, square, *shape});
    return overlays;
}

bool MarkList::takes(const chess::Overlay& overlay) const {
    const bool listsSingly = target != Target::Fields || key.noun == SquareKey::Noun::Field;
    return listsSingly && target == targetOf(overlay) && shape == overlay.shape && hue == overlay.hue && !covers;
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

} // namespace boardmark::latex
