#include "views/publish/web/article_html.h"

#include "model/games/description.h"
#include "views/render/article/text_block.h"

#include <QHash>
#include <QUrl>

namespace boardmark {
namespace {

using article::Block;
using article::Frame;
using article::Run;

QString runHtml(const article::Run& run) {
    using Script = article::TextStyle::Script;
    const article::TextStyle& style = run.style;
    QString html = escapedHtml(run.text).replace(u'\n', QStringLiteral("<br/>"));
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
    return QStringLiteral(R"(<a href="%1">%2</a>)")
        .arg(QString::fromLatin1(QUrl(*style.link).toEncoded()).toHtmlEscaped(), html);
}

QString imageHtml(const EmbeddedPicture& file, const std::function<QString(const EmbeddedPicture&)>& addressOf,
                  QSize size, const QString& description, const char* more = "") {
    const QString address =
        addressOf
            ? addressOf(file)
            : QStringLiteral("data:image/%1;base64,%2").arg(file.type, QString::fromLatin1(file.bytes.toBase64()));
    return QStringLiteral(R"(<img src="%1" width="%2" height="%3" alt="%4"%5/>)")
        .arg(address, QString::number(size.width()), QString::number(size.height()), escapedHtml(description), more);
}

QString figureHtml(const QString& content) {
    // Tiles bring their own block.
    return content.startsWith(u"<div") ? content : R"(<p class="figure" style="text-align:center">)" + content + "</p>";
}

class BodyWriter {
public:
    BodyWriter(const PictureFolder& pictures, const HtmlParts& parts) : m_pictures(pictures), m_parts(parts) {}

