#include "tests/support/writer.h"

#include "parsers/editing/writing/formatting.h"
#include "parsers/editing/writing/fragments.h"
#include "parsers/editing/writing/typing.h"
#include "parsers/registry/dialects.h"

namespace boardmark::testing {
namespace {

Result<writing::Edit> editForKey(const writing::Place& place, const QString& key) {
    using namespace writing;
    const Patterns& patterns = place.region.dialect.patterns();
    switch (key.front().unicode()) {
    case u'⏎': return enter(place);
    case u'↵': return type(place, "\n");
    case u'⌫': return erase(place, -1);
    case u'⌦': return erase(place, 1);
    case u'⎋': return removeBlank(place);
    case u'Ⓑ': return toggleStyle(place, Kind::Bold);
    case u'Ⓘ': return toggleStyle(place, Kind::Italic);
    case u'Ⓚ': return setLink(place, "https://example.org/a_(b)?c=1&d");
    case u'Ⓗ': return toggleHeading(place, patterns.sectionLevel);
    case u'Ⓟ': return toggleHeading(place, std::nullopt);
    case u'Ⓛ': return toggleContainer(place, Container::Bullets);
    case u'Ⓝ': return toggleContainer(place, Container::Numbers);
    case u'Ⓠ': return toggleContainer(place, Container::Quote);
    case u'Ⓢ': return toggleContainer(place, Container::Hidden);
    case u'Ⓣ': return insertTable(place, 2, 2);
    case u'Ⓒ': return editCaption(place);
    default: return type(place, key);
    }
}

} // namespace

PageWriter::PageWriter(const QString& name, QString marked) : dialect(*dialectNamed(name)) {
    marked.replace(u'‸', "«»");
    selection = {static_cast<int>(marked.indexOf(u'«')), static_cast<int>(marked.indexOf(u'»')) - 1};
    text = marked.remove(u'«').remove(u'»');
}

bool PageWriter::apply(const Result<writing::Edit>& edit) {
    if (edit) {
        text = applied(text, edit->replacements);
        selection = edit->selection;
        styles = edit->styles;
    }
    return edit.has_value();
}

bool PageWriter::press(const QString& keys) {
    for (const char32_t key : keys.toUcs4()) {
        if (!apply(editForKey(place(), QString::fromUcs4(&key, 1))))
            return false;
        if (const auto formatted = key == U' ' ? writing::applyTypedFormat(place()) : std::nullopt)
            apply(*formatted);
    }
    return true;
}

QString PageWriter::marked() const {
    return QString(text).insert(selection.end, u'»').insert(selection.begin, u'«').replace("«»", "‸");
}

} // namespace boardmark::testing
