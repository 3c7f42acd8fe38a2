#include "model/mentions/chess_runs.h"

#include "model/chess/notation.h"
#include "model/text/pattern.h"

#include <map>

namespace boardmark::chess {
namespace {

enum Group { Number = 1, Dots, MoveText, ShortCapture };

const Pattern& movePattern() {
    static const Pattern pattern(
        QStringLiteral(R"((?<![\p{Latin}\p{Cyrillic}\d]))"
                       R"((?:([1-9]\d{0,2})(?:((?:\h?[.…]){1,4}(?:\h?[-–](?=\h))?)\s{0,3}|\h))?)"
                       R"(((?:[O0О][-–‑][O0О](?:[-–‑][O0О])?)"
                       R"(|(?:Кр|Kp|[A-ZФЛСК]|[♔-♟]\h?)%1?[1-8]?%2?%1[1-8])"
                       R"(|(?:%1[1-8]?%2?)?%1(?:[18][=/]?[A-ZФЛСК♔-♟]|[1-8]))"
                       R"(|(%1[x:]?%1)))"
                       R"((?=N?(?![\p{Latin}\p{Cyrillic}\d]))(?:#|\+(?![-–−=/]))?))")
            .arg("[a-hасе]", "[-–x:×х]"));
    return pattern;
}

/// Whether the characters between two moves leave them in one run.
bool joinsMoves(QStringView gap, bool isNextNumbered) {
    constexpr qsizetype longest = 16;
    const QString signs = gap.left(longest + 1).toString().remove(QStringLiteral("e.p."));
    const bool endsClause = signs.contains(u',') || signs.contains(u':') || signs.count(u'.') == 1;
    return gap.size() <= longest && (isNextNumbered || !endsClause) && std::ranges::all_of(signs, [](QChar sign) {
               return sign.isSpace() || QStringView(u"!?+#=-–−/±∓∞⩲⩱□.…,:N").contains(sign);
           });
}

class RunReader {
public:
    explicit RunReader(QStringView source) : m_source(source) {}

    void read(const MappedParagraph& paragraph, int index) {
        // A side line may go on after a diagram, but no further than the next heading or main line.
        constexpr int mostParagraphs = 12;
        const bool isProse = paragraph.kind == MappedParagraph::Kind::Prose;
        const bool isAside = paragraph.isInDiagram() || paragraph.kind == MappedParagraph::Kind::Footnote;
        if (!isAside && (!isProse || paragraph.isBoldAt(0) || ++m_paragraphsInBrackets > mostParagraphs))
            m_open.clear();
        const std::vector<int> outside = isAside ? std::exchange(m_open, {}) : std::vector<int>();
        m_reached = 0;
        for (const QRegularExpressionMatch& match : movePattern().globalMatch(paragraph.text))
            take(match, paragraph, index);
        readBrackets(paragraph.text, static_cast<int>(paragraph.text.size()));
        if (isAside)
            m_open = outside;
    }

    /// Brackets that are never closed are none.
    MoveRuns finish() && {
        std::vector<int>& outer = m_runs.outerBrackets;
        const auto closed = [&](int pair) { return pair == MoveRun::none || m_isClosed[pair] ? pair : outer[pair]; };
        for (int& pair : outer)
            pair = closed(pair);
        for (MoveRun& run : m_runs.all)
            run.brackets = closed(run.brackets);
        return std::move(m_runs);
    }

private:
    void readBrackets(QStringView text, int end) {
        constexpr size_t deepest = 32;
        for (int at = std::exchange(m_reached, end); at < end; ++at) {
            const bool isSmiley = at > 1 && QStringView(u":;").contains(text[at - 1]) && text[at - 2].isSpace();
            if (QStringView(u"([{").contains(text[at]) && !isSmiley && m_open.size() < deepest) {
                m_paragraphsInBrackets = 0;
                m_runs.outerBrackets.push_back(m_open.empty() ? MoveRun::none : m_open.back());
                m_open.push_back(static_cast<int>(m_isClosed.size()));
                m_isClosed.push_back(false);
            } else if (QStringView(u")]}").contains(text[at]) && !isSmiley && !m_open.empty()) {
                m_isClosed[m_open.back()] = true;
                m_open.pop_back();
            }
        }
    }

