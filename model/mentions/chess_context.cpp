#include "model/mentions/chess_context.h"

namespace boardmark::chess {

/// Collects the starts at one ply, without repeats.
class Context::StartList {
public:
    StartList(const Context& context, int ply, QStringView firstMove)
        : m_context(context), m_lines(context.m_lines), m_ply(ply), m_firstMove(firstMove) {}

    void add(Start::Kind kind, int node) {
        const int ply = m_ply - (kind == Start::Kind::Threat ? 1 : 0);
        if (node != Lines::none && m_lines.plyOf(node) == ply &&
            std::ranges::find(starts, node, &Start::node) == starts.end())
            starts.push_back(m_context.startAt(kind, node));
    }

    void addLine(int tip) {
        add(Start::Kind::Tip, tip);
        add(Start::Kind::Near, m_lines.ancestorAt(tip, m_ply));
    }

    void addDiagram(Start::Kind kind, int diagram) {
        Figures& figures = m_context.m_figures;
        if (!figures.at(diagram) || std::ranges::find(m_diagrams, diagram) != m_diagrams.end())
            return;
        m_diagrams.push_back(diagram);
        const int node = figures.reachedNodeOf(diagram);
        if (node != Lines::none && m_lines.plyOf(node) == m_ply)
            return add(kind, node);
        // Moves may be numbered from 1 again at any diagram, but by no other new count.
        if (node != Lines::none && (m_ply > 1 || node == Lines::start || m_lines.plyOf(node) % 2 != m_ply % 2))
            return;
        if (const std::optional<Position> position = figures.positionAt(diagram, m_ply, m_firstMove))
            starts.push_back({kind, Lines::none, *position});
    }

