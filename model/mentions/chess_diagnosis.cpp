#include "model/mentions/chess_diagnosis.h"

#include "model/chess/move_generator.h"
#include "model/text/tr.h"

namespace boardmark::chess {

QString Diagnosis::numbered(int index, int ply) const {
    return MoveStyle().numberOf(ply) + paragraph().at(m_run.moves[index].move).toString();
}

/// The shorter a run, the closer its number must be to the right one.
bool Diagnosis::isPlausibleShift(const Start& start) const {
    constexpr int longRun = 3;
    constexpr int tenMoves = 20;
    const int shift = std::abs(plyOf(start.position) - m_run.ply);
    if (shift == 0 || m_run.isAdjacent)
        return shift > 0 && start.kind == Start::Kind::Tip && m_run.ply > 0;
    if (m_run.ply <= 1 || m_run.lacksDot)
        return false;
    if (start.kind == Start::Kind::Near)
        return m_run.size() > longRun;
    if (m_run.size() >= longRun)
        return shift <= tenMoves;
    const bool isSpecific = m_texts.front().size() > 2;
    const bool isExpected = m_context.isInParagraphOfTip(m_run) || m_context.continuesMainLine(m_run);
    return shift <= 2 && (m_run.size() > 1 ? start.kind == Start::Kind::Tip : isSpecific && isExpected);
}

std::optional<Reading> Diagnosis::wrongNumber() const {
    using Kind = Start::Kind;
    const int tip = m_context.tipFor(m_run);
    const int main = m_run.isAdjacent ? Lines::none : m_context.mainTip();
    const bool prefersMain =
        !m_run.isAdjacent && (m_context.continuesMainLine(m_run) || !m_context.isInParagraphOfTip(m_run));
    const int first = prefersMain ? main : tip;
    const int second = prefersMain ? tip : main;
    const std::array<std::pair<Kind, int>, 8> candidates{{{Kind::Tip, first},
                                                          {Kind::Tip, second},
                                                          {Kind::Threat, first},
                                                          {Kind::Threat, second},
                                                          {Kind::Near, m_lines.ancestorAt(first, m_run.ply - 2)},
                                                          {Kind::Near, m_lines.ancestorAt(first, m_run.ply + 2)},
                                                          {Kind::Near, m_lines.ancestorAt(second, m_run.ply - 2)},
                                                          {Kind::Near, m_lines.ancestorAt(second, m_run.ply + 2)}}};
    for (const auto& [kind, node] : candidates) {
        if (node == Lines::none || m_context.isCutShort(node) ||
            (kind == Kind::Threat && isInCheck(m_lines.positionOf(node))))
            continue;
        const Start start = m_context.startAt(kind, node);
        if (Playback playback = isPlausibleShift(start) ? playBack(start.position, m_texts) : Playback();
            playback.size() == m_run.size() && playback.falseClaims == 0)
            return Reading{start, std::move(playback.moves), {numberProblem(plyOf(start.position))}};
    }
    return std::nullopt;
}

Problem Diagnosis::numberProblem(int ply) const {
    Replacements changes;
    for (int index = 0; index < m_run.size(); ++index) {
        const MoveWords& move = m_run.moves[index];
        const bool keepsSide = (ply - m_run.ply) % 2 == 0;
        const bool needsNumber = keepsSide ? move.isNumbered() : index == 0 || (ply + index) % 2 == 0;
        const QStringView old = paragraph().at(move.words);
        const QStringView afterDigits(std::ranges::find_if_not(old, isAsciiDigit), old.end());
        if (keepsSide && needsNumber)
            changes.push_back({move.words, QString::number((ply + index) / 2 + 1) + afterDigits.toString()});
        else if (!keepsSide)
            changes.push_back({move.words, (needsNumber ? m_style.numberOf(ply + index) : QString()) +
                                               paragraph().at(move.move).toString()});
    }
    const TextRange words = m_run.moves.front().words;
    return warningAbout(paragraph(), words,
                        Tr::tr("%1 can be played only as %2.").arg(paragraph().at(words), numbered(0, ply)), changes,
                        m_post.source);
}

/// The runs that count on from this one, in the same brackets and type.
Sequel Diagnosis::sequel() const {
    constexpr size_t mostRuns = 30;
    constexpr int mostPlies = 40;
    Sequel sequel{m_texts, m_run.size(), m_diagrams};
    for (size_t index = m_index + 1;
         index < std::min(m_runs.all.size(), m_index + mostRuns) && sequel.texts.size() < m_run.size() + mostPlies;
         ++index) {
        const MoveRun& run = m_runs.all[index];
        const MappedParagraph& other = m_post.paragraphs[run.paragraph];
        if (run.ply == m_run.ply + sequel.texts.size() && run.brackets == m_run.brackets &&
            run.isBold == m_run.isBold && other.section == paragraph().section && !other.isInDiagram())
            sequel.texts += m_allTexts[index].mid(0, mostPlies);
    }
    return sequel;
}

std::optional<Reading> Diagnosis::missingMove() const {
    // "1.e4 2.Nf3 3.Bc4" is a plan.
    if (m_run.size() == 1 && m_index > 0 && m_runs.all[m_index - 1].size() == 1 && m_run.ply % 2 == 0 &&
        m_runs.all[m_index - 1].ply == m_run.ply - 2)
        return std::nullopt;
    const bool breaksRun = m_run.isAdjacent && (m_run.size() > 1 || m_runs.all[m_index - 1].size() > 1);
    const int tip = breaksRun                            ? m_context.tipFor(m_run)
                    : m_context.continuesMainLine(m_run) ? m_context.mainTip()
                                                         : Lines::none;
    if (tip == Lines::none || m_lines.plyOf(tip) + 1 != m_run.ply || m_context.isCutShort(tip))
        return std::nullopt;
    const Start start = m_context.startAt(Start::Kind::Tip, tip);
    const std::optional<Repair> repair = findOmission(start.position, sequel());
    if (!repair || (!breaksRun && !m_run.isBold && repair->support < 2))
        return std::nullopt;
    const TextRange words = m_run.moves.front().words;
    const QString message = Tr::tr("A move is missing before %1.").arg(paragraph().at(words));
    if (!repair->isUnique)
        return Reading{.problems = {warningAbout(paragraph(), words, message, {}, m_post.source)}};
    const bool needsNumber = !m_run.isAdjacent || start.position.whiteToMove();
    const QString whole = (needsNumber ? m_style.numberOf(m_run.ply - 1) : QString()) +
                          m_style.textOf(start.position, repair->move) + u' ' + paragraph().at(words).toString();
    return Reading{start,
                   playBack(positionAfter(start.position, {{repair->move}}), m_texts).moves,
                   {warningAbout(paragraph(), words, message, {{words, whole}}, m_post.source)},
                   repair->move};
}

/// Whether there is reason enough to believe that the run starts there, and that the word which fails is a move.
bool Diagnosis::isEvidentFault(const Start& start, const Playback& playback, int support) const {
    const int failed = playback.size();
    const bool isMove = m_run.moves[failed].isNumbered() || failed + 1 < m_run.size() || m_texts[failed].size() > 2;
    if ((!isMove && support == 0) || (m_run.lacksDot && failed == 0))
        return false;
    if (start.kind > Start::Kind::Near)
        return failed + support >= 4;
    const bool isTip = start.kind == Start::Kind::Tip;
    const bool isExpected =
        (m_run.isBold && m_context.continuesMainLine(m_run)) || playback.outcome == ReadMove::Outcome::Ambiguous;
    return failed + support + (isTip ? 1 : 0) >= 2 || (isTip && isExpected);
}

Problem Diagnosis::misprintProblem(const Start& start, const Playback& playback,
                                   const std::optional<Repair>& repair) const {
    const int failed = playback.size();
    const int blamed = repair ? repair->index : failed;
    const int ply = plyOf(start.position);
    const QString message = blamed == failed ? moveError(playback.outcome, numbered(failed, ply + failed))
                                             : Tr::tr("After %1, %2 cannot be played.")
                                                   .arg(numbered(blamed, ply + blamed), numbered(failed, ply + failed));
    Replacements fix;
    if (repair) {
        const Position position = positionAfter(start.position, std::span(playback.moves).first(blamed));
        fix = {{m_run.moves[blamed].move, m_style.textOf(position, repair->move)}};
    }
    return warningAbout(paragraph(), m_run.moves[blamed].words, message, fix, m_post.source);
}

/// The run goes on past each fault that only one repair explains.
Reading Diagnosis::withMisprints(const Start& start) const {
    constexpr size_t mostFaults = 4;
    Sequel repaired = sequel();
    Reading reading{start};
    while (true) {
        const Playback playback = playBack(start.position, MoveTexts(repaired.texts).first(m_run.size()));
        reading.moves = playback.moves;
        if (playback.size() == m_run.size() || reading.problems.size() == mostFaults)
            return reading;
        std::optional<Repair> repair = findMisprint(start.position, playback, repaired);
        if (!isEvidentFault(start, playback, repair ? repair->support : 0))
            return start.kind > Start::Kind::Near && playback.size() < 3 ? Reading() : reading;
        // Either of two rooks may lead to the same game.
        constexpr int longSupport = 6;
        const bool isAmbiguous = playback.outcome == ReadMove::Outcome::Ambiguous;
        const bool isSure = repair && (repair->isUnique ? repair->support > 0
                                                        : isAmbiguous && repair->index == playback.size() &&
                                                              repair->support >= longSupport);
        // An earlier move is blamed only if nothing else explains the run.
        if (repair && repair->index < playback.size() && !isSure)
            repair.reset();
        reading.problems.push_back(misprintProblem(start, playback, repair));
        if (!isSure)
            return reading;
        repaired.texts[repair->index] =
            moveText(positionAfter(start.position, std::span(playback.moves).first(repair->index)), repair->move);
    }
}

std::optional<Reading> Diagnosis::bestReading(const std::vector<Start>& starts) const {
    if (std::optional<Reading> reading = wrongNumber())
        return reading;
    if (std::optional<Reading> reading = missingMove())
        return reading;
    const Start* furthest = nullptr;
    Playback best;
    for (const Start& start : starts) {
        Playback playback = playBack(start.position, m_texts);
        // A start from afar has to get clearly further.
        const int lead = start.kind > Start::Kind::Near ? 2 : 1;
        if (playback.size() < m_run.size() && (!furthest || playback.size() >= best.size() + lead)) {
            furthest = &start;
            best = std::move(playback);
        }
    }
    return furthest ? std::optional(withMisprints(*furthest)) : std::nullopt;
}

} // namespace boardmark::chess
