#include "parsers/markup/latex/running_game.h"

#include "model/chess/fields.h"
#include "model/chess/notation.h"
#include "model/chess/piece_letters.h"
#include "model/text/searching.h"
#include "model/text/tr.h"
#include "parsers/prose/latex/commands.h"

namespace boardmark::latex {
namespace {

QString valueIn(const QString& keys, QStringView name) {
    QString value;
    for (const Key& key : keysIn(keys, {0, static_cast<int>(keys.size())}))
        value = key.name == name ? key.value.in(keys).trimmed().toString() : value;
    return value;
}

/// "19b"
QString moveIdOf(const chess::Position& position) {
    return QString::number(position.moveNumber()) + (position.whiteToMove() ? u'w' : u'b');
}

/// The words outside comments, commands and their arguments, without move numbers.
std::vector<QStringView> wordsOf(QStringView moves) {
    std::vector<QStringView> words;
    int depth = 0;
    for (int at = 0; at < moves.size();) {
        int end = at + 1;
        if (const std::optional<int> unread = prose::endOfCommentOrVerbatim(moves, at)) {
            end = *unread;
        } else if (moves[at] == u'\\') {
            end += std::max(static_cast<int>(prose::latexCommandAt(moves, at).size()), 1);
        } else if (moves[at].isLetterOrNumber()) {
            while (end < moves.size() && !moves[end].isSpace() && !QStringView(u".{}\\%$~").contains(moves[end]))
                ++end;
            if (const QStringView word = TextRange{at, end}.in(moves);
                depth == 0 && (word[0].isLetter() || word.startsWith(u"0-0")))
                words.push_back(word);
        }
        depth += (moves[at] == u'{') - (moves[at] == u'}');
        at = end;
    }
    return words;
}

} // namespace

bool RunningGame::isCommand(QStringView name) {
    return isAmong(name, u"newgame newchessgame resumechessgame mainline hidemoves storegame restoregame loadgame");
}

void RunningGame::take(QStringView text, const Context& context) {
    const QStringView name = prose::latexCommandAt(text, 0);
    int at = prose::pastLatexSpace(text, 1 + static_cast<int>(name.size()));
    const std::optional<TextRange> options = hasAt(text, at, u"[") ? prose::latexGroupAt(text, at) : std::nullopt;
    at = options ? prose::pastLatexSpace(text, options->end + 1) : at;
    const QString keys = options ? options->in(text).toString() : QString();
    // A board command among the moves cuts the text short of the closing brace.
    const QStringView argument =
        hasAt(text, at, u"{")
            ? prose::latexGroupAt(text, at).value_or(TextRange{at + 1, static_cast<int>(text.size())}).in(text)
            : QStringView();
    if (name == u"newgame" || name == u"newchessgame")
        start(keys, context);
    else if (name == u"resumechessgame")
        resume(keys);
    else if (name == u"storegame" && !m_game.positions.empty())
        m_stored[argument.toString()] = {{m_game.positions.last()}, m_game.fault};
    else if (name == u"restoregame" && m_stored.contains(argument.toString()))
        m_game = m_stored.value(argument.toString());
    else if (name == u"restoregame" || name == u"loadgame")
        setUp({}, unknownPositionMessage(QStringLiteral("\\%1{%2}").arg(name, argument)));
    else if (name != u"storegame")
        play(argument);
}

void RunningGame::setUp(const chess::Diagram& diagram, const QString& fault) {
    m_game = {{chess::Position::of(diagram).value_or(chess::Position::start())}, fault};
}

void RunningGame::start(const QString& keys, const Context& context) {
    m_games[m_id] = m_game;
    m_id = valueIn(keys, u"id");
    const QString board = "\\chessboard[" + keys + u']';
    // The game has its own start and size, so of the defaults only the language counts.
    const QString language = valueIn(context.defaults, u"language");
    const BoardState state(board, {.defaults = language.isEmpty() ? QString() : "language=" + language,
                                   .game = fenText(chess::Position::start().diagram()),
                                   .styles = context.styles});
    const Parsed parsed = state.parsed();
    chess::Diagram diagram = state.diagram;
    diagram.squares = state.position;
    if (const QString id = valueIn(keys, u"moveid"); id.size() > 1 && id.chopped(1).toInt() > 0) {
        diagram = chess::withField(diagram, chess::Turn, id.endsWith(u'b') ? "b" : "w");
        diagram = chess::withField(diagram, chess::MoveNumber, id.chopped(1));
    }
    setUp(diagram, parsed.editable || parsed.explicitPositionEdit ? QString() : parsed.editable.error());
}

void RunningGame::resume(const QString& keys) {
    m_games[m_id] = m_game;
    const QString id = valueIn(keys, u"id");
    m_id = id.isEmpty() ? m_id : id;
    m_game = m_games.value(m_id, m_game);
    if (const QString variation = valueIn(keys, u"newvar"); !variation.isEmpty())
        m_id = variation;
    const QString wanted = valueIn(keys, u"moveid");
    for (qsizetype index = 0; !wanted.isEmpty() && index < m_game.positions.size(); ++index) {
        if (moveIdOf(m_game.positions.at(index)) == wanted)
            m_game = {m_game.positions.first(index + 1)};
    }
}

void RunningGame::play(QStringView moves) {
    // Bounds the history, since resuming a game copies it.
    constexpr qsizetype mostPositions = 1000;
    if (m_game.positions.empty())
        setUp(chess::Position::start().diagram());
    for (const QStringView word : wordsOf(moves)) {
        if (!m_game.fault.isEmpty())
            return;
        chess::Position position = m_game.positions.constLast();
        chess::ReadMove read = chess::readMove(position, word);
        const chess::ReadMove::Outcome inEnglish = read.outcome;
        for (const chess::PieceLetters& letters : chess::allPieceLetters().subspan(1)) {
            if (read.outcome != chess::ReadMove::Outcome::Legal && letters.coversWord(word))
                read = chess::readMove(position, letters.inEnglish(word));
        }
        if (read.outcome != chess::ReadMove::Outcome::Legal) {
            m_game.fault = Tr::tr("The game that this board shows stops early.") + u' ' +
                           chess::moveError(inEnglish, chess::numberPrefix(position) + word.left(24).toString());
            return;
        }
        chess::play(position, read.move);
        if (m_game.positions.size() == mostPositions)
            m_game.positions.removeFirst();
        m_game.positions += position;
    }
}

QString RunningGame::fen() const {
    return m_game.positions.empty() ? QString() : fenText(m_game.positions.last().diagram());
}

} // namespace boardmark::latex
