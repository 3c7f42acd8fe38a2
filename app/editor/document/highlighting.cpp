#include "app/editor/document/highlighting.h"

namespace boardmark {

std::vector<HighlightToken> tokensIn(const Document& document, TextRange range) {
    std::vector<HighlightToken> tokens;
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
    return tokens;
}

} // namespace boardmark
