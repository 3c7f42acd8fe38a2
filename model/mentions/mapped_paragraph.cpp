#include "model/mentions/mapped_paragraph.h"

#include "model/text/searching.h"

#include <algorithm>

namespace boardmark {

using article::Run;

namespace {

/// A paragraph that starts with "12. Nf3" is an item of a list in Markdown, but its number is still a move's.
std::optional<TextRange> itemNumberOf(const article::Block& block, QStringView source) {
    if (block.runs.empty() || block.sharedFrames == block.frames.size() || block.frames.back().counter != '1')
        return std::nullopt;
    int dot = std::min(block.runs.front().position, static_cast<int>(source.size())) - 1;
    while (dot > 0 && QStringView(u" *_").contains(source[dot]))
        --dot;
    int begin = dot;
    while (begin > 0 && isAsciiDigit(source[begin - 1]))
        --begin;
    return begin < dot && source.sliced(dot).startsWith(u". ") ? std::optional(TextRange{begin, dot + 2})
                                                               : std::nullopt;
}

} // namespace

MappedParagraph::MappedParagraph(const article::Block& block, QStringView source)
    : kind(block.isGame                                  ? Kind::Game
           : block.kind == article::Block::Kind::Heading ? Kind::Heading
           : block.kind == article::Block::Kind::Code    ? Kind::Code
           : block.isIn(article::Frame::Kind::Footnotes) ? Kind::Footnote
                                                         : Kind::Prose),
      isQuoted(block.isIn(article::Frame::Kind::Quote)) {
    if (const std::optional<TextRange> number = itemNumberOf(block, source)) {
        m_pieces.push_back({0, number->begin, block.runs.front().style.bold});
        text = number->in(source).toString();
    }
    for (const Run& run : block.runs) {
        const bool isAddress = run.style.link && (hasAt(run.text, 0, u"http") || hasAt(run.text, 0, u"www."));
        const bool isStone = run.kind == Run::Kind::Stone;
        if ((run.kind != Run::Kind::Words && !isStone) || isAddress || run.text.isEmpty())
            continue;
        const bool hasColons = isStone && source.mid(run.position).startsWith(u':');
        m_pieces.push_back(
            {static_cast<int>(text.size()), run.position + (hasColons ? 1 : 0), run.style.bold, isStone, hasColons});
        text += run.text;
    }
    if (m_pieces.empty())
        m_pieces.push_back({0, block.position});
}

const MappedParagraph::Piece& MappedParagraph::pieceAt(int offset) const {
    return std::ranges::upper_bound(m_pieces, offset, {}, &Piece::offset)[-1];
}

int MappedParagraph::positionOf(int offset) const {
    const Piece& piece = pieceAt(offset);
    return piece.position + offset - piece.offset;
}

int MappedParagraph::offsetOf(int position) const {
    const auto after = std::ranges::upper_bound(m_pieces, position, {}, &Piece::position);
    if (after == m_pieces.begin())
        return 0;
    const int end = after == m_pieces.end() ? static_cast<int>(text.size()) : after->offset;
    return std::min(after[-1].offset + position - after[-1].position, end);
}

TextRange MappedParagraph::sourceRangeOf(TextRange offsets) const {
    const int last = std::max(offsets.end - 1, offsets.begin);
    const int begin = positionOf(offsets.begin) - (pieceAt(offsets.begin).hasColons ? 1 : 0);
    return {begin, std::max(begin, positionOf(last) + (pieceAt(last).hasColons ? 2 : 1))};
}

bool endsSentence(QStringView text, int offset) {
    if (QStringView(u"。！？\n").contains(text[offset]))
        return true;
    if (!QStringView(u".!?").contains(text[offset]) || offset + 2 >= text.size() || !text[offset + 1].isSpace())
        return false;
    // "Dia. 2" and "5. Nf3" go on.
    const QChar next = text[offset + 2];
    const bool startsMove = offset + 4 < text.size() && (text[offset + 3] == u'-' || isAsciiDigit(text[offset + 4]) ||
                                                         text[offset + 3] == u'x' || isAsciiDigit(text[offset + 3]));
    return next == u':' || (next.isLetter() && !next.isLower() &&
                            !(offset > 0 && !text[offset - 1].isLetter() && startsMove && next != u'W'));
}

TextRange MappedParagraph::sentenceAround(TextRange offsets) const {
    constexpr int furthest = 160;
    TextRange sentence = offsets;
    while (sentence.begin > 0 && offsets.begin - sentence.begin < furthest && !endsSentence(text, sentence.begin - 1))
        --sentence.begin;
    while (sentence.end < text.size() && sentence.end - offsets.end < furthest && !endsSentence(text, sentence.end - 1))
        ++sentence.end;
    return trimmed(text, sentence);
}

std::optional<Replacement> MappedParagraph::inSource(const Replacement& change, QStringView source) const {
    Replacements minimal;
    replaceMinimally(minimal, text, change.range, change.text);
    if (minimal.empty())
        return Replacement{{positionOf(change.range.begin), positionOf(change.range.begin)}, {}};
    Replacement edit = minimal.front();
    // New characters go with the word that they are added to.
    const bool appends = edit.range.empty() && edit.range.begin > change.range.begin;
    const int anchor = edit.range.begin - (appends ? 1 : 0);
    const QStringView shown = at({anchor, std::max(edit.range.end, anchor + 1)});
    if (source.mid(positionOf(anchor), shown.size()).compare(shown, Qt::CaseInsensitive) != 0)
        return std::nullopt;
    edit.range = edit.range.shifted(positionOf(anchor) - anchor);
    if (pieceAt(anchor).hasColons)
        edit.text = edit.text.toLower();
    return edit;
}

Problem warningAbout(const MappedParagraph& paragraph, TextRange words, const QString& message,
                     const Replacements& changes, QStringView source) {
    Problem problem{paragraph.sourceRangeOf(words), Severity::Warning, message};
    Replacements edits;
    Replacements shown;
    for (const Replacement& change : changes) {
        const std::optional<Replacement> edit = paragraph.inSource(change, source);
        if (!edit || change.text.isEmpty())
            return problem;
        edits.push_back(*edit);
        if (words.contains(change.range))
            shown.push_back(change);
    }
    if (!edits.empty())
        problem.fix = {Fix::write({}, applied(paragraph.at(words), shifted(shown, -words.begin))).title, edits};
    return problem;
}

} // namespace boardmark
