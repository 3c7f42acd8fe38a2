// Reads and writes files, so that a failure loses nothing.
#pragma once

#include "parsers/classify.h"

#include <QFileDevice>
#include <QString>

#include <functional>

namespace boardmark {

constexpr qint64 maxFileSize = 32 << 20;

// Each failure names the file and the cause.

Result<QByteArray> readFile(const QString& path);
Result<QByteArray> readAll(QFileDevice& file, const QString& name);
/// `classify` for the bytes of a file.
Result<Input> readInput(const QByteArray& bytes, const QString& name, const QByteArray& encoding = {});

/// Replaces a file whole or not at all, keeping its permissions and following symbolic links.
Result<> writeFile(const QString& path, const std::function<Result<>(QIODevice&)>& write);
Result<> writeFile(const QString& path, const QByteArray& bytes);
/// Fails with the cause alone.
Result<> writeAll(QIODevice& device, const QByteArray& bytes);

bool isSameFile(const QString& a, const QString& b);

/// Many files that appear together or not at all. It keeps nothing per file, and threads may stage different ones.
class FileBatch {
public:
    FileBatch(int count, std::function<QString(int)> pathOf);
    ~FileBatch();
    Q_DISABLE_COPY_MOVE(FileBatch)

    Result<> stage(int index, const QByteArray& bytes) const;
    Result<> commit();

private:
    QString stagingPath(int index) const;

    int m_count;
    int m_committed = 0;
    std::function<QString(int)> m_pathOf;
    QString m_suffix;
};

} // namespace boardmark
