// Writes a whole post, prose and diagrams, as a web page, Markdown, PDF or rich text.
#pragma once

#include "app/io/files.h"
#include "model/go/tile.h"
#include "views/render/article/whole_post.h"

#include <QPageSize>

namespace boardmark {

WholePost wholePostOf(const DecodedText& document, const std::vector<Span>& spans);

struct PostExport {
    QString path;
    PostType type = PostType::Html;
    ImageOptions image;
    QPageSize::PageSizeId paper = QPageSize::A4;
    /// The images may replace any existing file, not only earlier exports.
    bool overwrites = false;

    /// The path of a diagram's image beside a Markdown file.
    QString imagePath(int diagram) const;
};

/// After an error or cancellation, no file is created or changed.
Result<> exportPost(const WholePost& post, const PostExport& job, const Progress& progress);
/// HTML for the clipboard, with its pictures as PNG.
Result<QString> richTextOf(const WholePost& post, const ImageOptions& image);
QString plainTextOf(const WholePost& post);

/// A web page whose Go diagrams are made of tiles.
struct TilePage {
    QString body;
    std::vector<go::Tile> tiles;
    /// Each message starts with its diagram's number.
    QStringList losses;

    QByteArray html(const QString& title) const;
};
Result<TilePage> tilePageOf(const WholePost& post, const ImageOptions& image);

} // namespace boardmark
