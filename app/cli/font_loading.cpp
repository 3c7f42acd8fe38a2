#include "app/cli/font_loading.h"

#include "app/io/platform.h"
#include "views/render/layout/typesetting.h"

#include <QFontInfo>

namespace boardmark::cli {

FontLoading::FontLoading()
    : m_thread([this, hold = std::make_unique<FontHold>()]() mutable {
          // Qt has a lock for its own part, but Fontconfig would read its settings on both threads.
          readFontSettings();
          hold.reset();
          m_applicationReady.wait();
          // All threads share the list of fonts, and of those that stand in for ours.
          QFontInfo(diagramFont(1)).family();
      }) {
    moveToAnotherCore(m_thread);
}

FontLoading::~FontLoading() {
    m_thread.join();
}

} // namespace boardmark::cli
