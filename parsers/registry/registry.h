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
/// The format of a game's first diagram in a text.
const Format& defaultFormat(Game game);
/// `preferred`, unless it cannot hold so many moves in a diagram. Then one that holds any, if possible at home in that
/// kind of prose.
const Format& formatHolding(int moves, const Format& preferred, std::optional<article::Dialect> prose = {});
/// For Go figures that go to no site, but are printed: it holds any of them.
const Format& figureFormat();
/// The format of exported web pages.
const Format& webPageFormat();

/// The diagrams of every format, in order. Of two that overlap, the one that starts first counts.
std::vector<Span> scanAll(QStringView text);

} // namespace boardmark
