#include "app/editor/document/highlighting.h"

namespace boardmark {

namespace {

std::optional<HighlightToken::Kind> highlightOf(const SyntaxNode& node, QStringView text) {
    using Kind = SyntaxNode::Kind;
    if (node.kind == Kind::Comment)
        return HighlightToken::Kind::Comment;
    if (node.kind == Kind::Heading)
        return HighlightToken::Kind::Heading;
    const bool isMarkup =
        node.kind > Kind::Text && node.kind < Kind::Diagram && !node.range.in(text).trimmed().isEmpty();
    return isMarkup ? std::optional(HighlightToken::Kind::ProseMarkup) : std::nullopt;
}

std::vector<HighlightToken> proseTokensIn(const Document& document, TextRange range) {
    std::vector<HighlightToken> tokens;
    for (int at = range.begin; at < std::min<qsizetype>(range.end, document.text().size());) {
        const std::shared_ptr<const ProseIndex::Part> part = document.proseAt(at);
        const QStringView text = QStringView(document.text()).sliced(part->begin);
        for (const SyntaxNode& node : part->tree.nodes) {
            const TextRange own = node.range.shifted(part->begin);
            if (const auto kind =
                    own.end > range.begin && own.begin < range.end ? highlightOf(node, text) : std::nullopt)
                tokens.push_back({own, *kind});
        }
        at = part->begin + part->tree[0].range.end;
    }
    return tokens;
}

} // namespace

std::vector<HighlightToken> tokensIn(const Document& document, TextRange range,
                                     std::span<const Problem> proseProblems) {
    std::vector<HighlightToken> tokens = proseTokensIn(document, range);
    for (int index = document.firstEndingAtOrAfter(range.begin); index < document.count(); ++index) {
        const TextRange whole = document.spans()[index].range;
        if (whole.begin > range.end)
            break;
        const Parsed parsed = document.parse(index);
        tokens.push_back({whole, HighlightToken::Kind::Markup});
        for (const Cell cell : CellsOf(parsed.cells)) {
            if (isOccupied(parsed.diagram, cell))
                tokens.push_back({parsed.cells[cell].shifted(whole.begin), HighlightToken::Kind::Content});
        }
        for (const TextRange caption : parsed.captions)
            tokens.push_back({caption.shifted(whole.begin), HighlightToken::Kind::Caption});
        std::vector<Problem> problems = parsed.problems;
        if (document.moveTree().continuityErrorOf(index))
            problems.push_back(document.problemsOf(index).back());
        for (const Problem& problem : problems) {
            const TextRange underlined{problem.range.begin - (problem.range.empty() ? 1 : 0), problem.range.end};
            tokens.push_back({underlined.shifted(whole.begin), problem.severity == Severity::Error
                                                                   ? HighlightToken::Kind::Error
                                                                   : HighlightToken::Kind::Warning});
        }
    }
    for (const Problem& problem : proseProblems) {
        if (problem.range.end >= range.begin && problem.range.begin <= range.end)
            tokens.push_back({problem.range, HighlightToken::Kind::Warning});
    }
    return tokens;
}

} // namespace boardmark
