#include "parsers/markup/goban/codes.h"

#include "model/text/text.h"

namespace boardmark::goban {
namespace {

using go::Ground;
using go::Mark;
using go::Stone;

constexpr int highestNumber = 100;

Stone colorByParity(int number) {
    return number % 2 == 1 ? Stone::Black : Stone::White;
}

std::optional<go::Point> stoneOf(QStringView text) {
    if (text.size() == 2 && isAsciiDigit(text[0]) && isAsciiDigit(text[1])) {
        const int number = text == u"00" ? highestNumber : text.toInt();
        return go::Point{.stone = colorByParity(number), .number = number};
    }
    if (text.size() > 2 || !(text.startsWith(u'b') || text.startsWith(u'w')))
        return std::nullopt;
    go::Point point{.stone = text[0] == u'b' ? Stone::Black : Stone::White};
    if (text.size() == 1)
        return point;
    if (isAsciiDigit(text[1]))
        point.number = text[1] == u'0' ? 10 : text[1].digitValue();
    else if (text[1] == u'T' || text[1] == u'S')
        point.mark = text[1] == u'T' ? Mark::Triangle : Mark::Square;
    else
        return std::nullopt;
    return point;
}

/// Parses the part of a code after its side letters.
std::optional<go::Point> emptyPointOf(QStringView text) {
    if (text.isEmpty())
        return go::Point();
    if (text == u"c" || text == u"X")
        return go::Point{.mark = text == u"c" ? Mark::Circle : Mark::Cross};
    if (text.size() == 1 && QStringView(u"ABCDEFGHIYZ").contains(text))
        return go::Point{.label = text[0].unicode()};
    return std::nullopt;
}

} // namespace

Code readCode(QStringView text) {
    if (const std::optional<go::Point> stone = stoneOf(text))
        return {*stone};
    if (text == u"x" || text == u"-")
        return {{.ground = Ground::Star}};
    if (text == u"-c")
        return {{.mark = Mark::Circle}};
    if (text.size() == 2 && text[0] == u'z' && text[1] >= u'A' && text[1] <= u'D')
        return {{.label = text[1].unicode()}};
    if (text.size() == 2 && text[0] == u'z' && text[1] >= u'1' && text[1] <= u'9')
        return {{.number = text[1].digitValue()}};

    go::Edges sides;
    QStringView rest = text;
    for (const Qt::Edge side : {Qt::TopEdge, Qt::BottomEdge, Qt::LeftEdge, Qt::RightEdge}) {
        if (rest.startsWith(letterOf(side)) && !sides.testFlag(go::opposite(side))) {
            sides |= side;
            rest = rest.sliced(1);
        }
    }
    if (const std::optional<go::Point> point = emptyPointOf(rest))
        return {*point, sides};
    const bool isPlain = text[0].unicode() < 0x80 && text[0].isLetterOrNumber();
    return {{.ground = Ground::Unknown, .label = isPlain ? text[0].unicode() : u'?'}};
}

bool hasEdgeVariants(const go::Point& point) {
    return point.ground == Ground::Grid && point.stone == Stone::None && !point.number && point.mark != Mark::Cross;
}

bool hasStone(int number, Stone color) {
    return number >= 1 && (number <= 10 || (number <= highestNumber && color == colorByParity(number)));
}

QString writeCode(const Code& code, bool twoDigits) {
    const go::Point& point = code.point;
    if (point.ground != Ground::Grid)
        return point.ground == Ground::Star ? QStringLiteral("x") : point.labelText() + u'?';
    const QString color = point.stone == Stone::Black ? QStringLiteral("b") : QStringLiteral("w");
    if (const std::optional<int> number = point.number) {
        if (point.stone == Stone::None)
            return u'z' + QString::number(*number);
        if (point.stone == colorByParity(*number) && (twoDigits || *number >= 10))
            return QString::number(*number % highestNumber).rightJustified(2, u'0');
        return color + QString::number(*number % 10);
    }
    if (point.stone != Stone::None)
        return point.mark == Mark::None ? color : color + (point.mark == Mark::Triangle ? u'T' : u'S');
    if (point.mark == Mark::Cross)
        return QStringLiteral("X");
    QString text;
    for (const Qt::Edge side : {Qt::TopEdge, Qt::BottomEdge, Qt::LeftEdge, Qt::RightEdge})
        text += go::expressibleSides(code.sides).testFlag(side) ? letterOf(side) : QString();
    return text + (point.mark == Mark::Circle ? QStringLiteral("c") : point.labelText());
}

QString letterOf(Qt::Edge side) {
    switch (side) {
    case Qt::TopEdge: return QStringLiteral("u");
    case Qt::BottomEdge: return QStringLiteral("d");
    case Qt::LeftEdge: return QStringLiteral("l");
    case Qt::RightEdge: break;
    }
    return QStringLiteral("r");
}

} // namespace boardmark::goban
