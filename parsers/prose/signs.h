// Finds what opens, divides and closes the parts of prose in BBCode, wikitext, Markdown and HTML, all at once.
#pragma once

#include "model/post/nesting.h"

namespace boardmark::prose {

/// Stands for each character of a diagram, so that nothing in one is taken for prose.
constexpr QChar diagramMask = QChar::ObjectReplacementCharacter;

/// A piece of markup that bears on the nesting.
struct Sign {
    enum class Role {
        Opener,
        Closer,
        Divider, ///< of the cells of a table or template
        Equals,  ///< may end the name of an argument
        Heading, ///< a whole line
    };

    Role role = Role::Opener;
    TextRange range;
    /// A closer goes with the last opener of its name. A divider names the openers whose content it divides.
    QString name;
    /// Of an opener. Nothing for brackets that enclose nothing by themselves.
    std::optional<Enclosure::Kind> kind;
    bool oneLine = false;
};

/// The signs in a text whose diagrams are masked, in order. Takes linear time.
std::vector<Sign> signsIn(QStringView masked);
/// The same for LaTeX, whose braces and percent signs mean something else in the others.
std::vector<Sign> latexSignsIn(QStringView masked);

} // namespace boardmark::prose
