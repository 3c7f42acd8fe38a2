#include "tests/fuzz/checks.h"

#include "model/chess/overlays.h"
#include "model/chess/shaping.h"
#include "model/games/description.h"
#include "model/games/shaping.h"
#include "parsers/api/capabilities.h"
#include "parsers/editing/diagram_edits.h"
#include "parsers/editing/moving.h"
#include "parsers/editing/problems/marking.h"
#include "parsers/editing/rewriting.h"
#include "parsers/encoding/encoding.h"
#include "parsers/exercises/post_exercises.h"
#include "parsers/exercises/record_exercises.h"
#include "parsers/notation/moves/written_moves.h"
#include "parsers/pictures/image_source.h"
#include "parsers/records/ascii/ascii_board.h"
#include "parsers/records/sgf/sgf_writer.h"
#include "parsers/registry/classify.h"
#include "parsers/registry/dialects.h"
#include "parsers/registry/mentions.h"
#include "parsers/registry/registry.h"
#include "tests/fuzz/pictures.h"

#include <QSet>
#include <QStringConverter>

#include <algorithm>
#include <random>

namespace boardmark::fuzz {
namespace {

struct Broken {
    QString law;
};

#define REQUIRE(condition, context) ((condition) ? void() : throw Broken{QStringLiteral(#condition "\n") + (context)})

bool within(TextRange range, QStringView text) {
    return 0 <= range.begin && range.begin <= range.end && range.end <= text.size();
}

bool disjointWithin(Replacements replacements, TextRange limits) {
    sortReplacements(replacements);
    int reached = limits.begin;
    for (const Replacement& replacement : replacements) {
        if (replacement.range.begin < reached || replacement.range.length() < 0)
            return false;
        reached = replacement.range.end;
    }
    return reached <= limits.end;
}

void checkProblems(const std::vector<Problem>& problems, QStringView text) {
    for (const Problem& problem : problems) {
        REQUIRE(within(problem.range, text) && !problem.message.isEmpty(), problem.message);
        REQUIRE(!problem.fix || disjointWithin(problem.fix->replacements, {0, static_cast<int>(text.size())}),
                problem.message);
    }
}

void checkSourceMap(const Parsed& parsed, QStringView source) {
    const auto inSource = [&](TextRange range) { return within(range, source); };
    REQUIRE(parsed.cells.area() == areaOf(parsed.diagram), source.toString());
    REQUIRE(std::all_of(parsed.cells.begin(), parsed.cells.end(), inSource), source.toString());
    REQUIRE(std::all_of(parsed.captions.begin(), parsed.captions.end(), inSource), source.toString());
    checkProblems(parsed.problems, source);
}

bool hasUnknownInEveryRow(const go::Diagram& diagram) {
    QSet<int> rows;
    for (const Cell cell : CellsOf(diagram.points)) {
        if (diagram.points[cell].ground == go::Ground::Unknown)
            rows += cell.y();
    }
    return rows.size() == diagram.rows() && !diagram.edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge);
}

/// Law 3.
void checkWriting(const Format& format, const Diagram& fitted) {
    // Without tags, only a line of known symbols tells a diagram from a formula.
    if (format.id() == u"sl" && hasUnknownInEveryRow(std::get<go::Diagram>(fitted)))
        return;
    const QString written = format.write(fitted);
    const std::vector<Span> spans = scanAll(written);
    REQUIRE(spans.size() == 1 && spans.front().format->id() == format.id(), written);
    REQUIRE(format.parse(spans.front().range.in(written)).diagram == fitted, written);
}

QStringList codesOf(const Format& format) {
    if (format.game() == Game::Chess)
        return {"", "kl", "pd", "Q", "n", "xo", "ua", "x1", "al", "zd"};
    if (format.idOf({}) == u"sgf")
        return {".", "X", "O", "1", "0", "a", "W", "#", "@", "?", "C", "Z"};
    if (format.id() == u"goban")
        return {".", "b", "w1", "11", "bT", "A", "uA", "dr", "c", "X", "x"};
    if (format.id() == u"tiles")
        return {"B__", "W__", "___", "B1_ C_2", "WTR", "GMD", "GNW", "GHC", "G~A", "W~1"};
    return {".", ",", "X", "O", "1", "0", "a", "W", "#", "@", "?", "_", "*", "C", "Z"};
}

class Run {
public:
    Run(const QByteArray& bytes, int trials) : m_bytes(bytes), m_trials(trials), m_random(qChecksum(bytes)) {}

