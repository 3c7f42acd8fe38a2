// Decides which existing files an export may replace.
#pragma once

#include "views/render/writers/image_maker.h"

#include <QStringList>

namespace boardmark {

/// The custom chess piece files that rendering with these options reads.
QStringList pieceFilesOf(const ImageOptions& image);

/// Fails if `output` is one of the `inputs`, also through a symbolic or hard link.
Result<> checkNotInput(const QString& output, const QStringList& inputs);

/// A hash of the input's path relative to the output's folder, for `ImageOptions::originMark`, so it survives moving
/// both together. `input` is empty for standard input.
QByteArray originMarkOf(const QString& input, const QString& output);

/// Guards an automatically named image. Fails if a file exists at `path`, unless it was exported from the same input
/// (it contains `originMark`) or embeds the same `source`.
Result<> checkMayOverwrite(const QString& path, const QByteArray& originMark, const QByteArray& source);

/// The error that tells the user to choose another name or give `--overwrite`.
tl::unexpected<QString> fileExistsError(const QString& path);

} // namespace boardmark
