#include "parsers/notation/fen/settings.h"

#include "model/chess/overlays.h"
#include "model/text/searching.h"
#include "parsers/notation/moves/square_names.h"

#include <algorithm>

namespace boardmark::fen {

namespace {

using chess::Overlay;

/// The length of the comma or blank at `at`, which a URL may escape, or 0.
int separatorAt(QStringView text, int at, bool commas) {
    if (text[at].isSpace() || (commas && text[at] == u','))
        return 1;
    return commas && (hasAt(text, at, u"%2c") || hasAt(text, at, u"%20")) ? 3 : 0;
}

/// Removes the first that `matches`, and returns it.
template <typename Matches>
std::optional<Overlay> takeFrom(std::vector<Overlay>& overlays, Matches matches) {
    const auto found = std::ranges::find_if(overlays, matches);
    if (found == overlays.end())
        return std::nullopt;
    const Overlay taken = *found;
    overlays.erase(found);
    return taken;
}

} // namespace

OverlayList highlightList(QStringView key) {
    return {key, u",", chess::overlayNamed,
            [](const Overlay& overlay) { return overlay.from == overlay.to ? chess::nameOf(overlay) : QString(); }};
}

OverlayList arrowList(QStringView key) {
    return {key, u",", chess::overlayNamed,
            [](const Overlay& overlay) { return overlay.isArrow() ? chess::nameOf(overlay) : QString(); }};
}

OverlayList lastMoveList() {
    return {u"lastMove", u",",
            [](QStringView item) -> std::optional<Overlay> {
                const std::optional<Cell> from = chess::squareAt(item, 0);
                const std::optional<Cell> to = chess::squareAt(item, 2);
                if (!from || !to || from == to)
                    return std::nullopt;
                return Overlay{chess::Hue::Yellow, *from, *to, Overlay::Shape::LastMove};
            },
            [](const Overlay& overlay) {
                return overlay.shape == Overlay::Shape::LastMove ? chess::nameOf(overlay).sliced(1) : QString();
            }};
}

std::vector<Overlay> nearestOverlays(const Overlay& overlay, const KeySchema& schema) {
    for (const OverlayList& list : schema.lists) {
        if (const QString item = list.write(overlay); !item.isEmpty())
            return {list.read(item).value_or(overlay)};
    }
    if (overlay.shape != Overlay::Shape::LastMove)
        return {};
    std::vector<Overlay> squares = nearestOverlays({overlay.hue, overlay.from, overlay.from}, schema);
    for (const Overlay& arrival : nearestOverlays({overlay.hue, overlay.to, overlay.to}, schema))
        squares.push_back(arrival);
    return squares;
}

Settings::Settings(QString source, const KeySchema& schema, Syntax syntax)
    : m_source(std::move(source)), m_schema(schema), m_syntax(std::move(syntax)),
      m_entries(m_syntax.entriesOf(m_source)) {}

void Settings::replace(const Replacement& replacement) {
    m_source = applied(m_source, {replacement});
    m_entries = m_syntax.entriesOf(m_source);
}

const OverlayList* Settings::listOf(const Entry& entry) const {
    const auto found = std::ranges::find_if(m_schema.lists, [&](const OverlayList& list) {
        return !entry.ignored && list.key.compare(entry.key, Qt::CaseInsensitive) == 0;
    });
    return found == m_schema.lists.end() ? nullptr : &*found;
}

const KeySchema::View* Settings::viewOf(const Entry& entry) const {
    const auto found = std::ranges::find_if(m_schema.views, [&](const KeySchema::View& view) {
        return !entry.ignored && view.key.compare(entry.key, Qt::CaseInsensitive) == 0;
    });
    return found == m_schema.views.end() ? nullptr : &*found;
}

std::vector<TextRange> Settings::itemsOf(const Entry& entry) const {
    const OverlayList* list = listOf(entry);
    const QStringView text = QStringView(m_source).first(entry.value.end);
    std::vector<TextRange> items;
    for (int at = entry.value.begin; list && at < entry.value.end;) {
        const int separator = separatorAt(text, at, list->separators.contains(u','));
        if (separator == 0 && (items.empty() || items.back().end != at))
            items.push_back({at, at});
        at += std::max(separator, 1);
        if (separator == 0)
            items.back().end = at;
    }
    return items;
}

bool Settings::isReversed() const {
    return std::ranges::any_of(m_entries, [&](const Entry& entry) {
        const KeySchema::View* view = viewOf(entry);
        return view && isAmong(entry.value.in(m_source).toString().toLower(), view->black);
    });
}

chess::Overlays Settings::overlays() const {
    chess::Overlays overlays;
    for (const Entry& entry : m_entries) {
        for (const TextRange item : itemsOf(entry)) {
            if (const std::optional<Overlay> overlay = listOf(entry)->read(item.in(m_source)))
                overlays.items.push_back(*overlay);
        }
    }
    return overlays;
}

QStringList Settings::unknown(bool withStyle) const {
    QStringList texts;
    for (const Entry& entry : m_entries) {
        if (!listOf(entry) && !viewOf(entry) && (withStyle || !isAmong(entry.key, m_schema.styleKeys)))
            texts += entry.key + u'=' + entry.value.in(m_source).toString();
    }
    for (const auto& [list, item] : unreadItems())
        texts += item.in(m_source).toString();
    return texts;
}

std::vector<std::pair<const OverlayList*, TextRange>> Settings::unreadItems() const {
    std::vector<std::pair<const OverlayList*, TextRange>> unread;
    for (const Entry& entry : m_entries) {
        for (const TextRange item : itemsOf(entry)) {
            if (!listOf(entry)->read(item.in(m_source)))
                unread.emplace_back(listOf(entry), item);
        }
    }
    return unread;
}

void Settings::rename(ReferenceUpdate& update, const Transform& transform) const {
    // These keys name squares on several sites, so they are renamed even where we do not draw them.
    constexpr QStringView markKeys =
        u"annotations arrows squares highlights lastmove check cal csl ctl shapes orig dest";
    for (const Entry& entry : m_entries) {
        // YAML starts an item of a list with a dash.
        if (listOf(entry) || isAmong(entry.key.toLower().section(u' ', -1), markKeys))
            chess::renameSquares(update, m_source, entry.value, transform);
        else if (!viewOf(entry) && entry.key != u"id" && !isAmong(entry.key, m_schema.styleKeys))
            chess::reportReferencesInText(update, entry.value.in(m_source), transform);
    }
}

void Settings::removeUnknown() {
    for (size_t index = m_entries.size(); index-- > 0;) {
        if (index < m_entries.size() && !viewOf(m_entries[index]) &&
            (m_entries[index].ignored || !isAmong(m_entries[index].key, m_schema.styleKeys)))
            replace({m_entries[index].whole, {}});
    }
}

void Settings::setReversed(bool reversed) {
    if (reversed == isReversed() || m_schema.views.empty())
        return;
    const auto firstWord = [](QStringView words) { return words.toString().section(u' ', 0, 0); };
    for (size_t index = m_entries.size(); index-- > 0;) {
        const KeySchema::View* view = index < m_entries.size() ? viewOf(m_entries[index]) : nullptr;
        if (view && reversed)
            return replace({m_entries[index].value, firstWord(view->black)});
        if (view)
            replace({m_entries[index].whole, {}});
    }
    if (const KeySchema::View& view = m_schema.views.front(); reversed)
        replace(m_syntax.added(m_source, view.key.toString(), firstWord(view.black)));
}

void Settings::reviseList(const Entry& entry, std::vector<Overlay>& surplus, std::vector<Overlay>& missing,
                          bool isLast) {
    const OverlayList& list = *listOf(entry);
    const auto belongs = [&](const Overlay& overlay) { return !list.write(overlay).isEmpty(); };
    const std::vector<TextRange> items = itemsOf(entry);
    const auto gapBefore = [&](size_t index) {
        return index == 0 || index >= items.size()
                   ? list.separators.first(1).toString()
                   : TextRange{items[index - 1].end, items[index].begin}.in(m_source).toString();
    };
    QString value;
    bool changed = false;
    for (size_t index = 0; index < items.size(); ++index) {
        QString item = items[index].in(m_source).toString();
        const std::optional<Overlay> old = list.read(item);
        if (takeFrom(surplus, [&](const Overlay& overlay) { return overlay == old; })) {
            const std::optional<Overlay> successor = takeFrom(missing, belongs);
            item = successor ? list.write(*successor) : QString();
            changed = true;
        }
        value += value.isEmpty() || item.isEmpty() ? item : gapBefore(index) + item;
    }
    while (const std::optional<Overlay> added = isLast ? takeFrom(missing, belongs) : std::nullopt) {
        value += (value.isEmpty() ? QString() : gapBefore(1)) + list.write(*added);
        changed = true;
    }
    const TextRange range = items.empty() ? entry.value : TextRange{items.front().begin, items.back().end};
    const bool touchesKey =
        items.empty() && m_source[range.begin - 1] != u'=' && !QStringView(u" \"'").contains(m_source[range.begin - 1]);
    if (changed)
        replace(value.isEmpty() ? Replacement{entry.whole, {}} : Replacement{range, (touchesKey ? " " : "") + value});
}

void Settings::setOverlays(const chess::Overlays& wanted) {
    std::vector<Overlay> surplus = overlays().items;
    std::vector<Overlay> missing = wanted.items;
    std::erase_if(missing, [&](const Overlay& overlay) {
        return takeFrom(surplus, [&](const Overlay& other) { return other == overlay; }).has_value();
    });
    for (size_t index = 0; index < m_entries.size() && !(surplus.empty() && missing.empty());) {
        const Entry entry = m_entries[index];
        const size_t count = m_entries.size();
        const bool isLast = std::none_of(m_entries.begin() + static_cast<qsizetype>(index) + 1, m_entries.end(),
                                         [&](const Entry& later) { return listOf(later) == listOf(entry); });
        if (listOf(entry))
            reviseList(entry, surplus, missing, isLast);
        index += m_entries.size() < count ? 0 : 1;
    }
    for (const OverlayList& list : m_schema.lists) {
        QStringList items;
        while (const auto added =
                   takeFrom(missing, [&](const Overlay& overlay) { return !list.write(overlay).isEmpty(); }))
            items += list.write(*added);
        if (!items.isEmpty())
            replace(m_syntax.added(m_source, list.key.toString(), items.join(list.separators.front())));
    }
}

} // namespace boardmark::fen
