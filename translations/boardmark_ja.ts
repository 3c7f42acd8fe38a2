<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en_GB">
<context>
    <name>Tr</name>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number of at least %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two numbers, such as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 cannot be used together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. Expected: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the problems in the files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the diagrams as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change points or squares, and nothing else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the diagrams in another format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the diagrams as images, pages or an animation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the set of GIF tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boardmark edits Go and chess diagrams.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the editor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each command has its own --help. A FILE of - is standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a command, an option or a file. See boardmark --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The editor needs a display. See boardmark --help for what works without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standard output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 diagrams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .png, .svg, .pdf, .jpg or .gif file. {n} in its name writes every diagram.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this diagram.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of a point or square in pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of the image in pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of the image in millimetres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels per inch: 96, or 300 with --mm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder of your own chess pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the background.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out captions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or hide coordinates, whatever the diagram says.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the text in an SVG as outlines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not store the diagram&apos;s markup in a PNG or SVG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Milliseconds between the frames of a GIF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay a PDF out as pages of numbered diagrams.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worksheet&apos;s title.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worksheet&apos;s paper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns and rows of diagrams on a page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the positions before the moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the moves, and show them on pages at the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no pieces named like wK.svg or Chess_klt45.svg.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has several diagrams. Choose one with --diagram N, or put {n} in the output&apos;s name to write them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the file in this encoding instead of detecting it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game in a record of several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line of play; 1 is the main line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plain position after N moves or plies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These moves, numbered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a new Go diagram every N moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 is for game records, and %2 is not one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no game %2; the last is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no variation %2; the last is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no move %2; the last is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no diagram %2; the last is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no diagram in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a game record or an image, and is never overwritten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write to this file instead of standard output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not on this board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a diagram symbol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This diagram is of the other game, and is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a symbol on a point or square: Q16=X, 3:4=., e4=kl. May be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The diagram to edit, if not the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the file itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a game record. Convert it to a diagram first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text has characters that %1 cannot hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fail if the format cannot hold everything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a record&apos;s comments as prose between its diagrams.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no diagram of the game that “%2” is for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a writable file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagram %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The encoding “%1” is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a text file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not text in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SGF game record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbered move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selection does not fit there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move with the arrow keys, then press Space again. Escape cancels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The diagram was full, so the sequence goes on in a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renumber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 is gone. Renumber the moves after it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page or address (empty for no link):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;Go diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Other…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New c&amp;hess diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Follow-up diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete a diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move &amp;earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move l&amp;ater</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Convert to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tidy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Grow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board ends there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the &amp;whole board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Crop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crops to the selection, or else to the stones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rotate clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a square board can be rotated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mirror left and right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror &amp;top and bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;wap colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Flip the view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip the view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board has no start position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;lear the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step f&amp;orward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit the caption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not part of the diagram, and would be removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewrite as a grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorder diagrams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagrams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy &amp;markup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy &amp;whole text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the whole text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy a&amp;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link to the lichess editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inline tile of the selected point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy &amp;description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied a description of the position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find and replace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find pre&amp;vious</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the diagram&apos;s markup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lichess editor has only the 8×8 board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a point first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the tile&apos;s HTML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the selection. It is pasted with its upper left corner at the pointer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no diagram in what was pasted. Plain text goes in the text pane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a&amp;gain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as &amp;web page…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as SG&amp;F…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the GIF &amp;tile set…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy &amp;image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies the image. You can also drag this button into another program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the document&apos;s own file. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The printer could not be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another export is still running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That format cannot hold everything:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reopen in en&amp;coding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has changed on disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is no longer on disk. Save to keep the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep my version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file changed on disk and was reloaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the cursor; with Shift, select a rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the tool; for a drag, once at each end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other colour, like the right button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Go, place that move whatever the rules say</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chess tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forum markup in [go] tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header: White first, coordinates, size 13, first move 21, then the caption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black: plain, circle, square, triangle, cross</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White, in the same order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty point, in the same order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ten moves of alternating colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half stones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Star point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An arrow; LN for a line; 3:5 counts from the upper left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black and white stones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grid by compass point, the middle, a star point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triangle, square, circle, diamond; G is an empty point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A letter or digit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>12 in two halves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alignment, header, the squares from a8 to h1, footer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box around a piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranks from the top; capitals are White, digits count empty squares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Markup cheat sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Markup cheat sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PGN game record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Boardmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is free software under the MIT licence. Its translations are model-translated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import from a game record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves, a diagram every ten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A diagram after every move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves, with the comments as prose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves, in as few diagrams as possible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step through the moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comments and problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From ply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to ply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagrams to insert: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This text has a plain ASCII board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it as a diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Chess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boardmark did not close properly. This is the work that was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space shows a problem; Enter applies its fix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chess &amp;pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boardmark&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next part of the window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes when Boardmark next starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This diagram has no points yet. Type its rows, or choose a size below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no diagram in this text. Paste one, or add one from the Diagram menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>king</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>queen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bishop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>knight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chancellor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>archbishop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unicorn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>zebra</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>elephant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wizard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>champion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mann</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inverted king</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inverted queen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inverted rook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inverted bishop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inverted knight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inverted pawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nightrider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>black cross</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>white cross</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>black disc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>white disc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>white dot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arrow up and left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arrow up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arrow up and right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arrow left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arrow right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arrow down and left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arrow down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arrow down and right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>horizontal double arrow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vertical double arrow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rising double arrow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>falling double arrow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>number %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown symbol %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>white %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>black %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, boxed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows run along a rank, a file or a diagonal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>black stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>white stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>half black, half white stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>half a black stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>half a white stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>circle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>triangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cross</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>diamond</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>star point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inner edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>letter %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go diagram, %1 by %2 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chess diagram, %1 by %2 squares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>link to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chess diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a stone at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stone at %1 would have no liberties.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ko at %1 cannot be retaken at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All the letters are in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This change cannot be written here: the text would read back as a different diagram.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The diagram is larger than %1 by %1 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A FEN ends with fields such as “w KQkq - 0 1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The closing “%1” is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FEN in a link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FEN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FEN cannot put a box around a piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FEN holds pieces only, not marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FEN has no letter for this piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FEN needs at least two ranks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FEN holds one plain rectangular board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FEN has no captions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FEN cannot show the board from Black&apos;s side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FEN does not set the size of a board or its labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of ranks is %1, but the board has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank %1 has %2 squares instead of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$$ markup has no diamonds or arrow marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$$ markup has only the letters a to z as labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$$ markup cannot put a letter on a stone or mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$$ markup cannot mark a numbered stone or a half stone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$$ markup holds ten moves of alternating colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$$ markup has numbers on stones only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$$ markup has one symbol for each point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$$ markup cannot stop the grid lines here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“[/go]” in a caption or link would end the diagram.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$$ markup cannot link this point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bare $$ markup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no space before the caption, so “%1” is read as options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row lacks its left edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row lacks its right edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill the row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row is %1 wide, but the others are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An arrow is written {AR 1:1 3:3} and a line {LN A1 C3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” needs a corner in the diagram. Write X:Y instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A link is written [a|target].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no header line, so sites will show this line as the caption.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a header line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coordinates need one horizontal and one vertical edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The forum shows at most %1 rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line does not start with $$, so it is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrow from %1 to %2 is not shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mark “%1” is not shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only chess and Chess960 can be read, not “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The FEN tag is not a chess position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a legal move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could be more than one move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read as a move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record is cut off before the first move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record is cut off after %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The diagrams stop here: there are too many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marks on the start position are not shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record has no game %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers do not start again from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks are shown only where a diagram ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Territory and selected points are not shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not on the board and is skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (Black)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (White)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The caption cannot show that move %1 is out of turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The label “%1” is not shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stones and marks are not dimmed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 is outside the view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line that leaves the view is not shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a record of a game other than Go (GM[%1]).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board size “%1” is not between 1 and 52.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 is at %2, where there is already a stone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 is at “%2”, which is not on the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1: Black %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1: White %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SGF boards have at most 52 lines; the rest is cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SGF has no links.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SGF has no gaps or edges inside the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SGF has no such symbol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SGF has no half stones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An SGF line joins two points of the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 is left out: the stone there has not been captured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not SGF and is skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The record is cut off after move %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles have no shading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles have no half stones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles have no crosses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles have arrows on empty points only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles have only the letters A to Z as labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles have numbers up to 120 on stones and up to 99 on empty points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tile shows one number, letter or mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no tile for this symbol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles show an inner edge as a blank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tiles cannot show where the grid stops here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles have no lines or arrows between points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles have no links.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles have no coordinates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles do not record the size of the whole board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not in the original tile set, so older sites will lack it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no tiles here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not the name of a tile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the other half</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is half a point, and its other half is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTML with GIF tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show “%1” as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Templates and links are nested more than %L1 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The call has far more arguments than any board has squares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The call gives %1 of the %2 squares. The rest are empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the empty squares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This follows the %1 squares and the footer, so it is not shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This “=” hides the header and shifts every square by one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This “=” hides the footer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a piece or mark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot have this value, so it is ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wiki template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The template cannot hold this here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A square is from 1 to %L1 pixels wide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chaturanga</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mutation chess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Omega chess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raumschach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alice chess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Footer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position does not fit on that board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File letters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a–h: both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a–h: top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a–h: bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a–h: none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1–8: both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1–8: left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1–8: right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1–8: none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>px</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size of a square on the wiki</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As in the window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worksheet (PDF)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All diagrams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dpi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time per move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As solutions at the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As in the diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Captions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text as outlines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Include the markup, to edit it later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page 1 of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 pixels. Drag the picture into another program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>\n starts a new line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Go diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New chess diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upper left corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upper right corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower left corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower right corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This image does not carry a diagram&apos;s source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This image was made by a newer version of Boardmark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source in this image is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The image would be %1 by %2 pixels; the limit is %3 a side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory for an image of this size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White stone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half black, half white</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black half</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White half</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow: drag from point to point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line: drag from point to point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number on an empty point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inner edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Editing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move by dragging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crop by dragging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fairy pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow: drag along a line, with the right button for a double arrow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
