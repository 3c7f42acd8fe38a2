// The names of the chess diagram templates, and the boards they stand for.
#pragma once

#include "model/chess/diagram.h"
#include "model/text/searching.h"
#include "parsers/prose/wikitext/template_finder.h"

namespace boardmark::wiki {

using prose::CallScanner;
using prose::OpaqueTagFinder;

/// The name of a diagram template.
struct Name {
    /// Without the namespace. For the module, it includes the function name.
    TextRange range;
    /// It may be larger than a diagram can be.
    chess::Board board;
    /// The name of the 8x8 template in the same language.
    QStringView stem;
    /// The module is called directly, and has its size as arguments.
    bool isModule = false;

    /// Translate an argument name or alignment from English to the template's language, and back.
    QStringView spelling(QStringView english) const;
    QStringView meaning(QStringView word) const;
};

/// Nothing if it is not a chess diagram template. `text` is the text that contains `written`.
std::optional<Name> nameOf(const prose::TemplateName& written, QStringView text);

/// Whether a board is checkered and rectangular, and so one that the module draws.
bool isPlain(const chess::Board& board);
/// Whether Wikipedia has no template for the diagram, so that the module must be called directly.
bool needsModule(const chess::Diagram& diagram);
/// "|cols=7|rows=7"
QString sizeArguments(const chess::Board& board);

/// The template for a diagram, in the language of `old` where it has one, or else the module with its size.
QString nameFor(const chess::Diagram& diagram, const Name& old, QStringView source);

} // namespace boardmark::wiki
