#pragma once

#include "model/diagram.h"
#include "model/text.h"

#include <QStringList>

namespace boardmark {

class Format;

/// Where a diagram stands in a text.
struct Span {
    TextRange range;
    const Format* format = nullptr;

    bool operator==(const Span&) const = default;
};

/// A diagram with its source map. All ranges count from the start of its span.
struct Parsed {
    Diagram diagram;
    /// The characters of each cell; an empty range where it has none.
    Grid<TextRange> cells;
    std::vector<TextRange> captions;
    std::vector<Problem> problems;
    /// Why the board cannot be edited, or an empty string.
    QString readOnlyReason;
};

/// Something a format cannot hold.
struct Loss {
    std::optional<Cell> cell;
    QString message;
    /// Worth a warning when converting, but no reason to refuse an edit.
    bool minor = false;
};

/// A diagram as a format would hold it.
struct Fitted {
    Diagram diagram;
    std::vector<Loss> losses;
};

/// One markup. Formats have no state, do no I/O and never fail on any text.
class Format {
public:
    Format() = default;
    Q_DISABLE_COPY_MOVE(Format)
    virtual ~Format() = default;

    /// The name on the command line and in JSON.
    virtual QString id() const = 0;
    /// The name in menus.
    virtual QString title() const = 0;
    virtual Game game() const = 0;
    /// How many moves a diagram holds, their colours alternating. 0 for any moves.
    virtual int moveLimit() const { return 0; }

    /// The diagrams in a whole text, in order and without overlap. Takes linear time.
    virtual std::vector<Span> scan(QStringView text) const = 0;
    /// Reads the text of one span.
    virtual Parsed parse(QStringView source) const = 0;
    /// The nearest diagram that this format can hold, and what that loses.
    virtual Fitted fit(const Diagram& diagram) const = 0;
    /// A fitted diagram in the standard layout, with line feeds and without a final one.
    virtual QString write(const Diagram& diagram) const = 0;
    /// The least change, in the author's style, that makes `source` read as the fitted diagram `wanted`.
    virtual Replacements patch(QStringView source, const Diagram& wanted) const = 0;
    /// What `source` holds besides its diagram, such as comments, which writing it afresh would drop.
    virtual QStringList extras(QStringView /*source*/) const { return {}; }
    /// Plain text to stand between diagrams, escaped so that none of it acts as markup.
    virtual QString prose(const QString& text) const { return text; }
    /// The diagram with one cell set by the format's own code, or nothing if the code is not one.
    virtual std::optional<Diagram> withCode(const Diagram& diagram, Cell cell, QStringView code) const = 0;
};

} // namespace boardmark
