// The interfaces of writers, importers and snippets. Formats that are edited in place are in format.h.
#pragma once

#include "model/post/labels.h"
#include "model/text/result.h"
#include "parsers/api/record.h"
#include "parsers/prose/dialect.h"

#include <functional>

namespace boardmark {

/// A notation for the diagrams of one game. It is stateless, does no I/O and accepts any text.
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

    /// Null unless it implements that interface from capabilities.h.
    template <typename Interface>
    const Interface* as() const {
        return dynamic_cast<const Interface*>(this);
    }
};

/// The text of converted diagrams, with what the conversion lost.
struct Markup {
    QString text;
    /// Messages, each prefixed with its location where it has one.
    QStringList losses;
    Relabelling relabelled;
};

/// A notation that diagrams can be converted to.
class Writer : public Notation {
public:
    /// `diagram` must be of the writer's game.
    virtual Markup convert(const Diagram& diagram) const = 0;

    /// The maximum number of moves, of alternating colours, in one diagram. 0 for no limit.
    virtual int moveLimit() const { return 0; }
    virtual bool holdsCaptions() const { return true; }
    /// Whether it has dedicated marks for territory.
    virtual bool holdsTerritory() const { return false; }
    /// The text between two diagrams.
    virtual QString separator() const { return QStringLiteral("\n\n"); }
    virtual bool holdsProse() const { return false; }
    /// The dialect of the sites that show this notation. Null if it has none of its own.
    virtual const Dialect* nativeDialect() const { return nullptr; }

    /// The suffix of its file type, if it has one.
    virtual QString fileSuffix() const { return {}; }
    /// The key that, with Ctrl and Shift, copies a diagram in this notation.
    virtual std::optional<Qt::Key> copyKey() const { return std::nullopt; }
};

/// Diagrams drawn in plain text without markup, such as ASCII boards.
struct PlainTextDiagrams {
    Excerpt excerpt;
    /// Whether the text also has prose.
    bool hasProse = false;
};

/// Whether a text has a diagram in any markup.
using DiagramTest = std::function<bool(QStringView)>;

/// A read-only source of diagrams.
class Importer : public Notation {
public:
    /// A quick test: false if a text that starts with `opening` cannot be a record of this kind.
    virtual bool mayOpenRecord(QStringView /*opening*/) const { return false; }
    /// The encoding that a record of this kind names. Empty if it names none.
    virtual QByteArray declaredEncoding(const QByteArray& /*bytes*/) const { return {}; }
    /// Null unless the whole text is a record. A post that merely quotes one is not.
    virtual std::unique_ptr<Record> readRecord(const QString& /*text*/, const DiagramTest& /*hasDiagrams*/) const {
        return nullptr;
    }

    /// Finds the diagrams that are drawn in plain text among prose.
    virtual PlainTextDiagrams findDiagrams(QStringView /*text*/) const { return {}; }
};

/// A short text for the clipboard that links to a diagram or shows a part of it.
struct Snippet {
    const char* id;
    const char* title; ///< untranslated
    Game game;
    Result<Markup> (*write)(const Diagram& diagram, std::optional<Cell> selected);
};

} // namespace boardmark
