// Optional interfaces of formats. A format inherits those that it supports, and callers ask with `as<Capability>()`.
#pragma once

#include "model/board/transform.h"
#include "model/go/tile.h"
#include "model/mentions/mention.h"
#include "parsers/api/format.h"

namespace boardmark {

class Capability {
public:
    Capability() = default;
    Q_DISABLE_COPY_MOVE(Capability)
    virtual ~Capability() = default;
};

/// Writes all the diagrams of a post and their prose as a single unit, such as one SGF tree.
class PostWriter : public Capability {
public:
    virtual Markup convertPost(const Excerpt& post) const = 0;
};

/// Writes the lines of chess that a post's prose and diagrams make up, as one record.
class LineWriter : public Capability {
public:
    virtual Markup convertLines(const Mentions& mentions, const std::function<Diagram(int)>& diagramAt) const = 0;
};

/// A format in which the surrounding text affects how a diagram is parsed. See `Span::formatInContext`.
class ContextSensitive : public Capability {
public:
    /// Whether `text` has commands that change how later diagrams are parsed.
    virtual bool affectsLaterDiagrams(QStringView text) const = 0;
    /// The state that this instance took from the surrounding text, as a string for comparison.
    virtual QString context() const = 0;
};

/// The edits that update references to cells or sides, such as moves and marks, after a board transform.
struct ReferenceUpdate {
    Replacements replacements;
    /// The references that could not be updated, as written.
    QStringList notUpdated;
};

/// A format whose source refers to cells outside the board's own data, as in moves or captions.
class CellReferences : public Capability {
public:
    /// Applied before `Format::patch`, which then makes the remaining changes to the diagram.
    virtual ReferenceUpdate updateReferences(QStringView source, const Transform& transform) const = 0;
    /// A message for each illegal move in `source`.
    virtual QStringList moveErrors(QStringView /*source*/) const { return {}; }
};

/// A format with several syntaxes for a diagram, some less expressive than others.
class AlternativeForms : public Capability {
public:
    /// Like `Format::fit`, but limited to the syntax that `source` uses.
    virtual Fitted fitToForm(QStringView source, const Diagram& diagram) const = 0;
    /// If `diagram` does not fit the syntax of `source`, an offer to rewrite it in one that can express it.
    virtual std::optional<Suggestion> otherForm(QStringView /*source*/, const Diagram& /*diagram*/) const {
        return std::nullopt;
    }
};

/// A format whose source may contain a whole game record.
class EmbeddedRecords : public Capability {
public:
    /// The text of the record. Empty if there is none.
    virtual QString recordIn(QStringView source) const = 0;
    /// Whether the record has variations, which the diagram does not show.
    virtual bool hasVariations(QStringView /*source*/) const { return false; }
};

/// A chess format whose source may hold moves, and can take more.
class EmbeddedGames : public Capability {
public:
    /// Nothing if the source has no place for moves.
    virtual std::optional<chess::WrittenGame> gameIn(QStringView source) const = 0;
    /// The players, moves and comments as readers see them. `offset` is the position of the source.
    virtual article::Article gameTextIn(QStringView source, int offset) const = 0;
    /// Continues a line after a ply of `gameIn`, or starts a variation there.
    virtual Result<Replacements> withMove(QStringView source, int ply, const chess::Move& move) const = 0;
};

/// The puzzle data that a markup stores with a position, in plain text.
struct Puzzle {
    QString name;
    QString question;
    QString solution;
};

class EmbeddedPuzzles : public Capability {
public:
    virtual Puzzle puzzleIn(QStringView source) const = 0;
};

/// A format that builds a diagram from small image files, which must be saved beside the page.
class TileImages : public Capability {
public:
    virtual std::vector<go::Tile> tilesOf(const Diagram& fitted) const = 0;
    /// Every tile that a diagram can use.
    virtual std::vector<go::Tile> tileSet() const = 0;
};

/// These return an empty or false value for a format without the capability.
QString recordIn(const Format& format, QStringView source);
bool hasVariations(const Format& format, QStringView source);
bool takesMoves(const Format& format, QStringView source);
Puzzle puzzleIn(const Format& format, QStringView source);

/// Fits `diagram` to the syntax that `source` already uses.
Fitted fitInPlace(const Format& format, QStringView source, const Diagram& diagram);

} // namespace boardmark
