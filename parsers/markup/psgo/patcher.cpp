#include "parsers/markup/psgo/patcher.h"

namespace boardmark::psgo {
namespace {

class Patcher {
public:
    Patcher(QStringView source, const Context& context) : m_source(source.toString()), m_context(context) {}

    QString show(const go::Diagram& diagram) && {
        const latex::GoBoard old = read().board;
        const latex::GoBoard wanted = latex::boardOf(diagram, limits, &old);
        const bool isReframed = wanted.view != old.view || wanted.size != old.size;
        if (isReframed || wanted.lines != old.lines)
            removeLines(isReframed ? std::vector<go::Line>() : wanted.lines);
        if (const Environment now = read(); isReframed || wanted.coordinates != old.coordinates)
            m_source = applied(m_source, {{now.opening, openingOf(wanted)}, {now.closing, closingOf(wanted)}});
        for (const Place& place : latex::changedPlaces(old, wanted))
            put(place, wanted.points.value(place));
        for (size_t index = read().board.lines.size(); index < wanted.lines.size(); ++index)
            append(commandFor(wanted.lines[index], wanted));
        return m_source;
    }

private:
    Environment read() const { return {m_source, m_context}; }

    /// Keeps the longest start of `wanted` that the commands have in that order.
    void removeLines(std::span<const go::Line> wanted) {
        Replacements removals;
        for (const Item& item : read().items) {
            if (item.line && !wanted.empty() && wanted.front() == *item.line)
                wanted = wanted.subspan(1);
            else if (item.call.name == u"goline" || item.call.name == u"goarrow")
                removals.push_back(latex::removalOf(m_source, item.call.range));
        }
        m_source = applied(m_source, removals);
    }

    void append(const QString& command) {
        const Environment now = read();
        const bool hasItem = !now.items.empty() && now.items.back().call.range.begin >= now.opening.end;
        const int end = trimmed(m_source, {0, now.closing.begin}).end;
        // The last line may end in a comment.
        const std::vector<TextRange> comments = latex::commentsIn(m_source);
        const bool endsInComment = !comments.empty() && comments.back().end >= end;
        const QString gap = latex::gapBeforeCommand(
            m_source, hasItem && !endsInComment ? now.items.back().call.range.begin : now.closing.begin);
        m_source.insert(end, gap + command);
    }

    /// A move becomes a pass, which keeps the numbers and colours of the later ones.
    void clear(Place place) {
        const Environment now = read();
        Replacements changes;
        for (const Item& item : now.items) {
            const bool isLastTurn = std::none_of(&item + 1, now.items.data() + now.items.size(),
                                                 [](const Item& later) { return later.call.name == u"move"; });
            if (item.place != place)
                continue;
            if (item.call.name == u"move" && (!isLastTurn || (m_context.passesOnNumber && !item.call.isStarred)))
                changes.push_back({item.call.range, item.call.isStarred ? "\\pass*" : "\\pass"});
            else
                changes.push_back(latex::removalOf(m_source, item.call.range));
        }
        m_source = applied(m_source, changes);
    }

    void put(Place place, const go::Point& point) {
        const std::vector<Item> old = read().items;
        const auto isThere = [&](const Item& item) { return item.place == place; };
        if (const auto only = std::ranges::find_if(old, isThere);
            point != go::Point() && std::ranges::count_if(old, isThere) == 1 && only->call.name != u"move") {
            m_source = applied(m_source, {{only->call.range, commandFor(point, place)}});
            return;
        }
        clear(place);
        const Environment now = read();
        const auto pass = std::ranges::find_if(now.items, [&](const Item& item) {
            return item.call.name == u"pass" && item.point == point && point.number;
        });
        const bool countsMoves = std::ranges::any_of(
            now.items, [](const Item& item) { return item.call.name == u"move" || item.call.name == u"setcounter"; });
        if (pass != now.items.end())
            m_source = applied(m_source, {{pass->call.range, "\\move" + argumentsOf(place)}});
        else if (point == now.nextMove && countsMoves && !m_context.passesOnNumber)
            append("\\move" + argumentsOf(place));
        else if (point != go::Point())
            append(commandFor(point, place));
    }

    QString m_source;
    const Context& m_context;
};

} // namespace

QString patched(QStringView source, const Context& context, const go::Diagram& wanted) {
    return Patcher(source, context).show(wanted);
}

} // namespace boardmark::psgo
