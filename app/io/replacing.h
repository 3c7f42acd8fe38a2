// Puts new content in the place of a file, which keeps its links, owner, group, mode and extended attributes.
#pragma once

#include "model/result.h"

namespace boardmark {

/// Moves the finished file `staged` to `target`. Where a new file could not take on the old one's identity, the old
/// one is overwritten instead, with a copy kept until that is done. Fails with the cause alone.
Result<> replaceFile(const QString& staged, const QString& target);

/// For files that cannot be put beside their target.
QString spareFolder();

} // namespace boardmark
