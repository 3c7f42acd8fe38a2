#include "views/publish/markdown/article_markdown.h"

#include "model/games/description.h"
#include "views/publish/web/article_html.h"

#include <QRegularExpression>
#include <QUrl>

namespace boardmark {
namespace {

using article::Block;
using article::Frame;
using article::Run;

/// More backticks than any run of them in the text.
QString ticksAround(const QString& text, int least) {
    QString ticks(least, u'`');
    while (text.contains(ticks))
        ticks += u'`';
    return ticks;
}

/// Markdown's emphasis markers work only at word boundaries, so HTML tags are used elsewhere.
QString runMarkdown(const Run& run, bool standsFree) {
    using Script = article::TextStyle::Script;
    const article::TextStyle& style = run.style;
    const TextRange words = trimmed(run.text, {0, static_cast<int>(run.text.size())});
    const QString core = words.in(run.text).toString();
    if (core.isEmpty())
        return escapedMarkdown(run.text);
    const QString ticks = ticksAround(core, 1);
    const QString padding = core.contains(u'`') ? " " : "";
    QString text = style.code ? ticks + padding + core + padding + ticks : escapedMarkdown(core);
    const auto wrap = [&](bool on, const QString& tag, const QString& sign = {}) {
        if (on)
            text = standsFree && !sign.isEmpty() ? sign + text + sign : QStringLiteral("<%1>%2</%1>").arg(tag, text);
    };
    wrap(run.kind == Run::Kind::Picture || style.size < article::TextStyle().size, "small");
    wrap(style.size > article::TextStyle().size, "big");
    wrap(run.kind == Run::Kind::Footnote || style.script == Script::Raised, "sup");
    wrap(style.script == Script::Lowered, "sub");
    wrap(style.underlined, "u");
    wrap(style.struck, "s");
    wrap(style.italic, "i", "*");
    wrap(style.bold, "b", "**");
    if (!style.link.value_or(QString()).isEmpty())
        text = QStringLiteral("[%1](<%2>)").arg(text, QString(*style.link).replace(u'&', QStringLiteral("\\&")));
    return escapedMarkdown(run.text.first(words.begin)) + text + escapedMarkdown(run.text.sliced(words.end));
}

QString wordsMarkdown(std::vector<Run> runs) {
    // What looks the same in Markdown is escaped as one, so that "18" and "46." do not make a list.
    for (Run& run : runs) {
        run.kind = run.kind == Run::Kind::Stone ? Run::Kind::Words : run.kind;
        run.style.link = run.style.link == QString() ? std::nullopt : run.style.link;
    }
    runs = Block{.runs = std::move(runs)}.mergedRuns();
    const auto isPlain = [](const Run& run) { return !run.style.bold && !run.style.italic; };
    const auto parts = [&](const Run& neighbour, QChar character) {
        return character.isSpace() || (isPlain(neighbour) && QStringView(u".,;:!?()").contains(character));
    };
    QString text;
    for (size_t index = 0; index < runs.size(); ++index) {
        const QString& words = runs[index].text;
        const bool freeBefore =
            index == 0 || words.front().isSpace() || parts(runs[index - 1], runs[index - 1].text.back());
        const bool freeAfter =
            index + 1 == runs.size() || words.back().isSpace() || parts(runs[index + 1], runs[index + 1].text.front());
        const QString next = runMarkdown(runs[index], freeBefore && freeAfter);
        // A link after "!" would be a picture.
        if (text.endsWith(u'!') && next.startsWith(u'['))
            text.insert(text.size() - 1, u'\\');
        text += next;
    }
    return text;
}

QString captionMarkdown(const StyledText& caption) {
    std::vector<Run> runs;
    for (const Paragraph& paragraph : caption) {
        if (!runs.empty() && !paragraph.empty())
            runs.push_back({QStringLiteral("\n")});
        for (const TextRun& run : paragraph)
            runs.push_back({run.text, {.bold = run.bold, .italic = run.italic}});
    }
    return wordsMarkdown(runs);
}

QString imageMarkdown(const QString& description, const QString& path) {
    return QStringLiteral("![%1](%2)")
        .arg(escapedMarkdown(description.simplified()), QString::fromLatin1(QUrl::toPercentEncoding(path, "/")));
}

/// The quote and list markers before a line. The frames from index `opening` on start at this line.
QString prefixOf(std::span<const Frame> frames, size_t opening) {
    QString prefix;
    for (size_t index = 0; index < frames.size(); ++index) {
        const Frame& frame = frames[index];
        const QString marker =
            frame.counter == 0 ? QStringLiteral("- ") : QString::number(std::max(frame.number, 0)) + ". ";
        if (frame.kind == Frame::Kind::Quote || frame.kind == Frame::Kind::Indent)
            prefix += u"> ";
        else if (frame.kind == Frame::Kind::Item)
            prefix += index >= opening ? marker : QString(marker.size(), u' ');
    }
    return prefix;
}

class MarkdownWriter {
public:
    MarkdownWriter(const WholePost& post, bool captions, const std::function<QString(int)>& imageName)
        : m_post(post), m_captions(captions), m_imageName(imageName) {}

