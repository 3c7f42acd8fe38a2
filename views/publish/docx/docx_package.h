// The parts of a Word file that its text refers to: pictures, links and lists.
#pragma once

#include "views/publish/post/prepared_blocks.h"
#include "views/publish/post/zip_writer.h"

#include <QHash>

namespace boardmark {

/// Word measures in twentieths of a point.
inline int twipsOf(qreal points) {
    return qRound(points * 20);
}

/// As the text or an attribute of an XML element.
QString escapedXml(const QString& text);

class DocxPackage {
public:
    /// The `w:drawing` element of a picture in a line. `size` is in points.
    QString drawingOf(const EmbeddedPicture& file, QSizeF size, const QString& description);
    /// The `r:id` of a link's address.
    QString linkTo(const QString& address);
    /// The `w:numId` of a new list, whose items all have that level.
    int addList(char counter, int start, int level);

    /// The whole file, from the content of the body and of the footnotes.
    Result<QByteArray> finish(const QString& body, const QString& footnotes, const QString& title,
                              const PostOptions& options) &&;

private:
    QString relate(const char* type, const QString& target, const char* more = "");

    std::vector<ZipEntry> m_pictures;
    QHash<QByteArray, QString> m_pictureIds;
    QString m_relationships;
    int m_relationshipCount = 0;
    int m_drawingCount = 0;
    QString m_abstractLists;
    QString m_lists;
    int m_listCount = 0;
};

} // namespace boardmark
