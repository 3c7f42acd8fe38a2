#include "app/window/menus/edit_actions.h"

#include "app/io/files.h"
#include "app/window/outline/outline_list.h"
#include "app/window/workspace/import_dialogs.h"
#include "model/games/description.h"
#include "model/games/shaping.h"
#include "model/text/tr.h"
#include "parsers/api/capabilities.h"
#include "parsers/registry/conversion.h"
#include "parsers/registry/registry.h"
#include "views/board/board_view.h"
#include "views/text/find_bar.h"

#include "app/editor/writing/clipboard.h"
#include "parsers/editing/writing/typing.h"
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>

namespace boardmark {
namespace {

/// Marks the clipboard's markup as a region to paste onto a board, rather than a diagram to add.
constexpr const char* regionType = "application/x-boardmark-region";

} // namespace

void EditActions::addHistoryAndClipboardTo(QMenu& menu) {

    QAction* undo = document().history().createUndoAction(this, Tr::tr("&Undo"));
    QAction* redo = document().history().createRedoAction(this, Tr::tr("&Redo"));
    undo->setObjectName("undo");
    redo->setObjectName("redo");
    undo->setIconText(plainTitle(Tr::tr("&Undo")));
    redo->setIconText(plainTitle(Tr::tr("&Redo")));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({ctrlShift | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu.addActions({undo, redo});
    menu.addSeparator();

    add(menu, "cut", Tr::tr("Cu&t"), QKeySequence::Cut, Needs::Nothing, [this] {
        if (workspace().centralView().isWriting())
            copyFromPage(true);
        else if (!sentToTextField("cut"))
            copyFromBoard(true);
    });
    add(menu, "copy", Tr::tr("&Copy"), QKeySequence::Copy, Needs::Nothing, [this] {
        if (workspace().centralView().isWriting())
            copyFromPage(false);
        else if (!sentToTextField("copy"))
            copyFromBoard(false);
    });
    add(menu, "paste", Tr::tr("&Paste"), QKeySequence::Paste, Needs::Nothing, [this] {
        if (const QMimeData* data = QGuiApplication::clipboard()->mimeData(); !sentToTextField("paste") && data)
            paste(*data);
    });
    add(menu, "selectAll", Tr::tr("Select &all"), QKeySequence::SelectAll, Needs::Nothing, [this] {
        if (workspace().centralView().isWriting())
            workspace().prose().select(0, static_cast<int>(document().text().size()));
        else if (workspace().outline().hasFocus())
            editor().selectAll();
        else if (!sentToTextField("selectAll") && editor().hasDiagram())
            editor().model().select(areaOf(editor().diagram()));
    });
    menu.addSeparator();

    add(menu, "copyMarkup", Tr::tr("Copy &markup"), ctrlShift | Qt::Key_C, Needs::Diagram, [this] { copyMarkup(); });
    add(menu, "copyText", Tr::tr("Copy &whole text"), ctrlShift | Qt::Key_A, Needs::Nothing,
        [this] { copyText(document().text(), Tr::tr("Copied the whole text.")); });
    addCopyAsMenu(*menu.addMenu(Tr::tr("Copy a&s")));
    add(menu, "copyDescription", Tr::tr("Copy &description"), {}, Needs::Diagram,
        [this] { copyText(describe(editor().diagram()), Tr::tr("Copied a description of the position.")); });
}

void EditActions::addCopyAsMenu(QMenu& menu) {
    menu.menuAction()->setObjectName("copyAs");
    for (const Writer* writer : allWriters()) {
        const std::optional<Qt::Key> key = writer->copyKey();
        add(menu, qPrintable("copyAs-" + writer->id()), writer->title(), key ? ctrlShift | *key : QKeySequence(),
            writer->game(), [=, this] { copyAs(*writer); });
    }
    menu.addSeparator();
    for (const Snippet& snippet : allSnippets()) {
        add(menu, qPrintable(QString("copyAs-") + snippet.id), Tr::tr(snippet.title), {}, snippet.game,
            [this, &snippet] { copySnippet(snippet); });
    }
}

void EditActions::addSearchTo(QMenu& menu) {
    add(menu, "find", Tr::tr("&Find and replace…"), QKeySequence::Find, Needs::Nothing, [this] {
        workspace().findBar().open();
    })->setShortcuts(QKeySequence::keyBindings(QKeySequence::Find) + keysOf(Qt::CTRL | Qt::Key_H));
    add(menu, "findNext", Tr::tr("Find &next"), {}, Needs::Nothing, [this] {
        workspace().findBar().find(false);
    })->setShortcuts(QKeySequence::FindNext);
    add(menu, "findPrevious", Tr::tr("Find pre&vious"), Qt::SHIFT | Qt::Key_F3, Needs::Nothing,
        [this] { workspace().findBar().find(true); });
}

bool EditActions::sentToTextField(const char* slot) const {
    QWidget* focused = window()->focusWidget();
    return (qobject_cast<QPlainTextEdit*>(focused) || qobject_cast<QLineEdit*>(focused)) &&
           QMetaObject::invokeMethod(focused, slot);
}

void EditActions::copyText(const QString& text, const QString& confirmation) {
    QGuiApplication::clipboard()->setText(withLineEndsRestored(text, document().content().format).remove(QChar(0)));
    feedback().showStatus(confirmation);
}

void EditActions::copyMarkup() {
    QStringList sources;
    for (const int index : editor().selection())
        sources += document().spans()[index].range.in(document().text()).toString();
    copyText(sources.join(u"\n\n"), sources.size() > 1 ? Tr::tr("Copied the markup of the selected diagrams.")
                                                       : Tr::tr("Copied the diagram's markup."));
}

void EditActions::copyAs(const Writer& writer) {
    settings().rememberFormat(writer);
    if (writesWholePost(writer))
        return copyAfterConfirmingLosses(markupOf(document().post(), writer), writer.title());
    const Selection selection = editor().selection();
    QStringList texts;
    QStringList losses;
    for (const int index : selection) {
        const Span& span = document().spans()[index];
        const QStringView source = span.range.in(document().text());
        Markup markup{.losses = {Tr::tr("This diagram is of the other game, and is left out.")}};
        if (span.format->game() == writer.game()) {
            markup = &writer == span.format && (!span.formatInContext || !recordIn(*span.format, source).isEmpty())
                         ? Markup{span.reader().exported(source)}
                         : markupOf(source, span.reader(), writer);
            texts += markup.text;
        }
        for (const QString& loss : markup.losses)
            losses += selection.size() > 1 ? Tr::tr("Diagram %1: %2").arg(index + 1).arg(loss) : loss;
    }
    copyAfterConfirmingLosses({texts.join(writer.separator()), losses}, writer.title());
}

void EditActions::copySnippet(const Snippet& snippet) {
    const QRect selection = editor().model().selection();
    const std::optional<Cell> cell = selection.isEmpty() ? editor().model().cursor() : selection.topLeft();
    if (const Result<Markup> markup = snippet.write(editor().diagram(), cell))
        copyAfterConfirmingLosses(*markup, Tr::tr(snippet.title));
    else
        feedback().showStatus(markup.error());
}

void EditActions::copyAfterConfirmingLosses(const Markup& markup, const QString& title) {
    feedback().confirmLosses(markup.losses, Tr::tr("Copy anyway"),
                             [=, this] { copyText(markup.text, Tr::tr("Copied as %1.").arg(title)); });
}

void EditActions::copyFromPage(bool cut) {
    std::unique_ptr<QMimeData> data = mimeDataOf(workspace().prose(), document());
    if (!data)
        return;
    QGuiApplication::clipboard()->setMimeData(data.release());
    if (cut)
        workspace().prose().run(plainTitle(Tr::tr("Cu&t")),
                                [](const writing::Place& place) { return writing::erase(place, -1); });
}

void EditActions::copyFromBoard(bool cut) {
    if (workspace().isCovered())
        return;
    const QRect area = editor().model().selection();
    if (area.isEmpty() && editor().hasDiagram() && !cut)
        copyMarkup();
    if (area.isEmpty())
        return;
    auto* data = new QMimeData;
    data->setText(losslessMarkup(regionOf(editor().diagram(), area)));
    data->setData(regionType, "1");
    QGuiApplication::clipboard()->setMimeData(data);
    if (cut)
        runner().change(withRegionCleared(editor().diagram(), area, editor().toolContext().stars), Tr::tr("Erase"));
    feedback().showStatus(Tr::tr("Copied the selection. It is pasted with its upper left corner at the pointer."));
}

/// False unless the input is a region of the current diagram's game.
bool EditActions::pasteRegion(const Input& input) {
    if (input.spans.empty() || !editor().hasDiagram() || input.spans.front().format->game() != editor().format().game())
        return false;
    const Diagram region = Post{input.document.text, input.spans}.parse(0).diagram;
    const Cell corner = workspace().board().target().value_or(editor().model().cursor().value_or(Cell()));
    const Result<Diagram> pasted = withRegionPasted(editor().diagram(), region, corner);
    if (!pasted)
        feedback().showStatus(pasted.error());
    else if (runner().change(*pasted, Tr::tr("Paste")))
        editor().model().select(areaOf(region).translated(corner) & areaOf(editor().diagram()));
    return true;
}

void EditActions::pasteDiagrams(Input input) {
    if (input.record)
        emit recordPasted({.record = input.record});
    else if (input.spans.empty() && input.found.excerpt.passages.empty())
        feedback().warn(input.found.excerpt.problems.front().message);
    else if (input.spans.empty())
        importExcerpt(workspace(), input.found.excerpt);
    else if (editor().isUntouched())
        editor().replaceContent(input.document, Tr::tr("Paste"));
    else
        runner().run(commands::addText(input.document.text, workspace().caret()));
}

void EditActions::paste(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths += pathOf(url);
    }
    if (!paths.isEmpty()) {
        emit filesPasted(paths);
        return;
    }
    if (std::max(data.text().size(), data.html().size()) > maxFileSize)
        return feedback().warn(Tr::tr("It is larger than the limit of %1 MiB.").arg(maxFileSize >> 20));

    // A whole post takes the place of a new document's empty diagram.
    const bool isWholePost = editor().isUntouched() && !scanAll(data.text()).empty();
    if (const ProseEditor::Change words =
            workspace().centralView().isWriting() && !isWholePost ? pasteOf(data) : nullptr) {
        workspace().prose().run(Tr::tr("Paste"), words);
        return;
    }

    // A board of tiles copied from a web browser is only in the HTML.
    const std::array<std::function<Result<Input>()>, 4> readings{
        [&] { return classifyText(data.text()); }, [&] { return classifyText(data.html()); },
        [&] { return classify(data.data("image/svg+xml")); }, [&] { return classify(data.data("image/png")); }};
    QString message =
        Tr::tr("There is no diagram in what was pasted. Plain text goes on the page or in the text pane.");
    for (const auto& read : readings) {
        Result<Input> input = read();
        if (!input)
            message = input.error();
        if (input && input->picture)
            return importPicture(workspace(), PictureFile::open(*input->picture));
        if (!input || !input->hasDiagrams())
            continue;
        if (!data.hasFormat(regionType) || !pasteRegion(*input))
            pasteDiagrams(std::move(*input));
        return;
    }
    if (const auto image = qvariant_cast<QImage>(data.imageData()); !image.isNull())
        return importPicture(workspace(), PictureFile(image));
    feedback().showStatus(message);
}

} // namespace boardmark
