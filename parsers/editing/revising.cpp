#include "parsers/editing/revising.h"

#include "model/go/coordinates.h"
#include "model/go/play.h"
#include "model/text/tr.h"
#include "parsers/editing/diagram_edits.h"
#include "parsers/editing/example_style.h"
#include "parsers/editing/inserting.h"
#include "parsers/editing/placing.h"
#include "parsers/registry/conversion.h"
#include "parsers/registry/dialects.h"

#include <algorithm>

namespace boardmark {

namespace {

Splice spliceForRemoved(const Post& post, const Outline& outline, const go::RevisedDiagram& entry) {
    const DiagramContext context = outline.contextOf(entry.index);
    if (entry.words.isEmpty())
        return removalOf(outline, context.wrapper);
    const QString prose = proseOf({entry.words}, *post.spans[entry.index].format, &dialectOf(post));
    return spliceAt(post.text, {context.wrapper, context.prefix},
                    {prefixed(prose, context.prefix, lineEndNear(post.text, context.wrapper.begin))}, {});
}

Result<> addRevised(Splicer& splicer, const Post& post, const Outline* outline, const go::RevisedDiagram& entry) {
    const Span& span = post.spans[entry.index];
    QStringList losses;
    for (const QString& loss :
         entry.losses +
             (entry.diagrams.empty() ? lostExtras(span.reader().extras(span.range.in(post.text))) : QStringList()))
        losses += Tr::tr("Diagram %1: %2").arg(entry.index + 1).arg(loss);
    splicer.addLosses(entry.index, losses);
    if (entry.diagrams.empty()) {
        splicer.add(spliceForRemoved(post, *outline, entry));
        return {};
    }
    Result<> added = addDiagramChange(splicer, post, entry.index, [&](const Diagram&, const Format&) {
        return DiagramChange{entry.diagrams.front()};
    });
    if (!added || entry.diagrams.size() == 1)
        return added;

    const ExampleStyle style(post, *outline, entry.index);
    QStringList followUps;
    for (const go::Diagram& diagram : std::span(entry.diagrams).subspan(1)) {
        const Markup markup = style.convert(diagram);
        followUps += markup.text;
        splicer.addLosses(entry.index, markup.losses);
    }
    splicer.add(insertionOf(post, insertionPointForFollowUp(*outline, entry.index), followUps.join(style.separator())));
    return {};
}

QString messageOf(const ContinuityError& error, const go::Diagram& diagram) {
    const int parent = error.parentLink.parent + 1;
    if (error.number)
        return Tr::tr("This follows from diagram %1, so its first move would be %2.").arg(parent).arg(*error.number);
    QStringList places;
    for (const Cell cell : error.cells)
        places += go::placeName(diagram, cell);
    return Tr::tr("This would follow from diagram %1, but differs from it at %2.").arg(parent).arg(places.join(u", "));
}

std::optional<go::Diagram> mended(const ContinuityError& error, const go::Diagram& diagram, const Post& post) {
    go::MoveSequence play = go::moveSequenceOf(diagram);
    if (error.number)
        return go::withFirstNumber(diagram, diagram.firstNumber + *error.number - play.moves.front().number);
    const go::Position right =
        go::positionAfter(std::get<go::Diagram>(post.parse(error.parentLink.parent).diagram), error.parentLink.after);
    for (const Cell cell : error.cells) {
        const go::Stone stone = right.at(cell + error.parentLink.offset);
        play.start[cell] = stone > go::Stone::White ? go::Stone::None : stone;
    }
    const Result<go::ReplayResult> replayed = go::withCorrectedSequence(diagram, play);
    return replayed ? std::optional(replayed->diagram) : std::nullopt;
}

} // namespace

Result<Patch> reviseDiagrams(const Post& post, const go::Revision& revision) {
    const bool restructures = std::any_of(revision.entries.begin(), revision.entries.end(),
                                          [](const go::RevisedDiagram& entry) { return entry.diagrams.size() != 1; });
    const std::optional<Outline> outline = restructures ? std::optional(outlineOf(post)) : std::nullopt;
    Splicer splicer = outline ? Splicer(post, *outline) : Splicer(post, Splicer::Check::Nearby);
    for (const go::RevisedDiagram& entry : revision.entries) {
        if (const Result<> added = addRevised(splicer, post, outline ? &*outline : nullptr, entry); !added)
            return failure(Tr::tr("Diagram %1: %2").arg(entry.index + 1).arg(added.error()));
    }
    return splicer.finish().map([&](Patch patch) {
        patch.changedDiagrams = {revision.focus};
        patch.renumberedMoves = revision.moves;
        patch.affectsMentions = patch.affectsMentions || !revision.moves.empty();
        return patch;
    });
}

Problem problemOf(const ContinuityError& error, const Post& post, int index) {
    const Format& format = *post.spans[index].format;
    const Parsed parsed = post.parse(index);
    const auto& diagram = std::get<go::Diagram>(parsed.diagram);
    const std::optional<Cell> cell = error.number ? go::movesOf(diagram).front().cell : error.cells.front();
    Problem problem{cell ? parsed.cells[*cell] : TextRange(), Severity::Warning, messageOf(error, diagram)};

    const std::optional<go::Diagram> right = parsed.editable ? mended(error, diagram, post) : std::nullopt;
    if (const std::optional<Fitted> fitted = right ? std::optional(format.fit(*right)) : std::nullopt;
        fitted && fitted->acceptable())
        problem.fix = {error.number ? Tr::tr("Renumber") : Tr::tr("Correct the stones"),
                       format.patch(post.spans[index].range.in(post.text), fitted->diagram)};
    return problem;
}

} // namespace boardmark
