#pragma once

// Remembers how a diagram stood among its relatives before a run of clicks, so that those can be brought in line.

#include "app/editor/commands.h"
#include "model/variations/carrying.h"
#include "model/tree/post_tree.h"

namespace boardmark {

class Document;

/// It holds for as long as no other diagram changes. `now` is the diagram as it has become.
class Correction {
public:
    /// Nothing if no other diagram could depend on it.
    static std::optional<Correction> of(const Document& document, int index, const Diagram& diagram);

    int index() const { return m_index; }

    /// A chess picture and the link round it each hold the position, and so are two diagrams.
    bool hasTwin() const { return m_twin.has_value(); }
    /// The twin counts as one.
    int relativesAffected(const Diagram& now) const;
    Command carry(go::Carry what) const;

    /// The numbers of the moves that are gone, if later ones remain in the line and none has come or changed.
    std::vector<int> erasedMoves(const Diagram& now) const;
    /// Closes their gaps, through the whole line.
    Command renumber() const;

private:
    int m_index = 0;
    std::optional<int> m_twin;
    chess::Diagram m_twinBefore;
    go::Diagram m_before;
    Family m_family;
    std::vector<go::Relative> m_relatives;
    bool m_lineGoesOn = false;
};

} // namespace boardmark
