#include "app/io/export/go_tile_export.h"

#include "parsers/api/capabilities.h"
#include "parsers/registry/registry.h"
#include "views/render/writers/gif_writer.h"
#include "views/render/writers/go_tile_images.h"

#include <QBuffer>
#include <QDir>

namespace boardmark {
namespace {

PendingFile tileFile(const QDir& folder, const go::Tile& tile, TileUse use) {
    const QImage image = tileImage(tile, use);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    GifWriter gif(buffer, image.size(), false);
    gif.addFrame(image);
    gif.finish();
    return {folder.filePath(tile.name + ".gif"), buffer.data()};
}

} // namespace

std::vector<PendingFile> tileSetFiles(const QString& folder) {
    const QDir inlineFolder(QDir(folder).filePath(QStringLiteral("inline")));
    std::vector<PendingFile> files;
    for (const go::Tile& tile : webPageFormat().as<TileImages>()->tileSet()) {
        files.push_back(tileFile(folder, tile, TileUse::Board));
        files.push_back(tileFile(inlineFolder, tile, TileUse::Inline));
    }
    return files;
}

std::vector<PendingFile> tileFiles(const QString& folder, const std::vector<go::Tile>& tiles) {
    std::vector<PendingFile> files;
    files.reserve(tiles.size());
    for (const go::Tile& tile : tiles)
        files.push_back(tileFile(folder, tile, TileUse::Board));
    return files;
}

} // namespace boardmark
