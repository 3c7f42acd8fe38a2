#include "parsers/prose/markdown/events.h"

#include "parsers/prose/html/entities.h"
#include "parsers/prose/parser.h"

#include <md4c.h>

namespace boardmark::prose {
namespace {

class EventRecorder {
public:
    using Type = MarkdownEvent::Type;

    EventRecorder(QStringView source, QStringView masked, int from, const MarkdownExtensions& extensions,
                  const QString& definitions)
        : m_source(source), m_masked(masked), m_at(from) {
        using Role = MarkdownExtension::Role;
        append(definitions.toUtf8(), from);
        for (const MarkdownExtension& extension : extensions.found) {
            copyUpTo(extension.node.range.begin);
            const TextRange range = extension.node.range;
            if (extension.role == Role::Correction) {
                append(extension.node.value.toUtf8(), m_at);
            } else if (extension.role == Role::FootnoteText) {
                append("+   ", m_at);
            } else if (extension.role == Role::Callout || extension.isAlone) {
                // A heading is the one block that always ends a paragraph and whose text has a position.
                const TextRange prefix = prefixFrom(masked, startOfLine(range.begin));
                const QByteArray newLine =
                    '\n' + TextRange{prefix.begin, std::min(prefix.end, range.begin)}.in(masked).toUtf8();
                append((prefix.end >= range.begin ? QByteArray() : newLine) + "# " + mask(), m_at);
                append(extension.isAlone && !endsLine(masked, range.end) ? newLine : QByteArray(), range.end);
            } else {
                append(mask(), m_at);
            }
            m_at = extension.node.range.end;
        }
        copyUpTo(extensions.end);
        m_positions.push_back(extensions.end);
    }

    std::vector<MarkdownEvent> record() && {
        MD_PARSER parser{};
        parser.flags = MD_DIALECT_GITHUB;
        parser.enter_block = [](MD_BLOCKTYPE type, void* detail, void* self) {
            return of(self).block(type, detail, Type::Enter);
        };
        parser.leave_block = [](MD_BLOCKTYPE type, void* detail, void* self) {
            return of(self).block(type, detail, Type::Leave);
        };
        parser.enter_span = [](MD_SPANTYPE type, void* detail, void* self) {
            return of(self).span(type, detail, Type::Enter);
        };
        parser.leave_span = [](MD_SPANTYPE type, void* detail, void* self) {
            return of(self).span(type, detail, Type::Leave);
        };
        parser.text = [](MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* self) {
            return of(self).text(type, {text, size});
        };
        md_parse(m_bytes.constData(), static_cast<MD_SIZE>(m_bytes.size()), &parser, this);

        int limit = m_positions.back();
        for (auto event = m_events.rbegin(); event != m_events.rend(); ++event)
            event->limit = limit = event->hasRange() ? event->node.range.begin : limit;
        return std::move(m_events);
    }

private:
    static EventRecorder& of(void* self) { return *static_cast<EventRecorder*>(self); }
    static QByteArray mask() { return QString(diagramMask).toUtf8(); }

    /// Linear over queries in text order.
    int startOfLine(int at) {
        const int searched = std::exchange(m_lineSearched, at);
        const int found = lineStart(m_masked.sliced(searched), at - searched);
        return m_lineStart = found > 0 ? searched + found : m_lineStart;
    }

    void append(const QByteArray& bytes, int position) {
        m_bytes += bytes;
        m_positions.resize(m_bytes.size(), position);
    }

    void copyUpTo(int end) {
        while (m_at < end) {
            const int begin = m_at++;
            const QChar unit = m_masked[begin];
            while (m_at < end && (unit == diagramMask ? m_masked[m_at] == unit
                                                      : m_masked[m_at].isLowSurrogate() && m_at == begin + 1))
                ++m_at;
            if (unit.unicode() < 0x80 && m_at == begin + 1) {
                m_bytes += unit.toLatin1();
                m_positions.push_back(begin);
            } else {
                append(unit == diagramMask ? mask() : TextRange{begin, m_at}.in(m_masked).toUtf8(), begin);
            }
        }
    }

    /// md4c passes pointers into its input, except for the line ends and blanks that it generates.
    std::optional<TextRange> rangeOf(QByteArrayView bytes) const {
        if (std::less<>()(bytes.data(), m_bytes.constData()) || std::greater<>()(bytes.end(), m_bytes.end()))
            return std::nullopt;
        const qsizetype offset = bytes.data() - m_bytes.constData();
        return TextRange{m_positions[offset], m_positions[offset + bytes.size()]};
    }

    QString addressOf(const MD_ATTRIBUTE& attribute) const {
        const std::optional<TextRange> range = rangeOf({attribute.text, attribute.size});
        return withEntitiesDecoded(range && !range->empty() ? range->in(m_source).toString()
                                                            : QString::fromUtf8(attribute.text, attribute.size));
    }

