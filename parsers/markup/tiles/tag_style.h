// Writes new image tags like the ones that are there.
#pragma once

#include "parsers/markup/tiles/rows.h"
#include "parsers/markup/tiles/tile_names.h"

#include <unordered_map>

namespace boardmark::tiles {

/// How the author of a diagram writes image tags.
class TagStyle {
public:
    TagStyle(QStringView source, const TileRows& tiles);

    /// The edits that make `image` show another tile. `alt` is used unless the author's tags suggest another text.
    Replacements retag(const Image& image, const QString& name, const QString& alt) const;
    /// A new tag, written like `model`.
    QString tagFor(const QString& name, const QString& alt, const Image& model) const;

    /// The URL of a tile, with the folder and letter case of `model`.
    QString addressFor(const QString& name, const Image& model) const;

private:
    QString spelling(QString name, const Image& image) const;
    QString altFor(const Image& image, const QString& name, const QString& alt) const;
    QStringView altOf(const Image& image) const;

    QStringView m_source;
    /// The first image of each whole tile.
    std::unordered_map<const Tile*, const Image*> m_examples;
    const Image* m_lettered = nullptr;
    bool m_altsAreEmpty = false;
    QStringView m_tilde = u"~";
};

} // namespace boardmark::tiles
