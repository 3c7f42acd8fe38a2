// What LaTeX's usual commands and environments mean to a reader.
#pragma once

#include "model/post/syntax_tree.h"

namespace boardmark::prose {

struct LatexCommand {
    SyntaxNode::Kind kind = SyntaxNode::Kind::Marker;
    /// How many arguments show nothing. Unless it is a marker or a comment, the next one is its content.
    int skipped = 0;
    /// For `SyntaxNode::number`.
    int number = 0;
};

std::optional<LatexCommand> latexCommandNamed(QStringView name);
/// A command such as \bfseries, which lasts until its group ends.
std::optional<LatexCommand> latexDeclarationNamed(QStringView name);
/// An environment that is not known is a group.
LatexCommand latexEnvironmentNamed(QStringView name);
/// The text of a command such as \ldots. Empty for other commands.
QString latexSymbolNamed(QStringView name);
/// The combining character of an accent such as \' or \c. Null for other commands.
QChar latexAccentNamed(QStringView name);

} // namespace boardmark::prose
