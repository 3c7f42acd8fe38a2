#include "views/render/article/article_html.h"

#include "model/games/description.h"

namespace boardmark {
namespace {

using article::Block;
using article::Frame;

constexpr QStringView page = uR"(<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%1</title>
<style>
body { max-width: 42em; margin: 2em auto; padding: 0 1em; font: 16px/1.5 Arial, sans-serif; color: #202020; background: #fff; }
h1, h2, h3, h4, h5, h6 { margin: 1.4em 0 0.4em; line-height: 1.25; }
a { color: #1a5fb4; }
li > p { margin: 0.2em 0; }
summary { cursor: pointer; font-weight: bold; color: #555; }
pre, code, small { background: #f0f0f0; border-radius: 4px; }
pre { padding: 0.6em; white-space: pre-wrap; }
small { padding: 0 0.3em; color: #555; }
.figure { break-inside: avoid; }
.figure > img { max-width: 100%; height: auto; }
.go-diagram { width: min-content; min-width: 10em; margin: 1em auto; text-align: left; }
.go-caption { margin-top: 0.5em; }
</style>
</head>
<body>
%2</body>
</html>
)";

/// Also escapes "[", "{" and "$", so that the text cannot be read as the markup of a diagram.
QString escaped(const QString& text) {
    QString html;
    for (const QChar character : text.toHtmlEscaped()) {
        if (QStringView(u"[{$").contains(character))
            html += "&#" + QString::number(character.unicode()) + u';';
        else
            html += character;
    }
    return html;
}

QString runHtml(const article::Run& run) {
    const article::TextStyle& style = run.style;
    QString html = escaped(run.text).replace(u'\n', QStringLiteral("<br>"));
    for (const auto& [on, tag] : {std::pair(style.code, "code"),
                                  {style.placeholder, "small"},
                                  {style.italic, "i"},
                                  {style.bold, "b"},
                                  {style.underlined, "u"},
                                  {style.struck, "s"}})
        html = on ? QStringLiteral("<%1>%2</%1>").arg(tag, html) : html;
    if (style.link.value_or(QString()).isEmpty())
        return html;
    return QStringLiteral(R"(<a href="%1">%2</a>)").arg(style.link->toHtmlEscaped(), html);
}

QString captionHtml(const StyledText& text) {
    QStringList lines;
    for (const Paragraph& paragraph : text) {
        lines += QString();
        for (const TextRun& run : paragraph)
            lines.last() += runHtml({run.text, {.bold = run.bold, .italic = run.italic}});
    }
    return lines.join(u"<br>");
}

std::pair<QString, QString> tagsOf(const Frame& frame) {
    switch (frame.kind) {
    case Frame::Kind::Quote:
        return {R"(<blockquote style="margin:1em 0;padding-left:1em;border-left:3px solid #ccc">)", "</blockquote>"};
    case Frame::Kind::Hidden: return {"<details>", "</details>"};
    case Frame::Kind::Bullets: return {"<ul>", "</ul>"};
    case Frame::Kind::Numbers: return {"<ol>", "</ol>"};
    case Frame::Kind::Item:
        return {frame.number > 0 ? QStringLiteral(R"(<li value="%1">)").arg(frame.number) : "<li>", "</li>"};
    case Frame::Kind::Indent: break;
    }
    return {R"(<div style="margin-left:1.5em">)", "</div>"};
}

QString textHtml(const Block& block) {
    QString words;
    for (const article::Run& run : block.mergedRuns())
        words += runHtml(run);
    switch (block.kind) {
    case Block::Kind::Heading: return QStringLiteral("<h%1>%2</h%1>").arg(QString::number(block.number), words);
    case Block::Kind::Code: return "<pre>" + escaped(block.text()) + "</pre>";
    case Block::Kind::Rule: return QStringLiteral("<hr>");
    case Block::Kind::Label:
        return block.isSpoilerTitle() ? "<summary>" + words + "</summary>" : "<p><b>" + words + "</b></p>";
    default: return "<p>" + words + "</p>";
    }
}

} // namespace

Result<QString> embeddedFigure(const SourcedDiagram& diagram, const ImageOptions& options, ImageMaker& bareMaker,
                               ImageType type) {
    return bareMaker.encode(diagram, type).map([&](const QByteArray& bytes) {
        constexpr qreal cssPixelsPerMillimetre = 96 / millimetresPerInch;
        const Scene scene = bareMaker.scene(diagram.diagram);
        const qreal millimetres = bareMaker.millimetresAcross(scene);
        const QSize size =
            scene.size * (millimetres > 0 ? millimetres * cssPixelsPerMillimetre / scene.size.width() : 1);
        const Captions captions = options.captions ? captionsOf(diagram.diagram) : Captions();
        QStringList parts{captionHtml(captions.header),
                          QStringLiteral(R"(<img src="data:image/%1;base64,%2" width="%3" height="%4" alt="%5">)")
                              .arg(type == ImageType::Svg ? "svg+xml" : "png", QString::fromLatin1(bytes.toBase64()),
                                   QString::number(size.width()), QString::number(size.height()),
                                   escaped(describe(diagram.diagram))),
                          captionHtml(captions.footer)};
        parts.removeAll(QString());
        return R"(<p class="figure" style="text-align:center">)" + parts.join(u"<br>") + "</p>";
    });
}

Result<QString> htmlBody(const article::Article& blocks, const FigureWriter& figure) {
    QString html;
    std::vector<Frame> open;
    const auto closeDownTo = [&](size_t depth) {
        for (; open.size() > depth; open.pop_back())
            html += tagsOf(open.back()).second + u'\n';
    };
    for (const Block& block : blocks) {
        closeDownTo(block.sharedFrames);
        for (; open.size() < block.frames.size(); open.push_back(block.frames[open.size()]))
            html += tagsOf(block.frames[open.size()]).first + u'\n';
        Result<QString> content = block.kind == Block::Kind::Diagram ? figure(block.number) : textHtml(block);
        if (!content)
            return content;
        html += *content + u'\n';
    }
    closeDownTo(0);
    return html;
}

QString htmlPage(const QString& title, const QString& body) {
    return page.arg(escaped(title.simplified()), body);
}

} // namespace boardmark
