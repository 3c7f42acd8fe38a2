<w:lvl w:ilvl="%1"><w:start w:val="%2"/><w:numFmt w:val="%3"/><w:lvlText w:val="%4"/><w:lvlJc w:val="left"/>
<w:pPr><w:ind w:left="%5" w:hanging="360"/></w:pPr></w:lvl>