    Result<QString> write(std::span<const Block> blocks) && {
        for (const Block& block : blocks) {
            closeTo(block.sharedFrames);
            while (m_open.size() < block.frames.size())
                open(blocks.subspan(&block - blocks.data()));
            Result<QString> content =
                block.kind == Block::Kind::Diagram ? m_parts.diagram(block.number).map(figureHtml) : blockHtml(block);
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

    /// Opens the next frame of the first block.
    void open(std::span<const Block> rest) {
        const Frame& frame = rest.front().frames[m_open.size()];
        QString tag = openingTagOf(frame);
        // Converters keep nothing of a <figure> but one picture and one caption below it.
        if (const size_t count = frame.kind == Frame::Kind::Figure ? article::countInFrame(rest, m_open.size()) : 0;
            count > 0 && count <= 2 && rest.front().isFigure() &&
            (count == 1 || (rest[1].kind == Block::Kind::Caption && rest[1].frames.size() == m_open.size() + 1)))
            tag.replace(0, 3, QStringLiteral("figure"));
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
        case Frame::Kind::Hidden: return m_parts.notesFile ? "div" : "details";
        case Frame::Kind::Indent: return R"(div style="margin-left:1.5em")";
        case Frame::Kind::Footnotes: return R"(ol style="font-size:90%")";
        case Frame::Kind::List:
            return frame.counter == 0     ? "ul"
                   : frame.counter == '1' ? "ol"
                                          : QStringLiteral(R"(ol type="%1")").arg(frame.counter);
        case Frame::Kind::Item: {
            const bool isFootnote = !m_open.empty() && m_open.back().first.kind == Frame::Kind::Footnotes;
            const bool isInList = !m_open.empty() && m_open.back().first.isList();
            return !isInList ? "div"
                   : m_open.back().first.counter == 0
                       ? "li"
                       : QString(!isFootnote         ? R"(li value="%1")"
                                 : m_parts.notesFile ? R"(li value="%1" id="note-%1" epub:type="footnote")"
                                                     : R"(li value="%1" id="note-%1")")
                             .arg(frame.number);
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
        return QStringLiteral(R"(div class="box" style="%1")")
            .arg(floating.isEmpty() ? "margin:1em 0" : floating + "width:min-content;min-width:14em");
    }

    QString wordsHtml(const Block& block) const {
        QString html;
        std::optional<int> move;
        for (const Run& run : block.mergedRuns()) {
            if (move != run.style.move)
                html +=
                    (move ? "</span>" : "") +
                    (run.style.move ? QStringLiteral(R"(<span data-position="%1">)").arg(*run.style.move) : QString());
            move = run.style.move;
            if (run.kind == Run::Kind::Footnote)
                html += QStringLiteral(R"(<sup><a href="%1#note-%2"%3>%4</a></sup>)")
                            .arg(m_parts.notesFile.value_or(QString()), run.text.sliced(1).chopped(1),
                                 m_parts.notesFile ? R"( epub:type="noteref")" : "", escapedHtml(run.text));
            else
                html += run.isSymbol() ? m_parts.symbol(run) : runHtml(run);
        }
        return move ? html + "</span>" : html;
    }

    QString blockHtml(const Block& block) const {
        QString words = wordsHtml(block);
        switch (block.kind) {
        case Block::Kind::Heading:
            return QStringLiteral("<h%1%2>%3</h%1>")
                .arg(QString::number(block.number), m_parts.notesFile ? " id=\"" + anchorOf(block) + u'"' : QString(),
                     words);
        case Block::Kind::Code: return "<pre>" + escapedHtml(block.text()) + "</pre>";
        case Block::Kind::Rule: return QStringLiteral("<hr/>");
        case Block::Kind::Label:
            return block.isSpoilerTitle() && !m_parts.notesFile ? "<summary>" + words + "</summary>"
                                                                : "<p><b>" + words + "</b></p>";
        case Block::Kind::Caption:
            return QStringLiteral(R"(<%1 style="margin:0.3em 0;text-align:center;font-size:0.9em">%2</%1>)")
                .arg(!m_open.empty() && m_open.back().second == u"figure" ? u"figcaption" : u"p", words);
        case Block::Kind::Picture:
            if (const QImage image = m_pictures.load(block.address); !image.isNull())
                words = imageHtml(embeddedPictureOf(image), m_parts.addressOf,
                                  block.number > 0 ? image.size() * block.number / image.width() : image.size(),
                                  block.text());
            return figureHtml(words);
        default:
            return words.isEmpty()
                       ? words
                       : (block.role == Block::Role::Byline ? R"(<p class="byline">)" : "<p>") + words + "</p>";
        }
    }

    const PictureFolder& m_pictures;
    const HtmlParts& m_parts;
    QString m_html;
    /// The open frames, with the names of their elements.
    std::vector<std::pair<Frame, QString>> m_open;
};

} // namespace

QString htmlCellOf(const Frame& cell) {
    return (cell.isHeader ? "th" : "td") +
           (cell.number > 1 ? QStringLiteral(R"( colspan="%1")").arg(cell.number) : QString()) +
           (cell.rows > 1 ? QStringLiteral(R"( rowspan="%1")").arg(cell.rows) : QString());
}

QString escapedHtml(const QString& text) {
    QString html;
    for (const QChar character : text.toHtmlEscaped()) {
        if (QStringView(u"[{$").contains(character))
            html += "&#" + QString::number(character.unicode()) + u';';
        else if ((character < u' ' && character != u'\n' && character != u'\t') || character.unicode() >= 0xfffe)
            html += QChar::ReplacementCharacter;
        else
            html += character;
    }
    return html;
}

QString anchorOf(const Block& heading) {
    return "heading-" + QString::number(heading.position);
}

QString fontRule(QString family) {
    family.removeIf(
        [](QChar character) { return !character.isLetterOrNumber() && !QStringView(u" -_.+").contains(character); });
    return QStringLiteral("body { font-family: \"%1\", serif; }\n").arg(family);
}

QSize cssSizeOf(const Diagram& diagram, const Scene& scene, const ImageMaker& maker) {
    constexpr qreal cssPixelsPerMillimetre = 96 / millimetresPerInch;
    // Boards are drawn larger than they need be among text.
    constexpr qreal usualScale = 0.82;
    const qreal millimetres = maker.millimetresAcross(scene);
    const bool isSized = maker.options().cell > 0 || maker.options().width > 0;
    return scene.size * (millimetres > 0 ? millimetres * cssPixelsPerMillimetre / scene.size.width()
                         : isSized       ? 1
                                         : usualScale * metricsOf(diagram).scaleInText);
}

HtmlParts imageParts(const WholePost& post, const ImageOptions& options, ImageType type,
                     const std::function<QString(const EmbeddedPicture&)>& addressOf) {
    const auto diagram = [&post, type, addressOf,
                          maker = std::make_shared<ImageMaker>(makerWithoutCaptions(options))](int index) {
        const SourcedDiagram item = post.diagrams.at(index);
        return maker->encode(item, type).map([&](const QByteArray& bytes) {
            return imageHtml({bytes, type == ImageType::Svg ? "svg+xml" : "png"}, addressOf,
                             cssSizeOf(item.diagram, maker->scene(item.diagram), *maker), describe(item.diagram));
        });
    };
    const auto symbol = [addressOf, artwork = Artwork(options.style),
                         known = QHash<QString, QString>()](const Run& run) mutable {
        constexpr int pixels = 20;
        QString& html = known[run.text];
        if (html.isEmpty())
            html = imageHtml(embeddedPictureOf(Rasterizer().image(symbolOf(run, artwork, Qt::black))), addressOf,
                             {pixels, pixels}, run.text, R"( style="width:1.2em;height:1.2em;vertical-align:-0.25em")");
        return html;
    };
    return {diagram, symbol, addressOf};
}

Result<QString> htmlBody(std::span<const Block> blocks, const PictureFolder& pictures, const HtmlParts& parts) {
    return BodyWriter(pictures, parts).write(blocks);
}

} // namespace boardmark
