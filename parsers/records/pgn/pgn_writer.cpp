#include "parsers/records/pgn/pgn_writer.h"

#include "model/chess/fields.h"
#include "model/chess/notation.h"
#include "model/chess/overlays.h"
#include "model/games/description.h"
#include "model/mentions/chess_style.h"
#include "model/text/pattern.h"
#include "model/text/tr.h"
#include "parsers/api/capabilities.h"

namespace boardmark::pgn {
namespace {

using chess::Lines;

/// PGN has no escapes, and reads "[%" as a command.
QString escapedComment(QString text) {
    return text.replace(u'{', u'(')
        .replace(u'}', u')')
        .replace(QStringLiteral("[%"), QStringLiteral("[ %"))
        .simplified();
}

QString tagsOf(const QString& event, const chess::Position& start, bool isReversed) {
    const QString name = QString(event).replace(u'\\', "\\\\").replace(u'"', "\\\"");
    QString tags =
        "[Event \"" + (name.isEmpty() ? "?" : name) +
        "\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n[Black \"?\"]\n[Result \"*\"]\n";
    if (const QString fen = *fenOf(start.diagram()); fen != fenOf(chess::Position::start().diagram()))
        tags += "[SetUp \"1\"]\n[FEN \"" + fen + "\"]\n";
    return tags + (isReversed ? "[Orientation \"black\"]\n\n" : "\n");
}

/// The sign for a diagram, with its highlights and arrows.
QString commandsOf(const chess::Diagram& diagram) {
    QString commands = QStringLiteral("[#]");
    for (const bool arrows : {false, true}) {
        QStringList names;
        for (const chess::Overlay& overlay : diagram.overlays.items) {
            if (overlay.isArrow() == arrows && (arrows || overlay.from == overlay.to))
                names += nameOf(overlay);
        }
        if (!names.isEmpty())
            commands += (arrows ? " [%cal " : " [%csl ") + names.join(u',') + u']';
    }
    return commands;
}

/// In lines of at most 79 characters, none of which starts with the escape sign "%".
QString wrapped(const QString& movetext) {
    constexpr qsizetype longest = 79;
    QString text;
    qsizetype lineStart = 0;
    for (const QString& word : movetext.split(u' ', Qt::SkipEmptyParts)) {
        const bool breaks =
            text.size() - lineStart + word.size() >= longest && !QStringView(u"%[").contains(word.front());
        text += text.isEmpty() ? "" : breaks ? "\n" : " ";
        lineStart = breaks ? text.size() : lineStart;
        text += word;
    }
    return text;
}

class PostConverter {
public:
    PostConverter(const Mentions& mentions, const std::function<Diagram(int)>& diagramAt)
        : m_mentions(mentions), m_lines(mentions.lines), m_diagramAt(diagramAt), m_notes(m_lines.count()) {}

    Markup run() && {
        std::vector<std::vector<const Mention*>> byParagraph(m_mentions.paragraphs.size());
        for (const Mention& mention : m_mentions.all) {
            if (mention.node != Lines::none)
                byParagraph[mention.paragraph].push_back(&mention);
        }
        for (size_t index = 0; index < byParagraph.size(); ++index) {
            passDiagrams(m_mentions.paragraphs[index].diagramsBefore);
            readParagraph(m_mentions.paragraphs[index], byParagraph[index]);
        }
        passDiagrams(static_cast<int>(m_mentions.diagramNodes.size()));
        QStringList games;
        for (const int root : m_roots)
            games += tagsOf(m_title, m_lines.positionOf(root), m_notes[root].isReversed) +
                     wrapped(comment(m_notes[root].after) + lineFrom(root, true) + " *");
        return {games.join(u"\n\n"), m_losses};
    }

private:
    struct Notes {
        bool isReached = false;
        QString before;
        QString signs;
        QString after;
        bool isReversed = false;
    };

    static void append(QString& comment, QStringView words) {
        if (std::ranges::any_of(words, [](QChar c) { return c.isLetterOrNumber(); }))
            comment += u' ' + escapedComment(words.toString());
    }
    static QString comment(const QString& text) { return text.isEmpty() ? text : " {" + text.trimmed() + u'}'; }
    QString& currentComment() { return m_current == Lines::none ? m_introduction : m_notes[m_current].after; }

    void reach(int node) {
        m_current = node;
        for (; node != Lines::none && !std::exchange(m_notes[node].isReached, true); node = m_lines.parentOf(node)) {
            if (m_lines.parentOf(node) == Lines::none) {
                m_roots.push_back(node);
                m_notes[node].after = std::exchange(m_introduction, {});
            }
        }
    }

    void passDiagrams(int count) {
        for (; m_passed < count; ++m_passed) {
            const DiagramNode& link = m_mentions.diagramNodes[m_passed];
            const Diagram diagram = m_diagramAt(m_passed);
            const auto lose = [&](const QString& loss) {
                m_losses += Tr::tr("Diagram %1: %2").arg(m_passed + 1).arg(loss);
            };
            if (link.node == Lines::none) {
                lose(gameOf(diagram) == Game::Go ? Tr::tr("This diagram is of the other game, and is left out.")
                                                 : Tr::tr("Moves are played on the 8×8 board, with the usual pieces."));
                continue;
            }
            const auto& position = std::get<chess::Diagram>(diagram);
            if (link.disagrees)
                lose(Tr::tr("It differs from the position after its moves, which is written instead."));
            if (std::ranges::any_of(position.squares, [](chess::Code code) { return code.markType() != nullptr; }))
                lose(Tr::tr("PGN has only arrows and highlights, so its other marks are left out."));
            reach(link.node);
            m_notes[m_lines.pathTo(link.node).front()].isReversed |= position.reversed;
            currentComment() += u' ' + commandsOf(position);
        }
    }

