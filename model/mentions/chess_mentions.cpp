#include "model/mentions/chess_mentions.h"

#include "model/chess/move_generator.h"
#include "model/mentions/chess_context.h"
#include "model/mentions/chess_diagnosis.h"

namespace boardmark::chess {
namespace {

bool isAside(const MappedParagraph& paragraph) {
    return paragraph.isInDiagram() || paragraph.kind == MappedParagraph::Kind::Footnote;
}

class ChessResolver {
public:
    ChessResolver(const PostWords& post, const MoveRuns& runs, const PieceLetters& letters)
        : m_post(post), m_runs(runs), m_figures(post, m_mentions), m_context(post, runs, m_mentions.lines, m_figures) {
        m_mentions.style.letters = &letters;
        for (const MoveRun& run : runs.all)
            m_texts.push_back(textsOf(run, letters));
    }

    Mentions run() && {
        learnStyle();
        for (size_t index = 0; index < m_runs.all.size(); ++index) {
            const MappedParagraph& paragraph = paragraphOf(m_runs.all[index]);
            const bool isNew = index == 0 || m_runs.all[index - 1].paragraph != m_runs.all[index].paragraph;
            if (isNew)
                m_context.leaveAside();
            passDiagrams(paragraph.diagramsBefore);
            if (paragraph.kind != MappedParagraph::Kind::Footnote)
                m_context.enterSection(paragraph.section, paragraph.positionOf(0));
            if (isNew && isAside(paragraph))
                m_context.enterAside();
            place(index);
        }
        m_context.leaveAside();
        passDiagrams(static_cast<int>(m_post.figures.size()));
        for (const Deferred& deferred : m_deferred)
            placeLater(deferred);
        m_figures.link();
        return std::move(m_mentions);
    }

private:
    struct Deferred {
        size_t run = 0;
        /// Reported unless the run can be placed after all.
        std::vector<Problem> problems;
        /// The end of the next run that was placed in the same section.
        int nextNode = Lines::none;
    };

    const MappedParagraph& paragraphOf(const MoveRun& run) const { return m_post.paragraphs[run.paragraph]; }

    /// A game that is quoted from another language keeps its letters.
    QStringList textsOf(const MoveRun& run, const PieceLetters& usual) const {
        const auto covers = [&](const PieceLetters& letters) {
            return std::ranges::all_of(
                run.moves, [&](const MoveWords& move) { return letters.coversWord(paragraphOf(run).at(move.move)); });
        };
        const std::span all = allPieceLetters();
        const auto other = covers(usual) ? all.end() : std::ranges::find_if(all, covers);
        QStringList texts;
        for (const MoveWords& move : run.moves)
            texts += (other == all.end() ? usual : *other).inEnglish(paragraphOf(run).at(move.move)).remove(u' ');
        return texts;
    }

    /// The first moves have the last word.
    void learnStyle() {
        constexpr size_t mostRuns = 50;
        for (size_t index = std::min(m_runs.all.size(), mostRuns); index-- > 0;) {
            const MoveRun& run = m_runs.all[index];
            for (int at = 0; at < run.size() && run.moves.front().isNumbered() && !(run.lacksDot && run.size() < 3);
                 ++at)
                m_mentions.style.learn(paragraphOf(run), run.moves[at], run.ply + at, m_post.source);
        }
    }

    void passDiagrams(int count) {
        for (; m_passedDiagrams < count; ++m_passedDiagrams) {
            const int diagram = m_passedDiagrams;
            m_context.passDiagram(diagram);
            if (const std::optional<WrittenGame> game = m_figures.at(diagram) ? m_post.gameAt(diagram) : std::nullopt)
                addGame(diagram, *game);
        }
    }

    void addGame(int diagram, const WrittenGame& game) {
        auto paragraph = std::ranges::lower_bound(m_post.paragraphs, diagram + 1, {}, &MappedParagraph::diagramsBefore);
        // A game that the page does not show, as in the address of a link, has no words.
        if (!game.plies.empty() && (paragraph == m_post.paragraphs.end() || !paragraph->isInDiagram() ||
                                    paragraph->diagramsBefore != diagram + 1))
            return;
        const int offset = m_post.figures[diagram].position;
        const int root = m_figures.rootFor(game.start, offset);
        const auto first = static_cast<int>(m_mentions.all.size());
        const auto nodeOf = [&](int ply) { return ply < 0 ? root : m_mentions.all[first + ply].node; };
        int mainPly = -1;
        for (int index = 0; index < std::ssize(game.plies); ++index) {
            const WrittenGame::Ply& ply = game.plies[index];
            const TextRange range = ply.range.shifted(offset);
            while (paragraph + 1 != m_post.paragraphs.end() && paragraph[1].positionOf(0) <= range.begin)
                ++paragraph;
            const int end = paragraph->offsetOf(range.end);
            const int node = m_figures.childFor(nodeOf(ply.parent), ply.move, range.begin);
            add({.kind = Mention::Kind::ChessMove,
                 .range = range,
                 .paragraph = static_cast<int>(paragraph - m_post.paragraphs.begin()),
                 .words = {paragraph->offsetOf(range.begin), end},
                 .value = {paragraph->offsetOf(ply.word.begin + offset), end},
                 .node = node,
                 .previous = ply.parent < 0 ? Mention::none : first + ply.parent,
                 .followsOn = ply.parent >= 0 && ply.parent == index - 1 && m_mentions.all.back().node != node});
            mainPly = ply.parent == mainPly ? index : mainPly;
        }
        m_mentions.lines.promote(nodeOf(mainPly));
        m_figures.at(diagram)->node = nodeOf(game.shown);
        m_context.passGame(diagram, nodeOf(mainPly));
    }

