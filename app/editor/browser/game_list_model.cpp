#include "app/editor/browser/game_list_model.h"

#include <QFileInfo>

namespace boardmark {

int GameListModel::add(RecordFile file) {
    auto place = std::ranges::find_if(m_files, [&](const CachedFile& other) {
        return other.file.name == file.name &&
               (!file.name.isEmpty() || other.file.record->text() == file.record->text());
    });
    if (place == m_files.end())
        place = m_files.emplace(place);
    place->titles = QStringList(file.record->gameCount());
    place->file = std::move(file);
    setSearch({});
    const auto first = std::ranges::find_if(m_rows, [&](Entry entry) { return entry.file == place - m_files.begin(); });
    return static_cast<int>(first - m_rows.begin());
}

void GameListModel::remove(int file) {
    m_files.erase(m_files.begin() + file);
    m_rows.clear();
    setSearch(QString(m_search));
}

const QString& GameListModel::titleOf(Entry entry) const {
    const CachedFile& cached = m_files[entry.file];
    QString& title = cached.titles[entry.game];
    if (title.isEmpty()) {
        const Record& record = *cached.file.record;
        // A file's only game is listed under the file's name if it has no game information.
        const bool isNameless =
            record.gameCount() == 1 && record.info(0).summary().isEmpty() && !cached.file.name.isEmpty();
        title = isNameless ? QFileInfo(cached.file.name).fileName() : record.gameTitle(entry.game);
    }
    return title;
}

void GameListModel::setSearch(const QString& words) {
    beginResetModel();
    m_search = words;
    m_rows.clear();
    const QStringList wanted = words.split(u' ', Qt::SkipEmptyParts);
    for (int file = 0; file < std::ssize(m_files); ++file) {
        const QString name = QFileInfo(m_files[file].file.name).fileName();
        for (int game = 0; game < m_files[file].titles.size(); ++game) {
            if (std::ranges::all_of(wanted, [&](const QString& word) {
                    return name.contains(word, Qt::CaseInsensitive) ||
                           titleOf({file, game}).contains(word, Qt::CaseInsensitive);
                }))
                m_rows.push_back({file, game});
        }
    }
    endResetModel();
}

int GameListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant GameListModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || index.row() >= rowCount())
        return {};
    const Entry entry = m_rows[index.row()];
    if (role == Qt::DisplayRole)
        return titleOf(entry);
    if (role == Qt::ToolTipRole)
        return QString("<p>" + titleOf(entry).toHtmlEscaped() + "<br>" + file(entry.file).name.toHtmlEscaped() +
                       "</p>");
    return {};
}

} // namespace boardmark
