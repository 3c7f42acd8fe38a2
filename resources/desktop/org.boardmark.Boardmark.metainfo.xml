<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.boardmark.Boardmark</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Boardmark</name>
  <summary>Edit Go and chess diagrams</summary>
  <summary xml:lang="de">Go- und Schachdiagramme bearbeiten</summary>
  <summary xml:lang="fr">Modifier des diagrammes de go et d’échecs</summary>
  <summary xml:lang="ja">囲碁とチェスの図を編集します</summary>
  <summary xml:lang="zh_CN">编辑围棋和国际象棋棋图</summary>
  <description>
    <p>
      Boardmark edits the Go and chess diagrams in forum posts, wiki articles and web pages. Text and board stay in
      step, and a click changes only the characters of that point or square.
    </p>
    <p>It takes diagrams from game records, screenshots and scans, and exports images, handouts and whole posts.</p>
  </description>
  <launchable type="desktop-id">org.boardmark.Boardmark.desktop</launchable>
  <provides>
    <binary>boardmark</binary>
    <mediatype>application/x-go-sgf</mediatype>
    <mediatype>application/vnd.chess-pgn</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
