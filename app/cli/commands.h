// The subcommands. Each declares and parses its own options.
#pragma once

#include "app/cli/arguments.h"
#include "app/cli/console.h"

namespace boardmark::cli {

ExitStatus check(Arguments& arguments);
ExitStatus inspect(Arguments& arguments);
ExitStatus edit(Arguments& arguments);
ExitStatus convert(Arguments& arguments);
ExitStatus render(Arguments& arguments);
ExitStatus writeTiles(Arguments& arguments);

} // namespace boardmark::cli
