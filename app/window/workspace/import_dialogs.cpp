#include "app/window/workspace/import_dialogs.h"

#include "app/editor/importing.h"
#include "app/io/files.h"
#include "app/io/pasted_picture.h"
#include "app/window/pictures/picture_dialog.h"
#include "app/window/workspace/workspace.h"
#include "model/text/tr.h"
#include "parsers/editing/writing/fragments.h"

namespace boardmark {

namespace {

Result<QStringList> tryImport(Workspace& workspace, const Excerpt& excerpt, const Format* format, bool despiteLosses) {
    return insertImported(workspace.editor(), excerpt, workspace.caret(), workspace.formatWish(format),
                          despiteLosses ? OnLoss::Proceed : OnLoss::Stop);
}

void insertPhotograph(Workspace& workspace, const QImage& image) {
    const Document& document = workspace.document();
    if (document.path().isEmpty())
        return workspace.feedback().warn(
            Tr::tr("The picture will be kept beside the post, which has to be saved first."),
            {{Tr::tr("Save…"), [&workspace, image] {
                  emit workspace.saveRequested();
                  if (!workspace.document().path().isEmpty())
                      insertPhotograph(workspace, image);
              }}});
    const Result<QString> name = savePictureBeside(document.path(), image);
    if (!name)
        return workspace.feedback().warn(name.error());
    workspace.prose().run(Tr::tr("Paste"), [&](const writing::Place& place) {
        return writing::insertMarkup(place, document.dialect().patterns().picture.arg(*name));
    });
    workspace.feedback().showStatus(
        Tr::tr("The picture holds no board, and is saved as %1. Upload it with the post.").arg(*name));
}

} // namespace

bool importExcerpt(Workspace& workspace, const Excerpt& excerpt, const Format* format) {
    // A format is passed by the game browser, whose preview has shown the losses already.
    const Result<QStringList> losses = tryImport(workspace, excerpt, format, format != nullptr);
    if (!losses)
        workspace.feedback().showStatus(losses.error());
    else if (!losses->isEmpty())
        workspace.feedback().confirmLosses(*losses, Tr::tr("Convert anyway"), [&workspace, excerpt] {
            if (const Result<QStringList> done = tryImport(workspace, excerpt, nullptr, true); !done)
                workspace.feedback().showStatus(done.error());
        });
    return losses && losses->isEmpty();
}

void importPicture(Workspace& workspace, const Result<PictureFile>& file, const QString& name) {
    if (!file)
        return workspace.feedback().warn(name.isEmpty() ? file.error() : cannotRead(name, file.error()).value());
    const auto insert = [&workspace](const std::vector<Diagram>& diagrams, bool despiteLosses) {
        Excerpt excerpt;
        for (const Diagram& diagram : diagrams)
            excerpt.passages.push_back({diagram});
        return tryImport(workspace, excerpt, nullptr, despiteLosses);
    };
    auto* dialog = new PictureDialog(*file, workspace.diagramStyle(), insert, workspace.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (workspace.centralView().isWriting() && !file->hasPages() &&
        !workspace.document().dialect().patterns().picture.isEmpty()) {
        QObject::connect(dialog, &PictureDialog::foundNothing, &workspace, [dialog, &workspace, picture = *file] {
            dialog->reject();
            if (const Result<QImage> image = picture.page(0))
                insertPhotograph(workspace, *image);
        });
    }
    dialog->open();
}

} // namespace boardmark
