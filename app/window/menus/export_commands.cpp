#include "app/window/menus/export_commands.h"

#include "app/io/diagram_sources.h"
#include "app/io/files.h"
#include "app/io/image_export.h"
#include "app/io/tile_export.h"
#include "model/tr.h"
#include "parsers/conversion.h"
#include "parsers/registry.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QDrag>
#include <QFileDialog>
#include <QMenu>
#include <QMimeData>
#include <QMouseEvent>
#include <QPrintDialog>
#include <QPrinter>
#include <QStatusBar>

namespace boardmark {

ExportCommands::ExportCommands(Workspace& workspace, Settings& settings, QStatusBar& status)
    : Commands(workspace, settings), m_status(status) {
    connect(&document(), &Document::wasReset, this, [this] { m_last.reset(); });
}

void ExportCommands::addTo(QMenu& menu) {
    add(menu, "export", Tr::tr("&Export…"), Qt::CTRL | Qt::Key_E, Needs::Diagram, [this] { exportImages(false); });
    add(menu, "exportAgain", Tr::tr("Export a&gain"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, Needs::Diagram,
        [this] { exportImages(true); });
    add(menu, "exportWebPage", Tr::tr("Export as &web page…"), {}, webPageFormat().game(), [this] { exportWebPage(); });
    for (const Writer* writer : allWriters()) {
        if (const QString suffix = writer->fileSuffix(); !suffix.isEmpty())
            add(menu, qPrintable("exportAs-" + writer->id()), Tr::tr("Export as %1…").arg(suffix.toUpper()), {},
                writer->game(), [=, this] { exportAs(*writer); });
    }
    add(menu, "writeTiles", Tr::tr("Write the GIF &tile set…"), {}, Needs::Nothing, [this] { writeTileSet(); });
    add(menu, "print", Tr::tr("&Print…"), QKeySequence::Print, Needs::Diagram, [this] { print(); });
}

void ExportCommands::addCopyImageTo(QMenu& menu) {
    add(menu, "copyImage", Tr::tr("Copy &image"), Qt::CTRL | Qt::ALT | Qt::Key_C, Needs::Diagram, [this] {
        if (QMimeData* data = imageData(storedChoices())) {
            QGuiApplication::clipboard()->setMimeData(data);
            feedback().say(Tr::tr("Copied the image."));
        }
    })->setStatusTip(Tr::tr("Copies the image. You can also drag this button into another program."));
}

DiagramSource ExportCommands::allDiagrams() const {
    return diagramsIn(document().content(), document().spans());
}

DiagramSource ExportCommands::currentDiagram() const {
    return diagramsIn(document().content(), {editor().span()});
}

ExportChoices ExportCommands::storedChoices() const {
    return exportChoicesOf(settings().exportValues(), workspace().diagramStyle());
}

bool ExportCommands::askForChoices(ExportDialog::Purpose purpose) {
    ExportDialog dialog(allDiagrams(), editor().current(), workspace().diagramStyle(), settings().exportValues(),
                        purpose, window());
    connect(&dialog, &ExportDialog::previewDragged, this,
            [&] { dragImage(exportChoicesOf(dialog.values(), workspace().diagramStyle())); });
    if (dialog.exec() != QDialog::Accepted)
        return false;
    QVariantMap values = dialog.values();
    // Printing does not change what the next export is.
    if (purpose == ExportDialog::Purpose::Print)
        values.remove("type");
    settings().setExportValues(values);
    return editor().hasDiagram();
}

QString ExportCommands::askForPath(const QString& suffix, bool numbered) {
    const QFileInfo source(document().path());
    const QString stem = document().path().isEmpty() ? Tr::tr("diagram") : source.completeBaseName();
    const QString ownFolder = document().path().isEmpty() ? QDir::currentPath() : source.absolutePath();
    const QString folder = m_folder.isEmpty() ? ownFolder : m_folder;
    QFileDialog dialog(window(), Tr::tr("Export"), folder, "*." + suffix);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(stem + (numbered ? u'-' + numberPlaceholder.toString() : QString()) + u'.' + suffix);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const QFileInfo chosen(dialog.selectedFiles().constFirst());
    m_folder = chosen.absolutePath();
    if (isSameFile(chosen.filePath(), document().path())) {
        feedback().warn(Tr::tr("That is the document's own file. Choose another name."));
        return {};
    }
    if (!numbered || chosen.fileName().contains(numberPlaceholder))
        return chosen.filePath();
    return chosen.dir().filePath(chosen.completeBaseName() + u'-' + numberPlaceholder.toString() + u'.' +
                                 chosen.suffix());
}

void ExportCommands::exportImages(bool repeat) {
    if (!(repeat && m_last) && !askForChoices(ExportDialog::Purpose::Export))
        return;
    const ExportChoices choices = storedChoices();
    const DiagramSource diagrams = choices.allDiagrams ? allDiagrams() : currentDiagram();
    const bool numbered = diagrams.count > 1 && !holdsSeveral(choices.type);
    // One diagram's picture is never written over another's without asking.
    const bool samePath = repeat && m_last && (choices.allDiagrams || m_last->diagram == editor().current()) &&
                          m_last->path.contains(numberPlaceholder) == numbered &&
                          imageTypeOf(m_last->path) == choices.type;
    const QString path = samePath ? m_last->path : askForPath(suffixOf(choices.type), numbered);
    if (path.isEmpty())
        return;
    m_last = {path, editor().current()};
    const ImageExport job{path,
                          choices.type,
                          choices.image,
                          choices.worksheet,
                          choices.frameMilliseconds,
                          choices.allDiagrams ? 1 : editor().current() + 1};
    run(
        diagrams.count, [=](const Progress& progress) { return boardmark::exportImages(diagrams, job, progress); },
        Tr::tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
}

void ExportCommands::print() {
    if (!askForChoices(ExportDialog::Purpose::Print))
        return;
    QVariantMap values = settings().exportValues();
    values["type"] = "worksheet";
    const ExportChoices choices = exportChoicesOf(values, workspace().diagramStyle());
    const WorksheetOptions sheet = choices.worksheet.value_or(WorksheetOptions());
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageSize(QPageSize(sheet.paper));
    printer->setFullPage(true);
    QPrintDialog dialog(printer.get(), window());
    dialog.setOption(QAbstractPrintDialog::PrintPageRange, false);
    if (dialog.exec() != QDialog::Accepted)
        return;
    run(
        document().count(),
        [=, diagrams = allDiagrams()](const Progress& progress) {
            const bool printed = Worksheet(diagrams, choices.image, sheet).print(*printer, [&](int done) {
                return progress(done) || !printer->abort();
            });
            return printed ? Result<>() : failure(Tr::tr("The printer could not be used."));
        },
        Tr::tr("Sent to the printer."));
}

void ExportCommands::exportWebPage() {
    const Format& format = webPageFormat();
    std::vector<Diagram> diagrams;
    QStringList losses;
    for (int index = 0; index < document().count(); ++index) {
        const Diagram diagram = document().parse(index).diagram;
        Conversion conversion{{}, {Tr::tr("This diagram is of the other game, and is left out.")}};
        if (gameOf(diagram) == format.game())
            conversion = format.fitAll(diagram);
        diagrams.insert(diagrams.end(), conversion.diagrams.begin(), conversion.diagrams.end());
        const Span& span = document().spans()[index];
        conversion.losses += lostExtras(span.format->extras(span.range.in(document().text())));
        for (const QString& loss : std::as_const(conversion.losses))
            losses += Tr::tr("Diagram %1: %2").arg(index + 1).arg(loss);
    }
    feedback().confirmLosses(losses, Tr::tr("Export anyway"), [=, this] {
        if (const QString path = askForPath(QStringLiteral("html"), false); !path.isEmpty())
            report(boardmark::exportWebPage(
                       path, webPageFormat().webPage(diagrams, QFileInfo(path).completeBaseName()).value_or(WebPage())),
                   path);
    });
}

void ExportCommands::exportAs(const Writer& writer) {
    const Markup markup = markupOf(editor().source(), editor().format(), writer);
    const QString suffix = writer.fileSuffix();
    feedback().confirmLosses(markup.losses, Tr::tr("Export anyway"), [=, this] {
        if (const QString path = askForPath(suffix, false); !path.isEmpty())
            report(writeFile(path, markup.text.toUtf8() + '\n'), path);
    });
}

void ExportCommands::writeTileSet() {
    if (const QString folder = QFileDialog::getExistingDirectory(window(), {}, m_folder); !folder.isEmpty())
        report(exportTileSet(folder), folder);
}

void ExportCommands::report(const Result<>& outcome, const QString& path) {
    if (outcome)
        feedback().say(Tr::tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
    else
        feedback().warn(outcome.error());
}

void ExportCommands::run(int total, const JobProgress::Work& work, const QString& confirmation) {
    if (!m_job) {
        m_job = new JobProgress;
        m_status.addPermanentWidget(m_job);
        connect(m_job, &JobProgress::finished, this, [this](const QString& message) { feedback().say(message); });
        connect(m_job, &JobProgress::failed, this, [this](const QString& error) { feedback().warn(error); });
    }
    if (m_job->isRunning())
        feedback().warn(Tr::tr("Another export is still running."));
    else
        m_job->start(total, work, confirmation);
}

/// Null, after saying why, if there can be no image.
QMimeData* ExportCommands::imageData(const ExportChoices& choices) {
    const Result<QByteArray> png = ImageMaker(choices.image).encode(currentDiagram().at(0), ImageType::Png);
    if (!png) {
        feedback().warn(png.error());
        return nullptr;
    }
    auto* data = new QMimeData;
    data->setData("image/png", *png);
    data->setImageData(QImage::fromData(*png).convertToFormat(QImage::Format_ARGB32));
    return data;
}

/// File managers and browsers want a file, and other programs the pixels, so the drag has both.
void ExportCommands::dragImage(const ExportChoices& choices) {
    QMimeData* data = editor().hasDiagram() ? imageData(choices) : nullptr;
    if (!data)
        return;
    if (!m_draggedFiles)
        m_draggedFiles.emplace();
    const QString path = m_draggedFiles->filePath(
        QStringLiteral("%1-%2.%3").arg(Tr::tr("diagram")).arg(editor().current() + 1).arg(suffixOf(choices.type)));
    if (m_draggedFiles->isValid() &&
        boardmark::exportImages(currentDiagram(), {path, choices.type, choices.image}, [](int) { return true; }))
        data->setUrls({QUrl::fromLocalFile(path)});
    auto* drag = new QDrag(this);
    drag->setMimeData(data);
    drag->setPixmap(QPixmap::fromImage(
        data->imageData().value<QImage>().scaled(128, 128, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    drag->exec(Qt::CopyAction);
}

void ExportCommands::makeDragSource(QWidget& widget) {
    widget.installEventFilter(this);
}

bool ExportCommands::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseMove)
        return false;
    const auto* mouse = static_cast<QMouseEvent*>(event);
    if (event->type() == QEvent::MouseButtonPress)
        m_pressedAt = mouse->position().toPoint();
    if (mouse->buttons() != Qt::LeftButton ||
        (mouse->position().toPoint() - m_pressedAt).manhattanLength() < QApplication::startDragDistance())
        return false;
    if (auto* button = qobject_cast<QAbstractButton*>(watched))
        button->setDown(false);
    dragImage(storedChoices());
    return true;
}

} // namespace boardmark
