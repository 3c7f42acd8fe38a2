// The interface of a markup that is edited in place, and the values that pass through it.
#pragma once

#include "model/games/tool.h"
#include "model/go/numbering.h"
#include "parsers/api/notation.h"
#include "parsers/article/reading.h"

#include <memory>

namespace boardmark {

class Format;

/// Where a diagram stands in a text. `Outline::settingOf` gives its surroundings.
struct Span {
    TextRange range;
    const Format* format = nullptr;

    /// The format as the text before has set it up, where that bears on this diagram.
    std::shared_ptr<const Format> situated;

    /// What parses and patches it.
    const Format& reader() const { return situated ? *situated : *format; }
    QString context() const;
    bool operator==(const Span& other) const;
};

/// A diagram with its source map. All ranges count from the start of its span.
struct Parsed {
    Diagram diagram;
    /// The characters of each cell; an empty range where it has none.
    Grid<TextRange> cells;
    std::vector<TextRange> captions;
    std::vector<Problem> problems;
    /// Fails if the text is too broken for the board to be edited.
    Result<> editable;
    /// For a position that is only the result of moves: what spells it out, so that it can be edited.
    std::optional<Replacements> writingOut;
};

/// Something a format cannot hold.
struct Loss {
    std::optional<Cell> cell;
    QString message;
    /// Worth a warning when converting, but no reason to refuse an edit.
    bool minor = false;
    /// It is also worth one when an edit changes the size of the board.
    bool concernsSize = false;
    /// It is also worth one when an edit brings it about, since the markup's site then shows something else.
    bool concernsSite = false;
};

/// A diagram as a format would hold it.
struct Fitted {
    Diagram diagram;
    std::vector<Loss> losses;

    /// Fails with the first loss that rules out an edit.
    Result<> acceptable() const;
};

/// Why a diagram with `Parsed::writingOut` cannot be edited.
QString shownByMoves();

/// For a Go markup without marks for territory or dimmed stones.
go::Diagram withPlainMarks(go::Diagram diagram, std::vector<Loss>& losses);

/// A diagram fitted to a format: one diagram, or a run of them where it has too many moves for one.
struct Conversion {
    std::vector<Diagram> diagrams;
    /// Each names its place.
    QStringList losses;
    Relabelling relabelled;
};

/// A sample of markup and what it means, for the cheat sheet.
using Hint = std::pair<QString, QString>;

class Format : public Writer {
public:
    /// The diagrams in a whole text, in order and without overlap. Takes linear time.
    virtual std::vector<Span> scan(QStringView text) const = 0;

    /// What a source is called in reports, where one markup has a plain form with another name.
    virtual QString idOf(QStringView /*source*/) const { return id(); }
    /// A span with any markup before it that only it closes.
    virtual TextRange extent(QStringView /*text*/, TextRange span) const { return span; }
    /// Whether a diagram is a web address, which a link may point to.
    virtual bool isAddress() const { return false; }

    /// Reads the text of one span.
    virtual Parsed parse(QStringView source) const = 0;
    /// What `source` holds besides its diagram, such as comments, which `write` would not write.
    virtual QStringList extras(QStringView source) const = 0;

    /// The nearest diagram that this format can hold, and what that loses.
    virtual Fitted fit(const Diagram& diagram) const = 0;
    /// What an edit from `before` to `after` comes to, before it is fitted.
    virtual Diagram settled(const Diagram& before, const Diagram& after) const;
    /// The diagram with one cell set by the format's own code, or nothing if the code is not one.
    virtual std::optional<Diagram> withCode(const Diagram& diagram, Cell cell, QStringView code) const = 0;

    /// A fitted diagram in the standard layout, with line feeds and without a final one.
    virtual QString write(const Diagram& diagram) const = 0;
    /// A fitted diagram with the tags, name and layout of `example`, but none of its extras.
    virtual QString writeLike(QStringView example, const Diagram& diagram) const = 0;
    /// The least change, in the author's style, that makes `source` read as the fitted diagram `wanted`.
    virtual Replacements patch(QStringView source, const Diagram& wanted) const = 0;
    /// `source` in the standard layout, with its own tags or name and as many of its extras as can stay.
    virtual QString tidied(QStringView source) const { return write(parse(source).diagram); }
    /// `source` in a form that may share one line with other text. It is read back before it is used.
    virtual QString inlined(const QString& source) const;
    /// `source` as it is copied for other programs.
    virtual QString exported(QStringView source) const { return source.toString(); }

    /// The kind of prose in which it is the natural choice.
    virtual std::optional<article::Dialect> home() const { return std::nullopt; }

    virtual go::Numbering numbering() const { return {moveLimit()}; }
    virtual std::vector<Hint> hints() const { return {}; }

    Conversion fitAll(const Diagram& diagram) const;
    Markup convert(const Diagram& diagram) const override;
    QString prose(const QString& text) const override;
};

} // namespace boardmark
