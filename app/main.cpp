#include "app/program.h"

int main(int argc, char** argv) {
    return boardmark::runProgram(argc, argv);
}
