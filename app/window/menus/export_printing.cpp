// The part of `ExportActions` that prints, and makes handouts.
#include "app/io/export/diagram_sources.h"
#include "app/window/handout/handout_panel.h"
#include "app/window/menus/export_actions.h"
#include "model/text/tr.h"

#include <QPrintDialog>
#include <QPrinter>

namespace boardmark {

bool ExportActions::askWithProblems(ExportDialog& dialog, Handout& handout) {
    // It refers to the handout, which the dialog may outlive.
    HandoutPanel panel(handout, settings());
    dialog.setProblemList(&panel);
    connect(&panel, &HandoutPanel::changed, &dialog, &ExportDialog::refresh);
    connect(&panel, &HandoutPanel::problemChosen, &dialog, &ExportDialog::showProblem);
    return dialog.exec() == QDialog::Accepted;
}

QString ExportActions::runHandout(Handout& handout, const Diagram& sample, const QString& title,
                                  const QString& source) {
    QVariantMap values = settings().exportValues();
    values["title"] = title;
    WholePost post{.diagrams = diagramsOf(std::vector{sample})};
    post.diagrams.exercises = [&handout] { return handout.chosen(); };
    ExportDialog dialog(post, 0, {}, workspace().diagramStyle(), values, ExportDialog::Purpose::Handout, window());
    if (!askWithProblems(dialog, handout))
        return title;
    values = dialog.values();
    const ExportChoices choices = exportChoicesOf(values, workspace().diagramStyle());
    // The next export is not a handout.
    values.remove("type");
    values.remove("moves");
    settings().setExportValues(values);

    post.diagrams = diagramsOf(handout.chosen());
    if (dialog.prints())
        print(post.diagrams, choices);
    else if (const QString path = askForPath(QStringLiteral("pdf"), false, source); !path.isEmpty())
        startExport(ExportPlan(post, choices), path);
    return values["title"].toString();
}

void ExportActions::makeHandout(const std::vector<RecordPart>& games, const QString& source) {
    const auto shown =
        std::ranges::find_if(games, [](const RecordPart& game) { return !game.excerpt().passages.empty(); });
    if (shown == games.end())
        return feedback().showStatus(Tr::tr("None of the listed games can be shown."));
    Handout handout(exerciseSourceOf(games, m_corrections));
    const QString title =
        runHandout(handout, shown->excerpt().passages.front().diagram, m_recordTitles.value(source), source);
    // Pasted records have no name to tell them apart.
    if (!source.isEmpty())
        m_recordTitles[source] = title;
}

void ExportActions::printDocument() {
    if (!askForChoices(ExportDialog::Purpose::Print))
        return;
    QVariantMap values = storedValues();
    values["type"] = "worksheet";
    print(m_chosenProblems ? diagramsOf(*m_chosenProblems) : allDiagrams(),
          exportChoicesOf(values, workspace().diagramStyle(), editor().model().selection()));
}

void ExportActions::print(const DiagramSource& diagrams, const ExportChoices& choices) {
    const WorksheetOptions sheet = choices.worksheet.value_or(WorksheetOptions());
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageSize(QPageSize(sheet.paper));
    printer->setFullPage(true);
    QPrintDialog dialog(printer.get(), window());
    dialog.setOption(QAbstractPrintDialog::PrintPageRange, false);
    if (dialog.exec() != QDialog::Accepted)
        return;
    // Print to a temporary file, since Qt would overwrite the chosen one unsafely.
    const QString path = printer->outputFormat() == QPrinter::PdfFormat ? printer->outputFileName() : QString();
    const auto spool = std::make_shared<QTemporaryDir>();
    if (!path.isEmpty()) {
        if (!checkNotInputs({path}))
            return;
        if (!spool->isValid())
            return feedback().warn(cannotWrite(path, spool->errorString()).value());
        printer->setOutputFileName(spool->filePath(QStringLiteral("pages.pdf")));
    }
    run(
        diagrams.count,
        [=](const Progress& progress) -> Result<> {
            bool cancelled = false;
            const bool printed = Worksheet(diagrams, choices.image, sheet).print(*printer, [&](int done) {
                cancelled = !progress(done);
                return !cancelled || !printer->abort();
            });
            QFile pages(spool->filePath(QStringLiteral("pages.pdf")));
            if (!printed || (!path.isEmpty() && (cancelled || !pages.open(QIODevice::ReadOnly))))
                return failure(Tr::tr("The printer could not be used."));
            return path.isEmpty() ? Result<>() : writeFile(path, pages.readAll());
        },
        Tr::tr("Sent to the printer."));
}

} // namespace boardmark
