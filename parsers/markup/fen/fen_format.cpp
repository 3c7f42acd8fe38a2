#include "parsers/markup/fen/fen_format.h"

#include "model/tr.h"
#include "parsers/markup/fen/fields.h"
#include "parsers/markup/fen/finder.h"
#include "parsers/markup/fen/fitting.h"
#include "parsers/markup/fen/placement.h"

#include <QUrl>

#include <algorithm>

namespace boardmark::fen {
namespace {

const Format& linkFormat();

Site siteOf(QStringView source) {
    const std::vector<Site> sites = findSites(source);
    const int size = static_cast<int>(source.size());
    return sites.empty() ? Site{Form::Line, {0, size}, {0, size}, {size, size}, {size, size}} : sites.front();
}

Placement placementOf(QStringView source, const Site& site) {
    const Shape shape = shapeOf(site.placement.in(source));
    const QSize size(std::clamp(shape.files, 1, maxBoardSide), std::clamp(shape.ranks, 2, maxBoardSide));
    Placement placement = readPlacement(source, site.placement, size, shape.digits);
    if (shape.files > maxBoardSide || shape.ranks > maxBoardSide) {
        placement.editable = failure(Tr::tr("The diagram is larger than %1 by %1 cells.").arg(maxBoardSide));
        placement.problems = {{site.placement, Severity::Error, placement.editable.error()}};
    }
    return placement;
}

/// The parameter of a link that says from which side the board is seen.
struct View {
    QStringView key;
    QStringView black;
    /// The range of its key and value, or an empty range where they would be added.
    TextRange range;

    View(QStringView source, const Site& site)
        : key(site.form == Form::Lichess ? u"color=" : u"flip="),
          black(site.form == Form::Lichess ? u"black" : u"true") {
        const int fragment = static_cast<int>(source.first(site.range.end).indexOf(u'#', site.fields.end));
        const QStringView url = source.first(fragment < 0 ? site.range.end : fragment);
        range = {static_cast<int>(url.size()), static_cast<int>(url.size())};
        for (qsizetype at = site.range.begin; (at = url.indexOf(key, at + 1)) > 0;) {
            if (QStringView(u"?&;").contains(url[at - 1])) {
                const qsizetype end = url.indexOf(u'&', at);
                range = {static_cast<int>(at), static_cast<int>(end < 0 ? url.size() : end)};
                break;
            }
        }
    }

    bool isReversed(QStringView source) const { return range.in(source).mid(key.size()) == black; }

    Replacement flipped(QStringView source) const {
        const QString parameter = key.toString() + black.toString();
        if (range.empty())
            return {range, (source.contains(u'?') ? u'&' : u'?') + parameter};
        if (!isReversed(source))
            return {{range.begin + static_cast<int>(key.size()), range.end}, black.toString()};
        const auto ampersand = [](bool escaped) { return escaped ? 5 : 1; };
        if (const QStringView rest = source.sliced(range.end); rest.startsWith(u'&'))
            return {{range.begin, range.end + ampersand(rest.startsWith(u"&amp;"))}, {}};
        return {{range.begin - ampersand(source.first(range.begin).endsWith(u"&amp;")), range.end}, {}};
    }
};

QString decodedFields(QStringView source, const Site& site) {
    const QStringView text = site.fields.in(source);
    return site.isLink() ? QUrl::fromPercentEncoding(text.toUtf8()).replace(u'_', u' ').replace(u'+', u' ')
                         : text.toString();
}

void checkEnding(QStringView source, const Site& site, std::vector<Problem>& problems) {
    const TextRange rest = trimmed(source, {site.fields.begin + fieldsIn(site.fields.in(source)).end, site.fields.end});
    if (const int slash = slashAt(source, site.pocket.begin); slash > 0 && site.pocket.length() == slash + 8)
        problems.push_back(
            {site.pocket, Severity::Warning,
             Tr::tr("These are read as the pieces in hand of crazyhouse, not as a ninth rank."),
             Fix{Tr::tr("Make them a rank"), {{{site.pocket.end, site.pocket.end}, site.isLink() ? "%5B%5D" : "[]"}}}});
    if (!site.isLink() && !rest.empty() && !isOperations(rest.in(source)))
        problems.push_back({rest, Severity::Warning, Tr::tr("A FEN ends with fields such as “w KQkq - 0 1”.")});
    if (const QStringView tag = site.missingTag; !tag.isEmpty()) {
        problems.push_back({site.range, Severity::Warning, Tr::tr("The closing “%1” is missing.").arg(tag),
                            Fix{Tr::tr("Add “%1”").arg(tag), {{{site.range.end, site.range.end}, tag.toString()}}}});
    }
}

QStringView slashOf(QStringView source, const Site& site) {
    return site.placement.in(source).contains(u'/') ? u"/" : u"%2F";
}

QString fullFen(const chess::Diagram& diagram) {
    const QString placement = writePlacement(diagram.squares, Digits::Number);
    const QString fields = u' ' + completeFields(diagram);
    // An empty pocket keeps a ninth rank from being read as one.
    const bool resemblesPocket = diagram.rows() == 9 && !siteOf(QString(placement + fields)).pocket.empty();
    return placement + (resemblesPocket ? "[]" : "") + fields;
}

class FenFormat final : public Format {
public:
    explicit FenFormat(bool link) : m_link(link) {}

    QString id() const override { return QStringLiteral("fen"); }
    QString title() const override { return m_link ? Tr::tr("FEN in a link") : Tr::tr("FEN"); }
    Game game() const override { return Game::Chess; }
    bool isAddress() const override { return m_link; }
    bool holdsCaptions() const override { return false; }
    QString separator() const override { return QStringLiteral("\n"); }

