#include "parsers/editing/moves/writing_moves.h"

#include "model/chess/notation.h"
#include "model/post/lines.h"
#include "model/text/tr.h"
#include "parsers/api/capabilities.h"
#include "parsers/editing/diagram_edits.h"
#include "parsers/editing/splicer.h"
#include "parsers/notation/moves/written_moves.h"
#include "parsers/registry/dialects.h"
#include "parsers/registry/mentions.h"

namespace boardmark {
namespace {

/// Text to insert, and where its last move ends.
struct Draft {
    Replacements edits;
    int end = 0;
};

/// The end of the "!?" after a move.
int pastSigns(QStringView text, int at) {
    while (at < text.size() && QStringView(u"!?").contains(text[at]))
        ++at;
    return at;
}

class ProseWriter {
public:
    ProseWriter(const Post& post, const Mentions& mentions, int node, std::span<const chess::Move> moves)
        : m_post(post), m_mentions(mentions), m_lines(mentions.lines), m_node(node),
          m_moves(moves.begin(), moves.end()) {}

    Result<WrittenMove> write(int caret) const {
        const std::vector<Mention>& all = m_mentions.all;
        const auto next = std::ranges::lower_bound(all, caret, {}, [](const Mention& m) { return m.range.begin; });
        const Mention* own =
            next != all.begin() && next[-1].node == m_node && isJustBefore(next[-1], caret) ? &next[-1] : nullptr;
        // The move that the text goes on with. Stepping back from a run's first move leaves the caret before it.
        const bool goesOn = next != all.end() && next->isPlaced() && m_lines.parentOf(next->node) == m_node &&
                            (own ? next->followsOn : next->range.begin == caret);
        if (goesOn && m_lines.moveOf(next->node) == m_moves.front())
            return m_moves.size() == 1 ? WrittenMove{Patch::verbatim({}), next->range.end}
                                       : ProseWriter(m_post, m_mentions, next->node, std::span(m_moves).subspan(1))
                                             .write(next->range.end);
        std::vector<Draft> drafts;
        if (goesOn) {
            drafts.push_back(variation(*next, next + 1 != all.end() && next[1].followsOn ? &next[1] : nullptr));
        } else if (own) {
            const int at = pastSigns(m_post.text, own->range.end);
            const QString text = u' ' + movesFrom(m_node, m_mentions.style, false);
            drafts.push_back({{{{at, at}, text}}, at + static_cast<int>(text.size())});
        }
        // Where a reader would start from another position, more of the line is spelled out.
        const int at = own || goesOn ? -1 : caret;
        const std::vector<int> path = m_lines.pathTo(m_node);
        for (const int from : at < 0 ? std::vector<int>() : std::vector{m_node, branchPoint(path), path.front()}) {
            drafts.push_back(atCaret(at, movesFrom(from, m_mentions.style, true)));
            // "1. e4" may start a list.
            chess::MoveStyle tight = m_mentions.style;
            tight.afterWhitesNumber = tight.afterWhitesNumber.trimmed();
            drafts.push_back(atCaret(at, movesFrom(from, tight, true)));
        }
        for (const Draft& draft : drafts) {
            if (const Result<Patch> patch = readsBack(draft) ? fixText(m_post, {{}, draft.edits}) : failure(QString()))
                return WrittenMove{*patch, draft.end};
        }
        return failure(Tr::tr("Written here, this move would be read as a move of another line."));
    }

private:
    bool isJustBefore(const Mention& mention, int caret) const {
        const QStringView gap = TextRange{std::min(mention.range.end, caret), caret}.in(m_post.text);
        return std::ranges::all_of(gap, [](QChar c) { return isBlank(c) || QStringView(u"!?*'").contains(c); });
    }

    /// The last position on a path that has an alternative.
    int branchPoint(const std::vector<int>& path) const {
        const auto found =
            std::find_if(path.rbegin() + 1, path.rend(), [&](int node) { return m_lines.childrenOf(node).size() > 1; });
        return found == path.rend() ? path.front() : *found;
    }

    /// The moves from an earlier position up to the new ones.
    QString movesFrom(int first, const chess::MoveStyle& style, bool startsRun) const {
        const std::vector<int> path = m_lines.pathTo(m_node);
        QStringList texts;
        for (auto node = std::ranges::find(path, first); *node != m_node; ++node) {
            const chess::Position& position = m_lines.positionOf(*node);
            const bool isNumbered = position.whiteToMove() || (startsRun && *node == first);
            texts += (isNumbered ? style.numberOf(chess::plyOf(position)) : QString()) +
                     style.textOf(position, m_lines.moveOf(node[1]));
        }
        texts += style.lineOf(m_lines.positionOf(m_node), m_moves, !startsRun || first != m_node);
        // A "#" would be markup in LaTeX.
        const QString text = texts.join(u' ');
        return dialectOf(m_post).id() == u"latex" ? dialectOf(m_post).escape(text) : text;
    }

    Draft variation(const Mention& rival, const Mention* reply) const {
        const int at = pastSigns(m_post.text, rival.range.end);
        const QString text = " (" + movesFrom(m_node, m_mentions.style, true);
        Draft draft{{{{at, at}, text + u')'}}, at + static_cast<int>(text.size())};
        if (reply && reply->words == reply->value)
            draft.edits.push_back(
                {{reply->range.begin, reply->range.begin}, m_mentions.style.numberOf(m_lines.plyOf(rival.node))});
        return draft;
    }

