// Decides what an export holds and which files it writes, and remembers what earlier exports wrote.
#pragma once

#include "app/editor/editor.h"
#include "app/io/paths.h"
#include "views/render/article/export_choices.h"

#include <QHash>

namespace boardmark {

/// An export, as far as it is known before it has a path. It refers to no document, so any thread can write it.
class ExportPlan {
public:
    /// The selected diagrams, all of them or the whole post, as `choices` say.
    ExportPlan(const Editor& editor, ExportChoices choices);
    /// All of a post that is not the document.
    ExportPlan(const WholePost& post, ExportChoices choices);

    int diagramCount() const { return m_diagrams.count; }
    QString suffix() const;
    /// It makes a file of each diagram, and so needs a path with the placeholder for their numbers.
    bool isNumbered() const;
    /// The files of single diagrams that it writes besides `path` or instead of it, each with `Document::identityOf`
    /// its diagram, or 0.
    QList<std::pair<QString, quint64>> picturesAt(const QString& path) const;
    Result<> write(const QString& path, const Progress& progress) const;

    /// A hash of the kind of file and of which diagram goes into it. It is the same for any set of all or numbered
    /// ones.
    size_t subject() const;

private:
    ExportChoices m_choices;
    DiagramSource m_diagrams;
    /// It is read only by the thread that writes it.
    std::function<WholePost()> m_post;
    Selection m_indexes;
    std::vector<quint64> m_identities;
};

/// Keeps "Export again" and numbered files from putting one diagram's picture over another's unasked.
class ExportHistory {
public:
    bool hasLast() const { return m_last.has_value(); }
    void setLast(const ExportPlan& plan, const QString& path) { m_last = {plan.subject(), path}; }
    void forgetLast() { m_last.reset(); }
    /// The path of the last export, if `plan` repeats it and the file is still ours. Otherwise empty.
    QString pathToRepeat(const ExportPlan& plan) const;

    /// The pictures that are there and were not exported from the same diagram, or have changed since.
    QStringList replacedBy(const ExportPlan& plan, const QString& path) const;
    void noteWritten(const ExportPlan& plan, const QString& path);

private:
    struct File {
        quint64 identity = 0;
        std::optional<FileTime> written;
    };

    bool holdsAnotherFile(const QString& path) const;

    std::optional<std::pair<size_t, QString>> m_last;
    QHash<QString, File> m_files;
};

} // namespace boardmark
