#include "app/window/pictures/picture_dialog.h"

#include "app/window/pictures/detection_panel.h"
#include "app/window/pictures/game_corrections.h"
#include "model/text/tr.h"
#include "views/panels/banner.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QtConcurrentRun>

namespace boardmark {

PictureDialog::PictureDialog(PictureFile file, const Style& style, Inserter inserter, QWidget* parent)
    : QDialog(parent), m_file(std::move(file)), m_inserter(std::move(inserter)), m_list(new QListWidget),
      m_panel(new DetectionPanel(style)), m_status(new QLabel), m_progress(new QProgressBar) {
    setWindowTitle(Tr::tr("Diagrams in a picture"));
    m_list->setAccessibleName(Tr::tr("Diagrams found"));
    m_list->setFixedWidth(fontMetrics().averageCharWidth() * 30);
    m_status->setObjectName("status");
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    m_progress->setRange(0, m_file.hasPages() ? m_file.pageCount() : 0);
    m_progress->setFormat(QStringLiteral("%v / %m"));
    m_progress->setFixedWidth(160);

    auto* grid = new QGridLayout(this);
    grid->addWidget(m_list, 0, 0);
    grid->addWidget(m_panel, 0, 1);
    grid->setRowStretch(0, 1);
    addButtons();
    resize(QSize(1080, 620).boundedTo(parent->size()));

    connect(m_list, &QListWidget::currentRowChanged, this, &PictureDialog::showCurrent);
    connect(m_panel, &DetectionPanel::cornersMoved, this, &PictureDialog::readWithinCorners);
    connect(m_panel, &DetectionPanel::corrected, this, [this](const pictures::Detection& detection) {
        static_cast<pictures::Detection&>(m_detections[m_list->currentRow()]) = detection;
        updateTitle(m_list->currentRow());
        updateControls();
    });
    m_panel->setFocus();
    startReading();
    showPage(0);
    updateControls();
}

PictureDialog::~PictureDialog() {
    m_reading.cancel();
}

void PictureDialog::addButtons() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_add = buttons->addButton(Tr::tr("Add a board manually"), QDialogButtonBox::ResetRole);
    m_add->setAccessibleName(m_add->text());
    m_add->setMenu(new QMenu(m_add));
    for (const GameCorrections& game : allGameCorrections())
        m_add->menu()->addAction(game.gameName, this, [this, empty = game.emptyBoard] { addBoard(empty); });
    m_insertOne = buttons->addButton(Tr::tr("Insert this one"), QDialogButtonBox::ActionRole);
    m_insertOne->setShortcut(Qt::CTRL | Qt::Key_Return);
    m_insertOne->setToolTip(m_insertOne->shortcut().toString(QKeySequence::NativeText));
    m_insertAll = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    m_stop = new QPushButton(Tr::tr("Stop"));
    connect(m_stop, &QPushButton::clicked, &m_reading, &QFutureWatcherBase::cancel);
    connect(m_insertOne, &QPushButton::clicked, this, &PictureDialog::insertCurrent);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* row = new QHBoxLayout;
    row->addWidget(m_progress);
    row->addWidget(m_stop);
    row->addWidget(m_status, 1);
    row->addWidget(buttons);
    static_cast<QGridLayout*>(layout())->addLayout(row, 1, 0, 1, 2);
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);
    m_insertAll->setDefault(true);
}

template <typename Work, typename Use>
void PictureDialog::inBackground(Work work, Use use) {
    auto* watcher = new QFutureWatcher<decltype(work())>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [=] {
        use(watcher->result());
        watcher->deleteLater();
    });
    watcher->setFuture(QtConcurrent::run(work));
}

void PictureDialog::startReading() {
    connect(&m_reading, &QFutureWatcherBase::resultReadyAt, this, &PictureDialog::addPageResult);
    connect(&m_reading, &QFutureWatcherBase::finished, this, &PictureDialog::finishReading);
    m_reading.setFuture(QtConcurrent::run([file = m_file](QPromise<PageResult>& promise) {
        const Result<> read =
            readPages(file, 0, file.pageCount() - 1, [&](int /*page*/, std::vector<PageDetection> found) {
                promise.addResult(PageResult(std::move(found)));
                return !promise.isCanceled();
            });
        if (!read)
            promise.addResult(PageResult(failure(read.error())));
    }));
}

void PictureDialog::addPageResult(int index) {
    const PageResult result = m_reading.resultAt(index);
    m_progress->setValue(index + 1);
    m_error = result ? QString() : result.error();
    for (const PageDetection& detection : result.value_or(std::vector<PageDetection>()))
        add(detection);
    updateControls();
}

void PictureDialog::finishReading() {
    m_isReading = false;
    updateControls();
    const bool isRead = m_error.isEmpty() && !m_reading.isCanceled();
    if (std::exchange(m_insertsWhenRead, false) && isRead)
        accept();
    if (isRead && m_detections.empty())
        emit foundNothing();
}

void PictureDialog::add(PageDetection detection) {
    m_detections.push_back(std::move(detection));
    m_list->addItem(QString());
    updateTitle(m_list->count() - 1);
    if (m_list->currentRow() < 0)
        m_list->setCurrentRow(0);
}

