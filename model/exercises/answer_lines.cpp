#include "model/exercises/answer_lines.h"

#include "model/games/description.h"
#include "model/games/rules.h"
#include "model/text/tr.h"

#include <span>

namespace boardmark::exercises {
namespace {

QString firstMoveIn(const Words& words, const ProblemBoard& board, std::optional<bool> isWhite) {
    return board.lineOf({words}, isWhite).moves.value(0);
}

class LineCutter {
public:
    LineCutter(const Parts& parts, const ProblemBoard& board, std::optional<bool> isWhite)
        : m_parts(parts), m_board(board), m_isWhite(isWhite) {}

    /// The index of the first part of each line.
    std::vector<size_t> run() && {
        for (size_t index = 0; index < m_parts.size(); ++index) {
            const Part& part = m_parts[index];
            if (m_starts.empty() || startsLine(index))
                open(part.kind == Part::Kind::Diagram ? startOfLeadIn(index) : index);
            m_hasLabel = m_hasLabel || part.label.isVerdict();
            if (part.kind == Part::Kind::Diagram)
                m_diagrams.push_back(part.index);
            if (m_firstMove.isEmpty())
                m_firstMove = firstMoveOf(part);
        }
        return std::move(m_starts);
    }

private:
    bool isPlayed() const { return !m_diagrams.empty() || !m_firstMove.isEmpty(); }

    void open(size_t index) {
        m_starts.push_back(m_starts.empty() ? 0 : index);
        m_diagrams.clear();
        m_firstMove.clear();
        m_hasLabel = false;
    }

    QString firstMoveOf(const Part& part) const {
        return part.isText() && part.kind != Part::Kind::Caption ? firstMoveIn(part.words, m_board, m_isWhite)
                                                                 : QString();
    }

    size_t startOfLeadIn(size_t index) const { return index > 0 && m_parts[index - 1].leadsIn ? index - 1 : index; }

    /// Whether a label judges the diagram before it, as "Wrong!" does, rather than opening the next line.
    bool trails(size_t index) const {
        const Part& part = m_parts[index];
        if (m_hasLabel || !isPlayed() || part.isHeadingOrTitle() || part.leadsIn ||
            (part.isBareLabel() && part.endsInColon()))
            return false;
        const std::span later = std::span(m_parts).subspan(index + 1);
        if (!m_diagrams.empty() && (later.empty() || later.front().kind != Part::Kind::Diagram || !part.isBareLabel()))
            return true;
        if (m_diagrams.empty())
            return firstMoveOf(part).isEmpty() && !part.endsInColon();
        // Between two diagrams, it goes the way of the last label.
        const auto last = std::find_if(m_parts.rbegin(), m_parts.rend(), [](const Part& other) {
            return other.kind == Part::Kind::Diagram || (other.label.isVerdict() && other.kind != Part::Kind::Caption);
        });
        return last->kind != Part::Kind::Diagram || part.text().trimmed().size() > part.label.range.end;
    }

    bool startsLine(size_t index) const {
        const Part& part = m_parts[index];
        const Part& previous = m_parts[index - 1];
        const Part& first = m_parts[m_starts.back()];
        if (part.kind == Part::Kind::Caption && previous.index != Part::none)
            return false;
        if (first.label.kind == Label::Kind::Hint && (first.isHiddenFrom(part) || part.label.isVerdict()))
            return true;
        if (part.kind == Part::Kind::Diagram) {
            const bool goesOn = part.isFollowUp && std::ranges::count(m_diagrams, part.link->parent) > 0;
            return !m_diagrams.empty() && !goesOn && (moveCount(*part.diagram) > 0 || !part.link);
        }
        const bool isOnlyLabel = !isPlayed() && index == m_starts.back() + 1 && first.isBareLabel();
        if (part.label.isVerdict())
            return part.kind == Part::Kind::Caption ? m_hasLabel && !isOnlyLabel
                                                    : !isOnlyLabel && !trails(index) && (isPlayed() || m_hasLabel);
        if (part.isHiddenFrom(previous) && previous.isHiddenFrom(part))
            return isPlayed();
        const QString move = part.startsBlock && !m_firstMove.isEmpty() ? firstMoveOf(part) : QString();
        return !move.isEmpty() && move != m_firstMove && !playsOn(index);
    }

    /// Whether the moves in some words continue those of the current line.
    bool playsOn(size_t index) const {
        std::vector<Answer> words;
        for (const Part& part : std::span(m_parts).subspan(m_starts.back(), index - m_starts.back())) {
            if (part.isText())
                words.emplace_back(part.words);
        }
        const QStringList before = m_board.lineOf(words, m_isWhite).moves;
        words.emplace_back(m_parts[index].words);
        const QStringList after = m_board.lineOf(words, m_isWhite).moves;
        return after.size() > before.size() && after.first(before.size()) == before;
    }

    const Parts& m_parts;
    const ProblemBoard& m_board;
    std::optional<bool> m_isWhite;
    std::vector<size_t> m_starts;

