// Keeps a chess image and the link round it consistent, where both URLs encode the position.
#include "app/editor/correction.h"

#include "app/editor/document/document.h"
#include "model/text/tr.h"
#include "parsers/editing/diagram_edits.h"

namespace boardmark {
namespace {

chess::Diagram positionAt(const Post& post, int index) {
    return std::get<chess::Diagram>(post.parse(index).diagram);
}

/// Copies the fields that both an image URL and a page URL can encode.
chess::Diagram withPositionOf(chess::Diagram diagram, const chess::Diagram& other) {
    diagram.squares = other.squares;
    diagram.fenFields = other.fenFields;
    diagram.reversed = other.reversed;
    return diagram;
}

std::optional<int> linkedDiagramOf(const Post& post, int index, const chess::Diagram& diagram) {
    constexpr int longestJoint = 200;
    for (const int other : {index - 1, index + 1}) {
        if (other < 0 || other >= post.count() || !post.spans[index].format->isAddress() ||
            !post.spans[other].format->isAddress())
            continue;
        const QStringView joint =
            TextRange{post.spans[std::min(index, other)].range.end, post.spans[std::max(index, other)].range.begin}.in(
                post.text);
        const bool nests =
            joint.size() < longestJoint && (joint.contains(u")](") || joint.contains(u"[img", Qt::CaseInsensitive) ||
                                            joint.contains(u"<img", Qt::CaseInsensitive) || joint == u"]");
        if (nests && !joint.contains(u"[/") && !joint.contains(u"</") &&
            positionAt(post, other).squares == diagram.squares)
            return other;
    }
    return std::nullopt;
}

class ChessCorrection final : public Correction {
public:
    ChessCorrection(int index, int linked, chess::Diagram before)
        : Correction(index), m_linked(linked), m_before(std::move(before)) {}

    std::optional<Offer> offerFor(const Diagram& now) const override {
        if (!sameShape(m_before, now) || withPositionOf(m_before, std::get<chess::Diagram>(now)) == m_before)
            return std::nullopt;
        return Offer{{}, Tr::tr("Change both the picture and its link"), propagate()};
    }

    Command propagate() const override {
        const auto plan = [own = index(), linked = m_linked](const Post& post, const Selection&) {
            return patchDiagram(post, linked, withPositionOf(positionAt(post, linked), positionAt(post, own)))
                .map([&](Patch patch) {
                    patch.changedDiagrams = {own};
                    return patch;
                });
        };
        return {.title = Tr::tr("Update related diagrams"), .plan = plan, .currentOnly = true};
    }

private:
    int m_linked;
    chess::Diagram m_before;
};

} // namespace

std::shared_ptr<const Correction> correctionOf(const Document& document, int index, const chess::Diagram& diagram) {
    const std::optional<int> linked = linkedDiagramOf(document.post(), index, diagram);
    return linked ? std::make_shared<ChessCorrection>(index, *linked, diagram) : nullptr;
}

} // namespace boardmark
