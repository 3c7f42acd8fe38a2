// The part of `GameBrowser` that takes a game into the post, an article, a handout or an animation.
#include "app/window/browser/excerpt_form.h"
#include "app/window/browser/excerpt_preview.h"
#include "app/window/browser/game_browser.h"
#include "app/window/workspace/import_dialogs.h"
#include "app/window/workspace/workspace.h"
#include "parsers/editing/example_style.h"
#include "parsers/registry/conversion.h"

#include <QMenu>
#include <QPushButton>
#include <QScopedValueRollback>

namespace boardmark {

void GameBrowser::refreshPreview() {
    if (m_choices->isVisible())
        updateExcerpt();
}

void GameBrowser::updateExcerpt() {
    const RecordFile* file = currentFile();
    ExcerptRequest request =
        m_state ? excerptRequestFor(m_workspace.editor(), m_games, *m_state, m_form->options(), m_form->format())
                : ExcerptRequest();
    if (request == m_request)
        return;
    m_request = std::move(request);
    m_excerpt = combinedExcerpt(m_request.parts);
    const Markup markup = m_request.format ? markupOf(m_excerpt, ExampleStyle(*m_request.format)) : Markup();
    m_warnings = (file ? warningsOn(m_excerpt, m_request.parts, *file) : QStringList()) + markup.losses;
    m_preview->present(markup.text, m_warnings);
    m_insert->setEnabled(!m_excerpt.passages.empty());
}

void GameBrowser::insert(ExcerptOptions::Scope scope) {
    m_form->setScope(scope);
    insert();
}

/// A key leaves the game in view, so that the next excerpt is one more key.
void GameBrowser::insert() {
    updateExcerpt();
    Feedback& feedback = m_workspace.feedback();
    if (m_excerpt.passages.empty() || !m_state)
        return feedback.showStatus(Tr::tr("There is nothing to insert. Press Space to tick a position."));
    const QStringList warnings = m_warnings;
    const QScopedValueRollback inserting(m_isInserting, true);
    if (!importExcerpt(m_workspace, Excerpt(m_excerpt), m_request.format))
        return;
    m_state->noteInserted(m_form->options(), m_workspace.document().history().index());
    if (m_choices->isVisible()) {
        showChoices(false);
        emit postRequested();
        return;
    }
    feedback.showStatus(Tr::tr("Inserted. F7 shows the post. Diagrams in it: %1").arg(m_workspace.document().count()));
    if (!warnings.isEmpty())
        feedback.offer(Tr::tr("It is in the post, with these warnings:"), {}, warnings);
    refresh();
}

void GameBrowser::makeAnimation() {
    const RecordFile* file = currentFile();
    if (!file || !m_state)
        return;
    RecordSelection line{.game = m_state->game(), .variation = m_state->variation(), .withGameInfo = false};
    Excerpt moves = file->record->excerpt(line);
    // A diagram with numbered moves starts before them by itself.
    if (!file->record->showsNumberedMoves() && m_state->moveCount() > 0) {
        line.kind = RecordSelection::Kind::Position;
        line.last = 0;
        const Excerpt start = file->record->excerpt(line);
        moves.passages.insert(moves.passages.begin(), start.passages.begin(), start.passages.end());
    }
    if (!moves.passages.empty())
        emit animationRequested(moves, file->name);
}

void GameBrowser::offerArticle(const QWidget& button) {
    const RecordFile* file = currentFile();
    if (!file || !m_state)
        return;
    const ExcerptOptions options = m_form->options();
    const bool hasFixedFigures = options.scope == ExcerptOptions::Scope::Figures;
    const std::vector own = hasFixedFigures
                                ? m_state->parts(options)
                                : std::vector{RecordPart{file->record, RecordSelection::commentary(m_state->game())}};
    const std::vector<RecordPart> listed = articleParts(m_games);
    if (listed.size() < 2)
        return makeArticle(own);
    auto* menu = new QMenu(this);
    menu->setObjectName("contextMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setActiveAction(
        menu->addAction(Tr::tr("&All %1 listed games").arg(listed.size()), this, [=, this] { makeArticle(listed); }));
    menu->addAction(Tr::tr("&This game"), this, [=, this] { makeArticle(own); });
    menu->popup(button.mapToGlobal(button.rect().bottomLeft()));
}

void GameBrowser::makeArticle(const std::vector<RecordPart>& parts) {
    const Excerpt excerpt = combinedExcerpt(parts);
    if (const RecordFile* file = currentFile(); file && !excerpt.passages.empty())
        emit articleRequested(parts, excerpt, warningsOn(excerpt, parts, *file) + excerpt.losses, file->name);
}

void GameBrowser::makeHandout() {
    if (const RecordFile* file = currentFile(); file && m_state)
        emit handoutRequested(handoutProblems(m_games, *m_state), file->name);
}

} // namespace boardmark
