#include "app/io/tile_export.h"

#include "app/io/files.h"
#include "model/tr.h"
#include "parsers/registry.h"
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

PendingFile tileFile(const QDir& folder, const go::Tile& tile, TileUse use) {
    const QImage image = tileImage(tile, use);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    GifWriter gif(buffer, image.size(), false);
    gif.addFrame(image);
    gif.finish();
    return {folder.filePath(tile.name + ".gif"), buffer.data()};
}

Result<> writeTogether(const std::vector<PendingFile>& files) {
    FileBatch batch(static_cast<int>(files.size()), [&](int index) { return files[index].path; });
    for (int index = 0; index < static_cast<int>(files.size()); ++index) {
        if (Result<> staged = batch.stage(index, files[index].bytes); !staged)
            return staged;
    }
    return batch.commit();
}

} // namespace

Result<> exportTileSet(const QString& folder) {
    const QDir inlineFolder(QDir(folder).filePath(QStringLiteral("inline")));
    if (!QDir().mkpath(inlineFolder.path()))
        return failure(Tr::tr("Cannot create the folder %1.").arg(QDir::toNativeSeparators(inlineFolder.path())));
    std::vector<PendingFile> files;
    for (const go::Tile& tile : webPageFormat().tileSet()) {
        files.push_back(tileFile(folder, tile, TileUse::Board));
        files.push_back(tileFile(inlineFolder, tile, TileUse::Inline));
    }
    return writeTogether(files);
}

Result<> exportWebPage(const QString& path, const WebPage& page) {
    std::vector<PendingFile> files{{path, page.html.toUtf8()}};
    for (const go::Tile& tile : page.tiles)
        files.push_back(tileFile(QFileInfo(path).dir(), tile, TileUse::Board));
    return writeTogether(files);
}

} // namespace boardmark
