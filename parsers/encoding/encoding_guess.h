// Detects the encoding of a file.
#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

namespace boardmark {

struct EncodingGuess {
    QByteArray encoding;
    /// The user should be told of the guess, since it may be wrong.
    bool doubtful = false;
    /// For a doubtful guess, the other candidates that give a different preview, the likeliest first.
    QList<QByteArray> alternatives;
    /// The bytes around the first one that is not ASCII.
    QByteArray sample;

    /// The first non-ASCII words of `sample`, decoded with the encoding `as`.
    QString preview(const QByteArray& as) const;
};

/// Tries the byte order mark, then `declared`, the encoding that the file itself names, then well-formed UTF-8.
/// Anything else is left to ICU's detector.
EncodingGuess guessEncoding(const QByteArray& bytes, const QByteArray& declared = {});

/// The encoding that an SGF's `CA` property names. Empty if there is none, or it is UTF-8, unknown or impossible.
QByteArray declaredEncoding(const QByteArray& bytes);

} // namespace boardmark
