// The pictures that a document may show: those in or below its own folder. Nothing is fetched.
#pragma once

#include <QImage>

namespace boardmark {

class PictureFolder {
public:
    /// A document without a path has no pictures.
    PictureFolder() = default;
    explicit PictureFolder(const QString& documentPath);

    /// The path, from the folder, of the picture that an address names. Empty if there is none, if it is no picture, or
    /// if it lies elsewhere, also by a symbolic link.
    QString find(const QString& address) const;
    QString pathOf(const QString& found) const { return m_folder + u'/' + found; }
    /// Upright, no larger than a page needs, and without the file's metadata. Null if it cannot be read.
    QImage load(const QString& address) const;

private:
    QString m_folder;
};

} // namespace boardmark
