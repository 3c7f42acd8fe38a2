// Reads HTML tags and their attributes.
#pragma once

#include "model/text/searching.h"
#include "model/text/text.h"

namespace boardmark::prose {

struct Attribute {
    TextRange name;
    /// Without its quotes.
    TextRange value;
    /// With its quotes.
    TextRange written;

    /// `wanted` is in lower case.
    bool isNamed(QStringView text, QStringView wanted) const {
        return name.length() == wanted.size() && hasAt(text, name.begin, wanted);
    }
};

/// Reads the attribute after `at` and moves past it. Nothing at the end of the tag, where `at` is then left.
std::optional<Attribute> nextAttribute(QStringView text, int& at);
/// `name` is in lower case.
std::optional<Attribute> attributeOf(QStringView tag, QStringView name);

/// Whether the tag `opener` ("<br", "</td") begins at `at`, in any letter case.
bool isTagAt(QStringView text, int at, QStringView opener);

/// Whether a "<" at `at` is followed by a name or a slash.
bool opensTag(QStringView text, int at);
/// The name of the tag whose bracket is at `at`, in lower case and without a slash. It serves BBCode too.
QString tagNameAt(QStringView text, int at);
/// The end of a tag, given a position between its attributes. Nothing if the tag is not closed.
std::optional<int> endAfterAttributes(QStringView text, int at);

/// Finds the ends of tags. Queries in text order take linear time.
class TagReader {
public:
    explicit TagReader(QStringView text) : m_text(text), m_angles(text, u'>') {}

    /// The end of the tag or comment that begins at `at`. Nothing if it is not closed.
    std::optional<int> endOf(int at);

private:
    QStringView m_text;
    NextOccurrence m_angles;
};

} // namespace boardmark::prose
