// Reads HTML, and is the base of the dialects that have tags of the same kind.
#pragma once

#include "parsers/article/builder.h"

namespace boardmark::article {

/// A section ends at the first chance after the first of these lengths, and by force at the second.
constexpr int usualSectionLength = 2000;
constexpr int longestSection = 60000;

/// A tag of HTML or BBCode.
struct Tag {
    /// In lower case.
    QString name;
    bool closes = false;
    /// Its address, author or title.
    QString argument;
    int position = 0;
};

/// False if the tag is unknown.
bool applyTag(Builder& builder, const Tag& tag);
/// An address that is safe to link to, or else an empty string.
QString safeAddress(const QString& address);

class HtmlReader {
public:
    explicit HtmlReader(Builder& builder)
        : m_builder(builder), m_text(builder.text()), m_end(static_cast<int>(m_text.size())) {}
    virtual ~HtmlReader() = default;
    Q_DISABLE_COPY_MOVE(HtmlReader)

    /// Returns where the section ends.
    int readSection(int start);
    void readRange(TextRange range);

protected:
    /// Reads the markup at `m_at` and moves past it. False if there is none.
    virtual bool readMarkup();
    virtual void startLine() {}
    /// Whether the reader has no state that a new section would lack.
    virtual bool isAtRest() const { return true; }

    bool readHtmlTag(bool hidesUnknown);
    bool readEntity();
    /// An address in the open, which sites make a link of.
    bool readAddress();

    /// The text in which the end of the markup at `m_at` is looked for. Empty after too many searches in vain.
    QStringView ahead() const;
    /// To be returned when that search fails.
    bool notFound();
    /// Where `closer` next stands in `ahead()`, as a position in the text.
    std::optional<int> find(QStringView closer);

    Builder& m_builder;
    QStringView m_text;
    int m_at = 0;
    int m_end;

private:
    void step();

    int m_failures = 0;
    int m_depth = 0;
};

} // namespace boardmark::article
