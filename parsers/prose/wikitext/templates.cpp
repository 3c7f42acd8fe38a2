// The part of the wikitext parser that decides what a template shows. Its code is on the wiki, so only the commonest
// are known. Any other shows the words of its arguments.
#include "model/text/pattern.h"
#include "parsers/prose/html/entities.h"
#include "parsers/prose/wikitext/wikitext_parser.h"

#include <QScopedValueRollback>

namespace boardmark::prose {
namespace {

// Names are in lower case, with "_" for a space.

/// These show one argument, in a style.
struct Wrapper {
    QStringView names;
    int position;
    Kind kind;
};
constexpr std::array<Wrapper, 6> wrappers{{
    {u"nowrap nobr nobreak abbr tooltip ill interlanguage_link lien center centrer", 1, Kind::Span},
    {u"lang langue langx color colour chessgloss citation_étrangère", -1, Kind::Span},
    {u"small smaller petit", 1, Kind::Size},
    {u"sup exp", 1, Kind::Superscript},
    {u"sub", 1, Kind::Subscript},
    {u"strong", 1, Kind::Bold},
}};

/// Notes for editors, and settings of the page.
constexpr QStringView silentTemplates =
    u"clear - clr cn fact citation_needed clarify dead_link short_description use_dmy_dates use_mdy_dates anchor toc "
    u"use_british_english use_american_english refbegin refend unreferenced refimprove nofootnotes link_fa link_ga "
    u"lien_adq lien_ba authority_control persondata defaultsort displaytitle";
constexpr QStringView footnoteTemplates = u"efn refn sfn sfnp sfnm";
constexpr QStringView footnoteLists = u"reflist notelist references références примечания";
constexpr QStringView quoteTemplates = u"quote blockquote cquote quotation quote_box citation_bloc zitat цитата";
constexpr QStringView spoilerTemplates = u"hidden hider spoiler collapse boîte_déroulante скрытый";

/// The arguments that say how something looks or where it is, and hold no words for the reader.
bool isTechnical(const QString& name) {
    static const Pattern pattern(QStringLiteral(
        "^(?:.*(?:style|class|align|width|height|colou?r|size|url|taille)|(?:archive|access)-?date|url-status|"
        "author-?link\\d*|lien auteur\\d*|ref|group|name-list-format|df|hidden|ссылка|float|border|colwidth)$"));
    return pattern.foundIn(name);
}

} // namespace

bool WikitextParser::readTemplate() {
    const std::optional<Call> call = isAt(u"{{") && !isAt(u"{{{") ? callAt(m_at) : std::nullopt;
    if (!call)
        return isAt(u"{{{") && take(Kind::Text, m_at + 3);
    const QString name = call->name.toLower().replace(u' ', u'_');
    const int end = call->range.end;
    SyntaxNode node{.kind = Kind::Template, .range = call->range, .content = {m_at + 2, end - 2}};
    if (name == u"!" || name == u"=" || name == u"'")
        return take(Kind::Symbol, end, name == u"!" ? QStringLiteral("|") : name);
    if (isAmong(name, u"nbsp ndash mdash thinsp"))
        return take(Kind::Symbol, end, withEntitiesDecoded(QString(u'&' + name + u';')));
    if (readLayoutTemplate(*call, name))
        return true;

    // French ordinals, as in "XIX{{e}}" and "{{1er}}".
    if (isAmong(name, u"e er re 1er 1re") && call->parts.empty()) {
        const bool isDigit = name.front().isDigit();
        m_tree.add({.kind = Kind::Text, .range = {call->nameRange.begin, call->nameRange.begin + (isDigit ? 1 : 0)}});
        readVerbatim({.kind = Kind::Superscript,
                      .range = {m_tree.position(), end},
                      .content = {m_tree.position(), call->nameRange.end}});
        return true;
    }
    if (name.startsWith(u"formatnum:"))
        return take(Kind::Symbol, end, call->name.section(u':', 1));

    const auto* wrapper = std::ranges::find_if(wrappers, [&](const Wrapper& w) { return isAmong(name, w.names); });
    const bool isListing = isAmong(name, footnoteLists);
    const bool isSilent = isListing || isAmong(name.section(u':', 0, 0), silentTemplates);
    if (call->parts.empty() && !isSilent)
        return take(Kind::Unknown, end, call->name);
    node.kind = isAmong(name, footnoteTemplates)  ? Kind::Footnote
                : isAmong(name, spoilerTemplates) ? Kind::Hidden
                                                  : node.kind;
    if (name.contains(u"infobox"))
        node.side = Float::Right;
    readNode(node, [&] {
        if (wrapper != wrappers.end()) {
            const auto shown = std::find_if(call->parts.rbegin(), call->parts.rend(), [&](const Part& part) {
                return wrapper->position < 0 ? part.position > 0 : part.position == wrapper->position;
            });
            shown != call->parts.rend() ? readArgument(*shown, wrapper->kind)
                                        : readArguments(*call, QStringLiteral(" "));
        } else if (isSilent) {
            const QScopedValueRollback defining(m_definesFootnotes, true);
            for (const Part& part : call->parts) {
                if (isListing && part.name == u"refs")
                    readArgument(part, Kind::Span);
            }
        } else if (node.kind == Kind::Hidden) {
            readSpoilerTemplate(*call);
        } else if (isAmong(name, quoteTemplates)) {
            readNode({.kind = Kind::Quote, .range = node.content, .content = node.content},
                     [&] { readArguments(*call, QStringLiteral("\n")); });
        } else {
            // An infobox has a line for each argument. So may a citation, but it is not laid out like that.
            const bool isBox = call->parts.size() > 1 &&
                               node.content.in(m_text).count(u'\n') >= std::ssize(call->parts) &&
                               (node.range.begin == 0 || isLineEnd(m_text[node.range.begin - 1])) &&
                               !m_tree.find(Kind::Footnote) && !name.startsWith(u"cit");
            const bool hasNames = std::ranges::any_of(call->parts, [](const Part& part) { return part.position == 0; });
            readArguments(*call, isBox ? "\n" : hasNames ? ", " : " ", isBox);
        }
    });
    return true;
}

/// Reads the templates that come in pairs, or that divide the text into columns.
bool WikitextParser::readLayoutTemplate(const Call& call, const QString& name) {
    static const Pattern column(QStringLiteral("^col-(?:break|\\d.*)$"));
    const auto open = [&](Kind kind, const char* tag, const QString& value = {}) {
        m_tree.open({.kind = kind, .range = call.range, .value = value, .number = 1}, QLatin1String(tag));
    };
    if (isAmong(name, u"col-begin col-start"))
        open(Kind::Table, "columns");
    else if (column.foundIn(name))
        open(Kind::Cell, "column");
    else if (name == u"col-end")
        m_tree.close(u"columns", call.range);
    else if (isAmong(name, u"collapse_top hidden_begin cot"))
        open(Kind::Hidden, "collapsed",
             call.parts.empty() ? QString() : written(call.parts.front().value).section(u'<', 0, 0));
    else if (isAmong(name, u"collapse_bottom hidden_end cob"))
        m_tree.close(u"collapsed", call.range);
    else
        return false;
    return take(Kind::Marker, call.range.end);
}

void WikitextParser::readSpoilerTemplate(const Call& call) {
    const auto positional = std::ranges::count_if(call.parts, [](const Part& part) { return part.position > 0; });
    for (const Part& part : call.parts) {
        const bool isTitle = isAmong(part.name, u"title header titre заголовок") ||
                             (part.position == 1 && positional > 1 && call.name.toLower() != u"collapse");
        if (!isTechnical(part.name))
            readArgument(part, isTitle ? Kind::Title : Kind::Span, QStringLiteral("\n"));
    }
}

void WikitextParser::readArguments(const Call& call, const QString& separator, bool showsNames) {
    for (const Part& part : call.parts) {
        const TextRange value = trimmed(m_text, part.value);
        if (isTechnical(part.name) && !value.in(m_text).contains(diagramMask))
            continue;
        const bool isLabelled = showsNames && !part.name.isEmpty() && !value.in(m_text).startsWith(diagramMask);
        readArgument(part, Kind::Span,
                     isLabelled ? separator +
                                      written({part.range.begin + 1, part.value.begin - 1})
                                          .section(u'>', -1)
                                          .simplified()
                                          .replace(u'_', u' ') +
                                      ": "
                                : separator);
    }
}

void WikitextParser::readArgument(const Part& part, Kind kind, const QString& separator) {
    constexpr int smallSize = 85;
    const TextRange words = trimmed(m_text, part.value);
    readNode({.kind = Kind::Argument, .range = part.range, .content = part.value, .value = separator}, [&] {
        if (kind != Kind::Span)
            return readNode({.kind = kind, .range = words, .content = words, .number = smallSize});
        // A value that starts on a line of its own may start with a list or a table.
        readRange({TextRange{part.value.begin, words.begin}.in(m_text).contains(u'\n') ? part.value.begin : words.begin,
                   words.end});
    });
}

} // namespace boardmark::prose
