#include "parsers/markup/igo/patcher.h"

namespace boardmark::igo {
namespace {

go::Point nearestInIgo(go::Point point) {
    const bool isStone = point.stone == go::Stone::Black || point.stone == go::Stone::White;
    if (!isStone) {
        const QString text = point.number && *point.number >= 0 && *point.number <= 9 ? QString() : point.labelText();
        const bool isDrawn =
            text.size() == 1 && (text == u"?" || (text.front().isLetterOrNumber() && text.front().unicode() < 0x80));
        return isDrawn ? go::Point{.label = point.label} : go::Point();
    }
    if (point.number >= 1 && point.number <= highestNumber)
        return {.stone = point.stone, .number = point.number};
    return {point.stone, point.mark <= go::Mark::Cross ? point.mark : go::Mark::None};
}

class Patcher {
public:
    Patcher(QStringView source, const Context& context) : m_source(source.toString()), m_context(context) {}

    QString show(const go::Diagram& diagram) && {
        const Reading old = read();
        if (old.calls.empty())
            return m_source;
        const latex::GoBoard wanted = latex::boardOf(diagram, limits, &old.board);
        if (wanted.size != old.board.size)
            setSize(wanted.size);
        const std::vector<Place> changed = latex::changedPlaces(old.board, wanted);
        for (const Place& place : changed)
            put(place, wanted.points.value(place), Side::Before);
        if (read().board.view != wanted.view)
            setView(wanted);
        for (const Place& place : m_context.passesOnPoints ? changed : std::vector<Place>())
            put(place, old.left.points.value(place), Side::After);
        if (m_context.passesOnSize && read().left.size != old.left.size)
            m_source += QStringLiteral("\\gobansize{%1}").arg(old.left.size);
        return m_source;
    }

private:
    /// Of the command that prints the board. What comes after it undoes the edit for later diagrams.
    enum class Side : quint8 { Before, After };

    Reading read() const { return {m_source, m_context}; }

    go::Point pointIn(const QString& source, Place place, Side side) const {
        const Reading reading(source, m_context);
        return (side == Side::Before ? reading.board.points : reading.left.points).value(place);
    }

    /// The commands on that side in which a point's name means that point, the last first.
    static std::vector<Call> callsOn(const Reading& reading, Side side) {
        const std::span<const Call> all = reading.calls;
        const std::span<const Call> own =
            side == Side::Before ? all.first(reading.shown) : all.subspan(reading.shown + 1);
        return {own.rbegin(), std::find_if(own.rbegin(), own.rend(), [](const Call& call) {
                    return movesEverything(call) || clearsEverything(call);
                })};
    }

    void insertBeforeShown(const QString& command) {
        const Reading reading = read();
        // Sizes are often given last, and stay so.
        size_t next = reading.shown;
        while (next > 0 &&
               (reading.calls[next - 1].name.endsWith(u"goban") ? reading.calls[next - 1].name.startsWith(u"large")
                                                                : reading.calls[next - 1].name.endsWith(u"size")))
            --next;
        const int at = reading.calls[next].range.begin;
        m_source.insert(at, command +
                                (at == 0 && next == reading.shown ? QString() : latex::gapBeforeCommand(m_source, at)));
    }

    void setSize(int size) {
        const std::vector<Call> calls = callsOn(read(), Side::Before);
        const auto call = std::ranges::find(calls, u"gobansize", &Call::name);
        if (call != calls.end())
            m_source = applied(m_source, {{call->arguments.front(), QString::number(size)}});
        else
            m_source.insert(read().calls[read().shown].range.begin, QStringLiteral("\\gobansize{%1}").arg(size));
    }

    void setView(const latex::GoBoard& wanted) {
        const Reading reading = read();
        const QRect view = wanted.view;
        const Call& shown = reading.calls[reading.shown];
        const QString corners =
            "\\showgoban[" + nameOf({view.left(), view.top()}) + u',' + nameOf({view.right(), view.bottom()}) + u']';
        m_source = applied(m_source, {{shown.range, wanted.isWhole() && !shown.option ? "\\showfullgoban" : corners}});
    }

