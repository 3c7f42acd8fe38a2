// Decides what an export holds and which files it writes, and remembers what earlier exports wrote.
#pragma once

#include "app/editor/editor.h"
#include "app/io/paths.h"
#include "views/publish/export_choices.h"

#include <QHash>

namespace boardmark {

/// An export, apart from its path. It has no reference to the document, so any thread can write it.
class ExportPlan {
public:
    /// Exports the selected diagrams, all diagrams or the whole post, according to `choices`.
    ExportPlan(const Editor& editor, ExportChoices choices);
    /// Exports a post other than the open document.
    ExportPlan(const WholePost& post, ExportChoices choices);

    int diagramCount() const { return m_diagrams.count; }
    QString suffix() const;
    /// What the file cannot hold.
    QStringList losses() const { return m_choices.post ? m_choices.post->lossesOf(*m_post) : QStringList(); }
    /// Whether it writes one file per diagram, and so needs `numberPlaceholder` in its path.
    bool isNumbered() const;
    /// The per-diagram image files for `path`, each with its diagram's `Document::identityOf`, or 0.
    QList<std::pair<QString, quint64>> imageFilesAt(const QString& path) const;
    Result<> write(const QString& path, const Progress& progress) const;

    /// A hash of the file type and, unless all diagrams or numbered files are exported, of the diagrams' IDs.
    size_t contentHash() const;

private:
    ExportChoices m_choices;
    DiagramSource m_diagrams;
    /// Null unless the whole post is exported.
    std::shared_ptr<const WholePost> m_post;
    Selection m_indexes;
    std::vector<quint64> m_identities;
};

/// Stops "Export again" and numbered exports from silently overwriting another diagram's image.
class ExportHistory {
public:
    bool hasLast() const { return m_last.has_value(); }
    void setLast(const ExportPlan& plan, const QString& path) { m_last = {plan.contentHash(), path}; }
    void forgetLast() { m_last.reset(); }
    /// The last export's path, if `plan` repeats it and the file has not changed since. Otherwise empty.
    QString pathToRepeat(const ExportPlan& plan) const;

    /// The existing images that `plan` would overwrite, other than unchanged exports of the same diagram.
    QStringList replacedBy(const ExportPlan& plan, const QString& path) const;
    void noteWritten(const ExportPlan& plan, const QString& path);

private:
    struct File {
        quint64 identity = 0;
        std::optional<FileTime> written;
    };

    bool wasChangedOutside(const QString& path) const;

    std::optional<std::pair<size_t, QString>> m_last;
    QHash<QString, File> m_files;
};

} // namespace boardmark
