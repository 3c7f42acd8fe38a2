#include "tests/support/random_post.h"

#include "model/go/coordinates.h"
#include "parsers/registry/registry.h"
#include "tests/support/laws.h"

#include <QMap>
#include <QRegularExpression>

namespace boardmark::testing {
namespace {

bool isFence(const Format& format) {
    return format.id() == u"markdown" || format.id() == u"chesser" || format.id() == u"sgf-fence";
}

class PostWriter {
public:
    PostWriter(QRandomGenerator& random, const Spellings& spellings) : m_random(random), m_spellings(spellings) {}

    RandomPost write() && {
        QString& text = m_post.text;
        text = pick<QString>(m_random, {"", words() + "\n\n"});
        for (int blocks = m_random.bounded(2, 7); blocks > 0; --blocks) {
            if (chance(m_random, 15) && !m_spellings.headings.isEmpty())
                text += pick(m_random, m_spellings.headings).arg(word()) + pick(m_random, {"\n", "\n\n"});
            text += block() + (blocks > 1 ? "\n\n" : pick(m_random, {"", "\n"}));
        }
        if (chance(m_random, 15))
            text.replace(".\n", ".\r\n");
        return std::move(m_post);
    }

private:
    QString word() { return u'w' + QString::number(++m_words); }
    QString words() { return word() + u' ' + word() + u'.'; }

    /// Prose that belongs to the last diagram.
    QString comment() {
        m_post.diagrams.back().comment = word();
        return m_post.diagrams.back().comment + u' ' + words();
    }

    QString markup(const Format& format, HostMarkup hostMarkup) {
        const Diagram diagram = numberedDiagram(format.game(), static_cast<int>(m_post.diagrams.size()) + 1);
        m_post.diagrams.push_back({diagram, hostMarkup});
        return format.write(format.fit(diagram).diagram);
    }

    /// Any markup, for lines of its own.
    QString lines(HostMarkup hostMarkup) { return markup(*pick(m_random, allFormats()), hostMarkup); }

    /// Markup that may stand beside other text.
    QString inlined(HostMarkup hostMarkup) {
        const Format* format = pick(m_random, allFormats());
        format = format->id() == u"sl" ? formatNamed(u"go") : format;
        format = isFence(*format) || format->isAddress() || format->id() == u"talkchess" ? formatNamed(u"shortcode")
                                                                                         : format;
        const QString written = markup(*format, hostMarkup);
        return format->id() == u"go" || (format->id() != u"fen" && chance(m_random, 50)) ? written
                                                                                         : format->inlineForm(written);
    }

    QString address(HostMarkup hostMarkup) {
        return "https://lichess.org/editor/" + markup(*formatNamed(u"fen"), hostMarkup).replace(u' ', u'_');
    }

    /// One to three diagrams on lines of their own, with or without prose.
    QString run(HostMarkup hostMarkup) {
        QString text = chance(m_random, 25) ? word() + ":\n" : QString();
        for (int count = m_random.bounded(1, 4); count > 0; --count) {
            text += lines(hostMarkup);
            if (chance(m_random, 60))
                text += pick(m_random, {"\n", "\n\n"}) + comment();
            text += count > 1 ? "\n\n" : "";
        }
        return text;
    }

    QString quotedLines() {
        const QString prefix = pick(m_random, {"> ", "> ", ">> ", ">"});
        QString text = chance(m_random, 50) ? words() + u'\n' : QString();
        for (int count = m_random.bounded(1, 3); count > 0; --count) {
            text += markup(*formatNamed(pick(m_random, {u"go", u"sl", u"chess", u"markdown", u"pgn", u"sgf-post"})),
                           HostMarkup::QuotedLines);
            text += (chance(m_random, 50) ? u'\n' + comment() : QString()) + (count > 1 ? "\n\n" : "");
        }
        return prefix + text.replace("\n", u'\n' + prefix);
    }

    /// Evaluates `parts` in order, which an expression that joins them would not.
    static QString joined(std::initializer_list<QString> parts) { return QStringList(parts).join(QString()); }

    /// Fills in a pattern of `Spellings`. The parts are made in order.
    QString filled(const QStringList& patterns, std::initializer_list<QString> parts) {
        QString text = pick(m_random, patterns);
        text.replace("%2", "\x01").replace("%1", *parts.begin());
        return text.replace("\x01", *std::prev(parts.end()));
    }

    QString link() {
        const QString target = address(HostMarkup::Link);
        return filled(m_spellings.links, {word(), target});
    }

    bool has(int block) const {
        const bool isWikitext = m_spellings.dialect == QString("wikitext");
        const QMap<int, bool> needs{{3, !m_spellings.links.isEmpty()},
                                    {5, !m_spellings.quotes.isEmpty()},
                                    {6, !m_spellings.spoilers.isEmpty()},
                                    {7, m_spellings.quotesLines},
                                    {8, isWikitext},
                                    {9, isWikitext},
                                    {10, !m_spellings.code.isEmpty()}};
        return needs.value(block, true);
    }

