#include "views/controls/game_view.h"

#include "model/text/tr.h"
#include "views/chess/chess_options.h"

namespace boardmark {
namespace {

ToolEntry placing(chess::Code code, QChar key) {
    QString name = code.description();
    name[0] = name[0].toUpper();
    const bool differs = code.pieceType() && code.first == 's';
    return {.tool = chess::Tool{.code = code},
            .name = name,
            .key = key,
            .remark = differs ? Tr::tr("Today's Wikipedia draws this code as a boat.") : QString()};
}

std::vector<ToolGroup> chessTools() {
    using chess::Tool;
    using Kind = Tool::Kind;

    // In the order of `pieceTypes` and `markTypes`. Pieces whose code is a capital get an unused letter.
    constexpr QStringView pieceKeys = u"kqrbnpcauyjetwzdfgmishl";
    constexpr QStringView markKeys = u"xXoO.0123456789(^)<>{!}_|/\\";
    constexpr size_t usualCount = 6;
    ToolGroup usual{Tr::tr("Pieces"), {}};
    ToolGroup fairy{Tr::tr("Fairy pieces"), {}, "fairyPieces"};
    const auto pieces = chess::pieceTypes();
    for (const bool white : {true, false}) {
        for (size_t i = 0; i < pieces.size(); ++i) {
            const QChar key = pieceKeys[static_cast<qsizetype>(i)];
            (i < usualCount ? usual : fairy)
                .entries.push_back(placing(chess::Code::piece(pieces[i].letter, white), white ? key.toUpper() : key));
        }
    }
    const auto drawing = [](chess::Hue hue, const QString& name, QChar key) {
        return ToolEntry{Tool{.kind = Kind::Draw, .hue = hue}, name, key};
    };
    const ToolGroup colors{
        Tr::tr("Arrows and highlights"),
        {drawing(chess::Hue::Green, Tr::tr("Green: drag or click, also with the right button"), u'['),
         drawing(chess::Hue::Red, Tr::tr("Red: also the right button with Shift"), u']'),
         drawing(chess::Hue::Blue, Tr::tr("Blue: also the right button with Alt"), u';'),
         drawing(chess::Hue::Yellow, Tr::tr("Yellow: also the right button with Shift and Alt"), u'\'')},
        nullptr,
        true};
    ToolGroup marks{Tr::tr("Wiki marks"), {}, "chessMarks"};
    const auto signs = chess::markTypes();
    for (size_t i = 0; i < signs.size(); ++i)
        marks.entries.push_back(placing(chess::Code::of(signs[i].code), markKeys[static_cast<qsizetype>(i)]));
    marks.entries.push_back({Tool{Kind::Arrow},
                             Tr::tr("Arrow: drag along a line, with the right button for a double arrow"), u'+',
                             "arrow"});
    marks.entries.push_back({Tool{Kind::Box}, Tr::tr("Box around a piece"), u'#'});
    ToolGroup editing{Tr::tr("Editing"),
                      {{Tool{Kind::Drag}, Tr::tr("Move by dragging"), u'v', "hand"},
                       {Tool{Kind::Play}, Tr::tr("Play moves by the rules"), u',', "play"},
                       {Tool{Kind::Erase}, Tr::tr("Erase"), u'-', "erase"},
                       {Tool{Kind::Select}, Tr::tr("Select a rectangle"), u'=', "select"}}};
    editing.compact = true;
    return {editing, colors, usual, marks, fairy};
}

Diagram chessSample(const ToolEntry& entry) {
    const auto& tool = std::get<chess::Tool>(entry.tool);
    if (tool.kind == chess::Tool::Kind::Draw) {
        auto sample = chess::Diagram::empty(chess::Board::sized(1, 2));
        sample.overlays.items = {{tool.hue, {0, 0}, {0, 0}, chess::Overlay::Shape::Ring}};
        return sample;
    }
    // Of two squares one is light, and the icon shows only that one.
    auto sample = chess::Diagram::empty(chess::Board::sized(1, 2));
    sample.squares[{0, 0}] = tool.kind == chess::Tool::Kind::Box ? chess::Code::of("pL") : tool.code;
    return sample;
}

/// With the alignment that is usual in an article.
chess::Diagram emptyChessDiagram(chess::Board board) {
    chess::Diagram diagram = chess::Diagram::empty(board);
    diagram.alignment = chess::usualAlignment;
    return diagram;
}

std::vector<BlankDiagram> chessBlanks() {
    std::vector<BlankDiagram> blanks;
    for (const chess::Board& board : usualBoards())
        blanks.push_back({"", boardTitle(board), {}, emptyChessDiagram(board)});
    blanks.front().name = "newChess";
    blanks.front().key = Qt::CTRL | Qt::Key_2;
    return blanks;
}

std::vector<BoardPart> chessParts() {
    return {{Tr::tr("Whole board"),
             [](QSize size) { return emptyChessDiagram(chess::Board::sized(size.width(), size.height())); }}};
}

} // namespace

GameView chessView() {
    return {.game = Game::Chess,
            .tools = chessTools,
            .toolsTitle = QT_TRANSLATE_NOOP("Tr", "Chess tools"),
            .keysApplyTool = true,

            .iconFill = 1,
            .iconSample = chessSample,
            .makeOptions = [](BoardModel& model) -> OptionsPanel* { return new ChessOptions(model); },
            .toolbar = {{"followUp", "follow-up"}, {"flip", "flip"}, {"startPosition", "start"}, {"clear", "clear"}},
            .icon = "chess",
            .addLabel = QT_TRANSLATE_NOOP("Tr", "+ Chess"),
            .newMenuTitle = QT_TRANSLATE_NOOP("Tr", "New c&hess diagram"),
            .newDialogTitle = QT_TRANSLATE_NOOP("Tr", "New chess diagram"),
            .blanks = chessBlanks,
            .parts = chessParts};
}

} // namespace boardmark
