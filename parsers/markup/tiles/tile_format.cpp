#include "parsers/markup/tiles/tile_format.h"

#include "model/games/description.h"
#include "model/text/tr.h"
#include "parsers/api/capabilities.h"
#include "parsers/markup/tiles/fitting.h"
#include "parsers/markup/tiles/patcher.h"
#include "parsers/markup/tiles/reader.h"
#include "parsers/markup/tiles/tag_style.h"
#include "parsers/markup/tiles/tile_names.h"
#include "parsers/markup/tiles/writer.h"
#include "parsers/prose/html/html.h"

namespace boardmark::tiles {
namespace {

/// A whole tile, a blank, or two halves with or without a character between them: "B1_ C_2".
std::optional<go::Point> pointOfCode(QStringView code) {
    if (code.size() == 6 || code.size() == 7) {
        const Tile* left = tileNamed(code.first(3));
        const Tile* right = tileNamed(code.last(3));
        return left && right ? joined(*left, *right) : std::nullopt;
    }
    const Tile* tile = tileNamed(code);
    if (!tile || tile->part != Tile::Part::Whole)
        return tile ? joined(*tile, *tile) : std::nullopt;
    return tile->point;
}

class TileFormat final : public Format, public TileImages {
public:
    QString id() const override { return QStringLiteral("tiles"); }
    QString title() const override { return Tr::tr("HTML with GIF tiles"); }
    const Dialect* nativeDialect() const override { return &prose::htmlDialect(); }
    Game game() const override { return Game::Go; }
    go::Numbering numbering() const override {
        return {.statesFirstMove = false,
                .hasStone = [](int number, go::Stone) { return number <= highestStoneNumber; }};
    }

    std::vector<Span> scan(QStringView text) const override {
        std::vector<Span> spans;
        for (const TextRange range : findRows(text))
            spans.push_back({range, this});
        return spans;
    }

    TextRange extent(QStringView text, TextRange span) const override { return withTableStart(text, span); }

    Parsed parse(QStringView source) const override { return tiles::parse(source); }

    QStringList extras(QStringView source) const override { return extrasOf(source, readRows(source)); }
    Fitted fit(const Diagram& diagram) const override { return tiles::fit(std::get<go::Diagram>(diagram)); }
    QString write(const Diagram& diagram) const override { return tiles::write(std::get<go::Diagram>(diagram)); }

    QString writeLike(QStringView example, const Diagram& diagram) const override {
        QString plain = applied(example, patch(example, withoutCaptions(parse(example).diagram)));
        if (!extras(plain).isEmpty())
            plain = tidied(plain);
        return applied(plain, patch(plain, diagram));
    }

    /// Keeps the tiles' folder, or the page's images would break.
    QString tidied(QStringView source) const override {
        const TileRows tiles = readRows(source);
        const TileBoard board = read(source, tiles);
        if (!board.editable)
            return source.toString();
        const TagStyle style(source, tiles);
        const std::vector<Image>& row = tiles.rows.front();
        const auto known =
            std::ranges::find_if(row, [&](const Image& image) { return tileNamed(image.name.in(source)); });
        const Image& model = known == row.end() ? row.front() : *known;
        return tiles::write(board.diagram, tiles.caption.in(source).trimmed().toString(),
                            [&](const QString& name) { return style.addressFor(name, model); });
    }

    std::vector<Hint> hints() const override {
        return {{"B__ W__", Tr::tr("Black and white stones")},
                {"GNW GN_ GMD GHC", Tr::tr("The grid by compass point, the middle, a star point")},
                {"BTR WSQ GCI GDI", Tr::tr("Triangle, square, circle, diamond; G is an empty point")},
                {"B~A W~7", Tr::tr("A letter or digit")},
                {"B1_ C_2, W1_ X_2", Tr::tr("12 in two halves")},
                {"WA0 … WC0", "100 … 120"},
                {"___ ___", Tr::tr("Blank")}};
    }

    std::vector<go::Tile> tilesOf(const Diagram& fitted) const override {
        const auto& diagram = std::get<go::Diagram>(fitted);
        std::vector<go::Tile> used;
        for (const Cell cell : CellsOf(diagram.points)) {
            for (const QString& name : namesAt(diagram, cell)) {
                if (const Tile* tile = tileNamed(name))
                    used.push_back(*tile);
            }
        }
        return used;
    }

    std::vector<Tile> tileSet() const override { return allTiles(); }

    Replacements patch(QStringView source, const Diagram& wanted) const override {
        return tiles::patch(source, std::get<go::Diagram>(wanted));
    }

    std::optional<Diagram> withCode(const Diagram& diagram, Cell cell, QStringView code) const override {
        const std::optional<go::Point> point = pointOfCode(code);
        if (!point)
            return std::nullopt;
        go::Diagram changed = std::get<go::Diagram>(diagram);
        go::setPoint(changed, cell, *point);
        if (*point == go::Point{}) {
            const go::Edges closed = tileNamed(code)->closed;
            changed.points[cell].closed =
                closed == go::impliedClosedSides(changed, cell) ? std::nullopt : std::optional(closed);
        }
        return changed;
    }
};

Result<Markup> inlineTile(const Diagram& diagram, std::optional<Cell> selected) {
    if (!selected)
        return failure(Tr::tr("Select a point first."));
    const Fitted fitted = format().fit(diagram);
    Markup markup{inlineTag(std::get<go::Diagram>(fitted.diagram), *selected)};
    for (const Loss& loss : fitted.losses) {
        if (loss.cell == selected)
            markup.losses += loss.message;
    }
    return markup;
}

} // namespace

Registration registration() {
    return {.formats = {&format()},
            .snippets = {
                {"inlineTile", QT_TRANSLATE_NOOP("Tr", "Inline tile of the selected point"), Game::Go, inlineTile}}};
}

const Format& format() {
    static const TileFormat instance;
    return instance;
}

} // namespace boardmark::tiles
