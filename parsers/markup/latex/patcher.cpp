#include "parsers/markup/latex/patcher.h"

#include "model/chess/fields.h"
#include "parsers/markup/latex/key_editor.h"
#include "parsers/notation/fen/fields.h"
#include "parsers/notation/fen/placement.h"
#include "parsers/prose/latex/commands.h"

namespace boardmark::latex {
namespace {

class Patcher : public KeyEditor {
public:
    using KeyEditor::KeyEditor;

    void show(const chess::Diagram& wanted) {
        if (wanted.squares.area() != shown().squares.area())
            resize(wanted.board);
        if (state().fens.empty() && state().pieceLists.empty() &&
            (wanted.squares != shown().squares || !wanted.fenFields.isEmpty()) && !state().mover)
            add("setfen=" + fenText(wanted, state().language));
        for (const Cell square : CellsOf(wanted.squares)) {
            if (wanted.squares[square] != shown().squares[square])
                place(square, wanted.squares[square]);
        }
        setFields(wanted);
        setView(wanted);
        setOverlays(wanted.overlays.items);
    }

private:
    const chess::Diagram& shown() const { return state().diagram; }
    bool isEmptyList(size_t key) const { return prose::latexItemsIn(source(), keys()[key].value).empty(); }

    /// Resizing changes which squares the names refer to, so the board is cleared first.
    void resize(const chess::Board& board) {
        setOverlays({});
        removeAll(u"printarea");
        for (const Cell square : CellsOf(shown().squares.area())) {
            if (!shown().squares[square].empty())
                place(square, {});
        }
        Replacements blanks;
        for (const BoardState::Fen& layer : state().fens)
            blanks.push_back({layer.placement, fen::writePlacement({board.files, board.ranks}, fen::Digits::Number)});
        apply(blanks);
        if (board == chess::Board())
            removeAll(u"maxfield");
        if (shown().board != board)
            set("maxfield", board.squareName({board.files - 1, 0}));
    }

    void placeInFen(const BoardState::Fen& layer, Cell square, chess::Code piece) {
        Grid<chess::Code> squares = layer.squares;
        squares[square] = piece;
        const QString english = toEnglish(layer.placement.in(source()), layer.language);
        const TextRange all{0, layer.placement.length()};
        Replacements changes;
        const fen::Placement old = fen::readPlacement(english, all, squares.area().size(), fen::Digits::Number);
        if (old.editable)
            fen::patchPlacement(changes, english, old, squares);
        else
            changes.push_back({all, withRank(english, squares, square.y())});
        apply({{layer.placement, fromEnglish(applied(english, changes), layer.language)}});
    }

    /// Rewrites only rank `y`, for a placement that has short or missing ranks.
    static QString withRank(QStringView placement, const Grid<chess::Code>& squares, int y) {
        QStringList ranks = placement.toString().split(u'/');
        const QStringList all = fen::writePlacement(squares, fen::Digits::Number).split(u'/');
        while (ranks.size() <= y)
            ranks += all[ranks.size()];
        ranks[y] = all[y];
        return ranks.join(u'/');
    }

    bool listTakes(size_t key, chess::Code piece) const {
        return !keys()[key].name.endsWith(piece.isWhite() ? u"black" : u"white");
    }

    QString itemFor(size_t key, Cell square, chess::Code piece) const {
        bool capital = piece.isWhite();
        // Where the key gives the colour, letter case is free, so follow the author's.
        for (const BoardState::Piece& other : state().pieces) {
            if (!keys()[key].name.endsWith(u"pieces") && keys()[other.key].name.right(5) == keys()[key].name.right(5))
                capital = source()[other.range.begin].isUpper();
        }
        const QString letter = fromEnglish(QString(QLatin1Char(piece.first)), state().languages[key]);
        return (capital ? letter.toUpper() : letter) + shown().board.squareName(square);
    }

    void place(Cell square, chess::Code piece) {
        if (const QString name = shown().board.squareName(square); state().hidden[square] && !piece.empty())
            add("showarea=" + name + u'-' + name);
        // Keys before one that clears the square have no effect on it.
        const auto isLive = [&](size_t key) { return key >= state().firstLiveKey[square]; };
        for (size_t index = state().pieces.size(); index-- > 0 && index < state().pieces.size();) {
            const BoardState::Piece listed = state().pieces[index];
            if (listed.square != square || !isLive(listed.key))
                continue;
            if (!piece.empty() && listTakes(listed.key, piece))
                apply({{listed.range, itemFor(listed.key, square, piece)}});
            else
                removeItem(listed.key, listed.range);
            if (isEmptyList(listed.key) && keys()[listed.key].name.startsWith(u"add") && state().pieceLists.size() > 1)
                remove(listed.key);
        }
        for (size_t index = 0; index < state().fens.size(); ++index) {
            const BoardState::Fen layer = state().fens[index];
            if (!layer.squares[square].empty() && state().position[square] != piece && isLive(layer.key))
                placeInFen(layer, square, piece);
        }
        if (state().position[square] == piece)
            return;
        if (!state().fens.empty() && isLive(state().fens.front().key))
            return placeInFen(BoardState::Fen(state().fens.front()), square, piece);
        // Prefer a list that already has pieces of this colour.
        std::optional<size_t> list;
        for (const size_t key : state().pieceLists)
            list = listTakes(key, piece) && isLive(key) && !list ? key : list;
        for (const BoardState::Piece& other : state().pieces)
            list = shown().squares[other.square].isWhite() == piece.isWhite() && listTakes(other.key, piece) &&
                           isLive(other.key)
                       ? other.key
                       : list;
        if (!list) {
            add(piece.isWhite() ? "addwhite={}" : "addblack={}");
            list = keys().size() - 1;
        }
        addItem(*list, itemFor(*list, square, piece));
    }

