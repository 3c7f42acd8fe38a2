#include "parsers/markup/fen/fen_format.h"

#include "model/chess/fields.h"
#include "model/chess/overlays.h"
#include "model/chess/position.h"
#include "model/text/pattern.h"
#include "model/text/tr.h"
#include "parsers/markup/fen/addresses.h"
#include "parsers/markup/fen/element.h"
#include "parsers/notation/fen/fields.h"
#include "parsers/notation/fen/fitting.h"
#include "parsers/notation/fen/wrapper_format.h"
#include "parsers/notation/moves/other_games.h"
#include "parsers/prose/bbcode/bbcode.h"

namespace boardmark::fen {

namespace {

const Format& formatOf(Form form);

class PlainFen final : public WrapperFormat, public EmbeddedPuzzles {
public:
    QString id() const override { return QStringLiteral("fen"); }
    QString title() const override { return Tr::tr("FEN"); }
    QString separator() const override { return QStringLiteral("\n"); }

    std::vector<Span> scan(QStringView text) const override {
        std::vector<Span> spans;
        for (const Location& location : findFens(text))
            spans.push_back({location.range, &formatOf(location.form)});
        return withoutOtherGames(text, std::move(spans));
    }

    QString write(const Diagram& diagram) const override { return fullFen(std::get<chess::Diagram>(diagram)); }
    QString exported(QStringView source) const override { return write(parse(source).diagram); }
    Puzzle puzzleIn(QStringView source) const override { return puzzleOf(locationOf(source).fields.in(source)); }

    QString inlineForm(const QString& source) const override {
        return locationOf(source).form == Form::Line ? "[fen]" + source + "[/fen]" : Format::inlineForm(source);
    }

    std::vector<Hint> hints() const override {
        return {{"4k3/8/8/8/8/8/8/4K3", Tr::tr("Ranks from the top; capitals are White, digits count empty squares")}};
    }

private:
    QString blank() const override { return placeholderFen; }
    int requiredFields() const override { return chess::FieldCount; }
    bool isOrthodox() const override { return false; }
};

class InlineFen final : public WrapperFormat {
public:
    QString id() const override { return format().id(); }
    QString title() const override { return format().title(); }
    QString exported(QStringView source) const override { return format().write(parse(source).diagram); }
    QString writeLike(QStringView /*example*/, const Diagram& diagram) const override {
        return format().write(diagram);
    }

private:
    QString blank() const override { return placeholderFen; }
    std::vector<Location> find(QStringView source) const override { return findInlineFens(source); }
    bool isOrthodox() const override { return false; }
};

class TalkChessFen final : public WrapperFormat {
public:
    QString id() const override { return QStringLiteral("talkchess"); }
    const Dialect* nativeDialect() const override { return &prose::bbcodeDialect(); }
    QString title() const override { return Tr::tr("FEN after [d]"); }

private:
    QString blank() const override { return QStringLiteral("[d]") + placeholderFen; }
    int requiredFields() const override { return chess::FieldCount; }
};

/// RPB Chessboard ignores an item whose colour letter is not a capital, or that is in the wrong list.
template <bool IsArrow>
std::optional<chess::Overlay> strictOverlay(QStringView item) {
    const std::optional<chess::Overlay> overlay = chess::overlayNamed(item);
    return overlay && overlay->isArrow() == IsArrow && chess::nameOf(*overlay) == item ? overlay : std::nullopt;
}

QString rpbOrthodoxOnly() {
    return Tr::tr("RPB Chessboard shows only the usual pieces on the 8×8 board.");
}

/// The `[fen]` tag. Forums use it bare, and WordPress's RPB Chessboard adds attributes.
class Shortcode final : public WrapperFormat {
public:
    QString id() const override { return QStringLiteral("shortcode"); }
    const Dialect* nativeDialect() const override { return &prose::bbcodeDialect(); }
    QString idOf(QStringView source) const override { return entriesOf(source).empty() ? format().id() : id(); }
    QString title() const override { return Tr::tr("[fen] shortcode"); }

    std::vector<Hint> hints() const override {
        return {{"[fen flip=true]…[/fen]", Tr::tr("Flip the view")},
                {"cal=Rg1f3 csl=Ge4", Tr::tr("Arrows and highlights, in green, red, blue or yellow")}};
    }

