#include "parsers/markup/goban/patcher.h"

#include "model/go/coordinates.h"

#include <QMap>

namespace boardmark::goban {
namespace {

template <typename Value>
Value commonest(const QMap<Value, int>& counts, const Value& otherwise) {
    const auto most = std::max_element(counts.begin(), counts.end());
    return most == counts.end() ? otherwise : most.key();
}

/// How the author of a call writes its points.
struct AuthorStyle {
    AuthorStyle() = default;
    explicit AuthorStyle(const BoardCall& call);

    /// Codes are padded on the left to this width.
    int width = 2;
    /// How a blank point is written within a line, and at the end of one, where editors strip blanks.
    std::array<QString, 2> blank{"  ", "  "};
    bool twoDigits = false;
    /// Whether blank points get an explicit edge or star code even where the template draws that itself.
    bool spellsEdges = false;
    bool spellsStars = false;
    QString star = "x";
    /// Keyed by the label that represents each in the diagram.
    std::map<char32_t, QString> unknownCodes;
};

bool endsLine(const BoardCall& call, TextRange field) {
    return field.end < call.source.size() && isLineEnd(call.source[field.end]);
}

AuthorStyle::AuthorStyle(const BoardCall& call) {
    QMap<int, int> widths;
    std::array<QMap<QString, int>, 2> blanks;
    int edgeVotes = 0;
    int digitVotes = 0;
    const go::Edges own = call.ownEdges();
    for (const Cell cell : CellsOf(QRect({}, call.size))) {
        const prose::Argument* argument = call.atSlot(call.slotOf(cell));
        if (!argument || argument->name)
            continue;
        const TextRange field = call.fieldOf(*argument);
        const QString text = call.codeAt(cell);
        const go::Point point = readCode(text).point;
        if (text.isEmpty())
            ++blanks[endsLine(call, field)][field.in(call.source).toString()];
        else if (text.size() == 1 || field.length() > text.size())
            ++widths[field.length()];
        if (point == go::Point() && sidesOn(own, call.size, cell))
            edgeVotes += text.isEmpty() ? -1 : 1;
        if (point.isMove() && point.number < 10)
            digitVotes += text[0].isDigit() ? 1 : -1;
        if (point.ground == go::Ground::Star) {
            star = text;
            spellsStars = true;
        }
        if (point.ground == go::Ground::Unknown)
            unknownCodes.emplace(point.label.character(), text);
    }
    width = commonest(widths, static_cast<int>(commonest(blanks[0], blank[0]).size()));
    blank[0] = commonest(blanks[0], QString(width, u' '));
    blank[1] = commonest(blanks[1], blank[0]);
    twoDigits = digitVotes > 0;
    spellsEdges = edgeVotes > 0;
}

/// `own` are the edges that the template draws.
QString codeFor(const go::Diagram& diagram, Cell cell, go::Edges own, const AuthorStyle& style) {
    const go::Point& point = diagram.points[cell];
    const QSize size = diagram.points.area().size();
    const go::Edges sides = go::closedSides(diagram, cell);
    if (point.ground == go::Ground::Star)
        return hasOwnStar(size, cell) && !style.spellsStars ? QString() : style.star;
    if (point.ground == go::Ground::Unknown && style.unknownCodes.contains(point.label.character()))
        return style.unknownCodes.at(point.label.character());
    if (point == go::Point() && !style.spellsEdges && sides == sidesOn(own, size, cell))
        return {};
    if (point == go::Point{.mark = go::Mark::Circle} && !sides &&
        go::emptyPoint(diagram, cell, go::usesStars(diagram)).ground == go::Ground::Star)
        return QStringLiteral("-c");
    return writeCode({point, sides}, style.twoDigits);
}

QString edgeArguments(go::Edges edges) {
    QString text;
    for (const Qt::Edge side : {Qt::TopEdge, Qt::BottomEdge, Qt::LeftEdge, Qt::RightEdge})
        text += edges.testFlag(side) ? u'|' + letterOf(side) + u'=' + letterOf(side) : QString();
    return text;
}

/// Each row ends in a dummy argument, which keeps the line end out of its last code.
QString laidOut(const go::Diagram& diagram, const QString& name, const AuthorStyle& style, const QString& pixels,
                const QString& extras) {
    QString text = "{{" + name;
    for (const Cell cell : CellsOf(diagram.points)) {
        text += (cell.x() == 0 ? "\n|" : "|") + codeFor(diagram, cell, diagram.edges, style).rightJustified(2);
        if (cell.x() == diagram.columns() - 1)
            text += "|=";
    }
    const bool isFull = diagram.points.area().size() == fullBoard;
    const QString ending = pixels + edgeArguments(isFull ? go::Edges() : diagram.edges) + extras;
    return text + u'\n' + ending + (ending.endsWith(u'}') ? " }}" : "}}");
}

/// The edges that the points' codes express, and that so need no argument.
go::Edges spelledEdges(const go::Diagram& diagram) {
    go::Edges edges;
    for (const Cell cell : CellsOf(diagram.points)) {
        if (hasEdgeVariants(diagram.points[cell]))
            edges |= sidesOn(go::expressibleSides(go::closedSides(diagram, cell)), diagram.points.area().size(), cell);
    }
    return edges;
}

} // namespace

QString write(const go::Diagram& diagram) {
    return laidOut(diagram, nameFor(diagram.points.area().size()), {}, {}, {});
}

QString rewritten(const BoardCall& call, const go::Diagram& wanted) {
    const AuthorStyle style(call);
    const QSize size = wanted.points.area().size();
    const prose::Argument* pixels = call.atSlot(call.pixelSlot());
    const QString pixelText = pixels ? call.textOf(pixels->value) : QString();
    QString comments;
    QString arguments;
    for (const TextRange extra : call.extras()) {
        const QString text = extra.in(call.source).toString();
        // Drop numbered arguments, since one that was overridden would take effect again.
        if (text.startsWith(u"<!--"))
            comments += text;
        else if (text.contains(u'=') && !text.front().isDigit())
            arguments += u'|' + text;
    }
    AuthorStyle standard;
    standard.twoDigits = style.twoDigits;
    standard.unknownCodes = style.unknownCodes;
    const QString name = size == call.size ? call.name.in(call.source).toString() : nameFor(size);
    const QString text = laidOut(wanted, call.source.first(call.name.begin).mid(2).toString() + name, standard,
                                 pixelText.toInt() > 0 ? u'|' + pixelText : QString(), arguments + comments);
    return withLineFeeds(text).replace(u'\n', lineEndOf(call.source));
}

Replacements patch(const BoardCall& call, const go::Diagram& wanted) {
    Replacements changes;
    if (!call.editable)
        return changes;
    if (wanted.points.area().size() != call.size) {
        replaceMinimally(changes, call.source, {0, static_cast<int>(call.source.size())}, rewritten(call, wanted));
        return changes;
    }
    const auto old = std::get<go::Diagram>(call.read().diagram);
    const AuthorStyle style(call);

    // If the author writes edges as codes, add an edge argument only where no code can show the edge.
    const bool spells = !call.ownEdges() && old.edges;
    const go::Edges byCodes = old.edges | (spells ? spelledEdges(wanted) : go::Edges());
    const go::Edges own = wanted.edges & (call.ownEdges() | ~byCodes);

    std::map<int, QString> newSlots;
    go::Edges shown = own;
    for (const Cell cell : CellsOf(wanted.points)) {
        const QString before = call.codeAt(cell);
        const bool edgeChanges = sidesOn(old.edges ^ wanted.edges, call.size, cell) &&
                                 (hasEdgeVariants(wanted.points[cell]) || readCode(before).sides);
        const QString code =
            wanted.points[cell] != old.points[cell] || edgeChanges ? codeFor(wanted, cell, own, style) : before;
        shown |= hasEdgeVariants(wanted.points[cell]) ? sidesOn(readCode(code).sides, call.size, cell) : go::Edges();
        if (code == before)
            continue;
        const prose::Argument* argument = call.atSlot(call.slotOf(cell));
        if (!argument) {
            newSlots[call.slotOf(cell)] = code.rightJustified(style.width);
            continue;
        }
        const TextRange field = call.fieldOf(*argument);
        const QString padded = code.isEmpty() ? style.blank[endsLine(call, field)] : code.rightJustified(style.width);
        replaceMinimally(changes, call.source, field, argument->name ? code : padded);
    }

    QString added = call.addedSlots(newSlots, [&](int slot) {
        return BoardCall::Filler{(slot - 1) % call.size.width() == 0, style.blank[0]};
    });
    const go::Edges missing = (own | (wanted.edges & ~shown)) & ~call.ownEdges();
    for (const Qt::Edge side : go::sides) {
        for (const prose::Argument& argument : call.arguments) {
            if (argument.name == letterOf(side) &&
                (missing.testFlag(side) || (old.edges & ~wanted.edges).testFlag(side)))
                changes.push_back({{argument.bar, call.visiblePart(argument.value).end}, {}});
        }
    }
    added += edgeArguments(missing);
    if (const int at = newSlots.empty() ? call.end : call.appendAt(); !added.isEmpty())
        changes.push_back({{at, at}, added});
    return changes;
}

} // namespace boardmark::goban
