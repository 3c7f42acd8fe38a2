// The blocks of a post as they are published: with the diagrams' captions as text, and with figurines if wanted.
#pragma once

#include "views/publish/post/post_options.h"
#include "views/publish/post/whole_post.h"

namespace boardmark {

/// How a note such as "7 at 1" is written in a caption.
enum class NoteForm : quint8 { Stones, Words };

/// Each diagram is in a figure, with its captions above and below it.
article::Article preparedBlocks(const WholePost& post, const PostOptions& options, NoteForm notes = NoteForm::Stones);

/// Renders without captions, which are written as text instead.
ImageMaker makerWithoutCaptions(ImageOptions image);

/// A photograph or other picture of a post, as the file that an export holds.
struct EmbeddedPicture {
    QByteArray bytes;
    /// "png", "jpeg" or "svg+xml"
    const char* type = "png";
};

/// As PNG if it has transparency or few pixels, and otherwise as JPEG.
EmbeddedPicture embeddedPictureOf(const QImage& image);

} // namespace boardmark
