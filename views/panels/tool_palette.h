// The column of tools beside the board.
#pragma once

#include "model/result.h"
#include "views/controls/game_view.h"
#include "views/render/art/artwork.h"

#include <QScrollArea>

#include <map>

class QButtonGroup;

namespace boardmark {

/// The tools of the current diagram's game. It remembers the tool last chosen for each game.
class ToolPalette : public QScrollArea {
    Q_OBJECT

public:
    /// Fails for a tool that cannot be used.
    using Check = std::function<Result<>(const Tool&)>;

    explicit ToolPalette(QWidget* parent = nullptr);

    void setTools(Game game, Check check);
    void setDiagramStyle(const Style& style);

    const ToolEntry& entry() const { return m_entries[chosenIndex()]; }
    const Tool& tool() const { return entry().tool; }
    /// Null if no tool has that key.
    const ToolEntry* entryForKey(QChar key) const;
    Result<> choose(const Tool& tool);

signals:
    void toolChosen();

private:
    void rebuild();
    void updateAvailability();
    int chosenIndex() const { return m_chosen.contains(m_game) ? m_chosen.at(m_game) : 0; }

    Game m_game{};
    Style m_style;
    Check m_check;
    std::vector<ToolEntry> m_entries;
    std::map<Game, int> m_chosen;
    QButtonGroup* m_buttons = nullptr;
};

} // namespace boardmark
