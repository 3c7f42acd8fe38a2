// Reads wikitext. Templates cannot be expanded, so all but simple formatting ones are shown as chips.
#pragma once

#include "parsers/article/tag_reader.h"

namespace boardmark::article {

class WikiReader final : public HtmlReader {
public:
    using HtmlReader::HtmlReader;

    /// Reads the whole text, ignoring markup that only applies at the start of a line.
    void readCaption();

private:
    bool readMarkup() override;
    void startLine() override;
    bool canStartSection() const override { return m_openTables == 0 && (m_at == 0 || isLineEnd(m_text[m_at - 1])); }
    void readListPrefix();
    bool readHeading(TextRange line);
    bool readTableLine();
    void skipCellAttributes();
    bool readLineEnd();
    bool readQuotes();
    bool readNowiki();
    bool readLink();
    bool readExternalLink();
    bool readCall();

    /// The "*", "#", ":" and ";" that started the previous line.
    QString m_listPrefix;
    /// For each of those characters, how many frames were open before it.
    std::vector<size_t> m_listDepths;
    int m_openTables = 0;
    bool m_inCaption = false;
};

} // namespace boardmark::article
