#include "model/post/article_reader.h"

#include "model/post/block_builder.h"
#include "model/text/searching.h"
#include "model/text/tr.h"

#include <QScopedValueRollback>
#include <QUrl>

namespace boardmark::article {
namespace {

using NodeKind = SyntaxNode::Kind;

/// Empty for an address that could run a script or open a local file.
QString safeAddress(const QString& address) {
    const QUrl url(address.trimmed());
    return url.isValid() && isAmong(url.scheme(), u"http https ftp mailto") ? url.toString(QUrl::FullyEncoded)
                                                                            : QString();
}

class TreeReader {
public:
    TreeReader(const ParsedText& source, Footnotes& footnotes)
        : m_source(source), m_tree(source.tree), m_footnotes(footnotes) {}

    Article read() && {
        BlockBuilder builder;
        m_builder = m_body = &builder;
        readChildren(0);
        Article blocks = std::move(builder).finish();
        markGroups(blocks);
        return blocks;
    }

private:
    int positionOf(const SyntaxNode& node) const { return m_source.offset + node.range.begin; }

    bool holds(int index, NodeKind kind) const {
        return std::any_of(m_tree.nodes.begin() + index, m_tree.nodes.begin() + m_tree.endOf(index),
                           [&](const SyntaxNode& node) { return node.kind == kind; });
    }

    void readChildren(int index) {
        for (m_next = index + 1; m_next < m_tree.count() && m_tree[m_next].parent == index;)
            readNode(m_next++);
    }

    void readNode(int index) {
        const SyntaxNode& node = m_tree[index];
        if (node.isContainer())
            readContainer(index);
        else if (node.isBlock())
            readTextBlock(index);
        else if (node.isInline())
            readInline(index);
        else if (node.kind == NodeKind::Diagram)
            readDiagram(index);
        else if (index == m_tree.caret.leaf)
            readAroundCaret(node.range, m_tree.caret.position);
        else
            readLeaf(node);
    }

    void readAroundCaret(TextRange text, int caret) {
        readLeaf({.kind = NodeKind::Text, .range = {text.begin, caret}});
        m_builder->add({{}, m_style, m_source.offset + caret, Run::Kind::Caret});
        readLeaf({.kind = NodeKind::Text, .range = {caret, text.end}});
    }

    void readLeaf(const SyntaxNode& node) {
        constexpr int longestName = 28;
        const TextRange range = node.range.shifted(m_source.offset);
        const int position = range.begin;
        switch (node.kind) {
        case NodeKind::Text: return m_builder->addWords(node.range.in(m_source.text), position, m_style);
        case NodeKind::Symbol:
            return node.value.size() == range.length() ? m_builder->addWords(node.value, position, m_style)
                                                       : m_builder->addSymbol(node.value, range, m_style);
        case NodeKind::Stone: return m_builder->add({node.value, m_style, position, Run::Kind::Stone, range.length()});
        case NodeKind::Checkbox: return m_builder->addWords(node.number == 0 ? u"☐ " : u"☑ ", position, {});
        case NodeKind::LineBreak: return m_builder->breakLine(range);
        case NodeKind::ParagraphBreak: return m_builder->startBlock(m_builder->kind(), m_level);
        case NodeKind::Rule:
            return m_builder->add(Block{.kind = Block::Kind::Rule, .position = position, .end = range.end});
        case NodeKind::Unknown: {
            const QString name = node.value.simplified();
            if (m_source.unknown)
                return m_source.unknown->append(name);
            const QString brief = name.size() > longestName ? name.first(longestName) + u'…' : name;
            return name.isEmpty()
                       ? void()
                       : m_builder->add({brief, {.link = m_style.link}, position, Run::Kind::Unknown, range.length()});
        }
        default: break;
        }
    }

