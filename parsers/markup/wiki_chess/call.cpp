#include "parsers/markup/wiki_chess/call.h"

#include "model/tr.h"
#include "parsers/prose/escaping.h"

#include <algorithm>

namespace boardmark::wiki {
namespace {

using Kind = Walker::Kind;

constexpr int highestSlot = firstCellSlot + maxBoardSide * maxBoardSide;
constexpr size_t mostArguments = 10 * highestSlot;
constexpr size_t mostProblems = 100;

Problem unclosed(QStringView source, TextRange opener, Severity severity) {
    const QStringView text = opener.in(source).left(8);
    return {opener, severity, Tr::tr("“%1” is not closed.").arg(text),
            Fix{Tr::tr("Show “%1” as text").arg(text), {prose::escapedInWiki(source, opener)}}};
}

} // namespace

Call::Call(QStringView text) : source(text), end(static_cast<int>(text.size())) {
    const int from = std::min(2, end);
    HiddenText hidden(source);
    name = nameAt(source, from, hidden).value_or(Name{{from, from}});
    if (name.board.files > maxBoardSide || name.board.ranks > maxBoardSide) {
        fail(name.range, Tr::tr("The diagram is larger than %1 by %1 cells.").arg(maxBoardSide));
        name.board =
            chess::Board::sized(std::min(name.board.files, maxBoardSide), std::min(name.board.ranks, maxBoardSide));
    }
    split(from);
}

void Call::fail(TextRange range, const QString& message, std::optional<Fix> fix) {
    problems.push_back({range, Severity::Error, message, std::move(fix)});
    if (editable)
        editable = failure(message);
}

void Call::split(int from) {
    const std::vector<TextRange> brackets = prose::unclosedBrackets(source, from);
    for (const TextRange bracket : std::span(brackets).first(std::min(brackets.size(), mostProblems))) {
        const Problem problem = unclosed(source, bracket, Severity::Error);
        fail(problem.range, problem.message, problem.fix);
    }
    Walker walker(source, from, Walker::Separators::Report, brackets);
    int bar = -1;
    int equals = -1;
    Walker::Stop stop = walker.next();
    for (; stop.kind != Kind::Close && stop.kind != Kind::End && stop.kind != Kind::TooDeep; stop = walker.next()) {
        if (stop.kind == Kind::Bar) {
            if (arguments.size() == mostArguments)
                break;
            add(std::exchange(bar, stop.range.begin), std::exchange(equals, -1), stop.range.begin);
        } else if (stop.kind == Kind::Equals) {
            equals = equals < 0 ? stop.range.begin : equals;
        } else if (stop.kind == Kind::Comment) {
            comments.push_back(stop.range);
        } else if (problems.size() < mostProblems) {
            const bool comment = hasAt(source, stop.range.begin, u"<!");
            problems.push_back(unclosed(source, stop.range, comment ? Severity::Error : Severity::Warning));
        }
    }
    end = stop.range.begin;
    add(bar, equals, end);

    if (stop.kind == Kind::TooDeep) {
        fail(stop.range, Tr::tr("Templates and links are nested more than %L1 deep.").arg(prose::deepestNesting));
    } else if (stop.kind == Kind::Bar) {
        fail(stop.range, Tr::tr("The call has far more arguments than any board has squares."));
    } else if (stop.kind == Kind::End) {
        fail({0, name.range.end}, Tr::tr("The closing “%1” is missing.").arg(u"}}"),
             Fix{Tr::tr("Add “%1”").arg(u"}}"), {{{end, end}, argumentBreak() + "}}"}}});
    }
}

void Call::add(int bar, int equals, int argumentEnd) {
    if (bar < 0)
        return;
    Argument argument{bar, {std::max(bar, equals) + 1, argumentEnd}};
    if (equals < 0) {
        argument.slot = ++positionalCount;
    } else {
        const QString key = textOf({bar + 1, equals});
        if (!key.startsWith(u'0') && std::all_of(key.begin(), key.end(), isAsciiDigit))
            argument.slot = key.toInt();
        argument.name = key;
    }
    if (argument.slot > 0 && argument.slot <= highestSlot) {
        m_argumentAtSlot.resize(std::max<size_t>(m_argumentAtSlot.size(), argument.slot + 1), -1);
        m_argumentAtSlot[argument.slot] = static_cast<int>(arguments.size());
    }
    arguments.push_back(std::move(argument));
}

const Argument* Call::atSlot(int slot) const {
    const int index = slot < std::ssize(m_argumentAtSlot) ? m_argumentAtSlot[slot] : -1;
    return index < 0 ? nullptr : &arguments[index];
}

const Argument* Call::named(QStringView wanted) const {
    const auto found = std::find_if(arguments.rbegin(), arguments.rend(), [&](const Argument& argument) {
        return argument.name && *argument.name == wanted;
    });
    return found == arguments.rend() ? nullptr : &*found;
}

std::span<const TextRange> Call::commentsIn(TextRange range) const {
    const auto firstFrom = [&](int at) {
        return std::partition_point(comments.begin(), comments.end(), [&](TextRange c) { return c.begin < at; });
    };
    return {firstFrom(range.begin), firstFrom(range.end)};
}

QString Call::textOf(TextRange range) const {
    QString text;
    for (const TextRange comment : commentsIn(range))
        text += TextRange{std::exchange(range.begin, comment.end), comment.begin}.in(source);
    return (text += range.in(source)).trimmed();
}

TextRange Call::visiblePart(TextRange range) const {
    std::span<const TextRange> inside = commentsIn(range);
    TextRange part = trimmed(source, range);
    for (; !inside.empty() && inside.back().end == part.end; inside = inside.first(inside.size() - 1))
        part = trimmed(source, {part.begin, inside.back().begin});
    for (; !inside.empty() && inside.front().begin == part.begin; inside = inside.subspan(1))
        part = trimmed(source, {inside.front().end, part.end});
    if (!part.empty())
        return part;
    const int place = range.begin + (!range.empty() && isBlank(source[range.begin]) ? 1 : 0);
    return {place, place};
}

int Call::appendAt() const {
    int at = end;
    while (at > 0 && isBlank(source[at - 1]))
        --at;
    if (at == 0 || !isLineEnd(source[at - 1]))
        return end;
    return at - (source.first(at).endsWith(u"\r\n") ? 2 : 1);
}

QString Call::argumentBreak() const {
    const bool oneLine = std::none_of(source.begin(), source.end(), isLineEnd);
    return oneLine ? QString() : lineEndOf(source);
}

} // namespace boardmark::wiki
