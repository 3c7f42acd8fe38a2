<w:sectPr>
<w:footerReference w:type="default" r:id="%1"/>
<w:pgSz w:w="%2" w:h="%3"/>
<w:pgMar w:top="%4" w:right="%5" w:bottom="%4" w:left="%5" w:header="560" w:footer="560" w:gutter="0"/>
<w:cols w:num="%6" w:space="%7"/>
</w:sectPr>
