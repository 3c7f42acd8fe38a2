// The yardstick for a whole command: an offscreen Qt program that does nothing.

#include <QGuiApplication>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    return 0;
}
