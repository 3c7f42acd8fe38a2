// Edits the keys of a LaTeX diagram in its author's layout, and parses it again after each change.
#pragma once

#include "parsers/markup/latex/reader.h"

namespace boardmark::latex {

class KeyEditor {
public:
    /// `context` must outlive it.
    KeyEditor(QString source, const Context& context);
    Q_DISABLE_COPY_MOVE(KeyEditor)

    const QString& source() const { return m_source; }
    const BoardState& state() const { return m_state; }
    const std::vector<Key>& keys() const { return m_state.command.keys; }
    /// The last key of that name.
    std::optional<size_t> find(QStringView name) const;

    void apply(const Replacements& replacements);
    /// Appends a key. A skak board, which takes no keys, is converted to `\chessboard`.
    void add(const QString& key);
    void set(const QString& name, const QString& value);
    void remove(size_t key);
    void removeAll(QStringView name);
    void addItem(size_t key, const QString& item);
    void removeItem(size_t key, TextRange item);

private:
    /// The separator that the author uses between `items`, or `otherwise` if they do not show one.
    QString separatorOf(const std::vector<TextRange>& items, const QString& otherwise) const;
    std::vector<TextRange> optionRanges() const;
    /// Also removes one adjacent comma.
    void removeFrom(const std::vector<TextRange>& items, TextRange item);

    QString m_source;
    const Context& m_context;
    BoardState m_state;
};

} // namespace boardmark::latex
