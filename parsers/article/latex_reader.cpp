#include "parsers/article/latex_reader.h"

#include "model/post/lines.h"
#include "model/text/searching.h"
#include "parsers/prose/latex.h"

#include <array>

namespace boardmark::article {
namespace {

using Spelling = std::pair<QStringView, QStringView>;

constexpr std::array<Spelling, 6> ligatures{
    {{u"---", u"—"}, {u"--", u"–"}, {u"``", u"“"}, {u"''", u"”"}, {u"~", u"\u00a0"}, {u"$", u""}}};

constexpr std::array<Spelling, 13> namedSigns{{{u"ldots", u"…"},
                                               {u"dots", u"…"},
                                               {u"textbackslash", u"\\"},
                                               {u"textasciitilde", u"~"},
                                               {u"textasciicircum", u"^"},
                                               {u"textless", u"<"},
                                               {u"textgreater", u">"},
                                               {u"textbar", u"|"},
                                               {u"slash", u"/"},
                                               {u"ss", u"ß"},
                                               {u"infty", u"∞"},
                                               {u"pm", u"±"},
                                               {u"mp", u"∓"}}};

constexpr std::array<QStringView, 4> latexHeadings{u"chapter", u"section", u"subsection", u"subsubsection"};

} // namespace

bool LatexReader::readMarkup() {
    if (m_text[m_at] == u'%') {
        m_at = lineEnd(m_text, m_at);
    } else if (isLineEnd(m_text[m_at])) {
        m_builder.add(u" ", m_at);
        m_at = pastLineEnd(m_text, m_at);
        if (endsLine(m_text, m_at))
            m_builder.endBlock();
    } else if (m_text[m_at] == u'\\') {
        readCommand();
    } else {
        return readSpecialCharacter();
    }
    return true;
}

bool LatexReader::readSpecialCharacter() {
    for (const auto& [written, shown] : ligatures) {
        if (hasAt(m_text, m_at, written)) {
            m_builder.add(shown, std::exchange(m_at, m_at + static_cast<int>(written.size())));
            return true;
        }
    }
    if (m_text[m_at] == u'{') {
        openGroup();
        return true;
    }
    if (m_text[m_at] == u'&')
        m_builder.separateCells(m_at);
    else if (m_text[m_at] != u'}')
        return false;
    if (m_text[m_at++] == u'}' && !m_groups.empty()) {
        m_builder.style = m_groups.back().outside;
        if (m_groups.back().isBlock)
            m_builder.endBlock();
        m_groups.pop_back();
    }
    return true;
}

void LatexReader::openGroup(bool isBlock) {
    if (!hasAt(m_text, m_at, u"{"))
        return;
    ++m_at;
    m_groups.push_back({m_builder.style, isBlock});
}

void LatexReader::skipArgument(QChar opener) {
    if (m_at >= m_end || m_text[m_at] != opener)
        return;
    if (const std::optional<TextRange> group = prose::latexGroupAt(ahead(), 0))
        m_at += group->end + 1;
    else
        notFound();
}

void LatexReader::readSymbol() {
    constexpr QStringView accents = u"\"'`^~";
    constexpr QStringView combining = u"\u0308\u0301\u0300\u0302\u0303";
    const int position = std::exchange(m_at, std::min(m_at + 2, m_end));
    const QChar sign = m_text[m_at - 1];
    if (sign == u'\\') {
        m_builder.breakLine(position);
        skipArgument(u'[');
    } else if (accents.contains(sign) && m_at < m_end) {
        openGroup();
        const QString letter = m_text.mid(m_at, 1).toString() + combining[accents.indexOf(sign)];
        m_builder.add(letter.normalized(QString::NormalizationForm_C), position);
        m_at = std::min(m_at + 1, m_end);
    } else if (QStringView(u"%&#$_{} ").contains(sign)) {
        m_builder.add({&sign, 1}, position);
    }
}

void LatexReader::readEnvironment(QStringView name, bool opens) {
    std::optional<Frame::Kind> kind;
    if (isAmong(name, u"itemize enumerate description"))
        kind = opens && name == u"enumerate" ? Frame::Kind::Numbers : Frame::Kind::Bullets;
    else if (isAmong(name, u"quote quotation"))
        kind = Frame::Kind::Quote;
    m_builder.endBlock();
    if (kind)
        opens ? m_builder.open(*kind, m_at) : m_builder.close(*kind);
    skipArgument(u'[');
    if (opens && isAmong(name, u"tabular minipage multicols"))
        skipArgument(u'{');
}

void LatexReader::readCommand() {
    const int start = m_at;
    if (const std::optional<int> length =
            ahead().isEmpty() ? std::nullopt : prose::endOfCommentOrVerbatim(ahead(), 0)) {
        m_at += *length;
        return m_builder.addPlaceholder(QStringLiteral("verbatim"), start);
    }
    if (const std::optional<TextRange> name = prose::environmentAt(m_text.first(m_end), start)) {
        m_at = name->end + 1;
        return readEnvironment(name->in(m_text), m_text[start + 1] == u'b');
    }
    const QStringView name = prose::latexCommandAt(m_text.first(m_end), start);
    if (name.isEmpty())
        return readSymbol();
    m_at += 1 + static_cast<int>(name.size());
    m_at += hasAt(m_text, m_at, u"*") ? 1 : 0;
    for (const auto& [written, shown] : namedSigns) {
        if (name == written)
            return m_builder.add(shown, start);
    }
    if (name == u"item")
        return m_builder.openItem(start);
    skipArgument(u'[');
    const bool isPlaceholder =
        isAmong(name, u"includegraphics input include cite ref footnote newcommand renewcommand");
    if (isPlaceholder || isAmong(name, u"documentclass usepackage label setchessboard xskakset hidemoves storegame "
                                       u"restoregame vspace hspace pagestyle")) {
        skipArgument(u'{');
        skipArgument(u'[');
        if (isPlaceholder)
            m_builder.addPlaceholder(name.toString(), start);
        return;
    }
    const auto* heading = std::find(latexHeadings.begin(), latexHeadings.end(), name);
    const bool isBlock = heading != latexHeadings.end() || name == u"caption" || name == u"title";
    if (isBlock && name != u"caption")
        m_builder.startBlock(Block::Kind::Heading,
                             name == u"title" ? 1 : std::max(static_cast<int>(heading - latexHeadings.begin()), 1));
    const size_t depth = m_groups.size();
    openGroup(isBlock);
    if (TextStyle& style = m_builder.style; m_groups.size() > depth) {
        style.bold = style.bold || isAmong(name, u"textbf mainline paragraph");
        style.italic = style.italic || isAmong(name, u"emph textit caption");
        style.underlined = style.underlined || name == u"underline";
        style.code = style.code || name == u"texttt";
    }
}

} // namespace boardmark::article
