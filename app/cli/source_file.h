// Opens the input of a command, and reports problems at their place in it.
#pragma once

#include "app/cli/arguments.h"
#include "app/io/checked_output.h"
#include "app/io/picture_file.h"
#include "model/tree/post_tree.h"
#include "parsers/registry/classify.h"
#include "parsers/registry/collecting.h"
#include <functional>

namespace boardmark::cli {

/// The FILE of a command: a document, an image that carries one, a picture, a plain ASCII board or a game record.
class SourceFile {
public:
    static void addEncodingOption(Arguments& arguments);
    static void addOutputOption(Arguments& arguments);
    static void addRecordOptions(Arguments& arguments);

    /// `-` is standard input. Throws if it cannot be read.
    SourceFile(const QString& path, const Arguments& arguments);

    /// The diagrams that were read from a picture, which are also those of `excerpt`.
    const std::vector<PageDetection>& detections() const { return m_detections; }
    bool hasPages() const { return m_hasPages; }
    const QString& name() const { return m_name; }
    const Input& input() const { return m_input; }
    const QString& text() const { return m_input.record ? m_input.record->text() : m_input.document.text; }
    const std::vector<Span>& spans() const { return m_input.spans; }

    /// What the record options select from a record, or the plain ASCII boards of a text without diagrams. Nothing
    /// for a document. A fault after the moves that were asked for is only a warning.
    std::optional<Excerpt> excerpt(const Arguments& arguments, const RecordSelection& usual) const;
    /// What the record options select, game by game. `usual` has what they leave open.
    std::vector<RecordPart> parts(const Arguments& arguments, const RecordSelection& usual) const;

    /// The indices [first, last) that `--diagram` leaves of `count` diagrams. Throws if that is none.
    std::pair<int, int> chosen(const Arguments& arguments, size_t count) const;

    /// Gives each diagram with what it follows, and its problems, including those that only its neighbours reveal.
    using Visit =
        std::function<void(const Span&, const Diagram&, const std::optional<Descent>&, const std::vector<Problem>&)>;
    void forEachDiagram(const Visit& visit) const;
    /// Placed in `text`.
    std::vector<Problem> problemsOf(const Span& span) const;
    /// "FILE:LINE:COLUMN: warning: message"
    QString describe(TextPlace place, Severity severity, const QString& message) const;
    QString describe(const Problem& problem);
    TextPlace placeOf(int position) { return m_places.placeOf(position); }
    /// Problems of no single diagram: a guessed encoding, and positions of other games that stand beside diagrams.
    std::vector<Problem> fileProblems() const;
    /// Prints problems on standard error, and says whether any is an error.
    bool report(const std::vector<Problem>& problems);
    QString noDiagramMessage() const;

    /// By which the system knows it.
    QString path() const;
    bool isAt(const QString& path) const;
    /// Throws if `path` is this file and that is a record or image, which text must never replace.
    void protectFrom(const QString& path) const;
    /// Writes what was made of this file to `path`, or to standard output if that is empty or `-`. With an `encoding`
    /// it is a document, which must open again.
    void deliver(const Producer& produce, const QString& path, const QByteArray& encoding = {}) const;

private:
    void readPicture(const EncodedPicture& picture, const Arguments& arguments);

    QString m_name;
    Input m_input;

    PlaceFinder m_places;
    std::vector<PageDetection> m_detections;
    bool m_hasPages = false;
};

} // namespace boardmark::cli
