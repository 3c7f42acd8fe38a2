#include "views/panels/export_dialog.h"

#include "model/text/tr.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace boardmark {
namespace {

constexpr QSize previewSize(440, 480);
/// A page is upright, which leaves room for the list of problems.
constexpr int pageWidth = 372;

enum DialogColumn : quint8 { ListColumn, FormColumn, PreviewColumn };

bool hasProblems(const ExportChoices& choices) {
    return choices.worksheet && choices.worksheet->hasProblems();
}

std::vector<std::pair<QString, QString>> fontItems(const QString& usual) {
    std::vector<std::pair<QString, QString>> fonts{{"", usual}};
    for (const QString& family : QFontDatabase::families())
        fonts.emplace_back(family, family);
    return fonts;
}

void fillWithChecks(QImage& image) {
    constexpr int side = 8;
    QPainter painter(&image);
    painter.fillRect(image.rect(), Qt::white);
    for (const Cell cell : CellsOf(QRect(0, 0, image.width() / side + 1, image.height() / side + 1))) {
        if ((cell.x() + cell.y()) % 2 == 0)
            painter.fillRect(QRect(cell * side, QSize(side, side)), QColor(0xd8d8d8U));
    }
}

} // namespace

ExportDialog::ExportDialog(WholePost opening, int current, QRect selection, Style style, const QVariantMap& values,
                           Purpose purpose, QWidget* parent)
    : QDialog(parent), m_post(std::move(opening)), m_current(current), m_selection(selection),
      m_style(std::move(style)), m_values(withExportDefaults(values)), m_purpose(purpose), m_form(new QFormLayout),
      m_preview(new QLabel), m_summary(new QLabel),
      m_previousPage(pageButton(Qt::LeftArrow, Tr::tr("Previous page"), Qt::Key_Left, -1)),
      m_nextPage(pageButton(Qt::RightArrow, Tr::tr("Next page"), Qt::Key_Right, 1)) {
    const bool printing = purpose == Purpose::Print;
    const bool isHandout = purpose == Purpose::Handout;
    m_prints = printing;
    setWindowTitle(isHandout ? Tr::tr("Handout") : printing ? Tr::tr("Print") : Tr::tr("Export"));
    if (printing || isHandout)
        m_values["type"] = "worksheet";
    if (isHandout && m_values["moves"] == "shown")
        m_values["moves"] = "solutions";
    m_preview->setMinimumSize(previewSize);
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setAccessibleName(Tr::tr("Preview"));
    m_preview->installEventFilter(this);
    m_summary->setObjectName("summary");
    m_summary->setAlignment(Qt::AlignCenter);
    m_summary->setWordWrap(true);
    m_summary->setForegroundRole(QPalette::PlaceholderText);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_accept = buttons->addButton(printing ? Tr::tr("Print…") : Tr::tr("Export…"), QDialogButtonBox::AcceptRole);
    if (isHandout) {
        m_print = buttons->addButton(Tr::tr("Print…"), QDialogButtonBox::AcceptRole);
        m_print->setObjectName("print");
        connect(m_print, &QPushButton::pressed, this, [this] { m_prints = true; });
        connect(m_accept, &QPushButton::pressed, this, [this] { m_prints = false; });
    }
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(18, 18, 18, 14);
    grid->setHorizontalSpacing(24);
    m_form->setSpacing(8);
    grid->setColumnMinimumWidth(FormColumn, 330);
    grid->addLayout(m_form, 0, FormColumn, 2, 1);
    addControls();
    grid->addWidget(m_preview, 0, PreviewColumn);
    grid->setRowStretch(0, 1);
    auto* belowPreview = new QHBoxLayout;
    belowPreview->addWidget(m_previousPage);
    belowPreview->addWidget(m_summary, 1);
    belowPreview->addWidget(m_nextPage);
    grid->addLayout(belowPreview, 1, PreviewColumn);
    grid->addWidget(buttons, 2, FormColumn, 1, 2);
    m_accept->setDefault(true);
    refresh();
}

void ExportDialog::setProblemList(QWidget* list) {
    m_problemList = list;
    static_cast<QGridLayout*>(layout())->addWidget(list, 0, ListColumn, 3, 1);
    list->setVisible(hasProblems(exportChoicesOf(m_values, m_style)));
}

