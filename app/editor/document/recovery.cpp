#include "app/editor/document/recovery.h"

#include "app/io/files.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace boardmark {
namespace {

// A copy is one line of JSON, then the text in UTF-16LE, which holds any `QString` exactly.
constexpr int version = 2;
constexpr int delayMilliseconds = 700;

QString copyPath(const QString& name) {
    return Recovery::folder() + u'/' + name + ".recovery";
}

std::unique_ptr<QLockFile> lock(const QString& name) {
    auto file = std::make_unique<QLockFile>(copyPath(name) + ".lock");
    // The lock is stale only when its process has died, whatever its age.
    file->setStaleLockTime(0);
    return file->tryLock(0) ? std::move(file) : nullptr;
}

void serialise(QIODevice& file, const DecodedText& content, const QString& path, const QByteArray& diskDigest) {
    const QJsonObject header{{"version", version},
                             {"path", path},
                             {"disk", QString::fromLatin1(diskDigest)},
                             {"encoding", QString::fromLatin1(content.format.encoding)},
                             {"byteOrderMark", content.format.byteOrderMark},
                             {"lineEnd", content.format.lineEnd}};
    file.write(QJsonDocument(header).toJson(QJsonDocument::Compact) + '\n');
    file.write(encodeText(content.text, {"UTF-16LE", true}).value_or(""));
}

} // namespace

Recovery::Recovery(Document& document) : m_document(document), m_name(QUuid::createUuid().toString(QUuid::Id128)) {
    m_writerThread.setMaxThreadCount(1);
    m_timer.setSingleShot(true);
    m_timer.setInterval(delayMilliseconds);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::store);
    // Further edits do not restart the timer, or continuous typing would never be saved.
    const auto schedule = [this] {
        if (!m_timer.isActive())
            m_timer.start();
    };
    connect(&document, &Document::changed, this, schedule);
    connect(&document, &Document::diskDigestChanged, this, schedule);
    connect(&document.history(), &QUndoStack::cleanChanged, this,
            [this, schedule](bool clean) { clean ? discard() : schedule(); });
}

Recovery::~Recovery() {
    discard();
    m_writerThread.waitForDone();
}

QString Recovery::folder() {
    return dataFolder() + "/recovery";
}

QStringList Recovery::storedNames() {
    QStringList names;
    for (const QFileInfo& file : QDir(folder()).entryInfoList({"*.recovery"}, QDir::Files, QDir::Time))
        names += file.completeBaseName();
    return names;
}

bool Recovery::restore(const QString& name) {
    std::unique_ptr<QLockFile> claim = lock(name);
    QFile file(copyPath(name));
    if (!claim || !file.open(QIODevice::ReadOnly))
        return false;
    const QJsonObject header = QJsonDocument::fromJson(file.readLine()).object();
    const std::optional<QString> text = decodeLoosely(file.readAll(), "UTF-16LE");
    if (header["version"].toInt() < 1 || header["version"].toInt() > version || !text)
        return false;
    m_document.reset(
        {*text,
         {header["encoding"].toString().toLatin1(), header["byteOrderMark"].toBool(), header["lineEnd"].toString()}},
        header["path"].toString());
    // Version 1 has no digest, so saving over the file will ask first.
    m_document.setDiskDigest(header["disk"].toString().toLatin1());
    m_document.history().resetClean();
    m_writerThread.waitForDone();
    m_name = name;
    m_lock = std::move(claim);
    return true;
}

void Recovery::store() {
    if (!m_document.isModified())
        return;
    if (!m_lock && QDir().mkpath(folder())) {
        QFile::setPermissions(folder(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        m_lock = lock(m_name);
    }
    m_writerThread.clear();
    m_writerThread.start([this, target = copyPath(m_name), textMirror = m_document.textMirror(),
                          format = m_document.content().format, path = m_document.path(),
                          digest = m_document.diskDigest()] {
        const Result<> written = writeFile(target, [&](QIODevice& file) {
            serialise(file, {textMirror->text(), format}, path, digest);
            return Result<>();
        });
        if (!written)
            emit failed(written.error());
    });
}

void Recovery::discard() {
    m_timer.stop();
    m_writerThread.clear();
    if (m_lock)
        m_writerThread.start([target = copyPath(m_name)] { QFile::remove(target); });
}

} // namespace boardmark
