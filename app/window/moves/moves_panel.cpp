#include "app/window/moves/moves_panel.h"

#include "app/editor/stepping.h"
#include "model/go/sequence.h"
#include "model/text/tr.h"

namespace boardmark {

MovesPanel::MovesPanel(Editor& editor) : m_editor(editor) {
    setAccessibleName(Tr::tr("Moves of the post"));
    setFrameShape(QFrame::StyledPanel);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    connect(&editor.model(), &BoardModel::updated, this, &MovesPanel::refresh, Qt::QueuedConnection);
    connect(&editor.mentions(), &MentionIndex::updated, this, [this] {
        m_source = moves().isGraph ? m_source : std::nullopt;
        refresh();
    });
    connect(this, &MovesView::chosen, this, &MovesPanel::choose);
}

void MovesPanel::refresh() {
    if (!isVisible())
        return;
    const Mentions* mentions = m_editor.mentions().latest();
    if (const chess::Walk* walk = m_editor.walk())
        return showChess(walk->mentions(), walk->place().node);
    if (m_editor.hasDiagram() && gameOf(m_editor.diagram()) == Game::Go)
        return showGo();
    const int node =
        mentions && m_editor.hasDiagram() ? mentions->diagramNodes[m_editor.current()].node : chess::Lines::start;
    if (mentions && node != Mention::none)
        return showChess(*mentions, node);
    m_source.reset();
    m_targets.clear();
    setMoves({});
}

void MovesPanel::showGo() {
    const Document& document = m_editor.document();
    const PostTree& tree = document.moveTree();
    int root = m_editor.current();
    while (const std::optional<ParentLink>& link = tree.parentLinkOf(root))
        root = link->parent;
    const auto moveAt = [&](Target target) {
        // Where a diagram starts is a move of an earlier one.
        while (const std::optional<ParentLink> link =
                   target.second == 0 ? tree.parentLinkOf(target.first) : std::nullopt)
            target = {link->parent, link->after};
        return static_cast<int>(std::ranges::lower_bound(m_targets, target) - m_targets.begin());
    };
    if (const std::pair source{root, document.revisionOfDiagrams()};
        std::exchange(m_source, source) != source || !moves().isGraph) {
        MoveList list{.isGraph = true};
        m_targets = {{root, 0}};
        std::vector<int> diagrams = tree.descendantsOf(root);
        if (diagrams.empty() || diagrams.front() != root)
            diagrams.insert(diagrams.begin(), root);
        for (const int index : diagrams) {
            for (int step = 1, last = moveAt({index, 0}); step <= tree.moveCount(index); ++step) {
                last = list.add(last);
                m_targets.emplace_back(index, step);
            }
        }
        list.detailsOf = [this, revision = source.second](int move) -> MoveList::Details {
            const Document& text = m_editor.document();
            if (move == 0 || text.revisionOfDiagrams() != revision)
                return {Tr::tr("Start")};
            const go::Move played = go::movesOf(
                std::get<go::Diagram>(text.parse(m_targets[move].first).diagram))[m_targets[move].second - 1];
            return {Tr::tr("Move %1").arg(played.number), {}, played.number, played.color == go::Stone::Black};
        };
        setMoves(std::move(list));
    }
    setCurrent(moveAt({m_editor.current(), m_editor.model().step().value_or(tree.moveCount(m_editor.current()))}));
}

void MovesPanel::showChess(const Mentions& mentions, int node) {
    const int root = mentions.lines.pathTo(node).front();
    if (const std::pair<int, quint64> source{root, mentions.lines.count()};
        std::exchange(m_source, source) != source || moves().isGraph) {
        QHash<int, int> firstMentions;
        for (auto index = static_cast<int>(mentions.all.size()); index-- > 0;)
            firstMentions[mentions.all[index].node] = index;
        MoveList list;
        QStringList titles{Tr::tr("Start position")};
        m_targets = {{root, Mention::none}};
        for (int move = 0; move < std::ssize(m_targets); ++move) {
            for (const int child : mentions.lines.childrenOf(m_targets[move].first)) {
                list.add(move);
                m_targets.emplace_back(child, firstMentions.value(child, Mention::none));
                titles += chess::moveNameOf(mentions, child);
            }
        }
        list.detailsOf = [titles](int move) { return MoveList::Details{titles[move]}; };
        setMoves(std::move(list));
    }
    const auto current = std::ranges::find(m_targets, node, &Target::first);
    setCurrent(current == m_targets.end() ? 0 : static_cast<int>(current - m_targets.begin()));
}

void MovesPanel::choose(int move) {
    if (m_targets.empty())
        return;
    if (const Target target = m_targets[move]; moves().isGraph) {
        m_editor.select(target.first);
        m_editor.model().setStep(target.second);
    } else if (target.second == Mention::none) {
        stepTo(m_editor, 0);
    } else if (m_editor.mentions().known() && showMention(m_editor, target.second)) {
        emit m_editor.caretRequested(m_editor.mentions().known()->all[target.second].range.end);
    }
    refresh();
    emit moveShown();
}

} // namespace boardmark
