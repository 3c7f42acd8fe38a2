// The menu commands that open and save.
#pragma once

#include "app/editor/browser/game_shelf.h"
#include "app/io/safe_copy.h"
#include "app/window/menus/commands.h"
#include "parsers/encoding/encoding_guess.h"

#include <QTimer>

class QFileSystemWatcher;

namespace boardmark {

/// Opening and saving, and keeping up with the file on disk.
class FileCommands : public Commands {
    Q_OBJECT

public:
    FileCommands(Workspace& workspace, Settings& settings);

    void addTo(QMenu& menu);

    /// A game record goes to the browser; anything else becomes the document. An empty `encoding` is detected.
    void open(const QString& path, const QByteArray& encoding = {});
    /// False, and nothing is opened, unless it is a game record.
    bool openRecord(const QString& path);
    /// Opens what has no file of its own to be saved to.
    void openUntitled(const QByteArray& bytes, const QString& name);
    bool save();
    bool saveTo(const QString& path);
    /// Whether the file holds other bytes than it did when we last read or wrote it.
    bool changedOnDisk() const;
    /// Asks about unsaved changes. False if the user wants to keep working.
    bool mayDiscard();
    /// Asks what is to become of a file whose saving was interrupted.
    void offerSafeCopy(const SafeCopy& copy);
    /// The document's file, and the records and pictures that this window has read. No export may replace them.
    QStringList inputs() const { return QStringList(m_importedFiles) << document().path(); }

signals:
    void recordRead(const boardmark::RecordFile& file);
    void filesChosen(const QStringList& paths);

private:
    void take(const QByteArray& bytes, const QString& name, const QString& path, const QByteArray& encoding);
    bool saveAs();
    void fillRecent(QMenu& menu);
    void fillEncodings(QMenu& menu);
    QString startFolder() const;
    void watch();
    void askAboutEncoding(const EncodingGuess& guess, const QByteArray& bytes, const QString& name,
                          const QString& path);
    void acceptDisk();
    void checkDisk();
    void reload();

    QFileSystemWatcher* m_watcher = nullptr;
    /// Programs write files in several steps, so a change is looked at once they have settled.
    QTimer m_settled;

    QByteArray m_chosenEncoding;
    QStringList m_importedFiles;
};

} // namespace boardmark
