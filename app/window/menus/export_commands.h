// The menu commands that export and print.
#pragma once

#include "app/io/files.h"
#include "app/io/image_export.h"
#include "app/window/job_progress.h"
#include "app/window/menus/commands.h"
#include "views/panels/export_dialog.h"

#include <QHash>
#include <QTemporaryDir>

namespace boardmark {

/// Images, pages, tiles and game records: everything that leaves the document as something other than its text.
class ExportCommands : public Commands {
    Q_OBJECT

public:
    ExportCommands(Workspace& workspace, Settings& settings, QStatusBar& status);

    void addTo(QMenu& menu);
    void addCopyingTo(QMenu& menu);
    /// Exports a post that is not the document. `presets` stand in for stored choices, and `source` suggests a name.
    void exportApart(const WholePost& post, const QVariantMap& presets, const QString& source);
    /// Dragging from `widget` drags the current diagram's image.
    void makeDragSource(QWidget& widget);

    /// Asks about an export that is still running. False if the window is to stay, for now or until that is done.
    bool mayClose();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct LastExport {
        QString path;
        /// Stands for what went into it: which diagrams, all of them, or the whole post.
        size_t subject = 0;
    };

    struct ExportedFile {
        /// That of the diagram which it shows.
        quint64 identity = 0;
        std::optional<FileTime> written;
    };

    DiagramSource allDiagrams() const;
    DiagramSource diagramsAt(const Selection& selection) const;
    DiagramSource currentDiagram() const { return diagramsAt({editor().current()}); }
    /// Those of the settings, with the document's own title.
    QVariantMap storedValues() const;
    ExportChoices storedChoices() const;
    /// False, after saying why, if one of the outputs is an input.
    bool sparesInputs(const QStringList& outputs);
    /// Whether a file is there that this window did not export, or that has changed since.
    bool holdsAnotherFile(const QString& path) const;
    /// Runs the dialog and stores its choices. False if it was cancelled.
    bool askForChoices(ExportDialog::Purpose purpose);
    /// Empty if the user cancels.
    QString askForPath(const QString& suffix, bool numbered, const QString& sourcePath = {});
    /// Stands for a diagram that is not the document's.
    static constexpr quint64 noDiagram = 0;
    std::vector<quint64> identitiesOf(const Selection& indexes) const;
    void exportImages(bool repeat);
    void exportPost(const ExportChoices& choices, bool repeat);
    /// Asks first if a numbered file would get another diagram's picture. `pathOf` gives that of each.
    void startExport(const std::vector<quint64>& identities, const std::function<QString(int)>& pathOf,
                     const QString& path, const JobProgress::Work& work);
    void copyRichText();
    /// Asks first if the folder has other pictures under the tiles' names.
    void writeTiles(std::vector<PendingFile> tiles, const std::vector<PendingFile>& others, const QString& path);
    void print();
    void exportWebPage();
    void exportAs(const Writer& writer);
    void writeTileSet();
    void run(int total, const JobProgress::Work& work, const QString& confirmation,
             const std::function<void()>& onSuccess = {});
    void report(const Result<>& outcome, const QString& path);
    QMimeData* imageData(const ExportChoices& choices);
    void dragImage(const ExportChoices& choices);

    QStatusBar& m_status;
    JobProgress* m_job = nullptr;
    std::optional<LastExport> m_last;
    QHash<QString, ExportedFile> m_exported;
    /// Of the document's worksheet, and of the handout of each record by its name.
    QString m_title;
    QHash<QString, QString> m_recordTitles;
    QString m_confirmation;
    std::function<void()> m_onSuccess;
    bool m_closesWhenDone = false;
    QString m_folder;
    std::optional<QTemporaryDir> m_draggedFiles;
    QPoint m_pressedAt;
};

} // namespace boardmark
