// The moves of the post itself: the line of the current diagram, with its variations.
#pragma once

#include "app/editor/editor.h"
#include "views/moves/moves_view.h"

namespace boardmark {

class MovesPanel : public MovesView {
    Q_OBJECT

public:
    explicit MovesPanel(Editor& editor);

    QSize sizeHint() const override { return {220, 300}; }

signals:
    /// The user has put a move on the board.
    void moveShown();

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    /// For Go, a diagram and how many of its moves are played. For chess, a node of the lines and its first mention.
    using Target = std::pair<int, int>;

    void refresh();
    void showGo();
    void showChess(const Mentions& mentions, int node);
    void choose(int move);

    Editor& m_editor;
    /// By move.
    std::vector<Target> m_targets;
    /// What the list was made from: the root, and the revision of the diagrams or that of the mentions.
    std::optional<std::pair<int, quint64>> m_source;
};

} // namespace boardmark
