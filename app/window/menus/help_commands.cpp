#include "app/window/menus/help_commands.h"

#include "app/io/files.h"
#include "model/tr.h"
#include "parsers/registry.h"
#include "views/panels/tool_catalog.h"

#include <QBoxLayout>
#include <QDialog>
#include <QMenuBar>
#include <QMessageBox>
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
            rows.emplace_back(action->shortcut().toString(QKeySequence::NativeText), path + action->iconText());
    }
}

Rows toolKeys(Game game) {
    Rows rows;
    for (const ToolGroup& group : toolsFor(game)) {
        for (const ToolEntry& entry : group.entries)
            rows.emplace_back(keyName(entry.key, game), entry.name);
    }
    return rows;
}

QString shortcutsPage(const QMenuBar& menus) {
    const auto key = [](QKeyCombination keys) { return QKeySequence(keys).toString(QKeySequence::NativeText); };
    QString html =
        section(Tr::tr("Board"), {{"← ↑ → ↓", Tr::tr("Move the cursor; with Shift, select a rectangle")},
                                  {key(Qt::Key_Space), Tr::tr("Use the tool; for a drag, once at each end")},
                                  {key(Qt::SHIFT | Qt::Key_Space), Tr::tr("The other colour, like the right button")},
                                  {key(Qt::Key_Delete), Tr::tr("Erase")},
                                  {"1 … 9, 0", Tr::tr("In Go, place that move whatever the rules say")}});
    for (const QAction* action : menus.actions()) {
        Rows rows;
        collectShortcuts(*action->menu(), {}, rows);
        html += section(plainTitle(action->text()), rows);
    }
    return html + section(Tr::tr("Go tools"), toolKeys(Game::Go)) +
           section(Tr::tr("Chess tools"), toolKeys(Game::Chess));
}

QString cheatSheet() {
    Rows pieces;
    for (const chess::PieceType& piece : chess::pieceTypes())
        pieces.emplace_back(QStringLiteral("%1l %1d").arg(piece.letter), Tr::tr(piece.name));
    for (const chess::MarkType& mark : chess::markTypes())
        pieces.emplace_back(mark.code, chess::Code::of(mark.code).description());
    return section(Tr::tr("Forum markup in [go] tags"),
                   {{"$$Wc13m21 …",
                     Tr::tr("The header: White first, coordinates, size 13, first move 21, then the caption")},
                    {"X B # Y Z", Tr::tr("Black: plain, circle, square, triangle, cross")},
                    {"O W @ Q P", Tr::tr("White, in the same order")},
                    {". C S T M", Tr::tr("An empty point, in the same order")},
                    {"1 … 9 0", Tr::tr("Ten moves of alternating colours")},
                    {"a … z", Tr::tr("Letter")},
                    {"* A V", Tr::tr("Half stones")},
                    {",", Tr::tr("Star point")},
                    {"?", Tr::tr("Shading")},
                    {"_", Tr::tr("Blank")},
                    {"| - +", Tr::tr("Edges")},
                    {"$$ {AR C3 E5}", Tr::tr("An arrow; LN for a line; 3:5 counts from the upper left")},
                    {"$$ [a|…]", Tr::tr("Link")}}) +
           section(formatNamed(u"tiles")->title(),
                   {{"B__ W__", Tr::tr("Black and white stones")},
                    {"GNW GN_ GMD GHC", Tr::tr("The grid by compass point, the middle, a star point")},
                    {"BTR WSQ GCI GDI", Tr::tr("Triangle, square, circle, diamond; G is an empty point")},
                    {"B~A W~7", Tr::tr("A letter or digit")},
                    {"B1_ C_2, W1_ X_2", Tr::tr("12 in two halves")},
                    {"WA0 … WC0", "100 … 120"},
                    {"___ ___", Tr::tr("Blank")}}) +
           section(formatNamed(u"chess")->title(),
                   {{"{{Chess diagram|…}}", Tr::tr("Alignment, header, the squares from a8 to h1, footer")},
                    {"reverse=true", Tr::tr("Flip the view")},
                    {"kL kD", Tr::tr("Box around a piece")}}) +
           section(Tr::tr("Pieces"), pieces) +
           section(
               formatNamed(u"fen")->title(),
               {{"4k3/8/8/8/8/8/8/4K3", Tr::tr("Ranks from the top; capitals are White, digits count empty squares")}});
}

} // namespace

void HelpCommands::addTo(QMenu& menu, const QMenuBar& menus) {
    add(menu, "shortcuts", Tr::tr("&Shortcuts"), Qt::Key_F1, Needs::Nothing,
        [this, &menus] { showPage(Tr::tr("Shortcuts"), shortcutsPage(menus)); });
    add(menu, "cheatSheet", Tr::tr("&Markup cheat sheet"), {}, Needs::Nothing,
        [this] { showPage(Tr::tr("Markup cheat sheet"), cheatSheet()); });
    QMenu& examples = *menu.addMenu(Tr::tr("&Examples"));
    const auto addExample = [&](const QString& id, const QString& title) {
        add(examples, qPrintable("example-" + id), title, {}, Needs::Nothing,
            [=, this] { emit exampleChosen(readFile(":/examples/" + id + ".txt").bytes, title); });
    };
    for (const Format* format : allFormats())
        addExample(format->id(), format->title());
    addExample(QStringLiteral("sgf"), Tr::tr("SGF game record"));
    addExample(QStringLiteral("pgn"), Tr::tr("PGN game record"));
    menu.addSeparator();
    add(menu, "about", Tr::tr("&About Boardmark"), {}, Needs::Nothing, [this] {
        QMessageBox::about(
            window(), QStringLiteral("Boardmark"),
            "Boardmark " BOARDMARK_VERSION "\n\n" + Tr::tr("Boardmark edits Go and chess diagrams.") + u'\n' +
                Tr::tr("It is free software under the MIT licence. Its translations are model-translated."));
    })->setMenuRole(QAction::AboutRole);
}

void HelpCommands::showPage(const QString& title, const QString& html) {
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
