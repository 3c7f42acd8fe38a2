// A searchable list of the games in all records that are open in the browser.
#pragma once

#include "parsers/registry/classify.h"

#include <QAbstractListModel>

namespace boardmark {

struct RecordFile {
    /// The path, or empty for a pasted record.
    QString name;
    /// Kept so that the file can be decoded again in another encoding.
    QByteArray bytes;
    std::shared_ptr<const Record> record;
    EncodingGuess guess;
};

/// Titles are computed on demand, since a collection can hold many thousands of games.
class GameListModel : public QAbstractListModel {
public:
    struct Entry {
        int file = 0;
        int game = 0;
    };
    using QAbstractListModel::QAbstractListModel;

    /// Replaces any file of the same name, and clears the search. Returns the row of the file's first game.
    int add(RecordFile file);
    void remove(int file);
    const RecordFile& file(int index) const { return m_files[index].file; }
    Entry entryAt(int row) const { return m_rows[row]; }
    /// Lists only the games that have every word in their title or file name.
    void setSearch(const QString& words);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct CachedFile {
        RecordFile file;
        mutable QStringList titles;
    };

    const QString& titleOf(Entry entry) const;

    std::vector<CachedFile> m_files;
    std::vector<Entry> m_rows;
    QString m_search;
};

} // namespace boardmark
