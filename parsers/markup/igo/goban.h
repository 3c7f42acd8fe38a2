// igo's running board, which its commands change and `\showgoban` prints.
#pragma once

#include "parsers/notation/latex/calls.h"
#include "parsers/notation/latex/go_board.h"

namespace boardmark::igo {

using latex::Call;
using latex::Place;

constexpr int largestSize = 50;
constexpr int highestNumber = 379;

std::vector<Call> callsIn(QStringView text);
bool isCommand(QStringView name);
bool shows(const Call& call);
/// Whether it moves all stones, or changes to another board, so that earlier names of points mean other points.
bool movesEverything(const Call& call);
bool clearsEverything(const Call& call);
/// The argument of a `\gobansize`, if igo has a board of that size.
std::optional<int> sizeSetBy(QStringView text, const Call& call);

/// One entry of a command's list of points.
struct Entry {
    TextRange range;
    /// Nothing for a name that igo drops.
    std::optional<Place> place;
    go::Point point;
};

/// Empty for a command without such a list.
std::vector<Entry> entriesOf(QStringView text, const Call& call);
/// "c3"
QString nameOf(Place place);
/// The command that puts a point on a list of places.
QString commandFor(const go::Point& point, const QString& places);

struct Goban {
    int size = go::defaultSize;
    /// The board in use, and the others by their numbers.
    QMap<Place, go::Point> points;
    int number = 1;
    QMap<int, QMap<Place, go::Point>> others;

    void run(QStringView text, const Call& call);
    /// What a command that `shows` prints.
    latex::GoBoard shownBy(QStringView text, const Call& call) const;

    bool operator==(const Goban&) const = default;
};

} // namespace boardmark::igo
