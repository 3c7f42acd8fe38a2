#include "views/render/art/artwork.h"

#include "views/render/art/symbols.h"

namespace boardmark {

StampPointer Artwork::stamp(const Key& key, const std::function<std::vector<PaintedPath>()>& draw) {
    StampPointer& stamp = m_stamps[key];
    if (!stamp) {
        // The name includes the theme, so that SVGs inlined in one web page do not use each other's definitions.
        const QByteArray name = QByteArray(key.data(), key.size()).append(theme().name[0]).replace(' ', "");
        stamp = std::make_shared<const Stamp>(Stamp{name, draw()});
    }
    return stamp;
}

StampPointer Artwork::hatch() {
    return stamp({'h', ' ', ' '}, hatchPaths);
}

StampPointer Artwork::placeholder() {
    return stamp({'u', ' ', ' '}, placeholderPaths);
}

} // namespace boardmark
