#include "app/io/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

#include <array>

namespace boardmark {
namespace {

constexpr std::array<Language, 5> languages{
    {{"en", "English"}, {"de", "Deutsch"}, {"fr", "Français"}, {"ja", "日本語"}, {"zh_CN", "简体中文"}}};

/// The user's most preferred language that is supported, English included.
QString systemLanguage() {
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        for (const Language& language : languages) {
            if (wanted.section(u'-', 0, 0) == QLatin1String(language.code, 2))
                return language.code;
        }
    }
    return languages.front().code;
}

} // namespace

std::span<const Language> allLanguages() {
    return languages;
}

Translations::Translations(const QString& code) {
    const QString language = code.isEmpty() ? systemLanguage() : code;
    if (language == languages.front().code)
        return;
    if (m_ours.load(":/translations/boardmark_" + language))
        QCoreApplication::installTranslator(&m_ours);
    if (m_qt.load("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
}

} // namespace boardmark
