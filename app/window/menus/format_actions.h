// The Format menu.
#pragma once

#include "app/window/menus/menu_actions.h"

namespace boardmark {

/// They act on the words at the caret, on the page and in the text pane. What the dialect lacks is not shown.
class FormatActions : public MenuActions {
    Q_OBJECT

public:
    using MenuActions::MenuActions;

    void addTo(QMenu& menu);
    /// The actions whose keys mean something else on the board.
    const std::vector<std::pair<QKeySequence, QAction*>>& sharedKeys() const { return m_sharedKeys; }

private:
    using Offered = std::function<bool(const Dialect&)>;

    QAction* addFormat(QMenu& menu, const char* name, const QString& title, const QKeySequence& key,
                       const Offered& isOffered, const std::function<void()>& run);
    void shareKey(QAction* action, const QKeySequence& key);
    void addHeadings(QMenu& menu);
    void addTables(QMenu& menu);
    void showOffered();
    void format(const QString& title, const ProseEditor::Change& change);
    void toggleStyle(SyntaxNode::Kind kind, const QString& title);
    void editLink();

    std::vector<std::pair<QAction*, Offered>> m_offered;
    std::vector<std::pair<QKeySequence, QAction*>> m_sharedKeys;
};

} // namespace boardmark
