#include "app/window/pictures/detection_panel.h"

#include "app/io/picture_file.h"
#include "app/window/pictures/content_menu.h"
#include "app/window/pictures/picture_view.h"
#include "model/text/tr.h"
#include "views/board/board_view.h"
#include "views/panels/banner.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>

namespace boardmark {

DetectionPanel::DetectionPanel(const Style& style, QWidget* parent)
    : QWidget(parent), m_picture(new PictureView), m_board(new BoardView(m_model)), m_banner(new Banner(m_board)),
      m_whole(new QCheckBox(Tr::tr("Whole picture"))) {
    m_board->setDiagramStyle(style);
    m_board->setAccessibleName(Tr::tr("Recognised diagram"));
    setFocusProxy(m_board);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(m_picture, 0, 0);
    grid->addWidget(m_board, 0, 1);
    grid->addWidget(m_whole, 1, 0);
    for (const GameCorrections& corrections : allGameCorrections())
        grid->addWidget(m_optionRows.emplace_back(makeOptionRow(corrections)), 1, 1);
    grid->setRowStretch(0, 1);
    for (const int column : {0, 1})
        grid->setColumnStretch(column, 1);

    connect(m_whole, &QCheckBox::toggled, this, &DetectionPanel::refresh);
    connect(m_picture, &PictureView::cornersMoved, this, &DetectionPanel::cornersMoved);
    connect(m_picture, &PictureView::targetMoved, m_board, &BoardView::setHighlight);
    connect(m_board, &BoardView::targetMoved, m_picture, &PictureView::setHighlight);
    connect(m_picture, &PictureView::pressed, this, [this](Cell cell) { showContentMenu(cell, QCursor::pos()); });
    const auto showMenuAt = [this](Cell cell) {
        showContentMenu(cell, m_board->mapToGlobal(m_board->rectOf(cell).bottomRight().toPoint()));
    };
    connect(m_board, &BoardView::pressed, this, showMenuAt);
    connect(m_board, &BoardView::activated, this, showMenuAt);
    connect(m_board, &BoardView::cancelled, this, [this] { window()->close(); });
    connect(m_board, &BoardView::typed, this, [this](QChar key) {
        if (!m_detection || !m_board->target())
            return;
        if (const auto content = correctionsFor(m_detection->diagram).contentOfKey(key))
            correct(*m_board->target(), *content);
    });
    connect(m_board, &BoardView::deleteRequested, this, [this] {
        if (m_detection && m_board->target())
            correct(*m_board->target(), correctionsFor(m_detection->diagram).emptyCell());
    });
    refresh();
}

/// The board refers to the model, so it must be destroyed first.
DetectionPanel::~DetectionPanel() {
    delete m_board;
}

QWidget* DetectionPanel::makeOptionRow(const GameCorrections& corrections) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    if (!corrections.optionsTitle.isEmpty())
        layout->addWidget(new QLabel(corrections.optionsTitle));
    for (const BoardOption& option : corrections.options) {
        auto* box = new QCheckBox(option.title);
        layout->addWidget(box);
        connect(box, &QCheckBox::clicked, this, [this, toggle = option.toggle] { change(toggle); });
    }
    layout->addStretch();
    return row;
}

void DetectionPanel::setPage(const QImage& page) {
    m_picture->setPage(m_page = page);
}

void DetectionPanel::setDetection(const std::optional<pictures::Detection>& detection) {
    m_detection = detection;
    refresh();
}

void DetectionPanel::setPlaceholder(const QString& text) {
    m_board->setPlaceholder(text);
}

void DetectionPanel::showWholePicture() {
    m_whole->setChecked(true);
}

void DetectionPanel::refresh() {
    m_banner->dismiss();
    m_picture->setDetection(m_detection, m_whole->isChecked());
    m_model.setDiagram(m_detection ? std::optional(m_detection->diagram) : std::nullopt);
    m_board->setRings(m_detection ? m_detection->doubtful : std::vector<Cell>());
    m_board->setTargets({}, {});
    for (size_t game = 0; game < m_optionRows.size(); ++game)
        m_optionRows[game]->setVisible(m_detection && m_detection->diagram.index() == game);
    if (!m_detection)
        return;
    const QList<QCheckBox*> boxes = m_optionRows[m_detection->diagram.index()]->findChildren<QCheckBox*>();
    const std::vector<BoardOption> options = correctionsFor(m_detection->diagram).options;
    for (qsizetype index = 0; index < boxes.size(); ++index)
        boxes[index]->setChecked(options[index].isOn(m_detection->diagram));
}

void DetectionPanel::change(const std::function<void(pictures::Detection&)>& edit) {
    if (!m_detection)
        return;
    edit(*m_detection);
    emit corrected(*m_detection);
    refresh();
}

void DetectionPanel::showContentMenu(Cell cell, QPoint onScreen) {
    if (!m_detection)
        return;
    auto* menu = new ContentMenu(correctionsFor(m_detection->diagram), pictures::contentAt(m_detection->diagram, cell),
                                 m_board->diagramStyle(), this);
    connect(menu, &ContentMenu::chosen, this,
            [=, this](const pictures::CellContent& content) { correct(cell, content); });
    menu->popup(onScreen);
}

void DetectionPanel::correct(Cell cell, const pictures::CellContent& content) {
    std::vector<Cell> similar;
    change([&](pictures::Detection& detection) { similar = correctCell(detection, cell, content, rasterOf(m_page)); });
    if (similar.empty())
        return;
    m_board->setTargets(cell, similar);
    const auto correctAll = [=](pictures::Detection& detection) {
        for (const Cell other : similar)
            detection.correct(other, content);
    };
    m_banner->ask({}, {{Tr::tr("Also change those that look the same (%1)").arg(similar.size()),
                        [=, this] { change(correctAll); }}});
}

} // namespace boardmark
