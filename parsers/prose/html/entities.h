// Decodes the character references of HTML, which wikitext and Markdown share.
#pragma once

#include <QString>

#include <optional>

namespace boardmark::prose {

struct Entity {
    /// With its "&" and ";".
    int length = 0;
    QString text;
};

/// The reference at the start of `text`, if there is one that HTML knows.
std::optional<Entity> entityAt(QStringView text);

QString withEntitiesDecoded(QStringView text);

} // namespace boardmark::prose
