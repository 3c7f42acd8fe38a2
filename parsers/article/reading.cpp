#include "parsers/article/reading.h"

#include "model/post/lines.h"
#include "parsers/article/forum_reader.h"
#include "parsers/article/latex_reader.h"
#include "parsers/article/markdown_reader.h"
#include "parsers/article/wiki_reader.h"
#include "parsers/prose/html.h"

#include <algorithm>
#include <array>

namespace boardmark::article {
namespace {

struct Clue {
    QStringView sign;
    Dialect dialect;
    int weight = 1;
    bool startsLine = false;
};

constexpr std::array<Clue, 30> clues{{
    {u"[/", Dialect::Forum, 3},
    {u"[[", Dialect::Wiki, 2},
    {u"{{", Dialect::Wiki, 2},
    {u"'''", Dialect::Wiki},
    {u"== ", Dialect::Wiki, 3, true},
    {u"==", Dialect::Wiki, 0, true},
    {u"<ref", Dialect::Wiki, 2},
    {u"{|", Dialect::Wiki, 3, true},
    {u"** ", Dialect::Wiki, 2, true},
    {u":", Dialect::Wiki, 2, true},
    {u"](", Dialect::Markdown, 3},
    {u"**", Dialect::Markdown},
    {u"# ", Dialect::Markdown, 2, true},
    {u"## ", Dialect::Markdown, 3, true},
    {u"### ", Dialect::Markdown, 3, true},
    {u"```", Dialect::Markdown, 2, true},
    {u"- ", Dialect::Markdown, 1, true},
    {u"<!doctype", Dialect::Html, 50},
    {u"<html", Dialect::Html, 50},
    {u"<body", Dialect::Html, 50},
    {u"<p>", Dialect::Html, 2},
    {u"</h", Dialect::Html, 2},
    {u"</a>", Dialect::Html, 2},
    {u"\\documentclass", Dialect::Latex, 50, true},
    {u"\\section", Dialect::Latex, 10, true},
    {u"\\subsection", Dialect::Latex, 10},
    {u"\\begin{", Dialect::Latex, 3},
    {u"\\item", Dialect::Latex, 2},
    {u"\\mainline", Dialect::Latex, 3},
    {u"\\new", Dialect::Latex, 2},
}};

using Scores = std::array<int, 5>;

void countClues(QStringView text, TextRange prose, Scores& scores) {
    for (int at = prose.begin; at < prose.end; ++at) {
        if (text[at].isLetterOrNumber() || text[at] == u' ')
            continue;
        const bool atLineStart = at == 0 || isLineEnd(text[at - 1]);
        const auto* clue = std::find_if(clues.begin(), clues.end(), [&](const Clue& candidate) {
            return (atLineStart || !candidate.startsLine) && hasAt(text, at, candidate.sign);
        });
        if (clue == clues.end())
            continue;
        // A row of "=" underlines a heading in Markdown, but with a word after it one opens a heading in wikitext.
        const bool tightHeading =
            clue->weight == 0 && text.mid(at + 2, 3) != u"===" && at + 3 < text.size() && !isLineEnd(text[at + 3]);
        scores[static_cast<size_t>(clue->dialect)] += tightHeading ? 3 : clue->weight;
        at += static_cast<int>(clue->sign.size()) - 1;
    }
}

/// For a diagram in an infobox, skips the remaining arguments, since its prose starts after the box.
int pastOtherArguments(QStringView text, TextRange range) {
    constexpr int longestBox = 8000;
    const QStringView rest = range.in(text).left(longestBox);
    int depth = rest.trimmed().startsWith(u'|') ? 1 : 0;
    int at = 0;
    for (; depth > 0 && at < rest.size(); ++at) {
        if (hasAt(rest, at, u"{{") || hasAt(rest, at, u"}}"))
            depth += rest[at++] == u'{' ? 1 : -1;
    }
    return range.begin + (depth == 0 ? at : 0);
}

} // namespace

Dialect dialectOf(const Source& source) {
    const int end = std::min(dialectSampleLength, static_cast<int>(source.text.size()));
    Scores scores{};
    int at = 0;
    for (int index = 0; index < source.diagramCount && at < end; ++index) {
        const TextRange diagram = source.diagram(index);
        countClues(source.text, {at, std::min(diagram.begin, end)}, scores);
        at = diagram.end;
        // A diagram's own markup also hints at the dialect.
        const QChar first = source.text[diagram.begin];
        scores[static_cast<size_t>(Dialect::Forum)] += first == u'[' ? 1 : 0;
        scores[static_cast<size_t>(Dialect::Wiki)] += first == u'{' ? 2 : 0;
        scores[static_cast<size_t>(Dialect::Html)] +=
            first == u'<' && !isAmong(prose::tagNameAt(source.text, diagram.begin), u"go fen") ? 1 : 0;
    }
    countClues(source.text, {at, end}, scores);
    return static_cast<Dialect>(std::max_element(scores.begin(), scores.end()) - scores.begin());
}

std::optional<Dialect> dialectOfFile(QStringView path) {
    for (const auto& [suffixes, dialect] : {std::pair(u"md markdown mdx", Dialect::Markdown),
                                            {u"wiki wikitext mediawiki", Dialect::Wiki},
                                            {u"html htm xhtml", Dialect::Html},
                                            {u"tex", Dialect::Latex}}) {
        if (const qsizetype dot = path.lastIndexOf(u'.');
            dot >= 0 && isAmong(path.sliced(dot + 1).toString().toLower(), suffixes))
            return dialect;
    }
    return std::nullopt;
}

Section sectionAt(const Source& source, Dialect dialect, int start) {
    Builder builder(source, start);
    switch (dialect) {
    case Dialect::Forum: return builder.finish(ForumReader(builder).readSection(start));
    case Dialect::Wiki: return builder.finish(WikiReader(builder).readSection(start));
    case Dialect::Html: return builder.finish(HtmlReader(builder).readSection(start));
    case Dialect::Latex: return builder.finish(LatexReader(builder).readSection(start));
    case Dialect::Markdown: break;
    }
    const int end = markdownSectionEnd(source, start);
    readMarkdown(builder, {start, end});
    return builder.finish(end);
}

Article readWhole(const Source& source) {
    const int size = static_cast<int>(source.text.size());
    const Dialect dialect = dialectOf(source);
    // Markdown may define a link anywhere.
    if (dialect == Dialect::Markdown) {
        Builder builder(source, 0);
        readMarkdown(builder, {0, size});
        return builder.finish(size).blocks;
    }
    Article article;
    for (int start = 0; start < size;) {
        Section section = sectionAt(source, dialect, start);
        std::move(section.blocks.begin(), section.blocks.end(), std::back_inserter(article));
        start = section.range.end;
    }
    return article;
}

QString firstWords(QStringView text, TextRange range, Dialect dialect) {
    constexpr int longest = 400;
    if (dialect == Dialect::Wiki)
        range.begin = pastOtherArguments(text, range);
    // Skip the characters that close the diagram's own fence, cell or link.
    while (!range.empty() && (text[range.begin].isSpace() || QStringView(u"`~|})]>.,;:").contains(text[range.begin])))
        ++range.begin;
    const Source prose{range.in(text).left(longest)};
    for (const Block& block : sectionAt(prose, dialect, 0).blocks) {
        if (block.kind == Block::Kind::Heading)
            break;
        QString words;
        for (const Run& run : block.runs)
            words += run.style.placeholder || block.kind == Block::Kind::Label ? QString() : run.text;
        if (!words.trimmed().isEmpty())
            return words.simplified();
    }
    return {};
}

StyledText styledWikitext(QStringView wikitext) {
    // Far more than a picture can show.
    constexpr qsizetype longestCaption = 8000;
    if (wikitext.isEmpty())
        return {};
    const Source source{wikitext.left(longestCaption)};
    Builder builder(source, 0);
    builder.leaveOutPlaceholders();
    WikiReader(builder).readCaption();
    StyledText text;
    for (const Block& block : builder.finish(0).blocks) {
        text.emplace_back();
        for (const Run& run : block.runs) {
            Paragraph& line = text.back();
            if (run.text == u"\n")
                text.emplace_back();
            else if (!line.empty() && line.back().bold == run.style.bold && line.back().italic == run.style.italic)
                line.back().text += run.text;
            else
                line.push_back({run.text, run.style.bold, run.style.italic});
        }
    }
    return text;
}

} // namespace boardmark::article
