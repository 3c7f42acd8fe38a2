// Finds the encoding of a file.
#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

namespace boardmark {

struct EncodingGuess {
    QByteArray encoding;
    /// The user should be told of the guess, since it may be wrong.
    bool doubtful = false;
    /// If it is doubtful, the other candidates that give a different preview, the likeliest first.
    QList<QByteArray> alternatives;
    /// The bytes around the first one that is not ASCII.
    QByteArray sample;

    /// The first words that are not ASCII, as an encoding reads them.
    QString preview(const QByteArray& as) const;
};

/// Goes by the byte order mark, then by `declared`, which is what the file says of itself, then takes well-formed
/// UTF-8. Anything else is left to ICU's detector.
EncodingGuess guessEncoding(const QByteArray& bytes, const QByteArray& declared = {});

} // namespace boardmark
