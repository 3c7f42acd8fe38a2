// All output goes through here, so that no failed or short write goes unnoticed.
#pragma once

#include "model/text/result.h"

#include <QIODevice>

#include <functional>

namespace boardmark {

/// Writes a file's content to the device. It need not check the results of its writes.
using ContentWriter = std::function<Result<>(QIODevice&)>;

ContentWriter contentWriterFor(const QByteArray& bytes);

/// Succeeds only if `produce` succeeded and `sink` accepted every byte. A write error takes precedence.
Result<> writeChecked(QIODevice& sink, const ContentWriter& produce);

} // namespace boardmark