    QString fillIn(const MarkdownSource& source) const {
        QHash<int, QString> games;
        int diagram = 0;
        for (const Block& block : m_post.blocks) {
            diagram = block.kind == Block::Kind::Diagram ? block.number : diagram;
            if (block.isGame)
                games[diagram] += "\n\n" + wordsMarkdown(block.runs);
        }
        QString text;
        for (int index = 0; index < std::ssize(source.parts); ++index) {
            const MarkdownSource::Part& part = source.parts[index];
            QString shown = figure(index) + games.value(index);
            text +=
                part.textBefore + (part.prefix ? shown.replace(u'\n', u'\n' + *part.prefix)
                                               : onOneLine(shown).replace(QStringLiteral("\n\n"), QStringLiteral(" ")));
        }
        return QString(text + source.rest).replace(u'\n', source.lineEnd);
    }

    QString write() && {
        for (std::span blocks(m_post.blocks); !blocks.empty();) {
            const Block& block = blocks.front();
            closeTo(block.sharedFrames, &block);
            blocks = blocks.subspan(open(blocks));
        }
        closeTo(0, nullptr);
        return m_lines.join(u'\n') + u'\n';
    }

private:
    static QString onOneLine(QString text) { return text.replace(QStringLiteral("\\\n"), QStringLiteral("<br>")); }

    /// Adds a block of Markdown in the open frames.
    void add(const QString& text) {
        if (!m_lines.isEmpty())
            m_lines += prefixOf(std::span(m_open).first(m_written), m_written).trimmed();
        for (const QString& line : text.split(u'\n'))
            m_lines += prefixOf(m_open, std::exchange(m_written, m_open.size())) + line;
    }

    /// The element of a frame that only HTML has.
    static QString elementOf(const Frame& frame) {
        switch (frame.kind) {
        case Frame::Kind::Hidden: return "details";
        case Frame::Kind::Table: return "table";
        case Frame::Kind::Row: return "tr";
        case Frame::Kind::Cell: return htmlCellOf(frame);
        default: return {};
        }
    }

    void closeTo(size_t depth, const Block* next) {
        while (m_open.size() > depth) {
            const Frame frame = m_open.back();
            if (const QString element = elementOf(frame); !element.isEmpty())
                add("</" + element.section(u' ', 0, 0) + u'>');
            m_open.pop_back();
            m_written = std::min(m_written, m_open.size());
            // Two lists in a row would be read as one.
            if (frame.isList() && m_open.size() == depth && next && next->frames.size() > depth &&
                next->frames[depth].isList() && (next->frames[depth].counter == 0) == (frame.counter == 0))
                add(QStringLiteral("<div></div>"));
        }
    }

