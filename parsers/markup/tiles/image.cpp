#include "parsers/markup/tiles/image.h"

namespace boardmark::tiles {
namespace {

void readFileName(QStringView text, TextRange url, Image& image) {
    url = trimmed(text, url);
    image.name = {url.begin, url.begin};
    for (; image.name.end < url.end; ++image.name.end) {
        const QChar character = text[image.name.end];
        if (character == u'?' || character == u'#')
            break;
        if (character == u'/' || character == u'\\') {
            image.isInline = image.name.length() == 6 && hasAt(text, image.name.begin, u"inline");
            image.name.begin = image.name.end + 1;
        }
    }
    image.isGif = image.name.length() > 4 && hasAt(text, image.name.end - 4, u".gif");
    image.name.end -= image.isGif ? 4 : 0;
}

} // namespace

std::optional<Image> ImageReader::imageAt(int at) {
    if (!isTagAt(m_text, at, u"<img"))
        return std::nullopt;
    Image image;
    int rest = at + 4;
    std::optional<Attribute> source = prose::nextAttribute(m_text, rest);
    while (source && !source->isNamed(m_text, u"src"))
        source = prose::nextAttribute(m_text, rest);
    if (!source)
        return std::nullopt;
    readFileName(m_text, source->value, image);
    // Nearly every tile is followed by a tag, and then its other attributes need not be read.
    const int angle = m_angles.from(rest);
    const std::optional<int> end = hasAt(m_text, angle, u"><") ? angle + 1 : prose::endAfterAttributes(m_text, rest);
    if (!end)
        return std::nullopt;
    image.tag = {at, *end};
    return image;
}

} // namespace boardmark::tiles
