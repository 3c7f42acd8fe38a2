// The table of file formats that hold a whole post, and the same post for the clipboard.
#pragma once

#include "views/publish/post/post_options.h"
#include "views/publish/post/whole_post.h"

namespace boardmark {

struct PostFormat {
    enum class Medium : quint8 {
        Paper,
        Browser,
        Reader,
        Text, ///< its diagrams and pictures are files beside it
    };

    /// Without the dot, and separated by spaces. The first is the usual one.
    QStringView suffixes;
    const char* title; ///< untranslated
    Medium medium;
    Result<QByteArray> (*write)(const WholePost& post, const PostOptions& options, const Progress& progress);
    /// What it cannot hold of a post.
    QStringList (*lossesOf)(const WholePost& post);

    bool isOnPaper() const { return medium == Medium::Paper; }
    bool linksImages() const { return medium == Medium::Text; }
    QString suffix() const { return suffixes.toString().section(u' ', 0, 0); }
};

std::span<const PostFormat> allPostFormats();
/// Null if there is none.
const PostFormat* postFormatOf(QStringView suffix);

/// What no export that is made from a post's blocks can hold.
QStringList lossesOfBlocks(const WholePost& post);
/// HTML for the clipboard, with its pictures as PNG.
Result<QString> richTextOf(const WholePost& post, const ImageOptions& image);
/// Cells are separated by tabs.
QString plainTextOf(const WholePost& post);

} // namespace boardmark
