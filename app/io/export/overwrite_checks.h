// Decides which existing files an export may replace.
#pragma once

#include "views/render/writers/image_maker.h"

#include <QStringList>

namespace boardmark {

/// The files that drawing with these options reads.
QStringList pieceFilesOf(const ImageOptions& image);

/// Fails if `output` is one of the `inputs`, also through a symbolic or hard link.
Result<> checkNotInput(const QString& output, const QStringList& inputs);

/// A hash of the input's path, for `ImageOptions::originMark`. It stays the same when the input and the output's folder
/// are moved together. `input` is empty for standard input.
QByteArray originMarkOf(const QString& input, const QString& output);

/// For a picture whose name the user did not choose. Fails if a file is in its place, unless that was drawn from the
/// same input, as its `originMark` tells, or carries the same `source`.
Result<> checkIsEarlierDrawing(const QString& path, const QByteArray& originMark, const QByteArray& source);

/// The error that tells the user to choose another name or give `--overwrite`.
tl::unexpected<QString> anotherFileIsAt(const QString& path);

} // namespace boardmark
