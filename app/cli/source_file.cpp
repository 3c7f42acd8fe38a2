#include "app/cli/source_file.h"

#include "app/cli/console.h"
#include "app/io/files.h"
#include "model/games/rules.h"
#include "model/text/tr.h"
#include "parsers/editing/revising.h"
#include "parsers/registry/dialects.h"
#include "parsers/registry/mentions.h"

#include <QBuffer>
#include <QFile>

#include "parsers/exercises/post_exercises.h"
#include "parsers/exercises/record_exercises.h"
#include <climits>

namespace boardmark::cli {
namespace {

QStringList dialectIds() {
    QStringList ids;
    for (const Dialect* dialect : allDialects())
        ids += dialect->id();
    return ids;
}

Input load(const QString& path, const Arguments& arguments) {
    const Dialect* dialect = dialectNamed(arguments.choice("prose", dialectIds()));
    return orFail(readInput(orFail(path == u"-" ? readStandardInput() : readFile(path)), path,
                            arguments.text("encoding").toLatin1(), dialect));
}

bool selectsAllGames(const Arguments& arguments) {
    return arguments.text("game").toLower() == u"all";
}

GameFilter filterOf(const Arguments& arguments) {
    return {arguments.pair("rating", u'-', INT_MAX, 0), arguments.text("motif")};
}

RecordSelection selectionOf(const Arguments& arguments, const Record& record, RecordSelection selection) {
    arguments.allowOnlyOneOf({"at", "moves", "from-branch"});
    arguments.allowOnlyOneOf({"at", "figures", "from-branch"});
    arguments.allowOnlyOneOf({"split", "figures"});
    selection.game = selectsAllGames(arguments) ? 0 : arguments.number("game", 1, INT_MAX).value_or(1) - 1;
    selection.moveLimit =
        arguments.number(arguments.has("figures") ? "figures" : "split", 1, INT_MAX).value_or(selection.moveLimit);
    selection.movesAsProse = selection.withComments && !arguments.has("at");
    selection.numberFromOne = arguments.has("from-one");
    if (arguments.has("figures") && !record.showsNumberedMoves())
        arguments.reject(Tr::tr("--figures is for Go records."));
    if (arguments.has("split"))
        selection.kind = RecordSelection::Kind::Moves;
    if (arguments.has("figures"))
        selection.kind = RecordSelection::Kind::Figures;
    // A commented game in print has its variations, unless a part of it is asked for.
    const bool isPrinted =
        selection.variation == RecordSelection::allVariations || (selection.withComments && arguments.has("figures"));
    const std::array parts{"variation", "at", "moves", "from-branch"};
    const bool isWhole = std::ranges::none_of(parts, [&](const char* option) { return arguments.has(option); });
    if (arguments.text("variation").toLower() == u"all" || (isPrinted && isWhole && record.showsNumberedMoves())) {
        arguments.allowOnlyOneOf({"variation", "at", "moves"});
        selection.variation = RecordSelection::allVariations;
        return selection;
    }
    selection.variation = arguments.number("variation", 1, INT_MAX).value_or(1) - 1;
    if (const auto moves = arguments.pair("moves", u'-', INT_MAX)) {
        if (moves->first > moves->second)
            arguments.rejectValue("moves", Tr::tr("two numbers, such as %1").arg("2-3"));
        selection.first = moves->first;
        selection.last = moves->second;
    } else if (arguments.has("from-branch")) {
        selection.kind = RecordSelection::Kind::Branch;
    } else if (record.holdsProblems() && !arguments.has("at") && !selection.withComments) {
        selection.kind = RecordSelection::Kind::Position;
        selection.last = 0;
    } else if (arguments.has("at") || !(record.showsNumberedMoves() || selection.withComments)) {
        selection.kind = RecordSelection::Kind::Position;
        if (arguments.text("at").toLower() != u"end")
            selection.last = arguments.number("at", 0, INT_MAX);
    }
    return selection;
}

} // namespace

void SourceFile::addReadingOptions(Arguments& arguments) {
    arguments.add({"encoding"}, Tr::tr("Read the file in this encoding instead of detecting it."), "NAME");
    arguments.add({"prose"},
                  Tr::tr("Read the text between the diagrams in this markup: %1.").arg(dialectIds().join(u", ")),
                  "NAME");
}

void SourceFile::addOutputOption(Arguments& arguments) {
    arguments.add({"o", "output"}, Tr::tr("Write to this file instead of standard output."), "OUT");
}

void SourceFile::addRecordOptions(Arguments& arguments) {
    arguments.add({"game"}, Tr::tr("Which game to use, if the record has several."), "N|all");
    arguments.add({"rating"}, Tr::tr("Only the problems with a rating from A to B."), "A-B");
    arguments.add({"motif"}, Tr::tr("Only the problems with this theme, such as fork."), "NAME");
    arguments.add({"limit"}, Tr::tr("At most this many games or problems."), "N");
    arguments.add({"variation"}, Tr::tr("The line of play; 1 is the main line."), "N|all");
    arguments.add({"at"}, Tr::tr("The position after N moves (plies in chess), without move numbers."), "N|end");
    arguments.add({"moves"}, Tr::tr("Show moves A to B, numbered."), "A-B");
    arguments.add({"split"}, Tr::tr("Start a new Go diagram every N moves."), "N");
    arguments.add({"figures"}, Tr::tr("Make a captioned Go figure of every N moves."), "N");
    arguments.add({"from-branch"}, Tr::tr("Start the variation where it branches."));
    arguments.add({"from-one"}, Tr::tr("Number the Go moves from 1."));
    arguments.add({"pages"}, Tr::tr("The pages of a PDF to read diagrams from."), "A-B");
}

SourceFile::SourceFile(const QString& path, const Arguments& arguments)
    : m_name(path), m_input(load(path, arguments)), m_places(text()) {
    if (m_input.picture)
        readPicture(*m_input.picture, arguments);
    else if (arguments.takes("pages") && arguments.has("pages"))
        arguments.reject(Tr::tr("--pages is for pictures and PDFs, and %1 is not one.").arg(m_name));
}

void SourceFile::readPicture(const EncodedPicture& picture, const Arguments& arguments) {
    const auto refuse = [this](const QString& reason) { fail(cannotRead(m_name, reason).value()); };
    if (!arguments.takes("pages"))
        refuse(Tr::tr("This image does not carry a diagram's source."));
    const Result<PictureFile> file = PictureFile::open(picture);
    if (!file)
        refuse(file.error());
    m_hasPages = file->hasPages();
    const int single = arguments.text("pages").toInt();
    const auto [first, last] =
        single > 0 ? std::pair(single, single) : arguments.pair("pages", u'-', INT_MAX).value_or(std::pair(1, INT_MAX));
    if (first > last)
        arguments.rejectValue("pages", Tr::tr("two numbers, such as %1").arg("2-3"));
    if (first > file->pageCount())
        fail(Tr::tr("%1 has no page %2; the last is %3.").arg(m_name).arg(first).arg(file->pageCount()));

    const int end = std::min(last, file->pageCount());
    ProgressReport progress(end - first + 1);
    const Result<> read =
        readPages(*file, first - 1, end - 1, [&, start = first](int page, std::vector<PageDetection> found) {
            std::move(found.begin(), found.end(), std::back_inserter(m_detections));
            if (!progress.update(page + 2 - start))
                fail(Tr::tr("Cancelled."));
            return true;
        });
    if (!read)
        refuse(read.error());

    Excerpt& excerpt = m_input.found.excerpt;
    for (const PageDetection& detection : m_detections) {
        excerpt.passages.push_back({detection.diagram});
        QStringList cells;
        for (const Cell cell : detection.doubtful)
            cells += cellName(detection.diagram, cell);
        const int number = static_cast<int>(excerpt.passages.size());
        if (!cells.isEmpty() &&
            (!arguments.takes("diagram") || arguments.number("diagram", 1, INT_MAX).value_or(number) == number))
            excerpt.problems.push_back({{},
                                        Severity::Warning,
                                        Tr::tr("Diagram %1: %2")
                                            .arg(number)
                                            .arg(Tr::tr("The picture may be misread at %1.").arg(cells.join(u", ")))});
    }
    if (m_detections.empty())
        excerpt.problems.push_back({{}, Severity::Error, noDiagramMessage()});
}

std::vector<RecordPart> SourceFile::parts(const Arguments& arguments, const RecordSelection& usual) const {
    if (!m_input.record)
        return {};
    const RecordPart first{m_input.record, selectionOf(arguments, *m_input.record, usual),
                           arguments.takes("crop") && arguments.text("crop").toLower() == u"auto"};
    if (!takesSeveralGames(arguments, usual))
        return {first};
    const GameFilter filter = filterOf(arguments);
    const size_t most = arguments.number("limit", 1, INT_MAX).value_or(INT_MAX);
    std::vector<RecordPart> parts;
    for (int game = 0; game < m_input.record->gameCount() && parts.size() < most; ++game) {
        if (filter.isEmpty() || filter.accepts(m_input.record->info(game)))
            parts.emplace_back(first).selection.game = game;
    }
    if (parts.empty())
        fail(Tr::tr("%1 has no problem with that rating and theme.").arg(m_name));
    return parts;
}

bool SourceFile::takesSeveralGames(const Arguments& arguments, const RecordSelection& usual) const {
    const auto hasAny = [&](std::initializer_list<const char*> options) {
        return std::ranges::any_of(options, [&](const char* option) { return arguments.has(option); });
    };
    if (arguments.has("game"))
        return selectsAllGames(arguments);
    const bool choosesMoves = hasAny({"at", "moves"}) || arguments.text("variation").toInt() > 0;
    const bool isStudy = usual.kind == RecordSelection::Kind::Commentary &&
                         m_input.record->gameCount() <= mostGamesInArticle && !arguments.has("from-branch");
    return hasAny({"rating", "motif", "limit"}) || m_input.record->holdsProblems() ||
           ((m_isForProblems || isStudy) && !choosesMoves);
}

std::vector<Exercise> SourceFile::exercises(const std::vector<RecordPart>& games) const {
    std::vector<Exercise> all = spans().empty() ? std::vector<Exercise>() : exercisesIn(post());
    for (const RecordPart& game : games)
        std::ranges::move(exercisesOf(game), std::back_inserter(all));
    const std::vector<CommentedDiagram>& found = m_input.found.excerpt.passages;
    for (int index = 0; spans().empty() && index < std::ssize(found); ++index)
        all.push_back(exerciseOf(found[index].diagram, index));
    return all;
}

Problem SourceFile::warningOn(const Exercise& exercise, int number, const QString& message) const {
    const bool isOfGame = m_input.record && exercise.source < m_input.record->gameCount();
    const TextRange place = isOfGame          ? m_input.record->rangeOf(exercise.source)
                            : spans().empty() ? TextRange()
                                              : spans()[exercise.source].range;
    return {place, Severity::Warning, Tr::tr("Problem %1: %2").arg(number).arg(message)};
}

std::optional<Excerpt> SourceFile::excerpt(const Arguments& arguments, const RecordSelection& usual) const {
    if (!m_input.record) {
        for (const char* option : {"game", "variation", "at", "moves", "split", "figures", "from-branch", "from-one",
                                   "rating", "motif", "limit"}) {
            if (arguments.has(option))
                arguments.reject(Tr::tr("--%1 is for game records, and %2 is not one.").arg(option, m_name));
        }
        return spans().empty() ? std::optional(m_input.found.excerpt) : std::nullopt;
    }
    const std::vector<RecordPart> chosen = parts(arguments, usual);
    if (chosen.size() > 1)
        return combinedExcerpt(chosen);
    const Record& record = *m_input.record;
    const RecordSelection& selection = chosen.front().selection;
    if (selection.game >= record.gameCount())
        fail(Tr::tr("%1 has no game %2; the last is %3.").arg(m_name).arg(selection.game + 1).arg(record.gameCount()));
    const std::vector<Variation> variations = record.variations(selection.game);
    if (selection.variation >= static_cast<int>(variations.size()))
        fail(Tr::tr("%1 has no variation %2; the last is %3.")
                 .arg(m_name)
                 .arg(selection.variation + 1)
                 .arg(variations.size()));

    const int moveCount = variations[std::max(selection.variation, 0)].moveCount;
    Excerpt excerpt = chosen.front().excerpt();
    const bool withinGame = selection.last && *selection.last <= moveCount && !excerpt.passages.empty();
    for (Problem& problem : excerpt.problems)
        problem.severity = withinGame ? Severity::Warning : problem.severity;
    const int needed = arguments.has("moves") ? selection.first : selection.last.value_or(0);
    if (needed > moveCount && excerpt.problems.empty())
        fail(Tr::tr("%1 has no move %2; the last is %3.").arg(m_name).arg(needed).arg(moveCount));
    if (selection.withComments && record.gameCount() > 1 && !arguments.has("game") &&
        !takesSeveralGames(arguments, usual))
        excerpt.problems.push_back(
            {{},
             Severity::Warning,
             Tr::tr("This is the first of %1 games. For all of them, add --game all.").arg(record.gameCount())});
    return excerpt;
}

std::pair<int, int> SourceFile::chosen(const Arguments& arguments, size_t count) const {
    const std::optional<int> number = arguments.number("diagram", 1, INT_MAX);
    if (count == 0)
        fail(noDiagramMessage());
    if (number > static_cast<int>(count))
        fail(Tr::tr("%1 has no diagram %2; the last is %3.").arg(m_name).arg(*number).arg(count));
    return number ? std::pair(*number - 1, *number) : std::pair(0, static_cast<int>(count));
}

void SourceFile::forEachDiagram(const Mentions& mentions, const Visit& visit) const {
    const Post post = this->post();
    PostTree tree;
    for (int index = 0; index < post.count(); ++index) {
        const Parsed parsed = post.parse(index);
        tree.append(historyOf(parsed.diagram));
        std::vector<Problem> problems = withRepeatsMerged(parsed.problems);
        if (const std::optional<ContinuityError> error = tree.continuityErrorOf(index))
            problems.push_back(problemOf(*error, post, index));
        for (Problem& problem : problems)
            problem.range = problem.range.shifted(spans()[index].range.begin);
        const MoveTree& related = gameOf(parsed.diagram) == Game::Chess ? mentions.chessDiagrams : tree;
        visit(spans()[index], parsed.diagram, related.parentLinkOf(index), problems);
    }
}

Mentions SourceFile::mentions() const {
    return m_input.dialect ? mentionsOf(post()) : Mentions();
}

std::vector<Problem> SourceFile::problemsOf(const Span& span) const {
    std::vector<Problem> problems = withRepeatsMerged(span.reader().parse(span.range.in(text())).problems);
    for (Problem& problem : problems)
        problem.range = problem.range.shifted(span.range.begin);
    return problems;
}

QString SourceFile::describe(const Problem& problem) {
    return describe(placeOf(problem.range.begin), problem.severity, problem.message);
}

QString SourceFile::describe(LineColumn place, std::optional<Severity> severity, const QString& message) const {
    // Tools match on these words, so they are not translated.

    return QStringLiteral("%1:%2:%3: %4: %5")
        .arg(m_name, QString::number(place.line), QString::number(place.column),
             !severity                     ? u"note"
             : severity == Severity::Error ? u"error"
                                           : u"warning",
             message);
}

std::vector<Problem> SourceFile::fileProblems() const {
    // Without diagrams, these come with `excerpt`.
    std::vector<Problem> problems = spans().empty() ? std::vector<Problem>() : m_input.found.excerpt.problems;
    const EncodingGuess& guess = m_input.guess;
    if (!guess.doubtful)
        return problems;
    QStringList sentences{guessWarning(guess), Tr::tr("If that is wrong, name the right one with --encoding.")};
    for (const QByteArray& other : guess.alternatives)
        sentences += Tr::tr("%1 gives “%2”.").arg(QString::fromLatin1(other), guess.preview(other));
    const auto* first = std::ranges::find_if(text(), [](QChar c) { return c.unicode() >= 0x80; });
    const int at = static_cast<int>(first - text().begin());
    problems.insert(problems.begin(), {{at, at}, Severity::Warning, sentences.join(u' ')});
    return problems;
}

QString SourceFile::path() const {
    return m_name == u"-" ? standardInputPath() : m_name;
}

bool SourceFile::isAt(const QString& path) const {
    return isFile(path) && isSameFile(this->path(), path);
}

bool SourceFile::report(const std::vector<Problem>& problems) {
    bool anyError = false;
    for (const Problem& problem : problems) {
        printError(describe(problem));
        anyError = anyError || problem.severity == Severity::Error;
    }
    return anyError;
}

QString SourceFile::noDiagramMessage() const {
    return Tr::tr("There is no diagram in %1.").arg(m_name);
}

void SourceFile::checkMayReplace(const QString& path) const {
    if (m_input.isReadOnly() && isAt(path))
        fail(Tr::tr("%1 is a game record or an image, and is never overwritten.").arg(m_name));
}

void SourceFile::writeOutput(const ContentWriter& produce, const QString& path, const QByteArray& encoding) const {
    if (path.isEmpty() || path == u"-")
        return printOut(produce);
    checkMayReplace(path);
    if (encoding.isEmpty())
        return orFail(writeFile(path, produce));
    QBuffer whole;
    whole.open(QIODevice::WriteOnly);
    orFail(produce(whole).and_then([&] { return saveDocument(path, whole.data(), encoding); }));
}

} // namespace boardmark::cli
