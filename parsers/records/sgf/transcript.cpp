#include "parsers/records/sgf/transcript.h"

#include "model/go/coordinates.h"
#include "model/post/lines.h"
#include "model/text/pattern.h"
#include "model/text/tr.h"
#include "parsers/encoding/encoding.h"
#include "parsers/encoding/encoding_guess.h"
#include "parsers/notation/games/common.h"
#include "parsers/notation/sgf/diagram_properties.h"
#include "parsers/notation/sgf/replay.h"
#include "parsers/records/sgf/sgf_record.h"

namespace boardmark::sgf {
namespace {

class TranscribedRecord final : public Record {
public:
    TranscribedRecord(QString text, std::unique_ptr<Record> sgf, std::vector<Problem> problems)
        : m_text(std::move(text)), m_sgf(std::move(sgf)), m_problems(std::move(problems)) {}

    Game game() const override { return Game::Go; }
    bool showsNumberedMoves() const override { return true; }
    const QString& text() const override { return m_text; }
    int gameCount() const override { return 1; }
    TextRange rangeOf(int /*game*/) const override { return {0, static_cast<int>(m_text.size())}; }
    GameInfo info(int game) const override { return m_sgf->info(game); }
    std::vector<Variation> variations(int game) const override { return m_sgf->variations(game); }
    std::vector<Ply> plies(int game, int variation) const override { return m_sgf->plies(game, variation); }

