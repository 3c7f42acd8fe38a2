#include "views/text/mirror_edit.h"

#include "views/controls/window_keys.h"

#include <QMenu>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QTextBlock>

namespace boardmark {
namespace {

struct StandIn {
    QChar real;
    QChar shown;
};

// The last two are what Qt uses to mark frames.
constexpr std::array<StandIn, 5> standIns{
    {{u'\r', u'␍'}, {QChar(0), u'␀'}, {QChar::ParagraphSeparator, u'¶'}, {QChar(0xfdd0), u'␎'}, {QChar(0xfdd1), u'␏'}}};

/// The clipboard type for our exact UTF-16 text, since plain text loses its line ends and invalid characters.
constexpr const char* exactType = "application/x-boardmark-text";

QString textOf(const QMimeData& data) {
    if (const QByteArray exact = data.data(exactType); !exact.isEmpty())
        return QStringView(reinterpret_cast<const QChar*>(exact.constData()), exact.size() / 2).toString();
    // Line ends from another program are converted to line feeds, unless they are mixed.
    const QString text = data.text();
    return uniformLineEnd(text) ? withLineFeeds(text) : text;
}

} // namespace

MirrorEdit::MirrorEdit(const QString& source, QWidget* parent) : QPlainTextEdit(parent), m_source(source) {
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    reload();
    connect(document(), &QTextDocument::contentsChange, this,
            [this](int position, int, int added) { reportChange(position, added); });
}

QString MirrorEdit::displayed(QString text) {
    for (const StandIn& standIn : standIns)
        text.replace(standIn.real, standIn.shown);
    return text;
}

void MirrorEdit::withoutReporting(const std::function<void()>& change) {
    const QScopedValueRollback busy(m_busy, true);
    change();
}

/// Qt searches for a word boundary again for each screen line, which takes minutes in a megabyte without one.
void MirrorEdit::wrapAnywhereIfNeeded(QStringView arriving) {
    constexpr int longestWord = 5000;
    int length = 0;
    for (const QChar character : arriving) {
        length = character == u' ' || character == u'\n' ? 0 : length + 1;
        if (length > longestWord)
            return setWordWrapMode(QTextOption::WrapAnywhere);
    }
}

void MirrorEdit::reload() {
    withoutReporting([&] { clear(); });
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    wrapAnywhereIfNeeded(m_source);
    m_softBreaks.clear();
    m_softBreaks.breakLongLines(m_source, {0, static_cast<int>(m_source.size())});
    const QString shown = m_softBreaks.appliedTo(displayed(m_source), 0);
    emit aboutToLoad(static_cast<int>(shown.count(u'\n')) + 1);
    // `QPlainTextEdit::setPlainText` would also apply a format to the whole text, which is slow.
    withoutReporting([&] { document()->setPlainText(shown); });
    select({});
}

void MirrorEdit::mirror(const Replacement& replacement) {
    if (m_busy)
        return;
    wrapAnywhereIfNeeded(replacement.text);
    m_softBreaks.adjustTo(replacement);
    const int begin = replacement.range.begin;
    const TextRange now{begin, begin + static_cast<int>(replacement.text.size())};
    const std::vector<int> breaks = m_softBreaks.breakLongLines(m_source, now);
    withoutReporting([&] {
        QTextCursor cursor = cursorOver(replacement.range);
        cursor.beginEditBlock();
        cursor.insertText(m_softBreaks.appliedTo(displayed(replacement.text), begin));
        for (const int place : breaks) {
            if (!now.contains({place, place + 1}))
                cursorOver({place, place + 1}).insertText(QStringLiteral("\n"));
        }
        cursor.endEditBlock();
    });
}

QTextCursor MirrorEdit::cursorOver(TextRange range) const {
    const int last = document()->characterCount() - 1;
    QTextCursor cursor(document());
    cursor.setPosition(std::clamp(range.begin, 0, last));
    cursor.setPosition(std::clamp(range.end, 0, last), QTextCursor::KeepAnchor);
    return cursor;
}

/// Qt's counts can be too large, so they only bound the change; the lengths and a comparison give the real one.
void MirrorEdit::reportChange(int position, int added) {
    if (m_busy)
        return;
    const int size = document()->characterCount() - 1;
    const int growth = size - static_cast<int>(m_source.size());
    const int begin = std::min({position, size, static_cast<int>(m_source.size())});
    const TextRange now{begin, std::clamp(begin + std::max(added, growth), begin, size)};
    const TextRange old{begin, now.end - growth};
    const QString entered = cursorOver(now).selectedText().replace(QChar::ParagraphSeparator, u'\n');

    Replacements change;
    replaceMinimally(change, m_softBreaks.appliedTo(displayed(old.in(m_source).toString()), begin), {0, old.length()},
                     entered);
    if (change.empty())
        return;
    const Replacement typed{change.front().range.shifted(begin), change.front().text};
    m_softBreaks.adjustTo(typed);
    withoutReporting([&] { emit edited(typed); });
}

TextRange MirrorEdit::selection() const {
    return {textCursor().selectionStart(), textCursor().selectionEnd()};
}

void MirrorEdit::select(TextRange range) {
    setTextCursor(cursorOver(range));
}

int MirrorEdit::lineOf(int position) const {
    return document()->findBlock(position).blockNumber() + 1 - m_softBreaks.countBefore(position);
}

bool MirrorEdit::event(QEvent* event) {
    return leaveShortcutToWindow(event) || QPlainTextEdit::event(event);
}

void MirrorEdit::keyPressEvent(QKeyEvent* event) {
    // On X11 that would delete the line, or the rest of it.
    if (isWindowKey(*event))
        event->ignore();
    else if (event->matches(QKeySequence::InsertLineSeparator))
        insertPlainText(QStringLiteral("\n"));
    else
        QPlainTextEdit::keyPressEvent(event);
}

/// Removes the editor's own Undo and Redo, which are always disabled.
void MirrorEdit::contextMenuEvent(QContextMenuEvent* event) {
    const std::unique_ptr<QMenu> menu(createStandardContextMenu(event->pos()));
    for (const char* name : {"edit-undo", "edit-redo"})
        delete menu->findChild<QAction*>(name);
    menu->exec(event->globalPos());
}

QMimeData* MirrorEdit::createMimeDataFromSelection() const {
    auto* data = new QMimeData;
    const QStringView text = selection().in(m_source);
    data->setText(text.toString());
    data->setData(exactType, QByteArray(reinterpret_cast<const char*>(text.utf16()), text.size() * 2));
    return data;
}

/// Dropped files are left for the window to open.
bool MirrorEdit::canInsertFromMimeData(const QMimeData* data) const {
    return data->hasText() && !(data->hasUrls() && data->urls().value(0).isLocalFile());
}

void MirrorEdit::insertFromMimeData(const QMimeData* data) {
    if (const QString text = textOf(*data); !text.isEmpty())
        emit pasted({{selection(), text}});
    ensureCursorVisible();
}

void MirrorEdit::dropEvent(QDropEvent* event) {
    // This takes away the caret that showed where the drop would land.
    QDragLeaveEvent leaving;
    dragLeaveEvent(&leaving);
    if (!canInsertFromMimeData(event->mimeData()))
        return event->ignore();
    const int at = cursorForPosition(event->position().toPoint()).position();
    Replacements replacements{{{at, at}, textOf(*event->mimeData())}};
    const bool moves = event->source() == viewport() && event->dropAction() == Qt::MoveAction;
    event->accept();
    if (moves && selection().touches(at))
        return;
    if (moves)
        replacements.push_back({selection(), {}});
    select({at, at});
    emit pasted(replacements);
}

} // namespace boardmark
