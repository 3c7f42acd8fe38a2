// Parses wikitext. Its tables are in tables.cpp, and its templates in templates.cpp.
#pragma once

#include "parsers/prose/html/html_parser.h"

namespace boardmark::prose {

class WikitextParser final : public HtmlParser {
public:
    /// A caption has no lines of its own, so nothing at its start is a list, heading or table.
    enum class Mode { Page, Caption };

    explicit WikitextParser(const ProseSource& source, Mode mode = Mode::Page);

private:
    /// An argument of a template, or a part of a link.
    struct Part {
        /// From its "|" on.
        TextRange range;
        /// In lower case. Empty for a positional argument.
        QString name;
        TextRange value;
        /// Counted from 1. 0 for a named argument.
        int position = 0;
    };
    /// What stands in "{{…}}" or "[[…]]".
    struct Call {
        TextRange range;
        /// The template's name or the link's target.
        QString name;
        TextRange nameRange;
        std::vector<Part> parts;
    };

    void readLineStart(TextRange lineEnd) override;
    bool readMarkup() override;
    bool readOtherTag(const Tag& tag) override;
    void readDiagram() override;
    bool isBoundary() const override;

    void unmaskFootnotes(TextRange diagram);
    void readHeading();
    bool readQuotes();
    bool readLink();
    void readPicture(TextRange range, const QString& file, std::span<const Part> parts);
    void readGallery(const SyntaxNode& gallery);
    bool readExternalLink();
    bool readSwitch();

    bool readTableLine(TextRange lineEnd);
    int endOfHidden(int at, QStringView stops) const;
    bool readCellSeparator();
    void openCell(Kind kind, TextRange marker, bool isHeader);

    bool readTemplate();
    bool readLayoutTemplate(const Call& call, const QString& name);
    void readArguments(const Call& call, const QString& separator, bool showsNames = false);
    void readArgument(const Part& part, Kind kind, const QString& separator = {});
    void readSpoilerTemplate(const Call& call);

    std::optional<Call> callAt(int at);
    std::vector<Part> partsOf(TextRange range, bool hasNames);
    /// The end of the comment, unparsed element, link or template that starts at `at`, or else `at + 1`.
    int skipNested(int at);
    std::optional<PairFinder::Token> nextBracket(int from) const;

    Mode m_mode;
    PairFinder& m_brackets = addPairFinder([this](int from) { return nextBracket(from); });
    NextOccurrence m_linkEnds{m_text, u']'};
    NextOccurrence m_lineFeeds{m_text, u'\n'};
    /// References are being listed, so they leave no mark.
    bool m_definesFootnotes = false;
};

} // namespace boardmark::prose