void ExportDialog::showProblem(int index, bool solution) {
    if (const std::optional<int> page = m_sheet ? m_sheet->pageOf(index, solution) : std::nullopt;
        page && page != m_page) {
        m_page = *page;
        showPreview();
    }
}

void ExportDialog::addControls() {
    using Choices = const ExportChoices&;
    const auto single = [](Choices choices) { return !choices.worksheet && !choices.post; };
    const auto sheet = [](Choices choices) { return choices.worksheet.has_value(); };
    const auto onPaper = [](Choices choices) {
        return choices.worksheet || (choices.post && choices.post->isOnPaper());
    };
    Items themes{{"window", Tr::tr("Automatic")}};
    for (const Theme& theme : allThemes())
        themes.emplace_back(theme.name, Tr::tr(theme.title));

    Items types{{"png", "PNG"},
                {"svg", "SVG"},
                {"pdf", "PDF"},
                {"jpg", "JPEG"},
                {"gif", Tr::tr("Animated GIF")},
                {"worksheet", Tr::tr("Worksheet (PDF)")}};
    for (const PostFormat& format : allPostFormats()) {
        types.emplace_back("post-" + format.suffix(), Tr::tr(format.title));
        if (format.medium == PostFormat::Medium::Browser)
            types.emplace_back("post-" + format.suffix() + "-playable", Tr::tr("Whole post as a page that plays"));
    }

    addRow(Tr::tr("Type"), choice("type", types),
           [this](Choices) { return m_purpose != Purpose::Print && m_purpose != Purpose::Handout; });
    addRow(Tr::tr("Diagrams"),
           choice("scope", {{"current", Tr::tr("The selected ones")}, {"all", Tr::tr("All diagrams")}}),
           [=, this](Choices c) { return single(c) && m_purpose == Purpose::Export; });
    addPageControls();
    addRow(Tr::tr("Theme"), choice("theme", themes));
    addRow(Tr::tr("Size by"),
           choice("unit", {{"px", Tr::tr("Width in pixels")},
                           {"mm", Tr::tr("Width in millimetres")},
                           {"cell-px", Tr::tr("Point or square in pixels")},
                           {"cell-mm", Tr::tr("Point or square in millimetres")}}),
           single);
    addRow(Tr::tr("Width"), number("pixels", 16, maxImageSide, Tr::tr("px")),
           [](Choices c) { return c.image.width > 0; });
    addRow(Tr::tr("Width"), number("millimetres", 5, 2000, Tr::tr("mm")),
           [](Choices c) { return c.image.millimetres > 0; });
    addRow(Tr::tr("Point or square"), number("cellPixels", 4, 1000, Tr::tr("px")),
           [](Choices c) { return c.image.cell > 0; });
    addRow(Tr::tr("Point or square"), measure("cellMillimetres", 1, 100, Tr::tr("mm")),
           [=](Choices c) { return single(c) && c.image.cellMillimetres > 0; });
    addRow(Tr::tr("Resolution"), number("dpi", 30, 2400, Tr::tr("dpi")),
           [=](Choices c) { return single(c) && c.image.isSizedForPaper(); });
    addRow(Tr::tr("Time per move"), number("delay", 20, 60000, Tr::tr("ms")),
           [](Choices c) { return c.type == ImageType::Gif; });

    auto* title = new QLineEdit(m_values["title"].toString());
    title->setObjectName("title");
    connect(title, &QLineEdit::textChanged, this, [this](const QString& text) { set("title", text); });
    addRow(Tr::tr("Title"), title, sheet);
    addRow(Tr::tr("Paper"), choice("paper", {{"a4", "A4"}, {"letter", "Letter"}}), sheet);
    addRow(Tr::tr("Point or square"), measure("paperCell", 3, 100, Tr::tr("mm"), Tr::tr("Automatic")), onPaper);
    auto* grid = new QWidget;
    auto* sides = new QHBoxLayout(grid);
    sides->setContentsMargins({});
    for (const auto& [key, name] : {std::pair("columns", Tr::tr("Columns")), {"rows", Tr::tr("Rows")}}) {
        QWidget* side = number(key, 1, WorksheetOptions::mostPerSide, {});
        side->setAccessibleName(name);
        sides->addWidget(side);
    }
    addRow(Tr::tr("Columns and rows"), grid, sheet);
    Items contents{{"hidden", Tr::tr("Problems only")}, {"solutions", Tr::tr("Problems, with solutions at the end")}};
    if (m_purpose != Purpose::Handout)
        contents.emplace(contents.begin(), "shown", Tr::tr("The diagrams as they are"));
    addRow(Tr::tr("Content"), choice("moves", contents), sheet);
    addRow(Tr::tr("Lines for answers"), number("answerLines", 0, WorksheetOptions::mostAnswerLines, {}), hasProblems);
    addRow({}, flag("nameLine", Tr::tr("Line for a name")), sheet);
    addRow({}, flag("failures", Tr::tr("Show failing lines")),
           [](Choices c) { return c.worksheet && c.worksheet->moves == WorksheetOptions::Moves::SolutionsAtEnd; });

    addRow(Tr::tr("Coordinates"),
           choice("coordinates",
                  {{"own", Tr::tr("As in the diagram")}, {"on", Tr::tr("Shown")}, {"off", Tr::tr("Hidden")}}));
    const auto chess = [isChess = gameOf(m_post.diagrams.at(m_current).diagram) == Game::Chess](Choices) {
        return isChess;
    };
    Items parts{{"whole", Tr::tr("Whole board")}, {"pieces", Tr::tr("Area around the pieces")}};
    if (!m_selection.isEmpty())
        parts.emplace_back("selection", Tr::tr("The selected squares"));
    addRow(Tr::tr("Board area"), choice("part", parts), chess);
    addRow({}, flag("turnBlack", Tr::tr("Flip the board when Black is to move")),
           [=](Choices c) { return chess(c) && hasProblems(c); });
    addRow({}, flag("crop", Tr::tr("Crop to the area with stones")),
           [=](Choices c) { return !chess(c) && hasProblems(c); });
    addRow({}, flag("turnSign", Tr::tr("Side-to-move indicator")), chess);
    addRow({}, flag("pieceCount", Tr::tr("Piece count")), chess);
    addRow({}, flag("figurines", Tr::tr("Figurines in the moves")),
           [=](Choices c) { return chess(c) && c.post && !c.post->linksImages(); });
    addRow({}, flag("shortNumbers", Tr::tr("Two digits for moves from 100")),
           [=](Choices c) { return !chess(c) && !hasProblems(c); });
    addRow({}, flag("captions", Tr::tr("Captions")));
    const auto setsCaptions = [=](Choices c) { return c.image.captions && (single(c) || onPaper(c)); };
    addRow(Tr::tr("Caption font"), choice("captionFont", fontItems(Tr::tr("Automatic"))), setsCaptions);
    addRow(Tr::tr("Caption size"), measure("captionPoints", 4, 72, Tr::tr("pt"), Tr::tr("Automatic")), setsCaptions);
    addRow({}, flag("transparent", Tr::tr("Transparent background")),
           [=](Choices c) { return single(c) && c.type != ImageType::Jpeg && c.type != ImageType::Gif; });
    addRow({}, flag("outlines", Tr::tr("Text as outlines")), [](Choices c) { return c.type == ImageType::Svg; });
    addRow({}, flag("source", Tr::tr("Include the markup, to edit it later")), [](Choices c) {
        return c.post ? c.post->linksImages() || c.post->medium == PostFormat::Medium::Reader
                      : c.type == ImageType::Png || c.type == ImageType::Svg;
    });
}

