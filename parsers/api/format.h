// The interface of a markup that is edited in place, and the types that it uses.
#pragma once

#include "model/games/tool.h"
#include "model/go/numbering.h"
#include "parsers/api/notation.h"

#include <memory>

namespace boardmark {

class Format;

/// The location and format of a diagram in a text. `Outline::contextOf` gives its surroundings.
struct Span {
    TextRange range;
    const Format* format = nullptr;

    /// A copy of `format` with the state that the surrounding text sets. Null if none affects this diagram.
    std::shared_ptr<const Format> formatInContext;

    /// The format to parse and patch it with.
    const Format& reader() const { return formatInContext ? *formatInContext : *format; }
    QString context() const;
    bool operator==(const Span& other) const;
};

/// A diagram with its source map. All ranges are relative to the start of its span.
struct Parsed {
    Diagram diagram;
    /// The source range of each cell. Empty if the cell is not written out.
    Grid<TextRange> cells;
    std::vector<TextRange> captions;
    std::vector<Problem> problems;
    /// Fails if the text is too broken for the board to be edited.
    Result<> editable;
    /// For a position that is given only by moves: the edit that writes it out explicitly, making it editable.
    std::optional<Replacements> explicitPositionEdit;
};

/// A feature of a diagram that a format cannot express.
struct Loss {
    std::optional<Cell> cell;
    QString message;
    /// Worth a warning when converting, but no reason to refuse an edit.
    bool minor = false;
    /// Also warn when an edit changes the size of the board.
    bool warnOnResize = false;
    /// Also warn when an edit introduces it, since the site that renders the markup will show something else.
    bool warnOnEdit = false;
};

/// A diagram reduced to what a format can express, with what was lost.
struct Fitted {
    Diagram diagram;
    std::vector<Loss> losses;

    /// Fails with the first loss that is not minor.
    Result<> acceptable() const;
};

/// The message that explains why a diagram with `Parsed::explicitPositionEdit` is read-only.
QString givenByMovesMessage();

/// With line feeds, and without blanks at either end.
QString tidyCaption(const QString& caption);

/// Replaces territory with ordinary marks and removes dimming, for a Go markup that has neither.
go::Diagram withPlainMarks(go::Diagram diagram, std::vector<Loss>& losses);

/// A diagram fitted to a format, and split into several if it has too many moves for one.
struct Conversion {
    std::vector<Diagram> diagrams;
    /// Messages, prefixed with the cell's name where there is one.
    QStringList losses;
    Relabelling relabelled;
};

/// A sample of markup and what it means, for the cheat sheet.
using Hint = std::pair<QString, QString>;

class Format : public Writer {
public:
    /// Finds the diagrams in a whole text, in order and without overlap. Takes linear time.
    virtual std::vector<Span> scan(QStringView text) const = 0;

    /// The id to report for `source`. It differs from `id` where the source is a plain case of another format.
    virtual QString idOf(QStringView /*source*/) const { return id(); }
    /// Extends a span to include earlier markup that the span closes, such as the start of a table.
    virtual TextRange extent(QStringView /*text*/, TextRange span) const { return span; }
    /// Whether a diagram is a URL, and so may be the target of a link.
    virtual bool isAddress() const { return false; }

    /// Parses the text of one span.
    virtual Parsed parse(QStringView source) const = 0;
    /// The parts of `source` that are not in the diagram, such as comments, and that `write` would lose.
    virtual QStringList extras(QStringView source) const = 0;

    /// A regular expression for the comments inside a source. By default, those of its native dialect.
    virtual QString commentPattern() const;

    /// The closest diagram that this format can express, and what is lost.
    virtual Fitted fit(const Diagram& diagram) const = 0;
    /// Adjusts the fields that depend on an edit from `before` to `after`. Called before `fit`.
    virtual Diagram normalizeEdit(const Diagram& before, const Diagram& after) const;
    /// Sets one cell from a code in the format's own syntax. Nothing if the code is invalid.
    virtual std::optional<Diagram> withCode(const Diagram& diagram, Cell cell, QStringView code) const = 0;

    /// Writes a fitted diagram in the standard layout, with line feeds but no final one.
    virtual QString write(const Diagram& diagram) const = 0;
    /// Writes a fitted diagram with the tags, name and layout of `example`, but none of its extras.
    virtual QString writeLike(QStringView example, const Diagram& diagram) const = 0;
    /// The smallest edit, in the author's style, that makes `source` parse as the fitted diagram `wanted`.
    virtual Replacements patch(QStringView source, const Diagram& wanted) const = 0;
    /// Reformats `source` in the standard layout, keeping its tags or name and as many extras as possible.
    virtual QString tidied(QStringView source) const { return write(parse(source).diagram); }
    /// Rewrites `source` so that it can share a line with other text. Callers verify the result by parsing it.
    virtual QString inlineForm(const QString& source) const;
    /// The form of `source` that is copied for use in other programs.
    virtual QString exported(QStringView source) const { return source.toString(); }

    virtual go::Numbering numbering() const { return {moveLimit()}; }
    virtual std::vector<Hint> hints() const { return {}; }

    Conversion fitAll(const Diagram& diagram) const;
    Markup convert(const Diagram& diagram) const override;
    bool holdsProse() const override { return true; }
};

} // namespace boardmark