    /// Opens the frames of the first block and writes it, or its whole table. Returns how many blocks that is.
    size_t open(std::span<const Block> blocks) {
        const Block& block = blocks.front();
        while (m_open.size() < block.frames.size()) {
            const size_t depth = m_open.size();
            const Frame& frame = block.frames[depth];
            const std::span table =
                blocks.first(frame.kind == Frame::Kind::Table ? article::countInFrame(blocks, depth) : 0);
            if (const QString rows = table.empty() ? QString() : pipeTable(table, depth); !rows.isEmpty()) {
                add(rows);
                return table.size();
            }
            m_open.push_back(frame);
            if (const QString element = elementOf(frame); !element.isEmpty() && frame.kind != Frame::Kind::Hidden)
                add(u'<' + element + u'>');
        }
        if (const QString text = blockMarkdown(block); !text.isEmpty() || m_written < m_open.size())
            add(text);
        return 1;
    }

    /// Empty unless the table has a row of headers, and each cell is one line and spans nothing.
    QString pipeTable(std::span<const Block> blocks, size_t depth) const {
        const std::vector<article::TableCell> cells = article::cellsOf(blocks, depth);
        QStringList rows;
        int columns = 0;
        for (const article::TableCell& cell : cells) {
            const Block& block = cell.blocks.front();
            columns += cell.row == 0 ? 1 : 0;
            if (cell.blocks.size() > 1 || block.frames.size() > depth + 3 || cell.frame.number > 1 ||
                cell.frame.rows > 1 || (block.kind != Block::Kind::Paragraph && block.kind != Block::Kind::Diagram) ||
                (cell.row == 0 && !cell.frame.isHeader) || cell.column >= columns ||
                std::ranges::any_of(block.runs,
                                    [](const Run& run) { return run.style.code && run.text.contains(u'|'); }))
                return {};
            rows.resize(cell.row + 1, QStringLiteral("|"));
            rows.last() += u' ' + onOneLine(blockMarkdown(block)) + " |";
        }
        rows.insert(1, u'|' + QStringLiteral("---|").repeated(columns));
        return rows.join(u'\n');
    }

    QString figure(int index) const {
        const Diagram diagram = m_post.diagrams.at(index).diagram;
        const Captions captions = m_captions ? captionsOf(diagram) : Captions();
        QStringList parts{captionMarkdown(captions.header), imageMarkdown(describe(diagram), m_imageName(index)),
                          captionMarkdown(captions.footer)};
        parts.removeAll(QString());
        return parts.join(u"\\\n");
    }

    QString blockMarkdown(const Block& block) const {
        QString words = wordsMarkdown(block.runs);
        switch (block.kind) {
        case Block::Kind::Diagram: return figure(block.number);
        case Block::Kind::Heading:
            return QString(block.number, u'#') + u' ' +
                   onOneLine(words).replace(QRegularExpression(QStringLiteral(" (#+)$")), QStringLiteral(" \\\\1"));
        case Block::Kind::Code: return QStringLiteral("%1\n%2\n%1").arg(ticksAround(block.text(), 3), block.text());
        case Block::Kind::Rule: return QStringLiteral("***");
        case Block::Kind::Label:
            return block.isSpoilerTitle()
                       ? "<details><summary>" + block.text().simplified().toHtmlEscaped() + "</summary>"
                       : wordsMarkdown({{block.text(), {.bold = true}}});
        case Block::Kind::Picture: {
            const QString found = m_post.pictures.find(block.address);
            return found.isEmpty() ? words : imageMarkdown(block.text(), found);
        }
        default: return words;
        }
    }

    const WholePost& m_post;
    bool m_captions;
    const std::function<QString(int)>& m_imageName;
    QStringList m_lines;
    std::vector<Frame> m_open;
    /// How many of the open frames have had their first line.
    size_t m_written = 0;
};

} // namespace

QString markdownOf(const WholePost& post, bool captions, const std::function<QString(int)>& imageName) {
    MarkdownWriter writer(post, captions, imageName);
    return post.markdown ? writer.fillIn(*post.markdown) : std::move(writer).write();
}

} // namespace boardmark