    Parsed parse(QStringView source) const override {
        Parsed parsed = WrapperFormat::parse(source);
        const auto& diagram = std::get<chess::Diagram>(parsed.diagram);
        const Location location = locationOf(source);
        if (!parsed.editable)
            return parsed;
        if (!chess::Position::of(diagram) || !location.pocket.empty()) {
            // Without attributes it is probably meant for a forum, so do not warn.
            if (!entriesOf(source).empty())
                parsed.problems.push_back({location.placement, Severity::Warning, rpbOrthodoxOnly()});
            return parsed;
        }
        const QString fields = chess::completeFields(diagram).join(u' ');
        if (const QStringView written = location.fields.in(source);
            written.toString().simplified() != fields &&
            (operationsIn(written).isEmpty() || isOperations(operationsIn(written))))
            parsed.problems.push_back(warningWithFix(Tr::tr("RPB Chessboard needs exactly the six fields of a FEN."),
                                                     location.fields, u' ' + fields));
        for (const auto& [list, item] : settingsOf(source).unreadItems()) {
            const QString message = Tr::tr("%1 ignores “%2”.").arg(u"RPB Chessboard", item.in(source).left(24));
            const std::optional<chess::Overlay> meant = chess::overlayNamed(item.in(source));
            parsed.problems.push_back(meant && !list->write(*meant).isEmpty()
                                          ? warningWithFix(message, item, list->write(*meant))
                                          : Problem{item, Severity::Warning, message});
        }
        return parsed;
    }

    Fitted fit(const Diagram& diagram) const override {
        Fitted fitted = WrapperFormat::fit(diagram);
        if (!chess::Position::of(std::get<chess::Diagram>(fitted.diagram)))
            fitted.losses.push_back(siteLoss(rpbOrthodoxOnly()));
        return fitted;
    }

private:
    QString blank() const override { return QStringLiteral("[fen]%1[/fen]").arg(placeholderFen); }
    int requiredFields() const override { return chess::FieldCount; }

    QString withSiteRequirements(const QString& source, const chess::Diagram& diagram) const override {
        const Location location = locationOf(source);
        const bool isForWordPress = !entriesOf(source).empty() && operationsIn(location.fields.in(source)).isEmpty();
        return isForWordPress ? applied(source, withFields(source, location, diagram, chess::FieldCount)) : source;
    }

    bool isOrthodox() const override { return false; }

    const KeySchema& schema() const override {
        static const KeySchema words{{{u"flip", u"true 1 yes on"}},
                                     {{u"csl", u",", strictOverlay<false>, highlightList({}).write},
                                      {u"cal", u",", strictOverlay<true>, arrowList({}).write}},
                                     u"square_size show_coordinates show_turn colorset pieceset align"};
        return words;
    }

    std::vector<Entry> entriesOf(QStringView source) const override {
        static const Pattern attribute(QStringLiteral(R"re(\s+(\w+)\s*=\s*(?|"([^"]*)"|'([^']*)'|([^\s"']*)))re"));
        std::vector<Entry> entries;
        for (const QRegularExpressionMatch& match : attribute.globalMatch(source.left(source.indexOf(u']')).toString()))
            entries.push_back({match.captured(1).toLower(), rangeOf(match, 2), rangeOf(match, 0)});
        return entries;
    }

    Replacement added(QStringView source, const QString& key, const QString& value) const override {
        const QStringView tag = source.left(source.indexOf(u']')).trimmed();
        const auto end = static_cast<int>(tag.size());
        const QString quote = tag.endsWith(u'"') || tag.endsWith(u'\'') ? QString(tag.back()) : QString();
        return {{end, end}, u' ' + key + u'=' + quote + value + quote};
    }
};

const Format& formatOf(Form form) {
    static const PlainFen plain;
    static const InlineFen inSentence;
    static const TalkChessFen talkChess;
    static const Shortcode shortcode;
    switch (form) {
    case Form::Line:
    case Form::Tagged: return plain;
    case Form::Inline: return inSentence;
    case Form::Element: return elementFormat();
    case Form::TalkChess: return talkChess;
    case Form::Shortcode: return shortcode;
    default: return addressFormat(form);
    }
}

Result<Markup> lichessLink(const Diagram& diagram, std::optional<Cell> /*selected*/) {
    const Conversion conversion = addressFormat(Form::Lichess).fitAll(diagram);
    if (std::get<chess::Diagram>(conversion.diagrams.front()).board != chess::Board())
        return failure(Tr::tr("The lichess editor has only the 8×8 board."));
    return Markup{addressFormat(Form::Lichess).write(conversion.diagrams.front()), conversion.losses};
}

} // namespace

const Format& format() {
    return formatOf(Form::Line);
}

Registration registration() {
    return {.formats = {&format(), &formatOf(Form::Shortcode), &formatOf(Form::TalkChess), &formatOf(Form::BoardImage),
                        &formatOf(Form::LichessImage)},
            .snippets = {{"lichess", QT_TRANSLATE_NOOP("Tr", "Link to the lichess editor"), Game::Chess, lichessLink}}};
}

} // namespace boardmark::fen
