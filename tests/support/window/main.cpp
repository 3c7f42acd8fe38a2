#include "tests/support/suite.h"

#include <QApplication>
#include <QFont>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setAttribute(Qt::AA_Use96Dpi);
    // What Fontconfig does on Linux. Wine has no Arial, and an SVG names it.
    QFont::insertSubstitution("Arial", "Liberation Sans");
    return boardmark::testing::runSuite(QApplication::arguments());
}
