#include "parsers/editing/writing/rich_text.h"

#include "model/post/lines.h"
#include "model/text/tr.h"
#include "parsers/registry/conversion.h"
#include "parsers/registry/dialects.h"

#include <QUrl>

#include <algorithm>

namespace boardmark::writing {
namespace {

using article::Block;
using article::Frame;
using article::Run;

class Translator {
public:
    Translator(const Post& source, const Dialect& dialect)
        : m_source(source), m_dialect(dialect), m_patterns(dialect.patterns()) {}

    /// The first `depth` frames of the blocks are written already.
    QString blocksOf(std::span<const Block> blocks, size_t depth, bool isBare = false) const {
        QString text;
        for (std::span<const Block> part; !blocks.empty(); blocks = blocks.subspan(part.size())) {
            const bool isFramed = blocks.front().frames.size() > depth;
            part = blocks.first(isFramed ? article::countInFrame(blocks, depth) : 1);
            const QString written = isFramed ? frameOf(part, depth) : blockOf(part.front(), isBare);
            const bool isTight =
                m_patterns.paragraph != u"%1" || (isBare && isFramed && part.front().frames[depth].isList());
            text += text.isEmpty() || written.isEmpty() ? written : (isTight ? "\n" : "\n\n") + written;
        }
        return text;
    }

private:
    /// Repeats what stands before %1 on each further line, if that is a quotation's sign.
    static QString filled(const QString& pattern, const QString& content, const QString& second = {}) {
        const QString indented = pattern.startsWith(u"> ") ? prefixed(content, "> ", "\n") : content;
        const auto at = pattern.indexOf(u"%1");
        return pattern.first(at).replace("%2", second) + indented + pattern.sliced(at + 2).replace("%2", second);
    }

    QString wordsOf(std::span<const Run> runs, int level, bool isOneLine) const {
        const auto styleOf = [level](const Run& run) {
            return level == 0                                         ? run.style.link.value_or(QString())
                   : (level == 1 ? run.style.bold : run.style.italic) ? "on"
                                                                      : "";
        };
        const std::array spellings{&m_patterns.link, &m_patterns.bold, &m_patterns.italic};
        QString text;
        if (level == std::ssize(spellings)) {
            for (const Run& run : runs)
                text += run.text;
            QStringList lines = text.split(u'\n');
            // An escaper may trim its text, and takes its start for that of a line.
            for (QString& line : lines) {
                const TextRange words = trimmed(line, {0, static_cast<int>(line.size())});
                line.replace(words.begin, words.length(), escapedProse(words.in(line).toString(), m_dialect));
            }
            return lines.join(isOneLine ? QStringLiteral(" ") : m_patterns.lineBreak);
        }
        for (auto first = runs.begin(), end = first; first != runs.end(); first = end) {
            const QString style = styleOf(*first);
            end = std::find_if(first, runs.end(), [&](const Run& run) { return styleOf(run) != style; });
            QString inner = wordsOf({first, end}, level + 1, isOneLine || !style.isEmpty());
            const TextRange words = trimmed(inner, {0, static_cast<int>(inner.size())});
            if (!style.isEmpty() && !words.empty() && !spellings[level]->isEmpty())
                inner.replace(words.begin, words.length(),
                              filled(spellings[level]->front(), words.in(inner).toString(),
                                     level == 0 ? writtenAddress(style, m_dialect) : QString()));
            text += inner;
        }
        return text;
    }

    QString blockOf(const Block& block, bool isBare) const {
        if (block.kind == Block::Kind::Diagram) {
            const TextRange range = markupRangeOf(m_source, block.number);
            return unprefixed(
                range.in(m_source.text),
                prefixBefore(m_source.text, range.begin).value_or(TextRange()).in(m_source.text).toString());
        }
        const bool isHeading = block.kind == Block::Kind::Heading && !m_patterns.headings.empty();
        QString words = wordsOf(block.mergedRuns(), 0, isHeading || isBare);
        if (words.isEmpty() || block.isGame ||
            (block.isSpoilerTitle() && !m_patterns.hidden.isEmpty() && m_patterns.hidden.front().contains(u"%2")))
            return {};
        if (!isHeading)
            return isBare ? words : filled(m_patterns.paragraph, words);
        const int level = block.number - 2 + m_patterns.sectionLevel;
        return filled(
            m_patterns.headings[std::clamp(level, 0, static_cast<int>(m_patterns.headings.size()) - 1)].front(), words);
    }

