// The interfaces of what the registry holds besides in-place formats: writers, importers and snippets.
#pragma once

#include "model/post/mentions.h"
#include "model/text/result.h"
#include "parsers/api/record.h"

#include <functional>

namespace boardmark {

/// A way to write the diagrams of one game. It has no state, does no I/O and never fails on any text.
class Notation {
public:
    Notation() = default;
    Q_DISABLE_COPY_MOVE(Notation)
    virtual ~Notation() = default;

    /// The name on the command line and in JSON.
    virtual QString id() const = 0;
    /// The name in menus.
    virtual QString title() const = 0;
    virtual Game game() const = 0;

    /// Null unless it has that interface of capabilities.h.
    template <typename Interface>
    const Interface* as() const {
        return dynamic_cast<const Interface*>(this);
    }
};

/// Diagrams written out, with what that lost.
struct Markup {
    QString text;
    /// Each names its place.
    QStringList losses;
    Relabelling relabelled;
};

/// Something diagrams convert to.
class Writer : public Notation {
public:
    /// `diagram` is of the writer's game.
    virtual Markup convert(const Diagram& diagram) const = 0;

    /// How many moves a diagram holds, their colours alternating. 0 for any moves.
    virtual int moveLimit() const { return 0; }
    virtual bool holdsCaptions() const { return true; }
    /// Whether it has marks of its own for territory.
    virtual bool holdsTerritory() const { return false; }
    /// What stands between two diagrams.
    virtual QString separator() const { return QStringLiteral("\n\n"); }
    /// Plain text to stand between diagrams, escaped so that none of it acts as markup. Empty if none may.
    virtual QString prose(const QString& /*text*/) const { return {}; }

    /// A sign in prose, written so that it cannot be part of a diagram.
    virtual QString inert(QChar sign) const { return sign + QStringLiteral(" "); }
    /// The suffix of its own kind of file, if it has one.
    virtual QString fileSuffix() const { return {}; }
    /// The letter that copies a diagram in this notation, with Ctrl and Shift.
    virtual std::optional<Qt::Key> copyKey() const { return std::nullopt; }
};

/// Diagrams that a text draws without any markup.
struct Drawings {
    Excerpt excerpt;
    /// The text has words besides them.
    bool hasProse = false;
};

/// Whether a text has a diagram in any markup.
using DiagramTest = std::function<bool(QStringView)>;

/// A source of diagrams that is read and never edited.
class Importer : public Notation {
public:
    /// False if no text that starts with `opening` is a record of this kind.
    virtual bool mayOpenRecord(QStringView /*opening*/) const { return false; }
    /// Null unless the whole text is a record. A post that merely quotes one is not.
    virtual std::unique_ptr<Record> readRecord(const QString& /*text*/, const DiagramTest& /*hasDiagrams*/) const {
        return nullptr;
    }

    /// The diagrams that are drawn among other text.
    virtual Drawings findDiagrams(QStringView /*text*/) const { return {}; }
};

/// A short text to copy that points to a diagram or shows a part of it.
struct Snippet {
    const char* id;
    const char* title; ///< untranslated
    Game game;
    Result<Markup> (*write)(const Diagram& diagram, std::optional<Cell> selected);
};

} // namespace boardmark
