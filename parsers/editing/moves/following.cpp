#include "parsers/editing/moves/following.h"

#include "model/go/sequence.h"
#include "model/mentions/go_mentions.h"
#include "model/text/tr.h"
#include "parsers/editing/moves/sentence_edits.h"
#include "parsers/registry/dialects.h"
#include "parsers/registry/mentions.h"

namespace boardmark {
namespace {

class Follower {
public:
    Follower(const Post& post, const Mentions& mentions, Patch patch)
        : m_post(post), m_mentions(mentions), m_edits(post, mentions, std::move(patch)) {
        for (const go::RenumberedMove& move : m_edits.patch().renumberedMoves)
            m_renumbered[{move.oldDiagram, move.oldNumber}] = move;
    }

    Patch run() && {
        numberLabels();
        for (const Mention& mention : m_mentions.all)
            m_targets.push_back(mention.isPlaced() ? follow(mention) : Target());
        checkResult();
        return std::move(m_edits).finish();
    }

private:
    static constexpr int none = Mention::none;

    /// What a mention must name after the edit.
    struct Target {
        int diagram = none;
        int number = 0;
        /// It has been named as a loss, or needs no check.
        bool isSettled = false;
    };

    static const std::vector<go::Move>& movesIn(const Post& post, int index,
                                                std::map<int, std::vector<go::Move>>& known) {
        const auto [entry, isNew] = known.try_emplace(index);
        if (isNew && post.spans[index].format->game() == Game::Go)
            entry->second = go::movesOf(std::get<go::Diagram>(post.parse(index).diagram));
        return entry->second;
    }
    const std::vector<go::Move>& oldMoves(int index) { return movesIn(m_post, index, m_oldMoves); }
    const std::vector<go::Move>& newMoves(int index) { return movesIn(m_edits.patched(), index, m_newMoves); }

    /// Captions that count up from one to the next go on doing so.
    void numberLabels() {
        for (const bool figures : {false, true}) {
            std::vector<const Mention*> labels;
            for (const Mention& mention : m_mentions.all) {
                if (mention.isLabel && mention.isFigure == figures)
                    labels.push_back(&mention);
            }
            m_hasLabels = m_hasLabels || !labels.empty();
            const auto breaksCount = [](const Mention* a, const Mention* b) { return b->number != a->number + 1; };
            if (labels.empty() || std::ranges::adjacent_find(labels, breaksCount) != labels.end())
                continue;
            int number = labels.front()->number;
            const auto placeOf = [&](const Mention* label) { return m_edits.diagramAfter(label->diagram); };
            std::ranges::sort(labels, {}, placeOf);
            for (const Mention* label : labels) {
                if (placeOf(label) != none)
                    m_labelNumbers[label->diagram] = number++;
            }
        }
    }

    std::optional<std::pair<int, go::Move>> moveAfter(const Mention& mention) {
        int diagram = m_edits.diagramAfter(mention.diagram);
        const auto numbered = [&](int index, int number) {
            const std::vector<go::Move>& moves = newMoves(index);
            const auto found = std::ranges::find(moves, number, &go::Move::number);
            return found == moves.end() ? std::nullopt : std::optional(std::pair(index, *found));
        };
        if (const auto moved = m_renumbered.find({mention.diagram, mention.number});
            moved != m_renumbered.end() && mention.bound == Mention::Bound::None)
            return moved->second.diagram == none ? std::nullopt : numbered(moved->second.diagram, moved->second.number);
        if (diagram == none || newMoves(diagram).empty())
            return std::nullopt;
        const std::vector<go::Move>& moves = newMoves(diagram);
        if (mention.bound != Mention::Bound::None)
            return std::pair(diagram, mention.bound == Mention::Bound::First ? moves.front() : moves.back());
        if (moves.size() == oldMoves(mention.diagram).size())
            return std::pair(diagram, moves[mention.step - 1]);
        // Converting may have split the diagram.
        const int next = mention.diagram + 1 < m_post.count() ? m_edits.diagramAfter(mention.diagram + 1) : none;
        const int end = next == none ? m_edits.patched().count() : std::max(next, diagram + 1);
        while (diagram + 1 < end && !numbered(diagram, mention.number))
            ++diagram;
        return numbered(diagram, mention.number);
    }

    static void addNumber(Replacements& changes, const Mention& mention, const MappedParagraph& paragraph, int number) {
        if (number == mention.number)
            return;
        changes.push_back({mention.value, go::numberLike(paragraph.at(mention.value), number)});
        if (const auto particle = mention.vocabulary->particleFor(number, paragraph.text, mention.value.end))
            changes.push_back(*particle);
    }

