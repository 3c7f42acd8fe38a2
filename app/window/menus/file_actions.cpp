#include "app/window/menus/file_actions.h"

#include "app/io/files.h"
#include "app/window/workspace/import_dialogs.h"
#include "model/text/tr.h"

#include <QFileDialog>
#include <QFileSystemWatcher>
#include <QMenu>
#include <QMessageBox>

namespace boardmark {

FileActions::FileActions(Workspace& workspace, Settings& settings) : MenuActions(workspace, settings) {
    m_diskCheckTimer.setSingleShot(true);
    m_diskCheckTimer.setInterval(200);
    connect(&m_diskCheckTimer, &QTimer::timeout, this, &FileActions::checkDisk);
    connect(&document(), &Document::pathChanged, this, &FileActions::watch);
    connect(&document(), &Document::wasReset, this, [this] {
        // A banner may still offer to overwrite the previous document's file.
        feedback().dismiss();

        m_chosenEncoding.clear();
    });
}

void FileActions::addTo(QMenu& menu) {
    add(menu, "new", Tr::tr("&New"), QKeySequence::New, Needs::Nothing, [this] {
        if (mayDiscard())
            workspace().startNewDocument();
    });
    add(menu, "open", Tr::tr("&Open…"), QKeySequence::Open, Needs::Nothing, [this] {
        if (const QStringList paths = QFileDialog::getOpenFileNames(window(), {}, startFolder()); !paths.isEmpty())
            emit filesChosen(paths);
    });
    addDynamicMenu(menu, Tr::tr("Open &recent"), Needs::Nothing, [this](QMenu& submenu) { fillRecent(submenu); });
    addDynamicMenu(menu, Tr::tr("Reopen in en&coding"), Needs::Nothing,
                   [this](QMenu& submenu) { fillEncodings(submenu); });
    menu.addSeparator();
    add(menu, "save", Tr::tr("&Save"), QKeySequence::Save, Needs::Nothing, [this] { save(); });
    add(menu, "saveAs", Tr::tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, Needs::Nothing, [this] { saveAs(); });
}

void FileActions::fillRecent(QMenu& menu) {
    const QStringList files = settings().recentFiles();
    for (const QString& path : files)
        menu.addAction(QDir::toNativeSeparators(path).replace(u'&', QStringLiteral("&&")), this,
                       [=, this] { open(path); });
    menu.addSeparator();
    menu.addAction(Tr::tr("Clear the list"), this, [this] { settings().clearRecentFiles(); })
        ->setEnabled(!files.isEmpty());
}

void FileActions::fillEncodings(QMenu& menu) {
    const QByteArray current = document().content().format.encoding;
    for (const QByteArray& encoding : encodingsWith(current)) {
        addChoice(menu, encoding, encoding.compare(current, Qt::CaseInsensitive) == 0,
                  [=, this] { open(QString(document().path()), encoding); });
        menu.actions().constLast()->setEnabled(!document().path().isEmpty());
    }
}

QString FileActions::startFolder() const {
    const QString known = document().path().isEmpty() ? settings().recentFiles().value(0) : document().path();
    return known.isEmpty() ? QDir::currentPath() : QFileInfo(known).absolutePath();
}

void FileActions::open(const QString& path, const QByteArray& encoding) {
    if (const std::optional<Backup> copy = backupOf(path))
        return offerBackup(*copy);
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return feedback().warn(bytes.error());
    openContent(*bytes, path, absolutePath(path), encoding);
}

bool FileActions::openRecord(const QString& path) {
    // A pipe can be read only once.
    const QByteArray bytes = isFile(path) ? readFile(path).value_or("") : QByteArray();
    const Result<Input> input = classify(bytes);
    if (!input || !input->record)
        return false;
    m_importedFiles += absolutePath(path);
    emit recordRead({absolutePath(path), bytes, input->record, input->guess});
    return true;
}

void FileActions::offerBackup(const Backup& copy) {
    const auto holdsFile = [=, this] { return isSameFile(copy.target, document().path()); };
    const auto openFileUnlessHeld = [=, this] {
        if (isFile(copy.target) && !holdsFile())
            open(copy.target);
    };
    std::vector<Feedback::Choice> choices;
    if (isFile(copy.target))
        choices.push_back({Tr::tr("Restore"), [=, this] {
                               if (const Result<> restored = copy.restore(); !restored)
                                   return feedback().warn(cannotWrite(copy.target, restored.error()).value());
                               feedback().showStatus(Tr::tr("Saved %1.").arg(QDir::toNativeSeparators(copy.target)));
                               openFileUnlessHeld();
                           }});
    choices.push_back({Tr::tr("Open the backup"), [=, this] {
                           const Result<QByteArray> bytes = readFile(copy.path);
                           bytes ? openUntitled(*bytes, copy.path) : feedback().warn(bytes.error());
                       }});
    choices.push_back({Tr::tr("Delete the backup"), [=] {
                           copy.remove();
                           openFileUnlessHeld();
                       }});
    QString message = copy.warning();
    if (holdsFile() && document().isModified())
        message += u' ' + Tr::tr("This window has the work that was not saved.");
    feedback().warn(message, choices);
}

void FileActions::openUntitled(const QByteArray& bytes, const QString& name) {
    openContent(bytes, name, {}, {});
}

void FileActions::openContent(const QByteArray& bytes, const QString& name, const QString& path,
                              const QByteArray& encoding) {
    Result<Input> read = readInput(bytes, name, encoding);
    if (!read)
        return feedback().warn(read.error());
    Input& input = *read;
    if (!path.isEmpty())
        settings().addRecentFile(path);
    if (input.record || input.picture)
        m_importedFiles += path;
    if (input.record) {
        emit recordRead({path.isEmpty() ? name : path, bytes, input.record, input.guess});
        return;
    }
    if (input.picture)
        return importPicture(workspace(), PictureFile::open(*input.picture), name);
    const bool wasModified = document().isModified();
    if (!mayDiscard())
        return;
    // The user may just have saved this same file, and then it must be read again.
    if (wasModified && !document().isModified() && isSameFile(path, document().path()))
        return open(path, encoding);

    document().reset(std::move(input.document), std::move(input.spans), input.fromImage ? QString() : path,
                     input.dialect);
    document().setDiskDigest(Document::digestOf(bytes));
    m_chosenEncoding = encoding;
    const Excerpt& found = input.found.excerpt;
    if (input.guess.doubtful)
        askAboutEncoding(input.guess, bytes, name, path);
    else if (found.passages.empty() && !found.problems.empty())
        feedback().warn(found.problems.front().message);
    else if (!found.passages.empty())
        feedback().offer(Tr::tr("This text has a plain ASCII board."),
                         {{Tr::tr("Add it as a diagram"), [this, found] {
                               workspace().runner().run(commands::addExcerpt(
                                   Tr::tr("Import"), found, static_cast<int>(document().text().size())));
                           }}});
}

void FileActions::askAboutEncoding(const EncodingGuess& guess, const QByteArray& bytes, const QString& name,
                                   const QString& path) {
    std::vector<Feedback::Choice> choices;
    for (const QByteArray& other : guess.alternatives)
        choices.push_back({QString::fromLatin1(other) + ": " + guess.preview(other),
                           [=, this] { openContent(bytes, name, path, other); }});
    feedback().warn(guessWarning(guess), choices);
}

bool FileActions::mayDiscard() {
    if (!document().isModified())
        return true;
    QMessageBox question(QMessageBox::Question, QStringLiteral("Boardmark"), Tr::tr("Save the changes first?"),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window());
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool FileActions::save() {
    const QString path = document().path();
    if (path.isEmpty())
        return saveAs();
    if (backupOf(path) || !changedOnDisk())
        return saveTo(path);
    feedback().warn(Tr::tr("The file has changed on disk."),
                    {{Tr::tr("Overwrite it"), [=, this] { saveTo(path); }}, {Tr::tr("Reload"), [this] { reload(); }}});
    return false;
}

bool FileActions::saveAs() {
    // The name keeps the dialect that a post was written in.
    const QString own = document().dialect().fileSuffixes().toString().section(u' ', 0, 0);
    const QString suffix = document().isDialectChosen() && !own.isEmpty() && own != u"bbcode" ? own : "txt";
    const QString suggestion =
        document().path().isEmpty() ? startFolder() + u'/' + Tr::tr("Untitled") + u'.' + suffix : document().path();
    const QString path = QFileDialog::getSaveFileName(window(), {}, suggestion);
    return !path.isEmpty() && saveTo(path);
}

bool FileActions::saveTo(const QString& path) {
    if (const std::optional<Backup> copy = backupOf(path)) {
        offerBackup(*copy);
        return false;
    }
    if (!isSameFile(path, document().path()) && isFile(path)) {
        if (const Result<Input> there = classify(readFile(path).value_or("")); there && there->isReadOnly()) {
            feedback().warn(Tr::tr("%1 is a game record or an image, and is never overwritten.").arg(path));
            return false;
        }
    }
    const Result<QByteArray> bytes = document().bytes();
    if (!bytes) {
        FileFormat format = document().content().format;
        format.encoding = "UTF-8";
        feedback().warn(bytes.error(), {{Tr::tr("Save as UTF-8"), [=, this] {
                                             document().setFileFormat(format);
                                             m_chosenEncoding.clear();
                                             saveTo(path);
                                         }}});
        return false;
    }
    if (const Result<> written = saveDocument(path, *bytes, document().content().format.encoding); !written) {
        std::vector<Feedback::Choice> choices{{Tr::tr("Save elsewhere…"), [this] { saveAs(); }}};
        if (document().text().contains(QChar(0)))
            choices.push_back({Tr::tr("Remove the NUL characters"), [=, this] {
                                   document().replaceContent(
                                       {QString(document().text()).remove(QChar(0)), document().content().format},
                                       Tr::tr("Replace"));
                                   saveTo(path);
                               }});
        feedback().warn(written.error(), choices);
        return false;
    }
    document().setDiskDigest(Document::digestOf(*bytes));
    document().history().setClean();
    document().setPath(absolutePath(path));
    settings().addRecentFile(document().path());
    feedback().dismiss();
    feedback().showStatus(Tr::tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
    return true;
}

/// The folder is watched too, since a file that is replaced or removed loses its watch.
void FileActions::watch() {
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
    connect(m_watcher, &QFileSystemWatcher::fileChanged, &m_diskCheckTimer, qOverload<>(&QTimer::start));
    connect(m_watcher, &QFileSystemWatcher::directoryChanged, this, [this, watchFile] {
        if (watchFile())
            m_diskCheckTimer.start();
    });
}

void FileActions::ignoreDiskChange() {
    document().setDiskDigest(Document::digestOf(readFile(document().path()).value_or("")));
}

bool FileActions::changedOnDisk() const {
    return isFile(document().path()) &&
           Document::digestOf(readFile(document().path()).value_or("")) != document().diskDigest();
}

void FileActions::checkDisk() {
    if (document().path().isEmpty())
        return;
    watch();
    if (!exists(document().path())) {
        document().history().resetClean();
        return feedback().warn(Tr::tr("The file is no longer on disk. Save to keep the text."));
    }
    if (!changedOnDisk())
        return;
    if (!document().isModified())
        return reload();
    feedback().warn(
        Tr::tr("The file has changed on disk."),
        {{Tr::tr("Reload"), [this] { reload(); }}, {Tr::tr("Keep my version"), [this] { ignoreDiskChange(); }}});
}

/// Reloads as an edit, so that undo restores the previous text.
void FileActions::reload() {
    const Result<QByteArray> bytes = readFile(document().path());
    const Result<Input> input =
        bytes.and_then([this](const QByteArray& read) { return readInput(read, document().path(), m_chosenEncoding); });
    if (!input)
        return feedback().warn(input.error());
    if (input->isReadOnly())
        return feedback().warn(Tr::tr("The file has changed on disk."));
    document().replaceContent(input->document, Tr::tr("Reload"));
    document().history().setClean();
    document().setDiskDigest(Document::digestOf(*bytes));
    feedback().showStatus(Tr::tr("The file changed on disk and was reloaded."));
}

} // namespace boardmark
