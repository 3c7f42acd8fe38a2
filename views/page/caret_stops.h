// The places on the page where a caret can stand, and the ways from one to the next.
#pragma once

#include "views/page/page_view.h"

namespace boardmark {

/// Takes and gives positions in the source. A key that passes a diagram stops on it, which is a range.
class CaretStops {
public:
    /// In the words of a block, or in the gap above or below one.
    struct Stop {
        enum class Side : quint8 { Inside, Above, Below };

        PageBlocks::Place place;
        Side side = Side::Inside;
        int offset = 0;
    };
    enum class Step : quint8 { Character, Word };

    explicit CaretStops(PageView& page) : m_page(page), m_blocks(page.blocks()) {}

    /// Nothing on a page without blocks.
    std::optional<Stop> stopAt(int position) const;
    /// Where a caret that is inside markup or between blocks is shown.
    int settled(int position) const;
    /// The diagram or picture that is all of a range.
    std::optional<PageBlocks::Place> figureAt(TextRange range) const;

    /// `direction` is -1 or 1.
    TextRange beside(TextRange from, int direction, Step step) const;
    /// `x` is measured from the left of the column.
    TextRange aboveOrBelow(TextRange from, int direction, qreal x) const;
    int endOfLine(int position, int direction) const;
    int endOfBlock(int position, int direction) const;
    int endOfPage(int direction) const;
    TextRange wordAt(int position) const;
    /// The words of the next or previous cell of a table. Nothing outside one, and after the last.
    std::optional<TextRange> cellBeside(int position, int direction) const;

    /// Relative to the block's group.
    QRectF rectOf(const Stop& stop) const;

private:
    std::optional<PageBlocks::Place> neighbourOf(PageBlocks::Place place, int direction) const;
    /// The first stop after leaving a block, which `enter` gives for words.
    TextRange leave(const PageBlocks::Place& place, int direction, bool isFromGap,
                    const std::function<int(const PageBlocks::Place&)>& enter) const;
    std::optional<PageBlocks::Place> cellAboveOrBelow(const PageBlocks::Place& place, int direction, qreal x) const;

    PageView& m_page;
    const PageBlocks& m_blocks;
};

} // namespace boardmark
