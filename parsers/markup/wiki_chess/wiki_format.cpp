#include "parsers/markup/wiki_chess/wiki_format.h"

#include "model/tr.h"
#include "parsers/markup/fen/fitting.h"
#include "parsers/markup/wiki_chess/caption.h"
#include "parsers/markup/wiki_chess/cells.h"
#include "parsers/markup/wiki_chess/finder.h"
#include "parsers/markup/wiki_chess/patcher.h"
#include "parsers/markup/wiki_chess/reader.h"
#include "parsers/markup/wiki_chess/writer.h"

#include <QRegularExpression>

namespace boardmark::wiki {
namespace {

class WikiFormat final : public Format {
public:
    QString id() const override { return QStringLiteral("chess"); }
    QString title() const override { return Tr::tr("Wiki template"); }
    Game game() const override { return Game::Chess; }

    std::vector<Span> scan(QStringView text) const override {
        std::vector<Span> spans;
        for (const TextRange range : findCalls(text))
            spans.push_back({range, this});
        return spans;
    }

    Parsed parse(QStringView source) const override { return read(Call(source)); }

    Fitted fit(const Diagram& any) const override {
        chess::Diagram diagram = std::get<chess::Diagram>(any);
        std::vector<Loss> losses;
        if (diagram.board.family == chess::Family::Sized)
            diagram.board = chess::Board::sized(diagram.board.files, diagram.board.ranks);
        for (const Cell cell : CellsOf(diagram.squares)) {
            chess::Code& code = diagram.squares[cell];
            const bool writable = isCodeCharacter(QLatin1Char(code.first)) && isCodeCharacter(QLatin1Char(code.second));
            if (!code.empty() && !(writable && diagram.board.hasSquare(cell))) {
                losses.push_back({cell, Tr::tr("The template cannot hold this here.")});
                code = {};
            }
        }
        diagram.fenArgument = diagram.fenArgument && takesFen(diagram.board);
        if (diagram.fenArgument)
            fen::fitSquares(diagram.squares, losses);
        for (const TextField& field : textFields) {
            diagram.*field.member = safeCaption(diagram.*field.member,
                                                diagram.fenArgument ? ArgumentKind::Named : ArgumentKind::Positional);
        }
        if (diagram.size && (*diagram.size < 1 || *diagram.size > largestSize)) {
            losses.push_back({{}, Tr::tr("A square is from 1 to %L1 pixels wide.").arg(largestSize)});
            diagram.size.reset();
        }
        return {std::move(diagram), std::move(losses)};
    }

    QString write(const Diagram& diagram) const override { return wiki::write(std::get<chess::Diagram>(diagram)); }

    Replacements patch(QStringView source, const Diagram& wanted) const override {
        return wiki::patch(source, std::get<chess::Diagram>(wanted));
    }

    QStringList extras(QStringView source) const override {
        const Call call(source);
        QStringList extras;
        const bool fen = fenArgumentOf(call) != nullptr;
        for (const Argument& argument : call.arguments) {
            const auto isNamed = [&](const auto& known) { return argument.name && *argument.name == known.name; };
            const auto known = options();
            const bool inDiagram = std::any_of(known.begin(), known.end(), isNamed) ||
                                   &argument == fenArgumentOf(call) ||
                                   (fen ? std::any_of(textFields.begin(), textFields.end(), isNamed)
                                        : argument.slot > 0 && argument.slot <= footerSlot(call.name.board));
            if (const QString text = call.textOf(argument.extent());
                !inDiagram && !argument.isDummy() && !text.isEmpty())
                extras += text;
        }
        for (const TextRange comment : call.comments)
            extras += comment.in(source).toString();
        return extras;
    }

    QString prose(const QString& text) const override {
        static const QRegularExpression markup(QStringLiteral(R"([<&{}\[\]|]|'(?=')|~(?=~)|_(?=_)|^[*#:;= -])"),
                                               QRegularExpression::MultilineOption);
        Replacements entities;
        for (const QRegularExpressionMatch& match : markup.globalMatch(text)) {
            const int at = static_cast<int>(match.capturedStart());
            entities.push_back({{at, at + 1}, QStringLiteral("&#%1;").arg(static_cast<int>(text[at].unicode()))});
        }
        return applied(text, entities);
    }

    std::optional<Diagram> withCode(const Diagram& diagram, Cell cell, QStringView code) const override {
        return fen::withCode(diagram, cell, code);
    }
};

} // namespace

const Format& format() {
    static const WikiFormat instance;
    return instance;
}

} // namespace boardmark::wiki
