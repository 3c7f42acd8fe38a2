#include "parsers/markup/latex/language.h"

namespace boardmark::latex {
namespace {

QStringView lettersOf(Language language) {
    return language == Language::German ? u"KDTLSBkdtlsb" : u"KQRBNPkqrbnp";
}

QString translated(QStringView letters, Language from, Language to) {
    QString result = letters.toString();
    for (QChar& letter : result) {
        if (const qsizetype piece = lettersOf(from).indexOf(letter); letter.isLetter())
            letter = piece < 0 ? u'?' : lettersOf(to)[piece];
    }
    return result;
}

} // namespace

QString toEnglish(QStringView letters, Language language) {
    return translated(letters, language, Language::English);
}

QString fromEnglish(QStringView letters, Language language) {
    return translated(letters, Language::English, language);
}

} // namespace boardmark::latex
