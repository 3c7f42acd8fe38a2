// What can be done to the selected diagrams. Menus and command-line options only choose among these.
#pragma once

#include "model/text/tr.h"
#include "parsers/editing/inserting.h"
#include "parsers/editing/patch.h"
#include "parsers/editing/redrawing.h"

namespace boardmark {

struct Command {
    /// Its name in the undo history.
    QString title;
    /// Unless it adds a diagram, it needs a selection.
    std::function<Result<Patch>(const Post&, const Selection&)> plan;
    /// What it makes of a diagram, where that is all it does.
    std::function<Result<Diagram>(const Diagram&)> change;
    /// It leaves the other selected diagrams alone.
    bool currentOnly = false;
    /// It changes single cells, as a click does, which the diagrams that follow may have to take up.
    bool corrects = false;
};

namespace commands {

/// Changes each diagram to what `change` makes of it.
Command change(const QString& title, const std::function<Result<Diagram>(const Diagram&)>& change);
/// These four are for the current diagram alone.
Command convertChanged(const Format& target, const Diagram& diagram);
Command changeTo(const QString& title, const Diagram& diagram);
Command correctTo(const QString& title, const Diagram& diagram);
Command changeForm(const QString& title, const Diagram& diagram);

/// A `change` that only the game of `Own` knows.
template <typename Own, typename Change>
Command changeOnly(const QString& title, Change changeOwn) {
    return change(title, [changeOwn](const Diagram& diagram) -> Result<Diagram> {
        if (const Own* own = std::get_if<Own>(&diagram))
            return changeOwn(*own);
        return diagram;
    });
}

/// `place` is a cell's name, and `code` one of its format's own.
Command setCell(const QString& place, const QString& code);
Command turn(int quarters);
Command mirror(Qt::Orientation along);
Command swapColors();
Command showCoordinates(bool shown);
/// An empty area crops to what is on the board.
Command crop(QRect area);
Command cropBetween(const QString& corner, const QString& opposite);

Command tidy();
Command convert(const Format& target);
Command remove();
Command duplicate();

/// These two act on the first selected diagram.
Command moveWithProse(int to);
Command moveAlone(int to);

/// These go at the caret if that is in prose.
Command addExcerpt(const QString& title, const Excerpt& excerpt, int caret, FormatWish wish = {});
Command addText(const QString& text, int caret);

/// Spells out a position that is only the result of moves.
Command writeOut();
Command applyFix(int diagram, const Fix& fix);

} // namespace commands
} // namespace boardmark
