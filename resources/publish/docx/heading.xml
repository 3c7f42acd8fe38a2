<w:style w:type="paragraph" w:styleId="Heading%1"><w:name w:val="heading %1"/><w:basedOn w:val="Normal"/><w:next w:val="BodyText"/><w:qFormat/>
<w:pPr><w:keepNext/><w:keepLines/><w:spacing w:before="280" w:after="80"/><w:jc w:val="%4"/><w:outlineLvl w:val="%2"/></w:pPr>
<w:rPr><w:b/><w:sz w:val="%3"/></w:rPr></w:style>
