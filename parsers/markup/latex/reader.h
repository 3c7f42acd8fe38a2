// Evaluates the keys of a LaTeX diagram from left to right, and records which key puts what on the board.
#pragma once

#include "parsers/api/format.h"
#include "parsers/markup/latex/command.h"
#include "parsers/markup/latex/language.h"
#include "parsers/markup/latex/pens.h"
#include "parsers/notation/latex/calls.h"

#include <QMap>

namespace boardmark::latex {

/// The files are named by single letters.
constexpr int mostFiles = 26;

/// The state that the surrounding text sets for a board.
struct Context {
    /// The keys of `\setchessboard`, or for a skak board the keys equivalent to its `\showonly`.
    QString defaults;
    /// The FEN of the running game, if there is one and the board shows it.
    QString game;
    /// If not empty, the reason why `game` is not the position that the author means.
    QString fault;
    /// The keys of the stored styles that the board names.
    QMap<QString, QString> styles;
    /// What the `\xskakget{…}` and `\xskakgetgame{…}` in the board's keys stand for.
    QMap<QString, QString> values;
    /// The skak commands after the board that draw on it.
    QStringList drawnOver;

    bool operator==(const Context&) const = default;
};

/// Whether a key affects the diagram, rather than only its style.
bool affectsDiagram(QStringView key);

/// Whether a key hides pieces, or shows them again.
bool hidesPieces(QStringView key);

/// How a board gives its position, which limits what else it can express. The last two are `\fenboard`, with and
/// without `\showboard`.
enum class Form : std::uint8_t { Fen, PieceLists, Skak, SkakUnshown };

class BoardState {
public:
    BoardState(QStringView source, const Context& context);

    Form form = Form::Fen;

    struct Fen {
        size_t key = 0;
        TextRange placement;
        TextRange fields;
        Grid<chess::Code> squares;
        Language language = Language::English;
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
    /// The visible pieces and marks.
    chess::Diagram diagram;
    /// All pieces, including hidden ones.
    Grid<chess::Code> position;
    Grid<char> hidden;
    /// For each square, the index of the first key after the last one that clears it.
    Grid<size_t> firstLiveKey;
    Grid<TextRange> cells;
    std::vector<Problem> problems;
    Result<> editable;

    /// The FENs and pieces given since the board was last cleared.
    std::vector<Fen> fens;
    std::vector<Piece> pieces;
    std::vector<size_t> pieceLists;
    /// Whether part of the position comes from the context.
    bool inherits = false;
    /// The index of the `mover` key, unless a later FEN overrides it.
    std::optional<size_t> mover;

    std::vector<Mark> marks;
    std::vector<std::pair<size_t, MarkList>> markLists;
    /// The pen and language in force after the last key.
    Pen pen;
    Language language = Language::English;
    /// The language in force at each key.
    std::vector<Language> languages;
    /// The keys from defaults and styles that name squares.
    QStringList inheritedNames;
    /// The source ranges that the diagram does not represent, other than style keys.
    std::vector<TextRange> unread;

    Parsed parsed() const;

private:
    void takeSize(QStringView text, const std::vector<Key>& keys, const Context& context);
    /// Without an `index` the key is one of the defaults.
    void take(QStringView text, const Key& key, std::optional<size_t> index);
    void takeAll(const QString& keys);
    /// False unless the key hides, shows or clears pieces.
    bool takeMask(QStringView text, const Key& key, std::optional<size_t> index);
    void takeArea(QStringView verb, QRect area, std::optional<size_t> index);
    /// Makes the board read-only, because it may differ from the one that LaTeX draws.
    void makeReadOnly(std::optional<size_t> index, TextRange range, const QString& reason);
    bool takeView(QStringView name, const QString& value);
    void takeFen(QStringView text, const Key& key, std::optional<size_t> index);
    void takePieces(QStringView text, const Key& key, std::optional<size_t> index);
    void takeMarks(QStringView text, const Key& key, std::optional<size_t> index, const MarkList& list);
    void report(std::optional<size_t> index, TextRange range, Severity severity, const QString& message);

    QMap<QString, QString> m_values;
    QString m_fault;
    /// Whether the pieces may be on the wrong squares, so that none is shown.
    bool m_misplaces = false;
    int m_areas = 0;
    /// English piece letters.
    QString m_hiddenLetters;
};

/// The value for `setfen`: the placement, and the fields that the diagram has.
QString fenText(const chess::Diagram& diagram, Language language = Language::English);

} // namespace boardmark::latex
