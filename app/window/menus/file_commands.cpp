#include "app/window/menus/file_commands.h"

#include "app/io/files.h"
#include "app/io/input.h"
#include "app/window/importing.h"
#include "model/go/coordinates.h"
#include "model/tr.h"

#include <QFileDialog>
#include <QFileSystemWatcher>
#include <QMenu>
#include <QMessageBox>

namespace boardmark {

FileCommands::FileCommands(Workspace& workspace, Settings& settings) : Commands(workspace, settings) {
    m_settled.setSingleShot(true);
    m_settled.setInterval(200);
    connect(&m_settled, &QTimer::timeout, this, &FileCommands::checkDisk);
    connect(&document(), &Document::pathChanged, this, &FileCommands::watch);
    connect(&document(), &Document::wasReset, this, [this] {
        // A banner may offer to save over the last document's file.
        feedback().dismiss();
        m_diskHash.reset();
        m_chosenEncoding.clear();
    });
}

void FileCommands::addTo(QMenu& menu) {
    add(menu, "new", Tr::tr("&New"), QKeySequence::New, Needs::Nothing, [this] {
        if (mayDiscard())
            editor().startWith(go::emptyBoard({go::defaultSize, go::defaultSize}));
    });
    add(menu, "open", Tr::tr("&Open…"), QKeySequence::Open, Needs::Nothing, [this] {
        if (const QString path = QFileDialog::getOpenFileName(window(), {}, startFolder()); !path.isEmpty())
            open(path);
    });
    addChangingMenu(menu, Tr::tr("Open &recent"), Needs::Nothing, [this](QMenu& submenu) { fillRecent(submenu); });
    addChangingMenu(menu, Tr::tr("Reopen in en&coding"), Needs::Nothing,
                    [this](QMenu& submenu) { fillEncodings(submenu); });
    menu.addSeparator();
    add(menu, "save", Tr::tr("&Save"), QKeySequence::Save, Needs::Nothing, [this] { save(); });
    add(menu, "saveAs", Tr::tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, Needs::Nothing, [this] { saveAs(); });
}

void FileCommands::fillRecent(QMenu& menu) {
    const QStringList files = settings().recentFiles();
    for (const QString& path : files)
        menu.addAction(QDir::toNativeSeparators(path).replace(u'&', QStringLiteral("&&")), this,
                       [=, this] { open(path); });
    menu.addSeparator();
    menu.addAction(Tr::tr("Clear the list"), this, [this] { settings().clearRecentFiles(); })
        ->setEnabled(!files.isEmpty());
}

void FileCommands::fillEncodings(QMenu& menu) {
    const QByteArray current = document().content().format.encoding;
    for (const QByteArray& encoding : encodingsWith(current)) {
        addChoice(menu, encoding, encoding.compare(current, Qt::CaseInsensitive) == 0,
                  [=, this] { open(QString(document().path()), encoding); });
        menu.actions().constLast()->setEnabled(!document().path().isEmpty());
    }
}

QString FileCommands::startFolder() const {
    const QString known = document().path().isEmpty() ? settings().recentFiles().value(0) : document().path();
    return known.isEmpty() ? QDir::currentPath() : QFileInfo(known).absolutePath();
}

void FileCommands::open(const QString& path, const QByteArray& encoding) {
    const FileBytes file = readFile(path);
    if (!file.error.isEmpty())
        return feedback().warn(file.error);
    take(file.bytes, path, QFileInfo(path).absoluteFilePath(), encoding);
}

void FileCommands::openUntitled(const QByteArray& bytes, const QString& name) {
    take(bytes, name, {}, {});
}

void FileCommands::take(const QByteArray& bytes, const QString& name, const QString& path, const QByteArray& encoding) {
    Input input = readInput(bytes, name, encoding);
    if (!input.error.isEmpty())
        return feedback().warn(input.error);
    if (!path.isEmpty())
        settings().addRecentFile(path);
    if (input.record)
        return importRecord(workspace(), {std::move(input.record), input.document.format.encoding}, bytes);
    const bool wasModified = document().isModified();
    if (!mayDiscard())
        return;
    // Answering may have saved this very file.
    if (wasModified && !document().isModified() && isSameFile(path, document().path()))
        return open(path, encoding);

    document().reset(std::move(input.document), input.fromImage ? QString() : path);
    m_diskHash = qHash(bytes);
    m_chosenEncoding = encoding;
    if (document().count() == 0)
        offerAsciiBoards(workspace());
}

bool FileCommands::mayDiscard() {
    if (!document().isModified())
        return true;
    QMessageBox question(QMessageBox::Question, QStringLiteral("Boardmark"), Tr::tr("Save the changes first?"),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window());
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool FileCommands::save() {
    const QString path = document().path();
    if (path.isEmpty())
        return saveAs();
    if (!changedOnDisk())
        return saveTo(path);
    feedback().warn(Tr::tr("The file has changed on disk."),
                    {{Tr::tr("Overwrite it"), [=, this] { saveTo(path); }}, {Tr::tr("Reload"), [this] { reload(); }}});
    return false;
}

bool FileCommands::saveAs() {
    const QString suggestion =
        document().path().isEmpty() ? startFolder() + u'/' + Tr::tr("Untitled") + ".txt" : document().path();
    const QString path = QFileDialog::getSaveFileName(window(), {}, suggestion);
    return !path.isEmpty() && saveTo(path);
}

bool FileCommands::saveTo(const QString& path) {
    if (!isSameFile(path, document().path()) && QFileInfo(path).isFile()) {
        if (const Input there = readInput(readFile(path).bytes, path); there.record || there.fromImage) {
            feedback().warn(Tr::tr("%1 is a game record or an image, and is never overwritten.").arg(path));
            return false;
        }
    }
    FileFormat format = document().content().format;
    const std::optional<QByteArray> bytes = encodeText(document().text(), format);
    if (!bytes) {
        const QString message =
            Tr::tr("The text has characters that %1 cannot hold.").arg(QString::fromLatin1(format.encoding));
        format.encoding = "UTF-8";
        feedback().warn(message, {{Tr::tr("Save as UTF-8"), [=, this] {
                                       document().setFileFormat(format);
                                       m_chosenEncoding.clear();
                                       saveTo(path);
                                   }}});
        return false;
    }
    if (const QString error = writeFile(path, *bytes); !error.isEmpty()) {
        feedback().warn(error, {{Tr::tr("Save elsewhere…"), [this] { saveAs(); }}});
        return false;
    }
    m_diskHash = qHash(*bytes);
    document().history().setClean();
    document().setPath(QFileInfo(path).absoluteFilePath());
    settings().addRecentFile(document().path());
    feedback().dismiss();
    feedback().say(Tr::tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
    return true;
}

/// The folder is watched too, since a file that is replaced or removed loses its watch.
void FileCommands::watch() {
    delete std::exchange(m_watcher, nullptr);
    const QFileInfo file(document().path());
    if (document().path().isEmpty() || !file.dir().exists())
        return;
    m_watcher = new QFileSystemWatcher({file.absolutePath()}, this);
    const auto watchFile = [this] {
        return m_watcher->files().isEmpty() && QFileInfo(document().path()).isFile() &&
               m_watcher->addPath(document().path());
    };
    watchFile();
    connect(m_watcher, &QFileSystemWatcher::fileChanged, &m_settled, qOverload<>(&QTimer::start));
    connect(m_watcher, &QFileSystemWatcher::directoryChanged, this, [this, watchFile] {
        if (watchFile())
            m_settled.start();
    });
}

void FileCommands::assumeFileAsOf(const QDateTime& time) {
    const QFileInfo file(document().path());
    m_diskHash = file.isFile() && file.lastModified() <= time ? qHash(readFile(file.filePath()).bytes) : 0;
}

bool FileCommands::changedOnDisk() const {
    if (!m_diskHash || !QFileInfo(document().path()).isFile())
        return false;
    const FileBytes file = readFile(document().path());
    return file.error.isEmpty() && qHash(file.bytes) != *m_diskHash;
}

void FileCommands::checkDisk() {
    if (document().path().isEmpty())
        return;
    watch();
    if (!QFileInfo::exists(document().path())) {
        document().history().resetClean();
        return feedback().warn(Tr::tr("The file is no longer on disk. Save to keep the text."));
    }
    if (!changedOnDisk())
        return;
    if (!document().isModified())
        return reload();
    feedback().warn(Tr::tr("The file has changed on disk."),
                    {{Tr::tr("Reload"), [this] { reload(); }},
                     {Tr::tr("Keep my version"), [this] { m_diskHash = qHash(readFile(document().path()).bytes); }}});
}

/// As an edit, so that undo brings back what was in the window.
void FileCommands::reload() {
    const FileBytes file = readFile(document().path());
    const Input input = readInput(file.bytes, document().path(), m_chosenEncoding);
    if (const QString error = file.error.isEmpty() ? input.error : file.error; !error.isEmpty())
        return feedback().warn(error);
    if (input.record || input.fromImage)
        return feedback().warn(Tr::tr("The file has changed on disk."));
    Replacements change;
    replaceMinimally(change, document().text(), {0, static_cast<int>(document().text().size())}, input.document.text);
    document().setFileFormat(input.document.format);
    document().apply(change, Tr::tr("Reload"));
    document().history().setClean();
    m_diskHash = qHash(file.bytes);
    feedback().say(Tr::tr("The file changed on disk and was reloaded."));
}

} // namespace boardmark
