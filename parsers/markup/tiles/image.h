// Reads an `img` tag far enough to tell which file it shows.
#pragma once

#include "parsers/prose/html/tags.h"

namespace boardmark::tiles {

using prose::Attribute;
using prose::attributeOf;
using prose::isTagAt;

struct Image {
    TextRange tag;
    /// The file's name without its folder, and without ".gif" if it is one.
    TextRange name;
    /// Whether it is from the smaller set for use within sentences.
    bool isInline = false;
    bool isGif = false;
};

/// Queries in text order take linear time.
class ImageReader {
public:
    explicit ImageReader(QStringView text) : m_text(text), m_angles(text, u'>') {}

    std::optional<Image> imageAt(int at);

private:
    QStringView m_text;
    NextOccurrence m_angles;
};

} // namespace boardmark::tiles
