#pragma once

#include "model/go/diagram.h"

#include <QStringList>

namespace boardmark::tiles {

/// HTML that shows one point within a sentence, with tiles from the folder "inline".
QString inlineTag(const go::Diagram& fitted, Cell cell);

struct WebPage {
    /// To be saved as UTF-8.
    QString html;
    /// The names of the tiles that belong beside it, sorted and without ".gif".
    QStringList tiles;
};

WebPage webPage(const std::vector<go::Diagram>& fitted, const QString& title);

} // namespace boardmark::tiles
