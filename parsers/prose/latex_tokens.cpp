#include "model/post/lines.h"
#include "model/text/searching.h"
#include "parsers/prose/latex.h"
#include "parsers/prose/tokens.h"

namespace boardmark::prose {
namespace {

Enclosure::Kind kindOfEnvironment(QStringView name) {
    if (name == u"document")
        return Enclosure::Kind::Page;
    if (isAmong(name, u"quote quotation"))
        return Enclosure::Kind::Quote;
    if (isAmong(name, u"itemize enumerate description tabular tabularx"))
        return Enclosure::Kind::Table;
    // A float has only one caption, so treat it like a template, into which no diagram is inserted.
    return isAmong(name, u"figure figure* wrapfigure table") ? Enclosure::Kind::Template : Enclosure::Kind::Group;
}

} // namespace

std::vector<Token> tokenizeLatex(QStringView masked) {
    using Role = Token::Role;
    const QString divided = QStringLiteral("\\itemize \\enumerate \\description \\tabular \\tabularx");
    std::vector<Token> tokens;
    for (int at = 0; at < masked.size(); ++at) {
        const QChar character = masked[at];
        if (const std::optional<int> end = endOfCommentOrVerbatim(masked, at)) {
            const bool isComment = character == u'%';
            tokens.push_back({Role::Opener,
                              {at, at + 1},
                              "whole",
                              isComment ? Enclosure::Kind::Comment : Enclosure::Kind::Code,
                              isComment});
            tokens.push_back({Role::Closer, {*end, *end}, "whole"});
            at = *end - 1;
        } else if (character == u'{' || character == u'}') {
            tokens.push_back(
                {character == u'{' ? Role::Opener : Role::Closer, {at, at + 1}, "{", Enclosure::Kind::Group});
        } else if (character == u'&') {
            tokens.push_back({Role::Divider, {at, at + 1}, divided});
        } else if (character != u'\\') {
            continue;
        } else if (const std::optional<TextRange> name = environmentAt(masked, at)) {
            tokens.push_back({masked[at + 1] == u'b' ? Role::Opener : Role::Closer,
                              {at, name->end + 1},
                              u'\\' + name->in(masked).toString(),
                              kindOfEnvironment(name->in(masked))});
            at = name->end;
        } else {
            const QStringView command = latexCommandAt(masked, at);
            const int end = at + 1 + std::max(static_cast<int>(command.size()), 1);
            if (command == u"item")
                tokens.push_back({Role::Divider, {at, end}, divided});
            if (isAmong(command, u"part chapter section subsection subsubsection") && prefixBefore(masked, at)) {
                const TextRange line = trimmed(masked, {at, lineEnd(masked, at)});
                if (!line.in(masked).contains(diagramMask))
                    tokens.push_back({Role::Heading, line});
            }
            at = end - 1;
        }
    }
    return tokens;
}

} // namespace boardmark::prose
