#include "app/editor/writing/prose_editor.h"

#include "parsers/editing/writing/formatting.h"
#include "parsers/editing/writing/fragments.h"
#include "parsers/editing/writing/typing.h"

#include <QScopedValueRollback>

namespace boardmark {

ProseEditor::ProseEditor(Editor& editor, CommandRunner& runner, Feedback& feedback)
    : m_editor(editor), m_runner(runner), m_feedback(feedback) {
    connect(&editor.document(), &Document::changed, this, &ProseEditor::onDocumentChanged);
    connect(&editor.document(), &Document::wasReset, this, [this] {
        m_blank.reset();
        m_styles.reset();
        follow(0, 0);
    });
    connect(&editor.document(), &Document::dialectChanged, this, [this] { m_blank.reset(); });
}

std::shared_ptr<const article::Section> ProseEditor::sectionAt(int position) const {
    return m_editor.document().sectionAt(position, m_blank == m_caret ? m_blank : std::nullopt);
}

writing::Place ProseEditor::placeAt(TextRange selection, bool changesBlocks) const {
    const Document& document = m_editor.document();
    const ProseIndex::Surroundings around = document.surroundingsOf(selection, changesBlocks);
    const int begin = around.range.begin;
    return {{document.dialect(), TextRange{begin, around.reach}.in(document.text()), around.range.length(),
             document.text(), begin},
            selection.shifted(-begin),
            m_styles};
}

bool ProseEditor::hasWordsBeside(int direction) const {
    const std::shared_ptr<const article::Section> section =
        m_anchor == m_caret ? sectionAt(std::max(m_caret - 1, 0)) : nullptr;
    return section && std::ranges::any_of(section->blocks, [&](const article::Block& block) {
               if (!block.takesCaret() || block.runs.empty())
                   return false;
               const TextRange words{block.runs.front().position, block.runs.back().range().end};
               return words.touches(m_caret) && m_caret != (direction < 0 ? words.begin : words.end);
           });
}

void ProseEditor::moveTo(TextRange selection) {
    m_anchor = selection.begin;
    m_caret = selection.end;
    m_composition = {};
}

void ProseEditor::onDocumentChanged(const ChangeSet& changes) {
    if (m_isApplying)
        return;
    m_key = Document::noMerge;
    m_isErasing.reset();
    m_composition = {};
    if (m_editor.isApplying() || changes.replacements().empty() ||
        (changes.newRange().empty() && changes.oldRange().empty())) {
        m_anchor = changes.map(m_anchor, ChangeSet::Bias::Before);
        m_caret = changes.map(m_caret, ChangeSet::Bias::Before);
        m_blank = m_blank ? std::optional(changes.map(*m_blank)) : std::nullopt;
    } else {
        // Undo and redo show what they have changed.
        moveTo({changes.newRange().end, changes.newRange().end});
        m_styles.reset();
        m_blank.reset();
    }
}

void ProseEditor::findBlank() {
    if (m_anchor == m_caret && !m_editor.document().text().isEmpty() && ask(writing::isCaretInBlank))
        m_blank = m_caret;
    emit selectionChanged(true);
}

void ProseEditor::leaveBlank() {
    const std::optional<int> blank = std::exchange(m_blank, std::nullopt);
    if (!blank)
        return;
    const writing::Place place = placeAt({*blank, *blank});
    const Result<writing::Edit> edit = writing::removeBlank(place);
    if (!edit || edit->replacements.empty())
        return;
    const Replacements replacements = shifted(edit->replacements, place.region.offset);
    const QScopedValueRollback applying(m_isApplying, true);
    const ChangeSet changes(replacements);
    const std::pair moved{changes.map(m_anchor, ChangeSet::Bias::Before),
                          changes.map(m_caret, ChangeSet::Bias::Before)};
    m_editor.document().amend(Patch::verbatim(replacements), Tr::tr("Typing"));
    std::tie(m_anchor, m_caret) = moved;
}

void ProseEditor::follow(int anchor, int caret) {
    if (m_isApplying)
        return;
    if (std::pair(anchor, caret) != std::pair(m_anchor, m_caret)) {
        m_styles.reset();
        m_isErasing.reset();
        m_composition = {};
    }
    m_anchor = anchor;
    m_caret = caret;
    emit selectionChanged(false);
}

void ProseEditor::select(int anchor, int caret) {
    if (anchor == m_anchor && caret == m_caret)
        return;
    m_anchor = anchor;
    m_caret = caret;
    m_styles.reset();
    m_isErasing.reset();
    m_composition = {};
    leaveBlank();
    emit selectionChanged(false);
}

bool ProseEditor::apply(const QString& title, const Change& change, Document::MergeKey key, bool changesBlocks) {
    Document& document = m_editor.document();
    if (m_blank != m_caret)
        leaveBlank();
    const writing::Place place = placeAt(selection(), changesBlocks);
    const Result<writing::Edit> edit = change(place);
    if (!edit) {
        m_feedback.showStatus(edit.error());
        return false;
    }
    const int offset = place.region.offset;
    Patch patch = Patch::verbatim(shifted(edit->replacements, offset));
    patch.affectsMentions = edit->changesDiagrams;
    if (!patch.replacements().empty()) {
        const QScopedValueRollback applying(m_isApplying, true);
        m_blank.reset();
        // It has been written for this dialect, which no guess may change now.
        document.chooseDialect(document.dialect());
        if (!m_runner.run({title, [patch](const Post&, const Selection&) { return patch; }}, {}, key))
            return false;
        m_key = key;
    }
    moveTo(edit->selection.shifted(offset));
    m_typedFrom = edit->typedFrom + offset;
    m_styles = edit->styles;
    m_blank = edit->isCaretInBlank ? std::optional(m_caret) : std::nullopt;
    emit selectionChanged(true);
    return true;
}

bool ProseEditor::run(const QString& title, const Change& change) {
    m_isErasing.reset();
    return apply(title, change, m_editor.document().newMergeKey());
}

Document::MergeKey ProseEditor::typingKey(bool erases) {
    const bool goesOn = std::exchange(m_isErasing, erases) == erases && m_key != Document::noMerge;
    return goesOn ? m_key : m_editor.document().newMergeKey();
}

void ProseEditor::type(const QString& text) {
    if (!apply(
            Tr::tr("Typing"), [&](const writing::Place& place) { return writing::type(place, text); }, typingKey(false),
            text.contains(u'\n') || !hasWordsBeside(-1)))
        return;
    // It is a step of its own, so that undo gives the sign as it was typed.
    if (const std::optional<writing::Edit> formatted = text == u" " ? ask(writing::applyTypedFormat) : std::nullopt)
        run(Tr::tr("Format"), [&](const writing::Place&) { return *formatted; });
}

void ProseEditor::compose(const QString& committed, const QString& uncommitted) {
    const bool wasComposing = !m_composition.empty();
    if (wasComposing)
        moveTo(m_composition);
    if (!committed.isEmpty())
        type(committed);
    if (uncommitted.isEmpty() && (!wasComposing || !committed.isEmpty()))
        return;
    if (apply(
            Tr::tr("Typing"), [&](const writing::Place& place) { return writing::type(place, uncommitted); },
            typingKey(false))) {
        m_composition = {m_typedFrom, m_caret};
        emit selectionChanged(true);
    }
}

void ProseEditor::erase(int direction) {
    apply(
        Tr::tr("Delete"), [&](const writing::Place& place) { return writing::erase(place, direction); },
        typingKey(true), !hasWordsBeside(direction));
}

void ProseEditor::moveSelectionTo(int position) {
    const TextRange moved = selection();
    if (moved.touches(position))
        return;
    const Document& document = m_editor.document();
    const QString markup = ask(writing::copyMarkup);
    // Each part is made on the text as the last leaves it. Together they are one change, which sentences can follow.
    QString text = document.text();
    std::vector<ChangeSet> steps;
    TextRange caret;
    bool changesDiagrams = false;
    const auto step = [&](TextRange range, const Change& change) {
        const Result<writing::Edit> edit = change({{document.dialect(), text}, range});
        if (!edit)
            return Result<>(failure(edit.error()));
        caret = edit->selection;
        changesDiagrams = changesDiagrams || edit->changesDiagrams;
        steps.emplace_back(edit->replacements);
        text = applied(text, edit->replacements);
        return Result<>();
    };
    const Result<> made = step(moved, [](const writing::Place& place) {
                              return writing::erase(place, -1);
                          }).and_then([&] {
                                return step(caret, writing::removeBlank);
                            }).and_then([&] {
        const int target = steps[1].map(steps[0].map(position));
        return step({target, target},
                    [&](const writing::Place& place) { return writing::insertMarkup(place, markup); });
    });
    if (!made)
        return m_feedback.showStatus(made.error());
    run(Tr::tr("Move"), [&](const writing::Place& place) {
        const int offset = place.region.offset;
        return writing::Edit{.replacements = shifted(ChangeSet::combined(steps, text).replacements(), -offset),
                             .selection = caret.shifted(-offset),
                             .changesDiagrams = changesDiagrams};
    });
}

} // namespace boardmark
