// Overwrites a file in place, with a copy of its old content that outlasts a kill or a power cut.
#pragma once

#include "model/text/result.h"

#include <vector>

namespace boardmark {

/// Gives `target` the content of `staged`. Fails with the cause alone.
Result<> overwriteWithSafeCopy(const QString& staged, const QString& target);

/// The old content of a file whose overwriting was interrupted.
struct SafeCopy {
    QString path;
    /// Empty if it is not known: version 0.2.0 kept only the start of its name.
    QString target;

    /// Says which file may be damaged, and where the copy is.
    QString warning() const;
    /// Puts the old content back, and removes the copy. Fails with the cause alone.
    Result<> restore() const;
    void remove() const;
};

/// Those that no running save is using. One whose file turns out to be whole, old or new, is removed instead.
std::vector<SafeCopy> abandonedSafeCopies();

/// The one of `copies` that belongs to that file, under any of its names.
std::optional<SafeCopy> safeCopyOf(const QString& path, const std::vector<SafeCopy>& copies = abandonedSafeCopies());

} // namespace boardmark
