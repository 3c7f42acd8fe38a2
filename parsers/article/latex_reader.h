// Reads LaTeX: sections, lists, emphasis and the moves of skak. Other commands leave only their arguments.
#pragma once

#include "parsers/article/tag_reader.h"

namespace boardmark::article {

class LatexReader final : public HtmlReader {
public:
    using HtmlReader::HtmlReader;

private:
    struct Group {
        TextStyle outside;
        bool isBlock = false;
    };

    bool readMarkup() override;
    bool canStartSection() const override { return m_groups.empty() && (m_at == 0 || isLineEnd(m_text[m_at - 1])); }
    bool readSpecialCharacter();
    void readCommand();
    void readSymbol();
    void readEnvironment(QStringView name, bool opens);
    /// Enters the braces that follow, if any do.
    void openGroup(bool isBlock = false);
    /// Skips the bracketed or braced argument that follows.
    void skipArgument(QChar opener);

    std::vector<Group> m_groups;
};

} // namespace boardmark::article
