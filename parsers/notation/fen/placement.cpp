#include "parsers/notation/fen/placement.h"

#include "model/text/searching.h"
#include "model/text/tr.h"

#include <algorithm>
#include <array>

namespace boardmark::fen {
namespace {

using chess::Code;

constexpr int longestRank = 1'000'000;

/// Calls `visit(range, squares)` for each letter or number of the rank at `at`, and returns where the rank ends.
template <typename Visit>
int walkRank(QStringView text, int at, Digits digits, Visit visit) {
    while (at < text.size() && slashAt(text, at) == 0) {
        const int begin = at++;
        int squares = 1;
        if (isAsciiDigit(text[begin])) {
            squares = text[begin].unicode() - u'0';
            for (; digits == Digits::Number && at < text.size() && isAsciiDigit(text[at]); ++at)
                squares = std::min(squares * 10 + text[at].unicode() - u'0', longestRank);
        } else if (at < text.size() && (text[begin].isHighSurrogate() ? text[at].isLowSurrogate() : text[at] == u'~')) {
            // Crazyhouse marks a promoted piece with a tilde.
            ++at;
        }
        visit(TextRange{begin, at}, squares);
    }
    return at;
}

Shape shapeWith(QStringView placement, Digits digits) {
    std::array<int, maxBoardSide + 2> ranksOfLength{};
    Shape shape{.digits = digits};
    for (int at = 0;; at += slashAt(placement, at)) {
        int length = 0;
        at = walkRank(placement, at, digits,
                      [&](TextRange, int squares) { length = std::min(length + squares, maxBoardSide + 1); });
        ++shape.ranks;
        const int count = ++ranksOfLength[length];
        if (count > shape.regularRanks || (count == shape.regularRanks && length == 8)) {
            shape.regularRanks = count;
            shape.files = length;
        }
        if (at == placement.size())
            return shape;
    }
}

QString emptiesText(int count, Digits digits) {
    QString text;
    for (; digits == Digits::Separate && count > 9; count -= 5)
        text += u'5';
    return count > 0 ? text + QString::number(count) : text;
}

QString squaresText(const Grid<Code>& squares, int y, int first, int last, Digits digits) {
    QString text;
    int empties = 0;
    for (int x = first; x <= last; ++x) {
        if (const Code code = squares[{x, y}]; code.empty()) {
            ++empties;
        } else {
            const QChar letter = QLatin1Char(code.first);
            text += emptiesText(std::exchange(empties, 0), digits) + (code.isWhite() ? letter.toUpper() : letter);
        }
    }
    return text + emptiesText(empties, digits);
}

class PlacementReader {
public:
    PlacementReader(QStringView source, QSize size, Digits digits)
        : m_text(source), m_placement{{size.width(), size.height()}, {size.width(), size.height()}, digits} {}

    Placement read(int begin) {
        const int rows = m_placement.squares.rows();
        const TextRange whole{begin, static_cast<int>(m_text.size())};
        std::fill(m_placement.cells.begin(), m_placement.cells.end(), TextRange{whole.end, whole.end});
        int ranks = 0;
        for (int at = begin;; at += slashAt(m_text, at)) {
            at = ranks < rows ? readRank(at, ranks) : walkRank(m_text, at, m_placement.digits, [](TextRange, int) {});
            ++ranks;
            if (at == whole.end)
                break;
        }
        if (ranks != rows)
            fail(whole, Tr::tr("The number of ranks is %1, but the board has %2.").arg(ranks).arg(rows));
        return std::move(m_placement);
    }

private:
    void fail(TextRange range, const QString& message, std::optional<Fix> fix = {}) {
        m_placement.problems.push_back({range, Severity::Error, message, std::move(fix)});
        if (m_placement.editable)
            m_placement.editable = failure(message);
    }

    int readRank(int begin, int y) {
        const int files = m_placement.squares.columns();
        int x = 0;
        const int end = walkRank(m_text, begin, m_placement.digits, [&](TextRange token, int squares) {
            for (int file = x; file < std::min(x + squares, files); ++file)
                m_placement.cells[{file, y}] = token;
            if (x < files && !isAsciiDigit(m_text[token.begin]))
                readPiece(token, {x, y});
            x = std::min(x + squares, longestRank);
        });
        if (x != files) {
            const int rank = m_placement.squares.rows() - y;
            fail({begin, end}, Tr::tr("Rank %1 has %2 squares instead of %3.").arg(rank).arg(x).arg(files),
                 separatedDigits({begin, end}));
        }
        return end;
    }

