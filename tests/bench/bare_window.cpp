// The yardstick for launching: a main window of Boardmark's size with a menu and a text pane.

#include <QApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QPlainTextEdit>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QMainWindow window;
    window.menuBar()->addMenu("&File")->addAction("&Quit");
    window.setCentralWidget(new QPlainTextEdit);
    window.resize(1320, 800);
    window.show();
    return QApplication::exec();
}
