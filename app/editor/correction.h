// Remembers a diagram as it was before a run of clicks, so that the diagrams which depend on it can be changed too.
#pragma once

#include "app/editor/commands.h"

#include <memory>

namespace boardmark {

class Document;

/// It is valid for as long as no other diagram changes.
class Correction : public std::enable_shared_from_this<Correction> {
public:
    struct Offer {
        /// Empty if the title says all.
        QString question;
        QString title;
        Command command;
    };

    /// Null if no other diagram could depend on it.
    static std::shared_ptr<const Correction> of(const Document& document, int index, const Diagram& diagram);

    explicit Correction(int index) : m_index(index) {}
    Q_DISABLE_COPY_MOVE(Correction)
    virtual ~Correction() = default;

    int index() const { return m_index; }
    /// What to offer, now that the diagram has become `now`. It is cheap enough for each click.
    virtual std::optional<Offer> offerFor(const Diagram& now) const = 0;
    /// Makes the change in the other diagrams, marks included.
    virtual Command carry() const = 0;

private:
    int m_index;
};

} // namespace boardmark
