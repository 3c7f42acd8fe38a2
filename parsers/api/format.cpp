#include "parsers/api/format.h"

#include "model/games/rules.h"
#include "model/games/shaping.h"
#include "model/go/sequence.h"
#include "model/go/territory.h"
#include "model/text/tr.h"
#include "parsers/api/capabilities.h"
#include "parsers/prose/dialect.h"

namespace boardmark {

namespace {

int lastNumberOf(const Diagram& diagram) {
    const auto* figure = std::get_if<go::Diagram>(&diagram);
    const std::vector<go::Move> moves = figure ? go::movesOf(*figure) : std::vector<go::Move>();
    return moves.empty() ? 0 : moves.back().number;
}

/// A loss on many cells is named once, at the first.
QStringList messagesOf(const std::vector<Loss>& losses, const Diagram& diagram) {
    std::vector<Problem> problems;
    problems.reserve(losses.size());
    for (int index = 0; index < std::ssize(losses); ++index)
        problems.push_back({{index, index}, Severity::Warning, losses[index].message});
    QStringList messages;
    for (const Problem& problem : withRepeatsMerged(problems)) {
        const std::optional<Cell> cell = losses[problem.range.begin].cell;
        messages += cell ? cellName(diagram, *cell) + ": " + problem.message : problem.message;
    }
    return messages;
}

} // namespace

QString Span::context() const {
    return formatInContext ? formatInContext->as<ContextSensitive>()->context() : QString();
}

bool Span::operator==(const Span& other) const {
    return range == other.range && format == other.format &&
           (formatInContext == other.formatInContext || context() == other.context());
}

Result<> Fitted::acceptable() const {
    for (const Loss& loss : losses) {
        if (!loss.minor)
            return failure(loss.message);
    }
    return {};
}

QString givenByMovesMessage() {
    return Tr::tr("This position is given by a list of moves, so its squares cannot be edited directly.");
}

QString tidyCaption(const QString& caption) {
    const QString text = withLineFeeds(caption);
    const auto counts = [](QChar c) { return !c.isSpace() || c == u'\n'; };
    const auto* begin = std::ranges::find_if(text, counts);
    const auto* end = std::find_if(text.rbegin(), text.rend(), counts).base();
    return begin < end ? QString(begin, end - begin) : QString();
}

go::Diagram withPlainMarks(go::Diagram diagram, std::vector<Loss>& losses) {
    std::optional<Cell> dimmed;
    for (const Cell cell : CellsOf(diagram.points)) {
        go::Point& point = diagram.points[cell];
        if (point.isTerritory())
            point.mark = go::substituteMarkFor(point.mark, point.stone);
        if (std::exchange(point.dimmed, false) && !dimmed)
            dimmed = cell;
    }
    if (dimmed)
        losses.push_back({dimmed, Tr::tr("This markup cannot dim stones or marks.")});
    return diagram;
}

Diagram Format::normalizeEdit(const Diagram& before, const Diagram& after) const {
    return boardmark::normalizeEdit(before, after);
}

QString Format::commentPattern() const {
    return nativeDialect() ? nativeDialect()->commentPattern() : QString();
}

QString Format::inlineForm(const QString& source) const {
    return withLineFeeds(source).replace(u'\n', u' ');
}

Conversion Format::fitAll(const Diagram& diagram) const {
    Conversion conversion;
    const std::vector<Diagram> parts =
        numbering().holdsAnyFigure() ? std::vector{diagram} : rulesOf(diagram).split(diagram, numbering());
    for (const Diagram& part : parts) {
        Fitted fitted = fit(part);
        if (numbering().hasStone && &part == &parts.back() && lastNumberOf(part) != lastNumberOf(diagram))
            fitted.losses.push_back(
                {{},
                 Tr::tr("The move numbers restart from 1, since this markup cannot show some of the original numbers."),
                 true});
        conversion.losses += messagesOf(fitted.losses, part);

        conversion.relabelled.merge(relabellingBetween(part, fitted.diagram));
        conversion.diagrams.push_back(std::move(fitted.diagram));
    }
    conversion.losses.removeDuplicates();
    return conversion;
}

Markup Format::convert(const Diagram& diagram) const {
    const Conversion conversion = fitAll(diagram);
    QStringList written;
    for (const Diagram& part : conversion.diagrams)
        written += write(part);
    return {written.join(separator()), conversion.losses, conversion.relabelled};
}

} // namespace boardmark
