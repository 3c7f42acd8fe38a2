#include "parsers/prose/nesting_reader.h"

#include "parsers/prose/tokens.h"
#include "parsers/prose/wikitext.h"

#include <QHash>

#include <algorithm>

namespace boardmark::prose {
namespace {

/// For each opener that encloses something, the index of its closer.
std::vector<std::optional<size_t>> closersOf(std::vector<Token>& tokens) {
    std::vector<std::optional<size_t>> closers(tokens.size());
    std::vector<size_t> open;
    QHash<QString, int> openCounts;
    for (size_t index = 0; index < tokens.size(); ++index) {
        const Token& token = tokens[index];
        if (token.role == Token::Role::Opener) {
            open.push_back(index);
            ++openCounts[token.name];
        }
        // A single bracket is too common in prose to close anything but the last opener.
        if (token.role != Token::Role::Closer || openCounts.value(token.name) == 0 ||
            (token.name == u"[" && !token.kind && tokens[open.back()].name != token.name))
            continue;
        for (bool found = false; !found; open.pop_back()) {
            Token& opener = tokens[open.back()];
            --openCounts[opener.name];
            found = opener.name == token.name;
            if (found && !opener.kind)
                opener.kind = token.kind;
            // Quoted lines end where the enclosing tag does.
            if (opener.kind && (found || opener.name == u">"))
                closers[open.back()] = index;
        }
    }
    return closers;
}

class TreeBuilder {
public:
    explicit TreeBuilder(int size) { m_nesting.enclosures.push_back({.range = {0, size}, .content = {0, size}}); }

    void add(const Token& token, const Token* closer) {
        if (token.role == Token::Role::Heading)
            addHeading(token.range);
        else if (token.role == Token::Role::Divider)
            divide(token);
        else if (token.role == Token::Role::Equals)
            endName(token.range);
        else if (closer && std::ssize(m_open) <= deepestNesting)
            enter(token, *closer);
    }

    void close(const Token& closer) {
        while (m_open.size() > 1 && m_open.back().closer == &closer)
            m_open.pop_back();
    }

    Nesting finish() && { return std::move(m_nesting); }

private:
    struct Open {
        int index = Nesting::root;
        QString name;
        const Token* closer = nullptr;
        /// The cell that is being read.
        std::optional<int> cell;
        bool cellIsNamed = false;
    };

    int innermost() const { return m_open.back().cell.value_or(m_open.back().index); }
    int append(const Enclosure& enclosure) {
        m_nesting.enclosures.push_back(enclosure);
        return static_cast<int>(m_nesting.enclosures.size()) - 1;
    }

    void enter(const Token& opener, const Token& closer) {
        const int end = opener.name == closer.name ? closer.range.end : closer.range.begin;
        const TextRange range{opener.range.begin, end};
        if (isAmong(QStringView(opener.name).sliced(1), u"h1 h2 h3 h4 h5 h6 heading"))
            addHeading(range);
        const int index = append({opener.kind.value_or(Enclosure::Kind::Group),
                                  range,
                                  {opener.range.end, closer.range.begin},
                                  innermost(),
                                  opener.oneLine});
        m_open.push_back({index, opener.name, &closer});
    }

    void addHeading(TextRange range) {
        m_nesting.headings.push_back(range);
        for (int index = innermost(); index >= 0 && !m_nesting[index].holdsHeading; index = m_nesting[index].parent)
            m_nesting.enclosures[index].holdsHeading = true;
    }

    void divide(const Token& divider) {
        Open& open = m_open.back();
        if (!isAmong(open.name, divider.name))
            return;
        if (open.cell) {
            Enclosure& cell = m_nesting.enclosures[*open.cell];
            cell.range.end = cell.content.end = divider.range.begin;
        }
        const TextRange rest{divider.range.end, m_nesting[open.index].content.end};
        open.cell = append({Enclosure::Kind::Cell, rest, rest, open.index});
        open.cellIsNamed = false;
    }

    void endName(TextRange equals) {
        Open& open = m_open.back();
        if (open.name == u"{{" && open.cell && !std::exchange(open.cellIsNamed, true))
            m_nesting.enclosures[*open.cell].content.begin = equals.end;
    }

    Nesting m_nesting;
    std::vector<Open> m_open{Open{}};
};

} // namespace

Nesting readNesting(QStringView text, const std::vector<TextRange>& diagrams, bool isLatex) {
    QString masked = text.toString();
    for (const TextRange diagram : diagrams)
        std::fill_n(masked.begin() + diagram.begin, diagram.length(), diagramMask);
    std::vector<Token> tokens = isLatex ? tokenizeLatex(masked) : tokenize(masked);
    const std::vector<std::optional<size_t>> closers = closersOf(tokens);

    TreeBuilder builder(static_cast<int>(text.size()));
    for (size_t index = 0; index < tokens.size(); ++index) {
        if (tokens[index].role == Token::Role::Closer)
            builder.close(tokens[index]);
        else
            builder.add(tokens[index], closers[index] ? &tokens[*closers[index]] : nullptr);
    }
    return std::move(builder).finish();
}

} // namespace boardmark::prose
