#include "app/cli/commands.h"
#include "app/cli/source_file.h"
#include "model/chess/fields.h"
#include "model/chess/overlays.h"
#include "model/go/coordinates.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace boardmark::cli {
namespace {

// In the order of their enumerations.
constexpr std::array stoneNames{"", "black", "white", "half", "half-black", "half-white"};
constexpr std::array markNames{"", "circle", "square", "triangle", "cross", "diamond", "up", "down", "left", "right"};
constexpr std::array groundKeys{"", "star", "shaded", "blank", "edge", "blank", ""};
constexpr std::array<std::pair<Qt::Edge, const char*>, 4> edgeNames{
    {{Qt::TopEdge, "top"}, {Qt::BottomEdge, "bottom"}, {Qt::LeftEdge, "left"}, {Qt::RightEdge, "right"}}};

QJsonObject pointJson(const go::Diagram& diagram, Cell cell) {
    const go::Point& point = diagram.points[cell];
    QJsonObject json;
    if (point.stone != go::Stone::None)
        json["stone"] = stoneNames[static_cast<size_t>(point.stone)];
    if (point.isTerritory())
        json["territory"] = point.mark == go::Mark::BlackTerritory ? "black" : "white";
    else if (point.mark != go::Mark::None)
        json["mark"] = markNames[static_cast<size_t>(point.mark)];
    if (point.number)
        json["number"] = *point.number;
    if (point.label)
        json[point.ground == go::Ground::Unknown ? "unknown" : "label"] = point.labelText();
    if (const char* key = groundKeys[static_cast<size_t>(point.ground)]; *key)
        json[key] = true;
    if (point.dimmed)
        json["shaded"] = true;
    if (const go::Link* link = go::linkAt(diagram, cell))
        json["link"] = link->target;
    if (json.isEmpty())
        return json;
    json["x"] = cell.x() + 1;
    json["y"] = cell.y() + 1;
    if (go::isAnchored(diagram))
        json["name"] = go::pointName(diagram, cell);
    return json;
}

QJsonObject diagramJson(const go::Diagram& diagram) {
    QJsonArray edges;
    for (const auto& [side, name] : edgeNames) {
        if (diagram.edges.testFlag(side))
            edges += name;
    }
    QJsonArray points;
    for (const Cell cell : CellsOf(diagram.points)) {
        if (const QJsonObject point = pointJson(diagram, cell); !point.isEmpty())
            points += point;
    }
    QJsonArray lines;
    for (const go::Line& line : diagram.lines) {
        lines += QJsonObject{{"kind", line.kind == go::Line::Kind::Arrow ? "arrow" : "line"},
                             {"from", QJsonArray{line.from.x() + 1, line.from.y() + 1}},
                             {"to", QJsonArray{line.to.x() + 1, line.to.y() + 1}}};
    }
    return {{"game", "go"},
            {"caption", diagram.caption},
            {"columns", diagram.columns()},
            {"rows", diagram.rows()},
            {"edges", edges},
            {"points", points},
            {"lines", lines}};
}

QJsonObject diagramJson(const chess::Diagram& diagram) {
    QJsonObject squares;
    for (const Cell cell : diagram.board.squares()) {
        if (!diagram.squares[cell].empty())
            squares[diagram.board.squareName(cell)] = diagram.squares[cell].text();
    }
    QJsonObject json{{"game", "chess"},    {"header", diagram.header},       {"footer", diagram.footer},
                     {"squares", squares}, {"columns", diagram.board.files}, {"rows", diagram.board.ranks}};
    if (diagram.reversed)
        json["reversed"] = true;
    if (diagram.view)
        json["view"] = diagram.board.squareName(diagram.view->bottomLeft()) + u':' +
                       diagram.board.squareName(diagram.view->topRight());
    const chess::Diagram known = chess::withKnownFields(diagram);
    if (const std::optional<bool> white = chess::isWhitesTurn(known))
        json["turn"] = *white ? "white" : "black";
    if (const std::optional<QString> fen = diagram.fenFields.isEmpty() ? std::nullopt : chess::fenOf(diagram))
        json["fen"] = *fen;
    for (const chess::Overlay& overlay : diagram.overlays.items) {
        const char* key = overlay.isArrow() ? "arrows" : "highlights";
        if (overlay.isArrow() || overlay.from == overlay.to)
            json[key] = json[key].toArray() += chess::nameOf(overlay);
    }
    return json;
}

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

/// One entry a line. Diagrams are printed as they come, since all of them together would be many times the file's size.
class JsonReport {
public:
    void addDiagram(const Diagram& diagram, const QString& format, int line, const std::optional<go::Descent>& descent,
                    const QJsonObject& more = {}) {
        QJsonObject json = std::visit([](const auto& value) { return diagramJson(value); }, diagram);
        for (auto entry = more.begin(); entry != more.end(); ++entry)
            json[entry.key()] = entry.value();
        json["format"] = format;
        json["line"] = line;
        if (descent)
            json["follows"] = QJsonObject{{"diagram", descent->parent + 1}, {"after", descent->after}};
        append(m_pending, json, !std::exchange(m_hasDiagrams, true));
        if (constexpr int chunk = 1 << 16; m_pending.size() > chunk)
            printOut(std::exchange(m_pending, {}));
    }

