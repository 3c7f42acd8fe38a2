// Adds bookmarks to a PDF from `QPdfWriter`, which cannot write them.
#pragma once

#include <QString>

#include <vector>

namespace boardmark {

struct Bookmark {
    QString title;
    int level = 1;
    /// From 0.
    int page = 0;
    /// In points, from the bottom of the page.
    qreal y = 0;
};

/// The update to append to `pdf`, as ISO 32000 describes in 7.5.6. Empty if there are no bookmarks.
QByteArray bookmarksFor(const QByteArray& pdf, const std::vector<Bookmark>& bookmarks);

} // namespace boardmark
