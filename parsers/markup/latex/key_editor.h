// Changes the keys of a LaTeX diagram in its author's layout, and reads it again after each change.
#pragma once

#include "parsers/markup/latex/reader.h"

namespace boardmark::latex {

class KeyEditor {
public:
    /// `context` must outlive it.
    KeyEditor(QString source, const Context& context);
    Q_DISABLE_COPY_MOVE(KeyEditor)
    ~KeyEditor() = default;

    const QString& source() const { return m_source; }
    const Reading& reading() const { return m_reading; }
    const std::vector<Key>& keys() const { return m_reading.command.keys; }
    /// The last key of that name.
    std::optional<size_t> find(QStringView name) const;

    void apply(const Replacements& replacements);
    /// After the others. A board of skak becomes a `\chessboard` for it.
    void add(const QString& key);
    void set(const QString& name, const QString& value);
    void remove(size_t key);
    void removeAll(QStringView name);
    void addItem(size_t key, const QString& item);
    void removeItem(size_t key, TextRange item);

private:
    /// What the author puts between two of these, or else a comma and a blank.
    QString separatorOf(const std::vector<TextRange>& items, const QString& otherwise) const;
    std::vector<TextRange> optionRanges() const;
    /// With one of the commas beside it.
    void removeFrom(const std::vector<TextRange>& items, TextRange item);

    QString m_source;
    const Context& m_context;
    Reading m_reading;
};

} // namespace boardmark::latex
