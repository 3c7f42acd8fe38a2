// Reads the fields that follow the placement in a FEN, and the operations of an EPD.
#pragma once

#include "model/chess/diagram.h"
#include "model/chess/position.h"
#include "model/text/text.h"
#include "parsers/api/capabilities.h"
#include "parsers/api/format.h"
#include <QStringList>

namespace boardmark::fen {

/// The well-formed fields at the start of what follows a placement: side, castling, en passant and the two counters.
struct Fields {
    int count = 0;
    /// Where the last of them ends.
    int end = 0;
};

Fields fieldsIn(QStringView text);

/// Those fields alone, with a space between them.
QString fieldsText(QStringView text);

/// The text after the fields.
QStringView operationsIn(QStringView text);
/// Whether `rest` consists of EPD operations. The last may lack its semicolon.
bool isOperations(QStringView rest);
/// The EPD operations other than the move counters, as a list of at most one string.
QStringList otherOperations(QStringView text);
/// From an EPD's `id`, `dm`, `bm`, `pv` and `am`.
Puzzle puzzleOf(QStringView text);

/// The fields as they are written in one source. In a URL they are separated by "_", "+" or "%20".
class FieldText {
public:
    /// `range` is all that follows the placement. `blank` is the separator to use if the range has none.
    FieldText(QStringView source, TextRange range, QStringView blank = u" ");

    QStringView blank() const { return m_blank; }
    /// The fields separated by spaces, including the counters that an EPD gives as `hmvc` and `fmvn`.
    QString read() const;
    /// Adds a warning for each field that contradicts the position.
    void check(const chess::Diagram& diagram, std::vector<Problem>& problems) const;
    /// Rewrites the fields that differ. Missing fields are added if their defaults would be wrong, or with `all`.
    void patch(Replacements& replacements, const chess::Diagram& wanted, bool all = false) const;

private:
    QStringView m_source;
    QStringView m_blank;
    std::vector<TextRange> m_fields;
    /// Where further fields would go.
    int m_end = 0;
    /// Of an EPD: the values of its two counters, and where its operations start.
    std::array<std::optional<TextRange>, 2> m_counters;
    std::optional<int> m_operations;
};

/// `fields` is all that follows the placement.
void renameOperations(ReferenceUpdate& update, QStringView source, TextRange fields, const Transform& transform);
QStringList illegalOperations(QStringView source, TextRange fields, const chess::Position& position);

} // namespace boardmark::fen
