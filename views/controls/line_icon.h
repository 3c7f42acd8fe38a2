// Line icons, drawn in the palette's text colour.
#pragma once

#include <QIcon>

namespace boardmark {

/// `name` is that of a file in resources/icons/lines, without its suffix.
QIcon lineIcon(const QString& name);
QImage lineImage(const QString& name, int side, const QColor& color);

} // namespace boardmark
