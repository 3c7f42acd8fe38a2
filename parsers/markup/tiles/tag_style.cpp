#include "parsers/markup/tiles/tag_style.h"

#include <algorithm>

namespace boardmark::tiles {
namespace {

int halvesOf(QStringView name) {
    return widthOf(name, 2);
}

/// `value` with the same quotation marks as `written`, adding some if it needs them.
QString quotedLike(QStringView written, const QString& value) {
    const bool plain = !value.isEmpty() && !value.contains(u' ');
    if (written.startsWith(u'\''))
        return u'\'' + QString(value).replace("'", "&#39;") + u'\'';
    return written.startsWith(u'"') || !plain ? u'"' + value + u'"' : value;
}

} // namespace

TagStyle::TagStyle(QStringView source, const TileRows& tiles) : m_source(source) {
    for (const std::vector<Image>& row : tiles.rows) {
        for (const Image& image : row) {
            const QStringView name = image.name.in(source);
            const Tile* tile = tileNamed(name);
            if (!tile)
                continue;
            if (tile->part == Tile::Part::Whole)
                m_examples.try_emplace(tile, &image);
            if (!m_lettered && name[0].isLetter())
                m_lettered = &image;
            if (name[1] == u'%')
                m_tilde = name.sliced(1, 3);
        }
    }
    const auto hasText = [&](const auto& example) { return !altOf(*example.second).isEmpty(); };
    m_altsAreEmpty = !m_examples.empty() && std::ranges::none_of(m_examples, hasText);
}

QString TagStyle::spelling(QString name, const Image& image) const {
    const QStringView old = image.name.in(m_source);
    const Image* model = tileNamed(old) && old[0].isLetter() ? &image : m_lettered;
    if (model && m_source[model->name.begin].isLower())
        name = name.toLower();
    return name.replace(u'~', m_tilde.toString());
}

QStringView TagStyle::altOf(const Image& image) const {
    const QStringView tag = image.tag.in(m_source);
    return attributeOf(tag, u"alt").value_or(Attribute{}).value.in(tag);
}

QString TagStyle::altFor(const Image& image, const QString& name, const QString& alt) const {
    if (const auto example = m_examples.find(tileNamed(name)); example != m_examples.end())
        return altOf(*example->second).toString();
    if (const QStringView old = image.name.in(m_source); altOf(image).startsWith(old))
        return spelling(name, image) + altOf(image).sliced(old.size()).toString();
    return m_altsAreEmpty ? QString() : alt.toHtmlEscaped();
}

Replacements TagStyle::retag(const Image& image, const QString& name, const QString& alt) const {
    const QStringView tag = image.tag.in(m_source);
    Replacements changes;
    replaceMinimally(changes, tag, image.name.shifted(-image.tag.begin),
                     QString(spelling(name, image) + (image.isGif ? "" : ".gif")));
    if (const std::optional<Attribute> width = attributeOf(tag, u"width")) {
        const int pixels = width->value.in(tag).toUShort() * halvesOf(name) / halvesOf(image.name.in(m_source));
        if (pixels > 0)
            replaceMinimally(changes, tag, width->value, QString::number(pixels));
    }
    if (const std::optional<Attribute> old = attributeOf(tag, u"alt"); old && !old->written.empty())
        replaceMinimally(changes, tag, old->written, quotedLike(old->written.in(tag), altFor(image, name, alt)));
    return shifted(std::move(changes), image.tag.begin);
}

QString TagStyle::tagFor(const QString& name, const QString& alt, const Image& model) const {
    return applied(model.tag.in(m_source), shifted(retag(model, name, alt), -model.tag.begin));
}

QString TagStyle::addressFor(const QString& name, const Image& model) const {
    const QString tag = tagFor(name, {}, model);
    return attributeOf(tag, u"src")
        .value_or(Attribute{})
        .value.in(tag)
        .toString()
        .replace(u'"', QStringLiteral("&quot;"));
}

} // namespace boardmark::tiles