    void addProblem(TextPlace place, Severity severity, const QString& message) {
        m_failed = m_failed || severity == Severity::Error;
        append(m_problems,
               {{"line", place.line},
                {"column", place.column},
                {"severity", severity == Severity::Error ? "error" : "warning"},
                {"message", message}},
               m_problems.isEmpty());
    }

    bool hasDiagrams() const { return m_hasDiagrams; }

    ExitStatus print() const {
        printOut(m_pending + "],\n \"problems\": [" + m_problems + "]}\n");
        return m_failed || !hasDiagrams() ? Failed : Done;
    }

private:
    static void append(QByteArray& list, const QJsonObject& entry, bool isFirst) {
        list += (isFirst ? "\n  " : ",\n  ") + QJsonDocument(entry).toJson(QJsonDocument::Compact);
    }

    QByteArray m_pending = "{\"diagrams\": [";
    bool m_hasDiagrams = false;
    QByteArray m_problems;
    bool m_failed = false;
};

void inspectFile(SourceFile& file, const Arguments& arguments, JsonReport& report) {
    const auto addProblems = [&](const std::vector<Problem>& problems) {
        for (const Problem& problem : problems)
            report.addProblem(file.placeOf(problem.range.begin), problem.severity, problem.message);
    };
    addProblems(file.encodingProblems());
    if (const std::optional<Excerpt> excerpt = file.excerpt(arguments, {})) {
        go::Relations relations;
        for (const CommentedDiagram& passage : excerpt->passages) {
            relations.append(go::footprintOf(passage.diagram));
            const int index = relations.count() - 1;
            if (file.input().picture)
                report.addDiagram(passage.diagram, "picture", 1, relations.descentOf(index),
                                  placeJson(file.detections()[index], file.hasPages()));
            else
                report.addDiagram(passage.diagram, file.input().importer->id(), 1, relations.descentOf(index));
        }
        addProblems(excerpt->problems);
    }
    file.forEachDiagram([&](const Span& span, const Diagram& diagram, const std::optional<go::Descent>& descent,
                            const std::vector<Problem>& problems) {
        report.addDiagram(diagram, span.format->idOf(span.range.in(file.text())), file.placeOf(span.range.begin).line,
                          descent);
        addProblems(problems);
    });
    if (!report.hasDiagrams() && !file.input().importer)
        printError("boardmark: " + file.noDiagramMessage());
}

} // namespace

ExitStatus inspect(Arguments& arguments) {
    SourceFile::addRecordOptions(arguments);
    SourceFile::addEncodingOption(arguments);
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
