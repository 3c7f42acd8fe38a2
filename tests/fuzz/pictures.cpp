#include "tests/fuzz/pictures.h"

#include "parsers/pictures/picture_reader.h"
#include "parsers/registry/classify.h"

#include <algorithm>

namespace boardmark::fuzz {
namespace {

/// Interprets the bytes as commands to draw grids, checkerboards, stones and blots, since noise would never look like a
/// board.
class Canvas {
public:
    explicit Canvas(QByteArrayView commands)
        : m_commands(commands), m_width(next() + 1), m_height(next() + 1),
          m_pixels(static_cast<size_t>(m_width) * m_height, color()) {
        for (size_t index = 0; index < corners.size(); ++index)
            corners[index] = QPointF(index == 1 || index == 2 ? m_width : 0, index >= 2 ? m_height : 0) +
                             QPointF(next() - 100, next() - 100) / 2;
        constexpr int maxCommands = 40;
        for (int count = 0; count < maxCommands && !m_commands.empty(); ++count)
            draw();
    }

    pictures::Raster raster() const { return {m_pixels, m_width, m_height}; }
    pictures::Corners corners;

private:
    int next() {
        const int byte = m_commands.empty() ? 0 : static_cast<unsigned char>(m_commands.front());
        m_commands = m_commands.sliced(m_commands.empty() ? 0 : 1);
        return byte;
    }

    std::uint32_t color() { return 0xff000000U | 0x010101U * (next() * 37U % 256); }

    void draw() {
        const int kind = next() % 4;
        const int left = next() % 64;
        const int top = next() % 64;
        const int pitch = next() % 30 + 2;
        const int extent = pitch * (kind == 1 ? 8 : next() % 20 + 1);
        const std::uint32_t ink = color();
        const auto isInked = [=](int x, int y) {
            const int fromMiddleX = x % pitch - pitch / 2;
            const int fromMiddleY = y % pitch - pitch / 2;
            switch (kind) {
            case 0: return x % pitch == 0 || y % pitch == 0;
            case 1: return (x / pitch + y / pitch) % 2 == 1;
            case 2: return 4 * (fromMiddleX * fromMiddleX + fromMiddleY * fromMiddleY) < pitch * pitch;
            default: return extent < 40;
            }
        };
        for (int y = 0; y <= extent && top + y < m_height; ++y) {
            for (int x = 0; x <= extent && left + x < m_width; ++x) {
                if (isInked(x, y))
                    m_pixels[static_cast<size_t>(top + y) * m_width + left + x] = ink;
            }
        }
    }

    QByteArrayView m_commands;
    int m_width;
    int m_height;
    std::vector<std::uint32_t> m_pixels;
};

bool isValid(const pictures::Detection& detection) {
    const QRect area = areaOf(detection.diagram);
    return pictures::isConvex(detection.corners) && !area.isEmpty() &&
           std::max(area.width(), area.height()) <= maxBoardSide && detection.confidence >= 0 &&
           detection.confidence <= 1 &&
           std::all_of(detection.doubtful.begin(), detection.doubtful.end(),
                       [&](Cell cell) { return area.contains(cell); });
}

} // namespace

QString brokenPictureLaw(const QByteArray& bytes) {
    if (const Result<Input> input = classify("\x89PNG\r\n\x1a\n" + bytes); input && !input->isReadOnly())
        return QStringLiteral("A PNG was taken for a document.");
    static const pictures::PictureReader reader;
    const Canvas canvas(bytes);
    // The last byte asks for a search, or for one board within the corners, as the user does one at a time.
    const unsigned request = bytes.isEmpty() ? 0 : static_cast<unsigned char>(bytes.back()) % 3U;
    std::vector<pictures::Detection> detections;
    if (request == 0)
        detections = reader.find(canvas.raster());
    else if (const auto read = reader.read(canvas.raster(), canvas.corners, request == 1 ? Game::Go : Game::Chess))
        detections.push_back(*read);
    return std::all_of(detections.begin(), detections.end(), isValid) ? QString()
                                                                      : QStringLiteral("A detection is not valid.");
}

} // namespace boardmark::fuzz
