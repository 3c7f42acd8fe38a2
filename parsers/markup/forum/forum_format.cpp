#include "parsers/markup/forum/forum_format.h"

#include "model/tr.h"
#include "parsers/markup/forum/fitting.h"
#include "parsers/markup/forum/patcher.h"
#include "parsers/markup/forum/symbols.h"
#include "parsers/markup/forum/syntax.h"
#include "parsers/markup/forum/writer.h"

#include <QRegularExpression>

namespace boardmark::forum {
namespace {

class ForumFormat final : public Format {
public:
    explicit ForumFormat(bool tagged) : m_tagged(tagged) {}

    QString id() const override { return m_tagged ? QStringLiteral("go") : QStringLiteral("sl"); }
    QString title() const override { return m_tagged ? Tr::tr("Forum markup in [go] tags") : Tr::tr("Bare $$ markup"); }
    Game game() const override { return Game::Go; }
    int moveLimit() const override { return movesPerDiagram; }

    /// Telling a bare run from a tagged one takes the same pass, so the tagged format reports both.
    std::vector<Span> scan(QStringView text) const override {
        std::vector<Span> spans;
        for (const FoundBlock& block : m_tagged ? findBlocks(text) : std::vector<FoundBlock>())
            spans.push_back({block.range, block.tagged ? this : &bareFormat()});
        return spans;
    }

    Parsed parse(QStringView source) const override {
        Syntax syntax = readSyntax(source);
        Grid<TextRange> cells(syntax.diagram.columns(), syntax.diagram.rows());
        for (const Cell cell : CellsOf(cells)) {
            const RowSyntax& row = syntax.rows[cell.y()];
            if (row.isEdge)
                cells[cell] = row.extent;
            else if (cell.x() < static_cast<int>(row.cells.size()))
                cells[cell] = row.cells[cell.x()];
            else
                cells[cell] = {row.cells.back().end, row.cells.back().end};
        }
        Parsed parsed{
            std::move(syntax.diagram), std::move(cells), {}, std::move(syntax.problems), syntax.readOnlyReason};
        if (syntax.header)
            parsed.captions.push_back(syntax.header->caption);
        return parsed;
    }

    Fitted fit(const Diagram& diagram) const override { return forum::fit(std::get<go::Diagram>(diagram), m_tagged); }

    QString write(const Diagram& diagram) const override {
        const QString lines = writeLines(std::get<go::Diagram>(diagram));
        return m_tagged ? "[go]" + lines + "[/go]" : lines;
    }

    Replacements patch(QStringView source, const Diagram& wanted) const override {
        return forum::patch(source, std::get<go::Diagram>(wanted));
    }

    /// Forums have no escape character, so a space breaks up whatever would be a tag or a diagram line.
    QString prose(const QString& text) const override {
        static const QRegularExpression markup(
            QStringLiteral(R"((\[(?=/?(?:go|diagram|baduk|fen|sgf|[biu]|url|img|quote|code|hide|list|color|size)[\]=]))"
                           R"(|<(?=/?(?:go|fen|img)\b)|\{(?=\{)|\$(?=\$)))"),
            QRegularExpression::CaseInsensitiveOption);
        return QString(text).replace(markup, QStringLiteral("\\1 "));
    }

    std::optional<Diagram> withCode(const Diagram& diagram, Cell cell, QStringView code) const override {
        if (code.size() != 1 || !isKnownSymbol(code.front().unicode()))
            return std::nullopt;
        go::Diagram changed = std::get<go::Diagram>(diagram);
        go::setPoint(changed, cell, pointOf(code.front().unicode(), changed));
        return changed;
    }

private:
    bool m_tagged;
};

} // namespace

const Format& taggedFormat() {
    static const ForumFormat format(true);
    return format;
}

const Format& bareFormat() {
    static const ForumFormat format(false);
    return format;
}

} // namespace boardmark::forum
