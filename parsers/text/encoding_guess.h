// Works out the encoding of bytes that do not say, or that say something untrue.
#pragma once

#include <QByteArray>
#include <QList>
#include <QLocale>

namespace boardmark {

/// What speaks for an encoding besides the bytes.
struct EncodingClues {
    /// What the file says of itself.
    QByteArray declared;
    /// What its format's standard demands.
    QByteArray standard;
    /// The user's.
    QLocale language{QLocale::system().uiLanguages().value(0)};
};

struct EncodingGuess {
    QByteArray encoding;
    /// The bytes are too few or too odd to be sure.
    bool doubtful = false;
    /// Where it is doubtful, the next likeliest that read differently.
    QList<QByteArray> alternatives;
    /// The first words that are not ASCII.
    QByteArray sample;

    /// Those words as an encoding reads them.
    QString preview(const QByteArray& as) const;
};

EncodingGuess guessEncoding(const QByteArray& bytes, const EncodingClues& clues = {});

} // namespace boardmark
