// The fence of the Chesser plugin, in which the validation of chess.js cannot be turned off.
#include "model/chess/fields.h"
#include "model/chess/position.h"
#include "model/post/lines.h"
#include "model/text/tr.h"
#include "parsers/markup/chess_fence/chess_js.h"
#include "parsers/markup/chess_fence/fence_format.h"
#include "parsers/notation/fen/fitting.h"
#include "parsers/notation/moves/written_moves.h"

#include <QRegularExpression>

namespace boardmark::chess_fence {
namespace {

constexpr QStringView chesserName = u"Chesser";

/// The `pgn:` entry, whose YAML value may continue on lines that are indented further.
struct GameLines {
    TextRange whole;
    QString text;
};

std::optional<GameLines> gameLinesIn(QStringView source) {
    std::optional<GameLines> game;
    int indent = 0;
    for (const prose::Fence::Line& line : prose::Fence(source, 0).lines) {
        const QStringView words = line.text.in(source);
        const int own = line.text.begin - line.whole.begin;
        if (game && own <= indent && !words.isEmpty())
            break;
        if (game) {
            game->whole.end = line.whole.end;
            game->text += u' ' + words.toString();
        } else if (words.startsWith(u"pgn:")) {
            game = {line.whole, words.sliced(4).toString()};
            indent = own;
        }
    }
    return game && !game->text.trimmed().isEmpty() ? game : std::nullopt;
}

Result<chess::Diagram> endOfGame(QString pgn) {
    static const QRegularExpression fenTag(QStringLiteral(R"re(\[FEN \\?"([^"\\]+))re"));
    static const QRegularExpression notMoves(QStringLiteral(R"re(\[\w+ [^\]]*\]|^\s*[|>][-+]?|["'])re"));
    const chess::Diagram start =
        chess::Position::fromFen(fenTag.match(pgn).captured(1)).value_or(chess::Position::start()).diagram();
    const auto played = chess::playWritten(pgn.remove(notMoves), {&start, 1});
    return played ? Result<chess::Diagram>(played->diagram) : failure(played.error().message);
}

class ChesserFence final : public FenceFormat {
public:
    using FenceFormat::FenceFormat;

    Parsed parse(QStringView source) const override {
        Parsed parsed = WrapperFormat::parse(source);
        const fen::Location location = locationOf(source);
        auto& diagram = std::get<chess::Diagram>(parsed.diagram);
        if (const std::optional<GameLines> game = gameLinesIn(source)) {
            showGame(source, *game, parsed);
        } else if (parsed.editable) {
            if (!chess_js::acceptsPieces(diagram))
                parsed.problems.push_back({location.placement, Severity::Warning, illegalPositionWarning(chesserName),
                                           asChessboard(source, diagram)});
            if (diagram.fenFields.isEmpty())
                parsed.problems.push_back(
                    {location.placement, Severity::Warning, Tr::tr("Chesser needs the side to move."),
                     Fix{Tr::tr("Add “%1”").arg(u'w'), withFields(source, location, diagram, 1)}});
            else
                checkFields(chesserName, source, location, diagram, parsed.problems);
            if (plugin() == Plugin::Chesser)
                diagram.fenFields = chess_js::acceptedFields(diagram);
        }
        for (const fen::Entry& entry : entriesOf(source)) {
            const TextRange line{prefixFrom(source, pastLineEnd(source, entry.whole.begin)).end, entry.whole.end};
            const QString message = Tr::tr("%1 ignores “%2”.").arg(chesserName, line.in(source).left(40));
            if (entry.key == u"flipBoard" && entry.value.in(source) == u"true")
                parsed.problems.push_back(warningWithFix(message, line, "orientation: black"));
            else if ((entry.key == u"arrows" || entry.key == u"squares") && !entry.value.empty())
                parsed.problems.push_back({line, Severity::Warning, message});
        }
        return parsed;
    }

    Fitted fit(const Diagram& diagram) const override {
        Fitted fitted = WrapperFormat::fit(diagram);
        auto& position = std::get<chess::Diagram>(fitted.diagram);
        if (!chess_js::acceptsPieces(position))
            fitted.losses.push_back(fen::siteLoss(illegalPositionWarning(chesserName)));
        if (const QString nearest = chess_js::acceptedFields(position);
            plugin() == Plugin::Chesser && nearest != position.fenFields) {
            fitted.losses.push_back({{}, Tr::tr("%1 refuses “%2”.").arg(chesserName, position.fenFields), true});
            position.fenFields = nearest;
        }
        return fitted;
    }

    /// Fields that Chesser rejects are corrected only when the diagram is edited anyway.
    Replacements patch(QStringView source, const Diagram& wanted) const override {
        return parse(source).diagram == wanted ? Replacements() : WrapperFormat::patch(source, wanted);
    }

private:
    /// chess.js fills in the other fields itself, without castling rights.
    int requiredFields() const override { return 1; }

    QString withSiteRequirements(const QString& source, const chess::Diagram& diagram) const override {
        return plugin() == Plugin::Chesser ? applied(source, withFields(source, locationOf(source), diagram, 1))
                                           : source;
    }

    /// Converts to a `chessboard` fence, whose plugin can be told to show any position.
    static Fix asChessboard(QStringView source, const chess::Diagram& diagram) {
        const Format& other = chessboardFormat();
        const auto size = static_cast<int>(source.size());
        const QString prefix = prefixFrom(source, lineStart(source, size)).in(source).toString();
        return {Tr::tr("Convert to: %1").arg(other.title()),
                {{{0, size}, other.write(other.fit(diagram).diagram).replace(u'\n', lineEndOf(source) + prefix)}}};
    }

    void showGame(QStringView source, const GameLines& game, Parsed& parsed) const {
        const fen::Location location = locationOf(source);
        parsed.problems = {{location.placement, Severity::Warning,
                            Tr::tr("Chesser shows the game of “pgn:” in place of this."),
                            Fix{Tr::tr("Remove “%1”").arg(u"pgn:"), {{game.whole, {}}}}}};
        const Result<chess::Diagram> end = endOfGame(game.text);
        parsed.editable = failure(end ? givenByMovesMessage() : end.error());
        if (!end) {
            parsed.problems.push_back({trimmed(source, game.whole), Severity::Error, end.error()});
            return;
        }
        auto& diagram = std::get<chess::Diagram>(parsed.diagram);
        diagram.board = end->board;
        diagram.squares = end->squares;
        diagram.fenFields = end->fenFields;
        parsed.cells = {diagram.columns(), diagram.rows(), trimmed(source, game.whole)};
        parsed.explicitPositionEdit = {{location.range, fen::fullFen(diagram)}, {game.whole, {}}};
    }
};

} // namespace

const Format& chesserFormat(Plugin plugin) {
    static const ChesserFence named(Plugin::Chesser);
    static const ChesserFence unknown(Plugin::Unknown);
    return plugin == Plugin::Chesser ? named : unknown;
}

} // namespace boardmark::chess_fence
