// The program's one set of icons, drawn in lines that take the palette's colour.
#pragma once

#include <QIcon>

namespace boardmark {

/// `name` is that of a file in resources/icons/lines, without its suffix.
QIcon lineIcon(const QString& name);
QImage lineImage(const QString& name, int side, const QColor& color);

} // namespace boardmark
