#include "views/render/article/article_html.h"

#include "model/games/description.h"
#include "views/render/layout/go_notes.h"

#include <QBuffer>
#include <QHash>

namespace boardmark {
namespace {

using article::Block;
using article::Frame;
using article::Run;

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
h1, h2, hr { clear: both; }
td > p, th > p { margin: 0.2em 0; }
sup, sub { line-height: 0; }
sup > a { text-decoration: none; }
.figure { break-inside: avoid; }
.figure > img { max-width: 100%; height: auto; }
figure[style*=float] img { max-width: 24em; }
figure[style*=float] .figure { margin: 0; font-size: 90%; }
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

QString figureHtml(const QString& content) {
    return R"(<p class="figure" style="text-align:center">)" + content + "</p>";
}

QString runHtml(const article::Run& run) {
    using Script = article::TextStyle::Script;
    const article::TextStyle& style = run.style;
    QString html = escaped(run.text).replace(u'\n', QStringLiteral("<br>"));
    if (run.kind == Run::Kind::Footnote)
        return QStringLiteral(R"(<sup><a href="#note-%1">%2</a></sup>)").arg(run.text.sliced(1).chopped(1), html);
    for (const auto& [on, tag] : {std::pair(style.code, "code"),
                                  {run.kind == Run::Kind::Picture, "small"},
                                  {style.script == Script::Raised, "sup"},
                                  {style.script == Script::Lowered, "sub"},
                                  {style.italic, "i"},
                                  {style.bold, "b"},
                                  {style.underlined, "u"},
                                  {style.struck, "s"}})
        html = on ? QStringLiteral("<%1>%2</%1>").arg(tag, html) : html;
    if (style.size != article::TextStyle().size)
        html = QStringLiteral(R"(<span style="font-size:%1%">)").arg(style.size) + html + "</span>";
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

QString imageHtml(const QByteArray& bytes, const char* type, QSize size, const QString& description,
                  const char* more = "") {
    return QStringLiteral(R"(<img src="data:image/%1;base64,%2" width="%3" height="%4" alt="%5"%6>)")
        .arg(type, QString::fromLatin1(bytes.toBase64()), QString::number(size.width()), QString::number(size.height()),
             escaped(description), more);
}

/// As PNG if it has transparency or few pixels, and otherwise as JPEG.
QString imageHtml(const QImage& image, QSize size, const QString& description, const char* more = "") {
    constexpr int mostLosslessPixels = 500'000;
    const char* type = image.hasAlphaChannel() || image.width() * image.height() <= mostLosslessPixels ? "png" : "jpeg";
    QBuffer buffer;
    image.save(&buffer, type, qstrcmp(type, "jpeg") == 0 ? 90 : -1);
    return imageHtml(buffer.data(), type, size, description, more);
}

class BodyWriter {
public:
    BodyWriter(const WholePost& post, const FigureWriter& figure) : m_post(post), m_figure(figure) {}

    Result<QString> write() && {
        for (const Block& block : m_post.blocks) {
            closeTo(block.sharedFrames);
            while (m_open.size() < block.frames.size())
                open(block.frames[m_open.size()]);
            Result<QString> content = block.kind == Block::Kind::Diagram ? m_figure(block.number) : blockHtml(block);
            if (!content)
                return content;
            m_html += *content + u'\n';
        }
        closeTo(0);
        return std::move(m_html);
    }

private:
    void closeTo(size_t depth) {
        for (; m_open.size() > depth; m_open.pop_back())
            m_html += "</" + m_open.back().second + ">\n";
    }

    void open(const Frame& frame) {
        const QString tag = openingTagOf(frame);
        m_html += u'<' + tag + ">\n";
        m_open.emplace_back(frame, tag.section(u' ', 0, 0));
    }

    /// Without its brackets.
    QString openingTagOf(const Frame& frame) const {
        const QString floating = frame.side == Float::Left    ? "float:left;clear:left;margin:0 1em 0.5em 0;"
                                 : frame.side == Float::Right ? "float:right;clear:right;margin:0 0 0.5em 1em;"
                                                              : "";
        switch (frame.kind) {
        case Frame::Kind::Quote:
            return R"(blockquote style="margin:1em 0;padding-left:1em;border-left:3px solid #ccc")";
        case Frame::Kind::Hidden: return "details";
        case Frame::Kind::Indent: return R"(div style="margin-left:1.5em")";
        case Frame::Kind::Footnotes: return R"(ol style="font-size:90%")";
        case Frame::Kind::List:
            return frame.counter == 0     ? "ul"
                   : frame.counter == '1' ? "ol"
                                          : QStringLiteral(R"(ol type="%1")").arg(frame.counter);
        case Frame::Kind::Item: {
            const bool isFootnote = !m_open.empty() && m_open.back().first.kind == Frame::Kind::Footnotes;
            return frame.counter == 0
                       ? "li"
                       : QString(isFootnote ? R"(li value="%1" id="note-%1")" : R"(li value="%1")").arg(frame.number);
        }
        case Frame::Kind::Table:
            return QStringLiteral(R"(table%1 style="border-collapse:collapse;%2")")
                .arg(frame.isRuled ? R"( border="1")" : "", !floating.isEmpty() ? floating
                                                            : frame.isRuled     ? "margin:1em 0;border-color:#bbb"
                                                                                : "margin:1em auto");
        case Frame::Kind::Row: return "tr";
        case Frame::Kind::Cell: return htmlCellOf(frame) + R"( style="padding:0.1em 0.4em;vertical-align:top")";
        case Frame::Kind::Figure: break;
        }
        // Its caption is no wider than it is.
        return QStringLiteral(R"(figure style="%1")")
            .arg(floating.isEmpty() ? "margin:1em 0" : floating + "width:min-content;min-width:14em");
    }

    QString stoneHtml(const QString& code) {
        constexpr int pixels = 20;
        QString& html = m_stones[code];
        if (html.isEmpty())
            html = imageHtml(Rasterizer().image(smallStone(code, 3 * pixels, Qt::black)), {pixels, pixels}, code,
                             R"( style="vertical-align:text-bottom")");
        return html;
    }

    QString blockHtml(const Block& block) {
        QString words;
        for (const Run& run : block.mergedRuns())
            words += run.kind == Run::Kind::Stone ? stoneHtml(run.text) : runHtml(run);
        switch (block.kind) {
        case Block::Kind::Heading: return QStringLiteral("<h%1>%2</h%1>").arg(QString::number(block.number), words);
        case Block::Kind::Code: return "<pre>" + escaped(block.text()) + "</pre>";
        case Block::Kind::Rule: return QStringLiteral("<hr>");
        case Block::Kind::Label:
            return block.isSpoilerTitle() ? "<summary>" + words + "</summary>" : "<p><b>" + words + "</b></p>";
        case Block::Kind::Caption:
            return R"(<p style="margin:0.3em 0;text-align:center;font-size:90%">)" + words + "</p>";
        case Block::Kind::Picture:
            if (const QImage image = m_post.pictures.load(block.address); !image.isNull())
                words = imageHtml(image, block.number > 0 ? image.size() * block.number / image.width() : image.size(),
                                  block.text());
            return figureHtml(words);
        default: return words.isEmpty() ? words : "<p>" + words + "</p>";
        }
    }

    const WholePost& m_post;
    const FigureWriter& m_figure;
    QString m_html;
    /// The open frames, with the names of their elements.
    std::vector<std::pair<Frame, QString>> m_open;
    QHash<QString, QString> m_stones;
};

} // namespace

QString htmlCellOf(const Frame& cell) {
    return (cell.isHeader ? "th" : "td") +
           (cell.number > 1 ? QStringLiteral(R"( colspan="%1")").arg(cell.number) : QString()) +
           (cell.rows > 1 ? QStringLiteral(R"( rowspan="%1")").arg(cell.rows) : QString());
}

Result<QString> embeddedFigure(const SourcedDiagram& diagram, const ImageOptions& options, ImageMaker& bareMaker,
                               ImageType type) {
    return bareMaker.encode(diagram, type).map([&](const QByteArray& bytes) {
        constexpr qreal cssPixelsPerMillimetre = 96 / millimetresPerInch;
        const Scene scene = bareMaker.scene(diagram.diagram);
        const qreal millimetres = bareMaker.millimetresAcross(scene);
        const bool isSized = options.cell > 0 || options.width > 0;
        const qreal scale = millimetres > 0 ? millimetres * cssPixelsPerMillimetre / scene.size.width()
                            : isSized       ? 1
                                            : metricsOf(diagram.diagram).scaleInText;
        const Captions captions = options.captions ? captionsOf(diagram.diagram) : Captions();
        QStringList parts{
            captionHtml(captions.header),
            imageHtml(bytes, type == ImageType::Svg ? "svg+xml" : "png", scene.size * scale, describe(diagram.diagram)),
            captionHtml(captions.footer)};
        parts.removeAll(QString());
        return figureHtml(parts.join(u"<br>"));
    });
}

Result<QString> htmlBody(const WholePost& post, const FigureWriter& figure) {
    return BodyWriter(post, figure).write();
}

QString htmlPage(const QString& title, const QString& body) {
    return page.arg(escaped(title.simplified()), body);
}

} // namespace boardmark
