#include "parsers/markup/fen/element.h"

#include "model/games/description.h"
#include "model/text/searching.h"
#include "model/text/tr.h"
#include "parsers/notation/fen/wrapper_format.h"
#include "parsers/notation/games/elements.h"

namespace boardmark::fen {
namespace {

constexpr QStringView captionKey = u"caption";

std::optional<Attribute> captionOf(QStringView source) {
    const std::vector<Attribute> attributes = attributesOf(source);
    const auto found = std::ranges::find(attributes, captionKey, &Attribute::name);
    return found == attributes.end() ? std::nullopt : std::optional(*found);
}

QString captionTextOf(QStringView source) {
    const std::optional<Attribute> caption = captionOf(source);
    return caption ? caption->value.in(source).toString().replace("&quot;", "\"").simplified() : QString();
}

class Element final : public WrapperFormat {
public:
    QString id() const override { return QStringLiteral("fen"); }
    QString title() const override { return Tr::tr("FEN in an element or shortcode"); }
    bool holdsCaptions() const override { return true; }

    Parsed parse(QStringView source) const override {
        Parsed parsed = WrapperFormat::parse(source);
        std::get<chess::Diagram>(parsed.diagram).footer = captionTextOf(source);
        if (const std::optional<Attribute> caption = captionOf(source))
            parsed.captions.push_back(caption->value);
        return parsed;
    }

    QStringList extras(QStringView source) const override { return WrapperFormat::extras(withCaptionText(source, {})); }

    Fitted fit(const Diagram& diagram) const override {
        const auto& given = std::get<chess::Diagram>(diagram);
        Fitted fitted = WrapperFormat::fit(withCaption(diagram, {}));
        std::get<chess::Diagram>(fitted.diagram).footer =
            QString(given.header + u' ' + given.footer).replace("&quot;", "\"").simplified();
        return fitted;
    }

    QString writeLike(QStringView example, const Diagram& diagram) const override {
        const QString written = WrapperFormat::writeLike(withCaptionText(example, {}), diagram);
        return withCaptionText(written, std::get<chess::Diagram>(diagram).footer);
    }

    Replacements patch(QStringView source, const Diagram& wanted) const override {
        Replacements changes = WrapperFormat::patch(source, wanted);
        if (const QString& caption = std::get<chess::Diagram>(wanted).footer; caption != captionTextOf(source)) {
            const QString whole = withCaptionText(applied(source, std::exchange(changes, {})), caption);
            replaceMinimally(changes, source, {0, static_cast<int>(source.size())}, whole);
        }
        return changes;
    }

private:
    QString blank() const override { return QStringLiteral(R"(<div data-fen="%1"></div>)").arg(placeholderFen); }
    bool isOrthodox() const override { return false; }

    const KeySchema& schema() const override {
        static const KeySchema words{{{u"orientation", u"black"},
                                      {u"data-orientation", u"black"},
                                      {u"boardorientation", u"black"},
                                      {u"flip", u"true 1 yes"},
                                      {u"flipped", u"true 1 yes"}},
                                     {},
                                     u"class classname style width height size theme coordinates"};
        return words;
    }

    std::vector<Entry> entriesOf(QStringView source) const override {
        const TextRange placement = locationOf(source).placement;
        std::vector<Entry> entries;
        for (const Attribute& attribute : attributesOf(source)) {
            if (!attribute.whole.contains(placement))
                entries.push_back({attribute.name, attribute.value, attribute.whole});
        }
        return entries;
    }

    Replacement added(QStringView source, const QString& key, const QString& value) const override {
        const std::vector<Attribute> attributes = attributesOf(source);
        const int end = attributes.empty() ? endOfUnnamed(source) : attributes.back().whole.end;
        const bool isCall = !attributes.empty() && source[attributes.front().whole.begin] == u'(';
        return {{end, end}, (isCall ? ", " : " ") + key + "=\"" + value + u'"'};
    }

    /// The end of the FEN's quotation marks if it is in the tag, or else of the tag's name.
    int endOfUnnamed(QStringView source) const {
        const Location location = locationOf(source);
        if (QStringView(u"\"'`").contains(source[location.placement.begin - 1]))
            return static_cast<int>(source.indexOf(source[location.placement.begin - 1], location.fields.end)) + 1;
        const auto name = std::ranges::find_if(source, isAsciiLetter);
        const auto endsName = [](QChar c) { return c.isSpace() || QStringView(u">]%}(").contains(c); };
        return static_cast<int>(std::find_if(name, source.end(), endsName) - source.begin());
    }

    QString withCaptionText(QStringView source, QString text) const {
        text.replace(u'"', "&quot;");
        const std::optional<Attribute> old = captionOf(source);
        if (!old)
            return text.isEmpty() ? source.toString() : applied(source, {added(source, captionKey.toString(), text)});
        if (text.isEmpty() && source[old->whole.begin] != u'(')
            return applied(source, {{old->whole, {}}});
        const int equals = static_cast<int>(source.indexOf(u'=', old->whole.begin));
        return applied(source, {source[old->value.begin - 1] == u'"'
                                    ? Replacement{old->value, text}
                                    : Replacement{{equals + 1, old->whole.end}, u'"' + text + u'"'}});
    }
};

} // namespace

const Format& elementFormat() {
    static const Element format;
    return format;
}

} // namespace boardmark::fen
