#include "app/window/menus/help_actions.h"

#include "model/text/tr.h"
#include "parsers/registry/registry.h"
#include "views/games.h"
#include "views/panels/command_search.h"
#include "views/panels/tool_palette.h"

#include <QBoxLayout>
#include <QDialog>
#include <QFile>
#include <QMenuBar>
#include <QMessageBox>
#include <QPointer>
#include <QResource>
#include <QTextBrowser>

namespace boardmark {
namespace {

using Rows = std::vector<std::pair<QString, QString>>;

QString section(const QString& title, const Rows& rows) {
    QString html = "<h3>" + title.toHtmlEscaped() + "</h3><table cellpadding=3>";
    for (const auto& [code, meaning] : rows)
        html += "<tr><td width=230><code style='white-space:pre'><b>" + code.toHtmlEscaped() + "</b></code></td><td>" +
                meaning.toHtmlEscaped() + "</td></tr>";
    return rows.empty() ? QString() : html + "</table>";
}

void collectShortcuts(const QMenu& menu, const QString& path, Rows& rows) {
    for (const QAction* action : menu.actions()) {
        if (action->menu())
            collectShortcuts(*action->menu(), plainTitle(action->text()) + ": ", rows);
        else if (!action->shortcut().isEmpty())
            rows.emplace_back(action->shortcut().toString(QKeySequence::NativeText), path + plainTitle(action->text()));
    }
}

void collectCommands(QMenu& menu, const QString& path, std::vector<CommandSearch::Entry>& entries) {
    // Some menus create their items only when they open.
    emit menu.aboutToShow();
    for (QAction* action : menu.actions()) {
        const QString title = path + plainTitle(action->text());
        const auto trigger = [guarded = QPointer(action)] {
            if (guarded)
                guarded->trigger();
        };
        if (action->menu())
            collectCommands(*action->menu(), title + " › ", entries);
        else if (!action->isSeparator())
            entries.push_back({title, action->shortcut().toString(QKeySequence::NativeText),
                               action->isEnabled() ? trigger : std::function<void()>()});
    }
}

Rows toolKeys(const GameView& view) {
    Rows rows;
    for (const ToolGroup& group : view.tools()) {
        for (const ToolEntry& entry : group.entries)
            rows.emplace_back(keyName(entry.key, view), entry.name);
    }
    return rows;
}

QString shortcutsPage(const QMenuBar& menus) {
    const auto key = [](QKeyCombination keys) { return QKeySequence(keys).toString(QKeySequence::NativeText); };
    QString html = section(Tr::tr("Board"),
                           {{"← ↑ → ↓", Tr::tr("Move the cursor; with Shift, select a rectangle")},
                            {key(Qt::Key_Space), Tr::tr("Use the tool; to drag, press it at the start and at the end")},
                            {key(Qt::SHIFT | Qt::Key_Space), Tr::tr("Use the other colour, like a right click")},
                            {key(Qt::Key_Delete), Tr::tr("Erase")},
                            {"1 … 9, 0", Tr::tr("In Go, place the move with that number, even if illegal")}});
    html += section(
        Tr::tr("Game browser"),
        {{"← →", Tr::tr("Previous move") + ", " + Tr::tr("Next move")},
         {"N, " + key(Qt::SHIFT | Qt::Key_N), Tr::tr("Next comment") + ", " + Tr::tr("Previous comment")},
         {"F", Tr::tr("Select from this move")},
         {key(Qt::Key_Space), Tr::tr("Tick this position")},
         {"P, M, V, T", Tr::tr("Insert this position, the selected moves, this variation or the ticked positions")}});
    for (const QAction* action : menus.actions()) {
        Rows rows;
        collectShortcuts(*action->menu(), {}, rows);
        html += section(plainTitle(action->text()), rows);
    }
    for (const GameView& view : allGameViews())
        html += section(Tr::tr(view.toolsTitle), toolKeys(view));
    return html;
}

QString cheatSheet() {
    QString html;
    for (const Format* format : allFormats())
        html += section(format->title(), format->hints());
    return html;
}

} // namespace

void HelpActions::addTo(QMenu& menu, const QMenuBar& menus) {
    add(menu, "findCommand", Tr::tr("&Find a command…"), ctrlShift | Qt::Key_P, Needs::Nothing,
        [this, &menus] { findCommand(menus); });
    add(menu, "shortcuts", Tr::tr("&Shortcuts"), Qt::Key_F1, Needs::Nothing,
        [this, &menus] { showPage(Tr::tr("Shortcuts"), shortcutsPage(menus)); });
    add(menu, "cheatSheet", Tr::tr("&Markup cheat sheet"), {}, Needs::Nothing,
        [this] { showPage(Tr::tr("Markup cheat sheet"), cheatSheet()); });
    QMenu& examples = *menu.addMenu(Tr::tr("&Examples"));
    const auto addExample = [&](const Notation& notation) {
        const QString path = ":/examples/" + notation.id() + ".txt";
        if (QFile::exists(path))
            add(examples, qPrintable("example-" + notation.id()), notation.title(), {}, Needs::Nothing,
                [this, path, title = notation.title()] {
                    emit exampleChosen(QResource(path).uncompressedData(), title);
                });
    };
    // PGN is both a format and an importer. List its example once, with the importers.
    for (const Format* format : allFormats()) {
        const auto isNamesake = [&](const Importer* importer) { return importer->id() == format->id(); };
        if (std::ranges::none_of(allImporters(), isNamesake))
            addExample(*format);
    }
    for (const Importer* importer : allImporters())
        addExample(*importer);
    menu.addSeparator();
    add(menu, "about", Tr::tr("&About Boardmark"), {}, Needs::Nothing, [this] {
        QMessageBox::about(
            window(), QStringLiteral("Boardmark"),
            "Boardmark " BOARDMARK_VERSION "\n\n" + Tr::tr("Boardmark edits Go and chess diagrams.") + u'\n' +
                Tr::tr("It is free software under the MIT licence. Its translations are model-translated."));
    })->setMenuRole(QAction::AboutRole);
}

void HelpActions::findCommand(const QMenuBar& menus) {
    std::vector<CommandSearch::Entry> entries;
    for (const QAction* action : menus.actions())
        collectCommands(*action->menu(), plainTitle(action->text()) + " › ", entries);
    ToolPalette& tools = workspace().tools();
    for (const ToolEntry& entry : editor().hasDiagram() ? tools.entries() : std::vector<ToolEntry>())
        entries.push_back({Tr::tr("Tools") + " › " + entry.name, keyName(entry.key, viewOf(gameOf(editor().diagram()))),
                           [&tools, tool = entry.tool] { tools.choose(tool); }});
    auto* search = new CommandSearch(std::move(entries), window());
    search->setAttribute(Qt::WA_DeleteOnClose);
    search->open();
}

void HelpActions::showPage(const QString& title, const QString& html) {
    auto* dialog = new QDialog(window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* page = new QTextBrowser;
    page->setHtml(html);
    (new QVBoxLayout(dialog))->addWidget(page);
    dialog->resize(720, 600);
    dialog->show();
}

} // namespace boardmark