    void add(Mention mention) {
        if (mention.node != Lines::none) {
            m_context.noteNode(mention.node);
            m_latestMentions[mention.node] = static_cast<int>(m_mentions.all.size());
        }
        m_mentions.all.push_back(std::move(mention));
    }

    /// The first start from which all the moves can be played as written.
    std::optional<Reading> wholeReading(const std::vector<Start>& starts, const QStringList& texts) const {
        std::optional<Reading> best;
        int fewest = (static_cast<int>(texts.size()) + 1) / 2;
        for (const Start& start : starts) {
            const bool evadesCheck =
                start.kind == Start::Kind::Threat && isInCheck(m_mentions.lines.positionOf(start.node));
            Playback playback = playBack(start.position, texts);
            // A misprinted sign does not move a run away from where it belongs.
            const int claims = playback.falseClaims;
            const bool isExpected = start.kind == Start::Kind::Tip && !best;
            if (playback.size() < texts.size() || evadesCheck || (claims >= fewest && !isExpected))
                continue;
            best = {start, std::move(playback.moves)};
            if ((fewest = claims) == 0)
                break;
        }
        return best;
    }

    void place(size_t index) {
        constexpr int shortestUnnumbered = 3;
        const MoveRun& run = m_runs.all[index];
        const QStringList& texts = m_texts[index];
        const bool isNumbered = run.moves.front().isNumbered();
        const bool namesPiece = std::ranges::any_of(texts, [](const QString& text) { return !text.front().isLower(); });
        if (!isNumbered && !run.mayResume && (run.size() < shortestUnnumbered || !namesPiece))
            return;
        std::vector<Start> starts = m_context.startsFor(run, texts.front());
        const bool opensAside = isAside(paragraphOf(run)) && m_lastPlacedParagraph != run.paragraph;
        if (opensAside)
            starts = startsOfAside(index, starts);
        const Diagnosis diagnosis(m_post, m_runs, m_texts, index, m_context, m_mentions, m_figures.hashes());
        std::optional<Reading> reading = run.isAdjacent ? diagnosis.wrongNumber() : std::nullopt;
        if (!reading)
            reading = wholeReading(starts, texts);
        if (!reading && isNumbered && (!opensAside || run.size() >= shortestUnnumbered))
            reading = diagnosis.bestReading(starts);
        if (!reading || reading->moves.empty()) {
            if (isNumbered)
                m_deferred.push_back({index, reading ? reading->problems : std::vector<Problem>()});
            return;
        }
        MoveRun counted = run;
        counted.ply = plyOf(reading->start.position);
        const int end = record(index, *reading);
        if (m_context.passRun(counted, end, reading->start.kind == Start::Kind::Threat))
            m_mentions.lines.promote(end);
        if (std::ssize(reading->moves) < run.size() && !reading->problems.empty())
            m_context.noteCutShort(end);
        m_lastPlacedParagraph = run.paragraph;
        if (opensAside)
            noteCaption(run, reading->start, end);
        for (auto waiting = m_deferred.rbegin();
             waiting != m_deferred.rend() && waiting->nextNode == Lines::none && !isAside(paragraphOf(run)) &&
             paragraphOf(m_runs.all[waiting->run]).section == paragraphOf(run).section;
             ++waiting)
            waiting->nextNode = end;
    }

    Figures::Figure* figureOf(const MoveRun& run) {
        return paragraphOf(run).isInDiagram() ? m_figures.at(paragraphOf(run).diagramsBefore - 1) : nullptr;
    }

