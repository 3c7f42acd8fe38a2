// Reads HTML, and is the base class of the other dialects' readers, except Markdown's.
#pragma once

#include "parsers/article/builder.h"

namespace boardmark::article {

/// A section ends at the first safe boundary after the usual length, and unconditionally at the longest.
constexpr int usualSectionLength = 2000;
constexpr int longestSection = 60000;

/// A tag of HTML or BBCode.
struct Tag {
    /// In lower case.
    QString name;
    bool closes = false;
    /// Its URL, author or title.
    QString argument;
    int position = 0;
};

/// False if the tag is unknown.
bool applyTag(Builder& builder, const Tag& tag);
/// The URL if it is safe to link to, or else an empty string.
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
    /// Whether the reader has no open state, so that a new section can start here.
    virtual bool canStartSection() const { return true; }

    bool readHtmlTag(bool hidesUnknown);
    bool readEntity();
    /// Reads a bare URL as a link, as sites do.
    bool readAddress();

    /// The text to search for the end of the markup at `m_at`. Empty after too many failed searches.
    QStringView ahead() const;
    /// Records that such a search failed, and returns false.
    bool notFound();
    /// The position in the text of the next `closer` within `ahead()`.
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
