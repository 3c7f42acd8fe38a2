#include "app/io/settings.h"
#include "parsers/registry/registry.h"

namespace boardmark {

void Settings::store(const QString& key, const QVariant& value) {
    if (m_store.value("version").toInt() < version)
        m_store.setValue("version", version);
    m_store.setValue(key, value);
}

Style Settings::style() const {
    const Theme* theme = themeNamed(text("style/theme"));
    return {theme ? theme : Style().theme, text("style/pieces")};
}

void Settings::setStyle(const Style& style) {
    store("style/theme", style.theme->name);
    store("style/pieces", style.pieceFolder);
}

void Settings::addRecentFile(const QString& path) {
    constexpr int kept = 10;
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    store("files/recent", files.mid(0, kept));
}

QVariantMap Settings::exportValues() const {
    QVariantMap values;
    for (const QString& key : m_store.allKeys()) {
        if (key.startsWith(u"export/"))
            values[key.section(u'/', 1)] = m_store.value(key);
    }
    // Version 0.2.0 stored the title of the last worksheet, which belongs to its document.
    values.remove("title");
    return values;
}

void Settings::setExportValues(const QVariantMap& values) {
    for (auto entry = values.begin(); entry != values.end(); ++entry)
        store("export/" + entry.key(), entry.value());
    m_store.remove("export/title");
}

void Settings::setLayout(const QByteArray& geometry, const QByteArray& splitter) {
    store("window/geometry", geometry);
    store("window/splitter", splitter);
}

const Format* Settings::preferredFormat(Game game) const {
    const Format* format = formatNamed(text("window/chessMarkup"));
    return format && format->game() == game ? format : nullptr;
}

void Settings::rememberFormat(const Writer& writer) {
    if (writer.game() == Game::Chess)
        store("window/chessMarkup", writer.id());
}

} // namespace boardmark
