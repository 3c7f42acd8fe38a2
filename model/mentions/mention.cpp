#include "model/mentions/mention.h"

#include "model/mentions/chess_mentions.h"
#include "model/mentions/go_mentions.h"

#include <numeric>

namespace boardmark {
namespace {

void sortByPosition(Mentions& mentions) {
    std::vector<int> order(mentions.all.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int index) { return mentions.all[index].range.begin; });
    std::vector<int> places(order.size());
    for (int place = 0; place < std::ssize(order); ++place)
        places[order[place]] = place;
    const auto follow = [&](int& index) { index = index == Mention::none ? index : places[index]; };
    std::vector<Mention> sorted;
    sorted.reserve(order.size());
    for (const int index : order)
        follow(sorted.emplace_back(std::move(mentions.all[index])).previous);
    mentions.all = std::move(sorted);
    for (DiagramNode& diagram : mentions.diagramNodes)
        follow(diagram.mention);
}

} // namespace

int Mentions::indexAt(int position) const {
    const auto after = std::ranges::upper_bound(all, position, {}, [](const Mention& m) { return m.range.begin; });
    return after != all.begin() && after[-1].range.touches(position) ? static_cast<int>(after - all.begin()) - 1
                                                                     : Mention::none;
}

DiagramNode Mentions::placeBefore(int position, int diagramsBefore) const {
    int diagram = diagramsBefore - 1;
    while (diagram >= 0 && diagramNodes[diagram].node == Mention::none)
        --diagram;
    auto mention = std::ranges::lower_bound(all, position, {}, [](const Mention& m) { return m.range.begin; });
    // A side line in brackets is over once they close.
    int depth = 0;
    for (int end = position; mention != all.begin() && paragraphOf(*--mention).diagramsBefore > diagram;) {
        const MappedParagraph& paragraph = paragraphOf(*mention);
        const QStringView gap =
            paragraph.at({mention->words.end, std::max(paragraph.offsetOf(end), mention->words.end)});
        depth = std::max(depth + static_cast<int>(gap.count(u')') - gap.count(u'(')), 0);
        end = mention->range.begin;
        if (mention->node != Mention::none && depth == 0 && !paragraph.isInDiagram())
            return {mention->node, static_cast<int>(mention - all.begin())};
    }
    return diagram < 0 ? DiagramNode{chess::Lines::start} : diagramNodes[diagram];
}

Mentions resolveMentions(PostWords post) {
    Mentions mentions = chess::resolveMentions(post);
    go::resolveMentions(post, mentions);
    mentions.paragraphs = std::move(post.paragraphs);
    sortByPosition(mentions);
    return mentions;
}

} // namespace boardmark
