#include "parsers/markup/latex/command.h"

#include "model/post/lines.h"
#include "model/text/searching.h"
#include "parsers/prose/latex/commands.h"

#include <array>

namespace boardmark::latex {
namespace {

bool draws(QStringView name) {
    return name == u"chessboard" || name == u"showboard" || name == u"showinverseboard";
}

} // namespace

std::vector<Key> keysIn(QStringView text, TextRange list) {
    std::vector<Key> keys;
    for (const TextRange whole : prose::latexItemsIn(text, list)) {
        const QStringView written = whole.in(text);
        const auto equals = static_cast<int>(written.indexOf(u'='));
        Key key{written.left(equals).trimmed().toString(), whole, {whole.end, whole.end}};
        if (equals >= 0)
            key.value.begin =
                std::min(prose::pastLatexSpace(text.first(whole.end), whole.begin + equals + 1), whole.end);
        if (const auto group = prose::latexGroupAt(text.first(whole.end), key.value.begin);
            group && text[key.value.begin] == u'{' && group->end + 1 == whole.end)
            key.value = *group;
        keys.push_back(std::move(key));
    }
    return keys;
}

bool clearsBoard(QStringView key) {
    return isAmong(key, u"setfen setpieces setwhite setblack clearboard");
}

bool Command::startsWith(QStringView name) {
    return draws(name) || name == u"fenboard";
}

Command::Command(QStringView text) {
    const QStringView name = text.startsWith(u'\\') ? prose::latexCommandAt(text, 0) : QStringView();
    if (name != u"fenboard") {
        startsGame = name == u"newchessgame";
        if (draws(name) || startsGame)
            readDrawCommand(text, 0);
        return;
    }
    end = 1 + static_cast<int>(name.size());
    const std::optional<TextRange> fen = readGroup(text, u'{');
    setsGame = fen.has_value();
    drawCommand = {end, end};
    if (fen)
        keys.push_back({QStringLiteral("setfen"), {0, end}, *fen});
    if (fen && missing.isEmpty())
        joinDrawCommand(text);
}

bool Command::prints(QStringView text) const {
    bool printed = !startsGame && !drawCommand.empty();
    for (const Key& key : keys)
        printed = startsGame && key.name == u"print" ? key.value.in(text).trimmed() != u"false" : printed;
    return printed;
}

/// An unclosed group extends over the following lines as long as each ends in a comma.
std::optional<TextRange> Command::readGroup(QStringView text, QChar opener) {
    const int open = prose::pastLatexSpace(text, end);
    if (open >= text.size() || text[open] != opener)
        return std::nullopt;
    if (const std::optional<TextRange> group = prose::latexGroupAt(text, open)) {
        end = group->end + 1;
        return group;
    }
    missing = opener == u'{' ? u'}' : u']';
    end = trimmed(text, {open, lineEnd(text, open)}).end;
    while (text[end - 1] == u',' || end == open + 1) {
        const int next = pastLineEnd(text, lineEnd(text, end));
        const TextRange line = trimmed(text, {next, lineEnd(text, next)});
        if (line.empty())
            break;
        end = line.end;
    }
    return TextRange{open + 1, end};
}

void Command::readDrawCommand(QStringView text, int at) {
    const QStringView name = prose::latexCommandAt(text, at);
    drawCommand = {at, end = at + 1 + static_cast<int>(name.size())};
    takesKeys = name == u"chessboard" || startsGame;
    isInverse = name == u"showinverseboard";
    options = takesKeys ? readGroup(text, u'[') : std::nullopt;
    for (Key& key : keysIn(text, options.value_or(TextRange())))
        keys.push_back(std::move(key));
}

void Command::joinDrawCommand(QStringView text) {
    constexpr std::array<std::pair<QStringView, QStringView>, 5> wrappers{{{u"", u""},
                                                                           {u"\\begin{center}", u"\\end{center}"},
                                                                           {u"$$", u"$$"},
                                                                           {u"\\[", u"\\]"},
                                                                           {u"\\centerline{", u"}"}}};
    const int next = prose::pastLatexSpace(text, end);
    for (const auto& [opener, closer] : wrappers) {
        const int at = prose::pastLatexSpace(text, next + static_cast<int>(opener.size()));
        if (!text.sliced(next).startsWith(opener) || !hasAt(text, at, u"\\") || !draws(prose::latexCommandAt(text, at)))
            continue;
        Command joined = *this;
        joined.readDrawCommand(text, at);
        const int after = closer.isEmpty() ? joined.end : prose::pastLatexSpace(text, joined.end);
        // A board with a position of its own is another diagram.
        const auto setsPosition = [](const Key& key) { return clearsBoard(key.name); };
        if (text.sliced(after).startsWith(closer) &&
            std::none_of(joined.keys.begin() + 1, joined.keys.end(), setsPosition)) {
            *this = std::move(joined);
            end = after + static_cast<int>(closer.size());
        }
        return;
    }
}

} // namespace boardmark::latex
