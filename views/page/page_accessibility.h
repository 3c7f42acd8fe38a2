// Gives a screen reader the page as text with a caret.
#pragma once

namespace boardmark {

class PageEdit;

void makePagesAccessible();
/// Tells a screen reader where the caret is, and how the text round it has changed.
void announceCaret(PageEdit& page);

} // namespace boardmark
