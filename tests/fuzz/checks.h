// The laws that any bytes must keep, for the fuzzer and the tests alike.
#pragma once

#include <QByteArray>
#include <QStringList>

namespace boardmark::fuzz {

/// Gives `bytes` to the target of that name, and returns the first law they break or an empty string. Each diagram
/// or game gets `trials` edits or excerpts. These follow from the bytes alone, so a fault can be repeated.
QString brokenLaw(const QString& target, const QByteArray& bytes, int trials);

/// The same for the syntax trees of a text.
QString brokenTreeLaw(const QString& text);

} // namespace boardmark::fuzz
