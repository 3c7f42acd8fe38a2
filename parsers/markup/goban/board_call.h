// Reads a call of the Goban template.
#pragma once

#include "parsers/api/format.h"
#include "parsers/markup/goban/codes.h"
#include "parsers/prose/wikitext/template_call.h"
#include "parsers/prose/wikitext/template_finder.h"

namespace boardmark::goban {

/// The size for which the template draws edges and star points automatically.
constexpr QSize fullBoard{go::defaultSize, go::defaultSize};

/// The board size that a template's name implies. Nothing if it is not a Goban template.
std::optional<QSize> sizeNamed(const prose::TemplateName& name);
QString nameFor(QSize size);
/// Whether the Wikipedias are known to have a template of that size.
bool isUsualSize(QSize size);

/// Those of `edges` that `cell` lies on.
go::Edges sidesOn(go::Edges edges, QSize size, Cell cell);
bool hasOwnStar(QSize size, Cell cell);

class BoardCall : public prose::TemplateCall {
public:
    explicit BoardCall(QStringView text);

    TextRange name;
    QSize size;

    int slotOf(Cell cell) const { return cell.y() * size.width() + cell.x() + 1; }
    /// The slot of the argument that gives a point's size in pixels.
    int pixelSlot() const { return size.width() * size.height() + 1; }
    QString codeAt(Cell cell) const;
    /// The range of an argument's code, with the blanks beside it on its line.
    TextRange fieldOf(const prose::Argument& argument) const;
    /// The edges that the template draws automatically at blank points.
    go::Edges ownEdges() const;

    Parsed read() const;
    /// The arguments and comments that are not part of the diagram, except for row and column labels.
    std::vector<TextRange> extras() const;

private:
    BoardCall(QStringView text, const std::optional<prose::TemplateName>& written);
    void check(const go::Diagram& diagram, Parsed& parsed) const;
    void checkPoint(const go::Diagram& diagram, Cell cell, Parsed& parsed) const;
};

} // namespace boardmark::goban
