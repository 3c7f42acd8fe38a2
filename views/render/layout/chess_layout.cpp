#include "views/render/layout/chess_layout.h"

#include "model/chess/fields.h"
#include "model/chess/shaping.h"
#include "views/render/art/chess_art.h"
#include "views/render/art/symbols.h"
#include "views/render/layout/typesetting.h"

#include <QMargins>

namespace boardmark {
namespace {

QRect shownArea(const chess::Diagram& diagram, const LayoutOptions& options) {
    const QRect all = diagram.view.value_or(diagram.squares.area());
    if (!options.chess.part || diagram.board.levels() > 1 || diagram.board.rim() > 0)
        return all;
    const QRect part = (options.chess.part->isEmpty() ? chess::contentArea(diagram) : *options.chess.part) & all;
    return part.isEmpty() ? all : part;
}

/// The levels of a board stand side by side, three at most in a row.
struct Levels {
    Levels(const chess::Diagram& diagram, const LayoutOptions& options)
        : count(diagram.board.levels()), perRow(std::min(count, 3)), area(shownArea(diagram, options)),
          rows(area.height() / count), squares(QSize(area.width(), rows) * options.cell) {
        if (options.bare)
            return;
        const Qt::Edges own = options.coordinates == true && !diagram.labels ? go::allEdges : diagram.labels;
        labels = options.coordinates == false ? Qt::Edges() : own;
        // Omega's labels fit between its wizard squares.
        const auto margin = [&](Qt::Edge side) {
            return std::max(2, qRound(options.cell * (labels.testFlag(side) && diagram.board.rim() == 0 ? 0.5 : 0.14)));
        };
        title = count > 1 ? qRound(options.cell * 0.6) : 0;
        margins = {margin(Qt::LeftEdge), margin(Qt::TopEdge) + title, margin(Qt::RightEdge), margin(Qt::BottomEdge)};
        margins += QMargins(0, 0, options.chess.turnIndicator ? qRound(options.cell * 0.55) : 0,
                            options.chess.pieceCount ? qRound(options.cell * 0.45) : 0);
    }

    QSize each() const { return squares.grownBy(margins); }
    QSize all() const { return {each().width() * perRow, each().height() * ((count + perRow - 1) / perRow)}; }
    QRect squaresOf(int level) const {
        const int row = level / perRow;
        const int indent = (perRow - std::min(perRow, count - row * perRow)) * each().width() / 2;
        return {{indent + level % perRow * each().width() + margins.left(), row * each().height() + margins.top()},
                squares};
    }

    int count;
    int perRow;
    QRect area;
    int rows;
    QSize squares;
    Qt::Edges labels;
    int title = 0;
    QMargins margins;
};

class ChessLayout {
public:
    ChessLayout(const chess::Diagram& diagram, Artwork& artwork, const LayoutOptions& options, Scene& scene)
        : m_diagram(diagram), m_board(diagram.board), m_artwork(artwork), m_theme(artwork.theme()), m_options(options),
          m_scene(scene), m_levels(diagram, options), m_squares(m_board.squares()),
          m_ink(options.textColorWithoutPaper.value_or(m_theme.text)) {
        std::erase_if(m_squares, [&](Cell cell) { return !m_levels.area.contains(cell); });
    }

    void run() {
        for (const Cell cell : m_squares)
            m_scene.cells[cell] = pixelsOf(cell);
        addSquares();
        if (!m_options.bare)
            addFrames();
        addOverlays(false);
        for (const Cell cell : m_squares)
            addSymbol(cell);
        addOverlays(true);
        addSigns();
        for (int level = 0; level < m_levels.count; ++level)
            addLabels(level);
    }

private:
    void add(Shape shape) { m_scene.shapes.push_back(std::move(shape)); }

    QRect pixelsOf(Cell cell) const {
        const int level = m_levels.count > 1 ? cell.y() / m_levels.rows : 0;
        Cell onLevel = cell - m_levels.area.topLeft() - Cell(0, level * m_levels.rows);
        if (m_diagram.reversed)
            onLevel = Cell(m_levels.area.width() - 1, m_levels.rows - 1) - onLevel;
        const QPoint origin = m_scene.board.topLeft() + m_levels.squaresOf(level).topLeft();
        return {origin + onLevel * m_options.cell, QSize(m_options.cell, m_options.cell)};
    }

    /// Each level without its rim, and each wizard square.
    std::vector<QRect> blocks() const {
        std::vector<QRect> rects;
        const int rim = m_board.rim() * m_options.cell;
        rects.reserve(m_levels.count);
        for (int level = 0; level < m_levels.count; ++level)
            rects.push_back(
                m_levels.squaresOf(level).translated(m_scene.board.topLeft()).adjusted(rim, rim, -rim, -rim));
        for (const Cell cell : m_squares) {
            if (rim > 0 && (cell.x() == 0 || cell.x() == m_diagram.columns() - 1))
                rects.push_back(pixelsOf(cell));
        }
        return rects;
    }

