#include "app/cli/commands.h"
#include "app/cli/diagram_json.h"
#include "app/cli/source_file.h"
#include "model/chess/fields.h"
#include "model/games/rules.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace boardmark::cli {
namespace {

QJsonObject placeJson(const PageDetection& detection, bool hasPages) {
    const QRect box = pictures::boundsOf(detection.corners).toRect();
    QJsonArray doubtful;
    for (const Cell cell : detection.doubtful)
        doubtful.append(QJsonArray{cell.x() + 1, cell.y() + 1});
    QJsonObject json{{"box", QJsonArray{box.x(), box.y(), box.width(), box.height()}}, {"doubtful", doubtful}};
    if (hasPages)
        json["page"] = detection.page + 1;
    return json;
}

QJsonObject exerciseJson(Exercise exercise, bool isOfRecord) {
    QJsonObject json{{"diagram", exercise.source + 1}};
    const auto fails = [](const AnswerLine& line) { return line.role == AnswerLine::Role::Failure; };
    QJsonArray failures;
    for (const AnswerLine& line : exercise.lines) {
        if (fails(line))
            failures.append(QJsonObject{{"moves", QJsonArray::fromStringList(line.moves)}, {"words", line.text()}});
    }
    if (!failures.isEmpty())
        json["failures"] = failures;
    // In a post, all the prose that is not the question is the answer.
    if (isOfRecord)
        std::erase_if(exercise.lines, fails);
    const AnswerLine* solution = exercise.solution();
    const QString turn = !exercise.isWhiteToPlay ? "" : *exercise.isWhiteToPlay ? "white" : "black";
    for (const auto& [key, text] : {std::pair("turn", turn),
                                    {"introduction", exercise.introduction},
                                    {"name", exercise.name},
                                    {"question", textOf(exercise.question)},
                                    {"answer", exercise.answerText()}}) {
        if (!text.isEmpty())
            json[key] = text;
    }
    for (const auto& [key, list] :
         {std::pair("moves", solution ? solution->moves : QStringList()), {"doubts", exercise.doubts}}) {
        if (!list.isEmpty())
            json[key] = QJsonArray::fromStringList(list);
    }
    return json;
}

/// Prints one entry per line. Diagrams are streamed, since their JSON can be many times the file's size.
class JsonReport {
public:
    void addDiagram(const Diagram& diagram, const QString& format, int line,
                    const std::optional<ParentLink>& parentLink, const QJsonObject& more = {}) {
        QJsonObject json = std::visit([](const auto& value) { return diagramJson(value); }, diagram);
        for (auto entry = more.begin(); entry != more.end(); ++entry)
            json[entry.key()] = entry.value();
        json["format"] = format;
        json["line"] = line;
        if (parentLink)
            json["follows"] = QJsonObject{{"diagram", parentLink->parent + 1}, {"after", parentLink->after}};
        append(m_pending, json, !std::exchange(m_hasDiagrams, true));
        if (constexpr int chunk = 1 << 16; m_pending.size() > chunk)
            printOut(std::exchange(m_pending, {}));
    }

    void addProblem(LineColumn place, Severity severity, const QString& message) {
        m_failed = m_failed || severity == Severity::Error;
        append(m_problems,
               {{"line", place.line},
                {"column", place.column},
                {"severity", severity == Severity::Error ? "error" : "warning"},
                {"message", message}},
               m_problems.isEmpty());
    }

    void setDialect(const Dialect& dialect) { m_dialect = ",\n \"prose\": \"" + dialect.id().toLatin1() + '"'; }
    void setMentions(const Mentions& mentions, SourceFile& file) {
        m_mentions = ",\n \"mentions\": [";
        bool isFirst = true;
        for (const Mention& mention : mentions.all) {
            const MappedParagraph& paragraph = mentions.paragraphOf(mention);
            const bool mayBeNoMove = mention.isDoubtful && mention.colorWord.empty();
            if (!mention.isMove() || mayBeNoMove || paragraph.kind == MappedParagraph::Kind::Game)
                continue;
            const LineColumn place = file.placeOf(mention.range.begin);
            const bool isStone = paragraph.isStoneAt(mention.words.begin);
            QJsonObject json{
                {"line", place.line},
                {"column", place.column},
                {"text", (isStone ? mention.range.in(file.text()) : paragraph.at(mention.words)).toString()}};
            if (mention.node != Mention::none) {
                json["fen"] = fenOf(mentions.lines.positionOf(mention.node).diagram()).value_or(QString());
            } else if (mention.isPlaced()) {
                json["diagram"] = mention.diagram + 1;
                json["number"] = mention.number;
            }
            append(m_mentions, json, std::exchange(isFirst, false));
        }
        m_mentions += ']';
    }

