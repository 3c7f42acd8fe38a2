#include "parsers/markup/wiki_chess/patcher.h"

#include "parsers/markup/wiki_chess/caption.h"
#include "parsers/markup/wiki_chess/cells.h"
#include "parsers/markup/wiki_chess/reader.h"
#include "parsers/markup/wiki_chess/writer.h"

#include <algorithm>
#include <functional>
#include <map>

namespace boardmark::wiki {
namespace {

QString withLineEndsOf(QStringView source, const QString& text) {
    return withLineFeeds(text).split(u'\n').join(lineEndOf(source));
}

/// Changes the arguments of a call one by one. The board keeps its shape.
class Patcher {
public:
    Patcher(const Call& call, const chess::Diagram& old, const chess::Diagram& wanted)
        : m_call(call), m_source(call.source), m_old(old), m_wanted(wanted), m_squares(old.board.squares()),
          m_style(call, static_cast<int>(m_squares.size())), m_break(call.argumentBreak()) {}

    Replacements run() {
        if (m_wanted.board != m_old.board)
            replaceMinimally(m_changes, m_source, m_call.name.range, nameFor(m_wanted, m_call.name, m_source));
        if (const Argument* fen = fenArgumentOf(m_call)) {
            fen::patchPlacement(m_changes, m_source, placementOf(m_call, *fen), m_wanted.squares);
            fieldsOf(m_call, *fen).patch(m_changes, m_wanted);
        } else {
            patchCells();
        }
        for (const TextField& field : textFields)
            patchField(field);
        for (const Option& option : options())
            patchOption(option);
        if (QString added = newSlots() + m_newNamed; !added.isEmpty())
            m_changes.push_back(
                {{m_call.appendAt(), m_call.appendAt()}, closable(std::move(added), m_call.appendAt())});
        return std::move(m_changes);
    }

private:
    /// A brace just before the closing ones would end the call a character early.
    QString closable(QString text, int end) const {
        return end == m_call.end && text.endsWith(u'}') ? text + u' ' : std::move(text);
    }

    void patchCells() {
        int slot = firstCellSlot;
        for (const Cell square : m_squares) {
            if (const chess::Code code = m_wanted.squares[square]; code != m_old.squares[square]) {
                if (const Argument* argument = m_call.atSlot(slot))
                    m_style.patch(m_changes, *argument, code);
                else
                    m_newSlots[slot] = m_style.textOf(code);
            }
            ++slot;
        }
    }

    void patchField(const TextField& field) {
        if (m_wanted.*field.member == m_old.*field.member)
            return;
        const QString text = withLineEndsOf(
            m_source, field.isCaption() ? m_wanted.*field.member : m_call.name.spelling(m_wanted.alignment).toString());
        if (const Argument* argument = argumentOf(m_call, field))
            setValue(*argument, text);
        else if (m_old.fenArgument)
            addNamed(field.name, text);
        else
            m_newSlots[slotOf(field, m_old.board)] = text;
    }

    /// Comments keep their place relative to the unchanged text where possible, and otherwise follow the new text.
    void setValue(const Argument& argument, const QString& text) {
        const TextRange range = m_call.visiblePart(argument.value);
        const std::span<const TextRange> comments = m_call.commentsIn(range);
        QString moved;
        QString inPlace;
        const QString old = m_call.textOf(range);
        const auto samePrefix = std::mismatch(old.begin(), old.end(), text.begin(), text.end()).first - old.begin();
        qsizetype copied = 0;
        for (const TextRange comment : comments) {
            const qsizetype offset = comment.begin - range.begin - moved.size();
            const qsizetype place =
                std::clamp(offset <= samePrefix ? offset : offset + text.size() - old.size(), copied, text.size());
            inPlace += QStringView(text).sliced(copied, place - copied);
            inPlace += comment.in(m_source);
            moved += comment.in(m_source);
            copied = place;
        }
        inPlace += QStringView(text).sliced(copied);
        // A comment that lands inside a tag or between two brackets would change what they mean.
        const bool safe = comments.empty() || splitsCleanly(inPlace, comments.size());
        replaceMinimally(m_changes, m_source, range, closable(safe ? inPlace : text + moved, range.end));
    }

    static bool splitsCleanly(QStringView text, size_t commentCount) {
        const auto isMarkup = [&](int at) {
            return at >= 0 && at < text.size() && QStringView(u"{}[]<-").contains(text[at]);
        };
        CallScanner scanner(text, 0, CallScanner::Separators::Report);
        for (CallScanner::Stop stop = scanner.next(); stop.kind != CallScanner::Kind::End; stop = scanner.next()) {
            if (stop.kind != CallScanner::Kind::Comment || (isMarkup(stop.range.begin - 1) && isMarkup(stop.range.end)))
                return false;
            --commentCount;
        }
        return commentCount == 0;
    }

