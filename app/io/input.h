#pragma once

#include "parsers/records/record.h"
#include "parsers/text/encoding.h"

namespace boardmark {

/// What a file turned out to be. Only its content decides.
struct Input {
    DecodedText document;
    /// Set for a game record, which has no `document`.
    std::unique_ptr<Record> record;
    /// The document is the source that an image carried, so it must not be saved over the file.
    bool fromImage = false;
    /// Names the file and the cause. Empty on success.
    QString error;
};

/// `name` is for messages. An empty `encoding` is detected.
Input readInput(const QByteArray& bytes, const QString& name, const QByteArray& encoding = {});

} // namespace boardmark