    /// An entry of a list that counts becomes "-", which keeps the numbers and colours of the later ones.
    Replacement removalOf(const Call& call, const std::vector<Entry>& entries, size_t index) const {
        const bool counts = call.name == u"gobansymbols" || entries.front().point.number ||
                            (entries.size() > 1 && entries[0].point != entries[1].point);
        if (counts && index + 1 < entries.size())
            return {entries[index].range, QStringLiteral("-")};
        size_t first = index;
        while (counts && first > 0 && entries[first - 1].range.in(m_source) == u"-")
            --first;
        if (first > 0)
            return {{entries[first - 1].range.end, entries[index].range.end}, {}};
        if (index + 1 < entries.size())
            return {{entries[index].range.begin, entries[index + 1].range.begin}, {}};
        return m_context.isInMacro ? Replacement{call.arguments.front(), {}} : latex::removalOf(m_source, call.range);
    }

    /// Takes the last entry for a place out of its list. False if there is none.
    bool removeEntry(Place place, Side side) {
        for (const Call& call : callsOn(read(), side)) {
            const std::vector<Entry> entries = entriesOf(m_source, call);
            const auto entry = std::ranges::find(entries, place, &Entry::place);
            if (entry != entries.end()) {
                m_source = applied(m_source, {removalOf(call, entries, entry - entries.begin())});
                return true;
            }
        }
        return false;
    }

    /// Fills a gap in a list, or adds to its end, if that gives the point.
    bool addEntry(Place place, const go::Point& point, Side side) {
        for (const Call& call : callsOn(read(), side)) {
            const std::vector<Entry> entries = entriesOf(m_source, call);
            const auto gap = std::ranges::find_if(
                entries, [&](const Entry& entry) { return entry.point == point && entry.range.in(m_source) == u"-"; });
            if (call.arguments.empty() || (entries.empty() && !call.arguments.front().empty()))
                continue;
            const int end = entries.empty() ? call.arguments.front().begin : entries.back().range.end;
            const QString tried =
                applied(m_source,
                        {gap != entries.end() ? Replacement{gap->range, nameOf(place)}
                                              : Replacement{{end, end}, (entries.empty() ? "" : ",") + nameOf(place)}});
            if (pointIn(tried, place, side) == point) {
                m_source = tried;
                return true;
            }
        }
        return false;
    }

    void put(Place place, const go::Point& point, Side side) {
        // An earlier edit's undoing goes once it is not needed, but the author's own commands stay.
        if (const QString before = m_source; side == Side::After && pointIn(m_source, place, side) == point) {
            if (removeEntry(place, side) && pointIn(m_source, place, side) != point)
                m_source = before;
            return;
        }
        while (pointIn(m_source, place, side) != point && removeEntry(place, side))
            continue;
        if (pointIn(m_source, place, side) == point || addEntry(place, point, side))
            return;
        if (side == Side::Before)
            insertBeforeShown(commandFor(point, nameOf(place)));
        else
            m_source += commandFor(point, nameOf(place));
    }

    QString m_source;
    const Context& m_context;
};

} // namespace

const latex::GoLimits limits{"igo", largestSize, false, nearestInIgo};

Reading::Reading(QStringView source, const Context& context) : calls(callsIn(source)), left(context.goban) {
    shown = std::ranges::find_if(calls, shows) - calls.begin();
    board = {left.size, {0, 0, left.size, left.size}};
    for (const Call& call : calls) {
        if (&call == calls.data() + shown)
            board = left.shownBy(source, call);
        left.run(source, call);
    }
    if (shown == calls.size())
        calls.clear();
}

QString patched(QStringView source, const Context& context, const go::Diagram& wanted) {
    return Patcher(source, context).show(wanted);
}

} // namespace boardmark::igo
