// The SGF of one block, as nodes whose properties can be edited in place.
#pragma once

#include "parsers/notation/sgf/syntax.h"

#include <QStringList>

#include <functional>

namespace boardmark::sgf_post {

/// Each change parses the text again, which invalidates node numbers and values.
class Nodes {
public:
    /// Maps one value to the values that replace it. All are escaped.
    using Rewrite = std::function<QStringList(QStringView)>;

    explicit Nodes(QStringView source);
    Q_DISABLE_COPY_MOVE(Nodes)

    const QString& source() const { return m_source; }
    /// The source with spaces for its tags, fence and quoting.
    const QString& bare() const { return m_bare; }
    TextRange game() const { return m_game; }
    const sgf::Tree& tree() const { return *m_tree; }
    /// The nodes of the main line, up to the move at which a fence opens.
    const std::vector<int>& line() const { return m_line; }
    bool stopsEarly() const { return tree().shape().next(m_line.back()) != GameTree::none; }
    /// The last node of the main line with that property.
    std::optional<int> lastWith(const char* name) const;

    void apply(Replacements replacements);
    /// Removes a property that loses all its values, and creates one that is missing.
    void rewrite(int node, const char* name, const Rewrite& rewrite, const QStringList& added = {});
    /// Applies `rewrite` in every node of the main line.
    void rewriteAll(const char* name, const Rewrite& rewrite);
    void set(int node, const char* name, const QStringList& values);

    /// The blanks, line end and quoting before a place, as they are written.
    TextRange gapBefore(int at) const;

private:
    void parse();

    QString m_source;
    QString m_bare;
    TextRange m_game;
    std::optional<sgf::Tree> m_tree;
    std::vector<int> m_line;
};

} // namespace boardmark::sgf_post
