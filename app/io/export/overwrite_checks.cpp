#include "app/io/export/overwrite_checks.h"

#include "app/io/files.h"
#include "model/text/tr.h"
#include "parsers/pictures/image_source.h"

#include <QCryptographicHash>
#include <QDir>

namespace boardmark {

QStringList pieceFilesOf(const ImageOptions& image) {
    QStringList paths;
    if (const QString& folder = image.style.pieceFolder; !folder.isEmpty()) {
        for (const QString& name : QDir(folder).entryList({"[wb][KQRBNP].svg", "Chess_?[ld]t45.svg"}, QDir::Files))
            paths += folder + u'/' + name;
    }
    return paths;
}

Result<> checkNotInput(const QString& output, const QStringList& inputs) {
    const auto isOutput = [&](const QString& input) { return isSameFile(input, output); };
    if (isFile(output) && std::ranges::any_of(inputs, isOutput))
        return cannotWrite(output, Tr::tr("That file is an input. Choose another name."));
    return {};
}

QByteArray originMarkOf(const QString& input, const QString& output) {
    std::error_code ignored;
    const QString origin = input.isEmpty()
                               ? input
                               : pathOf(std::filesystem::relative(nativePath(absolutePath(input)),
                                                                  nativePath(folderOf(absolutePath(output))), ignored));
    // Qt compresses PNG texts of 40 characters or more, which would hide the mark from a byte search.
    return "boardmark-origin-" + QCryptographicHash::hash(toSystem(origin), QCryptographicHash::Sha1).toHex().left(16);
}

Result<> checkMayOverwrite(const QString& path, const QByteArray& originMark, const QByteArray& source) {
    if (!isFile(path))
        return {};
    const Result<OpenFile> file = openFile(path, OpenMode::Read);
    if (!file)
        return cannotWrite(path, file.error());
    const QByteArray old = (*file)->read(std::min((*file)->size(), maxFileSize));
    // A PDF stores the mark in UTF-16.
    const QByteArray wideMark = encodeText(QString::fromLatin1(originMark), {"UTF-16BE"}).value_or(originMark);
    if (!originMark.isEmpty() && (old.contains(originMark) || old.contains(wideMark)))
        return {};
    return isImage(old) && sourceInImage(old) == source ? Result<>() : fileExistsError(path);
}

tl::unexpected<QString> fileExistsError(const QString& path) {
    return cannotWrite(path, Tr::tr("Another file has that name. Choose another name, or use --overwrite."));
}

} // namespace boardmark
