// The yardstick for a whole command: an offscreen Qt program that does nothing.

#include <QGuiApplication>

#include <cstdlib>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    // With an argument it leaves as our commands do. Taking the application apart loads the fonts.
    if (argc > 1)
        std::exit(0);
    return 0;
}
