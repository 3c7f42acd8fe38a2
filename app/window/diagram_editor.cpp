#include "app/window/diagram_editor.h"

#include "app/editor/arranging.h"
#include "model/go/coordinates.h"
#include "model/tr.h"
#include "parsers/editing/patch.h"
#include "parsers/registry.h"

namespace boardmark {

DiagramEditor::DiagramEditor(Document& document, BoardModel& model, Feedback& feedback)
    : m_document(document), m_model(model), m_feedback(feedback) {
    connect(&document, &Document::wasReset, this, [this] {
        m_fresh = false;
        show(0, true);
    });
    connect(&document, &Document::pathChanged, this, [this] { m_fresh = false; });
    connect(&document, &Document::replaced, this, [this](const Replacement& replacement) {
        if (replacement.range.begin < m_anchor)
            m_anchor = std::max(m_anchor, replacement.range.end) + static_cast<int>(replacement.text.size()) -
                       replacement.range.length();
    });
    connect(&document, &Document::changed, this, &DiagramEditor::follow);
}

void DiagramEditor::follow(TextRange changed) {
    m_fresh = false;
    m_feedback.withdrawOffer();
    const int same =
        std::min(m_document.diagramAt(m_anchor).value_or(m_document.firstReaching(m_anchor)), m_document.count() - 1);
    // An edit in another diagram, such as an undo, brings that one into view.
    const auto isNew = [&](int index) {
        return index < m_document.count() &&
               m_document.entries()[index].span.range.begin < std::max(changed.end, changed.begin + 1);
    };
    const int first = m_document.firstReaching(changed.begin + 1);
    const bool elsewhere = same >= 0 && m_document.entries()[same].revision == m_revision && isNew(first);
    const int index = std::max(elsewhere ? first : same, 0);
    show(index, index != m_current);
}

void DiagramEditor::select(int index) {
    if (index != m_current && index >= 0 && index < m_document.count())
        show(index, true);
}

void DiagramEditor::show(int index, bool another) {
    m_current = index;
    const quint64 revision = hasDiagram() ? m_document.entries()[index].revision : 0;
    m_anchor = hasDiagram() ? span().range.begin : 0;
    if (std::exchange(m_revision, revision) == revision && !another)
        return;
    m_parsed = hasDiagram() ? m_document.parse(index) : Parsed{};
    if (another) {
        m_feedback.withdrawOffer();
        m_model.select({});
        m_usesStars = false;
        m_lastMove = 0;
    }
    // A corner's only star may be under a stone for a while, and must come back when the stone goes.
    if (const auto* position = std::get_if<go::Diagram>(&m_parsed.diagram); position && go::usesStars(*position))
        m_usesStars = true;
    m_model.setDiagram(hasDiagram() ? std::optional(m_parsed.diagram) : std::nullopt);
    emit refreshed();
    if (another)
        emit moved();
}

std::optional<Cell> DiagramEditor::cellAt(int position) const {
    std::optional<Cell> endingThere;
    for (const Cell cell : CellsOf(m_parsed.cells)) {
        if (!hasCell(diagram(), cell) || !rangeOf(cell).touches(position))
            continue;
        if (position < rangeOf(cell).end)
            return cell;
        endingThere = endingThere.value_or(cell);
    }
    return endingThere;
}

ToolContext DiagramEditor::toolContext(bool alternate) const {
    return {alternate, m_usesStars, format().moveLimit(), m_lastMove};
}

bool DiagramEditor::commit(const Diagram& changed, const QString& title, Document::MergeKey key) {
    const Patch patch = patchDiagram(m_document.text(), span(), changed);
    if (!patch.refused()) {
        m_document.apply(patch.replacements, title, key);
        return true;
    }
    if (const auto* position = std::get_if<chess::Diagram>(&changed); position && position->fenArgument) {
        chess::Diagram grid = *position;
        grid.fenArgument = false;
        if (refusalOf(format().fit(grid)).isEmpty()) {
            m_feedback.offer(patch.refusal, {{Tr::tr("Rewrite as a grid"), [=, this] { commit(grid, title); }}});
            return false;
        }
    }
    m_feedback.say(patch.refusal);
    return false;
}

void DiagramEditor::insert(const QString& markup, const QString& title) {
    const Replacement insertion =
        insertionAfter(m_document.text(), hasDiagram() ? std::optional(span()) : std::nullopt, markup);
    m_document.apply({insertion}, title);
    select(m_document.firstReaching(insertion.range.begin + 1));
}

void DiagramEditor::add(const QString& markup, const QString& title) {
    if (!m_fresh)
        return insert(withLineFeeds(markup).trimmed(), title);
    const DecodedText content = withLineEndsFolded(markup);
    m_document.setFileFormat(content.format);
    m_document.apply({{{0, static_cast<int>(m_document.text().size())}, content.text}}, title);
    show(0, true);
}

void DiagramEditor::substitute(const QString& markup, const Format& format, const QString& title) {
    const Replacement whole = substitutionOf(m_document.text(), span(), markup, format);
    Replacements change;
    replaceMinimally(change, m_document.text(), whole.range, whole.text);
    m_document.apply(change, title);
}

void DiagramEditor::move(int from, int to) {
    if (to < 0 || to >= m_document.count())
        return;
    m_document.apply(reordering(m_document.text(), m_document.spans(), from, to), Tr::tr("Reorder diagrams"));
    select(to);
}

void DiagramEditor::startWith(const Diagram& diagram) {
    m_document.reset({defaultFormat(gameOf(diagram)).write(diagram) + u'\n', {}});
    m_fresh = true;
}

} // namespace boardmark
