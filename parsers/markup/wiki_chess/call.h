// A call of a chess diagram template.
#pragma once

#include "parsers/markup/wiki_chess/names.h"
#include "parsers/prose/wikitext/template_call.h"

namespace boardmark::wiki {

using prose::Argument;

constexpr int alignmentSlot = 1;
constexpr int headerSlot = 2;
constexpr int firstCellSlot = 3;

class Call : public prose::TemplateCall {
public:
    /// A template with an unknown name is treated as the standard 8x8 one.
    explicit Call(QStringView text);

    Name name;

private:
    Call(QStringView text, const Name& read);
};

/// `cols=` or `rows=`.
bool isSizeArgument(const Argument& argument);

} // namespace boardmark::wiki
