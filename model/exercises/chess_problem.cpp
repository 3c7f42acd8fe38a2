#include "model/exercises/chess_problem.h"

#include "model/chess/fields.h"
#include "model/chess/marks.h"
#include "model/chess/move_generator.h"
#include "model/chess/playing.h"
#include "model/games/description.h"
#include "model/mentions/chess_repairs.h"
#include "model/mentions/chess_runs.h"

namespace boardmark::exercises {
namespace {

using chess::MoveRun;
using chess::Position;

/// Finds the main line in a text, for one side to move and one language's piece letters.
class LineReader {
public:
    LineReader(const MappedParagraph& text, const chess::Diagram& diagram, bool isWhite,
               const chess::PieceLetters& letters)
        : m_text(text), m_diagram(diagram), m_isWhite(isWhite), m_letters(letters) {}

    /// With `isLenient`, "1." may stand before Black's move.
    PlayedLine read(const chess::MoveRuns& runs, bool isLenient) && {
        for (const MoveRun& run : runs.all) {
            if (m_line.moves.isEmpty() || (m_line.fails && !isFailing(run) && run.brackets == m_brackets && opens(run)))
                start(run, isLenient);
            else if (run.brackets == m_brackets && m_line.illegalMove.isEmpty() && continues(run))
                play(textsOf(run), run);
        }
        return std::move(m_line);
    }

private:
    QStringList textsOf(const MoveRun& run) const {
        QStringList texts;
        for (const chess::MoveWords& move : run.moves)
            texts += m_letters.inEnglish(m_text.at(move.move)).remove(u' ');
        return texts;
    }

    bool isFailing(const MoveRun& run) const {
        const chess::MoveWords& first = run.moves.front();
        return QStringView(m_text.text).sliced(first.move.end).startsWith(u'?') ||
               endsInNegation(m_text.at({0, first.words.begin}));
    }

    bool opens(const MoveRun& run) const {
        return run.ply == MoveRun::none || m_ply == MoveRun::none || run.ply == m_ply;
    }

    bool continues(const MoveRun& run) const {
        if (run.ply == MoveRun::none)
            return run.mayResume;
        const bool isWhites = run.ply % 2 == 0;
        return m_ply == MoveRun::none ? isWhites == m_position->whiteToMove() && run.ply > 0
                                      : run.ply == m_ply + m_line.moves.size();
    }

    /// A square alone is a pawn's move only where nothing but a label precedes it.
    bool mayBeSquare(const MoveRun& run) const {
        const QStringView before = m_text.at({0, run.moves.front().words.begin});
        const QStringView line = before.sliced(before.lastIndexOf(u'\n') + 1);
        return run.size() == 1 && run.ply == MoveRun::none && run.moves.front().move.length() == 2 &&
               std::ranges::any_of(line.sliced(labelOf(line).range.end), [](QChar c) { return c.isLetter(); });
    }

    void start(const MoveRun& run, bool isLenient) {
        const bool isSideRight = run.ply == MoveRun::none || (run.ply % 2 == 0) == m_isWhite;
        if ((!isSideRight && !(isLenient && !m_isWhite)) || mayBeSquare(run))
            return;
        const QStringList texts = textsOf(run);
        const std::optional<Position> position = chess::positionForMove(m_diagram, m_isWhite, texts.front());
        if (!position || chess::playBack(*position, texts).moves.empty())
            return;
        m_position = position;
        m_line = {.isWhiteFirst = m_isWhite, .fails = isFailing(run)};
        m_ply = isSideRight ? run.ply : MoveRun::none;
        m_brackets = run.brackets;
        play(texts, run);
    }

    void play(const QStringList& texts, const MoveRun& run) {
        const chess::Playback playback = chess::playBack(*m_position, texts);
        for (const std::optional<chess::Move>& move : playback.moves) {
            m_line.moves += chess::standardText(*m_position, move);
            chess::play(*m_position, move);
        }
        // After the moves there may be a square: "5.e4 e5 is weak".
        const bool mayEndInSquare = playback.size() + 1 == run.size() && run.moves.back().words.length() == 2;
        if (playback.size() < run.size() && !mayEndInSquare)
            m_line.illegalMove = m_text.at(run.moves[playback.size()].words).toString();
    }

    const MappedParagraph& m_text;
    const chess::Diagram& m_diagram;
    bool m_isWhite;
    const chess::PieceLetters& m_letters;
    PlayedLine m_line;
    std::optional<Position> m_position;
    int m_ply = MoveRun::none;
    int m_brackets = MoveRun::none;
};

class ChessBoard final : public ProblemBoard {
public:
    explicit ChessBoard(const chess::Diagram& diagram) : m_diagram(diagram) {}

