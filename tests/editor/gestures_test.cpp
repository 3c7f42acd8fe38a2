#include "app/editor/board_gestures.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace boardmark::testing::gestures_test {
namespace {

class RecordedFeedback : public Feedback {
public:
    void showStatus(const QString& text) override { message = text; }
    void warn(const QString& text, const std::vector<Choice>& given) override { offer(text, given, {}); }
    void offer(const QString& text, const std::vector<Choice>& given, const QStringList& /*details*/) override {
        message = text;
        choices = given;
    }
    void review(const QString& text, const QStringList& changes, const QStringList& details, const QString& label,
                const std::function<void(const std::vector<bool>&)>& accept) override {
        offer(text, {{label, [=] { accept(std::vector<bool>(changes.size(), true)); }}}, details);
    }
    void withdrawOffer() override { choices.clear(); }
    void focusOffer() override {}
    void dismiss() override { choices.clear(); }

    QString message;
    std::vector<Choice> choices;
};

/// An editor that takes gestures, with no widget.
struct Board {
    explicit Board(const QString& text, const Tool& tool) {
        editor.document().reset({text, {}}, scanAll(text), {});
        gestures.setTool(tool);
    }

    void drag(const std::vector<Cell>& cells, bool rightButton = false) {
        gestures.press(cells.front(), rightButton);
        for (size_t step = 1; step < cells.size(); ++step)
            gestures.moveTo(cells[step]);
        gestures.release(cells.back());
    }

    QString text() const { return editor.document().text(); }

    Editor editor;
    RecordedFeedback feedback;
    Settings settings;
    CommandRunner runner{editor, feedback, settings};
    BoardGestures gestures{editor, runner, feedback, settings};
};

QString goPost(const QString& row) {
    return "Before.\n[go]$$\n$$ " + row + "\n$$ . . . .[/go]\nAfter.";
}

const go::Tool blackStone{go::Tool::Kind::Stone, {.stone = go::Stone::Black}};

} // namespace

class GesturesTest : public QObject {
    Q_OBJECT

private slots:
    void aDragIsOneUndoStep_data() {
        QTest::addColumn<go::Tool>("tool");
        QTest::addColumn<bool>("rightButton");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("painting") << blackStone << false << ". . . ."
                                  << "X X X .";
        QTest::newRow("the other colour") << blackStone << true << ". . . ."
                                          << "O O O .";
        QTest::newRow("erasing") << go::Tool{go::Tool::Kind::Erase} << false << "X O X O"
                                 << ". . . O";
        QTest::newRow("moving") << go::Tool{go::Tool::Kind::Drag} << false << "O . . X"
                                << ". . O X";
    }
    void aDragIsOneUndoStep() {
        QFETCH(go::Tool, tool);
        QFETCH(bool, rightButton);
        QFETCH(QString, before);
        QFETCH(QString, after);
        Board board(goPost(before), tool);
        board.drag({{0, 0}, {1, 0}, {2, 0}}, rightButton);
        QCOMPARE(board.text(), goPost(after));
        board.editor.document().history().undo();
        QCOMPARE(board.text(), goPost(before));
    }

    void aCancelledDragChangesNothing() {
        Board board(goPost("O . . ."), go::Tool{go::Tool::Kind::Drag});
        board.gestures.press({0, 0}, false);
        board.gestures.moveTo(Cell(2, 0));
        board.gestures.cancel();
        board.gestures.release(Cell(2, 0));
        QCOMPARE(board.text(), goPost("O . . ."));
    }

    void twoClicksPlayAChessMove() {
        Board board("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1", chess::Tool{chess::Tool::Kind::Play});
        board.drag({{4, 6}});
        board.drag({{4, 5}});
        QCOMPARE(board.text(), "4k3/8/8/8/8/4P3/8/4K3 b - - 0 1");
    }

    void aPromotionWaitsForTheChoice() {
        const QString before = "7k/P7/8/8/8/8/8/4K3 w - - 0 1";
        Board board(before, chess::Tool{chess::Tool::Kind::Play});
        board.drag({{0, 1}, {0, 0}});
        QCOMPARE(board.text(), before);
        QCOMPARE(board.feedback.choices.size(), 4);
        const Feedback::Choice queen = board.feedback.choices.front();
        queen.action();
        QCOMPARE(board.text(), "Q6k/8/8/8/8/8/8/4K3 b - - 0 1");
    }
};

BOARDMARK_SUITE(GesturesTest)

} // namespace boardmark::testing::gestures_test

#include "gestures_test.moc"
