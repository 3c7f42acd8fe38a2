#include "parsers/markup/forum/site_quirks.h"

#include "model/go/notes.h"
#include "model/text/tr.h"
#include "parsers/markup/forum/symbols.h"

namespace boardmark::forum {
namespace {

constexpr int forumRows = 19;

void checkLines(QStringView source, Syntax& syntax) {
    for (size_t index = 0; index < syntax.lines.size(); ++index) {
        const LineSyntax& written = syntax.lines[index];
        const go::Line& line = syntax.diagram.lines[index];
        if (const QString command = written.command.in(source).toString(); command != command.toUpper())
            syntax.problems.push_back(
                warningWithFix(Tr::tr("The forum draws arrows and lines only if AR or LN is in capitals."),
                               written.command, command.toUpper()));
        if (forumMisplacesNames(syntax.diagram) && (line.named.value[0] || line.named.value[1]))
            syntax.problems.push_back(warningWithFix(
                Tr::tr("Without a left edge, the forum draws this one column too far right."),
                {written.ends[0].begin, written.ends[1].end}, cellNumbers(line.from) + u' ' + cellNumbers(line.to)));
    }
}

/// A fix that puts an unused mark on all the points that a link applies to.
std::optional<Fix> markingFix(const Syntax& syntax, size_t link) {
    const go::Diagram& diagram = syntax.diagram;
    const go::Point plain = diagram.links[link].symbol;
    for (const go::Mark mark : {go::Mark::Circle, go::Mark::Square, go::Mark::Triangle, go::Mark::Cross}) {
        const go::Point marked{.stone = plain.stone, .mark = mark};
        if (std::ranges::find(diagram.points, marked) != diagram.points.end())
            continue;
        const QString symbol = symbolText(marked, diagram);
        Fix fix = Fix::write(syntax.links[link].symbol, symbol);
        for (const Cell cell : CellsOf(diagram.points)) {
            if (diagram.points[cell] == plain)
                fix.replacements.push_back({syntax.rows[cell.y()].cells[cell.x()], symbol});
        }
        return fix;
    }
    return std::nullopt;
}

void checkLinks(QStringView source, Syntax& syntax) {
    for (size_t index = 0; index < syntax.links.size(); ++index) {
        const TextRange symbol = syntax.links[index].symbol;
        if (QStringView(u"XO.").contains(symbol.in(source)))
            syntax.problems.push_back({symbol, Severity::Warning,
                                       Tr::tr("The forum ignores a link on plain stones or empty points."),
                                       markingFix(syntax, index)});
    }
}

void checkNotes(QStringView source, Syntax& syntax) {
    if (!syntax.header || !syntax.diagram.caption.contains(u" at "))
        return;
    // Use the caption as written, so that positions in it match the source.
    go::Diagram diagram = syntax.diagram;
    diagram.caption = syntax.header->caption.in(source).toString().replace("\\n", " \n");
    for (const go::Note& note : go::notesOf(diagram)) {
        const QStringView place = note.place.in(diagram.caption);
        if (note.cell && !note.atMove && go::resemblesMove(place))
            syntax.problems.push_back(warningWithFix(Tr::tr("The forum reads “%1” as the number of a move.").arg(place),
                                                     note.place.shifted(syntax.header->caption.begin),
                                                     "point " + place.toString()));
    }
}

} // namespace

bool forumMisplacesNames(const go::Diagram& diagram) {
    return diagram.edges.testFlag(Qt::RightEdge) && !diagram.edges.testFlag(Qt::LeftEdge);
}

void checkForForum(QStringView source, Syntax& syntax) {
    if (syntax.diagram.rows() > forumRows)
        syntax.problems.push_back({syntax.rows[forumRows].extent, Severity::Warning,
                                   Tr::tr("The forum shows at most %1 rows.").arg(forumRows)});
    checkLines(source, syntax);
    checkLinks(source, syntax);
    checkNotes(source, syntax);
}

} // namespace boardmark::forum
