#include "app/cli/font_loading.h"

#include "app/io/platform.h"
#include "views/render/layout/typesetting.h"

#include <QFontInfo>

namespace boardmark::cli {

FontLoading::FontLoading()
    : m_thread([this] {
          readFontSettings();
          m_systemReady.count_down();
          m_applicationReady.wait();
          // All threads share the list of fonts, and of those that stand in for ours.
          QFontInfo(diagramFont(1)).family();
      }) {
    moveToAnotherCore(m_thread);
}

FontLoading::~FontLoading() {
    m_thread.join();
}

void FontLoading::handOverToQt() {
    m_applicationReady.count_down();
    // Qt holds a lock while it loads fonts, but Fontconfig would read its settings a second time.
    m_systemReady.wait();
}

} // namespace boardmark::cli
