// Writes GIF files.
#pragma once

#include <QImage>

#include <memory>

class QIODevice;
struct GifFileType;

namespace boardmark {

/// Writes a GIF frame by frame. Pixels that are less than half opaque become transparent.
class GifWriter {
public:
    GifWriter(QIODevice& device, QSize size, bool loops);
    ~GifWriter();
    Q_DISABLE_COPY_MOVE(GifWriter)

    void addComment(const QByteArray& text);
    /// `frame` is premultiplied and of the GIF's size. Only what differs from the frame before is stored.
    void addFrame(QImage frame, int milliseconds = 0);
    /// False if anything could not be written.
    bool finish();

private:
    GifFileType* m_file = nullptr;
    QImage m_previous;
    bool m_good = false;
};

} // namespace boardmark
