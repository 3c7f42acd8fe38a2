#include "parsers/markup/wiki_chess/options.h"

#include <algorithm>

namespace boardmark::wiki {
namespace {

/// The words for labels on neither side, the first, the second and both.
struct LabelWords {
    Qt::Edge first;
    Qt::Edge second;
    std::array<QStringView, 4> words;

    QString get(const chess::Diagram& diagram) const {
        return words[(diagram.labels.testFlag(first) ? 1 : 0) + (diagram.labels.testFlag(second) ? 2 : 0)].toString();
    }

    bool set(chess::Diagram& diagram, const QString& value) const {
        const auto index =
            std::find(words.begin(), words.end(), value == u"none" || value.isEmpty() ? words[0] : value) -
            words.begin();
        if (index == std::ssize(words))
            return false;
        diagram.labels.setFlag(first, index % 2 == 1).setFlag(second, index >= 2);
        return true;
    }
};

constexpr LabelWords letters{Qt::TopEdge, Qt::BottomEdge, {u"neither", u"top", u"bottom", u"both"}};
constexpr LabelWords numbers{Qt::LeftEdge, Qt::RightEdge, {u"neither", u"left", u"right", u"both"}};

bool setSize(chess::Diagram& diagram, const QString& value) {
    if (value.isEmpty())
        return true;
    const int size = QStringView(value).chopped(value.endsWith(u"px") ? 2 : 0).toInt();
    if (size < 1 || size > largestSize)
        return false;
    diagram.size = size;
    return true;
}

bool setReversed(chess::Diagram& diagram, const QString& value) {
    diagram.reversed = value == u"true" && diagram.board.family != chess::Family::Bughouse;
    return diagram.reversed || value == u"false" || value.isEmpty();
}

bool setShades(chess::Diagram& diagram, const QString& value) {
    diagram.swapsShades = value == u"swap";
    return diagram.swapsShades || value == u"normal" || value.isEmpty();
}

constexpr std::array<Option, 5> table{{
    {u"size", [](const chess::Diagram& d) { return d.size ? QString::number(*d.size) : QString(); }, setSize},
    {u"letters", [](const chess::Diagram& d) { return letters.get(d); },
     [](chess::Diagram& d, const QString& value) { return letters.set(d, value); }},
    {u"numbers", [](const chess::Diagram& d) { return numbers.get(d); },
     [](chess::Diagram& d, const QString& value) { return numbers.set(d, value); }},
    {u"reverse", [](const chess::Diagram& d) { return QString(d.reversed ? "true" : "false"); }, setReversed},
    {u"lightdark", [](const chess::Diagram& d) { return QString(d.swapsShades ? "swap" : "normal"); }, setShades},
}};

} // namespace

std::span<const Option> options() {
    return table;
}

} // namespace boardmark::wiki
