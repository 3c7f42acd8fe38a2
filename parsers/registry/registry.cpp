#include "parsers/registry/registry.h"

#include "parsers/markup/chess_fence/chess_fence.h"
#include "parsers/markup/fen/fen_format.h"
#include "parsers/markup/forum/forum_format.h"
#include "parsers/markup/goban/goban_format.h"
#include "parsers/markup/igo/igo_format.h"
#include "parsers/markup/latex/latex_format.h"
#include "parsers/markup/pgn_position/pgn_position.h"
#include "parsers/markup/plain_text/plain_text.h"
#include "parsers/markup/psgo/psgo_format.h"
#include "parsers/markup/sgf_post/sgf_post.h"
#include "parsers/markup/tiles/tile_format.h"
#include "parsers/markup/wiki_chess/wiki_format.h"
#include "parsers/records/ascii/ascii_board.h"
#include "parsers/records/csv/csv_record.h"
#include "parsers/records/gib/gib_record.h"
#include "parsers/records/ngf/ngf_record.h"
#include "parsers/records/pgn/pgn_record.h"
#include "parsers/records/sgf/sgf_notation.h"
#include "parsers/records/ugf/ugf_record.h"

#include <algorithm>

namespace boardmark {
namespace {

/// A game's first format is its default, and the first importer that accepts a text reads it.
constexpr std::array registrations{
    forum::registration,       //
    sgf_post::registration,    //
    tiles::registration,       //
    goban::registration,       //
    igo::registration,         //
    psgo::registration,        //
    wiki::registration,        //
    chess_fence::registration, //
    fen::registration,
    pgn_position::registration, //
    latex::registration,        //
    pgn::registration,          //
    sgf::registration,          //
    gib::registration,          //
    ngf::registration,          //
    ugf::registration,          //
    csv::registration,          //
    ascii::registration,        //
    plain_text::registration,
};

const Registration& everything() {
    static const Registration all = [] {
        Registration joined;
        const auto append = [](auto& list, const auto& more) { list.insert(list.end(), more.begin(), more.end()); };
        for (const auto registration : registrations) {
            const Registration offered = registration();
            append(joined.formats, offered.formats);
            append(joined.writers, offered.writers);
            append(joined.importers, offered.importers);
            append(joined.snippets, offered.snippets);
        }
        joined.writers.insert(joined.writers.begin(), joined.formats.begin(), joined.formats.end());
        return joined;
    }();
    return all;
}

} // namespace

const std::vector<const Format*>& allFormats() {
    return everything().formats;
}

const std::vector<const Writer*>& allWriters() {
    return everything().writers;
}

const std::vector<const Importer*>& allImporters() {
    return everything().importers;
}

const std::vector<Snippet>& allSnippets() {
    return everything().snippets;
}

const Format* formatNamed(QStringView id) {
    const auto found = std::ranges::find(allFormats(), id.toString(), &Format::id);
    return found == allFormats().end() ? nullptr : *found;
}

const Format& defaultFormat(Game game) {
    return **std::ranges::find(allFormats(), game, &Format::game);
}

const Format& formatForMoveCount(int moves, const Format& preferred, const Dialect* prose) {
    if (moves == 0 || preferred.numbering().holdsFigures() || preferred.moveLimit() >= moves)
        return preferred;
    const Format* chosen = &preferred;
    for (const Format* other : allFormats()) {
        if (other->game() == preferred.game() && other->numbering().holdsFigures() &&
            (chosen == &preferred || (prose && other->nativeDialect() == prose)))
            chosen = other;
    }
    return *chosen;
}

const Format& figureFormat() {
    return sgf_post::formatWithoutViewer();
}

const Format& webPageFormat() {
    return tiles::format();
}

std::vector<Span> scanAll(QStringView text) {
    std::vector<Span> found;
    for (const Format* format : allFormats()) {
        const std::vector<Span> spans = format->scan(text);
        const auto added = found.insert(found.end(), spans.begin(), spans.end());
        std::inplace_merge(found.begin(), added, found.end(),
                           [](const Span& a, const Span& b) { return a.range.begin < b.range.begin; });
    }
    int end = 0;
    std::erase_if(found, [&](const Span& span) {
        const bool overlaps = span.range.begin < end;
        end = overlaps ? end : span.range.end;
        return overlaps;
    });
    return found;
}

} // namespace boardmark
