#include "model/mentions/go_mentions.h"

#include "model/games/rules.h"
#include "model/go/sequence.h"
#include "model/mentions/go_references.h"
#include "model/text/pattern.h"
#include "model/text/tr.h"
#include "model/tree/post_tree.h"

#include <map>

namespace boardmark::go {
namespace {

constexpr int none = Mention::none;
/// A move is looked for in this many diagrams before and after a paragraph's own, which keeps the time linear.
constexpr int furthestDiagram = 60;

/// What prose can refer to in one diagram.
struct Content {
    std::vector<Move> moves;
    /// Those with a letter or mark.
    std::vector<std::pair<Cell, Point>> points;
};

struct Target {
    int diagram = none;
    int step = 0;
    Move move;
    /// 0 for the paragraph's own diagram, 1 for its line, and 2 for a line that it branches from.
    int distance = 0;
};

/// A paragraph's references, and the diagram that it is about.
struct Commentary {
    int paragraph = 0;
    const Vocabulary* vocabulary = nullptr;
    std::vector<Reference> references;
    /// The diagrams on either side of it.
    int before = none;
    int after = none;
    int subject = none;
    bool isSubjectDoubtful = false;
};

/// Cyrillic letters that are typed for the Latin ones on a board.
QChar inLatin(QChar letter) {
    const qsizetype index = QStringView(u"авсе").indexOf(letter.toLower());
    return index < 0 ? QString(letter).normalized(QString::NormalizationForm_KC).front().toLower()
                     : QStringView(u"abce")[index];
}

class GoResolver {
public:
    GoResolver(const PostWords& post, Mentions& mentions) : m_post(post), m_mentions(mentions) {}

    void run() {
        readParagraphs();
        if (m_commentaries.empty())
            return;
        readDiagrams();
        chooseSubjects();
        for (const Commentary& commentary : m_commentaries)
            place(commentary);
    }

private:
    int count() const { return static_cast<int>(m_post.figures.size()); }
    int ifGo(int diagram) const {
        return diagram >= 0 && diagram < count() && m_post.figures[diagram].game == Game::Go ? diagram : none;
    }
    const MappedParagraph& paragraphOf(const Commentary& commentary) const {
        return m_post.paragraphs[commentary.paragraph];
    }

    void readParagraphs() {
        const Vocabulary* vocabulary = &Vocabulary::all().front();
        for (int index = 0; index < std::ssize(m_post.paragraphs); ++index) {
            const MappedParagraph& paragraph = m_post.paragraphs[index];
            const int before = ifGo(paragraph.diagramsBefore - 1);
            const int after = paragraph.isInDiagram() ? none : ifGo(paragraph.diagramsBefore);
            if ((before == none && after == none) || paragraph.kind == MappedParagraph::Kind::Code)
                continue;
            vocabulary = &Vocabulary::of(paragraph.text, *vocabulary);
            std::vector<Reference> references = referencesIn(paragraph, *vocabulary);
            if (paragraph.kind == MappedParagraph::Kind::Caption && !references.empty() && isLabel(references.front()))
                m_labels[{references.front().isFigure, references.front().number}].push_back(before);
            if (!references.empty())
                m_commentaries.push_back({index, vocabulary, std::move(references), before, after});
        }
    }

    static bool isLabel(const Reference& reference) {
        return reference.kind == Reference::Kind::Diagram && reference.words.begin <= 1;
    }

    void readDiagrams() {
        m_contents.resize(count());
        for (int index = 0; index < count(); ++index) {
            if (ifGo(index) == none) {
                m_tree.append(nullptr);
                continue;
            }
            const boardmark::Diagram parsed = m_post.diagramAt(index);
            const auto& diagram = std::get<Diagram>(parsed);
            m_tree.append(historyOf(parsed));
            m_contents[index].moves = movesOf(diagram);
            for (const Cell cell : CellsOf(diagram.points)) {
                if (const Point& point = diagram.points[cell]; point.label || point.mark != Mark::None)
                    m_contents[index].points.emplace_back(cell, point);
            }
        }
    }

    /// By its caption, or by its place in the post if no caption has a number.
    int diagramNamed(const Reference& name, int near) const {
        if (m_labels.empty())
            return ifGo(name.number - 1);
        const auto found = m_labels.find({name.isFigure, name.number});
        if (found == m_labels.end())
            return none;
        // Each chapter may count from 1.
        const std::vector<int>& all = found->second;
        const auto next = std::ranges::lower_bound(all, near);
        return next == all.end() || (next != all.begin() && near - next[-1] <= *next - near) ? next[-1] : *next;
    }

