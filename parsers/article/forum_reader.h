// Reads a forum post: BBCode, lines quoted with ">", and hard line breaks.
#pragma once

#include "parsers/article/tag_reader.h"

namespace boardmark::article {

class ForumReader final : public HtmlReader {
public:
    using HtmlReader::HtmlReader;

private:
    bool readMarkup() override;
    void startLine() override;
    bool canStartSection() const override { return m_at == 0 || isLineEnd(m_text[m_at - 1]); }
    bool readBracket();
    /// Reads a tag whose content is not prose.
    bool readEnclosed(const Tag& tag);

    /// How many of the open frames come from ">".
    int m_quotedLines = 0;
};

} // namespace boardmark::article
