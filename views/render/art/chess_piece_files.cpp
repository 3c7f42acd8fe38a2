#include "views/render/art/chess_piece_files.h"

#include <QFileInfo>
#include <QPaintEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace boardmark {
namespace {

/// Collects what is painted on it as paths, so that any SVG file can join a scene.
class PathRecorder final : public QPaintDevice {
public:
    std::vector<PaintedPath> takePaths() { return std::move(m_engine.paths); }
    QPaintEngine* paintEngine() const override { return &m_engine; }

protected:
    int metric(PaintDeviceMetric metric) const override {
        if (metric == PdmDevicePixelRatioScaled)
            return static_cast<int>(devicePixelRatioFScale());
        if (metric == PdmDevicePixelRatio)
            return 1;
        return metric == PdmDepth ? 32 : static_cast<int>(stampUnits);
    }

private:
    struct Engine final : QPaintEngine {
        Engine() : QPaintEngine(AllFeatures) {}

        bool begin(QPaintDevice* /*device*/) override { return true; }
        bool end() override { return true; }
        Type type() const override { return User; }
        void updateState(const QPaintEngineState& /*state*/) override {}
        void drawPixmap(const QRectF& /*target*/, const QPixmap& /*pixmap*/, const QRectF& /*source*/) override {}

        void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
            QPainterPath path;
            path.addPolygon(QPolygonF(QList<QPointF>(points, points + count)));
            if (mode != PolylineMode)
                path.closeSubpath();
            path.setFillRule(mode == WindingMode ? Qt::WindingFill : Qt::OddEvenFill);
            drawPath(path);
        }

        void drawPath(const QPainterPath& path) override {
            const QTransform transform = painter()->combinedTransform();
            PaintedPath painted{transform.map(path), placed(painter()->brush(), path), painter()->pen()};
            painted.stroke.setWidthF(painted.stroke.widthF() * std::sqrt(std::abs(transform.determinant())));
            painted.stroke.setBrush(placed(painted.stroke.brush(), path));
            if (painted.stroke.brush().style() == Qt::NoBrush || painted.stroke.widthF() == 0)
                painted.stroke = Qt::NoPen;
            // The SVG renderer fills and strokes in two calls.
            if (!paths.empty() && painted.fill.style() == Qt::NoBrush && paths.back().stroke.style() == Qt::NoPen &&
                paths.back().path == painted.path)
                paths.back().stroke = painted.stroke;
            else
                paths.push_back(painted);
        }

        /// Applies the painter's opacity and transform to a brush.
        QBrush placed(QBrush brush, const QPainterPath& path) const {
            if (!brush.gradient()) {
                QColor color = brush.color();
                color.setAlphaF(color.alphaF() * static_cast<float>(painter()->opacity()));
                brush.setColor(color);
                return brush;
            }
            QGradient gradient = *brush.gradient();
            QTransform transform = brush.transform();
            if (const QRectF box = path.boundingRect(); gradient.coordinateMode() != QGradient::LogicalMode)
                transform *= QTransform(box.width(), 0, 0, box.height(), box.x(), box.y());
            gradient.setCoordinateMode(QGradient::LogicalMode);
            QBrush result(gradient);
            result.setTransform(transform * painter()->combinedTransform());
            return result;
        }

        std::vector<PaintedPath> paths;
    };

    mutable Engine m_engine;
};

std::vector<PaintedPath> pathsOf(const QString& path, bool upsideDown) {
    if (path.isEmpty())
        return {};
    QSvgRenderer renderer(path);
    renderer.setAspectRatioMode(Qt::KeepAspectRatio);
    PathRecorder recorder;
    QPainter painter(&recorder);
    if (upsideDown)
        painter.setTransform(QTransform(-1, 0, 0, -1, stampUnits, stampUnits));
    renderer.render(&painter, QRectF(0, 0, stampUnits, stampUnits));
    painter.end();
    return recorder.takePaths();
}

/// The file for a piece, named as on Wikimedia Commons or on lichess, or an empty string.
QString userFile(const QString& folder, const chess::PieceType& piece, bool white) {
    if (folder.isEmpty())
        return {};
    const QChar letter = QLatin1Char(piece.letter);
    QStringList names{QStringLiteral("Chess_%1%2t45.svg").arg(letter).arg(white ? 'l' : 'd')};
    if (QStringView(u"kqrbnp").contains(letter))
        names += QStringLiteral("%1%2.svg").arg(white ? 'w' : 'b').arg(letter.toUpper());
    for (const QString& name : names) {
        if (QString path = folder + u'/' + name; QFileInfo(path).isFile())
            return path;
    }
    return {};
}

} // namespace

std::vector<PaintedPath> piecePaths(const chess::PieceType& piece, bool white, const QString& folder) {
    std::vector<PaintedPath> paths = pathsOf(userFile(folder, piece, white), false);
    for (const chess::PieceType& upright : chess::pieceTypes()) {
        if (paths.empty() && piece.upsideDown && !upright.upsideDown && qstrcmp(upright.drawing, piece.drawing) == 0)
            paths = pathsOf(userFile(folder, upright, white), true);
    }
    if (!paths.empty())
        return paths;
    return pathsOf(QStringLiteral(":/pieces/%1-%2.svg").arg(piece.drawing, white ? "light" : "dark"), piece.upsideDown);
}

int countPieceFiles(const QString& folder) {
    int count = 0;
    for (const chess::PieceType& piece : chess::pieceTypes())
        count += !userFile(folder, piece, true).isEmpty() + !userFile(folder, piece, false).isEmpty();
    return count;
}

} // namespace boardmark
