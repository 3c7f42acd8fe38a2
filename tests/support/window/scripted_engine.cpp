#include "tests/support/window/scripted_engine.h"

#include <QFileInfo>

namespace boardmark::testing {

QString scriptedEngine(const Sandbox& box, const QByteArray& onGo, const QByteArray& onUci) {
    box.write("engine.script", onUci + '\n' + onGo + '\n');
    QString path = box.path(QFileInfo(BOARDMARK_SCRIPTED_ENGINE).fileName());
    QFile::copy(BOARDMARK_SCRIPTED_ENGINE, path);
    return path;
}

} // namespace boardmark::testing
