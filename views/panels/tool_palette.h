#pragma once

#include "views/panels/tool_catalog.h"
#include "views/render/art/artwork.h"

#include <QScrollArea>

#include <map>

class QButtonGroup;

namespace boardmark {

/// The tools of the current diagram's game. It remembers the tool last chosen for each game.
class ToolPalette : public QScrollArea {
    Q_OBJECT

public:
    /// Why a tool cannot be used, or an empty string.
    using Obstacle = std::function<QString(const Tool&)>;

    explicit ToolPalette(QWidget* parent = nullptr);

    void setTools(Game game, Obstacle obstacle);
    void setDiagramStyle(const Style& style);

    const Tool& tool() const { return m_entries[chosenIndex()].tool; }
    /// Null if no tool has that key.
    const ToolEntry* entryForKey(QChar key) const;
    /// Returns the obstacle if there is one, and then chooses nothing.
    QString choose(const Tool& tool);

signals:
    void toolChosen();

private:
    void rebuild();
    void updateAvailability();
    int chosenIndex() const { return m_chosen.contains(m_game) ? m_chosen.at(m_game) : 0; }

    Game m_game = Game::Go;
    Style m_style;
    Obstacle m_obstacle;
    std::vector<ToolEntry> m_entries;
    std::map<Game, int> m_chosen;
    QButtonGroup* m_buttons = nullptr;
};

} // namespace boardmark
