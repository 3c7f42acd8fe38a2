// Spreadsheets of chess problems, such as lichess's puzzles, as records with a game for each row.
#pragma once

#include "parsers/api/registration.h"

namespace boardmark::csv {

Registration registration();

} // namespace boardmark::csv
