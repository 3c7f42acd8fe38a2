// Makes the zip archive that a DOCX or EPUB file is.
#pragma once

#include "model/text/result.h"

#include <QByteArray>

#include <vector>

namespace boardmark {

struct ZipEntry {
    QString path;
    QByteArray bytes;
    bool isCompressed = true;
};

Result<QByteArray> zipOf(const std::vector<ZipEntry>& entries);

} // namespace boardmark
