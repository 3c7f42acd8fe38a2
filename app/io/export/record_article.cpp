#include "app/io/export/record_article.h"

#include "app/io/export/diagram_sources.h"
#include "model/games/description.h"
#include "model/games/rules.h"
#include "model/post/block_builder.h"
#include "model/text/pattern.h"
#include "model/text/tr.h"
#include "parsers/exercises/record_exercises.h"

namespace boardmark {
namespace {

using article::Block;
using article::Frame;

/// Old records break their comments at a fixed width. Those lines are joined, but not the lines of a list or a chat.
QString unwrapped(const QString& paragraph) {
    static const Pattern inSentence(QStringLiteral(R"((?<=[^\n]{45})(?<![.!?:])\n(?=\p{Ll}+ ))"));
    static const Pattern afterFullLine(QStringLiteral(R"((?<=[^\n]{45})\n)"));
    return 3 * inSentence.countIn(paragraph) >= paragraph.count(u'\n') ? afterFullLine.replacedIn(paragraph, " ")
                                                                       : paragraph;
}

/// What the games of an article have in common, which is then said once at the top.
struct SharedHeading {
    /// Such as "Rook endings: ", before the names of a study's chapters.
    QString title;
    QString byline;
    int gameCount = 0;

    explicit SharedHeading(const Excerpt& excerpt) {
        QStringList titles;
        QStringList bylines;
        for (int index = -1; index < std::ssize(excerpt.passages); ++index) {
            for (const Prose::Part& part :
                 (index < 0 ? excerpt.introduction : excerpt.passages[index].leadIn).parts()) {
                if (part.style == Prose::Style::Heading || part.style == Prose::Style::Byline)
                    (part.style == Prose::Style::Heading ? titles : bylines) += part.text;
            }
        }
        gameCount = static_cast<int>(titles.size());
        for (qsizetype end = 0; gameCount > 1 && (end = titles.front().indexOf(u": ", end) + 2) > 1;) {
            if (std::ranges::all_of(titles,
                                    [&](const QString& own) { return own.startsWith(titles.front().first(end)); }))
                title = titles.front().first(end);
        }
        if (!title.isEmpty() && bylines.count(bylines.value(0)) == gameCount)
            byline = bylines.front();
    }
};

/// Writes the blocks, and a plain text for them to have their positions in, so that mentions are found as in any post.
class RecordArticle {
public:
    explicit RecordArticle(SharedHeading shared) : m_shared(std::move(shared)) {
        if (!m_shared.title.isEmpty())
            addParagraph(m_shared.title.chopped(2), {.style = Prose::Style::Heading}, true);
        if (!m_shared.byline.isEmpty())
            addParagraph(m_shared.byline, {.style = Prose::Style::Byline}, true);
        m_level = m_shared.gameCount > 1 ? 2 : 1;
    }

    void addProse(const Prose& prose) {
        for (Prose::Part part : prose.parts()) {
            if (part.style == Prose::Style::Byline && part.text == m_shared.byline)
                continue;
            if (part.style == Prose::Style::Heading) {
                part.text.remove(0, m_shared.title.size());
                endSolution();
                ++m_section;
            }
            if (part.style == Prose::Style::MainLine)
                startSolution();
            indent(part.style == Prose::Style::SideLine);
            static const Pattern emptyLine(QStringLiteral(R"(\n\s*\n)"));
            const QStringList paragraphs = emptyLine.split(withLineFeeds(part.text).trimmed());
            for (const QString& paragraph : paragraphs)
                addParagraph(unwrapped(paragraph), part, &paragraph == &paragraphs.front());
        }
    }

    void addDiagram(const CommentedDiagram& passage, bool isProblem) {
        isProblem ? endSolution() : startSolution();
        m_isBeforeSolution = isProblem;
        indent(passage.isSideLine);
        const int position = static_cast<int>(m_source.size());
        m_builder.add(Block{
            .kind = Block::Kind::Diagram, .position = position, .number = static_cast<int>(m_words.figures.size())});
        m_words.figures.push_back({gameOf(passage.diagram), position, m_section});
        m_source += u'\n';
        note({.runs = {{captionTextOf(passage.diagram)}}}).kind = MappedParagraph::Kind::Caption;
    }

    void endSolution() {
        m_builder.closeTo(0);
        m_isBeforeSolution = false;
    }

    WholePost finish(const DiagramSource& diagrams) && {
        WholePost post{std::move(m_builder).finish(), diagrams};
        post.mentions = [words = std::move(m_words), source = std::move(m_source), diagrams] {
            PostWords own = words;
            own.source = source;
            own.diagramAt = [&](int index) { return diagrams.at(index).diagram; };
            return resolveMentions(std::move(own));
        };
        return post;
    }

private:
    void startSolution() {
        if (std::exchange(m_isBeforeSolution, false)) {
            indent(false);
            m_builder.open({.kind = Frame::Kind::Hidden, .position = static_cast<int>(m_source.size())},
                           Tr::tr("Solution"));
        }
    }

