// Writes `$$` markup and its single lines.
#pragma once

#include "model/go/diagram.h"

#include <QStringList>

namespace boardmark::forum {

// Each of these gives what follows a line's `$$`.

struct RowStyle {
    QString lead = QStringLiteral(" ");
    QString gap = QStringLiteral(" ");
    QString leftEdge = QStringLiteral("| ");
    QString rightEdge = QStringLiteral(" |");
};

QString headerBody(const go::Diagram& diagram);
QString rowBody(const go::Diagram& diagram, int y, const RowStyle& style);
QString edgeBody(const go::Diagram& diagram, const RowStyle& style);
QString lineBody(const go::Diagram& diagram, const go::Line& line, const RowStyle& style);
QString linkBody(const go::Diagram& diagram, const go::Link& link, const RowStyle& style);

QString captionText(const go::Diagram& diagram);
QString commandText(const go::Line& line);
/// One end of a line, in its own notation if the diagram allows that.
QString endText(const go::Diagram& diagram, const go::Line& line, size_t end);

/// The whole diagram in the standard layout, without tags.
QString writeLines(const go::Diagram& diagram);

} // namespace boardmark::forum
