#include "parsers/prose/senseis/senseis.h"

#include "model/text/pattern.h"
#include "parsers/prose/bbcode/bbcode.h"
#include "parsers/prose/parser.h"

namespace boardmark::prose {
namespace {

constexpr const char* stonePattern = "[BW](?:100|[1-9]\\d?|O)|[BWE][CSTX]";

/// Matches a stone, which it captures, or a page's name in joined capitalised words.
QRegularExpressionMatch specialWordAt(QStringView text, int at) {
    static const Pattern special(QStringLiteral("^(?:(%1)|(?:[A-Z][a-z]+){2,})$").arg(QLatin1String(stonePattern)));
    if (at == text.size() || !text[at].isUpper() || (at > 0 && text[at - 1].isLetterOrNumber()))
        return {};
    const auto* end = std::find_if_not(text.begin() + at, text.end(), [](QChar c) { return c.isLetterOrNumber(); });
    return special.match(QStringView(text.begin() + at, end).toString());
}

class SenseisParser final : public Parser {
public:
    using Parser::Parser;

private:
    void readLineStart(TextRange lineEnd) override {
        const TextRange previousEnd{lineEnd.begin, lineEnd.begin};
        const TextRange prefix = prefixFrom(ahead(), m_at);
        const bool isIndented = prefix.in(m_text).contains(u'>');
        m_tree.close(u"tr", previousEnd);
        if (!isAt(u"|"))
            m_tree.close(u"table", previousEnd);
        if (isIndented || m_tree.find(u">")) {
            readQuotePrefix(lineEnd, Kind::Indent);
            if (isIndented)
                return;
            lineEnd = {m_at, m_at};
        }
        readListPrefix(lineEnd, prefix.end == m_tree.nextDiagram().begin || endsLine(m_text, m_at) ? u"" : u"*#; ");
        if (m_at == lineEnd.end)
            readBlock(trimmed(m_text, {m_at, boardmark::lineEnd(ahead(), m_at)}));
    }

    void readBlock(TextRange line) {
        const int equals = runLength(m_at, u"=");
        const int bangs = runLength(m_at, u"!");
        if (isAt(u"----")) {
            take(Kind::Rule, m_at + runLength(m_at, u"-"));
        } else if (isAt(u"|") && !m_tree.find(u"table")) {
            m_tree.open({.kind = Kind::Table, .range = {m_at, m_at}, .isOneLine = true}, QStringLiteral("table"));
        } else if (std::max(equals, bangs) > 1 && std::max(equals, bangs) < line.length()) {
            TextRange words{m_at + equals + bangs, line.end};
            while (m_text[words.end - 1] == u'=' && words.length() > 1)
                --words.end;
            readNode({.kind = Kind::Heading,
                      .range = line,
                      .content = words,
                      .number = bangs > 0 ? std::max(5 - bangs, 2) : std::min(equals, 6)});
        }
    }

    bool readMarkup() override {
        if (isAt(u"__") || isAt(u"''")) {
            toggle(isAt(u"__") ? Kind::Bold : Kind::Italic, 2);
            return true;
        }
        if (isAt(u"%%%"))
            return take(Kind::LineBreak, m_at + (isAt(u"%%%%") ? 4 : 3));
        if (isAt(u"|") && m_tree.find(Kind::Table))
            return readCell();
        return isAt(u"[") ? readLink() : readAddress() || readWord();
    }

    bool readCell() {
        const TextRange bars{m_at, m_at + runLength(m_at, u"|")};
        if (!endsLine(m_text, bars.end))
            m_tree.open({.kind = Kind::Cell, .range = bars, .number = bars.length()});
        return take(Kind::Marker, bars.end);
    }

    /// Reads [Page], [words|Page] and [words|address]. A doubled bracket is an ordinary one.
    bool readLink() {
        if (isAt(u"[["))
            return take(Kind::Symbol, m_at + 2, QStringLiteral("["));
        const int close = m_closers.from(m_at);
        if (close >= m_end || close == m_at + 1 || close > m_lineEnds.from(m_at) || close > m_openers.from(m_at + 1))
            return false;
        const int bar = std::min(m_bars.from(m_at), close);
        const TextRange target = trimmed(m_text, {bar < close ? bar + 1 : m_at + 1, close});
        const QString address = written(target);
        readVerbatim({.kind = Kind::Link,
                      .range = {m_at, close + 1},
                      .content = {m_at + 1, bar},
                      .value = address.contains(u':') ? address : QString()});
        return true;
    }