    void readDiagram(int index) {
        const SyntaxNode& node = m_tree[index];
        const SyntaxNode& parent = m_tree[node.parent];
        Block block{.kind = Block::Kind::Diagram,
                    .position = positionOf(node),
                    .number = m_source.firstDiagram + node.number,
                    .end = m_source.offset + node.range.end};
        const bool isBoxed = std::ranges::any_of(m_builder->frames(),
                                                 [](const Frame& frame) { return frame.kind >= Frame::Kind::Table; });
        const Float side = m_source.sideOf && !isBoxed ? m_source.sideOf(block.number) : Float::None;
        const Frame figure{.kind = Frame::Kind::Figure, .position = block.position, .side = side};
        // A diagram that is the address of a link, or is in a footnote, follows its paragraph.
        if (m_builder != m_body || (parent.kind == NodeKind::Link && !parent.content.contains(node.range))) {
            m_body->addLater(std::move(block), side == Float::None ? std::nullopt : std::optional(figure));
            m_next = m_tree.endOf(index);
            return;
        }
        const size_t depth = m_builder->frames().size();
        const bool isFramed = (side != Float::None || m_tree.hasChildren(index)) && m_builder->open(figure);
        Article game = m_source.gameOf ? m_source.gameOf(block.number) : Article();
        m_builder->add(std::move(block));
        if (m_tree.hasChildren(index))
            readAsBlock(index, Block::Kind::Caption);
        if (isFramed)
            m_builder->closeTo(depth);
        for (Block& paragraph : game) {
            paragraph.isGame = true;
            m_builder->add(std::move(paragraph));
        }
    }

    void readInline(int index) {
        const SyntaxNode& node = m_tree[index];
        const QScopedValueRollback outer(m_style);
        switch (node.kind) {
        case NodeKind::Bold: m_style.bold = true; break;
        case NodeKind::Italic: m_style.italic = true; break;
        case NodeKind::Underline: m_style.underlined = true; break;
        case NodeKind::Strike: m_style.struck = true; break;
        case NodeKind::Code: m_style.code = true; break;
        case NodeKind::Superscript: m_style.script = TextStyle::Script::Raised; break;
        case NodeKind::Subscript: m_style.script = TextStyle::Script::Lowered; break;
        case NodeKind::Size: m_style.size = node.number; break;
        case NodeKind::Link: m_style.link = safeAddress(node.value); break;
        case NodeKind::Picture: return readPicture(index);
        case NodeKind::Footnote: return readFootnote(index);
        case NodeKind::Argument: return readArgument(index);
        case NodeKind::Template: return readTemplate(index);
        default: break;
        }
        readChildren(index);
    }

    void readTemplate(int index) {
        const SyntaxNode& node = m_tree[index];
        const size_t depth = m_builder->frames().size();
        const bool isBox =
            node.side != Float::None &&
            m_builder->open({.kind = Frame::Kind::Figure, .position = positionOf(node), .side = node.side});
        m_style.size = isBox ? 85 : m_style.size;
        m_hasArguments = false;
        readChildren(index);
        if (std::exchange(m_endsInLines, false))
            m_builder->startBlock(m_builder->kind(), m_level);
        if (isBox)
            m_builder->closeTo(depth);
    }

    void readArgument(int index) {
        const SyntaxNode& node = m_tree[index];
        const bool isEmpty =
            node.content.in(m_source.text).trimmed().isEmpty() ||
            !(holds(index, NodeKind::Text) || holds(index, NodeKind::Symbol) || holds(index, NodeKind::Unknown));
        const bool startsLine = node.value.startsWith(u'\n');
        if (!isEmpty && (m_hasArguments || startsLine))
            m_builder->separate(node.value, positionOf(node), m_style);
        const bool hadArguments = m_hasArguments;
        m_endsInLines = false;
        readChildren(index);
        m_hasArguments = hadArguments || !isEmpty;
        m_endsInLines = startsLine;
    }

    void readFootnote(int index) {
        const SyntaxNode& node = m_tree[index];
        const int number = node.kind == NodeKind::Footnote ? m_footnotes.numberOf(node.value) : 0;
        if (number > 0)
            m_builder->add({footnoteMark(number), {}, positionOf(node), Run::Kind::Footnote, node.range.length()});
        BlockBuilder builder;
        const QScopedValueRollback outer(m_builder, &builder);
        const QScopedValueRollback style(m_style, TextStyle());
        const QScopedValueRollback arguments(m_hasArguments, false);
        readChildren(index);
        m_footnotes.define(node.value, number, std::move(builder).finish());
    }

