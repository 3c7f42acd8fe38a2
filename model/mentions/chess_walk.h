// One line of chess through a post, and a place on it, for stepping back and forth.
#pragma once

#include "model/mentions/mention.h"

#include <memory>

namespace boardmark::chess {

class Walk {
public:
    /// The line that the text gives up to that place, and its continuation from there.
    Walk(std::shared_ptr<const Mentions> mentions, DiagramNode place);

    const Mentions& mentions() const { return *m_mentions; }
    /// How many moves the line has, and how many lead to the place.
    int length() const { return static_cast<int>(m_places.size()) - 1; }
    int step() const { return m_step; }
    void setStep(int step) { m_step = std::clamp(step, 0, length()); }

    /// Its `mention` is `Mention::none` at the start, and for a move that is not written.
    const DiagramNode& place(int step) const { return m_places[step]; }
    const DiagramNode& place() const { return m_places[m_step]; }
    /// Where writing goes on from the place: after its mention, or else before the next one. Nothing without either.
    std::optional<int> caret() const;

private:
    std::shared_ptr<const Mentions> m_mentions;
    std::vector<DiagramNode> m_places;
    int m_step = 0;
};

/// "5...Nf6" in the document's style. Empty for a root.
QString moveNameOf(const Mentions& mentions, int node);
/// A node's position with its last move highlighted.
Diagram pictureOf(const Mentions& mentions, int node);

} // namespace boardmark::chess
