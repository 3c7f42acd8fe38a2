#include "app/io/staging.h"

#include "app/io/paths.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QRegularExpression>
#include <QUuid>

namespace boardmark {
namespace {

/// A hash of the process namespace. Process IDs can be compared only where it is equal.
const QString& ownHost() {
    static const QString host = QCryptographicHash::hash(processNamespace(), QCryptographicHash::Sha1).toHex().left(8);
    return host;
}

bool isAbandoned(const QString& path, QStringView suffix) {
    // The short form, without a process ID, comes from version 0.2.0.
    static const QRegularExpression pattern(
        R"(/\.boardmark-(?:([0-9a-f]{8})-(\d{1,9})-[0-9a-f]{8}|[0-9a-f]{12})(?:-\d+\.part|\.folders)$)");
    if (!path.endsWith(suffix))
        return false;
    const QRegularExpressionMatch match = pattern.match(u'/' + nameOf(path));
    if (!match.hasMatch())
        return false;
    if (match.captured(1) == ownHost())
        return !isRunning(match.captured(2).toInt());
    // The process cannot be checked, so go by the file's age.
    constexpr std::chrono::hours longestExport(24);
    const std::optional<FileTime> written = modificationTime(path);
    return written && FileTime::clock::now() - *written > longestExport;
}

void clearFolder(const QString& folder) {
    for (const QString& path : filesIn(folder)) {
        if (isAbandoned(path, u".part"))
            removeFile(path);
    }
}

} // namespace

Staging::Staging()
    : m_stem(QStringLiteral(".boardmark-%1-%2-%3")
                 .arg(ownHost(), QString::number(QCoreApplication::applicationPid()),
                      QUuid::createUuid().toString(QUuid::Id128).left(8))) {}

Staging::~Staging() {
    if (!m_notePath.isEmpty())
        removeFile(m_notePath);
}

void Staging::addFolder(const QString& folder) {
    const QMutexLocker lock(&m_mutex);
    if (m_folders.contains(folder))
        return;
    m_folders += folder;
    const QString absolute = absolutePath(folder + u'.');
    clearFolder(absolute);

    const bool isFirst = m_notePath.isEmpty();
    if (isFirst)
        m_notePath = scratchFolder() + u'/' + m_stem + ".folders";
    // If this fails, abandoned files are still removed by the next write to their folder.
    if (const Result<OpenFile> note = openFile(m_notePath, isFirst ? OpenMode::CreatePrivate : OpenMode::Overwrite);
        note && (*note)->seek((*note)->size()))
        (*note)->write(toSystem(absolute) + '\0');
}

QString Staging::pathOf(const QString& folder, int index) const {
    return folder + m_stem + u'-' + QString::number(index) + ".part";
}

void clearAbandonedStaging() {
    for (const QString& path : scratchFiles()) {
        if (!isAbandoned(path, u".folders") || !isFile(path))
            continue;
        if (const Result<OpenFile> note = openFile(path, OpenMode::Read)) {
            for (const QByteArray& folder : (*note)->readAll().split('\0'))
                clearFolder(fromSystem(folder));
        }
        removeFile(path);
    }
}

} // namespace boardmark
