#include "app/window/menus/format_actions.h"

#include "parsers/editing/writing/formatting.h"
#include "parsers/editing/writing/fragments.h"
#include "views/text/text_pane.h"

#include <QInputDialog>
#include <QMenu>

namespace boardmark {

QAction* FormatActions::addFormat(QMenu& menu, const char* name, const QString& title, const QKeySequence& key,
                                  const Offered& isOffered, const std::function<void()>& run) {
    QAction* action = add(menu, name, title, key, Needs::Post, run);
    m_offered.emplace_back(action, isOffered);
    return action;
}

void FormatActions::shareKey(QAction* action, const QKeySequence& key) {
    const QString keyName = key.toString(QKeySequence::NativeText);
    action->setText(action->text() + u'\t' + keyName);
    action->setToolTip(QStringLiteral("%1 (%2)").arg(action->iconText(), keyName));
    m_sharedKeys.emplace_back(key, action);
}

void FormatActions::addTo(QMenu& menu) {
    using writing::Container;
    const auto has = [](QStringList Patterns::*member) {
        return [member](const Dialect& dialect) { return !(dialect.patterns().*member).isEmpty(); };
    };
    const QString bold = Tr::tr("&Bold");
    const QString italic = Tr::tr("&Italic");
    addFormat(menu, "bold", bold, QKeySequence::Bold, has(&Patterns::bold),
              [=, this] { toggleStyle(SyntaxNode::Kind::Bold, plainTitle(bold)); });
    shareKey(addFormat(menu, "italic", italic, {}, has(&Patterns::italic),
                       [=, this] { toggleStyle(SyntaxNode::Kind::Italic, plainTitle(italic)); }),
             QKeySequence::Italic);
    shareKey(addFormat(menu, "link", Tr::tr("Lin&k…"), {}, has(&Patterns::link), [this] { editLink(); }),
             Qt::CTRL | Qt::Key_K);
    menu.addSeparator();
    addHeadings(menu);
    menu.addSeparator();
    const auto addContainer = [&](const char* name, const QString& title, const QKeySequence& key,
                                  Container container) {
        return addFormat(
            menu, name, title, key,
            [container](const Dialect& dialect) { return !writing::patternsOf(dialect, container).isEmpty(); },
            [=, this] {
                format(plainTitle(title),
                       [container](const writing::Place& place) { return writing::toggleContainer(place, container); });
            });
    };
    addContainer("bullets", Tr::tr("&List"), Qt::CTRL | Qt::Key_8, Container::Bullets);
    addContainer("numbers", Tr::tr("&Numbered list"), Qt::CTRL | Qt::Key_7, Container::Numbers);
    addContainer("quote", Tr::tr("&Quotation"), Qt::CTRL | Qt::Key_9, Container::Quote);
    addContainer("hide", Tr::tr("&Hide"), ctrlShift | Qt::Key_H, Container::Hidden)
        ->setStatusTip(Tr::tr("Hides the selected words and diagrams until a reader opens them, as for a solution."));
    addTables(menu);
    connect(&document(), &Document::dialectChanged, this, &FormatActions::showOffered);
}

void FormatActions::addHeadings(QMenu& menu) {
    const std::array titles{Tr::tr("Heading &1"), Tr::tr("Heading &2"), Tr::tr("Heading &3")};
    const auto setHeading = [this](std::optional<int> level) {
        format(Tr::tr("Heading"),
               [level](const writing::Place& place) { return writing::toggleHeading(place, level); });
    };
    for (int level = 0; level < std::ssize(titles); ++level) {
        addFormat(
            menu, qPrintable("heading" + QString::number(level + 1)), titles[level],
            level == 1 ? QKeySequence(Qt::CTRL | Qt::Key_6) : QKeySequence(),
            [level](const Dialect& dialect) { return level < std::ssize(dialect.patterns().headings); },
            [=] { setHeading(level); });
    }
    addFormat(
        menu, "paragraph", Tr::tr("&Paragraph"), {},
        [](const Dialect& dialect) { return !dialect.patterns().headings.empty(); }, [=] { setHeading(std::nullopt); });
}

void FormatActions::addTables(QMenu& menu) {
    constexpr int mostColumns = 6;
    QMenu& tables = *menu.addMenu(Tr::tr("&Table"));
    tables.menuAction()->setObjectName("table");
    const Offered hasTables = [](const Dialect& dialect) { return !dialect.table({{QString()}}).isEmpty(); };
    m_offered.emplace_back(tables.menuAction(), hasTables);
    for (int columns = 2; columns <= mostColumns; ++columns) {
        addFormat(tables, qPrintable("table" + QString::number(columns)), Tr::tr("Columns: %1").arg(columns), {},
                  hasTables, [=, this] {
                      format(plainTitle(Tr::tr("&Table")), [columns](const writing::Place& place) {
                          return writing::insertTable(place, columns, 2);
                      });
                  });
    }
}

void FormatActions::showOffered() {
    for (const auto& [action, isOffered] : m_offered)
        action->setVisible(isOffered(document().dialect()));
}

void FormatActions::format(const QString& title, const ProseEditor::Change& change) {
    workspace().focusWords(Workspace::ChosenDiagram::Select);
    workspace().prose().run(title, change);
}

void FormatActions::toggleStyle(SyntaxNode::Kind kind, const QString& title) {
    ProseEditor& prose = workspace().prose();
    format(title, [&](const writing::Place& place) {
        Result<writing::Edit> edit = writing::toggleStyle(place, kind);
        if (!edit || !edit->replacements.empty() || !workspace().pane().hasFocus() || !place.selection.empty())
            return edit;
        // The text pane types markup as it is, so it needs the empty markers.
        const Patterns& patterns = place.region.dialect.patterns();
        const QString pattern = writing::Original(place)
                                    .preferred(kind == SyntaxNode::Kind::Bold ? patterns.bold : patterns.italic)
                                    .front();
        return Result<writing::Edit>({.replacements = {{place.selection, pattern.arg(QString())}},
                                      .selection = place.selection.shifted(static_cast<int>(pattern.indexOf(u'%')))});
    });
    if (const std::optional<writing::Styles>& styles = prose.styles())
        feedback().showStatus((kind == SyntaxNode::Kind::Bold ? styles->bold : styles->italic)
                                  ? Tr::tr("%1 is on for what you type next.").arg(title)
                                  : QString());
}

void FormatActions::editLink() {
    workspace().focusWords(Workspace::ChosenDiagram::Leave);
    const QString title = Tr::tr("Link");
    bool accepted = false;
    const QString address =
        QInputDialog::getText(window(), title, Tr::tr("Address, or nothing to remove the link"), QLineEdit::Normal,
                              workspace().prose().ask(writing::addressAt), &accepted)
            .trimmed();
    if (accepted)
        workspace().prose().run(title, [&](const writing::Place& place) { return writing::setLink(place, address); });
}

} // namespace boardmark
