// Remembers a diagram's state before a series of cell edits, so that they can be propagated to dependent diagrams.
#pragma once

#include "app/editor/commands.h"

#include <memory>

namespace boardmark {

class Document;

/// Valid until another diagram changes.
class Correction : public std::enable_shared_from_this<Correction> {
public:
    struct Offer {
        /// Empty if the title is enough.
        QString question;
        QString title;
        Command command;
    };

    explicit Correction(int index) : m_index(index) {}
    Q_DISABLE_COPY_MOVE(Correction)
    virtual ~Correction() = default;

    int index() const { return m_index; }
    /// The propagation to offer after the diagram has changed to `now`. Cheap enough to call on every click.
    virtual std::optional<Offer> offerFor(const Diagram& now) const = 0;
    /// The command that makes the same change, marks included, in the dependent diagrams.
    virtual Command propagate() const = 0;

private:
    int m_index;
};

/// Null if no other diagram could depend on this one.
std::shared_ptr<const Correction> correctionOf(const Document& document, int index, const go::Diagram& diagram);
std::shared_ptr<const Correction> correctionOf(const Document& document, int index, const chess::Diagram& diagram);

} // namespace boardmark
