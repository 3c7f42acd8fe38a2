#include "parsers/markup/tiles/reader.h"

#include "model/text/tr.h"
#include "parsers/markup/tiles/fitting.h"
#include "parsers/markup/tiles/inference.h"
#include "parsers/markup/tiles/tag_style.h"
#include "parsers/markup/tiles/tile_names.h"
#include "parsers/prose/html/html_text.h"

#include <algorithm>

namespace boardmark::tiles {
namespace {

using Images = std::span<const Image>;
using Part = Tile::Part;

TextRange rangeOf(Images images) {
    return {images.front().tag.begin, images.back().tag.end};
}

class BoardReader {
public:
    BoardReader(QStringView source, const TileRows& tiles) : m_source(source), m_tiles(tiles), m_style(source, tiles) {}

    TileBoard read() {
        std::vector<std::vector<Images>> rows;
        int columns = 1;
        for (const std::vector<Image>& row : m_tiles.rows) {
            rows.push_back(pointsOf(row));
            columns = std::max(columns, static_cast<int>(rows.back().size()));
        }
        if (rows.empty())
            m_board.editable = failure(Tr::tr("There are no tiles here."));
        else if (columns > maxBoardSide || rows.size() > maxBoardSide)
            m_board.editable = failure(Tr::tr("The diagram is larger than %1 by %1 cells.").arg(maxBoardSide));
        if (!m_board.editable)
            m_board.problems.push_back({m_tiles.range, Severity::Error, m_board.editable.error()});

        Grid<go::Point> points(std::min(columns, maxBoardSide), std::clamp<int>(rows.size(), 1, maxBoardSide));
        m_board.images = {points.columns(), points.rows()};
        for (const Cell cell : CellsOf(points)) {
            if (!rows.empty() && cell.x() < std::ssize(rows[cell.y()]))
                points[cell] = pointOf(m_board.images[cell] = rows[cell.y()][cell.x()]);
            else
                points[cell].ground = rows.empty() ? go::Ground::Blank : go::Ground::Missing;
        }
        if (m_board.editable)
            checkWidths(rows);
        m_board.diagram = diagramOf(points);
        m_board.diagram.caption = tidyCaption(prose::textOfHtml(m_tiles.caption.in(m_source)));
        m_board.attachments = attachmentsOf(m_source, m_tiles, m_board.images);
        for (const Attachment& attachment : m_board.attachments.points)
            m_board.diagram.anchors.value.push_back(attachment.cell);
        return std::move(m_board);
    }

private:
    const Tile* tileOf(const Image& image) const { return image.isGif ? tileNamed(image.name.in(m_source)) : nullptr; }

    /// A left and a right half take the room of one point even if they do not match.
    std::vector<Images> pointsOf(Images row) const {
        std::vector<Images> points;
        for (; !row.empty(); row = row.subspan(points.back().size())) {
            const Tile* left = tileOf(row[0]);
            const Tile* right = row.size() > 1 ? tileOf(row[1]) : nullptr;
            const bool pair =
                left && right && left->part == Part::Left && (right->part == Part::Right || joined(*left, *right));
            points.push_back(row.first(pair ? 2 : 1));
        }
        return points;
    }

    void warn(TextRange range, const QString& message, std::optional<Fix> fix = {}) {
        m_board.problems.push_back({range, Severity::Warning, message, std::move(fix)});
    }

    go::Point pointOf(Images images) {
        const Image& first = images.front();
        const QStringView name = first.name.in(m_source);
        const Tile* tile = tileOf(first);
        if (!tile) {
            warn(first.name, Tr::tr("“%1” is not the name of a tile.").arg(name.left(40)));
            return unknownPoint(name);
        }
        std::optional<go::Point> point = tile->point;
        if (tile->part != Part::Whole)
            point = images.size() == 2 ? joined(*tile, *tileOf(images.back())) : std::nullopt;
        if (!point) {
            std::optional<Fix> fix;
            if (images.size() == 1 && tile->point.ground == go::Ground::Blank)
                fix = blanksAfter(first, 1, Tr::tr("Add the other half"));
            warn(first.name, Tr::tr("“%1” is half a point, and its other half is missing.").arg(name), fix);
            return unknownPoint(name);
        }
        if (!isInOriginalSet(name))
            warn(first.name, notInOriginalSetMessage(tile->name));
        if (*point == go::Point{})
            point->closed = tile->closed;
        return *point;
    }

    Fix blanksAfter(const Image& image, int halves, const QString& title) const {
        const QString blank = m_style.tagFor(QStringLiteral("___"), {}, image);
        return {title, {{{image.tag.end, image.tag.end}, blank.repeated(halves)}}};
    }

    void checkWidths(const std::vector<std::vector<Images>>& rows) {
        std::array<int, maxBoardSide + 1> rowsOfWidth{};
        for (const std::vector<Images>& row : rows)
            ++rowsOfWidth[row.size()];
        const auto usual = rowsOfWidth.rend() - std::max_element(rowsOfWidth.rbegin(), rowsOfWidth.rend()) - 1;
        for (const std::vector<Images>& row : rows) {
            const auto width = std::ssize(row);
            if (width == usual)
                continue;
            std::optional<Fix> fix;
            // Each blank copies a tag, so a huge tag would make the fix huge.
            if (const Image& last = row.back().back(); width < usual && last.tag.length() < 1000)
                fix = blanksAfter(last, static_cast<int>(2 * (usual - width)), Tr::tr("Fill the row"));
            warn({rangeOf(row.front()).begin, rangeOf(row.back()).end},
                 Tr::tr("This row is %1 wide, but the others are %2.").arg(width).arg(usual), fix);
        }
    }

    QStringView m_source;
    const TileRows& m_tiles;
    TagStyle m_style;
    TileBoard m_board;
};

} // namespace

TileBoard read(QStringView source, const TileRows& tiles) {
    return BoardReader(source, tiles).read();
}

Parsed parse(QStringView source) {
    const TileRows tiles = readRows(source);
    TileBoard board = read(source, tiles);
    Grid<TextRange> cells(board.images.columns(), board.images.rows());
    TextRange last;
    for (const Cell cell : CellsOf(cells))
        cells[cell] = last = board.images[cell].empty() ? TextRange{last.end, last.end} : rangeOf(board.images[cell]);
    Parsed parsed{std::move(board.diagram), std::move(cells), {}, std::move(board.problems), board.editable};
    if (!tiles.captionElement.empty())
        parsed.captions.push_back(tiles.caption);
    return parsed;
}

} // namespace boardmark::tiles
