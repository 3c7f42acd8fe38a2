#include "parsers/notation/fen/wrapper_format.h"

#include "model/chess/fields.h"
#include "model/chess/position.h"
#include "model/text/tr.h"
#include "parsers/notation/fen/fields.h"
#include "parsers/notation/fen/fitting.h"
#include "parsers/notation/fen/placement.h"
#include "parsers/notation/moves/square_names.h"

namespace boardmark::fen {

namespace {

Placement placementOf(QStringView source, const Location& location) {
    if (location.meansStart)
        return {chess::Position::start().diagram().squares, {chess::boardSide, chess::boardSide, location.placement}};
    const Shape shape = shapeOf(location.placement.in(source));
    const QSize size(std::clamp(shape.files, 1, maxBoardSide), std::clamp(shape.ranks, 2, maxBoardSide));
    Placement placement = readPlacement(source, location.placement, size, shape.digits);
    if (shape.files > maxBoardSide || shape.ranks > maxBoardSide) {
        placement.editable = failure(Tr::tr("The diagram is larger than %1 by %1 cells.").arg(maxBoardSide));
        placement.problems = {{location.placement, Severity::Error, placement.editable.error()}};
    }
    return placement;
}

void checkEnding(QStringView source, const Location& location, std::vector<Problem>& problems) {
    const TextRange rest =
        trimmed(source, {location.fields.begin + fieldsIn(location.fields.in(source)).end, location.fields.end});
    if (const int slash = slashAt(source, location.pocket.begin); slash > 0 && location.pocket.length() == slash + 8)
        problems.push_back({location.pocket, Severity::Warning,
                            Tr::tr("These are read as the pieces in hand of crazyhouse, not as a ninth rank."),
                            Fix{Tr::tr("Make them a rank"),
                                {{{location.pocket.end, location.pocket.end}, location.isLink() ? "%5B%5D" : "[]"}}}});
    if (!location.isLink() && !rest.empty() && !isOperations(rest.in(source)))
        problems.push_back({rest, Severity::Warning, Tr::tr("A FEN ends with fields such as “w KQkq - 0 1”.")});
    if (!location.missingTag.isEmpty())
        problems.push_back(missingCloser(location.range, location.missingTag.toString(), location.range.end));
}

QStringView slashOf(QStringView source, const Location& location) {
    return location.isLink() && !location.placement.in(source).contains(u'/') ? u"%2F" : u"/";
}

FieldText fieldsOf(QStringView source, const Location& location) {
    QStringView blank = u" ";
    if (location.isLink())
        blank = location.form == Form::Lichess ? u"_" : u"%20";
    return {source, location.fields, blank};
}

/// The diagram's FEN fields, extended to `count` with the values that its pieces imply.
QString fieldsAtLeast(const chess::Diagram& diagram, int count) {
    return chess::completeFields(diagram).first(std::max(count, fieldsIn(diagram.fenFields).count)).join(u' ');
}

/// Replaces the whole FEN.
Replacement rewritten(QStringView source, const Location& location, const chess::Diagram& diagram, int fields) {
    QString fen = (fullFen(diagram).section(u' ', 0, 0) + u' ' + fieldsAtLeast(diagram, fields)).trimmed();
    if (location.isLink())
        fen.replace(u'/', slashOf(source, location).toString())
            .replace(u' ', fieldsOf(source, location).blank().toString());
    return {{location.placement.begin, location.fields.end}, fen};
}

} // namespace

Replacements withFields(QStringView source, const Location& location, const chess::Diagram& diagram, int count) {
    const Fields stated = fieldsIn(location.fields.in(source));
    if (stated.count >= count)
        return {};
    const int end = location.fields.begin + stated.end;
    return {{{end, end}, u' ' + chess::completeFields(diagram).first(count).sliced(stated.count).join(u' ')}};
}

QString fullFen(const chess::Diagram& diagram) {
    const QString placement = writePlacement(diagram.squares, Digits::Number);
    const QString fields = u' ' + chess::completeFields(diagram).join(u' ');
    // An empty pocket keeps a ninth rank from being read as one.
    const std::vector<Location> locations =
        diagram.rows() == 9 ? findFens(QString(placement + fields)) : std::vector<Location>();
    return placement + (!locations.empty() && !locations.front().pocket.empty() ? "[]" : "") + fields;
}

Location WrapperFormat::locationOf(QStringView source) const {
    const std::vector<Location> locations = find(source);
    const int size = static_cast<int>(source.size());
    return locations.empty() ? Location{Form::Line, {0, size}, {0, size}, {size, size}, {size, size}}
                             : locations.front();
}

const KeySchema& WrapperFormat::schema() const {
    static const KeySchema none;
    return none;
}

Settings WrapperFormat::settingsOf(QStringView source) const {
    return {source.toString(),
            schema(),
            {[this](QStringView text) { return entriesOf(text); },
             [this](QStringView text, const QString& key, const QString& value) { return added(text, key, value); }}};
}

Parsed WrapperFormat::parse(QStringView source) const {
    const Location location = locationOf(source);
    Placement placement = placementOf(source, location);
    checkEnding(source, location, placement.problems);
    const Settings settings = settingsOf(source);
    const FieldText fields = fieldsOf(source, location);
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
        placement.editable = failure(orthodoxOnlyMessage());
        placement.problems.push_back({location.placement, Severity::Warning, orthodoxOnlyMessage()});
    }
    return {std::move(diagram), std::move(placement.cells), {}, std::move(placement.problems), placement.editable};
}

