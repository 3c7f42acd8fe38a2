#include "app/window/menus/edit_commands.h"

#include "app/io/files.h"
#include "app/window/importing.h"
#include "model/description.h"
#include "model/region.h"
#include "model/tr.h"
#include "parsers/editing/patch.h"
#include "parsers/markup/fen/fen_format.h"
#include "parsers/markup/tiles/web_page.h"
#include "parsers/registry.h"
#include "views/board/board_view.h"
#include "views/render/writers/embedded_source.h"
#include "views/text/find_bar.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>

namespace boardmark {
namespace {

/// Marks the clipboard's markup as a rectangle to lay over a board, rather than a diagram to add.
constexpr const char* regionType = "application/x-boardmark-region";

} // namespace

void EditCommands::addHistoryAndClipboardTo(QMenu& menu) {
    constexpr auto ctrlShift = Qt::CTRL | Qt::SHIFT;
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
        if (!sentToTextField("cut"))
            copyFromBoard(true);
    });
    add(menu, "copy", Tr::tr("&Copy"), QKeySequence::Copy, Needs::Nothing, [this] {
        if (!sentToTextField("copy"))
            copyFromBoard(false);
    });
    add(menu, "paste", Tr::tr("&Paste"), QKeySequence::Paste, Needs::Nothing, [this] {
        if (const QMimeData* data = QGuiApplication::clipboard()->mimeData(); !sentToTextField("paste") && data)
            paste(*data);
    });
    add(menu, "selectAll", Tr::tr("Select &all"), QKeySequence::SelectAll, Needs::Nothing, [this] {
        if (!sentToTextField("selectAll"))
            editor().model().select(areaOf(editor().diagram()));
    });
    menu.addSeparator();

    add(menu, "copyMarkup", Tr::tr("Copy &markup"), ctrlShift | Qt::Key_C, Needs::Diagram, [this] { copyMarkup(); });
    add(menu, "copyText", Tr::tr("Copy &whole text"), ctrlShift | Qt::Key_A, Needs::Nothing,
        [this] { copyText(document().text(), Tr::tr("Copied the whole text.")); });
    QMenu& copyAsMenu = *menu.addMenu(Tr::tr("Copy a&s"));
    for (const Target target : allTargets()) {
        const QKeySequence key = target.id() == u"go"   ? ctrlShift | Qt::Key_G
                                 : target.id() == u"sl" ? ctrlShift | Qt::Key_B
                                                        : QKeySequence();
        add(copyAsMenu, qPrintable("copyAs-" + target.id()), target.title(), key,
            target.game() == Game::Go ? Needs::Go : Needs::Chess, [=, this] { copyAs(target); });
    }
    copyAsMenu.addSeparator();
    add(copyAsMenu, "copyLichess", Tr::tr("Link to the lichess editor"), {}, Needs::Chess,
        [this] { copyLichessLink(); });
    add(copyAsMenu, "copyInlineTile", Tr::tr("Inline tile of the selected point"), {}, Needs::Go,
        [this] { copyInlineTile(); });
    add(menu, "copyDescription", Tr::tr("Copy &description"), {}, Needs::Diagram,
        [this] { copyText(describe(editor().diagram()), Tr::tr("Copied a description of the position.")); });
}

void EditCommands::addSearchTo(QMenu& menu) {
    add(menu, "find", Tr::tr("&Find and replace…"), QKeySequence::Find, Needs::Nothing, [this] {
        workspace().findBar().open();
    })->setShortcuts({QKeySequence::Find, Qt::CTRL | Qt::Key_H});
    add(menu, "findNext", Tr::tr("Find &next"), Qt::Key_F3, Needs::Nothing,
        [this] { workspace().findBar().find(false); });
    add(menu, "findPrevious", Tr::tr("Find pre&vious"), Qt::SHIFT | Qt::Key_F3, Needs::Nothing,
        [this] { workspace().findBar().find(true); });
}

bool EditCommands::sentToTextField(const char* slot) const {
    QWidget* focused = window()->focusWidget();
    return (qobject_cast<QPlainTextEdit*>(focused) || qobject_cast<QLineEdit*>(focused)) &&
           QMetaObject::invokeMethod(focused, slot);
}

void EditCommands::copyText(const QString& text, const QString& confirmation) {
    QGuiApplication::clipboard()->setText(withLineEndsRestored(text, document().content().format));
    feedback().say(confirmation);
}

void EditCommands::copyMarkup() {
    copyText(editor().source(), Tr::tr("Copied the diagram's markup."));
}

