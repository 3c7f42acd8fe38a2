// The one way in which bytes leave the program, so that no failed or short write can go unnoticed.
#pragma once

#include "model/text/result.h"

#include <QIODevice>

#include <functional>

namespace boardmark {

/// Writes the content of a file. It need not look at what its writes return.
using Producer = std::function<Result<>(QIODevice&)>;

Producer producerOf(const QByteArray& bytes);

/// Succeeds only if the producer did and `sink` took every byte. A failure of the sink gives its cause.
Result<> writeChecked(QIODevice& sink, const Producer& produce);

} // namespace boardmark
