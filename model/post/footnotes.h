// The footnotes of an article.
#pragma once

#include "model/post/article.h"

#include <QHash>

#include <map>

namespace boardmark::article {

/// The text of a `Run` that refers to one: "[3]".
QString footnoteMark(int number);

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

} // namespace boardmark::article
