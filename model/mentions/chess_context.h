// What a reader has in mind when a run of moves begins, and so the positions that the run may start from.
#pragma once

#include "model/mentions/chess_figures.h"
#include "model/mentions/chess_runs.h"

namespace boardmark::chess {

/// A position that a run may start from.
struct Start {
    enum class Kind : quint8 {
        Tip,    ///< the end of the last run or of the main line
        Near,   ///< earlier on those lines, the initial position, or a diagram just before
        Threat, ///< a tip, after the other side has passed
        Far,
    };

    Kind kind = Kind::Near;
    /// `Lines::none` for a diagram that is on no line yet. For a threat, the node before the pass.
    int node = Lines::none;
    Position position;
};

class Context {
public:
    Context(const PostWords& post, const MoveRuns& runs, const Lines& lines, Figures& figures)
        : m_post(post), m_runs(runs), m_lines(lines), m_figures(figures), m_lastInBrackets(runs.outerBrackets.size()) {}

    /// These follow the text.
    void enterSection(int section, int position);
    void passDiagram(int diagram);
    void passGame(int diagram, int end);
    /// Says whether the run is on the main line of the text.
    bool passRun(const MoveRun& run, int end, bool isThreat);
    void noteNode(int node);
    /// The text goes on from that node with moves that could not be placed, so nothing there is missing.
    void noteCutShort(int node) { m_cutShort += node; }
    bool isCutShort(int node) const { return m_cutShort.contains(node); }
    /// A caption or footnote has a thread of its own, and leaves the reader's place in the text as it was.
    void enterAside() {
        m_outside = m_reader;
        m_reader.mainEmphasis = Emphasis::None;
    }
    void leaveAside() { m_reader = std::exchange(m_outside, std::nullopt).value_or(m_reader); }

    /// The likeliest first. A run without a number gets only those that it directly follows.
    std::vector<Start> startsFor(const MoveRun& run, QStringView firstMove) const;
    /// For a run that could not be placed, once the whole text is known.
    std::vector<Start> laterStartsFor(const MoveRun& run, QStringView firstMove, int nextNode) const;

    /// The end of the last run in the same brackets, or else outside them.
    int tipFor(const MoveRun& run) const { return lastFor(run).node; }
    int mainTip() const { return m_reader.main; }
    /// Whether the run stands out as the main line does, and so is expected to continue it.
    bool continuesMainLine(const MoveRun& run) const;
    bool isInParagraphOfTip(const MoveRun& run) const { return lastFor(run).paragraph == run.paragraph; }

    Start startAt(Start::Kind kind, int node) const;

private:
    class StartList;
    struct Last {
        int node = Lines::none;
        int paragraph = -1;
    };
    /// How a run stands out, in ascending order.
    enum class Emphasis : quint8 { None, OwnParagraph, Bold };

    struct Reader {
        /// Outside all brackets.
        Last last;
        /// The end of the last run, in whatever brackets.
        int latest = Lines::none;
        int main = Lines::none;
        Emphasis mainEmphasis = Emphasis::None;
        /// The diagrams since the last run, the latest first.
        std::vector<int> freshDiagrams;
    };

    Emphasis emphasisOf(const MoveRun& run) const;
    /// Whether it is set as a main line, or makes up the only one.
    bool isMainLine(const MoveRun& run, int start) const;
    Last lastFor(const MoveRun& run) const;
    bool isApartFromLines(int diagram) const;

    const PostWords& m_post;
    const MoveRuns& m_runs;
    const Lines& m_lines;
    Figures& m_figures;

    Reader m_reader;
    std::optional<Reader> m_outside;
    std::vector<Last> m_lastInBrackets;
    int m_section = 0;
    int m_sectionStart = 0;
    QHash<int, std::vector<int>> m_nodesByPly;
    int m_notedNodes = 0;
    QSet<int> m_cutShort;
};

} // namespace boardmark::chess
