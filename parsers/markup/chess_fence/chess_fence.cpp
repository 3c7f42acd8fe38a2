#include "parsers/markup/chess_fence/chess_fence.h"

#include "model/chess/overlays.h"
#include "model/chess/position.h"
#include "model/outline/lines.h"
#include "model/tr.h"
#include "parsers/markup/fen/fen_carrier.h"
#include "parsers/prose/escaping.h"
#include "parsers/prose/fences.h"
#include "parsers/text/searching.h"

#include <algorithm>

namespace boardmark::chess_fence {

namespace {

using chess::Overlay;

/// In the order of `Overlay::Shape`, for a single square.
constexpr QStringView shapeLetters = u"HCS";

chess::Hue usualHue(QChar kind) {
    return kind == u'H' ? chess::Hue::Red : chess::Hue::Yellow;
}

/// "Ah1-h8/r", "He4". A colour counts only at the very end.
std::optional<Overlay> readAnnotation(QStringView item) {
    const QChar kind = item.front();
    const std::optional<Cell> from = chess::squareAt(item, 1);
    const std::optional<Cell> to = kind == u'A' ? chess::squareAt(item, 4) : from;
    const qsizetype shape = shapeLetters.indexOf(kind == u'Q' ? u'S' : kind);
    if (!from || !to || (kind == u'A' ? item[3] != u'-' || from == to : shape < 0))
        return std::nullopt;
    const std::optional<chess::Hue> hue = item[item.size() - 2] == u'/' ? chess::hueOf(item.back()) : std::nullopt;
    return Overlay{hue.value_or(usualHue(kind)), *from, *to,
                   static_cast<Overlay::Shape>(std::max<qsizetype>(shape, 0))};
}

QString writeAnnotation(const Overlay& overlay) {
    if (overlay.shape == Overlay::Shape::LastMove)
        return {};
    const Overlay::Shape shape = overlay.shape == Overlay::Shape::Cross ? Overlay::Shape::Plain : overlay.shape;
    const QChar kind = overlay.isArrow() ? u'A' : shapeLetters[static_cast<qsizetype>(shape)];
    return kind + chess::squareText(overlay.from) +
           (overlay.isArrow() ? u'-' + chess::squareText(overlay.to) : QString()) + u'/' +
           chess::letterOf(overlay.hue).toLower();
}

/// The plugin refuses these unless it is told not to be strict.
bool isIllegal(const chess::Diagram& diagram) {
    const auto count = [&](const char* code) {
        return std::count(diagram.squares.begin(), diagram.squares.end(), chess::Code::of(code));
    };
    for (const Cell cell : CellsOf(diagram.squares)) {
        if (diagram.squares[cell].first == 'p' && (cell.y() == 0 || cell.y() == diagram.rows() - 1))
            return true;
    }
    return count("kl") != 1 || count("kd") != 1;
}

using prose::Fence;

bool hasAnnotations(const Fence& fence) {
    return fence.name == u"chessboard";
}

/// `chessboard` has it on its first line, where the key is optional.
const Fence::Line* fenLineOf(const Fence& fence, QStringView text) {
    for (const Fence::Line& line : fence.lines) {
        const QStringView words = line.text.in(text);
        if (hasAt(words, 0, u"fen:") ? words.contains(u'/') : hasAnnotations(fence) && words.count(u'/') >= 7)
            return &line;
        if (hasAnnotations(fence) && !words.isEmpty())
            break;
    }
    return nullptr;
}

/// YAML may put a value in quotation marks.
TextRange valueAfter(QStringView source, int begin, int end) {
    const TextRange value = trimmed(source, {begin, end});
    const QStringView text = value.in(source);
    const bool quoted =
        text.size() > 1 && text.front() == text.back() && (text.front() == u'"' || text.front() == u'\'');
    return quoted ? TextRange{value.begin + 1, value.end - 1} : value;
}

const Format& formatOf(bool annotated);

class FenceFormat final : public fen::Carrier {
public:
    explicit FenceFormat(bool annotated) : m_annotated(annotated) {}

