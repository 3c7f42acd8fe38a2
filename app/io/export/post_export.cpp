#include "app/io/export/post_export.h"

#include "app/io/export/diagram_sources.h"
#include "app/io/export/image_export.h"
#include "app/io/export/overwrite_checks.h"
#include "model/games/description.h"
#include "model/text/tr.h"
#include "parsers/api/capabilities.h"
#include "parsers/editing/patch.h"
#include "parsers/registry/registry.h"
#include "views/render/article/article_html.h"
#include "views/render/article/article_markdown.h"
#include "views/render/article/article_pages.h"

#include <QFileInfo>

#include <map>

namespace boardmark {
namespace {

/// Renders without captions, which are written as text instead.
ImageMaker makerWithoutCaptions(ImageOptions image) {
    image.captions = false;
    return ImageMaker(image);
}

Result<QString> bodyOf(const WholePost& post, const ImageOptions& image, ImageType type, const Progress& progress) {
    ImageMaker maker = makerWithoutCaptions(image);
    return htmlBody(post.blocks, [&](int index) {
        return checkNotCancelled(progress, index).and_then([&] {
            return embeddedFigure(post.diagrams.at(index), image, maker, type);
        });
    });
}

Result<> exportMarkdown(const WholePost& post, const PostExport& job, const Progress& progress) {
    const int count = post.diagrams.count;
    FileBatch files(count + 1, [&](int index) { return index < count ? job.imagePath(index) : job.path; });
    ImageMaker maker = makerWithoutCaptions(job.image);
    for (int index = 0; index < count; ++index) {
        const SourcedDiagram item = post.diagrams.at(index);
        Result<> staged = checkNotCancelled(progress, index)
                              .and_then([&] { return maker.encode(item, ImageType::Png); })
                              .and_then([&](const QByteArray& png) { return files.stage(index, png); });
        if (staged && !job.overwrites)
            staged = checkMayOverwrite(job.imagePath(index), job.image.originMark, item.source);
        if (!staged)
            return staged;
    }
    const QString text =
        markdownOf(post, job.image.captions, [&](int index) { return job.imagePath(index).section(u'/', -1); });
    return files.stage(count, text.toUtf8()).and_then([&] { return files.commit(); });
}

} // namespace

WholePost wholePostOf(const DecodedText& document, const std::vector<Span>& spans) {
    return {article::readWhole(Post{document.text, spans}.prose()), diagramsIn(document, spans)};
}

QString PostExport::imagePath(int diagram) const {
    return path.left(path.lastIndexOf(u'.')) + u'-' + QString::number(diagram + 1) + ".png";
}

Result<> exportPost(const WholePost& post, const PostExport& job, const Progress& progress) {
    if (job.type == PostType::Markdown)
        return exportMarkdown(post, job, progress);
    const QString title = post.title(QFileInfo(job.path).completeBaseName());
    return writeFile(job.path, [&](QIODevice& file) {
        if (job.type == PostType::Html)
            return bodyOf(post, job.image, ImageType::Svg, progress).map([&](const QString& body) {
                file.write(htmlPage(title, body).toUtf8());
            });
        return writeArticlePdf(file, post, title, job.image, job.paper, progress).and_then([&] {
            return checkNotCancelled(progress, post.diagrams.count);
        });
    });
}

Result<QString> richTextOf(const WholePost& post, const ImageOptions& image) {
    return bodyOf(post, image, ImageType::Png, [](int) { return true; }).map([](const QString& body) {
        return R"(<html><head><meta charset="utf-8"></head><body>)" + body + "</body></html>";
    });
}

QString plainTextOf(const WholePost& post) {
    QStringList paragraphs;
    for (const article::Block& block : post.blocks)
        paragraphs += block.kind == article::Block::Kind::Diagram ? describe(post.diagrams.at(block.number).diagram)
                                                                  : block.text();
    return paragraphs.join(u"\n\n");
}

QByteArray TilePage::html(const QString& title) const {
    return htmlPage(title, body).toUtf8();
}

Result<TilePage> tilePageOf(const WholePost& post, const ImageOptions& image) {
    const Format& format = webPageFormat();
    ImageMaker maker = makerWithoutCaptions(image);
    TilePage page;
    std::map<QString, go::Tile> tiles;
    const auto figure = [&](int index) -> Result<QString> {
        const SourcedDiagram item = post.diagrams.at(index);
        if (gameOf(item.diagram) != format.game())
            return embeddedFigure(item, image, maker, ImageType::Svg);
        const Conversion conversion = format.fitAll(item.diagram);
        for (const QString& loss : conversion.losses)
            page.losses += Tr::tr("Diagram %1: %2").arg(index + 1).arg(loss);
        QStringList parts;
        for (const Diagram& part : conversion.diagrams) {
            parts += format.write(part);
            for (const go::Tile& tile : format.as<TileImages>()->tilesOf(part))
                tiles[tile.name] = tile;
        }
        return parts.join(u'\n');
    };
    return htmlBody(post.blocks, figure).map([&](const QString& body) {
        page.body = body;
        for (const auto& named : tiles)
            page.tiles.push_back(named.second);
        return page;
    });
}

} // namespace boardmark
