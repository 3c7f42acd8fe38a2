#include "views/render/art/theme.h"

#include <array>

namespace boardmark {

std::span<const Theme> allThemes() {
    static const std::array<Theme, 4> themes{{
        {"wood", QT_TRANSLATE_NOOP("Tr", "Wood"), 0xffffffU, 0x202020U, 0xdcb35cU, 0x1c1408U, 0xb3261eU, 0xffce9eU,
         0xd18b47U},
        {"shaded", QT_TRANSLATE_NOOP("Tr", "Shaded"), 0xffffffU, 0x202020U, 0xe3bd70U, 0x33240cU, 0xb3261eU, 0xf2dfbcU,
         0xb0845cU, true},
        {"book", QT_TRANSLATE_NOOP("Tr", "Book"), 0xffffffU, 0x000000U, 0xffffffU, 0x000000U, 0x000000U, 0xffffffU,
         0xffffffU, false, true},
        {"dark", QT_TRANSLATE_NOOP("Tr", "Dark"), 0x202327U, 0xe4e6e9U, 0x4a5059U, 0xd0d4daU, 0xffb454U, 0x9aa5b1U,
         0x5f6b7aU},
    }};
    return themes;
}

const Theme* themeNamed(QStringView name) {
    for (const Theme& theme : allThemes()) {
        if (name.compare(QLatin1String(theme.name), Qt::CaseInsensitive) == 0)
            return &theme;
    }
    return nullptr;
}

} // namespace boardmark
