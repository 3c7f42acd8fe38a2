#include "parsers/notation/sgf/replay.h"

#include "model/go/coordinates.h"
#include "model/text/tr.h"
#include "parsers/notation/games/common.h"
#include "parsers/notation/sgf/figure.h"

namespace boardmark::sgf {
namespace {

QSize declaredSize(const Tree& tree) {
    const Value* size = tree.find(0, "SZ");
    if (!size || tree.raw(*size).trimmed().isEmpty())
        return {go::defaultSize, go::defaultSize};
    const Composed sides = composed(tree.raw(*size));
    return {sides.first.toInt(), sides.second.value_or(sides.first).trimmed().toInt()};
}

} // namespace

std::optional<Problem> unplayableReason(const Tree& tree) {
    if (const QString game = tree.textOf(0, "GM"); !game.isEmpty() && game.toInt() != 1) {
        return Problem{tree.find(0, "GM")->range, Severity::Warning,
                       Tr::tr("This is a record of a game other than Go (GM[%1]).").arg(shortenedForMessage(game))};
    }
    if (const QSize size = declaredSize(tree); size.isEmpty() || std::max(size.width(), size.height()) > maxSide) {
        const Value& value = *tree.find(0, "SZ");
        return Problem{
            value.range, Severity::Error,
            Tr::tr("The board size “%1” is not between 1 and 52.").arg(shortenedForMessage(tree.raw(value)))};
    }
    return std::nullopt;
}

go::Diagram boardOf(const Tree& tree) {
    return go::emptyBoard(declaredSize(tree));
}

go::Stone colorOf(const Value& move) {
    return move.key == key("B") ? go::Stone::Black : go::Stone::White;
}

go::Stone playerIn(QStringView raw) {
    return QStringView(u"Ww2").contains(raw.front()) ? go::Stone::White : go::Stone::Black;
}

std::optional<int> moveNumberIn(const Tree& tree, int node) {
    return numberIn(tree.textOf(node, "MN"));
}

bool isPass(QSize board, QStringView raw) {
    raw = raw.trimmed();
    return raw.isEmpty() || raw.compare(u"pass", Qt::CaseInsensitive) == 0 ||
           (raw.compare(u"tt", Qt::CaseInsensitive) == 0 && !pointOn(board, raw));
}

bool isSetup(const Value& value) {
    return value.key == key("AB") || value.key == key("AW") || value.key == key("AE");
}

bool Replay::addStones(int node) {
    bool changed = false;
    for (const Value& value : m_tree->values(node)) {
        if (!isSetup(value))
            continue;
        go::Stone stone = go::Stone::None;
        if (value.key != key("AE"))
            stone = value.key == key("AB") ? go::Stone::Black : go::Stone::White;
        for (const Cell cell : CellsOf(areaOn(size(), m_tree->raw(value)))) {
            if (m_position.at(cell) != stone) {
                m_position.set(cell, stone);
                changed = true;
            }
        }
    }
    return changed;
}

bool Replay::setUp(int node) {
    const bool changed = addStones(node);
    const std::optional<Cell> taken = stoneUnderMove(node);
    if (taken)
        m_position.set(*taken, go::Stone::None);
    return changed || taken;
}

std::optional<Cell> Replay::stoneUnderMove(int node) const {
    const Value* move = m_tree->moveOf(node);
    const std::optional<Cell> cell = move ? pointOn(size(), m_tree->raw(*move)) : std::nullopt;
    return cell && m_position.at(*cell) != go::Stone::None ? cell : std::nullopt;
}

bool Replay::play(int node) {
    const Value* move = m_tree->moveOf(node);
    if (!move)
        return true;
    if (!isPass(size(), m_tree->raw(*move))) {
        const std::optional<Cell> cell = pointOn(size(), m_tree->raw(*move));
        if (!cell)
            return false;
        m_position.play(*cell, colorOf(*move));
    }
    ++m_moveCount;
    return true;
}

bool Replay::enter(int node) {
    setUp(node);
    return play(node);
}

Problem Replay::faultAt(int node) const {
    const Value& move = *m_tree->moveOf(node);
    const QString number = QString::number(m_moveCount + 1);
    return {
        move.range, Severity::Error,
        Tr::tr("Move %1 is at “%2”, which is not on the board.").arg(number, shortenedForMessage(m_tree->raw(move)))};
}

QString nameOf(QSize board, Cell cell) {
    return go::columnLetters(cell.x()) + QString::number(board.height() - cell.y());
}

int checkLine(const Tree& tree, const go::Diagram& board, std::vector<int>& line, std::vector<Problem>& problems) {
    Replay replay(tree, board);
    for (auto node = line.begin(); node != line.end(); ++node) {
        for (const Value& value : tree.values(*node)) {
            if (!isSetup(value) && !isAnnotation(value))
                continue;
            const QStringView raw = value.key == key("LB") ? composed(tree.raw(value)).first : tree.raw(value);
            if (!raw.isEmpty() && areaOn(replay.size(), raw).isEmpty()) {
                problems.push_back({value.range, Severity::Warning,
                                    Tr::tr("“%1” is not on the board and is skipped.").arg(shortenedForMessage(raw))});
            }
        }
        replay.addStones(*node);
        if (const std::optional<Cell> cell = replay.stoneUnderMove(*node)) {
            problems.push_back({tree.moveOf(*node)->range, Severity::Warning,
                                Tr::tr("Move %1 is at %2, and replaces the stone that is there.")
                                    .arg(QString::number(replay.moveCount() + 1), nameOf(replay.size(), *cell))});
        }
        if (!replay.enter(*node)) {
            problems.push_back(replay.faultAt(*node));
            line.erase(node + 1, line.end());
            break;
        }
    }
    return replay.moveCount();
}

} // namespace boardmark::sgf
