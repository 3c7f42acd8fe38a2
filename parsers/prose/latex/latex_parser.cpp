#include "parsers/prose/latex/latex_parser.h"

#include "parsers/prose/latex/commands.h"
#include "parsers/prose/latex/vocabulary.h"

namespace boardmark::prose {

void LatexParser::readLineStart(TextRange lineEnd) {
    if (m_at == 0 && m_source.offset == 0)
        readPreamble();
    addLineEnd(lineEnd, Kind::Text, m_at + runLength(m_at, u" \t"));
}

/// Only the title, author and date of a preamble are shown.
void LatexParser::readPreamble() {
    const std::optional<TextRange> body = find(QStringLiteral("\\begin{document}"), 0);
    // A chapter of a book has no preamble, and must not depend on all its text for that.
    if (!body && !find(QStringLiteral("\\documentclass"), 0))
        m_reach = 0;
    while (body && m_at < body->begin) {
        const QStringView name = m_text[m_at] == u'\\' ? latexCommandAt(m_text, m_at) : QStringView();
        if (m_text[m_at] == u'%' || isAmong(name, u"title author date iffalse"))
            readMarkup();
        else if (isAmong(name, u"newcommand renewcommand def"))
            m_at = pastArguments(m_at + 1 + static_cast<int>(name.size()), 2);
        else
            m_at += m_text[m_at] == u'\\' ? 2 : 1;
    }
    take(Kind::Marker, m_at = std::min(m_at, m_end));
}

bool LatexParser::readMarkup() {
    const TextRange sign{m_at, m_at + 1};
    switch (m_text[m_at].unicode()) {
    case u'%': return take(Kind::Comment, lineEnd(ahead(), m_at));
    case u'{': return readGroupAs({.kind = Kind::Span}, m_at) || take(Kind::Marker, sign.end);
    case u'}': return take(Kind::Marker, sign.end);
    case u'$': m_isInMath = !m_isInMath; return take(Kind::Marker, sign.end + (isAt(u"$$") ? 1 : 0));
    case u'&': startCell(sign); return true;
    case u'^':
    case u'_': {
        const Kind kind = m_text[m_at] == u'^' ? Kind::Superscript : Kind::Subscript;
        if (!m_isInMath || readGroupAs({.kind = kind}, sign.end) || sign.end == m_end ||
            !m_text[sign.end].isLetterOrNumber())
            return m_at > sign.begin;
        readNode({.kind = kind, .range = {m_at, m_at + 2}, .content = sign.shifted(1)});
        return true;
    }
    case u'\\': break;
    default: return readLigature();
    }
    if (const std::optional<int> end = endOfCommentOrVerbatim(ahead(), m_at))
        readVerbatimText(*end);
    else if (const std::optional<TextRange> name = environmentAt(ahead(), m_at))
        readEnvironment(*name);
    else if (const QStringView command = latexCommandAt(ahead(), m_at); !command.isEmpty())
        readCommand(command);
    else
        readControlSymbol();
    return true;
}

bool LatexParser::readLigature() {
    constexpr std::array<std::pair<QStringView, char16_t>, 5> ligatures{
        {{u"---", u'—'}, {u"--", u'–'}, {u"``", u'“'}, {u"''", u'”'}, {u"~", u'\u00a0'}}};
    const auto* found = std::ranges::find_if(ligatures, [&](const auto& ligature) { return isAt(ligature.first); });
    return found != ligatures.end() &&
           take(Kind::Symbol, m_at + static_cast<int>(found->first.size()), QChar(found->second));
}

void LatexParser::readVerbatimText(int end) {
    const std::optional<TextRange> name = environmentAt(ahead(), m_at);
    if (name && name->in(m_text) == u"comment") {
        take(Kind::Comment, end);
        return;
    }
    const int opener = name ? name->end : m_at + 1 + static_cast<int>(latexCommandAt(ahead(), m_at).size());
    const int begin = std::min(opener + 1, end);
    const bool isClosed = !name || m_text[end - 1] == u'}';
    const int closerLength = name ? name->length() + static_cast<int>(QStringView(u"\\end{}").size()) : 1;
    readVerbatim({.kind = name ? Kind::CodeBlock : Kind::Code,
                  .range = {m_at, end},
                  .content = {begin, isClosed ? std::max(begin, end - closerLength) : end}});
}

void LatexParser::readControlSymbol() {
    const int end = std::min(m_at + 2, m_end);
    const QChar sign = m_text[end - 1];
    const std::optional<int> row = sign == u'\\' ? m_tree.find(Kind::Row) : std::nullopt;
    if (row) {
        m_tree.closeTo(*row, {m_at, pastArguments(end, 0)});
        m_at = m_tree.position();
        startCell({m_at, m_at});
    } else if (sign == u'\\') {
        take(Kind::LineBreak, hasAt(ahead(), end, u"*") ? end + 1 : pastArguments(end, 0));
    } else if (const QChar accent = latexAccentNamed({&sign, 1}); !accent.isNull()) {
        readAccent(accent, end);
    } else if (isLineEnd(sign) || sign == diagramMask) {
        take(Kind::Marker, m_at + 1);
    } else if (QStringView(u"%&#$_{} ,;").contains(sign)) {
        take(Kind::Symbol, end, QStringView(u",;").contains(sign) ? QChar(u' ') : sign);
    } else {
        m_isInMath = QStringView(u"()[]").contains(sign) ? sign == u'(' || sign == u'[' : m_isInMath;
        take(Kind::Marker, end);
    }
}

void LatexParser::readAccent(QChar combining, int end) {
    const std::optional<TextRange> group = groupAt(end);
    const int begin = end + runLength(end, u" ");
    const TextRange letter =
        group.value_or(TextRange{begin, std::min(begin + (hasAt(m_text, begin, u"\\i") ? 2 : 1), m_end)});
    const QString base = written(letter).remove(u'\\');
    if (base.size() != 1 || !base.front().isLetter())
        take(Kind::Marker, end);
    else
        take(Kind::Symbol, letter.end + (group ? 1 : 0), (base + combining).normalized(QString::NormalizationForm_C));
}

void LatexParser::startCell(TextRange marker) {
    if (m_tree.find(Kind::Table))
        m_tree.open({.kind = Kind::Cell, .range = marker, .number = 1});
    take(Kind::Symbol, marker.end, QStringLiteral(" "));
}

void LatexParser::readEnvironment(TextRange name) {
    const QString tag = written(name);
    if (m_text[m_at + 1] == u'e') {
        const TextRange marker{m_at, name.end + 1};
        if (!m_tree.close(tag, marker))
            m_tree.endParagraph(marker);
        m_at = marker.end;
        if (tag == u"document")
            take(Kind::Comment, m_end);
        return;
    }
    const LatexCommand meaning = latexEnvironmentNamed(tag);
    if (meaning.kind == Kind::Unknown) {
        const std::optional<TextRange> closer = find("\\end{" + tag + u'}', m_at);
        take(Kind::Unknown, closer ? closer->end : name.end + 1, tag);
        return;
    }
    SyntaxNode node{.kind = meaning.kind,
                    .range = {m_at, pastArguments(name.end + 1, meaning.skipped)},
                    .value = tag == u"enumerate" ? QStringLiteral("1") : QString(),
                    .number = meaning.number};
    if (tag == u"wrapfigure")
        node.side = node.range.in(m_text).contains(u"{l}", Qt::CaseInsensitive) ? Float::Left : Float::Right;
    m_tree.open(node, tag);
    take(Kind::Marker, node.range.end);
    if (node.kind == Kind::Table)
        startCell({m_at, m_at});
}

/// Reads from \iffalse to its \else or \fi.
void LatexParser::readFalseBranch(int end) {
    for (int depth = 1; depth > 0 && end < m_end;) {
        const QStringView name = m_text[end] == u'\\' ? latexCommandAt(ahead(), end) : QStringView();
        if (name == u"fi" || (name == u"else" && depth == 1))
            --depth;
        else if (name.startsWith(u"if") && !isAmong(name, u"iff ifthenelse iftoggle"))
            ++depth;
        end = m_text[end] == u'%'    ? lineEnd(ahead(), end)
              : m_text[end] == u'\\' ? std::min(end + 1 + std::max(static_cast<int>(name.size()), 1), m_end)
                                     : end + 1;
    }
    take(Kind::Comment, end);
}

void LatexParser::readCommand(QStringView name) {
    int end = m_at + 1 + static_cast<int>(name.size());
    end += hasAt(ahead(), end, u"*") ? 1 : 0;
    // TeX drops the blanks after a command.
    const int next = end + runLength(end, u" \t");
    if (name == u"iffalse")
        readFalseBranch(end);
    else if (const QString symbol = latexSymbolNamed(name); !symbol.isEmpty())
        take(Kind::Symbol, end + (hasAt(ahead(), end, u"{}") ? 2 : 0), symbol);
    else if (const QChar accent = latexAccentNamed(name); !accent.isNull())
        readAccent(accent, end);
    else if (const std::optional<LatexCommand> style = latexDeclarationNamed(name))
        m_tree.open({.kind = style->kind, .range = {std::exchange(m_at, next), next}, .number = style->number}, {},
                    Scope::Paragraph);
    else if (!readStructure(name, end) && !readCommandWithArguments(name, end))
        readUnknown(name, end);
}

/// Reads the commands that need more than a row of the vocabulary.
bool LatexParser::readStructure(QStringView name, int end) {
    const int arguments = pastArguments(end, 0);
    if (name == u"item") {
        m_tree.open({.kind = Kind::Item, .range = {m_at, end}});
        m_at = end;
        if (arguments > end && m_text[end] == u'[')
            readNode({.kind = Kind::Bold, .range = {end, arguments}, .content = {end + 1, arguments - 1}});
        return true;
    }
    const std::optional<TextRange> first =
        isAmong(name, u"url href includegraphics multicolumn") ? groupAt(arguments) : std::nullopt;
    if (!first)
        return false;
    SyntaxNode node{
        .kind = Kind::Link, .range = {m_at, first->end + 1}, .content = *first, .value = written(*first).remove(u'\\')};
    if (name == u"url") {
        readVerbatim(node);
    } else if (name == u"includegraphics") {
        node.kind = Kind::Picture;
        readNode(node, [] {});
    } else if (name == u"href") {
        return readGroupAs(node, node.range.end);
    } else {
        constexpr int widestSpan = 100;
        if (const std::optional<int> cell = m_tree.find(Kind::Cell))
            m_tree.nodeAt(*cell).number = std::clamp(node.value.toInt(), 1, widestSpan);
        return readGroupAs({.kind = Kind::Span}, pastArguments(node.range.end, 1));
    }
    return true;
}

bool LatexParser::readCommandWithArguments(QStringView name, int end) {
    const std::optional<LatexCommand> command = latexCommandNamed(name);
    if (!command)
        return false;
    const int arguments = pastArguments(end, command->skipped);
    if (command->kind == Kind::ParagraphBreak)
        m_tree.endParagraph({std::exchange(m_at, end), end});
    else if (command->kind < Kind::Span)
        take(command->kind, arguments, written({m_at, arguments}));
    else
        return readGroupAs({.kind = command->kind, .number = command->number}, arguments);
    return true;
}

void LatexParser::readUnknown(QStringView name, int end) {
    // An optional argument without a key holds words too, such as the title of an exercise.
    const int first = pastArguments(end, 0);
    std::vector<TextRange> arguments;
    if (first > end && !TextRange{end, first}.in(m_text).contains(u'='))
        arguments.push_back({end + 1, first - 1});
    end = first;
    while (const std::optional<TextRange> group = hasAt(ahead(), end, u"{") ? groupAt(end) : std::nullopt) {
        arguments.push_back(*group);
        end = group->end + 1;
    }
    if (std::ranges::all_of(arguments, &TextRange::empty)) {
        take(Kind::Unknown, end, u'\\' + name.toString());
        return;
    }
    readNode({.kind = Kind::Span, .range = {m_at, end}, .content = {arguments.front().begin, arguments.back().end}},
             [&] {
                 for (const TextRange argument : arguments) {
                     m_tree.add({.kind = Kind::Symbol,
                                 .range = {argument.begin - 1, argument.begin},
                                 .value = QStringLiteral(" ")});
                     readRange(argument);
                 }
             });
}

std::optional<TextRange> LatexParser::groupAt(int at) {
    at += runLength(at, u" \t");
    const std::optional<TextRange> closer = hasAt(ahead(), at, u"{") ? closerOf(m_braces, at) : std::nullopt;
    return closer ? std::optional(TextRange{at + 1, closer->begin}) : std::nullopt;
}

int LatexParser::pastArguments(int at, int count) {
    constexpr int longestOptions = 1000;
    while (at < m_end) {
        const std::optional<TextRange> options =
            m_text[at] == u'[' ? latexGroupAt(ahead().left(at + longestOptions), at) : std::nullopt;
        const std::optional<TextRange> group = options || count == 0 ? options : groupAt(at);
        // A command's name needs no braces, as in \def\name#1{…}.
        const QStringView name = count > 0 && m_text[at] == u'\\' ? latexCommandAt(ahead(), at) : QStringView();
        if (!group && name.isEmpty())
            break;
        at = group ? group->end + 1 : at + 1 + static_cast<int>(name.size());
        at += group ? 0 : runLength(at, u"#123456789");
        count -= options ? 0 : 1;
    }
    return at;
}

bool LatexParser::readGroupAs(SyntaxNode node, int at) {
    const std::optional<TextRange> group = groupAt(at);
    if (!group)
        return false;
    node.range = {m_at, group->end + 1};
    node.content = *group;
    readNode(node);
    return true;
}

std::optional<PairFinder::Token> LatexParser::nextBrace(int from) const {
    for (int at = from; at < m_text.size(); ++at) {
        // A percent sign is part of the address in \url{…}.
        const bool isInAddress = m_text[at] == u'%' && at > 0 && !m_text[at - 1].isSpace() && at + 2 < m_text.size() &&
                                 m_text[at + 1].isDigit() && m_text[at + 2].isLetterOrNumber();
        if (m_text[at] == u'{' || m_text[at] == u'}')
            return PairFinder::Token{{at, at + 1}, {}, m_text[at] == u'}'};
        if (const std::optional<int> end = isInAddress ? std::nullopt : endOfCommentOrVerbatim(m_text, at))
            at = *end - 1;
        else if (m_text[at] == u'\\')
            ++at;
    }
    return std::nullopt;
}

} // namespace boardmark::prose