    int block(MD_BLOCKTYPE type, const void* detail, Type event) {
        closeSpans(0);
        MarkdownEvent added{event};
        SyntaxNode& node = added.node;
        switch (type) {
        case MD_BLOCK_QUOTE: node = {.kind = Kind::Quote, .isPrefixed = true}; break;
        case MD_BLOCK_UL: node = {.kind = Kind::List}; break;
        case MD_BLOCK_OL:
            node = {.kind = Kind::List,
                    .value = QStringLiteral("1"),
                    .number = static_cast<int>(static_cast<const MD_BLOCK_OL_DETAIL*>(detail)->start)};
            break;
        case MD_BLOCK_LI:
            node = {.kind = Kind::Item};
            if (const auto* item = static_cast<const MD_BLOCK_LI_DETAIL*>(detail); item->is_task)
                added.checkbox = TextRange{-1, 2}.shifted(m_positions[item->task_mark_offset]);
            break;
        case MD_BLOCK_HR: node = {.kind = Kind::Rule}; break;
        case MD_BLOCK_H:
            node = {.kind = Kind::Heading,
                    .number = static_cast<int>(static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level)};
            break;
        case MD_BLOCK_CODE:
            node = {.kind = Kind::CodeBlock, .number = static_cast<const MD_BLOCK_CODE_DETAIL*>(detail)->fence_char};
            break;
        case MD_BLOCK_P: node = {.kind = Kind::Paragraph}; break;
        case MD_BLOCK_TABLE: node = {.kind = Kind::Table, .isOneLine = true}; break;
        case MD_BLOCK_TR: node = {.kind = Kind::Row}; break;
        case MD_BLOCK_TH:
        case MD_BLOCK_TD: node = {.kind = Kind::Cell, .number = 1, .isHeader = type == MD_BLOCK_TH}; break;
        case MD_BLOCK_HTML: m_isInHtmlBlock = event == Type::Enter; break;
        case MD_BLOCK_THEAD: added.type = event == Type::Leave ? Type::EndOfTableHead : event; break;
        default: break;
        }
        m_events.push_back(std::move(added));
        return 0;
    }

    int span(MD_SPANTYPE type, const void* detail, Type event) {
        SyntaxNode node{.kind = Kind::Span};
        switch (type) {
        case MD_SPAN_EM: node.kind = Kind::Italic; break;
        case MD_SPAN_STRONG: node.kind = Kind::Bold; break;
        case MD_SPAN_DEL: node.kind = Kind::Strike; break;
        case MD_SPAN_CODE: node = {.kind = Kind::Code, .isOneLine = true}; break;
        case MD_SPAN_A:
            node = {.kind = Kind::Link,
                    .value = event == Type::Enter ? addressOf(static_cast<const MD_SPAN_A_DETAIL*>(detail)->href)
                                                  : QString()};
            break;
        case MD_SPAN_IMG:
            node = {.kind = Kind::Picture,
                    .value = event == Type::Enter ? addressOf(static_cast<const MD_SPAN_IMG_DETAIL*>(detail)->src)
                                                  : QString()};
            break;
        default: break;
        }
        // md4c 0.4 can end an address that it has not begun, or leave one open.
        if (event == Type::Enter) {
            m_openSpans.push_back(node.kind);
            m_events.push_back({event, std::move(node)});
        } else if (const auto open = std::find(m_openSpans.rbegin(), m_openSpans.rend(), node.kind);
                   open != m_openSpans.rend()) {
            closeSpans(m_openSpans.rend() - open - 1);
        }
        return 0;
    }

    void closeSpans(size_t depth) {
        for (; m_openSpans.size() > depth; m_openSpans.pop_back())
            m_events.push_back({Type::Leave, {.kind = m_openSpans.back()}});
    }

    int text(MD_TEXTTYPE type, QByteArrayView bytes) {
        if (const std::optional<TextRange> range = rangeOf(bytes)) {
            const Type html = m_isInHtmlBlock ? Type::HtmlBlock : Type::Html;
            m_events.push_back({type == MD_TEXT_HTML     ? html
                                : type == MD_TEXT_ENTITY ? Type::Entity
                                : type == MD_TEXT_CODE   ? Type::Code
                                                         : Type::Text,
                                {.range = *range}});
        } else if (type == MD_TEXT_BR) {
            m_events.push_back({Type::HardBreak});
        } else if (type == MD_TEXT_SOFTBR || (type == MD_TEXT_CODE && bytes.startsWith('\n'))) {
            m_events.push_back({Type::SoftBreak});
        } else if (type == MD_TEXT_CODE) {
            m_events.push_back({Type::Indentation, {.number = static_cast<int>(bytes.size())}});
        }
        return 0;
    }

    QStringView m_source;
    QStringView m_masked;
    int m_at;
    int m_lineStart = 0;
    int m_lineSearched = 0;
    QByteArray m_bytes;
    /// The source position of each byte, and of the end.
    std::vector<int> m_positions;
    std::vector<MarkdownEvent> m_events;
    std::vector<Kind> m_openSpans;
    bool m_isInHtmlBlock = false;
};

} // namespace

std::vector<MarkdownEvent> markdownEventsOf(QStringView source, QStringView masked, int from,
                                            const MarkdownExtensions& extensions, const QString& definitions) {
    return EventRecorder(source, masked, from, extensions, definitions).record();
}

} // namespace boardmark::prose
