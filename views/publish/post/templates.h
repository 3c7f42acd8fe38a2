// The fixed parts of published files, from resources/publish.
#pragma once

#include <QFile>

namespace boardmark {

inline QString templateNamed(const QString& name) {
    QFile file(":/publish/" + name);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace boardmark
