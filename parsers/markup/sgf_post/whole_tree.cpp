#include "parsers/markup/sgf_post/whole_tree.h"

#include "parsers/notation/sgf/diagram_properties.h"
#include "parsers/notation/sgf/replay.h"

namespace boardmark::sgf_post {
namespace {

bool isAny(sgf::Key property, std::initializer_list<const char*> names) {
    return std::ranges::any_of(names, [&](const char* name) { return property == sgf::key(name); });
}

template <typename Visit>
void forEachValue(const sgf::Tree& tree, Visit visit) {
    for (int node = 0; node < tree.shape().size(); ++node) {
        for (const sgf::Value& value : tree.values(node))
            visit(value);
    }
}

/// Empty for a point that falls off the board.
QString mappedValue(sgf::Key property, QStringView raw, const PointMapping& mapping, QSize before, QSize after) {
    const QRect board({0, 0}, after);
    const sgf::Composed parts = sgf::composed(raw);
    const std::optional<Cell> first = sgf::pointOn(before, parts.first);
    const std::optional<Cell> second =
        parts.second && property != sgf::key("LB") ? sgf::pointOn(before, *parts.second) : first;
    // On a larger board, the old pass "tt" would be a real point.
    if (!first || !second)
        return before != after && sgf::isPass(before, raw) ? QString() : raw.toString();
    const QRect area = areaBetween(mapping(*first), mapping(*second));
    if (!isAny(property, {"LB", "AR", "LN"}))
        return area.intersects(board) ? sgf::areaText(area & board) : QString();
    if (!board.contains(area))
        return {};
    const QString rest =
        property == sgf::key("LB") ? parts.second.value_or(QStringView()).toString() : sgf::pointText(mapping(*second));
    return sgf::pointText(mapping(*first)) + u':' + rest;
}

} // namespace

bool namesPoints(sgf::Key property) {
    return isAny(property, {"B", "W", "AB", "AW", "AE", "CR", "SQ", "TR", "MA", "SL", "TB", "TW", "DD", "VW", "L", "M",
                            "LB", "AR", "LN"});
}

void mapPoints(Nodes& nodes, const PointMapping& mapping, QSize board) {
    const sgf::Tree& tree = nodes.tree();
    const QSize before = sgf::boardOf(tree).points.area().size();
    if (mapping == PointMapping() && before == board)
        return;
    Replacements steps;
    forEachValue(tree, [&](const sgf::Value& value) {
        if (namesPoints(value.key))
            steps.push_back({value.range, mappedValue(value.key, tree.raw(value), mapping, before, board)});
    });
    nodes.apply(steps);
    if (before != board)
        nodes.set(0, "SZ", {sgf::sizeText(board)});
}

void swapColors(Nodes& nodes) {
    constexpr std::array names{"B", "W", "AB", "AW", "TB", "TW"};
    const sgf::Tree& tree = nodes.tree();
    Replacements steps;
    forEachValue(tree, [&](const sgf::Value& value) {
        for (size_t index = 0; index < names.size(); ++index) {
            if (value.key == sgf::key(names[index]) && !tree.nameOf(value).empty())
                steps.push_back({tree.nameOf(value), names[index ^ 1]});
        }
        if (const QStringView player = tree.raw(value).trimmed(); value.key == sgf::key("PL") && !player.isEmpty())
            steps.push_back({value.range, sgf::playerIn(player) == go::Stone::Black ? "W" : "B"});
    });
    nodes.apply(steps);
}

QString laidOut(const Nodes& nodes) {
    constexpr int nodesPerLine = 10;
    const sgf::Tree& tree = nodes.tree();
    QString text;
    int end = nodes.game().begin;
    int onLine = 0;
    for (int node = 0; node < tree.shape().size(); ++node) {
        // Only brackets stand between two nodes.
        const QString between =
            TextRange{end, tree.rangeOf(node).begin}.in(nodes.bare()).toString().simplified().remove(u' ');
        const qsizetype opener = between.contains(u'(') ? between.indexOf(u'(') : between.size();
        const bool breaks = node == 1 || (node > 0 && (!between.isEmpty() || onLine == nodesPerLine));
        onLine = breaks ? 1 : onLine + 1;
        text += between.first(opener) + (breaks ? "\n" : "") + between.sliced(opener) + u';';
        for (const sgf::Value& value : tree.values(node)) {
            const QStringView name = tree.nameOf(value).in(nodes.bare());
            const bool opensList = !name.isEmpty() && sgf::isSetup(value) && !text.endsWith(u';');
            text += (opensList ? "\n" : "") + name.toString() + u'[' + tree.raw(value).toString() + u']';
        }
        end = tree.rangeOf(node).end;
    }
    return text + TextRange{end, nodes.game().end}.in(nodes.bare()).toString().simplified().remove(u' ');
}

} // namespace boardmark::sgf_post
