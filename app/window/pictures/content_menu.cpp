#include "app/window/pictures/content_menu.h"

#include "model/tr.h"
#include "parsers/registry.h"
#include "views/controls/tool_icon.h"
#include "views/games.h"
#include "views/render/art/artwork.h"

#include <QInputDialog>

namespace boardmark {

ContentMenu::ContentMenu(const pictures::CellContent& old, const Style& style, QWidget* parent) : QMenu(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    if (const auto* point = std::get_if<go::Point>(&old)) {
        addPoints(*point, style);
        return;
    }
    addChoice(Tr::tr("Empty"), chess::Code(), style);
    for (const bool white : {true, false}) {
        addSeparator();
        for (const char letter : std::string_view("kqrbnp")) {
            const QString name = chess::Code::piece(letter, white).description();
            addChoice(name.first(1).toUpper() + name.sliced(1), chess::Code::piece(letter, white), style);
        }
    }
}

void ContentMenu::addChoice(const QString& title, const pictures::CellContent& content, const Style& style) {
    QAction* action = addAction(title, this, [=, this] { emit chosen(content); });
    if (content == pictures::CellContent(go::Point()) || content == pictures::CellContent(chess::Code()))
        return;
    const auto* point = std::get_if<go::Point>(&content);
    const Tool tool = point ? Tool(go::Tool{go::Tool::Kind::Stone, *point})
                            : Tool(chess::Tool{.code = std::get<chess::Code>(content)});
    Artwork artwork(style);
    constexpr int side = 48;
    action->setIcon(QPixmap::fromImage(
        toolIcon({tool}, viewOf(point ? Game::Go : Game::Chess), artwork, side, palette().color(QPalette::Text))));
}

void ContentMenu::addPoints(const go::Point& old, const Style& style) {
    addChoice(Tr::tr("Empty"), go::Point(), style);
    for (const go::Stone stone : {go::Stone::Black, go::Stone::White}) {
        // Another colour keeps what is written on the stone, and the same one wipes that.
        go::Point point = old.stone == stone ? go::Point() : old;
        point.stone = stone;
        addChoice(stone == go::Stone::Black ? Tr::tr("Black stone") : Tr::tr("White stone"), point, style);
    }
    addSeparator();
    for (const auto& [mark, title] : {std::pair(go::Mark::Triangle, Tr::tr("Triangle")),
                                      {go::Mark::Square, Tr::tr("Square")},
                                      {go::Mark::Circle, Tr::tr("Circle")},
                                      {go::Mark::Cross, Tr::tr("Cross")}})
        addChoice(title, go::Point{.stone = old.stone, .mark = mark}, style);
    addAction(Tr::tr("Number or letter…"), this, [=, this] { askForLabel(old); });
}

void ContentMenu::askForLabel(go::Point point) {
    bool accepted = false;
    const QString text =
        QInputDialog::getText(parentWidget(), Tr::tr("Correct the reading"), Tr::tr("Number or letter:"),
                              QLineEdit::Normal, point.number ? QString::number(*point.number) : point.labelText(),
                              &accepted)
            .trimmed();
    point = {.stone = point.stone};
    if (text.toUShort() > 0)
        point.number = text.toUShort();
    else if (!text.isEmpty())
        point.label = text.toUcs4().constFirst();
    if (accepted)
        emit chosen(point);
}

std::optional<pictures::CellContent> ContentMenu::contentOfKey(QChar key, Game game) {
    const Diagram blank = game == Game::Go ? Diagram(go::Diagram{.points = {1, 1}}) : Diagram(chess::Diagram());
    // A digit says nothing about the colour of its stone.
    const std::optional<Diagram> typed =
        key.isDigit() ? std::nullopt : defaultFormat(game).withCode(blank, {}, QString(key));
    return typed ? std::optional(pictures::contentAt(*typed, {})) : std::nullopt;
}

} // namespace boardmark
