#include "parsers/records/ascii/ascii_line.h"

#include "model/board/grid.h"
#include "parsers/notation/games/common.h"

#include <algorithm>

namespace boardmark::ascii {
namespace {

bool consistsOf(QStringView text, QStringView allowed) {
    return std::ranges::all_of(text, [&](QChar c) { return allowed.contains(c) || isBlank(c); });
}

bool isFrame(QStringView text) {
    return consistsOf(text, u"+-_=|>") && text.count(u'-') + text.count(u'_') + text.count(u'=') >= 2;
}

/// Brackets mark the last move and `>` quotes a mail.
bool isGap(QChar character) {
    return isBlank(character) || QStringView(u"()<>").contains(character);
}

/// The symbols up to any remark beside the board. Empty if the line is something else.
std::vector<Symbol> symbolsOf(QStringView text) {
    constexpr int mostDigits = 3;
    constexpr int remarkGap = 3;
    // A row may have a number and a bar on both sides.
    constexpr size_t mostSymbols = maxBoardSide + 4;
    std::vector<Symbol> symbols;
    qsizetype spacing = 0;
    for (const QChar* at = text.begin(); symbols.size() <= mostSymbols;) {
        const QChar* begin = std::find_if_not(at, text.end(), isGap);
        const qsizetype gap = begin - at;
        if (begin == text.end() || (symbols.size() > 2 && gap >= spacing + remarkGap))
            return symbols;
        spacing = gap;
        const bool digits = isAsciiDigit(*begin);
        const bool letters = isAsciiLetter(*begin);
        const auto continues = digits ? isAsciiDigit : isAsciiLetter;
        at = digits || letters ? std::find_if_not(begin, text.end(), continues) : begin + 1;
        const QStringView word(begin, at);
        if (digits && word.size() <= mostDigits) {
            symbols.push_back({.number = word.toInt()});
        } else if ((letters && word.size() == 1) || consistsOf(word, u"XOxo.+,#@|·")) {
            for (const QChar character : word.left(mostSymbols + 1))
                symbols.push_back({character.unicode()});
        } else {
            const bool ended =
                symbols.size() > 2 && (gap > 1 || symbols.back().isNumber() || symbols.back().character == u'|');
            return ended ? symbols : std::vector<Symbol>();
        }
    }
    // The row is too wide for a board. Keep enough of it to report that.
    symbols.resize(mostSymbols + 1);
    return symbols;
}

/// The column of the first letter, if the symbols are consecutive letters.
std::optional<int> firstColumnOf(const std::vector<Symbol>& symbols) {
    const auto isRunOf = [&](QStringView alphabet) {
        const auto indexOf = [&](Symbol symbol) { return alphabet.indexOf(QChar(symbol.character).toUpper()); };
        const qsizetype first = indexOf(symbols.front());
        qsizetype expected = first;
        const bool run = std::ranges::all_of(symbols, [&](Symbol s) { return indexOf(s) == expected++; });
        return run && first >= 0 ? std::optional(static_cast<int>(first)) : std::nullopt;
    };
    const std::optional<int> usual = isRunOf(u"ABCDEFGHJKLMNOPQRSTUVWXYZ");
    return usual ? usual : isRunOf(u"ABCDEFGHIJKLMNOPQRSTUVWXYZ");
}

} // namespace

Line Line::of(QStringView text) {
    if (isFrame(text))
        return {Kind::Frame};
    std::vector<Symbol> symbols = symbolsOf(text);
    if (symbols.size() < 2)
        return {};
    if (const std::optional<int> first = firstColumnOf(symbols))
        return {.kind = Kind::Letters, .firstColumn = *first, .columns = static_cast<int>(symbols.size())};
    return {Kind::Row, std::move(symbols)};
}

} // namespace boardmark::ascii
