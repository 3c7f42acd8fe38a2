#include "model/post/footnotes.h"

#include "model/post/block_builder.h"

namespace boardmark::article {

QString footnoteMark(int number) {
    return QStringLiteral("[%1]").arg(number);
}

int Footnotes::numberOf(const QString& key) {
    if (key.isEmpty())
        return ++m_count;
    int& number = m_numbers[key];
    return number = number > 0 ? number : ++m_count;
}

void Footnotes::define(const QString& key, int number, Article blocks) {
    if (blocks.empty())
        return;
    if (number == 0)
        m_unmarked.emplace_back(key, std::move(blocks));
    else
        m_texts.try_emplace(number, std::move(blocks));
}

Article Footnotes::list(int position) && {
    for (auto& [key, blocks] : m_unmarked)
        m_texts.try_emplace(numberOf(key), std::move(blocks));
    Article all;
    const Frame list{.kind = Frame::Kind::Footnotes, .position = position, .counter = '1'};
    for (auto& [number, blocks] : m_texts) {
        const Frame item{.kind = Frame::Kind::Item, .position = position + number, .number = number, .counter = '1'};
        for (Block& block : blocks) {
            if (all.empty())
                all.push_back({.kind = Block::Kind::Rule, .position = position});
            block.frames.insert(block.frames.begin(), {list, item});
            block.sharedFrames = &block != &blocks.front() ? block.sharedFrames + 2 : all.size() > 1 ? 1 : 0;
            block.position = position + static_cast<int>(all.size());
            all.push_back(std::move(block));
        }
    }
    markGroups(all);
    return all;
}

} // namespace boardmark::article