    std::optional<bool> isWhiteToPlay() const override {
        // A king in check settles it.
        for (const bool isWhite : {true, false}) {
            if (const std::optional<Position> position = chess::positionFor(m_diagram, isWhite);
                !statesTurn() && position && chess::isInCheck(*position))
                return isWhite;
        }
        return chess::isWhitesTurn(m_diagram);
    }
    bool statesTurn() const override { return !m_diagram.fenFields.isEmpty(); }

    bool namesMove(QStringView phrase, std::optional<bool> isWhite, bool /*byPlace*/) const override {
        return !lineIn(phrase.toString(), isWhite, !isWhite).moves.isEmpty();
    }

    PlayedLine lineOf(const std::vector<Answer>& answers, std::optional<bool> isWhite) const override {
        PlayedLine line = lineIn(AnswerLine{answers}.text(), isWhite, true);
        for (const Answer& answer : answers) {
            if (const auto* shown = std::get_if<chess::Diagram>(std::get_if<Diagram>(&answer));
                shown && line.moves.isEmpty() && line.illegalMove.isEmpty())
                line = lineTo(*shown, isWhite.value_or(true));
        }
        return line;
    }

    Diagram posed(const QString& question, std::optional<bool> isWhite) const override {
        const Task task = taskIn(question);
        chess::Diagram bare = task.speaksOfArrows  ? m_diagram
                              : task.speaksOfMarks ? chess::withoutSolution(m_diagram)
                                                   : chess::withoutMarks(m_diagram);
        // The last move is no hint: it leads to the position.
        if (!task.speaksOfArrows && !task.speaksOfMarks)
            std::ranges::copy_if(
                m_diagram.overlays.items, std::back_inserter(bare.overlays.items), [&](const chess::Overlay& overlay) {
                    return overlay.shape == chess::Overlay::Shape::LastMove ||
                           (task.tellsLastMove && overlay.isArrow() && !m_diagram.squares[overlay.from].pieceType());
                });
        return isWhite && chess::isWhitesTurn(bare) != isWhite
                   ? chess::withField(bare, chess::Turn, *isWhite ? "w" : "b")
                   : bare;
    }

private:
    PlayedLine lineIn(const QString& text, std::optional<bool> isWhite, bool triesBoth) const {
        const std::array paragraphs{*Words::plain(text).paragraph};
        const chess::MoveRuns runs = chess::runsIn(paragraphs, text);
        PlayedLine best;
        const bool first = isWhite.value_or(true);
        for (const auto& [side, isLenient] : {std::pair(first, false), {first, isWhite.has_value()}, {!first, false}}) {
            if (runs.all.empty() || !best.moves.isEmpty() || (side != first && !triesBoth))
                break;
            for (const chess::PieceLetters& letters : chess::allPieceLetters()) {
                if (PlayedLine line = LineReader(paragraphs[0], m_diagram, side, letters).read(runs, isLenient);
                    line.moves.size() > best.moves.size())
                    best = std::move(line);
            }
        }
        const auto isSolvers = [&](const MoveRun& run) {
            return run.ply >= 0 && !run.lacksDot && (run.ply % 2 == 0) == first;
        };
        if (const auto run = std::ranges::find_if(runs.all, isSolvers); best.moves.isEmpty() && run != runs.all.end())
            best.illegalMove = paragraphs[0].at(run->moves.front().words).toString();
        return best;
    }

    /// The move of a diagram's only arrow, or the one or two that lead to its pieces.
    PlayedLine lineTo(const chess::Diagram& shown, bool isWhite) const {
        std::optional<Position> position = chess::positionFor(m_diagram, isWhite);
        const std::optional<Position> end = Position::of(shown);
        if (!position || !end)
            return {};
        std::vector<chess::Move> moves = chess::movesBetween(*position, *end);
        if (moves.empty() && std::ranges::count_if(shown.overlays.items, &chess::Overlay::isArrow) == 1) {
            const chess::Overlay& arrow = *std::ranges::find_if(shown.overlays.items, &chess::Overlay::isArrow);
            std::ranges::copy_if(chess::legalMoves(*position), std::back_inserter(moves), [&](const chess::Move& move) {
                return move.from == arrow.from && move.to == arrow.to && move.promotion == 0;
            });
        }
        PlayedLine line;
        for (const chess::Move& move : moves) {
            line.isWhiteFirst = isWhite;
            line.moves += chess::standardText(*position, move);
            position->play(move);
        }
        return line;
    }

    chess::Diagram m_diagram;
};

} // namespace

std::unique_ptr<ProblemBoard> problemBoardOf(const chess::Diagram& diagram) {
    return std::make_unique<ChessBoard>(diagram);
}

} // namespace boardmark::exercises
