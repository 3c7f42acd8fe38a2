#include "parsers/markup/wiki_chess/extras.h"

#include "parsers/markup/wiki_chess/cells.h"
#include "parsers/markup/wiki_chess/reader.h"

#include <algorithm>

namespace boardmark::wiki {
namespace {

/// Whether the diagram represents an argument's value. Of two for one slot or name, only the later is used.
bool isRead(const Call& call, const Argument& argument) {
    if (&argument == fenArgumentOf(call) || (call.name.isModule && isSizeArgument(argument)))
        return true;
    for (const Option& option : options()) {
        chess::Diagram any;
        if (&argument == argumentOf(call, option))
            return option.set(any, call.textOf(argument.value).toLower());
    }
    return std::any_of(textFields.begin(), textFields.end(),
                       [&](const TextField& field) { return &argument == argumentOf(call, field); });
}

/// Whether a square's argument holds more than its code and the labels of ranks and files.
bool hasStrayWords(const Call& call, const Argument& argument) {
    const CellSyntax cell = readCell(call, argument.value);
    const QStringView field = cell.field.in(call.source);
    if (cell.code.empty() && std::any_of(field.begin(), field.end(), [](QChar c) { return c.isLetter(); }))
        return true;
    QString rest = call.textOf(argument.value);
    rest.remove(rest.indexOf(cell.code.text()), cell.code.text().size());
    return std::adjacent_find(rest.cbegin(), rest.cend(),
                              [](QChar a, QChar b) { return a.isLetter() && b.isLetter(); }) != rest.cend();
}

} // namespace

std::vector<Extra> extrasOf(const Call& call) {
    std::vector<Extra> extras;
    const int footer = fenArgumentOf(call) || pgnArgumentOf(call) ? 0 : footerSlot(call.name.board);
    for (const Argument& argument : call.arguments) {
        const QString text = call.textOf(argument.extent());
        const bool isCell =
            argument.slot >= firstCellSlot && argument.slot < footer && call.atSlot(argument.slot) == &argument;
        if (text.isEmpty() || argument.isDummy() || (isCell ? !hasStrayWords(call, argument) : isRead(call, argument)))
            continue;
        extras.push_back(
            {text, argument.name ? TextRange{argument.bar, argument.value.end} : call.visiblePart(argument.value)});
    }
    for (const TextRange comment : call.comments)
        extras.push_back({comment.in(call.source).toString(), comment});
    return extras;
}

} // namespace boardmark::wiki
