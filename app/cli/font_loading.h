// Loads the system's fonts while a command does its other work.
#pragma once

#include <latch>
#include <thread>

namespace boardmark::cli {

/// The fonts take a quarter of the time of a process that draws one picture, so a second core loads them. Make it
/// before the `QGuiApplication`.
class FontLoading {
public:
    FontLoading();
    ~FontLoading();
    FontLoading(const FontLoading&) = delete;
    FontLoading& operator=(const FontLoading&) = delete;

    /// Must be called once the application is there.
    void goOnWithQt() { m_applicationReady.count_down(); }

private:
    std::latch m_applicationReady{1};
    std::thread m_thread;
};

} // namespace boardmark::cli
