#include "parsers/markup/goban/goban_format.h"

#include "model/go/coordinates.h"
#include "model/text/tr.h"
#include "parsers/api/quoting.h"
#include "parsers/markup/goban/fitting.h"
#include "parsers/markup/goban/patcher.h"
#include "parsers/prose/escaping.h"

namespace boardmark::goban {
namespace {

class GobanFormat final : public Format {
public:
    QString id() const override { return QStringLiteral("goban"); }
    QString title() const override { return Tr::tr("Goban wiki template"); }
    Game game() const override { return Game::Go; }
    std::optional<article::Dialect> nativeDialect() const override { return article::Dialect::Wiki; }
    bool holdsCaptions() const override { return false; }
    go::Numbering numbering() const override {
        return {.notes = false, .statesFirstMove = false, .hasStone = hasStone};
    }
    QString escapeCharacter(QChar sign) const override { return prose::entityOf(sign); }
    QString prose(const QString& text) const override { return prose::escapedForWiki(text); }

    std::vector<Span> scan(QStringView text) const override {
        const auto lastSlot = [](const prose::TemplateName& name, int /*at*/) {
            const std::optional<QSize> size = sizeNamed(name);
            return size ? std::optional(qint64{size->width()} * size->height()) : std::nullopt;
        };
        std::vector<Span> spans;
        for (const TextRange range : prose::findCalls(text, lastSlot))
            spans.push_back({range, this});
        return spans;
    }

    Parsed parse(QStringView source) const override {
        const prose::Unquoted unquoted(source);
        return unquoted.inSource(BoardCall(unquoted.text()).read());
    }

    QStringList extras(QStringView source) const override {
        const prose::Unquoted unquoted(source);
        QStringList texts;
        for (const TextRange extra : BoardCall(unquoted.text()).extras())
            texts += extra.in(unquoted.text()).toString();
        return texts;
    }

    Fitted fit(const Diagram& diagram) const override { return goban::fit(std::get<go::Diagram>(diagram)); }

    std::optional<Diagram> withCode(const Diagram& diagram, Cell cell, QStringView text) const override {
        const Code code = readCode(text == u"." || text == u"_" || text == u"__" ? QStringView() : text.trimmed());
        if (code.point.ground == go::Ground::Unknown)
            return std::nullopt;
        go::Diagram changed = std::get<go::Diagram>(diagram);
        const bool erases = code.point == go::Point() && !code.sides;
        go::setPoint(changed, cell, erases ? go::emptyPoint(changed, cell, go::usesStars(changed)) : code.point);
        if (code.sides & ~go::closedSides(changed, cell))
            changed.points[cell].closed = code.sides;
        return changed;
    }

    QString write(const Diagram& diagram) const override { return goban::write(std::get<go::Diagram>(diagram)); }

    QString writeLike(QStringView example, const Diagram& diagram) const override {
        const BoardCall call(example);
        Replacements removals;
        for (TextRange extra : call.extras()) {
            // Remove a named argument's "|" too, or an empty positional argument would remain.
            if (example[extra.begin] != u'<' && extra.in(example).contains(u'='))
                extra.begin = static_cast<int>(example.lastIndexOf(u'|', extra.begin));
            removals.push_back({extra, {}});
        }
        const QString plain = applied(example, removals);
        return applied(plain, patch(plain, diagram));
    }

    Replacements patch(QStringView source, const Diagram& wanted) const override {
        const prose::Unquoted unquoted(source);
        return unquoted.inSource(goban::patch(BoardCall(unquoted.text()), std::get<go::Diagram>(wanted)));
    }

    QString tidied(QStringView source) const override {
        const BoardCall call(source);
        return rewritten(call, std::get<go::Diagram>(call.read().diagram));
    }

    std::vector<Hint> hints() const override {
        return {{"{{Goban 7x11|…}}", Tr::tr("Columns and rows; then the points, row by row, and their size in pixels")},
                {"u=u d=d l=l r=r", Tr::tr("The top, bottom, left and right edges")},
                {"b w", Tr::tr("Black and white stones")},
                {"b1 … w9, 01 … 99", Tr::tr("Numbered stones; of two digits, odd is black")},
                {"bT wS", Tr::tr("A triangle or square on a stone")},
                {"A … I, c, X, x", Tr::tr("Letters, a circle, a cross, a star point")},
                {"ul u … dr, uA, drc", Tr::tr("The same on an edge or in a corner")}};
    }
};

} // namespace

Registration registration() {
    static const GobanFormat format;
    return {.formats = {&format}};
}

} // namespace boardmark::goban
