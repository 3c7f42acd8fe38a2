// Tokenizes the structure of prose, for BBCode, wikitext, Markdown and HTML in a single pass.
#pragma once

#include "model/post/nesting.h"

namespace boardmark::prose {

/// Replaces each character of a diagram, so that its content is not parsed as prose.
constexpr QChar diagramMask = QChar::ObjectReplacementCharacter;

/// A piece of markup that affects the nesting.
struct Token {
    enum class Role {
        Opener,
        Closer,
        Divider, ///< of the cells of a table or template
        Equals,  ///< may end the name of an argument
        Heading, ///< a whole line
    };

    Role role = Role::Opener;
    TextRange range;
    /// A closer matches the last opener of the same name. A divider lists the names of the openers that it applies to.
    QString name;
    /// What an opener starts. Not set for a plain bracket, which counts only if its closer has a kind.
    std::optional<Enclosure::Kind> kind;
    bool oneLine = false;
};

/// The tokens of a text whose diagrams are masked, in order. Takes linear time.
std::vector<Token> tokenize(QStringView masked);
/// The same for LaTeX, which is separate because braces and percent signs mean something else there.
std::vector<Token> tokenizeLatex(QStringView masked);

} // namespace boardmark::prose
