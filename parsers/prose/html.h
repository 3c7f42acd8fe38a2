#pragma once

#include "model/text.h"
#include "parsers/text/searching.h"

namespace boardmark::tiles {

struct Attribute {
    TextRange name;
    /// Without its quotes.
    TextRange value;
    /// With them.
    TextRange written;
};

/// Reads the attribute after `at` and moves past it. Nothing at the end of the tag, where `at` is then left.
std::optional<Attribute> nextAttribute(QStringView text, int& at);
/// `name` is in lower case.
std::optional<Attribute> attributeOf(QStringView tag, QStringView name);

/// Whether the tag `opener` ("<br", "</td") begins at `at`, in any letter case.
bool isTagAt(QStringView text, int at, QStringView opener);

struct Image {
    TextRange tag;
    /// The file's name without its folder, and without ".gif" if it is one.
    TextRange name;
    /// From the set for use in sentences.
    bool isInline = false;
    bool isGif = false;
};

/// Finds the ends of tags. Asking in text order takes linear time.
class TagReader {
public:
    explicit TagReader(QStringView text) : m_text(text), m_angles(text, u'>') {}

    std::optional<Image> imageAt(int at);
    /// The end of the tag or comment that begins at `at`. Nothing if it has none.
    std::optional<int> endOf(int at);

private:
    std::optional<int> endAfterAttributes(int at) const;

    QStringView m_text;
    NextOccurrence m_angles;
};

/// Plain text as HTML, and back.
QString htmlOf(const QString& text);
QString textOf(QStringView html);

} // namespace boardmark::tiles
