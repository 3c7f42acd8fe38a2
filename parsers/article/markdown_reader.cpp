#include "parsers/article/markdown_reader.h"

#include "model/post/lines.h"
#include "model/text/tr.h"
#include "parsers/article/tag_reader.h"
#include "parsers/prose/entities.h"
#include "parsers/prose/tokens.h"

#include <md4c.h>

#include <algorithm>

namespace boardmark::article {
namespace {

class MarkdownReader {
public:
    /// Each diagram is replaced by one character, so that its content is not parsed as Markdown.
    MarkdownReader(Builder& builder, TextRange range) : m_builder(builder), m_position(range.begin) {
        const QStringView text = builder.text();
        Builder finder(builder.source(), range.begin);
        for (int at = range.begin; at < range.end;) {
            const bool diagram = at == finder.nextDiagram().begin;
            const int length = text[at].isHighSurrogate() && at + 1 < range.end ? 2 : 1;
            m_bytes += diagram ? QString(prose::diagramMask).toUtf8() : text.sliced(at, length).toUtf8();
            m_places.resize(m_bytes.size(), at);
            at = diagram ? finder.takeDiagram() : at + length;
        }
        m_places.push_back(range.end);
    }

    void read() {
        MD_PARSER parser{};
        parser.flags = MD_DIALECT_GITHUB;
        parser.enter_block = [](MD_BLOCKTYPE type, void* detail, void* self) {
            return of(self).block(type, detail, true);
        };
        parser.leave_block = [](MD_BLOCKTYPE type, void* detail, void* self) {
            return of(self).block(type, detail, false);
        };
        parser.enter_span = [](MD_SPANTYPE type, void* detail, void* self) {
            return of(self).span(type, detail, true);
        };
        parser.leave_span = [](MD_SPANTYPE type, void* detail, void* self) {
            return of(self).span(type, detail, false);
        };
        parser.text = [](MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* self) {
            return of(self).text(type, {text, size});
        };
        md_parse(m_bytes.constData(), static_cast<MD_SIZE>(m_bytes.size()), &parser, this);
    }

private:
    static MarkdownReader& of(void* self) { return *static_cast<MarkdownReader*>(self); }

    /// md4c passes pointers into its input, except for the line ends and blanks that it generates.
    std::optional<TextRange> sourceOf(QByteArrayView bytes) const {
        if (std::less<>()(bytes.data(), m_bytes.constData()) || std::greater<>()(bytes.end(), m_bytes.end()))
            return std::nullopt;
        const qsizetype offset = bytes.data() - m_bytes.constData();
        return TextRange{m_places[offset], m_places[offset + bytes.size()]};
    }

    int block(MD_BLOCKTYPE type, const void* detail, bool enters) {
        const auto tag = [&](const char* name) { applyTag(m_builder, {name, !enters, {}, m_position}); };
        switch (type) {
        case MD_BLOCK_QUOTE: tag("quote"); break;
        case MD_BLOCK_UL: tag("ul"); break;
        case MD_BLOCK_OL:
            tag("ol");
            m_firstNumber = enters
                                ? std::optional(static_cast<int>(static_cast<const MD_BLOCK_OL_DETAIL*>(detail)->start))
                                : std::nullopt;
            break;
        case MD_BLOCK_LI:
            enters ? m_builder.openItem(m_position, std::exchange(m_firstNumber, std::nullopt)) : m_builder.endBlock();
            break;
        case MD_BLOCK_HR: tag("hr"); break;
        case MD_BLOCK_TH:
        case MD_BLOCK_TD:
            m_builder.separateCells(m_position);
            m_builder.style.bold = enters && type == MD_BLOCK_TH;
            break;
        case MD_BLOCK_H:
            m_builder.startBlock(enters ? Block::Kind::Heading : Block::Kind::Paragraph,
                                 static_cast<int>(static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level));
            break;
        case MD_BLOCK_CODE: m_builder.startBlock(enters ? Block::Kind::Code : Block::Kind::Paragraph); break;
        case MD_BLOCK_HTML:
            if (enters)
                m_htmlBlock = {};
            else
                HtmlReader(m_builder).readRange(std::exchange(m_htmlBlock, std::nullopt).value_or(TextRange()));
            m_inHtmlBlock = enters;
            [[fallthrough]];
        default: m_builder.endBlock();
        }
        return 0;
    }

