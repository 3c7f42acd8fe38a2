// The fence of the Obsidian chessboard plugin, which is strict about the syntax of its lines.
#include "model/post/lines.h"
#include "model/text/searching.h"
#include "model/text/tr.h"
#include "parsers/markup/chess_fence/chess_js.h"
#include "parsers/markup/chess_fence/fence_format.h"
#include "parsers/notation/fen/fitting.h"
#include "parsers/notation/moves/other_games.h"

namespace boardmark::chess_fence {
namespace {

constexpr QStringView chessboardName = u"Obsidian chessboard";

/// The number of blanks before `at` in its line, not counting the one that follows a ">".
int indentBefore(QStringView source, int at) {
    int begin = at;
    while (begin > 0 && isBlank(source[begin - 1]))
        --begin;
    return at - begin - (begin > 0 && begin < at && source[begin - 1] == u'>' ? 1 : 0);
}

/// Rewrites lines in the only form that the plugin reads.
class LineSpeller {
public:
    explicit LineSpeller(QStringView source)
        : m_source(source), m_indent(indentBefore(source, prefixFrom(source, lastLineStart()).end)) {}

    /// Without the quoting and indentation of the whole fence.
    TextRange ownPart(TextRange text) const {
        return {text.begin - std::max(indentBefore(m_source, text.begin) - m_indent, 0), text.end};
    }

    /// Nothing if the line is right as it is.
    std::optional<Replacement> respelled(const fen::Entry& entry) const {
        const TextRange text =
            trimmed(m_source, {prefixFrom(m_source, pastLineEnd(m_source, entry.whole.begin)).end, entry.whole.end});
        const QString key = entry.key.toLower();
        const QStringView written = ownPart(text).in(m_source);
        const bool isQuoted = entry.value.end < text.end;
        if (!isAmong(key, u"orientation annotations strict") || entry.value.empty() ||
            (written.startsWith(QString(key + ": ")) && !isQuoted))
            return std::nullopt;
        return Replacement{ownPart(text), key + ": " + entry.value.in(m_source).toString()};
    }

private:
    int lastLineStart() const { return lineStart(m_source, static_cast<int>(m_source.size())); }

    QStringView m_source;
    int m_indent;
};

QString secondKingWarning() {
    return Tr::tr("Obsidian chessboard draws only one king of each colour.");
}

class ChessboardFence final : public FenceFormat {
public:
    ChessboardFence() : FenceFormat(Plugin::Chessboard) {}

    QString id() const override { return QStringLiteral("markdown"); }
    QString title() const override { return Tr::tr("Markdown chessboard fence"); }

    std::vector<Span> scan(QStringView text) const override {
        std::vector<Span> spans;
        for (const prose::Fence& fence : prose::findFences(text, u"chess")) {
            const auto isGame = [&](const prose::Fence::Line& line) { return hasAt(text, line.text.begin, u"pgn:"); };
            if (isAmong(fence.name, u"chess chesser") && !fenLineOf(fence, text) &&
                std::ranges::any_of(fence.lines, isGame))
                spans.push_back({{fence.start, fence.end}, &chesserFormat(Plugin::Chesser)});
            else if (isAmong(fence.name, u"chessboard chess chesser") && fenLineOf(fence, text))
                spans.push_back({{fence.start, fence.end}, &formatOf(pluginOf(fence, text))});
        }
        return withoutOtherGames(text, std::move(spans));
    }

    Parsed parse(QStringView source) const override {
        Parsed parsed = WrapperFormat::parse(source);
        const fen::Location location = locationOf(source);
        if (Replacements fix = withFenLineRight(source); !fix.empty())
            parsed.problems.push_back({location.placement, Severity::Warning,
                                       Tr::tr("Obsidian chessboard needs the FEN on the first line, after “fen: ” and "
                                              "without quotation marks."),
                                       Fix{Tr::tr("Rewrite the line"), std::move(fix)}});
        if (parsed.editable)
            checkPosition(source, location, std::get<chess::Diagram>(parsed.diagram), parsed.problems);
        const LineSpeller speller(source);
        for (const fen::Entry& entry : FenceFormat::entriesOf(source)) {
            if (const std::optional<Replacement> right = speller.respelled(entry))
                parsed.problems.push_back(
                    warningWithFix(Tr::tr("%1 ignores “%2”.").arg(chessboardName, right->range.in(source).left(40)),
                                   right->range, right->text));
        }
        return parsed;
    }

