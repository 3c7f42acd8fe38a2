#include "app/editor/editor.h"

#include "parsers/editing/moves/following.h"
#include "parsers/registry/registry.h"

#include <QScopedValueRollback>

#include "parsers/registry/destinations.h"
#include <numeric>

namespace boardmark {

Editor::Editor() {
    connect(&m_document, &Document::wasReset, this, [this] {
        m_untouched = false;
        m_multiSelection.clear();
        show(0, true);
    });
    connect(&m_document, &Document::pathChanged, this, [this] { m_untouched = false; });
    connect(&m_document, &Document::replaced, this,
            [this](const Replacement& replacement) { m_anchor = ChangeSet({replacement}).map(m_anchor); });
    connect(&m_document, &Document::changed, this, &Editor::onDocumentChanged);
    connect(&m_model, &BoardModel::updated, this, [this] {
        if (!m_isShowingWalk)
            m_walk.reset();
    });
    connect(&m_mentions, &MentionIndex::updated, &m_model, &BoardModel::lineChanged);
}

void Editor::onDocumentChanged(const ChangeSet& changes) {
    const TextRange changed = changes.newRange();
    const bool wasWalking = std::exchange(m_walk, std::nullopt).has_value();
    m_correction.reset();
    m_quoted.reset();
    m_untouched = false;
    m_multiSelection.clear();
    const int same = std::min(m_document.diagramAt(m_anchor).value_or(m_document.firstEndingAtOrAfter(m_anchor)),
                              m_document.count() - 1);
    // An edit in another diagram, such as an undo, makes that one current.
    const int first = m_document.firstEndingAtOrAfter(changed.begin + 1);
    const bool isNew =
        first < m_document.count() && m_document.spans()[first].range.begin < std::max(changed.end, changed.begin + 1);
    const bool elsewhere = same >= 0 && m_document.revisionOf(same) == m_revision && isNew && first != same;
    const int index = std::max(elsewhere ? first : same, 0);
    show(index, elsewhere || index != m_current);
    if (wasWalking)
        m_model.setStep(std::nullopt);
}

void Editor::showWalk(const chess::Walk& walk, const Diagram& picture) {
    const QScopedValueRollback showing(m_isShowingWalk, true);
    m_walk = walk;
    m_model.showInstead(picture);
}

void Editor::select(int index) {
    if (index < 0 || index >= m_document.count())
        return;
    select({index}, index);
}

void Editor::select(const Selection& several, int current) {
    if (!several.empty()) {
        m_multiSelection = several.size() > 1 ? several : Selection();
        const int index = std::binary_search(several.begin(), several.end(), current) ? current : several.front();
        if (index != m_current)
            show(index, true);
    }
    emit selectionChanged();
}

void Editor::selectAll() {
    Selection all(m_document.count());
    std::iota(all.begin(), all.end(), 0);
    select(all, m_current);
}

Selection Editor::selection() const {
    return m_multiSelection.empty() && hasDiagram() ? Selection{m_current} : m_multiSelection;
}

void Editor::show(int index, bool another) {
    m_current = index;
    const quint64 revision = hasDiagram() ? m_document.revisionOf(index) : 0;
    m_anchor = hasDiagram() ? span().range.begin : 0;
    if (std::exchange(m_revision, revision) == revision && !another)
        return;
    if (another) {
        m_model.select({});
        m_usesStars = false;
        m_lastMove = 0;
        m_quoted.reset();
        m_correction.reset();
    }
    std::optional<Diagram> diagram;
    m_cells = {};
    if (hasDiagram()) {
        Parsed parsed = m_document.parse(index);
        // A stone may cover the only star point, which must reappear when the stone is removed.
        m_usesStars = m_usesStars || usesStars(parsed.diagram);
        m_cells = std::move(parsed.cells);
        diagram = m_document.withInheritedTurn(index, std::move(parsed.diagram));
    }
    m_model.setDiagram(std::move(diagram));
    emit diagramChanged();
    if (another)
        emit currentChanged();
}

std::optional<Cell> Editor::cellAt(int position) const {
    std::optional<Cell> endingThere;
    for (const Cell cell : CellsOf(m_cells)) {
        if (!hasCell(diagram(), cell) || !rangeOf(cell).touches(position))
            continue;
        if (position < rangeOf(cell).end)
            return cell;
        endingThere = endingThere.value_or(cell);
    }
    return endingThere;
}

ToolContext Editor::toolContext(bool alternate) const {
    ToolContext context{alternate, m_usesStars, format().numbering(), m_lastMove};
    if (m_current > 0)
        context.previous = [this] { return m_document.parse(m_current - 1).diagram; };
    return context;
}

bool Editor::isQuoted() const {
    if (!m_quoted)
        m_quoted = boardmark::isQuoted(m_document.post(), m_current);
    return *m_quoted;
}

const Format* Editor::formatForNew(Game game, const Format* usual) const {
    const Dialect* dialect = &m_document.dialect();
    if ((m_untouched && !m_document.isDialectChosen()) || (usual && usual->nativeDialect() == dialect))
        return usual;
    for (const Destination& destination :
         m_document.isDialectChosen() ? allDestinations() : std::vector<Destination>()) {
        if (destination.dialect == dialect && destination.formatOf(game))
            return destination.formatOf(game);
    }
    const auto native = std::ranges::find_if(allFormats(), [&](const Format* format) {
        return format->game() == game && format->nativeDialect() == dialect;
    });
    return native == allFormats().end() ? usual : *native;
}

Result<Patch> Editor::plan(const Command& command) const {
    const Post post = m_document.post();
    return command.plan(post, command.currentOnly ? Selection{m_current} : selection()).map([&](Patch patch) {
        if (m_keepsProse)
            patch.sentences.clear();
        return m_keepsProse ? patch : withMentionsFollowing(post, std::move(patch));
    });
}

void Editor::apply(const Patch& patch, const Command& command, Document::MergeKey key) {
    const bool several = !m_multiSelection.empty();
    const int count = m_document.count();
    std::shared_ptr<const Correction> correction;
    const auto start = [&](const auto& own) { return correctionOf(m_document, m_current, own); };
    if (command.editsCells && (command.currentOnly || !several))
        correction = m_correction ? std::move(m_correction) : std::visit(start, diagram());
    // A change to cells cannot move a diagram into a quotation or out of one.
    const std::optional<bool> quoted = command.change && command.editsCells ? m_quoted : std::nullopt;
    const QScopedValueRollback applying(m_applying, true);
    Replacements prose;
    for (const SentenceChange& sentence : patch.sentences)
        prose.insert(prose.end(), sentence.replacements.begin(), sentence.replacements.end());
    key = prose.empty() ? key : m_document.newMergeKey();
    const int current = m_current;
    m_document.apply(patch, command.title, key);
    m_document.apply(Patch::verbatim(prose), command.title, key);
    if (!several && patch.changedDiagrams.empty() && count == m_document.count())
        select(current);
    m_quoted = quoted;
    if (several)
        select(patch.changedDiagrams, m_current);
    else if (!patch.changedDiagrams.empty())
        select(patch.changedDiagrams.front());
    const bool holds = correction && correction->index() == m_current && m_document.count() == count;
    m_correction = holds ? std::move(correction) : nullptr;
}

void Editor::startWith(const Diagram& diagram, const Format* usual) {
    const Format& format = formatFor(diagram, usual);
    m_document.reset({format.write(format.fit(diagram).diagram) + u'\n', {}});
    m_untouched = true;
}

void Editor::startFor(const Dialect& dialect, const Diagram& diagram, const Format* usual) {
    startWith(Diagram(diagram), usual);
    m_document.chooseDialect(dialect);
}

void Editor::replaceContent(const DecodedText& content, const QString& title) {
    m_document.replaceContent(content, title);
    show(0, true);
}

} // namespace boardmark
