// Follows the keys of a LaTeX diagram from left to right, and notes which of them puts what on the board.
#pragma once

#include "parsers/format.h"
#include "parsers/markup/latex/command.h"
#include "parsers/markup/latex/pens.h"

namespace boardmark::latex {

/// The files are named by single letters.
constexpr int mostFiles = 26;

/// What the text before a board means for it.
struct Context {
    /// The keys of `\setchessboard`.
    QString defaults;
    /// The FEN of the running game, if there is one and the board shows it.
    QString game;
    /// Why that is not the position which the author means.
    QString fault;

    bool operator==(const Context&) const = default;
};

/// Whether a key bears on the diagram, rather than on its style alone.
bool isMeaningful(QStringView key);

class Reading {
public:
    Reading(QStringView source, const Context& context);

    struct Fen {
        size_t key = 0;
        TextRange placement;
        TextRange fields;
        Grid<chess::Code> squares;
    };
    struct Piece {
        size_t key = 0;
        TextRange range;
        Cell square;
    };
    struct Mark {
        size_t key = 0;
        TextRange range;
        std::vector<chess::Overlay> overlays;
    };

    Command command;
    chess::Diagram diagram;
    Grid<TextRange> cells;
    std::vector<Problem> problems;
    Result<> editable;

    /// Those since the board was last cleared.
    std::vector<Fen> fens;
    std::vector<Piece> pieces;
    std::vector<size_t> pieceLists;
    /// Some of the position comes from the context.
    bool inherits = false;
    /// The `mover` key, if it has the last word.
    std::optional<size_t> mover;

    std::vector<Mark> marks;
    std::vector<std::pair<size_t, MarkList>> markLists;
    /// After all keys.
    Pen pen;
    /// What the diagram does not hold, apart from keys of style.
    std::vector<TextRange> unread;

    Parsed parsed() const;

private:
    void takeSize(QStringView text, const std::vector<Key>& keys);
    /// Without an `index` the key is one of the defaults.
    void take(QStringView text, const Key& key, std::optional<size_t> index);
    bool takeView(QStringView name, const QString& value);
    void takeFen(QStringView text, const Key& key, std::optional<size_t> index);
    void takePieces(QStringView text, const Key& key, std::optional<size_t> index);
    void takeMarks(QStringView text, const Key& key, std::optional<size_t> index, const MarkList& list);
    void report(std::optional<size_t> index, TextRange range, Severity severity, const QString& message);

    QString m_fault;
};

/// The squares as `setfen` takes them, with the fields if there are any.
QString fenText(const chess::Diagram& diagram);

} // namespace boardmark::latex
