<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en_GB">
<context>
    <name>Tr</name>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>a whole number of at least %1</source>
        <translation>eine ganze Zahl ab %1</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>two numbers, such as %1</source>
        <translation>zwei Zahlen, etwa %1</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>%1 ist erforderlich.</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be used together.</source>
        <translation>%1 und %2 schließen einander aus.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>Unerwartetes Argument „%1“.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. Expected: %3.</source>
        <translation>%1 darf nicht „%2“ sein. Erwartet: %3.</translation>
    </message>
    <message>
        <source>Print the diagrams as JSON.</source>
        <translation>Die Diagramme als JSON ausgeben.</translation>
    </message>
    <message>
        <source>Print the diagrams in another format.</source>
        <translation>Die Diagramme in einem anderen Format ausgeben.</translation>
    </message>
    <message>
        <source>Draw the diagrams as images, pages or an animation.</source>
        <translation>Die Diagramme als Bilder, Seiten oder Animation zeichnen.</translation>
    </message>
    <message>
        <source>Boardmark edits Go and chess diagrams.</source>
        <translation>Boardmark bearbeitet Go- und Schachdiagramme.</translation>
    </message>
    <message>
        <source>Open the editor.</source>
        <translation>Den Editor öffnen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>Each command has its own --help. A FILE of - is standard input.</source>
        <translation>Jeder Befehl hat seine eigene Hilfe (--help). - als FILE steht für die Standardeingabe.</translation>
    </message>
    <message>
        <source>“%1” is not a command, an option or a file. See boardmark --help.</source>
        <translation>„%1“ ist weder Befehl noch Option noch Datei. Siehe boardmark --help.</translation>
    </message>
    <message>
        <source>The editor needs a display. See boardmark --help for what works without one.</source>
        <translation>Der Editor braucht eine grafische Anzeige. Was ohne sie geht, zeigt boardmark --help.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Fehler beim Schreiben (%1): %2</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>Standardausgabe</translation>
    </message>
    <message>
        <source>Only this diagram.</source>
        <translation>Nur dieses Diagramm.</translation>
    </message>
    <message>
        <source>The size of a point or square in pixels.</source>
        <translation>Die Größe eines Punkts oder Felds in Pixeln.</translation>
    </message>
    <message>
        <source>The width of the image in pixels.</source>
        <translation>Die Breite des Bilds in Pixeln.</translation>
    </message>
    <message>
        <source>The width of the image in millimetres.</source>
        <translation>Die Breite des Bilds in Millimetern.</translation>
    </message>
    <message>
        <source>A folder of your own chess pieces.</source>
        <translation>Ein Ordner mit eigenen Schachfiguren.</translation>
    </message>
    <message>
        <source>Leave out the background.</source>
        <translation>Den Hintergrund weglassen.</translation>
    </message>
    <message>
        <source>Leave out captions.</source>
        <translation>Beschriftungen weglassen.</translation>
    </message>
    <message>
        <source>Show or hide coordinates, whatever the diagram says.</source>
        <translation>Koordinaten unabhängig vom Diagramm ein- oder ausblenden.</translation>
    </message>
    <message>
        <source>Write the text in an SVG as outlines.</source>
        <translation>Text im SVG als Pfade schreiben.</translation>
    </message>
    <message>
        <source>Do not store the diagram&apos;s markup in a PNG or SVG.</source>
        <translation>Das Markup des Diagramms nicht im PNG oder SVG speichern.</translation>
    </message>
    <message>
        <source>Milliseconds between the frames of a GIF.</source>
        <translation>Millisekunden zwischen den Einzelbildern eines GIFs.</translation>
    </message>
    <message>
        <source>Lay a PDF out as pages of numbered diagrams.</source>
        <translation>Ein PDF als Seiten mit nummerierten Diagrammen anlegen.</translation>
    </message>
    <message>
        <source>The worksheet&apos;s title.</source>
        <translation>Der Titel des Arbeitsblatts.</translation>
    </message>
    <message>
        <source>Columns and rows of diagrams on a page.</source>
        <translation>Spalten und Zeilen der Diagramme auf einer Seite.</translation>
    </message>
    <message>
        <source>%1 has no pieces named like wK.svg or Chess_klt45.svg.</source>
        <translation>%1 enthält keine Figuren mit Namen wie wK.svg oder Chess_klt45.svg.</translation>
    </message>
    <message>
        <source>%1 has several diagrams. Choose one with --diagram N, or put {n} in the output&apos;s name to write them all.</source>
        <translation>%1 enthält mehrere Diagramme. Wählen Sie eines mit --diagram N oder setzen Sie {n} in den Ausgabenamen, um alle zu schreiben.</translation>
    </message>
    <message>
        <source>Read the file in this encoding instead of detecting it.</source>
        <translation>Die Datei in dieser Kodierung lesen, statt sie zu erkennen.</translation>
    </message>
    <message>
        <source>The line of play; 1 is the main line.</source>
        <translation>Die Variante; 1 ist die Hauptvariante.</translation>
    </message>
    <message>
        <source>Start a new Go diagram every N moves.</source>
        <translation>Alle N Züge ein neues Go-Diagramm beginnen.</translation>
    </message>
    <message>
        <source>--%1 is for game records, and %2 is not one.</source>
        <translation>--%1 gilt für Partiedateien, und %2 ist keine.</translation>
    </message>
    <message>
        <source>%1 has no game %2; the last is %3.</source>
        <translation>%1 hat keine Partie %2; die letzte ist %3.</translation>
    </message>
    <message>
        <source>%1 has no variation %2; the last is %3.</source>
        <translation>%1 hat keine Variante %2; die letzte ist %3.</translation>
    </message>
    <message>
        <source>%1 has no move %2; the last is %3.</source>
        <translation>%1 hat keinen Zug %2; der letzte ist %3.</translation>
    </message>
    <message>
        <source>%1 has no diagram %2; the last is %3.</source>
        <translation>%1 hat kein Diagramm %2; das letzte ist %3.</translation>
    </message>
    <message>
        <source>There is no diagram in %1.</source>
        <translation>%1 enthält kein Diagramm.</translation>
    </message>
    <message>
        <source>%1 is a game record or an image, and is never overwritten.</source>
        <translation>%1 ist eine Partiedatei oder ein Bild und wird nie überschrieben.</translation>
    </message>
    <message>
        <source>Write to this file instead of standard output.</source>
        <translation>In diese Datei statt auf die Standardausgabe schreiben.</translation>
    </message>
    <message>
        <source>“%1” is not on this board.</source>
        <translation>„%1“ liegt nicht auf diesem Brett.</translation>
    </message>
    <message>
        <source>“%1” is not a diagram symbol.</source>
        <translation>„%1“ ist kein Diagrammsymbol.</translation>
    </message>
    <message>
        <source>This diagram is of the other game, and is left out.</source>
        <translation>Dieses Diagramm gehört zum anderen Spiel und wird ausgelassen.</translation>
    </message>
    <message>
        <source>Put a symbol on a point or square: Q16=X, 3:4=., e4=kl. May be repeated.</source>
        <translation>Ein Symbol auf einen Punkt oder ein Feld setzen: Q16=X, 3:4=., e4=kl. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>The diagram to edit, if not the first.</source>
        <translation>Das zu bearbeitende Diagramm, falls nicht das erste.</translation>
    </message>
    <message>
        <source>Change the file itself.</source>
        <translation>Die Datei selbst ändern.</translation>
    </message>
    <message>
        <source>%1 is a game record. Convert it to a diagram first.</source>
        <translation>%1 ist eine Partiedatei. Wandeln Sie sie zuerst in ein Diagramm um.</translation>
    </message>
    <message>
        <source>The text has characters that %1 cannot hold.</source>
        <translation>Der Text enthält Zeichen, die %1 nicht darstellen kann.</translation>
    </message>
    <message>
        <source>Fail if the format cannot hold everything.</source>
        <translation>Abbrechen, wenn das Format nicht alles aufnehmen kann.</translation>
    </message>
    <message>
        <source>Write a record&apos;s comments as prose between its diagrams.</source>
        <translation>Die Kommentare einer Partie als Text zwischen ihre Diagramme schreiben.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Es ist ein Ordner.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation>Die Datei überschreitet die Grenze von %1 MiB.</translation>
    </message>
    <message>
        <source>It is not a writable file.</source>
        <translation>Es ist keine beschreibbare Datei.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Diagram %1: %2</source>
        <translation>Diagramm %1: %2</translation>
    </message>
    <message>
        <source>The encoding “%1” is unknown.</source>
        <translation>Die Kodierung „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>It is not a text file.</source>
        <translation>Es ist keine Textdatei.</translation>
    </message>
    <message>
        <source>It is not text in %1.</source>
        <translation>Es ist kein Text in %1.</translation>
    </message>
    <message>
        <source>SGF game record</source>
        <translation>SGF-Partie</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>Der Ordner %1 kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Numbered move</source>
        <translation>Nummerierter Zug</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Zuschneiden</translation>
    </message>
    <message>
        <source>Board edit</source>
        <translation>Brettänderung</translation>
    </message>
    <message>
        <source>The selection does not fit there.</source>
        <translation>Die Auswahl passt dort nicht hin.</translation>
    </message>
    <message>
        <source>Move with the arrow keys, then press Space again. Escape cancels.</source>
        <translation>Mit den Pfeiltasten bewegen, dann erneut die Leertaste drücken. Esc bricht ab.</translation>
    </message>
    <message>
        <source>The diagram was full, so the sequence goes on in a new one.</source>
        <translation>Das Diagramm war voll, daher geht die Zugfolge in einem neuen weiter.</translation>
    </message>
    <message>
        <source>Renumber</source>
        <translation>Neu nummerieren</translation>
    </message>
    <message>
        <source>Move %1 is gone. Renumber the moves after it?</source>
        <translation>Zug %1 wurde entfernt. Die folgenden Züge neu nummerieren?</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Page or address (empty for no link):</source>
        <translation>Seite oder Adresse (leer für keinen Link):</translation>
    </message>
    <message>
        <source>New &amp;Go diagram</source>
        <translation>Neues &amp;Go-Diagramm</translation>
    </message>
    <message>
        <source>&amp;Corner</source>
        <translation>&amp;Ecke</translation>
    </message>
    <message>
        <source>&amp;Side</source>
        <translation>&amp;Seite</translation>
    </message>
    <message>
        <source>&amp;Other…</source>
        <translation>&amp;Anderes…</translation>
    </message>
    <message>
        <source>New c&amp;hess diagram</source>
        <translation>Neues &amp;Schachdiagramm</translation>
    </message>
    <message>
        <source>&amp;Follow-up diagram</source>
        <translation>&amp;Folgediagramm</translation>
    </message>
    <message>
        <source>Add a diagram</source>
        <translation>Diagramm hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Delete a diagram</source>
        <translation>Diagramm löschen</translation>
    </message>
    <message>
        <source>&amp;Previous diagram</source>
        <translation>&amp;Vorheriges Diagramm</translation>
    </message>
    <message>
        <source>&amp;Next diagram</source>
        <translation>&amp;Nächstes Diagramm</translation>
    </message>
    <message>
        <source>Move &amp;earlier</source>
        <translation>Nach v&amp;orn verschieben</translation>
    </message>
    <message>
        <source>Move l&amp;ater</source>
        <translation>Nach &amp;hinten verschieben</translation>
    </message>
    <message>
        <source>&amp;Convert to</source>
        <translation>&amp;Umwandeln in</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>Umwandeln</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>Aufräumen</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>Nach &amp;rechts</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>Nach &amp;links</translation>
    </message>
    <message>
        <source>The board ends there.</source>
        <translation>Dort endet das Brett.</translation>
    </message>
    <message>
        <source>To the &amp;whole board</source>
        <translation>Auf das &amp;ganze Brett</translation>
    </message>
    <message>
        <source>&amp;Crop</source>
        <translation>&amp;Zuschneiden</translation>
    </message>
    <message>
        <source>&amp;Rotate clockwise</source>
        <translation>Im &amp;Uhrzeigersinn drehen</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Only a square board can be rotated.</source>
        <translation>Nur ein quadratisches Brett lässt sich drehen.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>&amp;Mirror left and right</source>
        <translation>&amp;Links und rechts spiegeln</translation>
    </message>
    <message>
        <source>Mirror &amp;top and bottom</source>
        <translation>&amp;Oben und unten spiegeln</translation>
    </message>
    <message>
        <source>S&amp;wap colours</source>
        <translation>&amp;Farben tauschen</translation>
    </message>
    <message>
        <source>Swap colours</source>
        <translation>Farben tauschen</translation>
    </message>
    <message>
        <source>&amp;Flip the view</source>
        <translation>&amp;Ansicht umdrehen</translation>
    </message>
    <message>
        <source>Flip the view</source>
        <translation>Ansicht umdrehen</translation>
    </message>
    <message>
        <source>&amp;Start position</source>
        <translation>&amp;Grundstellung</translation>
    </message>
    <message>
        <source>Start position</source>
        <translation>Ausgangsstellung</translation>
    </message>
    <message>
        <source>This board has no start position.</source>
        <translation>Dieses Brett hat keine Grundstellung.</translation>
    </message>
    <message>
        <source>C&amp;lear the board</source>
        <translation>B&amp;rett leeren</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>Zug z&amp;urück</translation>
    </message>
    <message>
        <source>Step f&amp;orward</source>
        <translation>Zug &amp;vor</translation>
    </message>
    <message>
        <source>&amp;Edit the caption</source>
        <translation>&amp;Beschriftung bearbeiten</translation>
    </message>
    <message>
        <source>“%1” is not part of the diagram, and would be removed.</source>
        <translation>„%1“ gehört nicht zum Diagramm und würde entfernt.</translation>
    </message>
    <message>
        <source>Convert anyway</source>
        <translation>Trotzdem umwandeln</translation>
    </message>
    <message>
        <source>Rewrite as a grid</source>
        <translation>Als Raster neu schreiben</translation>
    </message>
    <message>
        <source>Reorder diagrams</source>
        <translation>Diagramme umordnen</translation>
    </message>
    <message>
        <source>Diagrams</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>A&amp;lles auswählen</translation>
    </message>
    <message>
        <source>Copy &amp;markup</source>
        <translation>&amp;Markup kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;whole text</source>
        <translation>&amp;Text kopieren</translation>
    </message>
    <message>
        <source>Copied the whole text.</source>
        <translation>Der ganze Text wurde kopiert.</translation>
    </message>
    <message>
        <source>Copy a&amp;s</source>
        <translation>K&amp;opieren als</translation>
    </message>
    <message>
        <source>Link to the lichess editor</source>
        <translation>Link zum lichess-Editor</translation>
    </message>
    <message>
        <source>Inline tile of the selected point</source>
        <translation>Kachel des gewählten Punkts für Fließtext</translation>
    </message>
    <message>
        <source>Copy &amp;description</source>
        <translation>Bes&amp;chreibung kopieren</translation>
    </message>
    <message>
        <source>Copied a description of the position.</source>
        <translation>Eine Beschreibung der Stellung wurde kopiert.</translation>
    </message>
    <message>
        <source>&amp;Find and replace…</source>
        <translation>&amp;Suchen und ersetzen…</translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translation>We&amp;itersuchen</translation>
    </message>
    <message>
        <source>Find pre&amp;vious</source>
        <translation>&amp;Vorheriges suchen</translation>
    </message>
    <message>
        <source>Copied the diagram&apos;s markup.</source>
        <translation>Das Markup des Diagramms wurde kopiert.</translation>
    </message>
    <message>
        <source>Copy anyway</source>
        <translation>Trotzdem kopieren</translation>
    </message>
    <message>
        <source>Copied as %1.</source>
        <translation>Kopiert als: %1.</translation>
    </message>
    <message>
        <source>The lichess editor has only the 8×8 board.</source>
        <translation>Der lichess-Editor kennt nur das 8×8-Brett.</translation>
    </message>
    <message>
        <source>Select a point first.</source>
        <translation>Wählen Sie zuerst einen Punkt.</translation>
    </message>
    <message>
        <source>Copied the selection. It is pasted with its upper left corner at the pointer.</source>
        <translation>Die Auswahl wurde kopiert. Sie wird mit der linken oberen Ecke am Zeiger eingefügt.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Export a&amp;gain</source>
        <translation>E&amp;rneut exportieren</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Copy &amp;image</source>
        <translation>&amp;Bild kopieren</translation>
    </message>
    <message>
        <source>Copied the image.</source>
        <translation>Das Bild wurde kopiert.</translation>
    </message>
    <message>
        <source>Copies the image. You can also drag this button into another program.</source>
        <translation>Kopiert das Bild. Sie können diese Schaltfläche auch in ein anderes Programm ziehen.</translation>
    </message>
    <message>
        <source>diagram</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
    <message>
        <source>The printer could not be used.</source>
        <translation>Der Drucker konnte nicht verwendet werden.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>An den Drucker gesendet.</translation>
    </message>
    <message>
        <source>Export anyway</source>
        <translation>Trotzdem exportieren</translation>
    </message>
    <message>
        <source>Another export is still running.</source>
        <translation>Ein anderer Export läuft noch.</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Reopen in en&amp;coding</source>
        <translation>Mit &amp;Kodierung neu öffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>Save the changes first?</source>
        <translation>Die Änderungen zuerst speichern?</translation>
    </message>
    <message>
        <source>The file has changed on disk.</source>
        <translation>Die Datei wurde auf dem Datenträger geändert.</translation>
    </message>
    <message>
        <source>Overwrite it</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Save as UTF-8</source>
        <translation>Als UTF-8 speichern</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Woanders speichern…</translation>
    </message>
    <message>
        <source>The file is no longer on disk. Save to keep the text.</source>
        <translation>Die Datei ist nicht mehr auf dem Datenträger. Speichern Sie, um den Text zu behalten.</translation>
    </message>
    <message>
        <source>Keep my version</source>
        <translation>Meine Version behalten</translation>
    </message>
    <message>
        <source>The file changed on disk and was reloaded.</source>
        <translation>Die Datei wurde auf dem Datenträger geändert und neu geladen.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Move the cursor; with Shift, select a rectangle</source>
        <translation>Den Cursor bewegen; mit Umschalt ein Rechteck auswählen</translation>
    </message>
    <message>
        <source>Go tools</source>
        <translation>Go-Werkzeuge</translation>
    </message>
    <message>
        <source>Chess tools</source>
        <translation>Schachwerkzeuge</translation>
    </message>
    <message>
        <source>Forum markup in [go] tags</source>
        <translation>Forum-Markup in [go]-Tags</translation>
    </message>
    <message>
        <source>The header: White first, coordinates, size 13, first move 21, then the caption</source>
        <translation>Die Kopfzeile: Weiß beginnt, Koordinaten, Größe 13, erster Zug 21, dann die Beschriftung</translation>
    </message>
    <message>
        <source>Black: plain, circle, square, triangle, cross</source>
        <translation>Schwarz: unmarkiert, Kreis, Quadrat, Dreieck, Kreuz</translation>
    </message>
    <message>
        <source>White, in the same order</source>
        <translation>Weiß, in derselben Reihenfolge</translation>
    </message>
    <message>
        <source>An empty point, in the same order</source>
        <translation>Ein leerer Punkt, in derselben Reihenfolge</translation>
    </message>
    <message>
        <source>Ten moves of alternating colours</source>
        <translation>Zehn Züge mit wechselnder Farbe</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Buchstabe</translation>
    </message>
    <message>
        <source>Half stones</source>
        <translation>Halbe Steine</translation>
    </message>
    <message>
        <source>Star point</source>
        <translation>Hoshi</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>Schattierung</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Leerstelle</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Ränder</translation>
    </message>
    <message>
        <source>An arrow; LN for a line; 3:5 counts from the upper left</source>
        <translation>Ein Pfeil; LN für eine Linie; 3:5 zählt von links oben</translation>
    </message>
    <message>
        <source>Black and white stones</source>
        <translation>Schwarze und weiße Steine</translation>
    </message>
    <message>
        <source>The grid by compass point, the middle, a star point</source>
        <translation>Das Gitter nach Himmelsrichtung, die Mitte, ein Hoshi</translation>
    </message>
    <message>
        <source>Triangle, square, circle, diamond; G is an empty point</source>
        <translation>Dreieck, Quadrat, Kreis, Raute; G ist ein leerer Punkt</translation>
    </message>
    <message>
        <source>A letter or digit</source>
        <translation>Ein Buchstabe oder eine Ziffer</translation>
    </message>
    <message>
        <source>12 in two halves</source>
        <translation>12 in zwei Hälften</translation>
    </message>
    <message>
        <source>Alignment, header, the squares from a8 to h1, footer</source>
        <translation>Ausrichtung, Kopfzeile, die Felder von a8 bis h1, Fußzeile</translation>
    </message>
    <message>
        <source>Box around a piece</source>
        <translation>Rahmen um eine Figur</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Ranks from the top; capitals are White, digits count empty squares</source>
        <translation>Reihen von oben; Großbuchstaben sind Weiß, Ziffern zählen leere Felder</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;Markup cheat sheet</source>
        <translation>&amp;Markup-Spickzettel</translation>
    </message>
    <message>
        <source>Markup cheat sheet</source>
        <translation>Markup-Spickzettel</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>&amp;Beispiele</translation>
    </message>
    <message>
        <source>PGN game record</source>
        <translation>PGN-Partie</translation>
    </message>
    <message>
        <source>&amp;About Boardmark</source>
        <translation>Über B&amp;oardmark</translation>
    </message>
    <message>
        <source>It is free software under the MIT licence. Its translations are model-translated.</source>
        <translation>Es ist freie Software unter der MIT-Lizenz. Die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>A diagram after every move</source>
        <translation>Ein Diagramm nach jedem Zug</translation>
    </message>
    <message>
        <source>Step through the moves</source>
        <translation>Die Züge durchgehen</translation>
    </message>
    <message>
        <source>From move</source>
        <translation>Ab Zug</translation>
    </message>
    <message>
        <source>Up to move</source>
        <translation>Bis Zug</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Diagrams to insert: %1</source>
        <translation>Einzufügende Diagramme: %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>This text has a plain ASCII board.</source>
        <translation>Dieser Text enthält ein einfaches ASCII-Brett.</translation>
    </message>
    <message>
        <source>Add it as a diagram</source>
        <translation>Als Diagramm hinzufügen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Diagram</source>
        <translation>Dia&amp;gramm</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>B&amp;rett</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>+ Go</source>
        <translation>+ Go</translation>
    </message>
    <message>
        <source>+ Chess</source>
        <translation>+ Schach</translation>
    </message>
    <message>
        <source>Boardmark did not close properly. This is the work that was not saved.</source>
        <translation>Boardmark wurde nicht ordnungsgemäß beendet. Dies ist die nicht gespeicherte Arbeit.</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>Chess &amp;pieces</source>
        <translation>Schach&amp;figuren</translation>
    </message>
    <message>
        <source>From a folder…</source>
        <translation>Aus einem Ordner…</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>The language changes when Boardmark next starts.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Boardmark.</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>This diagram has no points yet. Type its rows, or choose a size below.</source>
        <translation>Dieses Diagramm hat noch keine Punkte. Tippen Sie seine Zeilen ein oder wählen Sie unten eine Größe.</translation>
    </message>
    <message>
        <source>There is no diagram in this text. Paste one, or add one from the Diagram menu.</source>
        <translation>Dieser Text enthält kein Diagramm. Fügen Sie eines aus der Zwischenablage oder über das Menü „Diagramm“ ein.</translation>
    </message>
    <message>
        <source>king</source>
        <translation>König</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>Läufer</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>Springer</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>Bauer</translation>
    </message>
    <message>
        <source>chancellor</source>
        <translation>Kanzler</translation>
    </message>
    <message>
        <source>archbishop</source>
        <translation>Erzbischof</translation>
    </message>
    <message>
        <source>unicorn</source>
        <translation>Einhorn</translation>
    </message>
    <message>
        <source>zebra</source>
        <translation>Zebra</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>Giraffe</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>Elefant</translation>
    </message>
    <message>
        <source>fool</source>
        <translation>Narr</translation>
    </message>
    <message>
        <source>wizard</source>
        <translation>Zauberer</translation>
    </message>
    <message>
        <source>champion</source>
        <translation>Champion</translation>
    </message>
    <message>
        <source>mann</source>
        <translation>Mann</translation>
    </message>
    <message>
        <source>inverted king</source>
        <translation>umgedrehter König</translation>
    </message>
    <message>
        <source>inverted queen</source>
        <translation>umgedrehte Dame</translation>
    </message>
    <message>
        <source>inverted rook</source>
        <translation>umgedrehter Turm</translation>
    </message>
    <message>
        <source>inverted bishop</source>
        <translation>umgedrehter Läufer</translation>
    </message>
    <message>
        <source>inverted knight</source>
        <translation>umgedrehter Springer</translation>
    </message>
    <message>
        <source>inverted pawn</source>
        <translation>umgedrehter Bauer</translation>
    </message>
    <message>
        <source>nightrider</source>
        <translation>Nachtreiter</translation>
    </message>
    <message>
        <source>number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>black cross</source>
        <translation>schwarzes Kreuz</translation>
    </message>
    <message>
        <source>white cross</source>
        <translation>weißes Kreuz</translation>
    </message>
    <message>
        <source>black disc</source>
        <translation>schwarze Scheibe</translation>
    </message>
    <message>
        <source>white disc</source>
        <translation>weiße Scheibe</translation>
    </message>
    <message>
        <source>white dot</source>
        <translation>weißer Punkt</translation>
    </message>
    <message>
        <source>arrow up and left</source>
        <translation>Pfeil nach links oben</translation>
    </message>
    <message>
        <source>arrow up</source>
        <translation>Pfeil nach oben</translation>
    </message>
    <message>
        <source>arrow up and right</source>
        <translation>Pfeil nach rechts oben</translation>
    </message>
    <message>
        <source>arrow left</source>
        <translation>Pfeil nach links</translation>
    </message>
    <message>
        <source>arrow right</source>
        <translation>Pfeil nach rechts</translation>
    </message>
    <message>
        <source>arrow down and left</source>
        <translation>Pfeil nach links unten</translation>
    </message>
    <message>
        <source>arrow down</source>
        <translation>Pfeil nach unten</translation>
    </message>
    <message>
        <source>arrow down and right</source>
        <translation>Pfeil nach rechts unten</translation>
    </message>
    <message>
        <source>horizontal double arrow</source>
        <translation>waagerechter Doppelpfeil</translation>
    </message>
    <message>
        <source>vertical double arrow</source>
        <translation>senkrechter Doppelpfeil</translation>
    </message>
    <message>
        <source>rising double arrow</source>
        <translation>steigender Doppelpfeil</translation>
    </message>
    <message>
        <source>falling double arrow</source>
        <translation>fallender Doppelpfeil</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>number %1</source>
        <translation>Zahl %1</translation>
    </message>
    <message>
        <source>unknown symbol %1</source>
        <translation>unbekanntes Symbol %1</translation>
    </message>
    <message>
        <source>white %1</source>
        <translation>%1 (Weiß)</translation>
    </message>
    <message>
        <source>black %1</source>
        <translation>%1 (Schwarz)</translation>
    </message>
    <message>
        <source>%1, boxed</source>
        <translation>%1, umrahmt</translation>
    </message>
    <message>
        <source>Arrows run along a rank, a file or a diagonal.</source>
        <translation>Pfeile verlaufen entlang einer Reihe, Linie oder Diagonale.</translation>
    </message>
    <message>
        <source>black stone</source>
        <translation>schwarzer Stein</translation>
    </message>
    <message>
        <source>white stone</source>
        <translation>weißer Stein</translation>
    </message>
    <message>
        <source>half black, half white stone</source>
        <translation>halb schwarzer, halb weißer Stein</translation>
    </message>
    <message>
        <source>half a black stone</source>
        <translation>halber schwarzer Stein</translation>
    </message>
    <message>
        <source>half a white stone</source>
        <translation>halber weißer Stein</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>cross</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>Raute</translation>
    </message>
    <message>
        <source>star point</source>
        <translation>Hoshi</translation>
    </message>
    <message>
        <source>shaded</source>
        <translation>schattiert</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>Leerstelle</translation>
    </message>
    <message>
        <source>inner edge</source>
        <translation>Innenrand</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>letter %1</source>
        <translation>Buchstabe %1</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>Das Brett ist leer.</translation>
    </message>
    <message>
        <source>Go diagram, %1 by %2 points.</source>
        <translation>Go-Diagramm, %1 mal %2 Punkte.</translation>
    </message>
    <message>
        <source>Arrow from %1 to %2.</source>
        <translation>Pfeil von %1 nach %2.</translation>
    </message>
    <message>
        <source>Line from %1 to %2.</source>
        <translation>Linie von %1 nach %2.</translation>
    </message>
    <message>
        <source>Chess diagram, %1 by %2 squares.</source>
        <translation>Schachdiagramm, %1 mal %2 Felder.</translation>
    </message>
    <message>
        <source>link to %1</source>
        <translation>Link zu %1</translation>
    </message>
    <message>
        <source>Go diagram</source>
        <translation>Go-Diagramm</translation>
    </message>
    <message>
        <source>Chess diagram</source>
        <translation>Schachdiagramm</translation>
    </message>
    <message>
        <source>There is already a stone at %1.</source>
        <translation>Auf %1 liegt schon ein Stein.</translation>
    </message>
    <message>
        <source>A stone at %1 would have no liberties.</source>
        <translation>Ein Stein auf %1 hätte keine Freiheiten.</translation>
    </message>
    <message>
        <source>The ko at %1 cannot be retaken at once.</source>
        <translation>Das Ko auf %1 darf nicht sofort zurückgeschlagen werden.</translation>
    </message>
    <message>
        <source>All the letters are in use.</source>
        <translation>Alle Buchstaben sind vergeben.</translation>
    </message>
    <message>
        <source>The diagram is larger than %1 by %1 cells.</source>
        <translation>Das Diagramm ist größer als %1 mal %1 Zellen.</translation>
    </message>
    <message>
        <source>A FEN ends with fields such as “w KQkq - 0 1”.</source>
        <translation>Eine FEN endet mit Angaben wie „w KQkq - 0 1“.</translation>
    </message>
    <message>
        <source>The closing “%1” is missing.</source>
        <translation>Das schließende „%1“ fehlt.</translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation>„%1“ ergänzen</translation>
    </message>
    <message>
        <source>FEN in a link</source>
        <translation>FEN in einem Link</translation>
    </message>
    <message>
        <source>FEN</source>
        <translation>FEN</translation>
    </message>
    <message>
        <source>FEN cannot put a box around a piece.</source>
        <translation>FEN kann keine Figur umrahmen.</translation>
    </message>
    <message>
        <source>FEN holds pieces only, not marks.</source>
        <translation>FEN enthält nur Figuren, keine Markierungen.</translation>
    </message>
    <message>
        <source>FEN has no letter for this piece.</source>
        <translation>FEN hat keinen Buchstaben für diese Figur.</translation>
    </message>
    <message>
        <source>FEN needs at least two ranks.</source>
        <translation>FEN braucht mindestens zwei Reihen.</translation>
    </message>
    <message>
        <source>FEN holds one plain rectangular board.</source>
        <translation>FEN enthält nur ein einfaches rechteckiges Brett.</translation>
    </message>
    <message>
        <source>FEN has no captions.</source>
        <translation>FEN kennt keine Beschriftungen.</translation>
    </message>
    <message>
        <source>FEN cannot show the board from Black&apos;s side.</source>
        <translation>FEN kann das Brett nicht aus Sicht von Schwarz zeigen.</translation>
    </message>
    <message>
        <source>FEN does not set the size of a board or its labels.</source>
        <translation>FEN legt weder Größe noch Koordinaten eines Bretts fest.</translation>
    </message>
    <message>
        <source>The number of ranks is %1, but the board has %2.</source>
        <translation>Die Zahl der Reihen ist %1, das Brett hat aber %2.</translation>
    </message>
    <message>
        <source>Rank %1 has %2 squares instead of %3.</source>
        <translation>Reihe %1 hat %2 statt %3 Felder.</translation>
    </message>
    <message>
        <source>“%1” is not a piece.</source>
        <translation>„%1“ ist keine Figur.</translation>
    </message>
    <message>
        <source>Write “%1”</source>
        <translation>„%1“ schreiben</translation>
    </message>
    <message>
        <source>$$ markup has no diamonds or arrow marks.</source>
        <translation>$$-Markup kennt keine Rauten oder Pfeilmarkierungen.</translation>
    </message>
    <message>
        <source>$$ markup has only the letters a to z as labels.</source>
        <translation>$$-Markup kennt als Bezeichnung nur die Buchstaben a bis z.</translation>
    </message>
    <message>
        <source>$$ markup cannot put a letter on a stone or mark.</source>
        <translation>$$-Markup kann keinen Buchstaben auf einen Stein oder eine Markierung setzen.</translation>
    </message>
    <message>
        <source>$$ markup cannot mark a numbered stone or a half stone.</source>
        <translation>$$-Markup kann nummerierte oder halbe Steine nicht markieren.</translation>
    </message>
    <message>
        <source>$$ markup holds ten moves of alternating colours.</source>
        <translation>$$-Markup fasst zehn Züge mit wechselnder Farbe.</translation>
    </message>
    <message>
        <source>$$ markup has numbers on stones only.</source>
        <translation>$$-Markup kennt Zahlen nur auf Steinen.</translation>
    </message>
    <message>
        <source>$$ markup has one symbol for each point.</source>
        <translation>$$-Markup hat ein Symbol je Punkt.</translation>
    </message>
    <message>
        <source>$$ markup cannot stop the grid lines here.</source>
        <translation>$$-Markup kann die Gitterlinien hier nicht enden lassen.</translation>
    </message>
    <message>
        <source>$$ markup cannot link this point.</source>
        <translation>$$-Markup kann diesen Punkt nicht verlinken.</translation>
    </message>
    <message>
        <source>Bare $$ markup</source>
        <translation>Reines $$-Markup</translation>
    </message>
    <message>
        <source>There is no space before the caption, so “%1” is read as options.</source>
        <translation>Vor der Beschriftung fehlt ein Leerzeichen, daher wird „%1“ als Optionen gelesen.</translation>
    </message>
    <message>
        <source>Add the space</source>
        <translation>Leerzeichen ergänzen</translation>
    </message>
    <message>
        <source>This row lacks its left edge.</source>
        <translation>Dieser Zeile fehlt der linke Rand.</translation>
    </message>
    <message>
        <source>This row lacks its right edge.</source>
        <translation>Dieser Zeile fehlt der rechte Rand.</translation>
    </message>
    <message>
        <source>Add the edge</source>
        <translation>Rand ergänzen</translation>
    </message>
    <message>
        <source>Fill the row</source>
        <translation>Zeile auffüllen</translation>
    </message>
    <message>
        <source>This row is %1 wide, but the others are %2.</source>
        <translation>Diese Zeile hat die Breite %1, die anderen aber %2.</translation>
    </message>
    <message>
        <source>An arrow is written {AR 1:1 3:3} and a line {LN A1 C3}.</source>
        <translation>Ein Pfeil wird {AR 1:1 3:3} geschrieben, eine Linie {LN A1 C3}.</translation>
    </message>
    <message>
        <source>“%1” needs a corner in the diagram. Write X:Y instead.</source>
        <translation>„%1“ braucht eine Ecke im Diagramm. Schreiben Sie stattdessen X:Y.</translation>
    </message>
    <message>
        <source>A link is written [a|target].</source>
        <translation>Ein Link wird [a|target] geschrieben.</translation>
    </message>
    <message>
        <source>There is no header line, so sites will show this line as the caption.</source>
        <translation>Die Kopfzeile fehlt, daher zeigen Websites diese Zeile als Beschriftung.</translation>
    </message>
    <message>
        <source>Add a header line</source>
        <translation>Kopfzeile ergänzen</translation>
    </message>
    <message>
        <source>Coordinates need one horizontal and one vertical edge.</source>
        <translation>Koordinaten brauchen einen waagerechten und einen senkrechten Rand.</translation>
    </message>
    <message>
        <source>The forum shows at most %1 rows.</source>
        <translation>Das Forum zeigt höchstens %1 Zeilen.</translation>
    </message>
    <message>
        <source>This line does not start with $$, so it is left out.</source>
        <translation>Diese Zeile beginnt nicht mit $$ und wird daher ausgelassen.</translation>
    </message>
    <message>
        <source>The mark “%1” is not shown.</source>
        <translation>Die Markierung „%1“ wird nicht gezeigt.</translation>
    </message>
    <message>
        <source>Only chess and Chess960 can be read, not “%1”.</source>
        <translation>Nur Schach und Chess960 können gelesen werden, nicht „%1“.</translation>
    </message>
    <message>
        <source>The FEN tag is not a chess position.</source>
        <translation>Das FEN-Tag ist keine Schachstellung.</translation>
    </message>
    <message>
        <source>%1 is not a legal move.</source>
        <translation>%1 ist kein legaler Zug.</translation>
    </message>
    <message>
        <source>%1 could be more than one move.</source>
        <translation>%1 ist als Zug nicht eindeutig.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a move.</source>
        <translation>%1 lässt sich nicht als Zug lesen.</translation>
    </message>
    <message>
        <source>Position after %1</source>
        <translation>Stellung nach %1</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Weiß am Zug</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Schwarz am Zug</translation>
    </message>
    <message>
        <source>Main line</source>
        <translation>Hauptvariante</translation>
    </message>
    <message>
        <source>The record is cut off before the first move.</source>
        <translation>Die Aufzeichnung bricht vor dem ersten Zug ab.</translation>
    </message>
    <message>
        <source>The record is cut off after %1.</source>
        <translation>Die Aufzeichnung bricht nach %1 ab.</translation>
    </message>
    <message>
        <source>The diagrams stop here: there are too many.</source>
        <translation>Die Diagramme enden hier: Es sind zu viele.</translation>
    </message>
    <message>
        <source>The marks on the start position are not shown.</source>
        <translation>Die Markierungen der Ausgangsstellung werden nicht gezeigt.</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Partie %1</translation>
    </message>
    <message>
        <source>The record has no game %1.</source>
        <translation>Die Datei enthält keine Partie %1.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>Marks are shown only where a diagram ends.</source>
        <translation>Markierungen werden nur dort gezeigt, wo ein Diagramm endet.</translation>
    </message>
    <message>
        <source>Territory and selected points are not shown.</source>
        <translation>Gebiet und ausgewählte Punkte werden nicht gezeigt.</translation>
    </message>
    <message>
        <source>“%1” is not on the board and is skipped.</source>
        <translation>„%1“ liegt nicht auf dem Brett und wird übersprungen.</translation>
    </message>
    <message>
        <source>%1 (Black)</source>
        <translation>%1 (Schwarz)</translation>
    </message>
    <message>
        <source>%1 (White)</source>
        <translation>%1 (Weiß)</translation>
    </message>
    <message>
        <source>The caption cannot show that move %1 is out of turn.</source>
        <translation>Die Beschriftung kann nicht zeigen, dass Zug %1 außer der Reihe erfolgt.</translation>
    </message>
    <message>
        <source>The label “%1” is not shown.</source>
        <translation>Die Bezeichnung „%1“ wird nicht gezeigt.</translation>
    </message>
    <message>
        <source>Move %1 is outside the view.</source>
        <translation>Zug %1 liegt außerhalb des Ausschnitts.</translation>
    </message>
    <message>
        <source>A line that leaves the view is not shown.</source>
        <translation>Eine Linie, die den Ausschnitt verlässt, wird nicht gezeigt.</translation>
    </message>
    <message>
        <source>This is a record of a game other than Go (GM[%1]).</source>
        <translation>Dies ist die Aufzeichnung eines anderen Spiels als Go (GM[%1]).</translation>
    </message>
    <message>
        <source>The board size “%1” is not between 1 and 52.</source>
        <translation>Die Brettgröße „%1“ liegt nicht zwischen 1 und 52.</translation>
    </message>
    <message>
        <source>Move %1 is at “%2”, which is not on the board.</source>
        <translation>Zug %1 ist auf „%2“, also außerhalb des Bretts.</translation>
    </message>
    <message>
        <source>After move %1</source>
        <translation>Nach Zug %1</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>passt</translation>
    </message>
    <message>
        <source>Move %1: Black %2</source>
        <translation>Zug %1: Schwarz %2</translation>
    </message>
    <message>
        <source>Move %1: White %2</source>
        <translation>Zug %1: Weiß %2</translation>
    </message>
    <message>
        <source>SGF boards have at most 52 lines; the rest is cut off.</source>
        <translation>SGF-Bretter haben höchstens 52 Linien; der Rest wird abgeschnitten.</translation>
    </message>
    <message>
        <source>SGF has no links.</source>
        <translation>SGF kennt keine Links.</translation>
    </message>
    <message>
        <source>SGF has no gaps or edges inside the board.</source>
        <translation>SGF kennt keine Lücken oder Ränder innerhalb des Bretts.</translation>
    </message>
    <message>
        <source>SGF has no such symbol.</source>
        <translation>SGF kennt kein solches Symbol.</translation>
    </message>
    <message>
        <source>SGF has no half stones.</source>
        <translation>SGF kennt keine halben Steine.</translation>
    </message>
    <message>
        <source>An SGF line joins two points of the board.</source>
        <translation>Eine SGF-Linie verbindet zwei Punkte des Bretts.</translation>
    </message>
    <message>
        <source>Move %1 is left out: the stone there has not been captured.</source>
        <translation>Zug %1 wird ausgelassen: Der Stein dort wurde nicht geschlagen.</translation>
    </message>
    <message>
        <source>“%1” is not SGF and is skipped.</source>
        <translation>„%1“ ist kein SGF und wird übersprungen.</translation>
    </message>
    <message>
        <source>The record is cut off after move %1.</source>
        <translation>Die Aufzeichnung bricht nach Zug %1 ab.</translation>
    </message>
    <message>
        <source>Tiles have no shading.</source>
        <translation>Kacheln kennen keine Schattierung.</translation>
    </message>
    <message>
        <source>Tiles have no half stones.</source>
        <translation>Kacheln kennen keine halben Steine.</translation>
    </message>
    <message>
        <source>Tiles have no crosses.</source>
        <translation>Kacheln kennen keine Kreuze.</translation>
    </message>
    <message>
        <source>Tiles have arrows on empty points only.</source>
        <translation>Kacheln kennen Pfeile nur auf leeren Punkten.</translation>
    </message>
    <message>
        <source>Tiles have only the letters A to Z as labels.</source>
        <translation>Kacheln kennen als Bezeichnung nur die Buchstaben A bis Z.</translation>
    </message>
    <message>
        <source>Tiles have numbers up to 120 on stones and up to 99 on empty points.</source>
        <translation>Kacheln kennen Zahlen bis 120 auf Steinen und bis 99 auf leeren Punkten.</translation>
    </message>
    <message>
        <source>A tile shows one number, letter or mark.</source>
        <translation>Eine Kachel zeigt nur eine Zahl, einen Buchstaben oder eine Markierung.</translation>
    </message>
    <message>
        <source>There is no tile for this symbol.</source>
        <translation>Für dieses Symbol gibt es keine Kachel.</translation>
    </message>
    <message>
        <source>Tiles show an inner edge as a blank.</source>
        <translation>Kacheln zeigen einen Innenrand als Leerstelle.</translation>
    </message>
    <message>
        <source>The tiles cannot show where the grid stops here.</source>
        <translation>Die Kacheln können nicht zeigen, wo das Gitter hier endet.</translation>
    </message>
    <message>
        <source>Tiles have no lines or arrows between points.</source>
        <translation>Kacheln kennen keine Linien oder Pfeile zwischen Punkten.</translation>
    </message>
    <message>
        <source>Tiles have no links.</source>
        <translation>Kacheln kennen keine Links.</translation>
    </message>
    <message>
        <source>Tiles have no coordinates.</source>
        <translation>Kacheln kennen keine Koordinaten.</translation>
    </message>
    <message>
        <source>Tiles do not record the size of the whole board.</source>
        <translation>Kacheln halten die Größe des ganzen Bretts nicht fest.</translation>
    </message>
    <message>
        <source>“%1” is not in the original tile set, so older sites will lack it.</source>
        <translation>„%1“ gehört nicht zum ursprünglichen Kachelsatz und fehlt daher auf älteren Websites.</translation>
    </message>
    <message>
        <source>There are no tiles here.</source>
        <translation>Hier gibt es keine Kacheln.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a tile.</source>
        <translation>„%1“ ist kein Name einer Kachel.</translation>
    </message>
    <message>
        <source>Add the other half</source>
        <translation>Andere Hälfte ergänzen</translation>
    </message>
    <message>
        <source>“%1” is half a point, and its other half is missing.</source>
        <translation>„%1“ ist ein halber Punkt, dessen andere Hälfte fehlt.</translation>
    </message>
    <message>
        <source>HTML with GIF tiles</source>
        <translation>HTML mit GIF-Kacheln</translation>
    </message>
    <message>
        <source>“%1” is not closed.</source>
        <translation>„%1“ wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>Show “%1” as text</source>
        <translation>„%1“ als Text zeigen</translation>
    </message>
    <message>
        <source>Templates and links are nested more than %L1 deep.</source>
        <translation>Vorlagen und Links sind tiefer als %L1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>Add the empty squares</source>
        <translation>Leere Felder ergänzen</translation>
    </message>
    <message>
        <source>This follows the %1 squares and the footer, so it is not shown.</source>
        <translation>Dies folgt auf die %1 Felder und die Fußzeile und wird daher nicht gezeigt.</translation>
    </message>
    <message>
        <source>This “=” hides the header and shifts every square by one.</source>
        <translation>Dieses „=“ verbirgt die Kopfzeile und verschiebt alle Felder um eins.</translation>
    </message>
    <message>
        <source>This “=” hides the footer.</source>
        <translation>Dieses „=“ verbirgt die Fußzeile.</translation>
    </message>
    <message>
        <source>“%1” is not a piece or mark.</source>
        <translation>„%1“ ist weder Figur noch Markierung.</translation>
    </message>
    <message>
        <source>“%1” cannot have this value, so it is ignored.</source>
        <translation>„%1“ kann diesen Wert nicht haben und wird daher ignoriert.</translation>
    </message>
    <message>
        <source>Wiki template</source>
        <translation>Wiki-Vorlage</translation>
    </message>
    <message>
        <source>A square is from 1 to %L1 pixels wide.</source>
        <translation>Ein Feld ist 1 bis %L1 Pixel breit.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Standard board</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Small board</source>
        <translation>Klein</translation>
    </message>
    <message>
        <source>Chaturanga</source>
        <translation>Chaturanga</translation>
    </message>
    <message>
        <source>Mutation chess</source>
        <translation>Mutationsschach</translation>
    </message>
    <message>
        <source>Omega chess</source>
        <translation>Omega-Schach</translation>
    </message>
    <message>
        <source>Raumschach</source>
        <translation>Raumschach</translation>
    </message>
    <message>
        <source>Alice chess</source>
        <translation>Alice-Schach</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>Footer</source>
        <translation>Fußzeile</translation>
    </message>
    <message>
        <source>The position does not fit on that board.</source>
        <translation>Die Stellung passt nicht auf dieses Brett.</translation>
    </message>
    <message>
        <source>In the text</source>
        <translation>Im Text</translation>
    </message>
    <message>
        <source>File letters</source>
        <translation>Linienbuchstaben</translation>
    </message>
    <message>
        <source>Rank numbers</source>
        <translation>Reihennummern</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Size of a square on the wiki</source>
        <translation>Größe eines Felds im Wiki</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>Animiertes GIF</translation>
    </message>
    <message>
        <source>Worksheet (PDF)</source>
        <translation>Arbeitsblatt (PDF)</translation>
    </message>
    <message>
        <source>All diagrams</source>
        <translation>Alle Diagramme</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>dpi</source>
        <translation>dpi</translation>
    </message>
    <message>
        <source>Time per move</source>
        <translation>Zeit pro Zug</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Ausgeblendet</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Koordinaten</translation>
    </message>
    <message>
        <source>As in the diagram</source>
        <translation>Wie im Diagramm</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>Beschriftungen</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>Transparenter Hintergrund</translation>
    </message>
    <message>
        <source>Text as outlines</source>
        <translation>Text als Pfade</translation>
    </message>
    <message>
        <source>Include the markup, to edit it later</source>
        <translation>Markup zum späteren Bearbeiten einbetten</translation>
    </message>
    <message>
        <source>%1 × %2 pixels. Drag the picture into another program.</source>
        <translation>%1 × %2 Pixel. Ziehen Sie das Bild in ein anderes Programm.</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Groß/klein beachten</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation>Ersetzt: %1</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>\n starts a new line.</source>
        <translation>\n beginnt eine neue Zeile.</translation>
    </message>
    <message>
        <source>All moves</source>
        <translation>Alle Züge</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>First move</source>
        <translation>1. Zug</translation>
    </message>
    <message>
        <source>First number</source>
        <translation>Erste Nummer</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>Oberer Rand</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Rechter Rand</translation>
    </message>
    <message>
        <source>Bottom edge</source>
        <translation>Unterer Rand</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Linker Rand</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>New Go diagram</source>
        <translation>Neues Go-Diagramm</translation>
    </message>
    <message>
        <source>New chess diagram</source>
        <translation>Neues Schachdiagramm</translation>
    </message>
    <message>
        <source>Whole board</source>
        <translation>Ganzes Brett</translation>
    </message>
    <message>
        <source>Upper left corner</source>
        <translation>Linke obere Ecke</translation>
    </message>
    <message>
        <source>Upper right corner</source>
        <translation>Rechte obere Ecke</translation>
    </message>
    <message>
        <source>Lower left corner</source>
        <translation>Linke untere Ecke</translation>
    </message>
    <message>
        <source>Lower right corner</source>
        <translation>Rechte untere Ecke</translation>
    </message>
    <message>
        <source>Top side</source>
        <translation>Obere Seite</translation>
    </message>
    <message>
        <source>Bottom side</source>
        <translation>Untere Seite</translation>
    </message>
    <message>
        <source>Left side</source>
        <translation>Linke Seite</translation>
    </message>
    <message>
        <source>Right side</source>
        <translation>Rechte Seite</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Zentrum</translation>
    </message>
    <message>
        <source>This image does not carry a diagram&apos;s source.</source>
        <translation>Dieses Bild enthält keinen Quelltext eines Diagramms.</translation>
    </message>
    <message>
        <source>This image was made by a newer version of Boardmark.</source>
        <translation>Dieses Bild stammt von einer neueren Version von Boardmark.</translation>
    </message>
    <message>
        <source>The source in this image is damaged.</source>
        <translation>Der Quelltext in diesem Bild ist beschädigt.</translation>
    </message>
    <message>
        <source>The image would be %1 by %2 pixels; the limit is %3 a side.</source>
        <translation>Das Bild wäre %1 mal %2 Pixel groß; die Grenze liegt bei %3 je Seite.</translation>
    </message>
    <message>
        <source>There is not enough memory for an image of this size.</source>
        <translation>Für ein Bild dieser Größe reicht der Arbeitsspeicher nicht.</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>%1: solutions</source>
        <translation>%1: Lösungen</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Holz</translation>
    </message>
    <message>
        <source>Shaded</source>
        <translation>Schattiert</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Buch</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Black stone</source>
        <translation>Schwarzer Stein</translation>
    </message>
    <message>
        <source>White stone</source>
        <translation>Weißer Stein</translation>
    </message>
    <message>
        <source>Half black, half white</source>
        <translation>Halb schwarz, halb weiß</translation>
    </message>
    <message>
        <source>Black half</source>
        <translation>Schwarze Hälfte</translation>
    </message>
    <message>
        <source>White half</source>
        <translation>Weiße Hälfte</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Markierungen</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>Arrow: drag from point to point</source>
        <translation>Pfeil: von Punkt zu Punkt ziehen</translation>
    </message>
    <message>
        <source>Line: drag from point to point</source>
        <translation>Linie: von Punkt zu Punkt ziehen</translation>
    </message>
    <message>
        <source>Number on an empty point</source>
        <translation>Zahl auf einem leeren Punkt</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Raute</translation>
    </message>
    <message>
        <source>Arrow up</source>
        <translation>Pfeil nach oben</translation>
    </message>
    <message>
        <source>Arrow down</source>
        <translation>Pfeil nach unten</translation>
    </message>
    <message>
        <source>Arrow left</source>
        <translation>Pfeil nach links</translation>
    </message>
    <message>
        <source>Arrow right</source>
        <translation>Pfeil nach rechts</translation>
    </message>
    <message>
        <source>Inner edge</source>
        <translation>Innenrand</translation>
    </message>
    <message>
        <source>Editing</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Move by dragging</source>
        <translation>Durch Ziehen verschieben</translation>
    </message>
    <message>
        <source>Select a rectangle</source>
        <translation>Rechteck auswählen</translation>
    </message>
    <message>
        <source>Crop by dragging</source>
        <translation>Durch Ziehen zuschneiden</translation>
    </message>
    <message>
        <source>Fairy pieces</source>
        <translation>Märchenfiguren</translation>
    </message>
    <message>
        <source>Arrow: drag along a line, with the right button for a double arrow</source>
        <translation>Pfeil: entlang einer Geraden ziehen, mit der rechten Maustaste für einen Doppelpfeil</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Remove the diagram. Its prose stays.</source>
        <translation>Das Diagramm entfernen. Sein Text bleibt.</translation>
    </message>
    <message>
        <source>Add a copy, which the next actions apply to.</source>
        <translation>Eine Kopie hinzufügen, für die die nächsten Aktionen gelten.</translation>
    </message>
    <message>
        <source>Turn the board clockwise.</source>
        <translation>Das Brett im Uhrzeigersinn drehen.</translation>
    </message>
    <message>
        <source>Mirror left and right.</source>
        <translation>Links und rechts spiegeln.</translation>
    </message>
    <message>
        <source>Swap black and white.</source>
        <translation>Schwarz und Weiß tauschen.</translation>
    </message>
    <message>
        <source>Crop between two points or squares, or round what is on the board.</source>
        <translation>Zwischen zwei Punkten oder Feldern zuschneiden, oder um den Inhalt des Bretts.</translation>
    </message>
    <message>
        <source>%1 is required, or another action.</source>
        <translation>%1 oder eine andere Aktion ist erforderlich.</translation>
    </message>
    <message>
        <source>Fail if anything would be lost.</source>
        <translation>Abbrechen, wenn etwas verloren ginge.</translation>
    </message>
    <message>
        <source>There is no diagram %1; the last is %2.</source>
        <translation>Es gibt kein Diagramm %1; das letzte ist %2.</translation>
    </message>
    <message>
        <source>Not everything can be kept:</source>
        <translation>Nicht alles kann erhalten bleiben:</translation>
    </message>
    <message>
        <source>Crops to the selection, or else to what is on the board.</source>
        <translation>Schneidet auf die Auswahl zu, sonst auf den Inhalt des Bretts.</translation>
    </message>
    <message>
        <source>Moves the diagram together with its prose.</source>
        <translation>Verschiebt das Diagramm samt seinem Text.</translation>
    </message>
    <message>
        <source>Move earlier &amp;without its prose</source>
        <translation>Ohne &amp;Text nach vorn verschieben</translation>
    </message>
    <message>
        <source>Move later w&amp;ithout its prose</source>
        <translation>Ohne Te&amp;xt nach hinten verschieben</translation>
    </message>
    <message>
        <source>Export as %1…</source>
        <translation>Als %1 exportieren…</translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation>Trotzdem ausführen</translation>
    </message>
    <message>
        <source>Move the diagram alone</source>
        <translation>Nur das Diagramm verschieben</translation>
    </message>
    <message>
        <source>Only a plain rectangular board can be cropped.</source>
        <translation>Nur ein einfaches rechteckiges Brett lässt sich zuschneiden.</translation>
    </message>
    <message>
        <source>The squares get new names: %1 becomes a1.</source>
        <translation>Die Felder bekommen neue Namen: %1 wird zu a1.</translation>
    </message>
    <message>
        <source>The line from %1 to %2 loses an end, and is removed.</source>
        <translation>Die Linie von %1 nach %2 verliert ein Ende und wird entfernt.</translation>
    </message>
    <message>
        <source>Diagram %1 cannot leave the template, link or comment that it shares with another.</source>
        <translation>Diagramm %1 kann die Vorlage, den Link oder den Kommentar nicht verlassen, worin noch ein anderes steht.</translation>
    </message>
    <message>
        <source>That place is inside the template, link or comment that holds diagram %1.</source>
        <translation>Diese Stelle liegt in der Vorlage, dem Link oder dem Kommentar mit Diagramm %1.</translation>
    </message>
    <message>
        <source>This diagram is of the other game, and stays as it is.</source>
        <translation>Dieses Diagramm gehört zum anderen Spiel und bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>This diagram is the address of a link, so it cannot be converted.</source>
        <translation>Dieses Diagramm ist die Adresse eines Links und lässt sich daher nicht umwandeln.</translation>
    </message>
    <message>
        <source>This change would disturb the diagram in line %1.</source>
        <translation>Diese Änderung würde das Diagramm in Zeile %1 beschädigen.</translation>
    </message>
    <message>
        <source>This change would turn the text in line %1 into a diagram.</source>
        <translation>Diese Änderung würde den Text in Zeile %1 zu einem Diagramm machen.</translation>
    </message>
    <message>
        <source>This change would break the quotation, link, template, table or heading in line %1.</source>
        <translation>Diese Änderung würde Zitat, Link, Vorlage, Tabelle oder Überschrift in Zeile %1 beschädigen.</translation>
    </message>
    <message>
        <source>“%1” in a caption or link would end the diagram.</source>
        <translation>„%1“ in einer Beschriftung oder einem Link würde das Diagramm beenden.</translation>
    </message>
    <message>
        <source>Plain ASCII board</source>
        <translation>Einfaches ASCII-Brett</translation>
    </message>
    <message>
        <source>If that is wrong, name the right one with --encoding.</source>
        <translation>Falls das nicht stimmt, geben Sie die richtige mit --encoding an.</translation>
    </message>
    <message>
        <source>%1 gives “%2”.</source>
        <translation>%1 ergibt „%2“.</translation>
    </message>
    <message>
        <source>It would be larger than the limit of %1 MiB, and could not be opened again.</source>
        <translation>Sie wäre größer als die Grenze von %1 MiB und ließe sich nicht wieder öffnen.</translation>
    </message>
    <message>
        <source>%1. Its old content is kept in %2.</source>
        <translation>%1. Der alte Inhalt liegt in %2.</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>An export is still running.</source>
        <translation>Ein Export läuft noch.</translation>
    </message>
    <message>
        <source>Close when it is done</source>
        <translation>Danach schließen</translation>
    </message>
    <message>
        <source>Stop it and close</source>
        <translation>Abbrechen und schließen</translation>
    </message>
    <message>
        <source>%1 (%2 times)</source>
        <translation>%1 (%2-mal)</translation>
    </message>
    <message>
        <source>It has more than %L1 faulty diagrams.</source>
        <translation>Sie enthält mehr als %L1 fehlerhafte Diagramme.</translation>
    </message>
    <message>
        <source>The encoding is a guess. As %1 it reads “%2”.</source>
        <translation>Die Kodierung ist geraten. Als %1 steht dort „%2“.</translation>
    </message>
    <message>
        <source>A text that starts as an SVG image could not be opened again.</source>
        <translation>Ein Text, der wie ein SVG-Bild beginnt, ließe sich nicht wieder öffnen.</translation>
    </message>
    <message>
        <source>With its NUL characters, shown as ␀, the text could not be opened again.</source>
        <translation>Mit seinen NUL-Zeichen (␀) ließe sich der Text nicht wieder öffnen.</translation>
    </message>
    <message>
        <source>These are read as the pieces in hand of crazyhouse, not as a ninth rank.</source>
        <translation>Dies wird als Figurenvorrat im Crazyhouse gelesen, nicht als neunte Reihe.</translation>
    </message>
    <message>
        <source>Make them a rank</source>
        <translation>Zur Reihe machen</translation>
    </message>
    <message>
        <source>The forum draws arrows and lines only if AR or LN is in capitals.</source>
        <translation>Das Forum zeichnet Pfeile und Linien nur, wenn AR oder LN großgeschrieben ist.</translation>
    </message>
    <message>
        <source>Without a left edge, the forum draws this one column too far right.</source>
        <translation>Ohne linken Rand zeichnet das Forum dies eine Spalte zu weit rechts.</translation>
    </message>
    <message>
        <source>The forum ignores a link on plain stones or empty points.</source>
        <translation>Das Forum ignoriert Links auf einfachen Steinen oder leeren Punkten.</translation>
    </message>
    <message>
        <source>The forum reads “%1” as the number of a move.</source>
        <translation>Das Forum liest „%1“ als Nummer eines Zugs.</translation>
    </message>
    <message>
        <source>The diagram has a header, but no rows.</source>
        <translation>Das Diagramm hat eine Kopfzeile, aber keine Reihen.</translation>
    </message>
    <message>
        <source>The moves do not end in a result, so the record may be cut off.</source>
        <translation>Die Züge enden nicht mit einem Ergebnis; die Partie ist vielleicht abgeschnitten.</translation>
    </message>
    <message>
        <source>The moves are read with the German piece letters K, D, T, L and S.</source>
        <translation>Die Züge werden mit den deutschen Figurenbuchstaben K, D, T, L und S gelesen.</translation>
    </message>
    <message>
        <source>The moves are read with the French piece letters R, D, T, F and C.</source>
        <translation>Die Züge werden mit den französischen Figurenbuchstaben R, D, T, F und C gelesen.</translation>
    </message>
    <message>
        <source>The moves are read with the Spanish piece letters R, D, T, A and C.</source>
        <translation>Die Züge werden mit den spanischen Figurenbuchstaben R, D, T, A und C gelesen.</translation>
    </message>
    <message>
        <source>The moves are read with the Dutch piece letters K, D, T, L and P.</source>
        <translation>Die Züge werden mit den niederländischen Figurenbuchstaben K, D, T, L und P gelesen.</translation>
    </message>
    <message>
        <source>The moves are read with the Portuguese piece letters R, D, T, B and C.</source>
        <translation>Die Züge werden mit den portugiesischen Figurenbuchstaben R, D, T, B und C gelesen.</translation>
    </message>
    <message>
        <source>The moves are read with the Polish piece letters K, H, W, G and S.</source>
        <translation>Die Züge werden mit den polnischen Figurenbuchstaben K, H, W, G und S gelesen.</translation>
    </message>
    <message>
        <source>Move %1 is at %2, and replaces the stone that is there.</source>
        <translation>Zug %1 liegt auf %2 und ersetzt den Stein dort.</translation>
    </message>
    <message>
        <source>The handicap is %1, but the record does not place its stones, so they are missing.</source>
        <translation>Die Vorgabe ist %1, aber die Partie setzt ihre Steine nicht; sie fehlen daher.</translation>
    </message>
    <message>
        <source>Make a PDF of the whole post, prose included.</source>
        <translation>Ein PDF des ganzen Beitrags samt Text erstellen.</translation>
    </message>
    <message>
        <source>The paper of a worksheet or a whole post.</source>
        <translation>Das Papier eines Arbeitsblatts oder ganzen Beitrags.</translation>
    </message>
    <message>
        <source>--%1 is not for a whole post.</source>
        <translation>--%1 gilt nicht für einen ganzen Beitrag.</translation>
    </message>
    <message>
        <source>Show or hide coordi&amp;nates</source>
        <translation>Koor&amp;dinaten ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Copied the markup of the selected diagrams.</source>
        <translation>Das Markup der ausgewählten Diagramme wurde kopiert.</translation>
    </message>
    <message>
        <source>Copies the prose with pictures of the diagrams, for mail and word processors.</source>
        <translation>Kopiert den Text mit Bildern der Diagramme, für E-Mail und Textverarbeitung.</translation>
    </message>
    <message>
        <source>Copied the post as rich text.</source>
        <translation>Der Beitrag wurde als formatierter Text kopiert.</translation>
    </message>
    <message>
        <source>&amp;Find a command…</source>
        <translation>Befehl &amp;suchen…</translation>
    </message>
    <message>
        <source>Pa&amp;ge</source>
        <translation>S&amp;eite</translation>
    </message>
    <message>
        <source>Shows the current diagram alone. F5 switches.</source>
        <translation>Zeigt nur das aktuelle Diagramm. F5 schaltet um.</translation>
    </message>
    <message>
        <source>&amp;Outline</source>
        <translation>&amp;Gliederung</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Vergrößern</translation>
    </message>
    <message>
        <source>Zoom o&amp;ut</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Aussehen</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Gliederung</translation>
    </message>
    <message>
        <source>This markup cannot hold that.</source>
        <translation>Dieses Markup kann das nicht darstellen.</translation>
    </message>
    <message>
        <source>Convert to: %1</source>
        <translation>Umwandeln in: %1</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Copy markup</source>
        <translation>Markup kopieren</translation>
    </message>
    <message>
        <source>That goes on empty points only. Erase %1 first.</source>
        <translation>Das geht nur auf leeren Punkten. Löschen Sie zuerst %1.</translation>
    </message>
    <message>
        <source>%1 wrote:</source>
        <translation>%1 schrieb:</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>From Black&apos;s side</source>
        <translation>Von Schwarz aus</translation>
    </message>
    <message>
        <source>Right of the text</source>
        <translation>Rechts vom Text</translation>
    </message>
    <message>
        <source>Left of the text</source>
        <translation>Links vom Text</translation>
    </message>
    <message>
        <source>Files: top and bottom</source>
        <translation>Linien: oben und unten</translation>
    </message>
    <message>
        <source>Files: top</source>
        <translation>Linien: oben</translation>
    </message>
    <message>
        <source>Files: bottom</source>
        <translation>Linien: unten</translation>
    </message>
    <message>
        <source>Ranks: left and right</source>
        <translation>Reihen: links und rechts</translation>
    </message>
    <message>
        <source>Ranks: left</source>
        <translation>Reihen: links</translation>
    </message>
    <message>
        <source>Ranks: right</source>
        <translation>Reihen: rechts</translation>
    </message>
    <message>
        <source>Squares:</source>
        <translation>Felder:</translation>
    </message>
    <message>
        <source>More marks</source>
        <translation>Mehr Markierungen</translation>
    </message>
    <message>
        <source>numbered</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>Brettgröße</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>Befehl suchen</translation>
    </message>
    <message>
        <source>Whole post as a web page</source>
        <translation>Ganzer Beitrag als Webseite</translation>
    </message>
    <message>
        <source>Whole post as Markdown</source>
        <translation>Ganzer Beitrag als Markdown</translation>
    </message>
    <message>
        <source>Whole post as PDF</source>
        <translation>Ganzer Beitrag als PDF</translation>
    </message>
    <message>
        <source>The selected ones</source>
        <translation>Die ausgewählten</translation>
    </message>
    <message>
        <source>The prose, with a picture of each diagram beside it.</source>
        <translation>Der Text, daneben ein Bild für jedes Diagramm.</translation>
    </message>
    <message>
        <source>The prose and all diagrams, in one file.</source>
        <translation>Der Text und alle Diagramme in einer Datei.</translation>
    </message>
    <message>
        <source>Add a diagram of the position after move N, which the next actions apply to.</source>
        <translation>Ein Diagramm der Stellung nach Zug N anfügen, für das die weiteren Aktionen gelten.</translation>
    </message>
    <message>
        <source>Draw chess arrows and highlights, or take away those that are there.</source>
        <translation>Schachpfeile und Hervorhebungen zeichnen oder vorhandene entfernen.</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 braucht %2.</translation>
    </message>
    <message>
        <source>Show whose turn it is in chess.</source>
        <translation>Im Schach zeigen, wer am Zug ist.</translation>
    </message>
    <message>
        <source>Show the number of chess pieces, as problems do.</source>
        <translation>Die Zahl der Figuren zeigen, wie bei Schachaufgaben.</translation>
    </message>
    <message>
        <source>Show a part of the board, with its true coordinates.</source>
        <translation>Einen Teil des Bretts mit seinen wahren Koordinaten zeigen.</translation>
    </message>
    <message>
        <source>That is for chess diagrams only.</source>
        <translation>Das geht nur bei Schachdiagrammen.</translation>
    </message>
    <message>
        <source>Play a move</source>
        <translation>Zug spielen</translation>
    </message>
    <message>
        <source>Arrows and highlights are for the 8×8 board.</source>
        <translation>Pfeile und Hervorhebungen gibt es nur auf dem 8×8-Brett.</translation>
    </message>
    <message>
        <source>That is for Go diagrams only.</source>
        <translation>Das geht nur bei Go-Diagrammen.</translation>
    </message>
    <message>
        <source>Insert moves</source>
        <translation>Züge einfügen</translation>
    </message>
    <message>
        <source>Delete moves</source>
        <translation>Züge löschen</translation>
    </message>
    <message>
        <source>No move comes after this one.</source>
        <translation>Nach diesem Zug kommt keiner mehr.</translation>
    </message>
    <message>
        <source>Split the diagram</source>
        <translation>Diagramm teilen</translation>
    </message>
    <message>
        <source>Join diagrams</source>
        <translation>Diagramme verbinden</translation>
    </message>
    <message>
        <source>This diagram has no follow-up.</source>
        <translation>Dieses Diagramm hat kein Folgediagramm.</translation>
    </message>
    <message>
        <source>&amp;Moves</source>
        <translation>&amp;Züge</translation>
    </message>
    <message>
        <source>Clear m&amp;arks</source>
        <translation>Mar&amp;kierungen löschen</translation>
    </message>
    <message>
        <source>Export the post as one %1…</source>
        <translation>Beitrag als ein %1 exportieren…</translation>
    </message>
    <message>
        <source>Remove &amp;numbers</source>
        <translation>&amp;Nummern entfernen</translation>
    </message>
    <message>
        <source>Number &amp;variations from 1</source>
        <translation>Varianten ab &amp;1 nummerieren</translation>
    </message>
    <message>
        <source>&amp;Highlight the last chess move</source>
        <translation>Letzten Schachzug &amp;hervorheben</translation>
    </message>
    <message>
        <source>&amp;Write chess moves into the caption</source>
        <translation>Schachzüge in die &amp;Beschriftung schreiben</translation>
    </message>
    <message>
        <source>Step to a move first, or point at its stone.</source>
        <translation>Gehen Sie zuerst zu einem Zug oder zeigen Sie auf seinen Stein.</translation>
    </message>
    <message>
        <source>&amp;Delete this move</source>
        <translation>Diesen Zug &amp;löschen</translation>
    </message>
    <message>
        <source>Click another point to start a variation at move %1. Escape cancels.</source>
        <translation>Klicken Sie auf einen anderen Punkt, um bei Zug %1 eine Variante zu beginnen. Escape bricht ab.</translation>
    </message>
    <message>
        <source>Start a variation</source>
        <translation>Variante beginnen</translation>
    </message>
    <message>
        <source>The variation is a new diagram.</source>
        <translation>Die Variante ist ein neues Diagramm.</translation>
    </message>
    <message>
        <source>Click the two moves to insert. Escape cancels.</source>
        <translation>Klicken Sie die beiden einzufügenden Züge. Escape bricht ab.</translation>
    </message>
    <message>
        <source>Click the reply, so that the colours go on alternating.</source>
        <translation>Klicken Sie die Antwort, damit die Farben weiter wechseln.</translation>
    </message>
    <message>
        <source>Insert this move alone</source>
        <translation>Nur diesen Zug einfügen</translation>
    </message>
    <message>
        <source>Moves %1–%2</source>
        <translation>Züge %1–%2</translation>
    </message>
    <message>
        <source>A follow-up of diagram %1.</source>
        <translation>Ein Folgediagramm von Diagramm %1.</translation>
    </message>
    <message>
        <source>A variation of diagram %1 at move %2.</source>
        <translation>Eine Variante zu Diagramm %1 bei Zug %2.</translation>
    </message>
    <message>
        <source>Moves %1 are gone. Renumber the moves after them?</source>
        <translation>Die Züge %1 fehlen. Die folgenden neu nummerieren?</translation>
    </message>
    <message>
        <source>Change both the picture and its link</source>
        <translation>Bild und Link ändern</translation>
    </message>
    <message>
        <source>Black is in check, so it cannot be White&apos;s turn.</source>
        <translation>Schwarz steht im Schach, also kann Weiß nicht am Zug sein.</translation>
    </message>
    <message>
        <source>White is in check, so it cannot be Black&apos;s turn.</source>
        <translation>Weiß steht im Schach, also kann Schwarz nicht am Zug sein.</translation>
    </message>
    <message>
        <source>last move from %1 to %2</source>
        <translation>letzter Zug von %1 nach %2</translation>
    </message>
    <message>
        <source>green arrow from %1 to %2</source>
        <translation>grüner Pfeil von %1 nach %2</translation>
    </message>
    <message>
        <source>red arrow from %1 to %2</source>
        <translation>roter Pfeil von %1 nach %2</translation>
    </message>
    <message>
        <source>blue arrow from %1 to %2</source>
        <translation>blauer Pfeil von %1 nach %2</translation>
    </message>
    <message>
        <source>yellow arrow from %1 to %2</source>
        <translation>gelber Pfeil von %1 nach %2</translation>
    </message>
    <message>
        <source>green highlight on %1</source>
        <translation>grüne Hervorhebung auf %1</translation>
    </message>
    <message>
        <source>red highlight on %1</source>
        <translation>rote Hervorhebung auf %1</translation>
    </message>
    <message>
        <source>blue highlight on %1</source>
        <translation>blaue Hervorhebung auf %1</translation>
    </message>
    <message>
        <source>yellow highlight on %1</source>
        <translation>gelbe Hervorhebung auf %1</translation>
    </message>
    <message>
        <source>Moves are played on the 8×8 board, with the usual pieces.</source>
        <translation>Gezogen wird auf dem 8×8-Brett mit den üblichen Figuren.</translation>
    </message>
    <message>
        <source>It is Black&apos;s turn.</source>
        <translation>Schwarz ist am Zug.</translation>
    </message>
    <message>
        <source>It is White&apos;s turn.</source>
        <translation>Weiß ist am Zug.</translation>
    </message>
    <message>
        <source>Promote to:</source>
        <translation>Umwandeln in:</translation>
    </message>
    <message>
        <source>That piece cannot go to %1.</source>
        <translation>Diese Figur kann nicht nach %1 ziehen.</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>Not shown: %1.</source>
        <translation>Nicht gezeigt: %1.</translation>
    </message>
    <message>
        <source>The mark at %1 is removed, since that point changes.</source>
        <translation>Die Markierung auf %1 entfällt, weil sich dieser Punkt ändert.</translation>
    </message>
    <message>
        <source>Move %1 at %2 would have no liberties.</source>
        <translation>Zug %1 auf %2 hätte keine Freiheiten.</translation>
    </message>
    <message>
        <source>Move %1 at %2 would retake the ko at once.</source>
        <translation>Zug %1 auf %2 würde das Ko sofort zurückschlagen.</translation>
    </message>
    <message>
        <source>No colour encloses %1. If stones there are dead, click one of them.</source>
        <translation>Keine Farbe umschließt %1. Sind Steine dort tot, klicken Sie auf einen davon.</translation>
    </message>
    <message>
        <source>Diagram %1 has two moves numbered %2.</source>
        <translation>Diagramm %1 hat zwei Züge mit der Nummer %2.</translation>
    </message>
    <message>
        <source>Diagram %1 shows too little of the board for its new moves.</source>
        <translation>Diagramm %1 zeigt für seine neuen Züge zu wenig vom Brett.</translation>
    </message>
    <message>
        <source>This follows from diagram %1, so its first move would be %2.</source>
        <translation>Dies folgt aus Diagramm %1, der erste Zug wäre also %2.</translation>
    </message>
    <message>
        <source>This would follow from diagram %1, but differs from it at %2.</source>
        <translation>Dies würde aus Diagramm %1 folgen, weicht aber auf %2 ab.</translation>
    </message>
    <message>
        <source>Markdown chessboard fence</source>
        <translation>Markdown-Block chessboard</translation>
    </message>
    <message>
        <source>Markdown chesser fence</source>
        <translation>Markdown-Block chesser</translation>
    </message>
    <message>
        <source>Arrows and highlights, in green, red, blue or yellow</source>
        <translation>Pfeile und Hervorhebungen in Grün, Rot, Blau oder Gelb</translation>
    </message>
    <message>
        <source>Address of a lichess image</source>
        <translation>Adresse eines lichess-Bilds</translation>
    </message>
    <message>
        <source>Address of a web-boardimage picture</source>
        <translation>Adresse eines web-boardimage-Bilds</translation>
    </message>
    <message>
        <source>FEN after [d]</source>
        <translation>FEN nach [d]</translation>
    </message>
    <message>
        <source>[fen] shortcode</source>
        <translation>[fen]-Shortcode</translation>
    </message>
    <message>
        <source>This markup cannot show the %1.</source>
        <translation>Dieses Markup kann das nicht zeigen: %1.</translation>
    </message>
    <message>
        <source>This markup shows only the usual pieces on the 8×8 board.</source>
        <translation>Dieses Markup zeigt nur die üblichen Figuren auf dem 8×8-Brett.</translation>
    </message>
    <message>
        <source>PGN with a FEN tag</source>
        <translation>PGN mit FEN-Tag</translation>
    </message>
    <message>
        <source>Arrows and highlights become the template&apos;s own marks, without colours.</source>
        <translation>Pfeile und Hervorhebungen werden zu den farblosen Markierungen der Vorlage.</translation>
    </message>
    <message>
        <source>The template does not hold the side to move, castling, en passant or the move number: “%1”.</source>
        <translation>Die Vorlage enthält weder Zugrecht noch Rochade, en passant oder Zugnummer: „%1“.</translation>
    </message>
    <message>
        <source>%1 is out of turn: %2 comes next.</source>
        <translation>%1 ist nicht an der Reihe: Als Nächstes kommt %2</translation>
    </message>
    <message>
        <source>There are no chess moves in that.</source>
        <translation>Darin stehen keine Schachzüge.</translation>
    </message>
    <message>
        <source>These moves need a position to start from, on the 8×8 board with the usual pieces.</source>
        <translation>Diese Züge brauchen eine Ausgangsstellung auf dem 8×8-Brett mit den üblichen Figuren.</translation>
    </message>
    <message>
        <source>Variation from move %1</source>
        <translation>Variante ab Zug %1</translation>
    </message>
    <message>
        <source>Whole post as one SGF with variations</source>
        <translation>Ganzer Beitrag als ein SGF mit Varianten</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>Arrows and highlights</source>
        <translation>Pfeile und Felder</translation>
    </message>
    <message>
        <source>Green: drag or click, also with the right button</source>
        <translation>Grün: ziehen oder klicken, auch mit der rechten Taste</translation>
    </message>
    <message>
        <source>Red: also the right button with Shift</source>
        <translation>Rot: auch rechte Taste mit Umschalt</translation>
    </message>
    <message>
        <source>Blue: also the right button with Alt</source>
        <translation>Blau: auch rechte Taste mit Alt</translation>
    </message>
    <message>
        <source>Yellow: also the right button with Shift and Alt</source>
        <translation>Gelb: auch rechte Taste mit Umschalt und Alt</translation>
    </message>
    <message>
        <source>Wiki marks</source>
        <translation>Wiki-Markierungen</translation>
    </message>
    <message>
        <source>Play moves by the rules</source>
        <translation>Züge nach den Regeln spielen</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>Zugrecht offen</translation>
    </message>
    <message>
        <source>Side to move</source>
        <translation>Am Zug</translation>
    </message>
    <message>
        <source>White may castle short</source>
        <translation>Weiß darf kurz rochieren</translation>
    </message>
    <message>
        <source>White may castle long</source>
        <translation>Weiß darf lang rochieren</translation>
    </message>
    <message>
        <source>Black may castle short</source>
        <translation>Schwarz darf kurz rochieren</translation>
    </message>
    <message>
        <source>Black may castle long</source>
        <translation>Schwarz darf lang rochieren</translation>
    </message>
    <message>
        <source>e.p.</source>
        <translation>e.p.</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>En passant</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Territory: click an enclosed area or a dead stone</source>
        <translation>Gebiet: umschlossene Fläche oder toten Stein anklicken</translation>
    </message>
    <message>
        <source>The selected squares</source>
        <translation>Die ausgewählten Felder</translation>
    </message>
    <message>
        <source>Piece count</source>
        <translation>Figurenzahl</translation>
    </message>
    <message>
        <source>The size of a point or square in millimetres.</source>
        <translation>Die Größe eines Punkts oder Felds in Millimetern.</translation>
    </message>
    <message>
        <source>Pixels per inch: 96, or 300 with --mm or --cell-mm.</source>
        <translation>Pixel pro Zoll: 96, oder 300 mit --mm oder --cell-mm.</translation>
    </message>
    <message>
        <source>The font of captions.</source>
        <translation>Die Schrift der Beschriftungen.</translation>
    </message>
    <message>
        <source>The size of captions in points.</source>
        <translation>Die Größe der Beschriftungen in Punkt.</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Vorige Seite</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>Size by</source>
        <translation>Größe nach</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>Breite in Pixeln</translation>
    </message>
    <message>
        <source>Width in millimetres</source>
        <translation>Breite in Millimetern</translation>
    </message>
    <message>
        <source>Point or square in pixels</source>
        <translation>Punkt oder Feld in Pixeln</translation>
    </message>
    <message>
        <source>Point or square in millimetres</source>
        <translation>Punkt oder Feld in Millimetern</translation>
    </message>
    <message>
        <source>Point or square</source>
        <translation>Punkt oder Feld</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Caption font</source>
        <translation>Schriftart</translation>
    </message>
    <message>
        <source>Caption size</source>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>pt</source>
        <translation>pt</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>No diagram shows a solution, so there are no pages of solutions.</source>
        <translation>Kein Diagramm zeigt eine Lösung, daher gibt es keine Lösungsseiten.</translation>
    </message>
    <message>
        <source>Diagram %1 is larger than the page. It fits with points or squares of %2 mm.</source>
        <translation>Diagramm %1 ist größer als die Seite. Es passt mit Punkten oder Feldern von %2 mm.</translation>
    </message>
    <message>
        <source>Show only the problems, without what gives their answers away.</source>
        <translation>Nur die Aufgaben zeigen, ohne alles, was die Lösung verrät.</translation>
    </message>
    <message>
        <source>Show the problems, and their solutions on pages at the end.</source>
        <translation>Die Aufgaben zeigen und ihre Lösungen auf Seiten am Ende.</translation>
    </message>
    <message>
        <source>Show chess problems with Black to move from Black&apos;s side.</source>
        <translation>Schachaufgaben mit Schwarz am Zug aus schwarzer Sicht zeigen.</translation>
    </message>
    <message>
        <source>--figures is for Go records.</source>
        <translation>--figures gilt für Go-Partien.</translation>
    </message>
    <message>
        <source>Make a captioned Go figure of every N moves.</source>
        <translation>Aus je N Zügen eine beschriftete Go-Figur machen.</translation>
    </message>
    <message>
        <source>Start the variation where it branches.</source>
        <translation>Die Variante an ihrer Abzweigung beginnen.</translation>
    </message>
    <message>
        <source>Number the Go moves from 1.</source>
        <translation>Die Go-Züge ab 1 nummerieren.</translation>
    </message>
    <message>
        <source>Game browser</source>
        <translation>Partienbrowser</translation>
    </message>
    <message>
        <source>Position in the game</source>
        <translation>Stellung in der Partie</translation>
    </message>
    <message>
        <source>Search the games</source>
        <translation>Partien durchsuchen</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Close this file</source>
        <translation>Diese Datei schließen</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Voriger Zug</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>Letzter Zug</translation>
    </message>
    <message>
        <source>Next comment</source>
        <translation>Nächster Kommentar</translation>
    </message>
    <message>
        <source>There is no further comment in this variation.</source>
        <translation>In dieser Variante folgt kein Kommentar mehr.</translation>
    </message>
    <message>
        <source>Previous comment</source>
        <translation>Voriger Kommentar</translation>
    </message>
    <message>
        <source>Inserts what the preview shows at the caret (Enter).</source>
        <translation>Fügt an der Schreibmarke ein, was die Vorschau zeigt (Eingabe).</translation>
    </message>
    <message>
        <source>Handout…</source>
        <translation>Aufgabenblatt…</translation>
    </message>
    <message>
        <source>Prints the listed games as problems, with their solutions.</source>
        <translation>Druckt die aufgelisteten Partien als Aufgaben mit Lösungen.</translation>
    </message>
    <message>
        <source>Moves and variations</source>
        <translation>Züge und Varianten</translation>
    </message>
    <message>
        <source>Moves in a figure</source>
        <translation>Züge je Figur</translation>
    </message>
    <message>
        <source>With comments</source>
        <translation>Mit Kommentaren</translation>
    </message>
    <message>
        <source>Number from 1</source>
        <translation>Ab 1 nummerieren</translation>
    </message>
    <message>
        <source>Crop to the stones</source>
        <translation>Auf die Steine zuschneiden</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>This variation (V)</source>
        <translation>Diese Variante (V)</translation>
    </message>
    <message>
        <source>This position (P)</source>
        <translation>Diese Stellung (P)</translation>
    </message>
    <message>
        <source>The selected moves (M)</source>
        <translation>Die gewählten Züge (M)</translation>
    </message>
    <message>
        <source>The ticked positions (T)</source>
        <translation>Die angehakten Stellungen (T)</translation>
    </message>
    <message>
        <source>All variations</source>
        <translation>Alle Varianten</translation>
    </message>
    <message>
        <source>The game as figures</source>
        <translation>Die Partie als Figuren</translation>
    </message>
    <message>
        <source>All listed games</source>
        <translation>Alle aufgelisteten Partien</translation>
    </message>
    <message>
        <source>The start of each listed game</source>
        <translation>Den Anfang jeder aufgelisteten Partie</translation>
    </message>
    <message>
        <source>Open or paste an SGF or PGN game to browse it.</source>
        <translation>Öffnen Sie eine SGF- oder PGN-Partie oder fügen Sie eine ein, um sie durchzusehen.</translation>
    </message>
    <message>
        <source>Only SGF and PGN diagrams have moves to browse.</source>
        <translation>Nur SGF- und PGN-Diagramme haben Züge zum Durchsehen.</translation>
    </message>
    <message>
        <source>White to play</source>
        <translation>Weiß am Zug</translation>
    </message>
    <message>
        <source>Black to play</source>
        <translation>Schwarz am Zug</translation>
    </message>
    <message>
        <source>Black&apos;s territory</source>
        <translation>schwarzes Gebiet</translation>
    </message>
    <message>
        <source>White&apos;s territory</source>
        <translation>weißes Gebiet</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>nicht %1</translation>
    </message>
    <message>
        <source>Mate in %1</source>
        <translation>Matt in %1</translation>
    </message>
    <message>
        <source>SGF shows an edge wherever the board ends.</source>
        <translation>SGF zeigt überall dort einen Rand, wo das Brett endet.</translation>
    </message>
    <message>
        <source>SGF has only the usual star points.</source>
        <translation>SGF kennt nur die üblichen Sternpunkte.</translation>
    </message>
    <message>
        <source>The caption of an SGF figure is one line.</source>
        <translation>Die Beschriftung einer SGF-Figur ist einzeilig.</translation>
    </message>
    <message>
        <source>SGF in a Markdown fence</source>
        <translation>SGF in einem Markdown-Codeblock</translation>
    </message>
    <message>
        <source>SGF in [sgf] tags</source>
        <translation>SGF in [sgf]-Tags</translation>
    </message>
    <message>
        <source>A variation</source>
        <translation>Eine Variante</translation>
    </message>
    <message>
        <source>Black and white stones; the column and then the row, from the upper left</source>
        <translation>Schwarze und weiße Steine; erst die Spalte, dann die Zeile, von links oben</translation>
    </message>
    <message>
        <source>Any number of moves; MN[51] sets the number</source>
        <translation>Beliebig viele Züge; MN[51] setzt die Nummer</translation>
    </message>
    <message>
        <source>Marks, in the last node</source>
        <translation>Markierungen, im letzten Knoten</translation>
    </message>
    <message>
        <source>Territory</source>
        <translation>Gebiet</translation>
    </message>
    <message>
        <source>The part that is shown</source>
        <translation>Der gezeigte Ausschnitt</translation>
    </message>
    <message>
        <source>Variations this deep are left out.</source>
        <translation>So tief verschachtelte Varianten werden weggelassen.</translation>
    </message>
    <message>
        <source>Figure %1</source>
        <translation>Figur %1</translation>
    </message>
    <message>
        <source>%1 Black %2</source>
        <translation>%1 Schwarz %2</translation>
    </message>
    <message>
        <source>%1 White %2</source>
        <translation>%1 Weiß %2</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>The diagrams as they are</source>
        <translation>Die Diagramme, wie sie sind</translation>
    </message>
    <message>
        <source>Problems, with solutions at the end</source>
        <translation>Aufgaben, mit Lösungen am Ende</translation>
    </message>
    <message>
        <source>Select from this move</source>
        <translation>Ab diesem Zug auswählen</translation>
    </message>
    <message>
        <source>Tick this position</source>
        <translation>Diese Stellung anhaken</translation>
    </message>
    <message>
        <source>Insert this position, the selected moves, this variation or the ticked positions</source>
        <translation>Diese Stellung, die gewählten Züge, diese Variante oder die angehakten Stellungen einfügen</translation>
    </message>
    <message>
        <source>Show the w&amp;hole board</source>
        <translation>Ga&amp;nzes Brett zeigen</translation>
    </message>
    <message>
        <source>No square of this diagram is hidden.</source>
        <translation>Kein Feld dieses Diagramms ist verborgen.</translation>
    </message>
    <message>
        <source>frame from %1 to %2</source>
        <translation>Rahmen von %1 bis %2</translation>
    </message>
    <message>
        <source>black arrow from %1 to %2</source>
        <translation>schwarzer Pfeil von %1 nach %2</translation>
    </message>
    <message>
        <source>black highlight on %1</source>
        <translation>schwarze Hervorhebung auf %1</translation>
    </message>
    <message>
        <source>This markup shows the whole board.</source>
        <translation>Dieses Markup zeigt das ganze Brett.</translation>
    </message>
    <message>
        <source>“%1” is not a known code.</source>
        <translation>„%1“ ist kein bekannter Code.</translation>
    </message>
    <message>
        <source>The wiki leaves out the edge of the board here.</source>
        <translation>Das Wiki lässt hier den Brettrand weg.</translation>
    </message>
    <message>
        <source>A blank after a code breaks its picture on the wiki.</source>
        <translation>Ein Leerzeichen nach einem Code zerstört dessen Bild im Wiki.</translation>
    </message>
    <message>
        <source>The wiki has no pictures for this edge.</source>
        <translation>Das Wiki hat keine Bilder für diesen Rand.</translation>
    </message>
    <message>
        <source>Only a size in pixels may follow the %1 points.</source>
        <translation>Auf die %1 Punkte darf nur eine Größe in Pixeln folgen.</translation>
    </message>
    <message>
        <source>The Goban template has no shading.</source>
        <translation>Die Goban-Vorlage hat keine Schattierung.</translation>
    </message>
    <message>
        <source>The Goban template has no gaps in the board.</source>
        <translation>Die Goban-Vorlage hat keine Lücken im Brett.</translation>
    </message>
    <message>
        <source>The Goban template has no half stones.</source>
        <translation>Die Goban-Vorlage hat keine halben Steine.</translation>
    </message>
    <message>
        <source>The Goban template numbers stones up to 100, and from 11 on only Black&apos;s odd and White&apos;s even.</source>
        <translation>Die Goban-Vorlage nummeriert Steine bis 100, ab 11 nur schwarze ungerade und weiße gerade.</translation>
    </message>
    <message>
        <source>The Goban template has the letters A to I, on empty points.</source>
        <translation>Die Goban-Vorlage hat die Buchstaben A bis I, auf leeren Punkten.</translation>
    </message>
    <message>
        <source>The Goban template has triangles and squares on plain stones, and circles and crosses on empty points.</source>
        <translation>Die Goban-Vorlage hat Dreiecke und Quadrate auf einfachen Steinen sowie Kreise und Kreuze auf leeren Punkten.</translation>
    </message>
    <message>
        <source>The wiki has no picture for this symbol.</source>
        <translation>Das Wiki hat kein Bild für dieses Symbol.</translation>
    </message>
    <message>
        <source>The Goban template of 19 by 19 lines has all four edges.</source>
        <translation>Die Goban-Vorlage mit 19 mal 19 Linien hat alle vier Ränder.</translation>
    </message>
    <message>
        <source>The Goban template has no caption: “%1”.</source>
        <translation>Die Goban-Vorlage hat keine Beschriftung: „%1“.</translation>
    </message>
    <message>
        <source>The Goban template has no lines or arrows.</source>
        <translation>Die Goban-Vorlage hat keine Linien oder Pfeile.</translation>
    </message>
    <message>
        <source>The Goban template has no links.</source>
        <translation>Die Goban-Vorlage hat keine Links.</translation>
    </message>
    <message>
        <source>The Goban template has no coordinates.</source>
        <translation>Die Goban-Vorlage hat keine Koordinaten.</translation>
    </message>
    <message>
        <source>The Goban template does not record the size of the whole board.</source>
        <translation>Die Goban-Vorlage hält die Größe des ganzen Bretts nicht fest.</translation>
    </message>
    <message>
        <source>Wikipedia has no template “%1”. Its sizes are 5x5, 7x7, 9x9, 11x11, 15x15, 19x19, 7x11 and 11x7.</source>
        <translation>Wikipedia hat keine Vorlage „%1“. Es gibt 5x5, 7x7, 9x9, 11x11, 15x15, 19x19, 7x11 und 11x7.</translation>
    </message>
    <message>
        <source>Goban wiki template</source>
        <translation>Goban-Wikivorlage</translation>
    </message>
    <message>
        <source>Columns and rows; then the points, row by row, and their size in pixels</source>
        <translation>Spalten und Zeilen; dann die Punkte, Zeile für Zeile, und ihre Größe in Pixeln</translation>
    </message>
    <message>
        <source>The top, bottom, left and right edges</source>
        <translation>Der obere, untere, linke und rechte Rand</translation>
    </message>
    <message>
        <source>Numbered stones; of two digits, odd is black</source>
        <translation>Nummerierte Steine; bei zwei Ziffern ist ungerade schwarz</translation>
    </message>
    <message>
        <source>A triangle or square on a stone</source>
        <translation>Ein Dreieck oder Quadrat auf einem Stein</translation>
    </message>
    <message>
        <source>Letters, a circle, a cross, a star point</source>
        <translation>Buchstaben, ein Kreis, ein Kreuz, ein Sternpunkt</translation>
    </message>
    <message>
        <source>The same on an edge or in a corner</source>
        <translation>Dasselbe am Rand oder in der Ecke</translation>
    </message>
    <message>
        <source>LaTeX has arrows and highlights in place of the wiki&apos;s marks.</source>
        <translation>LaTeX hat Pfeile und Hervorhebungen statt der Markierungen des Wikis.</translation>
    </message>
    <message>
        <source>LaTeX has only the usual pieces, on one board.</source>
        <translation>LaTeX hat nur die üblichen Figuren, auf einem Brett.</translation>
    </message>
    <message>
        <source>\fenboard holds only a position on the 8×8 board.</source>
        <translation>\fenboard enthält nur eine Stellung auf dem 8×8-Brett.</translation>
    </message>
    <message>
        <source>LaTeX has one plain board of up to 26 files.</source>
        <translation>LaTeX hat ein einfaches Brett mit bis zu 26 Linien.</translation>
    </message>
    <message>
        <source>A LaTeX board has no caption of its own.</source>
        <translation>Ein LaTeX-Brett hat keine eigene Beschriftung.</translation>
    </message>
    <message>
        <source>Draw it with \chessboard</source>
        <translation>Mit \chessboard zeichnen</translation>
    </message>
    <message>
        <source>The same as lists of pieces</source>
        <translation>Dasselbe als Figurenlisten</translation>
    </message>
    <message>
        <source>Arrows, in the style and color= before them</source>
        <translation>Pfeile, mit dem Stil und color= davor</translation>
    </message>
    <message>
        <source>Highlights; also circle, border and cross with markfields</source>
        <translation>Hervorhebungen; auch circle, border und cross mit markfields</translation>
    </message>
    <message>
        <source>The position comes from a macro, so it cannot be shown.</source>
        <translation>Die Stellung stammt aus einem Makro und kann daher nicht gezeigt werden.</translation>
    </message>
    <message>
        <source>The picture here leaves out the effect of “%1”.</source>
        <translation>Das Bild hier lässt die Wirkung von „%1“ weg.</translation>
    </message>
    <message>
        <source>This lies outside the board.</source>
        <translation>Das liegt außerhalb des Bretts.</translation>
    </message>
    <message>
        <source>\fenboard needs all six fields of a FEN.</source>
        <translation>\fenboard braucht alle sechs Felder einer FEN.</translation>
    </message>
    <message>
        <source>“%1” is not a piece on a square, such as “Pe4”.</source>
        <translation>„%1“ ist keine Figur auf einem Feld wie „Pe4“.</translation>
    </message>
    <message>
        <source>The game that this board shows stops early.</source>
        <translation>Die Partie, die dieses Brett zeigt, bricht vorzeitig ab.</translation>
    </message>
    <message>
        <source>Bughouse</source>
        <translation>Tandem</translation>
    </message>
    <message>
        <source>Today&apos;s Wikipedia draws this code as a boat.</source>
        <translation>Die heutige Wikipedia zeichnet diesen Code als Boot.</translation>
    </message>
    <message>
        <source>The pages of a PDF to read diagrams from.</source>
        <translation>Die Seiten eines PDFs, aus denen Diagramme gelesen werden.</translation>
    </message>
    <message>
        <source>--pages is for pictures and PDFs, and %1 is not one.</source>
        <translation>--pages gilt für Bilder und PDFs, und %1 ist keines.</translation>
    </message>
    <message>
        <source>%1 has no page %2; the last is %3.</source>
        <translation>%1 hat keine Seite %2; die letzte ist %3.</translation>
    </message>
    <message>
        <source>The picture is larger than the limit of %1 megapixels.</source>
        <translation>Das Bild überschreitet die Grenze von %1 Megapixeln.</translation>
    </message>
    <message>
        <source>Qt&apos;s image plugin for %1 is not installed.</source>
        <translation>Qts Bild-Plugin für %1 ist nicht installiert.</translation>
    </message>
    <message>
        <source>The PDF is damaged or needs a password.</source>
        <translation>Das PDF ist beschädigt oder verlangt ein Passwort.</translation>
    </message>
    <message>
        <source>The picture is damaged.</source>
        <translation>Das Bild ist beschädigt.</translation>
    </message>
    <message>
        <source>Page %1: %2</source>
        <translation>Seite %1: %2</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Number or letter…</source>
        <translation>Zahl oder Buchstabe…</translation>
    </message>
    <message>
        <source>Number or letter:</source>
        <translation>Zahl oder Buchstabe:</translation>
    </message>
    <message>
        <source>Diagrams in a picture</source>
        <translation>Diagramme in einem Bild</translation>
    </message>
    <message>
        <source>Diagrams found</source>
        <translation>Gefundene Diagramme</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Go</translation>
    </message>
    <message>
        <source>Chess</source>
        <translation>Schach</translation>
    </message>
    <message>
        <source>Insert this one</source>
        <translation>Dieses einfügen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>Seite %1</translation>
    </message>
    <message>
        <source>Drag the four corners to those of the board.</source>
        <translation>Ziehen Sie die vier Ecken auf die des Bretts.</translation>
    </message>
    <message>
        <source>No board fits these corners yet.</source>
        <translation>Zu diesen Ecken passt noch kein Brett.</translation>
    </message>
    <message>
        <source>Insert all %1</source>
        <translation>Alle %1 einfügen</translation>
    </message>
    <message>
        <source>No diagram was found on these pages.</source>
        <translation>Auf diesen Seiten wurde kein Diagramm gefunden.</translation>
    </message>
    <message>
        <source>No diagram was found in this picture.</source>
        <translation>In diesem Bild wurde kein Diagramm gefunden.</translation>
    </message>
    <message>
        <source>Diagram %1 is inserted.</source>
        <translation>Diagramm %1 ist eingefügt.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Whole picture</source>
        <translation>Ganzes Bild</translation>
    </message>
    <message>
        <source>Black is at the bottom</source>
        <translation>Schwarz ist unten</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Also change those that look the same (%1)</source>
        <translation>Auch die gleich aussehenden ändern (%1)</translation>
    </message>
    <message>
        <source>Paste or drop a post, wiki article, FEN, game record, screenshot or PDF.</source>
        <translation>Fügen Sie einen Beitrag, Wiki-Artikel, FEN, eine Partie, ein Bildschirmfoto oder PDF ein.</translation>
    </message>
    <message>
        <source>A text that starts as a picture or PDF could not be opened again.</source>
        <translation>Ein Text, der wie ein Bild oder PDF beginnt, ließe sich nicht wieder öffnen.</translation>
    </message>
    <message>
        <source>List the errors and warnings in the files.</source>
        <translation>Die Fehler und Warnungen in den Dateien auflisten.</translation>
    </message>
    <message>
        <source>Edit diagrams, leaving the other text unchanged.</source>
        <translation>Diagramme bearbeiten, ohne den übrigen Text zu ändern.</translation>
    </message>
    <message>
        <source>Write the GIF tiles for Go diagrams on web pages.</source>
        <translation>Die GIF-Kacheln für Go-Diagramme auf Webseiten schreiben.</translation>
    </message>
    <message>
        <source>Rewrite the diagram&apos;s markup in the standard layout.</source>
        <translation>Das Markup des Diagramms im Standardlayout neu schreiben.</translation>
    </message>
    <message>
        <source>Replace a list of moves by the position that it leads to.</source>
        <translation>Eine Zugliste durch die Stellung ersetzen, zu der sie führt.</translation>
    </message>
    <message>
        <source>Move the diagram, with its prose, to position N.</source>
        <translation>Das Diagramm samt seinem Text an die Position N verschieben.</translation>
    </message>
    <message>
        <source>Convert the diagram to another format within the file.</source>
        <translation>Das Diagramm innerhalb der Datei in ein anderes Format umwandeln.</translation>
    </message>
    <message>
        <source>Add moves: &quot;Q16 D4 pass&quot;, with follow-up diagrams as needed, or &quot;1.e4 e5&quot;.</source>
        <translation>Züge hinzufügen: &quot;Q16 D4 pass&quot;, bei Bedarf mit Folgediagrammen, oder &quot;1.e4 e5&quot;.</translation>
    </message>
    <message>
        <source>Insert Go moves before move N, and renumber the rest.</source>
        <translation>Go-Züge vor Zug N einfügen und die übrigen neu nummerieren.</translation>
    </message>
    <message>
        <source>Delete Go moves A to B, and renumber the rest.</source>
        <translation>Die Go-Züge A bis B löschen und die übrigen neu nummerieren.</translation>
    </message>
    <message>
        <source>Also apply each --set to related diagrams, such as follow-ups.</source>
        <translation>Jedes --set auch auf zugehörige Diagramme anwenden, etwa Folgediagramme.</translation>
    </message>
    <message>
        <source>Overwrite existing files that have the same names as the images.</source>
        <translation>Vorhandene Dateien überschreiben, die wie die Bilder heißen.</translation>
    </message>
    <message>
        <source>A .png, .svg, .pdf, .jpg or .gif file. With {n} in its name, one file per diagram.</source>
        <translation>Eine Datei vom Typ .png, .svg, .pdf, .jpg oder .gif. Mit {n} im Namen eine Datei je Diagramm.</translation>
    </message>
    <message>
        <source>Read the text between the diagrams in this markup: %1.</source>
        <translation>Den Text zwischen den Diagrammen in diesem Markup lesen: %1.</translation>
    </message>
    <message>
        <source>Which game to use, if the record has several.</source>
        <translation>Welche Partie verwendet wird, wenn die Datei mehrere enthält.</translation>
    </message>
    <message>
        <source>The position after N moves (plies in chess), without move numbers.</source>
        <translation>Die Stellung nach N Zügen (im Schach Halbzügen), ohne Zugnummern.</translation>
    </message>
    <message>
        <source>Show moves A to B, numbered.</source>
        <translation>Die Züge A bis B nummeriert zeigen.</translation>
    </message>
    <message>
        <source>The picture may be misread at %1.</source>
        <translation>Das Bild wurde bei %1 möglicherweise falsch erkannt.</translation>
    </message>
    <message>
        <source>Crop each Go game of a record to the area with stones.</source>
        <translation>Jede Go-Partie der Datei auf den Bereich mit Steinen zuschneiden.</translation>
    </message>
    <message>
        <source>%1 has no diagram that can be written as “%2”.</source>
        <translation>%1 enthält kein Diagramm, das sich als „%2“ schreiben lässt.</translation>
    </message>
    <message>
        <source>%1 has text besides these diagrams, which would be lost. To convert them within the file, use: %2</source>
        <translation>%1 enthält außer diesen Diagrammen Text, der verloren ginge. So werden sie innerhalb der Datei umgewandelt: %2</translation>
    </message>
    <message>
        <source>The quoted diagram is unchanged. The move is in a new diagram.</source>
        <translation>Das zitierte Diagramm bleibt unverändert. Der Zug steht in einem neuen Diagramm.</translation>
    </message>
    <message>
        <source>Only the first %L1 games are used. Search to choose others.</source>
        <translation>Nur die ersten %L1 Partien werden verwendet. Wählen Sie andere über die Suche.</translation>
    </message>
    <message>
        <source>Update related diagrams</source>
        <translation>Zugehörige Diagramme aktualisieren</translation>
    </message>
    <message>
        <source>Use the closest match</source>
        <translation>Das Ähnlichste verwenden</translation>
    </message>
    <message>
        <source>Convert to an editable position</source>
        <translation>In eine bearbeitbare Stellung umwandeln</translation>
    </message>
    <message>
        <source>There is no move %1 in this line of play.</source>
        <translation>In dieser Zugfolge gibt es keinen Zug %1.</translation>
    </message>
    <message>
        <source>Diagram %1 no longer follows from this line of play.</source>
        <translation>Diagramm %1 folgt nicht mehr aus dieser Zugfolge.</translation>
    </message>
    <message>
        <source>A diagram can only be split between two of its moves.</source>
        <translation>Ein Diagramm lässt sich nur zwischen zweien seiner Züge teilen.</translation>
    </message>
    <message>
        <source>A diagram in this markup holds at most %1 moves, of alternating colours.</source>
        <translation>Ein Diagramm in diesem Markup fasst höchstens %1 Züge mit wechselnden Farben.</translation>
    </message>
    <message>
        <source>Also change the related diagram</source>
        <translation>Auch das zugehörige Diagramm ändern</translation>
    </message>
    <message>
        <source>Also change the %1 related diagrams</source>
        <translation>Auch die %1 zugehörigen Diagramme ändern</translation>
    </message>
    <message>
        <source>A backup cannot be written to %1.</source>
        <translation>Eine Sicherungskopie lässt sich nicht nach %1 schreiben.</translation>
    </message>
    <message>
        <source>Saving %1 was interrupted, so it may be damaged. A backup is in %2.</source>
        <translation>Das Speichern von %1 wurde unterbrochen, daher kann die Datei beschädigt sein. Eine Sicherungskopie liegt in %2.</translation>
    </message>
    <message>
        <source>The file has been changed since.</source>
        <translation>Die Datei wurde seitdem geändert.</translation>
    </message>
    <message>
        <source>That file is an input. Choose another name.</source>
        <translation>Diese Datei ist eine Eingabedatei. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Another file has that name. Choose another name, or use --overwrite.</source>
        <translation>Eine andere Datei hat diesen Namen. Wählen Sie einen anderen Namen oder verwenden Sie --overwrite.</translation>
    </message>
    <message>
        <source>Copy that over the file, or delete it to keep the file as it is.</source>
        <translation>Ersetzen Sie die Datei durch die Sicherungskopie, oder löschen Sie die Kopie, um die Datei so zu lassen, wie sie ist.</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Move range</source>
        <translation>Zugbereich</translation>
    </message>
    <message>
        <source>Per figure</source>
        <translation>Je Figur</translation>
    </message>
    <message>
        <source>Same as the document</source>
        <translation>Wie im Dokument</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>There is nothing to insert. Press Space to tick a position.</source>
        <translation>Es gibt nichts einzufügen. Haken Sie mit der Leertaste eine Stellung an.</translation>
    </message>
    <message>
        <source>&amp;Tidy the markup</source>
        <translation>Markup &amp;aufräumen</translation>
    </message>
    <message>
        <source>E&amp;xtend the diagram</source>
        <translation>Diagramm &amp;erweitern</translation>
    </message>
    <message>
        <source>Export as &amp;web page with GIF tiles…</source>
        <translation>Als &amp;Webseite mit GIF-Kacheln exportieren…</translation>
    </message>
    <message>
        <source>Export the GIF &amp;tile set…</source>
        <translation>GIF-Ka&amp;chelsatz exportieren…</translation>
    </message>
    <message>
        <source>These files would be overwritten with a different diagram:</source>
        <translation>Diese Dateien würden mit einem anderen Diagramm überschrieben:</translation>
    </message>
    <message>
        <source>The folder already has different files with these names:</source>
        <translation>Der Ordner enthält bereits andere Dateien mit diesen Namen:</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Open the backup</source>
        <translation>Sicherungskopie öffnen</translation>
    </message>
    <message>
        <source>Delete the backup</source>
        <translation>Sicherungskopie löschen</translation>
    </message>
    <message>
        <source>This window has the work that was not saved.</source>
        <translation>Dieses Fenster enthält die nicht gespeicherte Arbeit.</translation>
    </message>
    <message>
        <source>Remove the NUL characters</source>
        <translation>NUL-Zeichen entfernen</translation>
    </message>
    <message>
        <source>Extend the diagram</source>
        <translation>Diagramm erweitern</translation>
    </message>
    <message>
        <source>“This move” is the one that you have stepped to, or the stone under the pointer.</source>
        <translation>„Dieser Zug“ ist der gerade gezeigte Zug oder der Stein unter dem Zeiger.</translation>
    </message>
    <message>
        <source>&amp;Insert moves after this move</source>
        <translation>Züge nach diesem Zug &amp;einfügen</translation>
    </message>
    <message>
        <source>Delete everything &amp;after this move</source>
        <translation>Alles nach &amp;diesem Zug löschen</translation>
    </message>
    <message>
        <source>&amp;Split the diagram after this move</source>
        <translation>Diagramm nach diesem Zug &amp;teilen</translation>
    </message>
    <message>
        <source>&amp;Join with the follow-up diagram</source>
        <translation>Mit dem &amp;Folgediagramm verbinden</translation>
    </message>
    <message>
        <source>Use the tool; to drag, press it at the start and at the end</source>
        <translation>Das Werkzeug anwenden; zum Ziehen am Anfang und am Ende drücken</translation>
    </message>
    <message>
        <source>Use the other colour, like a right click</source>
        <translation>Die andere Farbe verwenden, wie bei einem Rechtsklick</translation>
    </message>
    <message>
        <source>In Go, place the move with that number, even if illegal</source>
        <translation>Im Go den Zug mit dieser Nummer setzen, auch wenn er regelwidrig ist</translation>
    </message>
    <message>
        <source>The shortcut for “%1” is off while you are typing. Use the menu.</source>
        <translation>Das Tastenkürzel für „%1“ ist beim Tippen abgeschaltet. Verwenden Sie das Menü.</translation>
    </message>
    <message>
        <source>&amp;Switch between board and page</source>
        <translation>Zwischen Brett und Seite &amp;umschalten</translation>
    </message>
    <message>
        <source>Read the te&amp;xt as</source>
        <translation>Te&amp;xt lesen als</translation>
    </message>
    <message>
        <source>Reset &amp;zoom</source>
        <translation>Z&amp;oom zurücksetzen</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>Systemstandard</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Mitgeliefert</translation>
    </message>
    <message>
        <source>Focus the &amp;next pane</source>
        <translation>Zum &amp;nächsten Fensterbereich</translation>
    </message>
    <message>
        <source>continues %1</source>
        <translation>setzt %1 fort</translation>
    </message>
    <message>
        <source>from move %1</source>
        <translation>ab Zug %1</translation>
    </message>
    <message>
        <source>Correct the diagram</source>
        <translation>Diagramm korrigieren</translation>
    </message>
    <message>
        <source>Recognised diagram</source>
        <translation>Erkanntes Diagramm</translation>
    </message>
    <message>
        <source>Add a board manually</source>
        <translation>Brett manuell hinzufügen</translation>
    </message>
    <message>
        <source>%1 uncertain</source>
        <translation>%1 unsicher</translation>
    </message>
    <message>
        <source>Looking for diagrams…</source>
        <translation>Diagramme werden gesucht…</translation>
    </message>
    <message>
        <source>Click a point or square to correct it, or drag the board&apos;s corners.</source>
        <translation>Klicken Sie zum Korrigieren auf einen Punkt oder ein Feld, oder ziehen Sie die Ecken des Bretts.</translation>
    </message>
    <message>
        <source>The circled places may be misread. Click one to correct it.</source>
        <translation>Die eingekreisten Stellen wurden möglicherweise falsch erkannt. Klicken Sie auf eine, um sie zu korrigieren.</translation>
    </message>
    <message>
        <source>Insert anyway</source>
        <translation>Trotzdem einfügen</translation>
    </message>
    <message>
        <source>The markup that the text between the diagrams is read in</source>
        <translation>Das Markup, in dem der Text zwischen den Diagrammen gelesen wird</translation>
    </message>
    <message>
        <source>Text markup</source>
        <translation>Text-Markup</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>Fehler und Warnungen</translation>
    </message>
    <message>
        <source>Space shows the place in the text; Enter applies the fix.</source>
        <translation>Die Leertaste zeigt die Stelle im Text; die Eingabetaste wendet die Korrektur an.</translation>
    </message>
    <message>
        <source>The castling rights “%1” are impossible: a king or rook is not on its starting square.</source>
        <translation>Die Rochaderechte „%1“ sind unmöglich: Ein König oder Turm steht nicht auf seinem Ausgangsfeld.</translation>
    </message>
    <message>
        <source>En passant on %1 is impossible: no pawn can have just passed it.</source>
        <translation>En passant auf %1 ist unmöglich: Kein Bauer kann das Feld gerade überschritten haben.</translation>
    </message>
    <message>
        <source>The castling rights “%1” are lost.</source>
        <translation>Die Rochaderechte „%1“ gehen verloren.</translation>
    </message>
    <message>
        <source>The en passant square %1 is lost.</source>
        <translation>Das En-passant-Feld %1 geht verloren.</translation>
    </message>
    <message>
        <source>An exported picture can show part of the board with its original coordinates.</source>
        <translation>Ein exportiertes Bild kann einen Teil des Bretts mit den ursprünglichen Koordinaten zeigen.</translation>
    </message>
    <message>
        <source>The link to “%1” is removed.</source>
        <translation>Der Link auf „%1“ wird entfernt.</translation>
    </message>
    <message>
        <source>The caption “%1” would be misread as a note about moves.</source>
        <translation>Die Beschriftung „%1“ würde fälschlich als Anmerkung zu Zügen gelesen.</translation>
    </message>
    <message>
        <source>Move %1 at %2 would be on an occupied point.</source>
        <translation>Zug %1 auf %2 fiele auf einen besetzten Punkt.</translation>
    </message>
    <message>
        <source>Left unchanged. %1</source>
        <translation>Bleibt unverändert. %1</translation>
    </message>
    <message>
        <source>This position is given by a list of moves, so its squares cannot be edited directly.</source>
        <translation>Diese Stellung ist durch eine Zugliste gegeben, daher lassen sich ihre Felder nicht direkt bearbeiten.</translation>
    </message>
    <message>
        <source>This markup cannot dim stones or marks.</source>
        <translation>Dieses Markup kann Steine und Markierungen nicht abblenden.</translation>
    </message>
    <message>
        <source>The move numbers restart from 1, since this markup cannot show some of the original numbers.</source>
        <translation>Die Zugnummern beginnen wieder bei 1, da dieses Markup einige der ursprünglichen Nummern nicht zeigen kann.</translation>
    </message>
    <message>
        <source>“%1” in the diagram&apos;s text could not be updated for this change.</source>
        <translation>„%1“ im Text des Diagramms ließ sich nicht an diese Änderung anpassen.</translation>
    </message>
    <message>
        <source>After this change: %1</source>
        <translation>Nach dieser Änderung: %1</translation>
    </message>
    <message>
        <source>That markup cannot be placed in inline code or in a one-line table row.</source>
        <translation>Dieses Markup kann nicht in Inline-Code oder in einer einzeiligen Tabellenzeile stehen.</translation>
    </message>
    <message>
        <source>Correct the stones</source>
        <translation>Steine korrigieren</translation>
    </message>
    <message>
        <source>That markup is a fenced code block, and cannot be placed inside another.</source>
        <translation>Dieses Markup ist ein Codeblock und kann nicht in einem anderen stehen.</translation>
    </message>
    <message>
        <source>This change cannot be written here: the resulting text would show a different diagram.</source>
        <translation>Diese Änderung lässt sich hier nicht schreiben: Der entstehende Text würde ein anderes Diagramm zeigen.</translation>
    </message>
    <message>
        <source>Obsidian chessboard draws only one king of each colour.</source>
        <translation>Obsidian chessboard zeichnet nur einen König jeder Farbe.</translation>
    </message>
    <message>
        <source>Obsidian chessboard needs the FEN on the first line, after “fen: ” and without quotation marks.</source>
        <translation>Obsidian chessboard braucht die FEN in der ersten Zeile, nach „fen: “ und ohne Anführungszeichen.</translation>
    </message>
    <message>
        <source>Rewrite the line</source>
        <translation>Zeile neu schreiben</translation>
    </message>
    <message>
        <source>%1 ignores “%2”.</source>
        <translation>%1 ignoriert „%2“.</translation>
    </message>
    <message>
        <source>Chesser needs the side to move.</source>
        <translation>Chesser braucht die Angabe, wer am Zug ist.</translation>
    </message>
    <message>
        <source>%1 refuses “%2”.</source>
        <translation>%1 lehnt „%2“ ab.</translation>
    </message>
    <message>
        <source>Chesser shows the game of “pgn:” in place of this.</source>
        <translation>Chesser zeigt stattdessen die Partie aus „pgn:“.</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>„%1“ entfernen</translation>
    </message>
    <message>
        <source>%1 refuses a position without one king of each colour, or with a pawn on the first or last rank.</source>
        <translation>%1 lehnt eine Stellung ab, die nicht genau einen König jeder Farbe hat oder in der ein Bauer auf der ersten oder letzten Reihe steht.</translation>
    </message>
    <message>
        <source>RPB Chessboard shows only the usual pieces on the 8×8 board.</source>
        <translation>RPB Chessboard zeigt nur die üblichen Figuren auf dem 8×8-Brett.</translation>
    </message>
    <message>
        <source>RPB Chessboard needs exactly the six fields of a FEN.</source>
        <translation>RPB Chessboard braucht genau die sechs Felder einer FEN.</translation>
    </message>
    <message>
        <source>The template lists only %1 of the %2 points. The rest are empty.</source>
        <translation>Die Vorlage nennt nur %1 der %2 Punkte. Die übrigen sind leer.</translation>
    </message>
    <message>
        <source>LaTeX uses its own board size, square colours and label positions.</source>
        <translation>LaTeX verwendet seine eigene Brettgröße, eigene Feldfarben und eigene Positionen für die Koordinaten.</translation>
    </message>
    <message>
        <source>A position; if left out, that of the game so far</source>
        <translation>Eine Stellung; fehlt sie, die aktuelle Stellung der Partie</translation>
    </message>
    <message>
        <source>The board depends on “%1”, which Boardmark cannot evaluate, so it is read-only.</source>
        <translation>Das Brett hängt von „%1“ ab, was Boardmark nicht auswerten kann, und ist daher schreibgeschützt.</translation>
    </message>
    <message>
        <source>This draws nothing without a suitable “pgfstyle” before it.</source>
        <translation>Ohne passendes „pgfstyle“ davor zeichnet das nichts.</translation>
    </message>
    <message>
        <source>%1 is not mate.</source>
        <translation>%1 ist kein Matt.</translation>
    </message>
    <message>
        <source>Stones are set up after move %1, so this cannot be edited as one diagram.</source>
        <translation>Nach Zug %1 werden Steine aufgestellt, daher lässt sich dies nicht als ein einzelnes Diagramm bearbeiten.</translation>
    </message>
    <message>
        <source>The later moves</source>
        <translation>Die späteren Züge</translation>
    </message>
    <message>
        <source>The site&apos;s SGF viewer will open before the first move, and show no numbers.</source>
        <translation>Der SGF-Betrachter der Website öffnet die Partie vor dem ersten Zug und zeigt keine Nummern.</translation>
    </message>
    <message>
        <source>The site&apos;s SGF viewer draws no arrows or lines.</source>
        <translation>Der SGF-Betrachter der Website zeichnet keine Pfeile oder Linien.</translation>
    </message>
    <message>
        <source>The site&apos;s SGF viewer shows the whole board.</source>
        <translation>Der SGF-Betrachter der Website zeigt das ganze Brett.</translation>
    </message>
    <message>
        <source>The site&apos;s SGF viewer draws any board but 7×7, 9×9 and 13×13 as 19×19.</source>
        <translation>Der SGF-Betrachter der Website zeichnet jedes Brett außer 7×7, 9×9 und 13×13 als 19×19.</translation>
    </message>
    <message>
        <source>The site&apos;s SGF viewer draws only square boards.</source>
        <translation>Der SGF-Betrachter der Website zeichnet nur quadratische Bretter.</translation>
    </message>
    <message>
        <source>The site&apos;s SGF viewer shows no shading or territory.</source>
        <translation>Der SGF-Betrachter der Website zeigt weder Schattierung noch Gebiet.</translation>
    </message>
    <message>
        <source>The forum may take this point for a tag, and pair it with the [/go] further down. Put the SGF after those diagrams, or in a post of its own.</source>
        <translation>Das Forum könnte diesen Punkt für ein Tag halten und dem [/go] weiter unten zuordnen. Setzen Sie das SGF hinter jene Diagramme oder in einen eigenen Beitrag.</translation>
    </message>
    <message>
        <source>The template lists only %1 of the %2 squares. The rest are empty.</source>
        <translation>Die Vorlage nennt nur %1 der %2 Felder. Die übrigen sind leer.</translation>
    </message>
    <message>
        <source>The template cannot show this symbol on this square.</source>
        <translation>Die Vorlage kann dieses Symbol auf diesem Feld nicht zeigen.</translation>
    </message>
    <message>
        <source>The bughouse template cannot flip the view.</source>
        <translation>Die Tandem-Vorlage kann die Ansicht nicht umdrehen.</translation>
    </message>
    <message>
        <source>This markup has one colour for arrows and highlights.</source>
        <translation>Dieses Markup hat nur eine Farbe für Pfeile und Hervorhebungen.</translation>
    </message>
    <message>
        <source>FEN cannot swap the light and dark squares.</source>
        <translation>FEN kann helle und dunkle Felder nicht vertauschen.</translation>
    </message>
    <message>
        <source>The side to move is not known, and this markup needs one: “%1” is written.</source>
        <translation>Wer am Zug ist, ist unbekannt, doch dieses Markup braucht die Angabe: Es wird „%1“ geschrieben.</translation>
    </message>
    <message>
        <source>This is a position of xiangqi, not of chess.</source>
        <translation>Dies ist eine Xiangqi-Stellung, keine Schachstellung.</translation>
    </message>
    <message>
        <source>This is a position of shogi, not of chess.</source>
        <translation>Dies ist eine Shogi-Stellung, keine Schachstellung.</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Reiner Text</translation>
    </message>
    <message>
        <source>The template has far more arguments than any board has squares.</source>
        <translation>Die Vorlage hat weit mehr Argumente, als irgendein Brett Felder hat.</translation>
    </message>
    <message>
        <source>Wikitext</source>
        <translation>Wikitext</translation>
    </message>
    <message>
        <source>The move numbers cannot restart from %1 within one diagram.</source>
        <translation>Die Zugnummern können innerhalb eines Diagramms nicht neu bei %1 beginnen.</translation>
    </message>
    <message>
        <source>This markup has no place for the comments and moves between the diagrams.</source>
        <translation>Dieses Markup hat keinen Platz für die Kommentare und Züge zwischen den Diagrammen.</translation>
    </message>
    <message>
        <source>Files: no labels</source>
        <translation>Linien: unbeschriftet</translation>
    </message>
    <message>
        <source>Ranks: no labels</source>
        <translation>Reihen: unbeschriftet</translation>
    </message>
    <message>
        <source>Number of white and black pieces</source>
        <translation>Anzahl der weißen und schwarzen Figuren</translation>
    </message>
    <message>
        <source>Problems only</source>
        <translation>Nur die Aufgaben</translation>
    </message>
    <message>
        <source>Area around the pieces</source>
        <translation>Bereich um die Figuren</translation>
    </message>
    <message>
        <source>Board area</source>
        <translation>Brettausschnitt</translation>
    </message>
    <message>
        <source>Flip the board when Black is to move</source>
        <translation>Brett umdrehen, wenn Schwarz am Zug ist</translation>
    </message>
    <message>
        <source>Side-to-move indicator</source>
        <translation>Anzeige des Zugrechts</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>Aufgeklappt</translation>
    </message>
    <message>
        <source>Collapsed</source>
        <translation>Zugeklappt</translation>
    </message>
    <message>
        <source>Markdown counts lists in numbers only.</source>
        <translation>Markdown nummeriert Listen nur mit Zahlen.</translation>
    </message>
    <message>
        <source>These templates or macros hold no words, and are left out: %1</source>
        <translation>Diese Vorlagen oder Makros enthalten keinen Text und werden weggelassen: %1</translation>
    </message>
    <message>
        <source>These pictures are not in the document&apos;s folder, and are only named: %1</source>
        <translation>Diese Bilder liegen nicht im Ordner des Dokuments und werden nur mit Namen genannt: %1</translation>
    </message>
    <message>
        <source>Change a chess move and all that follows from it: &quot;3.Bc4:Bb5&quot;.</source>
        <translation>Einen Schachzug ändern, samt allem, was daraus folgt: &quot;3.Bc4:Bb5&quot;.</translation>
    </message>
    <message>
        <source>Leave the moves that the prose names as they are.</source>
        <translation>Die im Text genannten Züge unverändert lassen.</translation>
    </message>
    <message>
        <source>Also list the moves that the prose and the captions name.</source>
        <translation>Auch die im Text und in den Beschriftungen genannten Züge auflisten.</translation>
    </message>
    <message>
        <source>This is the first of %1 games. For all of them, add --game all.</source>
        <translation>Dies ist die erste von %1 Partien. Fügen Sie für alle Partien --game all hinzu.</translation>
    </message>
    <message>
        <source>Replace a move</source>
        <translation>Zug ersetzen</translation>
    </message>
    <message>
        <source>Put the caret in the prose, where the move is to be written.</source>
        <translation>Setzen Sie die Schreibmarke dort in den Text, wo der Zug stehen soll.</translation>
    </message>
    <message>
        <source>Replace %1 instead</source>
        <translation>Stattdessen %1 ersetzen</translation>
    </message>
    <message>
        <source>Click a move in the text first, or step to it.</source>
        <translation>Klicken Sie zuerst auf einen Zug im Text oder gehen Sie zu ihm.</translation>
    </message>
    <message>
        <source>Play the move that replaces %1. Escape cancels.</source>
        <translation>Spielen Sie den Zug, der %1 ersetzt. Esc bricht ab.</translation>
    </message>
    <message>
        <source>These sentences change too. Untick any that should stay.</source>
        <translation>Diese Sätze ändern sich ebenfalls. Entfernen Sie den Haken bei denen, die bleiben sollen.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Re&amp;place this chess move</source>
        <translation>Diesen &amp;Schachzug ersetzen</translation>
    </message>
    <message>
        <source>The later moves, captions and diagrams follow.</source>
        <translation>Die späteren Züge, Beschriftungen und Diagramme werden angepasst.</translation>
    </message>
    <message>
        <source>From the chess &amp;moves in the text</source>
        <translation>Aus den Schachzügen i&amp;m Text</translation>
    </message>
    <message>
        <source>Put the caret after a move in the text, or select moves.</source>
        <translation>Setzen Sie die Schreibmarke hinter einen Zug im Text oder markieren Sie Züge.</translation>
    </message>
    <message>
        <source>Copy the post as rich te&amp;xt</source>
        <translation>Beitrag als &amp;formatierten Text kopieren</translation>
    </message>
    <message>
        <source>Delete this move and its repl&amp;y</source>
        <translation>Diesen Zug und die &amp;Antwort löschen</translation>
    </message>
    <message>
        <source>Left and Right step through this line. Escape ends that.</source>
        <translation>Die Pfeiltasten links und rechts gehen diese Variante durch. Esc beendet das.</translation>
    </message>
    <message>
        <source>Put the caret in the prose, where the stone is to be named.</source>
        <translation>Setzen Sie die Schreibmarke dort in den Text, wo der Stein genannt werden soll.</translation>
    </message>
    <message>
        <source>The moves are read with the Russian piece letters Кр, Ф, Л, С and К.</source>
        <translation>Die Züge werden mit den russischen Figurenbuchstaben Кр, Ф, Л, С und К gelesen.</translation>
    </message>
    <message>
        <source>%1 can be played only as %2.</source>
        <translation>%1 kann nur als %2 gespielt werden.</translation>
    </message>
    <message>
        <source>A move is missing before %1.</source>
        <translation>Vor %1 fehlt ein Zug.</translation>
    </message>
    <message>
        <source>After %1, %2 cannot be played.</source>
        <translation>Nach %1 kann %2 nicht gespielt werden.</translation>
    </message>
    <message>
        <source>Diagram %1 has no letter “%2”.</source>
        <translation>Diagramm %1 hat keinen Buchstaben „%2“.</translation>
    </message>
    <message>
        <source>Move %1 of diagram %2 is Black&apos;s.</source>
        <translation>Zug %1 in Diagramm %2 ist ein Zug von Schwarz.</translation>
    </message>
    <message>
        <source>Move %1 of diagram %2 is White&apos;s.</source>
        <translation>Zug %1 in Diagramm %2 ist ein Zug von Weiß.</translation>
    </message>
    <message>
        <source>“%1” names something that is removed.</source>
        <translation>„%1“ nennt etwas, das entfernt wird.</translation>
    </message>
    <message>
        <source>“%1” may need to change, and is left as it is.</source>
        <translation>„%1“ muss vielleicht geändert werden und bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>“%1” names a move that is now in diagram %2.</source>
        <translation>„%1“ nennt einen Zug, der jetzt in Diagramm %2 steht.</translation>
    </message>
    <message>
        <source>“%1” would no longer mean what it means now.</source>
        <translation>„%1“ würde nicht mehr dasselbe bedeuten wie jetzt.</translation>
    </message>
    <message>
        <source>“%1” becomes “%2”</source>
        <translation>„%1“ wird zu „%2“</translation>
    </message>
    <message>
        <source>After this change, %1 in line %2 would not be a legal move.</source>
        <translation>Nach dieser Änderung wäre %1 in Zeile %2 kein legaler Zug.</translation>
    </message>
    <message>
        <source>The %1 stays, though the piece there changes.</source>
        <translation>Die Markierung (%1) bleibt, obwohl sich die Figur dort ändert.</translation>
    </message>
    <message>
        <source>This diagram is a whole game, and stays as it is.</source>
        <translation>Dieses Diagramm ist eine ganze Partie und bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>“%1” should change, but its markup is in the way.</source>
        <translation>„%1“ müsste geändert werden, aber sein Markup steht im Weg.</translation>
    </message>
    <message>
        <source>Written here, this move would be read as a move of another line.</source>
        <translation>An dieser Stelle würde dieser Zug als Zug einer anderen Variante gelesen.</translation>
    </message>
    <message>
        <source>This position comes from the moves of a game. Play on in it, or add a diagram of it to edit.</source>
        <translation>Diese Stellung ergibt sich aus den Zügen einer Partie. Spielen Sie darin weiter oder fügen Sie zum Bearbeiten ein Diagramm davon hinzu.</translation>
    </message>
    <message>
        <source>A move cannot be added after a comment that starts with “;”.</source>
        <translation>Nach einem Kommentar, der mit „;“ beginnt, kann kein Zug hinzugefügt werden.</translation>
    </message>
    <message>
        <source>It differs from the position after its moves, which is written instead.</source>
        <translation>Es weicht von der Stellung nach seinen Zügen ab; diese wird stattdessen geschrieben.</translation>
    </message>
    <message>
        <source>PGN has only arrows and highlights, so its other marks are left out.</source>
        <translation>PGN kennt nur Pfeile und Hervorhebungen, daher werden die anderen Markierungen ausgelassen.</translation>
    </message>
    <message>
        <source>PGN of the whole post</source>
        <translation>PGN des ganzen Beitrags</translation>
    </message>
    <message>
        <source>This differs from the position after %1 at %2.</source>
        <translation>Dies weicht auf %2 von der Stellung nach %1 ab.</translation>
    </message>
    <message>
        <source>Correct the pieces</source>
        <translation>Figuren korrigieren</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Stellung</translation>
    </message>
    <message>
        <source>These pictures stand inside a line, and are only named: %1</source>
        <translation>Diese Bilder stehen innerhalb einer Zeile und werden nur mit Namen genannt: %1</translation>
    </message>
    <message>
        <source>The move was written as a variation. Should it take the place of the old one?</source>
        <translation>Der Zug wurde als Variante geschrieben. Soll er den alten ersetzen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>The picture could not be encoded.</source>
        <translation>Das Bild konnte nicht kodiert werden.</translation>
    </message>
    <message>
        <source>Diagram &amp;here</source>
        <translation>Diagramm &amp;hier</translation>
    </message>
    <message>
        <source>&amp;Insert the moves up to here</source>
        <translation>Züge bis hierher &amp;einfügen</translation>
    </message>
    <message>
        <source>Insert this &amp;variation</source>
        <translation>Diese &amp;Variante einfügen</translation>
    </message>
    <message>
        <source>&amp;Tick this position</source>
        <translation>Diese Stellung &amp;abhaken</translation>
    </message>
    <message>
        <source>Insert…</source>
        <translation>Einfügen…</translation>
    </message>
    <message>
        <source>Chooses a part of the game for the post. Enter inserts at once.</source>
        <translation>Wählt einen Teil der Partie für den Beitrag. Die Eingabetaste fügt sofort ein.</translation>
    </message>
    <message>
        <source>GIF…</source>
        <translation>GIF…</translation>
    </message>
    <message>
        <source>Saves this line of the game as an animation.</source>
        <translation>Speichert diese Zugfolge der Partie als Animation.</translation>
    </message>
    <message>
        <source>Inserted. F7 shows the post. Diagrams in it: %1</source>
        <translation>Eingefügt. F7 zeigt den Beitrag. Diagramme darin: %1</translation>
    </message>
    <message>
        <source>It is in the post, with these warnings:</source>
        <translation>Es steht im Beitrag, mit diesen Warnungen:</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>F&amp;ormat</translation>
    </message>
    <message>
        <source>This diagram holds variations that the board does not show.</source>
        <translation>Dieses Diagramm enthält Varianten, die das Brett nicht zeigt.</translation>
    </message>
    <message>
        <source>Open it as a game</source>
        <translation>Als Partie öffnen</translation>
    </message>
    <message>
        <source>Show the &amp;game</source>
        <translation>&amp;Partie anzeigen</translation>
    </message>
    <message>
        <source>Shows the game that you have opened. F7 switches.</source>
        <translation>Zeigt die geöffnete Partie. F7 schaltet um.</translation>
    </message>
    <message>
        <source>Open this diagram as a ga&amp;me</source>
        <translation>Dieses Diagra&amp;mm als Partie öffnen</translation>
    </message>
    <message>
        <source>&amp;Branch: play another move instead</source>
        <translation>&amp;Verzweigen: stattdessen einen anderen Zug spielen</translation>
    </message>
    <message>
        <source>Play the variation&apos;s first move. Escape cancels.</source>
        <translation>Spielen Sie den ersten Zug der Variante. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Play the moves on the board.</source>
        <translation>Spielen Sie die Züge auf dem Brett.</translation>
    </message>
    <message>
        <source>&amp;Delete this move and those written with it</source>
        <translation>Diesen Zug und die mit ihm geschriebenen &amp;löschen</translation>
    </message>
    <message>
        <source>These moves are inside a diagram. Delete them in its caption or in the text pane.</source>
        <translation>Diese Züge stehen in einem Diagramm. Löschen Sie sie in seiner Beschriftung oder im Textbereich.</translation>
    </message>
    <message>
        <source>This markup cannot show a part of a board with its own coordinates, but a picture can.</source>
        <translation>Dieses Markup kann keinen Brettausschnitt mit dessen eigenen Koordinaten zeigen, ein Bild aber schon.</translation>
    </message>
    <message>
        <source>Export that part…</source>
        <translation>Diesen Ausschnitt exportieren…</translation>
    </message>
    <message>
        <source>Make the board smaller</source>
        <translation>Das Brett verkleinern</translation>
    </message>
    <message>
        <source>There is no diagram in what was pasted. Plain text goes on the page or in the text pane.</source>
        <translation>Das Eingefügte enthält kein Diagramm. Reiner Text gehört auf die Seite oder in den Textbereich.</translation>
    </message>
    <message>
        <source>&amp;Bold</source>
        <translation>&amp;Fett</translation>
    </message>
    <message>
        <source>&amp;Italic</source>
        <translation>&amp;Kursiv</translation>
    </message>
    <message>
        <source>Lin&amp;k…</source>
        <translation>L&amp;ink…</translation>
    </message>
    <message>
        <source>&amp;List</source>
        <translation>&amp;Liste</translation>
    </message>
    <message>
        <source>&amp;Numbered list</source>
        <translation>&amp;Nummerierte Liste</translation>
    </message>
    <message>
        <source>&amp;Quotation</source>
        <translation>&amp;Zitat</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>&amp;Verbergen</translation>
    </message>
    <message>
        <source>Hides the selected words and diagrams until a reader opens them, as for a solution.</source>
        <translation>Verbirgt die markierten Wörter und Diagramme, bis ein Leser sie öffnet, etwa für eine Lösung.</translation>
    </message>
    <message>
        <source>Heading &amp;1</source>
        <translation>Überschrift &amp;1</translation>
    </message>
    <message>
        <source>Heading &amp;2</source>
        <translation>Überschrift &amp;2</translation>
    </message>
    <message>
        <source>Heading &amp;3</source>
        <translation>Überschrift &amp;3</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>&amp;Paragraph</source>
        <translation>&amp;Absatz</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tabelle</translation>
    </message>
    <message>
        <source>Columns: %1</source>
        <translation>Spalten: %1</translation>
    </message>
    <message>
        <source>%1 is on for what you type next.</source>
        <translation>%1 gilt für das, was Sie als Nächstes tippen.</translation>
    </message>
    <message>
        <source>Address, or nothing to remove the link</source>
        <translation>Adresse, oder nichts, um den Link zu entfernen</translation>
    </message>
    <message>
        <source>Shows the whole text as readers will see it, to write on. F5 switches.</source>
        <translation>Zeigt den ganzen Text, wie Leser ihn sehen, zum Schreiben. F5 schaltet um.</translation>
    </message>
    <message>
        <source>Text pan&amp;e</source>
        <translation>T&amp;extbereich</translation>
    </message>
    <message>
        <source>Moves of the post</source>
        <translation>Züge des Beitrags</translation>
    </message>
    <message>
        <source>This post is for</source>
        <translation>Dieser Beitrag ist für</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>The picture will be kept beside the post, which has to be saved first.</source>
        <translation>Das Bild wird neben dem Beitrag abgelegt, der dafür zuerst gespeichert werden muss.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>The picture holds no board, and is saved as %1. Upload it with the post.</source>
        <translation>Das Bild enthält kein Brett und wurde als %1 gespeichert. Laden Sie es mit dem Beitrag hoch.</translation>
    </message>
    <message>
        <source>Black has %1 (territory %2, dead stones %3).</source>
        <translation>Schwarz hat %1 (Gebiet %2, tote Steine %3).</translation>
    </message>
    <message>
        <source>White has %1 (territory %2, dead stones %3).</source>
        <translation>Weiß hat %1 (Gebiet %2, tote Steine %3).</translation>
    </message>
    <message>
        <source>%1 cannot express that here. The text pane shows the markup.</source>
        <translation>%1 kann das hier nicht ausdrücken. Der Textbereich zeigt das Markup.</translation>
    </message>
    <message>
        <source>%1 has no markup for that.</source>
        <translation>%1 hat dafür kein Markup.</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Part of that is hidden, and %1 cannot hide text. Copy what is inside it.</source>
        <translation>Ein Teil davon ist verborgen, und %1 kann keinen Text verbergen. Kopieren Sie seinen Inhalt.</translation>
    </message>
    <message>
        <source>A forum</source>
        <translation>Ein Forum</translation>
    </message>
    <message>
        <source>Sensei&apos;s Library</source>
        <translation>Sensei&apos;s Library</translation>
    </message>
    <message>
        <source>Wikipedia</source>
        <translation>Wikipedia</translation>
    </message>
    <message>
        <source>A web page</source>
        <translation>Eine Webseite</translation>
    </message>
    <message>
        <source>White castles</source>
        <translation>Weiß rochiert</translation>
    </message>
    <message>
        <source>Black castles</source>
        <translation>Schwarz rochiert</translation>
    </message>
    <message>
        <source>short</source>
        <translation>kurz</translation>
    </message>
    <message>
        <source>long</source>
        <translation>lang</translation>
    </message>
    <message>
        <source>Type here</source>
        <translation>Hier tippen</translation>
    </message>
    <message>
        <source>Leave the failing lines out of the solutions.</source>
        <translation>Die Fehlversuche in den Lösungen weglassen.</translation>
    </message>
    <message>
        <source>Add a line for a name.</source>
        <translation>Eine Zeile für den Namen hinzufügen.</translation>
    </message>
    <message>
        <source>Add this many ruled lines under each problem.</source>
        <translation>So viele Schreiblinien unter jede Aufgabe setzen.</translation>
    </message>
    <message>
        <source>Also list the problems, as a handout would print them.</source>
        <translation>Auch die Aufgaben auflisten, wie ein Aufgabenblatt sie drucken würde.</translation>
    </message>
    <message>
        <source>Only the problems with a rating from A to B.</source>
        <translation>Nur die Aufgaben mit einer Wertung von A bis B.</translation>
    </message>
    <message>
        <source>Only the problems with this theme, such as fork.</source>
        <translation>Nur die Aufgaben mit diesem Thema, etwa fork.</translation>
    </message>
    <message>
        <source>At most this many games or problems.</source>
        <translation>Höchstens so viele Partien oder Aufgaben.</translation>
    </message>
    <message>
        <source>%1 has no problem with that rating and theme.</source>
        <translation>%1 hat keine Aufgabe mit dieser Wertung und diesem Thema.</translation>
    </message>
    <message>
        <source>Problem %1: %2</source>
        <translation>Aufgabe %1: %2</translation>
    </message>
    <message>
        <source>Have this UCI engine, such as stockfish, check each chess problem.</source>
        <translation>Jede Schachaufgabe von dieser UCI-Engine, etwa stockfish, prüfen lassen.</translation>
    </message>
    <message>
        <source>That cannot be marked here. Change the words round it in the text.</source>
        <translation>Das lässt sich hier nicht markieren. Ändern Sie die Wörter darum im Text.</translation>
    </message>
    <message>
        <source>In a game record, only a line of moves can be marked, as the solution or a failure.</source>
        <translation>In einer Partiedatei lässt sich nur eine Zugfolge markieren, als Lösung oder Fehlversuch.</translation>
    </message>
    <message>
        <source>Mark a problem</source>
        <translation>Aufgabe markieren</translation>
    </message>
    <message>
        <source>Edit the question</source>
        <translation>Frage bearbeiten</translation>
    </message>
    <message>
        <source>The solution %1 does not draw (%2).</source>
        <translation>Die Lösung %1 hält nicht remis (%2).</translation>
    </message>
    <message>
        <source>The solution %1 does not win (%2).</source>
        <translation>Die Lösung %1 gewinnt nicht (%2).</translation>
    </message>
    <message>
        <source>%1 does.</source>
        <translation>%1 schafft es.</translation>
    </message>
    <message>
        <source>The mate is shorter than stated: %1 mates in %2, not in %3.</source>
        <translation>Das Matt ist kürzer als angegeben: %1 setzt in %2 matt, nicht in %3.</translation>
    </message>
    <message>
        <source>The mate is longer than stated: %1 mates in %2, not in %3.</source>
        <translation>Das Matt ist länger als angegeben: %1 setzt in %2 matt, nicht in %3.</translation>
    </message>
    <message>
        <source>The engine finds no mate in %1 after %2.</source>
        <translation>Die Engine findet nach %2 kein Matt in %1.</translation>
    </message>
    <message>
        <source>Another first move is as good as %1 (%2): %3 (%4).</source>
        <translation>Ein anderer erster Zug ist so gut wie %1 (%2): %3 (%4).</translation>
    </message>
    <message>
        <source>The solution does not draw after %1 (%2).</source>
        <translation>Die Lösung hält nach %1 nicht remis (%2).</translation>
    </message>
    <message>
        <source>The solution does not win after %1 (%2).</source>
        <translation>Die Lösung gewinnt nach %1 nicht (%2).</translation>
    </message>
    <message>
        <source>The position is impossible. %1</source>
        <translation>Die Stellung ist unmöglich. %1</translation>
    </message>
    <message>
        <source>The side to move has no legal move.</source>
        <translation>Die Seite am Zug hat keinen erlaubten Zug.</translation>
    </message>
    <message>
        <source>No chess engine was found. Install Stockfish, or choose another UCI engine.</source>
        <translation>Es wurde keine Schach-Engine gefunden. Installieren Sie Stockfish oder wählen Sie eine andere UCI-Engine.</translation>
    </message>
    <message>
        <source>The engine %1 was not found.</source>
        <translation>Die Engine %1 wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>It cannot be started.</source>
        <translation>Sie lässt sich nicht starten.</translation>
    </message>
    <message>
        <source>The engine %1 failed: %2</source>
        <translation>Die Engine %1 hat versagt: %2</translation>
    </message>
    <message>
        <source>It does not answer as a UCI engine should.</source>
        <translation>Sie antwortet nicht wie eine UCI-Engine.</translation>
    </message>
    <message>
        <source>It has stopped.</source>
        <translation>Sie hat sich beendet.</translation>
    </message>
    <message>
        <source>It gave no legal move with a score.</source>
        <translation>Sie hat keinen erlaubten Zug mit Bewertung genannt.</translation>
    </message>
    <message>
        <source>Save its first 100,000 rows as a file of their own.</source>
        <translation>Speichern Sie die ersten 100.000 Zeilen als eigene Datei.</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Fehlversuch</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Anmerkung</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>korrekt</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Lowest rating</source>
        <translation>Niedrigste Wertung</translation>
    </message>
    <message>
        <source>Highest rating</source>
        <translation>Höchste Wertung</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Motif</source>
        <translation>Motiv</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>This starts a &amp;problem</source>
        <translation>Beginnt eine &amp;Aufgabe</translation>
    </message>
    <message>
        <source>This is its &amp;solution</source>
        <translation>Ist ihre &amp;Lösung</translation>
    </message>
    <message>
        <source>This is a &amp;failure</source>
        <translation>Ist ein &amp;Fehlversuch</translation>
    </message>
    <message>
        <source>Edit the &amp;question…</source>
        <translation>F&amp;rage bearbeiten…</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>In their own order</source>
        <translation>In eigener Reihenfolge</translation>
    </message>
    <message>
        <source>Easiest first</source>
        <translation>Leichteste zuerst</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>&amp;Earlier</source>
        <translation>Frü&amp;her</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Später</translation>
    </message>
    <message>
        <source>Check &amp;this one</source>
        <translation>&amp;Diese prüfen</translation>
    </message>
    <message>
        <source>Has a chess engine check that the solution works, and is the only one.</source>
        <translation>Lässt eine Schach-Engine prüfen, ob die Lösung stimmt und die einzige ist.</translation>
    </message>
    <message>
        <source>Check &amp;all</source>
        <translation>Alle &amp;prüfen</translation>
    </message>
    <message>
        <source>En&amp;gine…</source>
        <translation>En&amp;gine…</translation>
    </message>
    <message>
        <source>Problems: %1. Doubtful: %2.</source>
        <translation>Aufgaben: %1. Zweifelhaft: %2.</translation>
    </message>
    <message>
        <source>There are more than these.</source>
        <translation>Es gibt noch mehr.</translation>
    </message>
    <message>
        <source>The engine is checking the problems.</source>
        <translation>Die Engine prüft die Aufgaben.</translation>
    </message>
    <message>
        <source>Checked: %1. Faulty: %2.</source>
        <translation>Geprüft: %1. Fehlerhaft: %2.</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Choose a UCI engine</source>
        <translation>UCI-Engine wählen</translation>
    </message>
    <message>
        <source>In a &amp;handout</source>
        <translation>Auf einem Auf&amp;gabenblatt</translation>
    </message>
    <message>
        <source>Show the &amp;engine&apos;s best lines</source>
        <translation>Beste Varianten der En&amp;gine zeigen</translation>
    </message>
    <message>
        <source>Asks a chess engine about the position on the board.</source>
        <translation>Fragt eine Schach-Engine zur Stellung auf dem Brett.</translation>
    </message>
    <message>
        <source>Choose the chess en&amp;gine…</source>
        <translation>Schach-Engine w&amp;ählen…</translation>
    </message>
    <message>
        <source>Choose an engine…</source>
        <translation>Engine wählen…</translation>
    </message>
    <message>
        <source>The engine needs a position of orthodox chess on the board.</source>
        <translation>Die Engine braucht eine Stellung des gewöhnlichen Schachs auf dem Brett.</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>%1 schreiben</translation>
    </message>
    <message>
        <source>The engine&apos;s best lines. Enter writes the first into the text.</source>
        <translation>Die besten Varianten der Engine. Die Eingabetaste schreibt die erste in den Text.</translation>
    </message>
    <message>
        <source>The text has this line already.</source>
        <translation>Der Text enthält diese Variante schon.</translation>
    </message>
    <message>
        <source>Write a line</source>
        <translation>Variante schreiben</translation>
    </message>
    <message>
        <source>&amp;Handout…</source>
        <translation>Aufgaben&amp;blatt…</translation>
    </message>
    <message>
        <source>Prints the diagrams as problems, with their solutions.</source>
        <translation>Druckt die Diagramme als Aufgaben mit ihren Lösungen.</translation>
    </message>
    <message>
        <source>None of the listed games can be shown.</source>
        <translation>Keine der aufgelisteten Partien lässt sich zeigen.</translation>
    </message>
    <message>
        <source>A handout prints it as a problem.</source>
        <translation>Ein Aufgabenblatt druckt es als Aufgabe.</translation>
    </message>
    <message>
        <source>A handout prints it as the solution.</source>
        <translation>Ein Aufgabenblatt druckt es als Lösung.</translation>
    </message>
    <message>
        <source>A handout prints it as a failure.</source>
        <translation>Ein Aufgabenblatt druckt es als Fehlversuch.</translation>
    </message>
    <message>
        <source>A pawn stands on %1.</source>
        <translation>Ein Bauer steht auf %1.</translation>
    </message>
    <message>
        <source>Each side needs exactly one king.</source>
        <translation>Jede Seite braucht genau einen König.</translation>
    </message>
    <message>
        <source>White has more pieces than its pawns could have become.</source>
        <translation>Weiß hat mehr Figuren, als aus seinen Bauern hätten werden können.</translation>
    </message>
    <message>
        <source>Black has more pieces than its pawns could have become.</source>
        <translation>Schwarz hat mehr Figuren, als aus seinen Bauern hätten werden können.</translation>
    </message>
    <message>
        <source>No move can give check with three pieces.</source>
        <translation>Kein Zug kann mit drei Figuren Schach geben.</translation>
    </message>
    <message>
        <source>The question names a move, which may give the answer away.</source>
        <translation>Die Frage nennt einen Zug, der die Antwort verraten könnte.</translation>
    </message>
    <message>
        <source>Nothing says who is to play.</source>
        <translation>Nichts sagt, wer am Zug ist.</translation>
    </message>
    <message>
        <source>The question and the solution differ on who is to play.</source>
        <translation>Frage und Lösung widersprechen sich darin, wer am Zug ist.</translation>
    </message>
    <message>
        <source>The diagram has the other side to play.</source>
        <translation>Im Diagramm ist die andere Seite am Zug.</translation>
    </message>
    <message>
        <source>It has no solution.</source>
        <translation>Sie hat keine Lösung.</translation>
    </message>
    <message>
        <source>Every line is marked as failing.</source>
        <translation>Jede Zugfolge ist als falsch markiert.</translation>
    </message>
    <message>
        <source>Its solution may not be meant as one.</source>
        <translation>Ihre Lösung ist vielleicht nicht als solche gemeint.</translation>
    </message>
    <message>
        <source>Nothing says which of its lines is the solution.</source>
        <translation>Nichts sagt, welche ihrer Zugfolgen die Lösung ist.</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>There is no problem before this diagram.</source>
        <translation>Vor diesem Diagramm steht keine Aufgabe.</translation>
    </message>
    <message>
        <source>These words would not be read as this problem&apos;s question. Write them in the text instead.</source>
        <translation>Diese Wörter würden nicht als Frage dieser Aufgabe gelesen. Schreiben Sie sie stattdessen in den Text.</translation>
    </message>
    <message>
        <source>Only its first %1 lines are read.</source>
        <translation>Nur ihre ersten %1 Zugfolgen werden gelesen.</translation>
    </message>
    <message>
        <source>“%1” is not a chess position.</source>
        <translation>„%1“ ist keine Schachstellung.</translation>
    </message>
    <message>
        <source>Spreadsheet of chess problems</source>
        <translation>Tabelle mit Schachaufgaben</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>Aufgabenblatt</translation>
    </message>
    <message>
        <source>Columns and rows</source>
        <translation>Spalten und Zeilen</translation>
    </message>
    <message>
        <source>Lines for answers</source>
        <translation>Linien für Antworten</translation>
    </message>
    <message>
        <source>Line for a name</source>
        <translation>Zeile für den Namen</translation>
    </message>
    <message>
        <source>Show failing lines</source>
        <translation>Fehlversuche zeigen</translation>
    </message>
    <message>
        <source>Crop to the area with stones</source>
        <translation>Auf den Bereich mit Steinen zuschneiden</translation>
    </message>
    <message>
        <source>No problem is chosen.</source>
        <translation>Keine Aufgabe ist gewählt.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Nothing says where the question ends.</source>
        <translation>Es ist nicht erkennbar, wo die Frage endet.</translation>
    </message>
    <message>
        <source>A .html, .docx, .epub or .md file holds the whole post.</source>
        <translation>Eine .html-, .docx-, .epub- oder .md-Datei enthält den ganzen Beitrag.</translation>
    </message>
    <message>
        <source>The pages of a whole post.</source>
        <translation>Die Seiten eines ganzen Beitrags.</translation>
    </message>
    <message>
        <source>Columns of text on those pages.</source>
        <translation>Textspalten auf diesen Seiten.</translation>
    </message>
    <message>
        <source>The font of a whole post&apos;s text.</source>
        <translation>Die Textschrift eines ganzen Beitrags.</translation>
    </message>
    <message>
        <source>Show pieces in place of their letters in chess moves.</source>
        <translation>In Schachzügen Figuren statt ihrer Buchstaben zeigen.</translation>
    </message>
    <message>
        <source>Give a web page a board that steps through the moves.</source>
        <translation>Einer Webseite ein Brett zum Nachspielen der Züge geben.</translation>
    </message>
    <message>
        <source>Show Go moves from 100 on as their last two digits.</source>
        <translation>Go-Züge ab 100 mit ihren letzten zwei Ziffern zeigen.</translation>
    </message>
    <message>
        <source>--%1 is for these files: %2</source>
        <translation>--%1 gilt für diese Dateien: %2</translation>
    </message>
    <message>
        <source>The font “%1” is not installed, so the text is set in %2.</source>
        <translation>Die Schrift „%1“ ist nicht installiert, daher wird der Text in %2 gesetzt.</translation>
    </message>
    <message>
        <source>Publish…</source>
        <translation>Veröffentlichen…</translation>
    </message>
    <message>
        <source>Makes an article of the game: PDF, Word, e-book or web page.</source>
        <translation>Macht aus der Partie einen Artikel: PDF, Word, E-Book oder Webseite.</translation>
    </message>
    <message>
        <source>&amp;All %1 listed games</source>
        <translation>&amp;Alle %1 aufgeführten Partien</translation>
    </message>
    <message>
        <source>&amp;This game</source>
        <translation>&amp;Diese Partie</translation>
    </message>
    <message>
        <source>&amp;Label this point…</source>
        <translation>Diesen Punkt besc&amp;hriften…</translation>
    </message>
    <message>
        <source>Point at the board first, or move its cursor there.</source>
        <translation>Zeigen Sie zuerst auf das Brett oder bewegen Sie seinen Cursor dorthin.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>Up to three characters:</source>
        <translation>Bis zu drei Zeichen:</translation>
    </message>
    <message>
        <source>A label has up to three characters.</source>
        <translation>Eine Beschriftung hat bis zu drei Zeichen.</translation>
    </message>
    <message>
        <source>Moves %1 to %2, Black first: %3.</source>
        <translation>Züge %1 bis %2, Schwarz zuerst: %3.</translation>
    </message>
    <message>
        <source>Moves %1 to %2, White first: %3.</source>
        <translation>Züge %1 bis %2, Weiß zuerst: %3.</translation>
    </message>
    <message>
        <source>Black %1</source>
        <translation>Schwarz %1</translation>
    </message>
    <message>
        <source>White %1</source>
        <translation>Weiß %1</translation>
    </message>
    <message>
        <source>FEN in an element or shortcode</source>
        <translation>FEN in einem Element oder Shortcode</translation>
    </message>
    <message>
        <source>Black and white stones, without spaces in the list</source>
        <translation>Schwarze und weiße Steine, ohne Leerzeichen in der Liste</translation>
    </message>
    <message>
        <source>Moves, from that number and colour</source>
        <translation>Züge, ab dieser Nummer und Farbe</translation>
    </message>
    <message>
        <source>Marked stones</source>
        <translation>Markierte Steine</translation>
    </message>
    <message>
        <source>Empties the board, which otherwise runs on from the last diagram</source>
        <translation>Leert das Brett, das sonst vom letzten Diagramm übernommen wird</translation>
    </message>
    <message>
        <source>Go board in plain text</source>
        <translation>Go-Brett als reiner Text</translation>
    </message>
    <message>
        <source>Chess board in plain text</source>
        <translation>Schachbrett als reiner Text</translation>
    </message>
    <message>
        <source>A psgo board has a size of up to 19, and corners such as “{(1,1)(9,6)}”.</source>
        <translation>Ein psgo-Brett hat eine Größe bis 19 und Ecken wie „{(1,1)(9,6)}“.</translation>
    </message>
    <message>
        <source>An argument of “%1” is missing.</source>
        <translation>Ein Argument von „%1“ fehlt.</translation>
    </message>
    <message>
        <source>A stone</source>
        <translation>Ein Stein</translation>
    </message>
    <message>
        <source>The next move; \setcounter{gomove}{0} makes it move 1</source>
        <translation>Der nächste Zug; mit \setcounter{gomove}{0} ist es Zug 1</translation>
    </message>
    <message>
        <source>SGF in a viewer&apos;s element</source>
        <translation>SGF im Element eines Betrachters</translation>
    </message>
    <message>
        <source>SGF in an element cannot hold “&lt;” or the element&apos;s quotation marks.</source>
        <translation>SGF in einem Element kann weder „&lt;“ noch die Anführungszeichen des Elements enthalten.</translation>
    </message>
    <message>
        <source>commentary by %1</source>
        <translation>kommentiert von %1</translation>
    </message>
    <message>
        <source>%1 has boards of at most %2 lines; the rest is cut off.</source>
        <translation>%1 hat Bretter mit höchstens %2 Linien; der Rest wird abgeschnitten.</translation>
    </message>
    <message>
        <source>%1 has only square boards, and shows an edge wherever the board ends.</source>
        <translation>%1 hat nur quadratische Bretter und zeigt überall dort einen Rand, wo das Brett endet.</translation>
    </message>
    <message>
        <source>%1 has no such symbol.</source>
        <translation>%1 hat kein solches Symbol.</translation>
    </message>
    <message>
        <source>%1 has no such lines or links.</source>
        <translation>%1 hat keine solchen Linien oder Links.</translation>
    </message>
    <message>
        <source>%1 shows no coordinates.</source>
        <translation>%1 zeigt keine Koordinaten.</translation>
    </message>
    <message>
        <source>%1 has no caption: “%2”.</source>
        <translation>%1 hat keine Bildunterschrift: „%2“.</translation>
    </message>
    <message>
        <source>The board comes from \%1, whose arguments cannot hold this change.</source>
        <translation>Das Brett stammt aus \%1, dessen Argumente diese Änderung nicht aufnehmen können.</translation>
    </message>
    <message>
        <source>Tygem game record</source>
        <translation>Tygem-Partieaufzeichnung</translation>
    </message>
    <message>
        <source>WBaduk game record</source>
        <translation>WBaduk-Partieaufzeichnung</translation>
    </message>
    <message>
        <source>Dia. %1</source>
        <translation>Dia. %1</translation>
    </message>
    <message>
        <source>instead of %1 in %2</source>
        <translation>statt %1 in %2</translation>
    </message>
    <message>
        <source>instead of %1</source>
        <translation>statt %1</translation>
    </message>
    <message>
        <source>See %1.</source>
        <translation>Siehe %1.</translation>
    </message>
    <message>
        <source>handicap %1</source>
        <translation>Vorgabe %1</translation>
    </message>
    <message>
        <source>komi %L1</source>
        <translation>Komi %L1</translation>
    </message>
    <message>
        <source>The size of the board must be from 2 to %1.</source>
        <translation>Die Brettgröße muss zwischen 2 und %1 liegen.</translation>
    </message>
    <message>
        <source>Move %1 is off the board.</source>
        <translation>Zug %1 liegt außerhalb des Bretts.</translation>
    </message>
    <message>
        <source>Move %1, at %2, is illegal.</source>
        <translation>Zug %1 auf %2 ist nicht erlaubt.</translation>
    </message>
    <message>
        <source>“%1” is not a move.</source>
        <translation>„%1“ ist kein Zug.</translation>
    </message>
    <message>
        <source>The figures and marks of this record are not read.</source>
        <translation>Die Figuren und Markierungen dieser Aufzeichnung werden nicht gelesen.</translation>
    </message>
    <message>
        <source>PandaNet game record</source>
        <translation>PandaNet-Partieaufzeichnung</translation>
    </message>
    <message>
        <source>Whole post as a page that plays</source>
        <translation>Ganzer Beitrag als Seite zum Nachspielen</translation>
    </message>
    <message>
        <source>Figurines in the moves</source>
        <translation>Figurinen in den Zügen</translation>
    </message>
    <message>
        <source>Two digits for moves from 100</source>
        <translation>Zwei Ziffern für Züge ab 100</translation>
    </message>
    <message>
        <source>Text font</source>
        <translation>Textschrift</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Seite %1</translation>
    </message>
    <message>
        <source>One file, with a board that shows each move you click.</source>
        <translation>Eine Datei, mit einem Brett, das jeden angeklickten Zug zeigt.</translation>
    </message>
    <message>
        <source>Article</source>
        <translation>Artikel</translation>
    </message>
    <message>
        <source>Magazine</source>
        <translation>Zeitschrift</translation>
    </message>
    <message>
        <source>There is not enough memory for a file of this size.</source>
        <translation>Für eine Datei dieser Größe reicht der Speicher nicht.</translation>
    </message>
    <message>
        <source>Whole post as a Word file</source>
        <translation>Ganzer Beitrag als Word-Datei</translation>
    </message>
    <message>
        <source>Whole post as an e-book</source>
        <translation>Ganzer Beitrag als E-Book</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Close the board</source>
        <translation>Brett schließen</translation>
    </message>
    <message>
        <source>Solve it</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Sie sind am Zug</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Richtig!</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal versuchen</translation>
    </message>
    <message>
        <source>%1 has a board in plain text. Convert it to a diagram first.</source>
        <translation>%1 enthält ein Brett als reinen Text. Wandeln Sie es zuerst in ein Diagramm um.</translation>
    </message>
</context>
</TS>
