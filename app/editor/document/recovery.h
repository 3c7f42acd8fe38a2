// Saves unsaved work as it is typed, and brings it back after a crash.
#pragma once

#include "app/editor/document/document.h"

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

#include <memory>

namespace boardmark {

/// Keeps a copy of a document's unsaved text on disk. A lock tells a running program's copy from one that a crash left.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Document& document);
    /// Closing is the user's decision, so the copy goes.
    ~Recovery() override;

    static QString folder();
    /// The names of all copies, whether in use or abandoned.
    static QStringList storedNames();
    /// Takes over an abandoned copy and puts it in the document. False if it is in use or cannot be read.
    bool restore(const QString& name);

signals:
    void failed(const QString& error);

private:
    void store();
    void discard();

    Document& m_document;
    QString m_name;
    std::unique_ptr<QLockFile> m_lock;
    QTimer m_due;
    /// One thread, so that writing and removing happen in order and never hold up typing.
    QThreadPool m_disk;
};

} // namespace boardmark
