#include "parsers/prose/wikitext/template_call.h"

#include "model/board/grid.h"
#include "model/text/searching.h"
#include "model/text/tr.h"
#include "parsers/prose/wikitext/preprocessor.h"
#include "parsers/prose/wikitext/wikitext.h"

#include <algorithm>

namespace boardmark::prose {
namespace {

constexpr int highestSlot = 3 + maxBoardSide * maxBoardSide;
constexpr size_t mostArguments = 10 * highestSlot;
constexpr size_t mostProblems = 100;

Problem unclosed(QStringView source, TextRange opener, Severity severity) {
    const QStringView text = opener.in(source).left(8);
    return {opener, severity, Tr::tr("“%1” is not closed.").arg(text),
            Fix{Tr::tr("Show “%1” as text").arg(text), {escapedInWiki(source, opener)}}};
}

} // namespace

void TemplateCall::fail(TextRange range, const QString& message, std::optional<Fix> fix) {
    problems.push_back({range, Severity::Error, message, std::move(fix)});
    if (editable)
        editable = failure(message);
}

TemplateCall::TemplateCall(QStringView text, TextRange nameRange) : source(text), end(static_cast<int>(text.size())) {
    const std::vector<TextRange> brackets = unclosedBrackets(source, std::min(2, end));
    for (const TextRange bracket : std::span(brackets).first(std::min(brackets.size(), mostProblems))) {
        const Problem problem = unclosed(source, bracket, Severity::Error);
        fail(problem.range, problem.message, problem.fix);
    }
    CallScanner scanner(source, std::min(2, end), CallScanner::Separators::Report, brackets);
    int bar = -1;
    int equals = -1;
    CallScanner::Stop stop = scanner.next();
    for (; stop.kind != CallScanner::Kind::Close && stop.kind != CallScanner::Kind::End &&
           stop.kind != CallScanner::Kind::TooDeep;
         stop = scanner.next()) {
        if (stop.kind == CallScanner::Kind::Bar) {
            // The name of a module's function counts as part of the name.
            if (stop.range.begin < nameRange.end)
                continue;
            if (arguments.size() == mostArguments)
                break;
            add(std::exchange(bar, stop.range.begin), std::exchange(equals, -1), stop.range.begin);
        } else if (stop.kind == CallScanner::Kind::Equals) {
            equals = equals < 0 ? stop.range.begin : equals;
        } else if (stop.kind == CallScanner::Kind::Comment) {
            comments.push_back(stop.range);
        } else if (problems.size() < mostProblems) {
            const bool comment = hasAt(source, stop.range.begin, u"<!");
            problems.push_back(unclosed(source, stop.range, comment ? Severity::Error : Severity::Warning));
        }
    }
    end = stop.range.begin;
    add(bar, equals, end);

    if (stop.kind == CallScanner::Kind::TooDeep) {
        fail(stop.range, Tr::tr("Templates and links are nested more than %L1 deep.").arg(deepestNesting));
    } else if (stop.kind == CallScanner::Kind::Bar) {
        fail(stop.range, Tr::tr("The template has far more arguments than any board has squares."));
    } else if (stop.kind == CallScanner::Kind::End) {
        fail({0, nameRange.end}, Tr::tr("The closing “%1” is missing.").arg(u"}}"),
             Fix{Tr::tr("Add “%1”").arg(u"}}"), {{{end, end}, argumentBreak() + "}}"}}});
    }
}

void TemplateCall::add(int bar, int equals, int argumentEnd) {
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

const Argument* TemplateCall::atSlot(int slot) const {
    const int index = slot < std::ssize(m_argumentAtSlot) ? m_argumentAtSlot[slot] : -1;
    return index < 0 ? nullptr : &arguments[index];
}

const Argument* TemplateCall::named(QStringView wanted) const {
    const auto found = std::find_if(arguments.rbegin(), arguments.rend(), [&](const Argument& argument) {
        return argument.name && *argument.name == wanted;
    });
    return found == arguments.rend() ? nullptr : &*found;
}

std::span<const TextRange> TemplateCall::commentsIn(TextRange range) const {
    const auto firstFrom = [&](int at) {
        return std::partition_point(comments.begin(), comments.end(), [&](TextRange c) { return c.begin < at; });
    };
    return {firstFrom(range.begin), firstFrom(range.end)};
}

QString TemplateCall::textOf(TextRange range) const {
    QString text;
    for (const TextRange comment : commentsIn(range))
        text += TextRange{std::exchange(range.begin, comment.end), comment.begin}.in(source);
    return (text += range.in(source)).trimmed();
}

TextRange TemplateCall::visiblePart(TextRange range) const {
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

int TemplateCall::appendAt() const {
    int at = end;
    while (at > 0 && isBlank(source[at - 1]))
        --at;
    if (at == 0 || !isLineEnd(source[at - 1]))
        return end;
    return at - (source.first(at).endsWith(u"\r\n") ? 2 : 1);
}

QString TemplateCall::argumentBreak() const {
    const bool oneLine = std::none_of(source.begin(), source.end(), isLineEnd);
    return oneLine ? QString() : lineEndOf(source);
}

Replacement TemplateCall::removalOf(const Argument& argument) const {
    TextRange range{argument.bar, trimmed(source, argument.value).end};
    while (range.end < argument.value.end && isBlank(source[range.end]))
        ++range.end;
    const QStringView before = source.first(range.begin);
    const bool endsLine = range.end < argument.value.end || range.end == end;
    if (endsLine && isLineEnd(before.back()))
        range.begin -= before.endsWith(u"\r\n") ? 2 : 1;
    const bool braceBeforeEnd = range.end == end && source[range.begin - 1] == u'}';
    return {range, braceBeforeEnd ? QStringLiteral(" ") : QString()};
}

QString TemplateCall::addedSlots(const std::map<int, QString>& values,
                                 const std::function<Filler(int)>& fillerOf) const {
    QString text;
    if (values.empty())
        return text;
    const QString lineBreak = argumentBreak();
    // Filler arguments would override the explicitly numbered ones, so number the new ones too.
    if (std::any_of(arguments.begin(), arguments.end(),
                    [&](const Argument& argument) { return argument.slot > positionalCount; })) {
        for (const auto& [slot, value] : values)
            text += lineBreak + u'|' + QString::number(slot) + u'=' + value.trimmed();
        return text;
    }
    for (int slot = positionalCount + 1; slot <= values.rbegin()->first; ++slot) {
        const Filler filler = fillerOf(slot);
        const auto given = values.find(slot);
        text +=
            (filler.startsLine ? lineBreak : QString()) + u'|' + (given != values.end() ? given->second : filler.text);
    }
    return text;
}

TextRange TemplateCall::fieldAround(TextRange value, int at) const {
    for (const TextRange comment : commentsIn(value)) {
        if (comment.begin <= at) {
            value.begin = comment.end;
            at = std::max(at, comment.end);
        } else {
            value.end = std::min(value.end, comment.begin);
        }
    }
    TextRange field{at, at};
    while (field.begin > value.begin && !isLineEnd(source[field.begin - 1]))
        --field.begin;
    while (field.end < value.end && !isLineEnd(source[field.end]))
        ++field.end;
    return field;
}

} // namespace boardmark::prose
