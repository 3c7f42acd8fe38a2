// The widget that shows the current diagram.
#pragma once

#include "model/games/board_model.h"
#include "views/render/layout/layout.h"
#include "views/render/layout/painting.h"

#include <QWidget>

namespace boardmark {

/// Draws the board, and reports the mouse and keys in terms of cells.
class BoardView : public QWidget {
    Q_OBJECT

public:
    explicit BoardView(BoardModel& model, QWidget* parent = nullptr);

    BoardModel& model() const { return m_model; }
    const Style& diagramStyle() const { return m_artwork.style(); }
    void setDiagramStyle(const Style& style);
    /// Shown when there is no diagram.
    void setPlaceholder(const QString& text);

    /// A faint line of text under the board.
    void setHint(const QString& text);
    /// Draws at a fixed size from the upper left, for use in a page. With `nullopt` the diagram fills the widget.
    void setFixedLayout(const std::optional<LayoutOptions>& layout);
    /// Zooms by steps, about the pointer. 0 resets to the size that fits.
    void zoom(int steps);

    /// A preview of an edit, drawn translucently where it differs from the diagram.
    void setPreview(const Diagram* preview);
    /// The cell under the text caret.
    void setHighlight(std::optional<Cell> cell);
    /// Circles cells in red, to point out an error.
    void setRings(const std::vector<Cell>& cells);
    /// Shows the cell that a move starts from, and its possible destinations.
    void setTargets(std::optional<Cell> from, const std::vector<Cell>& cells);
    const std::vector<Cell>& targets() const { return m_targets; }
    const std::vector<Cell>& rings() const { return m_rings; }
    std::optional<Cell> highlight() const { return m_highlight; }

    QRectF rectOf(Cell cell) const;
    std::optional<Cell> cellAt(QPointF position) const;
    /// Where a key acts: at the pointer or the cursor, whichever moved last.
    std::optional<Cell> target() const;

    QSize sizeHint() const override { return {640, 560}; }
    QSize minimumSizeHint() const override { return {240, 200}; }

signals:
    /// `alternate` is the right button or, for Space, Shift.
    void pressed(boardmark::Cell cell, bool alternate, Qt::KeyboardModifiers keys);
    void released(std::optional<boardmark::Cell> cell);
    /// The pointer or the cursor went to another cell, or off the board.
    void targetMoved(std::optional<boardmark::Cell> cell);
    void activated(boardmark::Cell cell, bool alternate);
    /// On a page, where there is nothing else above and below the board.
    void captionPressed(bool isAbove);
    void deleteRequested();
    void typed(QChar character);
    /// Escape was pressed. The first is sent while all is still as it was.
    void aboutToCancel();
    void cancelled();
    /// The wheel was turned while there is nothing to scroll. Towards the user is positive.
    void wheelTurned(int notches);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const std::optional<Diagram>& shown() const { return m_model.shown(); }
    void redrawCells(QRect cells);
    void redrawAll();
    /// Chooses the cell size and the scene's place in the frame.
    void fitScene();
    void panBy(QPointF way);
    /// In the frame's pixels.
    QRect pixelsAround(QRect cells) const;
    QRect areaChangedBy(const Diagram& preview) const;
    void drawInto(QImage& image, QPoint imageOrigin, const Scene& scene, const QRect& area);
    void updatePixels(const QRect& area);
    void updateCell(std::optional<Cell> cell);
    void paintOverlays(QPainter& painter);
    void trackPointer(std::optional<Cell> cell);
    void moveCursor(QPoint direction, bool selecting);

    BoardModel& m_model;
    Artwork m_artwork;
    Rasterizer m_rasterizer;
    QString m_placeholder;
    QString m_hint;
    std::optional<LayoutOptions> m_fixedLayout;
    int m_zoom = 0;
    /// The offset from the centred position, in the frame's pixels.
    QPoint m_pan;
    QPointF m_lastPosition;

    LayoutOptions m_layout;
    Scene m_scene;
    /// Cells have changed, and the scene is laid out again before it is next painted.
    bool m_sceneIsStale = false;
    QPoint m_offset;
    /// The widget in device pixels, of which only `m_stale` has to be drawn again.
    QImage m_frame;
    QRect m_stale;
    QImage m_preview;
    QRect m_previewArea;

    std::optional<Cell> m_pointer;
    std::optional<Cell> m_highlight;
    std::vector<Cell> m_rings;
    std::optional<Cell> m_picked;
    std::vector<Cell> m_targets;
    /// Wheel movement from a touchpad that does not add up to a whole notch yet.
    int m_wheelRest = 0;
    std::optional<Cell> m_selectionAnchor;
    bool m_keyboardInUse = false;
};

} // namespace boardmark
