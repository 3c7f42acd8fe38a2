// The user's preferences.
#pragma once

#include "model/games/diagram.h"
#include "parsers/api/format.h"
#include "views/render/art/artwork.h"

#include <QSettings>

namespace boardmark {

/// Settings that persist between runs. A key's meaning changes only together with `version`.
class Settings {
public:
    static constexpr int version = 1;

    QString language() const { return text("language"); }
    void setLanguage(const QString& code) { store("language", code); }

    Style style() const;
    void setStyle(const Style& style);

    /// "light", "dark", or empty to follow the system.
    QString appearance() const { return text("window/appearance"); }
    void setAppearance(const QString& name) { store("window/appearance", name); }
    QStringList openToolGroups() const { return m_store.value("window/openTools").toStringList(); }
    void setOpenToolGroups(const QStringList& names) { store("window/openTools", names); }
    bool showsOutline() const { return m_store.value("window/outline", true).toBool(); }
    void setShowsOutline(bool shown) { store("window/outline", shown); }
    bool showsTextBesidePage() const { return m_store.value("window/textBesidePage").toBool(); }
    void setShowsTextBesidePage(bool shown) { store("window/textBesidePage", shown); }
    Game lastGame() const { return m_store.value("window/game").toInt() == 1 ? Game::Chess : Game::Go; }
    void setLastGame(Game game) { store("window/game", static_cast<int>(game)); }

    bool numbersVariationsFromOne() const { return m_store.value("window/variationsFromOne").toBool(); }
    void setNumbersVariationsFromOne(bool on) { store("window/variationsFromOne", on); }

    bool highlightsChessMoves() const { return m_store.value("window/highlightMoves").toBool(); }
    void setHighlightsChessMoves(bool on) { store("window/highlightMoves", on); }
    bool captionsChessMoves() const { return m_store.value("window/captionMoves", true).toBool(); }
    void setCaptionsChessMoves(bool on) { store("window/captionMoves", on); }
    /// The chess format last converted to or copied as. Always null for Go, where that choice is not remembered.
    const Format* preferredFormat(Game game) const;
    void rememberFormat(const Writer& writer);

    /// The path of the user's UCI engine. Empty for Stockfish, wherever that is installed.
    QString engine() const { return text("engine/program"); }
    void setEngine(const QString& path) { store("engine/program", path); }

    QStringList recentFiles() const { return m_store.value("files/recent").toStringList(); }
    void addRecentFile(const QString& path);
    void clearRecentFiles() { store("files/recent", QStringList()); }

    /// The export dialog's values, except the worksheet title.
    QVariantMap exportValues() const;
    void setExportValues(const QVariantMap& values);

    QByteArray geometry() const { return m_store.value("window/geometry").toByteArray(); }
    QByteArray splitter() const { return m_store.value("window/splitter").toByteArray(); }
    void setLayout(const QByteArray& geometry, const QByteArray& splitter);

private:
    QString text(const char* key) const { return m_store.value(key).toString(); }
    void store(const QString& key, const QVariant& value);

    QSettings m_store{QSettings::IniFormat, QSettings::UserScope, QStringLiteral("boardmark"),
                      QStringLiteral("boardmark")};
};

} // namespace boardmark