void ExportDialog::addPageControls() {
    const auto inPrint = [](const ExportChoices& choices) { return choices.post && choices.post->isOnPaper(); };
    Items layouts;
    for (const PageLayout& layout : allPageLayouts())
        layouts.emplace_back(layout.name, Tr::tr(layout.title));
    addRow(Tr::tr("Layout"), choice("layout", layouts), inPrint);
    addRow(Tr::tr("Paper"),
           choice("postPaper", {{"layout", Tr::tr("Automatic")}, {"a4", "A4"}, {"letter", "Letter"}, {"a5", "A5"}}),
           inPrint);
    addRow(Tr::tr("Text font"), choice("textFont", fontItems(Tr::tr("Automatic"))), inPrint);
}

QWidget* ExportDialog::choice(const QString& key, const Items& items) {
    auto* box = new QComboBox;
    box->setObjectName(key);
    for (const auto& [value, title] : items)
        box->addItem(title, value);
    box->setCurrentIndex(std::max(0, box->findData(m_values[key].toString())));
    connect(box, &QComboBox::currentIndexChanged, this, [=, this] { set(key, box->currentData()); });
    return box;
}

QWidget* ExportDialog::number(const QString& key, int lowest, int highest, const QString& unit) {
    auto* box = new QSpinBox;
    box->setObjectName(key);
    box->setRange(lowest, highest);
    box->setSuffix(unit.isEmpty() ? unit : u' ' + unit);
    box->setValue(m_values[key].toInt());
    connect(box, &QSpinBox::valueChanged, this, [=, this](int value) { set(key, value); });
    return box;
}

