#include "views/games.h"

namespace boardmark {

std::span<const GameView> allGameViews() {
    static const std::array views{goView(), chessView()};
    return views;
}

const GameView& viewOf(Game game) {
    return allGameViews()[static_cast<size_t>(game)];
}

QString keyName(QChar key, const GameView& view) {
    if (view.keysApplyTool && key.isUpper())
        return QKeySequence(Qt::SHIFT | static_cast<Qt::Key>(key.unicode())).toString(QKeySequence::NativeText);
    return key.toUpper();
}

} // namespace boardmark
