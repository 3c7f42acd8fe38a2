#include "app/io/pasted_picture.h"

#include "app/io/files.h"
#include "app/io/paths.h"
#include "model/text/tr.h"

#include <QBuffer>
#include <QDir>
#include <QRegularExpression>

namespace boardmark {

Result<QString> savePictureBeside(const QString& documentPath, const QImage& picture) {
    static const QRegularExpression others(QStringLiteral(R"([^\p{L}\d]+)"));
    constexpr int quality = 90;
    // A copy that is made from the pixels has no text chunks.
    const QImage pixels(picture.constBits(), picture.width(), picture.height(), picture.bytesPerLine(),
                        picture.format());
    QBuffer png;
    QBuffer jpeg;
    if (!pixels.save(&png, "png") || !pixels.save(&jpeg, "jpeg", quality))
        return failure(Tr::tr("The picture could not be encoded."));
    // A screenshot stays sharp, and a photograph small.
    const bool isPhotograph = jpeg.size() * 2 < png.size();
    const QFileInfo document(documentPath);
    for (int number = 1;; ++number) {
        QString name = QStringLiteral("%1-picture-%2.%3")
                           .arg(document.completeBaseName().replace(others, "-"), QString::number(number),
                                isPhotograph ? "jpg" : "png");
        if (const QString path = document.dir().filePath(name); !exists(path))
            return writeFile(path, isPhotograph ? jpeg.data() : png.data()).map([&] { return name; });
    }
}

} // namespace boardmark