QWidget* ExportDialog::measure(const QString& key, int lowest, int highest, const QString& unit,
                               const QString& automatic) {
    constexpr qreal step = 0.5;
    auto* box = new QDoubleSpinBox;
    box->setObjectName(key);
    box->setDecimals(1);
    box->setSingleStep(step);
    box->setRange(automatic.isEmpty() ? lowest : lowest - step, highest);
    box->setSpecialValueText(automatic);
    box->setSuffix(u' ' + unit);
    box->setValue(m_values[key].toDouble());
    connect(box, &QDoubleSpinBox::valueChanged, this,
            [=, this](qreal value) { set(key, !automatic.isEmpty() && value == box->minimum() ? 0 : value); });
    return box;
}

QToolButton* ExportDialog::pageButton(Qt::ArrowType arrow, const QString& title, Qt::Key key, int step) {
    auto* button = new QToolButton(this);
    button->setArrowType(arrow);
    button->setAutoRaise(true);
    button->setAccessibleName(title);
    button->setToolTip(title);
    button->setShortcut(Qt::ALT | key);
    connect(button, &QToolButton::clicked, this, [=, this] {
        m_page += step;
        showPreview();
    });
    return button;
}

QWidget* ExportDialog::flag(const QString& key, const QString& title) {
    auto* box = new QCheckBox(title);
    box->setObjectName(key);
    box->setChecked(m_values[key].toBool());
    connect(box, &QCheckBox::toggled, this, [=, this](bool on) { set(key, on); });
    return box;
}

void ExportDialog::addRow(const QString& label, QWidget* control, std::function<bool(const ExportChoices&)> applies) {
    control->setAccessibleName(label);
    if (label.isEmpty())
        m_form->addRow(control);
    else
        m_form->addRow(label, control);
    m_rowApplies.push_back(std::move(applies));
}

void ExportDialog::set(const QString& key, const QVariant& value) {
    m_values[key] = value;
    refresh();
}

void ExportDialog::refresh() {
    const ExportChoices choices = exportChoicesOf(m_values, m_style, m_selection);
    for (int row = 0; row < m_form->rowCount(); ++row)
        m_form->setRowVisible(row, !m_rowApplies[row] || m_rowApplies[row](choices));
    const bool hasPages = choices.worksheet || (choices.post && choices.post->isOnPaper());
    m_previousPage->setVisible(hasPages);
    m_nextPage->setVisible(hasPages);
    m_page = hasPages ? m_page : 0;
    m_articlePages.clear();
    m_article = choices.post ? std::make_unique<ArticlePages>(m_post, choices.postOptions()) : nullptr;
    if (m_problemList)
        m_problemList->setVisible(hasProblems(choices));
    m_preview->setMinimumWidth(hasProblems(choices) ? pageWidth : previewSize.width());
    m_sheet =
        choices.worksheet ? std::make_unique<Worksheet>(m_post.diagrams, choices.image, *choices.worksheet) : nullptr;
    showPreview();
}

void ExportDialog::allowAccepting(bool isAllowed) {
    for (QPushButton* button : {m_accept, m_print}) {
        if (button)
            button->setEnabled(isAllowed);
    }
}

void ExportDialog::showPreview() {
    const ExportChoices choices = exportChoicesOf(m_values, m_style, m_selection);
    allowAccepting(true);
    const QSize space = previewSize * devicePixelRatioF();
    QImage preview =
        choices.worksheet || choices.post ? pagePreview(choices, space) : imagePreview(choices.image, space);
    preview.setDevicePixelRatio(devicePixelRatioF());
    m_preview->setPixmap(QPixmap::fromImage(preview));
}

