#pragma once

#include "parsers/records/record.h"

namespace boardmark {

class Workspace;

/// Opens the import view, and adds what the user picks to the document. `bytes` allow reading it in another encoding.
void importRecord(Workspace& workspace, RecordFile file, const QByteArray& bytes = {});

/// Adds the plain ASCII boards in `text` as diagrams. False if it has none.
bool importAsciiBoards(Workspace& workspace, const QString& text);
/// Offers to do that for the document's own text, if it has any.
void offerAsciiBoards(Workspace& workspace);

} // namespace boardmark
