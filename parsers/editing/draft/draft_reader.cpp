#include "parsers/editing/draft/draft_reader.h"

#include "model/post/lines.h"
#include "parsers/registry/dialects.h"
#include "parsers/registry/registry.h"

#include <algorithm>

namespace boardmark::writing {
namespace {

/// White space and quoting.
bool isLayout(QStringView source) {
    return std::ranges::all_of(source, [](QChar character) { return isCollapsible(character) || character == u'>'; });
}

class DraftReader {
public:
    DraftReader(const Region& region, const SyntaxTree& tree)
        : m_text(region.text), m_tree(tree), m_draft{.dialect = &region.dialect} {}

    Draft read() && {
        readChildren(0);
        markGaps();
        m_draft.linkedDiagrams = static_cast<int>(std::ranges::count(m_tree.nodes, Kind::Diagram, &SyntaxNode::kind) -
                                                  std::ranges::count(m_draft.pieces, Role::Diagram, &Piece::role));
        return std::move(m_draft);
    }

private:
    using Role = Piece::Role;

    void add(Role role, TextRange range, const QString& shown = {}) {
        if (!range.empty() || role == Role::Caret)
            m_draft.pieces.push_back({role, range.in(m_text).toString(), m_path, shown, {}, range});
    }

    /// Appends text to the last piece.
    void extend(TextRange range) {
        Piece& last = m_draft.pieces.back();
        last.source += range.in(m_text);
        last.origin = {last.origin.value_or(range).begin, range.end};
    }

    bool isInText() const { return m_draft.containerDepth(m_path) < m_path.size(); }

    void readChildren(int index) {
        for (int child = index + 1; child < m_tree.count() && m_tree[child].parent == index;
             child = m_tree.endOf(child)) {
            if (m_tree[index].content.contains(m_tree[child].range))
                readNode(child);
        }
    }

    void readText(TextRange range) {
        TextRange words = range;
        while (!words.empty() && isCollapsible(m_text[words.begin]))
            ++words.begin;
        while (!words.empty() && isCollapsible(m_text[words.end - 1]))
            --words.end;
        add(Role::Space, {range.begin, words.begin});
        add(Role::Words, words);
        add(Role::Space, {words.end, range.end});
    }

    void readMarker(TextRange range) {
        const QStringView source = range.in(m_text);
        const Piece* last = m_draft.count() > m_firstInNode ? &m_draft.pieces.back() : nullptr;
        const QString& separator = m_draft.dialect->patterns().separator;
        // The quoting of a line goes with the line end before it.
        if (last && last->isBlank() && isInText() && isLayout(source))
            extend(range);
        else if (isLayout(source) && !isInText())
            add(Role::Gap, range);
        else
            add(source == separator || source == u"\\" || source == u"!" ? Role::Escape : Role::Markup, range);
    }

    void readNode(int index) {
        const SyntaxNode& node = m_tree[index];
        const TextRange range = node.range;
        switch (node.kind) {
        case Kind::Text:
            if (index != m_tree.caret.leaf)
                return readText(range);
            readText({range.begin, m_tree.caret.position});
            add(Role::Caret, {m_tree.caret.position, m_tree.caret.position});
            return readText({m_tree.caret.position, range.end});
        case Kind::Marker: return readMarker(range);
        case Kind::Comment:
            return add(range.in(m_text) == m_draft.dialect->patterns().separator ? Role::Escape : Role::Comment, range);
        case Kind::Symbol:
            if (node.value == range.in(m_text))
                return readText(range);
            return add(node.value == u" " ? Role::Space : Role::Symbol, range, node.value);
        case Kind::AltText: return add(Role::Markup, range);
        case Kind::LineBreak: return add(isInText() ? Role::LineBreak : Role::Markup, range);
        case Kind::ParagraphBreak: return add(Role::Gap, range);
        case Kind::Rule: return add(Role::Figure, range);
        case Kind::Diagram: return add(Role::Diagram, range);
        case Kind::Stone:
        case Kind::Checkbox:
        case Kind::Unknown:
        case Kind::Footnote: return add(Role::Symbol, range, QChar::ObjectReplacementCharacter + node.value);
        case Kind::FootnoteText: return add(Role::Comment, range);
        default: return readWrapper(index);
        }
    }