QImage ExportDialog::pagePreview(const ExportChoices& choices, QSize space) {
    // Drawn large and scaled down, or the grid lines would fade.
    QImage page(QPageSize(choices.paper).sizePoints().scaled(space, Qt::KeepAspectRatio) * 3, QImage::Format_RGB32);
    page.fill(Qt::white);
    QPainter painter(&page);
    if (choices.worksheet)
        previewWorksheet(*choices.worksheet, painter, page.rect());
    else
        previewPost(choices, painter, page.rect());
    painter.setPen(QPen(Qt::lightGray, 3));
    painter.drawRect(page.rect().adjusted(1, 1, -2, -2));
    painter.end();
    return page.scaled(page.size() / 3, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

void ExportDialog::previewPost(const ExportChoices& choices, QPainter& painter, const QRect& paper) {
    while (m_articlePages.empty() || (m_page >= std::ssize(m_articlePages) && !m_article->atEnd()))
        m_articlePages.push_back(m_article->nextPage());
    const int last = static_cast<int>(m_articlePages.size()) - 1;
    m_page = std::clamp(m_page, 0, last);
    m_previousPage->setEnabled(m_page > 0);
    m_nextPage->setEnabled(m_page < last || !m_article->atEnd());
    m_article->paint(painter, paper, m_articlePages[m_page]);
    m_summary->setText(choices.post->isOnPaper()     ? Tr::tr("Page %1").arg(m_page + 1)
                       : choices.post->linksImages() ? Tr::tr("The prose, with a picture of each diagram beside it.")
                       : choices.look.playable       ? Tr::tr("One file, with a board that shows each move you click.")
                                                     : Tr::tr("The prose and all diagrams, in one file."));
}

void ExportDialog::previewWorksheet(const WorksheetOptions& options, QPainter& painter, const QRect& paper) {
    Worksheet& sheet = *m_sheet;
    m_page = std::max(0, std::min(m_page, sheet.pageCount() - 1));
    m_previousPage->setEnabled(m_page > 0);
    m_nextPage->setEnabled(m_page + 1 < sheet.pageCount());
    allowAccepting(sheet.checkFit() && sheet.pageCount() > 0);
    if (!sheet.checkFit())
        return m_summary->setText(sheet.checkFit().error());
    if (sheet.pageCount() == 0)
        return m_summary->setText(Tr::tr("No problem is chosen."));
    sheet.paintPage(painter, paper, m_page);
    const QString place = Tr::tr("Page %1 of %2").arg(m_page + 1).arg(sheet.pageCount());
    m_summary->setText(options.lacksSolutions(m_post.diagrams) ? place + u'\n' + Worksheet::noSolutionsMessage()
                                                               : place);
}

QImage ExportDialog::imagePreview(const ImageOptions& image, QSize space) {
    const Diagram diagram = m_post.diagrams.at(m_current).diagram;
    ImageMaker maker(image);
    const QSize size = maker.scene(diagram).size;
    const Result<> allowed = ImageMaker::checkSize(size);
    allowAccepting(allowed.has_value());
    m_summary->setText(
        allowed ? Tr::tr("%1 × %2 pixels. Drag the picture into another program.").arg(size.width()).arg(size.height())
                : allowed.error());

    // It is laid out again at the smaller size, which keeps the grid lines sharp.
    LayoutOptions reduced = maker.layoutOf(diagram);
    const qreal scale = std::min(1.0, QSizeF(size).scaled(space, Qt::KeepAspectRatio).width() / size.width());
    reduced.captionSize = captionSize(diagram, reduced);
    for (int* length : {&reduced.cell, &reduced.width, &reduced.captionSize})
        *length = std::max(1, static_cast<int>(*length * scale));
    Artwork artwork(image.style);
    const QImage picture = maker.image(layOut(diagram, artwork, reduced));
    QImage backed(picture.size(), QImage::Format_RGB32);
    fillWithChecks(backed);
    QPainter(&backed).drawImage(0, 0, picture);
    return backed;
}

bool ExportDialog::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_preview && event->type() == QEvent::MouseButtonPress) {
        m_pressedAt = static_cast<QMouseEvent*>(event)->position().toPoint();
        return true;
    }
    if (watched == m_preview && event->type() == QEvent::MouseMove &&
        (static_cast<QMouseEvent*>(event)->position().toPoint() - m_pressedAt).manhattanLength() >=
            QApplication::startDragDistance())
        emit previewDragged();
    return QDialog::eventFilter(watched, event);
}

} // namespace boardmark
