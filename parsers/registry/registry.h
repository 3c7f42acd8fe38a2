// Every markup, writer and importer that the program knows. Only registry.cpp names them.
#pragma once

#include "parsers/api/format.h"

namespace boardmark {

const std::vector<const Format*>& allFormats();
/// The formats come first.
const std::vector<const Writer*>& allWriters();
const std::vector<const Importer*>& allImporters();
const std::vector<Snippet>& allSnippets();

/// Null if there is no such format.
const Format* formatNamed(QStringView id);
/// The format for a game's diagram when the text has none to imitate.
const Format& defaultFormat(Game game);
/// `preferred` if one of its diagrams can hold `moves` moves. Otherwise a format that holds whole figures, preferably
/// the natural one for the dialect `prose`.
const Format& formatForMoveCount(int moves, const Format& preferred, const Dialect* prose = nullptr);
/// The format for Go figures that are printed rather than posted. It has no site's restrictions.
const Format& figureFormat();
/// The format of exported web pages.
const Format& webPageFormat();

/// Finds the diagrams of every format, in order. Of two that overlap, the one that starts first is kept.
std::vector<Span> scanAll(QStringView text);

} // namespace boardmark
