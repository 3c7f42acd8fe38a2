// Finds the calls of diagram templates in wikitext.
#pragma once

#include "parsers/prose/wikitext/preprocessor.h"

#include <functional>

namespace boardmark::prose {

/// The name after the opening braces of a call, normalized as MediaWiki does.
class TemplateName {
public:
    static std::optional<TemplateName> at(QStringView text, int at, OpaqueTagFinder& hidden);

    /// Without the namespace.
    TextRange range;
    /// The position of the call's first "|" or closing braces.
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

/// If the call at `at` is a diagram template, returns the slot of its last cell. Called in text order.
using Recogniser = std::function<std::optional<qint64>(const TemplateName& name, int at)>;

/// The calls in a text, in order. The end of an unclosed call is estimated.
std::vector<TextRange> findCalls(QStringView text, const Recogniser& recognise);

/// The opening braces of the calls that begin a line. Such a call is never parsed as part of another's caption.
std::vector<TextRange> callsBeginningLines(QStringView text, const Recogniser& recognise);

} // namespace boardmark::prose
