// Fonts, measuring and line breaking for the labels and captions of a scene.
#pragma once

#include "views/render/art/scene.h"

#include <QFont>

namespace boardmark {

/// Every system has this font or a metric-compatible one, so an SVG's lines fit as they do here.
constexpr const char* diagramFontFamily = "Arial";

/// Uses `family` instead of the default, if it is given and installed.
QFont diagramFont(int pixelSize, bool bold = false, bool italic = false, const QString& family = {});

/// Capitals or digits centred on a point.
Label centredLabel(QPointF centre, const QString& text, qreal pixelSize, const QColor& color, bool bold = false);

/// Calls `draw` with the left end of the baseline, the font and the text of each of the label's runs.
void forEachRun(const Label& label, const std::function<void(QPointF, const QFont&, const QString&)>& draw);
QPainterPath outlineOf(const Label& label);

/// Breaks paragraphs into lines no wider than `width`.
std::vector<Paragraph> wrapped(const StyledText& text, int pixelSize, qreal width, const QString& family = {});

} // namespace boardmark
