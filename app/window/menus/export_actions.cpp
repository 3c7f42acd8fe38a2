#include "app/window/menus/export_actions.h"

#include "app/io/export/diagram_sources.h"
#include "app/io/export/go_tile_export.h"
#include "app/io/export/overwrite_checks.h"
#include "app/io/export/post_export.h"
#include "app/window/menus/file_actions.h"
#include "model/text/tr.h"
#include "parsers/api/capabilities.h"
#include "parsers/registry/conversion.h"
#include "parsers/registry/registry.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QDrag>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QMouseEvent>
#include <QPushButton>
#include <QStatusBar>

namespace boardmark {

ExportActions::ExportActions(Workspace& workspace, Settings& settings, const FileActions& files, QStatusBar& status)
    : MenuActions(workspace, settings), m_files(files), m_status(status) {
    connect(&document(), &Document::wasReset, this, [this] {
        m_history.forgetLast();
        m_title.clear();
        m_folder.clear();
    });
}

void ExportActions::addTo(QMenu& menu) {
    add(menu, "export", Tr::tr("&Export…"), Qt::CTRL | Qt::Key_E, Needs::Diagram, [this] { exportDocument(false); });
    add(menu, "exportAgain", Tr::tr("Export a&gain"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, Needs::Diagram,
        [this] { exportDocument(true); });
    add(menu, "exportWebPage", Tr::tr("Export as &web page with GIF tiles…"), {}, webPageFormat().game(),
        [this] { exportWebPage(); });
    for (const Writer* writer : allWriters()) {
        if (const QString suffix = writer->fileSuffix(); !suffix.isEmpty())
            add(menu, qPrintable("exportAs-" + writer->id()),
                (writesWholePost(*writer) ? Tr::tr("Export the post as one %1…") : Tr::tr("Export as %1…"))
                    .arg(suffix.toUpper()),
                {}, writer->game(), [=, this] { exportAs(*writer); });
    }
    add(menu, "writeTiles", Tr::tr("Export the GIF &tile set…"), {}, Needs::Nothing, [this] { writeTileSet(); });
    add(menu, "print", Tr::tr("&Print…"), QKeySequence::Print, Needs::Diagram, [this] { printDocument(); });
    add(menu, "handout", Tr::tr("&Handout…"), Qt::CTRL | Qt::ALT | Qt::Key_P, Needs::Diagram, [this] {
        Handout handout(exerciseSourceOf(editor()));
        m_title = runHandout(handout, editor().diagram(), m_title, {});
    })->setStatusTip(Tr::tr("Prints the diagrams as problems, with their solutions."));
}

void ExportActions::addCopyingTo(QMenu& menu) {
    add(menu, "copyRichText", Tr::tr("Copy the post as rich te&xt"), {}, Needs::Nothing, [this] {
        copyRichText();
    })->setStatusTip(Tr::tr("Copies the prose with pictures of the diagrams, for mail and word processors."));
    add(menu, "copyImage", Tr::tr("Copy &image"), Qt::CTRL | Qt::ALT | Qt::Key_C, Needs::Diagram, [this] {
        if (QMimeData* data = imageData(storedChoices())) {
            QGuiApplication::clipboard()->setMimeData(data);
            feedback().showStatus(Tr::tr("Copied the image."));
        }
    })->setStatusTip(Tr::tr("Copies the image. You can also drag this button into another program."));
}

DiagramSource ExportActions::allDiagrams() const {
    return diagramsIn(document().content(), document().spans(), &document().dialect());
}

DiagramSource ExportActions::currentDiagram() const {
    return diagramsIn(document().content(), document().spans(), &document().dialect(), Selection{editor().current()});
}

WholePost ExportActions::wholePost() const {
    return wholePostOf(document().content(), document().spans(), document().dialect(), document().path());
}

void ExportActions::copyRichText() {
    const WholePost post = wholePost();
    const Result<QString> html = richTextOf(post, {.style = workspace().diagramStyle()});
    if (!html)
        return feedback().warn(html.error());
    feedback().confirmLosses(lossesOfBlocks(post), Tr::tr("Copy anyway"), [this, html, text = plainTextOf(post)] {
        auto* data = new QMimeData;
        data->setHtml(*html);
        data->setText(text);
        QGuiApplication::clipboard()->setMimeData(data);
        feedback().showStatus(Tr::tr("Copied the post as rich text."));
    });
}

QVariantMap ExportActions::storedValues() const {
    QVariantMap values = settings().exportValues();
    values["title"] = m_title;
    return values;
}

bool ExportActions::checkNotInputs(const QStringList& outputs) {
    const QStringList inputs = m_files.inputs() + pieceFilesOf({.style = workspace().diagramStyle()});
    Result<> spared;
    for (const QString& output : outputs)
        spared = spared.and_then([&] { return checkNotInput(output, inputs); });
    if (!spared)
        feedback().warn(spared.error());
    return spared.has_value();
}

ExportChoices ExportActions::storedChoices() const {
    return exportChoicesOf(storedValues(), workspace().diagramStyle(), editor().model().selection());
}

bool ExportActions::askForChoices(ExportDialog::Purpose purpose) {
    // The preview shows one page, so only the start of a long text is parsed.
    constexpr int openingLength = 20000;
    const QStringView opening =
        QStringView(document().text())
            .left(std::max(openingLength, editor().hasDiagram() ? document().spans().front().range.end : 0));
    const int count = document().firstEndingAtOrAfter(static_cast<int>(opening.size()) + 1);
    const std::vector<Span> spans(document().spans().begin(), document().spans().begin() + count);
    WholePost preview = wholePostOf({opening.toString(), {}}, spans, document().dialect(), document().path());
    Handout handout(exerciseSourceOf(editor()));
    preview.diagrams = allDiagrams();
    preview.diagrams.exercises = [&handout] { return handout.chosen(); };
    ExportDialog dialog(std::move(preview), editor().current(), editor().model().selection(),
                        workspace().diagramStyle(), storedValues(), purpose, window());
    connect(&dialog, &ExportDialog::previewDragged, this, [&] {
        dragImage(exportChoicesOf(dialog.values(), workspace().diagramStyle(), editor().model().selection()));
    });
    if (!askWithProblems(dialog, handout))
        return false;
    QVariantMap values = dialog.values();
    const bool hasProblems = values["type"] == "worksheet" && values["moves"] != "shown";
    m_chosenProblems = hasProblems ? std::optional(handout.chosen()) : std::nullopt;
    m_wasArranged = hasProblems && handout.isArranged();
    m_title = values["title"].toString();
    // Printing does not change the stored export type.
    if (purpose == ExportDialog::Purpose::Print)
        values.remove("type");
    settings().setExportValues(values);
    return editor().hasDiagram();
}

QString ExportActions::askForPath(const QString& suffix, bool numbered, const QString& sourcePath) {
    const QFileInfo source(sourcePath.isEmpty() ? document().path() : sourcePath);
    const QString stem = source.filePath().isEmpty() ? Tr::tr("diagram") : source.completeBaseName();
    const QString ownFolder = source.filePath().isEmpty() ? QDir::currentPath() : source.absolutePath();
    const QString folder = m_folder.isEmpty() ? ownFolder : m_folder;
    QFileDialog dialog(window(), Tr::tr("Export"), folder, "*." + suffix);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(stem + (numbered ? u'-' + numberPlaceholder.toString() : QString()) + u'.' + suffix);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const QFileInfo chosen(dialog.selectedFiles().constFirst());
    m_folder = chosen.absolutePath();
    if (!numbered && !checkNotInputs({chosen.filePath()}))
        return {};
    if (!numbered || chosen.fileName().contains(numberPlaceholder))
        return chosen.filePath();
    return chosen.dir().filePath(chosen.completeBaseName() + u'-' + numberPlaceholder.toString() + u'.' +
                                 chosen.suffix());
}

void ExportActions::exportDocument(bool repeat) {
    m_chosenProblems.reset();
    if (!(repeat && m_history.hasLast() && !m_wasArranged) && !askForChoices(ExportDialog::Purpose::Export))
        return;
    const ExportPlan plan = m_chosenProblems ? ExportPlan({.diagrams = diagramsOf(*m_chosenProblems)}, storedChoices())
                                             : ExportPlan(editor(), storedChoices());
    const QString same = repeat ? m_history.pathToRepeat(plan) : QString();
    const auto start = [=, this] {
        const QString path = same.isEmpty() ? askForPath(plan.suffix(), plan.isNumbered()) : same;
        if (path.isEmpty())
            return;
        m_history.setLast(plan, path);
        startExport(plan, path);
    };
    feedback().confirmLosses(plan.losses(), Tr::tr("Export anyway"), start);
}

void ExportActions::exportSelection() {
    // The next export is of the whole board again.
    const QVariant usual = settings().exportValues().value("part", "whole");
    settings().setExportValues({{"part", "selection"}, {"scope", "current"}, {"type", "png"}});
    exportDocument(false);
    settings().setExportValues({{"part", usual}});
}

void ExportActions::exportOtherPost(const WholePost& post, const QVariantMap& presets, const QString& source,
                                    const QStringList& losses) {
    QVariantMap values = settings().exportValues();
    values.insert(presets);
    values["scope"] = "all";
    values["title"] = m_recordTitles.value(source);
    ExportDialog dialog(post, 0, {}, workspace().diagramStyle(), values, ExportDialog::Purpose::ExportAll, window());
    if (dialog.exec() != QDialog::Accepted)
        return;
    values = dialog.values();
    // Pasted records have no name to tell them apart.
    if (!source.isEmpty())
        m_recordTitles[source] = values["title"].toString();
    const ExportPlan plan(post, exportChoicesOf(values, workspace().diagramStyle()));
    if (values["type"].toString().startsWith(u"post-"))
        values["articleType"] = values["type"];
    values.removeIf(
        [&](QVariantMap::iterator value) { return value.key() == u"scope" || presets.contains(value.key()); });
    settings().setExportValues(values);

    feedback().confirmLosses(losses, Tr::tr("Export anyway"), [=, this] {
        if (const QString path = askForPath(plan.suffix(), plan.isNumbered(), source); !path.isEmpty())
            startExport(plan, path);
    });
}

void ExportActions::startExport(const ExportPlan& plan, const QString& path) {
    QStringList outputs{path};
    for (const auto& picture : plan.imageFilesAt(path))
        outputs += picture.first;
    if (!checkNotInputs(outputs))
        return;
    const auto start = [=, this] {
        run(
            plan.diagramCount(), [=](const Progress& progress) { return plan.write(path, progress); },
            Tr::tr("Saved %1.").arg(QDir::toNativeSeparators(path)), [=, this] { m_history.noteWritten(plan, path); });
    };
    QStringList replaced = m_history.replacedBy(plan, path);
    if (replaced.isEmpty())
        return start();
    std::ranges::transform(replaced, replaced.begin(), QDir::toNativeSeparators);
    feedback().offer(Tr::tr("These files would be overwritten with a different diagram:"),
                     {{Tr::tr("Replace them"), start}}, replaced);
}

void ExportActions::writeTiles(std::vector<PendingFile> tiles, const std::vector<PendingFile>& others,
                               const QString& path) {
    std::vector<PendingFile> harmless = others;
    QStringList replaced;
    QStringList paths;
    for (const PendingFile& tile : tiles) {
        paths += tile.path;
        if (tile.overwritesDifferentFile())
            replaced += QDir::toNativeSeparators(tile.path);
        else
            harmless.push_back(tile);
    }
    if (!checkNotInputs(paths))
        return;
    tiles.insert(tiles.end(), others.begin(), others.end());
    const auto keep = [=, this] { report(writeAllOrNone(harmless), path); };
    if (replaced.isEmpty())
        return keep();
    feedback().offer(
        Tr::tr("The folder already has different files with these names:"),
        {{Tr::tr("Keep them"), keep}, {Tr::tr("Replace them"), [=, this] { report(writeAllOrNone(tiles), path); }}},
        replaced);
}

bool ExportActions::mayClose() {
    if (!m_job || !m_job->isRunning())
        return true;
    QMessageBox question(QMessageBox::Question, QStringLiteral("Boardmark"), Tr::tr("An export is still running."),
                         QMessageBox::Cancel, window());
    QPushButton* wait = question.addButton(Tr::tr("Close when it is done"), QMessageBox::AcceptRole);
    const QPushButton* stop = question.addButton(Tr::tr("Stop it and close"), QMessageBox::DestructiveRole);
    question.setDefaultButton(wait);
    question.exec();
    const bool waits = question.clickedButton() == wait;
    m_closesWhenDone = waits && m_job->isRunning();
    return question.clickedButton() == stop || (waits && !m_closesWhenDone);
}

void ExportActions::exportWebPage() {
    const WholePost post = wholePost();
    const Result<TilePage> page = tilePageOf(post, {.style = workspace().diagramStyle()});
    if (!page)
        return feedback().warn(page.error());
    QStringList losses = page->losses;
    for (int index = 0; index < document().count(); ++index) {
        const Span& span = document().spans()[index];
        for (const QString& loss : lostExtras(span.reader().extras(span.range.in(document().text()))))
            losses += Tr::tr("Diagram %1: %2").arg(index + 1).arg(loss);
    }
    feedback().confirmLosses(losses, Tr::tr("Export anyway"), [=, this] {
        const QString path = askForPath(QStringLiteral("html"), false);
        if (!path.isEmpty())
            writeTiles(tileFiles(QFileInfo(path).path(), page->tiles),
                       {{path, page->html(post.title(QFileInfo(path).completeBaseName()))}}, path);
    });
}

void ExportActions::exportAs(const Writer& writer) {
    const Markup markup = writesWholePost(writer) ? markupOf(document().post(), writer)
                                                  : markupOf(editor().source(), editor().span().reader(), writer);
    const QString suffix = writer.fileSuffix();
    feedback().confirmLosses(markup.losses, Tr::tr("Export anyway"), [=, this] {
        if (const QString path = askForPath(suffix, false); !path.isEmpty())
            report(writeFile(path, markup.text.toUtf8() + '\n'), path);
    });
}

void ExportActions::writeTileSet() {
    if (const QString folder = QFileDialog::getExistingDirectory(window(), {}, m_folder); !folder.isEmpty())
        writeTiles(tileSetFiles(folder), {}, folder);
}

void ExportActions::report(const Result<>& outcome, const QString& path) {
    if (outcome)
        feedback().showStatus(Tr::tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
    else
        feedback().warn(outcome.error());
}

void ExportActions::run(int total, const JobProgress::Work& work, const QString& confirmation,
                        const std::function<void()>& onSuccess) {
    if (!m_job) {
        m_job = new JobProgress;
        m_status.addPermanentWidget(m_job);
    }
    if (m_job->isRunning())
        return feedback().warn(Tr::tr("Another export is still running."));
    m_job->start(total, work, [=, this](const Result<>& outcome, bool cancelled) {
        const bool closes = std::exchange(m_closesWhenDone, false);
        if (!outcome && !cancelled)
            return feedback().warn(outcome.error());
        if (outcome && onSuccess)
            onSuccess();
        feedback().showStatus(outcome ? confirmation : Tr::tr("Cancelled."));
        if (closes)
            window()->close();
    });
}

/// Warns and returns null if the image cannot be rendered.
QMimeData* ExportActions::imageData(const ExportChoices& choices) {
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
void ExportActions::dragImage(const ExportChoices& choices) {
    QMimeData* data = editor().hasDiagram() ? imageData(choices) : nullptr;
    if (!data)
        return;
    if (!m_draggedFiles)
        m_draggedFiles.emplace();
    const QString path = m_draggedFiles->filePath(
        QStringLiteral("%1-%2.%3").arg(Tr::tr("diagram")).arg(editor().current() + 1).arg(suffixOf(choices.type)));
    if (m_draggedFiles->isValid() &&
        exportImages(currentDiagram(), {path, choices.type, choices.image}, [](int) { return true; }))
        data->setUrls({QUrl::fromLocalFile(path)});
    auto* drag = new QDrag(this);
    drag->setMimeData(data);
    drag->setPixmap(QPixmap::fromImage(
        data->imageData().value<QImage>().scaled(128, 128, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    drag->exec(Qt::CopyAction);
}

void ExportActions::makeDragSource(QWidget& widget) {
    widget.installEventFilter(this);
}

bool ExportActions::eventFilter(QObject* watched, QEvent* event) {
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
