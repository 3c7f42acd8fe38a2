#include "parsers/markup/sgf_post/sgf_post.h"

#include "model/go/coordinates.h"
#include "model/go/notes.h"
#include "model/text/tr.h"
#include "parsers/api/capabilities.h"
#include "parsers/markup/forum/symbols.h"
#include "parsers/markup/sgf_post/finder.h"
#include "parsers/markup/sgf_post/patcher.h"
#include "parsers/markup/sgf_post/viewer.h"
#include "parsers/markup/sgf_post/whole_tree.h"
#include "parsers/notation/games/common.h"
#include "parsers/notation/sgf/diagram_properties.h"
#include "parsers/notation/sgf/figure.h"
#include "parsers/notation/sgf/replay.h"
#include "parsers/prose/bbcode/bbcode.h"
#include "parsers/prose/markdown/markdown.h"

namespace boardmark::sgf_post {
namespace {

/// The area that a value names, or the start of a line or the point of a label.
QRect placeOf(const sgf::Tree& tree, const sgf::Value& value, QSize board) {
    const bool isPair = value.key == sgf::key("LB") || value.key == sgf::key("AR") || value.key == sgf::key("LN");
    return namesPoints(value.key) ? sgf::areaOn(board, isPair ? sgf::composed(tree.raw(value)).first : tree.raw(value))
                                  : QRect();
}

/// Whether a value of the main line puts something into the picture.
bool isDrawn(const Nodes& nodes, int node, const sgf::Value& value) {
    const bool isMark = (sgf::isAnnotation(value) && value.key > 0xff) || sgf::isTerritory(value);
    return isMark ? node == nodes.line().back()
                  : sgf::isSetup(value) || &value == nodes.tree().moveOf(node) || value.key == sgf::key("DD");
}

Result<> checkEditable(const Nodes& nodes, const Content& content) {
    int played = 0;
    for (const int node : nodes.line()) {
        const std::span<const sgf::Value> values = nodes.tree().values(node);
        if (played > 0 && std::ranges::any_of(values, sgf::isSetup))
            return failure(
                Tr::tr("Stones are set up after move %1, so this cannot be edited as one diagram.").arg(played));
        played += nodes.tree().moveOf(node) ? 1 : 0;
    }
    for (const go::Move& move : content.moves) {
        if (move.cell && !content.view.contains(*move.cell))
            return failure(Tr::tr("Move %1 is outside the view.").arg(move.number));
    }
    return {};
}

QString reasonForLosing(const go::Point& point) {
    if (!point.hasGrid())
        return Tr::tr("SGF has no gaps or edges inside the board.");
    return point.stone > go::Stone::White ? Tr::tr("SGF has no half stones.") : Tr::tr("SGF has no such symbol.");
}

std::vector<Loss> lossesBetween(const go::Diagram& given, const go::Diagram& fitted) {
    std::vector<Loss> losses;
    if (given.columns() > sgf::maxSide || given.rows() > sgf::maxSide)
        losses.push_back({{}, Tr::tr("SGF boards have at most 52 lines; the rest is cut off.")});
    else if (given.edges != fitted.edges)
        losses.push_back({{}, Tr::tr("SGF shows an edge wherever the board ends."), true});
    bool starsStay = true;
    for (const Cell cell : CellsOf(given.points.area() & fitted.points.area())) {
        go::Point point = given.points[cell];
        const go::Point& now = fitted.points[cell];
        if (std::exchange(point.closed, {}) && go::closedSides(given, cell) != go::impliedClosedSides(given, cell))
            losses.push_back({cell, Tr::tr("SGF has no gaps or edges inside the board.")});
        // A move from the caption's notes appears on the board once its point is free.
        if (now.isMove() && point.stone == go::Stone::None)
            continue;
        if (point.ground == go::Ground::Star && point != now && std::exchange(starsStay, false))
            losses.push_back({cell, Tr::tr("SGF has only the usual star points."), true});
        else if (point != now && point != go::Point() && point.ground != go::Ground::Star)
            losses.push_back({cell, reasonForLosing(point)});
    }
    for (const go::Line& line : given.lines) {
        if (std::ranges::find(fitted.lines, line) == fitted.lines.end())
            losses.push_back({line.from, Tr::tr("An SGF line joins two points of the board.")});
    }
    if (!given.links.empty())
        losses.push_back({{}, Tr::tr("SGF has no links.")});
    if (go::captionWithoutNotes(given).trimmed().contains(u'\n'))
        losses.push_back({{}, Tr::tr("The caption of an SGF figure is one line."), true});
    return losses;
}

const Format& formatOf(Wrapper wrapper);
const std::shared_ptr<const Format>& formatBeforeGoTags();

class SgfPost : public Format, public ContextSensitive, public EmbeddedRecords {
public:
    explicit SgfPost(Viewer viewer, bool beforeGoTags = false)
        : m_viewer(viewer), m_fenced(viewer == Viewer::Obsidian), m_beforeGoTags(beforeGoTags) {}

