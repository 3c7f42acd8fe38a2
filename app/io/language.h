// Chooses the language of the program's own words.
#pragma once

#include <QTranslator>

#include <span>

namespace boardmark {

struct Language {
    const char* code;
    /// In the language itself.
    const char* name;
};

std::span<const Language> allLanguages();

/// Puts our strings and Qt's own into a language for as long as it lives.
class Translations {
public:
    /// An empty `code` follows the system.
    explicit Translations(const QString& code);

private:
    QTranslator m_ours;
    QTranslator m_qt;
};

} // namespace boardmark
