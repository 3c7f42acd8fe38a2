// The menu actions that export and print.
#pragma once

#include "app/editor/exporting.h"
#include "app/io/export/image_export.h"
#include "app/io/files.h"
#include "app/window/menus/menu_actions.h"
#include "app/window/workspace/job_progress.h"
#include "views/panels/export_dialog.h"

#include "app/editor/handout/handout.h"
#include <QHash>
#include <QTemporaryDir>

namespace boardmark {

class FileActions;

/// Exports images, pages, tiles and game records.
class ExportActions : public MenuActions {
public:
    ExportActions(Workspace& workspace, Settings& settings, const FileActions& files, QStatusBar& status);

    void addTo(QMenu& menu);
    void addCopyingTo(QMenu& menu);
    /// Exports a post other than the document. `presets` override stored choices, and `source` suggests a name.
    void exportOtherPost(const WholePost& post, const QVariantMap& presets, const QString& source,
                         const QStringList& losses = {});
    /// Prints or exports games of records as problems. `source` suggests a name.
    void makeHandout(const std::vector<RecordPart>& games, const QString& source);
    /// Exports a picture of the selected squares.
    void exportSelection();
    /// Dragging from `widget` drags the current diagram's image.
    void makeDragSource(QWidget& widget);

    /// Asks about a running export. False if the window must stay open, which may be only until the export ends.
    bool mayClose();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    WholePost wholePost() const;
    DiagramSource allDiagrams() const;
    DiagramSource currentDiagram() const;
    /// The stored export settings, with this document's worksheet title.
    QVariantMap storedValues() const;
    ExportChoices storedChoices() const;
    /// Warns and returns false if one of the outputs is an input file.
    bool checkNotInputs(const QStringList& outputs);
    /// Runs the dialog and stores its choices. False if it was cancelled.
    bool askForChoices(ExportDialog::Purpose purpose);
    /// Runs a dialog with the list of a handout's problems. False if it was cancelled.
    bool askWithProblems(ExportDialog& dialog, Handout& handout);
    /// Lets the user choose and correct a handout's problems, and prints or exports it. Returns its title.
    QString runHandout(Handout& handout, const Diagram& sample, const QString& title, const QString& source);
    /// Empty if the user cancels.
    QString askForPath(const QString& suffix, bool numbered, const QString& sourcePath = {});
    void exportDocument(bool repeat);
    /// Asks first if a numbered file would overwrite another diagram's image.
    void startExport(const ExportPlan& plan, const QString& path);
    void copyRichText();
    /// Asks first if the folder has different files with the tiles' names.
    void writeTiles(std::vector<PendingFile> tiles, const std::vector<PendingFile>& others, const QString& path);
    void printDocument();
    void print(const DiagramSource& diagrams, const ExportChoices& choices);
    void exportWebPage();
    void exportAs(const Writer& writer);
    void writeTileSet();
    void run(int total, const JobProgress::Work& work, const QString& confirmation,
             const std::function<void()>& onSuccess = {});
    void report(const Result<>& outcome, const QString& path);
    QMimeData* imageData(const ExportChoices& choices);
    void dragImage(const ExportChoices& choices);

    const FileActions& m_files;
    QStatusBar& m_status;
    JobProgress* m_job = nullptr;
    ExportHistory m_history;
    /// The worksheet titles of the document and, by file name, of each record.
    QString m_title;
    QHash<QString, QString> m_recordTitles;
    RecordCorrections m_corrections;
    /// The problems that were chosen in the last dialog, if it showed them.
    std::optional<std::vector<Exercise>> m_chosenProblems;
    /// They were not simply all in their order, so "Export again" has to ask.
    bool m_wasArranged = false;
    bool m_closesWhenDone = false;
    QString m_folder;
    std::optional<QTemporaryDir> m_draggedFiles;
    QPoint m_pressedAt;
};

} // namespace boardmark
