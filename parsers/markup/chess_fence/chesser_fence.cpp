// The fence of the Chesser plugin, in which the validation of chess.js cannot be turned off.
#include "model/chess/fields.h"
#include "model/chess/position.h"
#include "model/post/lines.h"
#include "model/text/pattern.h"
#include "model/text/tr.h"
#include "parsers/markup/chess_fence/chess_js.h"
#include "parsers/markup/chess_fence/fence_format.h"
#include "parsers/notation/fen/fitting.h"
#include "parsers/notation/pgn/written_game.h"

namespace boardmark::chess_fence {
namespace {

constexpr QStringView chesserName = u"Chesser";

/// The `pgn:` entry, whose YAML value may continue on lines that are indented further.
struct GameLines {
    TextRange whole;
    /// Without YAML's quotation marks and block signs.
    TextRange value;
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
            game->whole.end = game->value.end = line.whole.end;
        } else if (words.startsWith(u"pgn:")) {
            game = {line.whole, {line.text.begin + 4, line.text.end}};
            indent = own;
        }
    }
    if (!game)
        return game;
    TextRange& value = game->value;
    while (!value.empty() && (source[value.begin].isSpace() || QStringView(u"|>-+\"'").contains(source[value.begin])))
        ++value.begin;
    while (!value.empty() && (source[value.end - 1].isSpace() || QStringView(u"\"'").contains(source[value.end - 1])))
        --value.end;
    return value.empty() ? std::nullopt : game;
}

std::optional<pgn::EmbeddedGame> gameOf(QStringView source) {
    static const Pattern fenTag(QStringLiteral(R"re(\[FEN \\?"([^"\\]+))re"));
    const std::optional<GameLines> lines = gameLinesIn(source);
    if (!lines)
        return std::nullopt;
    const QString fen = fenTag.match(lines->value.in(source).toString()).captured(1);
    return pgn::EmbeddedGame(source, lines->value, chess::Position::fromFen(fen).value_or(chess::Position::start()));
}

constexpr int allPlies = std::numeric_limits<int>::max();

class ChesserFence final : public FenceFormat, public EmbeddedGames {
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

    std::optional<chess::WrittenGame> gameIn(QStringView source) const override {
        const std::optional<pgn::EmbeddedGame> game = gameOf(source);
        return game ? std::optional(game->written(game->nodeAfter(allPlies))) : std::nullopt;
    }

    article::Article gameTextIn(QStringView source, int offset) const override {
        const std::optional<pgn::EmbeddedGame> game = gameOf(source);
        return game ? game->text(offset) : article::Article();
    }

    Result<Replacements> withMove(QStringView source, int ply, const chess::Move& move) const override {
        const std::optional<pgn::EmbeddedGame> game = gameOf(source);
        return game ? game->withMove(ply, move) : failure(Tr::tr("This markup cannot hold that."));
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

    void showGame(QStringView source, const GameLines& lines, Parsed& parsed) const {
        const fen::Location location = locationOf(source);
        parsed.problems.clear();
        if (!location.meansStart)
            parsed.problems = {{location.placement, Severity::Warning,
                                Tr::tr("Chesser shows the game of “pgn:” in place of this."),
                                Fix{Tr::tr("Remove “%1”").arg(u"pgn:"), {{lines.whole, {}}}}}};
        const std::optional<pgn::EmbeddedGame> game = gameOf(source);
        parsed.problems.insert(parsed.problems.end(), game->problems().begin(), game->problems().end());
        auto& diagram = std::get<chess::Diagram>(parsed.diagram);
        const chess::Diagram end = game->positionAt(game->nodeAfter(allPlies)).diagram();
        diagram.board = end.board;
        diagram.squares = end.squares;
        diagram.fenFields = end.fenFields;
        parsed.cells = {diagram.columns(), diagram.rows(), trimmed(source, lines.whole)};
        parsed.editable = failure(location.meansStart ? pgn::partOfGameMessage() : givenByMovesMessage());
        if (!location.meansStart)
            parsed.explicitPositionEdit = {{location.range, fen::fullFen(diagram)}, {lines.whole, {}}};
    }
};

} // namespace

const Format& chesserFormat(Plugin plugin) {
    static const ChesserFence named(Plugin::Chesser);
    static const ChesserFence unknown(Plugin::Unknown);
    return plugin == Plugin::Chesser ? named : unknown;
}

} // namespace boardmark::chess_fence