Fitted WrapperFormat::fit(const Diagram& diagram) const {
    Fitted fitted = fen::fit(std::get<chess::Diagram>(diagram), schema(), isOrthodox());
    const auto& position = std::get<chess::Diagram>(fitted.diagram);
    // Users of plain FEN expect all six fields, so they get no warning.
    if (requiredFields() > 0 && id() != u"fen" && position.fenFields.isEmpty() &&
        position.squares != chess::Position::start().diagram().squares &&
        std::ranges::any_of(position.squares, [](chess::Code code) { return !code.empty(); }))
        fitted.losses.push_back({{},
                                 Tr::tr("The side to move is not known, and this markup needs one: “%1” is written.")
                                     .arg(fieldsAtLeast(position, requiredFields())),
                                 true});
    return fitted;
}

ReferenceUpdate WrapperFormat::updateReferences(QStringView source, const Transform& transform) const {
    const Location location = locationOf(source);
    ReferenceUpdate update;
    settingsOf(source).rename(update, transform);
    if (!location.isLink())
        renameOperations(update, source, location.fields, transform);
    // On other board sizes we have no rules for transforming these fields.
    const QStringList fields = fieldsOf(source, location).read().split(u' ');
    for (const chess::Field field : {chess::Castling, chess::EnPassant}) {
        if (transform.before != QSize(chess::boardSide, chess::boardSide) && fields.value(field, "-") != u"-")
            update.notUpdated += fields[field];
    }
    if (location.placement.in(source).contains(u'~'))
        update.notUpdated += QStringLiteral("~");
    for (int at = location.pocket.begin; transform.swapsColors && at < location.pocket.end; ++at) {
        if (source[at] == u'%')
            at += 2;
        else
            replaceMinimally(update.replacements, source, {at, at + 1}, chess::withCaseSwapped(source.sliced(at, 1)));
    }
    return update;
}

QStringList WrapperFormat::moveErrors(QStringView source) const {
    const Location location = locationOf(source);
    if (location.isLink() || operationsIn(location.fields.in(source)).isEmpty())
        return {};
    const auto position = chess::Position::of(std::get<chess::Diagram>(WrapperFormat::parse(source).diagram));
    return position ? illegalOperations(source, location.fields, *position) : QStringList();
}

