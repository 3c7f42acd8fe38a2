#include "parsers/markup/latex/running_game.h"

#include "model/chess/fields.h"
#include "model/chess/notation.h"
#include "model/chess/piece_letters.h"
#include "model/mentions/chess_lines.h"
#include "model/text/pattern.h"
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

/// xskak calls a game without an id "game".
QString gameId(const QString& id) {
    return id == u"game" ? QString() : id;
}

/// Castling is two moves.
QString squaresOf(const chess::Position& before, const chess::Position& after) {
    const chess::Diagram old = before.diagram();
    const chess::Diagram now = after.diagram();
    QStringList moves;
    for (const Cell to : CellsOf(now.squares)) {
        const chess::Code piece = now.squares[to];
        if (piece.empty() || piece == old.squares[to])
            continue;
        const auto isOrigin = [&](Cell from) {
            const chess::Code left = old.squares[from];
            return now.squares[from].empty() && !left.empty() && left.isWhite() == piece.isWhite() &&
                   (left == piece || left.first == 'p');
        };
        for (const Cell from : CellsOf(old.squares)) {
            if (isOrigin(from))
                moves.insert(piece.first == 'k' ? 0 : moves.size(),
                             old.board.squareName(from) + u'-' + old.board.squareName(to));
        }
    }
    return moves.join(u',');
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
    return isAmong(name,
                   u"newgame newchessgame resumechessgame mainline hidemoves storegame restoregame loadgame xskakset");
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
    else if (name == u"xskakset")
        m_cursor = moved(m_cursor, argument.toString());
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
    const QMap<QString, QString> values = lookUp(keys, {}).values;
    m_games[m_id] = m_game;
    m_id = gameId(valueIn(keys, u"id"));
    const QString board = "\\chessboard[" + keys + u']';
    // The game has its own start and size, so of the defaults only the language counts.
    const QString language = valueIn(context.defaults, u"language");
    const BoardState state(board, {.defaults = language.isEmpty() ? QString() : "language=" + language,
                                   .game = fenText(chess::Position::start().diagram()),
                                   .styles = context.styles,
                                   .values = values});
    const Parsed parsed = state.parsed();
    chess::Diagram diagram = state.diagram;
    diagram.squares = state.position;
    if (const QString id = valueIn(keys, u"moveid"); id.size() > 1 && id.chopped(1).toInt() > 0) {
        diagram = chess::withField(diagram, chess::Turn, id.endsWith(u'b') ? "b" : "w");
        diagram = chess::withField(diagram, chess::MoveNumber, id.chopped(1));
    }
    setUp(diagram, parsed.editable || parsed.explicitPositionEdit ? QString() : parsed.editable.error());
    m_cursor = {m_id, plyOf(m_game.positions.constFirst())};
}

void RunningGame::resume(const QString& keys) {
    m_games[m_id] = m_game;
    const QString id = valueIn(keys, u"id");
    m_id = id.isEmpty() ? m_id : gameId(id);
    m_game = m_games.value(m_id, m_game);
    if (const QString variation = valueIn(keys, u"newvar"); !variation.isEmpty())
        m_id = variation;
    m_cursor.id = m_id;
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

RunningGame::Game RunningGame::gameNamed(const QString& id) const {
    return id == m_id ? m_game : m_games.value(id);
}

RunningGame::Cursor RunningGame::moved(Cursor cursor, const QString& keys) const {
    constexpr int unknown = -1'000'000;
    for (const Key& key : keysIn(keys, {0, static_cast<int>(keys.size())})) {
        const QString value = key.value.in(keys).trimmed().toString();
        if (key.name == u"id" || (key.name == u"lastmoveid" && !value.isEmpty()))
            cursor.id = gameId(value);
        const Game game = gameNamed(cursor.id);
        const bool isLast = key.name == u"lastmoveid" || (key.name == u"moveid" && value.contains(u"{lastmoveid}"));
        if (isLast)
            cursor.ply = game.positions.empty() || !game.fault.isEmpty() ? unknown : plyOf(game.positions.last()) - 1;
        else if (key.name == u"id" || (key.name == u"moveid" && value.contains(u"{initmoveid}")))
            cursor.ply = game.positions.empty() ? unknown : plyOf(game.positions.first());
        else if (key.name == u"moveid")
            cursor.ply = value.endsWith(u'w') || value.endsWith(u'b')
                             ? 2 * (value.chopped(1).toShort() - 1) + (value.endsWith(u'b') ? 1 : 0)
                             : unknown;
        else if (key.name == u"stepmoveid")
            cursor.ply = std::clamp(cursor.ply + (value.isEmpty() ? 1 : value.toShort()), unknown, -unknown);
    }
    return cursor;
}

RunningGame::Lookup RunningGame::lookUp(QStringView text, const QString& keys) const {
    static const Pattern getter(QStringLiteral(R"(\\xskakget(game)?\s*\{(\w+)\})"));
    Lookup lookup;
    if (!text.contains(u"\\xskakget"))
        return lookup;
    const Cursor cursor = moved(m_cursor, keys);
    const Game game = gameNamed(cursor.id);
    const QList<chess::Position>& positions = game.positions;
    const qsizetype before = positions.empty() ? -2 : cursor.ply - plyOf(positions.first());
    const auto fenAt = [&](qsizetype index) {
        return index >= 0 && index < positions.size() ? fenText(positions[index].diagram()) : QString();
    };
    const bool isMove = before >= 0 && before + 1 < positions.size();
    const QString move = isMove ? squaresOf(positions[before], positions[before + 1]) : QString();
    const QHash<QString, QString> known{{"nextfen", fenAt(before + 1)},
                                        {"pastfen", isMove ? fenAt(before) : QString()},
                                        {"initfen", fenAt(0)},
                                        {"lastfen", game.fault.isEmpty() ? fenAt(positions.size() - 1) : QString()},
                                        {"move", move},
                                        {"movefrom", Pattern("-..").replacedIn(move, {})},
                                        {"moveto", Pattern("..-").replacedIn(move, {})}};
    for (const QRegularExpressionMatch& match : getter.globalMatch(text.toString())) {
        if (const QString value = known.value(match.captured(2)); !value.isEmpty())
            lookup.values[match.captured()] = value;
        else if (match.capturedView(2).endsWith(u"fen"))
            lookup.fault = game.fault;
    }
    return lookup;
}

QString RunningGame::fen() const {
    return m_game.positions.empty() ? QString() : fenText(m_game.positions.last().diagram());
}

} // namespace boardmark::latex
