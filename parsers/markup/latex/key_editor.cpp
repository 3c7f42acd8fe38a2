#include "parsers/markup/latex/key_editor.h"

#include "model/post/lines.h"
#include "parsers/prose/latex/commands.h"

namespace boardmark::latex {

KeyEditor::KeyEditor(QString source, const Context& context)
    : m_source(std::move(source)), m_context(context), m_state(m_source, context) {}

void KeyEditor::apply(const Replacements& replacements) {
    m_source = applied(m_source, replacements);
    m_state = BoardState(m_source, m_context);
}

std::optional<size_t> KeyEditor::find(QStringView name) const {
    for (size_t index = keys().size(); index-- > m_state.command.firstOption();) {
        if (keys()[index].name == name)
            return index;
    }
    return std::nullopt;
}

std::vector<TextRange> KeyEditor::optionRanges() const {
    return prose::latexItemsIn(m_source, m_state.command.options.value_or(TextRange()));
}

QString KeyEditor::separatorOf(const std::vector<TextRange>& items, const QString& otherwise) const {
    if (const std::optional<TextRange> indent =
            items.empty() ? std::nullopt : prefixBefore(m_source, items.back().begin))
        return u',' + lineEndNear(m_source, indent->begin) + indent->in(m_source).toString();
    return items.size() < 2 ? otherwise : QString(m_source[items.back().begin - 1] == u',' ? "," : ", ");
}

void KeyEditor::add(const QString& key) {
    const Command& command = m_state.command;
    if (!command.takesKeys) {
        const QString start = command.drawCommand.empty() ? " \\chessboard[" : "\\chessboard[";
        return apply({{command.drawCommand, start + (command.isInverse ? "inverse, " : "") + key + u']'}});
    }
    if (!command.options)
        return apply({{{command.drawCommand.end, command.drawCommand.end}, u'[' + key + u']'}});
    const std::vector<TextRange> options = optionRanges();
    const int at = options.empty() ? command.options->begin : options.back().end;
    apply({{{at, at}, options.empty() ? key : separatorOf(options, ", ") + key}});
}

void KeyEditor::set(const QString& name, const QString& value) {
    const std::optional<size_t> index = find(name);
    const QString whole = value.isEmpty() ? name : name + u'=' + value;
    if (!index)
        return add(whole);
    const Key& key = keys()[*index];
    apply({value.isEmpty() || key.value.empty() ? Replacement{key.whole, whole} : Replacement{key.value, value}});
}

void KeyEditor::removeFrom(const std::vector<TextRange>& items, TextRange item) {
    const auto place = std::ranges::find(items, item);
    const auto isPlain = [&](TextRange gap) { return !gap.in(m_source).contains(u'%'); };
    if (place != items.begin() && isPlain({(place - 1)->end, item.begin}))
        item.begin = (place - 1)->end;
    else if (place + 1 < items.end() && isPlain({item.end, (place + 1)->begin}))
        item.end = (place + 1)->begin;
    else if (m_source[item.end] == u',')
        ++item.end;
    // An empty line would end the list.
    if (const std::optional<TextRange> indent = prefixBefore(m_source, item.begin);
        indent && endsLine(m_source, item.end))
        item = {indent->begin, pastLineEnd(m_source, lineEnd(m_source, item.end))};
    apply({{item, {}}});
}

void KeyEditor::remove(size_t key) {
    removeFrom(optionRanges(), keys()[key].whole);
    if (const std::optional<TextRange> options = m_state.command.options;
        options && options->empty() && m_state.command.setsGame)
        apply({{{m_state.command.drawCommand.end, options->end + 1}, {}}});
}

void KeyEditor::removeAll(QStringView name) {
    while (const std::optional<size_t> index = find(name))
        remove(*index);
}

void KeyEditor::addItem(size_t index, const QString& item) {
    const Key& key = keys()[index];
    const std::vector<TextRange> items = prose::latexItemsIn(m_source, key.value);
    // A list with one item takes its separator from the other lists.
    QString usual = separatorOf(optionRanges(), ",").left(2);
    for (const Key& other : keys()) {
        if (const std::vector<TextRange> list = prose::latexItemsIn(m_source, other.value); list.size() > 1)
            usual = separatorOf(list, {});
    }
    const QString more = items.empty() ? item : separatorOf(items, usual == u", " ? usual : QStringLiteral(",")) + item;
    const int at = items.empty() ? key.value.begin : items.back().end;
    if (key.isBraced())
        apply({{{at, at}, more}});
    else
        apply({{key.whole, key.name + "={" + key.value.in(m_source).toString() + more + u'}'}});
}

void KeyEditor::removeItem(size_t key, TextRange item) {
    if (keys()[key].isBraced())
        removeFrom(prose::latexItemsIn(m_source, keys()[key].value), item);
    else
        apply({{item, QStringLiteral("{}")}});
}

} // namespace boardmark::latex
