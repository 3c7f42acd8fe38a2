// Opens the input of a command, and reports problems with their line and column.
#pragma once

#include "app/cli/arguments.h"
#include "app/io/checked_output.h"
#include "app/io/picture_file.h"
#include "model/mentions/mention.h"
#include "model/tree/post_tree.h"
#include "parsers/api/post.h"
#include "parsers/registry/classify.h"
#include "parsers/registry/collecting.h"

#include "model/exercises/exercise.h"
#include <functional>

namespace boardmark::cli {

/// A command's FILE: a document, an image with embedded source, a picture, a plain ASCII board or a game record.
class SourceFile {
public:
    static void addReadingOptions(Arguments& arguments);
    static void addOutputOption(Arguments& arguments);
    static void addRecordOptions(Arguments& arguments);

    /// `-` is standard input. Throws if it cannot be read.
    SourceFile(const QString& path, const Arguments& arguments);

    /// The diagrams recognised in a picture, in the same order as in `excerpt`.
    const std::vector<PageDetection>& detections() const { return m_detections; }
    bool hasPages() const { return m_hasPages; }
    const QString& name() const { return m_name; }
    const Input& input() const { return m_input; }
    const QString& text() const { return m_input.record ? m_input.record->text() : m_input.document.text; }
    const std::vector<Span>& spans() const { return m_input.spans; }
    Post post() const { return {text(), spans(), m_input.dialect}; }

    /// The part of a record that the options select, or the boards found in a picture or plain text. Nothing for a
    /// document with diagrams. An error after the requested moves becomes a warning.
    std::optional<Excerpt> excerpt(const Arguments& arguments, const RecordSelection& usual) const;
    /// The parts that the record options select, one per game. `usual` supplies the defaults.
    std::vector<RecordPart> parts(const Arguments& arguments, const RecordSelection& usual) const;

    /// From now on, all games of a record are taken unless the options choose one or its moves.
    void readAsProblems() { m_isForProblems = true; }
    /// The problems of a document or picture, or else of those games.
    std::vector<Exercise> exercises(const std::vector<RecordPart>& games) const;
    /// At the problem's diagram or game. `number` counts from 1.
    Problem warningOn(const Exercise& exercise, int number, const QString& message) const;

    /// The indexes [first, last) that `--diagram` selects from `count` diagrams. Throws if there are none.
    std::pair<int, int> chosen(const Arguments& arguments, size_t count) const;

    /// Receives each diagram, its link to its parent, and its problems, including continuity errors.
    using Visit =
        std::function<void(const Span&, const Diagram&, const std::optional<ParentLink>&, const std::vector<Problem>&)>;
    void forEachDiagram(const Mentions& mentions, const Visit& visit) const;
    /// Empty unless it is a document.
    Mentions mentions() const;
    /// Ranges are relative to `text`.
    std::vector<Problem> problemsOf(const Span& span) const;
    /// "FILE:LINE:COLUMN: warning: message", or "note" without a severity.
    QString describe(LineColumn place, std::optional<Severity> severity, const QString& message) const;
    QString describe(const Problem& problem);
    LineColumn placeOf(int position) { return m_places.placeOf(position); }
    /// Problems of no single diagram: a guessed encoding, and positions of other games that stand beside diagrams.
    std::vector<Problem> fileProblems() const;
    /// Prints problems on standard error, and says whether any is an error.
    bool report(const std::vector<Problem>& problems);
    QString noDiagramMessage() const;

    /// Like `name`, but with the system's path for standard input.
    QString path() const;
    bool isAt(const QString& path) const;
    /// Throws if `path` is this file and that is a record or image, which text must never replace.
    void checkMayReplace(const QString& path) const;
    /// Writes a command's output to `path`, or to standard output if that is empty or `-`. With an `encoding`, the
    /// output is a document and is refused if it could not be opened again.
    void writeOutput(const ContentWriter& produce, const QString& path, const QByteArray& encoding = {}) const;

private:
    bool takesSeveralGames(const Arguments& arguments, const RecordSelection& usual) const;
    void readPicture(const EncodedPicture& picture, const Arguments& arguments);

    QString m_name;
    Input m_input;

    LineColumnFinder m_places;
    std::vector<PageDetection> m_detections;
    bool m_hasPages = false;
    bool m_isForProblems = false;
};

} // namespace boardmark::cli
