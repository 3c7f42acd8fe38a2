#include "parsers/markup/wiki_chess/finder.h"

#include "parsers/markup/wiki_chess/cells.h"
#include "parsers/markup/wiki_chess/reader.h"

#include <algorithm>
#include <deque>

namespace boardmark::wiki {
namespace {

/// Whether a call of any name has the slots of the usual template, with a piece on its board.
bool hasShapeOfDiagram(QStringView source) {
    const int footer = footerSlot({});
    if (source.count(u'|') < footer - 1)
        return false;
    const Call call(source);
    if (call.positionalCount != footer && call.positionalCount != footer - 1)
        return false;
    bool hasPiece = false;
    for (int slot = firstCellSlot; slot < footer; ++slot) {
        const CellSyntax cell = readCell(call, call.atSlot(slot)->value);
        const QStringView field = cell.field.in(source).trimmed();
        if (cell.code.empty() ? field.count(u'_') != field.size() : field.size() != 2 || !cell.code.isKnown())
            return false;
        hasPiece = hasPiece || cell.code.pieceType();
    }
    return hasPiece;
}

class DiagramRecogniser {
public:
    explicit DiagramRecogniser(QStringView text) : m_text(text) {}

    std::optional<qint64> operator()(const prose::TemplateName& written, int at) {
        if (const std::optional<Name> name = nameOf(written, m_text)) {
            const chess::Board board = name->isModule ? chess::Board::sized(maxBoardSide, maxBoardSide) : name->board;
            return headerSlot + qint64{board.files} * board.ranks * board.levels() + qint64{4} * board.rim();
        }
        if (written.isFunction() || !m_text.sliced(written.end).startsWith(u'|'))
            return std::nullopt;
        const CallScanner::Stop stop =
            CallScanner(m_text.first(reachFrom(at)), written.end, CallScanner::Separators::Skip).finish();
        const bool isOne =
            stop.kind == CallScanner::Kind::Close && hasShapeOfDiagram(TextRange{at, stop.range.end}.in(m_text));
        return isOne ? std::optional<qint64>(footerSlot({}) - 1) : std::nullopt;
    }

private:
    /// Limits the search to a few inner templates, so that deep nesting is not scanned repeatedly.
    int reachFrom(int at) {
        constexpr size_t mostInner = 12;
        while (!m_openers.empty() && m_openers.front() <= at)
            m_openers.pop_front();
        for (m_searched = std::max(m_searched, at + 2); m_openers.size() <= mostInner && m_searched < m_text.size();) {
            const qsizetype found = m_text.indexOf(u'{', m_searched);
            const bool opens = found >= 0 && m_text.sliced(found).startsWith(u"{{");
            if (opens)
                m_openers.push_back(static_cast<int>(found));
            m_searched = static_cast<int>(found < 0 ? m_text.size() : found + (opens ? 2 : 1));
        }
        return m_openers.size() > mostInner ? m_openers.back() : static_cast<int>(m_text.size());
    }

    QStringView m_text;
    std::deque<int> m_openers;
    int m_searched = 0;
};

/// The Polish template also draws draughts.
bool isOtherGame(QStringView source) {
    if (!source.contains(u"game"))
        return false;
    const Call call(source);
    const Argument* game = call.named(u"game");
    return game && call.textOf(game->value).compare(u"draughts", Qt::CaseInsensitive) == 0;
}

} // namespace

std::vector<TextRange> findCalls(QStringView text) {
    std::vector<TextRange> calls = prose::findCalls(text, DiagramRecogniser(text));
    std::erase_if(calls, [&](TextRange call) { return isOtherGame(call.in(text)); });
    return calls;
}

std::vector<TextRange> callsBeginningLines(QStringView text) {
    return prose::callsBeginningLines(text, DiagramRecogniser(text));
}

} // namespace boardmark::wiki