    QString id() const override { return m_fenced ? QStringLiteral("sgf-fence") : QStringLiteral("sgf-post"); }
    QString idOf(QStringView /*source*/) const override { return QStringLiteral("sgf"); }
    QString title() const override {
        return m_fenced ? Tr::tr("SGF in a Markdown fence") : Tr::tr("SGF in [sgf] tags");
    }
    Game game() const override { return Game::Go; }
    bool holdsTerritory() const override { return true; }
    const Dialect* nativeDialect() const override {
        return m_fenced ? &prose::markdownDialect() : &prose::bbcodeDialect();
    }
    QString inlineForm(const QString& source) const override { return m_fenced ? source : Format::inlineForm(source); }

    std::vector<Span> scan(QStringView text) const override {
        std::vector<Span> spans;
        std::optional<qsizetype> lastCloser;
        for (const TextRange block : m_fenced ? std::vector<TextRange>() : findBlocks(text)) {
            const QStringView source = block.in(text);
            spans.push_back({block, &formatOf(wrapperOf(source))});
            if (wrapperOf(source) != Wrapper::Tags || !pointTakenForTag(source))
                continue;
            if (!lastCloser)
                lastCloser = text.lastIndexOf(u"[/go]", Qt::CaseInsensitive);
            if (*lastCloser >= block.end)
                spans.back().formatInContext = formatBeforeGoTags();
        }
        return spans;
    }

    bool affectsLaterDiagrams(QStringView /*text*/) const override { return false; }
    QString context() const override { return m_beforeGoTags ? QStringLiteral("[/go]") : QString(); }

    Parsed parse(QStringView source) const override {
        const Nodes nodes(source);
        const sgf::Tree& tree = nodes.tree();
        if (const std::optional<Problem> unplayable = sgf::unplayableReason(tree)) {
            return {go::emptyBoard({go::defaultSize, go::defaultSize}),
                    {go::defaultSize, go::defaultSize},
                    {},
                    {*unplayable},
                    failure(unplayable->message)};
        }
        const Content content = contentOf(nodes);
        Parsed parsed{diagramOf(content),
                      {content.view.width(), content.view.height()},
                      {},
                      tree.problems(),
                      checkEditable(nodes, content)};
        std::vector<int> line = nodes.line();
        sgf::checkLine(tree, sgf::boardOf(tree), line, parsed.problems);
        if (const std::optional<Problem> clash = m_beforeGoTags ? pointTakenForTag(source) : std::nullopt)
            parsed.problems.push_back(*clash);
        for (const Problem& problem : parsed.problems) {
            if (problem.severity == Severity::Error)
                parsed.editable = failure(problem.message);
        }
        for (const int node : nodes.line()) {
            for (const sgf::Value& value : tree.values(node)) {
                const QRect place = isDrawn(nodes, node, value) ? placeOf(tree, value, content.board()) : QRect();
                for (const Cell cell : CellsOf((place & content.view).translated(-content.view.topLeft())))
                    parsed.cells[cell] = parsed.cells[cell].empty() ? value.range : parsed.cells[cell];
            }
        }
        if (const sgf::Value* caption = captionValueOf(nodes))
            parsed.captions.push_back(caption->range);
        return parsed;
    }

    /// Their texts omit coordinates, so that they compare equal after the board is rotated.
    QStringList extras(QStringView source) const override {
        const Nodes nodes(source);
        const sgf::Tree& tree = nodes.tree();
        if (sgf::unplayableReason(tree))
            return {};
        const Content content = contentOf(nodes);
        const std::array settings{sgf::key("FF"), sgf::key("GM"), sgf::key("CA"), sgf::key("AP"), sgf::key("ST"),
                                  sgf::key("SZ"), sgf::key("VW"), sgf::key("FG"), sgf::key("PL"), sgf::key("MN")};
        QStringList extras;
        for (const int node : nodes.line()) {
            QString name;
            for (const sgf::Value& value : tree.values(node)) {
                name = tree.nameOf(value).empty() ? name : tree.nameOf(value).in(source).toString();
                const QString text = sgf::plainText(tree.raw(value));
                const QString label = value.key == sgf::key("LB") ? text.section(u':', 1) : QString();
                const bool isShown = isDrawn(nodes, node, value) &&
                                     (label.size() <= go::Label::longest || sgf::numberIn(label)) &&
                                     (sgf::isPass(content.board(), text) ||
                                      content.view.contains(placeOf(tree, value, content.board())));
                if (isShown || text.isEmpty() ||
                    (node == 0 && value.key == sgf::key("C") && text.simplified() == content.caption) ||
                    std::ranges::find(settings, value.key) != settings.end())
                    continue;
                extras += name + u'[' +
                          (namesPoints(value.key) ? u'…' + shortenedForMessage(label) : shortenedForMessage(text)) +
                          u']';
            }
        }
        if (nodes.stopsEarly())
            extras += Tr::tr("The later moves");
        for (size_t count = tree.shape().branches().size(); count > 1; --count)
            extras += Tr::tr("A variation");
        if (const QStringView rest = QStringView(nodes.bare()).sliced(nodes.game().end).trimmed(); !rest.isEmpty())
            extras += shortenedForMessage(rest);
        return extras;
    }

