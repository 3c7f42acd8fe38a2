#include "tests/support/window/program.h"

#include "app/io/platform.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>

#include <minizip/unzip.h>

namespace boardmark::testing {

QString programPath() {
    return qEnvironmentVariable("BOARDMARK_PROGRAM", BOARDMARK_PROGRAM);
}

QJsonObject Sandbox::Run::json() const {
    return QJsonDocument::fromJson(out).object();
}

Sandbox::Sandbox() : environment(QProcessEnvironment::systemEnvironment()) {
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"})
        environment.remove(name);
    environment.insert("LC_ALL", "C.UTF-8");
}

QString Sandbox::shownPath(const QString& name) const {
    return QDir::toNativeSeparators(path(name));
}

QString Sandbox::write(const QString& name, const QByteArray& bytes) const {
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

bool Sandbox::link(const QString& name, const QString& other) const {
    std::error_code error;
    std::filesystem::create_hard_link(nativePath(path(name)), nativePath(path(other)), error);
    return !error;
}

QByteArray Sandbox::read(const QString& name) const {
    return contentsOf(path(name));
}

QString Sandbox::textOf(const QString& name) const {
    if (name.endsWith(".pdf"))
        return runTool("pdftotext", {"-raw", "-y", "48", "-W", "900", "-H", "900", name, "-"}).out;
    if (!name.endsWith(".docx") && !name.endsWith(".epub"))
        return read(name);
    static const QRegularExpression textPart("^word/(document|footnotes).xml$|^book/(chapter-|notes)");
    QString text;
    for (const auto& [part, bytes] : unzipped(name))
        text += part.contains(textPart) ? bytes : QByteArray();
    return text;
}

std::map<QString, QByteArray> Sandbox::unzipped(const QString& name) const {
    const std::unique_ptr<void, decltype(&unzClose)> zip(unzOpen(qPrintable(path(name))), &unzClose);
    std::map<QString, QByteArray> parts;
    for (int status = unzGoToFirstFile(zip.get()); status == UNZ_OK; status = unzGoToNextFile(zip.get())) {
        std::array<char, 256> part{};
        unz_file_info info{};
        unzGetCurrentFileInfo(zip.get(), &info, part.data(), part.size() - 1, nullptr, 0, nullptr, 0);
        QByteArray& bytes = parts[part.data()] = QByteArray(static_cast<qsizetype>(info.uncompressed_size), 0);
        // Closing compares the checksum.
        if (unzOpenCurrentFile(zip.get()) != UNZ_OK ||
            unzReadCurrentFile(zip.get(), bytes.data(), bytes.size()) != bytes.size() ||
            unzCloseCurrentFile(zip.get()) != UNZ_OK)
            qFatal("%s is damaged", part.data());
    }
    if (parts.empty())
        qFatal("%s is not a zip file", qPrintable(name));
    return parts;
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
            QString::fromUtf8(process.readAllStandardError()).replace("\r\n", "\n")};
}

} // namespace boardmark::testing
