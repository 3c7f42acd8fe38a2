// Follows the keys of a LaTeX diagram from left to right, and notes which of them puts what on the board.
#pragma once

#include "parsers/api/format.h"
#include "parsers/markup/latex/command.h"
#include "parsers/markup/latex/language.h"
#include "parsers/markup/latex/pens.h"

#include <QMap>

namespace boardmark::latex {

/// The files are named by single letters.
constexpr int mostFiles = 26;

/// What the text before a board means for it.
struct Context {
    /// The keys of `\setchessboard`, or for a board of skak those that do what its `\showonly` does.
    QString defaults;
    /// The FEN of the running game, if there is one and the board shows it.
    QString game;
    /// Why that is not the position which the author means.
    QString fault;
    /// The keys of the stored styles that the board names.
    QMap<QString, QString> styles;
    /// The commands of skak after the board that draw on it.
    QStringList drawnOver;

    bool operator==(const Context&) const = default;
};

/// Whether a key bears on the diagram, rather than on its style alone.
bool isMeaningful(QStringView key);

/// Whether it hides pieces, or shows them again.
bool hidesPieces(QStringView key);

/// How a board gives its position, which decides what else it can say. The last two are `\fenboard`, with and without
/// `\showboard`.
enum class Form : std::uint8_t { Fen, PieceLists, Skak, SkakUnshown };

class Reading {
public:
    Reading(QStringView source, const Context& context);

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
    /// What is shown.
    chess::Diagram diagram;
    /// With the pieces that are hidden.
    Grid<chess::Code> position;
    Grid<char> hidden;
    /// For each square, the first key that comes after all that clear it.
    Grid<size_t> firstLiveKey;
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
    Language language = Language::English;
    /// The language in force at each key.
    std::vector<Language> languages;
    /// The keys of the defaults and of styles that name squares.
    QStringList inheritedNames;
    /// What the diagram does not hold, apart from keys of style.
    std::vector<TextRange> unread;

    Parsed parsed() const;

private:
    void takeSize(QStringView text, const std::vector<Key>& keys, const Context& context);
    /// Without an `index` the key is one of the defaults.
    void take(QStringView text, const Key& key, std::optional<size_t> index);
    void takeAll(const QString& keys);
    /// False if the key is not about which pieces are there or shown.
    bool takeMask(QStringView text, const Key& key, std::optional<size_t> index);
    void takeArea(QStringView verb, QRect area, std::optional<size_t> index);
    /// The board is not the one that LaTeX draws, and so cannot be edited.
    void giveUp(std::optional<size_t> index, TextRange range, const QString& reason);
    bool takeView(QStringView name, const QString& value);
    void takeFen(QStringView text, const Key& key, std::optional<size_t> index);
    void takePieces(QStringView text, const Key& key, std::optional<size_t> index);
    void takeMarks(QStringView text, const Key& key, std::optional<size_t> index, const MarkList& list);
    void report(std::optional<size_t> index, TextRange range, Severity severity, const QString& message);

    QString m_fault;
    /// Not even the pieces that were read can be trusted, so none is shown.
    bool m_misplaces = false;
    int m_areas = 0;
    /// In English.
    QString m_hiddenLetters;
};

/// The squares as `setfen` takes them, with the fields that the diagram states.
QString fenText(const chess::Diagram& diagram, Language language = Language::English);
/// Why a board that depends on `source` is read-only.
QString unknownPosition(QStringView source);

} // namespace boardmark::latex
