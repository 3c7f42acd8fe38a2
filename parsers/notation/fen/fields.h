// Reads the fields that follow the placement in a FEN.
#pragma once

#include "model/chess/diagram.h"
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

/// What follows the fields.
QStringView operationsIn(QStringView text);
/// Whether that is the operations of an EPD. The last may lack its semicolon.
bool isOperations(QStringView rest);
/// The operations besides the counters, as one entry or none.
QStringList otherOperations(QStringView text);
/// From an EPD's `id`, `dm`, `bm`, `pv` and `am`.
Puzzle puzzleOf(QStringView text);

/// The fields as they are written in one source, where an address has something else for each blank.
class FieldText {
public:
    /// `range` holds all that follows the placement. `blank` is used if that has none of its own to go by.
    FieldText(QStringView source, TextRange range, QStringView blank = u" ");

    QStringView blank() const { return m_blank; }
    /// With a space between them, and with the counters that an EPD gives as `hmvc` and `fmvn`.
    QString read() const;
    /// Warns of each field that cannot be true of the diagram.
    void check(const chess::Diagram& diagram, std::vector<Problem>& problems) const;
    /// Changes those that differ. Those that are left out are added if they would be read wrongly, or with `all`.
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

} // namespace boardmark::fen