    std::vector<Start> starts;

private:
    const Context& m_context;
    const Lines& m_lines;
    int m_ply;
    QStringView m_firstMove;
    std::vector<int> m_diagrams;
};

Start Context::startAt(Start::Kind kind, int node) const {
    Start start{kind, node, m_lines.positionOf(node)};
    if (kind == Start::Kind::Threat)
        start.position.pass();
    return start;
}

void Context::enterSection(int section, int position) {
    if (std::exchange(m_section, section) == section)
        return;
    m_sectionStart = position;
    m_reader.mainEmphasis = Emphasis::None;
}

void Context::passDiagram(int diagram) {
    constexpr size_t mostFresh = 4;
    Figures::Figure* figure = m_figures.at(diagram);
    if (!figure)
        return;
    figure->lastNode = m_reader.latest;
    figure->mainNode = m_reader.main;
    m_reader.freshDiagrams.insert(m_reader.freshDiagrams.begin(), diagram);
    m_reader.freshDiagrams.resize(std::min(m_reader.freshDiagrams.size(), mostFresh));
}

void Context::passGame(int diagram, int end) {
    m_reader.freshDiagrams = {diagram};
    m_reader.last = {m_reader.latest = m_reader.main = end};
    m_reader.mainEmphasis = Emphasis::Bold;
}

bool Context::passRun(const MoveRun& run, int end, bool isThreat) {
    const bool isMain = !isThreat && isMainLine(run, m_lines.ancestorAt(end, run.ply));
    if (isMain) {
        m_reader.main = end;
        m_reader.mainEmphasis = emphasisOf(run);
    }
    (run.brackets == MoveRun::none ? m_reader.last : m_lastInBrackets[run.brackets]) = {end, run.paragraph};
    m_reader.latest = end;
    m_reader.freshDiagrams.clear();
    return isMain && !m_outside;
}

void Context::noteNode(int node) {
    for (; m_notedNodes <= node; ++m_notedNodes)
        m_nodesByPly[m_lines.plyOf(m_notedNodes)].push_back(m_notedNodes);
}

Context::Emphasis Context::emphasisOf(const MoveRun& run) const {
    if (run.brackets != MoveRun::none)
        return Emphasis::None;
    if (run.isBold || m_post.paragraphs[run.paragraph].kind == MappedParagraph::Kind::Heading)
        return Emphasis::Bold;
    return run.opensParagraph ? Emphasis::OwnParagraph : Emphasis::None;
}

bool Context::continuesMainLine(const MoveRun& run) const {
    return m_reader.mainEmphasis != Emphasis::None && emphasisOf(run) >= m_reader.mainEmphasis;
}

bool Context::isMainLine(const MoveRun& run, int start) const {
    constexpr int shortestGame = 10;
    if (run.brackets != MoveRun::none)
        return false;
    const bool startsAnew =
        start != Lines::none && m_lines.parentOf(start) == Lines::none &&
        (m_reader.main == Lines::none || !m_lines.leadsTo(start, m_reader.main) || run.size() >= shortestGame);
    // A game that is set in one paragraph goes on after each bracket.
    const bool resumes = start == m_reader.main && m_reader.last.node == m_reader.main &&
                         m_reader.last.paragraph == run.paragraph && m_reader.mainEmphasis == Emphasis::OwnParagraph &&
                         m_reader.latest != m_reader.main;
    return startsAnew || resumes || m_reader.main == Lines::none ||
           (emphasisOf(run) >= m_reader.mainEmphasis &&
            (emphasisOf(run) != Emphasis::None || start == m_reader.main || start == Lines::start));
}

Context::Last Context::lastFor(const MoveRun& run) const {
    for (int pair = run.brackets; pair != MoveRun::none; pair = m_runs.outerBrackets[pair]) {
        if (m_lastInBrackets[pair].node != Lines::none)
            return m_lastInBrackets[pair];
    }
    return m_reader.last;
}

/// Whether a diagram brings in a new position, rather than illustrating the lines so far.
bool Context::isApartFromLines(int diagram) const {
    constexpr size_t mostChanged = 8;
    constexpr int fewestPieces = 16;
    const Position& position = m_figures.at(diagram)->position;
    const auto isClose = [&](int node) {
        return node != Lines::none && countOfPieces(position) >= fewestPieces &&
               differingSquares(m_lines.positionOf(node), position).size() <= mostChanged;
    };
    return m_figures.reachedNodeOf(diagram) == Lines::none && !isClose(m_reader.latest) && !isClose(m_reader.main);
}

std::vector<Start> Context::startsFor(const MoveRun& run, QStringView firstMove) const {
    using Kind = Start::Kind;
    constexpr int piecesInOpening = 26;
    constexpr int shortestFromAfar = 3;
    constexpr int mostEarlier = 24;
    const int tip = tipFor(run);
    if (!run.moves.front().isNumbered() && run.mayResume) {
        const bool fits = tip != Lines::none && (run.ply == MoveRun::none || run.ply == m_lines.plyOf(tip));
        if (run.ply == 0)
            return {startAt(Kind::Near, Lines::start)};
        return fits ? std::vector{startAt(Kind::Tip, tip)} : std::vector<Start>();
    }
    StartList list(*this, std::max(run.ply, 0), firstMove);
    const MappedParagraph& paragraph = m_post.paragraphs[run.paragraph];
    for (const int diagram : m_reader.freshDiagrams) {
        const Figures::Figure& figure = *m_figures.at(diagram);
        const bool agrees = figure.isWhitesTurn != (run.ply % 2 == 1) && figure.ply.value_or(run.ply) == run.ply;
        const bool isOpening = run.ply <= 1 && countOfPieces(figure.position) >= piecesInOpening;
        if (isApartFromLines(diagram) && (agrees || run.ply <= 1) && !isOpening)
            list.addDiagram(Kind::Near, diagram);
    }
    if (continuesMainLine(run))
        list.add(Kind::Tip, m_reader.main);
    // A new paragraph returns to a main line that stands out, unless it is inside a side line.
    const bool isInSideLine = run.brackets != MoveRun::none && m_lastInBrackets[run.brackets].node != Lines::none;
    const bool returns =
        continuesMainLine(run) || (!isInParagraphOfTip(run) && !isInSideLine && tip == m_reader.last.node);
    if (isInSideLine)
        list.add(Kind::Tip, tip);
    for (const int diagram : m_reader.freshDiagrams)
        list.add(Kind::Tip, m_figures.reachedNodeOf(diagram));
    if (!returns || m_reader.mainEmphasis == Emphasis::None)
        list.add(Kind::Tip, tip);
    for (const int diagram : m_reader.freshDiagrams) {
        if (m_figures.at(diagram)->ply == run.ply)
            list.addDiagram(Kind::Near, diagram);
    }
    if (returns)
        list.addLine(m_reader.main);
    list.addLine(tip);
    list.addLine(m_reader.main);
    list.add(Kind::Near, Lines::start);
    for (const int diagram : m_reader.freshDiagrams)
        list.addDiagram(Kind::Near, diagram);
    if (run.ply == MoveRun::none)
        return list.starts;
    list.addLine(m_reader.latest);
    if (!run.isAdjacent && !continuesMainLine(run)) {
        list.add(Kind::Threat, tip);
        list.add(Kind::Threat, m_reader.main);
        // A move may be explained by the threat that it met.
        if (isInParagraphOfTip(run) && m_lines.plyOf(tip) == run.ply)
            list.add(Kind::Threat, m_lines.parentOf(tip));
    }
    // A single move is legal in too many positions to be looked for in other sections.
    const std::vector<int> none;
    const auto known = m_nodesByPly.constFind(run.ply);
    const std::vector<int>& earlier = known == m_nodesByPly.constEnd() ? none : *known;
    for (auto node = earlier.rbegin(); node != earlier.rend() && node - earlier.rbegin() < mostEarlier; ++node) {
        if (run.size() >= shortestFromAfar || m_figures.placeOf(*node) >= m_sectionStart || earlier.size() == 1)
            list.add(Kind::Far, *node);
    }
    for (const int step : {-1, 0, -2, 1, -3}) {
        const int diagram = paragraph.diagramsBefore + step;
        if (m_figures.at(diagram) && (m_post.figures[diagram].section == paragraph.section || run.size() > 1))
            list.addDiagram(Kind::Far, diagram);
    }
    return list.starts;
}

std::vector<Start> Context::laterStartsFor(const MoveRun& run, QStringView firstMove, int nextNode) const {
    const MappedParagraph& paragraph = m_post.paragraphs[run.paragraph];
    StartList list(*this, run.ply, firstMove);
    const auto addLineOf = [&](int diagram) {
        if (const Figures::Figure* figure = m_figures.at(diagram);
            figure && m_post.figures[diagram].section == paragraph.section)
            list.addLine(m_figures.reachedNodeOf(diagram));
    };
    if (paragraph.isInDiagram() && m_figures.at(paragraph.diagramsBefore - 1)) {
        const int own = paragraph.diagramsBefore - 1;
        addLineOf(own);
        list.addLine(m_figures.at(own)->mainNode);
        list.addLine(m_figures.at(own)->lastNode);
    }
    list.addLine(nextNode);
    addLineOf(paragraph.diagramsBefore);
    addLineOf(paragraph.diagramsBefore - 1);
    list.add(Start::Kind::Near, Lines::start);
    return list.starts;
}

} // namespace boardmark::chess
