#include "parsers/markup/latex/renaming.h"

#include "model/text/searching.h"
#include "parsers/notation/fen/placement.h"
#include "parsers/notation/moves/square_names.h"
#include "parsers/prose/latex/commands.h"

namespace boardmark::latex {
namespace {

class KeyRenamer {
public:
    KeyRenamer(QStringView source, const Context& context, const Transform& transform)
        : m_source(source), m_transform(transform), m_state(source, context) {
        if (transform.movesCells())
            m_update.notUpdated = m_state.inheritedNames + context.drawnOver;
    }

    ReferenceUpdate run() && {
        // Transform the FENs here, since `patch` would move only the visible pieces.
        for (const BoardState::Fen& layer : m_state.fens)
            renameFen(layer);
        for (const Key& key : m_state.command.keys) {
            if (m_transform.swapsColors)
                swapColors(key);
            else
                renameKey(key);
        }
        return std::move(m_update);
    }

private:
    using Noun = SquareKey::Noun;

    static bool listsPieces(const Key& key) {
        return isAmong(key.name, u"setpieces setwhite setblack addpieces addwhite addblack");
    }

    void write(TextRange range, const QString& text) { replaceMinimally(m_update.replacements, m_source, range, text); }
    void writeName(const Key& key, const QString& name) {
        write({key.whole.begin, key.whole.begin + static_cast<int>(key.name.size())}, name);
    }

    void renameFen(const BoardState::Fen& layer) {
        Grid<chess::Code> squares(m_transform.after.width(), m_transform.after.height());
        for (const Cell square : CellsOf(layer.squares)) {
            const chess::Code piece = layer.squares[square];
            if (squares.contains(m_transform.map(square)))
                squares[m_transform.map(square)] = m_transform.swapsColors ? piece.otherColor() : piece;
        }
        if (squares != layer.squares)
            write(layer.placement, fromEnglish(fen::writePlacement(squares, fen::Digits::Number), layer.language));
    }

    void swapColors(const Key& key) {
        if (isAmong(key.name, u"setwhite addwhite hidewhite setblack addblack hideblack"))
            writeName(key, key.name.chopped(5) + (key.name.endsWith(u"white") ? "black" : "white"));
        if (!isAmong(key.name, u"setpieces addpieces hidepiece hidepieces showpiece showpieces"))
            return;
        for (const TextRange item : prose::latexItemsIn(m_source, key.value))
            write({item.begin, item.begin + 1}, chess::withCaseSwapped(item.in(m_source).first(1)));
    }

    void renameKey(const Key& key) {
        std::optional<Noun> noun;
        if (const std::optional<SquareKey> kind = SquareKey::of(key.name))
            noun = kind->noun;
        else if (listsPieces(key) || key.name == u"enpassant")
            noun = Noun::Field;
        else if (isAmong(key.name, u"printarea trimarea storearea pgfborder"))
            noun = Noun::Area;
        else if (isAmong(key.name, u"startprint stopprint starttrim stoptrim startstore stopstore castling"))
            m_update.notUpdated += key.whole.in(m_source).toString();
        if (!noun || noun == Noun::Board)
            return;
        if (m_transform.transposes && (noun == Noun::Rank || noun == Noun::File))
            writeName(key, noun == Noun::Rank ? QString(key.name).replace("rank", "file")
                                              : QString(key.name).replace("file", "rank"));
        for (TextRange item : prose::latexItemsIn(m_source, key.value)) {
            item.begin += listsPieces(key) ? 1 : 0;
            if (const std::optional<QString> renamed = renamedItem(*noun, item.in(m_source)))
                write(item, *renamed);
            else if (!isAmong(item.in(m_source), u"- empty \\board \\printarea"))
                m_update.notUpdated += item.in(m_source).toString();
        }
    }

    std::optional<QString> renamedItem(Noun noun, QStringView item) const {
        if (noun == Noun::Field)
            return chess::renamedSquare(item, m_transform);
        if (noun == Noun::Rank || noun == Noun::File)
            return chess::renamedLine(item, m_transform);
        const chess::Board& board = m_state.diagram.board;
        const auto ends = cornersOf(item, board);
        if (!ends)
            return std::nullopt;
        Cell first = m_transform.map(ends->first);
        Cell second = m_transform.map(ends->second);
        // Keep the order in which the author names an area's corners.
        if (noun != Noun::Move && (first.x() > second.x()) != (ends->first.x() > ends->second.x()))
            std::swap(first.rx(), second.rx());
        if (noun != Noun::Move && (first.y() < second.y()) != (ends->first.y() < ends->second.y()))
            std::swap(first.ry(), second.ry());
        return board.squareName(first) + u'-' + board.squareName(second);
    }

    QStringView m_source;
    const Transform& m_transform;
    BoardState m_state;
    ReferenceUpdate m_update;
};

} // namespace

ReferenceUpdate updateKeyReferences(QStringView source, const Context& context, const Transform& transform) {
    return KeyRenamer(source, context, transform).run();
}

} // namespace boardmark::latex
