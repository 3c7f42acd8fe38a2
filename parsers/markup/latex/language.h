// The piece letters that the `language` key of the chessboard package chooses.
#pragma once

#include <QString>

namespace boardmark::latex {

enum class Language { English, German };

/// A letter that the language lacks becomes "?". Other characters stay.
QString toEnglish(QStringView letters, Language language);
QString fromEnglish(QStringView letters, Language language);

} // namespace boardmark::latex
