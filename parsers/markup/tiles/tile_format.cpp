#include "parsers/markup/tiles/tile_format.h"

#include "model/tr.h"
#include "parsers/markup/tiles/fitting.h"
#include "parsers/markup/tiles/patcher.h"
#include "parsers/markup/tiles/reader.h"
#include "parsers/markup/tiles/tile_names.h"
#include "parsers/markup/tiles/writer.h"
#include "parsers/prose/html.h"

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

class TileFormat final : public Format {
public:
    QString id() const override { return QStringLiteral("tiles"); }
    QString title() const override { return Tr::tr("HTML with GIF tiles"); }
    Game game() const override { return Game::Go; }

    std::vector<Span> scan(QStringView text) const override {
        std::vector<Span> spans;
        for (const TextRange range : findRows(text))
            spans.push_back({range, this});
        return spans;
    }

    Parsed parse(QStringView source) const override { return tiles::parse(source); }
    Fitted fit(const Diagram& diagram) const override { return tiles::fit(std::get<go::Diagram>(diagram)); }
    QString write(const Diagram& diagram) const override { return tiles::write(std::get<go::Diagram>(diagram)); }

    Replacements patch(QStringView source, const Diagram& wanted) const override {
        return tiles::patch(source, std::get<go::Diagram>(wanted));
    }

    QString prose(const QString& text) const override { return "<p>" + htmlOf(text) + "</p>"; }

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

} // namespace

const Format& format() {
    static const TileFormat instance;
    return instance;
}

} // namespace boardmark::tiles
