// What only some markups can do. A format inherits those that it has, and callers ask with `as<Capability>()`.
#pragma once

#include "model/board/transform.h"
#include "model/go/tile.h"
#include "parsers/api/format.h"

namespace boardmark {

class Capability {
public:
    Capability() = default;
    Q_DISABLE_COPY_MOVE(Capability)
    virtual ~Capability() = default;
};

/// Writes all the diagrams of a post and their prose as one thing.
class PostWriter : public Capability {
public:
    virtual Markup convertPost(const Excerpt& post) const = 0;
};

/// How a diagram reads depends on the text round it. See `Span::situated`.
class ContextSensitive : public Capability {
public:
    /// Whether `text` has commands that change how later diagrams read.
    virtual bool bearsOnLater(QStringView text) const = 0;
    /// All that this instance knows of the text round its diagram, for comparison.
    virtual QString context() const = 0;
};

/// What a transform does to the parts of a source that name cells or sides, such as moves and marks.
struct Renaming {
    Replacements replacements;
    /// Those that it cannot rewrite, as they are written.
    QStringList leftBehind;
};

/// A source names cells outside its diagram, as in moves or captions.
class CellReferences : public Capability {
public:
    /// Comes before `Format::patch`, which then makes whatever change to the diagram is still missing.
    virtual Renaming renamed(QStringView source, const Transform& transform) const = 0;
    /// What is wrong with the moves that a source holds.
    virtual QStringList moveErrors(QStringView /*source*/) const { return {}; }
};

/// A diagram can be written in several forms, of which some hold less than others.
class AlternativeForms : public Capability {
public:
    /// As `Format::fit`, for the form that `source` has.
    virtual Fitted fitToForm(QStringView source, const Diagram& diagram) const = 0;
    /// For a diagram that does not fit the form of `source`: an offer to rewrite it in one that holds it.
    virtual std::optional<Suggestion> otherForm(QStringView source, const Diagram& diagram) const = 0;
};

/// A source may be a whole game record.
class EmbeddedRecords : public Capability {
public:
    /// The text of the record. Empty if there is none.
    virtual QString recordIn(QStringView source) const = 0;
    /// Whether it has lines of play that the diagram does not show.
    virtual bool hasVariations(QStringView /*source*/) const { return false; }
};

/// What a markup says about a position as a problem, in plain text.
struct Puzzle {
    QString name;
    QString question;
    QString solution;
};

class EmbeddedPuzzles : public Capability {
public:
    virtual Puzzle puzzleIn(QStringView source) const = 0;
};

/// A diagram is made of small pictures, which must lie beside its page.
class TileImages : public Capability {
public:
    virtual std::vector<go::Tile> tilesOf(const Diagram& fitted) const = 0;
    /// All that any diagram may need.
    virtual std::vector<go::Tile> tileSet() const = 0;
};

/// These give an empty or false value for a format without the capability.
QString recordIn(const Format& format, QStringView source);
bool hasVariations(const Format& format, QStringView source);
Puzzle puzzleIn(const Format& format, QStringView source);

/// `diagram` as `source` would hold it without a change of form.
Fitted fitInPlace(const Format& format, QStringView source, const Diagram& diagram);

} // namespace boardmark
