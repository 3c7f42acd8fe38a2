// Writes a whole post, prose and diagrams, to a file and the files beside it.
#pragma once

#include "app/io/files.h"
#include "model/go/tile.h"
#include "parsers/registry/dialects.h"
#include "views/publish/post_formats.h"

namespace boardmark {

/// `path` is the document's, if it has one.
WholePost wholePostOf(const DecodedText& document, const std::vector<Span>& spans, const Dialect& dialect,
                      const QString& path = {});

struct PostExport {
    QString path;
    const PostFormat* format = nullptr;
    /// Its name comes from `path`.
    PostOptions options;
    /// The images may replace any existing file, not only earlier exports.
    bool overwrites = false;

    /// The path of a diagram's image, in a format that links its images.
    QString imagePath(int diagram) const;
    /// The post's own pictures that such a format needs beside it, unless they are there already.
    std::vector<PendingFile> picturesToCopy(const WholePost& post) const;
};

/// After an error or cancellation, no file is created or changed.
Result<> exportPost(const WholePost& post, const PostExport& job, const Progress& progress);

/// A web page whose Go diagrams are made of tiles.
struct TilePage {
    QString body;
    std::vector<go::Tile> tiles;
    QStringList losses;

    QByteArray html(const QString& title) const;
};

Result<TilePage> tilePageOf(const WholePost& post, const ImageOptions& image);

} // namespace boardmark
