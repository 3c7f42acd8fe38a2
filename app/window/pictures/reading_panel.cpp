#include "app/window/pictures/reading_panel.h"

#include "app/io/picture_file.h"
#include "app/window/pictures/content_menu.h"
#include "app/window/pictures/picture_view.h"
#include "model/tr.h"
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
    connect(m_picture, &PictureView::pressed, this, [this](Cell cell) { offerContents(cell, QCursor::pos()); });
    const auto offerAt = [this](Cell cell) {
        offerContents(cell, m_board->mapToGlobal(m_board->rectOf(cell).bottomRight().toPoint()));
    };
    connect(m_board, &BoardView::pressed, this, offerAt);
    connect(m_board, &BoardView::activated, this, offerAt);
    connect(m_board, &BoardView::cancelled, this, [this] { window()->close(); });
    const auto type = [this](QChar key) {
        const std::optional<Cell> cell = m_board->target();
        if (const auto content =
                m_sighting && cell ? ContentMenu::contentOfKey(key, gameOf(m_sighting->diagram)) : std::nullopt;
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
            change([&](pictures::Sighting& sighting) {
                std::get<go::Diagram>(sighting.diagram).edges.setFlag(go::sides[index], on);
            });
        });
    }
    options->addStretch();
    connect(m_fromBlack, &QCheckBox::clicked, this, [this] { change(&pictures::Sighting::changeSides); });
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

void ReadingPanel::setSighting(const std::optional<pictures::Sighting>& sighting) {
    m_sighting = sighting;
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
    m_picture->setSighting(m_sighting, m_whole->isChecked());
    m_model.setDiagram(m_sighting ? std::optional(m_sighting->diagram) : std::nullopt);
    m_board->setRings(m_sighting ? m_sighting->doubtful : std::vector<Cell>());
    m_board->setTargets({}, {});
    const auto* figure = m_sighting ? std::get_if<go::Diagram>(&m_sighting->diagram) : nullptr;
    const auto* position = m_sighting ? std::get_if<chess::Diagram>(&m_sighting->diagram) : nullptr;
    m_fromBlack->setVisible(position != nullptr);
    m_fromBlack->setChecked(position && position->reversed);
    m_edgesTitle->setVisible(figure != nullptr);
    for (size_t index = 0; index < m_edges.size(); ++index) {
        m_edges[index]->setVisible(figure != nullptr);
        m_edges[index]->setChecked(figure && figure->edges.testFlag(go::sides[index]));
    }
}

void ReadingPanel::change(const std::function<void(pictures::Sighting&)>& edit) {
    if (!m_sighting)
        return;
    edit(*m_sighting);
    emit corrected(*m_sighting);
    refresh();
}

void ReadingPanel::offerContents(Cell cell, QPoint onScreen) {
    if (!m_sighting)
        return;
    auto* menu = new ContentMenu(pictures::contentAt(m_sighting->diagram, cell), m_board->diagramStyle(), this);
    connect(menu, &ContentMenu::chosen, this, [=, this](const pictures::Content& content) { correct(cell, content); });
    menu->popup(onScreen);
}

void ReadingPanel::correct(Cell cell, const pictures::Content& content) {
    // A reading that came in meanwhile may be of another board.
    if (!m_sighting || !hasCell(m_sighting->diagram, cell) || content.index() != m_sighting->diagram.index())
        return;
    const auto* point = std::get_if<go::Point>(&content);
    const bool isUnique =
        (point && (point->number || point->label != 0)) || content == pictures::contentAt(m_sighting->diagram, cell);
    const std::vector<Cell> alike =
        isUnique || m_page.isNull() ? std::vector<Cell>() : m_sighting->lookAlikesOf(cell, rasterOf(m_page));
    change([&](pictures::Sighting& sighting) { sighting.correct(cell, content); });
    if (alike.empty())
        return;
    m_board->setTargets(cell, alike);
    const auto correctAll = [=](pictures::Sighting& sighting) {
        for (const Cell other : alike)
            sighting.correct(other, content);
    };
    m_banner->ask({}, {{Tr::tr("Also change those that look the same (%1)").arg(alike.size()),
                        [=, this] { change(correctAll); }}});
}

} // namespace boardmark