    Excerpt excerpt(const RecordSelection& selection) const override {
        Excerpt excerpt = m_sgf->excerpt(selection);
        for (Problem& problem : excerpt.problems)
            problem = {{}, problem.severity, problem.message};
        excerpt.problems.insert(excerpt.problems.end(), m_problems.begin(), m_problems.end());
        return excerpt;
    }

private:
    QString m_text;
    std::unique_ptr<Record> m_sgf;
    std::vector<Problem> m_problems;
};

QString valueOf(QString text) {
    return u'[' + text.replace(u'\\', "\\\\").replace(u']', "\\]") + u']';
}

} // namespace

QByteArray encodingOr(const char* usual, const QByteArray& bytes) {
    const QByteArray guess = guessEncoding(bytes).encoding;
    const bool isWestern = guess.startsWith("ISO-8859") || guess.startsWith("windows-12") || guess.startsWith("KOI8");
    return isWestern && decodeText(bytes, usual) ? QByteArray(usual) : QByteArray();
}

std::vector<TextRange> trimmedLinesOf(QStringView text) {
    std::vector<TextRange> lines;
    for (int start = skipFiller(text, 0); start < text.size(); start = pastLineEnd(text, lineEnd(text, start)))
        lines.push_back(trimmed(text, {start, lineEnd(text, start)}));
    return lines;
}

void Transcript::set(const char* name, const QString& value) {
    if (!value.trimmed().isEmpty())
        m_properties += name + valueOf(value.trimmed());
}

void Transcript::setPlayer(go::Stone color, const QString& nameAndRank) {
    static const Pattern parts(
        QStringLiteral(R"(^(.*?)\s*(?|\(([^()]{1,8})\)|\s(\d\d?[KDPkdp]|\S{1,3}[段级級단급])[*?]?)$)"));
    const QString text = nameAndRank.simplified().left(100);
    const QRegularExpressionMatch match = parts.match(text);
    set(color == go::Stone::Black ? "PB" : "PW", match.hasMatch() ? match.captured(1) : text);
    set(color == go::Stone::Black ? "BR" : "WR", match.captured(2));
}

void Transcript::setSize(int size, TextRange line) {
    constexpr int largest = 25;
    if (size < 2 || size > largest)
        addProblem(line, Tr::tr("The size of the board must be from 2 to %1.").arg(largest));
    else if (m_nodes.size() == 1 && m_stones.empty())
        m_size = size;
}

void Transcript::placeHandicap(int stones, TextRange line) {
    constexpr int most = 9;
    if (stones < 2 || m_nodes.size() > 1 || hasStones())
        return;
    if (stones > most || m_size < most)
        return addProblem(
            line,
            Tr::tr("The handicap is %1, but the record does not place its stones, so they are missing.").arg(stones),
            Severity::Warning);
    const int near = m_size < 13 ? 2 : 3;
    const int far = m_size - 1 - near;
    const int middle = m_size / 2;
    const std::array<Cell, most - 1> cells{{{far, near},
                                            {near, far},
                                            {near, near},
                                            {far, far},
                                            {near, middle},
                                            {far, middle},
                                            {middle, near},
                                            {middle, far}}};
    const bool hasCentre = stones >= 5 && stones % 2 == 1;
    for (const Cell cell : std::span(cells).first(stones - (hasCentre ? 1 : 0)))
        addStone(go::Stone::Black, cell);
    if (hasCentre)
        addStone(go::Stone::Black, {middle, middle});
    set("HA", QString::number(stones));
}

void Transcript::addStone(go::Stone color, Cell cell) {
    if (m_nodes.size() == 1 && QRect(0, 0, m_size, m_size).contains(cell) &&
        std::ssize(m_stones) < qsizetype{m_size} * m_size)
        m_stones.emplace_back(color, cell);
}

go::Position Transcript::positionAfter(int node) {
    if (m_latest && m_latest->first == node)
        return std::move(m_latest->second);
    std::vector<int> path;
    for (; node != root; node = m_nodes[node].parent)
        path.push_back(node);
    m_budget -= static_cast<int>(path.size()) + m_size * m_size;
    go::Position position(go::emptyBoard({m_size, m_size}));
    for (const auto& [color, cell] : m_stones)
        position.set(cell, color);
    std::for_each(path.rbegin(), path.rend(), [&](int at) { position.play(m_nodes[at].cell, m_nodes[at].color); });
    return position;
}

int Transcript::addMove(int parent, go::Stone color, std::optional<Cell> cell, TextRange line) {
    if (parent == none || m_budget < 0)
        return none;
    const int number = m_nodes[parent].moveCount + 1;
    go::Position position = positionAfter(parent);
    m_latest.reset();
    if (cell && !position.stones().contains(*cell)) {
        addProblem(line, Tr::tr("Move %1 is off the board.").arg(number));
        return none;
    }
    if (cell && position.legality(*cell, color) != go::Position::Legality::Legal) {
        addProblem(line, Tr::tr("Move %1, at %2, is illegal.").arg(number).arg(nameOf({m_size, m_size}, *cell)));
        return none;
    }
    position.play(cell, color);
    const int node = static_cast<int>(m_nodes.size());
    m_nodes[parent].children.push_back(node);
    m_nodes.push_back({parent, color, cell, number});
    m_latest = {node, std::move(position)};
    return node;
}

go::Stone Transcript::nextColorAfter(int node) const {
    if (node > root)
        return go::opposite(m_nodes[node].color);
    return hasStones() ? go::Stone::White : go::Stone::Black;
}

void Transcript::addComment(int node, const QString& words) {
    if (node != none)
        m_nodes[node].comment += words + u'\n';
}

void Transcript::addProblem(TextRange line, const QString& message, Severity severity) {
    constexpr size_t most = 100;
    if (m_problems.size() < most)
        m_problems.push_back({line, severity, message});
}

int Transcript::cannotRead(TextRange line, QStringView text) {
    addProblem(line, Tr::tr("“%1” is not a move.").arg(shortenedForMessage(line.in(text))));
    return none;
}

int Transcript::endsEarly(TextRange lastLine, int lastNode) {
    if (lastNode != none)
        addProblem(lastLine, lastNode == root
                                 ? Tr::tr("The record is cut off before the first move.")
                                 : Tr::tr("The record is cut off after move %1.").arg(m_nodes[lastNode].moveCount));
    return none;
}

QString Transcript::sgf() const {
    QString text = QStringLiteral("(;SZ[%1]").arg(m_size) + m_properties;
    for (const auto& [color, cell] : m_stones)
        text += (color == go::Stone::Black ? "AB" : "AW") + valueOf(pointText(cell));
    // `none` stands for a closing bracket.
    for (std::vector<int> waiting{none, root}; !waiting.empty();) {
        const int index = waiting.back();
        waiting.pop_back();
        if (index == none) {
            text += u')';
            continue;
        }
        const Node& node = m_nodes[index];
        if (index != root)
            text += QString(m_nodes[node.parent].children.size() > 1 ? "(;" : ";") +
                    (node.color == go::Stone::Black ? u'B' : u'W') +
                    valueOf(node.cell ? pointText(*node.cell) : QString());
        if (!node.comment.trimmed().isEmpty())
            text += u'C' + valueOf(node.comment.trimmed());
        for (auto child = node.children.rbegin(); child != node.children.rend(); ++child) {
            if (node.children.size() > 1)
                waiting.push_back(none);
            waiting.push_back(*child);
        }
    }
    return text;
}

std::unique_ptr<Record> Transcript::finish(const QString& text) && {
    return std::make_unique<TranscribedRecord>(text, read(sgf(), [](QStringView) { return false; }),
                                               std::move(m_problems));
}

std::unique_ptr<Record> TranscribingImporter::readRecord(const QString& text, const DiagramTest& hasDiagrams) const {
    constexpr int openingLength = 1 << 13;
    if (!mayOpenRecord(QStringView(text).left(openingLength)) || hasDiagrams(text))
        return nullptr;
    Transcript transcript;
    transcribe(text, transcript);
    return std::move(transcript).finish(text);
}

} // namespace boardmark::sgf
