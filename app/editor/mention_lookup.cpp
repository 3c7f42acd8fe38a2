#include "app/editor/mention_lookup.h"

#include "model/games/rules.h"
#include "model/go/coordinates.h"
#include "model/post/lines.h"

namespace boardmark {
namespace {

/// The mention of the move that put a piece on its square.
std::vector<TextRange> mentionsOfSquare(const Mentions& mentions, const DiagramNode& place, Cell cell) {
    for (int index = place.mention; index != Mention::none; index = mentions.all[index].previous) {
        const Mention& mention = mentions.all[index];
        const std::optional<chess::Move> move = mention.isPlaced() ? mentions.lines.moveOf(mention.node) : std::nullopt;
        if (move && (move->castling ? move->kingTarget() == cell || move->rookTarget() == cell : move->to == cell))
            return {mention.range};
    }
    return {};
}

} // namespace

std::optional<Diagram> pictureOf(const Editor& editor, const Mentions& mentions, const Mention& mention) {
    if (!mention.isPlaced() || mention.kind == Mention::Kind::Color)
        return std::nullopt;
    if (mention.kind == Mention::Kind::ChessMove) {
        chess::Diagram picture = chess::pictureOf(mentions, mention.node);
        const auto* current = editor.hasDiagram() ? std::get_if<chess::Diagram>(&editor.diagram()) : nullptr;
        picture.reversed = current && current->reversed;
        return picture;
    }
    const Diagram diagram = editor.document().parse(mention.diagram).diagram;
    return mention.kind == Mention::Kind::GoMove ? rulesOf(diagram).stepOf(diagram, mention.step) : diagram;
}

std::vector<TextRange> mentionsOfCell(const Editor& editor, Cell cell) {
    // No view shows more of the text at once.
    constexpr int furthest = 50'000;
    const Mentions* mentions = editor.mentions().known();
    if (!mentions || !editor.hasDiagram())
        return {};
    if (editor.walk() || gameOf(editor.diagram()) == Game::Chess) {
        const DiagramNode& place = editor.walk() ? editor.walk()->place() : mentions->diagramNodes[editor.current()];
        const bool hasPiece = place.node != Mention::none && chess::isOnBoard(cell) &&
                              !mentions->lines.positionOf(place.node).at(cell).empty();
        return hasPiece ? mentionsOfSquare(*mentions, place, cell) : std::vector<TextRange>();
    }
    const TextRange own = editor.span().range;
    std::vector<TextRange> ranges;
    for (auto mention = std::ranges::lower_bound(mentions->all, own.begin - furthest, {},
                                                 [](const Mention& m) { return m.range.begin; });
         mention != mentions->all.end() && mention->range.begin < own.end + furthest; ++mention) {
        if (mention->diagram == editor.current() && std::ranges::find(mention->cells, cell) != mention->cells.end())
            ranges.push_back(mention->range);
    }
    return ranges;
}

QString nameForProse(const Editor& editor, Cell cell, int caret) {
    constexpr int sampleLength = 200;
    const auto& diagram = std::get<go::Diagram>(editor.diagram());
    const go::Point& point = diagram.points[cell];
    const Document& document = editor.document();
    const QChar color = point.stone == go::Stone::Black ? u'B' : point.stone == go::Stone::White ? u'W' : u'E';
    if (point.isMove()) {
        const int number = point.number.value_or(0);
        const QString stone = document.dialect().stone(color + QString::number(number));
        const QStringView before = QStringView(document.text()).first(caret).right(sampleLength);
        return stone.isEmpty() ? go::Vocabulary::of(before, go::Vocabulary::all().front()).nameOf(point.stone, number)
                               : stone;
    }
    if (point.label)
        return point.labelText();
    constexpr std::array shapes{go::Mark::Circle, go::Mark::Square, go::Mark::Triangle, go::Mark::Cross};
    const auto* shape = std::ranges::find(shapes, point.mark);
    const QString marked =
        shape == shapes.end() ? QString()
                              : document.dialect().stone(QString(color) + QStringView(u"CSTX")[shape - shapes.begin()]);
    return marked.isEmpty() ? go::placeName(diagram, cell) : marked;
}

} // namespace boardmark
