#include "views/page/caret_stops.h"

#include <QTextBoundaryFinder>

namespace boardmark {
namespace {

using Side = CaretStops::Stop::Side;

TextRange caretAt(int position) {
    return {position, position};
}

int lengthOf(const article::Block& block) {
    return static_cast<int>(block.text().size());
}

int edgeOf(const article::Block& block, int direction) {
    if (block.isFigure())
        return direction < 0 ? block.position : block.end;
    return block.caretAt(direction < 0 ? 0 : lengthOf(block));
}

} // namespace

std::optional<PageBlocks::Place> CaretStops::neighbourOf(PageBlocks::Place place, int direction) const {
    for (std::optional<PageBlocks::Place> other;
         (other = direction < 0 ? m_blocks.previous(place) : m_blocks.next(place)); place = *other) {
        const article::Block& block = other->block();
        if (block.position > m_page.text().size())
            break;
        // A title that cannot be edited is a stop too, since the keys must be able to unfold it.
        if (block.takesCaret() || block.isFigure() || (block.isSpoilerTitle() && m_blocks.isFolded(block)))
            return other;
    }
    return std::nullopt;
}

std::optional<CaretStops::Stop> CaretStops::stopAt(int position) const {
    std::optional<PageBlocks::Place> place = m_blocks.at(position);
    if (!place)
        return std::nullopt;
    const auto isStop = [](const article::Block& block) { return block.takesCaret() || block.isFigure(); };
    const std::optional<PageBlocks::Place> before = neighbourOf(*place, -1);
    if (before && before->block().takesCaret() && position == place->block().position &&
        edgeOf(before->block(), 1) == position)
        place = before;
    if (const article::Block& label = place->block(); !isStop(label)) {
        if (!label.isGame && position <= label.position)
            return Stop{*place, Side::Above};
        const std::optional<PageBlocks::Place> other = label.isGame ? before : neighbourOf(*place, 1);
        if (!other || !isStop(other->block()) || (!label.isGame && !m_blocks.isShown(other->block())) ||
            (label.isSpoilerTitle() && m_blocks.isFolded(label)))
            return Stop{*place, Side::Below};
        place = other;
    }
    const article::Block& block = place->block();
    if (block.isFigure())
        return Stop{*place, position <= block.position ? Side::Above : Side::Below};
    const bool isAtEnd = position == m_page.text().size() && position > edgeOf(block, 1) &&
                         (!block.frames.empty() || block.kind == article::Block::Kind::Code);
    return Stop{*place, isAtEnd ? Side::Below : Side::Inside, block.offsetOf(position)};
}

int CaretStops::settled(int position) const {
    const std::optional<Stop> stop = stopAt(position);
    if (!stop)
        return position;
    const article::Block& block = stop->place.block();
    if (block.isFigure())
        return position == m_page.text().size() ? position : edgeOf(block, stop->side == Side::Above ? -1 : 1);
    return stop->side == Side::Inside
               ? std::clamp(position, edgeOf(block, -1), std::max(edgeOf(block, -1), edgeOf(block, 1)))
               : position;
}

std::optional<PageBlocks::Place> CaretStops::figureAt(TextRange range) const {
    std::optional<PageBlocks::Place> place = range.empty() ? std::nullopt : m_blocks.at(range.begin);
    return place && place->block().isFigure() && range == TextRange{place->block().position, place->block().end}
               ? place
               : std::nullopt;
}

TextRange CaretStops::leave(const PageBlocks::Place& place, int direction, bool isFromGap,
                            const std::function<int(const PageBlocks::Place&)>& enter) const {
    const article::Block& block = place.block();
    const std::optional<PageBlocks::Place> other = neighbourOf(place, direction);
    const auto areAdjacent = [&] {
        const article::Block& later = direction < 0 ? block : other->block();
        return later.sharedFrames == block.frames.size() && later.sharedFrames == other->block().frames.size();
    };
    const bool isOtherText = other && other->block().takesCaret();
    // There is a gap beside a diagram wherever no words are beside it.
    if (!isFromGap && block.isFigure() &&
        !(isOtherText && (areAdjacent() || other->block().kind == article::Block::Kind::Caption)))
        return caretAt(edgeOf(block, direction));
    if (!other) {
        const bool hasGap = direction > 0 && (!block.frames.empty() || block.kind == article::Block::Kind::Code);
        return caretAt(hasGap ? static_cast<int>(m_page.text().size()) : edgeOf(block, direction));
    }
    if (isOtherText)
        return caretAt(enter(*other));
    if (!other->block().isFigure())
        return caretAt(other->block().position);
    return areAdjacent() || block.kind == article::Block::Kind::Caption
               ? TextRange{other->block().position, other->block().end}
               : caretAt(edgeOf(other->block(), -direction));
}

TextRange CaretStops::beside(TextRange from, int direction, Step step) const {
    const auto enter = [&](const PageBlocks::Place& other) { return edgeOf(other.block(), -direction); };
    if (const std::optional<PageBlocks::Place> figure = figureAt(from))
        return leave(*figure, direction, false, enter);
    const std::optional<Stop> stop = stopAt(from.begin);
    if (!stop)
        return from;
    const article::Block& block = stop->place.block();
    if (stop->side != Side::Inside) {
        const bool goesIn = (stop->side == Side::Above) == (direction > 0);
        if (goesIn && block.isFigure())
            return from.begin > block.end ? caretAt(block.end) : TextRange{block.position, block.end};
        if (goesIn && direction < 0)
            return caretAt(block.takesCaret() ? edgeOf(block, 1) : block.position);
        return leave(stop->place, direction, true, enter);
    }
    const std::shared_ptr<const QTextLayout> layout = m_page.placementOf(stop->place).text;
    const auto mode = step == Step::Word ? QTextLayout::SkipWords : QTextLayout::SkipCharacters;
    // A stone or a template is several characters, and one step.
    for (int offset = stop->offset; layout && offset != (direction < 0 ? 0 : lengthOf(block));) {
        offset =
            direction < 0 ? layout->previousCursorPosition(offset, mode) : layout->nextCursorPosition(offset, mode);
        if (const int position = block.caretAt(offset); block.offsetOf(position) != stop->offset)
            return caretAt(position);
    }
    return leave(stop->place, direction, false, enter);
}

std::optional<PageBlocks::Place> CaretStops::cellAboveOrBelow(const PageBlocks::Place& place, int direction,
                                                              qreal x) const {
    const QRectF own = m_page.placementOf(place).rect;
    std::optional<PageBlocks::Place> best;
    qreal least = std::numeric_limits<qreal>::max();
    for (std::optional<PageBlocks::Place> other = neighbourOf(place, direction);
         other && other->group().data() == place.group().data() && other->block().isIn(article::Frame::Kind::Cell);
         other = neighbourOf(*other, direction)) {
        const QRectF rect = m_page.placementOf(*other).rect;
        const qreal gap = direction < 0 ? own.top() - rect.bottom() : rect.top() - own.bottom();
        const qreal distance = gap + 100 * std::abs(std::clamp(x, rect.left(), rect.right()) - x);
        if (gap >= -1 && distance < least && other->block().takesCaret()) {
            best = other;
            least = distance;
        }
    }
    return best;
}

TextRange CaretStops::aboveOrBelow(TextRange from, int direction, qreal x) const {
    const auto caretInLine = [&](const PageBlocks::Place& place, int line) {
        const PlacedBlock placed = m_page.placementOf(place);
        if (!placed.text)
            return place.block().position;
        const QTextLine chosen = placed.text->lineAt(line < 0 ? placed.text->lineCount() - 1 : line);
        const int last =
            chosen.textStart() + chosen.textLength() - (chosen.lineNumber() + 1 < placed.text->lineCount() ? 1 : 0);
        return place.block().caretAt(std::min(chosen.xToCursor(x - placed.rect.left()), last));
    };
    const auto enter = [&](const PageBlocks::Place& other) { return caretInLine(other, direction < 0 ? -1 : 0); };
    if (const std::optional<PageBlocks::Place> figure = figureAt(from))
        return leave(*figure, direction, false, enter);
    std::optional<Stop> stop = stopAt(from.begin);
    if (!stop || stop->side != Side::Inside)
        return beside(from, direction, Step::Character);
    const std::shared_ptr<const QTextLayout> layout = m_page.placementOf(stop->place).text;
    if (const int line = layout ? layout->lineForTextPosition(stop->offset).lineNumber() + direction : -1;
        line >= 0 && line < layout->lineCount())
        return caretAt(caretInLine(stop->place, line));
    if (stop->place.block().isIn(article::Frame::Kind::Cell)) {
        if (const std::optional<PageBlocks::Place> cell = cellAboveOrBelow(stop->place, direction, x))
            return caretAt(enter(*cell));
        for (std::optional<PageBlocks::Place> other;
             (other = neighbourOf(stop->place, direction)) && other->block().takesCaret() &&
             other->block().isIn(article::Frame::Kind::Cell) && other->group().data() == stop->place.group().data();)
            stop->place = *other;
    }
    return leave(stop->place, direction, false, enter);
}

int CaretStops::endOfLine(int position, int direction) const {
    const std::optional<Stop> stop = stopAt(position);
    const auto layout = stop && stop->side == Side::Inside ? m_page.placementOf(stop->place).text : nullptr;
    if (!layout)
        return position;
    const QTextLine line = layout->lineForTextPosition(stop->offset);
    const bool isLast = line.lineNumber() + 1 == layout->lineCount();
    return stop->place.block().caretAt(line.textStart() + (direction < 0 ? 0 : line.textLength() - (isLast ? 0 : 1)));
}

int CaretStops::endOfBlock(int position, int direction) const {
    const std::optional<Stop> stop = stopAt(position);
    return stop && stop->side == Side::Inside ? edgeOf(stop->place.block(), direction) : position;
}

int CaretStops::endOfPage(int direction) const {
    const int end = direction < 0 ? 0 : static_cast<int>(m_page.text().size());
    const std::optional<Stop> stop = stopAt(end);
    const bool isEditable = stop && (stop->place.block().takesCaret() || stop->place.block().isFigure());
    return isEditable ? edgeOf(stop->place.block(), direction) : end;
}

TextRange CaretStops::wordAt(int position) const {
    const std::optional<Stop> stop = stopAt(position);
    if (!stop || stop->side != Side::Inside)
        return caretAt(position);
    const article::Block& block = stop->place.block();
    QTextBoundaryFinder words(QTextBoundaryFinder::Word, block.text());
    words.setPosition(std::min(stop->offset, lengthOf(block) - 1));
    const auto end = static_cast<int>(std::max<qsizetype>(words.toNextBoundary(), 0));
    return {block.caretAt(static_cast<int>(std::max<qsizetype>(words.toPreviousBoundary(), 0))), block.caretAt(end)};
}

std::optional<TextRange> CaretStops::cellBeside(int position, int direction) const {
    const std::optional<Stop> stop = stopAt(position);
    const std::optional<PageBlocks::Place> other = stop ? neighbourOf(stop->place, direction) : std::nullopt;
    if (!other || !other->block().isIn(article::Frame::Kind::Cell) ||
        other->group().data() != stop->place.group().data())
        return std::nullopt;
    return TextRange{edgeOf(other->block(), -1), edgeOf(other->block(), 1)};
}

QRectF CaretStops::rectOf(const Stop& stop) const {
    constexpr qreal gapWidth = 24;
    constexpr qreal gapDistance = 7;
    const PlacedBlock placed = m_page.placementOf(stop.place);
    if (stop.side != Side::Inside || !placed.text) {
        const qreal y = stop.side == Side::Above ? placed.rect.top() - gapDistance : placed.rect.bottom() + gapDistance;
        return {stop.place.block().frames.empty() ? 0 : placed.rect.left(), y - 1, gapWidth, 2};
    }
    const QTextLine line = placed.text->lineForTextPosition(stop.offset);
    return QRectF(line.cursorToX(stop.offset), line.y(), 1.5, line.height()).translated(placed.rect.topLeft());
}

} // namespace boardmark
