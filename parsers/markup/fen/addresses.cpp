#include "parsers/markup/fen/addresses.h"

#include "model/chess/fields.h"
#include "model/chess/overlays.h"
#include "model/text/pattern.h"
#include "model/text/tr.h"
#include "parsers/markup/fen/fen_format.h"
#include "parsers/notation/fen/wrapper_format.h"

namespace boardmark::fen {

namespace {

/// web-boardimage draws an arrow of no length as a ring.
OverlayList ringsAndArrows() {
    return {u"arrows", u",",
            [](QStringView item) {
                std::optional<chess::Overlay> overlay = chess::overlayNamed(item);
                if (overlay && !overlay->isArrow())
                    overlay->shape = chess::Overlay::Shape::Ring;
                return overlay;
            },
            [](const chess::Overlay& overlay) {
                return overlay.shape == chess::Overlay::Shape::LastMove ? QString() : chess::nameOf(overlay);
            }};
}

class Address final : public WrapperFormat {
public:
    struct Kind {
        const char* id;
        const char* title; ///< untranslated
        /// The URL up to the FEN.
        const char* start;
        KeySchema schema;
    };

    explicit Address(Kind kind) : m_kind(std::move(kind)) {}

    QString id() const override { return m_kind.id; }
    QString idOf(QStringView source) const override {
        return source.contains(u"lichess.org/", Qt::CaseInsensitive) ? format().id() : id();
    }
    QString title() const override { return Tr::tr(m_kind.title); }
    bool isAddress() const override { return true; }

    QString writeLike(QStringView example, const Diagram& diagram) const override {
        const auto& position = std::get<chess::Diagram>(diagram);
        if (isOrthodox())
            return WrapperFormat::writeLike(example, diagram);
        return position.board == chess::Board() || example == blank() ? WrapperFormat::writeLike(blank(), diagram)
                                                                      : fullFen(position);
    }

private:
    QString blank() const override { return QString(m_kind.start) + placeholderFen; }
    const KeySchema& schema() const override { return m_kind.schema; }
    bool isOrthodox() const override { return isPicture(); }
    /// An analysis page needs all fields to play on from the position, while an image only shows the pieces.
    int requiredFields() const override { return isPicture() ? 0 : chess::FieldCount; }
    bool isPicture() const { return !m_kind.schema.lists.empty(); }

    static QString withoutFragment(QStringView source) { return source.left(source.indexOf(u'#')).toString(); }

    std::vector<Entry> entriesOf(QStringView source) const override {
        static const Pattern parameter(QStringLiteral(R"((\?|&amp;|&)([^=&?]+)=([^&]*)(?=(&amp;|&)?))"));
        std::vector<Entry> entries;
        for (const QRegularExpressionMatch& match : parameter.globalMatch(withoutFragment(source))) {
            // Removing the first parameter must leave the "?" for the next.
            const bool handsOn = match.capturedView(1) == u"?" && match.hasCaptured(4);
            if (match.capturedView(2) != u"fen")
                entries.push_back(
                    {match.captured(2), rangeOf(match, 3),
                     handsOn ? TextRange{rangeOf(match, 2).begin, rangeOf(match, 4).end} : rangeOf(match, 0)});
        }
        return entries;
    }

    Replacement added(QStringView source, const QString& key, const QString& value) const override {
        const QString address = withoutFragment(source);
        const auto end = static_cast<int>(address.size());
        const QString joint = address.contains(u"&amp;") ? "&amp;" : "&";
        return {{end, end}, (address.contains(u'?') ? joint : "?") + key + u'=' + value};
    }

    Kind m_kind;
};

/// Of a site whose parameters are not known, so only the FEN is edited.
class OtherAddress final : public WrapperFormat {
public:
    QString id() const override { return format().id(); }
    QString title() const override { return Tr::tr("FEN in a link"); }
    bool isAddress() const override { return true; }

private:
    QString blank() const override { return QStringLiteral("https://lichess.org/editor/") + placeholderFen; }
};

} // namespace

const Format& addressFormat(Form form) {
    constexpr const char* linkTitle = QT_TRANSLATE_NOOP("Tr", "FEN in a link");
    static const Address lichess({"fen", linkTitle, "https://lichess.org/editor/", {{{u"color", u"black"}}}});
    static const Address chessCom({"fen", linkTitle, "https://www.chess.com/analysis?fen=", {{{u"flip", u"true"}}}});
    static const Address lichessImage({"lichess-image",
                                       QT_TRANSLATE_NOOP("Tr", "Address of a lichess image"),
                                       "https://lichess1.org/export/fen.gif?fen=",
                                       {{{u"color", u"black"}}, {lastMoveList()}, u"theme piece"}});
    static const Address boardImage(
        {"boardimage",
         QT_TRANSLATE_NOOP("Tr", "Address of a web-boardimage picture"),
         "https://backscattering.de/web-boardimage/board.svg?fen=",
         {{{u"orientation", u"black"}}, {ringsAndArrows(), lastMoveList()}, u"size coordinates colors"}});
    static const OtherAddress other;
    switch (form) {
    case Form::OtherLink: return other;
    case Form::ChessCom: return chessCom;
    case Form::LichessImage: return lichessImage;
    case Form::BoardImage: return boardImage;
    default: return lichess;
    }
}

} // namespace boardmark::fen
