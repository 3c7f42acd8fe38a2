#include "app/io/export/post_export.h"

#include "app/io/export/diagram_sources.h"
#include "app/io/export/image_export.h"
#include "app/io/export/markdown_source.h"
#include "app/io/export/overwrite_checks.h"
#include "app/io/paths.h"
#include "model/games/description.h"
#include "model/post/article_reader.h"
#include "model/text/tr.h"
#include "parsers/api/capabilities.h"
#include "parsers/editing/patch.h"
#include "parsers/registry/mentions.h"
#include "parsers/registry/registry.h"
#include "views/publish/web/article_html.h"
#include "views/publish/web/web_page.h"

#include <QDir>
#include <QFileInfo>
#include <QSet>

#include <map>

namespace boardmark {
namespace {

PostOptions optionsOf(const PostExport& job) {
    PostOptions options = job.options;
    options.name = QFileInfo(job.path).completeBaseName();
    return options;
}

QString besideExport(const PostExport& job, const QString& name) {
    return folderOf(job.path) + name;
}

Result<> stageImages(FileBatch& files, const WholePost& post, const PostExport& job, const Progress& progress) {
    ImageMaker maker = makerWithoutCaptions(job.options.image);
    Result<> staged;
    for (int index = 0; staged && index < post.diagrams.count; ++index) {
        const SourcedDiagram item = post.diagrams.at(index);
        staged = checkNotCancelled(progress, index)
                     .and_then([&] { return maker.encode(item, ImageType::Png); })
                     .and_then([&](const QByteArray& png) { return files.stage(index, png); });
        if (staged && !job.overwrites)
            staged = checkMayOverwrite(job.imagePath(index), job.options.image.originMark, item.source);
    }
    return staged;
}

} // namespace

WholePost wholePostOf(const DecodedText& document, const std::vector<Span>& spans, const Dialect& dialect,
                      const QString& path) {
    // The spans may not have followed a comment that was just typed far from them.
    const std::vector<Span> shown = uncommentedSpans({document.text, spans, &dialect});
    const Post post{document.text, shown, &dialect};
    const SyntaxTree tree = treeOf(post);
    WholePost whole{.diagrams = diagramsIn(document, shown, &dialect), .pictures = PictureFolder(path)};
    whole.blocks = article::articleOf({.tree = tree,
                                       .text = post.text,
                                       .sideOf = [&](int index) { return sideOf(post, index); },
                                       .unknown = &whole.unknown,
                                       .gameOf = [&](int index) { return gameTextOf(post, index); }});
    whole.mentions = [text = document.text, shown, dialect = &dialect] { return mentionsOf({text, shown, dialect}); };
    whole.problems = [exercises = whole.diagrams.exercises] {
        std::vector<Exercise> problems = exercises();
        std::erase_if(problems, std::not_fn(isMeantToBeSolved));
        return problems;
    };
    if (&dialect == dialectNamed(u"markdown"))
        whole.markdown = markdownSourceOf(post, tree, document.format.lineEnd);
    return whole;
}

QString PostExport::imagePath(int diagram) const {
    return besideExport(*this, optionsOf(*this).imageName(diagram));
}

std::vector<PendingFile> PostExport::picturesToCopy(const WholePost& post) const {
    std::vector<PendingFile> copies;
    QSet<QString> seen;
    for (const article::Block& block : post.blocks) {
        const QString found = format->linksImages() && block.kind == article::Block::Kind::Picture
                                  ? post.pictures.find(block.address)
                                  : QString();
        if (found.isEmpty() || seen.contains(found))
            continue;
        seen += found;
        const Result<QByteArray> bytes = readFile(post.pictures.pathOf(found));
        if (PendingFile copy{besideExport(*this, found), bytes.value_or("")};
            bytes && (!exists(copy.path) || copy.overwritesDifferentFile()))
            copies.push_back(std::move(copy));
    }
    return copies;
}

Result<> exportPost(const WholePost& post, const PostExport& job, const Progress& progress) {
    const ContentWriter write = [&](QIODevice& file) {
        const Progress unlessStopped = [&](int done) { return checkNotCancelled(progress, done).has_value(); };
        return job.format->write(post, optionsOf(job), unlessStopped).and_then([&](const QByteArray& bytes) {
            file.write(bytes);
            return checkNotCancelled(progress, post.diagrams.count);
        });
    };
    if (!job.format->linksImages())
        return writeFile(job.path, write);

    const int count = post.diagrams.count;
    const std::vector<PendingFile> pictures = job.picturesToCopy(post);
    FileBatch files(count + 1 + static_cast<int>(pictures.size()), [&](int index) {
        return index < count ? job.imagePath(index) : index == count ? job.path : pictures[index - count - 1].path;
    });
    Result<> staged = stageImages(files, post, job, progress).and_then([&] { return files.stage(count, write); });
    for (int index = 0; staged && index < std::ssize(pictures); ++index) {
        if (!job.overwrites && exists(pictures[index].path))
            return fileExistsError(pictures[index].path);
        QFileInfo(pictures[index].path).dir().mkpath(QStringLiteral("."));
        staged = files.stage(count + 1 + index, pictures[index].bytes);
    }
    return staged.and_then([&] { return files.commit(); });
}

QByteArray TilePage::html(const QString& title) const {
    return htmlPage(title, body).toUtf8();
}

Result<TilePage> tilePageOf(const WholePost& post, const ImageOptions& image) {
    const Format& format = webPageFormat();
    HtmlParts html = imageParts(post, image, ImageType::Svg);
    TilePage page{.losses = lossesOfBlocks(post)};
    std::map<QString, go::Tile> tiles;
    html.diagram = [&, asImage = html.diagram](int index) -> Result<QString> {
        const SourcedDiagram item = post.diagrams.at(index);
        if (gameOf(item.diagram) != format.game())
            return asImage(index);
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
    // Tiles have their captions with them.
    WholePost captioned = post;
    captioned.diagrams.at = [&](int index) {
        const SourcedDiagram item = post.diagrams.at(index);
        return gameOf(item.diagram) == format.game() ? SourcedDiagram{withCaption(item.diagram, {})} : item;
    };
    return htmlBody(preparedBlocks(captioned, {image}), post.pictures, html).map([&](const QString& body) {
        page.body = body;
        for (const auto& named : tiles)
            page.tiles.push_back(named.second);
        return page;
    });
}

} // namespace boardmark
