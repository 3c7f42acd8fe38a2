#include "parsers/markup/wiki_chess/caption.h"

#include "parsers/markup/wiki_chess/finder.h"
#include "parsers/markup/wiki_chess/names.h"
#include "parsers/prose/html/html.h"
#include "parsers/prose/wikitext/preprocessor.h"
#include "parsers/prose/wikitext/wikitext.h"

namespace boardmark::wiki {
namespace {

using Kind = CallScanner::Kind;

/// Walks to the end of the text, and collects what `replace` gives at each stop.
template <typename Replace>
QString rewritten(QStringView text, std::span<const TextRange> plain, Replace replace) {
    Replacements replacements;
    CallScanner scanner(text, 0, CallScanner::Separators::Report, plain);
    for (CallScanner::Stop stop = scanner.next(); stop.kind != Kind::End; stop = scanner.next()) {
        if (std::optional<Replacement> replacement = replace(stop))
            replacements.push_back(std::move(*replacement));
    }
    for (const TextRange opener : plain)
        replacements.push_back(prose::escapedInWiki(text, opener));
    return applied(text, std::move(replacements));
}

QString withoutComments(QStringView text) {
    return rewritten(text, {}, [](const CallScanner::Stop& stop) {
        return stop.kind == Kind::Comment ? std::optional(Replacement{stop.range, {}}) : std::nullopt;
    });
}

QString withoutAnyMarkup(QStringView text) {
    QString plain;
    for (const QChar character : text)
        plain += QStringView(u"{}[]<|=").contains(character) ? prose::entityOf(character) : QString(character);
    return plain;
}

} // namespace

QString safeCaption(QStringView wikitext, ArgumentKind kind) {
    QString text = withLineFeeds(withoutComments(wikitext)).trimmed();
    // Escape unclosed tags first, since they would pair up with the tags that escape the rest.
    text = rewritten(text, {}, [&](const CallScanner::Stop& stop) {
        return stop.kind == Kind::UnclosedTag ? std::optional(prose::escapedInWiki(text, stop.range)) : std::nullopt;
    });
    Replacements calls;
    for (const TextRange braces : callsBeginningLines(text))
        calls.push_back({braces, QStringLiteral("&#123;&#123;")});
    text = applied(text, std::move(calls));

    CallScanner scanner(text, 0, CallScanner::Separators::Skip);
    for (CallScanner::Stop stop = scanner.next(); stop.kind != Kind::End; stop = scanner.next()) {
        // Removing a comment can join the text round it into a new "<!--".
        if (stop.kind == Kind::TooDeep || stop.kind == Kind::Comment)
            return withoutAnyMarkup(text);
    }
    return rewritten(text, scanner.openBrackets(), [&](const CallScanner::Stop& stop) {
        const bool harmless = stop.kind == Kind::Equals && kind == ArgumentKind::Named;
        return harmless ? std::nullopt : std::optional(prose::escapedInWiki(text, stop.range));
    });
}

void styleCaptions(chess::Diagram& diagram) {
    diagram.styledCaptions = {};
    for (const QString& caption : {diagram.header, diagram.footer}) {
        if (!caption.isEmpty())
            diagram.styledCaptions.value[caption] = prose::styledWikitext(caption);
    }
}

} // namespace boardmark::wiki
