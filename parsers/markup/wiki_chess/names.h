// The names of the chess diagram templates, and the boards they stand for.
#pragma once

#include "model/chess/diagram.h"
#include "model/text/searching.h"
#include "parsers/prose/template_finder.h"

namespace boardmark::wiki {

using prose::HiddenText;
using prose::Walker;

/// The name of a diagram template.
struct Name {
    /// Without the namespace. That of the module takes in its function.
    TextRange range;
    /// It may be larger than a diagram can be.
    chess::Board board;
    /// The name of the 8x8 template in the same language.
    QStringView stem;
    /// The module is called directly, and has its size as arguments.
    bool isModule = false;

    /// The template's own word for an English name or alignment, and the reverse.
    QStringView spelling(QStringView english) const;
    QStringView meaning(QStringView word) const;
};

/// Nothing if it is another template. `text` is the one that `written` stands in.
std::optional<Name> nameOf(const prose::TemplateName& written, QStringView text);

/// Whether a board is checkered and rectangular, and so one that the module draws.
bool isPlain(const chess::Board& board);
/// Whether Wikipedia lists no template for it.
bool needsModule(const chess::Diagram& diagram);
/// "|cols=7|rows=7"
QString sizeArguments(const chess::Board& board);

/// The template for a diagram, in the language of `old` where it has one, or else the module with its size.
QString nameFor(const chess::Diagram& diagram, const Name& old, QStringView source);

} // namespace boardmark::wiki