    /// A caption's first moves lead to its diagram or start there. Any others wait, since they may be yet to come.
    std::vector<Start> startsOfAside(size_t index, std::vector<Start> starts) {
        const MoveRun& run = m_runs.all[index];
        std::erase_if(starts, [](const Start& start) { return start.kind > Start::Kind::Near; });
        const Figures::Figure* figure = figureOf(run);
        if (!figure)
            return starts;
        const auto isShown = [&](const Position& position) {
            return differingSquares(position, figure->position).empty();
        };
        std::vector<Start> fitting;
        for (const Start& start : starts) {
            Position position = start.position;
            for (const std::optional<Move>& move : playBack(position, m_texts[index]).moves) {
                play(position, move);
                if (isShown(position))
                    fitting.push_back(start);
            }
        }
        // "After 5...Nf6" may be legal in the diagram too, but gives it another number.
        if (figure->ply.value_or(run.ply) == run.ply || run.size() > 1)
            std::ranges::copy_if(starts, std::back_inserter(fitting),
                                 [&](const Start& start) { return isShown(start.position); });
        return fitting;
    }

    void noteCaption(const MoveRun& run, const Start& start, int end) {
        Figures::Figure* figure = figureOf(run);
        if (figure && figure->captionNode == Lines::none &&
            (figure->ply == m_mentions.lines.plyOf(end) || start.node == Lines::start) &&
            !differingSquares(start.position, figure->position).empty())
            figure->captionNode = end;
    }

    void placeLater(const Deferred& deferred) {
        const MoveRun& run = m_runs.all[deferred.run];
        const QStringList& texts = m_texts[deferred.run];
        if (const auto reading = wholeReading(m_context.laterStartsFor(run, texts.front(), deferred.nextNode), texts))
            return noteCaption(run, reading->start, record(deferred.run, *reading));
        if (!run.lacksDot || run.size() > 1)
            record(deferred.run, {.problems = deferred.problems});
    }

    /// Adds a mention for each move of a run, and returns the last node that it reaches.
    int record(size_t index, const Reading& reading) {
        const MoveRun& run = m_runs.all[index];
        const int place = paragraphOf(run).positionOf(run.moves.front().words.begin);
        int node = reading.start.node;
        if (node == Lines::none && !reading.moves.empty())
            node = m_figures.rootFor(reading.start.position, place);
        int previous = Mention::none;
        for (int at = node; at != Lines::none && previous == Mention::none; at = m_mentions.lines.parentOf(at))
            previous = m_latestMentions.value(at, Mention::none);
        if (reading.start.kind == Start::Kind::Threat || reading.omitted)
            node = m_figures.childFor(node, reading.omitted, place);
        for (int at = 0; at < run.size(); ++at) {
            const MoveWords& move = run.moves[at];
            const bool isPlayed = at < std::ssize(reading.moves);
            // After the moves there may be a square: "5.e4 e5 is weak".
            if (!isPlayed && at + 1 == run.size() && at > 0 && !move.isNumbered() && move.move.length() == 2)
                break;
            if (isPlayed)
                node = m_figures.childFor(node, reading.moves[at], place);
            add({.kind = Mention::Kind::ChessMove,
                 .range = paragraphOf(run).sourceRangeOf(move.words),
                 .paragraph = run.paragraph,
                 .words = move.words,
                 .value = move.move,
                 .node = isPlayed ? node : Lines::none,
                 .previous = std::exchange(previous, static_cast<int>(m_mentions.all.size())),
                 .followsOn = at > 0});
        }
        m_mentions.problems.insert(m_mentions.problems.end(), reading.problems.begin(), reading.problems.end());
        return node;
    }

    const PostWords& m_post;
    const MoveRuns& m_runs;
    /// For each run, its moves in English letters.
    std::vector<QStringList> m_texts;
    Mentions m_mentions;
    Figures m_figures;
    Context m_context;
    int m_passedDiagrams = 0;
    std::vector<Deferred> m_deferred;
    QHash<int, int> m_latestMentions;
    int m_lastPlacedParagraph = -1;
};

} // namespace

Mentions resolveMentions(const PostWords& post) {
    const auto isGo = [](const PostWords::Figure& figure) { return figure.game == Game::Go; };
    const bool isAboutGo = !post.figures.empty() && std::ranges::all_of(post.figures, isGo);
    const MoveRuns runs = isAboutGo ? MoveRuns() : runsIn(post.paragraphs, post.source);
    const auto placedCount = [](const Mentions& mentions) {
        return std::ranges::count_if(mentions.all, &Mention::isPlaced);
    };
    // A French R is the king, so only the moves can tell the letters of a short text.
    std::optional<Mentions> best;
    for (const PieceLetters* letters : likeliestLetters(runs, post.paragraphs)) {
        Mentions mentions = ChessResolver(post, runs, *letters).run();
        if (!best || placedCount(mentions) > placedCount(*best))
            best = std::move(mentions);
        if (placedCount(*best) == std::ssize(best->all))
            break;
    }
    return std::move(best).value_or(Mentions());
}

} // namespace boardmark::chess
