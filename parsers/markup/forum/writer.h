// Writes `$$` markup. The functions named "…Body" return the text after a line's `$$`.
#pragma once

#include "model/go/diagram.h"

#include <QStringList>

namespace boardmark::forum {

// The spacing and edge symbols of a row.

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
/// One end of a line, as a point name if it was written so and the forum draws that correctly, or else as "X:Y".
QString endText(const go::Diagram& diagram, const go::Line& line, size_t end);

/// The whole diagram in the standard layout, without tags.
QString writeLines(const go::Diagram& diagram);

} // namespace boardmark::forum