void PictureDialog::updateTitle(int row) {
    const PageDetection& detection = m_detections[row];
    QStringList words{correctionsFor(detection.diagram).gameName};
    if (m_file.hasPages())
        words += Tr::tr("page %1").arg(detection.page + 1);
    if (!detection.doubtful.empty())
        words += Tr::tr("%1 uncertain").arg(detection.doubtful.size());
    m_list->item(row)->setText(QStringLiteral("%1  %2").arg(row + 1).arg(words.join(u", ")));
}

void PictureDialog::showCurrent() {
    const PageDetection& detection = m_detections[m_list->currentRow()];
    showPage(detection.page);
    m_panel->setDetection(detection);
    updateControls();
}

void PictureDialog::showPage(int page) {
    if (std::exchange(m_page, page) == page)
        return;
    m_panel->setPage({});
    inBackground([file = m_file, page] { return file.page(page).value_or(QImage()); },
                 [this, page](const QImage& image) {
                     if (page == m_page)
                         m_panel->setPage(image);
                     updateControls();
                 });
}

void PictureDialog::addBoard(const Diagram& empty) {
    const QRectF page = m_panel->page().rect();
    const qreal half = std::min(page.width(), page.height()) * 0.4;
    const QRectF area(page.center() - QPointF(half, half), QSizeF(half, half) * 2);
    add({{empty, {area.topLeft(), area.topRight(), area.bottomRight(), area.bottomLeft()}}, m_page});
    m_list->setCurrentRow(m_list->count() - 1);
    m_panel->showWholePicture();
    m_status->setText(Tr::tr("Drag the four corners to those of the board."));
}

void PictureDialog::readWithinCorners(const pictures::Corners& corners) {
    const int row = m_list->currentRow();
    if (m_panel->page().isNull() || !pictures::isConvex(corners))
        return showCurrent();
    m_detections[row].corners = corners;
    m_panel->setDetection(m_detections[row]);
    inBackground(
        [page = m_panel->page(), corners, game = gameOf(m_detections[row].diagram)] {
            return pictures::PictureReader().read(rasterOf(page), corners, game);
        },
        [=, this](const std::optional<pictures::Detection>& read) {
            if (m_detections[row].corners != corners)
                return;
            if (!read)
                return m_status->setText(Tr::tr("No board fits these corners yet."));
            static_cast<pictures::Detection&>(m_detections[row]) = *read;
            updateTitle(row);
            showCurrent();
        });
}

void PictureDialog::updateControls() {
    const int row = m_list->currentRow();
    const bool several = m_detections.size() > 1;
    m_list->setVisible(several || m_file.pageCount() > 1);
    m_insertOne->setVisible(several);
    m_progress->setVisible(m_isReading);
    m_stop->setVisible(m_isReading && m_file.pageCount() > 1);
    m_add->setEnabled(!m_panel->page().isNull());
    m_insertAll->setEnabled(m_isReading || !m_detections.empty());
    m_insertAll->setText(several ? Tr::tr("Insert all %1").arg(m_detections.size()) : Tr::tr("Insert"));
    const QString nothing = m_file.hasPages() ? Tr::tr("No diagram was found on these pages.")
                                              : Tr::tr("No diagram was found in this picture.");
    m_panel->setPlaceholder(m_isReading ? Tr::tr("Looking for diagrams…") : nothing);
    if (!m_error.isEmpty() || row < 0)
        m_status->setText(m_error.isEmpty() && !m_isReading ? nothing : m_error);
    else if (m_detections[row].doubtful.empty())
        m_status->setText(Tr::tr("Click a point or square to correct it, or drag the board's corners."));
    else
        m_status->setText(Tr::tr("The circled places may be misread. Click one to correct it."));
}

void PictureDialog::insert(const std::vector<Diagram>& diagrams, const std::function<void()>& inserted,
                           bool acceptLosses) {
    const Result<QStringList> losses = m_inserter(diagrams, acceptLosses);
    if (losses && losses->isEmpty())
        return inserted();
    Banner& banner = m_panel->banner();
    if (losses)
        banner.ask(Tr::tr("Not everything can be kept:"),
                   {{Tr::tr("Insert anyway"), [=, this] { insert(diagrams, inserted, true); }}}, *losses);
    else
        banner.ask(losses.error());
    banner.setFocus();
}

void PictureDialog::insertCurrent() {
    const int row = m_list->currentRow();
    insert({m_detections[row].diagram}, [this, row] {
        m_list->item(row)->setForeground(palette().placeholderText());
        m_list->setCurrentRow(std::min(row + 1, m_list->count() - 1));
        m_status->setText(Tr::tr("Diagram %1 is inserted.").arg(row + 1));
    });
}

void PictureDialog::accept() {
    m_insertsWhenRead = m_isReading;
    if (m_isReading || m_detections.empty())
        return;
    std::vector<Diagram> diagrams;
    diagrams.reserve(m_detections.size());
    for (const PageDetection& detection : m_detections)
        diagrams.push_back(detection.diagram);
    insert(diagrams, [this] { QDialog::accept(); });
}

} // namespace boardmark
