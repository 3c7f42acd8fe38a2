#include "parsers/prose/html/html_text.h"

#include "model/board/grid.h"
#include "parsers/prose/html/entities.h"
#include "parsers/prose/html/html.h"
#include "parsers/prose/html/tags.h"

#include <QStringList>

#include <algorithm>

namespace boardmark::prose {
namespace {

/// A character, entity, line break or tag, with what it shows.
struct Piece {
    TextRange range;
    QString text;
    bool isMarkup = false;
};

std::vector<Piece> piecesOf(QStringView html) {
    std::vector<Piece> pieces;
    TagReader tags(html);
    bool afterSpace = true;
    for (int at = 0; at < html.size(); at = pieces.back().range.end) {
        const bool opens = opensTag(html, at) || hasAt(html, at, u"<!--");
        if (const std::optional<int> end = opens ? tags.endOf(at) : std::nullopt) {
            const bool isBreak = isTagAt(html, at, u"<br");
            pieces.push_back({{at, *end}, isBreak ? QStringLiteral("\n") : QString(), !isBreak});
        } else if (isLineEnd(html[at])) {
            const auto* next = std::find_if(html.begin() + at, html.end(), [](QChar c) { return !c.isSpace(); });
            pieces.push_back(
                {{at, static_cast<int>(next - html.begin())}, afterSpace ? QString() : QStringLiteral(" ")});
        } else if (const std::optional<Entity> entity = entityAt(html.sliced(at))) {
            pieces.push_back({{at, at + entity->length}, entity->text == u"\r" ? QStringLiteral("\n") : entity->text});
        } else {
            const int length =
                html[at].isHighSurrogate() && at + 1 < html.size() && html[at + 1].isLowSurrogate() ? 2 : 1;
            pieces.push_back({{at, at + length}, html.sliced(at, length).toString()});
        }
        if (!pieces.back().text.isEmpty())
            afterSpace = pieces.back().text.back().isSpace();
    }
    const auto hideBlanks = [](auto piece, auto end) {
        for (; piece != end && piece->text != u"\n" && piece->text.trimmed().isEmpty(); ++piece)
            piece->text.clear();
    };
    hideBlanks(pieces.begin(), pieces.end());
    hideBlanks(pieces.rbegin(), pieces.rend());
    return pieces;
}

/// For each piece, the position of its text in `wanted`, or nothing if it is deleted. Keeps as many as possible.
std::vector<std::optional<int>> placesIn(QStringView wanted, const std::vector<Piece>& pieces) {
    std::vector<std::optional<int>> places(pieces.size());
    int first = 0;
    int last = static_cast<int>(pieces.size());
    TextRange middle{0, static_cast<int>(wanted.size())};
    for (; first < last && middle.in(wanted).startsWith(pieces[first].text); ++first)
        places[first] = std::exchange(middle.begin, middle.begin + static_cast<int>(pieces[first].text.size()));
    for (; first < last && middle.in(wanted).endsWith(pieces[last - 1].text); --last)
        places[last - 1] = middle.end -= static_cast<int>(pieces[last - 1].text.size());

    // Find the longest common subsequence of the rest, unless the table would be too large.
    constexpr qint64 largestTable = 1 << 20;
    const int count = last - first;
    if (qint64{count} * middle.length() > largestTable)
        return places;
    const auto lengthOf = [&](Cell cell) { return static_cast<int>(pieces[first + cell.y()].text.size()); };
    const auto matches = [&](Cell cell) {
        return middle.in(wanted).sliced(cell.x()).startsWith(pieces[first + cell.y()].text);
    };
    Grid<int> kept(middle.length() + 1, count + 1);
    for (int y = count - 1; y >= 0; --y) {
        for (int x = middle.length() - 1; x >= 0; --x)
            kept[{x, y}] = std::max(
                {kept[{x + 1, y}], kept[{x, y + 1}], matches({x, y}) ? 1 + kept[{x + lengthOf({x, y}), y + 1}] : 0});
    }
    for (Cell cell; cell.y() < count && cell.x() < middle.length();) {
        if (matches(cell) && kept[cell] == 1 + kept[cell + Cell(lengthOf(cell), 1)]) {
            places[first + cell.y()] = middle.begin + cell.x();
            cell += Cell(lengthOf(cell), 1);
        } else {
            cell += kept[cell + Cell(0, 1)] >= kept[cell + Cell(1, 0)] ? Cell(0, 1) : Cell(1, 0);
        }
    }
    return places;
}

/// With `respell`, every character is escaped again, so that no "&", "<" or line end can combine with new text.
Replacements changesTo(QStringView html, const std::vector<Piece>& pieces, const QString& wanted, bool respell) {
    std::vector<Piece> shown;
    std::copy_if(pieces.begin(), pieces.end(), std::back_inserter(shown),
                 [](const Piece& piece) { return !piece.text.isEmpty(); });
    const std::vector<std::optional<int>> places = placesIn(wanted, shown);

    Replacements changes;
    int written = 0;
    // New text goes where text was removed, and otherwise after the preceding character.
    int spot = 0;
    bool spotIsFixed = false;
    const auto writeUpTo = [&](int end) {
        if (end > written)
            changes.push_back({{spot, spot}, escapedForHtml(wanted.sliced(written, end - written))});
    };
    auto place = places.begin();
    for (const Piece& piece : pieces) {
        if (piece.text.isEmpty()) {
            // Typing after a link does not lengthen it.
            if (!spotIsFixed && spot == piece.range.begin && hasAt(html, spot, u"</"))
                spot = piece.range.end;
            if (respell && !piece.isMarkup)
                changes.push_back({piece.range, {}});
        } else if (const std::optional<int> at = *place++) {
            writeUpTo(*at);
            if (respell)
                replaceMinimally(changes, html, piece.range, escapedForHtml(piece.text));
            written = *at + static_cast<int>(piece.text.size());
            spot = piece.range.end;
            spotIsFixed = false;
        } else {
            if (!std::exchange(spotIsFixed, true))
                spot = piece.range.begin;
            changes.push_back({piece.range, {}});
        }
    }
    writeUpTo(static_cast<int>(wanted.size()));
    return changes;
}

} // namespace

QString textOfHtml(QStringView html) {
    QString text;
    for (const Piece& piece : piecesOf(html))
        text += piece.text;
    return text;
}

Replacements editHtmlText(QStringView html, const QString& wanted) {
    const std::vector<Piece> pieces = piecesOf(html);
    const Replacements least = changesTo(html, pieces, wanted, false);
    return textOfHtml(applied(html, least)) == wanted ? least : changesTo(html, pieces, wanted, true);
}

QStringList markupInHtml(QStringView html) {
    QStringList markup;
    for (const Piece& piece : piecesOf(html)) {
        if (piece.isMarkup && !hasAt(html, piece.range.begin, u"</"))
            markup += piece.range.in(html).toString();
    }
    return markup;
}

} // namespace boardmark::prose