    void indent(bool on) {
        const std::vector<Frame>& frames = m_builder.frames();
        const bool isOn = !frames.empty() && frames.back().kind == Frame::Kind::Indent;
        if (isOn && !on)
            m_builder.closeTo(frames.size() - 1);
        else if (on && !isOn)
            m_builder.open({.kind = Frame::Kind::Indent, .position = static_cast<int>(m_source.size())});
    }

    /// Adds a block's runs to the source, and to the paragraphs that are searched for mentions.
    MappedParagraph& note(Block block) {
        for (article::Run& run : block.runs) {
            run.position = static_cast<int>(m_source.size());
            m_source += run.text;
        }
        m_source += u'\n';
        MappedParagraph& paragraph = m_words.paragraphs.emplace_back(block, m_source);
        paragraph.diagramsBefore = static_cast<int>(m_words.figures.size());
        paragraph.section = m_section;
        return paragraph;
    }

    void addParagraph(QString text, const Prose::Part& part, bool isFirst) {
        using Style = Prose::Style;
        const article::TextStyle style{.bold = part.style == Style::MainLine, .italic = part.style == Style::Byline};
        Block block{.kind = part.style == Style::Heading ? Block::Kind::Heading : Block::Kind::Paragraph};
        const Block::Role role = style.bold                      ? Block::Role::MainLine
                                 : style.italic                  ? Block::Role::Byline
                                 : part.style == Style::SideLine ? Block::Role::SideLine
                                                                 : Block::Role::Text;
        m_builder.startBlock(block.kind, block.kind == Block::Kind::Heading || style.italic ? m_level : 0, role);
        int position = static_cast<int>(m_source.size());
        if (isFirst && !part.stone.isEmpty()) {
            text = text.sliced(text.indexOf(u':') + 1);
            block.runs.push_back({part.stone, {}, position, article::Run::Kind::Stone});
            m_builder.add(block.runs.back());
            position += static_cast<int>(part.stone.size());
        }
        block.runs.push_back({text, style});
        note(block);
        // The indent shows a side line, so its own brackets are left out.
        const int opening = part.opens ? 1 : 0;
        for (const QStringView line : QStringView(text).sliced(opening).chopped(part.closes ? 1 : 0).tokenize(u'\n')) {
            if (line.begin() > text.cbegin() + opening)
                m_builder.breakLine({});
            m_builder.addWords(line, position + static_cast<int>(line.begin() - text.cbegin()), style);
        }
    }

    SharedHeading m_shared;
    /// Of the headings.
    int m_level = 1;
    article::BlockBuilder m_builder;
    QString m_source;
    PostWords m_words;
    int m_section = 0;
    bool m_isBeforeSolution = false;
};

/// The problem of a game whose first diagram is its start position, if it is one.
std::optional<Exercise> problemOf(const RecordPart& part, const Diagram& first) {
    if (part.selection.kind != RecordSelection::Kind::Commentary || moveCount(first) > 0)
        return std::nullopt;
    const Excerpt start =
        part.record->excerpt({.game = part.selection.game, .kind = RecordSelection::Kind::Position, .last = 0});
    const auto* own = std::get_if<chess::Diagram>(&first);
    if (start.passages.empty() ||
        (own && own->squares != std::get<chess::Diagram>(start.passages.front().diagram).squares))
        return std::nullopt;
    const std::vector<Exercise> exercises = exercisesOf(part);
    const bool isProblem = exercises.size() == 1 && exercises.front().solution() &&
                           !exercises.front().solution()->moves.isEmpty() &&
                           (part.record->holdsProblems() || isMeantToBeSolved(exercises.front()));
    return isProblem ? std::optional(croppedToContent(exercises.front())) : std::nullopt;
}

} // namespace

WholePost wholePostOf(const Excerpt& excerpt, const std::vector<RecordPart>& parts) {
    RecordArticle article((SharedHeading(excerpt)));
    article.addProse(excerpt.introduction);
    std::vector<Diagram> diagrams;
    std::vector<Exercise> problems;
    std::map<int, ParentLink> links;
    for (int index = 0, part = -1; index < std::ssize(excerpt.passages); ++index) {
        const CommentedDiagram& passage = excerpt.passages[index];
        const bool startsPart = std::exchange(part, passage.part) != passage.part;
        std::optional<Exercise> problem =
            startsPart && !parts.empty() ? problemOf(parts[part], passage.diagram) : std::nullopt;
        if (problem)
            problems.emplace_back(std::move(*problem)).source = index;
        if (passage.follows)
            links[index] = {index - passage.follows->distance, passage.follows->after};
        if (startsPart)
            article.endSolution();
        article.addProse(passage.leadIn);
        article.addDiagram(passage, problem.has_value());
        diagrams.push_back(passage.diagram);
        article.addProse(passage.prose);
    }
    WholePost post = std::move(article).finish(diagramsOf(std::move(diagrams)));
    post.problems = [problems] { return problems; };
    post.parentLinks = std::move(links);
    return post;
}

} // namespace boardmark