    std::optional<Target> moveIn(int diagram, int number, int distance) const {
        const std::vector<Move>& moves = m_contents[diagram].moves;
        const auto found = std::ranges::lower_bound(moves, number, {}, &Move::number);
        if (found == moves.end() || found->number != number)
            return std::nullopt;
        return Target{diagram, static_cast<int>(found - moves.begin()) + 1, *found, distance};
    }

    /// The moves with a number that can be meant under a diagram, the likeliest first.
    std::vector<Target> movesNumbered(int number, int diagram) const {
        std::vector<Target> targets;
        const auto search = [&](std::optional<int> at, int distance, auto step) {
            for (int tried = 0; at && tried < furthestDiagram; at = step(*at), ++tried) {
                if (const std::optional<Target> target = moveIn(*at, number, *at == diagram ? 0 : distance))
                    return targets.push_back(*target);
            }
        };
        const auto previous = [&](int at) { return m_tree.previousOf(at); };
        const auto next = [&](int at) { return m_tree.nextOf(at); };
        search(diagram, 1, previous);
        search(next(diagram), 1, next);
        for (int at = diagram, tried = 0; m_tree.parentLinkOf(at) && tried < furthestDiagram; ++tried) {
            const bool branches = !previous(at);
            at = m_tree.parentLinkOf(at)->parent;
            if (branches && targets.size() < 2) {
                search(at, 2, previous);
                search(next(at), 2, next);
            }
        }
        return targets;
    }

    static bool agrees(const Reference& reference, const Target& target) {
        return reference.color == Stone::None || reference.color == target.move.color;
    }

    std::vector<Cell> cellsOf(const Reference& reference, const Commentary& commentary, int diagram) const {
        const bool isLetter = reference.kind == Reference::Kind::Letter;
        const QChar letter = isLetter ? inLatin(paragraphOf(commentary).text[reference.value.begin]) : QChar();
        std::vector<Cell> cells;
        for (const auto& [cell, point] : m_contents[diagram].points) {
            const bool isMarked = point.mark != Mark::None && !point.isTerritory() &&
                                  (reference.mark == Mark::None || reference.mark == point.mark) &&
                                  (reference.color == Stone::None || reference.color == point.stone);
            if (isLetter ? point.label.character() != 0 && inLatin(point.labelText().front()) == letter : isMarked)
                cells.push_back(cell);
        }
        return cells;
    }

    /// How well a paragraph's references fit a diagram.
    int fitOf(const Commentary& commentary, int diagram) const {
        int fit = 0;
        for (const Reference& reference : commentary.references) {
            if (reference.diagram || reference.isDoubtful)
                continue;
            if (reference.kind == Reference::Kind::Letter || reference.kind == Reference::Kind::Marks)
                fit += cellsOf(reference, commentary, diagram).empty() ? 0 : 3;
            if (reference.kind != Reference::Kind::Move)
                continue;
            const std::vector<Target> targets = movesNumbered(reference.number, diagram);
            const auto right = std::ranges::find_if(targets, [&](const Target& t) { return agrees(reference, t); });
            fit += right == targets.end() ? 0 : 3 - right->distance;
        }
        return fit;
    }

    /// The diagram that a paragraph's place or words point to. `none` if both sides fit alike.
    int evidentSubject(const Commentary& commentary) const {
        if (commentary.before == none || commentary.after == none)
            return std::max(commentary.before, commentary.after);
        const MappedParagraph& paragraph = paragraphOf(commentary);
        const auto rank = [&](int diagram) {
            const PostWords::Figure& figure = m_post.figures[diagram];
            const int fit = fitOf(commentary, diagram);
            return std::tuple(fit > 0, figure.section == paragraph.section, paragraph.isQuoted && figure.isQuoted, fit,
                              diagram == commentary.after && paragraph.text.endsWith(u':'));
        };
        const auto before = rank(commentary.before);
        const auto after = rank(commentary.after);
        return before == after ? none : before > after ? commentary.before : commentary.after;
    }

    /// Authors keep to one side, so the paragraphs that are clear decide the others.
    void chooseSubjects() {
        int below = 0;
        int above = 0;
        for (Commentary& commentary : m_commentaries) {
            commentary.subject = evidentSubject(commentary);
            if (commentary.subject != none && !paragraphOf(commentary).isInDiagram() &&
                !paragraphOf(commentary).text.endsWith(u':') && fitOf(commentary, commentary.subject) > 0)
                ++(commentary.subject == commentary.before ? below : above);
        }
        for (Commentary& commentary : m_commentaries) {
            if (commentary.subject != none)
                continue;
            commentary.subject = above > below ? commentary.after : commentary.before;
            commentary.isSubjectDoubtful = 2 * std::min(above, below) > std::max(above, below);
        }
    }

