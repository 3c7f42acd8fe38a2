#include "parsers/prose/html/entities.h"

#include <md4c-html.h>

#include <algorithm>

namespace boardmark::prose {
namespace {

QString numberedCharacter(QStringView number) {
    const bool hex = number.startsWith(u'x', Qt::CaseInsensitive);
    const char32_t value = number.sliced(hex ? 1 : 0).toUInt(nullptr, hex ? 16 : 10);
    const bool valid = value != 0 && value <= QChar::LastValidCodePoint && !QChar::isSurrogate(value);
    return valid ? QString::fromUcs4(&value, 1) : QString();
}

/// Renders the reference as a paragraph with MD4C, which has HTML's whole table of names.
QString namedCharacters(QStringView name) {
    if (!std::all_of(name.begin(), name.end(), [](QChar c) { return c.unicode() < 0x80 && c.isLetterOrNumber(); }))
        return {};
    const QByteArray reference = '&' + name.toLatin1() + ';';
    QByteArray html;
    const auto append = [](const MD_CHAR* text, MD_SIZE size, void* out) {
        static_cast<QByteArray*>(out)->append(text, size);
    };
    md_html(reference.constData(), reference.size(), append, &html, 0, 0);
    const QByteArray shown = html.mid(qstrlen("<p>")).chopped(qstrlen("</p>\n"));
    for (const auto& [escaped, character] :
         {std::pair("&amp;", '&'), std::pair("&lt;", '<'), std::pair("&gt;", '>'), std::pair("&quot;", '"')}) {
        if (shown == escaped)
            return QChar::fromLatin1(character);
    }
    return shown.startsWith('&') ? QString() : QString::fromUtf8(shown);
}

} // namespace

std::optional<Entity> entityAt(QStringView text) {
    constexpr qsizetype longestEntity = 34;
    const qsizetype end = text.startsWith(u'&') ? text.left(longestEntity).indexOf(u';') : -1;
    if (end < 2)
        return std::nullopt;
    const QStringView name = text.sliced(1, end - 1);
    const QString value = name.startsWith(u'#') ? numberedCharacter(name.sliced(1)) : namedCharacters(name);
    return value.isEmpty() ? std::nullopt : std::optional(Entity{static_cast<int>(end + 1), value});
}

QString withEntitiesDecoded(QStringView text) {
    QString decoded;
    while (!text.isEmpty()) {
        const std::optional<Entity> entity = entityAt(text);
        decoded += entity ? QStringView(entity->text) : text.first(1);
        text = text.sliced(entity ? entity->length : 1);
    }
    return decoded;
}

} // namespace boardmark::prose
