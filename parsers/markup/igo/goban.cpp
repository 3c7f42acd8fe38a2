#include "parsers/markup/igo/goban.h"

#include "model/text/searching.h"

namespace boardmark::igo {
namespace {

using go::Mark;
using go::Stone;
using latex::Signature;

constexpr QStringView turns = u"hflipgoban vflipgoban mirrorgoban rotategoban rotategobanleft rotategobanright";
constexpr QStringView boardChoices = u"usegoban copytogoban copyfromgoban copygoban";
constexpr std::array<std::pair<QStringView, Mark>, 4> marks{{{u"\\igotriangle", Mark::Triangle},
                                                             {u"\\igosquare", Mark::Square},
                                                             {u"\\igocircle", Mark::Circle},
                                                             {u"\\igocross", Mark::Cross}}};

std::optional<Signature> signatureOf(QStringView name) {
    if (name == u"black" || name == u"white")
        return Signature{1, true};
    if (name == u"showgoban" || name == u"cleargoban")
        return Signature{0, true};
    if (name == u"gobansymbol" || name == u"gobansymbols")
        return Signature{2};
    if (!name.contains(u"goban") && name != u"clear" && name != u"igofontsize")
        return std::nullopt;
    if (isAmong(name, u"clear gobansize igofontsize") || isAmong(name, boardChoices))
        return Signature{1};
    const bool isPlain =
        isAmong(name, u"showfullgoban cleargobansymbols largegoban smallgoban") || isAmong(name, turns);
    return isPlain ? std::optional(Signature()) : std::nullopt;
}

std::optional<int> rowNamed(QStringView digits) {
    const int row = std::ranges::all_of(digits, isAsciiDigit) ? digits.toInt() : 0;
    return row >= 1 && row <= largestSize ? std::optional(row - 1) : std::nullopt;
}

/// "a1,f10", where an unknown column means the edge.
QRect areaOf(QStringView corners, int size) {
    const QList<QStringView> names = corners.split(u',');
    const auto cornerOf = [](QStringView name, int edge) {
        return QPoint(latex::columnNamed(name.left(1)).value_or(edge), rowNamed(name.mid(1)).value_or(edge));
    };
    const QRect whole(0, 0, size, size);
    const QRect area = QRect(cornerOf(names.value(0).trimmed(), 0), cornerOf(names.value(1).trimmed(), size - 1));
    return area.isValid() && area.intersects(whole) ? area & whole : whole;
}

Place turned(Place place, QStringView turn, int last) {
    const auto [x, y] = place;
    return turn == u"hflipgoban"        ? Place(last - x, y)
           : turn == u"vflipgoban"      ? Place(x, last - y)
           : turn == u"mirrorgoban"     ? Place(y, x)
           : turn == u"rotategoban"     ? Place(last - x, last - y)
           : turn == u"rotategobanleft" ? Place(last - y, x)
                                        : Place(y, last - x);
}

/// What the list of a command puts on its point of that index.
go::Point pointOf(QStringView text, const Call& call, int index) {
    if (call.name == u"clear")
        return {};
    if (call.name.startsWith(u"gobansymbol")) {
        const QStringView symbol = call.arguments[1].in(text).trimmed();
        const bool isDrawn = symbol.size() == 1 && symbol.front().isLetterOrNumber() && symbol.front().unicode() < 0x80;
        const char32_t first = isDrawn ? symbol.front().unicode() : U'?';
        return {.label = first + (call.name.endsWith(u's') && isDrawn ? std::min(index, 25) : 0)};
    }
    const Stone color = call.name == u"black" ? Stone::Black : Stone::White;
    const Stone inTurn = index % 2 == 0 ? color : go::opposite(color);
    const QStringView option = call.option.value_or(TextRange()).in(text).trimmed();
    if (const int first = std::min(option.toInt(), highestNumber); first > 0)
        return {.stone = inTurn, .number = first + index};
    const auto* mark = std::ranges::find(marks, option, &std::pair<QStringView, Mark>::first);
    return {option == u"\\igonone" ? inTurn : color, mark == marks.end() ? Mark::None : mark->second};
}

} // namespace

std::vector<Call> callsIn(QStringView text) {
    std::vector<Call> calls = latex::callsIn(text, signatureOf);
    // Those are probably an author's own commands for colours.
    std::erase_if(calls, [](const Call& call) { return call.isCutOff && !shows(call); });
    return calls;
}

bool isCommand(QStringView name) {
    return signatureOf(name).has_value();
}

bool shows(const Call& call) {
    return call.name.startsWith(u"show");
}

bool movesEverything(const Call& call) {
    return isAmong(call.name, turns) || isAmong(call.name, boardChoices);
}

std::optional<int> sizeSetBy(QStringView text, const Call& call) {
    const int size = call.arguments.empty() ? 0 : call.arguments.front().in(text).trimmed().toInt();
    return size >= 2 && size <= largestSize ? std::optional(size) : std::nullopt;
}

bool clearsEverything(const Call& call) {
    return call.name == u"cleargoban" && !call.option;
}

std::vector<Entry> entriesOf(QStringView text, const Call& call) {
    std::vector<Entry> entries;
    if (!isAmong(call.name, u"black white clear gobansymbol gobansymbols"))
        return entries;
    const QStringView list = call.arguments.front().in(text);
    for (const QStringView name : list.tokenize(u',')) {
        if (name.isEmpty())
            break;
        const auto at = static_cast<int>(name.begin() - text.begin());
        const std::optional<int> column = latex::columnNamed(name.first(1));
        const std::optional<int> row = rowNamed(name.sliced(1));
        entries.push_back({{at, at + static_cast<int>(name.size())},
                           column && row ? std::optional(Place(*column, *row)) : std::nullopt,
                           pointOf(text, call, static_cast<int>(entries.size()))});
    }
    return entries;
}

QString nameOf(Place place) {
    return latex::columnLetterOf(place.first) + QString::number(place.second + 1);
}

QString commandFor(const go::Point& point, const QString& places) {
    const QString list = u'{' + places + u'}';
    if (point.stone == Stone::None)
        return point.label ? "\\gobansymbol" + list + u'{' + point.labelText() + u'}' : "\\clear" + list;
    const auto* mark = std::ranges::find(marks, point.mark, &std::pair<QStringView, Mark>::second);
    const QString option = point.number          ? QString::number(*point.number)
                           : mark == marks.end() ? QString()
                                                 : mark->first.toString();
    return (point.stone == Stone::Black ? "\\black" : "\\white") + (option.isEmpty() ? option : u'[' + option + u']') +
           list;
}

void Goban::run(QStringView text, const Call& call) {
    constexpr int mostBoards = 20;
    const int value = call.arguments.empty() ? 0 : call.arguments.front().in(text).trimmed().toInt();
    for (const Entry& entry : entriesOf(text, call)) {
        if (entry.place && entry.point == go::Point())
            points.remove(*entry.place);
        else if (entry.place)
            points[*entry.place] = entry.point;
    }
    if (clearsEverything(call)) {
        points.clear();
    } else if (call.name == u"cleargoban") {
        const QRect area = areaOf(call.option.value_or(TextRange()).in(text), size);
        points.removeIf([&](auto point) { return area.contains(point.key().first, point.key().second); });
    } else if (call.name == u"cleargobansymbols") {
        points.removeIf([](auto point) { return point->stone == Stone::None; });
        for (go::Point& point : points)
            point = {point.stone};
    } else if (call.name == u"gobansize") {
        size = sizeSetBy(text, call).value_or(size);
    } else if (isAmong(call.name, turns)) {
        const QMap<Place, go::Point> before = std::exchange(points, {});
        for (auto point = before.cbegin(); point != before.cend(); ++point) {
            if (point.key().first < size && point.key().second < size)
                points[turned(point.key(), call.name, size - 1)] = *point;
        }
    } else if (isAmong(call.name, boardChoices) && value != number &&
               (others.size() < mostBoards || others.contains(value))) {
        if (call.name == u"usegoban")
            others[std::exchange(number, value)] = std::exchange(points, others.take(value));
        else if (call.name == u"copytogoban")
            others[value] = points;
        else
            points = others.value(value);
    }
}

latex::GoBoard Goban::shownBy(QStringView text, const Call& call) const {
    const QRect whole(0, 0, size, size);
    latex::GoBoard board{size, call.option ? areaOf(call.option->in(text), size) : whole, points};
    QRect used;
    for (auto place = points.keyBegin(); call.name == u"showgoban" && !call.option && place != points.keyEnd(); ++place)
        used |= QRect(place->first, place->second, 1, 1) & whole;
    // One line round the stones, and on to an edge if only one more is left.
    const auto low = [](int line) { return line <= 2 ? 0 : line - 1; };
    const auto high = [&](int line) { return line >= size - 3 ? size - 1 : line + 1; };
    if (!used.isEmpty())
        board.view = {QPoint(low(used.left()), low(used.top())), QPoint(high(used.right()), high(used.bottom()))};
    return board;
}

} // namespace boardmark::igo