    void setFields(const chess::Diagram& wanted) {
        const QString turn = chess::completeFields(wanted)[chess::Turn];
        if (chess::completeFields(shown())[chess::Turn] != turn && (state().mover || state().fens.empty()))
            set("mover", turn);
        if (state().fens.empty() || chess::completeFields(shown()) == chess::completeFields(wanted))
            return;
        const auto& fens = state().fens;
        const auto stating = std::find_if(fens.rbegin(), fens.rend() - 1,
                                          [](const BoardState::Fen& layer) { return !layer.fields.empty(); });
        Replacements changes;
        fen::FieldText(source(), stating->fields).patch(changes, wanted);
        apply(changes);
    }

    /// Removes the key instead of setting it, if the default value is wanted.
    template <typename Value>
    void setOption(Value chess::Diagram::*member, const chess::Diagram& wanted, const QString& name,
                   const QString& value) {
        if (shown().*member != wanted.*member && wanted.*member == chess::Diagram().*member)
            removeAll(name);
        if (shown().*member != wanted.*member)
            set(name, value);
    }

    void setView(const chess::Diagram& wanted) {
        if (const Command& command = state().command;
            !command.takesKeys && !command.drawCommand.empty() && wanted.reversed != command.isInverse)
            apply({{command.drawCommand, wanted.reversed ? "\\showinverseboard" : "\\showboard"}});
        const QRect area = wanted.view.value_or(wanted.squares.area());
        setOption(&chess::Diagram::reversed, wanted, "inverse", wanted.reversed ? "" : "false");
        setOption(&chess::Diagram::labels, wanted, "label", wanted.labels ? "true" : "false");
        setOption(&chess::Diagram::view, wanted, "printarea",
                  wanted.board.squareName(area.bottomLeft()) + u'-' + wanted.board.squareName(area.topRight()));
    }

    /// Also removes a list that becomes empty and, if it was the last list, the pen keys before it.
    void removeMark(const BoardState::Mark& mark) {
        if (mark.range != keys()[mark.key].whole) {
            removeItem(mark.key, mark.range);
            if (!isEmptyList(mark.key))
                return;
        }
        const bool isLast = state().markLists.back().first == mark.key;
        remove(mark.key);
        for (size_t key = mark.key; isLast && key-- > 0 && Pen().take(keys()[key].name, {});)
            remove(key);
    }

    void addMark(const chess::Overlay& overlay) {
        const auto& lists = state().markLists;
        const auto list =
            std::find_if(lists.rbegin(), lists.rend(), [&](const auto& entry) { return entry.second.takes(overlay); });
        if (list != lists.rend())
            return addItem(list->first, itemOf(overlay, shown().board));
        for (const QString& key : keysFor(overlay, shown().board, state().pen))
            add(key);
    }

    /// The multiset difference `all` minus `taken`.
    static std::vector<chess::Overlay> without(std::vector<chess::Overlay> all,
                                               const std::vector<chess::Overlay>& taken) {
        for (const chess::Overlay& overlay : taken) {
            if (const auto found = std::ranges::find(all, overlay); found != all.end())
                all.erase(found);
        }
        return all;
    }

    void setOverlays(const std::vector<chess::Overlay>& wanted) {
        std::vector<chess::Overlay> surplus = without(shown().overlays.items, wanted);
        for (size_t index = state().marks.size(); index-- > 0 && !surplus.empty() && index < state().marks.size();) {
            const BoardState::Mark mark = state().marks[index];
            if (const size_t count = surplus.size(); (surplus = without(surplus, mark.overlays)).size() < count)
                removeMark(mark);
        }
        for (const chess::Overlay& overlay : without(wanted, shown().overlays.items))
            addMark(overlay);
    }
};

} // namespace

QString patched(QStringView source, const Context& context, const chess::Diagram& wanted) {
    Patcher patcher(source.toString(), context);
    if (patcher.state().parsed().editable)
        patcher.show(wanted);
    return patcher.source();
}

} // namespace boardmark::latex
