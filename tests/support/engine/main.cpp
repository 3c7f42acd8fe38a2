// The program behind `scriptedEngine`. It reads its script from the file beside it, and logs there.
#include <chrono>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>
#include <thread>

namespace {

/// False if the engine is to end.
bool perform(const std::string& steps) {
    std::istringstream stream(steps);
    for (std::string step; std::getline(stream >> std::ws, step, ';');) {
        if (step == "exit")
            return false;
        if (step == "crash")
            std::abort();
        if (step == "hang")
            std::this_thread::sleep_for(std::chrono::minutes(10));
        while (step == "babble" && std::cout)
            std::cout << "hello\n";
        std::cout << step << '\n' << std::flush;
    }
    return true;
}

} // namespace

int main(int /*argc*/, char** argv) {
    std::filesystem::path path(argv[0]);
    std::ifstream script(path.replace_extension("script"));
    std::ofstream log(path.replace_extension("log"), std::ios::binary | std::ios::app);
    std::string onUci;
    std::string onGo;
    std::getline(std::getline(script, onUci), onGo);
    for (std::string line; std::getline(std::cin, line);) {
        log << line << '\n' << std::flush;
        if (!perform(line == "uci"            ? onUci
                     : line == "isready"      ? "readyok"
                     : line.starts_with("go") ? onGo
                     : line == "quit"         ? "exit"
                                              : ""))
            break;
    }
}
