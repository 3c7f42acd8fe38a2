#include "parsers/markup/tiles/tile_names.h"

#include "model/text/searching.h"

#include <algorithm>
#include <unordered_map>

namespace boardmark::tiles {
namespace {

using go::Ground;
using go::Mark;
using go::Stone;
using Part = Tile::Part;

/// The first letter of whole tiles and left halves, and of right halves.
struct Family {
    Stone stone;
    char16_t main;
    char16_t right;
};

// In the order of `Stone`.
constexpr std::array<Family, 3> families{
    {{Stone::None, u'G', u'H'}, {Stone::Black, u'B', u'C'}, {Stone::White, u'W', u'X'}}};

constexpr std::array<std::pair<Mark, QStringView>, 8> marks{{{Mark::Triangle, u"TR"},
                                                             {Mark::Square, u"SQ"},
                                                             {Mark::Circle, u"CI"},
                                                             {Mark::Diamond, u"DI"},
                                                             {Mark::Up, u"ARN"},
                                                             {Mark::Right, u"ARE"},
                                                             {Mark::Down, u"ARS"},
                                                             {Mark::Left, u"ARW"}}};

QString spelled(char16_t first, int second, int third) {
    const std::array<QChar, 3> letters{QChar(first), QChar(second), QChar(third)};
    return QStringView(letters).toString();
}

/// There is no tile that closes two opposite sides; the top and the left win.
QString gridName(go::Edges closed) {
    QString compass;
    if (closed.testAnyFlags(Qt::TopEdge | Qt::BottomEdge))
        compass += closed.testFlag(Qt::TopEdge) ? u'N' : u'S';
    if (closed.testAnyFlags(Qt::LeftEdge | Qt::RightEdge))
        compass += closed.testFlag(Qt::LeftEdge) ? u'W' : u'E';
    return compass.isEmpty() ? QStringLiteral("GMD") : u'G' + compass.leftJustified(2, u'_');
}

QStringList namesOf(const go::Point& point, go::Edges closed) {
    switch (point.ground) {
    case Ground::Missing: return {};
    case Ground::Blank:
    case Ground::Edge: return {QStringLiteral("___"), QStringLiteral("___")};
    case Ground::Star: return {QStringLiteral("GHC")};
    case Ground::Unknown: return {point.label == U'?' ? QStringLiteral("---") : point.labelText() + "--"};
    default: break;
    }
    const Family& family = families[point.stone <= Stone::White ? static_cast<size_t>(point.stone) : 0];
    if (point.number) {
        const int tens = *point.number / 10;
        const int units = u'0' + *point.number % 10;
        if (tens == 0 || tens >= 10)
            return {spelled(family.main, tens == 0 ? u'~' : u'A' + tens - 10, units)};
        return {spelled(family.main, u'0' + tens, u'_'), spelled(family.right, u'_', units)};
    }
    if (point.label)
        return {spelled(family.main, u'~', static_cast<char16_t>(point.label.character()))};
    for (const auto& [mark, name] : marks) {
        if (mark == point.mark)
            return {name.toString().rightJustified(3, family.main)};
    }
    return {point.stone == Stone::None ? gridName(closed) : spelled(family.main, u'_', u'_')};
}

/// The three characters of a name as one number, or 0.
quint32 keyOf(QStringView name) {
    if (name.size() == 5 && hasAt(name, 1, u"%7e"))
        return keyOf(std::array<QChar, 3>{name[0], u'~', name[4]});
    if (name.size() != 3)
        return 0;
    quint32 key = 0;
    for (const QChar character : name) {
        const char16_t unit = std::min<char16_t>(character.unicode(), 0xff);
        key = key << 8 | (unit >= u'a' && unit <= u'z' ? unit - u'a' + u'A' : unit);
    }
    return key;
}

} // namespace

std::vector<Tile> allTiles() {
    std::vector<Tile> tiles{{QStringLiteral("___"), {.ground = Ground::Blank}, {}, Part::Left}};
    const auto add = [&](const go::Point& point, go::Edges closed = {}) {
        tiles.push_back({namesOf(point, closed).front(), point, closed});
    };
    for (const go::Edges rank : {go::Edges(Qt::TopEdge), go::Edges(), go::Edges(Qt::BottomEdge)}) {
        for (const go::Edges file : {go::Edges(Qt::LeftEdge), go::Edges(), go::Edges(Qt::RightEdge)})
            add({}, rank | file);
    }
    add({.ground = Ground::Star});
    for (const Family& family : families) {
        const Stone stone = family.stone;
        if (stone != Stone::None)
            add({.stone = stone});
        for (const auto& [mark, name] : marks) {
            if (mark <= Mark::Diamond || stone == Stone::None)
                add({.stone = stone, .mark = mark});
        }
        for (char32_t letter = U'A'; letter <= U'Z'; ++letter)
            add({.stone = stone, .label = letter});
        for (int digit = 0; digit <= 9; ++digit) {
            const go::Point point{.stone = stone, .number = digit};
            add(point);
            tiles.push_back({spelled(family.main, u'0' + digit, u'_'), point, {}, Part::Left});
            tiles.push_back({spelled(family.right, u'_', u'0' + digit), point, {}, Part::Right});
        }
        for (int number = 100; stone != Stone::None && number <= highestStoneNumber; ++number)
            add({.stone = stone, .number = number});
    }
    return tiles;
}

bool isInOriginalSet(QStringView name) {
    const Tile* tile = tileNamed(name);
    if (!tile)
        return false;
    const int number = tile->point.number.value_or(0);
    if (number > 100)
        return (tile->point.stone == Stone::Black) == (number % 2 == 1);
    return tile->part != Part::Left || tile->point.stone != Stone::None || number < 2;
}

const Tile* tileNamed(QStringView name) {
    static const auto byKey = [] {
        std::unordered_map<quint32, Tile> table;
        for (const Tile& tile : allTiles())
            table[keyOf(tile.name)] = tile;
        return table;
    }();
    const auto found = byKey.find(keyOf(name));
    return found == byKey.end() ? nullptr : &found->second;
}

int widthOf(QStringView name, int size) {
    const Tile* tile = tileNamed(name);
    return tile && tile->part != Part::Whole ? size / 2 : size;
}

QStringList namesAt(const go::Diagram& fitted, Cell cell) {
    return namesOf(fitted.points[cell], go::closedSides(fitted, cell));
}

std::optional<go::Point> joined(const Tile& left, const Tile& right) {
    go::Point point = left.point;
    if (point.ground == Ground::Blank && right.point.ground == Ground::Blank)
        return point;
    if (left.part != Part::Left || right.part != Part::Right || !point.number || point.stone != right.point.stone)
        return std::nullopt;
    point.number = *point.number * 10 + *right.point.number;
    return point;
}

go::Point unknownPoint(QStringView name) {
    const bool plain = !name.isEmpty() && name[0].unicode() < 0x80 && name[0].isLetterOrNumber();
    return {.ground = Ground::Unknown, .label = plain ? char32_t{name[0].toUpper().unicode()} : U'?'};
}

bool isPlaceholder(QStringView name) {
    return name.size() == 3 && name.endsWith(u"--");
}

} // namespace boardmark::tiles