    void readPiece(TextRange token, Cell cell) {
        const Code code = m_placement.squares[cell] = codeOfLetter(m_text[token.begin]);
        if (code.pieceType())
            return;
        const QString message = Tr::tr("“%1” is not a piece.").arg(token.in(m_text));
        if (code.empty())
            fail(token, message);
        else
            m_placement.problems.push_back({token, Severity::Warning, message});
    }

    /// A fix for a rank that would be right if "10" meant ten.
    std::optional<Fix> separatedDigits(TextRange rank) const {
        if (shapeWith(rank.in(m_text), Digits::Number).files != m_placement.squares.columns())
            return std::nullopt;
        QString text;
        walkRank(m_text, rank.begin, Digits::Number, [&](TextRange token, int squares) {
            text += squares > 1 ? emptiesText(squares, Digits::Separate) : token.in(m_text).toString();
        });
        return Fix::write(rank, text);
    }

    QStringView m_text;
    Placement m_placement;
};

} // namespace

int slashAt(QStringView text, int at) {
    if (at < text.size() && text[at] == u'/')
        return 1;
    return hasAt(text, at, u"%2f") ? 3 : 0;
}

Shape shapeOf(QStringView placement) {
    const auto isRegular = [](const Shape& shape) {
        return shape.regularRanks == shape.ranks && shape.files <= maxBoardSide;
    };
    const Shape usual = shapeWith(placement, Digits::Number);
    if (isRegular(usual))
        return usual;
    // Some programs write a 1 for each empty square.
    const Shape separate = shapeWith(placement, Digits::Separate);
    return isRegular(separate) && !placement.contains(u'0') ? separate : usual;
}

Placement readPlacement(QStringView source, TextRange range, QSize size, Digits digits) {
    return PlacementReader(source.first(range.end), size, digits).read(range.begin);
}

QString writePlacement(const Grid<Code>& squares, Digits digits, QStringView slash) {
    QString text;
    for (int y = 0; y < squares.rows(); ++y) {
        text += y > 0 ? slash : QStringView();
        text += squaresText(squares, y, 0, squares.columns() - 1, digits);
    }
    return text;
}

void patchPlacement(Replacements& replacements, QStringView source, const Placement& old, const Grid<Code>& wanted) {
    for (int y = 0; y < wanted.rows(); ++y) {
        int first = wanted.columns();
        int last = -1;
        for (int x = 0; x < wanted.columns(); ++x) {
            if (old.squares[{x, y}] != wanted[{x, y}]) {
                first = std::min(first, x);
                last = x;
            }
        }
        if (last < 0)
            continue;
        // A number is rewritten whole, and a cleared square merges with the empty ones beside it.
        const auto widened = [&](int x, int step) {
            const bool cleared = wanted[{x, y}].empty();
            for (Cell next(x + step, y); wanted.contains(next); next.rx() += step) {
                if (!(cleared && wanted[next].empty()) && old.cells[next] != old.cells[{x, y}])
                    break;
                x = next.x();
            }
            return x;
        };
        first = widened(first, -1);
        last = widened(last, 1);
        replaceMinimally(replacements, source, {old.cells[{first, y}].begin, old.cells[{last, y}].end},
                         squaresText(wanted, y, first, last, old.digits));
    }
}

Code codeOfLetter(QChar letter) {
    const char16_t unit = letter.unicode();
    const bool white = unit >= u'A' && unit <= u'Z';
    // These would make "dl", "ul" and "ud", which are arrows.
    if (!(white || (unit >= u'a' && unit <= u'z')) || unit == u'D' || unit == u'U' || unit == u'u')
        return {};
    return Code::piece(static_cast<char>(white ? unit - u'A' + u'a' : unit), white);
}

bool hasLetter(Code code) {
    const QChar letter = QLatin1Char(code.first);
    return codeOfLetter(code.isWhite() ? letter.toUpper() : letter) == code;
}

} // namespace boardmark::fen
