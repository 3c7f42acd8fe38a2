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

std::optional<Cell> resolve(const Diagram& diagram, QStringView place, const std::vector<Note>& earlier) {
    bool isNumber = false;
    if (const int number = place.toInt(&isNumber); isNumber) {
        for (const Note& note : earlier) {
            if (note.number == number)
                return note.cell;
        }
        return findPoint(diagram, [&](const Point& point) { return point.isMove() && point.number == number; });
    }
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
    return placeName(diagram, cell);
}

} // namespace

std::vector<Note> notesOf(const Diagram& diagram) {
    std::vector<Note> notes;
    if (!diagram.caption.contains(u" at "))
        return notes;
    // A lone letter must end the phrase, or "3 at a distance" would be a move.
    static const QRegularExpression pattern(
        QStringLiteral(R"(\b(\d{1,6}) at (\d{1,3}:\d{1,3}|\d{1,6}|triangle|square|circle|cross|[A-Z]{1,2}\d{1,3})"
                       R"(|[a-zA-Z](?! *\w))(?![\w-]))"));
    for (const QRegularExpressionMatch& match : pattern.globalMatch(diagram.caption)) {
        if (const auto cell = resolve(diagram, match.capturedView(2), notes)) {
            const TextRange range{static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedEnd())};
            notes.push_back({match.capturedView(1).toInt(), *cell, range});
        }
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
    for (const Note& note : notesOf(diagram)) {
        QStringList parts = note.range.in(diagram.caption).toString().split(QStringLiteral(" at "));
        for (QString& part : parts) {
            bool isNumber = false;
            if (const int number = part.toInt(&isNumber); isNumber && number > above)
                part = QString::number(number + by);
        }
        replacements.push_back({note.range, parts.join(u" at ")});
    }
    diagram.caption = applied(diagram.caption, replacements);
}

} // namespace boardmark::go
