#include "parsers/markup/forum/forum_format.h"

#include "model/text/tr.h"
#include "parsers/markup/forum/fitting.h"
#include "parsers/markup/forum/patcher.h"
#include "parsers/markup/forum/symbols.h"
#include "parsers/markup/forum/syntax.h"
#include "parsers/markup/forum/writer.h"
#include "parsers/prose/bbcode/bbcode.h"
#include "parsers/prose/senseis/senseis.h"

namespace boardmark::forum {
namespace {

const Format& formatOf(const Wrapper* wrapper);

/// There is one instance for each pair of tags, and one for untagged `$$` lines.
class ForumFormat final : public Format {
public:
    explicit ForumFormat(Wrapper tags) : m_tags(tags) {}

    QString id() const override { return isTagged() ? QStringLiteral("go") : QStringLiteral("sl"); }
    QString title() const override {
        return isTagged() ? Tr::tr("Forum markup in [go] tags") : Tr::tr("Bare $$ markup");
    }
    std::optional<Qt::Key> copyKey() const override { return isTagged() ? Qt::Key_G : Qt::Key_B; }
    const Dialect* nativeDialect() const override {
        return isTagged() ? &prose::bbcodeDialect() : &prose::senseisDialect();
    }
    Game game() const override { return Game::Go; }
    int moveLimit() const override { return movesPerDiagram; }

    /// One pass finds both tagged and untagged diagrams, so the tagged format reports both.
    std::vector<Span> scan(QStringView text) const override {
        std::vector<Span> spans;
        for (const FoundBlock& block : isTagged() ? findBlocks(text) : std::vector<FoundBlock>())
            spans.push_back({block.range, &formatOf(block.wrapper)});
        return spans;
    }

    Parsed parse(QStringView source) const override {
        Syntax syntax = readSyntax(source);
        Grid<TextRange> cells(syntax.diagram.columns(), syntax.diagram.rows());
        for (int y = 0; y < cells.rows(); ++y) {
            const RowSyntax& row = syntax.rows[y];
            const auto first = cells.begin() + y * cells.columns();
            const auto rest = row.isEdge ? first : std::copy(row.cells.begin(), row.cells.end(), first);
            const int end = row.cells.back().end;
            std::fill(rest, first + cells.columns(), row.isEdge ? row.extent : TextRange{end, end});
        }
        Parsed parsed{std::move(syntax.diagram), std::move(cells), {}, std::move(syntax.problems), syntax.editable};
        if (syntax.header)
            parsed.captions.push_back(syntax.header->caption);
        return parsed;
    }

    Fitted fit(const Diagram& diagram) const override {
        return forum::fit(std::get<go::Diagram>(diagram), m_tags.close);
    }

    QStringList extras(QStringView source) const override {
        const Syntax syntax = readSyntax(source);
        QStringList extras;
        for (const TextRange line : syntax.block.strayLines)
            extras += line.in(source).toString();
        for (const TextRange line : syntax.unreadLines)
            extras += line.in(source).toString();
        return extras;
    }

    QString write(const Diagram& diagram) const override {
        return m_tags.open.toString() + writeLines(std::get<go::Diagram>(diagram)) + m_tags.close.toString();
    }

    QString writeLike(QStringView example, const Diagram& diagram) const override {
        QString text = applied(example, patch(example, diagram));
        const Syntax syntax = readSyntax(text);
        if (!syntax.header)
            return text;
        return applied(text, {{syntax.block.lines.front().body, headerBody(std::get<go::Diagram>(diagram))}});
    }

    Replacements patch(QStringView source, const Diagram& wanted) const override {
        return forum::patch(source, std::get<go::Diagram>(wanted));
    }

    std::optional<Diagram> withCode(const Diagram& diagram, Cell cell, QStringView code) const override {
        return withSymbol(std::get<go::Diagram>(diagram), cell, code);
    }

    std::vector<Hint> hints() const override {
        if (!isTagged())
            return {};
        return {
            {"$$Wc13m21 …", Tr::tr("The header: White first, coordinates, size 13, first move 21, then the caption")},
            {"X B # Y Z", Tr::tr("Black: plain, circle, square, triangle, cross")},
            {"O W @ Q P", Tr::tr("White, in the same order")},
            {". C S T M", Tr::tr("An empty point, in the same order")},
            {"1 … 9 0", Tr::tr("Ten moves of alternating colours")},
            {"a … z", Tr::tr("Letter")},
            {"* A V", Tr::tr("Half stones")},
            {",", Tr::tr("Star point")},
            {"?", Tr::tr("Shading")},
            {"_", Tr::tr("Blank")},
            {"| - +", Tr::tr("Edges")},
            {"$$ {AR C3 E5}", Tr::tr("An arrow; LN for a line; 3:5 counts from the upper left")},
            {"$$ [a|…]", Tr::tr("Link")}};
    }

private:
    bool isTagged() const { return !m_tags.open.isEmpty(); }

    Wrapper m_tags;
};

const Format& formatOf(const Wrapper* wrapper) {
    static const ForumFormat bare({});
    static const std::array<ForumFormat, wrappers.size()> tagged{ForumFormat(wrappers[0]), ForumFormat(wrappers[1]),
                                                                 ForumFormat(wrappers[2]), ForumFormat(wrappers[3])};
    return wrapper ? tagged[wrapper - wrappers.data()] : bare;
}

} // namespace

Registration registration() {
    return {.formats = {&formatOf(wrappers.data()), &formatOf(nullptr)}};
}

} // namespace boardmark::forum
