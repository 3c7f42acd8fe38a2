// An author's own macros that wrap a board, and where they are used.
#pragma once

#include "parsers/notation/latex/calls.h"

#include <QStringList>

#include <memory>

namespace boardmark::latex {

/// The commands of a macro's body that one markup cares about, with "#1" and so on for its arguments.
struct MacroCommands {
    QString before;
    /// Empty if the macro only sets something up.
    QString board;
    QString after;
    /// Where in the body the board is drawn.
    int drawnAt = 0;
};

struct Macro {
    QString name;
    /// With the optional one, which is then the first.
    int parameterCount = 0;
    std::optional<QString> defaultOption;
    MacroCommands commands;
    /// The parameters that are printed as words above and below the board, counted from 0.
    std::vector<int> header;
    std::vector<int> footer;

    Call callAt(QStringView text, int at) const;
    /// Nothing for an option that is left out.
    std::optional<TextRange> argumentOf(const Call& call, int parameter) const;
    QStringList valuesOf(QStringView text, const Call& call) const;
};

/// `pattern` with the values in place of "#1" and so on.
QString expanded(QStringView pattern, const QStringList& values);

struct MacroUse {
    std::shared_ptr<const Macro> macro;
    TextRange range;
    QStringList values;
};

/// In text order.
struct Macros {
    /// Of those for which `commandsOf` returned something.
    std::vector<TextRange> definitions;
    std::vector<MacroUse> uses;

    bool isInDefinition(int position) const;
};

/// Reads `\newcommand`, its relatives and `\def`. Macros that a body uses are expanded in it first.
Macros findMacros(QStringView text, const std::function<std::optional<MacroCommands>(QStringView body)>& commandsOf);

bool definesMacro(QStringView commandName);

} // namespace boardmark::latex
