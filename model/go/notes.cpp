#include "model/go/notes.h"

#include "model/go/coordinates.h"
#include "model/text/pattern.h"

#include <QSet>

#include <algorithm>

namespace boardmark::go {
namespace {

struct MarkName {
    Mark mark;
    QStringView word;
};

constexpr QStringView pointWord = u"point ";
constexpr std::array<MarkName, 4> markNames{
    {{Mark::Triangle, u"triangle"}, {Mark::Square, u"square"}, {Mark::Circle, u"circle"}, {Mark::Cross, u"cross"}}};

/// The first point that satisfies `matches`.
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
        return findPoint(diagram, [&](const Point& point) { return point.label.character() == place[0].unicode(); });
    for (const MarkName& entry : markNames) {
        if (place == entry.word)
            return findPoint(diagram, [&](const Point& point) { return point.mark == entry.mark; });
    }
    return placeNamed(diagram, place);
}

QString nameInNote(const Diagram& diagram, Cell cell) {
    const QString name = placeName(diagram, cell);
    return resemblesMove(name) ? pointWord.toString() + name : name;
}

QString referenceTo(Diagram& diagram, Cell cell, NoteNaming naming) {
    Point& point = diagram.points[cell];
    if (point.number)
        return QString::number(*point.number);
    for (const MarkName& entry : markNames) {
        const auto uses =
            std::ranges::count_if(diagram.points, [&](const Point& other) { return other.mark == entry.mark; });
        if (naming == NoteNaming::MayAddMark && uses == 0 && point.mark == Mark::None && !point.label)
            point.mark = entry.mark;
        if (point.mark == entry.mark && uses <= 1)
            return entry.word.toString();
    }
    return nameInNote(diagram, cell);
}

QString noteText(Diagram& diagram, int number, std::optional<Cell> cell, NoteNaming naming = NoteNaming::MayAddMark) {
    return QString::number(number) + (cell ? " at " + referenceTo(diagram, *cell, naming) : QStringLiteral(" passes"));
}

Mark markNamed(QStringView place) {
    const auto* found = std::ranges::find(markNames, place, &MarkName::word);
    return found == markNames.end() ? Mark::None : found->mark;
}

/// "5 passes" is a note only as a phrase of its own, and where move 5 is the one that is missing.
void addPasses(const Diagram& diagram, std::vector<Note>& notes) {
    static const Pattern pattern(QStringLiteral(R"((?:^|(?<=[.,!?:;] )|(?<=\n))(\d{1,6}) passes(?=$|[.,\n]))"));
    QSet<int> numbers;
    for (const Note& note : notes)
        numbers += note.number;
    for (const Point& point : diagram.points) {
        if (point.isMove())
            numbers += *point.number;
    }
    for (const QRegularExpressionMatch& match : pattern.globalMatch(diagram.caption)) {
        const int number = match.capturedView(1).toInt();
        if (numbers.contains(number) || (number != diagram.firstNumber && !numbers.contains(number - 1)))
            continue;
        numbers += number;
        notes.push_back({number, std::nullopt, rangeOf(match, 0)});
    }
    std::ranges::stable_sort(notes, {}, [](const Note& note) { return note.range.begin; });
}

void addPlacedNotes(const Diagram& diagram, std::vector<Note>& notes) {
    // A lone letter must end the phrase, or "3 at a distance" would be a move.
    static const Pattern pattern(
        QStringLiteral(R"(\b[BW]?(\d{1,6}) at ((?:point )?(?:\d{1,3}:\d{1,3}|[A-Z]{1,2}\d{1,3})|[BW]?\d{1,6})"
                       R"(|triangle|square|circle|cross|[a-zA-Z](?! *\w))(?![\w-]))"));
    for (const QRegularExpressionMatch& match : pattern.globalMatch(diagram.caption)) {
        const std::optional<Cell> move = moveNamed(diagram, match.capturedView(2), notes);
        if (const std::optional<Cell> cell = move ? move : placeInNote(diagram, match.capturedView(2)))
            notes.push_back({match.capturedView(1).toInt(), *cell, rangeOf(match, 0), rangeOf(match, 2),
                             move.has_value(), markNamed(match.capturedView(2))});
    }
}

/// Removes a note from the caption, with the punctuation that joins it to the rest.
void removeWords(QString& caption, TextRange range) {
    const QStringView before = QStringView(caption).first(range.begin);
    const QStringView after = QStringView(caption).sliced(range.end);
    if (after.startsWith(u", "))
        range.end += 2;
    else if (before.endsWith(u" (") && after.startsWith(u')'))
        range = {range.begin - 2, range.end + 1};
    else if (before.endsWith(u", ") || before.endsWith(u". "))
        range.begin -= 2;
    else if (before.isEmpty() && after.startsWith(u'.'))
        range.end += 1;
    caption = caption.remove(range.begin, range.length()).trimmed();
}

void dropUnnamedMark(Diagram& diagram, const Note& note) {
    for (const MarkName& entry : markNames) {
        if (note.cell && entry.mark == note.mark && diagram.points[*note.cell].mark == note.mark &&
            diagram.points[*note.cell].stone != Stone::None && !diagram.caption.contains(entry.word))
            diagram.points[*note.cell].mark = Mark::None;
    }
}

} // namespace

