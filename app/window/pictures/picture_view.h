// Shows a picture with the grid that was found in it, whose corners can be dragged.
#pragma once

#include "parsers/pictures/common/detection.h"

#include <QImage>
#include <QWidget>

namespace boardmark {

class PictureView : public QWidget {
    Q_OBJECT

public:
    explicit PictureView(QWidget* parent = nullptr);

    void setPage(const QImage& page);
    /// Zooms to the board, unless `whole` asks for the whole picture.
    void setDetection(const std::optional<pictures::Detection>& detection, bool whole);
    /// Outlines a cell, which is given in the diagram's coordinates.
    void setHighlight(std::optional<Cell> cell);

    QPointF toWidget(QPointF inPicture) const {
        return (inPicture - m_area.center()) * m_scale + QRectF(rect()).center();
    }

    QSize sizeHint() const override { return {460, 460}; }
    QSize minimumSizeHint() const override { return {200, 200}; }

signals:
    void cornersMoved(const boardmark::pictures::Corners& corners);
    void pressed(boardmark::Cell cell);
    void targetMoved(std::optional<boardmark::Cell> cell);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void fit();
    QPolygonF polygonOf(Cell cell) const;
    std::optional<Cell> cellAt(QPointF position) const;
    std::optional<size_t> cornerAt(QPointF position) const;

    QImage m_page;
    std::optional<pictures::Detection> m_detection;
    bool m_whole = false;
    std::optional<Cell> m_highlight;
    std::optional<size_t> m_dragged;
    /// The visible part of the page, its zoom factor, and its scaled pixels.
    QRectF m_area;
    qreal m_scale = 1;
    QImage m_shown;
};

} // namespace boardmark