    void markup(const QStringList& ids) {
        m_text = decodeText(m_bytes, "UTF-8").value_or(DecodedText{QString::fromLatin1(m_bytes)}).text;
        m_spans = scanAll(m_text);
        int reached = 0;
        for (const Span& span : m_spans) {
            REQUIRE(within(span.range, m_text) && !span.range.empty() && span.range.begin >= reached, m_text);
            reached = span.range.end;
        }
        for (const size_t index : sample(m_spans.size())) {
            if (ids.contains(m_spans[index].format->id()))
                checkSpan(index);
        }
    }

    void prose() {
        markup({});
        const Post post{m_text, m_spans};
        const QString fault = brokenTreeLaw(m_text);
        REQUIRE(fault.isEmpty(), fault);
        const std::array starts{chess::withStartPosition({}).value_or(chess::Diagram())};
        const auto played = chess::playWritten(m_text, starts);
        REQUIRE(played || within(played.error().range, m_text), m_text);
        const std::vector<Span> shown = uncommentedSpans(post);
        const Mentions mentions = mentionsOf({m_text, shown, &dialectOf(post)});
        for (const Mention& mention : mentions.all)
            REQUIRE(within(mention.range, m_text), m_text);
        for (const Problem& problem : mentions.problems)
            REQUIRE(within(problem.range, m_text), m_text);
        if (!m_spans.empty())
            checkArranging(post);
    }

    void record(Game game) {
        const Result<Input> input = classify(m_bytes);
        const Record* record = input ? input->record.get() : nullptr;
        if (!record || record->game() != game)
            return;
        REQUIRE(record->gameCount() > 0, record->text());
        for (const size_t index : sample(record->gameCount())) {
            checkGame(*record, static_cast<int>(index));
            for (const Exercise& exercise : exercisesOf({input->record, {.game = static_cast<int>(index)}}))
                REQUIRE(!exercise.solution() || exercise.solution()->verdict != exercises::Verdict::Wrong,
                        record->text());
        }
    }

    void ascii() {
        const std::optional<DecodedText> opened = checkDecoding(guessEncoding(m_bytes).encoding);
        REQUIRE(classify(m_bytes) || m_bytes.contains('\0') || isImage(m_bytes) ||
                    QStringConverter::encodingForData(m_bytes),
                QString());
        const QList<QByteArray> encodings = encodingsWith("UTF-8");
        for (int trial = 0; trial < m_trials; ++trial)
            checkDecoding(encodings[below(encodings.size())]);
        const std::vector<CommentedDiagram> boards =
            readAsciiBoards(opened ? opened->text : QString()).excerpt.passages;
        for (const size_t index : sample(boards.size()))
            checkDiagram(boards[index].diagram);
    }

private:
    int below(size_t limit) { return static_cast<int>(m_random() % limit); }

    Result<Patch> patchOf(size_t index, const Diagram& wanted) const {
        return patchDiagram({m_text, m_spans}, static_cast<int>(index), wanted);
    }

    /// Checking every diagram of an input that holds hundreds would only slow the search.
    std::vector<size_t> sample(size_t count) {
        std::vector<size_t> indexes;
        for (size_t index = 0; index < count; index += 1 + below(std::max<size_t>(1, count / m_trials)))
            indexes.push_back(index);
        return indexes;
    }

    /// Law 1, for bytes.
    std::optional<DecodedText> checkDecoding(const QByteArray& encoding) const {
        std::optional<DecodedText> opened = decodeText(m_bytes, encoding);
        REQUIRE(!opened || encodeText(opened->text, opened->format) == m_bytes, opened->format.encoding);

        return opened;
    }

