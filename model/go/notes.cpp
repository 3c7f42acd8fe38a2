#include "model/go/notes.h"

#include "model/go/coordinates.h"

#include <QRegularExpression>

#include <algorithm>

namespace boardmark::go {
namespace {

struct MarkWord {
    Mark mark;
    QStringView word;
};

constexpr QStringView pointWord = u"point ";
constexpr std::array<MarkWord, 4> markWords{
    {{Mark::Triangle, u"triangle"}, {Mark::Square, u"square"}, {Mark::Circle, u"circle"}, {Mark::Cross, u"cross"}}};

/// The one point that satisfies `matches`, or the first of several.
template <typename Predicate>
std::optional<Cell> findPoint(const Diagram& diagram, Predicate matches) {
    for (const Cell cell : CellsOf(diagram.points)) {
        if (matches(diagram.points[cell]))
            return cell;
    }
    return std::nullopt;
}

/// "1", or "B1" if that move is Black's.
std::optional<Cell> moveNamed(const Diagram& diagram, QStringView place, const std::vector<Note>& earlier) {
    const bool colored = place.startsWith(u'B') || place.startsWith(u'W');
    bool isNumber = false;
    const int number = place.sliced(colored ? 1 : 0).toInt(&isNumber);
    if (!isNumber)
        return std::nullopt;
    for (const Note& note : earlier) {
        if (note.number == number)
            return note.cell;
    }
    const Stone color = place.startsWith(u'B') ? Stone::Black : Stone::White;
    return findPoint(diagram, [&](const Point& point) {
        return point.isMove() && point.number == number && (!colored || point.stone == color);
    });
}

std::optional<Cell> placeInNote(const Diagram& diagram, QStringView place) {
    if (place.startsWith(pointWord))
        return placeNamed(diagram, place.sliced(pointWord.size()));
    if (place.size() == 1)
        return findPoint(diagram, [&](const Point& point) { return point.label == place[0].unicode(); });
    for (const MarkWord& entry : markWords) {
        if (place == entry.word)
            return findPoint(diagram, [&](const Point& point) { return point.mark == entry.mark; });
    }
    return placeNamed(diagram, place);
}

QString referenceTo(Diagram& diagram, Cell cell) {
    Point& point = diagram.points[cell];
    if (point.number)
        return QString::number(*point.number);
    for (const MarkWord& entry : markWords) {
        const auto uses = std::count_if(diagram.points.begin(), diagram.points.end(),
                                        [&](const Point& other) { return other.mark == entry.mark; });
        if (uses == 0 && point.mark == Mark::None && point.label == 0)
            point.mark = entry.mark;
        if (point.mark == entry.mark && uses <= 1)
            return entry.word.toString();
    }
    const QString name = placeName(diagram, cell);
    return resemblesMove(name) ? pointWord.toString() + name : name;
}

} // namespace

bool resemblesMove(QStringView place) {
    const QStringView number = place.startsWith(u'B') || place.startsWith(u'W') ? place.sliced(1) : place;
    return !number.isEmpty() && isAsciiDigit(number.front());
}

std::vector<Note> notesOf(const Diagram& diagram) {
    std::vector<Note> notes;
    if (!diagram.caption.contains(u" at "))
        return notes;
    // A lone letter must end the phrase, or "3 at a distance" would be a move.
    static const QRegularExpression pattern(
        QStringLiteral(R"(\b[BW]?(\d{1,6}) at ((?:point )?(?:\d{1,3}:\d{1,3}|[A-Z]{1,2}\d{1,3})|[BW]?\d{1,6})"
                       R"(|triangle|square|circle|cross|[a-zA-Z](?! *\w))(?![\w-]))"));
    for (const QRegularExpressionMatch& match : pattern.globalMatch(diagram.caption)) {
        const auto rangeOf = [&](int group) {
            return TextRange{static_cast<int>(match.capturedStart(group)), static_cast<int>(match.capturedEnd(group))};
        };
        const std::optional<Cell> move = moveNamed(diagram, match.capturedView(2), notes);
        if (const std::optional<Cell> cell = move ? move : placeInNote(diagram, match.capturedView(2)))
            notes.push_back({match.capturedView(1).toInt(), *cell, rangeOf(0), rangeOf(2), move.has_value()});
    }
    return notes;
}

void addNote(Diagram& diagram, int number, Cell cell) {
    QString& caption = diagram.caption;
    if (!caption.isEmpty()) {
        const std::vector<Note> notes = notesOf(diagram);
        if (!notes.empty() && notes.back().range.end == caption.size())
            caption += u", ";
        else
            caption += QStringView(u".!?:;,").contains(caption.back()) ? u" " : u". ";
    }
    const QString reference = referenceTo(diagram, cell);
    caption += QStringLiteral("%1 at %2").arg(number).arg(reference);
}

void removeNote(Diagram& diagram, const Note& note) {
    TextRange range = note.range;
    const QStringView before = QStringView(diagram.caption).first(range.begin);
    if (QStringView(diagram.caption).sliced(range.end).startsWith(u", "))
        range.end += 2;
    else if (before.endsWith(u", ") || before.endsWith(u". "))
        range.begin -= 2;
    diagram.caption = diagram.caption.remove(range.begin, range.length()).trimmed();
}

void renumberNotes(Diagram& diagram, int above, int by) {
    Replacements replacements;
    const auto renumber = [&](TextRange digits) {
        digits.begin += isAsciiDigit(diagram.caption[digits.begin]) ? 0 : 1;
        if (const int number = digits.in(diagram.caption).toInt(); number > above)
            replacements.push_back({digits, QString::number(number + by)});
    };
    for (const Note& note : notesOf(diagram)) {
        renumber({note.range.begin, static_cast<int>(diagram.caption.indexOf(u' ', note.range.begin))});
        if (note.atMove)
            renumber(note.place);
    }
    diagram.caption = applied(diagram.caption, replacements);
}

} // namespace boardmark::go
