// Reads a call of the Goban template.
#pragma once

#include "parsers/api/format.h"
#include "parsers/markup/goban/codes.h"
#include "parsers/prose/template_call.h"
#include "parsers/prose/template_finder.h"

namespace boardmark::goban {

/// The board that has its edges and star points by itself.
constexpr QSize fullBoard{go::defaultSize, go::defaultSize};

/// Nothing for another template.
std::optional<QSize> sizeNamed(const prose::TemplateName& name);
QString nameFor(QSize size);
/// Whether the Wikipedias are known to have a template of that size.
bool isUsualSize(QSize size);

/// The sides of a point that lie on those edges of a board.
go::Edges sidesOn(go::Edges edges, QSize size, Cell cell);
bool hasOwnStar(QSize size, Cell cell);

class BoardCall : public prose::TemplateCall {
public:
    explicit BoardCall(QStringView text);

    TextRange name;
    QSize size;

    int slotOf(Cell cell) const { return cell.y() * size.width() + cell.x() + 1; }
    /// The slot of the size of a point in pixels.
    int pixelSlot() const { return size.width() * size.height() + 1; }
    QString codeAt(Cell cell) const;
    /// A code with the blanks beside it on its line.
    TextRange fieldOf(const prose::Argument& argument) const;
    /// Those that the template draws at blank points.
    go::Edges ownEdges() const;

    Parsed read() const;
    /// The arguments and comments that say nothing about the diagram. Labels of rows and columns are not among them.
    std::vector<TextRange> extras() const;

private:
    BoardCall(QStringView text, const std::optional<prose::TemplateName>& written);
    void check(const go::Diagram& diagram, Parsed& parsed) const;
    void checkPoint(const go::Diagram& diagram, Cell cell, Parsed& parsed) const;
};

} // namespace boardmark::goban
