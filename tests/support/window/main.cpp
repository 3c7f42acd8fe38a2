#include "tests/support/suite.h"

#include <QApplication>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setAttribute(Qt::AA_Use96Dpi);
    return boardmark::testing::runSuite(QApplication::arguments());
}
