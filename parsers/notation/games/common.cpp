#include "parsers/notation/games/common.h"

#include "model/text/tr.h"

#include <algorithm>

namespace boardmark {

QString GameInfo::summary() const {
    const bool both = !firstPlayer.isEmpty() && !secondPlayer.isEmpty();
    QStringList parts{both ? firstPlayer + QStringLiteral(" – ") + secondPlayer : firstPlayer + secondPlayer,
                      name == event ? QString() : name, event, date, result};
    parts.removeAll(QString());
    return parts.join(u", ");
}

Prose GameInfo::heading() const {
    QStringList parts{GameInfo{firstPlayer, secondPlayer}.summary(), name == event ? QString() : name, event};
    parts.removeAll(QString());
    Prose prose;
    prose.add(parts.isEmpty() ? QString() : parts.takeFirst(), Prose::Style::Heading);
    // Servers give the game's address as its place.
    parts << (place.contains(u"://") ? QString() : place) << date << conditions
          << (result == u"?" ? QString() : result);
    parts.removeAll(QString());
    if (!annotator.isEmpty())
        parts += Tr::tr("commentary by %1").arg(annotator);
    prose.add(parts.join(QStringLiteral(" · ")), Prose::Style::Byline);
    return prose;
}

bool GameFilter::accepts(const GameInfo& info) const {
    const auto isWanted = [&](const QString& own) {
        return QString(own).remove(u' ').compare(QString(theme).remove(u' '), Qt::CaseInsensitive) == 0;
    };
    return (!ratings || (info.rating >= ratings->first && info.rating <= ratings->second)) &&
           (theme.isEmpty() || std::ranges::any_of(info.themes, isWanted));
}

QString Record::gameTitle(int game) const {
    const GameInfo own = info(game);
    QStringList parts{own.summary().isEmpty() ? Tr::tr("Game %1").arg(game + 1) : own.summary()};
    if (own.rating)
        parts += QString::number(*own.rating);
    return (parts + own.themes).join(u", ");
}

MoveRange MoveRange::of(const RecordSelection& selection, int moveCount) {
    const int last = std::clamp(selection.last.value_or(moveCount), 0, moveCount);
    return {std::clamp(selection.first, 1, std::max(last, 1)), last};
}

std::vector<Variation> variationsOf(const GameTree& shape, const std::vector<int>& moveCounts) {
    std::vector<Variation> variations;
    std::vector<int> owners(shape.size());
    for (const int start : shape.branches()) {
        int end = start;
        for (int node = start; node != GameTree::none; node = shape.next(node))
            owners[end = node] = static_cast<int>(variations.size());
        Variation& variation = variations.emplace_back(Variation{Tr::tr("Main line"), moveCounts[end]});
        if (start != 0) {
            variation.parent = owners[shape.parent(start)];
            variation.branch = moveCounts[shape.parent(start)];
        }
    }
    return variations;
}

MoveTree moveTreeOf(const std::vector<Variation>& variations) {
    MoveTree tree;
    for (const Variation& variation : variations) {
        const std::optional<int> parent = variation.parent;
        tree.addNode(variation.moveCount - variation.branch,
                     parent ? std::optional(ParentLink{*parent, variation.branch - tree.movesBefore(*parent)})
                            : std::nullopt);
    }
    return tree;
}

Excerpt failedExcerpt(const Problem& problem) {
    return {.problems = {problem}};
}

Problem noSuchGame(int game) {
    return {{}, Severity::Error, Tr::tr("The record has no game %1.").arg(qint64(game) + 1)};
}

void addParagraph(QString& text, const QString& paragraph) {
    if (!text.isEmpty() && !paragraph.isEmpty())
        text += u"\n\n";
    text += paragraph;
}

QString shortenedForMessage(QStringView text) {
    constexpr int longest = 24;
    if (text.size() <= longest)
        return text.toString().simplified();
    return text.first(text[longest].isLowSurrogate() ? longest - 1 : longest).toString().simplified() + u'…';
}

bool startsWithMailHeader(QStringView text) {
    constexpr std::array<QStringView, 12> fields{u"from:",       u"to:",          u"subject:",      u"date:",
                                                 u"received:",   u"return-path:", u"delivered-to:", u"newsgroups:",
                                                 u"message-id:", u"path:",        u"mime-version:", u"reply-to:"};
    const auto isField = [&](qsizetype at) {
        return std::ranges::any_of(fields, [&](QStringView field) { return hasAt(text, at, field); });
    };
    const int start = skipFiller(text, 0);
    if (!hasAt(text, start, u"from "))
        return isField(start);
    // An mbox file has a "From " line before the header.
    const auto lineEnd = std::find_if(text.begin() + start, text.end(), isLineEnd) - text.begin();
    return isField(skipFiller(text, static_cast<int>(lineEnd)));
}

bool startsLine(QStringView text, int position) {
    while (position > 0 && isFiller(text[position - 1]) && !isLineEnd(text[position - 1]))
        --position;
    return position == 0 || isLineEnd(text[position - 1]);
}

} // namespace boardmark