std::optional<Diagram> WrapperFormat::withCode(const Diagram& diagram, Cell cell, QStringView code) const {
    return fen::withCode(diagram, cell, code);
}

QString WrapperFormat::writeLike(QStringView example, const Diagram& diagram) const {
    const auto& position = std::get<chess::Diagram>(diagram);
    Settings settings =
        settingsOf(applied(example, {rewritten(example, locationOf(example), position, requiredFields())}));
    settings.removeUnknown();
    settings.setReversed(position.reversed);
    settings.setOverlays(position.overlays);
    return withSiteRequirements(settings.source(), position);
}

QString WrapperFormat::tidied(QStringView source) const {
    const Location location = locationOf(source);
    const auto position = std::get<chess::Diagram>(WrapperFormat::parse(source).diagram);
    const QStringView old = location.placement.in(source);
    // The "~" of promoted pieces is not part of the diagram, so rewriting the placement would lose it.
    const Replacement placement{location.placement,
                                old.contains(u'~')
                                    ? old.toString()
                                    : writePlacement(position.squares, Digits::Number, slashOf(source, location))};
    if (location.meansStart)
        return source.toString();
    if (location.isLink())
        return applied(source, {placement});
    const QStringView fields = location.fields.in(source);
    const QString ending = (fieldsText(fields) + u' ' + operationsIn(fields).toString()).trimmed();
    const QString tidy = applied(source, {placement, {location.fields, ending.isEmpty() ? ending : u' ' + ending}});
    // An unusual placement may be recognised as a FEN only in its original spelling.
    return location.form <= Form::Element && find(tidy).empty() ? source.toString() : tidy;
}

Replacements WrapperFormat::patch(QStringView source, const Diagram& diagram) const {
    const auto& wanted = std::get<chess::Diagram>(diagram);
    const Location location = locationOf(source);
    const Placement old = placementOf(source, location);
    Replacements replacements;
    if (!old.editable)
        return replacements;
    if (location.meansStart) {
        if (wanted.squares != old.squares || chess::hasNonDefaultFields(wanted))
            replacements.push_back(rewritten(source, location, wanted, chess::FieldCount));
    } else {
        if (old.squares.area() == wanted.squares.area())
            patchPlacement(replacements, source, old, wanted.squares);
        else
            replaceMinimally(replacements, source, location.placement,
                             writePlacement(wanted.squares, Digits::Number, slashOf(source, location)));
        // An unusual placement is recognised as a FEN only if it has its fields.
        const bool needsFields =
            location.form <= Form::Element && !replacements.empty() && find(applied(source, replacements)).empty();
        fieldsOf(source, location).patch(replacements, wanted, needsFields);
    }

    const QString withFen = applied(source, replacements);
    Settings settings = settingsOf(withFen);
    settings.setReversed(wanted.reversed);
    if (wanted.board == chess::Board())
        settings.setOverlays(wanted.overlays);
    const QString whole =
        settings.source() == source ? settings.source() : withSiteRequirements(settings.source(), wanted);
    if (whole != withFen) {
        replacements.clear();
        replaceMinimally(replacements, source, {0, static_cast<int>(source.size())}, whole);
    }
    return replacements;
}

QStringList WrapperFormat::extras(QStringView source) const {
    const Location location = locationOf(source);
    QStringList extras = location.isLink() ? QStringList() : otherOperations(location.fields.in(source));
    if (location.pocket.length() > 2 || (location.pocket.length() == 2 && source[location.pocket.begin] == u'/'))
        extras += location.pocket.in(source).toString();
    if (location.placement.in(source).contains(u'~'))
        extras += QStringLiteral("~");
    // The parameters of lichess and chess.com only say which page opens, and how.
    return location.isLink() && location.form != Form::BoardImage ? extras : extras + settingsOf(source).unknown(false);
}

} // namespace boardmark::fen
