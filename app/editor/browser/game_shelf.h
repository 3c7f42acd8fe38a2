// The games of all the records that are open in the browser, as a list that can be searched.
#pragma once

#include "parsers/registry/classify.h"

#include <QAbstractListModel>

namespace boardmark {

struct RecordFile {
    /// Its path, or empty for what was pasted.
    QString name;
    /// With them it can be read again in another encoding.
    QByteArray bytes;
    std::shared_ptr<const Record> record;
    EncodingGuess guess;
};

/// A title is worked out only when it is shown or searched: a collection can hold many thousands of games.
class GameShelf : public QAbstractListModel {
public:
    struct Entry {
        int file = 0;
        int game = 0;
    };
    using QAbstractListModel::QAbstractListModel;

    /// It takes the place of a file of the same name, and ends the search. Returns the row of its first game.
    int add(RecordFile file);
    void remove(int file);
    const RecordFile& file(int index) const { return m_files[index].file; }
    Entry entryAt(int row) const { return m_rows[row]; }
    /// Lists only the games whose titles have all the words.
    void setSearch(const QString& words);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Shelved {
        RecordFile file;
        mutable QStringList titles;
    };

    const QString& titleOf(Entry entry) const;

    std::vector<Shelved> m_files;
    std::vector<Entry> m_rows;
    QString m_search;
};

} // namespace boardmark