    int span(MD_SPANTYPE type, const void* detail, bool enters) {
        TextStyle& style = m_builder.style;
        if (type == MD_SPAN_EM) {
            style.italic = enters;
        } else if (type == MD_SPAN_STRONG) {
            style.bold = enters;
        } else if (type == MD_SPAN_DEL) {
            style.struck = enters;
        } else if (type == MD_SPAN_CODE) {
            style.code = enters;
        } else if (type == MD_SPAN_A) {
            style.link =
                enters ? std::optional(addressOf(static_cast<const MD_SPAN_A_DETAIL*>(detail)->href)) : std::nullopt;
        } else if (type == MD_SPAN_IMG && enters) {
            m_alternative = QString();
        } else if (type == MD_SPAN_IMG) {
            applyTag(m_builder,
                     {"img", false, std::exchange(m_alternative, std::nullopt).value_or(QString()), m_position});
        }
        return 0;
    }

    QString addressOf(const MD_ATTRIBUTE& attribute) const {
        const QString address = QString::fromUtf8(attribute.text, attribute.size);
        const bool isDiagram = address == QString(prose::diagramMask);
        return safeAddress(isDiagram ? m_builder.nextDiagram().in(m_builder.text()).toString()
                                     : prose::withEntitiesDecoded(address));
    }

    int text(MD_TEXTTYPE type, QByteArrayView bytes) {
        const std::optional<TextRange> range = sourceOf(bytes);
        const QString words = QString::fromUtf8(bytes);
        if (m_alternative)
            *m_alternative += words;
        else if (type == MD_TEXT_BR)
            m_builder.breakLine(m_position);
        else if (range && m_inHtmlBlock)
            m_htmlBlock = {m_htmlBlock.value_or(*range).begin, range->end};
        else if (range && type == MD_TEXT_HTML)
            HtmlReader(m_builder).readRange(*range);
        else if (type == MD_TEXT_ENTITY)
            m_builder.add(prose::withEntitiesDecoded(words), range.value_or(TextRange{m_position}).begin);
        else if (range)
            m_builder.addVerbatim(*range);
        else if (type != MD_TEXT_HTML)
            m_builder.add(words, m_position);
        m_position = range ? range->end : m_position;
        return 0;
    }

    Builder& m_builder;
    QByteArray m_bytes;
    /// The source position of each byte, and of the end.
    std::vector<int> m_places;
    int m_position;
    std::optional<int> m_firstNumber;
    /// The alt text of the image that is being read.
    std::optional<QString> m_alternative;
    bool m_inHtmlBlock = false;
    std::optional<TextRange> m_htmlBlock;
};

} // namespace

int markdownSectionEnd(const Source& source, int start) {
    const QStringView text = source.text;
    const int size = static_cast<int>(text.size());
    const QStringView within = text.left(start + longestSection);
    Builder finder(source, start);
    bool fenced = false;
    bool afterEmptyLine = false;
    qsizetype openDetails = 0;
    int at = start;
    while (at < within.size()) {
        const QStringView line = TextRange{at, lineEnd(within, at)}.in(text);
        const bool standsAlone =
            !line.isEmpty() && !isPrefix(line.front()) && !QStringView(u"-*+0123456789").contains(line.front());
        if (at - start > usualSectionLength && afterEmptyLine && standsAlone && !fenced && openDetails <= 0)
            return at;
        fenced ^= line.trimmed().startsWith(u"```") || line.trimmed().startsWith(u"~~~");
        openDetails += line.count(u"<details") - line.count(u"</details");
        afterEmptyLine = line.trimmed().isEmpty();
        at = pastLineEnd(text, at + static_cast<int>(line.size()));
        while (finder.nextDiagram().begin < at)
            at = std::max(at, finder.takeDiagram());
    }
    return std::min(at, size);
}

void readMarkdown(Builder& builder, TextRange range) {
    // Front matter: site generators keep a page's settings between two "---" lines at its top.
    const QStringView text = range.in(builder.text());
    const bool hasSettings = range.begin == 0 && text.left(lineEnd(text, 0)) == u"---" &&
                             text.left(lineEnd(text, pastLineEnd(text, 3))).contains(u':');
    if (const int end = hasSettings ? static_cast<int>(text.indexOf(u"\n---")) : -1;
        end > 0 && end < builder.nextDiagram().begin) {
        builder.addPlaceholder(Tr::tr("settings"), 0);
        builder.endBlock();
        range.begin = lineEnd(text, end + 1);
    }
    MarkdownReader(builder, range).read();
}

} // namespace boardmark::article
