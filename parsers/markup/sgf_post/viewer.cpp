#include "parsers/markup/sgf_post/viewer.h"

#include "model/text/tr.h"

namespace boardmark::sgf_post {

std::optional<Content> labelledFigureOf(const go::Diagram& diagram) {
    Content still = contentOf(diagram, Numbers::AsLabels);
    return diagramOf(still) == diagram ? std::optional(std::move(still)) : std::nullopt;
}

std::vector<Loss> lossesIn(Viewer viewer, const go::Diagram& diagram) {
    std::vector<Loss> losses;
    const auto lose = [&](bool applies, const QString& message) {
        if (applies)
            losses.push_back({.message = message, .minor = true, .warnOnEdit = true});
    };
    if (viewer == Viewer::None)
        return losses;
    const QSize board = contentOf(diagram).board();
    const int moves = go::moveCount(diagram);
    lose(moves > mostMovesInFigure || (moves > 0 && !labelledFigureOf(diagram)),
         Tr::tr("The site's SGF viewer will open before the first move, and show no numbers."));
    lose(!diagram.lines.empty(), Tr::tr("The site's SGF viewer draws no arrows or lines."));
    lose(board != diagram.points.area().size(), Tr::tr("The site's SGF viewer shows the whole board."));
    if (viewer == Viewer::Forum) {
        lose(board.width() != board.height() || !QList{7, 9, 13, 19}.contains(board.width()),
             Tr::tr("The site's SGF viewer draws any board but 7×7, 9×9 and 13×13 as 19×19."));
    } else {
        lose(board.width() != board.height(), Tr::tr("The site's SGF viewer draws only square boards."));
        lose(std::ranges::any_of(diagram.points,
                                 [](const go::Point& point) { return point.isShaded() || point.isTerritory(); }),
             Tr::tr("The site's SGF viewer shows no shading or territory."));
    }
    return losses;
}

std::optional<Problem> pointTakenForTag(QStringView source) {
    const QStringView tag = u"[go]";
    const int at = static_cast<int>(source.indexOf(tag, 0, Qt::CaseInsensitive));
    if (at < 0)
        return std::nullopt;
    return Problem{
        {at, at + static_cast<int>(tag.size())},
        Severity::Warning,
        Tr::tr("The forum may take this point for a tag, and pair it with the [/go] further down. Put the SGF after "
               "those diagrams, or in a post of its own.")};
}

} // namespace boardmark::sgf_post
