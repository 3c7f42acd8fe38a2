#include "app/io/export/post_export.h"

#include "app/io/export/diagram_sources.h"
#include "app/io/export/image_export.h"
#include "app/io/export/markdown_source.h"
#include "app/io/export/overwrite_checks.h"
#include "app/io/paths.h"
#include "model/games/description.h"
#include "model/post/article_reader.h"
#include "model/post/block_builder.h"
#include "model/text/tr.h"
#include "parsers/api/capabilities.h"
#include "parsers/editing/patch.h"
#include "parsers/registry/registry.h"
#include "views/render/article/article_html.h"

#include <QDir>
#include <QFileInfo>
#include <QSet>

#include <map>

namespace boardmark {
namespace {

PostOptions optionsOf(const PostExport& job) {
    return {job.image, job.paper, QFileInfo(job.path).completeBaseName()};
}

QString besideExport(const PostExport& job, const QString& name) {
    return job.path.left(job.path.lastIndexOf(u'/') + 1) + name;
}

Result<> stageImages(FileBatch& files, const WholePost& post, const PostExport& job, const Progress& progress) {
    ImageMaker maker = makerWithoutCaptions(job.image);
    Result<> staged;
    for (int index = 0; staged && index < post.diagrams.count; ++index) {
        const SourcedDiagram item = post.diagrams.at(index);
        staged = checkNotCancelled(progress, index)
                     .and_then([&] { return maker.encode(item, ImageType::Png); })
                     .and_then([&](const QByteArray& png) { return files.stage(index, png); });
        if (staged && !job.overwrites)
            staged = checkMayOverwrite(job.imagePath(index), job.image.originMark, item.source);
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
    if (&dialect == dialectNamed(u"markdown"))
        whole.markdown = markdownSourceOf(post, tree, document.format.lineEnd);
    return whole;
}

WholePost wholePostOf(const Excerpt& excerpt) {
    using article::Block;
    article::BlockBuilder builder;
    const auto addProse = [&](const Prose& prose) {
        for (const Prose::Part& part : prose.parts()) {
            for (const QString& paragraph : withLineFeeds(part.text).split(QStringLiteral("\n\n"))) {
                const bool isHeading = part.style == Prose::Style::Heading;
                builder.startBlock(isHeading ? Block::Kind::Heading : Block::Kind::Paragraph, isHeading ? 2 : 0);
                for (const QStringView line : QStringView(paragraph).tokenize(u'\n')) {
                    builder.breakLine({});
                    builder.addWords(line, 0, {.bold = part.style == Prose::Style::MainLine});
                }
            }
        }
    };
    addProse(excerpt.introduction);
    std::vector<Diagram> diagrams;
    for (const CommentedDiagram& passage : excerpt.passages) {
        addProse(passage.leadIn);
        builder.add(Block{.kind = Block::Kind::Diagram, .number = static_cast<int>(diagrams.size())});
        diagrams.push_back(passage.diagram);
        addProse(passage.prose);
    }
    return {std::move(builder).finish(), diagramsOf(std::move(diagrams))};
}

QString PostExport::imagePath(int diagram) const {
    return besideExport(*this, optionsOf(*this).imageName(diagram));
}

std::vector<PendingFile> PostExport::picturesToCopy(const WholePost& post) const {
    std::vector<PendingFile> copies;
    QSet<QString> seen;
    for (const article::Block& block : post.blocks) {
        const QString found = format->linksImages && block.kind == article::Block::Kind::Picture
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
        return job.format->write(file, post, optionsOf(job), progress).and_then([&] {
            return checkNotCancelled(progress, post.diagrams.count);
        });
    };
    if (!job.format->linksImages)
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
    ImageMaker maker = makerWithoutCaptions(image);
    TilePage page{.losses = lossesOfBlocks(post)};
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
    return htmlBody(post, figure).map([&](const QString& body) {
        page.body = body;
        for (const auto& named : tiles)
            page.tiles.push_back(named.second);
        return page;
    });
}

} // namespace boardmark
