#include "parsers/editing.h"

#include "model/go/sequence.h"
#include "model/tr.h"
#include "parsers/registry.h"

namespace boardmark {
namespace {

/// How much of the following text is read with a patched diagram, to see that it still ends where it should.
constexpr int followingContext = 2000;

bool readsBack(QStringView text, const Span& span, const Replacements& replacements, const Diagram& wanted) {
    const QString patched = applied(span.range.in(text), replacements);
    const QString inContext = patched + text.mid(span.range.end, followingContext).toString();
    const std::vector<Span> spans = scanAll(inContext);
    return !spans.empty() && spans.front() == Span{{0, static_cast<int>(patched.size())}, span.format} &&
           span.format->parse(patched).diagram == wanted;
}

} // namespace

QString refusalOf(const Fitted& fitted) {
    for (const Loss& loss : fitted.losses) {
        if (!loss.minor)
            return loss.message;
    }
    return {};
}

Patch patchDiagram(QStringView text, const Span& span, const Diagram& wanted) {
    const QStringView source = span.range.in(text);
    const Parsed before = span.format->parse(source);
    if (!before.readOnlyReason.isEmpty())
        return {.refusal = before.readOnlyReason};
    const Fitted fitted = span.format->fit(wanted);
    if (const QString refusal = refusalOf(fitted); !refusal.isEmpty())
        return {.refusal = refusal};
    if (fitted.diagram == before.diagram)
        return {};
    const Replacements replacements = span.format->patch(source, fitted.diagram);
    if (!readsBack(text, span, replacements, fitted.diagram))
        return {.refusal =
                    Tr::tr("This change cannot be written here: the text would read back as a different diagram.")};
    return {shifted(replacements, span.range.begin)};
}

Conversion convertDiagram(const Diagram& diagram, const Format& target) {
    std::vector<Diagram> parts{diagram};
    if (const auto* figure = std::get_if<go::Diagram>(&diagram); figure && target.moveLimit() > 0) {
        const std::vector<go::Diagram> run = go::splitSequence(*figure, target.moveLimit());
        parts.assign(run.begin(), run.end());
    }
    Conversion conversion;
    for (const Diagram& part : parts) {
        Fitted fitted = target.fit(part);
        for (const Loss& loss : fitted.losses)
            conversion.losses += loss.cell ? cellName(part, *loss.cell) + ": " + loss.message : loss.message;
        conversion.diagrams.push_back(std::move(fitted.diagram));
    }
    conversion.losses.removeDuplicates();
    return conversion;
}

QString writeAll(const std::vector<Diagram>& diagrams, const Format& format) {
    QStringList written;
    for (const Diagram& diagram : diagrams)
        written += format.write(diagram);
    return written.join(u"\n\n");
}

} // namespace boardmark
