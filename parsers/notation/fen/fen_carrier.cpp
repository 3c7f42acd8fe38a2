#include "parsers/notation/fen/fen_carrier.h"

#include "model/chess/fields.h"
#include "model/chess/position.h"
#include "model/text/tr.h"
#include "parsers/notation/fen/fields.h"
#include "parsers/notation/fen/fitting.h"
#include "parsers/notation/fen/operations.h"
#include "parsers/notation/fen/placement.h"
#include "parsers/notation/moves/square_names.h"

namespace boardmark::fen {

namespace {

Placement placementOf(QStringView source, const Site& site) {
    if (site.meansStart)
        return {chess::Position::start().diagram().squares, {chess::boardSide, chess::boardSide, site.placement}};
    const Shape shape = shapeOf(site.placement.in(source));
    const QSize size(std::clamp(shape.files, 1, maxBoardSide), std::clamp(shape.ranks, 2, maxBoardSide));
    Placement placement = readPlacement(source, site.placement, size, shape.digits);
    if (shape.files > maxBoardSide || shape.ranks > maxBoardSide) {
        placement.editable = failure(Tr::tr("The diagram is larger than %1 by %1 cells.").arg(maxBoardSide));
        placement.problems = {{site.placement, Severity::Error, placement.editable.error()}};
    }
    return placement;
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
    return site.isLink() && !site.placement.in(source).contains(u'/') ? u"%2F" : u"/";
}

FieldText fieldsOf(QStringView source, const Site& site) {
    QStringView blank = u" ";
    if (site.isLink())
        blank = site.form == Form::Lichess ? u"_" : u"%20";
    return {source, site.fields, blank};
}

/// The diagram's FEN fields, extended to `count` with the values that its pieces imply.
QString fieldsAtLeast(const chess::Diagram& diagram, int count) {
    return chess::completeFields(diagram).first(std::max(count, fieldsIn(diagram.fenFields).count)).join(u' ');
}

/// Replaces the whole FEN.
Replacement rewritten(QStringView source, const Site& site, const chess::Diagram& diagram, int fields) {
    QString fen = (fullFen(diagram).section(u' ', 0, 0) + u' ' + fieldsAtLeast(diagram, fields)).trimmed();
    if (site.isLink())
        fen.replace(u'/', slashOf(source, site).toString()).replace(u' ', fieldsOf(source, site).blank().toString());
    return {{site.placement.begin, site.fields.end}, fen};
}

} // namespace

Replacements withFields(QStringView source, const Site& site, const chess::Diagram& diagram, int count) {
    const Fields stated = fieldsIn(site.fields.in(source));
    if (stated.count >= count)
        return {};
    const int end = site.fields.begin + stated.end;
    return {{{end, end}, u' ' + chess::completeFields(diagram).first(count).sliced(stated.count).join(u' ')}};
}

Problem warningWithFix(const QString& message, TextRange range, const QString& text) {
    return {range, Severity::Warning, message, Fix{Tr::tr("Write “%1”").arg(text.trimmed()), {{range, text}}}};
}

QString fullFen(const chess::Diagram& diagram) {
    const QString placement = writePlacement(diagram.squares, Digits::Number);
    const QString fields = u' ' + chess::completeFields(diagram).join(u' ');
    // An empty pocket keeps a ninth rank from being read as one.
    const std::vector<Site> sites = diagram.rows() == 9 ? findSites(QString(placement + fields)) : std::vector<Site>();
    return placement + (!sites.empty() && !sites.front().pocket.empty() ? "[]" : "") + fields;
}

Site Carrier::siteOf(QStringView source) const {
    const std::vector<Site> sites = findSites(source);
    const int size = static_cast<int>(source.size());
    return sites.empty() ? Site{Form::Line, {0, size}, {0, size}, {size, size}, {size, size}} : sites.front();
}

const Vocabulary& Carrier::vocabulary() const {
    static const Vocabulary none;
    return none;
}

Settings Carrier::settingsOf(QStringView source) const {
    return {source.toString(),
            vocabulary(),
            {[this](QStringView text) { return entriesOf(text); },
             [this](QStringView text, const QString& key, const QString& value) { return added(text, key, value); }}};
}

Parsed Carrier::parse(QStringView source) const {
    const Site site = siteOf(source);
    Placement placement = placementOf(source, site);
    checkEnding(source, site, placement.problems);
    const Settings settings = settingsOf(source);
    const FieldText fields = fieldsOf(source, site);
    chess::Diagram diagram{.board = chess::Board::sized(placement.squares.columns(), placement.squares.rows()),
                           .squares = std::move(placement.squares),
                           .alignment = chess::usualAlignment,
                           .reversed = settings.isReversed(),
                           .fenFields = {fields.read()}};
    if (diagram.board == chess::Board())
        diagram.overlays = settings.overlays();
    if (placement.editable)
        fields.check(diagram, placement.problems);
    if (placement.editable && isOrthodox() && !chess::Position::of(diagram)) {
        placement.editable = failure(orthodoxOnly());
        placement.problems.push_back({site.placement, Severity::Warning, orthodoxOnly()});
    }
    return {std::move(diagram), std::move(placement.cells), {}, std::move(placement.problems), placement.editable};
}

Fitted Carrier::fit(const Diagram& diagram) const {
    Fitted fitted = fen::fit(std::get<chess::Diagram>(diagram), vocabulary(), isOrthodox());
    const auto& position = std::get<chess::Diagram>(fitted.diagram);
    // Users of plain FEN expect all six fields, so they get no warning.
    if (requiredFields() > 0 && id() != u"fen" && position.fenFields.isEmpty() &&
        position.squares != chess::Position::start().diagram().squares &&
        std::any_of(position.squares.begin(), position.squares.end(), [](chess::Code code) { return !code.empty(); }))
        fitted.losses.push_back({{},
                                 Tr::tr("The side to move is not known, and this markup needs one: “%1” is written.")
                                     .arg(fieldsAtLeast(position, requiredFields())),
                                 true});
    return fitted;
}

Renaming Carrier::renamed(QStringView source, const Transform& transform) const {
    const Site site = siteOf(source);
    Renaming renaming;
    settingsOf(source).rename(renaming, transform);
    if (!site.isLink())
        renameOperations(renaming, source, site.fields, transform);
    // On other board sizes we have no rules for transforming these fields.
    const QStringList fields = fieldsOf(source, site).read().split(u' ');
    for (const chess::Field field : {chess::Castling, chess::EnPassant}) {
        if (transform.before != QSize(chess::boardSide, chess::boardSide) && fields.value(field, "-") != u"-")
            renaming.leftBehind += fields[field];
    }
    if (site.placement.in(source).contains(u'~'))
        renaming.leftBehind += QStringLiteral("~");
    for (int at = site.pocket.begin; transform.swapsColors && at < site.pocket.end; ++at) {
        if (source[at] == u'%')
            at += 2;
        else
            replaceMinimally(renaming.replacements, source, {at, at + 1}, chess::withCaseSwapped(source.sliced(at, 1)));
    }
    return renaming;
}

QStringList Carrier::moveErrors(QStringView source) const {
    const Site site = siteOf(source);
    if (site.isLink() || operationsIn(site.fields.in(source)).isEmpty())
        return {};
    const auto position = chess::Position::of(std::get<chess::Diagram>(Carrier::parse(source).diagram));
    return position ? illegalOperations(source, site.fields, *position) : QStringList();
}

std::optional<Diagram> Carrier::withCode(const Diagram& diagram, Cell cell, QStringView code) const {
    return fen::withCode(diagram, cell, code);
}

QString Carrier::writeLike(QStringView example, const Diagram& diagram) const {
    const auto& position = std::get<chess::Diagram>(diagram);
    Settings settings = settingsOf(applied(example, {rewritten(example, siteOf(example), position, requiredFields())}));
    settings.removeUnknown();
    settings.setReversed(position.reversed);
    settings.setOverlays(position.overlays);
    return completed(settings.source(), position);
}

QString Carrier::tidied(QStringView source) const {
    const Site site = siteOf(source);
    const auto position = std::get<chess::Diagram>(Carrier::parse(source).diagram);
    const QStringView old = site.placement.in(source);
    // The "~" of promoted pieces is not part of the diagram, so rewriting the placement would lose it.
    const Replacement placement{
        site.placement,
        old.contains(u'~') ? old.toString() : writePlacement(position.squares, Digits::Number, slashOf(source, site))};
    if (site.meansStart)
        return source.toString();
    if (site.isLink())
        return applied(source, {placement});
    const QStringView fields = site.fields.in(source);
    const QString ending = (fieldsText(fields) + u' ' + operationsIn(fields).toString()).trimmed();
    const QString tidy = applied(source, {placement, {site.fields, ending.isEmpty() ? ending : u' ' + ending}});
    // An unusual placement may be recognised as a FEN only in its original spelling.
    return site.form == Form::Line && findSites(tidy).empty() ? source.toString() : tidy;
}

Replacements Carrier::patch(QStringView source, const Diagram& diagram) const {
    const auto& wanted = std::get<chess::Diagram>(diagram);
    const Site site = siteOf(source);
    const Placement old = placementOf(source, site);
    Replacements replacements;
    if (!old.editable)
        return replacements;
    if (site.meansStart) {
        if (wanted.squares != old.squares || chess::hasTellingFields(wanted))
            replacements.push_back(rewritten(source, site, wanted, chess::FieldCount));
    } else {
        if (old.squares.area() == wanted.squares.area())
            patchPlacement(replacements, source, old, wanted.squares);
        else
            replaceMinimally(replacements, source, site.placement,
                             writePlacement(wanted.squares, Digits::Number, slashOf(source, site)));
        // An unusual placement is recognised as a FEN only if it has its fields.
        const bool needsFields =
            site.form == Form::Line && !replacements.empty() && findSites(applied(source, replacements)).empty();
        fieldsOf(source, site).patch(replacements, wanted, needsFields);
    }

    const QString withFen = applied(source, replacements);
    Settings settings = settingsOf(withFen);
    settings.setReversed(wanted.reversed);
    if (wanted.board == chess::Board())
        settings.setOverlays(wanted.overlays);
    const QString whole = settings.source() == source ? settings.source() : completed(settings.source(), wanted);
    if (whole != withFen) {
        replacements.clear();
        replaceMinimally(replacements, source, {0, static_cast<int>(source.size())}, whole);
    }
    return replacements;
}

QStringList Carrier::extras(QStringView source) const {
    const Site site = siteOf(source);
    QStringList extras = site.isLink() ? QStringList() : otherOperations(site.fields.in(source));
    if (site.pocket.length() > 2 || (site.pocket.length() == 2 && source[site.pocket.begin] == u'/'))
        extras += site.pocket.in(source).toString();
    if (site.placement.in(source).contains(u'~'))
        extras += QStringLiteral("~");
    // The parameters of lichess and chess.com only say which page opens, and how.
    return site.isLink() && site.form != Form::BoardImage ? extras : extras + settingsOf(source).unknown(false);
}

} // namespace boardmark::fen
