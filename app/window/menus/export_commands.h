// The menu commands that export and print.
#pragma once

#include "app/window/job_progress.h"
#include "app/window/menus/commands.h"
#include "views/panels/export_dialog.h"

#include <QTemporaryDir>

namespace boardmark {

/// Images, pages, tiles and game records: everything that leaves the document as something other than its text.
class ExportCommands : public Commands {
    Q_OBJECT

public:
    ExportCommands(Workspace& workspace, Settings& settings, QStatusBar& status);

    void addTo(QMenu& menu);
    void addCopyImageTo(QMenu& menu);
    /// Dragging from `widget` drags the current diagram's image.
    void makeDragSource(QWidget& widget);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct LastExport {
        QString path;
        int diagram = 0;
    };

    DiagramSource allDiagrams() const;
    DiagramSource currentDiagram() const;
    ExportChoices storedChoices() const;
    /// Runs the dialog and stores its choices. False if it was cancelled.
    bool askForChoices(ExportDialog::Purpose purpose);
    /// Empty if the user cancels.
    QString askForPath(const QString& suffix, bool numbered);
    void exportImages(bool repeat);
    void print();
    void exportWebPage();
    void exportAs(const Writer& writer);
    void writeTileSet();
    void run(int total, const JobProgress::Work& work, const QString& confirmation);
    void report(const Result<>& outcome, const QString& path);
    QMimeData* imageData(const ExportChoices& choices);
    void dragImage(const ExportChoices& choices);

    QStatusBar& m_status;
    JobProgress* m_job = nullptr;
    std::optional<LastExport> m_last;
    QString m_folder;
    std::optional<QTemporaryDir> m_draggedFiles;
    QPoint m_pressedAt;
};

} // namespace boardmark