void EditCommands::copyAs(Target target) {
    if (target.format == &editor().format() && target.id() != u"fen")
        return copyMarkup();
    const Markup markup = markupOf(editor().diagram(), target);
    feedback().confirmLosses(markup.losses, Tr::tr("Copy anyway"),
                             [=, this] { copyText(markup.text, Tr::tr("Copied as %1.").arg(target.title())); });
}

void EditCommands::copyLichessLink() {
    const Conversion conversion = convertDiagram(editor().diagram(), *formatNamed(u"fen"));
    const auto position = std::get<chess::Diagram>(conversion.diagrams.front());
    if (position.board.files != 8 || position.board.ranks != 8)
        return feedback().say(Tr::tr("The lichess editor has only the 8×8 board."));
    feedback().confirmLosses(conversion.losses, Tr::tr("Copy anyway"),
                             [=, this] { copyText(fen::lichessEditorUrl(position), Tr::tr("Copied the link.")); });
}

void EditCommands::copyInlineTile() {
    const QRect selection = editor().model().selection();
    const std::optional<Cell> cell = selection.isEmpty() ? editor().model().cursor() : selection.topLeft();
    if (!cell)
        return feedback().say(Tr::tr("Select a point first."));
    const Fitted fitted = formatNamed(u"tiles")->fit(editor().diagram());
    QStringList losses;
    for (const Loss& loss : fitted.losses) {
        if (loss.cell == cell)
            losses += loss.message;
    }
    const QString tag = tiles::inlineTag(std::get<go::Diagram>(fitted.diagram), *cell);
    feedback().confirmLosses(losses, Tr::tr("Copy anyway"),
                             [=, this] { copyText(tag, Tr::tr("Copied the tile's HTML.")); });
}

void EditCommands::copyFromBoard(bool cut) {
    const QRect area = editor().model().selection();
    if (area.isEmpty() && editor().hasDiagram() && !cut)
        copyMarkup();
    if (area.isEmpty())
        return;
    const Format& format = editor().format();
    const Format& carrier = format.game() == Game::Go ? format : defaultFormat(Game::Chess);
    auto* data = new QMimeData;
    data->setText(carrier.write(carrier.fit(regionOf(editor().diagram(), area)).diagram));
    data->setData(regionType, "1");
    QGuiApplication::clipboard()->setMimeData(data);
    if (cut)
        editor().commit(withRegionCleared(editor().diagram(), area, editor().toolContext().stars), Tr::tr("Erase"));
    feedback().say(Tr::tr("Copied the selection. It is pasted with its upper left corner at the pointer."));
}

void EditCommands::pasteRegion(const QString& text) {
    const std::vector<Span> spans = scanAll(text);
    if (spans.empty() || spans.front().format->game() != editor().format().game()) {
        pasteText(text);
        return;
    }
    const Diagram region = spans.front().format->parse(spans.front().range.in(text)).diagram;
    const Cell corner = workspace().board().target().value_or(editor().model().cursor().value_or(Cell()));
    const std::optional<Diagram> pasted = withRegionPasted(editor().diagram(), region, corner);
    if (!pasted)
        feedback().say(Tr::tr("The selection does not fit there."));
    else if (editor().commit(*pasted, Tr::tr("Paste")))
        editor().model().select(areaOf(region).translated(corner) & areaOf(editor().diagram()));
}

bool EditCommands::pasteText(const QString& text) {
    if (text.size() > maxFileSize) {
        feedback().warn(Tr::tr("It is larger than the limit of %1 MiB.").arg(maxFileSize >> 20));
    } else if (std::unique_ptr<Record> record = readRecord(text)) {
        importRecord(workspace(), {std::move(record), "UTF-8"});
    } else if (!scanAll(text).empty()) {
        editor().add(text, Tr::tr("Paste"));
    } else {
        return importAsciiBoards(workspace(), text);
    }
    return true;
}

void EditCommands::paste(const QMimeData& data) {
    if (data.hasFormat(regionType) && editor().hasDiagram())
        return pasteRegion(data.text());
    if (data.hasUrls() && data.urls().constFirst().isLocalFile()) {
        emit filePasted(data.urls().constFirst().toLocalFile());
        return;
    }
    // A board of tiles copied from a browser is in the HTML alone.
    if (pasteText(data.text()) || (data.hasHtml() && pasteText(data.html())))
        return;
    for (const QByteArray& image : {data.data("image/png"), data.data("image/svg+xml"), data.text().toUtf8()}) {
        if (const auto embedded = readEmbeddedSource(image)) {
            if (!pasteText(QString::fromUtf8(embedded->source)))
                feedback().say(embedded->error);
            return;
        }
    }
    feedback().say(Tr::tr("There is no diagram in what was pasted. Plain text goes in the text pane."));
}

} // namespace boardmark
