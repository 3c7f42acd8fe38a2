#include "model/games/description.h"
#include "model/post/lines.h"
#include "parsers/editing/inserting.h"
#include "parsers/editing/moving.h"
#include "parsers/editing/rewriting.h"
#include "parsers/registry/dialects.h"
#include "tests/support/fixtures.h"
#include "tests/support/laws.h"
#include "tests/support/random_post.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>
#include <QTextStream>

namespace boardmark::testing {
namespace {

#define VERIFY_STEP(condition) QVERIFY(reported(condition))

QString occupiedCells(const Diagram& diagram) {
    QString cells = QString::number(diagram.index());
    for (const Cell cell : CellsOf(areaOf(diagram)))
        cells += isOccupied(diagram, cell) ? u' ' + cellNumbers(cell) : QString();
    return cells;
}

/// Runs random edits on a random post, and keeps its own account of what the post must then hold.
class StructuralRound {
public:
    explicit StructuralRound(quint32 seed)
        : m_seed(seed), m_random(seed), m_spellings(allSpellings()[seed % allSpellings().size()]) {
        RandomPost post = randomPost(m_random, m_spellings);
        m_text = m_before = post.text;
        m_spans = scanAll(m_text);
        m_words = proseWords();
        for (const PlacedDiagram& placed : post.diagrams)
            m_known.push_back({occupiedCells(placed.diagram), placed.hostMarkup, placed.comment});
    }

    void run() {
        constexpr int edits = 8;
        check();
        for (int i = 0; i < edits && !m_known.empty() && !m_broken; ++i) {
            m_before = m_text;
            m_words = proseWords();
            m_movedProse = m_movedLinks = false;
            edit();
            if (!m_broken)
                check();
        }
    }

private:
    struct Known {
        QString cells;
        /// Nothing once the place is no longer the one it was put in.
        std::optional<HostMarkup> hostMarkup;
        QString comment;
    };

    /// Qt Test would cut the texts short.
    bool reported(bool holds) {
        m_broken = m_broken || !holds;
        if (!holds)
            QTextStream(stdout) << QString("seed %1, %2 in %3:\n%4\n--- gave:\n%5\n")
                                       .arg(m_seed)
                                       .arg(m_action, m_spellings.dialect, m_before, m_text);
        return holds;
    }

    Post post() const { return {m_text, m_spans, dialectNamed(QString(m_spellings.dialect))}; }
    int anyDiagram() { return m_random.bounded(static_cast<int>(m_known.size())); }

    QStringList proseWords() const {
        QString prose = m_text;
        for (const Span& span : m_spans)
            prose.replace(span.range.begin, span.range.length(), QString(span.range.length(), u' '));
        QStringList words;
        static const QRegularExpression word(R"(w\d+)");
        for (const QRegularExpressionMatch& match : word.globalMatch(prose))
            words += match.captured();
        return words;
    }

    /// Each word is there once, and in its old order unless the edit moved a passage. A link's text goes wherever its
    /// diagram does.
    bool proseIsIntact() const {
        QStringList before = m_words;
        QStringList after = proseWords();
        static const QRegularExpression linkText(R"(w\d+(?=\]|\[/url|</a>))");
        for (const QRegularExpressionMatch& match : linkText.globalMatch(m_movedLinks ? m_before : QString())) {
            if (before.removeAll(match.captured()) > 0 && after.removeAll(match.captured()) == 0)
                return false;
        }
        return m_movedProse ? differsByOneSwap(before, after) : before == after;
    }

    /// Only the limits that the manual states may refuse an edit.
    bool take(const QString& action, const Result<Patch>& patch) {
        m_action = patch ? action : action + ": " + patch.error();
        if (!patch) {
            [&] {
                VERIFY_STEP(patch.error().contains("address of a link") ||
                            patch.error().contains("template, link or comment"));
            }();
            return false;
        }
        m_text = applied(m_text, patch->replacements());
        m_spans = scanAll(m_text);
        return true;
    }

    void edit() {
        const int index = anyDiagram();
        Selection selection{index};
        if (chance(m_random, 20)) {
            selection.resize(m_known.size());
            std::iota(selection.begin(), selection.end(), 0);
        }
        const QString which = selection.size() > 1 ? " all" : " " + QString::number(index + 1);
        switch (m_random.bounded(9)) {
        case 0: take("tidy" + which, tidyDiagrams(post(), selection)); break;
        case 1: {
            const Format& target = *pick(m_random, allFormats());
            if (take("convert to " + target.id() + which, convertDiagrams(post(), selection, target)))
                forgetCommentsThatLeadOn();
            break;
        }
        case 2: return remove(selection, which);
        case 3: return duplicate(selection, which);
        case 4: return insert(index);
        case 5: return move(index, anyDiagram(), false);
        case 6: return move(index, std::min(index + 1, static_cast<int>(m_known.size()) - 1), true);
        default: return move(index, anyDiagram(), true);
        }
    }

    void remove(const Selection& selection, const QString& which) {
        if (!take("delete" + which, removeDiagrams(post(), selection)))
            return;
        for (auto index = selection.rbegin(); index != selection.rend(); ++index)
            m_known.erase(m_known.begin() + *index);
    }

