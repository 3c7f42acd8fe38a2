#include "parsers/format.h"

#include "model/go/territory.h"
#include "model/sequence.h"
#include "model/shaping.h"
#include "model/tr.h"
#include "parsers/prose/escaping.h"

namespace boardmark {

Result<> Fitted::acceptable() const {
    for (const Loss& loss : losses) {
        if (!loss.minor)
            return failure(loss.message);
    }
    return {};
}

go::Diagram withPlainMarks(go::Diagram diagram, std::vector<Loss>& losses) {
    std::optional<Cell> dimmed;
    for (const Cell cell : CellsOf(diagram.points)) {
        go::Point& point = diagram.points[cell];
        if (point.isTerritory())
            point.mark = go::standInFor(point.mark, point.stone);
        if (std::exchange(point.dimmed, false) && !dimmed)
            dimmed = cell;
    }
    if (dimmed)
        losses.push_back({dimmed, Tr::tr("Stones and marks are not dimmed.")});
    return diagram;
}

Diagram Format::settled(const Diagram& before, const Diagram& after) const {
    return boardmark::settled(before, after);
}

QString Format::inlined(const QString& source) const {
    return withLineFeeds(source).replace(u'\n', u' ');
}

Conversion Format::fitAll(const Diagram& diagram) const {
    Conversion conversion;
    for (const Diagram& part : moveLimit() > 0 ? splitSequence(diagram, moveLimit()) : std::vector{diagram}) {
        Fitted fitted = fit(part);
        for (const Loss& loss : fitted.losses) {
            conversion.losses += loss.cell ? cellName(part, *loss.cell) + ": " + loss.message : loss.message;
            if (loss.minor)
                conversion.minorLosses += conversion.losses.constLast();
        }
        conversion.relabelled.merge(relabellingBetween(part, fitted.diagram));
        conversion.diagrams.push_back(std::move(fitted.diagram));
    }
    conversion.losses.removeDuplicates();
    return conversion;
}

QString Format::prose(const QString& text) const {
    return prose::escapedForForum(text);
}

Markup Format::convert(const Diagram& diagram) const {
    const Conversion conversion = fitAll(diagram);
    QStringList written;
    for (const Diagram& part : conversion.diagrams)
        written += write(part);
    return {written.join(separator()), conversion.losses, conversion.minorLosses, conversion.relabelled};
}

} // namespace boardmark
