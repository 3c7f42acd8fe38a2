// Finds the closer that belongs to an opening tag or bracket.
#pragma once

#include "model/text/text.h"

#include <QHash>

#include <functional>

namespace boardmark::prose {

/// A closer belongs to the last unclosed opener of its name. It reads ahead only as far as it must, and each character
/// once, so queries in text order take linear time.
class PairFinder {
public:
    struct Token {
        TextRange range;
        QString name;
        bool closes = false;
    };
    /// Returns the first token that starts at or after a position.
    using Tokenizer = std::function<std::optional<Token>(int from)>;

    explicit PairFinder(Tokenizer next) : m_next(std::move(next)) {}

    /// The closer of the token that starts at `opener`.
    std::optional<TextRange> closerOf(int opener);
    /// How far it has read. The largest `int` once it has met the end of the text.
    int reach() const { return m_read; }

private:
    Tokenizer m_next;
    int m_read = 0;
    QHash<QString, std::vector<int>> m_unclosed;
    QHash<int, TextRange> m_closers;
};

} // namespace boardmark::prose