    QString listOf(std::span<const Block> blocks, size_t depth, const QString& pattern) const {
        QStringList lines = pattern.split(u'\n');
        const QString item = lines[lines.size() / 2];
        QStringList items;
        for (std::span<const Block> part; !blocks.empty(); blocks = blocks.subspan(part.size())) {
            const bool isItem = blocks.front().frames.size() > depth + 1;
            part = blocks.first(isItem ? article::countInFrame(blocks, depth + 1) : 1);
            const QString sign = QString(item).replace("1.", QString::number(items.size() + 1) + u'.');
            QString content = blocksOf(part, depth + (isItem ? 2 : 1), true);
            // A wiki's item is one line, and an inner list repeats its sign.
            if (m_patterns.indentsItems)
                content = prefixed(content, QString(sign.indexOf(u'%'), u' '), "\n");
            else if (lines.size() == 1)
                content.replace("\n\n", " ").replace(u'\n', u'\n' + sign.first(1));
            items += filled(sign, content);
        }
        lines[lines.size() / 2] = items.join(u'\n');
        return lines.join(u'\n');
    }

    QString tableOf(std::span<const Block> blocks, size_t depth) const {
        TableCells rows;
        qsizetype columns = 0;
        for (const article::TableCell& cell : article::cellsOf(blocks, depth)) {
            rows.resize(cell.row + 1);
            rows.back().resize(cell.column);
            rows.back() += blocksOf(cell.blocks, depth + 3, true).simplified();
            columns = std::max(columns, rows.back().size());
        }
        QStringList lines;
        for (QStringList& row : rows) {
            lines += row.join(u", ").trimmed();
            row.resize(columns);
        }
        const QString table = m_dialect.table(rows);
        return table.isEmpty() ? lines.join(m_patterns.lineBreak) : table;
    }

    QString frameOf(std::span<const Block> blocks, size_t depth) const {
        const Frame& frame = blocks.front().frames[depth];
        const bool hasDiagram = std::ranges::count(blocks, Block::Kind::Diagram, &Block::kind) > 0;
        const QStringList& lists = frame.counter == 0 ? m_patterns.bullets : m_patterns.numbers;
        if (frame.isList() && !lists.isEmpty() && !hasDiagram)
            return listOf(blocks, depth, lists.front());
        if (frame.kind == Frame::Kind::Table && !hasDiagram)
            return tableOf(blocks, depth);
        QString content = blocksOf(blocks, depth + 1);
        if (frame.kind == Frame::Kind::Quote && !m_patterns.quote.isEmpty())
            return filled(m_patterns.quote.front(), content);
        if (frame.kind == Frame::Kind::Hidden)
            return filled(m_patterns.hidden.front(), content, escapedProse(blocks.front().words(), m_dialect));
        return content;
    }

    const Post& m_source;
    const Dialect& m_dialect;
    const Patterns& m_patterns;
};

} // namespace

Result<QString> translated(const Post& source, const Dialect& dialect) {
    const article::Article blocks = articleOf(source);
    if (dialect.patterns().hidden.isEmpty() &&
        std::ranges::any_of(blocks, [](const Block& block) { return block.isIn(Frame::Kind::Hidden); }))
        return failure(
            Tr::tr("Part of that is hidden, and %1 cannot hide text. Copy what is inside it.").arg(dialect.title()));
    return Translator(source, dialect).blocksOf(blocks, 0);
}

QString writtenAddress(const QString& address, const Dialect& dialect) {
    const QString encoded = QString::fromLatin1(
        QUrl::toPercentEncoding(QUrl::fromUserInput(address).toString(QUrl::FullyEncoded), "%:/?#@!$&+,;=", "~"));
    QString written;
    for (int at = 0; at < encoded.size(); ++at)
        written += dialect.isReserved(encoded, at) ? dialect.escapeCharacter(encoded, at) : encoded[at];
    return written;
}

} // namespace boardmark::writing