    void setExercises(const std::vector<Exercise>& exercises, bool isOfRecord) {
        m_exercises = ",\n \"exercises\": [";
        for (const Exercise& exercise : exercises)
            append(m_exercises, exerciseJson(exercise, isOfRecord), &exercise == exercises.data());
        m_exercises += ']';
    }

    bool hasDiagrams() const { return m_hasDiagrams; }

    ExitStatus print() const {
        printOut(m_pending + "],\n \"problems\": [" + m_problems + ']' + m_mentions + m_exercises + m_dialect + "}\n");
        return m_failed || !hasDiagrams() ? Failed : Done;
    }

private:
    static void append(QByteArray& list, const QJsonObject& entry, bool isFirst) {
        list += (isFirst ? "\n  " : ",\n  ") + QJsonDocument(entry).toJson(QJsonDocument::Compact);
    }

    QByteArray m_pending = "{\"diagrams\": [";
    bool m_hasDiagrams = false;
    QByteArray m_problems;
    QByteArray m_mentions;
    QByteArray m_exercises;
    QByteArray m_dialect;
    bool m_failed = false;
};

void inspectFile(SourceFile& file, const Arguments& arguments, JsonReport& report) {
    const auto addProblems = [&](const std::vector<Problem>& problems) {
        for (const Problem& problem : problems)
            report.addProblem(file.placeOf(problem.range.begin), problem.severity, problem.message);
    };
    if (arguments.has("exercises")) {
        file.readAsProblems();
        report.setExercises(file.exercises(file.parts(arguments, {})), file.input().record != nullptr);
    }
    addProblems(file.fileProblems());
    if (const Dialect* dialect = file.input().dialect)
        report.setDialect(*dialect);
    if (const std::optional<Excerpt> excerpt = file.excerpt(arguments, {})) {
        PostTree tree;
        for (const CommentedDiagram& passage : excerpt->passages) {
            tree.append(historyOf(passage.diagram));
            const int index = tree.count() - 1;
            if (file.input().picture)
                report.addDiagram(passage.diagram, "picture", 1, tree.parentLinkOf(index),
                                  placeJson(file.detections()[index], file.hasPages()));
            else
                report.addDiagram(passage.diagram, file.input().importer->id(), 1, tree.parentLinkOf(index));
        }
        addProblems(excerpt->problems);
    }
    const Mentions mentions = file.mentions();
    file.forEachDiagram(mentions,
                        [&](const Span& span, const Diagram& diagram, const std::optional<ParentLink>& parentLink,
                            const std::vector<Problem>& problems) {
                            report.addDiagram(diagram, span.format->idOf(span.range.in(file.text())),
                                              file.placeOf(span.range.begin).line, parentLink);
                            addProblems(problems);
                        });
    addProblems(mentions.problems);
    if (arguments.has("mentions"))
        report.setMentions(mentions, file);
    if (!report.hasDiagrams() && !file.input().importer)
        printError("boardmark: " + file.noDiagramMessage());
}

} // namespace

ExitStatus inspect(Arguments& arguments) {
    arguments.add({"mentions"}, Tr::tr("Also list the moves that the prose and the captions name."));
    arguments.add({"exercises"}, Tr::tr("Also list the problems, as a handout would print them."));
    SourceFile::addRecordOptions(arguments);
    SourceFile::addReadingOptions(arguments);
    arguments.parse();
    JsonReport report;
    try {
        SourceFile file(arguments.operand(), arguments);
        inspectFile(file, arguments, report);
    } catch (const Failure& failure) {
        if (failure.status == WrongUsage)
            throw;
        printError("boardmark: " + failure.message);
        report.addProblem({}, Severity::Error, failure.message);
    }
    return report.print();
}

} // namespace boardmark::cli
