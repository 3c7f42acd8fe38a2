#include "model/text/pattern.h"

#include "model/text/text.h"

namespace boardmark {
namespace {

QString withoutLoneSurrogates(const QString& text) {
    return QString::fromStdU32String(text.toStdU32String());
}

} // namespace

QRegularExpressionMatch Pattern::match(const QString& text, qsizetype offset, MatchType type,
                                       MatchOptions options) const {
    const QRegularExpressionMatch found = QRegularExpression::match(text, offset, type, options);
    return found.isValid() ? found : QRegularExpression::match(withoutLoneSurrogates(text), offset, type, options);
}

QRegularExpressionMatchIterator Pattern::globalMatch(const QString& text) const {
    const QRegularExpressionMatchIterator found = QRegularExpression::globalMatch(text);
    return found.isValid() ? found : QRegularExpression::globalMatch(withoutLoneSurrogates(text));
}

int Pattern::countIn(const QString& text) const {
    int count = 0;
    for (QRegularExpressionMatchIterator found = globalMatch(text); found.hasNext(); found.next())
        ++count;
    return count;
}

QString Pattern::replacedIn(const QString& text, const QString& replacement) const {
    Replacements changes;
    for (const QRegularExpressionMatch& found : globalMatch(text))
        changes.push_back({rangeOf(found, 0), replacement});
    return applied(text, changes);
}

QString Pattern::wrappedIn(const QString& text, const QString& before, const QString& after) const {
    Replacements changes;
    for (const QRegularExpressionMatch& found : globalMatch(text))
        changes.push_back({rangeOf(found, 0), before + rangeOf(found, 0).in(text).toString() + after});
    return applied(text, changes);
}

QStringList Pattern::split(const QString& text) const {
    QStringList parts;
    qsizetype start = 0;
    for (const QRegularExpressionMatch& found : globalMatch(text)) {
        parts.push_back(text.sliced(start, found.capturedStart() - start));
        start = found.capturedEnd();
    }
    parts.push_back(text.sliced(start));
    parts.removeAll(QString());
    return parts;
}

} // namespace boardmark
