// The menu actions that open and save.
#pragma once

#include "app/editor/browser/game_list_model.h"
#include "app/io/backup.h"
#include "app/window/menus/menu_actions.h"
#include "parsers/encoding/encoding_guess.h"

#include <QTimer>

class QFileSystemWatcher;

namespace boardmark {

/// Opens and saves files, and watches the open file for outside changes.
class FileActions : public MenuActions {
    Q_OBJECT

public:
    FileActions(Workspace& workspace, Settings& settings);

    void addTo(QMenu& menu);

    /// A game record goes to the browser; anything else becomes the document. An empty `encoding` is detected.
    void open(const QString& path, const QByteArray& encoding = {});
    /// Opens `path` only if it is a game record, and returns whether it is.
    bool openRecord(const QString& path);
    /// Opens content that has no file to save to.
    void openUntitled(const QByteArray& bytes, const QString& name);
    bool save();
    bool saveTo(const QString& path);
    /// Whether the file has changed since it was last read or written.
    bool changedOnDisk() const;
    /// Asks about unsaved changes. False if the user wants to keep working.
    bool mayDiscard();
    /// Offers to restore, open or delete the backup left by an interrupted save.
    void offerBackup(const Backup& copy);
    /// The document's file, and the records and pictures that this window has read. No export may replace them.
    QStringList inputs() const { return QStringList(m_importedFiles) << document().path(); }

signals:
    void recordRead(const boardmark::RecordFile& file);
    void filesChosen(const QStringList& paths);

private:
    void openContent(const QByteArray& bytes, const QString& name, const QString& path, const QByteArray& encoding);
    bool saveAs();
    void fillRecent(QMenu& menu);
    void fillEncodings(QMenu& menu);
    QString startFolder() const;
    void watch();
    void askAboutEncoding(const EncodingGuess& guess, const QByteArray& bytes, const QString& name,
                          const QString& path);
    void ignoreDiskChange();
    void checkDisk();
    void reload();

    QFileSystemWatcher* m_watcher = nullptr;
    /// Delays the check after a change, since programs write files in several steps.
    QTimer m_diskCheckTimer;

    QByteArray m_chosenEncoding;
    QStringList m_importedFiles;
};

} // namespace boardmark
