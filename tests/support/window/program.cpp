#include "tests/support/window/program.h"

#include "tests/support/fixtures.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>

namespace boardmark::testing {

QString programPath() {
    return QStringLiteral(BOARDMARK_PROGRAM);
}

QJsonObject Sandbox::Run::json() const {
    return QJsonDocument::fromJson(out).object();
}

Sandbox::Sandbox() : environment(QProcessEnvironment::systemEnvironment()) {
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"})
        environment.remove(name);
    environment.insert("LC_ALL", "C.UTF-8");
}

QString Sandbox::write(const QString& name, const QByteArray& bytes) const {
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

QByteArray Sandbox::read(const QString& name) const {
    return contentsOf(path(name));
}

QString Sandbox::textOf(const QString& name) const {
    if (name.endsWith(".pdf"))
        return runTool("pdftotext", {"-raw", "-y", "48", "-W", "900", "-H", "900", name, "-"}).out;
    if (name.endsWith(".docx"))
        return runTool("unzip", {"-p", name, "word/document.xml", "word/footnotes.xml"}).out;
    return name.endsWith(".epub") ? runTool("unzip", {"-p", name, "book/chapter-*", "book/notes.*"}).out : read(name);
}

QStringList Sandbox::files() const {
    return QDir(m_folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Name);
}

Sandbox::Run Sandbox::run(const QStringList& arguments, const QByteArray& input) const {
    return runTool(programPath(), arguments, input);
}

Sandbox::Run Sandbox::runTool(const QString& program, const QStringList& arguments, const QByteArray& input) const {
    constexpr int patienceMilliseconds = 120000;
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(m_folder.path());
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(patienceMilliseconds) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace boardmark::testing
