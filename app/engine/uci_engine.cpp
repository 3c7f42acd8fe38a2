#include "app/engine/uci_engine.h"

#include "app/engine/legality.h"
#include "model/chess/fields.h"
#include "model/chess/move_generator.h"
#include "model/chess/notation.h"
#include "model/text/tr.h"

#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

#include <cmath>
#include <map>

namespace boardmark {
namespace {

constexpr int millisecondsToAnswer = 5000;
constexpr int millisecondsToQuit = 200;

/// Without fields that contradict the pieces, and without the clock, by which any line might be a draw. Castling is
/// kept only where it is orthodox: a careless "KQkq" is far more common than Chess960.
QString fenForEngine(const chess::Position& position) {
    constexpr int kingFile = 4;
    QString rights;
    for (const QChar right : QStringView(u"KQkq")) {
        const int row = chess::homeRow(right.isUpper());
        if (position.king(right.isUpper()) == Cell(kingFile, row) &&
            position.mayCastleWith({right.toLower() == u'k' ? chess::boardSide - 1 : 0, row}))
            rights += right;
    }
    chess::Diagram diagram = chess::withField(position.diagram(), chess::HalfmoveClock, QStringLiteral("0"));
    diagram = chess::withField(diagram, chess::Castling, rights.isEmpty() ? QStringLiteral("-") : rights);
    for (const chess::ImpossibleField& field : chess::impossibleFields(diagram))
        diagram = chess::withField(diagram, field.field, field.validValue);
    return chess::fenOf(diagram).value_or(QString());
}

/// Reads "info multipv 1 score cp 31 pv e2e4 e7e5". Nothing unless it has an exact score and starts with a legal move.
std::optional<EngineLine> engineLineOf(const QStringList& words, chess::Position position) {
    constexpr int largestScore = 100'000;
    const qsizetype score = words.indexOf(u"score");
    const qsizetype moves = words.indexOf(u"pv");
    bool isNumber = false;
    const int value = std::clamp(words.value(score + 2).toInt(&isNumber), -largestScore, largestScore);
    const bool isMate = words.value(score + 1) == u"mate";
    if (score < 0 || moves < 0 || !isNumber || (isMate ? value == 0 : words.value(score + 1) != u"cp") ||
        words.contains(u"lowerbound") || words.contains(u"upperbound"))
        return std::nullopt;
    EngineLine line{isMate ? Score{.mate = value} : Score{.centipawns = value}};
    for (const QString& word : words.sliced(moves + 1)) {
        const chess::ReadMove read = chess::readMove(position, word);
        if (read.outcome != chess::ReadMove::Outcome::Legal || !read.move)
            break;
        line.moves.push_back(*read.move);
        position.play(*read.move);
    }
    return line.moves.empty() ? std::nullopt : std::optional(line);
}

} // namespace

double Score::expectation() const {
    constexpr double centipawnsPerLogit = 270;
    return mate != 0 ? (mate > 0 ? 1 : 0) : 1 / (1 + std::exp(-centipawns / centipawnsPerLogit));
}

QString Score::text() const {
    if (mate != 0)
        return u'#' + QString::number(mate);
    return (centipawns > 0 ? "+" : "") + QString::number(centipawns / 100.0, 'f', 1);
}

Result<QString> UciEngine::find(const QString& name) {
    const QString program = name.isEmpty() ? QStringLiteral("stockfish") : name;
    if (const QFileInfo file(program); file.isFile() && (program != file.fileName()))
        return file.absoluteFilePath();
    // Debian installs games in a folder that is not on every user's path.
    for (const QStringList& folders : {QStringList(), {"/usr/games", "/usr/local/games", "/opt/homebrew/bin"}}) {
        if (QString path = QStandardPaths::findExecutable(program, folders); !path.isEmpty())
            return path;
    }
    if (const QFileInfo file(name); file.isFile())
        return file.absoluteFilePath();
    return failure(name.isEmpty()
                       ? Tr::tr("No chess engine was found. Install Stockfish, or choose another UCI engine.")
                       : Tr::tr("The engine %1 was not found.").arg(QDir::toNativeSeparators(name)));
}

Result<std::unique_ptr<UciEngine>> UciEngine::start(const QString& name, GoesOn goesOn) {
    const Result<QString> path = find(name);
    if (!path)
        return failure(path.error());
    auto engine = std::make_unique<UciEngine>(*path, std::move(goesOn));
    QProcess& process = engine->m_process;
    process.setStandardErrorFile(QProcess::nullDevice());
    process.start(*path, {});
    if (!process.waitForStarted(millisecondsToAnswer))
        return engine->fault(Tr::tr("It cannot be started."));
    engine->send(QStringLiteral("uci"));
    const Result<> greeted =
        engine->readUntil("uciok", QDeadlineTimer(millisecondsToAnswer), [&](const QStringList& words) {
            if (words.front() == u"option" && words.contains(u"MultiPV", Qt::CaseInsensitive))
                engine->m_hasSeveralLines = true;
        });
    if (!greeted)
        return failure(greeted.error());
    return engine;
}

UciEngine::~UciEngine() {
    send(QStringLiteral("quit"));
    if (m_process.state() != QProcess::NotRunning && !m_process.waitForFinished(millisecondsToQuit)) {
        m_process.kill();
        m_process.waitForFinished();
    }
}

void UciEngine::send(const QString& command) {
    if (m_process.state() == QProcess::Running)
        m_process.write(command.toLatin1() + '\n');
}

tl::unexpected<QString> UciEngine::fault(const QString& cause) const {
    return failure(Tr::tr("The engine %1 failed: %2").arg(QDir::toNativeSeparators(m_path), cause));
}

Result<> UciEngine::readUntil(const QString& last, QDeadlineTimer deadline,
                              const std::function<void(const QStringList&)>& take) {
    constexpr int longestLine = 1 << 16;
    constexpr int millisecondsPerWait = 50;
    while (m_goesOn()) {
        if (deadline.hasExpired())
            return fault(Tr::tr("It does not answer as a UCI engine should."));
        if (m_process.canReadLine() || m_process.bytesAvailable() > longestLine) {
            const QStringList words = QString::fromLatin1(m_process.readLine(longestLine)).simplified().split(u' ');
            if (take)
                take(words);
            if (words.front() == last)
                return {};
        } else if (m_process.state() == QProcess::NotRunning) {
            return fault(Tr::tr("It has stopped."));
        } else {
            m_process.waitForReadyRead(millisecondsPerWait);
        }
    }
    return failure(Tr::tr("Cancelled."));
}

Result<> UciEngine::waitUntilReady() {
    send(QStringLiteral("isready"));
    return readUntil(QStringLiteral("readyok"), QDeadlineTimer(millisecondsToAnswer));
}

Result<std::vector<EngineLine>> UciEngine::analyse(const chess::Position& position, Search search) {
    if (const Result<> possible = chess::checkPossible(position); !possible)
        return failure(Tr::tr("The position is impossible. %1").arg(possible.error()));
    if (chess::legalMoves(position).empty())
        return {};
    if (m_hasSeveralLines)
        send("setoption name MultiPV value " + QString::number(search.lines));
    // What it remembers of one problem must not change its verdict on the next.
    send(QStringLiteral("ucinewgame"));
    if (const Result<> ready = waitUntilReady(); !ready)
        return failure(ready.error());

    send("position fen " + fenForEngine(position));
    send(QStringLiteral("go depth %1 movetime %2").arg(search.depth).arg(search.milliseconds));
    std::map<int, EngineLine> ranked;
    bool isBestLegal = false;
    const Result<> ended = readUntil(
        "bestmove", QDeadlineTimer(search.milliseconds + millisecondsToAnswer), [&](const QStringList& words) {
            const qsizetype rank = words.indexOf(u"multipv");
            if (words.front() == u"bestmove")
                isBestLegal = chess::readMove(position, words.value(1)).outcome == chess::ReadMove::Outcome::Legal;
            else if (std::optional<EngineLine> line =
                         words.front() == u"info" ? engineLineOf(words, position) : std::nullopt)
                ranked[std::clamp(rank < 0 ? 1 : words.value(rank + 1).toInt(), 1, search.lines + 1)] =
                    std::move(*line);
        });
    if (!ended)
        return failure(ended.error());
    if (!isBestLegal || !ranked.contains(1))
        return fault(Tr::tr("It gave no legal move with a score."));
    // A search that ends between two lines may have one move in both.
    std::vector<EngineLine> lines;
    for (auto& [rank, line] : ranked) {
        const chess::Move first = line.moves.front();
        if (rank <= search.lines &&
            std::ranges::none_of(lines, [&](const EngineLine& other) { return other.moves.front() == first; }))
            lines.push_back(std::move(line));
    }
    return lines;
}

} // namespace boardmark
