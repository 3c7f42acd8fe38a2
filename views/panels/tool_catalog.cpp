#include "views/panels/tool_catalog.h"

#include "model/tr.h"

#include <QKeySequence>

namespace boardmark {
namespace {

using Kind = Tool::Kind;

std::vector<ToolGroup> goTools() {
    using go::Ground;
    using go::Mark;
    using go::Stone;
    const auto stone = [](Stone value) { return Tool{Kind::Stone, {.stone = value}}; };
    const auto mark = [](Mark value) { return Tool{Kind::Mark, {.mark = value}}; };
    const auto ground = [](Ground value) { return Tool{Kind::Ground, {.ground = value}}; };
    return {
        {Tr::tr("Stones"),
         {{{Kind::Move}, Tr::tr("Numbered move"), u'm'},
          {stone(Stone::Black), Tr::tr("Black stone"), u'b'},
          {stone(Stone::White), Tr::tr("White stone"), u'w'},
          {stone(Stone::Half), Tr::tr("Half black, half white"), u'h'},
          {stone(Stone::HalfBlack), Tr::tr("Black half"), u'a'},
          {stone(Stone::HalfWhite), Tr::tr("White half"), u'v'}}},
        {Tr::tr("Marks"),
         {{{Kind::Letter}, Tr::tr("Letter"), u'l'},
          {mark(Mark::Triangle), Tr::tr("Triangle"), u't'},
          {mark(Mark::Circle), Tr::tr("Circle"), u'c'},
          {mark(Mark::Square), Tr::tr("Square"), u's'},
          {mark(Mark::Cross), Tr::tr("Cross"), u'x'},
          {{Kind::Arrow}, Tr::tr("Arrow: drag from point to point"), u'r'},
          {{Kind::Line}, Tr::tr("Line: drag from point to point"), u'i'},
          {{Kind::Link}, Tr::tr("Link"), u'k'},
          {{Kind::Number}, Tr::tr("Number on an empty point"), u'n'},
          {mark(Mark::Diamond), Tr::tr("Diamond"), u'd'},
          {mark(Mark::Up), Tr::tr("Arrow up"), u'u'},
          {mark(Mark::Down), Tr::tr("Arrow down"), u'j'},
          {mark(Mark::Left), Tr::tr("Arrow left"), u'<'},
          {mark(Mark::Right), Tr::tr("Arrow right"), u'>'}}},
        {Tr::tr("Board"),
         {{ground(Ground::Shaded), Tr::tr("Shading"), u'?'},
          {ground(Ground::Star), Tr::tr("Star point"), u','},
          {ground(Ground::Blank), Tr::tr("Blank"), u'_'},
          {ground(Ground::Edge), Tr::tr("Inner edge"), u'-'}}},
        {Tr::tr("Editing"),
         {{{Kind::Drag}, Tr::tr("Move by dragging"), u'g'},
          {{Kind::Erase}, Tr::tr("Erase"), u'e'},
          {{Kind::Select}, Tr::tr("Select a rectangle"), u'f'},
          {{Kind::Crop}, Tr::tr("Crop by dragging"), u'p'}}},
    };
}

ToolEntry placing(chess::Code code, QChar key) {
    QString name = code.description();
    name[0] = name[0].toUpper();
    return {{Kind::Piece, {}, code}, name, key};
}

std::vector<ToolGroup> chessTools() {
    // In the order of the tables. Pieces whose code is a capital take a letter that is free.
    constexpr QStringView pieceKeys = u"kqrbnpcauyjetwzdfgmishl";
    constexpr QStringView markKeys = u"xXoO.0123456789(^)<>{!}_|/\\";
    constexpr size_t usualCount = 6;
    ToolGroup usual{Tr::tr("Pieces"), {}};
    ToolGroup fairy{Tr::tr("Fairy pieces"), {}};
    const auto pieces = chess::pieceTypes();
    for (const bool white : {true, false}) {
        for (size_t i = 0; i < pieces.size(); ++i) {
            const QChar key = pieceKeys[static_cast<qsizetype>(i)];
            (i < usualCount ? usual : fairy)
                .entries.push_back(placing(chess::Code::piece(pieces[i].letter, white), white ? key.toUpper() : key));
        }
    }
    ToolGroup marks{Tr::tr("Marks"), {}};
    for (const chess::MarkType& mark : chess::markTypes())
        marks.entries.push_back(
            placing(chess::Code::of(mark.code), markKeys[static_cast<qsizetype>(marks.entries.size())]));
    const ToolGroup editing{
        Tr::tr("Editing"),
        {{{Kind::Drag}, Tr::tr("Move by dragging"), u'v'},
         {{Kind::Arrow}, Tr::tr("Arrow: drag along a line, with the right button for a double arrow"), u'+'},
         {{Kind::Box}, Tr::tr("Box around a piece"), u'#'},
         {{Kind::Erase}, Tr::tr("Erase"), u'-'},
         {{Kind::Select}, Tr::tr("Select a rectangle"), u'='}}};
    return {usual, editing, fairy, marks};
}

} // namespace

std::vector<ToolGroup> toolsFor(Game game) {
    return game == Game::Go ? goTools() : chessTools();
}

QString keyName(QChar key, Game game) {
    if (game == Game::Chess && key.isUpper())
        return QKeySequence(Qt::SHIFT | static_cast<Qt::Key>(key.unicode())).toString(QKeySequence::NativeText);
    return key.toUpper();
}

} // namespace boardmark
