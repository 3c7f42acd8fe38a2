#include "parsers/registry/dialects.h"

#include "model/post/article_reader.h"
#include "model/post/lines.h"
#include "model/text/pattern.h"
#include "model/text/searching.h"
#include "parsers/api/capabilities.h"
#include "parsers/prose/bbcode/bbcode.h"
#include "parsers/prose/html/html.h"
#include "parsers/prose/latex/latex.h"
#include "parsers/prose/markdown/markdown.h"
#include "parsers/prose/plain/plain.h"
#include "parsers/prose/senseis/senseis.h"
#include "parsers/prose/wikitext/wikitext.h"
#include "parsers/registry/registry.h"

#include <map>

namespace boardmark {
namespace {

/// The first words of a post, with one character for each diagram.
QString sampleOf(const Post& post) {
    constexpr qsizetype longest = 1 << 14;
    QString sample;
    int at = 0;
    for (int index = 0; index <= post.count() && sample.size() < longest; ++index) {
        const int size = static_cast<int>(post.text.size());
        const TextRange diagram = index < post.count() ? markupRangeOf(post, index) : TextRange{size, size};
        sample += TextRange{std::exchange(at, diagram.end), diagram.begin}.in(post.text).left(longest);
        sample += index < post.count() ? u"\ufffc" : u"";
    }
    // A regular expression fails on a lone surrogate.
    std::ranges::replace_if(
        sample, [](QChar unit) { return unit.isSurrogate(); }, u'x');
    return withLineFeeds(sample);
}

const Pattern& compiled(const QString& pattern) {
    thread_local std::map<QString, Pattern> known;
    return known.try_emplace(pattern, pattern, Pattern::MultilineOption).first->second;
}

int countOf(const char* pattern, const QString& sample, int most) {
    if (!pattern)
        return 0;
    int count = 0;
    for (auto matches = compiled(QLatin1String(pattern)).globalMatch(sample); count < most && matches.hasNext();
         matches.next())
        ++count;
    return count;
}

int evidenceFor(const Dialect& dialect, const Post& post, const QString& sample) {
    constexpr int mostSigns = 100;
    constexpr size_t mostDiagrams = 20;
    const Dialect::Signs signs = dialect.signs();
    // A diagram behind ">" has been quoted somewhere else.
    const auto isOwn = [&](const Span& span) {
        const std::optional<TextRange> prefix = prefixBefore(post.text, prefixFrom(post.text, span.range.begin).end);
        const Dialect* native = span.format->nativeDialect();
        const bool isQuoted = prefix && prefix->in(post.text).contains(u'>');
        return native == &dialect &&
               (!isQuoted || native == &prose::bbcodeDialect() || native == &prose::markdownDialect());
    };
    const int diagrams =
        std::ranges::any_of(post.spans.first(std::min(post.spans.size(), mostDiagrams)), isOwn) ? signs.ownDiagram : 0;
    if (std::ranges::all_of(sample, [](QChar c) { return c.isSpace() || c == QChar::ObjectReplacementCharacter; }))
        return diagrams;
    return diagrams + 3 * mostSigns * countOf(signs.certain, sample, 1) + 3 * countOf(signs.strong, sample, mostSigns) +
           countOf(signs.weak, sample, 2);
}

} // namespace

/// Of those with equal evidence, the first is chosen.
const std::vector<const Dialect*>& allDialects() {
    static const std::vector<const Dialect*> all{
        &prose::plainDialect(),    &prose::bbcodeDialect(), &prose::senseisDialect(), &prose::wikitextDialect(),
        &prose::markdownDialect(), &prose::htmlDialect(),   &prose::latexDialect(),
    };
    return all;
}

const Dialect* dialectNamed(QStringView id) {
    const auto found = std::ranges::find(allDialects(), id, &Dialect::id);
    return found == allDialects().end() ? nullptr : *found;
}

const Dialect* dialectOfFile(QStringView path) {
    const QString suffix = path.contains(u'.') ? path.toString().section(u'.', -1).toLower() : QString();
    const auto found = std::ranges::find_if(
        allDialects(), [&](const Dialect* dialect) { return isAmong(suffix, dialect->fileSuffixes()); });
    return found == allDialects().end() ? nullptr : *found;
}

const Dialect& dialectOf(const Post& post) {
    if (post.dialect)
        return *post.dialect;
    const QString sample = sampleOf(post);
    std::pair<const Dialect*, int> best{nullptr, -1};
    for (const Dialect* dialect : allDialects()) {
        if (const int evidence = evidenceFor(*dialect, post, sample); evidence > best.second)
            best = {dialect, evidence};
    }
    return *best.first;
}

TextRange markupRangeOf(const Post& post, int index) {
    const Span& span = post.spans[index];
    const int previous = index == 0 ? 0 : post.spans[index - 1].range.end;
    const TextRange extent =
        span.format->extent(post.text.sliced(previous), span.range.shifted(-previous)).shifted(previous);
    const TextRange own =
        trimmed(post.text, {std::min(prefixFrom(post.text, extent.begin).end, extent.end), extent.end});
    return own.empty() ? span.range : own;
}

SyntaxTree treeOf(const Post& post) {
    std::vector<TextRange> diagrams;
    diagrams.reserve(post.spans.size());
    for (int index = 0; index < post.count(); ++index)
        diagrams.push_back(markupRangeOf(post, index));
    return dialectOf(post).parse({post.text, diagrams});
}

Float sideOf(const Post& post, int index) {
    const Format& format = *post.spans[index].format;
    if (format.game() != Game::Chess || format.nativeDialect() != &prose::wikitextDialect() ||
        post.dialect != &prose::wikitextDialect())
        return Float::None;
    const auto diagram = std::get<chess::Diagram>(post.parse(index).diagram);
    const QString alignment =
        diagram.fenArgument && diagram.alignment.isEmpty() ? chess::usualAlignment : diagram.alignment;
    return alignment.contains(u"tright") ? Float::Right : alignment.contains(u"tleft") ? Float::Left : Float::None;
}

article::Article articleOf(const Post& post) {
    QStringList unknown;
    return article::articleOf({.tree = treeOf(post), .text = post.text, .unknown = &unknown, .gameOf = [&](int index) {
                                   return gameTextOf(post, index);
                               }});
}

article::Article gameTextOf(const Post& post, int index) {
    const Span& span = post.spans[index];
    const auto* games = span.reader().as<EmbeddedGames>();
    return games ? games->gameTextIn(span.range.in(post.text), span.range.begin) : article::Article();
}

std::vector<Span> uncommentedSpans(const Post& post) {
    const Post known{post.text, post.spans, &dialectOf(post)};
    int previous = 0;
    const auto followsComment = [&](const Span& span) {
        return known.dialect->mayHaveComments(
            TextRange{std::exchange(previous, span.range.end), span.range.begin}.in(post.text));
    };
    if (std::ranges::none_of(post.spans, followsComment))
        return {post.spans.begin(), post.spans.end()};
    std::vector<Span> spans;
    for (const SyntaxNode& node : treeOf(known).nodes) {
        if (node.kind == SyntaxNode::Kind::Diagram)
            spans.push_back(post.spans[node.number]);
    }
    return spans;
}

std::vector<Span> findDiagrams(QStringView text, const Dialect& dialect) {
    return uncommentedSpans({text, scanAll(text), &dialect});
}

QString withoutComments(QStringView source, const Format& format) {
    const QString pattern = format.commentPattern();
    return pattern.isEmpty() ? source.toString() : compiled(pattern).replacedIn(source.toString(), {});
}

} // namespace boardmark
