// Selects the language of the user interface.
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

/// Installs the program's and Qt's translations for its lifetime.
class Translations {
public:
    /// An empty `code` follows the system.
    explicit Translations(const QString& code);

private:
    QTranslator m_ours;
    QTranslator m_qt;
};

} // namespace boardmark
