// Editing commands on the selected diagrams, shared by the menus and the command line.
#pragma once

#include "model/text/tr.h"
#include "parsers/editing/diagram_edits.h"
#include "parsers/editing/inserting.h"
#include "parsers/editing/patch.h"

namespace boardmark {

struct Command {
    /// Its name in the undo history.
    QString title;
    /// Computes the edit without applying it. The selection may be empty only for commands that add a diagram.
    std::function<Result<Patch>(const Post&, const Selection&)> plan;
    /// The change to one diagram. Empty for commands that do more than that.
    std::function<Result<Diagram>(const Diagram&)> change;
    /// Applies only to the current diagram, even if several are selected.
    bool currentOnly = false;
    /// Edits single cells, as a click does, so the edit may be propagated to related diagrams.
    bool editsCells = false;
};

namespace commands {

/// Applies `change` to each selected diagram.
Command change(const QString& title, const std::function<Result<Diagram>(const Diagram&)>& change);
/// These four apply only to the current diagram.
Command convertChanged(const Format& target, const Diagram& diagram);
Command changeTo(const QString& title, const Diagram& diagram);
Command editCellsTo(const QString& title, const Diagram& diagram);
Command changeForm(const QString& title, const Diagram& diagram);

/// Like `change`, but leaves diagrams that are not of type `Own` unchanged.
template <typename Own, typename Change>
Command changeIfGame(const QString& title, Change changeOwn) {
    return change(title, [changeOwn](const Diagram& diagram) -> Result<Diagram> {
        if (const Own* own = std::get_if<Own>(&diagram))
            return changeOwn(*own);
        return diagram;
    });
}

/// `place` is a cell's name, and `code` a symbol of the diagram's format.
Command setCell(const QString& place, const QString& code);
Command turn(int quarters);
Command mirror(Qt::Orientation along);
Command swapColors();
Command showCoordinates(bool shown);
/// An empty area crops to the board's content.
Command crop(QRect area);
Command cropBetween(const QString& corner, const QString& opposite);

Command tidy();
Command convert(const Format& target);
Command remove();
Command duplicate();

/// These two act on the first selected diagram.
Command moveWithProse(int to);
Command moveAlone(int to);
/// Moves all the selected diagrams with their prose. `diagram` is their count for the end.
Command moveBefore(int diagram);

/// These insert at the caret if it is in prose.
Command addExcerpt(const QString& title, const Excerpt& excerpt, int caret, const FormatPreference& preference = {});
Command addText(const QString& text, int caret);

/// Replaces a position given as a list of moves by the position itself.
Command expandToPosition();
/// The fix's ranges are relative to the diagram, or else to the whole text.
Command applyFix(int diagram, const Fix& fix);
Command applyFix(const Fix& fix);

} // namespace commands
} // namespace boardmark
