#include "app/io/tile_export.h"

#include "app/io/files.h"
#include "model/tr.h"
#include "parsers/markup/tiles/tile_names.h"
#include "parsers/markup/tiles/web_page.h"
#include "views/render/writers/gif_writer.h"
#include "views/render/writers/tile_images.h"

#include <QBuffer>
#include <QDir>

namespace boardmark {
namespace {

struct PendingFile {
    QString path;
    QByteArray bytes;
};

PendingFile tileFile(const QDir& folder, const tiles::Tile& tile, TileUse use) {
    const TilePart part = tile.part == tiles::Tile::Part::Whole  ? TilePart::Whole
                          : tile.part == tiles::Tile::Part::Left ? TilePart::Left
                                                                 : TilePart::Right;
    const QImage image = tileImage(tile.point, tile.closed, part, use);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    GifWriter gif(buffer, image.size(), false);
    gif.addFrame(image);
    gif.finish();
    return {folder.filePath(tile.name + ".gif"), buffer.data()};
}

QString writeTogether(const std::vector<PendingFile>& files) {
    FileBatch batch(static_cast<int>(files.size()), [&](int index) { return files[index].path; });
    for (int index = 0; index < static_cast<int>(files.size()); ++index) {
        if (QString error = batch.stage(index, files[index].bytes); !error.isEmpty())
            return error;
    }
    return batch.commit();
}

} // namespace

QString exportTileSet(const QString& folder) {
    const QDir inlineFolder(QDir(folder).filePath(QStringLiteral("inline")));
    if (!QDir().mkpath(inlineFolder.path()))
        return Tr::tr("Cannot create the folder %1.").arg(QDir::toNativeSeparators(inlineFolder.path()));
    std::vector<PendingFile> files;
    for (const tiles::Tile& tile : tiles::allTiles()) {
        files.push_back(tileFile(folder, tile, TileUse::Board));
        files.push_back(tileFile(inlineFolder, tile, TileUse::Inline));
    }
    return writeTogether(files);
}

QString exportWebPage(const QString& path, const std::vector<go::Diagram>& diagrams, const QString& title) {
    const auto page = tiles::webPage(diagrams, title);
    std::vector<PendingFile> files{{path, page.html.toUtf8()}};
    for (const tiles::Tile& tile : tiles::allTiles()) {
        if (page.tiles.contains(tile.name))
            files.push_back(tileFile(QFileInfo(path).dir(), tile, TileUse::Board));
    }
    return writeTogether(files);
}

} // namespace boardmark
