#include "views/render/article/article_markdown.h"

#include "model/games/description.h"

#include <QRegularExpression>
#include <QUrl>

namespace boardmark {
namespace {

using article::Block;
using article::Frame;

/// More backticks than any run of them in the text.
QString ticksAround(const QString& text, int least) {
    QString ticks(least, u'`');
    while (text.contains(ticks))
        ticks += u'`';
    return ticks;
}

/// Markdown's emphasis markers work only at word boundaries, so HTML tags are used elsewhere.
QString runMarkdown(const article::Run& run, bool standsFree) {
    const article::TextStyle& style = run.style;
    const TextRange words = trimmed(run.text, {0, static_cast<int>(run.text.size())});
    const QString core = words.in(run.text).toString();
    if (core.isEmpty())
        return escapedMarkdown(run.text);
    const QString ticks = ticksAround(core, 1);
    const QString padding = core.contains(u'`') ? " " : "";
    QString text = style.code ? ticks + padding + core + padding + ticks : escapedMarkdown(core);
    const auto wrap = [&](bool on, const QString& sign, const QString& tag) {
        if (on)
            text = standsFree && !sign.isEmpty() ? sign + text + sign : QStringLiteral("<%1>%2</%1>").arg(tag, text);
    };
    wrap(style.placeholder, {}, "small");
    wrap(style.underlined, {}, "u");
    wrap(style.struck, "~~", "s");
    wrap(style.italic, "*", "i");
    wrap(style.bold, "**", "b");
    if (!style.link.value_or(QString()).isEmpty())
        text = QStringLiteral("[%1](<%2>)").arg(text, *style.link);
    return escapedMarkdown(run.text.first(words.begin)) + text + escapedMarkdown(run.text.sliced(words.end));
}

QString wordsMarkdown(const std::vector<article::Run>& runs) {
    const auto parts = [](QChar character) {
        return character.isSpace() || QStringView(u".,;:!?()").contains(character);
    };
    QString text;
    for (size_t index = 0; index < runs.size(); ++index) {
        const QString& words = runs[index].text;
        const bool freeBefore = index == 0 || words.front().isSpace() || parts(runs[index - 1].text.back());
        const bool freeAfter =
            index + 1 == runs.size() || words.back().isSpace() || parts(runs[index + 1].text.front());
        text += runMarkdown(runs[index], freeBefore && freeAfter);
    }
    return text;
}

QString captionMarkdown(const StyledText& caption) {
    std::vector<article::Run> runs;
    for (const Paragraph& paragraph : caption) {
        if (!runs.empty() && !paragraph.empty())
            runs.push_back({QStringLiteral("\n")});
        for (const TextRun& run : paragraph)
            runs.push_back({run.text, {.bold = run.bold, .italic = run.italic}});
    }
    return wordsMarkdown(runs);
}

QString figureMarkdown(const Diagram& diagram, bool withCaptions, const QString& image) {
    const Captions captions = withCaptions ? captionsOf(diagram) : Captions();
    QStringList parts{
        captionMarkdown(captions.header),
        QStringLiteral("![%1](%2)")
            .arg(escapedMarkdown(describe(diagram).simplified()), QString::fromLatin1(QUrl::toPercentEncoding(image))),
        captionMarkdown(captions.footer)};
    parts.removeAll(QString());
    return parts.join(u"\\\n");
}

QString textMarkdown(const Block& block) {
    QString words = wordsMarkdown(block.mergedRuns());
    switch (block.kind) {
    case Block::Kind::Heading: return QString(block.number, u'#') + u' ' + QString(words).replace("\\\n", " ");
    case Block::Kind::Code: return QStringLiteral("%1\n%2\n%1").arg(ticksAround(block.text(), 3), block.text());
    case Block::Kind::Rule: return QStringLiteral("***");
    case Block::Kind::Label:
        return block.isSpoilerTitle() ? "<details><summary>" + block.text().toHtmlEscaped() + "</summary>"
                                      : "**" + words + "**";
    default: return words;
    }
}

/// The quote and list markers before a line. The frames from index `opening` on start at this line.
QString prefixOf(std::span<const Frame> frames, size_t opening) {
    QString prefix;
    for (size_t index = 0; index < frames.size(); ++index) {
        const Frame& frame = frames[index];
        const QString marker = frame.number > 0 ? QString::number(frame.number) + ". " : QStringLiteral("- ");
        if (frame.kind == Frame::Kind::Quote || frame.kind == Frame::Kind::Indent)
            prefix += u"> ";
        else if (frame.kind == Frame::Kind::Item)
            prefix += index >= opening ? marker : QString(marker.size(), u' ');
    }
    return prefix;
}

} // namespace

QString markdownOf(const WholePost& post, bool captions, const std::function<QString(int)>& imageName) {
    QStringList lines;
    const auto add = [&](const QString& text, std::span<const Frame> frames, size_t sharedFrames) {
        if (!lines.isEmpty())
            lines += prefixOf(frames.first(sharedFrames), sharedFrames).trimmed();
        for (const QString& line : text.split(u'\n'))
            lines += prefixOf(frames, std::exchange(sharedFrames, frames.size())) + line;
    };
    std::span<const Frame> open;
    const auto closeDownTo = [&](size_t depth) {
        for (; open.size() > depth; open = open.first(open.size() - 1)) {
            if (open.back().kind == Frame::Kind::Hidden)
                add(QStringLiteral("</details>"), open, open.size());
        }
    };
    for (const Block& block : post.blocks) {
        closeDownTo(block.sharedFrames);
        open = block.frames;
        add(block.kind == Block::Kind::Diagram
                ? figureMarkdown(post.diagrams.at(block.number).diagram, captions, imageName(block.number))
                : textMarkdown(block),
            open, block.sharedFrames);
    }
    closeDownTo(0);
    return lines.join(u'\n') + u'\n';
}

} // namespace boardmark
