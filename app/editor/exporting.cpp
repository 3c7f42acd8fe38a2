#include "app/editor/exporting.h"

#include "app/io/export/diagram_sources.h"
#include "app/io/export/image_export.h"
#include "app/io/export/post_export.h"

#include <numeric>

namespace boardmark {
namespace {

Selection firstIndexes(int count) {
    Selection indexes(count);
    std::iota(indexes.begin(), indexes.end(), 0);
    return indexes;
}

} // namespace

ExportPlan::ExportPlan(const Editor& editor, ExportChoices choices)
    : m_choices(std::move(choices)), m_indexes(editor.selection()) {
    const Document& document = editor.document();
    // A worksheet has all diagrams unless several are selected.
    if (m_choices.post || (m_choices.worksheet ? m_indexes.size() < 2 : m_choices.allDiagrams))
        m_indexes = firstIndexes(document.count());
    m_diagrams = diagramsIn(document.content(), document.spans(), &document.dialect(), m_indexes);
    if (m_choices.post)
        m_post = std::make_shared<WholePost>(
            wholePostOf(document.content(), document.spans(), document.dialect(), document.path()));
    for (const int index : m_indexes)
        m_identities.push_back(document.identityOf(index));
}

ExportPlan::ExportPlan(const WholePost& post, ExportChoices choices)
    : m_choices(std::move(choices)), m_diagrams(post.diagrams), m_post(std::make_shared<WholePost>(post)),
      m_indexes(firstIndexes(post.diagrams.count)), m_identities(m_indexes.size()) {}

QString ExportPlan::suffix() const {
    return m_choices.post ? m_choices.post->suffix() : suffixOf(m_choices.type);
}

bool ExportPlan::isNumbered() const {
    return !m_choices.post && m_diagrams.count > 1 && !holdsSeveralDiagrams(m_choices.type);
}

QList<std::pair<QString, quint64>> ExportPlan::imageFilesAt(const QString& path) const {
    const ImageExport images{.path = path, .indexes = m_indexes};
    QList<std::pair<QString, quint64>> pictures;
    for (int index = 0; index < m_diagrams.count; ++index) {
        if (m_choices.post && m_choices.post->linksImages())
            pictures.emplace_back(PostExport{path}.imagePath(index), m_identities[index]);
        else if (!m_choices.post && images.isNumbered())
            pictures.emplace_back(images.pathOf(index), m_identities[index]);
    }
    for (const PendingFile& copy :
         m_choices.post ? PostExport{path, m_choices.post}.picturesToCopy(*m_post) : std::vector<PendingFile>())
        pictures.emplace_back(copy.path, 0);
    return pictures;
}

Result<> ExportPlan::write(const QString& path, const Progress& progress) const {
    // The caller has confirmed any overwriting.
    constexpr bool overwrites = true;
    const ExportChoices& choices = m_choices;
    if (choices.post)
        return exportPost(*m_post, {path, choices.post, choices.postOptions(), overwrites}, progress);
    return exportImages(
        m_diagrams,
        {path, choices.type, choices.image, choices.worksheet, choices.frameMilliseconds, m_indexes, overwrites},
        progress);
}

size_t ExportPlan::contentHash() const {
    const size_t kind = qHashMulti(0, suffix(), m_choices.post != nullptr, isNumbered());
    const bool isSet = m_choices.post || m_choices.allDiagrams || isNumbered();
    return isSet ? kind : qHashRange(m_identities.begin(), m_identities.end(), kind);
}

bool ExportHistory::wasChangedOutside(const QString& path) const {
    return modificationTime(path) && modificationTime(path) != m_files.value(path).written;
}

QString ExportHistory::pathToRepeat(const ExportPlan& plan) const {
    return m_last && plan.contentHash() == m_last->first && !wasChangedOutside(m_last->second) ? m_last->second
                                                                                               : QString();
}

QStringList ExportHistory::replacedBy(const ExportPlan& plan, const QString& path) const {
    QStringList replaced;
    for (const auto& [file, identity] : plan.imageFilesAt(path)) {
        if (exists(file) && (wasChangedOutside(file) || identity == 0 || m_files.value(file).identity != identity))
            replaced += file;
    }
    return replaced;
}

void ExportHistory::noteWritten(const ExportPlan& plan, const QString& path) {
    m_files[path] = {0, modificationTime(path)};
    for (const auto& [file, identity] : plan.imageFilesAt(path))
        m_files[file] = {identity, modificationTime(file)};
}

} // namespace boardmark