    /// After "!" a special word is an ordinary one.
    bool readWord() {
        const bool isEscaped = isAt(u"!");
        const int begin = m_at + (isEscaped ? 1 : 0);
        const QRegularExpressionMatch match = isWordStart() ? specialWordAt(ahead(), begin) : QRegularExpressionMatch();
        if (!match.hasMatch())
            return false;
        const TextRange word = rangeOf(match, 0).shifted(begin);
        if (isEscaped)
            return take(Kind::Marker, word.begin) && take(Kind::Text, word.end);
        if (match.hasCaptured(1))
            return take(Kind::Stone, word.end, match.captured());
        readVerbatim({.kind = Kind::Link, .range = word, .content = word});
        return true;
    }

    NextOccurrence m_openers{m_text, u'['};
    NextOccurrence m_closers{m_text, u']'};
    NextOccurrence m_bars{m_text, u'|'};
    NextOccurrence m_lineEnds{m_text, u'\n'};
};

class SenseisDialect final : public Dialect {
public:
    QString id() const override { return QStringLiteral("senseis"); }
    QString title() const override { return QStringLiteral("Sensei's Library"); }

    Signs signs() const override {
        return {.strong = R"((?<!%)%%%%?(?!%)|^={2,4} ?[^=\n]+$|(?<!\[)\[[^\][|\n]+\|[^\][\n]+\](?!\]))",
                .weak = R"(__\w|''\w|\b[BW]\d\b)",
                .ownDiagram = 2};
    }

    SyntaxTree parse(const ProseSource& source) const override { return SenseisParser(source).parse(); }

    const Patterns& patterns() const override {
        static const Patterns all{.lineBreak = " %%%\n",
                                  .bold = {"__%1__"},
                                  .italic = {"''%1''"},
                                  .link = {"[%1|%2]"},
                                  .pageLink = "[%1|%2]",
                                  .headings = {{"== %1 ==", "== %1", "!!! %1"}, {"=== %1 ===", "=== %1", "!! %1"}},
                                  .bullets = {"* %1"},
                                  .numbers = {"# %1"},
                                  .signs = u"_'%",
                                  .leadingSigns = u"*#;=!>|-",
                                  .sectionLevel = 0};
        return all;
    }

    QString table(const TableCells& rows) const override {
        QStringList lines;
        for (const QStringList& row : rows)
            lines += "| " + row.join(u" | ") + " |";
        return lines.join(u'\n');
    }

    bool mayBeMarkup(QStringView text, int at) const override {
        return Dialect::mayBeMarkup(text, at) || specialWordAt(text, at).hasMatch();
    }

    QString escapeCharacter(QStringView text, int at) const override {
        return text[at].isLetter() ? u'!' + QString(text[at])
               : text[at] == u'['  ? QStringLiteral("[[")
                                   : Dialect::escapeCharacter(text, at);
    }

    QString stone(const QString& code) const override {
        static const Pattern known(Pattern::anchoredPattern(QString::fromLatin1(stonePattern)));
        return known.foundIn(code) ? code : QString();
    }

    /// The site escapes only brackets and words, so other signs are broken up by a space or a no-break space.
    QString escape(const QString& text) const override {
        static const Pattern doubled(QStringLiteral(R"(([_'%])(?=\1))"));
        static const Pattern lineStart(QStringLiteral(R"(^(?=[*#;=!>| ]|----))"), Pattern::MultilineOption);
        static const Pattern stone(QStringLiteral("\\b(%1)\\b").arg(QLatin1String(stonePattern)));
        static const Pattern lineBreak(QStringLiteral("(?<=.)\n(?=.)"));
        // Its diagrams may stand in the tags of a forum.
        QString escaped = bbcodeDialect().escape(text).replace(u'[', QStringLiteral("[["));
        escaped = doubled.wrappedIn(escaped, {}, QStringLiteral(" "));
        escaped = lineStart.replacedIn(escaped, QStringLiteral("\u00a0"));
        escaped = stone.wrappedIn(escaped, QStringLiteral("!"), {});
        return lineBreak.replacedIn(escaped, QStringLiteral(" %%%\n"));
    }
};

} // namespace

const Dialect& senseisDialect() {
    static const SenseisDialect dialect;
    return dialect;
}

} // namespace boardmark::prose
