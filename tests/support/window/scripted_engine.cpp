#include "tests/support/window/scripted_engine.h"

#include <QFile>

namespace boardmark::testing {

QString scriptedEngine(const Sandbox& box, const QByteArray& onGo, const QByteArray& onUci) {
    QString path =
        box.write("engine", "#!/bin/sh\nwhile read -r line; do\necho \"$line\" >>\"$0.log\"\ncase $line in\n"
                            "uci) " +
                                onUci + ";;\nisready) echo readyok;;\ngo*) " + onGo + ";;\nquit) exit;;\nesac\ndone\n");
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return path;
}

} // namespace boardmark::testing
