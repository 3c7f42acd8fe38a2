// Parses the prose of a LaTeX document. No macro is expanded: one that is not known shows its arguments.
#pragma once

#include "parsers/prose/parser.h"

namespace boardmark::prose {

class LatexParser final : public Parser {
public:
    using Parser::Parser;

private:
    void readLineStart(TextRange lineEnd) override;
    bool readMarkup() override;

    void readPreamble();
    bool readLigature();
    void readControlSymbol();
    void readAccent(QChar combining, int end);
    void readVerbatimText(int end);
    void readFalseBranch(int end);
    void readEnvironment(TextRange name);
    void readCommand(QStringView name);
    bool readStructure(QStringView name, int end);
    bool readCommandWithArguments(QStringView name, int end);
    void readUnknown(QStringView name, int end);
    void startCell(TextRange marker);

    /// The content of the braces that open at `at`, or after blanks there.
    std::optional<TextRange> groupAt(int at);
    /// Skips optional arguments, and `count` others.
    int pastArguments(int at, int count);
    /// Adds a node that starts at `m_at` and whose content is the group at `at`. False if there is none.
    bool readGroupAs(SyntaxNode node, int at);
    std::optional<PairFinder::Token> nextBrace(int from) const;

    PairFinder& m_braces = addPairFinder([this](int from) { return nextBrace(from); });
    bool m_isInMath = false;
};

} // namespace boardmark::prose
