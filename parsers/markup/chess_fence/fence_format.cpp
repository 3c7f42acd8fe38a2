#include "parsers/markup/chess_fence/fence_format.h"

#include "model/text/searching.h"
#include "model/text/tr.h"
#include "parsers/markup/chess_fence/chess_fence.h"
#include "parsers/markup/chess_fence/chess_js.h"

#include <algorithm>

namespace boardmark::chess_fence {

namespace {

using prose::Fence;

/// The trimmed value, without any YAML quotation marks.
TextRange valueAfter(QStringView source, int begin, int end) {
    const TextRange value = trimmed(source, {begin, end});
    const QStringView text = value.in(source);
    const bool quoted =
        text.size() > 1 && text.front() == text.back() && (text.front() == u'"' || text.front() == u'\'');
    return quoted ? TextRange{value.begin + 1, value.end - 1} : value;
}

} // namespace

QString FenceFormat::title() const {
    return Tr::tr("Markdown chesser fence");
}

const Fence::Line* FenceFormat::fenLineOf(const Fence& fence, QStringView text) {
    bool mayBeBare = fence.name == u"chessboard";
    for (const Fence::Line& line : fence.lines) {
        const QStringView words = line.text.in(text);
        if (hasAt(words, 0, u"fen:") ? words.contains(u'/') : mayBeBare && words.count(u'/') >= 7)
            return &line;
        mayBeBare = mayBeBare && words.isEmpty();
    }
    return nullptr;
}

QString FenceFormat::illegalPositionWarning(QStringView name) {
    return Tr::tr("%1 refuses a position without one king of each colour, or with a pawn on the first or last rank.")
        .arg(name);
}

void FenceFormat::checkFields(QStringView name, QStringView source, const fen::Location& location,
                              const chess::Diagram& diagram, std::vector<Problem>& problems) {
    const QStringView written = location.fields.in(source);
    const QString nearest = chess_js::acceptedFields(diagram);
    // A field that is malformed or impossible has its warning already.
    const auto isInFields = [&](const Problem& problem) { return location.fields.contains(problem.range); };
    if (written.toString().simplified() != nearest && std::ranges::none_of(problems, isInFields))
        problems.push_back(warningWithFix(Tr::tr("%1 refuses “%2”.").arg(name, written.trimmed().left(40)),
                                          location.fields, u' ' + nearest));
}

QString FenceFormat::blank() const {
    const char* name = m_plugin == Plugin::Chesser ? "chesser" : "chess";
    return QStringLiteral("```%1\nfen: %2\n```")
        .arg(m_plugin == Plugin::Chessboard ? "chessboard" : name, placeholderFen);
}

fen::Location FenceFormat::locationOf(QStringView source) const {
    const Fence fence(source, 0);
    const Fence::Line* line = fenLineOf(fence, source);
    if (!line) {
        fen::Location start = fen::locationIn(source, {});
        start.meansStart = true;
        return start;
    }
    const TextRange text = line->text;
    return fen::locationIn(source,
                           valueAfter(source, text.begin + (hasAt(source, text.begin, u"fen:") ? 4 : 0), text.end));
}

std::vector<fen::Entry> FenceFormat::entriesOf(QStringView source) const {
    const Fence fence(source, 0);
    const Fence::Line* fenLine = fenLineOf(fence, source);
    std::vector<fen::Entry> entries;
    for (const Fence::Line& line : fence.lines) {
        const QStringView text = line.text.in(source);
        const int colon = static_cast<int>(text.indexOf(u':'));
        if (&line != fenLine && !text.isEmpty())
            entries.push_back({text.left(std::max(colon, 0)).trimmed().toString(),
                               valueAfter(source, line.text.begin + colon + 1, line.text.end), line.whole});
    }
    return entries;
}

Replacement FenceFormat::added(QStringView source, const QString& key, const QString& value) const {
    const Fence fence(source, 0);
    const auto last = std::find_if(fence.lines.rbegin(), fence.lines.rend(),
                                   [](const Fence::Line& line) { return !line.text.empty(); });
    const Fence::Line* model = fenLineOf(fence, source);
    if (!model)
        return {};
    return {{last->whole.end, last->whole.end},
            TextRange{model->whole.begin, model->text.begin}.in(source).toString() + key + ": " + value};
}

const Format& formatOf(Plugin plugin) {
    static const FenceFormat logseq(Plugin::Logseq);
    static const FenceFormat caissa(Plugin::Caissa);
    switch (plugin) {
    case Plugin::Chessboard: return chessboardFormat();
    case Plugin::Logseq: return logseq;
    case Plugin::Caissa: return caissa;
    default: return chesserFormat(plugin);
    }
}

Registration registration() {
    return {.formats = {&formatOf(Plugin::Chessboard), &formatOf(Plugin::Chesser)}};
}

} // namespace boardmark::chess_fence