    QString id() const override { return m_annotated ? QStringLiteral("markdown") : QStringLiteral("chesser"); }
    QString title() const override {
        return m_annotated ? Tr::tr("Markdown chessboard fence") : Tr::tr("Markdown chesser fence");
    }
    std::optional<article::Dialect> home() const override { return article::Dialect::Markdown; }
    QString inlined(const QString& source) const override { return source; }
    QString prose(const QString& text) const override { return prose::escapedForMarkdown(text); }
    QString inert(QChar sign) const override { return u'\\' + QString(sign); }

    std::vector<Span> scan(QStringView text) const override {
        std::vector<Span> spans;
        for (const Fence& fence : m_annotated ? prose::findFences(text, u"chess") : std::vector<Fence>()) {
            if (isAmong(fence.name, u"chessboard chess chesser") && fenLineOf(fence, text))
                spans.push_back({{fence.start, fence.end}, &formatOf(hasAnnotations(fence))});
        }
        return spans;
    }

    std::vector<Hint> hints() const override {
        if (!m_annotated)
            return {};
        return {{"orientation: black", Tr::tr("Flip the view")},
                {"annotations: Ag1-f3/r He4/g", Tr::tr("Arrows and highlights, in green, red, blue or yellow")}};
    }

private:
    QString blank() const override {
        return QStringLiteral("```%1\nfen: %2\n```").arg(m_annotated ? "chessboard" : "chesser", anyFen);
    }

    const fen::Vocabulary& vocabulary() const override {
        static const fen::Vocabulary annotated{
            {{u"orientation", u"black"}}, {{u"annotations", u" ", readAnnotation, writeAnnotation}}, u"strict"};
        static const fen::Vocabulary plain{
            {{u"orientation", u"black"}, {u"flipBoard", u"true"}}, {}, u"pieceStyle boardStyle viewOnly drawable free"};
        return m_annotated ? annotated : plain;
    }

    fen::Site siteOf(QStringView source) const override {
        const Fence fence(source, 0);
        const Fence::Line* line = fenLineOf(fence, source);
        const TextRange text = line ? line->text : TextRange();
        return fen::siteIn(source,
                           valueAfter(source, text.begin + (hasAt(source, text.begin, u"fen:") ? 4 : 0), text.end));
    }

    std::vector<fen::Entry> entriesOf(QStringView source) const override {
        const Fence fence(source, 0);
        const Fence::Line* fenLine = fenLineOf(fence, source);
        std::vector<fen::Entry> entries;
        for (const Fence::Line& line : fence.lines) {
            const QStringView text = line.text.in(source);
            const int colon = static_cast<int>(text.indexOf(u':'));
            if (&line != fenLine && !text.isEmpty())
                entries.push_back({text.left(std::max(colon, 0)).toString(),
                                   valueAfter(source, line.text.begin + colon + 1, line.text.end), line.whole});
        }
        return entries;
    }

    Replacement added(QStringView source, const QString& key, const QString& value) const override {
        const Fence fence(source, 0);
        const auto last = std::find_if(fence.lines.rbegin(), fence.lines.rend(),
                                       [](const Fence::Line& line) { return !line.text.empty(); });
        const Fence::Line* model = fenLineOf(fence, source);
        if (!model)
            return {};
        return {{last->whole.end, last->whole.end},
                TextRange{model->whole.begin, model->text.begin}.in(source).toString() + key + ": " + value};
    }

    QString completed(const QString& source, const chess::Diagram& diagram) const override {
        if (!m_annotated || !isIllegal(diagram))
            return source;
        for (const fen::Entry& entry : entriesOf(source)) {
            if (entry.key == u"strict" && !entry.value.empty())
                return applied(source, {{entry.value, "false"}});
        }
        return applied(source, {added(source, "strict", "false")});
    }

    bool m_annotated;
};

const Format& formatOf(bool annotated) {
    static const FenceFormat chessboard(true);
    static const FenceFormat chesser(false);
    return annotated ? chessboard : chesser;
}

} // namespace

Registration registration() {
    return {.formats = {&formatOf(true), &formatOf(false)}};
}

} // namespace boardmark::chess_fence
