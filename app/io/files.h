#pragma once

#include <QFileDevice>
#include <QString>

#include <functional>
#include <memory>

namespace boardmark {

constexpr qint64 maxFileSize = 32 << 20;

struct FileBytes {
    QByteArray bytes;
    /// Names the file and the cause. Empty on success.
    QString error;
};

FileBytes readFile(const QString& path);
FileBytes readAll(QFileDevice& file, const QString& name);

/// Replaces a file whole or not at all, keeping its permissions and following symbolic links. `write` and this function
/// both return an error or an empty string.
QString writeFile(const QString& path, const std::function<QString(QIODevice&)>& write);
QString writeFile(const QString& path, const QByteArray& bytes);

bool isSameFile(const QString& a, const QString& b);

/// Many files that appear together or not at all. It keeps nothing per file, and threads may stage different ones.
class FileBatch {
public:
    FileBatch(int count, std::function<QString(int)> pathOf);
    ~FileBatch();
    Q_DISABLE_COPY_MOVE(FileBatch)

    QString stage(int index, const QByteArray& bytes) const;
    QString commit();

private:
    QString stagingPath(int index) const;

    int m_count;
    int m_committed = 0;
    std::function<QString(int)> m_pathOf;
    QString m_suffix;
};

} // namespace boardmark