    /// Whether nothing but the diagram's own caption stands between it and a paragraph.
    bool isBeside(const Commentary& commentary) const {
        const int step = commentary.subject == commentary.before ? -1 : 1;
        const int other = commentary.paragraph + step;
        return paragraphOf(commentary).isInDiagram() || other < 0 || other >= std::ssize(m_post.paragraphs) ||
               m_post.paragraphs[other].isInDiagram() ||
               m_post.paragraphs[other].diagramsBefore != paragraphOf(commentary).diagramsBefore;
    }

    void place(const Commentary& commentary) {
        const MappedParagraph& paragraph = paragraphOf(commentary);
        const size_t first = m_mentions.all.size();
        for (const Reference& reference : commentary.references) {
            const int subject = reference.diagram
                                    ? diagramNamed(commentary.references[*reference.diagram], commentary.subject)
                                    : commentary.subject;
            Mention mention{.range = paragraph.sourceRangeOf(reference.words),
                            .paragraph = commentary.paragraph,
                            .words = reference.words,
                            .value = reference.value,
                            .colorWord = reference.colorWord,
                            .isDoubtful = !reference.diagram && commentary.isSubjectDoubtful,
                            .subject = subject,
                            .number = reference.number,
                            .vocabulary = commentary.vocabulary};
            if (resolve(mention, reference, commentary))
                m_mentions.all.push_back(std::move(mention));
        }
        const std::span own = std::span(m_mentions.all).subspan(first);
        const bool namesAnything = std::ranges::any_of(own, [](const Mention& mention) {
            return mention.isPlaced() && !mention.isDoubtful && mention.kind != Mention::Kind::Color;
        });
        for (Mention& mention : own) {
            // Other people's words stay as they are, and colours far from a diagram may be about the players.
            const bool isQuotation =
                paragraph.isQuoted && mention.isPlaced() && !m_post.figures[mention.diagram].isQuoted;
            const bool isLoose = mention.kind == Mention::Kind::Color && !namesAnything && !isBeside(commentary);
            mention.isDoubtful = mention.isDoubtful || isQuotation || isLoose;
        }
    }

    /// False if the reference turns out to be none.
    bool resolve(Mention& mention, const Reference& reference, const Commentary& commentary) {
        switch (reference.kind) {
        case Reference::Kind::Move: return resolveMove(mention, reference, commentary);
        case Reference::Kind::Color:
            mention.kind = Mention::Kind::Color;
            mention.diagram = mention.subject;
            break;
        case Reference::Kind::Diagram:
            mention.kind = Mention::Kind::Diagram;
            mention.isDoubtful = false;
            mention.diagram = diagramNamed(reference, commentary.subject);
            mention.isFigure = reference.isFigure;
            mention.isLabel = paragraphOf(commentary).isInDiagram() && isLabel(reference);
            break;
        default: resolvePoints(mention, reference, commentary);
        }
        return mention.isPlaced();
    }

    void resolvePoints(Mention& mention, const Reference& reference, const Commentary& commentary) {
        mention.kind = Mention::Kind::Points;
        for (const int diagram : {mention.subject, commentary.before, commentary.after}) {
            if (mention.cells.empty() && diagram != none && mention.subject != none) {
                mention.cells = cellsOf(reference, commentary, diagram);
                mention.diagram = mention.cells.empty() ? none : diagram;
            }
        }
        if (reference.kind == Reference::Kind::Letter && !reference.isDoubtful && !mention.isPlaced() &&
            mention.subject != none && !mention.isDoubtful)
            reportLetter(mention, commentary);
        mention.isDoubtful = mention.isDoubtful || reference.isDoubtful;
    }

    /// The fix is the diagram's one letter that the paragraph does not mention.
    void reportLetter(const Mention& mention, const Commentary& commentary) {
        const MappedParagraph& paragraph = paragraphOf(commentary);
        const QChar written = paragraph.text[mention.value.begin];
        constexpr size_t mostReferences = 200;
        if (inLatin(written).unicode() > u'z' || commentary.references.size() > mostReferences)
            return;
        QString spare;
        for (const auto& [cell, point] : m_contents[mention.subject].points)
            spare += point.label.character() != 0 && point.labelText().front().isLetter() ? point.labelText().toLower()
                                                                                          : QString();
        for (const Reference& other : commentary.references) {
            if (other.kind == Reference::Kind::Letter)
                spare.remove(inLatin(paragraph.text[other.value.begin]));
        }
        report(mention, Tr::tr("Diagram %1 has no letter “%2”.").arg(mention.subject + 1).arg(written),
               {mention.value, spare.size() != 1   ? QString()
                               : written.isUpper() ? spare.toUpper()
                                                   : spare});
    }

