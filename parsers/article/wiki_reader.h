// Reads wikitext. Templates cannot be expanded, so those that do more than dress their words become chips.
#pragma once

#include "parsers/article/tag_reader.h"

namespace boardmark::article {

class WikiReader final : public HtmlReader {
public:
    using HtmlReader::HtmlReader;

    /// All the text, without the markup that only counts at the start of a line.
    void readCaption();

private:
    bool readMarkup() override;
    void startLine() override;
    bool isAtRest() const override { return m_openTables == 0 && (m_at == 0 || isLineEnd(m_text[m_at - 1])); }
    void readListPrefix();
    bool readHeading(TextRange line);
    bool readTableLine();
    void skipCellAttributes();
    bool readLineEnd();
    bool readQuotes();
    bool readNowiki();
    bool readLink();
    bool readOuterLink();
    bool readCall();

    /// The "*", "#", ":" and ";" of the line before.
    QString m_listPrefix;
    /// How many frames were open before each of them.
    std::vector<size_t> m_listDepths;
    int m_openTables = 0;
    bool m_inCaption = false;
};

} // namespace boardmark::article