    QString block() {
        const int kind = m_random.bounded(14);
        switch (has(kind) ? kind : -1) {
        case 0: return joined({word(), " ", inlined(HostMarkup::Open), " ", comment()});
        case 1:
            return joined({word(), " ", inlined(HostMarkup::Open), " ", comment(), " ", inlined(HostMarkup::Open), " ",
                           comment()});
        case 2: return joined({inlined(HostMarkup::Open), inlined(HostMarkup::Open), "\n", comment()});
        case 3: return joined({word(), " ", link(), " ", comment()});
        case 4: return joined({word(), " ", address(HostMarkup::Open), " ", comment()});
        case 5: return filled(m_spellings.quotes, {run(HostMarkup::QuoteTags), "Kim"});
        case 6: return filled(m_spellings.spoilers, {joined({inlined(HostMarkup::Hidden), " ", comment()})});
        case 7: return quotedLines();
        case 8:
            return joined({"{{Infobox\n|name = ", word(), "\n|image = ", inlined(HostMarkup::Template),
                           "\n|more = ", word(), "\n|end}}"});
        case 9:
            return joined({"{|\n|-\n| ", inlined(HostMarkup::Table), "\n| ", inlined(HostMarkup::Table), "\n",
                           comment(), "\n|}"});
        case 10: {
            const QString markup = lines(HostMarkup::Open);
            return joined({markup.startsWith("```") ? markup : filled(m_spellings.code, {markup}), "\n", comment()});
        }
        case 11:
            return joined({markup(*formatNamed(u"sl"), HostMarkup::Open), "\n",
                           markup(*formatNamed(u"go"), HostMarkup::Open), "\n",
                           markup(*formatNamed(u"sl"), HostMarkup::Open)});
        default: return run(HostMarkup::Open);
        }
    }

    QRandomGenerator& m_random;
    const Spellings& m_spellings;
    RandomPost m_post;
    int m_words = 0;
};

} // namespace

RandomPost randomPost(QRandomGenerator& random, const Spellings& spellings) {
    return PostWriter(random, spellings).write();
}

Diagram numberedDiagram(Game game, int number) {
    constexpr int bits = 6;
    go::Diagram stones = go::emptyBoard({bits + 2, 3});
    chess::Diagram pieces{.alignment = chess::usualAlignment};
    // Some sites refuse a position without kings.
    pieces.squares[{0, 7}] = chess::Code::of("kl");
    pieces.squares[{7, 7}] = chess::Code::of("kd");
    for (int bit = 0; bit < bits; ++bit) {
        if ((number >> bit & 1) == 0)
            continue;
        stones.points[{bit + 1, 1}] = {.stone = go::Stone::Black};
        pieces.squares[{bit + 1, 1}] = chess::Code::of("pl");
    }
    return game == Game::Go ? Diagram(stones) : Diagram(pieces);
}

bool isEnclosedBy(HostMarkup hostMarkup, const Spellings& spellings, const QString& text, int begin, int end) {
    const QString before = text.first(begin);
    const auto isBetween = [&](const QString& opener, const QString& closer) {
        return before.lastIndexOf(opener) > before.lastIndexOf(closer) && text.indexOf(closer, end) >= 0;
    };
    const auto isIn = [&](const QStringList& patterns) {
        return std::ranges::any_of(patterns, [&](const QString& pattern) {
            return isBetween(pattern.section('%', 0, 0).trimmed(), pattern.section("%1", -1).trimmed());
        });
    };
    const int line = static_cast<int>(before.lastIndexOf(u'\n')) + 1;
    switch (hostMarkup) {
    case HostMarkup::QuoteTags: return isIn(spellings.quotes);
    case HostMarkup::Hidden: return isIn(spellings.spoilers);
    case HostMarkup::Template: return isBetween("|image =", "|more =");
    case HostMarkup::Table: return before.count("{|\n") > before.count("\n|}");
    case HostMarkup::QuotedLines: return !text.sliced(line, end - line).contains(QRegularExpression("(^|\n)[^>]"));
    case HostMarkup::Link:
        return QRegularExpression(R"((\]\(|\[url=|href="|\[)$)").match(before.right(8)).hasMatch() &&
               QRegularExpression(R"(^(\)|\]w\d+\[/url\]|">w\d+</a>| w\d+\]))").match(text.sliced(end)).hasMatch();
    case HostMarkup::Open: break;
    }
    return !isIn(spellings.quotes) && !isIn(spellings.spoilers) && !isBetween("{{Infobox", "|end}}") &&
           !text.sliced(line).startsWith(u'>');
}

} // namespace boardmark::testing
