// Turns a syntax tree into the blocks that its readers see.
#pragma once

#include "model/post/article.h"
#include "model/text/styled_text.h"

#include <QHash>

#include <functional>
#include <map>

namespace boardmark::article {

/// Numbers the footnotes of a text in the order of their first marks, and collects their words.
class Footnotes {
public:
    /// Marks with the same key share a number. An empty key is a new footnote.
    int numberOf(const QString& key);
    /// The first text that a footnote is given stays.
    void define(const QString& key, int number, Article blocks);
    /// A numbered list of them all, whose positions run on from `position`. Empty if none has words.
    Article list(int position) &&;

private:
    int m_count = 0;
    QHash<QString, int> m_numbers;
    std::map<int, Article> m_texts;
    /// The texts that stand apart from their marks, by key.
    std::vector<std::pair<QString, Article>> m_unmarked;
};

/// A tree, and where it stands in the document.
struct ParsedText {
    const SyntaxTree& tree;
    /// What the tree's ranges refer to.
    QStringView text;
    int offset = 0;
    int firstDiagram = 0;
    /// The side to which a diagram floats, by its index in the document. If it is null, none does.
    std::function<Float(int)> sideOf;
    /// If it is set, it collects the names of `Run::Kind::Unknown`, which are then left out.
    QStringList* unknown = nullptr;
    /// The moves and comments inside a diagram, by its index in the document. If it is null, none has any.
    std::function<Article(int)> gameOf;
};

/// Every diagram of the tree is in one block. The words of footnotes go to `footnotes`.
Article blocksOf(const ParsedText& source, Footnotes& footnotes);
/// The whole of a text, with its footnotes at the end.
Article articleOf(const ParsedText& whole);
/// A short text such as a caption, without its footnotes.
StyledText styledTextOf(const SyntaxTree& tree, QStringView text);

} // namespace boardmark::article
