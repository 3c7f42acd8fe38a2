#include "app/window/pictures/reading_panel.h"

#include "app/io/picture_file.h"
#include "app/window/pictures/content_menu.h"
#include "app/window/pictures/picture_view.h"
#include "model/tr.h"
#include "parsers/pictures/similar_cells.h"
#include "views/board/board_view.h"
#include "views/panels/banner.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>

namespace boardmark {

ReadingPanel::ReadingPanel(const Style& style, QWidget* parent)
    : QWidget(parent), m_picture(new PictureView), m_board(new BoardView(m_model)), m_banner(new Banner(m_board)),
      m_whole(new QCheckBox(Tr::tr("Whole picture"))), m_fromBlack(new QCheckBox(Tr::tr("Black is at the bottom"))),
      m_edgesTitle(new QLabel(Tr::tr("Edges"))) {
    m_board->setDiagramStyle(style);
    m_board->setAccessibleName(Tr::tr("Reading"));
    setFocusProxy(m_board);
    addOptions();

    connect(m_picture, &PictureView::cornersMoved, this, &ReadingPanel::cornersMoved);
    connect(m_picture, &PictureView::targetMoved, m_board, &BoardView::setHighlight);
    connect(m_board, &BoardView::targetMoved, m_picture, &PictureView::setHighlight);
    connect(m_picture, &PictureView::pressed, this, [this](Cell cell) { showContentMenu(cell, QCursor::pos()); });
    const auto showMenuAt = [this](Cell cell) {
        showContentMenu(cell, m_board->mapToGlobal(m_board->rectOf(cell).bottomRight().toPoint()));
    };
    connect(m_board, &BoardView::pressed, this, showMenuAt);
    connect(m_board, &BoardView::activated, this, showMenuAt);
    connect(m_board, &BoardView::cancelled, this, [this] { window()->close(); });
    const auto type = [this](QChar key) {
        const std::optional<Cell> cell = m_board->target();
        if (const auto content =
                m_detection && cell ? ContentMenu::contentOfKey(key, gameOf(m_detection->diagram)) : std::nullopt;
            content && cell)
            correct(*cell, *content);
    };
    connect(m_board, &BoardView::typed, this, type);
    connect(m_board, &BoardView::deleteRequested, this, [=, this] { type(m_fromBlack->isHidden() ? u'.' : u'_'); });
    refresh();
}

/// The board refers to the model, so it must be destroyed first.
ReadingPanel::~ReadingPanel() {
    delete m_board;
}

void ReadingPanel::addOptions() {
    auto* options = new QHBoxLayout;
    options->addWidget(m_fromBlack);
    options->addWidget(m_edgesTitle);
    const std::array titles{Tr::tr("Top"), Tr::tr("Right"), Tr::tr("Bottom"), Tr::tr("Left")};
    for (size_t index = 0; index < m_edges.size(); ++index) {
        options->addWidget(m_edges[index] = new QCheckBox(titles[index]));
        connect(m_edges[index], &QCheckBox::clicked, this, [=, this](bool on) {
            change([&](pictures::Detection& detection) {
                std::get<go::Diagram>(detection.diagram).edges.setFlag(go::sides[index], on);
            });
        });
    }
    options->addStretch();
    connect(m_fromBlack, &QCheckBox::clicked, this, [this] { change(&pictures::Detection::flipBoard); });
    connect(m_whole, &QCheckBox::toggled, this, &ReadingPanel::refresh);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(m_picture, 0, 0);
    grid->addWidget(m_board, 0, 1);
    grid->addWidget(m_whole, 1, 0);
    grid->addLayout(options, 1, 1);
    grid->setRowStretch(0, 1);
    for (const int column : {0, 1})
        grid->setColumnStretch(column, 1);
}

void ReadingPanel::setPage(const QImage& page) {
    m_picture->setPage(m_page = page);
}

void ReadingPanel::setDetection(const std::optional<pictures::Detection>& detection) {
    m_detection = detection;
    refresh();
}

void ReadingPanel::setPlaceholder(const QString& text) {
    m_board->setPlaceholder(text);
}

void ReadingPanel::showWholePicture() {
    m_whole->setChecked(true);
}

void ReadingPanel::refresh() {
    m_banner->dismiss();
    m_picture->setDetection(m_detection, m_whole->isChecked());
    m_model.setDiagram(m_detection ? std::optional(m_detection->diagram) : std::nullopt);
    m_board->setRings(m_detection ? m_detection->doubtful : std::vector<Cell>());
    m_board->setTargets({}, {});
    const auto* figure = m_detection ? std::get_if<go::Diagram>(&m_detection->diagram) : nullptr;
    const auto* position = m_detection ? std::get_if<chess::Diagram>(&m_detection->diagram) : nullptr;
    m_fromBlack->setVisible(position != nullptr);
    m_fromBlack->setChecked(position && position->reversed);
    m_edgesTitle->setVisible(figure != nullptr);
    for (size_t index = 0; index < m_edges.size(); ++index) {
        m_edges[index]->setVisible(figure != nullptr);
        m_edges[index]->setChecked(figure && figure->edges.testFlag(go::sides[index]));
    }
}

void ReadingPanel::change(const std::function<void(pictures::Detection&)>& edit) {
    if (!m_detection)
        return;
    edit(*m_detection);
    emit corrected(*m_detection);
    refresh();
}

void ReadingPanel::showContentMenu(Cell cell, QPoint onScreen) {
    if (!m_detection)
        return;
    auto* menu = new ContentMenu(pictures::contentAt(m_detection->diagram, cell), m_board->diagramStyle(), this);
    connect(menu, &ContentMenu::chosen, this,
            [=, this](const pictures::CellContent& content) { correct(cell, content); });
    menu->popup(onScreen);
}

void ReadingPanel::correct(Cell cell, const pictures::CellContent& content) {
    // A reading that came in meanwhile may be of another board.
    if (!m_detection || !hasCell(m_detection->diagram, cell) || content.index() != m_detection->diagram.index())
        return;
    const auto* point = std::get_if<go::Point>(&content);
    const bool isUnique =
        (point && (point->number || point->label != 0)) || content == pictures::contentAt(m_detection->diagram, cell);
    const std::vector<Cell> alike = isUnique || m_page.isNull()
                                        ? std::vector<Cell>()
                                        : pictures::similarCells(*m_detection, cell, rasterOf(m_page));
    change([&](pictures::Detection& detection) { detection.correct(cell, content); });
    if (alike.empty())
        return;
    m_board->setTargets(cell, alike);
    const auto correctAll = [=](pictures::Detection& detection) {
        for (const Cell other : alike)
            detection.correct(other, content);
    };
    m_banner->ask({}, {{Tr::tr("Also change those that look the same (%1)").arg(alike.size()),
                        [=, this] { change(correctAll); }}});
}

} // namespace boardmark