    bool resolveMove(Mention& mention, const Reference& reference, const Commentary& commentary) {
        const bool isNamed = reference.color != Stone::None && !reference.resemblesPoint && !reference.isDoubtful;
        const std::vector<Target> targets =
            mention.subject == none ? std::vector<Target>() : movesNumbered(reference.number, mention.subject);
        const auto right = std::ranges::find_if(targets, [&](const Target& t) { return agrees(reference, t); });
        if (targets.empty() || (right == targets.end() && !isNamed))
            return isNamed;
        const Target& target = right == targets.end() ? targets.front() : *right;
        mention.diagram = target.diagram;
        mention.step = target.step;
        if (target.move.cell)
            mention.cells = {*target.move.cell};
        mention.isDoubtful = mention.isDoubtful || reference.isDoubtful || &target != targets.data() ||
                             (reference.resemblesPoint && namesPoints(commentary)) ||
                             (reference.isDiagramDoubtful && mention.subject != commentary.subject);
        if (right == targets.end() && !mention.isDoubtful)
            reportColor(mention, target, commentary);
        markBounds(mention, reference, paragraphOf(commentary));
        return true;
    }

    /// Whether a paragraph has coordinates such as "Q16", and no moves such as "W12".
    bool namesPoints(const Commentary& commentary) {
        static const Pattern point(QStringLiteral(R"(\b[AC-HJ-MO-RT]1?\d\b)"));
        static const Pattern move(QStringLiteral(R"(\bW\d)"));
        const QString& text = paragraphOf(commentary).text;
        if (std::exchange(m_checkedParagraph, commentary.paragraph) != commentary.paragraph)
            m_namesPoints = point.foundIn(text) && !move.match(text).hasMatch();
        return m_namesPoints;
    }

    void markBounds(Mention& last, const Reference& reference, const MappedParagraph& paragraph) {
        if (!reference.endsRange || !paragraph.isInDiagram() || m_mentions.all.empty() || last.diagram != last.subject)
            return;
        Mention& first = m_mentions.all.back();
        if (first.paragraph == last.paragraph && first.diagram == last.diagram && first.step == 1 &&
            last.step == std::ssize(m_contents[last.diagram].moves)) {
            first.bound = Mention::Bound::First;
            last.bound = Mention::Bound::Last;
            first.isDoubtful = last.isDoubtful = false;
        }
    }

    void reportColor(Mention& mention, const Target& target, const Commentary& commentary) {
        const QString message = target.move.color == Stone::Black ? Tr::tr("Move %1 of diagram %2 is Black's.")
                                                                  : Tr::tr("Move %1 of diagram %2 is White's.");
        report(mention, message.arg(mention.number).arg(target.diagram + 1),
               {mention.colorWord, commentary.vocabulary->otherColor(paragraphOf(commentary).at(mention.colorWord))});
        // The number may be what is wrong.
        mention.isDoubtful = true;
    }

    void report(const Mention& mention, const QString& message, const Replacement& fix) {
        m_mentions.problems.push_back(
            warningAbout(m_post.paragraphs[mention.paragraph], mention.words, message, {fix}, m_post.source));
    }

    const PostWords& m_post;
    Mentions& m_mentions;
    std::vector<Commentary> m_commentaries;
    std::vector<Content> m_contents;
    PostTree m_tree;
    /// The diagrams whose captions start with "Dia. 2", by whether they are figures and by number.
    std::map<std::pair<bool, int>, std::vector<int>> m_labels;
    int m_checkedParagraph = none;
    bool m_namesPoints = false;
};

} // namespace

void resolveMentions(const PostWords& post, Mentions& mentions) {
    if (std::ranges::any_of(post.figures, [](const PostWords::Figure& figure) { return figure.game == Game::Go; }))
        GoResolver(post, mentions).run();
}

QString numberLike(QStringView old, int number) {
    const auto zero = static_cast<char16_t>(old.front().unicode() - old.front().digitValue());
    QString digits = QString::number(number).rightJustified(old.front() == zero ? old.size() : 0, u'0');
    for (QChar& digit : digits)
        digit = QChar(zero + digit.digitValue());
    return digits;
}

} // namespace boardmark::go
