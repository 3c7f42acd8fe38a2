#pragma once

// What an edit makes of several related Go diagrams of one text.

#include "model/go/diagram.h"

#include <QStringList>

namespace boardmark::go {

struct Revised {
    int index = 0;
    /// The diagram as it becomes, and any new ones to follow it. Empty if it goes.
    std::vector<Diagram> diagrams;
    QStringList losses;
    /// The caption of one that goes, which stays as prose.
    QString words;
};

struct Revision {
    /// In the order of the text.
    std::vector<Revised> entries;
    /// The diagram that shows the edit best, as the new text counts them.
    int focus = 0;
};

} // namespace boardmark::go