    void checkDiagram(const Diagram& diagram) {
        const QRect area = areaOf(diagram);
        REQUIRE(!area.isEmpty() && area.width() <= maxBoardSide && area.height() <= maxBoardSide, QString());
        REQUIRE(!titleOf(diagram).isEmpty(), QString());
        const Format& target = *allFormats()[below(allFormats().size())];
        if (target.game() == gameOf(diagram)) {
            const std::vector<Diagram> parts = target.fitAll(diagram).diagrams;
            checkWriting(target, parts[below(parts.size())]);
        } else if (const auto* figure = std::get_if<go::Diagram>(&diagram)) {
            const QString written = sgf::write(*figure).text;
            REQUIRE(classifyText(written).value().record, written);
        }
    }

    void checkArranging(const Post& post) {
        const auto leaves = [&](const Result<Patch>& patch, size_t count) {
            return !patch || scanAll(applied(m_text, patch->replacements())).size() == count;
        };
        const int from = below(m_spans.size());
        const int to = below(m_spans.size());
        REQUIRE(leaves(movePassage(post, from, to), m_spans.size()), m_text);
        REQUIRE(leaves(moveDiagram(post, from, to), m_spans.size()), m_text);
        REQUIRE(leaves(removeDiagrams(post, {from}), m_spans.size() - 1), m_text);
        REQUIRE(exercisesIn(post, {from}).size() <= 1, m_text);
        const auto mark = static_cast<ProblemMark>(below(3));
        REQUIRE(leaves(markProblemPart(post, m_spans[from].range.end - 1, mark), m_spans.size()), m_text);
    }

    void checkSpan(size_t index) {
        const Span& span = m_spans[index];
        const Format& format = span.reader();
        const QString source = span.range.in(m_text).toString();
        const Parsed parsed = format.parse(source);
        checkSourceMap(parsed, source);
        REQUIRE(!format.extras(source).contains(QString()), source);
        // Where the cells are uncertain or absent, there is no diagram to hold to the laws.
        if (!parsed.editable) {
            REQUIRE(!patchOf(index, parsed.diagram), source);
            return;
        }
        // A header that has no board under it yet is a diagram only where it stands.
        if (parsed.cells.empty()) {
            REQUIRE(patchOf(index, parsed.diagram).value().replacements().empty(), source);
            return;
        }
        // Law 1, for diagrams.
        const Fitted fitted = format.fit(parsed.diagram);
        REQUIRE(fitted.diagram == parsed.diagram && fitted.acceptable(), source);
        REQUIRE(format.patch(source, parsed.diagram).empty(), source);
        checkWriting(*span.format, span.format->fit(fitted.diagram).diagram);
        checkDiagram(parsed.diagram);
        for (int trial = 0; trial < m_trials; ++trial)
            checkEdit(index, parsed.diagram);
    }

