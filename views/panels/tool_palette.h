// The column of tools beside the board.
#pragma once

#include "views/controls/game_view.h"

#include <QScrollArea>

#include <map>

class QBoxLayout;
class QButtonGroup;

namespace boardmark {

/// The tools of the current diagram's game. It remembers the tool last chosen for each game.
class ToolPalette : public QScrollArea {
    Q_OBJECT

public:
    /// Fails for a tool that the current markup does not support.
    using Check = std::function<Result<>(const Tool&)>;

    explicit ToolPalette(QWidget* parent = nullptr);

    void setTools(Game game, Check check);
    void setDiagramStyle(const Style& style);
    /// The `ToolGroup::collapseKey` of each expanded group.
    void setOpenGroups(const QStringList& names) { m_openGroups = names; }

    const std::vector<ToolEntry>& entries() const { return m_entries; }
    const ToolEntry& entry() const { return m_entries[chosenIndex()]; }
    const Tool& tool() const { return entry().tool; }
    /// Null if no tool has that key.
    const ToolEntry* entryForKey(QChar key) const;
    void choose(const Tool& tool);

signals:
    void toolChosen();
    void openGroupsChanged(const QStringList& names);

protected:
    void changeEvent(QEvent* event) override;

private:
    void rebuild();
    void addHeading(QBoxLayout& column, const ToolGroup& group);
    void addButtons(QBoxLayout& column, const ToolGroup& group, int firstIndex, Artwork& artwork);
    void updateButtons();
    int chosenIndex() const { return m_chosen.contains(m_game) ? m_chosen.at(m_game) : 0; }

    Game m_game{};
    Style m_style;
    Check m_check;
    QStringList m_openGroups;
    std::vector<ToolEntry> m_entries;
    std::map<Game, int> m_chosen;
    /// A collapsed group has no buttons, which shortens start-up.
    QButtonGroup* m_buttons = nullptr;
};

} // namespace boardmark
