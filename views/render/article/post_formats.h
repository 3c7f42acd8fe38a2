// The table of file formats that hold a whole post, and the same post for the clipboard.
#pragma once

#include "views/render/article/whole_post.h"

#include <QPageSize>

namespace boardmark {

struct PostOptions {
    ImageOptions image;
    QPageSize::PageSizeId paper = QPageSize::A4;
    /// The file's name without its suffix. It is the title of a post without one, and starts the names of its images.
    QString name;

    QString imageName(int diagram) const { return name + u'-' + QString::number(diagram + 1) + ".png"; }
};

struct PostFormat {
    /// Without the dot, and separated by spaces. The first is the usual one.
    QStringView suffixes;
    const char* title; ///< untranslated
    bool isOnPaper;
    /// Its diagrams and pictures are files beside it.
    bool linksImages;
    Result<> (*write)(QIODevice& file, const WholePost& post, const PostOptions& options, const Progress& progress);
    /// What it cannot hold of a post.
    QStringList (*lossesOf)(const WholePost& post);

    QString suffix() const { return suffixes.toString().section(u' ', 0, 0); }
};

std::span<const PostFormat> allPostFormats();
/// Null if there is none.
const PostFormat* postFormatOf(QStringView suffix);

/// Renders without captions, which are written as text instead.
ImageMaker makerWithoutCaptions(ImageOptions image);

/// What no export that is made from a post's blocks can hold.
QStringList lossesOfBlocks(const WholePost& post);
/// HTML for the clipboard, with its pictures as PNG.
Result<QString> richTextOf(const WholePost& post, const ImageOptions& image);
/// Cells are separated by tabs.
QString plainTextOf(const WholePost& post);

} // namespace boardmark
