#pragma once

// The base class of all formats that consist of a FEN in some wrapper.

#include "parsers/api/capabilities.h"
#include "parsers/notation/fen/finder.h"
#include "parsers/notation/fen/settings.h"

namespace boardmark::fen {

/// A subclass locates the FEN and the key-value entries beside it, and defines what those mean.
class WrapperFormat : public Format, public CellReferences {
public:
    Game game() const override { return Game::Chess; }
    bool holdsCaptions() const override { return false; }

    /// One format finds the diagrams of all that share its folder, so the others find none.
    std::vector<Span> scan(QStringView /*text*/) const override { return {}; }
    Parsed parse(QStringView source) const override;
    QStringList extras(QStringView source) const override;
    Fitted fit(const Diagram& diagram) const override;
    std::optional<Diagram> withCode(const Diagram& diagram, Cell cell, QStringView code) const override;
    QString write(const Diagram& diagram) const override { return writeLike(blank(), diagram); }
    QString writeLike(QStringView example, const Diagram& diagram) const override;
    Replacements patch(QStringView source, const Diagram& wanted) const override;
    ReferenceUpdate updateReferences(QStringView source, const Transform& transform) const override;
    QStringList moveErrors(QStringView source) const override;
    QString tidied(QStringView source) const override;

protected:
    /// A source in the standard layout, with a placeholder FEN.
    virtual QString blank() const = 0;
    virtual std::vector<Location> find(QStringView source) const { return findFens(source); }
    /// Locates the FEN. By default, the first that is found.
    virtual Location locationOf(QStringView source) const;
    virtual const KeySchema& schema() const;
    virtual std::vector<Entry> entriesOf(QStringView /*source*/) const { return {}; }
    virtual Replacement added(QStringView /*source*/, const QString& /*key*/, const QString& /*value*/) const {
        return {};
    }
    /// Whether the site that renders it shows only standard pieces on the 8x8 board.
    virtual bool isOrthodox() const { return true; }
    /// How many of the fields after the placement are written even if the diagram does not state them.
    virtual int requiredFields() const { return 0; }
    /// Makes any further changes that the site requires, after a source has been written or patched.
    virtual QString withSiteRequirements(const QString& source, const chess::Diagram& /*diagram*/) const {
        return source;
    }

    Settings settingsOf(QStringView source) const;
    /// The placeholder FEN for `blank`.
    static constexpr const char* placeholderFen = "8/8/8/8/8/8/8/8";
};

/// The edit that extends the FEN at `location` to at least `count` fields.
Replacements withFields(QStringView source, const Location& location, const chess::Diagram& diagram, int count);

/// A fitted diagram's FEN with all its fields.
QString fullFen(const chess::Diagram& diagram);

} // namespace boardmark::fen
