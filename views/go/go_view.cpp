#include "views/controls/game_view.h"

#include "model/go/coordinates.h"
#include "model/go/shaping.h"
#include "model/text/tr.h"
#include "views/go/go_options.h"

namespace boardmark {
namespace {

std::vector<ToolGroup> goTools() {
    using Kind = go::Tool::Kind;
    using go::Ground;
    using go::Mark;
    using go::Stone;
    using go::Tool;
    const auto stone = [](Stone value) { return Tool{Kind::Stone, {.stone = value}}; };
    const auto mark = [](Mark value) { return Tool{Kind::Mark, {.mark = value}}; };
    const auto ground = [](Ground value) { return Tool{Kind::Ground, {.ground = value}}; };
    const auto onBoard = [&](Ground value, const QString& name, QChar key) {
        return ToolEntry{.tool = ground(value), .name = name, .key = key, .showsGround = true};
    };
    return {
        {Tr::tr("Stones"),
         {{Tool{Kind::Move}, Tr::tr("Numbered move"), u'm'},
          {stone(Stone::Black), Tr::tr("Black stone"), u'b'},
          {stone(Stone::White), Tr::tr("White stone"), u'w'}}},
        {Tr::tr("Marks"),
         {{Tool{Kind::Letter}, Tr::tr("Letter"), u'l'},
          {mark(Mark::Triangle), Tr::tr("Triangle"), u't'},
          {mark(Mark::Circle), Tr::tr("Circle"), u'c'},
          {mark(Mark::Square), Tr::tr("Square"), u's'},
          {mark(Mark::Cross), Tr::tr("Cross"), u'x'},
          {Tool{Kind::Arrow}, Tr::tr("Arrow: drag from point to point"), u'r', "arrow"}}},
        {Tr::tr("Editing"),
         {{Tool{Kind::Drag}, Tr::tr("Move by dragging"), u'g', "hand"},
          {Tool{Kind::Erase}, Tr::tr("Erase"), u'e', "erase"},
          {Tool{Kind::Select}, Tr::tr("Select a rectangle"), u'f', "select"},
          {Tool{Kind::Crop}, Tr::tr("Crop by dragging"), u'p', "crop"},
          {Tool{Kind::Territory}, Tr::tr("Territory: click an enclosed area or a dead stone"), u'y', "territory"}}},
        {Tr::tr("More marks"),
         {{Tool{Kind::Line}, Tr::tr("Line: drag from point to point"), u'i', "line"},
          {Tool{Kind::Link}, Tr::tr("Link"), u'k', "link", Tr::tr("Page or address (empty for no link):")},
          {Tool{Kind::Number}, Tr::tr("Number on an empty point"), u'n'},
          {mark(Mark::Diamond), Tr::tr("Diamond"), u'd'},
          {mark(Mark::Up), Tr::tr("Arrow up"), u'u'},
          {mark(Mark::Down), Tr::tr("Arrow down"), u'j'},
          {mark(Mark::Left), Tr::tr("Arrow left"), u'<'},
          {mark(Mark::Right), Tr::tr("Arrow right"), u'>'}},
         "goMarks"},
        {Tr::tr("Half stones"),
         {{stone(Stone::Half), Tr::tr("Half black, half white"), u'h'},
          {stone(Stone::HalfBlack), Tr::tr("Black half"), u'a'},
          {stone(Stone::HalfWhite), Tr::tr("White half"), u'v'}},
         "halfStones"},
        {Tr::tr("Board"),
         {onBoard(Ground::Shaded, Tr::tr("Shading"), u'?'), onBoard(Ground::Star, Tr::tr("Star point"), u','),
          onBoard(Ground::Blank, Tr::tr("Blank"), u'_'), onBoard(Ground::Edge, Tr::tr("Inner edge"), u'-')},
         "goBoard"},
    };
}

Diagram goSample(const ToolEntry& entry) {
    using Kind = go::Tool::Kind;
    const auto& tool = std::get<go::Tool>(entry.tool);

    go::Diagram sample{.points = {1, 1, tool.point}};
    go::Point& point = sample.points[{0, 0}];
    if (tool.kind == Kind::Move)
        point = {.stone = go::Stone::Black, .number = 1};
    else if (tool.kind == Kind::Number)
        point.number = 1;
    else if (tool.kind == Kind::Letter)
        point.label = U'a';
    // An inner edge and a blank are seen only by the grid lines beside them, so their icons show three points.
    if (!point.hasGrid()) {
        sample.points = {3, 3};
        sample.points[{1, 1}] = tool.point;
        if (tool.point.ground == go::Ground::Edge)
            sample.points[{1, 0}] = sample.points[{1, 2}] = tool.point;
    }
    return sample;
}

/// A corner or a side of an empty board: the part that has exactly these edges.
go::Diagram emptyBoardPart(QSize board, go::Edges edges) {
    const auto span = [&](Qt::Edge near, int lines) {
        const bool hasNear = edges.testFlag(near);
        const bool hasFar = edges.testFlag(go::opposite(near));
        const int half = (lines + 1) / 2;
        const int inset = std::max(1, lines / 6);
        if (hasNear)
            return std::pair(0, hasFar ? lines : half);
        return hasFar ? std::pair(lines - half, half) : std::pair(inset, std::max(lines - 2 * inset, 1));
    };
    const auto [x, width] = span(Qt::LeftEdge, board.width());
    const auto [y, height] = span(Qt::TopEdge, board.height());
    return go::reframed(go::emptyBoard(board), {x, y, width, height});
}

std::vector<BlankDiagram> goBlanks() {
    constexpr QSize full(go::defaultSize, go::defaultSize);
    return {{"newGo19", QStringLiteral("19×19"), Qt::CTRL | Qt::Key_1, go::emptyBoard(full)},
            {"newGo13", QStringLiteral("13×13"), {}, go::emptyBoard({13, 13})},
            {"newGo9", QStringLiteral("9×9"), {}, go::emptyBoard({9, 9})},
            {"newCorner", Tr::tr("&Corner"), {}, emptyBoardPart(full, Qt::TopEdge | Qt::LeftEdge)},
            {"newSide", Tr::tr("&Side"), {}, emptyBoardPart(full, Qt::TopEdge)}};
}

std::vector<BoardPart> goParts() {
    const auto with = [](go::Edges edges) { return [edges](QSize board) { return emptyBoardPart(board, edges); }; };
    return {{Tr::tr("Whole board"), with(go::allEdges)},
            {Tr::tr("Upper left corner"), with(Qt::TopEdge | Qt::LeftEdge)},
            {Tr::tr("Upper right corner"), with(Qt::TopEdge | Qt::RightEdge)},
            {Tr::tr("Lower left corner"), with(Qt::BottomEdge | Qt::LeftEdge)},
            {Tr::tr("Lower right corner"), with(Qt::BottomEdge | Qt::RightEdge)},
            {Tr::tr("Top side"), with(Qt::TopEdge)},
            {Tr::tr("Bottom side"), with(Qt::BottomEdge)},
            {Tr::tr("Left side"), with(Qt::LeftEdge)},
            {Tr::tr("Right side"), with(Qt::RightEdge)},
            {Tr::tr("Centre"), with({})}};
}

} // namespace

GameView goView() {
    return {.game = Game::Go,
            .tools = goTools,
            .toolsTitle = QT_TRANSLATE_NOOP("Tr", "Go tools"),
            .keysApplyTool = false,
            .iconFill = 0.94,
            .iconSample = goSample,
            .makeOptions = [](BoardModel& model) -> OptionsPanel* { return new GoOptions(model); },
            .toolbar = {{"followUp", "follow-up"},
                        {"crop", "crop"},
                        {"rotate", "rotate"},
                        {"mirror", "mirror"},
                        {"swapColors", "swap"}},
            .icon = "go",
            .addLabel = QT_TRANSLATE_NOOP("Tr", "+ Go"),
            .newMenuTitle = QT_TRANSLATE_NOOP("Tr", "New &Go diagram"),
            .newDialogTitle = QT_TRANSLATE_NOOP("Tr", "New Go diagram"),
            .blanks = goBlanks,
            .parts = goParts};
}

} // namespace boardmark
