#pragma once

// The key-value entries beside a FEN: attributes of a tag, parameters of a URL, lines of a fence.

#include "model/chess/diagram.h"
#include "model/text/text.h"
#include "parsers/api/capabilities.h"
#include "parsers/api/format.h"

#include <functional>

namespace boardmark::fen {

struct Entry {
    QString key;
    /// Without any quotation marks.
    TextRange value;
    /// The range to delete to remove the entry.
    TextRange whole;
    /// Whether it is written in a way that the site ignores.
    bool ignored = false;
};

/// An entry whose value is a list of arrows or highlights.
struct OverlayList {
    QStringView key;
    /// The first is used for writing. Blanks always separate items too.
    QStringView separators;
    std::optional<chess::Overlay> (*read)(QStringView item);
    /// Returns an empty string for an overlay that does not belong in this list.
    QString (*write)(const chess::Overlay& overlay);
};

/// What the entries of one markup mean.
struct KeySchema {
    struct View {
        QStringView key;
        /// The space-separated values that mean "seen from Black's side". The first is used for writing.
        QStringView black;
    };
    /// The keys that flip the board. The first is used for writing.
    std::vector<View> views;
    std::vector<OverlayList> lists;
    /// The space-separated keys that only set a style. A new diagram copies them from its example.
    QStringView styleKeys;
};

/// Lists in the syntax of PGN's `%csl` and `%cal`, which other markups have copied.
OverlayList highlightList(QStringView key);
OverlayList arrowList(QStringView key);
/// "lastMove=e2e4"
OverlayList lastMoveList();

/// Reads and changes the entries of one source.
class Settings {
public:
    struct Syntax {
        std::function<std::vector<Entry>(QStringView source)> entriesOf;
        std::function<Replacement(QStringView source, const QString& key, const QString& value)> added;
    };

    Settings(QString source, const KeySchema& schema, Syntax syntax);

    const QString& source() const { return m_source; }
    bool isReversed() const;
    chess::Overlays overlays() const;
    /// The unrecognised entries and list items, as written.
    QStringList unknown(bool withStyle) const;

    /// The items of the lists that cannot be read.
    std::vector<std::pair<const OverlayList*, TextRange>> unreadItems() const;
    void rename(ReferenceUpdate& update, const Transform& transform) const;

    void setReversed(bool reversed);
    void setOverlays(const chess::Overlays& wanted);
    void removeUnknown();

private:
    const OverlayList* listOf(const Entry& entry) const;
    const KeySchema::View* viewOf(const Entry& entry) const;
    std::vector<TextRange> itemsOf(const Entry& entry) const;
    /// Rewrites the items of one entry, and erases from `surplus` and `missing` the overlays that it has handled.
    void reviseList(const Entry& entry, std::vector<chess::Overlay>& surplus, std::vector<chess::Overlay>& missing,
                    bool isLast);
    void replace(const Replacement& replacement);

    QString m_source;
    const KeySchema& m_schema;
    Syntax m_syntax;
    std::vector<Entry> m_entries;
};

/// The closest overlays that the vocabulary can express. Empty if there are none.
std::vector<chess::Overlay> nearestOverlays(const chess::Overlay& overlay, const KeySchema& schema);

} // namespace boardmark::fen
