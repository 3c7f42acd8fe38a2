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
        if (node == Lines::none || (kind == Kind::Threat && isInCheck(m_lines.positionOf(node))))
            continue;
        const Start start = m_context.startAt(kind, node);
        if (Playback playback = isPlausibleShift(start) ? playBack(start.position, m_texts) : Playback();
            playback.size() == m_run.size() && playback.falseClaims == 0)
            return Reading{start, std::move(playback.moves), numberProblem(plyOf(start.position))};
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
    const bool breaksRun = m_run.isAdjacent && (m_run.size() > 1 || m_runs.all[m_index - 1].size() > 1);
    const int tip = breaksRun                            ? m_context.tipFor(m_run)
                    : m_context.continuesMainLine(m_run) ? m_context.mainTip()
                                                         : Lines::none;
    if (tip == Lines::none || m_lines.plyOf(tip) + 1 != m_run.ply)
        return std::nullopt;
    const Start start = m_context.startAt(Start::Kind::Tip, tip);
    const std::optional<Repair> repair = findOmission(start.position, sequel());
    if (!repair || (!breaksRun && !m_run.isBold && repair->support < 2))
        return std::nullopt;
    const TextRange words = m_run.moves.front().words;
    const QString message = Tr::tr("A move is missing before %1.").arg(paragraph().at(words));
    if (!repair->isUnique)
        return Reading{.problem = warningAbout(paragraph(), words, message, {}, m_post.source)};
    const bool needsNumber = !m_run.isAdjacent || start.position.whiteToMove();
    const QString whole = (needsNumber ? m_style.numberOf(m_run.ply - 1) : QString()) +
                          m_style.textOf(start.position, repair->move) + u' ' + paragraph().at(words).toString();
    return Reading{start,
                   {repair->moves.begin() + 1, repair->moves.end()},
                   warningAbout(paragraph(), words, message, {{words, whole}}, m_post.source),
                   repair->move};
}

Reading Diagnosis::illegalMove(const Start& start, const Playback& playback) const {
    const int failed = playback.size();
    const std::optional<Repair> repair = findMisprint(start.position, playback, sequel());
    const int support = repair ? repair->support : 0;
    const bool isTip = start.kind == Start::Kind::Tip;
    const bool isMove = m_run.moves[failed].isNumbered() || failed + 1 < m_run.size() || m_texts[failed].size() > 2;
    const bool isExpected = isTip && ((m_run.isBold && m_context.continuesMainLine(m_run)) ||
                                      playback.outcome == ReadMove::Outcome::Ambiguous);
    const bool isClear =
        start.kind <= Start::Kind::Near ? failed + support + (isTip ? 1 : 0) >= 2 || isExpected : failed + support >= 4;
    Reading reading{start, playback.moves};
    if (!isClear && start.kind > Start::Kind::Near && failed < 3)
        reading.moves.clear();
    if (!isClear || (!isMove && support == 0) || (m_run.lacksDot && failed == 0))
        return reading;
    // An earlier move is blamed only if nothing else explains the run.
    const bool isSure = repair && repair->isUnique && (support > 0 || repair->index == failed);
    const bool blamesEarlier = isSure && repair->index < failed;
    const int blamed = blamesEarlier ? repair->index : failed;
    const int ply = plyOf(start.position);
    QString message = moveError(playback.outcome, numbered(failed, ply + failed));
    if (blamesEarlier)
        message = Tr::tr("After %1, %2 cannot be played.")
                      .arg(numbered(blamed, ply + blamed), numbered(failed, ply + failed));
    Replacements fix;
    if (repair && repair->index == blamed) {
        Position position = start.position;
        for (const std::optional<Move>& move : std::span(playback.moves).first(blamed))
            play(position, move);
        fix = {{m_run.moves[blamed].move, m_style.textOf(position, repair->move)}};
    }
    if (isSure && support > 0)
        reading.moves = repair->moves;
    reading.problem = warningAbout(paragraph(), m_run.moves[blamed].words, message, fix, m_post.source);
    return reading;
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
    return furthest ? std::optional(illegalMove(*furthest, best)) : std::nullopt;
}

} // namespace boardmark::chess