bool resemblesMove(QStringView place) {
    const QStringView number = place.startsWith(u'B') || place.startsWith(u'W') ? place.sliced(1) : place;
    return !number.isEmpty() && isAsciiDigit(number.front());
}

std::vector<Note> notesOf(const Diagram& diagram) {
    std::vector<Note> notes;
    if (diagram.caption.contains(u" at "))
        addPlacedNotes(diagram, notes);
    if (diagram.caption.contains(u" passes"))
        addPasses(diagram, notes);
    return notes;
}

std::vector<Note> notesForMoves(const Diagram& diagram) {
    std::vector<Note> notes = notesOf(diagram);
    std::erase_if(notes, [&](const Note& note) {
        return std::ranges::any_of(diagram.points,
                                   [&](const Point& point) { return point.isMove() && point.number == note.number; });
    });
    return notes;
}

QString captionWithoutNotes(const Diagram& diagram) {
    QString caption = diagram.caption;
    const std::vector<Note> notes = notesForMoves(diagram);
    std::for_each(notes.rbegin(), notes.rend(), [&](const Note& note) { removeWords(caption, note.range); });
    return caption;
}

Diagram withOnlyNotes(Diagram diagram) {
    QStringList notes;
    for (const Note& note : notesForMoves(diagram))
        notes += note.range.in(diagram.caption).toString();
    diagram.caption = notes.join(u", ");
    return diagram;
}

Diagram withNotesAsCoordinates(const Diagram& before, Diagram after) {
    // Rotating and cropping move the points, and have already updated the notes.
    if (before.caption != after.caption || before.points.area() != after.points.area() ||
        before.anchors.value != after.anchors.value)
        return after;
    Replacements places;
    const std::vector<Note> kept = notesOf(after);
    for (const Note& note : notesForMoves(before)) {
        const auto isSame = [&](const Note& other) { return other.range == note.range && other.cell == note.cell; };
        if (note.cell && std::ranges::none_of(kept, isSame))
            places.push_back({note.place, nameInNote(after, *note.cell)});
    }
    after.caption = applied(before.caption, places);
    return after;
}

void addNotes(Diagram& diagram, const std::vector<Note>& added, NoteNaming naming) {
    QString& caption = diagram.caption;
    if (!caption.isEmpty() && !added.empty()) {
        const std::vector<Note> notes = notesOf(diagram);
        if (!notes.empty() && notes.back().range.end == caption.size())
            caption += u", ";
        else
            caption += QStringView(u".!?:;,").contains(caption.back()) ? u" " : u". ";
    }
    QStringList texts;
    for (const Note& note : added)
        texts += noteText(diagram, note.number, note.cell, naming);
    caption += texts.join(u", ");
}

void removeNote(Diagram& diagram, const Note& note) {
    removeWords(diagram.caption, note.range);
    dropUnnamedMark(diagram, note);
}

void replaceNotes(Diagram& diagram, const std::vector<Note>& old, const std::vector<Note>& wanted) {
    // Marks that only the old notes name are free again, unless a new note is for the same stone.
    Replacements words;
    for (const Note& note : old)
        words.push_back({note.range, {}});
    const QString caption = std::exchange(diagram.caption, applied(diagram.caption, words));
    for (const Note& note : old) {
        if (std::ranges::none_of(wanted, [&](const Note& other) { return other.cell == note.cell; }))
            dropUnnamedMark(diagram, note);
    }

    // A pass is only read as a phrase of its own, so it never takes the place of other words.
    size_t kept = 0;
    words.clear();
    for (; kept < std::min(old.size(), wanted.size()) && (wanted[kept].cell || !old[kept].cell); ++kept)
        words.push_back({old[kept].range, noteText(diagram, wanted[kept].number, wanted[kept].cell)});
    diagram.caption = applied(caption, words);
    const auto growth = static_cast<int>(diagram.caption.size() - caption.size());
    for (size_t index = old.size(); index > kept; --index)
        removeWords(diagram.caption, old[index - 1].range.shifted(growth));
    addNotes(diagram, {wanted.begin() + static_cast<int>(kept), wanted.end()});
}

void renumberNotes(Diagram& diagram, int by) {
    Replacements replacements;
    const auto renumber = [&](TextRange digits) {
        digits.begin += isAsciiDigit(diagram.caption[digits.begin]) ? 0 : 1;
        replacements.push_back({digits, QString::number(digits.in(diagram.caption).toInt() + by)});
    };
    for (const Note& note : notesOf(diagram)) {
        renumber({note.range.begin, static_cast<int>(diagram.caption.indexOf(u' ', note.range.begin))});
        if (note.atMove)
            renumber(note.place);
    }
    diagram.caption = applied(diagram.caption, replacements);
}

} // namespace boardmark::go