    Target follow(const Mention& mention) {
        const MappedParagraph& paragraph = m_mentions.paragraphOf(mention);
        // A game's own moves change sides with its diagram.
        if (mention.kind == Mention::Kind::ChessMove)
            return {.isSettled =
                        paragraph.kind == MappedParagraph::Kind::Game &&
                        std::ranges::binary_search(m_edits.patch().swappedDiagrams, paragraph.diagramsBefore - 1)};

        if (paragraph.isInDiagram() && m_edits.diagramAfter(paragraph.diagramsBefore - 1) == none)
            return {.isSettled = true};
        Target target{m_edits.diagramAfter(mention.diagram), mention.number};
        bool swaps = std::ranges::binary_search(m_edits.patch().swappedDiagrams, mention.diagram);
        if (mention.kind == Mention::Kind::GoMove) {
            const auto move = moveAfter(mention);
            target = move ? Target{move->first, move->second.number} : Target();
            swaps = move && move->second.color != oldMoves(mention.diagram)[mention.step - 1].color;
        } else if (mention.kind == Mention::Kind::Diagram && target.diagram != none) {
            const auto label = m_labelNumbers.find(mention.diagram);
            target.number = !m_hasLabels                    ? target.diagram + 1
                            : label == m_labelNumbers.end() ? mention.number
                                                            : label->second;
        }
        if (target.diagram == none) {
            if (mention.kind == Mention::Kind::GoMove || (mention.kind != Mention::Kind::Color && !mention.isDoubtful))
                m_edits.name(mention, Tr::tr("“%1” names something that is removed."));
            return {.isSettled = true};
        }
        Replacements changes;
        if (swaps && !mention.colorWord.empty())
            changes.push_back({mention.colorWord, mention.vocabulary->otherColor(paragraph.at(mention.colorWord))});
        addNumber(changes, mention, paragraph, target.number);
        constexpr int highestSmilie = 100;
        const bool lacksSmilie = m_post.text[mention.range.begin] == u':' && target.number > highestSmilie;
        if (!changes.empty() && (mention.isDoubtful || lacksSmilie))
            m_edits.name(mention, Tr::tr("“%1” may need to change, and is left as it is."));
        else if (!changes.empty())
            m_edits.change(mention, changes);
        target.isSettled = mention.isDoubtful || lacksSmilie || mention.kind == Mention::Kind::Color;
        if (!target.isSettled && mention.diagram == mention.subject &&
            target.diagram != m_edits.diagramAfter(mention.subject)) {
            m_edits.name(mention, Tr::tr("“%1” names a move that is now in diagram %2.")
                                      .arg(QStringLiteral("%1"), QString::number(target.diagram + 1)));
            target.isSettled = true;
        }
        return target;
    }

    /// Reads the result, and names whatever it reads differently.
    void checkResult() {
        const ChangeSet changes(m_edits.edits());
        const QString text = applied(m_edits.patched().text, changes.replacements());
        const Dialect* dialect = m_edits.patched().dialect;
        const std::vector<Span> spans = findDiagrams(text, *dialect);
        const Mentions result = resolveMentions(wordsOf({text, spans, dialect}));
        for (size_t index = 0; index < m_targets.size(); ++index) {
            const Mention& old = m_mentions.all[index];
            const std::optional<int> position = m_targets[index].isSettled ? std::nullopt : m_edits.positionAfter(old);
            if (!position)
                continue;
            const int found = result.indexAt(changes.map(*position, ChangeSet::Bias::Before));
            const Mention now = found == none ? Mention() : result.all[found];
            const bool isTrue = old.kind == Mention::Kind::ChessMove
                                    ? !old.isPlaced() || (now.node != none &&
                                                          chess::differingSquares(m_mentions.lines.positionOf(old.node),
                                                                                  result.lines.positionOf(now.node))
                                                              .empty())
                                    : now.diagram == m_targets[index].diagram &&
                                          (!old.isPlaced() || now.number == m_targets[index].number);
            if (!isTrue)
                m_edits.name(old, Tr::tr("“%1” would no longer mean what it means now."));
        }
    }

    Post m_post;
    const Mentions& m_mentions;
    SentenceEdits m_edits;
    std::map<std::pair<int, int>, go::RenumberedMove> m_renumbered;
    std::map<int, std::vector<go::Move>> m_oldMoves;
    std::map<int, std::vector<go::Move>> m_newMoves;
    bool m_hasLabels = false;
    /// By the old index of the diagram.
    std::map<int, int> m_labelNumbers;
    std::vector<Target> m_targets;
};

} // namespace

Patch withMentionsFollowing(const Post& post, Patch patch) {
    if (!patch.affectsMentions || patch.replacements().empty())
        return patch;
    const Mentions mentions = resolveMentions(wordsOf(post));
    return mentions.all.empty() ? patch : Follower(post, mentions, std::move(patch)).run();
}

} // namespace boardmark
