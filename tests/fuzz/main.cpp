#include "tests/fuzz/checks.h"

#include <cstdio>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    static const QString target = qEnvironmentVariable("FUZZ_TARGET");
    constexpr int trials = 2;
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    if (const QString law = boardmark::fuzz::brokenLaw(target, bytes, trials); !law.isEmpty()) {
        std::fprintf(stderr, "Broken: %s\n", qUtf8Printable(law));
        std::abort();
    }
    return 0;
}
