// Works out why a run of chess moves cannot be played. It blames the author only if one repair explains the run.
#pragma once

#include "model/mentions/chess_context.h"
#include "model/mentions/chess_repairs.h"

namespace boardmark::chess {

/// How a run is played.
struct Reading {
    Start start;
    /// As far as they can be placed.
    std::vector<std::optional<Move>> moves;
    std::vector<Problem> problems;
    /// A move that the text leaves out before the run.
    std::optional<Move> omitted;
};

class Diagnosis {
public:
    /// `texts` are the moves of every run in English letters. `diagrams` is as in `Sequel`.
    Diagnosis(const PostWords& post, const MoveRuns& runs, std::span<const QStringList> texts, size_t index,
              const Context& context, const Mentions& mentions, const QSet<size_t>& diagrams)
        : m_post(post), m_runs(runs), m_allTexts(texts), m_index(index), m_run(runs.all[index]), m_texts(texts[index]),
          m_context(context), m_lines(mentions.lines), m_style(mentions.style), m_diagrams(diagrams) {}

    std::optional<Reading> wrongNumber() const;
    /// With a wrong number, a missing move or a misprint, or else as far as the run can be played.
    std::optional<Reading> bestReading(const std::vector<Start>& starts) const;

private:
    bool isPlausibleShift(const Start& start) const;
    Problem numberProblem(int ply) const;
    std::optional<Reading> missingMove() const;
    Reading withMisprints(const Start& start) const;
    bool isEvidentFault(const Start& start, const Playback& playback, int support) const;
    Problem misprintProblem(const Start& start, const Playback& playback, const std::optional<Repair>& repair) const;
    Sequel sequel() const;
    const MappedParagraph& paragraph() const { return m_post.paragraphs[m_run.paragraph]; }
    QString numbered(int index, int ply) const;

    const PostWords& m_post;
    const MoveRuns& m_runs;
    std::span<const QStringList> m_allTexts;
    size_t m_index;
    const MoveRun& m_run;
    const QStringList& m_texts;
    const Context& m_context;
    const Lines& m_lines;
    const MoveStyle& m_style;
    const QSet<size_t>& m_diagrams;
};

} // namespace boardmark::chess