    void readPicture(int index) {
        constexpr int widestIcon = 50;
        const SyntaxNode& node = m_tree[index];
        // A diagram may be written as the address of its picture.
        const auto isAddress = [&](const SyntaxNode& other) {
            return other.kind == NodeKind::Diagram && other.parent == index &&
                   (!node.content.contains(other.range) || !holds(index, NodeKind::Text));
        };
        const auto end = m_tree.nodes.begin() + m_tree.endOf(index);
        if (std::any_of(m_tree.nodes.begin() + index, end, isAddress))
            return readPictureOfDiagram(index);
        const auto described = std::find_if(m_tree.nodes.begin() + index, end,
                                            [](const SyntaxNode& other) { return other.kind == NodeKind::AltText; });
        const QString name = described != end && !described->value.isEmpty() ? described->value.simplified()
                             : node.value.startsWith(u"data:")               ? Tr::tr("picture")
                                                                             : node.value.section(u'/', -1);
        const QString remote = safeAddress(node.value);
        const bool hasCaption = holds(index, NodeKind::Text);
        if (!remote.isEmpty() || (node.number > 0 && node.number <= widestIcon) ||
            m_builder->kind() == Block::Kind::Heading) {
            m_style.link = m_style.link || remote.isEmpty() ? m_style.link : remote;
            if (!hasCaption)
                m_builder->add({name.isEmpty() ? Tr::tr("picture") : name,
                                {.link = m_style.link},
                                positionOf(node),
                                Run::Kind::Picture,
                                node.range.length()});
            return readChildren(index);
        }
        const size_t depth = m_builder->frames().size();
        const bool isFramed =
            m_builder->open({.kind = Frame::Kind::Figure, .position = positionOf(node), .side = node.side});
        m_builder->add(Block{.kind = Block::Kind::Picture,
                             .position = positionOf(node),
                             .number = node.number,
                             .end = m_source.offset + node.range.end,
                             .address = node.value,
                             .runs = {{name, {}, positionOf(node), Run::Kind::Picture}}});
        readAsBlock(index, Block::Kind::Caption);
        if (isFramed)
            m_builder->closeTo(depth);
    }

    /// The words of such a picture describe the diagram, which does that itself.
    void readPictureOfDiagram(int index) {
        const int end = m_tree.endOf(index);
        for (int inner = index + 1; inner < end; ++inner) {
            if (m_tree[inner].kind == NodeKind::Diagram)
                readDiagram(inner);
        }
        m_next = end;
    }

    void readAsBlock(int index, Block::Kind kind, int level = 0) {
        const Block::Kind outerKind = m_builder->kind();
        const int outerLevel = std::exchange(m_level, level);
        m_builder->startBlock(kind, level);
        readChildren(index);
        m_builder->startBlock(outerKind, m_level = outerLevel);
    }

    void readTextBlock(int index) {
        const SyntaxNode& node = m_tree[index];
        const std::vector<Frame>& frames = m_builder->frames();
        switch (node.kind) {
        case NodeKind::Heading: return readAsBlock(index, Block::Kind::Heading, std::clamp(node.number, 1, 6));
        case NodeKind::Caption: return readAsBlock(index, Block::Kind::Caption);
        case NodeKind::CodeBlock: return readAsBlock(index, Block::Kind::Code);
        case NodeKind::Title:
            if (!frames.empty() && index == m_title)
                return readAsBlock(index, Block::Kind::Label);
            [[fallthrough]];
        default: return readAsBlock(index, m_builder->kind(), m_level);
        }
    }

    /// The child that titles a spoiler or quotation: one with words, before anything else that shows.
    int titleOf(int index) const {
        for (int inner = index + 1, end = m_tree.endOf(index); inner < end; ++inner) {
            const NodeKind kind = m_tree[inner].kind;
            if (kind == NodeKind::Title)
                return holds(inner, NodeKind::Text) || holds(inner, NodeKind::Symbol) ? inner : 0;
            if (kind != NodeKind::Marker && kind != NodeKind::Comment && kind != NodeKind::Argument &&
                kind != NodeKind::Paragraph)
                break;
        }
        return 0;
    }

