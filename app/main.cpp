#include "app/cli/command_line.h"
#include "app/io/files.h"
#include "app/io/language.h"
#include "app/window/main_window.h"

#include <QApplication>
#include <QFileOpenEvent>
#include <QImageReader>

namespace boardmark {
namespace {

void openIn(MainWindow& window, const QString& path) {
    if (path != u"-")
        return window.files().open(path);
    const Result<QByteArray> piped = readStandardInput();
    if (!piped)
        return window.workspace().feedback().warn(piped.error());
    window.files().openUntitled(*piped, path);
    // Piped text exists nowhere else, so it counts as unsaved work.
    if (!window.workspace().editor().isUntouched())
        window.workspace().document().history().resetClean();
}

/// Offers to restore the backups that interrupted saves left: each in the window that has its file, or else in a new
/// one. Files in `opened` have had their offer already.
void offerBackups(std::vector<MainWindow*>& windows, const QStringList& opened) {
    for (const Backup& copy : abandonedBackups()) {
        if (std::ranges::any_of(opened, [&](const QString& path) { return backupOf(path, {copy}).has_value(); }))
            continue;
        MainWindow* holder = nullptr;
        std::optional<Backup> held;
        for (auto window = windows.begin(); window != windows.end() && !held; ++window) {
            holder = *window;
            held = backupOf(holder->workspace().document().path(), {copy});
        }
        if (!held) {
            holder = &MainWindow::present(std::make_unique<MainWindow>());
            windows.push_back(holder);
        }
        holder->files().offerBackup(held.value_or(copy));
    }
}

/// Opens a window for each file and each document recovered from a crash, or else an empty one. A game record opens in
/// the preceding window.
void openWindows(const QStringList& paths) {
    std::vector<MainWindow*> windows;
    for (const QString& path : paths) {
        if (windows.empty() || !windows.back()->files().openRecord(path)) {
            windows.push_back(&MainWindow::present(std::make_unique<MainWindow>()));
            openIn(*windows.back(), path);
        }
    }
    std::unique_ptr<MainWindow> spare;
    for (const QString& name : Recovery::storedNames()) {
        spare = spare ? std::move(spare) : std::make_unique<MainWindow>();
        if (spare->recover(name))
            windows.push_back(&MainWindow::present(std::exchange(spare, nullptr)));
    }
    offerBackups(windows, paths);
    if (windows.empty())
        MainWindow::present(spare ? std::move(spare) : std::make_unique<MainWindow>());
}

/// macOS hands files to a running program as events.
class FileOpener : public QObject {
protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::FileOpen)
            return false;
        const QString path = static_cast<QFileOpenEvent*>(event)->file();
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            if (auto* window = qobject_cast<MainWindow*>(widget);
                window && window->workspace().editor().isUntouched()) {
                window->files().open(path);
                return true;
            }
        }
        MainWindow::present(std::make_unique<MainWindow>()).files().open(path);
        return true;
    }
};

QIcon programIcon() {
    QImageReader reader(QStringLiteral(":/icons/boardmark.png"), "png");
    // Detecting the format would load every image plugin, including Qt's PDF library.
    reader.setAutoDetectImageFormat(false);
    return QPixmap::fromImageReader(&reader);
}

} // namespace
} // namespace boardmark

int main(int argc, char** argv) {
    using namespace boardmark;
    const QStringList words = startProcess(argc, argv);
    if (const std::optional<int> status = cli::runIfCommand(words, argv[0]))
        return *status;

    const QApplication application(argc, argv);
    QApplication::setApplicationName(QStringLiteral("boardmark"));
    QApplication::setApplicationVersion(QStringLiteral(BOARDMARK_VERSION));
    QApplication::setDesktopFileName(QStringLiteral("org.boardmark.Boardmark"));
    addBundledFonts();
    QApplication::setWindowIcon(programIcon());
    const Translations translations(Settings().language());

    clearAbandonedStaging();
    openWindows(words);
    FileOpener opener;
    QCoreApplication::instance()->installEventFilter(&opener);
    return QApplication::exec();
}