    /// A run that brings new moves becomes movetext. Any other stays in its sentence.
    void readParagraph(const MappedParagraph& paragraph, std::span<const Mention* const> mentions) {
        static const Pattern signs(QStringLiteral(R"(^ ?([!?]{1,2}))"));
        if (paragraph.kind == MappedParagraph::Kind::Heading && m_title.isEmpty() && m_roots.empty() &&
            mentions.empty()) {
            m_title = paragraph.text.simplified();
            return;
        }
        int at = 0;
        while (!mentions.empty()) {
            const std::span run(mentions.begin(), std::find_if(mentions.begin() + 1, mentions.end(),
                                                               [](const Mention* next) { return !next->followsOn; }));
            mentions = mentions.subspan(run.size());
            const auto firstNew =
                std::ranges::find_if(run, [&](const Mention* m) { return !m_written.contains(m->node); });
            if (paragraph.kind == MappedParagraph::Kind::Caption || paragraph.kind == MappedParagraph::Kind::Footnote) {
                const int current = m_current;
                reach(run.back()->node);
                m_current = current == Lines::none ? m_current : current;
                continue;
            }
            for (const Mention* mention : firstNew == run.end() ? run.first(0) : run) {
                addWordsBefore(mention->node, paragraph, {at, std::max(at, mention->words.begin)});
                reach(mention->node);
                m_written += mention->node;
                const QRegularExpressionMatch match = signs.match(paragraph.text.mid(mention->words.end, 3));
                m_notes[m_current].signs = match.hasMatch() ? match.captured(1) : m_notes[m_current].signs;
                at = std::max(at, mention->words.end + static_cast<int>(match.capturedLength()));
            }
        }
        append(currentComment(), withoutLooseEnds(QStringView(paragraph.text).mid(at)));
    }

    /// Without the brackets and full stops that belonged to the moves on either side.
    static QStringView withoutLooseEnds(QStringView words) {
        while (!words.isEmpty() && (words.front().isSpace() || QStringView(u").,;]").contains(words.front())))
            words = words.sliced(1);
        while (!words.isEmpty() && (words.back().isSpace() || QStringView(u"([").contains(words.back())))
            words.chop(1);
        return words;
    }

    /// The sentence that leads to a move stays before it, even if that starts a variation.
    void addWordsBefore(int node, const MappedParagraph& paragraph, TextRange words) {
        const int parent = m_lines.parentOf(node);
        int split = words.end;
        if (!m_written.contains(node) && m_current != Lines::none &&
            (parent != m_current || m_lines.nextOf(parent) != node))
            split = std::max(words.begin, paragraph.sentenceAround({words.end, words.end + 1}).begin);
        if (const qsizetype closer = paragraph.at({split, words.end}).lastIndexOf(u')'); closer >= 0)
            split += static_cast<int>(closer) + 1;
        append(currentComment(), withoutLooseEnds(paragraph.at({words.begin, split})));
        append(m_notes[node].before, withoutLooseEnds(paragraph.at({split, words.end})));
    }

    QString moveAt(int node, bool needsNumber) const {
        const chess::Position& before = m_lines.positionOf(m_lines.parentOf(node));
        const Notes& notes = m_notes[node];
        const bool isNumbered = needsNumber || before.whiteToMove() || !notes.before.isEmpty();
        return comment(notes.before) + u' ' + (isNumbered ? numberPrefix(before) + u' ' : QString()) +
               chess::MoveStyle().textOf(before, m_lines.moveOf(node)) + notes.signs + comment(notes.after);
    }

    /// The moves after a node.
    QString lineFrom(int node, bool needsNumber) const {
        QString text;
        for (int next = 0; (next = m_lines.nextOf(node)) != Lines::none; node = next) {
            text += moveAt(next, needsNumber);
            for (const int other : std::span(m_lines.childrenOf(node)).subspan(1))
                text += " (" + moveAt(other, true).trimmed() + lineFrom(other, !m_notes[other].after.isEmpty()) + u')';
            needsNumber = m_lines.childrenOf(node).size() > 1 || !m_notes[next].after.isEmpty();
        }
        return text;
    }

    const Mentions& m_mentions;
    const Lines& m_lines;
    const std::function<Diagram(int)>& m_diagramAt;
    std::vector<Notes> m_notes;
    std::vector<int> m_roots;
    QSet<int> m_written;
    QString m_title;
    QString m_introduction;
    int m_current = Lines::none;
    int m_passed = 0;
    QStringList m_losses;
};

class PgnTreeWriter final : public Writer, public LineWriter {
public:
    QString id() const override { return QStringLiteral("pgn-tree"); }
    QString title() const override { return Tr::tr("PGN of the whole post"); }
    Game game() const override { return Game::Chess; }
    QString fileSuffix() const override { return QStringLiteral("pgn"); }

    Markup convert(const Diagram& diagram) const override {
        const std::function<Diagram(int)> diagramAt = [&](int) { return diagram; };
        const Captions captions = captionsOf(diagram);
        MappedParagraph caption({.runs = {{unstyled(captions.header) + u' ' + unstyled(captions.footer)}}}, {});
        caption.kind = MappedParagraph::Kind::Caption;
        caption.diagramsBefore = 1;
        return convertLines(
            resolveMentions({.paragraphs = {caption}, .figures = {{Game::Chess}}, .diagramAt = diagramAt}), diagramAt);
    }

    Markup convertLines(const Mentions& mentions, const std::function<Diagram(int)>& diagramAt) const override {
        return PostConverter(mentions, diagramAt).run();
    }
};

} // namespace

const Writer& treeWriter() {
    static const PgnTreeWriter writer;
    return writer;
}

} // namespace boardmark::pgn
