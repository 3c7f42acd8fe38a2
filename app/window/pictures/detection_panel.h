// Shows one diagram beside the picture that it was read from, and lets the user correct it.
#pragma once

#include "model/games/board_model.h"
#include "parsers/pictures/common/detection.h"

#include <QImage>
#include <QWidget>

class QCheckBox;

namespace boardmark {

class Banner;
class BoardView;
class PictureView;
struct GameCorrections;
struct Style;

class DetectionPanel : public QWidget {
    Q_OBJECT

public:
    explicit DetectionPanel(const Style& style, QWidget* parent = nullptr);
    ~DetectionPanel() override;

    const QImage& page() const { return m_page; }
    void setPage(const QImage& page);
    void setDetection(const std::optional<pictures::Detection>& detection);
    /// Shown in place of a diagram.
    void setPlaceholder(const QString& text);
    void showWholePicture();
    /// Overlays the diagram, and is dismissed when the diagram changes.
    Banner& banner() { return *m_banner; }

signals:
    void corrected(const boardmark::pictures::Detection& detection);
    void cornersMoved(const boardmark::pictures::Corners& corners);

private:
    QWidget* makeOptionRow(const GameCorrections& corrections);
    void refresh();
    void change(const std::function<void(pictures::Detection&)>& edit);
    void showContentMenu(Cell cell, QPoint onScreen);
    void correct(Cell cell, const pictures::CellContent& content);

    QImage m_page;
    std::optional<pictures::Detection> m_detection;
    BoardModel m_model;
    PictureView* m_picture;
    BoardView* m_board;
    Banner* m_banner;
    QCheckBox* m_whole;
    /// The check boxes of each game, in the order of `Game`.
    std::vector<QWidget*> m_optionRows;
};

} // namespace boardmark
