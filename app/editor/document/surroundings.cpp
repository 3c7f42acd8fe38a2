#include "app/editor/document/surroundings.h"

namespace boardmark {

Surroundings surroundingsOf(const Document& document, int diagram) {
    using article::Block;
    using article::Frame;
    constexpr int furthestHeading = 20'000;
    constexpr int furthestComment = 3000;
    const std::vector<Span>& spans = document.spans();
    const TextRange own = spans[diagram].range;
    const int end = std::min(diagram + 1 < document.count() ? spans[diagram + 1].range.end
                                                            : static_cast<int>(document.text().size()),
                             own.end + furthestComment);
    std::vector<std::shared_ptr<const article::Section>> sections;
    std::vector<const Block*> blocks;
    for (int at = std::max(diagram > 0 ? spans[diagram - 1].range.end - 1 : 0, own.begin - furthestHeading); at < end;
         at = sections.back()->range.end) {
        for (const Block& block : sections.emplace_back(document.sectionAt(at))->blocks)
            blocks.push_back(&block);
    }
    const auto isDiagram = [](const Block* block) { return block->kind == Block::Kind::Diagram; };
    const auto self =
        std::ranges::find_if(blocks, [&](const Block* block) { return isDiagram(block) && block->number == diagram; });
    if (self == blocks.end())
        return {};

    const auto shownWords = [](const Block* block) {
        return block->isIn(Frame::Kind::Hidden) || block->kind == Block::Kind::Label ? QString()
                                                                                     : block->words().simplified();
    };
    Surroundings found{.isHidden = (*self)->isIn(Frame::Kind::Hidden)};
    for (auto before = self; before != blocks.begin() && !isDiagram(*--before) && found.heading.isEmpty();)
        found.heading = (*before)->kind == Block::Kind::Heading ? shownWords(*before) : QString();
    const auto leadsOn = [&](auto block) {
        return block + 1 != blocks.end() && isDiagram(block[1]) && shownWords(*block).endsWith(u':');
    };
    // The other arguments of an infobox, and the other cells of a table, are not about this diagram.
    const auto isBeside = [&](const Block* block) {
        return block->isArgument || (block->isIn(Frame::Kind::Table) && block->frames != (*self)->frames);
    };
    for (auto after = self + 1;
         after != blocks.end() && !isDiagram(*after) && (*after)->kind != Block::Kind::Heading && found.words.isEmpty();
         ++after)
        found.words = leadsOn(after) || isBeside(*after) ? QString() : shownWords(*after);
    if (found.words.isEmpty() && self != blocks.begin() && leadsOn(self - 1))
        found.words = shownWords(self[-1]);
    return found;
}

} // namespace boardmark
