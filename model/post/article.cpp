#include "model/post/article.h"

#include <algorithm>

namespace boardmark::article {
namespace {

QString romanNumeral(int number) {
    constexpr std::array<std::pair<int, const char*>, 9> numerals{
        {{100, "c"}, {90, "xc"}, {50, "l"}, {40, "xl"}, {10, "x"}, {9, "ix"}, {5, "v"}, {4, "iv"}, {1, "i"}}};
    QString text;
    for (const auto& [value, letters] : numerals) {
        for (; number >= value; number -= value)
            text += QLatin1String(letters);
    }
    return text;
}

} // namespace

QString Frame::label() const {
    constexpr int letters = 26;
    constexpr int highestRoman = 399;
    if (counter == 0)
        return QStringLiteral("•");
    QString text = QString::number(number);
    if ((counter == 'a' || counter == 'A') && number > 0 && number <= letters)
        text = QChar(u'a' + number - 1);
    else if ((counter == 'i' || counter == 'I') && number > 0 && number <= highestRoman)
        text = romanNumeral(number);
    return (QChar::fromLatin1(counter).isUpper() ? text.toUpper() : text) + u'.';
}

QString Block::text() const {
    QString all;
    for (const Run& run : runs)
        all += run.text;
    return all;
}

QString Block::words() const {
    QString all;
    for (const Run& run : runs)
        all += run.kind == Run::Kind::Words || run.isSymbol() ? run.text : QString();
    return kind == Kind::Picture ? QString() : all.trimmed();
}

std::vector<Run> Block::mergedRuns() const {
    std::vector<Run> merged;
    for (const Run& run : runs) {
        if (!merged.empty() && run.kind == Run::Kind::Words && merged.back().kind == run.kind &&
            merged.back().style == run.style)
            merged.back().text += run.text;
        else
            merged.push_back(run);
    }
    return merged;
}

int Block::positionAt(int offset) const {
    for (const Run& run : runs) {
        if (offset < run.text.size() || &run == &runs.back())
            return run.position + (run.kind == Run::Kind::Words ? offset : 0);
        offset -= static_cast<int>(run.text.size());
    }
    return position;
}

int Block::caretAt(int offset) const {
    int caret = position;
    for (const Run& run : runs) {
        const auto size = static_cast<int>(run.text.size());
        const bool endsHere = offset == size && (size == 0 || !run.text.back().isSpace());
        if (run.sourceLength == 0) {
            offset = std::max(offset - size, 0);
            continue;
        }
        caret = run.range().end;
        if (offset < size || endsHere)
            return run.sourceLength ? (offset == 0 ? run.position : caret) : run.position + offset;
        offset -= size;
    }
    return caret;
}

int Block::offsetOf(int caret) const {
    int offset = 0;
    for (const Run& run : runs) {
        if (caret <= run.position && run.sourceLength != 0)
            break;
        if (caret < run.range().end && !run.sourceLength)
            return offset + caret - run.position;
        offset += static_cast<int>(run.text.size());
    }
    return offset;
}

bool Block::takesCaret() const {
    if (isFigure() || isGame || isIn(Frame::Kind::Footnotes))
        return false;
    return runs.empty() || std::ranges::any_of(runs, [](const Run& run) { return run.sourceLength != 0; });
}

bool Block::isIn(Frame::Kind container) const {
    return std::ranges::any_of(frames, [&](const Frame& frame) { return frame.kind == container; });
}

size_t countInFrame(std::span<const Block> blocks, size_t depth) {
    return std::find_if(blocks.begin() + 1, blocks.end(),
                        [&](const Block& block) { return block.sharedFrames <= depth; }) -
           blocks.begin();
}

size_t countInGroup(std::span<const Block> blocks) {
    return std::find_if(blocks.begin() + 1, blocks.end(), [](const Block& block) { return !block.joinsPrevious; }) -
           blocks.begin();
}

std::vector<TableCell> cellsOf(std::span<const Block> blocks, size_t depth) {
    std::vector<TableCell> cells;
    // For each column, the first row that no cell above reaches into.
    std::vector<int> freeFrom;
    for (int row = -1, column = 0; !blocks.empty(); blocks = blocks.subspan(cells.back().blocks.size())) {
        if (cells.empty() || blocks.front().sharedFrames <= depth + 1) {
            ++row;
            column = 0;
        }
        while (column < std::ssize(freeFrom) && freeFrom[column] > row)
            ++column;
        const Frame& frame = blocks.front().frames[depth + 2];
        cells.push_back({blocks.first(countInFrame(blocks, depth + 2)), frame, column, row});
        freeFrom.resize(std::max<size_t>(freeFrom.size(), column + frame.number));
        std::fill_n(freeFrom.begin() + column, frame.number, row + frame.rows);
        column += frame.number;
    }
    for (TableCell& cell : cells)
        cell.frame.rows = std::min(cell.frame.rows, cells.back().row + 1 - cell.row);
    return cells;
}

} // namespace boardmark::article
