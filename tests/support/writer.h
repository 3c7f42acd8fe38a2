// Writes on a page without a window, for tests that read "before, keys, after".
#pragma once

#include "parsers/editing/draft/read_back.h"

namespace boardmark::testing {

/// In a marked text, ‸ is the caret and «…» the selection.
class PageWriter {
public:
    PageWriter(const QString& dialect, QString marked);

    /// Types each character. These stand for keys and commands: ⏎ Enter, ↵ Shift+Enter, ⌫ Backspace, ⌦ Delete, ⎋
    /// leaving the place, Ⓑ bold, Ⓘ italic, Ⓚ link, Ⓗ heading, Ⓟ paragraph, Ⓛ list, Ⓝ numbers, Ⓠ quotation, Ⓢ hide, Ⓣ
    /// table and Ⓒ caption. False if one is refused.
    bool press(const QString& keys);
    bool apply(const Result<writing::Edit>& edit);
    writing::Place place() const { return {{dialect, text}, selection, styles}; }
    QString marked() const;

    const Dialect& dialect;
    QString text;
    TextRange selection;
    std::optional<writing::Styles> styles;
};

} // namespace boardmark::testing