    void readWrapper(int index) {
        const SyntaxNode& node = m_tree[index];
        const bool followsEscape = node.kind == Kind::Paragraph && node.range == node.content &&
                                   !m_draft.pieces.empty() && m_draft.pieces.back().role == Role::Escape;
        const int first = m_draft.count() - (followsEscape ? 1 : 0);
        // A bare address or page name is text, which the site makes into a link.
        if (node.kind == Kind::Link && node.range == node.content) {
            m_draft.pageNames += node.value.isEmpty() ? 1 : 0;
            return readChildren(index);
        }
        m_path.push_back(m_draft.add(wrapperOf(node)));
        if (followsEscape)
            m_draft[first].path = m_path;
        m_firstInNode = first;
        readChildren(index);
        const Pieces content{first, m_draft.count()};
        const bool isShown = std::ranges::any_of(m_draft.in(content), [](const Piece& piece) {
            return piece.role == Role::CellStart || (piece.isContent() && !piece.isBlank());
        });
        const bool showsBlank = node.isInline() && m_draft.hasContent(content);
        // The last "\\" of a table in LaTeX starts a row that has neither markers nor words.
        const bool isCell = node.kind == Kind::Cell && (isShown || node.range != node.content ||
                                                        m_tree[node.parent].range != m_tree[node.parent].content ||
                                                        m_tree[node.parent].range != node.range);
        if (isShown || showsBlank || isCell || node.kind == Kind::Page) {
            finishWrapper(node, first, isShown);
            m_path.pop_back();
        } else {
            m_path.pop_back();
            const bool hasComment = std::ranges::count(m_draft.in(content), Role::Comment, &Piece::role) > 0;
            m_draft.remove(content);
            m_firstInNode = 0;
            if (node.kind == Kind::Picture)
                add(Role::Symbol, node.range, QChar::ObjectReplacementCharacter + node.value);
            else if (hasComment)
                add(Role::Comment, node.range);
            else
                readMarker(node.range);
        }
        m_firstInNode = 0;
    }

    Wrapper wrapperOf(const SyntaxNode& node) const {
        Wrapper wrapper{.kind = node.kind,
                        .opener = TextRange{node.range.begin, node.content.begin}.in(m_text).toString(),
                        .closer = TextRange{node.content.end, node.range.end}.in(m_text).toString(),
                        .value = node.value,
                        .number = node.number,
                        .isOneLine =
                            node.isOneLine || (node.kind == Kind::Template && !hasLineEnd(node.range.in(m_text))),
                        .origin = node.range};
        if (node.kind == Kind::Bold && node.number > 0) {
            wrapper.kind = Kind::Template;
            wrapper.isOneLine = wrapper.holdsMoves = true;
        }
        const QStringView content = node.content.in(m_text).trimmed();
        const bool hasLabel = wrapper.opener.contains(u'|') || wrapper.closer.contains(u'|');
        if (node.kind == Kind::Link &&
            (node.value.isEmpty()
                 ? wrapper.opener.startsWith(u'[') && !hasLabel
                 : node.value.endsWith(content) && !(wrapper.opener + wrapper.closer).contains(content)))
            wrapper.target = content.toString();
        return wrapper;
    }