    void duplicate(const Selection& selection, const QString& which) {
        if (!take("duplicate" + which, duplicateDiagrams(post(), selection)))
            return;
        m_movedLinks = true;
        for (auto index = selection.rbegin(); index != selection.rend(); ++index)
            m_known.insert(m_known.begin() + *index + 1, {m_known[*index].cells});
    }

    void insert(int current) {
        const Diagram diagram = numberedDiagram(pick(m_random, {Game::Go, Game::Chess}), 63);
        const bool inProse = chance(m_random, 50);
        const int caret =
            inProse ? m_random.bounded(static_cast<int>(m_text.size()) + 1) : m_spans[current].range.begin;
        const Result<Patch> patch = insertExcerpt(post(), {caret, current}, {.passages = {{diagram}}});
        if (!take(QString("insert at %1 with %2 current").arg(caret).arg(current + 1), patch))
            return;
        const int place = patch->changedDiagrams.at(0);
        // The caret may well be between a diagram and its comment.
        if (inProse && place > 0)
            m_known[place - 1].comment.clear();
        m_known.insert(m_known.begin() + place,
                       {occupiedCells(diagram), inProse ? std::nullopt : std::optional(HostMarkup::Open)});
    }

    void move(int from, int to, bool withProse) {
        const QString action =
            QString("move %1 to %2 %3").arg(from + 1).arg(to + 1).arg(withProse ? "with prose" : "alone");
        if (!take(action, withProse ? movePassage(post(), from, to) : moveDiagram(post(), from, to)))
            return;
        (withProse ? m_movedProse : m_movedLinks) = true;
        Known moved = m_known[from];
        m_known.erase(m_known.begin() + from);
        // A table is only layout, and a diagram may leave it.
        if (moved.hostMarkup == HostMarkup::Table)
            moved.hostMarkup.reset();
        m_known.insert(m_known.begin() + to, moved);
        for (int index = std::min(from, to); !withProse && from != to && index <= std::max(from, to); ++index)
            m_known[index] = {m_known[index].cells,
                              m_known[index].hostMarkup == HostMarkup::Link ? m_known[index].hostMarkup : std::nullopt};
        if (!withProse)
            forgetCommentsThatLeadOn();
    }

    /// Markup that needs lines of its own can leave its comment at the start of the next diagram's sentence.
    void forgetCommentsThatLeadOn() {
        for (int index = 1; index < post().count(); ++index) {
            const int begin = m_spans[index].range.begin;
            const TextRange line{lineStart(m_text, begin), begin};
            if (line.begin > m_spans[index - 1].range.end && line.in(m_text).contains(m_known[index - 1].comment))
                m_known[index - 1].comment.clear();
        }
    }

    void check() {
        VERIFY_STEP(m_spans.size() == m_known.size());
        VERIFY_STEP(proseIsIntact());
        for (int index = 0; index < post().count(); ++index) {
            const Known& known = m_known[index];
            const TextRange range = m_spans[index].range;
            const int next =
                index + 1 < post().count() ? m_spans[index + 1].range.begin : static_cast<int>(m_text.size());
            const QString following = TextRange{range.end, next}.in(m_text).toString();
            VERIFY_STEP(occupiedCells(post().parse(index).diagram) == known.cells);
            VERIFY_STEP(post().parse(index).problems.empty());
            VERIFY_STEP(!known.hostMarkup ||
                        isEnclosedBy(*known.hostMarkup, m_spellings, m_text, range.begin, range.end));
            VERIFY_STEP(known.comment.isEmpty() || following.contains(QRegularExpression(known.comment + "\\b")));
        }
    }

    quint32 m_seed;
    QRandomGenerator m_random;
    const Spellings& m_spellings;
    QString m_text;
    std::vector<Span> m_spans;
    QString m_before;
    QString m_action = "nothing";
    QStringList m_words;
    bool m_movedProse = false;
    bool m_movedLinks = false;
    std::vector<Known> m_known;
    bool m_broken = false;
};

} // namespace

bool differsByOneSwap(QStringList before, QStringList after) {
    if (before.size() != after.size())
        return false;
    while (!before.isEmpty() && before.first() == after.first()) {
        before.removeFirst();
        after.removeFirst();
    }
    while (!before.isEmpty() && before.last() == after.last()) {
        before.removeLast();
        after.removeLast();
    }
    // What is left must be A B C before, and C B A after.
    const qsizetype size = before.size();
    for (qsizetype a = 1; a < size; ++a) {
        if (!std::equal(before.cbegin(), before.cbegin() + a, after.cend() - a))
            continue;
        for (qsizetype c = 1; a + c <= size; ++c) {
            if (std::equal(before.cend() - c, before.cend(), after.cbegin()) &&
                std::equal(before.cbegin() + a, before.cend() - c, after.cbegin() + c))
                return true;
        }
    }
    return size == 0;
}

void checkNeighboursStay() {
    for (int seed = 1; seed <= rounds(400) && !QTest::currentTestFailed(); ++seed)
        StructuralRound(seed).run();
}

} // namespace boardmark::testing
