#include "parsers/notation/latex/calls.h"

#include "model/post/lines.h"
#include "model/text/searching.h"
#include "model/text/tr.h"
#include "parsers/prose/latex/commands.h"

namespace boardmark::latex {
namespace {

/// Unlike `latexGroupAt`, it may hold several paragraphs.
std::optional<TextRange> bracedAt(QStringView text, int at) {
    int depth = 0;
    for (int end = at; end < text.size(); ++end) {
        if (text[end] == u'\\')
            ++end;
        else if (text[end] == u'%')
            end = lineEnd(text, end) - 1;
        else if ((depth += (text[end] == u'{') - (text[end] == u'}')) == 0)
            return TextRange{at + 1, end};
    }
    return std::nullopt;
}

} // namespace

Call callAt(QStringView text, int at, Signature signature) {
    Call call{prose::latexCommandAt(text, at)};
    int end = at + 1 + static_cast<int>(call.name.size());
    call.isStarred = signature.takesStar && hasAt(text, end, u"*");
    end += call.isStarred ? 1 : 0;
    if (const int open = prose::pastLatexSpace(text, end); signature.takesOption && hasAt(text, open, u"[")) {
        call.option = prose::latexGroupAt(text, open);
        call.isCutOff = !call.option;
        end = call.option ? call.option->end + 1 : end;
    }
    while (!call.isCutOff && std::ssize(call.arguments) < signature.argumentCount) {
        const int open = prose::pastLatexSpace(text, end);
        const bool isBare = open < text.size() && text[open].isLetterOrNumber();
        const std::optional<TextRange> argument = isBare                    ? TextRange{open, open + 1}
                                                  : hasAt(text, open, u"{") ? bracedAt(text, open)
                                                                            : std::nullopt;
        call.isCutOff = !argument;
        if (argument) {
            call.arguments.push_back(*argument);
            end = argument->end + (isBare ? 0 : 1);
        }
    }
    call.range = {at, end};
    return call;
}

std::vector<int> commandsIn(QStringView text, const std::function<bool(QStringView)>& matches) {
    std::vector<int> positions;
    for (int at = 0; at < text.size(); ++at) {
        if (text[at] != u'\\' && text[at] != u'%')
            continue;
        if (const std::optional<int> end = prose::endOfCommentOrVerbatim(text, at)) {
            at = *end - 1;
            continue;
        }
        const QStringView name = prose::latexCommandAt(text, at);
        // A command after a backtick is only being mentioned in Markdown.
        if (!name.isEmpty() && matches(name) && (at == 0 || text[at - 1] != u'`'))
            positions.push_back(at);
        at += std::max(static_cast<int>(name.size()), 1);
    }
    return positions;
}

std::vector<Call> callsIn(QStringView text, const std::function<std::optional<Signature>(QStringView)>& signatureOf) {
    const std::vector<int> positions =
        commandsIn(text, [&](QStringView name) { return signatureOf(name).has_value(); });
    std::vector<Call> calls;
    calls.reserve(positions.size());
    for (size_t index = 0; index < positions.size(); ++index)
        calls.push_back(callAt(index + 1 < positions.size() ? text.first(positions[index + 1]) : text, positions[index],
                               signatureOf(prose::latexCommandAt(text, positions[index])).value_or(Signature())));
    return calls;
}

std::vector<TextRange> commentsIn(QStringView source) {
    std::vector<TextRange> comments;
    for (int at = 0; at < source.size(); at += source[at] == u'\\' ? 2 : 1) {
        if (source[at] != u'%')
            continue;
        comments.push_back({at, prose::endOfCommentOrVerbatim(source, at).value_or(at + 1)});
        at = comments.back().end - 1;
    }
    return comments;
}

Replacement removalOf(QStringView source, TextRange command) {
    const TextRange line{lineStart(source, command.begin), lineEnd(source, command.end)};
    if (trimmed(source, line) == command && line.end < source.size())
        return {{line.begin, pastLineEnd(source, line.end)}, {}};
    const bool isBetweenBlanks =
        hasAt(source, command.end, u" ") && (command.begin == 0 || source[command.begin - 1].isSpace());
    return {{command.begin, command.end + (isBetweenBlanks ? 1 : 0)}, {}};
}

QString gapBeforeCommand(QStringView source, int at) {
    const TextRange before{lineStart(source, at), at};
    if (trimmed(source, before).empty())
        return lineEndOf(source) + before.in(source).toString();
    return source[at - 1].isSpace() ? QStringLiteral(" ") : QString();
}

QString unknownPositionMessage(QStringView source) {
    return Tr::tr("The board depends on “%1”, which Boardmark cannot evaluate, so it is read-only.")
        .arg(source.left(40));
}

QString leftOutMessage(QStringView source) {
    return Tr::tr("The picture here leaves out the effect of “%1”.").arg(source.left(40));
}

} // namespace boardmark::latex