    /// Moves the white space at a block's ends into its markers, or out of it if it has none.
    void finishWrapper(const SyntaxNode& node, int first, bool isShown) {
        Wrapper& wrapper = m_draft.wrappers[m_path.back()];
        const auto isLayoutAt = [&](int index) {
            const Piece& piece = m_draft[index];
            return piece.path == m_path && (piece.isBlank() || piece.role == Role::Gap || piece.role == Role::Markup) &&
                   isLayout(piece.source);
        };
        const auto hoist = [&](Piece& piece) {
            piece.role = Role::Gap;
            piece.path.pop_back();
        };
        // The words of an empty cell go after one space, or after the line end that starts its row.
        const bool isEmptyCell = node.kind == Kind::Cell && !isShown;
        for (int absorbed = 0; node.isBlock() && first < m_draft.count() && isLayoutAt(first); ++absorbed) {
            if (isEmptyCell &&
                (absorbed > 0 || m_draft[first].source.front() != (wrapper.opener.isEmpty() ? u'\n' : u' ')))
                break;
            m_draft.split(first, isEmptyCell ? 1 : 0);
            if (wrapper.opener.isEmpty() && !node.isPrefixed) {
                hoist(m_draft[first++]);
            } else {
                wrapper.opener += m_draft[first].source;
                m_draft.remove({first, first + 1});
            }
        }
        for (int last = m_draft.count() - 1; node.isBlock() && last >= first && isLayoutAt(last); --last) {
            if (wrapper.closer.isEmpty()) {
                hoist(m_draft[last]);
            } else {
                wrapper.closer.prepend(m_draft[last].source);
                m_draft.remove({last, last + 1});
            }
        }
        // The signs before its own belong to the quotations round it.
        if (const auto own = static_cast<int>(wrapper.opener.lastIndexOf(u'>')); node.isPrefixed && own > 0) {
            m_draft.insert(first++, {Role::Gap, wrapper.opener.first(own), truncated(m_path, m_path.size() - 1)});
            wrapper.opener.remove(0, own);
        }
        if (node.isPrefixed)
            wrapper.linePrefix = wrapper.opener.startsWith(u'>') ? wrapper.opener.left(2) : QStringLiteral("> ");
        else if (node.kind == Kind::Item && m_draft.dialect->patterns().indentsItems &&
                 !wrapper.opener.startsWith(u'<'))
            wrapper.linePrefix = QString(wrapper.opener.size(), u' ');
        if (node.kind == Kind::Picture)
            m_draft.insert(
                first,
                {.role = Role::Figure, .path = m_path, .origin = TextRange{node.range.begin, node.range.begin + 1}});
        else if (node.kind == Kind::Cell || node.kind == Kind::Page)
            m_draft.insert(first, {.role = node.kind == Kind::Cell ? Role::CellStart : Role::Markup,
                                   .path = m_path,
                                   .origin = node.content});
    }

    /// Nobody sees the white space beside a diagram or an empty line.
    void markGaps() {
        std::vector<Piece>& pieces = m_draft.pieces;
        const auto isEdge = [](const Piece& piece) { return piece.role == Role::Gap || piece.role == Role::Diagram; };
        const auto spread = [&](auto begin, auto end) {
            for (auto piece = begin; piece != end && piece + 1 != end; ++piece) {
                if (isEdge(*piece) && piece[1].isBlank() && isLayout(piece[1].source))
                    piece[1].role = Role::Gap;
            }
        };
        spread(pieces.begin(), pieces.end());
        spread(pieces.rbegin(), pieces.rend());
        std::vector<Piece> merged;
        merged.reserve(pieces.size());
        for (Piece& piece : pieces) {
            QString prefix;
            for (const int index : piece.path) {
                m_draft.wrappers[index].writtenPrefix = prefix;
                prefix += m_draft.wrappers[index].linePrefix;
            }
            piece.writtenPrefix = prefix;
            if (piece.role == Role::Gap && !merged.empty() && merged.back().role == Role::Gap &&
                merged.back().path == piece.path)
                merged.back().source += piece.source;
            else
                merged.push_back(std::move(piece));
        }
        pieces = std::move(merged);
    }

    QStringView m_text;
    const SyntaxTree& m_tree;
    Draft m_draft;
    Path m_path;
    /// The first piece that a marker may be appended to.
    int m_firstInNode = 0;
};

} // namespace

Reading read(const Region& region, std::optional<int> caret) {
    // Where a tree ends can depend on the diagram that comes next.
    constexpr int nextDiagram = 2000;
    const QStringView part = region.text.left(region.length + nextDiagram);
    const std::vector<Span> spans = scanAll(part);
    std::vector<TextRange> diagrams;
    diagrams.reserve(spans.size());
    for (int index = 0; index < std::ssize(spans); ++index)
        diagrams.push_back(markupRangeOf({part, spans}, index));
    const ProseSource source{region.text, diagrams, region.length, region.document, region.offset};
    const SyntaxTree tree = caret ? parseWithCaret(region.dialect, source, *caret) : region.dialect.parse(source);
    return {DraftReader(region, tree).read(), tree[0].range.end, tree.reach};
}

} // namespace boardmark::writing