    static int plyOf(const QRegularExpressionMatch& match) {
        const QStringView dots = match.capturedView(Dots).trimmed();
        const bool isBlack = dots.size() > 1 || dots == u"…";
        return match.hasCaptured(Number) ? 2 * (match.capturedView(Number).toInt() - 1) + (isBlack ? 1 : 0)
                                         : MoveRun::none;
    }

    void take(const QRegularExpressionMatch& match, const MappedParagraph& paragraph, int index) {
        const MoveWords move{rangeOf(match, 0), rangeOf(match, MoveText)};
        const int ply = plyOf(match);
        const bool isBold = paragraph.isBoldAt(move.move.begin);
        MoveRun* last = !m_runs.all.empty() && m_runs.all.back().paragraph == index ? &m_runs.all.back() : nullptr;
        const TextRange gap{last ? last->moves.back().move.end : 0, move.words.begin};
        const bool joins = last && joinsMoves(paragraph.at(gap), move.isNumbered()) && last->isBold == isBold;
        constexpr int longestGame = 2000;
        const bool countsOn = joins && last->size() < longestGame &&
                              (!move.isNumbered() || (last->ply != MoveRun::none && ply == last->ply + last->size()));
        // Two letters are a pawn's capture only in a move's place: "de" is also a word.
        if (match.hasCaptured(ShortCapture) &&
            (patternsOf(allPieceLetters().front().inEnglish(match.capturedView(MoveText))).empty() ||
             !(match.hasCaptured(Dots) || (countsOn && last->ply != MoveRun::none))))
            return;
        readBrackets(paragraph.text, move.words.begin);
        if (countsOn)
            return last->moves.push_back(move);
        const QStringView before = paragraph.at(gap).trimmed();
        if (joins && last->ply == MoveRun::none && ply >= last->size()) {
            last->mayResume = true;
            last->ply = ply - last->size();
        }
        const auto isInOneLine = [&] {
            const TextRange between{paragraph.positionOf(gap.begin - 1), paragraph.positionOf(gap.end)};
            return between.length() > 0 && std::ranges::none_of(between.in(m_source), isLineEnd);
        };
        MoveRun run{.paragraph = index, .moves = {move}, .ply = ply, .isBold = isBold};
        run.opensParagraph = !last && std::ranges::none_of(before, [](QChar c) { return c.isLetterOrNumber(); });
        run.isAdjacent = joins && last->moves.front().isNumbered() &&
                         std::ranges::all_of(before, [](QChar c) { return c == u'!' || c == u'?'; }) && isInOneLine();
        run.mayResume = !move.isNumbered() && !before.isEmpty() && QStringView(u")]}").contains(before.back());
        run.lacksDot = move.isNumbered() && !match.hasCaptured(Dots);
        run.brackets = m_open.empty() ? MoveRun::none : m_open.back();
        m_runs.all.push_back(std::move(run));
    }

    QStringView m_source;
    MoveRuns m_runs;
    std::vector<int> m_open;
    std::vector<bool> m_isClosed;
    int m_paragraphsInBrackets = 0;
    int m_reached = 0;
};

} // namespace

MoveRuns runsIn(std::span<const MappedParagraph> paragraphs, QStringView source) {
    RunReader reader(source);
    for (int index = 0; index < std::ssize(paragraphs); ++index) {
        if (paragraphs[index].kind != MappedParagraph::Kind::Game)
            reader.read(paragraphs[index], index);
    }
    return std::move(reader).finish();
}

std::vector<const PieceLetters*> likeliestLetters(const MoveRuns& runs, std::span<const MappedParagraph> paragraphs) {
    std::map<QString, int> uses;
    for (const MoveRun& run : runs.all) {
        for (const MoveWords& move : run.moves) {
            const QChar letter = paragraphs[run.paragraph].text[move.move.begin];
            if (letter.isUpper() && run.ply != MoveRun::none)
                ++uses[letter + QStringLiteral("a1")];
        }
    }
    std::vector<const PieceLetters*> best;
    QStringList readings;
    int most = -1;
    for (const PieceLetters& letters : allPieceLetters()) {
        int covered = 0;
        QString reading;
        for (const auto& [word, count] : uses) {
            covered += letters.coversWord(word) ? count : 0;
            reading += letters.inEnglish(word);
        }
        if (covered > most) {
            best.clear();
            readings.clear();
            most = covered;
        }
        if (covered == most && !readings.contains(reading)) {
            best.push_back(&letters);
            readings += reading;
        }
    }
    return best;
}

} // namespace boardmark::chess