    void readContainer(int index) {
        const SyntaxNode& node = m_tree[index];
        if (node.kind == NodeKind::FootnoteText)
            return readFootnote(index);
        if (node.kind == NodeKind::Table)
            return readTable(index);
        const size_t depth = m_builder->frames().size();
        m_builder->startBlock(m_builder->kind(), m_level);
        // An empty cell's block is where its words would be.
        Frame frame{.position = m_source.offset + (node.kind == NodeKind::Cell ? node.content : node.range).begin,
                    .number = node.number,
                    .rows = node.rows,
                    .isHeader = node.isHeader,
                    .side = node.side};
        const auto open = [&](Frame::Kind kind, const QString& label = {}) {
            frame.kind = kind;
            return m_builder->open(frame, label);
        };
        const QString title = node.value.simplified();
        const SyntaxNode& parent = m_tree[node.parent];
        switch (node.kind) {
        case NodeKind::Quote:
            m_title = titleOf(index);
            open(Frame::Kind::Quote, title.isEmpty() ? title : Tr::tr("%1 wrote:").arg(title));
            break;
        case NodeKind::Hidden:
            m_title = titleOf(index);
            open(Frame::Kind::Hidden, m_title > 0 ? QString() : title.isEmpty() ? Tr::tr("Hidden") : title);
            break;
        case NodeKind::Indent: open(Frame::Kind::Indent); break;
        case NodeKind::Figure: open(Frame::Kind::Figure); break;
        case NodeKind::List:
            frame.counter = title.isEmpty() ? '\0' : title.front().toLatin1();
            m_itemNumbers[index] = node.number;
            open(Frame::Kind::List);
            break;
        case NodeKind::Item:
            frame.counter = parent.value.isEmpty() ? '\0' : parent.value.front().toLatin1();
            frame.number = m_itemNumbers[node.parent]++;
            open(Frame::Kind::Item);
            break;
        case NodeKind::Row:
            // The last "\\" of a table in LaTeX starts a row that has neither markers nor words.
            if (node.range != node.content || holds(index, NodeKind::Paragraph) || holds(index, NodeKind::Diagram))
                open(Frame::Kind::Row);
            break;
        case NodeKind::Cell: open(Frame::Kind::Cell); break;
        default: break;
        }
        readChildren(index);
        m_builder->startBlock(m_builder->kind(), m_level);
        m_builder->closeTo(depth);
    }

    void readTable(int index) {
        // A table that is this long and has headings lays out a whole page.
        constexpr int longPage = 10'000;
        const SyntaxNode& table = m_tree[index];
        const bool isPage = table.range.length() > longPage && holds(index, NodeKind::Heading);
        const Frame frame{.kind = Frame::Kind::Table,
                          .position = positionOf(table),
                          .isRuled = !holds(index, NodeKind::Diagram),
                          .side = table.side};
        const size_t depth = m_builder->frames().size();
        // What stands between the rows, such as a caption, is shown outside the grid.
        for (m_next = index + 1; m_next < m_tree.count() && m_tree[m_next].parent == index; readNode(m_next++)) {
            const NodeKind kind = m_tree[m_next].kind;
            if (kind == NodeKind::Row && !isPage && m_builder->frames().size() == depth)
                m_builder->open(frame);
            else if (kind != NodeKind::Row && kind != NodeKind::Marker && kind != NodeKind::Comment)
                m_builder->closeTo(depth);
        }
        m_builder->closeTo(depth);
    }

    const ParsedText& m_source;
    const SyntaxTree& m_tree;
    Footnotes& m_footnotes;
    /// The builder of the main text, and the one in use, which may be a footnote's.
    BlockBuilder* m_body = nullptr;
    BlockBuilder* m_builder = nullptr;
    /// The index of the node to read next.
    int m_next = 0;
    TextStyle m_style;
    /// Of the heading that is being read.
    int m_level = 0;
    int m_title = 0;
    /// The number of the next item of each list.
    QHash<int, int> m_itemNumbers;
    /// Whether the template that is being read has shown an argument, and whether its last had a line of its own.
    bool m_hasArguments = false;
    bool m_endsInLines = false;
};

} // namespace

Article blocksOf(const ParsedText& source, Footnotes& footnotes) {
    return TreeReader(source, footnotes).read();
}

Article articleOf(const ParsedText& whole) {
    Footnotes footnotes;
    Article blocks = blocksOf(whole, footnotes);
    std::ranges::move(std::move(footnotes).list(static_cast<int>(whole.text.size()) + 1), std::back_inserter(blocks));
    return blocks;
}

StyledText styledTextOf(const SyntaxTree& tree, QStringView text) {
    Footnotes unused;
    QStringList unknown;
    StyledText styled;
    for (const Block& block : blocksOf({.tree = tree, .text = text, .unknown = &unknown}, unused)) {
        if (block.words().isEmpty())
            continue;
        styled.emplace_back();
        for (const Run& run : block.runs) {
            Paragraph& line = styled.back();
            if (run.kind != Run::Kind::Words)
                continue;
            if (run.text == u"\n")
                styled.emplace_back();
            else if (!line.empty() && line.back().bold == run.style.bold && line.back().italic == run.style.italic)
                line.back().text += run.text;
            else
                line.push_back({run.text, run.style.bold, run.style.italic});
        }
    }
    return styled;
}

} // namespace boardmark::article