    /// Law 2.
    void checkEdit(size_t index, const Diagram& diagram) {
        const Span& span = m_spans[index];
        const Format& format = span.reader();
        const Cell cell{below(areaOf(diagram).width()), below(areaOf(diagram).height())};
        if (!hasCell(diagram, cell))
            return;
        const QStringList codes = codesOf(format);
        const QString& code = codes[below(codes.size())];
        std::optional<Diagram> wanted = format.withCode(diagram, cell, code);
        REQUIRE(wanted, code);
        if (const auto* position = std::get_if<chess::Diagram>(&diagram); position && below(3) == 0)
            wanted = chess::withOverlayToggled(*position,
                                               {static_cast<chess::Hue>(below(4)), cell, below(2) ? cell : Cell()});
        const Result<Patch> patch = patchOf(index, *wanted);
        if (!patch)
            return;
        const QString edit = cellNumbers(cell) + '=' + code + '\n';
        REQUIRE(disjointWithin(patch->replacements(), span.range), edit);

        const QString text = applied(m_text, patch->replacements());
        const int growth = static_cast<int>(text.size() - m_text.size());
        std::vector<Span> expected = m_spans;
        expected[index].range.end += growth;
        for (size_t later = index + 1; later < expected.size(); ++later)
            expected[later].range = expected[later].range.shifted(growth);
        // The boards that show a game follow its start, so only the places are compared.
        const auto standAlike = [](const Span& a, const Span& b) {
            return a.range == b.range && a.format->id() == b.format->id();
        };
        const std::vector<Span> found = scanAll(text);
        REQUIRE(std::ranges::equal(found, expected, standAlike), edit + text);
        // An igo diagram takes back its change for the boards that go on from it.
        for (size_t later = index + 1; format.id() == u"igo" && later < found.size(); ++later)
            REQUIRE(found[later].reader().parse(found[later].range.in(text)).diagram ==
                        m_spans[later].reader().parse(m_spans[later].range.in(m_text)).diagram,
                    edit + text);
        REQUIRE(found[index].reader().parse(expected[index].range.in(text)).diagram ==
                    fitInPlace(format, span.range.in(m_text), format.normalizeEdit(diagram, *wanted)).diagram,
                edit + text);
    }

    void checkGame(const Record& record, int game) {
        const std::vector<Variation> variations = record.variations(game);
        REQUIRE(!variations.empty(), record.gameTitle(game));
        for (int trial = 0; trial < m_trials; ++trial) {
            RecordSelection selection{.game = game, .variation = below(variations.size())};
            const int moveCount = variations[selection.variation].moveCount;
            selection.kind = static_cast<RecordSelection::Kind>(below(6));
            selection.ticks = {{below(moveCount + 1), moveCount + below(2)}};
            selection.movesAsProse = below(2);
            selection.numberFromOne = below(2);
            REQUIRE(std::ssize(record.plies(game, selection.variation)) == moveCount + 1, record.gameTitle(game));
            selection.first = 1 + (below(2) ? below(moveCount + 2) : 0);
            selection.last = below(2) ? std::optional(below(moveCount + 2)) : std::nullopt;
            selection.moveLimit = below(2) ? below(12) : 0;
            selection.withComments = below(2);
            const Excerpt excerpt = record.excerpt(selection);
            checkProblems(excerpt.problems, record.text());
            REQUIRE(!excerpt.passages.empty() || !excerpt.problems.empty(), record.gameTitle(game));
            if (!excerpt.passages.empty())
                checkDiagram(excerpt.passages[below(excerpt.passages.size())].diagram);
        }
    }

    QByteArray m_bytes;
    int m_trials;
    std::minstd_rand m_random;
    QString m_text;
    std::vector<Span> m_spans;
};

} // namespace

QString brokenLaw(const QString& target, const QByteArray& bytes, int trials) {
    try {
        Run run(bytes, trials);
        if (target == u"forum")
            run.markup({"go", "sl"});
        else if (target == u"wiki")
            run.markup({"chess"});
        else if (target == u"fen")
            run.markup({"fen", "shortcode", "talkchess", "boardimage", "lichess-image"});
        else if (target == u"fences")
            run.markup({"markdown", "chesser", "pgn"});
        else if (target == u"sgf-post")
            run.markup({target, "sgf-fence"});
        else if (target == u"tiles" || target == u"goban" || target == u"latex" || target == u"igo" ||
                 target == u"psgo")
            run.markup({target});
        else if (target == u"pgn" || target == u"csv")
            run.record(Game::Chess);
        else if (target == u"sgf" || target == u"gib" || target == u"ngf" || target == u"ugf")
            run.record(Game::Go);
        else if (target == u"prose")
            run.prose();
        else if (target == u"pictures")
            return brokenPictureLaw(bytes);
        else if (target == u"ascii")
            run.ascii();
        else
            return "There is no target named “" + target + "”.";
    } catch (const Broken& broken) {
        return broken.law;
    }
    return {};
}

} // namespace boardmark::fuzz
