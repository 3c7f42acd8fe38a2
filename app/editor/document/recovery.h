// Autosaves unsaved work, and restores it after a crash.
#pragma once

#include "app/editor/document/document.h"

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

#include <memory>

namespace boardmark {

/// Keeps a copy of a document's unsaved text on disk. A lock file marks the copies that are still in use.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Document& document);
    /// Deletes the copy, since the user chose to close the document.
    ~Recovery() override;

    static QString folder();
    /// The names of all copies, whether in use or abandoned.
    static QStringList storedNames();
    /// Loads an abandoned copy into the document and takes its lock. False if it is in use or unreadable.
    bool restore(const QString& name);

signals:
    void failed(const QString& error);

private:
    void store();
    void discard();

    Document& m_document;
    QString m_name;
    std::unique_ptr<QLockFile> m_lock;
    QTimer m_timer;
    /// Has one thread, so that writes and removals run in order without blocking typing.
    QThreadPool m_writerThread;
};

} // namespace boardmark