    Draft atCaret(int at, const QString& moves) const {
        const QStringView text = m_post.text;
        const auto next =
            std::ranges::partition_point(m_post.spans, [&](const Span& span) { return span.range.end <= at; });
        const Gap before = gapBefore(text, at);
        const Gap after = gapAfter(text, at);
        const QString newLine = lineEndNear(text, at);
        // Moves beside a diagram get a paragraph of their own.
        const bool followsDiagram =
            next != m_post.spans.begin() && before.reach <= next[-1].range.end && before.lineBreaks > 0;
        const bool leadsToDiagram =
            next != m_post.spans.end() && after.reach >= next->range.begin && after.lineBreaks > 0;
        const bool touchesBefore = at > 0 && !text[at - 1].isSpace() && !QStringView(u"([*'").contains(text[at - 1]);
        const QString lead = followsDiagram  ? newLine.repeated(std::max(2 - before.lineBreaks, 0))
                             : touchesBefore ? " "
                                             : "";
        const QString tail = leadsToDiagram ? newLine.repeated(std::max(2 - after.lineBreaks, 0))
                             : at < text.size() && text[at].isLetterOrNumber() ? " "
                                                                               : "";
        return {{{{at, at}, lead + moves + tail}}, at + static_cast<int>(lead.size() + moves.size())};
    }

    bool readsBack(const Draft& draft) const {
        const QString text = applied(m_post.text, draft.edits);
        const Dialect& dialect = dialectOf(m_post);
        const std::vector<Span> spans = findDiagrams(text, dialect);
        const Mentions result = resolveMentions(wordsOf({text, spans, &dialect}));
        const int found = result.indexAt(draft.end - 1);
        chess::Position wanted = m_lines.positionOf(m_node);
        for (const chess::Move& move : m_moves)
            wanted.play(move);
        return found != Mention::none && result.all[found].node != Mention::none &&
               chess::differingSquares(result.lines.positionOf(result.all[found].node), wanted).empty();
    }

    Post m_post;
    const Mentions& m_mentions;
    const chess::Lines& m_lines;
    int m_node;
    std::vector<chess::Move> m_moves;
};

/// The ply that continues `parent` with a move, or -1.
int plyAfter(const chess::WrittenGame& game, int parent, const std::optional<chess::Move>& move) {
    const auto found = std::ranges::find_if(
        game.plies, [&](const chess::WrittenGame::Ply& ply) { return ply.parent == parent && ply.move == move; });
    return found == game.plies.end() ? -1 : static_cast<int>(found - game.plies.begin());
}

chess::Position positionAfter(const chess::WrittenGame& game, int ply) {
    std::vector<int> line;
    for (; ply >= 0; ply = game.plies[ply].parent)
        line.push_back(ply);
    chess::Position position = game.start;
    std::for_each(line.rbegin(), line.rend(), [&](int at) { play(position, game.plies[at].move); });
    return position;
}

/// A diagram's source that moves are added to, one after another.
struct GrowingGame {
    const EmbeddedGames& format;
    QString source;
    int ply = -1;

    chess::WrittenGame game() const { return format.gameIn(source).value_or(chess::WrittenGame()); }

    Result<> add(const chess::Move& move) {
        if (plyAfter(game(), ply, move) < 0) {
            const Result<Replacements> edits = format.withMove(source, ply, move);
            if (!edits)
                return failure(edits.error());
            source = applied(source, *edits);
        }
        ply = plyAfter(game(), ply, move);
        return ply < 0 ? failure(Tr::tr("This markup cannot hold that.")) : Result<>();
    }

    Result<Patch> patchOf(const Post& post, int index) const {
        const Span& span = post.spans[index];
        Splicer splicer(post, Splicer::Check::Whole);
        splicer.add({.range = span.range, .candidates = {source}, .diagrams = {{span.format}}});
        return splicer.finish();
    }
};

} // namespace

Result<WrittenMove> writeMoves(const Post& post, const Mentions& mentions, int caret, int node,
                               const std::vector<chess::Move>& moves) {
    return ProseWriter(post, mentions, node, moves).write(caret);
}

Result<WrittenMove> addMoveToGame(const Post& post, int index, int ply, const chess::Move& move) {
    const Span& span = post.spans[index];
    GrowingGame growing{*span.reader().as<EmbeddedGames>(), span.range.in(post.text).toString(), ply};
    return growing.add(move).and_then([&] { return growing.patchOf(post, index); }).map([&](const Patch& patch) {
        return WrittenMove{patch, span.range.begin + growing.game().plies[growing.ply].range.end};
    });
}

Result<Patch> addMovesToGame(const Post& post, int index, const QString& moves) {
    const Span& span = post.spans[index];
    GrowingGame growing{*span.reader().as<EmbeddedGames>(), span.range.in(post.text).toString()};
    const chess::WrittenGame game = growing.game();
    int last = -1;
    for (int ply = 0; ply < std::ssize(game.plies); ++ply)
        last = game.plies[ply].parent == last ? ply : last;
    const auto playedFrom = [&](int ply) {
        const chess::Diagram start = positionAfter(game, ply).diagram();
        return chess::playWritten(moves, {&start, 1});
    };
    // The moves start from the position shown, unless their number or their legality says that they go on from the end.
    const bool goesOn =
        chess::firstNumberOf(moves) > positionAfter(game, game.shown).moveNumber() || !playedFrom(game.shown);
    growing.ply = goesOn && playedFrom(last) ? last : game.shown;
    const auto played = playedFrom(growing.ply);
    if (!played)
        return failure(played.error().message);
    for (const std::optional<chess::Move>& move : played->played) {
        if (const Result<> added = move ? growing.add(*move) : failure(Tr::tr("This markup cannot hold that.")); !added)
            return failure(added.error());
    }
    return growing.patchOf(post, index);
}

} // namespace boardmark
