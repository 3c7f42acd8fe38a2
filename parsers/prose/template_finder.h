// Finds the calls of diagram templates in wikitext.
#pragma once

#include "parsers/prose/wikitext.h"

#include <functional>

namespace boardmark::prose {

/// What follows the opening braces of a call, as the wiki compares it.
class TemplateName {
public:
    static std::optional<TemplateName> at(QStringView text, int at, HiddenText& hidden);

    /// Without the namespace.
    TextRange range;
    /// Where its first bar or its closing braces stand.
    int end = 0;

    QStringView text() const { return {m_letters.data(), m_letters.size()}; }
    bool isFunction() const { return text().startsWith(u'#'); }
    /// The words that follow `stem`, if the name starts with it. The first letter may have either case.
    std::optional<QStringView> after(QStringView stem) const;

private:
    static constexpr int usualLength = 48;
    QVarLengthArray<char16_t, usualLength> m_letters;
};

/// The two numbers of "8x10".
std::optional<std::pair<int, int>> dimensionsIn(QStringView size);

/// For a diagram template whose braces are `at`, the slot of its last cell. It is asked in text order.
using Recogniser = std::function<std::optional<qint64>(const TemplateName& name, int at)>;

/// The calls in a text, in order. One that is not closed reaches as far as it seems to.
std::vector<TextRange> findCalls(QStringView text, const Recogniser& recognise);

/// The braces of the calls that begin a line. Such a call is never taken for part of another's caption.
std::vector<TextRange> callsBeginningLines(QStringView text, const Recogniser& recognise);

} // namespace boardmark::prose