    std::vector<Span> scan(QStringView text) const override {
        std::vector<Span> spans;
        for (const Site& site : findSites(text))
            spans.push_back({site.range, site.isLink() ? &linkFormat() : &format()});
        return spans;
    }

    Parsed parse(QStringView source) const override {
        const Site site = siteOf(source);
        Placement placement = placementOf(source, site);
        checkEnding(source, site, placement.problems);
        chess::Diagram diagram{.board = chess::Board::sized(placement.squares.columns(), placement.squares.rows()),
                               .squares = std::move(placement.squares),
                               .alignment = chess::usualAlignment,
                               .reversed = m_link && site.isLink() && View(source, site).isReversed(source),
                               .fenFields = {fieldsWithCounters(decodedFields(source, site))}};
        return {std::move(diagram), std::move(placement.cells), {}, std::move(placement.problems), placement.editable};
    }

    Fitted fit(const Diagram& diagram) const override { return fen::fit(std::get<chess::Diagram>(diagram), m_link); }

    QString write(const Diagram& diagram) const override {
        const auto& position = std::get<chess::Diagram>(diagram);
        return m_link ? lichessEditorUrl(position) : fullFen(position);
    }

    QString writeLike(QStringView example, const Diagram& diagram) const override {
        const auto& position = std::get<chess::Diagram>(diagram);
        if (const Site site = siteOf(example); site.form == Form::Tagged)
            return applied(example, {{{site.placement.begin, site.fields.end}, fullFen(position)}});
        return position.board == chess::Board() ? write(diagram) : fullFen(position);
    }

    QString tidied(QStringView source) const override {
        const Site site = siteOf(source);
        const auto position = std::get<chess::Diagram>(parse(source).diagram);
        const QStringView old = site.placement.in(source);
        // The marks of promoted pieces are not part of the diagram, and would go.
        const Replacement placement{site.placement,
                                    old.contains(u'~')
                                        ? old.toString()
                                        : writePlacement(position.squares, Digits::Number, slashOf(source, site))};
        if (site.isLink())
            return applied(source, {placement});
        // An EPD has no counters before its operations.
        const QStringView fields = site.fields.in(source);
        const QString operations = operationsIn(fields).toString();
        const QString ending = operations.isEmpty() ? completeFields(position) : fieldsText(fields) + u' ' + operations;
        return applied(source, {placement, {site.fields, u' ' + ending}});
    }

    QString inlined(const QString& source) const override {
        return siteOf(source).form == Form::Line ? "[fen]" + source + "[/fen]" : Format::inlined(source);
    }

    QString exported(QStringView source) const override { return write(parse(source).diagram); }

    std::vector<Hint> hints() const override {
        return {{"4k3/8/8/8/8/8/8/4K3", Tr::tr("Ranks from the top; capitals are White, digits count empty squares")}};
    }

    Replacements patch(QStringView source, const Diagram& diagram) const override {
        const auto& wanted = std::get<chess::Diagram>(diagram);
        const Site site = siteOf(source);
        const Placement old = placementOf(source, site);
        Replacements replacements;
        if (!old.editable)
            return replacements;
        if (old.squares.area() == wanted.squares.area()) {
            patchPlacement(replacements, source, old, wanted.squares);
        } else {

            replaceMinimally(replacements, source, site.placement,
                             writePlacement(wanted.squares, Digits::Number, slashOf(source, site)));
        }
        if (site.isLink()) {
            if (const View view(source, site); view.isReversed(source) != wanted.reversed)
                replacements.push_back(view.flipped(source));
        } else if (!replacements.empty() && findSites(applied(source, replacements)).empty()) {
            // An unusual placement passes for a FEN only with its fields.
            const TextRange fields{site.fields.begin, site.fields.begin + fieldsIn(site.fields.in(source)).end};
            replaceMinimally(replacements, source, fields, QString(u' ' + completeFields(wanted)));
        }
        return replacements;
    }

    QStringList extras(QStringView source) const override {
        const Site site = siteOf(source);
        QStringList extras = site.isLink() ? QStringList() : otherOperations(site.fields.in(source));
        if (site.pocket.length() > 2 || (site.pocket.length() == 2 && source[site.pocket.begin] == u'/'))
            extras += site.pocket.in(source).toString();
        if (site.placement.in(source).contains(u'~'))
            extras += QStringLiteral("~");
        return extras;
    }

    std::optional<Diagram> withCode(const Diagram& diagram, Cell cell, QStringView code) const override {
        return fen::withCode(diagram, cell, code);
    }

private:
    bool m_link;
};

const Format& linkFormat() {
    static const FenFormat instance(true);
    return instance;
}

Result<Markup> lichessLink(const Diagram& diagram, std::optional<Cell> /*selected*/) {
    const Conversion conversion = linkFormat().fitAll(diagram);
    const auto& position = std::get<chess::Diagram>(conversion.diagrams.front());
    if (position.board != chess::Board())
        return failure(Tr::tr("The lichess editor has only the 8×8 board."));
    return Markup{lichessEditorUrl(position), conversion.losses};
}

} // namespace

Registration registration() {
    return {.formats = {&format()},
            .snippets = {{"lichess", QT_TRANSLATE_NOOP("Tr", "Link to the lichess editor"), Game::Chess, lichessLink}}};
}

const Format& format() {
    static const FenFormat instance(false);
    return instance;
}

QString lichessEditorUrl(const chess::Diagram& diagram) {
    return "https://lichess.org/editor/" + fullFen(diagram).replace(u' ', u'_') +
           (diagram.reversed ? "?color=black" : "");
}

} // namespace boardmark::fen