    void addSquares() {
        const chess::Coloring coloring = m_board.type().coloring;
        if (!(m_options.transparent && m_theme.monochrome))
            add(Boxes{blocks(), m_theme.lightSquare});
        if (coloring == chess::Coloring::Plain)
            return addGridLines();
        Boxes dark{{}, m_theme.darkSquare};
        for (const Cell cell : m_squares) {
            const bool isDark = m_board.isDark(cell) != m_diagram.swapsShades;
            if (isDark && m_theme.monochrome)
                add(Placement{m_artwork.hatch(), pixelsOf(cell).topLeft()});
            else if (isDark)
                dark.rects.push_back(pixelsOf(cell));
        }
        add(std::move(dark));
        if (coloring == chess::Coloring::Zones && !m_theme.monochrome)
            addZones();
    }

    void addGridLines() {
        const QRect area = blocks().front();
        const int width = std::max(1, m_options.cell / 40);
        Boxes grid{{}, m_theme.monochrome ? QColor(Qt::black) : QColor(0x808080U)};
        for (int x = 1; x < m_levels.area.width(); ++x)
            grid.rects.emplace_back(area.left() + x * m_options.cell - width / 2, area.top(), width, area.height());
        for (int y = 1; y < m_levels.rows; ++y)
            grid.rects.emplace_back(area.left(), area.top() + y * m_options.cell - width / 2, area.width(), width);
        add(std::move(grid));
    }

    /// A tint for the files of each kind of piece: rooks, knights, bishops, then king and queen.
    void addZones() {
        constexpr std::array<QRgb, 4> tints{0x99e8756aU, 0x9966bf7aU, 0x9970a5ebU, 0x99f2dc5dU};
        for (int x = m_levels.area.left(); x <= m_levels.area.right(); ++x) {
            const QRect file = pixelsOf({x, m_levels.area.top()}) | pixelsOf({x, m_levels.area.bottom()});
            add(Boxes{{file}, QColor::fromRgba(tints[std::min(x, m_board.files - 1 - x) % tints.size()])});
        }
    }

    void addFrames() {
        const int width = std::max(1, qRound(m_options.cell / (m_theme.monochrome ? 22.0 : 40.0)));
        Boxes frames{{}, m_theme.monochrome ? QColor(Qt::black) : m_theme.darkSquare.darker(190)};
        for (const QRect& block : blocks()) {
            const QRect outer = block.adjusted(-width, -width, width, width);
            const std::array<std::pair<Qt::Edge, QRect>, 4> sides{
                {{Qt::TopEdge, {outer.left(), outer.top(), outer.width(), width}},
                 {Qt::BottomEdge, {outer.left(), block.bottom() + 1, outer.width(), width}},
                 {Qt::LeftEdge, {outer.left(), block.top(), width, block.height()}},
                 {Qt::RightEdge, {block.right() + 1, block.top(), width, block.height()}}}};
            // A partial board has no frame on the sides where the board continues.
            for (const auto& [side, line] : sides) {
                const Cell outwards = go::towards(side) * (m_diagram.reversed ? -1 : 1);
                if (!m_diagram.squares.area().contains(m_levels.area.translated(outwards)))
                    frames.rects.push_back(line);
            }
        }
        add(std::move(frames));
    }

    void addOverlays(bool arrows) {
        QPainterPath window;
        window.addRect(m_levels.squaresOf(0).translated(m_scene.board.topLeft()));
        for (const chess::Overlay& overlay : m_diagram.overlays.items) {
            if (overlay.isArrow() != arrows)
                continue;
            const bool isLastMove = overlay.shape == chess::Overlay::Shape::LastMove;
            const QRectF from = pixelsOf(overlay.from);
            const QRectF to = pixelsOf(overlay.to);
            std::vector<PaintedPath> paths =
                arrows ? overlayArrowPaths(overlay.hue, from.center(), to.center(), m_options.cell, m_theme)
                       : highlightPaths(overlay, isLastMove ? from : from | to, m_theme);
            for (const PaintedPath& path :
                 isLastMove ? highlightPaths(overlay, to, m_theme) : std::vector<PaintedPath>())
                paths.push_back(path);
            for (PaintedPath& path : paths) {
                if (!m_levels.area.contains(areaBetween(overlay.from, overlay.to)))
                    path.path &= window;
                if (!path.path.isEmpty())
                    add(std::move(path));
            }
        }
    }

