#include "parsers/editing/patch.h"

#include "model/go/sequence.h"
#include "model/tr.h"
#include "parsers/registry.h"

#include <algorithm>

namespace boardmark {
namespace {

/// How much of the text on either side is read with a patched diagram, to see that it and its neighbours stay in place.
constexpr int context = 2000;

std::vector<Span> spansIn(QStringView before, QStringView source, QStringView after) {
    std::vector<Span> spans = scanAll(before.toString().append(source).append(after));
    for (Span& span : spans)
        span.range = span.range.shifted(-static_cast<int>(before.size()));
    return spans;
}

bool contains(const std::vector<Span>& spans, const Span& span) {
    return std::find(spans.begin(), spans.end(), span) != spans.end();
}

bool readsBack(QStringView text, const Span& span, const Replacements& replacements, const Diagram& wanted) {
    const QStringView source = span.range.in(text);
    const QString patched = applied(source, replacements);
    const int growth = static_cast<int>(patched.size() - source.size());
    QStringView before = text.first(span.range.begin).right(context);
    const QStringView after = text.mid(span.range.end, context);

    const Span own{{0, span.range.length()}, span.format};
    std::vector<Span> expected = spansIn(before, source, after);
    // Text that is cut in the middle of markup may hide the diagram even as it is.
    if (!contains(expected, own)) {
        before = {};
        expected = {own};
    }
    const std::vector<Span> found = spansIn(before, patched, after);
    const auto stays = [&](Span old) {
        old.range.end += old.range.begin >= 0 ? growth : 0;
        old.range.begin += old.range.begin > 0 ? growth : 0;
        return contains(found, old);
    };
    return std::all_of(expected.begin(), expected.end(), stays) && span.format->parse(patched).diagram == wanted;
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
