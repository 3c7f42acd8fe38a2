// Turns an edited draft into the smallest change of the source that is read as the draft.
#pragma once

#include "model/text/result.h"
#include "parsers/editing/draft/locating.h"

namespace boardmark::writing {

struct Styles {
    bool bold = false;
    bool italic = false;

    bool operator==(const Styles&) const = default;
};

/// Where the writer is. Ranges are relative to the region, here and in `Edit`.
struct Place {
    Region region;
    TextRange selection;
    /// For what is typed next, if not those of the words before the caret.
    std::optional<Styles> styles;
};

struct Edit {
    Replacements replacements;
    /// In the new text.
    TextRange selection;
    /// Where what was typed begins in it.
    int typedFrom = 0;
    /// See `Draft::isCaretInBlank`.
    bool isCaretInBlank = false;
    bool changesDiagrams = false;
    std::optional<Styles> styles;
};

/// The text at a place as it was read, and the check of every edit that is made from it.
class Original {
public:
    explicit Original(const Place& place) : m_region(place.region), m_reading(readAt(place.region, place.selection)) {}

    const Draft& draft() const { return m_reading.draft; }
    /// Escapes what has to be, and spells a style another way if the usual one does not work there.
    Result<Edit> readBack(Draft edited) const;
    /// The patterns with the author's own first.
    QStringList preferred(QStringList patterns) const;

private:
    class Attempt;

    const Region& m_region;
    Reading m_reading;
};

} // namespace boardmark::writing
