#include "parsers/markup/wiki_chess/call.h"

#include "model/text/tr.h"

namespace boardmark::wiki {
namespace {

Name nameIn(QStringView call) {
    const int from = std::min(2, static_cast<int>(call.size()));
    OpaqueTagFinder hidden(call);
    const std::optional<prose::TemplateName> written = prose::TemplateName::at(call, from, hidden);
    return written ? nameOf(*written, call).value_or(Name{written->range}) : Name{{from, from}};
}

} // namespace

Call::Call(QStringView text) : Call(text, nameIn(text)) {}

Call::Call(QStringView text, const Name& read) : TemplateCall(text, read.range), name(read) {
    const auto side = [&](QStringView key) {
        const Argument* argument = named(key);
        const int given = argument ? textOf(argument->value).toInt() : 0;
        return given > 0 ? given : chess::Board().files;
    };
    if (name.isModule)
        name.board = chess::Board::sized(side(u"cols"), side(u"rows"));
    if (name.board.files > maxBoardSide || name.board.ranks > maxBoardSide) {
        fail(name.range, Tr::tr("The diagram is larger than %1 by %1 cells.").arg(maxBoardSide));
        name.board =
            chess::Board::sized(std::min(name.board.files, maxBoardSide), std::min(name.board.ranks, maxBoardSide));
    }
}

bool isSizeArgument(const Argument& argument) {
    return argument.name == u"cols" || argument.name == u"rows";
}

} // namespace boardmark::wiki
