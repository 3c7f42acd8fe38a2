#include "views/moves/move_layout.h"

#include <QFontMetricsF>
#include <QRegularExpression>

namespace boardmark {
namespace {

constexpr qreal layoutMargin = 10;

bool startsVariation(const MoveList& list, int move) {
    return move > 0 && list.moves[list.moves[move].parent].children.front() != move;
}

} // namespace

int MoveList::add(int parent) {
    const auto move = static_cast<int>(moves.size());
    moves.push_back({parent, {}});
    moves[parent].children.push_back(move);
    return move;
}

std::vector<int> MoveList::readingOrder() const {
    std::vector<int> order{0};
    // A move to list with what follows it, or only to go on from.
    std::vector<std::pair<int, bool>> pending{{0, false}};
    while (!pending.empty()) {
        const auto [move, isListed] = pending.back();
        pending.pop_back();
        if (isListed)
            order.push_back(move);
        const std::vector<int>& children = moves[move].children;
        if (children.empty())
            continue;
        order.push_back(children.front());
        pending.emplace_back(children.front(), false);
        for (size_t index = children.size() - 1; index > 0; --index)
            pending.emplace_back(children[index], true);
    }
    return order;
}

MoveLayout layOutGraph(const MoveList& list, const QFont& font) {
    const qreal size = std::round(QFontMetricsF(font).height() * 1.45);
    const qreal step = size + 6;
    MoveLayout layout{.labelOfMove = std::vector<int>(list.moves.size())};
    std::vector<QPoint> places(list.moves.size());
    // For each row, the first column that is free.
    std::vector<int> freeFrom;
    // Later branches go first, so that they stay close to their line and nothing crosses.
    for (std::vector<int> lines{0}; !lines.empty();) {
        std::vector<int> line{lines.back()};
        lines.pop_back();
        while (!list.moves[line.back()].children.empty())
            line.push_back(list.moves[line.back()].children.front());
        const int parent = list.moves[line.front()].parent;
        const int top = parent < 0 ? 0 : places[parent].y() + 1;
        freeFrom.resize(std::max(freeFrom.size(), top + line.size()));
        const int column = *std::max_element(freeFrom.begin() + top, freeFrom.begin() + top + std::ssize(line));
        for (int index = 0; index < std::ssize(line); ++index) {
            places[line[index]] = {column, top + index};
            freeFrom[top + index] = column + 1;
            const std::vector<int>& children = list.moves[line[index]].children;
            if (children.size() > 1)
                lines.insert(lines.end(), children.rbegin(), children.rend() - 1);
        }
    }
    for (const int move : list.readingOrder()) {
        const QRectF rect(layoutMargin + places[move].x() * step, layoutMargin + places[move].y() * step, size, size);
        layout.labelOfMove[move] = static_cast<int>(layout.labels.size());
        layout.labels.push_back({rect, move});
        layout.size = layout.size.expandedTo({rect.right() + layoutMargin, rect.bottom() + layoutMargin});
    }
    return layout;
}

MoveLayout layOutNotation(const MoveList& list, const QFont& font, qreal width) {
    static const QRegularExpression blacksNumber(QStringLiteral(R"(^\d+\.? ?(?:\.\.\.|…)\s*)"));
    constexpr int deepestIndent = 5;
    QFont bold = font;
    bold.setBold(true);
    const std::array metrics{QFontMetricsF(bold), QFontMetricsF(font)};
    const qreal height = std::round(metrics[0].height() * 1.45);
    MoveLayout layout{.labelOfMove = std::vector<int>(list.moves.size())};
    std::vector<int> depths(list.moves.size());
    QPointF at(layoutMargin, layoutMargin);
    for (const int move : list.readingOrder()) {
        const int parent = list.moves[move].parent;
        const int depth = depths[move] = move == 0 ? 0 : depths[parent] + (startsVariation(list, move) ? 1 : 0);
        const qreal left = layoutMargin + std::min(depth, deepestIndent) * height * 0.6;
        const bool followsOn =
            move > 0 && layout.labels.back().move == parent && parent > 0 && !startsVariation(list, move);
        MoveList::Details details = list.detailsOf(move);
        const QString text = followsOn ? details.title.remove(blacksNumber) : details.title;
        const qreal advance = std::ceil(metrics[depth > 0 ? 1 : 0].horizontalAdvance(text) + height * 0.3);
        if (move > 0 && (!followsOn || at.x() + advance > width - layoutMargin))
            at = {left, std::ceil(layout.labels.back().rect.bottom()) + (followsOn ? 0 : 2)};
        layout.labelOfMove[move] = static_cast<int>(layout.labels.size());
        layout.labels.push_back({{at, QSizeF(advance, height)}, move, text, depth});
        at.rx() += advance;
        if (!details.comment.isEmpty()) {
            const QRectF room(left + 3, at.y() + height, std::max(width - left - layoutMargin, height), 0);
            const qreal lines = metrics[1].boundingRect(room, Qt::TextWordWrap, details.comment).height();
            layout.labels.push_back({{room.topLeft(), QSizeF(room.width(), lines + 2)}, -1, details.comment, depth});
        }
    }
    layout.size = {width, layout.labels.back().rect.bottom() + layoutMargin};
    return layout;
}

} // namespace boardmark