    void patchOption(const Option& option) {
        const QString value = option.get(m_wanted);
        if (value == option.get(m_old))
            return;
        const Argument* argument = argumentOf(m_call, option);
        const auto sameName = [&](const Argument& other) { return other.name == argument->name; };
        if (!argument)
            addNamed(m_call.name.spelling(option.name), value);
        else if (option.isDefaultIn(m_wanted) && m_call.commentsIn(argument->extent()).empty() &&
                 std::ranges::count_if(m_call.arguments, sameName) == 1)
            m_changes.push_back(m_call.removalOf(*argument));
        else
            setValue(*argument, value);
    }

    void addNamed(QStringView name, const QString& value) {
        m_newNamed += m_break + u'|' + name.toString() + u'=' + value;
    }

    QString newSlots() const {
        return m_call.addedSlots(m_newSlots, [&](int slot) -> Call::Filler {
            const int index = slot - firstCellSlot;
            if (index < 0 || index >= std::ssize(m_squares))
                return {true};
            return {index == 0 || m_squares[index].y() != m_squares[index - 1].y(), m_style.textOf({})};
        });
    }

    const Call& m_call;
    QStringView m_source;
    const chess::Diagram& m_old;
    const chess::Diagram& m_wanted;
    std::vector<Cell> m_squares;
    CellStyle m_style;
    QString m_break;
    Replacements m_changes;
    std::map<int, QString> m_newSlots;
    QString m_newNamed;
};

/// Rewrites the call with the board and squares of `wanted`, and keeps everything else that the author wrote.
QString withNewGrid(const Call& call, const chess::Diagram& old, chess::Diagram wanted) {
    std::vector<bool> carried(call.comments.size());
    const auto carry = [&](TextRange range) {
        for (const TextRange& comment : call.commentsIn(range))
            carried[&comment - call.comments.data()] = true;
        return range.in(call.source).trimmed().toString();
    };
    const int nameEnd = call.arguments.empty() ? call.end : call.arguments.front().bar;
    const TextRange name = call.name.range;
    QString newName = carry({2, name.begin}) + nameFor(wanted, call.name, call.source);
    if (wanted.board == old.board && (call.name.isModule || !wanted.swapsShades))
        newName = carry({2, nameEnd}) + (call.name.isModule ? sizeArguments(wanted.board) : QString());
    else if (needsModule(wanted) || call.name.isModule)
        newName = nameFor(wanted, {}, {});

    for (const TextField& field : textFields) {
        const Argument* argument = argumentOf(call, field);
        if (argument && safeCaption(argument->value.in(call.source), ArgumentKind::Named) == wanted.*field.member)
            std::invoke(field.member, wanted) = carry(argument->value);
    }
    QStringList ending;
    const int footer = footerSlot(old.board);
    for (const Argument& argument : call.arguments) {
        const auto isIt = [&](const TextField& field) { return field.name == *argument.name; };
        const bool surplus = !argument.name && argument.slot > footer;
        const bool other = argument.name && argument.slot == 0 && !argument.isDummy() && *argument.name != u"fen" &&
                           !(call.name.isModule && isSizeArgument(argument)) &&
                           !((old.fenArgument || wanted.fenArgument) && std::ranges::any_of(textFields, isIt));
        if (surplus || other)
            ending += u'|' + carry(argument.extent());
    }
    for (size_t i = 0; i < carried.size(); ++i) {
        if (!carried[i])
            ending += call.comments[i].in(call.source).toString();
    }
    return withLineEndsOf(call.source, writeCall(wanted, newName, ending));
}

Replacements patchArguments(const Call& call, const chess::Diagram& wanted) {
    const Parsed parsed = read(call);
    const auto& old = std::get<chess::Diagram>(parsed.diagram);
    const bool usable = parsed.editable && old.squares.area() == wanted.squares.area();
    return usable ? Patcher(call, old, wanted).run() : Replacements();
}

} // namespace

Replacements patch(QStringView source, const chess::Diagram& wanted) {
    const Call call(source);
    const chess::Board& board = call.name.board;
    const bool sameShape = board.files == wanted.board.files && board.ranks == wanted.board.ranks &&
                           board.levels() == wanted.board.levels() && board.rim() == wanted.board.rim();
    // Only the module can swap the square colours, and its board is given by arguments, not by its name.
    const bool keepsName = call.name.isModule ? board == wanted.board
                                              : !wanted.swapsShades && (board == wanted.board || !needsModule(wanted));
    if (!call.editable || (sameShape && keepsName && wanted.fenArgument == (fenArgumentOf(call) != nullptr)))
        return patchArguments(call, wanted);
    const QString fresh = withNewGrid(call, std::get<chess::Diagram>(read(call).diagram), wanted);
    Replacements replacements;
    replaceMinimally(replacements, source, {0, static_cast<int>(source.size())},
                     applied(fresh, patchArguments(Call(fresh), wanted)));
    return replacements;
}

QString tidied(QStringView source) {
    const Call call(source);
    const auto diagram = std::get<chess::Diagram>(read(call).diagram);
    const QString fresh = withNewGrid(call, diagram, diagram);
    return applied(fresh, patchArguments(Call(fresh), diagram));
}

} // namespace boardmark::wiki