    Fitted fit(const Diagram& diagram) const override {
        Fitted fitted = WrapperFormat::fit(diagram);
        if (chess_js::hasSecondKing(std::get<chess::Diagram>(fitted.diagram)))
            fitted.losses.push_back(fen::siteLoss(secondKingWarning()));
        return fitted;
    }

    QString tidied(QStringView source) const override {
        return WrapperFormat::tidied(applied(source, withFenLineRight(source)));
    }

    std::vector<Hint> hints() const override {
        return {{"orientation: black", Tr::tr("Flip the view")},
                {"annotations: Ag1-f3/r He4/g", Tr::tr("Arrows and highlights, in green, red, blue or yellow")}};
    }

private:
    std::vector<fen::Entry> entriesOf(QStringView source) const override {
        std::vector<fen::Entry> entries = FenceFormat::entriesOf(source);
        const LineSpeller speller(source);
        for (fen::Entry& entry : entries)
            entry.ignored = speller.respelled(entry).has_value();
        return entries;
    }

    QString withSiteRequirements(const QString& source, const chess::Diagram& /*diagram*/) const override {
        const auto written = std::get<chess::Diagram>(WrapperFormat::parse(source).diagram);
        const bool isTaken = chess_js::acceptsPieces(written) && chess_js::acceptedFields(written) == written.fenFields;
        return isTaken ? source : applied(source, withoutChecks(source));
    }

    /// The edit that sets `strict: false`. Empty if it is set already.
    Replacements withoutChecks(QStringView source) const {
        for (const fen::Entry& entry : entriesOf(source)) {
            if (entry.key == u"strict" && !entry.value.empty() && !entry.ignored)
                return entry.value.in(source) == u"false" ? Replacements() : Replacements{{entry.value, "false"}};
        }
        return {added(source, "strict", "false")};
    }

    Replacements withFenLineRight(QStringView source) const {
        const prose::Fence fence(source, 0);
        const prose::Fence::Line* line = fenLineOf(fence, source);
        if (!line)
            return {};
        const TextRange own = LineSpeller(source).ownPart(line->text);
        const QString fen = locationOf(source).range.in(source).toString();
        const QString right = hasAt(source, line->text.begin, u"fen:") ? "fen: " + fen : fen;
        if (line != &fence.lines.front()) {
            const int first = fence.lines.front().whole.begin;
            return {{{first, first}, TextRange{line->whole.begin, own.begin}.in(source).toString() + right},
                    {line->whole, {}}};
        }
        return own.in(source).toString().simplified() == right.simplified() && own == line->text
                   ? Replacements()
                   : Replacements{{own, right}};
    }

    void checkPosition(QStringView source, const fen::Location& location, const chess::Diagram& diagram,
                       std::vector<Problem>& problems) const {
        if (chess_js::hasSecondKing(diagram))
            problems.push_back({location.placement, Severity::Warning, secondKingWarning()});
        const Replacements lenient = withoutChecks(source);
        if (lenient.empty())
            return;
        if (!chess_js::acceptsPieces(diagram))
            problems.push_back({location.placement, Severity::Warning, illegalPositionWarning(chessboardName),
                                Fix{Tr::tr("Add “%1”").arg(u"strict: false"), lenient}});
        else
            checkFields(chessboardName, source, location, diagram, problems);
    }
};

} // namespace

const Format& chessboardFormat() {
    static const ChessboardFence format;
    return format;
}

} // namespace boardmark::chess_fence
