#include "parsers/editing/diagram_edits.h"

#include "model/chess/fields.h"
#include "model/games/shaping.h"
#include "model/go/sequence.h"
#include "model/text/change_set.h"
#include "model/text/tr.h"
#include "parsers/api/capabilities.h"
#include "parsers/editing/distant_effects.h"
#include "parsers/editing/splicer.h"
#include "parsers/registry/conversion.h"
#include "parsers/registry/registry.h"

#include <algorithm>

namespace boardmark {
namespace {

Splice spliceOf(const Post& post, int index, const Replacements& steps, std::optional<Diagram> expectation) {
    const Span& span = post.spans[index];
    return {.range = span.range,
            .candidates = {applied(span.range.in(post.text), steps)},
            .diagrams = {{span.format, std::move(expectation)}},
            .steps = shifted(steps, span.range.begin)};
}

Replacements stepsTo(const Diagram& wanted, const Format& format, QStringView source, const ReferenceUpdate& update) {
    const QString renamed = applied(source, update.replacements);
    Replacements steps;
    replaceMinimally(steps, source, {0, static_cast<int>(source.size())},
                     applied(renamed, format.patch(renamed, wanted)));
    return steps;
}

QStringList transformLosses(const Diagram& before, const Diagram& after, QStringList notUpdated) {
    constexpr qsizetype mostNamed = 8;
    QStringList losses;
    if (const auto* position = std::get_if<chess::Diagram>(&before))
        losses = chess::lostRights(*position, std::get<chess::Diagram>(after));
    notUpdated.removeDuplicates();
    if (notUpdated.size() > mostNamed)
        notUpdated = notUpdated.first(mostNamed) << QStringLiteral("…");
    if (!notUpdated.isEmpty())
        losses +=
            Tr::tr("“%1” in the diagram's text could not be updated for this change.").arg(notUpdated.join(u", "));
    return losses;
}

/// Whether the same moves have other numbers or colours, or all have lost their numbers. No single click does that.
bool renamesMoves(const Diagram& before, const Diagram& after) {
    const auto* old = std::get_if<go::Diagram>(&before);
    const std::vector<go::Move> was = old ? go::movesOf(*old) : std::vector<go::Move>();
    const std::vector<go::Move> now = old ? go::movesOf(std::get<go::Diagram>(after)) : was;
    return (was != now && std::ranges::equal(was, now, {}, &go::Move::cell, &go::Move::cell)) ||
           (was.size() > 1 && now.empty());
}

/// The site limitations and illegal moves that the edit introduces.
QStringList newFaults(const Format& format, const Diagram& old, const Fitted& fitted, QStringView source,
                      QStringView edited) {
    QStringList faults;
    for (const Loss& loss : fitted.losses) {
        const auto isSame = [&](const Loss& other) { return other.message == loss.message; };
        if (loss.warnOnEdit && std::ranges::none_of(format.fit(old).losses, isSame))
            faults += loss.message;
    }
    const auto* references = format.as<CellReferences>();
    const QStringList errors = references ? references->moveErrors(edited) : QStringList();
    const QStringList known = errors.isEmpty() ? QStringList() : references->moveErrors(source);
    for (const QString& error : errors) {
        if (!known.contains(error))
            faults += Tr::tr("After this change: %1").arg(error);
    }
    faults.removeDuplicates();
    return faults;
}

} // namespace

Result<> addDiagramChange(Splicer& splicer, const Post& post, int index, const DiagramChanger& changer) {
    const Format& format = post.spans[index].reader();
    const QStringView source = post.spans[index].range.in(post.text);
    const Parsed old = format.parse(source);
    if (!old.editable)
        return old.editable;
    const Result<DiagramChange> wanted = changer(old.diagram, format);
    if (!wanted)
        return failure(wanted.error());
    const Diagram normalized = format.normalizeEdit(old.diagram, wanted->diagram);
    const Fitted fitted = wanted->changesForm ? format.fit(normalized) : fitInPlace(format, source, normalized);
    if (Result<> acceptable = fitted.acceptable(); !acceptable)
        return acceptable;

    const auto* references = format.as<CellReferences>();
    const ReferenceUpdate update =
        wanted->transform && references ? references->updateReferences(source, *wanted->transform) : ReferenceUpdate();
    Replacements steps;
    if (!update.replacements.empty())
        steps = stepsTo(fitted.diagram, format, source, update);
    else if (fitted.diagram != old.diagram)
        steps = format.patch(source, fitted.diagram);
    Splice splice = spliceOf(post, index, steps, fitted.diagram);
    splicer.addLosses(index, wanted->losses);
    if (wanted->transform || renamesMoves(old.diagram, fitted.diagram))
        splicer.noteRenamedMoves(index, wanted->transform && wanted->transform->swapsColors);
    if (wanted->transform)
        splicer.addLosses(index, transformLosses(old.diagram, fitted.diagram, update.notUpdated));
    splicer.addLosses(index, newFaults(format, old.diagram, fitted, source, splice.candidates.constFirst()));
    if (!sameShape(old.diagram, fitted.diagram)) {
        splicer.addLosses(index, lostExtras(format.extras(source), format.extras(splice.candidates.constFirst())));
        for (const Loss& loss : fitted.losses) {
            if (loss.warnOnResize)
                splicer.addLosses(index, {loss.message});
        }
    }
    // Only captions and invalid cells can contain arbitrary text.
    const bool isPlain = old.problems.empty() && differsInCellsOnly(old.diagram, fitted.diagram);
    const auto affectsDistantText = [&](const Replacement& step) {
        const Replacement placed{step.range.shifted(post.spans[index].range.begin), step.text};
        return changesTemplateSyntax(post.text, placed) || (!isPlain && mayAffectDistantText(source, step));
    };
    if (std::any_of(steps.begin(), steps.end(), affectsDistantText))
        splicer.checkAllDiagrams();
    splicer.add(std::move(splice));
    return {};
}

Result<Patch> patchDiagrams(const Post& post, const Selection& selection, const DiagramChanger& changer) {
    Splicer splicer(post, Splicer::Check::Nearby);
    for (const int index : selection) {
        if (const Result<> added = addDiagramChange(splicer, post, index, changer); !added)
            return failureAt(selection, index, added.error());
    }
    return splicer.finish();
}

Result<Patch> patchDiagram(const Post& post, int index, const Diagram& wanted) {
    return patchDiagrams(post, {index}, [&](const Diagram&, const Format&) { return DiagramChange{wanted}; });
}

Result<Patch> writeOutDiagrams(const Post& post, const Selection& selection) {
    Splicer splicer(post, Splicer::Check::Whole);
    for (const int index : selection) {
        const Parsed parsed = post.parse(index);
        if (!parsed.editable && !parsed.explicitPositionEdit)
            return failureAt(selection, index, parsed.editable.error());
        splicer.add(spliceOf(post, index, parsed.explicitPositionEdit.value_or(Replacements()), parsed.diagram));
    }
    return splicer.finish();
}

Result<Patch> fixDiagram(const Post& post, int index, const Fix& fix) {
    // Fixing a diagram may move its end, and reveal diagrams that its error had hidden.
    Splicer splicer(post, Splicer::Check::AllowNewDiagrams);
    Splice splice = spliceOf(post, index, fix.replacements, std::nullopt);
    splice.diagrams.clear();
    splicer.add(std::move(splice));
    return splicer.finish();
}

Result<Patch> fixText(const Post& post, const Fix& fix) {
    const TextRange range = ChangeSet(fix.replacements).oldRange();
    const auto span =
        std::ranges::partition_point(post.spans, [&](const Span& s) { return s.range.end <= range.begin; });
    if (span != post.spans.end() && span->range.contains(range) && span->range.begin < range.end)
        return fixDiagram(post, static_cast<int>(span - post.spans.begin()),
                          {fix.title, shifted(fix.replacements, -span->range.begin)});
    Splicer splicer(post, Splicer::Check::Whole);
    splicer.add({.range = range,
                 .candidates = {applied(range.in(post.text), shifted(fix.replacements, -range.begin))},
                 .steps = fix.replacements});
    return splicer.finish();
}

tl::unexpected<QString> failureAt(const Selection& selection, int index, const QString& reason) {
    return failure(selection.size() > 1 ? Tr::tr("Diagram %1: %2").arg(index + 1).arg(reason) : reason);
}

} // namespace boardmark