    // Of the current line
    std::vector<int> m_diagrams;
    QString m_firstMove;
    bool m_hasLabel = false;
};

/// The offset of the second sentence in "1.h3 is too slow. White wins with 1.Re8+.", which starts another line.
std::optional<int> endOfFailure(const Part& part, const ProblemBoard& board, std::optional<bool> isWhite) {
    if (part.kind != Part::Kind::Prose || verdictOf(part.text(), isWhite) > Verdict::LikelyWrong)
        return std::nullopt;
    const std::vector<TextRange> sentences = part.sentences();
    const QString failing =
        sentences.size() > 1 ? firstMoveIn(part.words.part(sentences[0]), board, isWhite) : QString();
    for (size_t next = 1; next < sentences.size() && !failing.isEmpty(); ++next) {
        const Words words = part.words.part(sentences[next]);
        // Without its number, a move may go on from the failing line.
        const QString move = hasNumberedMove(words.text()) ? firstMoveIn(words, board, isWhite) : QString();
        if (!move.isEmpty() && move != failing)
            return sentences[next].begin;
    }
    return std::nullopt;
}

Parts cutAfterFailures(const Parts& answer, const ProblemBoard& board, std::optional<bool> isWhite) {
    Parts parts;
    for (const Part& part : answer) {
        parts.push_back(part);
        if (const std::optional<int> end = endOfFailure(part, board, isWhite))
            cutLast(parts, *end);
    }
    return parts;
}

void addWords(AnswerLine& line, const Part& part, bool isOfLastDiagram) {
    auto* diagram = line.answers.empty() ? nullptr : std::get_if<Diagram>(&line.answers.back());
    auto* words = line.answers.empty() ? nullptr : std::get_if<Words>(&line.answers.back());
    if (diagram && isOfLastDiagram)
        *diagram = withRemark(*diagram, part.text().trimmed().toString());
    else if (words && words->paragraph == part.words.paragraph && words->offsets.end == part.words.offsets.begin)
        words->offsets.end = part.words.offsets.end;
    else
        line.answers.emplace_back(part.words);
}

AnswerLine lineOf(std::span<const Part> parts, const Part& problem) {
    AnswerLine line{.isHidden = parts.back().isHiddenFrom(problem)};
    for (const Part& part : parts) {
        if (part.kind == Part::Kind::Diagram) {
            line.answers.emplace_back(*part.diagram);
            line.source = line.source == AnswerLine::none ? part.index : line.source;
        } else if (part.isText()) {
            addWords(line, part, part.kind == Part::Kind::Caption);
        }
        // A title says only that the solution is somewhere under it, so a label nearer to the moves overrides it.
        if (part.label.isVerdict() && (!line.label || line.isTitled || line.verdict == Verdict::Right)) {
            line.isTitled = part.isHeadingOrTitle();
            line.verdict = line.isTitled ? std::min(part.label.verdict(), Verdict::LikelyRight) : part.label.verdict();
            line.label = part.words.part(part.label.range);
        }
        if (part.kind != Part::Kind::Title && !problem.range.contains(part.range))
            line.range = {line.range.empty() ? part.range.begin : line.range.begin,
                          std::max(line.range.end, part.range.end)};
    }
    if (parts.front().label.kind == Label::Kind::Hint && !line.label)
        line.verdict = Verdict::Sideline;
    return line;
}

/// The moves that earlier diagrams of an answer play up to the start of one.
PlayedLine movesBefore(int diagram, const Parts& answer, const ProblemBoard& board) {
    PlayedLine before;
    std::optional<ParentLink> link = ParentLink{diagram};
    for (auto part = answer.rbegin(); part != answer.rend() && link; ++part) {
        if (part->kind != Part::Kind::Diagram || part->index != link->parent)
            continue;
        const int count = moveCount(*part->diagram);
        const PlayedLine own = link->after > 0 && count > 0 ? board.lineOf({*part->diagram}, {}) : PlayedLine();
        // A diagram may repeat the moves that lead to the problem.
        const QStringList moves = own.moves.mid(0, std::max<qsizetype>(link->after - (count - own.moves.size()), 0));
        before.moves = moves + before.moves;
        before.isWhiteFirst = moves.isEmpty() ? before.isWhiteFirst : own.isWhiteFirst;
        link = part->link;
    }
    return before;
}

} // namespace

std::vector<AnswerLine> linesOf(const Parts& answer, const Part& problem, const ProblemBoard& board,
                                std::optional<bool> isWhite, QStringList& doubts) {
    const Parts cut = cutAfterFailures(answer, board, isWhite);
    std::vector<size_t> starts = LineCutter(cut, board, isWhite).run();
    starts.push_back(cut.size());
    std::vector<AnswerLine> lines;
    for (size_t index = 0; index + 1 < starts.size(); ++index) {
        const std::span parts = std::span(cut).subspan(starts[index], starts[index + 1] - starts[index]);
        AnswerLine line = parts.empty() ? AnswerLine() : lineOf(parts, problem);
        if (line.answers.empty())
            continue;
        const PlayedLine played = board.lineOf(line.answers, isWhite);
        const PlayedLine before = movesBefore(line.source, cut, board);
        line.moves = before.moves + played.moves;
        line.isWhiteFirst = before.isWhiteFirst ? before.isWhiteFirst : played.isWhiteFirst;
        if (!played.illegalMove.isEmpty())
            doubts += Tr::tr("%1 is not a legal move.").arg(played.illegalMove);
        if (played.fails)
            line.verdict = Verdict::Wrong;
        for (const Part& part : parts) {
            if (line.verdict == Verdict::None && part.isText() && part.startsBlock && !part.isHeadingOrTitle())
                line.verdict = verdictOf(part.text(), line.isWhiteFirst ? line.isWhiteFirst : isWhite);
            if (line.verdict == Verdict::None && part.leadsIn && announcesRightMove(part.text()))
                line.verdict = Verdict::LikelyRight;
        }
        lines.push_back(std::move(line));
    }
    return lines;
}

} // namespace boardmark::exercises