    QString recordIn(QStringView source) const override { return maskNonSgf(source).trimmed(); }
    bool hasVariations(QStringView source) const override { return Nodes(source).tree().shape().branches().size() > 1; }

    /// The caption's notes are derived from the moves, so a new mark must not change which points they refer to.
    Diagram normalizeEdit(const Diagram& before, const Diagram& after) const override {
        return go::withNotesAsCoordinates(std::get<go::Diagram>(before), std::get<go::Diagram>(after));
    }

    Fitted fit(const Diagram& diagram) const override {
        const auto& given = std::get<go::Diagram>(diagram);
        go::Diagram fitted = diagramOf(contentOf(given));
        std::vector<Loss> losses = lossesBetween(given, fitted);
        if (hasBoardAnchors(given))
            fitted.anchors = given.anchors;
        std::ranges::copy(lossesIn(m_viewer, fitted), std::back_inserter(losses));
        return {std::move(fitted), std::move(losses)};
    }

    std::optional<Diagram> withCode(const Diagram& diagram, Cell cell, QStringView code) const override {
        return forum::withSymbolOrLabel(std::get<go::Diagram>(diagram), cell, code);
    }

    QString write(const Diagram& diagram) const override {
        return writeLike(m_fenced ? u"```sgf\n()\n```" : u"[sgf]()[/sgf]", diagram);
    }

    QString writeLike(QStringView example, const Diagram& diagram) const override {
        // Write it on a fresh board, ignoring any earlier cropping or rotation.
        const Content content = contentOf(std::get<go::Diagram>(diagram));
        const QString blank = "[sgf](;FF[4]GM[1]SZ[" + sgf::sizeText(content.board()) + "])[/sgf]";
        const std::optional<MoveComment> comment = moveCommentOf(example);
        const TextRange body = bodyOf(example);
        return applied(example, {{{comment ? comment->range.begin : body.begin, body.end},
                                  laidOut(Nodes(patched(blank, diagramOf(content))))}});
    }

    QString tidied(QStringView source) const override {
        const Nodes nodes(source);
        return nodes.tree().problems().empty() ? applied(source, {{nodes.game(), laidOut(nodes)}}) : source.toString();
    }

    Replacements patch(QStringView source, const Diagram& wanted) const override {
        Replacements steps;
        replaceMinimally(steps, source, {0, static_cast<int>(source.size())},
                         patched(source, std::get<go::Diagram>(wanted)));
        return steps;
    }

    std::vector<Hint> hints() const override {
        if (m_fenced)
            return {};
        return {{"AB[pd] AW[dp]", Tr::tr("Black and white stones; the column and then the row, from the upper left")},
                {";B[qc];W[pc]", Tr::tr("Any number of moves; MN[51] sets the number")},
                {"TR[…] SQ[…] CR[…] MA[…]", Tr::tr("Marks, in the last node")},
                {"LB[pd:A]", Tr::tr("Letter")},
                {"TB[…] TW[…]", Tr::tr("Territory")},
                {"DD[aa:cc]", Tr::tr("Shading")},
                {"VW[ja:sj]", Tr::tr("The part that is shown")}};
    }

private:
    Viewer m_viewer;
    bool m_fenced;
    bool m_beforeGoTags;
};

/// The element or shortcode of any viewer, such as WGo.js, EidoGo or BesoGo.
class SgfElement final : public SgfPost, public AlternativeForms {
public:
    SgfElement() : SgfPost(Viewer::None) {}

    QString title() const override { return Tr::tr("SGF in a viewer's element"); }
    const Dialect* nativeDialect() const override { return nullptr; }

    /// What is typed must neither end the attribute nor become a tag.
    Fitted fitToForm(QStringView source, const Diagram& diagram) const override {
        Fitted fitted = fit(diagram);
        const QString changed = applied(source, patch(source, fitted.diagram));
        if (bodyOf(changed).empty() || changed.count(u'<') > source.count(u'<'))
            fitted.losses.push_back(
                {{}, Tr::tr("SGF in an element cannot hold “<” or the element's quotation marks.")});
        return fitted;
    }

    QString write(const Diagram& diagram) const override {
        return writeLike(uR"(<div class="besogo-viewer">(;SZ[19])</div>)", diagram);
    }
};

const Format& formatOf(Wrapper wrapper) {
    static const SgfPost tagged(Viewer::Forum);
    static const SgfPost fence(Viewer::Obsidian);
    static const SgfElement element;
    return wrapper == Wrapper::Element ? element : wrapper == Wrapper::Fence ? fence : tagged;
}

const std::shared_ptr<const Format>& formatBeforeGoTags() {
    static const std::shared_ptr<const Format> format = std::make_shared<SgfPost>(Viewer::Forum, true);
    return format;
}

} // namespace

const Format& formatWithoutViewer() {
    static const SgfPost format(Viewer::None);
    return format;
}

Registration registration() {
    return {.formats = {&formatOf(Wrapper::Tags), &formatOf(Wrapper::Fence)}};
}

} // namespace boardmark::sgf_post
