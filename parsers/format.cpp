#include "parsers/format.h"

#include "model/sequence.h"
#include "parsers/prose/escaping.h"

namespace boardmark {

Result<> Fitted::acceptable() const {
    for (const Loss& loss : losses) {
        if (!loss.minor)
            return failure(loss.message);
    }
    return {};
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
    return {written.join(separator()), conversion.losses, conversion.minorLosses};
}

} // namespace boardmark
