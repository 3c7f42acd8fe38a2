#pragma once

// The keys and values that stand beside a FEN: attributes of a tag, parameters of an address, lines of a fence.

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
    /// What goes if it is removed.
    TextRange whole;
    /// It is written in a way that its site passes over.
    bool ignored = false;
};

/// An entry whose value is a list of arrows or highlights.
struct OverlayList {
    QStringView key;
    /// The first is written. Blanks part the items in any case.
    QStringView separators;
    std::optional<chess::Overlay> (*read)(QStringView item);
    /// Empty for one that this list does not take.
    QString (*write)(const chess::Overlay& overlay);
};

/// What the entries of one markup mean.
struct Vocabulary {
    struct View {
        QStringView key;
        /// The values that mean Black's side, with a space between them. The first is written.
        QStringView black;
    };
    /// The first is written.
    std::vector<View> views;
    std::vector<OverlayList> lists;
    /// The keys that only set a style, which a new diagram takes over.
    QStringView styleKeys;
};

/// The lists of PGN, which other markups have copied.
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

    Settings(QString source, const Vocabulary& vocabulary, Syntax syntax);

    const QString& source() const { return m_source; }
    bool isReversed() const;
    chess::Overlays overlays() const;
    /// The entries and items that mean nothing to us, as they are written.
    QStringList unknown(bool withStyle) const;

    /// The items of the lists that cannot be read.
    std::vector<std::pair<const OverlayList*, TextRange>> unreadItems() const;
    void rename(Renaming& renaming, const Transform& transform) const;

    void setReversed(bool reversed);
    void setOverlays(const chess::Overlays& wanted);
    void removeUnknown();

private:
    const OverlayList* listOf(const Entry& entry) const;
    const Vocabulary::View* viewOf(const Entry& entry) const;
    std::vector<TextRange> itemsOf(const Entry& entry) const;
    /// Rewrites the items of one entry, and takes from `surplus` and `missing` what that settles.
    void reviseList(const Entry& entry, std::vector<chess::Overlay>& surplus, std::vector<chess::Overlay>& missing,
                    bool isLast);
    void replace(const Replacement& replacement);

    QString m_source;
    const Vocabulary& m_vocabulary;
    Syntax m_syntax;
    std::vector<Entry> m_entries;
};

/// The nearest that these lists hold. Empty if they hold nothing like it.
std::vector<chess::Overlay> nearestOverlays(const chess::Overlay& overlay, const Vocabulary& vocabulary);

} // namespace boardmark::fen