    void addSigns() {
        const QRectF squares = m_levels.squaresOf(m_levels.count - 1).translated(m_scene.board.topLeft());
        const qreal cell = m_options.cell;
        if (m_options.chess.pieceCount)
            add(centredLabel({squares.right() - cell * 0.6, m_scene.board.bottom() - cell * 0.25},
                             chess::pieceCount(m_diagram), cell * 0.32, m_ink));
        const std::optional<bool> white = m_options.chess.turnIndicator ? chess::isWhitesTurn(m_diagram) : std::nullopt;
        if (!white)
            return;
        // The triangle is on the side of the player to move, and points the way that player's pawns advance.
        const qreal forward = *white != m_diagram.reversed ? -1 : 1;
        const QPointF centre(m_scene.board.right() - cell * 0.3,
                             (forward < 0 ? squares.bottom() : squares.top()) + forward * cell / 2);
        QPainterPath sign(centre + QPointF(0, forward * cell * 0.2));
        sign.lineTo(centre + QPointF(0.21, -forward * 0.17) * cell);
        sign.lineTo(centre + QPointF(-0.21, -forward * 0.17) * cell);
        sign.closeSubpath();
        add(PaintedPath{sign, *white ? Qt::white : Qt::black, roundPen(m_ink, std::max(cell / 30, 1.0))});
    }

    void addSymbol(Cell cell) {
        const chess::Code code = m_diagram.squares[cell];
        if (code.empty())
            return;
        const QRectF square = m_scene.cells[cell];
        if (!code.isKnown()) {
            add(Placement{m_artwork.placeholder(), square.topLeft()});
            return add(centredLabel(square.center(), code.text(), m_options.cell * 0.42, Qt::black));
        }
        add(Placement{codeStamp(m_artwork, code), square.topLeft()});
        if (code.pieceType() && code.isBoxed())
            add(Placement{boxStamp(m_artwork), square.topLeft()});
        if (code.second >= '0' && code.second <= '9')
            add(centredLabel(square.center(), QChar::fromLatin1(code.second), m_options.cell * 0.66, Qt::black, true));
    }

    void addLabel(Cell cell, QPoint side, const QString& text) {
        const QPointF centre =
            QRectF(pixelsOf(cell)).center() + side * qRound(m_options.cell * (text.size() > 1 ? 0.76 : 0.74));
        add(centredLabel(centre, text, m_options.cell * 0.3, m_ink));
    }

    void addLabels(int level) {
        const int rim = m_board.rim();
        const QRect inner = QRect(rim, level * m_levels.rows + rim, m_board.files, m_board.ranks) & m_levels.area;
        for (const Qt::Edge side : go::sides) {
            const QPoint outwards = go::towards(side);
            const bool far = (side == Qt::RightEdge || side == Qt::BottomEdge) != m_diagram.reversed;
            const Cell corner = far ? inner.bottomRight() : inner.topLeft();
            for (int x = inner.left(); m_levels.labels.testFlag(side) && outwards.x() == 0 && x <= inner.right(); ++x)
                addLabel({x, corner.y()}, outwards, m_board.fileName(x, corner.y()));
            for (int y = inner.top(); m_levels.labels.testFlag(side) && outwards.y() == 0 && y <= inner.bottom(); ++y)
                addLabel({corner.x(), y}, outwards, m_board.rankName(y));
        }
        for (const Cell cell : m_squares) {
            if (!m_levels.labels || rim == 0 || inner.contains(cell))
                continue;
            // Beside the wizard square, at its outer end, clear of the file letters.
            const QPointF inwards = QPointF(m_scene.board.center()) - m_scene.cells[cell].center();
            const QPointF offset(std::copysign(0.82, inwards.x()), -std::copysign(0.3, inwards.y()));
            add(centredLabel(m_scene.cells[cell].center() + offset * m_options.cell, m_board.squareName(cell),
                             m_options.cell * 0.3, m_ink));
        }
        if (m_levels.count > 1 && !m_options.bare) {
            const QRectF squares = m_levels.squaresOf(level).translated(m_scene.board.topLeft());
            add(centredLabel({squares.center().x(), squares.top() - m_levels.margins.top() + m_levels.title * 0.6},
                             m_board.type().levels[level], m_options.cell * 0.42, m_ink, true));
        }
    }

    const chess::Diagram& m_diagram;
    const chess::Board& m_board;
    Artwork& m_artwork;
    const Theme& m_theme;
    const LayoutOptions& m_options;
    Scene& m_scene;
    Levels m_levels;
    std::vector<Cell> m_squares;
    QColor m_ink;
};

} // namespace

BoardMetrics metricsOf(const chess::Diagram& diagram) {
    // The wiki's usual square, in pixels.
    constexpr qreal usualSquare = 26;
    return {.defaultCell = 50,
            .largestCell = 130,
            .captionScale = 0.34,
            .captionLines = 2,
            .lift = 0,
            .scaleInText = std::clamp(diagram.size.value_or(diagram.board.type().cellPixels) / usualSquare, 0.4, 2.0)};
}

QSize boardExtent(const chess::Diagram& diagram, const LayoutOptions& options) {
    return Levels(diagram, options).all();
}

void layOutBoard(const chess::Diagram& diagram, Artwork& artwork, const LayoutOptions& options, Scene& scene) {
    ChessLayout(diagram, artwork, options, scene).run();
}

} // namespace boardmark
