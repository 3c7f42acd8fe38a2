<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en_GB">
<context>
    <name>Tr</name>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Utilisation&#xa0;: %1</translation>
    </message>
    <message>
        <source>a whole number of at least %1</source>
        <translation>un entier supérieur ou égal à %1</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un entier de %1 à %2</translation>
    </message>
    <message>
        <source>two numbers, such as %1</source>
        <translation>deux nombres, par exemple %1</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>%1 est obligatoire.</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be used together.</source>
        <translation>%1 et %2 sont incompatibles.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>Argument inattendu «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. Expected: %3.</source>
        <translation>%1 ne peut pas valoir «&#xa0;%2&#xa0;». Attendu&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Print the diagrams as JSON.</source>
        <translation>Afficher les diagrammes en JSON.</translation>
    </message>
    <message>
        <source>Print the diagrams in another format.</source>
        <translation>Afficher les diagrammes dans un autre format.</translation>
    </message>
    <message>
        <source>Draw the diagrams as images, pages or an animation.</source>
        <translation>Dessiner les diagrammes sous forme d’images, de pages ou d’animation.</translation>
    </message>
    <message>
        <source>Boardmark edits Go and chess diagrams.</source>
        <translation>Boardmark est un éditeur de diagrammes de go et d’échecs.</translation>
    </message>
    <message>
        <source>Open the editor.</source>
        <translation>Ouvrir l’éditeur.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Afficher la version.</translation>
    </message>
    <message>
        <source>Each command has its own --help. A FILE of - is standard input.</source>
        <translation>Chaque commande a son propre --help. Si FILE vaut -, l’entrée standard est lue.</translation>
    </message>
    <message>
        <source>“%1” is not a command, an option or a file. See boardmark --help.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni une commande, ni une option, ni un fichier. Voir boardmark --help.</translation>
    </message>
    <message>
        <source>The editor needs a display. See boardmark --help for what works without one.</source>
        <translation>L’éditeur nécessite un affichage graphique. Voir boardmark --help pour ce qui fonctionne sans.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Impossible d’écrire dans %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>la sortie standard</translation>
    </message>
    <message>
        <source>Only this diagram.</source>
        <translation>Ce diagramme seulement.</translation>
    </message>
    <message>
        <source>The size of a point or square in pixels.</source>
        <translation>La taille d’une intersection ou d’une case en pixels.</translation>
    </message>
    <message>
        <source>The width of the image in pixels.</source>
        <translation>La largeur de l’image en pixels.</translation>
    </message>
    <message>
        <source>The width of the image in millimetres.</source>
        <translation>La largeur de l’image en millimètres.</translation>
    </message>
    <message>
        <source>A folder of your own chess pieces.</source>
        <translation>Un dossier contenant vos propres pièces d’échecs.</translation>
    </message>
    <message>
        <source>Leave out the background.</source>
        <translation>Omettre le fond.</translation>
    </message>
    <message>
        <source>Leave out captions.</source>
        <translation>Omettre les légendes.</translation>
    </message>
    <message>
        <source>Show or hide coordinates, whatever the diagram says.</source>
        <translation>Afficher ou masquer les coordonnées, quoi qu’indique le diagramme.</translation>
    </message>
    <message>
        <source>Write the text in an SVG as outlines.</source>
        <translation>Vectoriser le texte d’un SVG.</translation>
    </message>
    <message>
        <source>Do not store the diagram&apos;s markup in a PNG or SVG.</source>
        <translation>Ne pas stocker le code du diagramme dans un PNG ou un SVG.</translation>
    </message>
    <message>
        <source>Milliseconds between the frames of a GIF.</source>
        <translation>Millisecondes entre les images d’un GIF.</translation>
    </message>
    <message>
        <source>Lay a PDF out as pages of numbered diagrams.</source>
        <translation>Composer un PDF en pages de diagrammes numérotés.</translation>
    </message>
    <message>
        <source>The worksheet&apos;s title.</source>
        <translation>Le titre de la fiche d’exercices.</translation>
    </message>
    <message>
        <source>Columns and rows of diagrams on a page.</source>
        <translation>Colonnes et lignes de diagrammes par page.</translation>
    </message>
    <message>
        <source>%1 has no pieces named like wK.svg or Chess_klt45.svg.</source>
        <translation>%1 ne contient aucune pièce nommée comme wK.svg ou Chess_klt45.svg.</translation>
    </message>
    <message>
        <source>%1 has several diagrams. Choose one with --diagram N, or put {n} in the output&apos;s name to write them all.</source>
        <translation>%1 contient plusieurs diagrammes. Choisissez-en un avec --diagram N, ou mettez {n} dans le nom de sortie pour tous les écrire.</translation>
    </message>
    <message>
        <source>Read the file in this encoding instead of detecting it.</source>
        <translation>Lire le fichier dans cet encodage au lieu de le détecter.</translation>
    </message>
    <message>
        <source>The line of play; 1 is the main line.</source>
        <translation>La variante&#xa0;; 1 est la ligne principale.</translation>
    </message>
    <message>
        <source>Start a new Go diagram every N moves.</source>
        <translation>Commencer un nouveau diagramme de go tous les N coups.</translation>
    </message>
    <message>
        <source>--%1 is for game records, and %2 is not one.</source>
        <translation>--%1 s’applique aux fichiers de partie, et %2 n’en est pas un.</translation>
    </message>
    <message>
        <source>%1 has no game %2; the last is %3.</source>
        <translation>%1 n’a pas de partie %2&#xa0;; la dernière est la %3.</translation>
    </message>
    <message>
        <source>%1 has no variation %2; the last is %3.</source>
        <translation>%1 n’a pas de variante %2&#xa0;; la dernière est la %3.</translation>
    </message>
    <message>
        <source>%1 has no move %2; the last is %3.</source>
        <translation>%1 n’a pas de coup %2&#xa0;; le dernier est le %3.</translation>
    </message>
    <message>
        <source>%1 has no diagram %2; the last is %3.</source>
        <translation>%1 n’a pas de diagramme %2&#xa0;; le dernier est le %3.</translation>
    </message>
    <message>
        <source>There is no diagram in %1.</source>
        <translation>Il n’y a aucun diagramme dans %1.</translation>
    </message>
    <message>
        <source>%1 is a game record or an image, and is never overwritten.</source>
        <translation>%1 est un fichier de partie ou une image, et n’est jamais écrasé.</translation>
    </message>
    <message>
        <source>Write to this file instead of standard output.</source>
        <translation>Écrire dans ce fichier plutôt que sur la sortie standard.</translation>
    </message>
    <message>
        <source>“%1” is not on this board.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas sur ce plateau.</translation>
    </message>
    <message>
        <source>“%1” is not a diagram symbol.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un symbole de diagramme.</translation>
    </message>
    <message>
        <source>This diagram is of the other game, and is left out.</source>
        <translation>Ce diagramme relève de l’autre jeu&#xa0;; il est omis.</translation>
    </message>
    <message>
        <source>Put a symbol on a point or square: Q16=X, 3:4=., e4=kl. May be repeated.</source>
        <translation>Placer un symbole sur une intersection ou une case&#xa0;: Q16=X, 3:4=., e4=kl. Peut être répété.</translation>
    </message>
    <message>
        <source>The diagram to edit, if not the first.</source>
        <translation>Le diagramme à modifier, si ce n’est pas le premier.</translation>
    </message>
    <message>
        <source>Change the file itself.</source>
        <translation>Modifier le fichier lui-même.</translation>
    </message>
    <message>
        <source>%1 is a game record. Convert it to a diagram first.</source>
        <translation>%1 est un fichier de partie. Convertissez-le d’abord en diagramme.</translation>
    </message>
    <message>
        <source>The text has characters that %1 cannot hold.</source>
        <translation>Le texte contient des caractères que %1 ne peut pas représenter.</translation>
    </message>
    <message>
        <source>Fail if the format cannot hold everything.</source>
        <translation>Échouer si le format ne peut pas tout représenter.</translation>
    </message>
    <message>
        <source>Write a record&apos;s comments as prose between its diagrams.</source>
        <translation>Écrire les commentaires d’une partie en texte entre ses diagrammes.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>Impossible de lire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>C’est un dossier.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation>Sa taille dépasse la limite de %1 Mio.</translation>
    </message>
    <message>
        <source>It is not a writable file.</source>
        <translation>Ce n’est pas un fichier accessible en écriture.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>Diagram %1: %2</source>
        <translation>Diagramme %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The encoding “%1” is unknown.</source>
        <translation>L’encodage «&#xa0;%1&#xa0;» est inconnu.</translation>
    </message>
    <message>
        <source>It is not a text file.</source>
        <translation>Ce n’est pas un fichier texte.</translation>
    </message>
    <message>
        <source>It is not text in %1.</source>
        <translation>Ce n’est pas du texte en %1.</translation>
    </message>
    <message>
        <source>SGF game record</source>
        <translation>Partie SGF</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>Impossible de créer le dossier %1.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Numbered move</source>
        <translation>Coup numéroté</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Rogner</translation>
    </message>
    <message>
        <source>Board edit</source>
        <translation>Modification du plateau</translation>
    </message>
    <message>
        <source>The selection does not fit there.</source>
        <translation>La sélection ne tient pas à cet endroit.</translation>
    </message>
    <message>
        <source>Move with the arrow keys, then press Space again. Escape cancels.</source>
        <translation>Déplacez-vous avec les flèches, puis appuyez de nouveau sur Espace. Échap annule.</translation>
    </message>
    <message>
        <source>The diagram was full, so the sequence goes on in a new one.</source>
        <translation>Le diagramme était plein&#xa0;: la séquence continue dans un nouveau.</translation>
    </message>
    <message>
        <source>Renumber</source>
        <translation>Renuméroter</translation>
    </message>
    <message>
        <source>Move %1 is gone. Renumber the moves after it?</source>
        <translation>Le coup %1 a été retiré. Renuméroter les coups suivants&#xa0;?</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Lien</translation>
    </message>
    <message>
        <source>Page or address (empty for no link):</source>
        <translation>Page ou adresse (vide pour aucun lien)&#xa0;:</translation>
    </message>
    <message>
        <source>New &amp;Go diagram</source>
        <translation>Nouveau diagramme de &amp;go</translation>
    </message>
    <message>
        <source>&amp;Corner</source>
        <translation>&amp;Coin</translation>
    </message>
    <message>
        <source>&amp;Side</source>
        <translation>&amp;Bord</translation>
    </message>
    <message>
        <source>&amp;Other…</source>
        <translation>&amp;Autre…</translation>
    </message>
    <message>
        <source>New c&amp;hess diagram</source>
        <translation>Nouveau diagramme d’éc&amp;hecs</translation>
    </message>
    <message>
        <source>&amp;Follow-up diagram</source>
        <translation>Su&amp;ite</translation>
    </message>
    <message>
        <source>Add a diagram</source>
        <translation>Ajouter un diagramme</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Dupliquer</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>Suppri&amp;mer</translation>
    </message>
    <message>
        <source>Delete a diagram</source>
        <translation>Supprimer un diagramme</translation>
    </message>
    <message>
        <source>&amp;Previous diagram</source>
        <translation>Diagramme &amp;précédent</translation>
    </message>
    <message>
        <source>&amp;Next diagram</source>
        <translation>Diagramme &amp;suivant</translation>
    </message>
    <message>
        <source>Move &amp;earlier</source>
        <translation>Déplacer &amp;avant</translation>
    </message>
    <message>
        <source>Move l&amp;ater</source>
        <translation>Déplacer ap&amp;rès</translation>
    </message>
    <message>
        <source>&amp;Convert to</source>
        <translation>&amp;Convertir en</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>Convertir</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>Nettoyer</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>Vers le &amp;haut</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>Vers la &amp;droite</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>Vers le &amp;bas</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>Vers la &amp;gauche</translation>
    </message>
    <message>
        <source>The board ends there.</source>
        <translation>Le plateau s’arrête là.</translation>
    </message>
    <message>
        <source>To the &amp;whole board</source>
        <translation>À &amp;tout le goban</translation>
    </message>
    <message>
        <source>&amp;Crop</source>
        <translation>&amp;Rogner</translation>
    </message>
    <message>
        <source>&amp;Rotate clockwise</source>
        <translation>&amp;Pivoter dans le sens horaire</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Pivoter</translation>
    </message>
    <message>
        <source>Only a square board can be rotated.</source>
        <translation>Seul un plateau carré peut pivoter.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Miroir</translation>
    </message>
    <message>
        <source>&amp;Mirror left and right</source>
        <translation>Miroir &amp;gauche-droite</translation>
    </message>
    <message>
        <source>Mirror &amp;top and bottom</source>
        <translation>Miroir &amp;haut-bas</translation>
    </message>
    <message>
        <source>S&amp;wap colours</source>
        <translation>&amp;Inverser les couleurs</translation>
    </message>
    <message>
        <source>Swap colours</source>
        <translation>Inverser les couleurs</translation>
    </message>
    <message>
        <source>&amp;Flip the view</source>
        <translation>Re&amp;tourner la vue</translation>
    </message>
    <message>
        <source>Flip the view</source>
        <translation>Retourner la vue</translation>
    </message>
    <message>
        <source>&amp;Start position</source>
        <translation>Position de &amp;départ</translation>
    </message>
    <message>
        <source>Start position</source>
        <translation>Position de départ</translation>
    </message>
    <message>
        <source>This board has no start position.</source>
        <translation>Cet échiquier n’a pas de position de départ.</translation>
    </message>
    <message>
        <source>C&amp;lear the board</source>
        <translation>&amp;Vider le plateau</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>&amp;Coup précédent</translation>
    </message>
    <message>
        <source>Step f&amp;orward</source>
        <translation>Coup &amp;suivant</translation>
    </message>
    <message>
        <source>&amp;Edit the caption</source>
        <translation>Modifier la &amp;légende</translation>
    </message>
    <message>
        <source>“%1” is not part of the diagram, and would be removed.</source>
        <translation>«&#xa0;%1&#xa0;» ne fait pas partie du diagramme et serait supprimé.</translation>
    </message>
    <message>
        <source>Convert anyway</source>
        <translation>Convertir quand même</translation>
    </message>
    <message>
        <source>Rewrite as a grid</source>
        <translation>Réécrire en grille</translation>
    </message>
    <message>
        <source>Reorder diagrams</source>
        <translation>Réordonner les diagrammes</translation>
    </message>
    <message>
        <source>Diagrams</source>
        <translation>Diagrammes</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>Tout &amp;sélectionner</translation>
    </message>
    <message>
        <source>Copy &amp;markup</source>
        <translation>Copier le co&amp;de</translation>
    </message>
    <message>
        <source>Copy &amp;whole text</source>
        <translation>Copier &amp;tout</translation>
    </message>
    <message>
        <source>Copied the whole text.</source>
        <translation>Tout le texte a été copié.</translation>
    </message>
    <message>
        <source>Copy a&amp;s</source>
        <translation>Copier co&amp;mme</translation>
    </message>
    <message>
        <source>Link to the lichess editor</source>
        <translation>Lien vers l’éditeur de lichess</translation>
    </message>
    <message>
        <source>Inline tile of the selected point</source>
        <translation>Tuile de l’intersection sélectionnée, à insérer dans le texte</translation>
    </message>
    <message>
        <source>Copy &amp;description</source>
        <translation>Copier &amp;la description</translation>
    </message>
    <message>
        <source>Copied a description of the position.</source>
        <translation>Une description de la position a été copiée.</translation>
    </message>
    <message>
        <source>&amp;Find and replace…</source>
        <translation>Rec&amp;hercher et remplacer…</translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translation>Rechercher le sui&amp;vant</translation>
    </message>
    <message>
        <source>Find pre&amp;vious</source>
        <translation>Rechercher le &amp;précédent</translation>
    </message>
    <message>
        <source>Copied the diagram&apos;s markup.</source>
        <translation>Le code du diagramme a été copié.</translation>
    </message>
    <message>
        <source>Copy anyway</source>
        <translation>Copier quand même</translation>
    </message>
    <message>
        <source>Copied as %1.</source>
        <translation>Copié au format&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The lichess editor has only the 8×8 board.</source>
        <translation>L’éditeur de lichess n’a que l’échiquier 8×8.</translation>
    </message>
    <message>
        <source>Select a point first.</source>
        <translation>Sélectionnez d’abord une intersection.</translation>
    </message>
    <message>
        <source>Copied the selection. It is pasted with its upper left corner at the pointer.</source>
        <translation>La sélection a été copiée. Elle sera collée avec son coin supérieur gauche sous le pointeur.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xporter…</translation>
    </message>
    <message>
        <source>Export a&amp;gain</source>
        <translation>Exporter &amp;de nouveau</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>Copy &amp;image</source>
        <translation>Copier l’&amp;image</translation>
    </message>
    <message>
        <source>Copied the image.</source>
        <translation>L’image a été copiée.</translation>
    </message>
    <message>
        <source>Copies the image. You can also drag this button into another program.</source>
        <translation>Copie l’image. Vous pouvez aussi faire glisser ce bouton vers un autre programme.</translation>
    </message>
    <message>
        <source>diagram</source>
        <translation>diagramme</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 enregistré.</translation>
    </message>
    <message>
        <source>The printer could not be used.</source>
        <translation>Impossible d’utiliser l’imprimante.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Envoyé à l’imprimante.</translation>
    </message>
    <message>
        <source>Export anyway</source>
        <translation>Exporter quand même</translation>
    </message>
    <message>
        <source>Another export is still running.</source>
        <translation>Un autre export est encore en cours.</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nouveau</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>Reopen in en&amp;coding</source>
        <translation>Rouvrir avec l’en&amp;codage</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>Vider la liste</translation>
    </message>
    <message>
        <source>Save the changes first?</source>
        <translation>Enregistrer d’abord les modifications&#xa0;?</translation>
    </message>
    <message>
        <source>The file has changed on disk.</source>
        <translation>Le fichier a été modifié sur le disque.</translation>
    </message>
    <message>
        <source>Overwrite it</source>
        <translation>L’écraser</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>Save as UTF-8</source>
        <translation>Enregistrer en UTF-8</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Enregistrer ailleurs…</translation>
    </message>
    <message>
        <source>The file is no longer on disk. Save to keep the text.</source>
        <translation>Le fichier n’est plus sur le disque. Enregistrez pour conserver le texte.</translation>
    </message>
    <message>
        <source>Keep my version</source>
        <translation>Garder ma version</translation>
    </message>
    <message>
        <source>The file changed on disk and was reloaded.</source>
        <translation>Le fichier a été modifié sur le disque et rechargé.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Move the cursor; with Shift, select a rectangle</source>
        <translation>Déplacer le curseur&#xa0;; avec Maj, sélectionner un rectangle</translation>
    </message>
    <message>
        <source>Go tools</source>
        <translation>Outils de go</translation>
    </message>
    <message>
        <source>Chess tools</source>
        <translation>Outils d’échecs</translation>
    </message>
    <message>
        <source>Forum markup in [go] tags</source>
        <translation>Code de forum entre balises [go]</translation>
    </message>
    <message>
        <source>The header: White first, coordinates, size 13, first move 21, then the caption</source>
        <translation>L’en-tête&#xa0;: Blanc commence, coordonnées, taille 13, premier coup 21, puis la légende</translation>
    </message>
    <message>
        <source>Black: plain, circle, square, triangle, cross</source>
        <translation>Noir&#xa0;: sans marque, cercle, carré, triangle, croix</translation>
    </message>
    <message>
        <source>White, in the same order</source>
        <translation>Blanc, dans le même ordre</translation>
    </message>
    <message>
        <source>An empty point, in the same order</source>
        <translation>Une intersection vide, dans le même ordre</translation>
    </message>
    <message>
        <source>Ten moves of alternating colours</source>
        <translation>Dix coups de couleurs alternées</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Lettre</translation>
    </message>
    <message>
        <source>Half stones</source>
        <translation>Demi-pierres</translation>
    </message>
    <message>
        <source>Star point</source>
        <translation>Hoshi</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>Ombrage</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Espace vierge</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Bords</translation>
    </message>
    <message>
        <source>An arrow; LN for a line; 3:5 counts from the upper left</source>
        <translation>Une flèche&#xa0;; LN pour une ligne&#xa0;; 3:5 se compte depuis le coin supérieur gauche</translation>
    </message>
    <message>
        <source>Black and white stones</source>
        <translation>Pierres noires et blanches</translation>
    </message>
    <message>
        <source>The grid by compass point, the middle, a star point</source>
        <translation>La grille par point cardinal, le milieu, un hoshi</translation>
    </message>
    <message>
        <source>Triangle, square, circle, diamond; G is an empty point</source>
        <translation>Triangle, carré, cercle, losange&#xa0;; G est une intersection vide</translation>
    </message>
    <message>
        <source>A letter or digit</source>
        <translation>Une lettre ou un chiffre</translation>
    </message>
    <message>
        <source>12 in two halves</source>
        <translation>12 en deux moitiés</translation>
    </message>
    <message>
        <source>Alignment, header, the squares from a8 to h1, footer</source>
        <translation>Alignement, en-tête, les cases de a8 à h1, légende</translation>
    </message>
    <message>
        <source>Box around a piece</source>
        <translation>Cadre autour d’une pièce</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>Ranks from the top; capitals are White, digits count empty squares</source>
        <translation>Rangées depuis le haut&#xa0;; majuscules pour les Blancs, chiffres pour le nombre de cases vides</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>&amp;Raccourcis</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Raccourcis</translation>
    </message>
    <message>
        <source>&amp;Markup cheat sheet</source>
        <translation>Aide-&amp;mémoire de la syntaxe</translation>
    </message>
    <message>
        <source>Markup cheat sheet</source>
        <translation>Aide-mémoire de la syntaxe</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>&amp;Exemples</translation>
    </message>
    <message>
        <source>PGN game record</source>
        <translation>Partie PGN</translation>
    </message>
    <message>
        <source>&amp;About Boardmark</source>
        <translation>À &amp;propos de Boardmark</translation>
    </message>
    <message>
        <source>It is free software under the MIT licence. Its translations are model-translated.</source>
        <translation>C’est un logiciel libre sous licence MIT. Ses traductions ont été produites par un modèle de langage.</translation>
    </message>
    <message>
        <source>A diagram after every move</source>
        <translation>Un diagramme après chaque coup</translation>
    </message>
    <message>
        <source>Step through the moves</source>
        <translation>Parcourir les coups</translation>
    </message>
    <message>
        <source>From move</source>
        <translation>Du coup</translation>
    </message>
    <message>
        <source>Up to move</source>
        <translation>Jusqu’au coup</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Insérer</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Diagrams to insert: %1</source>
        <translation>Diagrammes à insérer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>This text has a plain ASCII board.</source>
        <translation>Ce texte contient un plateau en ASCII brut.</translation>
    </message>
    <message>
        <source>Add it as a diagram</source>
        <translation>L’ajouter comme diagramme</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Diagram</source>
        <translation>Dia&amp;gramme</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Plateau</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>+ Go</source>
        <translation>+ Go</translation>
    </message>
    <message>
        <source>+ Chess</source>
        <translation>+ Échecs</translation>
    </message>
    <message>
        <source>Boardmark did not close properly. This is the work that was not saved.</source>
        <translation>Boardmark ne s’est pas fermé correctement. Voici le travail qui n’a pas été enregistré.</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>Chess &amp;pieces</source>
        <translation>P&amp;ièces d’échecs</translation>
    </message>
    <message>
        <source>From a folder…</source>
        <translation>Depuis un dossier…</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>The language changes when Boardmark next starts.</source>
        <translation>La langue changera au prochain démarrage de Boardmark.</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Saisie</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>This diagram has no points yet. Type its rows, or choose a size below.</source>
        <translation>Ce diagramme n’a pas encore d’intersections. Saisissez ses lignes ou choisissez une taille ci-dessous.</translation>
    </message>
    <message>
        <source>There is no diagram in this text. Paste one, or add one from the Diagram menu.</source>
        <translation>Ce texte ne contient aucun diagramme. Collez-en un, ou ajoutez-en un depuis le menu Diagramme.</translation>
    </message>
    <message>
        <source>king</source>
        <translation>roi</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>dame</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>tour</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>fou</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>cavalier</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>pion</translation>
    </message>
    <message>
        <source>chancellor</source>
        <translation>chancelier</translation>
    </message>
    <message>
        <source>archbishop</source>
        <translation>archevêque</translation>
    </message>
    <message>
        <source>unicorn</source>
        <translation>licorne</translation>
    </message>
    <message>
        <source>zebra</source>
        <translation>zèbre</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>girafe</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>éléphant</translation>
    </message>
    <message>
        <source>fool</source>
        <translation>bouffon</translation>
    </message>
    <message>
        <source>wizard</source>
        <translation>sorcier</translation>
    </message>
    <message>
        <source>champion</source>
        <translation>champion</translation>
    </message>
    <message>
        <source>mann</source>
        <translation>mann</translation>
    </message>
    <message>
        <source>inverted king</source>
        <translation>roi renversé</translation>
    </message>
    <message>
        <source>inverted queen</source>
        <translation>dame renversée</translation>
    </message>
    <message>
        <source>inverted rook</source>
        <translation>tour renversée</translation>
    </message>
    <message>
        <source>inverted bishop</source>
        <translation>fou renversé</translation>
    </message>
    <message>
        <source>inverted knight</source>
        <translation>cavalier renversé</translation>
    </message>
    <message>
        <source>inverted pawn</source>
        <translation>pion renversé</translation>
    </message>
    <message>
        <source>nightrider</source>
        <translation>noctambule</translation>
    </message>
    <message>
        <source>number</source>
        <translation>nombre</translation>
    </message>
    <message>
        <source>black cross</source>
        <translation>croix noire</translation>
    </message>
    <message>
        <source>white cross</source>
        <translation>croix blanche</translation>
    </message>
    <message>
        <source>black disc</source>
        <translation>disque noir</translation>
    </message>
    <message>
        <source>white disc</source>
        <translation>disque blanc</translation>
    </message>
    <message>
        <source>white dot</source>
        <translation>point blanc</translation>
    </message>
    <message>
        <source>arrow up and left</source>
        <translation>flèche vers le haut à gauche</translation>
    </message>
    <message>
        <source>arrow up</source>
        <translation>flèche vers le haut</translation>
    </message>
    <message>
        <source>arrow up and right</source>
        <translation>flèche vers le haut à droite</translation>
    </message>
    <message>
        <source>arrow left</source>
        <translation>flèche vers la gauche</translation>
    </message>
    <message>
        <source>arrow right</source>
        <translation>flèche vers la droite</translation>
    </message>
    <message>
        <source>arrow down and left</source>
        <translation>flèche vers le bas à gauche</translation>
    </message>
    <message>
        <source>arrow down</source>
        <translation>flèche vers le bas</translation>
    </message>
    <message>
        <source>arrow down and right</source>
        <translation>flèche vers le bas à droite</translation>
    </message>
    <message>
        <source>horizontal double arrow</source>
        <translation>double flèche horizontale</translation>
    </message>
    <message>
        <source>vertical double arrow</source>
        <translation>double flèche verticale</translation>
    </message>
    <message>
        <source>rising double arrow</source>
        <translation>double flèche montante</translation>
    </message>
    <message>
        <source>falling double arrow</source>
        <translation>double flèche descendante</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>number %1</source>
        <translation>nombre %1</translation>
    </message>
    <message>
        <source>unknown symbol %1</source>
        <translation>symbole inconnu %1</translation>
    </message>
    <message>
        <source>white %1</source>
        <translation>%1 (Blancs)</translation>
    </message>
    <message>
        <source>black %1</source>
        <translation>%1 (Noirs)</translation>
    </message>
    <message>
        <source>%1, boxed</source>
        <translation>%1, dans un cadre</translation>
    </message>
    <message>
        <source>Arrows run along a rank, a file or a diagonal.</source>
        <translation>Les flèches suivent une rangée, une colonne ou une diagonale.</translation>
    </message>
    <message>
        <source>black stone</source>
        <translation>pierre noire</translation>
    </message>
    <message>
        <source>white stone</source>
        <translation>pierre blanche</translation>
    </message>
    <message>
        <source>half black, half white stone</source>
        <translation>pierre mi-noire, mi-blanche</translation>
    </message>
    <message>
        <source>half a black stone</source>
        <translation>demi-pierre noire</translation>
    </message>
    <message>
        <source>half a white stone</source>
        <translation>demi-pierre blanche</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>cercle</translation>
    </message>
    <message>
        <source>square</source>
        <translation>carré</translation>
    </message>
    <message>
        <source>triangle</source>
        <translation>triangle</translation>
    </message>
    <message>
        <source>cross</source>
        <translation>croix</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>losange</translation>
    </message>
    <message>
        <source>star point</source>
        <translation>hoshi</translation>
    </message>
    <message>
        <source>shaded</source>
        <translation>ombrage</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>espace vierge</translation>
    </message>
    <message>
        <source>inner edge</source>
        <translation>bord intérieur</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>coup %1</translation>
    </message>
    <message>
        <source>letter %1</source>
        <translation>lettre %1</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>Le plateau est vide.</translation>
    </message>
    <message>
        <source>Go diagram, %1 by %2 points.</source>
        <translation>Diagramme de go, %1 intersections sur %2.</translation>
    </message>
    <message>
        <source>Arrow from %1 to %2.</source>
        <translation>Flèche de %1 à %2.</translation>
    </message>
    <message>
        <source>Line from %1 to %2.</source>
        <translation>Ligne de %1 à %2.</translation>
    </message>
    <message>
        <source>Chess diagram, %1 by %2 squares.</source>
        <translation>Diagramme d’échecs, %1 cases sur %2.</translation>
    </message>
    <message>
        <source>link to %1</source>
        <translation>lien vers %1</translation>
    </message>
    <message>
        <source>Go diagram</source>
        <translation>Diagramme de go</translation>
    </message>
    <message>
        <source>Chess diagram</source>
        <translation>Diagramme d’échecs</translation>
    </message>
    <message>
        <source>There is already a stone at %1.</source>
        <translation>Il y a déjà une pierre en %1.</translation>
    </message>
    <message>
        <source>A stone at %1 would have no liberties.</source>
        <translation>Une pierre en %1 n’aurait aucune liberté.</translation>
    </message>
    <message>
        <source>The ko at %1 cannot be retaken at once.</source>
        <translation>Le ko en %1 ne peut pas être repris immédiatement.</translation>
    </message>
    <message>
        <source>All the letters are in use.</source>
        <translation>Toutes les lettres sont utilisées.</translation>
    </message>
    <message>
        <source>The diagram is larger than %1 by %1 cells.</source>
        <translation>Le diagramme dépasse %1 cellules sur %1.</translation>
    </message>
    <message>
        <source>A FEN ends with fields such as “w KQkq - 0 1”.</source>
        <translation>Une FEN se termine par des champs tels que «&#xa0;w KQkq - 0 1&#xa0;».</translation>
    </message>
    <message>
        <source>The closing “%1” is missing.</source>
        <translation>Il manque le «&#xa0;%1&#xa0;» fermant.</translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation>Ajouter «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>FEN in a link</source>
        <translation>FEN dans un lien</translation>
    </message>
    <message>
        <source>FEN</source>
        <translation>FEN</translation>
    </message>
    <message>
        <source>FEN cannot put a box around a piece.</source>
        <translation>FEN ne permet pas d’encadrer une pièce.</translation>
    </message>
    <message>
        <source>FEN holds pieces only, not marks.</source>
        <translation>FEN ne contient que des pièces, pas de marques.</translation>
    </message>
    <message>
        <source>FEN has no letter for this piece.</source>
        <translation>FEN n’a pas de lettre pour cette pièce.</translation>
    </message>
    <message>
        <source>FEN needs at least two ranks.</source>
        <translation>FEN nécessite au moins deux rangées.</translation>
    </message>
    <message>
        <source>FEN holds one plain rectangular board.</source>
        <translation>FEN ne décrit qu’un seul échiquier rectangulaire simple.</translation>
    </message>
    <message>
        <source>FEN has no captions.</source>
        <translation>FEN n’a pas de légendes.</translation>
    </message>
    <message>
        <source>FEN cannot show the board from Black&apos;s side.</source>
        <translation>FEN ne permet pas de montrer l’échiquier du côté des Noirs.</translation>
    </message>
    <message>
        <source>FEN does not set the size of a board or its labels.</source>
        <translation>FEN ne définit ni la taille de l’échiquier ni ses coordonnées.</translation>
    </message>
    <message>
        <source>The number of ranks is %1, but the board has %2.</source>
        <translation>Le nombre de rangées est %1, mais l’échiquier en a %2.</translation>
    </message>
    <message>
        <source>Rank %1 has %2 squares instead of %3.</source>
        <translation>La rangée %1 a %2 cases au lieu de %3.</translation>
    </message>
    <message>
        <source>“%1” is not a piece.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une pièce.</translation>
    </message>
    <message>
        <source>Write “%1”</source>
        <translation>Écrire «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>$$ markup has no diamonds or arrow marks.</source>
        <translation>Le code $$ n’a ni losanges ni marques en flèche.</translation>
    </message>
    <message>
        <source>$$ markup has only the letters a to z as labels.</source>
        <translation>Le code $$ n’a que les lettres a à z comme étiquettes.</translation>
    </message>
    <message>
        <source>$$ markup cannot put a letter on a stone or mark.</source>
        <translation>Le code $$ ne permet pas de mettre une lettre sur une pierre ou une marque.</translation>
    </message>
    <message>
        <source>$$ markup cannot mark a numbered stone or a half stone.</source>
        <translation>Le code $$ ne permet pas de marquer une pierre numérotée ou une demi-pierre.</translation>
    </message>
    <message>
        <source>$$ markup holds ten moves of alternating colours.</source>
        <translation>Le code $$ se limite à dix coups de couleurs alternées.</translation>
    </message>
    <message>
        <source>$$ markup has numbers on stones only.</source>
        <translation>Le code $$ n’a de nombres que sur les pierres.</translation>
    </message>
    <message>
        <source>$$ markup has one symbol for each point.</source>
        <translation>Le code $$ n’a qu’un symbole par intersection.</translation>
    </message>
    <message>
        <source>$$ markup cannot stop the grid lines here.</source>
        <translation>Le code $$ ne permet pas d’arrêter les lignes de la grille ici.</translation>
    </message>
    <message>
        <source>$$ markup cannot link this point.</source>
        <translation>Le code $$ ne permet pas de mettre un lien sur cette intersection.</translation>
    </message>
    <message>
        <source>Bare $$ markup</source>
        <translation>Code $$ sans balises</translation>
    </message>
    <message>
        <source>There is no space before the caption, so “%1” is read as options.</source>
        <translation>Il n’y a pas d’espace avant la légende&#xa0;: «&#xa0;%1&#xa0;» est donc lu comme des options.</translation>
    </message>
    <message>
        <source>Add the space</source>
        <translation>Ajouter l’espace</translation>
    </message>
    <message>
        <source>This row lacks its left edge.</source>
        <translation>Il manque le bord gauche de cette ligne.</translation>
    </message>
    <message>
        <source>This row lacks its right edge.</source>
        <translation>Il manque le bord droit de cette ligne.</translation>
    </message>
    <message>
        <source>Add the edge</source>
        <translation>Ajouter le bord</translation>
    </message>
    <message>
        <source>Fill the row</source>
        <translation>Compléter la ligne</translation>
    </message>
    <message>
        <source>This row is %1 wide, but the others are %2.</source>
        <translation>Cette ligne a une largeur de %1, contre %2 pour les autres.</translation>
    </message>
    <message>
        <source>An arrow is written {AR 1:1 3:3} and a line {LN A1 C3}.</source>
        <translation>Une flèche s’écrit {AR 1:1 3:3} et une ligne {LN A1 C3}.</translation>
    </message>
    <message>
        <source>“%1” needs a corner in the diagram. Write X:Y instead.</source>
        <translation>«&#xa0;%1&#xa0;» nécessite un coin dans le diagramme. Écrivez plutôt X:Y.</translation>
    </message>
    <message>
        <source>A link is written [a|target].</source>
        <translation>Un lien s’écrit [a|target].</translation>
    </message>
    <message>
        <source>There is no header line, so sites will show this line as the caption.</source>
        <translation>Faute de ligne d’en-tête, les sites afficheront cette ligne comme légende.</translation>
    </message>
    <message>
        <source>Add a header line</source>
        <translation>Ajouter une ligne d’en-tête</translation>
    </message>
    <message>
        <source>Coordinates need one horizontal and one vertical edge.</source>
        <translation>Les coordonnées nécessitent un bord horizontal et un bord vertical.</translation>
    </message>
    <message>
        <source>The forum shows at most %1 rows.</source>
        <translation>Le forum affiche au plus %1 lignes.</translation>
    </message>
    <message>
        <source>This line does not start with $$, so it is left out.</source>
        <translation>Cette ligne ne commence pas par $$&#xa0;; elle est donc omise.</translation>
    </message>
    <message>
        <source>The mark “%1” is not shown.</source>
        <translation>La marque «&#xa0;%1&#xa0;» n’est pas affichée.</translation>
    </message>
    <message>
        <source>Only chess and Chess960 can be read, not “%1”.</source>
        <translation>Seuls les échecs classiques et le Chess960 peuvent être lus, pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The FEN tag is not a chess position.</source>
        <translation>La balise FEN n’est pas une position d’échecs.</translation>
    </message>
    <message>
        <source>%1 is not a legal move.</source>
        <translation>%1 n’est pas un coup légal.</translation>
    </message>
    <message>
        <source>%1 could be more than one move.</source>
        <translation>%1 peut désigner plusieurs coups.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a move.</source>
        <translation>%1 ne peut pas être lu comme un coup.</translation>
    </message>
    <message>
        <source>Position after %1</source>
        <translation>Position après %1</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Trait aux Blancs</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Trait aux Noirs</translation>
    </message>
    <message>
        <source>Main line</source>
        <translation>Ligne principale</translation>
    </message>
    <message>
        <source>The record is cut off before the first move.</source>
        <translation>La partie est tronquée avant le premier coup.</translation>
    </message>
    <message>
        <source>The record is cut off after %1.</source>
        <translation>La partie est tronquée après %1.</translation>
    </message>
    <message>
        <source>The diagrams stop here: there are too many.</source>
        <translation>Les diagrammes s’arrêtent ici&#xa0;: il y en a trop.</translation>
    </message>
    <message>
        <source>The marks on the start position are not shown.</source>
        <translation>Les marques de la position de départ ne sont pas affichées.</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Partie %1</translation>
    </message>
    <message>
        <source>The record has no game %1.</source>
        <translation>Le fichier n’a pas de partie %1.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Coup %1</translation>
    </message>
    <message>
        <source>Marks are shown only where a diagram ends.</source>
        <translation>Les marques ne sont affichées qu’à la fin d’un diagramme.</translation>
    </message>
    <message>
        <source>Territory and selected points are not shown.</source>
        <translation>Le territoire et les intersections sélectionnées ne sont pas affichés.</translation>
    </message>
    <message>
        <source>“%1” is not on the board and is skipped.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas sur le goban et est ignoré.</translation>
    </message>
    <message>
        <source>%1 (Black)</source>
        <translation>%1 (Noir)</translation>
    </message>
    <message>
        <source>%1 (White)</source>
        <translation>%1 (Blanc)</translation>
    </message>
    <message>
        <source>The caption cannot show that move %1 is out of turn.</source>
        <translation>La légende ne peut pas indiquer que le coup %1 est joué hors tour.</translation>
    </message>
    <message>
        <source>The label “%1” is not shown.</source>
        <translation>L’étiquette «&#xa0;%1&#xa0;» n’est pas affichée.</translation>
    </message>
    <message>
        <source>Move %1 is outside the view.</source>
        <translation>Le coup %1 est hors de la vue.</translation>
    </message>
    <message>
        <source>A line that leaves the view is not shown.</source>
        <translation>Une ligne qui sort de la vue n’est pas affichée.</translation>
    </message>
    <message>
        <source>This is a record of a game other than Go (GM[%1]).</source>
        <translation>Il s’agit d’une partie d’un autre jeu que le go (GM[%1]).</translation>
    </message>
    <message>
        <source>The board size “%1” is not between 1 and 52.</source>
        <translation>La taille de goban «&#xa0;%1&#xa0;» n’est pas comprise entre 1 et 52.</translation>
    </message>
    <message>
        <source>Move %1 is at “%2”, which is not on the board.</source>
        <translation>Le coup %1 est en «&#xa0;%2&#xa0;», hors du goban.</translation>
    </message>
    <message>
        <source>After move %1</source>
        <translation>Après le coup %1</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>passe</translation>
    </message>
    <message>
        <source>Move %1: Black %2</source>
        <translation>Coup %1&#xa0;: Noir %2</translation>
    </message>
    <message>
        <source>Move %1: White %2</source>
        <translation>Coup %1&#xa0;: Blanc %2</translation>
    </message>
    <message>
        <source>SGF boards have at most 52 lines; the rest is cut off.</source>
        <translation>Un goban SGF a au plus 52 lignes&#xa0;; le reste est tronqué.</translation>
    </message>
    <message>
        <source>SGF has no links.</source>
        <translation>SGF n’a pas de liens.</translation>
    </message>
    <message>
        <source>SGF has no gaps or edges inside the board.</source>
        <translation>SGF n’a ni trous ni bords à l’intérieur du goban.</translation>
    </message>
    <message>
        <source>SGF has no such symbol.</source>
        <translation>SGF n’a pas ce symbole.</translation>
    </message>
    <message>
        <source>SGF has no half stones.</source>
        <translation>SGF n’a pas de demi-pierres.</translation>
    </message>
    <message>
        <source>An SGF line joins two points of the board.</source>
        <translation>Une ligne SGF relie deux intersections du goban.</translation>
    </message>
    <message>
        <source>Move %1 is left out: the stone there has not been captured.</source>
        <translation>Le coup %1 est omis&#xa0;: la pierre à cet endroit n’a pas été capturée.</translation>
    </message>
    <message>
        <source>“%1” is not SGF and is skipped.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas du SGF et est ignoré.</translation>
    </message>
    <message>
        <source>The record is cut off after move %1.</source>
        <translation>La partie est tronquée après le coup %1.</translation>
    </message>
    <message>
        <source>Tiles have no shading.</source>
        <translation>Les tuiles n’ont pas d’ombrage.</translation>
    </message>
    <message>
        <source>Tiles have no half stones.</source>
        <translation>Les tuiles n’ont pas de demi-pierres.</translation>
    </message>
    <message>
        <source>Tiles have no crosses.</source>
        <translation>Les tuiles n’ont pas de croix.</translation>
    </message>
    <message>
        <source>Tiles have arrows on empty points only.</source>
        <translation>Les tuiles n’ont de flèches que sur les intersections vides.</translation>
    </message>
    <message>
        <source>Tiles have only the letters A to Z as labels.</source>
        <translation>Les tuiles n’ont que les lettres A à Z comme étiquettes.</translation>
    </message>
    <message>
        <source>Tiles have numbers up to 120 on stones and up to 99 on empty points.</source>
        <translation>Les tuiles ont des nombres jusqu’à 120 sur les pierres et jusqu’à 99 sur les intersections vides.</translation>
    </message>
    <message>
        <source>A tile shows one number, letter or mark.</source>
        <translation>Une tuile ne montre qu’un nombre, une lettre ou une marque.</translation>
    </message>
    <message>
        <source>There is no tile for this symbol.</source>
        <translation>Il n’y a pas de tuile pour ce symbole.</translation>
    </message>
    <message>
        <source>Tiles show an inner edge as a blank.</source>
        <translation>Les tuiles affichent un bord intérieur comme un espace vierge.</translation>
    </message>
    <message>
        <source>The tiles cannot show where the grid stops here.</source>
        <translation>Les tuiles ne peuvent pas montrer où la grille s’arrête ici.</translation>
    </message>
    <message>
        <source>Tiles have no lines or arrows between points.</source>
        <translation>Les tuiles n’ont ni lignes ni flèches entre les intersections.</translation>
    </message>
    <message>
        <source>Tiles have no links.</source>
        <translation>Les tuiles n’ont pas de liens.</translation>
    </message>
    <message>
        <source>Tiles have no coordinates.</source>
        <translation>Les tuiles n’ont pas de coordonnées.</translation>
    </message>
    <message>
        <source>Tiles do not record the size of the whole board.</source>
        <translation>Les tuiles ne conservent pas la taille du goban entier.</translation>
    </message>
    <message>
        <source>“%1” is not in the original tile set, so older sites will lack it.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas dans le jeu de tuiles d’origine et manquera donc sur les sites anciens.</translation>
    </message>
    <message>
        <source>There are no tiles here.</source>
        <translation>Il n’y a pas de tuiles ici.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a tile.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nom de tuile.</translation>
    </message>
    <message>
        <source>Add the other half</source>
        <translation>Ajouter l’autre moitié</translation>
    </message>
    <message>
        <source>“%1” is half a point, and its other half is missing.</source>
        <translation>«&#xa0;%1&#xa0;» est une demi-intersection dont l’autre moitié manque.</translation>
    </message>
    <message>
        <source>HTML with GIF tiles</source>
        <translation>HTML avec tuiles GIF</translation>
    </message>
    <message>
        <source>“%1” is not closed.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas fermé.</translation>
    </message>
    <message>
        <source>Show “%1” as text</source>
        <translation>Afficher «&#xa0;%1&#xa0;» comme texte</translation>
    </message>
    <message>
        <source>Templates and links are nested more than %L1 deep.</source>
        <translation>Les modèles et les liens sont imbriqués sur plus de %L1 niveaux.</translation>
    </message>
    <message>
        <source>Add the empty squares</source>
        <translation>Ajouter les cases vides</translation>
    </message>
    <message>
        <source>This follows the %1 squares and the footer, so it is not shown.</source>
        <translation>Ceci suit les %1 cases et la légende, et n’est donc pas affiché.</translation>
    </message>
    <message>
        <source>This “=” hides the header and shifts every square by one.</source>
        <translation>Ce «&#xa0;=&#xa0;» masque l’en-tête et décale toutes les cases d’un cran.</translation>
    </message>
    <message>
        <source>This “=” hides the footer.</source>
        <translation>Ce «&#xa0;=&#xa0;» masque la légende.</translation>
    </message>
    <message>
        <source>“%1” is not a piece or mark.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni une pièce ni une marque.</translation>
    </message>
    <message>
        <source>“%1” cannot have this value, so it is ignored.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas avoir cette valeur et est donc ignoré.</translation>
    </message>
    <message>
        <source>Wiki template</source>
        <translation>Modèle wiki</translation>
    </message>
    <message>
        <source>A square is from 1 to %L1 pixels wide.</source>
        <translation>Une case mesure de 1 à %L1 pixels de large.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ignorer</translation>
    </message>
    <message>
        <source>Standard board</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Small board</source>
        <translation>Petit</translation>
    </message>
    <message>
        <source>Chaturanga</source>
        <translation>Chaturanga</translation>
    </message>
    <message>
        <source>Mutation chess</source>
        <translation>Échecs Mutation</translation>
    </message>
    <message>
        <source>Omega chess</source>
        <translation>Échecs Oméga</translation>
    </message>
    <message>
        <source>Raumschach</source>
        <translation>Raumschach</translation>
    </message>
    <message>
        <source>Alice chess</source>
        <translation>Échecs d’Alice</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Alignement</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>En-tête</translation>
    </message>
    <message>
        <source>Footer</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>The position does not fit on that board.</source>
        <translation>La position ne tient pas sur cet échiquier.</translation>
    </message>
    <message>
        <source>In the text</source>
        <translation>En ligne</translation>
    </message>
    <message>
        <source>File letters</source>
        <translation>Lettres des colonnes</translation>
    </message>
    <message>
        <source>Rank numbers</source>
        <translation>Numéros des rangées</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Size of a square on the wiki</source>
        <translation>Taille d’une case sur le wiki</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF animé</translation>
    </message>
    <message>
        <source>Worksheet (PDF)</source>
        <translation>Fiche d’exercices (PDF)</translation>
    </message>
    <message>
        <source>All diagrams</source>
        <translation>Tous les diagrammes</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>dpi</source>
        <translation>ppp</translation>
    </message>
    <message>
        <source>Time per move</source>
        <translation>Durée par coup</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Affichés</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Masqués</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Coordonnées</translation>
    </message>
    <message>
        <source>As in the diagram</source>
        <translation>Comme dans le diagramme</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>Légendes</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>Fond transparent</translation>
    </message>
    <message>
        <source>Text as outlines</source>
        <translation>Texte vectorisé</translation>
    </message>
    <message>
        <source>Include the markup, to edit it later</source>
        <translation>Inclure le code, pour le modifier plus tard</translation>
    </message>
    <message>
        <source>%1 × %2 pixels. Drag the picture into another program.</source>
        <translation>%1 × %2 pixels. Faites glisser l’image vers un autre programme.</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Respecter la casse</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Remplacer par</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Tout remplacer</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Introuvable</translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation>Remplacements&#xa0;: %1</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>\n starts a new line.</source>
        <translation>\n commence une nouvelle ligne.</translation>
    </message>
    <message>
        <source>All moves</source>
        <translation>Tous les coups</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noir</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanc</translation>
    </message>
    <message>
        <source>First move</source>
        <translation>1er coup</translation>
    </message>
    <message>
        <source>First number</source>
        <translation>Premier numéro</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>Bord supérieur</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Bord droit</translation>
    </message>
    <message>
        <source>Bottom edge</source>
        <translation>Bord inférieur</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Bord gauche</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>New Go diagram</source>
        <translation>Nouveau diagramme de go</translation>
    </message>
    <message>
        <source>New chess diagram</source>
        <translation>Nouveau diagramme d’échecs</translation>
    </message>
    <message>
        <source>Whole board</source>
        <translation>Goban entier</translation>
    </message>
    <message>
        <source>Upper left corner</source>
        <translation>Coin supérieur gauche</translation>
    </message>
    <message>
        <source>Upper right corner</source>
        <translation>Coin supérieur droit</translation>
    </message>
    <message>
        <source>Lower left corner</source>
        <translation>Coin inférieur gauche</translation>
    </message>
    <message>
        <source>Lower right corner</source>
        <translation>Coin inférieur droit</translation>
    </message>
    <message>
        <source>Top side</source>
        <translation>Bord supérieur</translation>
    </message>
    <message>
        <source>Bottom side</source>
        <translation>Bord inférieur</translation>
    </message>
    <message>
        <source>Left side</source>
        <translation>Bord gauche</translation>
    </message>
    <message>
        <source>Right side</source>
        <translation>Bord droit</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>This image does not carry a diagram&apos;s source.</source>
        <translation>Cette image ne contient pas le code d’un diagramme.</translation>
    </message>
    <message>
        <source>This image was made by a newer version of Boardmark.</source>
        <translation>Cette image a été créée par une version plus récente de Boardmark.</translation>
    </message>
    <message>
        <source>The source in this image is damaged.</source>
        <translation>Le code contenu dans cette image est endommagé.</translation>
    </message>
    <message>
        <source>The image would be %1 by %2 pixels; the limit is %3 a side.</source>
        <translation>L’image ferait %1 pixels sur %2&#xa0;; la limite est de %3 par côté.</translation>
    </message>
    <message>
        <source>There is not enough memory for an image of this size.</source>
        <translation>La mémoire est insuffisante pour une image de cette taille.</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Solutions</translation>
    </message>
    <message>
        <source>%1: solutions</source>
        <translation>%1&#xa0;: solutions</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Bois</translation>
    </message>
    <message>
        <source>Shaded</source>
        <translation>Ombré</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Livre</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Pierres</translation>
    </message>
    <message>
        <source>Black stone</source>
        <translation>Pierre noire</translation>
    </message>
    <message>
        <source>White stone</source>
        <translation>Pierre blanche</translation>
    </message>
    <message>
        <source>Half black, half white</source>
        <translation>Mi-noire, mi-blanche</translation>
    </message>
    <message>
        <source>Black half</source>
        <translation>Moitié noire</translation>
    </message>
    <message>
        <source>White half</source>
        <translation>Moitié blanche</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Marques</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triangle</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Cercle</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Carré</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Croix</translation>
    </message>
    <message>
        <source>Arrow: drag from point to point</source>
        <translation>Flèche&#xa0;: glisser d’une intersection à l’autre</translation>
    </message>
    <message>
        <source>Line: drag from point to point</source>
        <translation>Ligne&#xa0;: glisser d’une intersection à l’autre</translation>
    </message>
    <message>
        <source>Number on an empty point</source>
        <translation>Nombre sur une intersection vide</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Losange</translation>
    </message>
    <message>
        <source>Arrow up</source>
        <translation>Flèche vers le haut</translation>
    </message>
    <message>
        <source>Arrow down</source>
        <translation>Flèche vers le bas</translation>
    </message>
    <message>
        <source>Arrow left</source>
        <translation>Flèche vers la gauche</translation>
    </message>
    <message>
        <source>Arrow right</source>
        <translation>Flèche vers la droite</translation>
    </message>
    <message>
        <source>Inner edge</source>
        <translation>Bord intérieur</translation>
    </message>
    <message>
        <source>Editing</source>
        <translation>Édition</translation>
    </message>
    <message>
        <source>Move by dragging</source>
        <translation>Déplacer en faisant glisser</translation>
    </message>
    <message>
        <source>Select a rectangle</source>
        <translation>Sélectionner un rectangle</translation>
    </message>
    <message>
        <source>Crop by dragging</source>
        <translation>Rogner en faisant glisser</translation>
    </message>
    <message>
        <source>Fairy pieces</source>
        <translation>Pièces féeriques</translation>
    </message>
    <message>
        <source>Arrow: drag along a line, with the right button for a double arrow</source>
        <translation>Flèche&#xa0;: glisser en ligne droite, avec le bouton droit pour une double flèche</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Remove the diagram. Its prose stays.</source>
        <translation>Supprimer le diagramme. Son texte reste.</translation>
    </message>
    <message>
        <source>Add a copy, which the next actions apply to.</source>
        <translation>Ajouter une copie, à laquelle s’appliquent les actions suivantes.</translation>
    </message>
    <message>
        <source>Turn the board clockwise.</source>
        <translation>Tourner le plateau dans le sens horaire.</translation>
    </message>
    <message>
        <source>Mirror left and right.</source>
        <translation>Inverser la gauche et la droite.</translation>
    </message>
    <message>
        <source>Swap black and white.</source>
        <translation>Échanger Noir et Blanc.</translation>
    </message>
    <message>
        <source>Crop between two points or squares, or round what is on the board.</source>
        <translation>Recadrer entre deux intersections ou cases, ou autour du contenu du plateau.</translation>
    </message>
    <message>
        <source>%1 is required, or another action.</source>
        <translation>%1 ou une autre action est obligatoire.</translation>
    </message>
    <message>
        <source>Fail if anything would be lost.</source>
        <translation>Échouer si quelque chose devait être perdu.</translation>
    </message>
    <message>
        <source>There is no diagram %1; the last is %2.</source>
        <translation>Il n’y a pas de diagramme %1&#xa0;; le dernier est le %2.</translation>
    </message>
    <message>
        <source>Not everything can be kept:</source>
        <translation>Tout ne peut pas être conservé&#xa0;:</translation>
    </message>
    <message>
        <source>Crops to the selection, or else to what is on the board.</source>
        <translation>Recadre sur la sélection, sinon sur le contenu du plateau.</translation>
    </message>
    <message>
        <source>Moves the diagram together with its prose.</source>
        <translation>Déplace le diagramme avec son texte.</translation>
    </message>
    <message>
        <source>Move earlier &amp;without its prose</source>
        <translation>Déplacer avant sans son &amp;texte</translation>
    </message>
    <message>
        <source>Move later w&amp;ithout its prose</source>
        <translation>Déplacer après sans son te&amp;xte</translation>
    </message>
    <message>
        <source>Export as %1…</source>
        <translation>Exporter en %1…</translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation>Continuer quand même</translation>
    </message>
    <message>
        <source>Move the diagram alone</source>
        <translation>Déplacer le diagramme seul</translation>
    </message>
    <message>
        <source>Only a plain rectangular board can be cropped.</source>
        <translation>Seul un échiquier rectangulaire simple peut être recadré.</translation>
    </message>
    <message>
        <source>The squares get new names: %1 becomes a1.</source>
        <translation>Les cases changent de nom&#xa0;: %1 devient a1.</translation>
    </message>
    <message>
        <source>The line from %1 to %2 loses an end, and is removed.</source>
        <translation>La ligne de %1 à %2 perd une extrémité et est supprimée.</translation>
    </message>
    <message>
        <source>Diagram %1 cannot leave the template, link or comment that it shares with another.</source>
        <translation>Le diagramme %1 ne peut pas quitter le modèle, le lien ou le commentaire qu’il partage avec un autre.</translation>
    </message>
    <message>
        <source>That place is inside the template, link or comment that holds diagram %1.</source>
        <translation>Cet emplacement est dans le modèle, le lien ou le commentaire qui contient le diagramme %1.</translation>
    </message>
    <message>
        <source>This diagram is of the other game, and stays as it is.</source>
        <translation>Ce diagramme est de l’autre jeu et reste tel quel.</translation>
    </message>
    <message>
        <source>This diagram is the address of a link, so it cannot be converted.</source>
        <translation>Ce diagramme est l’adresse d’un lien et ne peut donc pas être converti.</translation>
    </message>
    <message>
        <source>This change would disturb the diagram in line %1.</source>
        <translation>Cette modification altérerait le diagramme de la ligne %1.</translation>
    </message>
    <message>
        <source>This change would turn the text in line %1 into a diagram.</source>
        <translation>Cette modification transformerait le texte de la ligne %1 en diagramme.</translation>
    </message>
    <message>
        <source>This change would break the quotation, link, template, table or heading in line %1.</source>
        <translation>Cette modification casserait la citation, le lien, le modèle, le tableau ou le titre de la ligne %1.</translation>
    </message>
    <message>
        <source>“%1” in a caption or link would end the diagram.</source>
        <translation>«&#xa0;%1&#xa0;» dans une légende ou un lien terminerait le diagramme.</translation>
    </message>
    <message>
        <source>Plain ASCII board</source>
        <translation>Plateau en texte ASCII</translation>
    </message>
    <message>
        <source>If that is wrong, name the right one with --encoding.</source>
        <translation>Si c’est faux, indiquez le bon avec --encoding.</translation>
    </message>
    <message>
        <source>%1 gives “%2”.</source>
        <translation>%1 donne «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>It would be larger than the limit of %1 MiB, and could not be opened again.</source>
        <translation>Il dépasserait la limite de %1 Mio et ne pourrait plus être ouvert.</translation>
    </message>
    <message>
        <source>%1. Its old content is kept in %2.</source>
        <translation>%1. Son ancien contenu est conservé dans %2.</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>Les remplacer</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Les garder</translation>
    </message>
    <message>
        <source>An export is still running.</source>
        <translation>Une exportation est en cours.</translation>
    </message>
    <message>
        <source>Close when it is done</source>
        <translation>Fermer à la fin</translation>
    </message>
    <message>
        <source>Stop it and close</source>
        <translation>L’arrêter et fermer</translation>
    </message>
    <message>
        <source>%1 (%2 times)</source>
        <translation>%1 (%2 fois)</translation>
    </message>
    <message>
        <source>It has more than %L1 faulty diagrams.</source>
        <translation>Il contient plus de %L1 diagrammes défectueux.</translation>
    </message>
    <message>
        <source>The encoding is a guess. As %1 it reads “%2”.</source>
        <translation>L’encodage est deviné. En %1, on lit «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>A text that starts as an SVG image could not be opened again.</source>
        <translation>Un texte qui commence comme une image SVG ne pourrait plus être ouvert.</translation>
    </message>
    <message>
        <source>With its NUL characters, shown as ␀, the text could not be opened again.</source>
        <translation>Avec ses caractères NUL (␀), le texte ne pourrait plus être ouvert.</translation>
    </message>
    <message>
        <source>These are read as the pieces in hand of crazyhouse, not as a ninth rank.</source>
        <translation>Ceci est lu comme la réserve du crazyhouse, non comme une neuvième rangée.</translation>
    </message>
    <message>
        <source>Make them a rank</source>
        <translation>En faire une rangée</translation>
    </message>
    <message>
        <source>The forum draws arrows and lines only if AR or LN is in capitals.</source>
        <translation>Le forum ne trace flèches et lignes que si AR ou LN est en majuscules.</translation>
    </message>
    <message>
        <source>Without a left edge, the forum draws this one column too far right.</source>
        <translation>Sans bord gauche, le forum trace ceci une colonne trop à droite.</translation>
    </message>
    <message>
        <source>The forum ignores a link on plain stones or empty points.</source>
        <translation>Le forum ignore un lien sur des pierres simples ou des intersections vides.</translation>
    </message>
    <message>
        <source>The forum reads “%1” as the number of a move.</source>
        <translation>Le forum lit «&#xa0;%1&#xa0;» comme un numéro de coup.</translation>
    </message>
    <message>
        <source>The diagram has a header, but no rows.</source>
        <translation>Le diagramme a un en-tête, mais aucune ligne.</translation>
    </message>
    <message>
        <source>The moves do not end in a result, so the record may be cut off.</source>
        <translation>Les coups ne finissent pas par un résultat&#xa0;: la partie est peut-être tronquée.</translation>
    </message>
    <message>
        <source>The moves are read with the German piece letters K, D, T, L and S.</source>
        <translation>Les coups sont lus avec les initiales allemandes K, D, T, L et S.</translation>
    </message>
    <message>
        <source>The moves are read with the French piece letters R, D, T, F and C.</source>
        <translation>Les coups sont lus avec les initiales françaises R, D, T, F et C.</translation>
    </message>
    <message>
        <source>The moves are read with the Spanish piece letters R, D, T, A and C.</source>
        <translation>Les coups sont lus avec les initiales espagnoles R, D, T, A et C.</translation>
    </message>
    <message>
        <source>The moves are read with the Dutch piece letters K, D, T, L and P.</source>
        <translation>Les coups sont lus avec les initiales néerlandaises K, D, T, L et P.</translation>
    </message>
    <message>
        <source>The moves are read with the Portuguese piece letters R, D, T, B and C.</source>
        <translation>Les coups sont lus avec les initiales portugaises R, D, T, B et C.</translation>
    </message>
    <message>
        <source>The moves are read with the Polish piece letters K, H, W, G and S.</source>
        <translation>Les coups sont lus avec les initiales polonaises K, H, W, G et S.</translation>
    </message>
    <message>
        <source>Move %1 is at %2, and replaces the stone that is there.</source>
        <translation>Le coup %1 est en %2 et remplace la pierre qui s’y trouve.</translation>
    </message>
    <message>
        <source>The handicap is %1, but the record does not place its stones, so they are missing.</source>
        <translation>Le handicap est de %1, mais la partie n’en place pas les pierres&#xa0;: elles manquent.</translation>
    </message>
    <message>
        <source>Make a PDF of the whole post, prose included.</source>
        <translation>Créer un PDF de tout le message, texte compris.</translation>
    </message>
    <message>
        <source>The paper of a worksheet or a whole post.</source>
        <translation>Le papier d’une fiche d’exercices ou d’un message entier.</translation>
    </message>
    <message>
        <source>--%1 is not for a whole post.</source>
        <translation>--%1 ne s’applique pas à un message entier.</translation>
    </message>
    <message>
        <source>Show or hide coordi&amp;nates</source>
        <translation>Afficher ou masquer les &amp;coordonnées</translation>
    </message>
    <message>
        <source>Copied the markup of the selected diagrams.</source>
        <translation>Le code des diagrammes sélectionnés a été copié.</translation>
    </message>
    <message>
        <source>Copies the prose with pictures of the diagrams, for mail and word processors.</source>
        <translation>Copie le texte avec les images des diagrammes, pour le courriel et le traitement de texte.</translation>
    </message>
    <message>
        <source>Copied the post as rich text.</source>
        <translation>Le message a été copié en texte enrichi.</translation>
    </message>
    <message>
        <source>&amp;Find a command…</source>
        <translation>&amp;Chercher une commande…</translation>
    </message>
    <message>
        <source>Pa&amp;ge</source>
        <translation>Pa&amp;ge</translation>
    </message>
    <message>
        <source>Shows the current diagram alone. F5 switches.</source>
        <translation>Montre le diagramme actuel seul. F5 bascule.</translation>
    </message>
    <message>
        <source>&amp;Outline</source>
        <translation>S&amp;ommaire</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ag&amp;randir</translation>
    </message>
    <message>
        <source>Zoom o&amp;ut</source>
        <translation>Ré&amp;duire</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Apparence</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>This markup cannot hold that.</source>
        <translation>Ce code ne peut pas contenir cela.</translation>
    </message>
    <message>
        <source>Convert to: %1</source>
        <translation>Convertir en : %1</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>Copy markup</source>
        <translation>Copier le code</translation>
    </message>
    <message>
        <source>That goes on empty points only. Erase %1 first.</source>
        <translation>Cela ne va que sur une intersection vide. Effacez d’abord %1.</translation>
    </message>
    <message>
        <source>%1 wrote:</source>
        <translation>%1 a écrit :</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>image</translation>
    </message>
    <message>
        <source>From Black&apos;s side</source>
        <translation>Côté noir</translation>
    </message>
    <message>
        <source>Right of the text</source>
        <translation>À droite du texte</translation>
    </message>
    <message>
        <source>Left of the text</source>
        <translation>À gauche du texte</translation>
    </message>
    <message>
        <source>Files: top and bottom</source>
        <translation>Colonnes : haut et bas</translation>
    </message>
    <message>
        <source>Files: top</source>
        <translation>Colonnes : haut</translation>
    </message>
    <message>
        <source>Files: bottom</source>
        <translation>Colonnes : bas</translation>
    </message>
    <message>
        <source>Ranks: left and right</source>
        <translation>Rangées : des deux côtés</translation>
    </message>
    <message>
        <source>Ranks: left</source>
        <translation>Rangées : gauche</translation>
    </message>
    <message>
        <source>Ranks: right</source>
        <translation>Rangées : droite</translation>
    </message>
    <message>
        <source>Squares:</source>
        <translation>Cases :</translation>
    </message>
    <message>
        <source>More marks</source>
        <translation>Autres marques</translation>
    </message>
    <message>
        <source>numbered</source>
        <translation>numéro</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>Taille du goban</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>Chercher une commande</translation>
    </message>
    <message>
        <source>Whole post as a web page</source>
        <translation>Tout le message en page web</translation>
    </message>
    <message>
        <source>Whole post as Markdown</source>
        <translation>Tout le message en Markdown</translation>
    </message>
    <message>
        <source>Whole post as PDF</source>
        <translation>Tout le message en PDF</translation>
    </message>
    <message>
        <source>The selected ones</source>
        <translation>La sélection</translation>
    </message>
    <message>
        <source>The prose, with a picture of each diagram beside it.</source>
        <translation>Le texte, avec à côté une image par diagramme.</translation>
    </message>
    <message>
        <source>The prose and all diagrams, in one file.</source>
        <translation>Le texte et tous les diagrammes, en un seul fichier.</translation>
    </message>
    <message>
        <source>Add a diagram of the position after move N, which the next actions apply to.</source>
        <translation>Ajouter un diagramme de la position après le coup N, auquel s’appliquent les actions suivantes.</translation>
    </message>
    <message>
        <source>Draw chess arrows and highlights, or take away those that are there.</source>
        <translation>Tracer des flèches et des cases colorées, ou retirer celles qui y sont.</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 nécessite %2.</translation>
    </message>
    <message>
        <source>Show whose turn it is in chess.</source>
        <translation>Indiquer le trait aux échecs.</translation>
    </message>
    <message>
        <source>Show the number of chess pieces, as problems do.</source>
        <translation>Indiquer le nombre de pièces, comme dans les problèmes.</translation>
    </message>
    <message>
        <source>Show a part of the board, with its true coordinates.</source>
        <translation>Montrer une partie du plateau, avec ses vraies coordonnées.</translation>
    </message>
    <message>
        <source>That is for chess diagrams only.</source>
        <translation>Cela ne vaut que pour les diagrammes d’échecs.</translation>
    </message>
    <message>
        <source>Play a move</source>
        <translation>Jouer un coup</translation>
    </message>
    <message>
        <source>Arrows and highlights are for the 8×8 board.</source>
        <translation>Les flèches et cases colorées sont pour l’échiquier 8×8.</translation>
    </message>
    <message>
        <source>That is for Go diagrams only.</source>
        <translation>Cela ne vaut que pour les diagrammes de go.</translation>
    </message>
    <message>
        <source>Insert moves</source>
        <translation>Insérer des coups</translation>
    </message>
    <message>
        <source>Delete moves</source>
        <translation>Supprimer des coups</translation>
    </message>
    <message>
        <source>No move comes after this one.</source>
        <translation>Aucun coup ne suit celui-ci.</translation>
    </message>
    <message>
        <source>Split the diagram</source>
        <translation>Scinder le diagramme</translation>
    </message>
    <message>
        <source>Join diagrams</source>
        <translation>Réunir les diagrammes</translation>
    </message>
    <message>
        <source>This diagram has no follow-up.</source>
        <translation>Ce diagramme n’a pas de suite.</translation>
    </message>
    <message>
        <source>&amp;Moves</source>
        <translation>&amp;Coups</translation>
    </message>
    <message>
        <source>Clear m&amp;arks</source>
        <translation>Effacer les mar&amp;ques</translation>
    </message>
    <message>
        <source>Export the post as one %1…</source>
        <translation>Exporter le message en un seul %1…</translation>
    </message>
    <message>
        <source>Remove &amp;numbers</source>
        <translation>Retirer les &amp;numéros</translation>
    </message>
    <message>
        <source>Number &amp;variations from 1</source>
        <translation>Numéroter les &amp;variantes à partir de 1</translation>
    </message>
    <message>
        <source>&amp;Highlight the last chess move</source>
        <translation>Color&amp;er le dernier coup d’échecs</translation>
    </message>
    <message>
        <source>&amp;Write chess moves into the caption</source>
        <translation>Écrire les coups d’échecs dans la &amp;légende</translation>
    </message>
    <message>
        <source>Step to a move first, or point at its stone.</source>
        <translation>Allez d’abord à un coup, ou pointez sa pierre.</translation>
    </message>
    <message>
        <source>&amp;Delete this move</source>
        <translation>Suppri&amp;mer ce coup</translation>
    </message>
    <message>
        <source>Click another point to start a variation at move %1. Escape cancels.</source>
        <translation>Cliquez ailleurs pour commencer une variante au coup %1. Échap annule.</translation>
    </message>
    <message>
        <source>Start a variation</source>
        <translation>Commencer une variante</translation>
    </message>
    <message>
        <source>The variation is a new diagram.</source>
        <translation>La variante est un nouveau diagramme.</translation>
    </message>
    <message>
        <source>Click the two moves to insert. Escape cancels.</source>
        <translation>Cliquez les deux coups à insérer. Échap annule.</translation>
    </message>
    <message>
        <source>Click the reply, so that the colours go on alternating.</source>
        <translation>Cliquez la réponse, pour que les couleurs continuent d’alterner.</translation>
    </message>
    <message>
        <source>Insert this move alone</source>
        <translation>Insérer ce coup seul</translation>
    </message>
    <message>
        <source>Moves %1–%2</source>
        <translation>Coups %1–%2</translation>
    </message>
    <message>
        <source>A follow-up of diagram %1.</source>
        <translation>La suite du diagramme %1.</translation>
    </message>
    <message>
        <source>A variation of diagram %1 at move %2.</source>
        <translation>Une variante du diagramme %1 au coup %2.</translation>
    </message>
    <message>
        <source>Moves %1 are gone. Renumber the moves after them?</source>
        <translation>Les coups %1 ont disparu. Renuméroter les suivants ?</translation>
    </message>
    <message>
        <source>Change both the picture and its link</source>
        <translation>Modifier l’image et son lien</translation>
    </message>
    <message>
        <source>Black is in check, so it cannot be White&apos;s turn.</source>
        <translation>Les Noirs sont en échec : le trait ne peut pas être aux Blancs.</translation>
    </message>
    <message>
        <source>White is in check, so it cannot be Black&apos;s turn.</source>
        <translation>Les Blancs sont en échec : le trait ne peut pas être aux Noirs.</translation>
    </message>
    <message>
        <source>last move from %1 to %2</source>
        <translation>dernier coup de %1 à %2</translation>
    </message>
    <message>
        <source>green arrow from %1 to %2</source>
        <translation>flèche verte de %1 à %2</translation>
    </message>
    <message>
        <source>red arrow from %1 to %2</source>
        <translation>flèche rouge de %1 à %2</translation>
    </message>
    <message>
        <source>blue arrow from %1 to %2</source>
        <translation>flèche bleue de %1 à %2</translation>
    </message>
    <message>
        <source>yellow arrow from %1 to %2</source>
        <translation>flèche jaune de %1 à %2</translation>
    </message>
    <message>
        <source>green highlight on %1</source>
        <translation>case %1 en vert</translation>
    </message>
    <message>
        <source>red highlight on %1</source>
        <translation>case %1 en rouge</translation>
    </message>
    <message>
        <source>blue highlight on %1</source>
        <translation>case %1 en bleu</translation>
    </message>
    <message>
        <source>yellow highlight on %1</source>
        <translation>case %1 en jaune</translation>
    </message>
    <message>
        <source>Moves are played on the 8×8 board, with the usual pieces.</source>
        <translation>Les coups se jouent sur l’échiquier 8×8, avec les pièces usuelles.</translation>
    </message>
    <message>
        <source>It is Black&apos;s turn.</source>
        <translation>Le trait est aux Noirs.</translation>
    </message>
    <message>
        <source>It is White&apos;s turn.</source>
        <translation>Le trait est aux Blancs.</translation>
    </message>
    <message>
        <source>Promote to:</source>
        <translation>Promouvoir en :</translation>
    </message>
    <message>
        <source>That piece cannot go to %1.</source>
        <translation>Cette pièce ne peut pas aller en %1.</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Après %1</translation>
    </message>
    <message>
        <source>Not shown: %1.</source>
        <translation>Non affiché : %1.</translation>
    </message>
    <message>
        <source>The mark at %1 is removed, since that point changes.</source>
        <translation>La marque en %1 est retirée, car cette intersection change.</translation>
    </message>
    <message>
        <source>Move %1 at %2 would have no liberties.</source>
        <translation>Le coup %1 en %2 n’aurait aucune liberté.</translation>
    </message>
    <message>
        <source>Move %1 at %2 would retake the ko at once.</source>
        <translation>Le coup %1 en %2 reprendrait le ko aussitôt.</translation>
    </message>
    <message>
        <source>No colour encloses %1. If stones there are dead, click one of them.</source>
        <translation>Aucune couleur n’entoure %1. Si des pierres y sont mortes, cliquez sur l’une d’elles.</translation>
    </message>
    <message>
        <source>Diagram %1 has two moves numbered %2.</source>
        <translation>Le diagramme %1 a deux coups numérotés %2.</translation>
    </message>
    <message>
        <source>Diagram %1 shows too little of the board for its new moves.</source>
        <translation>Le diagramme %1 montre trop peu du goban pour ses nouveaux coups.</translation>
    </message>
    <message>
        <source>This follows from diagram %1, so its first move would be %2.</source>
        <translation>Ceci découle du diagramme %1 : son premier coup serait donc le %2.</translation>
    </message>
    <message>
        <source>This would follow from diagram %1, but differs from it at %2.</source>
        <translation>Ceci découlerait du diagramme %1, mais en diffère en %2.</translation>
    </message>
    <message>
        <source>Markdown chessboard fence</source>
        <translation>Bloc Markdown chessboard</translation>
    </message>
    <message>
        <source>Markdown chesser fence</source>
        <translation>Bloc Markdown chesser</translation>
    </message>
    <message>
        <source>Arrows and highlights, in green, red, blue or yellow</source>
        <translation>Flèches et cases en vert, rouge, bleu ou jaune</translation>
    </message>
    <message>
        <source>Address of a lichess image</source>
        <translation>Adresse d’une image lichess</translation>
    </message>
    <message>
        <source>Address of a web-boardimage picture</source>
        <translation>Adresse d’une image web-boardimage</translation>
    </message>
    <message>
        <source>FEN after [d]</source>
        <translation>FEN après [d]</translation>
    </message>
    <message>
        <source>[fen] shortcode</source>
        <translation>Code court [fen]</translation>
    </message>
    <message>
        <source>This markup cannot show the %1.</source>
        <translation>Ce code ne peut pas montrer ceci : %1.</translation>
    </message>
    <message>
        <source>This markup shows only the usual pieces on the 8×8 board.</source>
        <translation>Ce code ne montre que les pièces usuelles sur l’échiquier 8×8.</translation>
    </message>
    <message>
        <source>PGN with a FEN tag</source>
        <translation>PGN avec balise FEN</translation>
    </message>
    <message>
        <source>Arrows and highlights become the template&apos;s own marks, without colours.</source>
        <translation>Les flèches et cases colorées deviennent les marques du modèle, sans couleur.</translation>
    </message>
    <message>
        <source>The template does not hold the side to move, castling, en passant or the move number: “%1”.</source>
        <translation>Le modèle ne contient ni le trait, ni le roque, ni la prise en passant, ni le numéro du coup : « %1 ».</translation>
    </message>
    <message>
        <source>%1 is out of turn: %2 comes next.</source>
        <translation>%1 n’est pas à son tour : on attend %2</translation>
    </message>
    <message>
        <source>There are no chess moves in that.</source>
        <translation>Cela ne contient aucun coup d’échecs.</translation>
    </message>
    <message>
        <source>These moves need a position to start from, on the 8×8 board with the usual pieces.</source>
        <translation>Ces coups demandent une position de départ, sur l’échiquier 8×8 avec les pièces usuelles.</translation>
    </message>
    <message>
        <source>Variation from move %1</source>
        <translation>Variante à partir du coup %1</translation>
    </message>
    <message>
        <source>Whole post as one SGF with variations</source>
        <translation>Tout le message en un SGF avec variantes</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Mise en page</translation>
    </message>
    <message>
        <source>Arrows and highlights</source>
        <translation>Flèches et cases</translation>
    </message>
    <message>
        <source>Green: drag or click, also with the right button</source>
        <translation>Vert : glisser ou cliquer, aussi avec le bouton droit</translation>
    </message>
    <message>
        <source>Red: also the right button with Shift</source>
        <translation>Rouge : aussi le bouton droit avec Maj</translation>
    </message>
    <message>
        <source>Blue: also the right button with Alt</source>
        <translation>Bleu : aussi le bouton droit avec Alt</translation>
    </message>
    <message>
        <source>Yellow: also the right button with Shift and Alt</source>
        <translation>Jaune : aussi le bouton droit avec Maj et Alt</translation>
    </message>
    <message>
        <source>Wiki marks</source>
        <translation>Marques du wiki</translation>
    </message>
    <message>
        <source>Play moves by the rules</source>
        <translation>Jouer des coups selon les règles</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>Trait inconnu</translation>
    </message>
    <message>
        <source>Side to move</source>
        <translation>Trait</translation>
    </message>
    <message>
        <source>White may castle short</source>
        <translation>Les Blancs peuvent faire le petit roque</translation>
    </message>
    <message>
        <source>White may castle long</source>
        <translation>Les Blancs peuvent faire le grand roque</translation>
    </message>
    <message>
        <source>Black may castle short</source>
        <translation>Les Noirs peuvent faire le petit roque</translation>
    </message>
    <message>
        <source>Black may castle long</source>
        <translation>Les Noirs peuvent faire le grand roque</translation>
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
        <translation>Coup</translation>
    </message>
    <message>
        <source>Territory: click an enclosed area or a dead stone</source>
        <translation>Territoire : cliquer une zone fermée ou une pierre morte</translation>
    </message>
    <message>
        <source>The selected squares</source>
        <translation>Les cases sélectionnées</translation>
    </message>
    <message>
        <source>Piece count</source>
        <translation>Nombre de pièces</translation>
    </message>
    <message>
        <source>The size of a point or square in millimetres.</source>
        <translation>La taille d’une intersection ou d’une case, en millimètres.</translation>
    </message>
    <message>
        <source>Pixels per inch: 96, or 300 with --mm or --cell-mm.</source>
        <translation>Pixels par pouce : 96, ou 300 avec --mm ou --cell-mm.</translation>
    </message>
    <message>
        <source>The font of captions.</source>
        <translation>La police des légendes.</translation>
    </message>
    <message>
        <source>The size of captions in points.</source>
        <translation>La taille des légendes, en points.</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>Size by</source>
        <translation>Taille selon</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>Largeur en pixels</translation>
    </message>
    <message>
        <source>Width in millimetres</source>
        <translation>Largeur en millimètres</translation>
    </message>
    <message>
        <source>Point or square in pixels</source>
        <translation>Case en pixels</translation>
    </message>
    <message>
        <source>Point or square in millimetres</source>
        <translation>Case en millimètres</translation>
    </message>
    <message>
        <source>Point or square</source>
        <translation>Case</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Résolution</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Caption font</source>
        <translation>Police des légendes</translation>
    </message>
    <message>
        <source>Caption size</source>
        <translation>Taille des légendes</translation>
    </message>
    <message>
        <source>pt</source>
        <translation>pt</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
    <message>
        <source>No diagram shows a solution, so there are no pages of solutions.</source>
        <translation>Aucun diagramme ne montre de solution : il n’y a donc pas de pages de solutions.</translation>
    </message>
    <message>
        <source>Diagram %1 is larger than the page. It fits with points or squares of %2 mm.</source>
        <translation>Le diagramme %1 dépasse la page. Il tient avec des cases de %2 mm.</translation>
    </message>
    <message>
        <source>Show only the problems, without what gives their answers away.</source>
        <translation>N’afficher que les problèmes, sans ce qui en révèle la réponse.</translation>
    </message>
    <message>
        <source>Show the problems, and their solutions on pages at the end.</source>
        <translation>Afficher les problèmes, puis leurs solutions sur des pages à la fin.</translation>
    </message>
    <message>
        <source>Show chess problems with Black to move from Black&apos;s side.</source>
        <translation>Afficher du côté des Noirs les problèmes d’échecs où ils ont le trait.</translation>
    </message>
    <message>
        <source>--figures is for Go records.</source>
        <translation>--figures s’applique aux parties de go.</translation>
    </message>
    <message>
        <source>Make a captioned Go figure of every N moves.</source>
        <translation>Faire une figure de go légendée tous les N coups.</translation>
    </message>
    <message>
        <source>Start the variation where it branches.</source>
        <translation>Commencer la variante à son embranchement.</translation>
    </message>
    <message>
        <source>Number the Go moves from 1.</source>
        <translation>Numéroter les coups de go à partir de 1.</translation>
    </message>
    <message>
        <source>Game browser</source>
        <translation>Navigateur de parties</translation>
    </message>
    <message>
        <source>Position in the game</source>
        <translation>Position dans la partie</translation>
    </message>
    <message>
        <source>Search the games</source>
        <translation>Rechercher une partie</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Close this file</source>
        <translation>Fermer ce fichier</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Commentaire</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Last move</source>
        <translation>Dernier coup</translation>
    </message>
    <message>
        <source>Next comment</source>
        <translation>Commentaire suivant</translation>
    </message>
    <message>
        <source>There is no further comment in this variation.</source>
        <translation>Il n’y a plus de commentaire dans cette variante.</translation>
    </message>
    <message>
        <source>Previous comment</source>
        <translation>Commentaire précédent</translation>
    </message>
    <message>
        <source>Inserts what the preview shows at the caret (Enter).</source>
        <translation>Insère au curseur ce que montre l’aperçu (Entrée).</translation>
    </message>
    <message>
        <source>Handout…</source>
        <translation>Fiche…</translation>
    </message>
    <message>
        <source>Prints the listed games as problems, with their solutions.</source>
        <translation>Imprime les parties listées comme problèmes, avec leurs solutions.</translation>
    </message>
    <message>
        <source>Moves and variations</source>
        <translation>Coups et variantes</translation>
    </message>
    <message>
        <source>Moves in a figure</source>
        <translation>Coups par figure</translation>
    </message>
    <message>
        <source>With comments</source>
        <translation>Avec les commentaires</translation>
    </message>
    <message>
        <source>Number from 1</source>
        <translation>Numéroter à partir de 1</translation>
    </message>
    <message>
        <source>Crop to the stones</source>
        <translation>Recadrer sur les pierres</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>coups</translation>
    </message>
    <message>
        <source>This variation (V)</source>
        <translation>Cette variante (V)</translation>
    </message>
    <message>
        <source>This position (P)</source>
        <translation>Cette position (P)</translation>
    </message>
    <message>
        <source>The selected moves (M)</source>
        <translation>Les coups sélectionnés (M)</translation>
    </message>
    <message>
        <source>The ticked positions (T)</source>
        <translation>Les positions cochées (T)</translation>
    </message>
    <message>
        <source>All variations</source>
        <translation>Toutes les variantes</translation>
    </message>
    <message>
        <source>The game as figures</source>
        <translation>La partie en figures</translation>
    </message>
    <message>
        <source>All listed games</source>
        <translation>Toutes les parties listées</translation>
    </message>
    <message>
        <source>The start of each listed game</source>
        <translation>Le début de chaque partie listée</translation>
    </message>
    <message>
        <source>Open or paste an SGF or PGN game to browse it.</source>
        <translation>Ouvrez ou collez une partie SGF ou PGN pour la parcourir.</translation>
    </message>
    <message>
        <source>Only SGF and PGN diagrams have moves to browse.</source>
        <translation>Seuls les diagrammes SGF et PGN ont des coups à parcourir.</translation>
    </message>
    <message>
        <source>White to play</source>
        <translation>Blanc joue</translation>
    </message>
    <message>
        <source>Black to play</source>
        <translation>Noir joue</translation>
    </message>
    <message>
        <source>Black&apos;s territory</source>
        <translation>territoire noir</translation>
    </message>
    <message>
        <source>White&apos;s territory</source>
        <translation>territoire blanc</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>pas %1</translation>
    </message>
    <message>
        <source>Mate in %1</source>
        <translation>Mat en %1</translation>
    </message>
    <message>
        <source>SGF shows an edge wherever the board ends.</source>
        <translation>SGF affiche un bord partout où le plateau s’arrête.</translation>
    </message>
    <message>
        <source>SGF has only the usual star points.</source>
        <translation>SGF n’a que les hoshi habituels.</translation>
    </message>
    <message>
        <source>The caption of an SGF figure is one line.</source>
        <translation>La légende d’une figure SGF tient sur une ligne.</translation>
    </message>
    <message>
        <source>SGF in a Markdown fence</source>
        <translation>SGF dans un bloc Markdown</translation>
    </message>
    <message>
        <source>SGF in [sgf] tags</source>
        <translation>SGF entre balises [sgf]</translation>
    </message>
    <message>
        <source>A variation</source>
        <translation>Une variante</translation>
    </message>
    <message>
        <source>Black and white stones; the column and then the row, from the upper left</source>
        <translation>Pierres noires et blanches ; la colonne puis la ligne, depuis le coin supérieur gauche</translation>
    </message>
    <message>
        <source>Any number of moves; MN[51] sets the number</source>
        <translation>Autant de coups que voulu ; MN[51] fixe le numéro</translation>
    </message>
    <message>
        <source>Marks, in the last node</source>
        <translation>Marques, dans le dernier nœud</translation>
    </message>
    <message>
        <source>Territory</source>
        <translation>Territoire</translation>
    </message>
    <message>
        <source>The part that is shown</source>
        <translation>La partie affichée</translation>
    </message>
    <message>
        <source>Variations this deep are left out.</source>
        <translation>Les variantes aussi profondes sont omises.</translation>
    </message>
    <message>
        <source>Figure %1</source>
        <translation>Figure %1</translation>
    </message>
    <message>
        <source>%1 Black %2</source>
        <translation>%1 Noir %2</translation>
    </message>
    <message>
        <source>%1 White %2</source>
        <translation>%1 Blanc %2</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Contenu</translation>
    </message>
    <message>
        <source>The diagrams as they are</source>
        <translation>Les diagrammes tels quels</translation>
    </message>
    <message>
        <source>Problems, with solutions at the end</source>
        <translation>Problèmes, avec solutions à la fin</translation>
    </message>
    <message>
        <source>Select from this move</source>
        <translation>Sélectionner à partir de ce coup</translation>
    </message>
    <message>
        <source>Tick this position</source>
        <translation>Cocher cette position</translation>
    </message>
    <message>
        <source>Insert this position, the selected moves, this variation or the ticked positions</source>
        <translation>Insérer cette position, les coups sélectionnés, cette variante ou les positions cochées</translation>
    </message>
    <message>
        <source>Show the w&amp;hole board</source>
        <translation>Afficher t&amp;out l’échiquier</translation>
    </message>
    <message>
        <source>No square of this diagram is hidden.</source>
        <translation>Aucune case de ce diagramme n’est masquée.</translation>
    </message>
    <message>
        <source>frame from %1 to %2</source>
        <translation>cadre de %1 à %2</translation>
    </message>
    <message>
        <source>black arrow from %1 to %2</source>
        <translation>flèche noire de %1 à %2</translation>
    </message>
    <message>
        <source>black highlight on %1</source>
        <translation>surlignage noir en %1</translation>
    </message>
    <message>
        <source>This markup shows the whole board.</source>
        <translation>Ce balisage affiche tout l’échiquier.</translation>
    </message>
    <message>
        <source>“%1” is not a known code.</source>
        <translation>« %1 » n’est pas un code connu.</translation>
    </message>
    <message>
        <source>The wiki leaves out the edge of the board here.</source>
        <translation>Le wiki omet ici le bord du plateau.</translation>
    </message>
    <message>
        <source>A blank after a code breaks its picture on the wiki.</source>
        <translation>Une espace après un code casse son image sur le wiki.</translation>
    </message>
    <message>
        <source>The wiki has no pictures for this edge.</source>
        <translation>Le wiki n’a pas d’images pour ce bord.</translation>
    </message>
    <message>
        <source>Only a size in pixels may follow the %1 points.</source>
        <translation>Seule une taille en pixels peut suivre les %1 intersections.</translation>
    </message>
    <message>
        <source>The Goban template has no shading.</source>
        <translation>Le modèle Goban n’a pas d’ombrage.</translation>
    </message>
    <message>
        <source>The Goban template has no gaps in the board.</source>
        <translation>Le modèle Goban n’a pas de trous dans le plateau.</translation>
    </message>
    <message>
        <source>The Goban template has no half stones.</source>
        <translation>Le modèle Goban n’a pas de demi-pierres.</translation>
    </message>
    <message>
        <source>The Goban template numbers stones up to 100, and from 11 on only Black&apos;s odd and White&apos;s even.</source>
        <translation>Le modèle Goban numérote les pierres jusqu’à 100 et, dès 11, en impair pour Noir et en pair pour Blanc.</translation>
    </message>
    <message>
        <source>The Goban template has the letters A to I, on empty points.</source>
        <translation>Le modèle Goban a les lettres A à I, sur les intersections vides.</translation>
    </message>
    <message>
        <source>The Goban template has triangles and squares on plain stones, and circles and crosses on empty points.</source>
        <translation>Le modèle Goban a des triangles et des carrés sur les pierres simples, des cercles et des croix sur les intersections vides.</translation>
    </message>
    <message>
        <source>The wiki has no picture for this symbol.</source>
        <translation>Le wiki n’a pas d’image pour ce symbole.</translation>
    </message>
    <message>
        <source>The Goban template of 19 by 19 lines has all four edges.</source>
        <translation>Le modèle Goban de 19 lignes sur 19 a ses quatre bords.</translation>
    </message>
    <message>
        <source>The Goban template has no caption: “%1”.</source>
        <translation>Le modèle Goban n’a pas de légende : « %1 ».</translation>
    </message>
    <message>
        <source>The Goban template has no lines or arrows.</source>
        <translation>Le modèle Goban n’a ni lignes ni flèches.</translation>
    </message>
    <message>
        <source>The Goban template has no links.</source>
        <translation>Le modèle Goban n’a pas de liens.</translation>
    </message>
    <message>
        <source>The Goban template has no coordinates.</source>
        <translation>Le modèle Goban n’a pas de coordonnées.</translation>
    </message>
    <message>
        <source>The Goban template does not record the size of the whole board.</source>
        <translation>Le modèle Goban ne retient pas la taille du plateau entier.</translation>
    </message>
    <message>
        <source>Wikipedia has no template “%1”. Its sizes are 5x5, 7x7, 9x9, 11x11, 15x15, 19x19, 7x11 and 11x7.</source>
        <translation>Wikipédia n’a pas de modèle « %1 ». Ses tailles sont 5x5, 7x7, 9x9, 11x11, 15x15, 19x19, 7x11 et 11x7.</translation>
    </message>
    <message>
        <source>Goban wiki template</source>
        <translation>Modèle wiki Goban</translation>
    </message>
    <message>
        <source>Columns and rows; then the points, row by row, and their size in pixels</source>
        <translation>Colonnes et lignes ; puis les intersections, ligne par ligne, et leur taille en pixels</translation>
    </message>
    <message>
        <source>The top, bottom, left and right edges</source>
        <translation>Les bords haut, bas, gauche et droit</translation>
    </message>
    <message>
        <source>Numbered stones; of two digits, odd is black</source>
        <translation>Pierres numérotées ; à deux chiffres, l’impair est noir</translation>
    </message>
    <message>
        <source>A triangle or square on a stone</source>
        <translation>Un triangle ou un carré sur une pierre</translation>
    </message>
    <message>
        <source>Letters, a circle, a cross, a star point</source>
        <translation>Des lettres, un cercle, une croix, un hoshi</translation>
    </message>
    <message>
        <source>The same on an edge or in a corner</source>
        <translation>De même sur un bord ou dans un coin</translation>
    </message>
    <message>
        <source>LaTeX has arrows and highlights in place of the wiki&apos;s marks.</source>
        <translation>LaTeX a des flèches et des surlignages à la place des marques du wiki.</translation>
    </message>
    <message>
        <source>LaTeX has only the usual pieces, on one board.</source>
        <translation>LaTeX n’a que les pièces habituelles, sur un seul échiquier.</translation>
    </message>
    <message>
        <source>\fenboard holds only a position on the 8×8 board.</source>
        <translation>\fenboard ne contient qu’une position sur l’échiquier 8×8.</translation>
    </message>
    <message>
        <source>LaTeX has one plain board of up to 26 files.</source>
        <translation>LaTeX a un seul échiquier simple, de 26 colonnes au plus.</translation>
    </message>
    <message>
        <source>A LaTeX board has no caption of its own.</source>
        <translation>Un échiquier LaTeX n’a pas de légende propre.</translation>
    </message>
    <message>
        <source>Draw it with \chessboard</source>
        <translation>Le dessiner avec \chessboard</translation>
    </message>
    <message>
        <source>The same as lists of pieces</source>
        <translation>De même, en listes de pièces</translation>
    </message>
    <message>
        <source>Arrows, in the style and color= before them</source>
        <translation>Des flèches, avec le style et color= qui précèdent</translation>
    </message>
    <message>
        <source>Highlights; also circle, border and cross with markfields</source>
        <translation>Des surlignages ; aussi circle, border et cross avec markfields</translation>
    </message>
    <message>
        <source>The position comes from a macro, so it cannot be shown.</source>
        <translation>La position vient d’une macro et ne peut donc pas être affichée.</translation>
    </message>
    <message>
        <source>The picture here leaves out the effect of “%1”.</source>
        <translation>L’image ici ne tient pas compte de « %1 ».</translation>
    </message>
    <message>
        <source>This lies outside the board.</source>
        <translation>Ceci est en dehors de l’échiquier.</translation>
    </message>
    <message>
        <source>\fenboard needs all six fields of a FEN.</source>
        <translation>\fenboard exige les six champs d’un FEN.</translation>
    </message>
    <message>
        <source>“%1” is not a piece on a square, such as “Pe4”.</source>
        <translation>« %1 » n’est pas une pièce sur une case, comme « Pe4 ».</translation>
    </message>
    <message>
        <source>The game that this board shows stops early.</source>
        <translation>La partie que montre cet échiquier s’arrête prématurément.</translation>
    </message>
    <message>
        <source>Bughouse</source>
        <translation>Blitz à quatre</translation>
    </message>
    <message>
        <source>Today&apos;s Wikipedia draws this code as a boat.</source>
        <translation>Wikipédia dessine aujourd’hui ce code comme un bateau.</translation>
    </message>
    <message>
        <source>The pages of a PDF to read diagrams from.</source>
        <translation>Les pages d’un PDF dont lire les diagrammes.</translation>
    </message>
    <message>
        <source>--pages is for pictures and PDFs, and %1 is not one.</source>
        <translation>--pages s’applique aux images et aux PDF, et %1 n’en est pas un.</translation>
    </message>
    <message>
        <source>%1 has no page %2; the last is %3.</source>
        <translation>%1 n’a pas de page %2 ; la dernière est la %3.</translation>
    </message>
    <message>
        <source>The picture is larger than the limit of %1 megapixels.</source>
        <translation>L’image dépasse la limite de %1 mégapixels.</translation>
    </message>
    <message>
        <source>Qt&apos;s image plugin for %1 is not installed.</source>
        <translation>Le greffon d’image de Qt pour %1 n’est pas installé.</translation>
    </message>
    <message>
        <source>The PDF is damaged or needs a password.</source>
        <translation>Le PDF est endommagé ou exige un mot de passe.</translation>
    </message>
    <message>
        <source>The picture is damaged.</source>
        <translation>L’image est endommagée.</translation>
    </message>
    <message>
        <source>Page %1: %2</source>
        <translation>Page %1 : %2</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vide</translation>
    </message>
    <message>
        <source>Number or letter…</source>
        <translation>Nombre ou lettre…</translation>
    </message>
    <message>
        <source>Number or letter:</source>
        <translation>Nombre ou lettre :</translation>
    </message>
    <message>
        <source>Diagrams in a picture</source>
        <translation>Diagrammes d’une image</translation>
    </message>
    <message>
        <source>Diagrams found</source>
        <translation>Diagrammes trouvés</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Go</translation>
    </message>
    <message>
        <source>Chess</source>
        <translation>Échecs</translation>
    </message>
    <message>
        <source>Insert this one</source>
        <translation>Insérer celui-ci</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>page %1</translation>
    </message>
    <message>
        <source>Drag the four corners to those of the board.</source>
        <translation>Faites glisser les quatre coins sur ceux du plateau.</translation>
    </message>
    <message>
        <source>No board fits these corners yet.</source>
        <translation>Aucun plateau ne correspond encore à ces coins.</translation>
    </message>
    <message>
        <source>Insert all %1</source>
        <translation>Insérer les %1</translation>
    </message>
    <message>
        <source>No diagram was found on these pages.</source>
        <translation>Aucun diagramme n’a été trouvé sur ces pages.</translation>
    </message>
    <message>
        <source>No diagram was found in this picture.</source>
        <translation>Aucun diagramme n’a été trouvé dans cette image.</translation>
    </message>
    <message>
        <source>Diagram %1 is inserted.</source>
        <translation>Le diagramme %1 est inséré.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Whole picture</source>
        <translation>Image entière</translation>
    </message>
    <message>
        <source>Black is at the bottom</source>
        <translation>Les Noirs sont en bas</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Also change those that look the same (%1)</source>
        <translation>Changer aussi celles qui lui ressemblent (%1)</translation>
    </message>
    <message>
        <source>Paste or drop a post, wiki article, FEN, game record, screenshot or PDF.</source>
        <translation>Collez ou déposez un message, un article wiki, un FEN, une partie, une capture d’écran ou un PDF.</translation>
    </message>
    <message>
        <source>A text that starts as a picture or PDF could not be opened again.</source>
        <translation>Un texte qui commence comme une image ou un PDF ne pourrait pas être rouvert.</translation>
    </message>
    <message>
        <source>List the errors and warnings in the files.</source>
        <translation>Lister les erreurs et les avertissements des fichiers.</translation>
    </message>
    <message>
        <source>Edit diagrams, leaving the other text unchanged.</source>
        <translation>Modifier les diagrammes sans changer le reste du texte.</translation>
    </message>
    <message>
        <source>Write the GIF tiles for Go diagrams on web pages.</source>
        <translation>Écrire les tuiles GIF des diagrammes de go pour les pages web.</translation>
    </message>
    <message>
        <source>Rewrite the diagram&apos;s markup in the standard layout.</source>
        <translation>Réécrire le code du diagramme avec la mise en forme standard.</translation>
    </message>
    <message>
        <source>Replace a list of moves by the position that it leads to.</source>
        <translation>Remplacer une liste de coups par la position à laquelle elle mène.</translation>
    </message>
    <message>
        <source>Move the diagram, with its prose, to position N.</source>
        <translation>Déplacer le diagramme, avec son texte, au rang N.</translation>
    </message>
    <message>
        <source>Convert the diagram to another format within the file.</source>
        <translation>Convertir le diagramme en un autre format dans le fichier même.</translation>
    </message>
    <message>
        <source>Add moves: &quot;Q16 D4 pass&quot;, with follow-up diagrams as needed, or &quot;1.e4 e5&quot;.</source>
        <translation>Ajouter des coups&#xa0;: &quot;Q16 D4 pass&quot;, avec des diagrammes de suite au besoin, ou &quot;1.e4 e5&quot;.</translation>
    </message>
    <message>
        <source>Insert Go moves before move N, and renumber the rest.</source>
        <translation>Insérer des coups de go avant le coup N et renuméroter les suivants.</translation>
    </message>
    <message>
        <source>Delete Go moves A to B, and renumber the rest.</source>
        <translation>Supprimer les coups de go A à B et renuméroter les suivants.</translation>
    </message>
    <message>
        <source>Also apply each --set to related diagrams, such as follow-ups.</source>
        <translation>Appliquer aussi chaque --set aux diagrammes liés, comme les suites.</translation>
    </message>
    <message>
        <source>Overwrite existing files that have the same names as the images.</source>
        <translation>Écraser les fichiers existants qui portent le même nom que les images.</translation>
    </message>
    <message>
        <source>A .png, .svg, .pdf, .jpg or .gif file. With {n} in its name, one file per diagram.</source>
        <translation>Un fichier .png, .svg, .pdf, .jpg ou .gif. Avec {n} dans son nom, un fichier par diagramme.</translation>
    </message>
    <message>
        <source>Read the text between the diagrams in this markup: %1.</source>
        <translation>Lire le texte entre les diagrammes dans cette syntaxe&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Which game to use, if the record has several.</source>
        <translation>La partie à utiliser, si le fichier en contient plusieurs.</translation>
    </message>
    <message>
        <source>The position after N moves (plies in chess), without move numbers.</source>
        <translation>La position après N coups (demi-coups aux échecs), sans numéros de coups.</translation>
    </message>
    <message>
        <source>Show moves A to B, numbered.</source>
        <translation>Afficher les coups A à B, numérotés.</translation>
    </message>
    <message>
        <source>The picture may be misread at %1.</source>
        <translation>L’image a peut-être été mal lue en %1.</translation>
    </message>
    <message>
        <source>Crop each Go game of a record to the area with stones.</source>
        <translation>Recadrer chaque partie de go du fichier sur la zone occupée par les pierres.</translation>
    </message>
    <message>
        <source>%1 has no diagram that can be written as “%2”.</source>
        <translation>%1 ne contient aucun diagramme pouvant être écrit au format «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has text besides these diagrams, which would be lost. To convert them within the file, use: %2</source>
        <translation>%1 contient, outre ces diagrammes, du texte qui serait perdu. Pour les convertir dans le fichier même&#xa0;: %2</translation>
    </message>
    <message>
        <source>The quoted diagram is unchanged. The move is in a new diagram.</source>
        <translation>Le diagramme cité est inchangé. Le coup est dans un nouveau diagramme.</translation>
    </message>
    <message>
        <source>Only the first %L1 games are used. Search to choose others.</source>
        <translation>Seules les %L1 premières parties sont utilisées. Lancez une recherche pour en choisir d’autres.</translation>
    </message>
    <message>
        <source>Update related diagrams</source>
        <translation>Mettre à jour les diagrammes liés</translation>
    </message>
    <message>
        <source>Use the closest match</source>
        <translation>Utiliser l’équivalent le plus proche</translation>
    </message>
    <message>
        <source>Convert to an editable position</source>
        <translation>Convertir en position modifiable</translation>
    </message>
    <message>
        <source>There is no move %1 in this line of play.</source>
        <translation>Cette séquence n’a pas de coup %1.</translation>
    </message>
    <message>
        <source>Diagram %1 no longer follows from this line of play.</source>
        <translation>Le diagramme %1 ne découle plus de cette séquence.</translation>
    </message>
    <message>
        <source>A diagram can only be split between two of its moves.</source>
        <translation>Un diagramme ne peut être scindé qu’entre deux de ses coups.</translation>
    </message>
    <message>
        <source>A diagram in this markup holds at most %1 moves, of alternating colours.</source>
        <translation>Dans ce code, un diagramme contient au plus %1 coups, de couleurs alternées.</translation>
    </message>
    <message>
        <source>Also change the related diagram</source>
        <translation>Modifier aussi le diagramme lié</translation>
    </message>
    <message>
        <source>Also change the %1 related diagrams</source>
        <translation>Modifier aussi les %1 diagrammes liés</translation>
    </message>
    <message>
        <source>A backup cannot be written to %1.</source>
        <translation>Impossible d’écrire une copie de secours dans %1.</translation>
    </message>
    <message>
        <source>Saving %1 was interrupted, so it may be damaged. A backup is in %2.</source>
        <translation>L’enregistrement de %1 a été interrompu&#xa0;; le fichier est peut-être endommagé. Une copie de secours se trouve dans %2.</translation>
    </message>
    <message>
        <source>The file has been changed since.</source>
        <translation>Le fichier a été modifié depuis.</translation>
    </message>
    <message>
        <source>That file is an input. Choose another name.</source>
        <translation>Ce fichier est un fichier d’entrée. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Another file has that name. Choose another name, or use --overwrite.</source>
        <translation>Un autre fichier porte ce nom. Choisissez un autre nom ou utilisez --overwrite.</translation>
    </message>
    <message>
        <source>Copy that over the file, or delete it to keep the file as it is.</source>
        <translation>Remplacez le fichier par cette copie, ou supprimez la copie pour garder le fichier tel quel.</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>Inclure</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Move range</source>
        <translation>Plage de coups</translation>
    </message>
    <message>
        <source>Per figure</source>
        <translation>Par figure</translation>
    </message>
    <message>
        <source>Same as the document</source>
        <translation>Comme dans le document</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Avertissements</translation>
    </message>
    <message>
        <source>There is nothing to insert. Press Space to tick a position.</source>
        <translation>Il n’y a rien à insérer. Appuyez sur Espace pour cocher une position.</translation>
    </message>
    <message>
        <source>&amp;Tidy the markup</source>
        <translation>&amp;Nettoyer le code</translation>
    </message>
    <message>
        <source>E&amp;xtend the diagram</source>
        <translation>&amp;Agrandir le diagramme</translation>
    </message>
    <message>
        <source>Export as &amp;web page with GIF tiles…</source>
        <translation>Exporter en page &amp;web avec des tuiles GIF…</translation>
    </message>
    <message>
        <source>Export the GIF &amp;tile set…</source>
        <translation>Exporter le jeu de &amp;tuiles GIF…</translation>
    </message>
    <message>
        <source>These files would be overwritten with a different diagram:</source>
        <translation>Ces fichiers seraient écrasés par un autre diagramme&#xa0;:</translation>
    </message>
    <message>
        <source>The folder already has different files with these names:</source>
        <translation>Le dossier contient déjà d’autres fichiers portant ces noms&#xa0;:</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Open the backup</source>
        <translation>Ouvrir la copie de secours</translation>
    </message>
    <message>
        <source>Delete the backup</source>
        <translation>Supprimer la copie de secours</translation>
    </message>
    <message>
        <source>This window has the work that was not saved.</source>
        <translation>Cette fenêtre contient le travail qui n’a pas été enregistré.</translation>
    </message>
    <message>
        <source>Remove the NUL characters</source>
        <translation>Supprimer les caractères NUL</translation>
    </message>
    <message>
        <source>Extend the diagram</source>
        <translation>Agrandir le diagramme</translation>
    </message>
    <message>
        <source>“This move” is the one that you have stepped to, or the stone under the pointer.</source>
        <translation>«&#xa0;Ce coup&#xa0;» désigne le coup affiché, ou la pierre sous le pointeur.</translation>
    </message>
    <message>
        <source>&amp;Insert moves after this move</source>
        <translation>&amp;Insérer des coups après ce coup</translation>
    </message>
    <message>
        <source>Delete everything &amp;after this move</source>
        <translation>Supprimer t&amp;out ce qui suit ce coup</translation>
    </message>
    <message>
        <source>&amp;Split the diagram after this move</source>
        <translation>Scin&amp;der le diagramme après ce coup</translation>
    </message>
    <message>
        <source>&amp;Join with the follow-up diagram</source>
        <translation>Ré&amp;unir avec le diagramme de suite</translation>
    </message>
    <message>
        <source>Use the tool; to drag, press it at the start and at the end</source>
        <translation>Utiliser l’outil&#xa0;; pour faire glisser, appuyer au départ et à l’arrivée</translation>
    </message>
    <message>
        <source>Use the other colour, like a right click</source>
        <translation>Utiliser l’autre couleur, comme avec un clic droit</translation>
    </message>
    <message>
        <source>In Go, place the move with that number, even if illegal</source>
        <translation>Au go, placer le coup portant ce numéro, même s’il est illégal</translation>
    </message>
    <message>
        <source>The shortcut for “%1” is off while you are typing. Use the menu.</source>
        <translation>Le raccourci de «&#xa0;%1&#xa0;» est désactivé pendant la saisie. Utilisez le menu.</translation>
    </message>
    <message>
        <source>&amp;Switch between board and page</source>
        <translation>Basc&amp;uler entre plateau et page</translation>
    </message>
    <message>
        <source>Read the te&amp;xt as</source>
        <translation>Lire le te&amp;xte comme</translation>
    </message>
    <message>
        <source>Reset &amp;zoom</source>
        <translation>Réinitialiser le &amp;zoom</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>Réglage du système</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Intégrées</translation>
    </message>
    <message>
        <source>Focus the &amp;next pane</source>
        <translation>Passer au pa&amp;nneau suivant</translation>
    </message>
    <message>
        <source>continues %1</source>
        <translation>suite de %1</translation>
    </message>
    <message>
        <source>from move %1</source>
        <translation>dès le coup %1</translation>
    </message>
    <message>
        <source>Correct the diagram</source>
        <translation>Corriger le diagramme</translation>
    </message>
    <message>
        <source>Recognised diagram</source>
        <translation>Diagramme reconnu</translation>
    </message>
    <message>
        <source>Add a board manually</source>
        <translation>Ajouter un plateau manuellement</translation>
    </message>
    <message>
        <source>%1 uncertain</source>
        <translation>%1 en doute</translation>
    </message>
    <message>
        <source>Looking for diagrams…</source>
        <translation>Recherche de diagrammes…</translation>
    </message>
    <message>
        <source>Click a point or square to correct it, or drag the board&apos;s corners.</source>
        <translation>Cliquez sur une intersection ou une case pour la corriger, ou faites glisser les coins du plateau.</translation>
    </message>
    <message>
        <source>The circled places may be misread. Click one to correct it.</source>
        <translation>Les endroits entourés ont peut-être été mal lus. Cliquez sur l’un d’eux pour le corriger.</translation>
    </message>
    <message>
        <source>Insert anyway</source>
        <translation>Insérer quand même</translation>
    </message>
    <message>
        <source>The markup that the text between the diagrams is read in</source>
        <translation>La syntaxe dans laquelle est lu le texte entre les diagrammes</translation>
    </message>
    <message>
        <source>Text markup</source>
        <translation>Syntaxe du texte</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>Erreurs et avertissements</translation>
    </message>
    <message>
        <source>Space shows the place in the text; Enter applies the fix.</source>
        <translation>Espace montre l’endroit dans le texte&#xa0;; Entrée applique la correction.</translation>
    </message>
    <message>
        <source>The castling rights “%1” are impossible: a king or rook is not on its starting square.</source>
        <translation>Les droits de roque «&#xa0;%1&#xa0;» sont impossibles&#xa0;: un roi ou une tour n’est pas sur sa case de départ.</translation>
    </message>
    <message>
        <source>En passant on %1 is impossible: no pawn can have just passed it.</source>
        <translation>La prise en passant en %1 est impossible&#xa0;: aucun pion ne peut venir de franchir cette case.</translation>
    </message>
    <message>
        <source>The castling rights “%1” are lost.</source>
        <translation>Les droits de roque «&#xa0;%1&#xa0;» sont perdus.</translation>
    </message>
    <message>
        <source>The en passant square %1 is lost.</source>
        <translation>La case de prise en passant %1 est perdue.</translation>
    </message>
    <message>
        <source>An exported picture can show part of the board with its original coordinates.</source>
        <translation>Une image exportée peut montrer une partie de l’échiquier avec ses coordonnées d’origine.</translation>
    </message>
    <message>
        <source>The link to “%1” is removed.</source>
        <translation>Le lien vers «&#xa0;%1&#xa0;» est supprimé.</translation>
    </message>
    <message>
        <source>The caption “%1” would be misread as a note about moves.</source>
        <translation>La légende «&#xa0;%1&#xa0;» serait prise à tort pour une note sur les coups.</translation>
    </message>
    <message>
        <source>Move %1 at %2 would be on an occupied point.</source>
        <translation>Le coup %1 en %2 tomberait sur une intersection occupée.</translation>
    </message>
    <message>
        <source>Left unchanged. %1</source>
        <translation>Laissé inchangé. %1</translation>
    </message>
    <message>
        <source>This position is given by a list of moves, so its squares cannot be edited directly.</source>
        <translation>Cette position est donnée par une liste de coups&#xa0;; ses cases ne peuvent donc pas être modifiées directement.</translation>
    </message>
    <message>
        <source>This markup cannot dim stones or marks.</source>
        <translation>Ce code ne peut pas estomper les pierres ni les marques.</translation>
    </message>
    <message>
        <source>The move numbers restart from 1, since this markup cannot show some of the original numbers.</source>
        <translation>Les numéros des coups repartent de 1, car ce code ne peut pas afficher certains des numéros d’origine.</translation>
    </message>
    <message>
        <source>“%1” in the diagram&apos;s text could not be updated for this change.</source>
        <translation>«&#xa0;%1&#xa0;», dans le texte du diagramme, n’a pas pu être adapté à cette modification.</translation>
    </message>
    <message>
        <source>After this change: %1</source>
        <translation>Après cette modification&#xa0;: %1</translation>
    </message>
    <message>
        <source>That markup cannot be placed in inline code or in a one-line table row.</source>
        <translation>Ce code ne peut pas être placé dans du code en ligne ni dans une rangée de tableau écrite sur une seule ligne.</translation>
    </message>
    <message>
        <source>Correct the stones</source>
        <translation>Corriger les pierres</translation>
    </message>
    <message>
        <source>That markup is a fenced code block, and cannot be placed inside another.</source>
        <translation>Ce code est un bloc de code délimité et ne peut pas être placé dans un autre.</translation>
    </message>
    <message>
        <source>This change cannot be written here: the resulting text would show a different diagram.</source>
        <translation>Cette modification ne peut pas être écrite ici&#xa0;: le texte obtenu montrerait un autre diagramme.</translation>
    </message>
    <message>
        <source>Obsidian chessboard draws only one king of each colour.</source>
        <translation>Obsidian chessboard ne dessine qu’un roi de chaque couleur.</translation>
    </message>
    <message>
        <source>Obsidian chessboard needs the FEN on the first line, after “fen: ” and without quotation marks.</source>
        <translation>Obsidian chessboard exige la FEN sur la première ligne, après «&#xa0;fen: &#xa0;» et sans guillemets.</translation>
    </message>
    <message>
        <source>Rewrite the line</source>
        <translation>Réécrire la ligne</translation>
    </message>
    <message>
        <source>%1 ignores “%2”.</source>
        <translation>%1 ignore «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Chesser needs the side to move.</source>
        <translation>Chesser exige l’indication du trait.</translation>
    </message>
    <message>
        <source>%1 refuses “%2”.</source>
        <translation>%1 refuse «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Chesser shows the game of “pgn:” in place of this.</source>
        <translation>Chesser affiche la partie de «&#xa0;pgn:&#xa0;» à la place de ceci.</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>Retirer «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1 refuses a position without one king of each colour, or with a pawn on the first or last rank.</source>
        <translation>%1 refuse une position qui n’a pas exactement un roi de chaque couleur, ou qui a un pion sur la première ou la dernière rangée.</translation>
    </message>
    <message>
        <source>RPB Chessboard shows only the usual pieces on the 8×8 board.</source>
        <translation>RPB Chessboard ne montre que les pièces usuelles sur l’échiquier 8×8.</translation>
    </message>
    <message>
        <source>RPB Chessboard needs exactly the six fields of a FEN.</source>
        <translation>RPB Chessboard exige exactement les six champs d’une FEN.</translation>
    </message>
    <message>
        <source>The template lists only %1 of the %2 points. The rest are empty.</source>
        <translation>Le modèle ne donne que %1 des %2 intersections. Les autres sont vides.</translation>
    </message>
    <message>
        <source>LaTeX uses its own board size, square colours and label positions.</source>
        <translation>LaTeX utilise sa propre taille d’échiquier, ses couleurs de cases et ses emplacements de coordonnées.</translation>
    </message>
    <message>
        <source>A position; if left out, that of the game so far</source>
        <translation>Une position&#xa0;; à défaut, celle de la partie à ce stade</translation>
    </message>
    <message>
        <source>The board depends on “%1”, which Boardmark cannot evaluate, so it is read-only.</source>
        <translation>L’échiquier dépend de «&#xa0;%1&#xa0;», que Boardmark ne peut pas évaluer&#xa0;; il est donc en lecture seule.</translation>
    </message>
    <message>
        <source>This draws nothing without a suitable “pgfstyle” before it.</source>
        <translation>Ceci ne dessine rien sans un «&#xa0;pgfstyle&#xa0;» adapté avant.</translation>
    </message>
    <message>
        <source>%1 is not mate.</source>
        <translation>%1 ne fait pas mat.</translation>
    </message>
    <message>
        <source>Stones are set up after move %1, so this cannot be edited as one diagram.</source>
        <translation>Des pierres sont posées après le coup %1&#xa0;; ceci ne peut donc pas être modifié comme un seul diagramme.</translation>
    </message>
    <message>
        <source>The later moves</source>
        <translation>Les coups suivants</translation>
    </message>
    <message>
        <source>The site&apos;s SGF viewer will open before the first move, and show no numbers.</source>
        <translation>La visionneuse SGF du site s’ouvrira avant le premier coup et n’affichera aucun numéro.</translation>
    </message>
    <message>
        <source>The site&apos;s SGF viewer draws no arrows or lines.</source>
        <translation>La visionneuse SGF du site ne dessine ni flèches ni lignes.</translation>
    </message>
    <message>
        <source>The site&apos;s SGF viewer shows the whole board.</source>
        <translation>La visionneuse SGF du site affiche tout le goban.</translation>
    </message>
    <message>
        <source>The site&apos;s SGF viewer draws any board but 7×7, 9×9 and 13×13 as 19×19.</source>
        <translation>La visionneuse SGF du site dessine en 19×19 tout goban autre que 7×7, 9×9 et 13×13.</translation>
    </message>
    <message>
        <source>The site&apos;s SGF viewer draws only square boards.</source>
        <translation>La visionneuse SGF du site ne dessine que des gobans carrés.</translation>
    </message>
    <message>
        <source>The site&apos;s SGF viewer shows no shading or territory.</source>
        <translation>La visionneuse SGF du site n’affiche ni ombrage ni territoire.</translation>
    </message>
    <message>
        <source>The forum may take this point for a tag, and pair it with the [/go] further down. Put the SGF after those diagrams, or in a post of its own.</source>
        <translation>Le forum risque de prendre cette intersection pour une balise et de l’associer au [/go] situé plus bas. Placez le SGF après ces diagrammes, ou dans un message à part.</translation>
    </message>
    <message>
        <source>The template lists only %1 of the %2 squares. The rest are empty.</source>
        <translation>Le modèle ne donne que %1 des %2 cases. Les autres sont vides.</translation>
    </message>
    <message>
        <source>The template cannot show this symbol on this square.</source>
        <translation>Le modèle ne peut pas afficher ce symbole sur cette case.</translation>
    </message>
    <message>
        <source>The bughouse template cannot flip the view.</source>
        <translation>Le modèle de blitz à quatre ne peut pas retourner la vue.</translation>
    </message>
    <message>
        <source>This markup has one colour for arrows and highlights.</source>
        <translation>Ce code n’a qu’une couleur pour les flèches et les cases colorées.</translation>
    </message>
    <message>
        <source>FEN cannot swap the light and dark squares.</source>
        <translation>La notation FEN ne peut pas inverser les cases claires et foncées.</translation>
    </message>
    <message>
        <source>The side to move is not known, and this markup needs one: “%1” is written.</source>
        <translation>Le trait est inconnu, mais ce code l’exige&#xa0;: «&#xa0;%1&#xa0;» est écrit.</translation>
    </message>
    <message>
        <source>This is a position of xiangqi, not of chess.</source>
        <translation>C’est une position de xiangqi, pas d’échecs.</translation>
    </message>
    <message>
        <source>This is a position of shogi, not of chess.</source>
        <translation>C’est une position de shogi, pas d’échecs.</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Texte brut</translation>
    </message>
    <message>
        <source>The template has far more arguments than any board has squares.</source>
        <translation>Le modèle a bien plus d’arguments qu’un échiquier n’a de cases.</translation>
    </message>
    <message>
        <source>Wikitext</source>
        <translation>Wikicode</translation>
    </message>
    <message>
        <source>The move numbers cannot restart from %1 within one diagram.</source>
        <translation>Les numéros des coups ne peuvent pas repartir de %1 dans un même diagramme.</translation>
    </message>
    <message>
        <source>This markup has no place for the comments and moves between the diagrams.</source>
        <translation>Ce code n’a pas de place pour les commentaires et les coups entre les diagrammes.</translation>
    </message>
    <message>
        <source>Files: no labels</source>
        <translation>Colonnes&#xa0;: sans lettres</translation>
    </message>
    <message>
        <source>Ranks: no labels</source>
        <translation>Rangées&#xa0;: sans numéros</translation>
    </message>
    <message>
        <source>Number of white and black pieces</source>
        <translation>Nombre de pièces blanches et noires</translation>
    </message>
    <message>
        <source>Problems only</source>
        <translation>Problèmes seulement</translation>
    </message>
    <message>
        <source>Area around the pieces</source>
        <translation>Zone autour des pièces</translation>
    </message>
    <message>
        <source>Board area</source>
        <translation>Zone du plateau</translation>
    </message>
    <message>
        <source>Flip the board when Black is to move</source>
        <translation>Retourner l’échiquier quand les Noirs ont le trait</translation>
    </message>
    <message>
        <source>Side-to-move indicator</source>
        <translation>Indicateur de trait</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>Déplié</translation>
    </message>
    <message>
        <source>Collapsed</source>
        <translation>Replié</translation>
    </message>
    <message>
        <source>Markdown counts lists in numbers only.</source>
        <translation>Markdown ne numérote les listes qu’avec des chiffres.</translation>
    </message>
    <message>
        <source>These templates or macros hold no words, and are left out: %1</source>
        <translation>Ces modèles ou macros ne contiennent pas de texte et sont omis&#xa0;: %1</translation>
    </message>
    <message>
        <source>These pictures are not in the document&apos;s folder, and are only named: %1</source>
        <translation>Ces images ne sont pas dans le dossier du document&#xa0;; seul leur nom est indiqué&#xa0;: %1</translation>
    </message>
    <message>
        <source>Change a chess move and all that follows from it: &quot;3.Bc4:Bb5&quot;.</source>
        <translation>Changer un coup d’échecs et tout ce qui en découle&#xa0;: &quot;3.Bc4:Bb5&quot;.</translation>
    </message>
    <message>
        <source>Leave the moves that the prose names as they are.</source>
        <translation>Laisser tels quels les coups cités dans le texte.</translation>
    </message>
    <message>
        <source>Also list the moves that the prose and the captions name.</source>
        <translation>Lister aussi les coups cités dans le texte et les légendes.</translation>
    </message>
    <message>
        <source>This is the first of %1 games. For all of them, add --game all.</source>
        <translation>C’est la première de %1 parties. Pour les avoir toutes, ajoutez --game all.</translation>
    </message>
    <message>
        <source>Replace a move</source>
        <translation>Remplacer un coup</translation>
    </message>
    <message>
        <source>Put the caret in the prose, where the move is to be written.</source>
        <translation>Placez le curseur dans le texte, là où le coup doit être écrit.</translation>
    </message>
    <message>
        <source>Replace %1 instead</source>
        <translation>Remplacer plutôt %1</translation>
    </message>
    <message>
        <source>Click a move in the text first, or step to it.</source>
        <translation>Cliquez d’abord sur un coup dans le texte, ou allez à ce coup.</translation>
    </message>
    <message>
        <source>Play the move that replaces %1. Escape cancels.</source>
        <translation>Jouez le coup qui remplace %1. Échap annule.</translation>
    </message>
    <message>
        <source>These sentences change too. Untick any that should stay.</source>
        <translation>Ces phrases changent aussi. Décochez celles qui doivent rester telles quelles.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Re&amp;place this chess move</source>
        <translation>Rempl&amp;acer ce coup d’échecs</translation>
    </message>
    <message>
        <source>The later moves, captions and diagrams follow.</source>
        <translation>Les coups, légendes et diagrammes suivants sont adaptés.</translation>
    </message>
    <message>
        <source>From the chess &amp;moves in the text</source>
        <translation>D’après &amp;les coups d’échecs du texte</translation>
    </message>
    <message>
        <source>Put the caret after a move in the text, or select moves.</source>
        <translation>Placez le curseur après un coup dans le texte, ou sélectionnez des coups.</translation>
    </message>
    <message>
        <source>Copy the post as rich te&amp;xt</source>
        <translation>Copier le message en te&amp;xte enrichi</translation>
    </message>
    <message>
        <source>Delete this move and its repl&amp;y</source>
        <translation>Supprimer ce coup et sa ré&amp;ponse</translation>
    </message>
    <message>
        <source>Left and Right step through this line. Escape ends that.</source>
        <translation>Les flèches gauche et droite parcourent cette variante. Échap y met fin.</translation>
    </message>
    <message>
        <source>Put the caret in the prose, where the stone is to be named.</source>
        <translation>Placez le curseur dans le texte, là où la pierre doit être citée.</translation>
    </message>
    <message>
        <source>The moves are read with the Russian piece letters Кр, Ф, Л, С and К.</source>
        <translation>Les coups sont lus avec les initiales russes Кр, Ф, Л, С et К.</translation>
    </message>
    <message>
        <source>%1 can be played only as %2.</source>
        <translation>%1 ne peut être joué que comme %2.</translation>
    </message>
    <message>
        <source>A move is missing before %1.</source>
        <translation>Il manque un coup avant %1.</translation>
    </message>
    <message>
        <source>After %1, %2 cannot be played.</source>
        <translation>Après %1, %2 ne peut pas être joué.</translation>
    </message>
    <message>
        <source>Diagram %1 has no letter “%2”.</source>
        <translation>Le diagramme %1 n’a pas de lettre «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Move %1 of diagram %2 is Black&apos;s.</source>
        <translation>Le coup %1 du diagramme %2 est joué par Noir.</translation>
    </message>
    <message>
        <source>Move %1 of diagram %2 is White&apos;s.</source>
        <translation>Le coup %1 du diagramme %2 est joué par Blanc.</translation>
    </message>
    <message>
        <source>“%1” names something that is removed.</source>
        <translation>«&#xa0;%1&#xa0;» désigne un élément qui est supprimé.</translation>
    </message>
    <message>
        <source>“%1” may need to change, and is left as it is.</source>
        <translation>«&#xa0;%1&#xa0;» est peut-être à modifier, et reste tel quel.</translation>
    </message>
    <message>
        <source>“%1” names a move that is now in diagram %2.</source>
        <translation>«&#xa0;%1&#xa0;» désigne un coup qui est désormais dans le diagramme %2.</translation>
    </message>
    <message>
        <source>“%1” would no longer mean what it means now.</source>
        <translation>«&#xa0;%1&#xa0;» n’aurait plus le même sens.</translation>
    </message>
    <message>
        <source>“%1” becomes “%2”</source>
        <translation>«&#xa0;%1&#xa0;» devient «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>After this change, %1 in line %2 would not be a legal move.</source>
        <translation>Après cette modification, %1 à la ligne %2 ne serait pas un coup légal.</translation>
    </message>
    <message>
        <source>The %1 stays, though the piece there changes.</source>
        <translation>La marque (%1) reste, bien que la pièce à cet endroit change.</translation>
    </message>
    <message>
        <source>This diagram is a whole game, and stays as it is.</source>
        <translation>Ce diagramme est une partie entière&#xa0;; il reste tel quel.</translation>
    </message>
    <message>
        <source>“%1” should change, but its markup is in the way.</source>
        <translation>«&#xa0;%1&#xa0;» devrait changer, mais son code l’en empêche.</translation>
    </message>
    <message>
        <source>Written here, this move would be read as a move of another line.</source>
        <translation>Écrit ici, ce coup serait lu comme un coup d’une autre variante.</translation>
    </message>
    <message>
        <source>This position comes from the moves of a game. Play on in it, or add a diagram of it to edit.</source>
        <translation>Cette position découle des coups d’une partie. Continuez à y jouer, ou ajoutez-en un diagramme pour la modifier.</translation>
    </message>
    <message>
        <source>A move cannot be added after a comment that starts with “;”.</source>
        <translation>Impossible d’ajouter un coup après un commentaire qui commence par «&#xa0;;&#xa0;».</translation>
    </message>
    <message>
        <source>It differs from the position after its moves, which is written instead.</source>
        <translation>Il diffère de la position après ses coups, qui est écrite à sa place.</translation>
    </message>
    <message>
        <source>PGN has only arrows and highlights, so its other marks are left out.</source>
        <translation>PGN n’a que des flèches et des cases colorées&#xa0;; les autres marques sont donc omises.</translation>
    </message>
    <message>
        <source>PGN of the whole post</source>
        <translation>PGN de tout le message</translation>
    </message>
    <message>
        <source>This differs from the position after %1 at %2.</source>
        <translation>Ceci diffère en %2 de la position après %1.</translation>
    </message>
    <message>
        <source>Correct the pieces</source>
        <translation>Corriger les pièces</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>These pictures stand inside a line, and are only named: %1</source>
        <translation>Ces images sont à l’intérieur d’une ligne&#xa0;; seul leur nom est indiqué&#xa0;: %1</translation>
    </message>
    <message>
        <source>The move was written as a variation. Should it take the place of the old one?</source>
        <translation>Le coup a été écrit en variante. Doit-il remplacer l’ancien ?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>The picture could not be encoded.</source>
        <translation>L’image n’a pas pu être encodée.</translation>
    </message>
    <message>
        <source>Diagram &amp;here</source>
        <translation>Diagramme &amp;ici</translation>
    </message>
    <message>
        <source>&amp;Insert the moves up to here</source>
        <translation>Insérer les &amp;coups jusqu’ici</translation>
    </message>
    <message>
        <source>Insert this &amp;variation</source>
        <translation>Insérer cette &amp;variante</translation>
    </message>
    <message>
        <source>&amp;Tick this position</source>
        <translation>Cocher cette &amp;position</translation>
    </message>
    <message>
        <source>Insert…</source>
        <translation>Insérer…</translation>
    </message>
    <message>
        <source>Chooses a part of the game for the post. Enter inserts at once.</source>
        <translation>Choisit une partie du jeu pour le message. Entrée insère aussitôt.</translation>
    </message>
    <message>
        <source>GIF…</source>
        <translation>GIF…</translation>
    </message>
    <message>
        <source>Saves this line of the game as an animation.</source>
        <translation>Enregistre cette ligne de la partie en animation.</translation>
    </message>
    <message>
        <source>Inserted. F7 shows the post. Diagrams in it: %1</source>
        <translation>Inséré. F7 affiche le message. Diagrammes qu’il contient : %1</translation>
    </message>
    <message>
        <source>It is in the post, with these warnings:</source>
        <translation>C’est dans le message, avec ces avertissements :</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>F&amp;ormat</translation>
    </message>
    <message>
        <source>This diagram holds variations that the board does not show.</source>
        <translation>Ce diagramme contient des variantes que le plateau ne montre pas.</translation>
    </message>
    <message>
        <source>Open it as a game</source>
        <translation>L’ouvrir comme partie</translation>
    </message>
    <message>
        <source>Show the &amp;game</source>
        <translation>Afficher la &amp;partie</translation>
    </message>
    <message>
        <source>Shows the game that you have opened. F7 switches.</source>
        <translation>Affiche la partie que vous avez ouverte. F7 bascule.</translation>
    </message>
    <message>
        <source>Open this diagram as a ga&amp;me</source>
        <translation>Ouvrir ce diagra&amp;mme comme partie</translation>
    </message>
    <message>
        <source>&amp;Branch: play another move instead</source>
        <translation>&amp;Variante : jouer un autre coup à la place</translation>
    </message>
    <message>
        <source>Play the variation&apos;s first move. Escape cancels.</source>
        <translation>Jouez le premier coup de la variante. Échap annule.</translation>
    </message>
    <message>
        <source>Play the moves on the board.</source>
        <translation>Jouez les coups sur l’échiquier.</translation>
    </message>
    <message>
        <source>&amp;Delete this move and those written with it</source>
        <translation>&amp;Supprimer ce coup et ceux écrits à sa suite</translation>
    </message>
    <message>
        <source>These moves are inside a diagram. Delete them in its caption or in the text pane.</source>
        <translation>Ces coups sont dans un diagramme. Supprimez-les dans sa légende ou dans le volet de texte.</translation>
    </message>
    <message>
        <source>This markup cannot show a part of a board with its own coordinates, but a picture can.</source>
        <translation>Ce balisage ne peut pas montrer une partie de l’échiquier avec ses coordonnées, mais une image le peut.</translation>
    </message>
    <message>
        <source>Export that part…</source>
        <translation>Exporter cette partie…</translation>
    </message>
    <message>
        <source>Make the board smaller</source>
        <translation>Réduire l’échiquier</translation>
    </message>
    <message>
        <source>There is no diagram in what was pasted. Plain text goes on the page or in the text pane.</source>
        <translation>Ce qui a été collé ne contient aucun diagramme. Le texte simple va sur la page ou dans le volet de texte.</translation>
    </message>
    <message>
        <source>&amp;Bold</source>
        <translation>&amp;Gras</translation>
    </message>
    <message>
        <source>&amp;Italic</source>
        <translation>&amp;Italique</translation>
    </message>
    <message>
        <source>Lin&amp;k…</source>
        <translation>Li&amp;en…</translation>
    </message>
    <message>
        <source>&amp;List</source>
        <translation>&amp;Liste</translation>
    </message>
    <message>
        <source>&amp;Numbered list</source>
        <translation>Liste &amp;numérotée</translation>
    </message>
    <message>
        <source>&amp;Quotation</source>
        <translation>&amp;Citation</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>&amp;Masquer</translation>
    </message>
    <message>
        <source>Hides the selected words and diagrams until a reader opens them, as for a solution.</source>
        <translation>Masque les mots et diagrammes sélectionnés jusqu’à ce qu’un lecteur les ouvre, comme pour une solution.</translation>
    </message>
    <message>
        <source>Heading &amp;1</source>
        <translation>Titre &amp;1</translation>
    </message>
    <message>
        <source>Heading &amp;2</source>
        <translation>Titre &amp;2</translation>
    </message>
    <message>
        <source>Heading &amp;3</source>
        <translation>Titre &amp;3</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>&amp;Paragraph</source>
        <translation>&amp;Paragraphe</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tableau</translation>
    </message>
    <message>
        <source>Columns: %1</source>
        <translation>Colonnes : %1</translation>
    </message>
    <message>
        <source>%1 is on for what you type next.</source>
        <translation>%1 s’applique à ce que vous tapez ensuite.</translation>
    </message>
    <message>
        <source>Address, or nothing to remove the link</source>
        <translation>Adresse, ou rien pour retirer le lien</translation>
    </message>
    <message>
        <source>Shows the whole text as readers will see it, to write on. F5 switches.</source>
        <translation>Affiche tout le texte tel que les lecteurs le verront, pour y écrire. F5 bascule.</translation>
    </message>
    <message>
        <source>Text pan&amp;e</source>
        <translation>Vol&amp;et de texte</translation>
    </message>
    <message>
        <source>Moves of the post</source>
        <translation>Coups du message</translation>
    </message>
    <message>
        <source>This post is for</source>
        <translation>Ce message est pour</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>The picture will be kept beside the post, which has to be saved first.</source>
        <translation>L’image sera placée à côté du message, qui doit d’abord être enregistré.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>The picture holds no board, and is saved as %1. Upload it with the post.</source>
        <translation>L’image ne contient aucun plateau et a été enregistrée sous %1. Envoyez-la avec le message.</translation>
    </message>
    <message>
        <source>Black has %1 (territory %2, dead stones %3).</source>
        <translation>Noir a %1 (territoire %2, pierres mortes %3).</translation>
    </message>
    <message>
        <source>White has %1 (territory %2, dead stones %3).</source>
        <translation>Blanc a %1 (territoire %2, pierres mortes %3).</translation>
    </message>
    <message>
        <source>%1 cannot express that here. The text pane shows the markup.</source>
        <translation>%1 ne peut pas exprimer cela ici. Le volet de texte montre le balisage.</translation>
    </message>
    <message>
        <source>%1 has no markup for that.</source>
        <translation>%1 n’a pas de balisage pour cela.</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Part of that is hidden, and %1 cannot hide text. Copy what is inside it.</source>
        <translation>Une partie est masquée, et %1 ne peut pas masquer de texte. Copiez ce qu’elle contient.</translation>
    </message>
    <message>
        <source>A forum</source>
        <translation>Un forum</translation>
    </message>
    <message>
        <source>Sensei&apos;s Library</source>
        <translation>Sensei&apos;s Library</translation>
    </message>
    <message>
        <source>Wikipedia</source>
        <translation>Wikipédia</translation>
    </message>
    <message>
        <source>A web page</source>
        <translation>Une page web</translation>
    </message>
    <message>
        <source>White castles</source>
        <translation>Roque blanc</translation>
    </message>
    <message>
        <source>Black castles</source>
        <translation>Roque noir</translation>
    </message>
    <message>
        <source>short</source>
        <translation>petit</translation>
    </message>
    <message>
        <source>long</source>
        <translation>grand</translation>
    </message>
    <message>
        <source>Type here</source>
        <translation>Tapez ici</translation>
    </message>
    <message>
        <source>Leave the failing lines out of the solutions.</source>
        <translation>Omettre les variantes erronées dans les solutions.</translation>
    </message>
    <message>
        <source>Add a line for a name.</source>
        <translation>Ajouter une ligne pour le nom.</translation>
    </message>
    <message>
        <source>Add this many ruled lines under each problem.</source>
        <translation>Ajouter ce nombre de lignes d’écriture sous chaque problème.</translation>
    </message>
    <message>
        <source>Also list the problems, as a handout would print them.</source>
        <translation>Lister aussi les problèmes, tels qu’une fiche les imprimerait.</translation>
    </message>
    <message>
        <source>Only the problems with a rating from A to B.</source>
        <translation>Seulement les problèmes classés de A à B.</translation>
    </message>
    <message>
        <source>Only the problems with this theme, such as fork.</source>
        <translation>Seulement les problèmes de ce thème, par exemple fork.</translation>
    </message>
    <message>
        <source>At most this many games or problems.</source>
        <translation>Au plus ce nombre de parties ou de problèmes.</translation>
    </message>
    <message>
        <source>%1 has no problem with that rating and theme.</source>
        <translation>%1 n’a aucun problème de ce classement et de ce thème.</translation>
    </message>
    <message>
        <source>Problem %1: %2</source>
        <translation>Problème %1 : %2</translation>
    </message>
    <message>
        <source>Have this UCI engine, such as stockfish, check each chess problem.</source>
        <translation>Faire vérifier chaque problème d’échecs par ce moteur UCI, par exemple stockfish.</translation>
    </message>
    <message>
        <source>That cannot be marked here. Change the words round it in the text.</source>
        <translation>Impossible de le marquer ici. Modifiez les mots qui l’entourent dans le texte.</translation>
    </message>
    <message>
        <source>In a game record, only a line of moves can be marked, as the solution or a failure.</source>
        <translation>Dans un fichier de parties, seule une suite de coups peut être marquée, comme solution ou comme erreur.</translation>
    </message>
    <message>
        <source>Mark a problem</source>
        <translation>Marquer un problème</translation>
    </message>
    <message>
        <source>Edit the question</source>
        <translation>Modifier l’énoncé</translation>
    </message>
    <message>
        <source>The solution %1 does not draw (%2).</source>
        <translation>La solution %1 ne fait pas nulle (%2).</translation>
    </message>
    <message>
        <source>The solution %1 does not win (%2).</source>
        <translation>La solution %1 ne gagne pas (%2).</translation>
    </message>
    <message>
        <source>%1 does.</source>
        <translation>%1 y parvient.</translation>
    </message>
    <message>
        <source>The mate is shorter than stated: %1 mates in %2, not in %3.</source>
        <translation>Le mat est plus court qu’annoncé : %1 mate en %2, et non en %3.</translation>
    </message>
    <message>
        <source>The mate is longer than stated: %1 mates in %2, not in %3.</source>
        <translation>Le mat est plus long qu’annoncé : %1 mate en %2, et non en %3.</translation>
    </message>
    <message>
        <source>The engine finds no mate in %1 after %2.</source>
        <translation>Le moteur ne trouve pas de mat en %1 après %2.</translation>
    </message>
    <message>
        <source>Another first move is as good as %1 (%2): %3 (%4).</source>
        <translation>Un autre premier coup vaut %1 (%2) : %3 (%4).</translation>
    </message>
    <message>
        <source>The solution does not draw after %1 (%2).</source>
        <translation>La solution ne fait pas nulle après %1 (%2).</translation>
    </message>
    <message>
        <source>The solution does not win after %1 (%2).</source>
        <translation>La solution ne gagne pas après %1 (%2).</translation>
    </message>
    <message>
        <source>The position is impossible. %1</source>
        <translation>La position est impossible. %1</translation>
    </message>
    <message>
        <source>The side to move has no legal move.</source>
        <translation>Le camp au trait n’a aucun coup légal.</translation>
    </message>
    <message>
        <source>No chess engine was found. Install Stockfish, or choose another UCI engine.</source>
        <translation>Aucun moteur d’échecs n’a été trouvé. Installez Stockfish ou choisissez un autre moteur UCI.</translation>
    </message>
    <message>
        <source>The engine %1 was not found.</source>
        <translation>Le moteur %1 est introuvable.</translation>
    </message>
    <message>
        <source>It cannot be started.</source>
        <translation>Il ne peut pas être lancé.</translation>
    </message>
    <message>
        <source>The engine %1 failed: %2</source>
        <translation>Le moteur %1 a échoué : %2</translation>
    </message>
    <message>
        <source>It does not answer as a UCI engine should.</source>
        <translation>Il ne répond pas comme un moteur UCI.</translation>
    </message>
    <message>
        <source>It has stopped.</source>
        <translation>Il s’est arrêté.</translation>
    </message>
    <message>
        <source>It gave no legal move with a score.</source>
        <translation>Il n’a donné aucun coup légal avec une évaluation.</translation>
    </message>
    <message>
        <source>Save its first 100,000 rows as a file of their own.</source>
        <translation>Enregistrez ses 100 000 premières lignes dans un fichier à part.</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Remarque</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>correct</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Lowest rating</source>
        <translation>Classement minimal</translation>
    </message>
    <message>
        <source>Highest rating</source>
        <translation>Classement maximal</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Au plus</translation>
    </message>
    <message>
        <source>Motif</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>This starts a &amp;problem</source>
        <translation>Ouvre un &amp;problème</translation>
    </message>
    <message>
        <source>This is its &amp;solution</source>
        <translation>C’est sa &amp;solution</translation>
    </message>
    <message>
        <source>This is a &amp;failure</source>
        <translation>C’est une e&amp;rreur</translation>
    </message>
    <message>
        <source>Edit the &amp;question…</source>
        <translation>&amp;Modifier l’énoncé…</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>In their own order</source>
        <translation>Dans leur ordre</translation>
    </message>
    <message>
        <source>Easiest first</source>
        <translation>Les plus faciles d’abord</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>Mélangés</translation>
    </message>
    <message>
        <source>&amp;Earlier</source>
        <translation>&amp;Avant</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>Apr&amp;ès</translation>
    </message>
    <message>
        <source>Check &amp;this one</source>
        <translation>&amp;Vérifier celui-ci</translation>
    </message>
    <message>
        <source>Has a chess engine check that the solution works, and is the only one.</source>
        <translation>Fait vérifier par un moteur d’échecs que la solution marche et qu’elle est la seule.</translation>
    </message>
    <message>
        <source>Check &amp;all</source>
        <translation>&amp;Tout vérifier</translation>
    </message>
    <message>
        <source>En&amp;gine…</source>
        <translation>M&amp;oteur…</translation>
    </message>
    <message>
        <source>Problems: %1. Doubtful: %2.</source>
        <translation>Problèmes : %1. Douteux : %2.</translation>
    </message>
    <message>
        <source>There are more than these.</source>
        <translation>Il y en a d’autres.</translation>
    </message>
    <message>
        <source>The engine is checking the problems.</source>
        <translation>Le moteur vérifie les problèmes.</translation>
    </message>
    <message>
        <source>Checked: %1. Faulty: %2.</source>
        <translation>Vérifiés : %1. Fautifs : %2.</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Énoncé</translation>
    </message>
    <message>
        <source>Choose a UCI engine</source>
        <translation>Choisir un moteur UCI</translation>
    </message>
    <message>
        <source>In a &amp;handout</source>
        <translation>Dans une fic&amp;he</translation>
    </message>
    <message>
        <source>Show the &amp;engine&apos;s best lines</source>
        <translation>Afficher les meilleures variantes du m&amp;oteur</translation>
    </message>
    <message>
        <source>Asks a chess engine about the position on the board.</source>
        <translation>Interroge un moteur d’échecs sur la position de l’échiquier.</translation>
    </message>
    <message>
        <source>Choose the chess en&amp;gine…</source>
        <translation>C&amp;hoisir le moteur d’échecs…</translation>
    </message>
    <message>
        <source>Choose an engine…</source>
        <translation>Choisir un moteur…</translation>
    </message>
    <message>
        <source>The engine needs a position of orthodox chess on the board.</source>
        <translation>Le moteur a besoin d’une position d’échecs orthodoxes sur l’échiquier.</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>Écrire %1</translation>
    </message>
    <message>
        <source>The engine&apos;s best lines. Enter writes the first into the text.</source>
        <translation>Les meilleures variantes du moteur. Entrée écrit la première dans le texte.</translation>
    </message>
    <message>
        <source>The text has this line already.</source>
        <translation>Le texte contient déjà cette variante.</translation>
    </message>
    <message>
        <source>Write a line</source>
        <translation>Écrire une variante</translation>
    </message>
    <message>
        <source>&amp;Handout…</source>
        <translation>Fic&amp;he…</translation>
    </message>
    <message>
        <source>Prints the diagrams as problems, with their solutions.</source>
        <translation>Imprime les diagrammes comme problèmes, avec leurs solutions.</translation>
    </message>
    <message>
        <source>None of the listed games can be shown.</source>
        <translation>Aucune des parties listées ne peut être affichée.</translation>
    </message>
    <message>
        <source>A handout prints it as a problem.</source>
        <translation>Une fiche l’imprime comme problème.</translation>
    </message>
    <message>
        <source>A handout prints it as the solution.</source>
        <translation>Une fiche l’imprime comme solution.</translation>
    </message>
    <message>
        <source>A handout prints it as a failure.</source>
        <translation>Une fiche l’imprime comme erreur.</translation>
    </message>
    <message>
        <source>A pawn stands on %1.</source>
        <translation>Un pion se trouve en %1.</translation>
    </message>
    <message>
        <source>Each side needs exactly one king.</source>
        <translation>Chaque camp doit avoir exactement un roi.</translation>
    </message>
    <message>
        <source>White has more pieces than its pawns could have become.</source>
        <translation>Les Blancs ont plus de pièces que leurs pions n’auraient pu en donner.</translation>
    </message>
    <message>
        <source>Black has more pieces than its pawns could have become.</source>
        <translation>Les Noirs ont plus de pièces que leurs pions n’auraient pu en donner.</translation>
    </message>
    <message>
        <source>No move can give check with three pieces.</source>
        <translation>Aucun coup ne peut faire échec avec trois pièces.</translation>
    </message>
    <message>
        <source>The question names a move, which may give the answer away.</source>
        <translation>L’énoncé cite un coup, qui peut trahir la réponse.</translation>
    </message>
    <message>
        <source>Nothing says who is to play.</source>
        <translation>Rien n’indique qui doit jouer.</translation>
    </message>
    <message>
        <source>The question and the solution differ on who is to play.</source>
        <translation>L’énoncé et la solution ne s’accordent pas sur qui doit jouer.</translation>
    </message>
    <message>
        <source>The diagram has the other side to play.</source>
        <translation>Dans le diagramme, c’est à l’autre camp de jouer.</translation>
    </message>
    <message>
        <source>It has no solution.</source>
        <translation>Il n’a pas de solution.</translation>
    </message>
    <message>
        <source>Every line is marked as failing.</source>
        <translation>Toutes les variantes sont marquées comme erronées.</translation>
    </message>
    <message>
        <source>Its solution may not be meant as one.</source>
        <translation>Sa solution n’en est peut-être pas une.</translation>
    </message>
    <message>
        <source>Nothing says which of its lines is the solution.</source>
        <translation>Rien n’indique laquelle de ses variantes est la solution.</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problème</translation>
    </message>
    <message>
        <source>There is no problem before this diagram.</source>
        <translation>Il n’y a pas de problème avant ce diagramme.</translation>
    </message>
    <message>
        <source>These words would not be read as this problem&apos;s question. Write them in the text instead.</source>
        <translation>Ces mots ne seraient pas lus comme l’énoncé de ce problème. Écrivez-les plutôt dans le texte.</translation>
    </message>
    <message>
        <source>Only its first %1 lines are read.</source>
        <translation>Seules ses %1 premières variantes sont lues.</translation>
    </message>
    <message>
        <source>“%1” is not a chess position.</source>
        <translation>« %1 » n’est pas une position d’échecs.</translation>
    </message>
    <message>
        <source>Spreadsheet of chess problems</source>
        <translation>Tableau de problèmes d’échecs</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>Fiche</translation>
    </message>
    <message>
        <source>Columns and rows</source>
        <translation>Colonnes et rangées</translation>
    </message>
    <message>
        <source>Lines for answers</source>
        <translation>Lignes de réponse</translation>
    </message>
    <message>
        <source>Line for a name</source>
        <translation>Ligne pour le nom</translation>
    </message>
    <message>
        <source>Show failing lines</source>
        <translation>Montrer les variantes erronées</translation>
    </message>
    <message>
        <source>Crop to the area with stones</source>
        <translation>Rogner à la zone des pierres</translation>
    </message>
    <message>
        <source>No problem is chosen.</source>
        <translation>Aucun problème n’est choisi.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Nothing says where the question ends.</source>
        <translation>Rien n’indique où finit l’énoncé.</translation>
    </message>
    <message>
        <source>A .html, .docx, .epub or .md file holds the whole post.</source>
        <translation>Un fichier .html, .docx, .epub ou .md contient tout le message.</translation>
    </message>
    <message>
        <source>The pages of a whole post.</source>
        <translation>Les pages d’un message entier.</translation>
    </message>
    <message>
        <source>Columns of text on those pages.</source>
        <translation>Colonnes de texte sur ces pages.</translation>
    </message>
    <message>
        <source>The font of a whole post&apos;s text.</source>
        <translation>La police du texte d’un message entier.</translation>
    </message>
    <message>
        <source>Show pieces in place of their letters in chess moves.</source>
        <translation>Afficher les pièces à la place de leurs lettres dans les coups d’échecs.</translation>
    </message>
    <message>
        <source>Give a web page a board that steps through the moves.</source>
        <translation>Donner à une page web un plateau pour parcourir les coups.</translation>
    </message>
    <message>
        <source>Show Go moves from 100 on as their last two digits.</source>
        <translation>Afficher les coups de go à partir de 100 avec leurs deux derniers chiffres.</translation>
    </message>
    <message>
        <source>--%1 is for these files: %2</source>
        <translation>--%1 s’applique à ces fichiers : %2</translation>
    </message>
    <message>
        <source>The font “%1” is not installed, so the text is set in %2.</source>
        <translation>La police « %1 » n’est pas installée ; le texte est donc composé en %2.</translation>
    </message>
    <message>
        <source>Publish…</source>
        <translation>Publier…</translation>
    </message>
    <message>
        <source>Makes an article of the game: PDF, Word, e-book or web page.</source>
        <translation>Fait de la partie un article : PDF, Word, livre numérique ou page web.</translation>
    </message>
    <message>
        <source>&amp;All %1 listed games</source>
        <translation>&amp;Les %1 parties de la liste</translation>
    </message>
    <message>
        <source>&amp;This game</source>
        <translation>&amp;Cette partie</translation>
    </message>
    <message>
        <source>&amp;Label this point…</source>
        <translation>Éti&amp;queter ce point…</translation>
    </message>
    <message>
        <source>Point at the board first, or move its cursor there.</source>
        <translation>Pointez d’abord le plateau, ou déplacez-y son curseur.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>Up to three characters:</source>
        <translation>Jusqu’à trois caractères :</translation>
    </message>
    <message>
        <source>A label has up to three characters.</source>
        <translation>Une étiquette compte jusqu’à trois caractères.</translation>
    </message>
    <message>
        <source>Moves %1 to %2, Black first: %3.</source>
        <translation>Coups %1 à %2, Noir en premier : %3.</translation>
    </message>
    <message>
        <source>Moves %1 to %2, White first: %3.</source>
        <translation>Coups %1 à %2, Blanc en premier : %3.</translation>
    </message>
    <message>
        <source>Black %1</source>
        <translation>Noir %1</translation>
    </message>
    <message>
        <source>White %1</source>
        <translation>Blanc %1</translation>
    </message>
    <message>
        <source>FEN in an element or shortcode</source>
        <translation>FEN dans un élément ou un code court</translation>
    </message>
    <message>
        <source>Black and white stones, without spaces in the list</source>
        <translation>Pierres noires et blanches, sans espaces dans la liste</translation>
    </message>
    <message>
        <source>Moves, from that number and colour</source>
        <translation>Coups, à partir de ce numéro et de cette couleur</translation>
    </message>
    <message>
        <source>Marked stones</source>
        <translation>Pierres marquées</translation>
    </message>
    <message>
        <source>Empties the board, which otherwise runs on from the last diagram</source>
        <translation>Vide le plateau, qui sinon reprend le diagramme précédent</translation>
    </message>
    <message>
        <source>Go board in plain text</source>
        <translation>Plateau de go en texte brut</translation>
    </message>
    <message>
        <source>Chess board in plain text</source>
        <translation>Échiquier en texte brut</translation>
    </message>
    <message>
        <source>A psgo board has a size of up to 19, and corners such as “{(1,1)(9,6)}”.</source>
        <translation>Un plateau psgo a une taille d’au plus 19, et des coins tels que « {(1,1)(9,6)} ».</translation>
    </message>
    <message>
        <source>An argument of “%1” is missing.</source>
        <translation>Il manque un argument de « %1 ».</translation>
    </message>
    <message>
        <source>A stone</source>
        <translation>Une pierre</translation>
    </message>
    <message>
        <source>The next move; \setcounter{gomove}{0} makes it move 1</source>
        <translation>Le coup suivant ; \setcounter{gomove}{0} en fait le coup 1</translation>
    </message>
    <message>
        <source>SGF in a viewer&apos;s element</source>
        <translation>SGF dans l’élément d’une visionneuse</translation>
    </message>
    <message>
        <source>SGF in an element cannot hold “&lt;” or the element&apos;s quotation marks.</source>
        <translation>Le SGF d’un élément ne peut contenir ni « &lt; » ni les guillemets de l’élément.</translation>
    </message>
    <message>
        <source>commentary by %1</source>
        <translation>commentaires de %1</translation>
    </message>
    <message>
        <source>%1 has boards of at most %2 lines; the rest is cut off.</source>
        <translation>%1 a des plateaux d’au plus %2 lignes ; le reste est coupé.</translation>
    </message>
    <message>
        <source>%1 has only square boards, and shows an edge wherever the board ends.</source>
        <translation>%1 n’a que des plateaux carrés, et montre un bord partout où le plateau se termine.</translation>
    </message>
    <message>
        <source>%1 has no such symbol.</source>
        <translation>%1 n’a pas ce symbole.</translation>
    </message>
    <message>
        <source>%1 has no such lines or links.</source>
        <translation>%1 n’a pas ces lignes ni ces liens.</translation>
    </message>
    <message>
        <source>%1 shows no coordinates.</source>
        <translation>%1 n’affiche pas de coordonnées.</translation>
    </message>
    <message>
        <source>%1 has no caption: “%2”.</source>
        <translation>%1 n’a pas de légende : « %2 ».</translation>
    </message>
    <message>
        <source>The board comes from \%1, whose arguments cannot hold this change.</source>
        <translation>Le plateau vient de \%1, dont les arguments ne peuvent pas contenir cette modification.</translation>
    </message>
    <message>
        <source>Tygem game record</source>
        <translation>Partie Tygem</translation>
    </message>
    <message>
        <source>WBaduk game record</source>
        <translation>Partie WBaduk</translation>
    </message>
    <message>
        <source>Dia. %1</source>
        <translation>Dia. %1</translation>
    </message>
    <message>
        <source>instead of %1 in %2</source>
        <translation>au lieu de %1 dans %2</translation>
    </message>
    <message>
        <source>instead of %1</source>
        <translation>au lieu de %1</translation>
    </message>
    <message>
        <source>See %1.</source>
        <translation>Voir %1.</translation>
    </message>
    <message>
        <source>handicap %1</source>
        <translation>handicap %1</translation>
    </message>
    <message>
        <source>komi %L1</source>
        <translation>komi %L1</translation>
    </message>
    <message>
        <source>The size of the board must be from 2 to %1.</source>
        <translation>La taille du plateau doit être comprise entre 2 et %1.</translation>
    </message>
    <message>
        <source>Move %1 is off the board.</source>
        <translation>Le coup %1 est hors du plateau.</translation>
    </message>
    <message>
        <source>Move %1, at %2, is illegal.</source>
        <translation>Le coup %1, en %2, est illégal.</translation>
    </message>
    <message>
        <source>“%1” is not a move.</source>
        <translation>« %1 » n’est pas un coup.</translation>
    </message>
    <message>
        <source>The figures and marks of this record are not read.</source>
        <translation>Les figures et les marques de cette partie ne sont pas lues.</translation>
    </message>
    <message>
        <source>PandaNet game record</source>
        <translation>Partie PandaNet</translation>
    </message>
    <message>
        <source>Whole post as a page that plays</source>
        <translation>Message entier en page interactive</translation>
    </message>
    <message>
        <source>Figurines in the moves</source>
        <translation>Figurines dans les coups</translation>
    </message>
    <message>
        <source>Two digits for moves from 100</source>
        <translation>Deux chiffres pour les coups à partir de 100</translation>
    </message>
    <message>
        <source>Text font</source>
        <translation>Police du texte</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Page %1</translation>
    </message>
    <message>
        <source>One file, with a board that shows each move you click.</source>
        <translation>Un seul fichier, avec un plateau qui montre chaque coup sur lequel vous cliquez.</translation>
    </message>
    <message>
        <source>Article</source>
        <translation>Article</translation>
    </message>
    <message>
        <source>Magazine</source>
        <translation>Magazine</translation>
    </message>
    <message>
        <source>There is not enough memory for a file of this size.</source>
        <translation>Il n’y a pas assez de mémoire pour un fichier de cette taille.</translation>
    </message>
    <message>
        <source>Whole post as a Word file</source>
        <translation>Message entier en fichier Word</translation>
    </message>
    <message>
        <source>Whole post as an e-book</source>
        <translation>Message entier en livre numérique</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Close the board</source>
        <translation>Fermer le plateau</translation>
    </message>
    <message>
        <source>Solve it</source>
        <translation>Résoudre</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>À vous de jouer</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Juste !</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayez</translation>
    </message>
    <message>
        <source>%1 has a board in plain text. Convert it to a diagram first.</source>
        <translation>%1 contient un plateau en texte brut. Convertissez-le d’abord en diagramme.</translation>
    </message>
</context>
</TS>
