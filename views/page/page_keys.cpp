// The part of `PageEdit` that reads the platform's editing keys.
#include "views/page/page_edit.h"

#include <QKeyEvent>

namespace boardmark {
namespace {

using Key = QKeySequence;

struct MoveKey {
    Key::StandardKey moves;
    Key::StandardKey selects;
    int direction;
};

constexpr std::array<MoveKey, 14> moveKeys{{
    {Key::MoveToPreviousChar, Key::SelectPreviousChar, -1},
    {Key::MoveToNextChar, Key::SelectNextChar, 1},
    {Key::MoveToPreviousWord, Key::SelectPreviousWord, -1},
    {Key::MoveToNextWord, Key::SelectNextWord, 1},
    {Key::MoveToPreviousLine, Key::SelectPreviousLine, -1},
    {Key::MoveToNextLine, Key::SelectNextLine, 1},
    {Key::MoveToPreviousPage, Key::SelectPreviousPage, -1},
    {Key::MoveToNextPage, Key::SelectNextPage, 1},
    {Key::MoveToStartOfLine, Key::SelectStartOfLine, -1},
    {Key::MoveToEndOfLine, Key::SelectEndOfLine, 1},
    {Key::MoveToStartOfBlock, Key::SelectStartOfBlock, -1},
    {Key::MoveToEndOfBlock, Key::SelectEndOfBlock, 1},
    {Key::MoveToStartOfDocument, Key::SelectStartOfDocument, -1},
    {Key::MoveToEndOfDocument, Key::SelectEndOfDocument, 1},
}};

/// The keys that delete as far as a move would go.
constexpr std::array<std::pair<Key::StandardKey, Key::StandardKey>, 2> deleteKeys{
    {{Key::DeleteStartOfWord, Key::MoveToPreviousWord}, {Key::DeleteEndOfWord, Key::MoveToNextWord}}};

const MoveKey* moveKeyOf(const QKeyEvent& key) {
    const auto* found = std::ranges::find_if(
        moveKeys, [&](const MoveKey& move) { return key.matches(move.moves) || key.matches(move.selects); });
    // On X11 Ctrl+E is the end of the line as well, but here it exports.
    return found == moveKeys.end() || (key.key() >= Qt::Key_A && key.key() <= Qt::Key_Z) ? nullptr : found;
}

bool isText(const QKeyEvent& key) {
    // Control with Alt is how some systems report AltGr.
    const bool isCommand = key.modifiers().testFlag(Qt::ControlModifier) != key.modifiers().testFlag(Qt::AltModifier);
    const QString text = key.text();
    return !text.isEmpty() &&
           (text.front().isPrint() || text.front().isSurrogate() || text.front().category() == QChar::Other_Format) &&
           (!isCommand || (key.modifiers().testFlag(Qt::AltModifier) && text.front().unicode() > 0x7f));
}

} // namespace

bool PageEdit::event(QEvent* event) {
    // The board of a chosen diagram passes its keys up to here, and they are its shortcuts.
    if (event->type() == QEvent::ShortcutOverride && hasFocus()) {
        const auto& key = static_cast<QKeyEvent&>(*event);
        const auto deletes = [&](const auto& keys) { return key.matches(keys.first); };
        if (moveKeyOf(key) || (isText(key) && !key.modifiers().testFlag(Qt::AltModifier)) ||
            std::ranges::any_of(deleteKeys, deletes))
            event->accept();
    }
    return PageView::event(event);
}

TextRange PageEdit::targetOf(QKeySequence::StandardKey move, TextRange from) {
    const int direction = std::ranges::find(moveKeys, move, &MoveKey::moves)->direction;
    const auto at = [](int position) { return TextRange{position, position}; };
    const std::optional<CaretStops::Stop> stop = stops().stopAt(from.begin);
    const qreal x = std::exchange(m_goalX, std::nullopt).value_or(stop ? stops().rectOf(*stop).left() : 0);
    switch (move) {
    case Key::MoveToPreviousChar:
    case Key::MoveToNextChar: return stops().beside(from, direction, CaretStops::Step::Character);
    case Key::MoveToPreviousWord:
    case Key::MoveToNextWord: return stops().beside(from, direction, CaretStops::Step::Word);
    case Key::MoveToPreviousLine:
    case Key::MoveToNextLine: return stops().aboveOrBelow(from, direction, *(m_goalX = x));
    case Key::MoveToPreviousPage:
    case Key::MoveToNextPage: {
        const qreal y = std::clamp<qreal>(caretRect().center().y(), 0, viewport()->height());
        if (direction > 0 ? isAtEnd() : topPosition() <= stops().endOfPage(-1))
            return at(stops().endOfPage(direction));
        scrollBy(direction * 0.9 * viewport()->height());
        return at(caretNear({column().left() + *(m_goalX = x), y}));
    }
    case Key::MoveToStartOfLine:
    case Key::MoveToEndOfLine: return at(stops().endOfLine(from.begin, direction));
    case Key::MoveToStartOfBlock:
    case Key::MoveToEndOfBlock: return at(stops().endOfBlock(from.begin, direction));
    default: return at(stops().endOfPage(direction));
    }
}

bool PageEdit::moveByKey(const QKeyEvent& key) {
    const MoveKey* move = moveKeyOf(key);
    if (!move)
        return false;
    const int direction = move->direction;
    const auto edgeOf = [direction](TextRange range) { return direction < 0 ? range.begin : range.end; };
    if (key.matches(move->selects)) {
        const int caret = edgeOf(targetOf(move->moves, {m_caret, m_caret}));
        emit selectionRequested(m_anchor, caret);
    } else {
        const bool isOnFigure = stops().figureAt(selection()).has_value();
        const TextRange from = isOnFigure ? selection() : TextRange{0, 0}.shifted(edgeOf(selection()));
        const bool onlyCollapses = !isOnFigure && m_anchor != m_caret &&
                                   (move->moves == Key::MoveToPreviousChar || move->moves == Key::MoveToNextChar);
        const TextRange target = onlyCollapses ? from : targetOf(move->moves, from);
        emit selectionRequested(target.begin, target.end);
    }
    revealCaret();
    return true;
}

void PageEdit::settle() {
    if (const int position = m_anchor == m_caret ? stops().settled(m_caret) : m_caret; position != m_caret)
        emit selectionRequested(position, position);
}

/// Enter opens what is selected whole: a diagram, or the source of what is not understood. It also unfolds.
void PageEdit::pressEnter() {
    const std::optional<CaretStops::Stop> stop = stops().stopAt(selection().begin);
    const article::Block block = stop ? stop->place.block() : article::Block();
    const auto isSelected = [&](const article::Run& run) { return run.isOpaque() && run.range() == selection(); };
    if (block.kind == article::Block::Kind::Diagram && stops().figureAt(selection()))
        chooseDiagram(block.number);
    else if (stops().figureAt(selection()) || std::ranges::any_of(block.runs, isSelected))
        emit sourceRequested(selection());
    else if (block.isSpoilerTitle() && blocks().isFolded(block) && stop->side != CaretStops::Stop::Side::Below)
        toggle(block);
    else
        emit enterPressed();
}

bool PageEdit::editByKey(const QKeyEvent& key) {
    const auto* deleting = std::ranges::find_if(deleteKeys, [&](const auto& keys) { return key.matches(keys.first); });
    const bool isBackspace = key.key() == Qt::Key_Backspace;
    const bool isEnter = key.matches(Key::InsertParagraphSeparator) || key.matches(Key::InsertLineSeparator);
    if (!isText(key) && !isBackspace && !isEnter && key.key() != Qt::Key_Delete)
        return false;
    settle();
    m_goalX.reset();
    if (isText(key) || key.matches(Key::InsertLineSeparator)) {
        emit typed(isEnter ? QStringLiteral("\n") : key.text());
    } else if (isEnter) {
        pressEnter();
    } else {
        const int direction = isBackspace ? -1 : 1;
        if (deleting != deleteKeys.end() && m_anchor == m_caret && stops().endOfBlock(m_caret, direction) != m_caret)
            emit selectionRequested(m_anchor, targetOf(deleting->second, selection()).begin);
        emit erasePressed(direction);
    }
    return true;
}

void PageEdit::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && hasFocus() && m_anchor != m_caret)
        emit selectionRequested(m_caret, m_caret);
    else if (!hasFocus() || !(moveByKey(*event) || editByKey(*event)))
        event->ignore();
}

/// Tab goes from cell to cell in a table, and adds a row after the last.
bool PageEdit::focusNextPrevChild(bool next) {
    const std::optional<CaretStops::Stop> stop = hasFocus() ? stops().stopAt(m_caret) : std::nullopt;
    if (!stop || stop->side != CaretStops::Stop::Side::Inside || !stop->place.block().isIn(article::Frame::Kind::Cell))
        return PageView::focusNextPrevChild(next);
    if (const std::optional<TextRange> cell = stops().cellBeside(m_caret, next ? 1 : -1)) {
        emit selectionRequested(cell->begin, cell->end);
    } else if (next) {
        emit selectionRequested(m_caret, m_caret);
        emit enterPressed();
    }
    revealCaret();
    return true;
}

} // namespace boardmark
